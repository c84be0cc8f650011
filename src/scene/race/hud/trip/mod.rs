//! The parts of the HUD that only a trip has. They stand in for the rank, the laps, the splits and the minimap.
//!
//! ```text
//!   SCORE 48210         TIME 43           LEG 2/4      `clock`
//!                                       Tea hills
//!            < Maple lake | Zebra run >                `fork`
//!                  NEAR MISS +500                      `calls`
//!   route map                                          `map`
//! ```

mod calls;
mod clock;
mod fork;
mod map;

pub use clock::LOW_TIME;
pub use fork::FORK_NOTICE;

use self::calls::NearMisses;
use super::HudSubject;
use super::plates::Plates;
use super::reveal::Reveal;
use crate::math::Fixed;
use crate::road::Constants;
use crate::scene::chart::Chart;
use crate::scene::ui::Align::{Centre, Left, Right};
use crate::scene::ui::TextSize::{Medium, Small};
use crate::scene::ui::{Ink, Style};
use crate::sim::race::{EntrantId, ForkAhead, Journey, Race, Traveller};
use crate::world::Trip;

/// A picture that is less than this many points wide has no name for its leg, or no label on its score.
const ROOM_FOR_NAME: i32 = 250;
const ROOM_FOR_LABEL: i32 = 400;

/// What each part reads from.
#[derive(Clone, Copy)]
struct Travelling<'a> {
    journey: &'a Journey,
    traveller: &'a Traveller,
    /// Of the traveller's car.
    along: Fixed,
    across: Fixed,
    has_arrived: bool,
    fork: Option<ForkAhead>,
}

impl<'a> Travelling<'a> {
    fn of(race: &'a Race, id: EntrantId) -> Option<Self> {
        let journey = race.journey()?;
        let entrant = race.entrant(id);
        let place = entrant.vehicle.car.place;
        let traveller = journey.traveller(id);
        let fork = journey.fork_ahead_of(&entrant.vehicle);
        Some(Self {
            journey,
            traveller,
            fork,
            along: place.along,
            across: place.across,
            has_arrived: entrant.finished(),
        })
    }

    /// Among those of the route, from 0.
    fn leg_number(self) -> usize {
        self.traveller.legs.len().min(self.journey.route().legs.len() - 1)
    }
}

pub struct TripHud {
    chart: Chart,
    near_misses: NearMisses,
    /// The index among the trip's legs of the one whose fork is announced.
    fork: Reveal<usize>,
    may_flash: bool,
}

impl TripHud {
    pub fn new(trip: &Trip) -> Self {
        Self { chart: Chart::of(trip), near_misses: NearMisses::default(), fork: Reveal::default(), may_flash: false }
    }

    pub fn restart(&mut self) {
        self.near_misses = NearMisses::default();
        self.fork = Reveal::default();
    }

    pub fn tick(&mut self, race: &Race, followed: EntrantId, constants: &Constants) {
        self.near_misses.tick(race.events_of(followed));
        self.fork.tick(Travelling::of(race, followed).and_then(fork::ahead));
        self.may_flash = constants.shake > Fixed::ZERO;
    }

    /// Along the top. The clock leaves the middle to the mirror.
    pub fn draw_readings(&self, plates: &mut Plates<'_, '_>, subject: HudSubject<'_>, has_mirror: bool) {
        let Some(travelling) = Travelling::of(subject.race, subject.entrant.id) else { return };
        clock::draw(plates, travelling, if has_mirror { Left } else { Centre }, self.may_flash);
        draw_score(plates, travelling);
        draw_leg(plates, travelling);
    }

    /// In the middle: the most urgent news. Returns whether it leaves room for the warnings of the road.
    pub fn draw_calls(&self, plates: &mut Plates<'_, '_>, subject: HudSubject<'_>) -> bool {
        let Some(travelling) = Travelling::of(subject.race, subject.entrant.id) else { return true };
        if calls::draw_time_up(plates, travelling) || calls::draw_time_added(plates, travelling) {
            return false;
        }
        let shows_a_fork = fork::draw(plates, travelling, &self.fork);
        !(shows_a_fork && plates.is_compact)
    }

    pub fn draw_near_misses(&self, plates: &mut Plates<'_, '_>) {
        self.near_misses.draw(plates);
    }

    pub fn draw_map(&self, plates: &mut Plates<'_, '_>, subject: HudSubject<'_>) {
        if let Some(travelling) = Travelling::of(subject.race, subject.entrant.id) {
            map::draw(plates, &self.chart, travelling);
        }
    }
}

/// Without the bonus for time, which is counted up after the trip.
fn draw_score(plates: &mut Plates<'_, '_>, Travelling { traveller, .. }: Travelling<'_>) {
    let points = traveller.score.total() - traveller.score.time;
    let style = Style(plates.sized(Medium), Ink::White, Left);
    if plates.is_compact || plates.ui.width < ROOM_FOR_LABEL {
        plates.line(style, format_args!("{points:06}"));
    } else {
        plates.labelled_line("SCORE", Ink::Yellow, style, format_args!("{points:06}"));
    }
}

fn draw_leg(plates: &mut Plates<'_, '_>, travelling: Travelling<'_>) {
    let legs = &travelling.journey.route().legs;
    let number = travelling.leg_number();
    let style = Style(plates.sized(Medium), Ink::White, Right);
    plates.labelled_line("LEG", Ink::Yellow, style, format_args!("{}/{}", number + 1, legs.len()));
    if plates.ui.width >= ROOM_FOR_NAME {
        let name = &legs[number].track.name;
        let width = plates.ui.text_width(Small, name).min(plates.ui.width / 4);
        let room = plates.hang(Right, width, Small.height());
        plates.ui.fitted_text(room.left, room.top, width, Style(Small, Ink::Gold, Left), name);
    }
}
