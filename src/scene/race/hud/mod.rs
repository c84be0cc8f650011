//! The head-up display of one entrant.
//!
//! ```text
//!   LAP 1/3          TIME          BEST      `timing`
//!   PLACE 4/20     JUMP >>>        gaps      `standing`, `hazards`
//!                  FINAL LAP                 `calls`
//!           DRIFT +40%       CLEAN PASS      `drift`, `notes`
//!                                 nitro      `meter`
//!   minimap                       speed      `minimap`, `speedometer`
//! ```
//!
//! What lingers or slides is stepped once a tick. All else is worked out from the race's own times.

mod calls;
mod drift;
mod hazards;
mod meter;
mod minimap;
mod notes;
mod reveal;
mod speedometer;
mod standing;
mod timing;

use self::drift::DriftCall;
use self::hazards::Hazard;
use self::meter::Meter;
use self::minimap::Minimap;
use self::notes::Notes;
use self::reveal::Reveal;
use super::cars::GHOST_PAINT;
use crate::math::{Fixed, Millis, Vec2, fx};
use crate::raster::{Paint, Rgb, Sprite};
use crate::road::Constants;
use crate::scene::ui::Align::Left;
use crate::scene::ui::TextSize::{Large, Medium, Small};
use crate::scene::ui::{Align, Ink, NIGHT, Style, Ui};
use crate::sim::race::{Car, Entrant, EntrantId, Event, Medal, Medals, Race};
use crate::world::Track;

/// Points between the HUD and the edge of the picture.
const MARGIN: i32 = 9;
/// Points between two words of a line.
const SPACE: i32 = 4;
/// A picture of fewer points than these has no room for a HUD.
const LEAST_WIDTH: i32 = 280;
const LEAST_HEIGHT: i32 = 160;
/// Which of a paint's six tones a car's dot has.
const DOT_TONE: usize = 3;
const FOLLOWED_DOT: Rgb = Rgb::new(0xFF_4030);
/// Behind whatever must be read against any scenery.
const BACKING: Paint = Paint::Glass(NIGHT, 176);
/// Points from the top of the picture to the warnings of bends and hazards.
const WARNING_TOP: i32 = MARGIN + 35;
/// They are given these many metres ahead, and these many seconds before that.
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
struct HudSubject<'a> {
    race: &'a Race,
    entrant: &'a Entrant,
    briefing: &'a Briefing,
}

/// What the HUD remembers from tick to tick.
#[derive(Default)]
struct Lingering {
    meter: Meter,
    drift: DriftCall,
    notes: Notes,
    hazard: Reveal<Hazard>,
}

pub struct Hud {
    minimap: Minimap,
    bolt: Sprite,
    lingering: Lingering,
}

impl Hud {
    pub fn new(track: &Track) -> Self {
        Self { minimap: Minimap::new(track), bolt: meter::bolt_sprite(), lingering: Lingering::default() }
    }

    pub fn restart(&mut self) {
        self.lingering = Lingering::default();
    }

    /// Follows the tick that the race has just made.
    pub fn tick(&mut self, race: &Race, followed: EntrantId, constants: &Constants) {
        let vehicle = &race.entrant(followed).vehicle;
        let Lingering { meter, drift, notes, hazard } = &mut self.lingering;
        meter.tick(&vehicle.previous.nitro, &vehicle.car.nitro, constants.shake.min(Fixed::ONE));
        drift.tick(&vehicle.car, was_upset(race, followed));
        notes.tick(vehicle, race.events_of(followed));
        let can_fly = !vehicle.spec.handling.is_classic();
        hazard.tick(hazards::ahead(&vehicle.car, can_fly, race.track(), race.knocks()));
    }

    pub fn draw_plan(&self, ui: &mut Ui<'_>, x: i32, y: i32) {
        self.minimap.draw(ui, [x, y]);
    }

    /// `ghost` is where the ghost is, if there is one.
    pub fn draw(&self, ui: &mut Ui<'_>, race: &Race, followed: EntrantId, briefing: &Briefing, ghost: Option<Vec2>) {
        if ui.width < LEAST_WIDTH || ui.height < LEAST_HEIGHT {
            return;
        }
        let subject = HudSubject { race, entrant: race.entrant(followed), briefing };
        timing::draw(ui, subject);
        speedometer::draw(ui, subject);
        standing::draw(ui, subject);
        self.draw_minimap(ui, subject, ghost);
        let has_nitro = !subject.entrant.vehicle.spec.handling.is_classic();
        if has_nitro {
            self.lingering.meter.draw(ui, subject, &self.bolt);
        }
        if !subject.entrant.finished() {
            calls::draw(ui, subject, &self.lingering.hazard);
            self.lingering.notes.draw(ui, has_nitro);
            self.lingering.drift.draw(ui);
        }
    }

    fn draw_minimap(&self, ui: &mut Ui<'_>, subject: HudSubject<'_>, ghost: Option<Vec2>) {
        let corner = [MARGIN - SPACE, ui.height - minimap::HEIGHT - SPACE];
        self.minimap.draw(ui, corner);
        for other in subject.race.entrants().iter().filter(|other| other.id != subject.entrant.id) {
            self.minimap.draw_small_dot(ui, corner, other.vehicle.car.position, other.profile.tones[DOT_TONE].into());
        }
        if let Some(position) = ghost {
            self.minimap.draw_small_dot(ui, corner, position, GHOST_PAINT[DOT_TONE].into());
        }
        self.minimap.draw_large_dot(ui, corner, subject.entrant.vehicle.car.position, FOLLOWED_DOT);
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

fn label(align: Align) -> Style {
    Style(Small, Ink::Yellow, align)
}

/// Records a count out of a total, under its name, at the left of the picture.
fn draw_count(ui: &mut Ui<'_>, y: i32, name: &str, count: usize, total: usize) {
    ui.text(MARGIN + 3, y, label(Left), name);
    let width = ui.text(MARGIN + 2, y + 12, Style(Large, Ink::Gold, Left), count);
    ui.text(MARGIN + 3 + width, y + 19, Style(Medium, Ink::White, Left), format_args!("/{total}"));
}
