//! A simulation as a picture.

use std::sync::Arc;

use super::{RaceOptions, Simulation};
use crate::raster::DrawList;
use crate::road::Constants;
use crate::scene::frame::{self, BareContest};
use crate::scene::race::View;
use crate::scene::ui::Fonts;
use crate::scene::{Art, StageView};
use crate::sim::Seat;
use crate::world::{self, Kind, Library, Problem};

/// All that a view depends on: the stage, the content round it, and the cars on it.
struct ViewSubject {
    stage: world::Stage,
    library: Arc<Library>,
    options: Arc<RaceOptions>,
}

impl ViewSubject {
    fn of(Simulation { contest, library, options, .. }: &Simulation) -> Self {
        Self { stage: contest.stage(), library: library.clone(), options: options.clone() }
    }

    fn is_same_as(&self, other: &Self) -> bool {
        let has_same_content = Arc::ptr_eq(&self.library, &other.library);
        has_same_content && self.options == other.options && self.stage.has_files_of(&other.stage)
    }
}

/// Turns a simulation into draw lists, as the game shows it.
pub struct Viewer {
    /// What `view` was made for.
    subject: ViewSubject,
    view: StageView,
    camera: View,
    fonts: Fonts,
    constants: Constants,
}

impl Viewer {
    /// A viewer for this simulation, with the default constants.
    ///
    /// Given a simulation of another stage, or with other options, it first loads what that needs, which takes
    /// as long as making a new viewer. It shows nothing of a simulation of another game, or if that loading fails.
    ///
    /// # Errors
    ///
    /// If the stage's art cannot be loaded.
    pub fn new(simulation: &Simulation) -> Result<Self, Problem> {
        Ok(Self {
            subject: ViewSubject::of(simulation),
            view: load_view(simulation)?,
            camera: View::Chase,
            fonts: Fonts::default(),
            constants: Constants::default(),
        })
    }

    /// The renderer constants, to change.
    pub fn constants_mut(&mut self) -> &mut Constants {
        &mut self.constants
    }

    /// Chooses the camera of a race. It starts as [`View::Chase`].
    pub fn set_camera(&mut self, view: View) {
        self.camera = view;
    }

    /// Moves the camera and the smoke on. Call it after every step.
    pub fn follow(&mut self, simulation: &Simulation) {
        self.adapt_to(simulation);
        self.view.tick(&simulation.contest, &self.constants);
    }

    /// Replaces what is in `list` with the latest tick.
    pub fn draw(&mut self, simulation: &Simulation, list: &mut DrawList) {
        self.adapt_to(simulation);
        if let Some(race) = self.view.race_mut() {
            race.follower.view = self.camera;
        }
        let mut layers = BareContest { view: &mut self.view, contest: &simulation.contest, constants: &self.constants };
        frame::compose(list, &self.fonts, &mut layers);
    }

    /// A view is good only for the subject that it was made for, or for another game, of which it shows nothing.
    fn adapt_to(&mut self, simulation: &Simulation) {
        let subject = ViewSubject::of(simulation);
        if subject.stage.kind() == self.subject.stage.kind() && !subject.is_same_as(&self.subject) {
            self.view = load_view(simulation).unwrap_or(StageView::Unloaded);
            self.subject = subject;
        }
    }
}

/// A view with all its sprites baked, so that no frame has to wait for one.
fn load_view(Simulation { contest, library, .. }: &Simulation) -> Result<StageView, Problem> {
    let mut art = Art::default();
    let first_car = library.car(library.ids(Kind::Car)[0])?;
    let view = StageView::following(Seat::FIRST, contest, &first_car.paints[0].tones, &mut art, library)?;
    for body in art.take_unbaked() {
        body.bake_all();
    }
    Ok(view)
}

#[cfg(test)]
mod tests {
    use crate::raster::{DrawList, Rasterizer, Size};
    use crate::{RaceOptions, Simulation, Stage, View, Viewer};

    const SIZE: Size = Size { width: 320, height: 180 };
    const CAMERAS: [View; 4] = [View::Chase, View::Bumper, View::Isometric, View::Overhead];

    fn simulation(stage: &str, rivals: u32) -> Simulation {
        Simulation::with_rivals(&Stage::load(stage).unwrap(), rivals).unwrap()
    }

