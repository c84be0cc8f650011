//! The garage: the choice of car and paint, made last thing before a race. It is remembered.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::audio::Cue;
use crate::game::career::prizes::Prize;
use crate::game::content::{Content, load_cars};
use crate::game::destination::{Destination, Outing, Start};
use crate::game::input::{Gesture, Nav};
use crate::game::outbox::Outbox;
use crate::game::save_data::SaveData;
use crate::game::widgets::hints::{Hint, Hints};
use crate::game::widgets::ranking::swatch_paint;
use crate::game::widgets::wording::UpperCase;
use crate::math::{Fixed, Ticks, fx};
use crate::raster::{DrawList, Rect};
use crate::scene::showroom;
use crate::scene::ui::Align::{Centre, Left};
use crate::scene::ui::TextSize::{Large, Medium, Small};
use crate::scene::ui::{Ink, LINE_HEIGHT, Style, Ui, cycle};
use crate::sim::race::{Player, Setup};
use crate::world::{CarSpec, Handling, Kind, Problem};

/// In points.
const PANEL_WIDTH: i32 = 304;
const PANEL_HEIGHT: i32 = 66;

/// A bar that shows one figure of a car, between the values at which it is empty and full.
struct Gauge {
    name: &'static str,
    figure: fn(&Handling) -> Fixed,
    empty: Fixed,
    full: Fixed,
}

/// The speed is in m/s, and the others in m/s². A car that cannot lose its grip has a full bar.
const GAUGES: [Gauge; 4] = [
    Gauge { name: "SPEED", figure: |handling| handling.top_speed, empty: fx!(35), full: fx!(85) },
    Gauge { name: "LAUNCH", figure: |handling| handling.gain * Ticks::PER_SECOND, empty: fx!(8), full: fx!(17) },
    Gauge { name: "GRIP", figure: |handling| handling.grip.unwrap_or(fx!(100)), empty: fx!(12), full: fx!(27) },
    Gauge { name: "BRAKES", figure: |handling| handling.brake * Ticks::PER_SECOND, empty: fx!(14), full: fx!(31) },
];

/// Words for a figure of a car that is below its usual range, within it, and above it.
struct Quality {
    usual: RangeInclusive<Fixed>,
    words: [&'static str; 3],
}

const WEIGHT: Quality = Quality { usual: fx!(0.85)..=fx!(1.2), words: ["Light", "Balanced", "Heavy"] };
const DRIFT_ANGLE: Quality = Quality { usual: fx!(16)..=fx!(24), words: ["a tight", "an easy", "a wide"] };
const DRIFT_BONUS: Quality = Quality { usual: fx!(0.9)..=fx!(1.1), words: ["less", "some", "more"] };

impl Quality {
    fn word_for(&self, figure: Fixed) -> &'static str {
        let [low, usual, high] = self.words;
        if self.usual.contains(&figure) {
            usual
        } else if figure < *self.usual.start() {
            low
        } else {
            high
        }
    }
}

pub struct Garage {
    outing: Outing,
    cars: Vec<Arc<CarSpec>>,
    chosen: usize,
    /// For each car, the index of its paint.
    paints: Vec<usize>,
    showroom: Box<showroom::Garage>,
    /// For each car, the next car or paint that stars will open.
    next_prizes: Vec<Option<&'static Prize>>,
}

impl Garage {
    /// There is none if no car loads.
    pub fn new(
        outing: Outing,
        save_data: &SaveData,
        content: &mut Content,
        outbox: &mut Outbox,
    ) -> Result<Option<Self>, Problem> {
        let settings = save_data.settings();
        let unlocks = save_data.unlocks();
        let cars = load_cars(unlocks, content, outbox);
        let Content { library, art, .. } = content;
        if cars.is_empty() {
            return Ok(None);
        }
        let chosen_id = library.find_or_first(Kind::Car, &settings.car);
        let chosen = cars.iter().position(|car| car.id == chosen_id).unwrap_or(0);
        let mut paints = vec![0; cars.len()];
        paints[chosen] = settings.paint_index(&cars[chosen]);
        let next_prizes = cars.iter().map(|car| unlocks.next_for_the_garage(car, library)).collect();
        let mut showroom = Box::new(showroom::Garage::new(&cars, art, library)?);
        showroom.tick(chosen);
        content.note_loading();
        content.post_warnings(outbox);
        Ok(Some(Self { outing, cars, chosen, paints, showroom, next_prizes }))
    }

    pub fn is_for_a_trip(&self) -> bool {
        matches!(&self.outing, Outing::Race(setup) if setup.trip.is_some())
    }

    /// `width` is the picture's, in points.
    pub fn act(
        &mut self,
        gesture: Gesture,
        width: i32,
        save_data: &mut SaveData,
        outbox: &mut Outbox,
    ) -> Option<Destination> {
        match nav_of(gesture, width)? {
            Nav::Left => self.chosen = cycle(self.chosen, -1, self.cars.len()),
            Nav::Right => self.chosen = cycle(self.chosen, 1, self.cars.len()),
            Nav::Up => self.change_paint(-1),
            Nav::Down => self.change_paint(1),
            Nav::Confirm => return Some(self.drive_out(save_data, outbox)),
            Nav::Back => {
                outbox.play(Cue::MenuBack);
                return Some(self.way_back());
            }
        }
        outbox.play(Cue::MenuMove);
        None
    }

