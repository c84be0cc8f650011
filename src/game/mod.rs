//! The game: input and elapsed time go in; a draw list, sounds and requests for the disk come out. It opens no window,
//! reads no clock and touches no file, so all of it can be driven by a test.
//!
//! ```text
//! Game                      the clock, and all that the platform asks of the game
//!  ├─ router                who gets each event
//!  ├─ frame                 who records each layer of a frame
//!  ├─ lab_overlay           the lab, over any race
//!  └─ screens               one file each. None knows another: it answers with a Destination
//!      ├─ widgets           menus, tables and key hints
//!      └─ context           the parts that outlast a screen, which is handed those that it needs:
//!          content          the library, and the art that is made from it
//!          save_data        settings, records, high scores, cups and the career
//!          in_play          the stage that is being played, or shown behind a menu
//!          outbox           sounds, notices and requests for the disk
//!          input            what the keys, the mouse and the pads are doing
//!          party            the players of a split screen, and the pad or the keys of each
//!          appearance       the renderer's constants, and the camera
//! ```
//!
//! Imports go down this tree and never round in a circle, which `src/game/tests/imports.rs` checks.

mod album;
mod appearance;
mod career;
mod clock;
mod content;
mod context;
mod cup;
mod destination;
mod disk;
mod frame;
mod in_play;
mod input;
mod jukebox;
mod lab_overlay;
mod launch;
mod notices;
mod outbox;
mod par;
mod party;
mod placing;
mod reload;
mod retries;
mod rewind;
mod router;
mod save_data;
mod screens;
mod seeker;
pub mod sound;
mod split_cup;
pub mod stored;
#[cfg(test)]
mod tests;
mod trip;
mod widgets;

use std::sync::Arc;
use std::time::Duration;

pub use disk::{
    ChangedContent, DiskReply, DiskRequest, FoundTrack, ListedReplay, NamedFile, SettingsChange, TrackToEdit,
};
pub use input::Input;
#[cfg_attr(not(feature = "gamepad"), allow(unused_imports))]
pub use input::{Axis, Control, FULL_TRAVEL, PadId, PadInput, Reading};
pub use launch::{Launch, OpenTrack, Opening};
pub use save_data::chosen_setup;

use self::album::PostcardOrder;
use self::clock::Clock;
use self::context::Context;
use self::destination::Next;
use self::frame::GameLayers;
use self::in_play::Purpose;
use self::lab_overlay::LabOverlay;
use self::router::Router;
use self::screens::{Screen, Screens};
use self::stored::Settings;
use crate::audio::{Cue, Soundscape};
use crate::constants::VideoMode;
pub use crate::keys::Key;
use crate::math::{Fixed, Ticks};
use crate::raster::{DrawList, Framebuffer, PassTimes, Size};
use crate::scene::CarArt;
use crate::scene::frame::compose;
use crate::scene::ui::Fonts;
use crate::sim::Playthrough;
use crate::tools::lab::FrameTimes;
use crate::world::Problem;

const LEAST_FOR_MENUS: Size = Size { width: 320, height: 240 };

pub struct Game {
    context: Context,
    screens: Screens,
    lab: LabOverlay,
    clock: Clock,
    fonts: Fonts,
    wants_screenshot: bool,
    /// The game ends when its playthrough has gone on this long.
    pub time_limit: Option<Ticks>,
    /// Whether anything has changed since the last frame was drawn.
    changed: bool,
    /// Whether something has loaded since the last tick.
    is_fresh: bool,
}

impl Game {
    pub fn new(opening: Opening, launch: Launch) -> Result<Self, Problem> {
        let screens;
        let context = match opening {
            Opening::Title => {
                screens = Screens::title();
                Context::with_demo(launch)?
            }
            Opening::Play(playthrough) => {
                screens = if playthrough.contest().seats().len() > 1 { Screens::split() } else { Screens::playing() };
                Context::with_stage(playthrough, Purpose::Single, launch)?
            }
            Opening::Watch(playthrough) => {
                let mut context = Context::with_stage(playthrough, Purpose::Replay, launch)?;
                context.content.post_warnings(&mut context.outbox);
                screens = Screens::watching(&context.in_play);
                context
            }
            Opening::Challenge(playthrough, challenge) => {
                screens = Screens::playing();
                let mut context = Context::with_stage(playthrough, Purpose::Challenge, launch)?;
                screens::take_on(challenge, &mut context);
                context.content.post_warnings(&mut context.outbox);
                context
            }
            Opening::Edit(track) => {
                screens = Screens::editing(track);
                Context::with_demo(launch)?
            }
        };
        Ok(Self {
            context,
            screens,
            lab: LabOverlay::default(),
            clock: Clock::default(),
            fonts: Fonts::default(),
            wants_screenshot: false,
            time_limit: None,
            changed: true,
            is_fresh: false,
        })
    }

