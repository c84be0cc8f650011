//! The head-up display of one entrant.
//!
//! ```text
//!   LAP 1/3          TIME          BEST      `timing`
//!   PLACE 4/20       >>>           gaps      `standing`
//!                  FINAL LAP                 `calls`
//!   minimap                        speed     `minimap`, `speedometer`
//! ```
//!
//! It keeps no state: what it announces is worked out from the race's own times.

mod calls;
mod minimap;
mod speedometer;
mod standing;
mod timing;

use self::minimap::Minimap;
use super::cars::GHOST_PAINT;
use crate::math::{Millis, Vec2};
use crate::raster::Rgb;
use crate::scene::ui::Align::Left;
use crate::scene::ui::TextSize::{Large, Medium, Small};
use crate::scene::ui::{Align, Ink, Style, Ui};
use crate::sim::race::{Entrant, EntrantId, Medal, Medals, Race};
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

pub struct Hud {
    minimap: Minimap,
}

impl Hud {
    pub fn new(track: &Track) -> Self {
        Self { minimap: Minimap::new(track) }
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
        if !subject.entrant.finished() {
            calls::draw(ui, subject);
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
