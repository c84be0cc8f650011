//! The sounds of a trip that follow from its clock and its road, and from no event.

use crate::audio::Cue;
use crate::math::Ticks;
use crate::scene::race::{FORK_NOTICE, LOW_TIME};
use crate::sim::Seat;
use crate::sim::race::{Journey, Race, Vehicle};

/// From here the warning is higher, and doubled.
const LAST_SECONDS: Ticks = Ticks(600);

pub fn of_tick(race: &Race, ear: Seat) -> impl Iterator<Item = Cue> {
    let is_driving = race.clock() > Ticks(0) && !race.is_over_for(ear);
    let cues = race.journey().filter(|_| is_driving).map(|journey| {
        let fork = has_come_near_a_fork(journey, &race.entrant(ear).vehicle).then_some(Cue::Fork);
        [warning(journey.traveller(ear).time_left), fork]
    });
    cues.into_iter().flatten().flatten()
}

/// Whether the clock has cut a seat's engine.
pub fn is_out_of_time(race: &Race, ear: Seat) -> bool {
    race.journey().is_some_and(|journey| journey.traveller(ear).time_left == Ticks(0))
}

fn warning(time_left: Ticks) -> Option<Cue> {
    let begins_a_second = time_left > Ticks(0) && time_left.0.is_multiple_of(Ticks::PER_SECOND as u32);
    let cue = if time_left <= LAST_SECONDS { Cue::LastSeconds } else { Cue::LowTime };
    (begins_a_second && time_left <= LOW_TIME).then_some(cue)
}

fn has_come_near_a_fork(journey: &Journey, vehicle: &Vehicle) -> bool {
    let Some(fork) = journey.fork_ahead_of(vehicle) else { return false };
    let notice = fork.nose - FORK_NOTICE;
    vehicle.previous.place.along < notice && notice <= vehicle.car.place.along
}
