//! Watching a replay: seeking, slow motion, single frames, any car and any camera.

use crate::audio::Cue;
use crate::game::context::Context;
use crate::game::destination::Destination;
use crate::game::in_play::InPlay;
use crate::game::input::{Action, Gesture, Nav, Press};
use crate::game::seeker::Seeker;
use crate::game::widgets::hints::{Hint, Hints};
use crate::game::widgets::transport::{self, Button, Readout, Transport};
use crate::keys::Key;
use crate::math::{Fixed, Ticks, fx};
use crate::raster::{DrawList, Paint, Rect, Size};
use crate::scene::ui::{
    Align, Ink, KEY_HINTS_HEIGHT, LINE_HEIGHT, NIGHT, PLATE, Style, TextSize, Ui, cycle, pixels_per_point,
};
use crate::sim::race::EntrantId;
use crate::sim::{Pilot, Playthrough};

/// Times real time.
const SPEEDS: [Fixed; 7] = [fx!(0.125), fx!(0.25), fx!(0.5), fx!(1), fx!(2), fx!(4), fx!(8)];
/// The index of real time among them.
const REAL_TIME: usize = 3;
/// A sixtieth of a second.
const FRAME: Ticks = Ticks(2);
/// A press seeks by this much, or in a long replay by one of so many parts of it.
const LEAST_SKIP: Ticks = Ticks(360);
const MOST_SKIPS: u32 = 100;
/// In a frame that is less than so many times as high as the strip, that lies over the picture.
const STRIPS_IN_A_FRAME: i32 = 4;
/// Each goes to its tenth of the replay.
const DIGITS: [Key; 10] = {
    use Key::{Key0, Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9};
    [Key0, Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9]
};

pub struct Watching {
    seeker: Seeker,
    transport: Transport,
    speed_index: usize,
    is_paused: bool,
    is_at_the_end: bool,
    /// Whether the mouse holds the bar's knob.
    is_dragging: bool,
}

/// What the viewer has asked for. A step is −1 or 1.
#[derive(Clone, Copy)]
enum Command {
    Push(Button),
    Skip(i32),
    /// To this share of the replay.
    GoTo(Fixed),
    Restart,
}

impl Watching {
    /// Of a replay that is at its start.
    pub fn new(in_play: &InPlay) -> Self {
        Self {
            seeker: Seeker::new(&in_play.playthrough),
            transport: Transport::new(in_play.race().is_some()),
            speed_index: REAL_TIME,
            is_paused: false,
            is_at_the_end: false,
            is_dragging: false,
        }
    }

    pub fn is_seeking(&self) -> bool {
        self.seeker.goal().is_some()
    }

    pub fn speed(&self) -> Option<Fixed> {
        let stands_still = self.is_paused || self.is_at_the_end || self.is_dragging || self.is_seeking();
        (!stands_still).then_some(SPEEDS[self.speed_index])
    }

    pub fn act(&mut self, gesture: Gesture, context: &mut Context) -> Option<Destination> {
        let command = match gesture {
            _ if gesture.nav() == Some(Nav::Back) => return Some(Destination::Leave),
            Gesture::Press(press) => self.command_for(press, context.devices.is_shift_held())?,
            Gesture::Click(at) if self.transport.is_on_the_bar(at) => {
                self.is_dragging = true;
                Command::GoTo(self.transport.share_at(at))
            }
            Gesture::Click(at) => Command::Push(self.transport.button_at(at)?),
            Gesture::Point(at) if self.is_dragging && context.devices.is_held(Key::MouseLeft) => {
                Command::GoTo(self.transport.share_at(at))
            }
            Gesture::Point(at) => {
                self.transport.point_at(at);
                return None;
            }
            Gesture::Wheel(notches) => self.move_by(-notches.signum()),
            Gesture::Typed(_) => return None,
        };
        self.obey(command, context);
        None
    }

