//! The head-up display of one entrant.
//!
//! ```text
//!   4/20           0:12.34         BEST      `standing`, `timing`
//!   LAP 1/3          >>>           gaps      `bends`; or the `start`
//!                    JUMP    CLEAN PASS      `hazards`, `notes`
//!                  FINAL LAP DRIFT +40%      `splits`, `drift`
//!
//!                                 nitro      `meter`, on the `dial`
//!   minimap                       speed      `minimap`, `speedometer`
//! ```
//!
//! All of it but the map stands on `plates`. The compact form is smaller, and keeps what a driver cannot do without.
//!
//! A `trip` has readings, calls and a map of its own.
//!
//! What lingers or slides is stepped once a tick. All else is worked out from the race's own times.

mod bends;
mod dial;
mod drift;
mod hazards;
mod meter;
mod minimap;
mod notes;
mod plates;
mod reveal;
mod speedometer;
mod splits;
mod standing;
mod start;
mod timing;
mod trip;

pub use minimap::{MapSize, Minimap};
pub use plates::Covered;
pub use trip::{FORK_NOTICE, LOW_TIME};

use self::bends::Arrow;
use self::dial::Dial;
use self::drift::DriftCall;
use self::hazards::Hazard;
use self::meter::Meter;
use self::notes::Notes;
use self::plates::Plates;
use self::reveal::Reveal;
use self::start::StartLights;
use self::trip::TripHud;
use super::cars::GHOST_PAINT;
use crate::math::{Fixed, Millis, Vec2, fx};
use crate::raster::{Rect, Rgb, Sprite};
use crate::road::Constants;
use crate::scene::ui::Align::{Centre, Right};
use crate::scene::ui::TextSize::Large;
use crate::scene::ui::{HudForm, Ink, Style, Ui};
use crate::sim::race::{Car, Entrant, EntrantId, Event, Medal, Medals, Race};

/// A picture that is less than this many points wide has no gaps and no notes, which would reach over the road.
const ROOM_FOR_LINES: i32 = 300;
/// Which of a paint's six tones a car's dot has.
pub const DOT_TONE: usize = 3;
const FOLLOWED_DOT: Rgb = Rgb::new(0xFF_4030);
/// Bends and hazards are announced these many metres ahead, and these many seconds before that.
const NOTICE_METRES: Fixed = fx!(40);
const NOTICE_SECONDS: Fixed = fx!(2.2);

/// What the HUD shows that the race does not know.
#[derive(Clone, Debug, Default)]
pub struct Briefing {
    pub in_miles: bool,
    /// The best lap before this race.
    pub best_lap: Option<Millis>,
    /// When the ghost passed each checkpoint.
    pub ghost_splits: Vec<Millis>,
    pub medals: Option<Medals>,
    /// The label of the key or button that fires nitro. It is empty if nobody is there to press one.
    pub nitro_key: String,
}

/// What each part of the HUD reads from.
#[derive(Clone, Copy)]
pub struct HudSubject<'a> {
    pub race: &'a Race,
    pub entrant: &'a Entrant,
    pub briefing: &'a Briefing,
}

/// What the HUD remembers from tick to tick.
#[derive(Clone, Default)]
pub struct Lingering {
    meter: Meter,
    drift: DriftCall,
    notes: Notes,
    bend: Reveal<Arrow>,
    hazard: Reveal<Hazard>,
}

pub struct Hud {
    /// What the constants of the last frame asked for.
    pub form: HudForm,
    minimap: Minimap,
    compact_minimap: Minimap,
    start_lights: StartLights,
    bolt: Sprite,
    pub lingering: Lingering,
    trip: Option<TripHud>,
}

impl Hud {
    pub fn new(race: &Race) -> Self {
        let track = race.track();
        Self {
            form: HudForm::Full,
            minimap: Minimap::new(track, MapSize::FULL),
            compact_minimap: Minimap::new(track, MapSize::COMPACT),
            start_lights: StartLights::new(),
            bolt: meter::bolt_sprite(),
            lingering: Lingering::default(),
            trip: race.journey().map(|journey| TripHud::new(journey.trip())),
        }
    }

    pub fn restart(&mut self) {
        self.lingering = Lingering::default();
        if let Some(trip) = &mut self.trip {
            trip.restart();
        }
    }

    /// Follows the tick that the race has just made.
    pub fn tick(&mut self, race: &Race, followed: EntrantId, constants: &Constants) {
        let vehicle = &race.entrant(followed).vehicle;
        let Lingering { meter, drift, notes, bend, hazard } = &mut self.lingering;
        meter.tick(&vehicle.previous.nitro, &vehicle.car.nitro, constants.shake.min(Fixed::ONE));
        drift.tick(&vehicle.car, was_upset(race, followed));
        notes.tick(vehicle, race.events_of(followed));
        bend.tick(bends::ahead(&vehicle.car, race.track()));
        let can_fly = !vehicle.spec.handling.is_classic();
        hazard.tick(hazards::ahead(&vehicle.car, can_fly, race.track(), race.knocks()));
        if let Some(trip) = &mut self.trip {
            trip.tick(race, followed, constants);
        }
    }

    pub fn draw_plan(&self, ui: &mut Ui<'_>, x: i32, y: i32) {
        self.minimap.draw(ui, [x, y]);
    }

    pub fn form_on(&self, ui: &Ui<'_>) -> HudForm {
        self.form.fitting(ui.width, ui.height)
    }

