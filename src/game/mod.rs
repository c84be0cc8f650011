//! The game: input and elapsed time go in; a draw list and sounds come out. It opens no window and reads no clock,
//! so all of it can be driven by a test.

mod clock;
mod input;
mod run;
mod screens;
mod session;
pub mod sound;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

pub use input::{Input, Key};
pub use run::{Outcome, Pilot, Run};

use self::clock::Clock;
use self::input::Keyboard;
use self::screens::{Context, Screen};
use crate::audio::{Cue, Soundscape};
use crate::math::Ticks;
use crate::raster::DrawList;
use crate::road::Constants;
use crate::scene::CarArt;
use crate::scene::ui::{Fonts, Ui};
use crate::world::{Library, Problem};

pub struct Game {
    context: Context,
    screen: Screen,
    keyboard: Keyboard,
    clock: Clock,
    fonts: Fonts,
    /// The game ends when the race clock reaches this.
    pub time_limit: Option<Ticks>,
    /// Whether anything has changed since the last frame was drawn.
    changed: bool,
}

impl Game {
    /// At the start of `run`, or at the title screen if there is none.
    pub fn new(run: Option<Run>, constants: Constants, library: Library) -> Result<Self, Problem> {
        let screen = if run.is_some() { Screen::racing() } else { Screen::title() };
        let context = Context::new(run, constants, library)?;
        let (keyboard, clock, fonts) = Default::default();
        Ok(Self { context, screen, keyboard, clock, fonts, time_limit: None, changed: true })
    }

    /// The race that the player last had, if they have had one.
    pub fn run(&self) -> Option<&Run> {
        self.context.played()
    }

    pub fn set_view(&mut self, view: crate::scene::race::View) {
        self.context.session.view.view = view;
    }

    pub fn is_over(&self) -> bool {
        self.context.quit || self.time_limit.zip(self.run()).is_some_and(|(limit, run)| run.has_reached(limit))
    }

    pub fn input(&mut self, input: Input) {
        self.changed = true;
        if input == Input::FocusLost {
            self.screen.interrupt(&self.context);
        }
        if let Some(action) = self.keyboard.input(input) {
            self.screen.act(action, &mut self.context);
        }
    }

    /// Makes the ticks that are due after `elapsed` more time.
    pub fn advance(&mut self, elapsed: Duration) {
        // The time that a stage took to load is neither owed to the race nor a stall.
        let elapsed = if std::mem::take(&mut self.context.just_loaded) { Duration::ZERO } else { elapsed };
        if self.screen.is_paused() {
            self.keyboard.forget_taps();
            return;
        }
        self.changed = true;
        let Some(Ticks(due)) = self.clock.advance(elapsed) else { return self.screen.interrupt(&self.context) };
        for _ in 0..due {
            self.tick();
        }
        if due > 0 {
            self.keyboard.forget_taps();
        }
    }

    /// Makes one tick, whatever the time, and shows it with nothing of the tick before.
    pub fn skip_tick(&mut self) {
        self.tick();
        self.clock = Clock::at_end_of_tick();
    }

    fn tick(&mut self) {
        if !self.is_over() {
            self.screen.tick(self.keyboard.controls(), &mut self.context);
        }
    }

    /// Whether a new frame would differ from the last.
    pub fn has_changed(&self) -> bool {
        self.changed
    }

    /// Replaces what is in `list` with the present frame.
    pub fn draw(&mut self, list: &mut DrawList) {
        self.changed = false;
        list.clear();
        self.context.session.draw(list, self.clock.blend(), &self.context.constants);
        self.screen.draw(&mut Ui::over(list, &self.fonts), &self.context);
    }

    /// The sounds that last.
    pub fn soundscape(&self) -> Soundscape {
        if self.screen.hears_the_race() {
            sound::soundscape(self.context.session.run.race())
        } else {
            Soundscape::default()
        }
    }

    /// The sounds that have started since the last call.
    pub fn take_cues(&mut self) -> impl Iterator<Item = Cue> {
        self.context.cues.drain(..)
    }

    /// Car bodies that have sprites left to bake.
    pub fn take_unbaked(&mut self) -> Vec<Arc<CarArt>> {
        self.context.art.take_unbaked()
    }
}
