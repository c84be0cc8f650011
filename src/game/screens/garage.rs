//! The garage: the choice of car and paint, made last thing before a race. It is remembered.

use std::sync::Arc;

use super::cups::Cups;
use super::hints::{self, Hint};
use super::lobby::Lobby;
use super::menu::cycle;
use super::standings::Standings;
use super::{Gesture, Next, Screen, go};
use crate::audio::Cue;
use crate::game::context::Context;
use crate::game::input::Nav;
use crate::game::session::Purpose;
use crate::math::{Fixed, Ticks, fx};
use crate::raster::{DrawList, Paint, Rect};
use crate::scene::showroom;
use crate::scene::ui::Align::{Centre, Left};
use crate::scene::ui::TextSize::{Large, Medium, Small};
use crate::scene::ui::{Ink, Style, Ui, pixels_per_point};
use crate::sim::race::Setup;
use crate::world::{CarSpec, Cup, Handling, Kind};

/// A gauge's label, the figure that it shows, and the values at which it is empty and full.
type Gauge = (&'static str, fn(&Handling) -> Fixed, [Fixed; 2]);

const GAUGES: [Gauge; 4] = [
    ("SPEED", |handling| handling.top_speed, [fx!(35), fx!(82)]),
    ("LAUNCH", |handling| handling.gain * Ticks::PER_SECOND, [fx!(8), fx!(17)]),
    ("GRIP", |handling| handling.grip.unwrap_or(fx!(100)), [fx!(12), fx!(27)]),
    ("BRAKES", |handling| handling.brake * Ticks::PER_SECOND, [fx!(14), fx!(31)]),
];

/// What the car is for.
pub enum Destination {
    Race(Box<Lobby>),
    Cup(Cup),
}

pub struct Garage {
    destination: Destination,
    cars: Vec<Arc<CarSpec>>,
    chosen: usize,
    /// For each car.
    paints: Vec<usize>,
    room: Box<showroom::Garage>,
}

impl Garage {
    pub fn open(destination: Destination, context: &mut Context) -> Next {
        let Context { library, notices, art, stored, .. } = context;
        let load =
            |id: &str| library.car(id).and_then(|car| art.check_body(&car.body, library).map(|()| Arc::new(car)));
        let loaded = library.ids(Kind::Car).into_iter().map(load);
        let cars: Vec<_> = loaded.filter_map(|car| car.inspect_err(|problem| notices.post(problem)).ok()).collect();
        if cars.is_empty() {
            return Ok(None);
        }
        let chosen = cars.iter().position(|car| car.id == stored.settings.car).unwrap_or(0);
        let mut paints = vec![0; cars.len()];
        paints[chosen] = (stored.settings.paint as usize).min(cars[chosen].paints.len()) - 1;
        let mut room = Box::new(showroom::Garage::new(&cars, art, library)?);
        room.tick(chosen);
        context.just_loaded = true;
        go(Self { destination, cars, chosen, paints, room })
    }

    pub fn act(&mut self, gesture: Gesture, context: &mut Context) -> Next {
        let third = i32::from(context.size.width) / pixels_per_point(context.size) / 3;
        let nav = match gesture {
            Gesture::Click([x, _]) => {
                Some([Nav::Left, Nav::Confirm, Nav::Right][(x / third.max(1)).clamp(0, 2) as usize])
            }
            Gesture::Wheel(notches) => Some(if notches > 0 { Nav::Up } else { Nav::Down }),
            _ => gesture.nav(),
        };
        let (paints, step) =
            (self.cars[self.chosen].paints.len(), if matches!(nav, Some(Nav::Left | Nav::Up)) { -1 } else { 1 });
        match nav {
            Some(Nav::Left | Nav::Right) => self.chosen = cycle(self.chosen, step, self.cars.len()),
            Some(Nav::Up | Nav::Down) => self.paints[self.chosen] = cycle(self.paints[self.chosen], step, paints),
            Some(Nav::Confirm) => return self.drive_out(context),
            Some(Nav::Back) => {
                context.cues.push(Cue::MenuBack);
                return match &self.destination {
                    Destination::Race(lobby) => go(Lobby::clone(lobby)),
                    Destination::Cup(cup) => Cups::open(Some(&cup.id), context),
                };
            }
            None => return Ok(None),
        }
        context.cues.push(Cue::MenuMove);
        Ok(None)
    }

    fn drive_out(&self, context: &mut Context) -> Next {
        let (car, paint) = (self.cars[self.chosen].clone(), self.paints[self.chosen]);
        context.cues.push(Cue::MenuChoose);
        context.change(|settings| (settings.car, settings.paint) = (car.id.clone(), paint as u32 + 1));
        match &self.destination {
            Destination::Race(lobby) => {
                let setup = Setup {
                    players: vec![crate::sim::race::Player {
                        car,
                        paint,
                        ..lobby.setup.player(crate::sim::Seat::FIRST).clone()
                    }],
                    seed: context.random.bits(),
                    ..lobby.setup.clone()
                };
                context.start_race(setup, Purpose::Single)?;
                Ok(Some(Screen::playing()))
            }
            Destination::Cup(cup) => Standings::begin(cup, context),
        }
    }

    pub fn tick(&mut self) {
        self.room.tick(self.chosen);
    }

    pub fn draw_backdrop(&mut self, list: &mut DrawList, blend: Fixed) {
        self.room.draw(list, &self.paints, blend);
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, context: &Context) {
        let (car, paint, middle) = (&self.cars[self.chosen], self.paints[self.chosen], ui.width / 2);
        let size = if car.name.is_ascii() { Large } else { Medium };
        let width = ui.fitted_text(middle, 12, ui.width - 90, Style(size, Ink::Gold, Centre), Capitals(&car.name));
        for (x, arrow) in [(middle - width / 2 - 20, "<"), (middle + width / 2 + 20, ">")] {
            ui.text(x, 15, Style(Medium, Ink::Yellow, Centre), arrow);
        }

        let (left, top) = (middle - 152, ui.height - 88);
        ui.panel(Rect::new(left, top, 304, 66));
        ui.fitted_text(middle, top + 6, 296, Style(Small, Ink::White, Centre), &car.about);
        for (y, (name, figure, [empty, full])) in (top + 20..).step_by(11).zip(GAUGES) {
            ui.text(left + 10, y, Style(Small, Ink::Yellow, Left), name);
            ui.gauge(Rect::new(left + 60, y, 108, 7), figure(&car.handling).progress(empty, full));
        }
        ui.fitted_text(left + 238, top + 51, 120, Style(Small, Ink::White, Centre), &car.paints[paint].name);
        for step in -1..=1 {
            let (tones, side) =
                (&car.paints[cycle(paint, step, car.paints.len())].tones, if step == 0 { 24 } else { 14 });
            let swatch = Rect::new(left + 236 + 28 * step - side / 2, top + 33 - side / 2, side, side);
            ui.slab(swatch, side / 4, Paint::Gradient(tones[4].into(), tones[2].into()));
        }
        let keys = [(Hint::LeftRight, "Car"), (Hint::UpDown, "Paint"), (Hint::Confirm, "Start"), (Hint::Back, "Back")];
        hints::draw(ui, context, keys);
    }
}

struct Capitals<'a>(&'a str);

impl std::fmt::Display for Capitals<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.chars().try_for_each(|character| character.to_uppercase().fmt(f))
    }
}