    /// Lets the autopilot play until a race is well under way.
    fn play(simulation: &mut Simulation, viewer: &mut Viewer) {
        for _ in 0..600 {
            let controls = simulation.autopilot();
            simulation.step(controls);
            viewer.follow(simulation);
        }
    }

    /// The picture through each camera.
    fn pictures(simulation: &Simulation, viewer: &mut Viewer) -> [Vec<u32>; 4] {
        CAMERAS.map(|camera| {
            let mut list = DrawList::new(SIZE);
            let mut pixels = vec![0; SIZE.area()];
            viewer.set_camera(camera);
            viewer.draw(simulation, &mut list);
            Rasterizer::default().draw(&list, &mut pixels);
            pixels
        })
    }

    /// Has one viewer play `first` and then `second`, which it must show just as a viewer of its own does.
    fn assert_adapts(mut first: Simulation, mut second: Simulation) {
        let mut reused = Viewer::new(&first).unwrap();
        let mut own = Viewer::new(&second).unwrap();
        play(&mut first, &mut reused);
        pictures(&first, &mut reused);
        assert!(pictures(&second, &mut reused) == pictures(&second, &mut own), "drawn with no step");
        play(&mut second.clone(), &mut reused);
        play(&mut second, &mut own);
        assert!(pictures(&second, &mut reused) == pictures(&second, &mut own), "followed");
    }

    #[test]
    fn a_viewer_shows_a_race_of_more_or_fewer_cars_than_it_was_made_for() {
        assert_adapts(simulation("riviera", 0), simulation("riviera", 3));
        assert_adapts(simulation("riviera", 3), simulation("riviera", 1));
    }

    #[test]
    fn a_viewer_shows_another_car_than_it_was_made_for() {
        let options = RaceOptions { car: Some("bison".into()), ..RaceOptions::default() };
        let in_a_bison = Simulation::with_options(&Stage::load("riviera").unwrap(), &options).unwrap();
        assert_adapts(simulation("riviera", 0), in_a_bison);
    }

    #[test]
    fn a_viewer_shows_another_stage_of_its_game() {
        assert_adapts(simulation("riviera", 0), simulation("neon-mile", 0));
        assert_adapts(simulation("roll-1", 0), simulation("roll-7", 0));
        assert_adapts(simulation("draw-3", 0), simulation("draw-1", 0));
    }

    #[test]
    fn a_viewer_follows_a_larger_race_before_it_has_drawn_it() {
        let mut viewer = Viewer::new(&simulation("riviera", 0)).unwrap();
        let mut crowded = simulation("headland", 2);
        play(&mut crowded, &mut viewer);
        for picture in pictures(&crowded, &mut viewer) {
            assert!(picture.iter().any(|&pixel| pixel != picture[0]));
        }
    }

    #[test]
    fn a_viewer_shows_nothing_of_another_game_and_goes_back_to_its_own() {
        const STAGES: [&str; 3] = ["riviera", "roll-1", "draw-1"];
        for own in STAGES {
            let at_the_start = simulation(own, 0);
            let mut viewer = Viewer::new(&at_the_start).unwrap();
            let before = pictures(&at_the_start, &mut viewer);
            for other in STAGES.into_iter().filter(|&other| other != own) {
                let mut other = simulation(other, 0);
                play(&mut other, &mut viewer);
                assert!(pictures(&other, &mut viewer).concat().iter().all(|pixel| pixel & 0xFF_FFFF == 0), "{own}");
            }
            assert!(pictures(&at_the_start, &mut viewer) == before, "{own}");
        }
    }

    #[test]
    fn a_viewer_shows_an_earlier_moment_of_its_stage() {
        for stage in ["riviera", "roll-1", "draw-1"] {
            let mut earlier = simulation(stage, 0);
            let mut viewer = Viewer::new(&earlier).unwrap();
            play(&mut earlier.clone(), &mut viewer);
            pictures(&earlier, &mut viewer);
            play(&mut earlier, &mut viewer);
            for picture in pictures(&earlier, &mut viewer) {
                assert!(picture.iter().any(|&pixel| pixel != picture[0]), "{stage}");
            }
        }
    }
}