    fn command_for(&self, press: Press, is_shifted: bool) -> Option<Command> {
        if let Some(digit) = DIGITS.iter().position(|&key| key == press.key) {
            return Some(Command::GoTo(Fixed::ratio(digit as i64, 10)));
        }
        Some(match (press.nav, press.action, press.key) {
            (Some(Nav::Left), ..) => self.move_by(-1),
            (Some(Nav::Right), ..) => self.move_by(1),
            (Some(Nav::Up), ..) => Command::Push(Button::Speed(1)),
            (Some(Nav::Down), ..) => Command::Push(Button::Speed(-1)),
            (_, Some(Action::Camera), _) => Command::Push(Button::Camera),
            (Some(Nav::Confirm), ..) | (_, Some(Action::Pause | Action::Recover), _) => {
                Command::Push(Button::PlayOrPause)
            }
            (_, Some(Action::Restart), _) => Command::Restart,
            (.., Key::Tab | Key::PadX) => Command::Push(Button::Car(if is_shifted { -1 } else { 1 })),
            (.., Key::Comma) => Command::Push(Button::Frame(-1)),
            (.., Key::Period) => Command::Push(Button::Frame(1)),
            (.., Key::PageUp) => Command::Skip(-1),
            (.., Key::PageDown) => Command::Skip(1),
            (.., Key::Home) => Command::GoTo(Fixed::ZERO),
            (.., Key::End) => Command::GoTo(Fixed::ONE),
            _ => return None,
        })
    }

    /// In a pause, by a single frame.
    fn move_by(&self, step: i32) -> Command {
        if self.is_paused { Command::Push(Button::Frame(step)) } else { Command::Skip(step) }
    }

    fn obey(&mut self, command: Command, context: &mut Context) {
        let Context { in_play, appearance, save_data, outbox, .. } = context;
        let replay = &in_play.playthrough;
        let now = self.age_shown(replay);
        let moved = |step: i32, by: Ticks| Ticks(now.0.saturating_add_signed(step * by.0 as i32));
        if !matches!(command, Command::Push(Button::Frame(_))) && !self.is_dragging {
            outbox.play(Cue::MenuMove);
        }
        match command {
            Command::Skip(step) => {
                let skip = Ticks(replay.final_age().0 / MOST_SKIPS).max(LEAST_SKIP);
                self.seeker.aim_at(moved(step, skip), replay);
            }
            Command::GoTo(share) => {
                let age = share * replay.final_age().0 as i32;
                self.seeker.aim_at(Ticks(age.round() as u32), replay);
            }
            Command::Restart => self.play_from_the_start(replay),
            Command::Push(Button::PlayOrPause) if self.is_at_the_end => self.play_from_the_start(replay),
            Command::Push(Button::PlayOrPause) => self.is_paused ^= true,
            Command::Push(Button::Frame(1..)) if !self.is_seeking() => {
                self.is_paused = true;
                (0..FRAME.0).for_each(|_| self.tick(context));
            }
            Command::Push(Button::Frame(step)) => {
                self.is_paused = true;
                self.seeker.aim_at(moved(step, FRAME), replay);
            }
            Command::Push(Button::Speed(step)) => {
                self.speed_index = self.speed_index.saturating_add_signed(step as isize).min(SPEEDS.len() - 1);
            }
            Command::Push(Button::Camera) if in_play.race().is_some() => appearance.next_camera(save_data, outbox),
            Command::Push(Button::Camera) => {}
            Command::Push(Button::Car(step)) => in_play.watch_car(next_car(in_play, step)),
        }
    }

    fn play_from_the_start(&mut self, replay: &Playthrough) {
        self.seeker.aim_at(Ticks(0), replay);
        self.is_paused = false;
    }

    /// Where the bar's knob is.
    fn age_shown(&self, replay: &Playthrough) -> Ticks {
        self.seeker.goal().unwrap_or(replay.age())
    }

    /// Gets on with a seek. Returns whether there was one.
    pub fn advance(&mut self, context: &mut Context) -> bool {
        self.is_dragging &= context.devices.is_held(Key::MouseLeft);
        if !self.is_seeking() {
            return false;
        }
        let constants = context.appearance.constants_in_force(context.save_data.settings());
        self.seeker.advance(&mut context.in_play, &constants);
        self.is_at_the_end = !self.is_seeking() && context.in_play.playthrough.is_over();
        true
    }

