//! Par: how the autopilot does on a track, alone. Medals and the rivals' pace are both set by it, so they mean the
//! same on every track.

use std::sync::Arc;

use super::trail::Trail;
use super::{Player, Race, Setup};
use crate::math::{Fixed, Millis, Ticks};
use crate::sim::{Script, Seat};
use crate::world::CarSpec;

#[derive(Clone, Debug)]
pub struct Par {
    /// Of up to two laps. Every later one is like the second.
    trail: Trail,
    laps: u32,
    time: Millis,
    last_lap: Millis,
    /// In metres.
    lap_length: Fixed,
}

impl Par {
    /// On the track of `setup`, in `car`.
    pub fn new(setup: &Setup, car: &Arc<CarSpec>) -> Self {
        let seat = Seat::FIRST;
        let players = vec![Player { car: car.clone(), paint: 0, assist: true }];
        let mut race = Race::new(Setup { players, rivals: 0, laps: setup.laps.min(2), ..setup.clone() });
        while !race.entrant(seat).finished() && race.clock() < Script::LONGEST {
            let controls = race.autopilot(seat);
            race.step(&[controls]);
        }
        let entrant = race.entrant(seat);
        Self {
            trail: entrant.trail.clone(),
            laps: race.setup().laps,
            time: race.time_of(seat),
            last_lap: entrant.progress.laps().last().map_or(Millis(0), |lap| lap.exact),
            lap_length: setup.track.length(),
        }
    }

    /// For a race of this many laps.
    pub fn milliseconds(&self, laps: u32) -> u64 {
        u64::from(self.time.0) + u64::from(self.last_lap.0) * u64::from(laps - self.laps)
    }

    /// In seconds.
    pub fn lap_time(&self) -> Fixed {
        Fixed::ratio(self.last_lap.0.into(), 1000).max(Ticks(1).seconds())
    }

    /// The seconds from go at which it reaches `along`.
    pub fn reaches(&self, along: Fixed) -> Fixed {
        let later_laps = ((along / self.lap_length).ceil() - self.laps as i32).max(0);
        self.trail.reached(along - self.lap_length * later_laps) + self.lap_time() * later_laps
    }

    /// About how many seconds it takes over so many `metres`.
    pub fn seconds_for(&self, metres: Fixed) -> Fixed {
        metres / self.lap_length * self.lap_time()
    }
}
