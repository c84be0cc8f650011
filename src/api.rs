//! The game as a library: load a stage, step it and draw it, with no window or sound.
//!
//! These types are thin on purpose. What they hide is free to change.

use std::sync::Arc;

use crate::math::Ticks;
use crate::platform::files;
use crate::raster::DrawList;
use crate::road::Constants;
use crate::scene::frame::{self, BareContest};
use crate::scene::race::View;
use crate::scene::ui::Fonts;
use crate::scene::{Art, StageView};
use crate::sim::race::Setup;
use crate::sim::{Contest, Controls, Script, Seat};
use crate::world::{self, Kind, Library, Problem};

/// Something to play: a track, or a level of Roll or Draw.
#[derive(Clone, Debug)]
pub struct Stage(world::Stage);

impl Stage {
    /// Loads a built-in stage by its id, in any letter case, or a file by its path.
    ///
    /// # Errors
    ///
    /// If there is no such stage, or its file is unreadable or wrong.
    pub fn load(name: impl AsRef<std::path::Path>) -> Result<Self, Problem> {
        files::load_stage(name.as_ref(), &Library::default()).map(Self)
    }
}

/// A stage in play. The same controls give the same result on every machine.
#[derive(Clone, Debug)]
pub struct Simulation {
    contest: Contest,
    /// What the autopilot plays on a level.
    solution: Arc<Script>,
}

impl Simulation {
    /// On a track, a time trial in the first car, with the assist on, at the start of the countdown. On a Draw level,
    /// the ball is released on the lines of the level's solution.
    ///
    /// # Errors
    ///
    /// If the car or the level's solution cannot be loaded.
    pub fn new(stage: &Stage) -> Result<Self, Problem> {
        Self::with_rivals(stage, 0)
    }

    /// Like [`new`](Self::new), from the back of a grid of up to 63 rivals of normal skill. A level has none.
    ///
    /// # Errors
    ///
    /// As for `new`, and if there are too many rivals.
    pub fn with_rivals(stage: &Stage, rivals: u32) -> Result<Self, Problem> {
        if rivals > Setup::MOST_RIVALS {
            return Err(Problem::new(format_args!("the limit is {} rivals", Setup::MOST_RIVALS)));
        }
        let mut contest = Contest::new(&stage.0, |track| {
            Ok::<_, Problem>(Setup { rivals, ..Setup::usual(track, &Library::default())? })
        })?;
        let solution = contest.solution()?.unwrap_or_default();
        contest.release_on(solution.strokes());
        Ok(Self { contest, solution: Arc::new(solution) })
    }

    /// What the autopilot would do in the next tick.
    pub fn autopilot(&mut self) -> Controls {
        match &mut self.contest {
            Contest::Race(race) => race.autopilot(Seat::FIRST),
            level => self.solution.controls(level.clock()),
        }
    }

    /// Makes one tick.
    pub fn step(&mut self, controls: Controls) {
        self.contest.step(&[controls]);
    }

    /// Ticks since go. On a level it stops when play does.
    pub fn clock(&self) -> Ticks {
        self.contest.clock()
    }

    /// How many laps the player has completed.
    pub fn laps(&self) -> usize {
        match &self.contest {
            Contest::Race(race) => race.entrant(Seat::FIRST).progress.laps().len(),
            Contest::Roll(roll) => roll.laps().len(),
            Contest::LineBall(_) => 0,
        }
    }

    /// Whether the player has finished.
    pub fn finished(&self) -> bool {
        self.contest.finished()
    }
}

/// Turns a simulation into draw lists, as the game shows it.
pub struct Viewer {
    view: StageView,
    fonts: Fonts,
    constants: Constants,
}

impl Viewer {
    /// A viewer for this simulation, with the default constants. It shows nothing of a simulation of another game.
    ///
    /// # Errors
    ///
    /// If the stage's art cannot be loaded.
    pub fn new(simulation: &Simulation) -> Result<Self, Problem> {
        let mut art = Art::default();
        let library = Library::default();
        let tones = library.car(library.ids(Kind::Car)[0])?.paints[0].tones;
        let view = StageView::new(&simulation.contest, &tones, &mut art, &library)?;
        for body in art.take_unbaked() {
            body.bake_all();
        }
        Ok(Self { view, fonts: Fonts::default(), constants: Constants::default() })
    }

    /// The renderer constants, to change.
    pub fn constants_mut(&mut self) -> &mut Constants {
        &mut self.constants
    }

    /// Chooses the camera of a race. It starts as [`View::Chase`].
    pub fn set_camera(&mut self, view: View) {
        if let Some(race) = self.view.race_mut() {
            race.view = view;
        }
    }

    /// Moves the camera and the smoke on. Call it after every step.
    pub fn follow(&mut self, simulation: &Simulation) {
        self.view.tick(&simulation.contest, &self.constants);
    }

    /// Replaces what is in `list` with the latest tick.
    pub fn draw(&mut self, simulation: &Simulation, list: &mut DrawList) {
        let mut layers = BareContest { view: &mut self.view, contest: &simulation.contest, constants: &self.constants };
        frame::compose(list, &self.fonts, &mut layers);
    }
}