    /// `ghost` is where the ghost is, and `mirror` the pixels of the rear-view mirror, if there is either. Returns
    /// what the HUD and the mirror cover.
    pub fn draw(&self, ui: &mut Ui<'_>, subject: HudSubject<'_>, ghost: Option<Vec2>, mirror: Option<Rect>) -> Covered {
        let mut covered = Covered::default();
        if let Some(mirror) = mirror {
            covered.add(ui.points_over(mirror));
        }
        let form = self.form_on(ui);
        if form == HudForm::Off {
            return covered;
        }
        let plates = &mut Plates::new(ui, form, covered);
        if let Some(trip) = &self.trip {
            trip.draw_readings(plates, subject, mirror.is_some());
        } else {
            draw_readings(plates, subject, mirror.is_some());
        }
        if !subject.entrant.finished() {
            self.draw_calls(plates, subject);
        }
        match &self.trip {
            Some(trip) => trip.draw_map(plates, subject),
            None => self.draw_minimap(plates, subject, ghost),
        }
        self.draw_dial(plates, subject);
        plates.covered
    }

    /// In the middle: the start, or else what lies ahead and what has just been passed.
    fn draw_calls(&self, plates: &mut Plates<'_, '_>, subject: HudSubject<'_>) {
        if start::is_showing(subject.race) {
            self.start_lights.draw(plates, subject.race.signal());
        } else if subject.entrant.wrong_way() {
            plates.line(Style(plates.sized(Large), Ink::Red, Centre), "WRONG WAY");
        } else if let Some(trip) = &self.trip {
            if trip.draw_calls(plates, subject) {
                self.draw_warnings(plates);
            }
            trip.draw_near_misses(plates);
        } else {
            self.draw_warnings(plates);
            splits::draw(plates, subject);
        }
    }

    fn draw_warnings(&self, plates: &mut Plates<'_, '_>) {
        bends::draw(plates, &self.lingering.bend);
        hazards::draw(plates, &self.lingering.hazard);
    }

    fn draw_minimap(&self, plates: &mut Plates<'_, '_>, subject: HudSubject<'_>, ghost: Option<Vec2>) {
        let minimap = if plates.is_compact { &self.compact_minimap } else { &self.minimap };
        let bounds = minimap.bounds_above(plates.foot());
        plates.covered.add(bounds);
        let ui = &mut *plates.ui;
        let corner = [bounds.left, bounds.top];
        minimap.draw(ui, corner);
        for other in subject.race.entrants().iter().filter(|other| other.id != subject.entrant.id) {
            minimap.draw_small_dot(ui, corner, other.vehicle.car.position, other.profile.tones[DOT_TONE].into());
        }
        if let Some(position) = ghost {
            minimap.draw_small_dot(ui, corner, position, GHOST_PAINT[DOT_TONE].into());
        }
        minimap.draw_large_dot(ui, corner, subject.entrant.vehicle.car.position, FOLLOWED_DOT);
    }

    /// Then the note and the drift's tally, which give way to it. They hang high, where they hide no car alongside.
    fn draw_dial(&self, plates: &mut Plates<'_, '_>, subject: HudSubject<'_>) {
        let Lingering { meter, drift, notes, .. } = &self.lingering;
        let has_nitro = !subject.entrant.vehicle.spec.handling.is_classic();
        let dial = Dial::lay(plates, has_nitro);
        speedometer::draw(plates.ui, &dial, subject);
        meter.draw(plates, &dial, subject, &self.bolt);
        if subject.entrant.finished() || plates.ui.width < ROOM_FOR_LINES {
            return;
        }
        notes.draw(plates);
        if !plates.is_compact {
            drift.draw(plates);
        }
    }
}

/// Along the top. The clock leaves the middle to the mirror, and in the compact form to the warnings.
fn draw_readings(plates: &mut Plates<'_, '_>, subject: HudSubject<'_>, has_mirror: bool) {
    standing::draw_rank(plates, subject);
    timing::draw_lap(plates, subject);
    timing::draw_clock(plates, subject, if has_mirror || plates.is_compact { Right } else { Centre });
    if !plates.is_compact {
        timing::draw_lap_times(plates, subject);
    }
    if plates.ui.width >= ROOM_FOR_LINES {
        standing::draw_targets(plates, subject);
    }
}

/// Whether the last tick has done something to a car that would cost it a drift's earnings.
fn was_upset(race: &Race, id: EntrantId) -> bool {
    let is_upsetting = |event: Event| event.impact().is_some() || event == Event::Recovered;
    let has_banked = race.events_of(id).any(|event| matches!(event, Event::DriftBanked(_)));
    let was_touched = race.entrant(id).vehicle.touched.is_some();
    !has_banked && (was_touched || race.events_of(id).any(is_upsetting))
}

/// How far ahead of a car a bend or a hazard is announced.
fn notice_metres(car: &Car) -> Fixed {
    NOTICE_METRES + NOTICE_SECONDS * car.speed
}

/// A medal's name and the ink to write it in.
pub fn medal_look(medal: Medal) -> (&'static str, Ink) {
    match medal {
        Medal::Gold => ("GOLD", Ink::Gold),
        Medal::Silver => ("SILVER", Ink::White),
        Medal::Bronze => ("BRONZE", Ink::Bronze),
    }
}

#[cfg(test)]
mod tests;
