//! Anything that moves on the road and can be touched. It has a size, and knows nothing of names, laps or ranks.

use std::sync::Arc;

use super::assist::{self, RECOVER_SPEED};
use super::car::{Car, HALF_LENGTH, HALF_WIDTH};
use super::crash::Blow;
use super::pace::Pace;
use super::wall::{Scrape, Walls};
use super::{Event, Impact, Severity};
use crate::math::{Digest, Fixed, Ticks, Vec2, fx};
use crate::sim::Controls;
use crate::world::track::Side;
use crate::world::{CarSpec, Track};

/// A car that has faced or rolled backward for this long is going the wrong way.
const WRONG_WAY_AFTER: Ticks = Ticks(75);
/// A car is reversing below this speed, in m/s.
const REVERSING: Fixed = fx!(-2);
/// A car that pushes at another is wedged below this speed, in m/s.
const WEDGED: Fixed = fx!(4);
/// The assist recovers a car that is left facing backward, or wedged, for this long.
const RECOVER_AFTER: Ticks = Ticks(120);
/// Other cars pass through a car that has crashed or been recovered for this long, and then until it is clear of them.
const SHIELD: Ticks = Ticks(180);
/// Touches closer together than this are one bump.
const SAME_BUMP: Ticks = Ticks(30);

/// The fall, in m/s, of the hardest landing that can be told from a harder one.
const HARDEST_LANDING: Fixed = fx!(12);
/// A drift that earns less than this much of a charge is not worth a mention.
const LEAST_BANKED: Fixed = fx!(0.02);

/// The road that a vehicle covers, in metres from its middle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footprint {
    pub half_width: Fixed,
    pub half_length: Fixed,
}

impl Footprint {
    pub const CAR: Self = Self { half_width: HALF_WIDTH, half_length: HALF_LENGTH };
}

#[derive(Clone, Debug)]
pub struct Vehicle {
    /// Its model, with the handling that the weather leaves it.
    pub spec: Arc<CarSpec>,
    pub footprint: Footprint,
    /// How fast it could take each part of the track.
    pub(super) pace: Arc<Pace>,
    pub car: Car,
    /// The car one tick ago, for drawing between ticks.
    pub previous: Car,
    pub scrape: Scrape,
    /// Where it touched another vehicle in the last tick: the middle of that one.
    pub touched: Option<Vec2>,
    /// How much longer others pass through it.
    pub shield: Ticks,
    pub(super) faces_backward: bool,
    /// How long it has faced or rolled backward.
    backward: Ticks,
    /// How long it has been slow, and facing backward or wedged, with its driver doing nothing about it.
    stranded: Ticks,
    /// Whether recover has been let go since it last worked.
    may_recover: bool,
    /// How long a touch would still count as the last bump.
    bumped: Ticks,
}

impl Vehicle {
    pub(super) fn new(spec: Arc<CarSpec>, footprint: Footprint, pace: Arc<Pace>, car: Car) -> Self {
        Self {
            spec,
            footprint,
            pace,
            car,
            previous: car,
            scrape: Scrape::default(),
            touched: None,
            shield: Ticks(0),
            faces_backward: false,
            backward: Ticks(0),
            stranded: Ticks(0),
            may_recover: true,
            bumped: Ticks(0),
        }
    }

    pub(super) fn goes_the_wrong_way(&self) -> bool {
        self.backward >= WRONG_WAY_AFTER
    }

    pub fn is_shielded(&self) -> bool {
        self.shield > Ticks(0)
    }

    /// Moves it for one tick, heedless of walls and of other vehicles.
    pub(super) fn drive(&mut self, controls: Controls, assisted: bool, track: &Track) -> Option<Event> {
        self.start_tick();
        self.note_direction(track);
        self.note_need_of_recovery(controls, assisted);
        if self.is_due_to_recover(controls) {
            self.recover(controls, track);
            return Some(Event::Recovered);
        }

        let handling = &self.spec.handling;
        let is_straightened = assisted && controls.steer == 0;
        let wheel =
            if is_straightened { assist::straighten(&self.car, handling, track) } else { controls.steer_share() };
        self.car.drive(controls, wheel, handling, track);
        if self.previous.tumble.is_some() && self.car.tumble.is_none() {
            self.shield = SHIELD;
        }
        None
    }

