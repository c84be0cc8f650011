//! The game as a library: load a stage, step it and draw it, with no window or sound.
//!
//! These types are thin on purpose. What they hide is free to change.

use std::sync::Arc;

use crate::math::{Fixed, Ticks};
use crate::platform::files;
use crate::raster::DrawList;
use crate::road::Constants;
use crate::scene::Art;
use crate::scene::race::{Density, RaceView, View};
use crate::scene::ui::{Fonts, Ui};
use crate::sim::Controls;
use crate::sim::race::{Race, Setup};
use crate::world::{Library, Problem, Track};

/// Something to play.
#[derive(Clone, Debug)]
pub struct Stage(Arc<Track>);

impl Stage {
    /// Loads a built-in stage by its id, in any letter case, or a file by its path.
    ///
    /// # Errors
    ///
    /// If there is no such stage, or its file is unreadable or wrong.
    pub fn load(name: impl AsRef<std::path::Path>) -> Result<Self, Problem> {
        files::load_track(name.as_ref(), &Library::default()).map(|track| Self(Arc::new(track)))
    }
}

/// A stage in play. The same controls give the same result on every machine.
#[derive(Clone, Debug)]
pub struct Simulation(Race);

impl Simulation {
    /// A time trial in the first car, with the assist on, at the start of the countdown.
    ///
    /// # Errors
    ///
    /// If the car cannot be loaded.
    pub fn new(stage: &Stage) -> Result<Self, Problem> {
        Self::with_rivals(stage, 0)
    }

    /// Like [`new`](Self::new), from the back of a grid of up to 63 rivals of normal skill.
    ///
    /// # Errors
    ///
    /// If a car cannot be loaded, or there are too many rivals.
    pub fn with_rivals(stage: &Stage, rivals: u32) -> Result<Self, Problem> {
        if rivals > Setup::MOST_RIVALS {
            return Err(Problem::new(format_args!("the limit is {} rivals", Setup::MOST_RIVALS)));
        }
        Ok(Self(Race::new(Setup { rivals, ..Setup::usual(stage.0.clone(), &Library::default())? })))
    }

    /// What the autopilot would do in the next tick.
    pub fn autopilot(&mut self) -> Controls {
        self.0.autopilot()
    }

    /// Makes one tick.
    pub fn step(&mut self, controls: Controls) {
        self.0.step(controls);
    }

    /// Ticks since go.
    pub fn clock(&self) -> Ticks {
        self.0.clock()
    }

    /// How many laps the player has completed.
    pub fn laps(&self) -> usize {
        self.0.player().progress.laps().len()
    }

    /// Whether the player has finished.
    pub fn finished(&self) -> bool {
        self.0.player().finished()
    }
}

/// Turns a simulation into draw lists, as the game shows it.
pub struct Viewer {
    view: RaceView,
    fonts: Fonts,
    constants: Constants,
}

impl Viewer {
    /// A viewer for this simulation, with the default constants.
    ///
    /// # Errors
    ///
    /// If the stage's art cannot be loaded.
    pub fn new(simulation: &Simulation) -> Result<Self, Problem> {
        let mut art = Art::default();
        let view = RaceView::new(&simulation.0, Density::USUAL, &mut art, &Library::default())?;
        art.take_unbaked().iter().for_each(|body| body.bake_all());
        Ok(Self { view, fonts: Fonts::default(), constants: Constants::default() })
    }

    /// The renderer constants, to change.
    pub fn constants_mut(&mut self) -> &mut Constants {
        &mut self.constants
    }

    /// Chooses the camera. It starts as [`View::Chase`].
    pub fn set_camera(&mut self, view: View) {
        self.view.view = view;
    }

    /// Moves the camera and the smoke on. Call it after every step.
    pub fn follow(&mut self, simulation: &Simulation) {
        self.view.tick(&simulation.0, &self.constants);
    }

    /// Replaces what is in `list` with the latest tick.
    pub fn draw(&mut self, simulation: &Simulation, list: &mut DrawList) {
        list.clear();
        self.view.draw(list, &simulation.0, Fixed::ONE, &self.constants);
        self.view.draw_hud(&mut Ui::over(list, &self.fonts), &simulation.0);
    }
}
