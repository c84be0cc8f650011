//! A race on a split screen: one scene, and a view of it for each seat.
//!
//! A view owns its cameras, its HUD and its particles, and turns the scene to its own part of a trip before it ticks
//! or draws. So it shows just what it would if it were alone.

mod overview;
mod panes;
mod status;

use std::mem::swap;

pub use panes::Panes;

use self::overview::Overview;
use super::particles::Particles;
use super::{Density, Follower, RaceScene};
use crate::math::{Fixed, fx};
use crate::raster::{DrawList, Size};
use crate::road::{Camera, Constants};
use crate::scene::Art;
use crate::scene::ui::{HudForm, Ui};
use crate::sim::Seat;
use crate::sim::race::{EntrantId, Race};
use crate::world::{Library, Problem};

/// The share of the scale that a view from above loses in a pane, and has back by showing less of the world.
const ZOOM_MADE_UP: Fixed = fx!(0.35);

struct SeatView {
    follower: Follower,
    /// They are lent to the scene while this view ticks or draws.
    particles: Particles,
}

pub struct SplitView {
    pub scene: RaceScene,
    views: Vec<SeatView>,
    /// Whom each view follows.
    followed: Vec<EntrantId>,
    /// In the quarter that three players leave.
    overview: Option<Overview>,
    /// The id of that of the world which the leading player is in.
    tune: String,
    /// What the constants of the last frame asked for.
    hud_form: HudForm,
}

impl SplitView {
    pub fn new(race: &Race, density: Density, art: &mut Art, library: &Library) -> Result<Self, Problem> {
        Ok(Self::of_scene(RaceScene::new(race, density, art, library)?, race))
    }

    pub fn of_scene(scene: RaceScene, race: &Race) -> Self {
        let followed: Vec<EntrantId> = race.setup().seats().map(EntrantId::from).collect();
        let view_of = |&id: &EntrantId| SeatView {
            follower: Follower::new(&scene, race, id),
            particles: Particles::new(scene.world.art.look.fog),
        };
        let views = followed.iter().map(view_of).collect();
        let overview = Panes::leave_a_quarter(followed.len()).then(|| Overview::new(race));
        Self { tune: scene.tune().to_owned(), hud_form: HudForm::default(), scene, views, followed, overview }
    }

    /// In the order of the seats.
    pub fn followers_mut(&mut self) -> impl Iterator<Item = (Seat, &mut Follower)> {
        (0..).map(Seat).zip(self.views.iter_mut().map(|view| &mut view.follower))
    }

    pub fn tune(&self) -> &str {
        &self.tune
    }

    /// Forgets what has happened, for a new race with the same set-up.
    pub fn restart(&mut self, race: &Race) {
        self.scene.restart();
        for view in &mut self.views {
            view.follower.restart(race);
            view.particles.clear();
        }
    }

    /// Follows the tick that the race has just made.
    pub fn tick(&mut self, race: &Race, constants: &Constants) {
        self.scene.tick_cars(race, &self.followed);
        self.scene.tune().clone_into(&mut self.tune);
        for SeatView { follower, particles } in &mut self.views {
            swap(particles, &mut self.scene.world.particles);
            self.scene.go_to(race.entrant(follower.followed()).vehicle.car.place.along, race);
            self.scene.tick_particles(race, &[follower.followed()]);
            follower.tick(&self.scene, race, constants);
            swap(particles, &mut self.scene.world.particles);
        }
    }

    /// Records every view of the world, `blend` of the way from the tick before to the latest.
    pub fn draw(&mut self, list: &mut DrawList, race: &Race, blend: Fixed, constants: &Constants) {
        self.hud_form = HudForm::asked_by(constants);
        let frame = list.size();
        let panes = Panes::of(frame, self.views.len());
        for (index, SeatView { follower, particles }) in self.views.iter_mut().enumerate() {
            swap(particles, &mut self.scene.world.particles);
            list.inset(panes.pane(index), |list| {
                let constants = for_a_pane(constants, list.size(), frame);
                follower.draw(list, &mut self.scene, race, blend, &constants);
            });
            swap(particles, &mut self.scene.world.particles);
        }
        if self.overview.is_some() {
            overview::draw_ground(list, panes.pane(self.views.len()));
        }
        list.filter(constants.mosaic());
    }

    pub fn draw_hud(&self, ui: &mut Ui<'_>, race: &Race) {
        let panes = Panes::of(ui.frame_size(), self.views.len());
        for (index, view) in self.views.iter().enumerate() {
            ui.inset(panes.pane(index), |ui| {
                view.follower.draw_hud(ui, race);
                if self.hud_form.fitting(ui.width, ui.height) != HudForm::Off {
                    status::draw(ui, race, Seat(index));
                }
            });
        }
        if let Some(overview) = &self.overview {
            ui.inset(panes.pane(self.views.len()), |ui| overview.draw(ui, race));
        }
        panes.draw_borders(ui);
    }
}

/// `constants` as they hold for a view of `size` in a larger `frame`.
///
/// It leaves out scenery and grain of as few pixels as a view of the whole frame would. From above it is drawn closer,
/// or its cars would be specks. The mosaic is left to the frame, as an inset has to be rasterized to make one.
pub(super) fn for_a_pane(constants: &Constants, size: Size, frame: Size) -> Constants {
    let times_smaller = Fixed::int(Camera::reference_rows(frame)) / Camera::reference_rows(size);
    Constants {
        sprite_detail: constants.sprite_detail * times_smaller,
        above_zoom: constants.above_zoom * Fixed::ONE.lerp(times_smaller, ZOOM_MADE_UP),
        resolution: Fixed::ZERO,
        ..constants.clone()
    }
}
