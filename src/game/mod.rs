//! The game: input and elapsed time go in; a draw list, sounds and errands for the disk come out. It opens no window,
//! reads no clock and touches no file, so all of it can be driven by a test.

mod clock;
mod context;
mod disk;
mod input;
mod notices;
mod reload;
mod screens;
mod session;
pub mod sound;
pub mod stored;
#[cfg(test)]
mod tests;
mod workshop;

use std::sync::Arc;
use std::time::Duration;

pub use context::{Launch, chosen_setup};
pub use disk::{DiskReply, DiskRequest};
pub use input::{Axis, Input, Key};
#[cfg(test)]
pub use input::{Bindings, Devices};
pub use reload::Fresh;
pub use screens::OpenTrack;

use self::clock::Clock;
use self::context::Context;
use self::input::{Action, Nav, Press};
use self::screens::{Editing, Gesture, Next, Screen};
use self::session::Purpose;
use self::stored::Settings;
use self::workshop::LAB_KEYS;
use crate::audio::{Cue, Soundscape};
use crate::math::{Fixed, Ticks};
use crate::raster::{DrawList, Framebuffer};
use crate::scene::ui::{Fonts, Ui, pixels_per_point};
use crate::scene::{CarArt, StageView};
use crate::sim::Playthrough;
use crate::tools::lab::{FrameTime, Lab, Timing};
use crate::world::Problem;

const FULL_SCREEN_KEY: Key = Key::F11;
const SCREENSHOT_KEY: Key = Key::F12;

/// What a game shows first.
pub enum Opening {
    Title,
    Play(Playthrough),
    /// The run of a replay.
    Watch(Playthrough),
    Edit(Box<OpenTrack>),
}

pub struct Game {
    context: Context,
    screen: Screen,
    clock: Clock,
    fonts: Fonts,
    /// The lab keeps its place while it is closed.
    lab: Lab,
    lab_is_open: bool,
    timing: Box<Timing>,
    wants_screenshot: bool,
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
        let (clock, fonts, lab, timing) = Default::default();
        let (lab_is_open, wants_screenshot) = (false, false);
        Ok(Self {
            context,
            screen,
            clock,
            fonts,
            lab,
            lab_is_open,
            timing,
            wants_screenshot,
            time_limit: None,
            changed: true,
        })
    }

    /// The run that the player last had, if they have had one.
    pub fn run(&self) -> Option<&Playthrough> {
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
            (_, Some(SCREENSHOT_KEY)) => self.wants_screenshot = true,
            (_, Some(key)) if LAB_KEYS.contains(&key) || self.lab_is_open && key == Key::Escape => {
                self.open_lab(!self.lab_is_open)
            }
            _ if matches!(self.screen, Screen::Editing(_)) => {
                let next = Editing::input(input, &mut self.context);
                self.go(next);
            }
            (_, Some(Key::MouseLeft)) => self.act(Gesture::Click(pointer)),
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
        if self.lab_is_open {
            // The lab has the menus' keys. Those of play still work, and a menu behind it is hidden.
            let action = match gesture {
                _ if workshop::act(&mut self.lab, gesture, &mut self.context) => return,
                Gesture::Press(press) => press.action,
                _ => None,
            };
            match action {
                Some(Action::Camera) => return screens::next_camera(&mut self.context),
                Some(Action::Pause | Action::Restart) if self.context.session.purpose != Purpose::Demo => {}
                _ => return,
            }
        }
        let next = self.screen.act(gesture, &mut self.context);
        self.go(next);
    }

    fn open_lab(&mut self, open: bool) {
        self.lab_is_open = open && self.screen.shows_a_race(&self.context);
        self.context.devices.taken = self.lab_is_open.then_some(workshop::is_for_the_lab);
        if self.lab_is_open {
            workshop::list_presets(&mut self.lab, &mut self.context);
        }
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
                self.open_lab(self.lab_is_open);
            }
            Ok(None) => {}
            Err(problem) => self.context.notices.post(problem),
        }
    }

    pub fn hear(&mut self, news: DiskReply) {
        self.changed = true;
        let next = self.screen.hear(news, &mut self.context);
        self.go(next);
        self.open_lab(self.lab_is_open);
    }

    /// Takes note of a frame that has been shown: how long it took, and the picture itself if that was asked for.
    pub fn shown(&mut self, picture: &Framebuffer, time: FrameTime) {
        self.timing.note(time);
        if std::mem::take(&mut self.wants_screenshot) {
            let mut copy = Framebuffer::new(picture.size());
            copy.pixels_mut().copy_from_slice(picture.pixels());
            self.context.errands.push(DiskRequest::SavePicture(Box::new(copy)));
        }
    }

    /// Makes the ticks that are due after `elapsed` more time.
    pub fn advance(&mut self, elapsed: Duration) {
        // The time that a stage took to load is neither owed to the race nor a stall.
        let elapsed = if std::mem::take(&mut self.context.just_loaded) { Duration::ZERO } else { elapsed };
        self.changed |= self.context.notices.advance(elapsed);
        if let Some(key) = self.context.devices.repeat(elapsed) {
            self.press(key);
        }
        self.changed |= self.lab_is_open && self.lab.advance(elapsed);
        let Some(speed) = self.speed() else { return self.context.devices.forget_taps() };
        self.changed = true;
        let Some(Ticks(due)) = self.clock.advance(elapsed, speed) else { return self.interrupt() };
        for _ in 0..due {
            self.tick();
        }
        if due > 0 {
            self.context.devices.forget_taps();
        }
    }

    fn speed(&self) -> Option<Fixed> {
        self.screen.speed().filter(|_| !(self.lab_is_open && self.lab.freezes()))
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
        if self.lab_is_open {
            self.draw_lab(list);
        } else {
            self.screen.draw_backdrop(list, self.clock.blend(), &self.fonts, &mut self.context);
            self.screen.draw(&mut Ui::over(list, &self.fonts), &self.context);
            self.screen.draw_overlay(list, &mut self.context);
            if !matches!(self.screen, Screen::Editing(_)) {
                list.filter(self.context.constants.tube());
            }
        }
        self.context.notices.draw(&mut Ui::over(list, &self.fonts), self.context.broken.as_ref());
    }

    fn draw_lab(&mut self, list: &mut DrawList) {
        self.context.draw_session(list, self.clock.blend(), true);
        let Context { session, constants, .. } = &self.context;
        if session.purpose != Purpose::Demo && !self.lab.freezes() {
            session.draw_hud(&mut Ui::over(list, &self.fonts));
        }
        list.filter(constants.tube());
        let road = if let StageView::Race(view) = &session.view { view.road_rows() } else { &[] };
        self.lab.draw(list, &self.fonts, (constants, road), &self.timing);
    }

    /// The sounds that last.
    pub fn soundscape(&self) -> Soundscape {
        self.screen.soundscape(&self.context, self.speed().is_some())
    }

    /// The sounds that have started since the last call.
    pub fn take_cues(&mut self) -> impl Iterator<Item = Cue> {
        self.context.cues.drain(..)
    }

    /// What has been asked of the disk since the last call.
    pub fn take_disk_requests(&mut self) -> impl Iterator<Item = DiskRequest> {
        self.context.errands.drain(..)
    }

    /// Car bodies that have sprites left to bake.
    pub fn take_unbaked(&mut self) -> Vec<Arc<CarArt>> {
        self.context.art.take_unbaked()
    }
}