    pub fn tick(&mut self, context: &mut Context) {
        if !context.in_play.playthrough.is_over() {
            context.tick_stage();
            self.seeker.note(&context.in_play.playthrough);
        }
        self.is_at_the_end = context.in_play.playthrough.is_over();
    }

    pub fn draw_world(list: &mut DrawList, blend: Fixed, context: &mut Context) {
        let picture = picture_area(list.size(), &context.in_play);
        list.rect(Rect { top: picture.bottom, ..Rect::of(list.size()) }, Paint::Solid(NIGHT));
        list.inset(picture, |list| context.draw_stage(list, blend, context.players_camera()));
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, hints: Hints<'_>, in_play: &InPlay) {
        ui.inset(picture_area(ui.frame_size(), in_play), |ui| in_play.draw_hud(ui));
        let readout = self.readout(in_play);
        self.transport.draw(ui, &readout);

        let notes = [
            self.is_seeking().then_some("SEEKING"),
            self.is_at_the_end.then_some("END OF REPLAY"),
            matches!(in_play.playthrough.pilot_of(in_play.seat()), Pilot::Paths(..)).then_some("from earlier rules"),
        ];
        for (line, note) in (1..).zip(notes.into_iter().flatten()) {
            let y = ui.height - KEY_HINTS_HEIGHT - transport::HEIGHT - line * LINE_HEIGHT + 2;
            let width = ui.text(ui.width / 2, y, Style(TextSize::Small, Ink::Yellow, Align::Centre), note);
            ui.fill(Rect::new((ui.width - width) / 2 - 4, y - 2, width + 8, LINE_HEIGHT), PLATE);
        }
        self.draw_hints(ui, hints, in_play);
    }

    fn readout<'a>(&self, in_play: &'a InPlay) -> Readout<'a> {
        let replay = &in_play.playthrough;
        let share_of = |age: Ticks| Fixed::ratio(age.0.into(), replay.final_age().0.max(1).into()).min(Fixed::ONE);
        let age = self.age_shown(replay);
        Readout {
            share: share_of(age),
            filled: share_of(self.seeker.progress().unwrap_or(age)),
            time: (age - replay.lead_in()).into(),
            length: (replay.final_age() - replay.lead_in()).into(),
            speed: SPEEDS[self.speed_index],
            is_playing: !self.is_paused && !self.is_at_the_end,
            car: in_play.race().zip(in_play.watched_car()).map(|(race, id)| race.entrant(id)),
        }
    }

    fn draw_hints(&self, ui: &mut Ui<'_>, hints: Hints<'_>, in_play: &InPlay) {
        let play = Hint::confirm(match (self.is_at_the_end, self.is_paused) {
            (true, _) => "Again",
            (false, true) => "Play",
            (false, false) => "Pause",
        });
        let seek = Hint::left_right(if self.is_paused { "Frame" } else { "Seek" });
        let speed = Hint::up_down("Speed");
        let restart = Hint::action(Action::Restart, "From the start");
        if in_play.race().is_some() {
            let car = Hint::keys("Tab", "X", "Car");
            hints.draw(ui, [play, seek, speed, car, Hint::BACK, Hint::action(Action::Camera, "Camera"), restart]);
        } else {
            hints.draw(ui, [play, seek, speed, Hint::BACK, restart]);
        }
    }
}

/// The cars take turns as they stand in the race's list, and then a split screen has its own view.
fn next_car(in_play: &InPlay, step: i32) -> Option<EntrantId> {
    let cars = in_play.race()?.entrants().len();
    let shown = in_play.watched_car().map_or(cars, |id| id.0);
    let next = cycle(shown, step, cars + usize::from(in_play.is_split()));
    (next < cars).then_some(EntrantId(next))
}

/// In pixels. A race lies above the strip, which would hide the foot of its car. A level needs the whole frame.
fn picture_area(frame: Size, in_play: &InPlay) -> Rect {
    let whole = Rect::of(frame);
    let strip = (transport::HEIGHT + KEY_HINTS_HEIGHT) * pixels_per_point(frame);
    let has_room = whole.height() >= STRIPS_IN_A_FRAME * strip;
    if in_play.race().is_some() && has_room { Rect { bottom: whole.bottom - strip, ..whole } } else { whole }
}
