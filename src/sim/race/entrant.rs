//! An entrant: a vehicle with a name, a driver, progress and a rank.

use super::Event;
use super::driver::{Course, Driver};
use super::progress::Progress;
use super::roster::Profile;
use super::trail::Trail;
use super::vehicle::Vehicle;
use crate::math::{Digest, Fixed, Ticks};
use crate::sim::{Controls, Seat};
use crate::world::Track;
use crate::world::track::Place;

/// An overtake is clean if the car is on the tarmac, and has touched no other for this long.
const CLEAN_FOR: Ticks = Ticks(240);

/// Which entrant: its index in the race. The seats come first, in their order, and then the rivals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct EntrantId(pub usize);

impl From<Seat> for EntrantId {
    fn from(seat: Seat) -> Self {
        Self(seat.0)
    }
}

#[derive(Clone, Debug)]
pub struct Entrant {
    pub id: EntrantId,
    pub profile: Profile,
    pub vehicle: Vehicle,
    pub progress: Progress,
    /// 1 is the lead.
    pub rank: usize,
    /// The walls that it has hit before its finish.
    pub wall_hits: u32,
    /// Its spins and rolls, likewise.
    pub crashes: u32,
    /// Where it stood at the start.
    pub start: Place,
    /// The computer: it drives a rival, and a seat's car as the autopilot and after the finish.
    pub(super) driver: Driver,
    pub(super) trail: Trail,
    /// A bit for each entrant that it has overtaken, by id.
    overtaken: u128,
    /// How much longer an overtake would not be clean.
    tainted: Ticks,
    parked: bool,
}

impl Entrant {
    pub(super) fn new(profile: Profile, vehicle: Vehicle, driver: Driver, laps: u32, track: &Track) -> Self {
        Self {
            id: driver.id,
            profile,
            progress: Progress::new(track, laps),
            rank: profile.slot as usize + 1,
            wall_hits: 0,
            crashes: 0,
            start: vehicle.car.place,
            overtaken: 0,
            tainted: Ticks(0),
            trail: Trail::new(vehicle.car.place.along, laps, track),
            vehicle,
            driver,
            parked: false,
        }
    }

    /// From the same entrant at another tick.
    pub(super) fn copy_from(&mut self, other: &Self) {
        let Self {
            id: _,
            profile: _,
            start: _,
            vehicle,
            progress,
            rank,
            wall_hits,
            crashes,
            driver,
            trail,
            overtaken,
            tainted,
            parked,
        } = other;
        self.vehicle.clone_from(vehicle);
        self.progress.copy_from(progress);
        self.rank = *rank;
        self.wall_hits = *wall_hits;
        self.crashes = *crashes;
        self.driver.clone_from(driver);
        self.trail.copy_progress_from(trail);
        self.overtaken = *overtaken;
        self.tainted = *tainted;
        self.parked = *parked;
    }

    pub fn finished(&self) -> bool {
        self.progress.finish().is_some()
    }

    /// Its race is run and it has stopped, so its engine is off.
    pub fn parked(&self) -> bool {
        self.parked
    }

    pub fn wrong_way(&self) -> bool {
        self.vehicle.goes_the_wrong_way() && !self.finished()
    }

    /// What the computer would do with this car. Once its race is run, that is to stop at `spot`.
    pub(super) fn decide(&mut self, spot: Fixed, course: Course<'_>) -> Controls {
        if self.parked {
            Controls::default()
        } else if self.finished() {
            self.driver.park(&self.vehicle, spot, course)
        } else {
            self.driver.race(&self.vehicle, course)
        }
    }

    pub(super) fn drive(&mut self, controls: Controls, assisted: bool, track: &Track) -> Option<Event> {
        if self.finished() && self.vehicle.car.speed == Fixed::ZERO {
            self.parked = true;
        }
        self.vehicle.drive(controls, assisted, track)
    }

    /// Hits after the finish are no part of its race.
    pub(super) fn meet_walls(&mut self, track: &Track) -> Option<Event> {
        let hit = self.vehicle.meet_walls(track);
        if hit.is_some() && !self.finished() {
            self.wall_hits += 1;
        }
        hit
    }

    /// Counts what the tick that started at `clock` has passed.
    pub(super) fn keep_time(&mut self, clock: Ticks, track: &Track) -> Option<Event> {
        self.note_conduct();
        let before = self.vehicle.previous.place.along;
        let after = self.vehicle.car.place.along;
        if !self.finished() {
            self.trail.update(after, clock + Ticks(1));
        }
        if !self.progress.update(before, after, clock, track) {
            return None;
        }
        if self.progress.at_line() {
            Some(Event::Lap { best: self.progress.just_improved(), last: self.finished() })
        } else {
            Some(Event::Checkpoint)
        }
    }

    fn note_conduct(&mut self) {
        let vehicle = &self.vehicle;
        if vehicle.car.tumble.is_some() && vehicle.previous.tumble.is_none() && !self.finished() {
            self.crashes += 1;
        }
        let is_tainted = vehicle.touched.is_some() || vehicle.is_shielded();
        self.tainted = if is_tainted { CLEAN_FOR } else { self.tainted - Ticks(1) };
    }

    /// Notes that it has gone ahead of `other`. Only the first time can earn nitro, so swapping places is no use.
    pub(super) fn overtake(&mut self, other: EntrantId) -> Option<Event> {
        let bit = 1 << other.0;
        let is_first = self.overtaken & bit == 0;
        self.overtaken |= bit;
        let is_clean = self.tainted == Ticks(0) && !self.vehicle.car.on_verge;
        if !is_first || !is_clean || self.finished() || self.vehicle.spec.handling.is_classic() {
            return None;
        }
        self.vehicle.car.nitro.earn_by_overtaking();
        Some(Event::CleanPass)
    }

    /// Less its driver: in a seat that is a pilot like any other, and no part of the race.
    pub(super) fn add_to(&self, digest: &mut Digest) {
        self.vehicle.add_to(digest);
        digest.add_counts([self.rank as u32, self.wall_hits, self.crashes, self.tainted.0, self.parked.into()]);
        digest.add(self.overtaken as u64);
        digest.add((self.overtaken >> 64) as u64);
        for split in self.progress.splits() {
            digest.add(split.exact.0.into());
        }
    }
}