    /// What the last tick began or ended, other than a touch.
    pub(super) fn changes(&self) -> impl Iterator<Item = Event> + use<> {
        let before = &self.previous;
        let now = &self.car;
        let fall = (before.altitude - now.altitude) * Ticks::PER_SECOND;
        let has_landed = before.is_airborne() && !now.is_airborne();
        let has_banked =
            now.drift.is_none() && now.nitro.meter > before.nitro.meter && before.nitro.earning > LEAST_BANKED;
        let has_fired = now.nitro.burn > before.nitro.burn;
        [
            (now.boost > before.boost).then_some(Event::Boost),
            (now.is_airborne() && !before.is_airborne()).then_some(Event::TookOff),
            has_landed.then(|| Event::Landed(fall.progress(Fixed::ZERO, HARDEST_LANDING))),
            has_fired.then_some(Event::NitroFired),
            has_banked.then_some(Event::DriftBanked(before.nitro.earning)),
            (now.nitro.charges() > before.nitro.charges()).then_some(Event::NitroCharged),
            (now.nitro.charges() < before.nitro.charges() && !has_fired).then_some(Event::NitroSpilt),
        ]
        .into_iter()
        .flatten()
    }

    /// The speed from which it could just take the road ahead.
    pub(super) fn safe_speed(&self) -> Fixed {
        self.pace.at(self.car.place.along)
    }

    /// What meeting something on one `side` at `into` m/s would do to it. `classic` never crashes.
    pub(super) fn blow(&self, into: Fixed, side: Side) -> Blow {
        let blow = Blow::new(&self.car, into, side, self.safe_speed());
        if self.spec.handling.is_classic() { blow.softened() } else { blow }
    }

    pub(super) fn start_tick(&mut self) {
        self.previous = self.car;
        self.touched = None;
        self.shield = self.shield - Ticks(1);
        self.bumped = self.bumped - Ticks(1);
    }

    /// A car that reverses while it faces backward is going the right way.
    fn note_direction(&mut self, track: &Track) {
        self.faces_backward = assist::faces_backward(&self.car, track);
        let is_reversing = self.car.speed < REVERSING;
        self.backward = count_while(self.backward, self.faces_backward != is_reversing);
    }

    fn is_slow(&self) -> bool {
        self.car.speed.abs() < RECOVER_SPEED && self.car.tumble.is_none() && !self.car.is_airborne()
    }

    fn note_need_of_recovery(&mut self, controls: Controls, assisted: bool) {
        let is_wedged = self.bumped > Ticks(0) && self.car.speed < WEDGED && controls.throttle > 0;
        let is_helpless = self.is_slow() && (self.faces_backward || is_wedged) && controls.steer == 0;
        self.stranded = count_while(self.stranded, assisted && is_helpless);
        if !controls.recover {
            self.may_recover = true;
        }
    }

    /// A slow car is set back on the road at a fresh press of recover, or by the assist once it is stranded.
    fn is_due_to_recover(&self, controls: Controls) -> bool {
        let has_asked = self.is_slow() && controls.recover && self.may_recover;
        has_asked || self.stranded >= RECOVER_AFTER
    }

    /// Recovers it to another place along the road.
    pub(super) fn set_down_at(&mut self, along: Fixed, track: &Track) {
        self.car.place = track.place(along, self.car.place.across);
        self.recover(self.car.controls, track);
    }

    fn recover(&mut self, controls: Controls, track: &Track) {
        self.car = Car { controls, ..assist::recovered(&self.car, track) };
        self.previous = self.car;
        self.shield = SHIELD;
        self.may_recover = false;
    }

    /// Keeps any shield up for the next tick, as another vehicle is still passing through.
    pub(super) fn prolong_shield(&mut self) {
        if self.is_shielded() {
            // Two ticks, as one goes at the start of the next.
            self.shield = self.shield.max(Ticks(2));
        }
    }

    /// Notes a touch from a vehicle at `other`.
    pub(super) fn touch(&mut self, other: Vec2, impact: Impact) -> Option<Event> {
        let is_news = self.bumped == Ticks(0) || impact.severity > Severity::Graze;
        self.touched = Some(other);
        self.bumped = SAME_BUMP;
        is_news.then_some(Event::Bump(impact))
    }

    /// Holds it inside the walls.
    pub(super) fn meet_walls(&mut self, track: &Track) -> Option<Event> {
        let walls = if self.spec.handling.is_classic() { Walls::Guiding } else { Walls::Hard(&self.pace) };
        self.scrape.update(&mut self.car, self.footprint, walls, track).map(Event::WallHit)
    }

    pub(super) fn add_to(&self, digest: &mut Digest) {
        self.car.add_to(digest);
        self.scrape.add_to(digest);
        digest.add_counts([self.shield.0, self.backward.0, self.stranded.0, self.bumped.0]);
        digest.add_counts([self.faces_backward.into(), self.may_recover.into()]);
    }
}

/// One tick more while something goes on, and none once it stops.
fn count_while(ticks: Ticks, is_going_on: bool) -> Ticks {
    if is_going_on { ticks + Ticks(1) } else { Ticks(0) }
}
