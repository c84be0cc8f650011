//! The game: input and elapsed time go in; a draw list, sounds and errands for the disk come out. It opens no window,
//! reads no clock and touches no file, so all of it can be driven by a test.

mod clock;
mod context;
mod errand;
mod input;
mod notices;
mod screens;
mod session;
pub mod sound;
pub mod stored;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

pub use context::{Launch, chosen_setup};
pub use errand::{Errand, News};
pub(crate) use input::with_keyboard_names;
pub use input::{Axis, Input, Key};
#[cfg(test)]
pub use input::{Bindings, Devices};
pub use screens::Desk;

use self::clock::Clock;
use self::context::Context;
use self::input::{Nav, Press};
use self::screens::{Editing, Gesture, Next, Screen};
use self::session::Purpose;
use self::stored::Settings;
use crate::audio::{Cue, Soundscape};
use crate::math::Ticks;
use crate::raster::DrawList;
use crate::scene::CarArt;
use crate::scene::ui::{Fonts, Ui, pixels_per_point};
use crate::sim::Run;
use crate::world::Problem;

const FULL_SCREEN_KEY: Key = Key("F11");

/// What a game shows first.
pub enum Opening {
    Title,
    Play(Run),
    /// The run of a replay.
    Watch(Run),
    Edit(Box<Desk>),
}

pub struct Game {
    context: Context,
    screen: Screen,
    clock: Clock,
    fonts: Fonts,
    /// The game ends when its run has gone on this long.
    pub time_limit: Option<Ticks>,
    /// Whether anything has changed since the last frame was drawn.
    changed: bool,
}

impl Game {
    pub fn new(opening: Opening, launch: Launch) -> Result<Self, Problem> {
        let (first, desk, screen) = match opening {
            Opening::Title => (None, None, Screen::title()),
            Opening::Play(run) => (Some((run, Purpose::Single)), None, Screen::playing()),
            Opening::Watch(run) => (Some((run, Purpose::Replay)), None, Screen::watching()),
            Opening::Edit(desk) => (None, Some(desk), Editing.into()),
        };
        let mut context = Context::new(first, launch)?;
        context.desk = desk;
        Ok(Self { context, screen, clock: Clock::default(), fonts: Fonts::default(), time_limit: None, changed: true })
    }

    /// The run that the player last had, if they have had one.
    pub fn run(&self) -> Option<&Run> {
        self.context.played()
    }

    pub fn settings(&self) -> &Settings {
        self.context.settings()
    }

    pub fn is_over(&self) -> bool {
        self.context.quit || self.time_limit.zip(self.run()).is_some_and(|(limit, run)| run.has_reached(limit))
    }

    pub fn input(&mut self, input: Input) {
        self.changed = true;
        let key = self.context.devices.input(input);
        let scale = pixels_per_point(self.context.size);
        let pointer = self.context.devices.pointer.map(|pixel| pixel.div_euclid(scale));
        match (input, key) {
            (_, Some(FULL_SCREEN_KEY)) => self.context.change(|settings| settings.display.full_screen ^= true),
            _ if matches!(self.screen, Screen::Editing(_)) => {
                let next = Editing::input(input, &mut self.context);
                self.go(next);
            }
            (_, Some(Key::CLICK)) => self.act(Gesture::Click(pointer)),
            (_, Some(key)) => self.press(key),
            (Input::Pointer(_), _) => self.act(Gesture::Point(pointer)),
            (Input::Wheel(notches), _) => self.act(Gesture::Wheel(notches)),
            (Input::Typed(character), _) => self.act(Gesture::Typed(character)),
            (Input::ContactLost, _) => self.interrupt(),
            (Input::CloseAsked, _) => {
                let next = screens::quit(&mut self.context);
                self.go(next);
            }
            (Input::KeyDown(_) | Input::KeyUp(_) | Input::Axis(..), None) => {}
        }
    }

    fn press(&mut self, key: Key) {
        self.changed = true;
        self.act(Gesture::Press(Press { key, nav: Nav::of(key), action: self.settings().keys.action(key) }));
    }

    fn act(&mut self, gesture: Gesture) {
        let next = self.screen.act(gesture, &mut self.context);
        self.go(next);
    }

    fn interrupt(&mut self) {
        self.go(Ok(self.screen.interrupted(&self.context)));
    }

    /// Whatever goes wrong on the way to a screen is told to the player, who stays where they are.
    fn go(&mut self, next: Next) {
        match next {
            Ok(Some(screen)) => {
                self.screen = screen;
                self.context.devices.stop_repeating();
            }
            Ok(None) => {}
            Err(problem) => self.context.notices.post(problem),
        }
    }

    pub fn hear(&mut self, news: News) {
        self.changed = true;
        let next = self.screen.hear(news, &mut self.context);
        self.go(next);
    }

    /// Makes the ticks that are due after `elapsed` more time.
    pub fn advance(&mut self, elapsed: Duration) {
        // The time that a stage took to load is neither owed to the race nor a stall.
        let elapsed = if std::mem::take(&mut self.context.just_loaded) { Duration::ZERO } else { elapsed };
        self.changed |= self.context.notices.advance(elapsed);
        if let Some(key) = self.context.devices.repeat(elapsed) {
            self.press(key);
        }
        let Some(speed) = self.screen.speed() else { return self.context.devices.forget_taps() };
        self.changed = true;
        let Some(Ticks(due)) = self.clock.advance(elapsed, speed) else { return self.interrupt() };
        for _ in 0..due {
            self.tick();
        }
        if due > 0 {
            self.context.devices.forget_taps();
        }
    }

    /// Makes one tick, whatever the time, and shows it with nothing of the tick before.
    pub fn skip_tick(&mut self) {
        self.tick();
        self.context.cues.clear();
        self.context.just_loaded = false;
        self.clock = Clock::at_end_of_tick();
    }

    fn tick(&mut self) {
        if !self.is_over() {
            let next = self.screen.tick(&mut self.context);
            self.go(next);
        }
    }

    /// Whether a new frame would differ from the last.
    pub fn has_changed(&self) -> bool {
        self.changed
    }

    /// Replaces what is in `list` with the present frame.
    pub fn draw(&mut self, list: &mut DrawList) {
        (self.changed, self.context.size) = (false, list.size());
        list.clear();
        self.screen.draw_backdrop(list, self.clock.blend(), &self.fonts, &mut self.context);
        let mut ui = Ui::over(list, &self.fonts);
        self.screen.draw(&mut ui, &self.context);
        self.context.notices.draw(&mut ui);
        self.screen.draw_overlay(list, &mut self.context);
    }

    /// The sounds that last.
    pub fn soundscape(&self) -> Soundscape {
        self.screen.soundscape(&self.context)
    }

    /// The sounds that have started since the last call.
    pub fn take_cues(&mut self) -> impl Iterator<Item = Cue> {
        self.context.cues.drain(..)
    }

    /// What has been asked of the disk since the last call.
    pub fn take_errands(&mut self) -> impl Iterator<Item = Errand> {
        self.context.errands.drain(..)
    }

    /// Car bodies that have sprites left to bake.
    pub fn take_unbaked(&mut self) -> Vec<Arc<CarArt>> {
        self.context.art.take_unbaked()
    }
}