    fn change_paint(&mut self, step: i32) {
        let count = self.cars[self.chosen].paints.len();
        self.paints[self.chosen] = cycle(self.paints[self.chosen], step, count);
    }

    fn way_back(&self) -> Destination {
        match &self.outing {
            Outing::Race(_) => Destination::Back,
            Outing::Cup(cup) => Destination::Cups(Some(cup.id.clone())),
        }
    }

    fn drive_out(&self, save_data: &mut SaveData, outbox: &mut Outbox) -> Destination {
        let car = self.cars[self.chosen].clone();
        let paint = self.paints[self.chosen];
        outbox.play(Cue::MenuChoose);
        save_data.change_settings(outbox, |settings| {
            settings.car = car.id.clone();
            settings.paint = paint as u32 + 1;
        });
        match &self.outing {
            Outing::Race(setup) => {
                let player = Player { car, paint, assist: save_data.settings().assist };
                Start::Race(Setup { players: vec![player], ..Setup::clone(setup) }).into()
            }
            Outing::Cup(cup) => Destination::NewCup(cup.clone()),
        }
    }

    pub fn tick(&mut self) {
        self.showroom.tick(self.chosen);
    }

    pub fn draw_showroom(&mut self, list: &mut DrawList, blend: Fixed) {
        self.showroom.draw(list, &self.paints, blend);
    }

    pub fn draw(&self, ui: &mut Ui<'_>, hints: Hints<'_>) {
        let car = &self.cars[self.chosen];
        draw_name(ui, &car.name);
        draw_character(ui, &car.handling);

        let middle = ui.width / 2;
        if let Some(Prize { name, stars, .. }) = self.next_prizes[self.chosen] {
            ui.text(middle, 50, Style(Small, Ink::Grey, Centre), format_args!("🔒 {name}, at {stars} ★"));
        }
        let panel = Rect::new(middle - PANEL_WIDTH / 2, ui.height - 22 - PANEL_HEIGHT, PANEL_WIDTH, PANEL_HEIGHT);
        ui.panel(panel);
        ui.fitted_text(middle, panel.top + 6, PANEL_WIDTH - 8, Style(Small, Ink::White, Centre), &car.about);
        draw_gauges(ui, panel, &car.handling);
        draw_paints(ui, panel, car, self.paints[self.chosen]);
        hints.draw(ui, [Hint::left_right("Car"), Hint::up_down("Paint"), Hint::confirm("Start"), Hint::BACK]);
    }
}

/// A click in the middle third of the picture chooses, and one to either side turns to the next car.
fn nav_of(gesture: Gesture, width: i32) -> Option<Nav> {
    let third = (width / 3).max(1);
    match gesture {
        Gesture::Click([x, _]) if x < third => Some(Nav::Left),
        Gesture::Click([x, _]) if x < 2 * third => Some(Nav::Confirm),
        Gesture::Click(_) => Some(Nav::Right),
        Gesture::Wheel(notches) => Some(if notches > 0 { Nav::Up } else { Nav::Down }),
        _ => gesture.nav(),
    }
}

/// Between two arrows.
fn draw_name(ui: &mut Ui<'_>, name: &str) {
    let middle = ui.width / 2;
    let width = ui.fitted_text(middle, 12, ui.width - 90, Style(Large, Ink::Gold, Centre), UpperCase(name));
    let arrow_offset = width / 2 + 20;
    ui.text(middle - arrow_offset, 15, Style(Medium, Ink::Yellow, Centre), "<");
    ui.text(middle + arrow_offset, 15, Style(Medium, Ink::Yellow, Centre), ">");
}

/// What the gauges do not show, in a line under the name.
fn draw_character(ui: &mut Ui<'_>, handling: &Handling) {
    const TOP: i32 = 38;
    let style = Style(Small, Ink::White, Centre);
    if handling.is_classic() {
        ui.text(ui.width / 2, TOP, style, "No drift, no nitro, and no crashes");
        return;
    }
    let weight = WEIGHT.word_for(handling.weight);
    let drift = DRIFT_ANGLE.word_for(handling.drift_angle);
    let nitro = DRIFT_BONUS.word_for(handling.drift_bonus);
    ui.text(ui.width / 2, TOP, style, format_args!("{weight}, with {drift} drift that earns {nitro} nitro"));
}

fn draw_gauges(ui: &mut Ui<'_>, panel: Rect, handling: &Handling) {
    let mut y = panel.top + 20;
    for gauge in GAUGES {
        let share = (gauge.figure)(handling).progress(gauge.empty, gauge.full);
        ui.text(panel.left + 10, y, Style(Small, Ink::Yellow, Left), gauge.name);
        ui.gauge(Rect::new(panel.left + 60, y, 108, 7), share);
        y += LINE_HEIGHT;
    }
}

/// The chosen paint's name, under its swatch and smaller ones of its two neighbours.
fn draw_paints(ui: &mut Ui<'_>, panel: Rect, car: &CarSpec, chosen: usize) {
    ui.fitted_text(panel.left + 238, panel.top + 51, 120, Style(Small, Ink::White, Centre), &car.paints[chosen].name);
    for step in -1..=1 {
        let paint = &car.paints[cycle(chosen, step, car.paints.len())];
        let side = if step == 0 { 24 } else { 14 };
        let swatch = Rect::new(panel.left + 236 + 28 * step - side / 2, panel.top + 33 - side / 2, side, side);
        ui.slab(swatch, side / 4, swatch_paint(&paint.tones));
    }
}