    /// The one that the player last had, if they have had one.
    pub fn playthrough(&self) -> Option<&Playthrough> {
        self.context.in_play.last_played()
    }

    pub fn settings(&self) -> &Settings {
        self.context.save_data.settings()
    }

    pub fn is_over(&self) -> bool {
        let has_reached = |limit| self.playthrough().is_some_and(|playthrough| playthrough.has_reached(limit));
        self.context.outbox.quit || self.time_limit.is_some_and(has_reached)
    }

    fn router(&mut self) -> Router<'_> {
        let Self { screens, lab, context, changed, wants_screenshot, .. } = self;
        Router { screens, lab, context, changed, wants_screenshot }
    }

    pub fn input(&mut self, input: Input) {
        self.router().input(input);
    }

    #[cfg_attr(not(feature = "gamepad"), allow(dead_code))]
    pub fn pad_input(&mut self, event: PadInput<'_>, has_focus: bool) {
        self.router().pad_input(event, has_focus);
    }

    fn follow(&mut self, next: Next) {
        self.router().follow(next);
    }

    pub fn hear(&mut self, reply: DiskReply) {
        self.changed = true;
        let next = self.screens.hear(reply, &mut self.context);
        self.follow(next);
        // The presets, or the stage, may be different now.
        let is_lab_open = self.lab.is_open();
        self.router().show_lab(is_lab_open);
    }

    /// Takes note of how long a frame took.
    pub fn note_times(&mut self, times: FrameTimes) {
        self.lab.note_frame(times);
    }

    /// Whether the lab is showing how long each pass of the draw list takes.
    pub fn wants_pass_times(&self) -> bool {
        self.lab.shows_times()
    }

    pub fn note_pass_times(&mut self, times: &PassTimes) {
        self.lab.note_passes(times);
    }

    /// Saves the picture that is about to be shown, if the player has asked for a screenshot.
    pub fn offer_picture(&mut self, size: Size, pixels: &[u32]) {
        if std::mem::take(&mut self.wants_screenshot) {
            let mode = self.wanted_frame().filter(|mode| mode.size == size).unwrap_or(VideoMode::square(size));
            let copy = Framebuffer::enlarged(size, pixels, mode.block_in_a_file());
            self.context.outbox.ask(DiskRequest::SavePicture(Box::new(copy)));
        }
    }

    /// Makes the ticks that are due after `elapsed` more time.
    pub fn advance(&mut self, elapsed: Duration) {
        // The time that a stage took to load is neither owed to the race nor a stall.
        let has_just_loaded = self.context.content.take_just_loaded();
        self.is_fresh |= has_just_loaded;
        let elapsed = if has_just_loaded { Duration::ZERO } else { elapsed };
        self.changed |= self.context.outbox.notices.advance(elapsed);
        self.advance_awards(elapsed);
        if let Some(key) = self.context.devices.repeat(elapsed) {
            self.router().repeat(key);
        }
        self.changed |= self.lab.advance(elapsed);
        self.changed |= self.screens.current.advance(elapsed, &mut self.context);
        match self.speed() {
            Some(speed) => self.make_due_ticks(elapsed, speed),
            None => self.context.forget_taps(),
        }
    }

    fn advance_awards(&mut self, elapsed: Duration) {
        let outbox = &mut self.context.outbox;
        self.changed |= outbox.awards.is_busy();
        if let Some(cue) = outbox.awards.advance(elapsed) {
            outbox.play(cue);
        }
    }

    fn make_due_ticks(&mut self, elapsed: Duration, speed: Fixed) {
        self.changed = true;
        let Some(Ticks(due)) = self.clock.advance(elapsed, speed) else {
            // A load that a key began is in the time of the frame after, and so is its first picture.
            let pause = self.screens.current.interrupted(&self.context.in_play).filter(|_| !self.is_fresh);
            return self.follow(Ok(pause));
        };
        for _ in 0..due {
            self.tick();
        }
        self.context.catch_up_with_rewind();
        if due > 0 {
            self.context.forget_taps();
        }
    }

    /// How many times real time the game moves at, unless it stands still.
    fn speed(&self) -> Option<Fixed> {
        if self.lab.stops_time() { None } else { self.screens.current.speed() }
    }

    /// Makes one tick, whatever the time, and shows it with nothing of the tick before.
    pub fn skip_tick(&mut self) {
        self.tick();
        self.context.outbox.take_cues().for_each(drop);
        self.context.content.take_just_loaded();
        self.clock = Clock::at_end_of_tick();
    }

    fn tick(&mut self) {
        self.is_fresh = false;
        if !self.is_over() {
            let next = self.screens.current.tick(&mut self.context);
            self.follow(next);
        }
    }

    /// Whether a new frame would differ from the last.
    pub fn has_changed(&self) -> bool {
        self.changed
    }

    /// The frame that the preset asks for, if it has a size. Only a lone player's race fits in any; a screen that has
    /// no room in it gets a larger one.
    pub fn wanted_frame(&self) -> Option<VideoMode> {
        let frame = self.context.appearance.constants.machine.mode?.frame();
        let screen = &self.screens.current;
        let is_racing = matches!(screen, Screen::Playing(_)) && self.context.in_play.race().is_some();
        let size = Size {
            width: frame.size.width.max(LEAST_FOR_MENUS.width),
            height: frame.size.height.max(LEAST_FOR_MENUS.height),
        };
        let fits = is_racing || self.lab.is_open() || size == frame.size;
        screen.is_seen_on_the_tube().then_some(if fits { frame } else { VideoMode::square(size) })
    }

    /// Replaces what is in `list` with the present frame.
    pub fn draw(&mut self, list: &mut DrawList) {
        self.changed = false;
        self.context.appearance.size = list.size();
        let mut layers = GameLayers {
            screen: &mut self.screens.current,
            lab: &mut self.lab,
            context: &mut self.context,
            fonts: &self.fonts,
            blend: self.clock.blend(),
        };
        compose(list, &self.fonts, &mut layers);
    }

    /// The sounds that last.
    pub fn soundscape(&mut self) -> Soundscape {
        let is_moving = self.speed().is_some();
        let radio = self.settings().radio;
        let screen = &self.screens.current;
        let Context { content, in_play, outbox, .. } = &mut self.context;
        let tune = screen.tune(in_play, radio).and_then(|id| content.tune(id, outbox));
        Soundscape { tune, ..screen.soundscape(in_play, is_moving) }
    }

    /// The sounds that have started since the last call.
    pub fn take_cues(&mut self) -> impl Iterator<Item = Cue> {
        self.context.outbox.take_cues()
    }

    /// What has been asked of the disk since the last call.
    pub fn take_disk_requests(&mut self) -> impl Iterator<Item = DiskRequest> {
        self.context.outbox.take_requests()
    }

    /// Says what day it is, for today's race.
    pub fn tell_date(&mut self, date: time::Date) {
        self.context.date = date;
    }

    pub fn shows_postcards(&self) -> bool {
        matches!(self.screens.current, Screen::Career(_))
    }

    /// For some that the screen wants. Ask again only when it has been fulfilled.
    pub fn order_postcards(&mut self) -> Option<PostcardOrder> {
        let Screen::Career(career) = &self.screens.current else { return None };
        let content = &mut self.context.content;
        content.album.order(career.motifs_wanted(), &content.library)
    }

    /// Takes all that it wants on this thread, and shows them at once, so that a picture of it repeats exactly.
    pub fn take_postcards_now(&mut self) {
        self.settle_postcards();
        while let Some(order) = self.order_postcards() {
            order.fulfil();
        }
        self.settle_postcards();
    }

    fn settle_postcards(&mut self) {
        if let Screen::Career(career) = &mut self.screens.current {
            career.settle(&mut self.context.content.album);
        }
    }

    /// Car bodies that have sprites left to bake.
    pub fn take_unbaked(&mut self) -> Vec<Arc<CarArt>> {
        self.context.content.art.take_unbaked()
    }
}
