//! Par: how the autopilot does on a track, alone. Medals and the rivals' pace are both set by it, so they mean the
//! same on every track.

use std::sync::Arc;

use super::trail::Trail;
use super::{Player, Race, Setup};
use crate::math::{Fixed, Millis, Ticks};
use crate::sim::{Script, Seat};
use crate::world::CarSpec;

/// Any further laps are taken to be like these.
const LAPS_DRIVEN: u32 = 3;

#[derive(Clone, Debug)]
pub struct Par {
    /// Of as many laps as were driven.
    trail: Trail,
    laps: u32,
    time: Millis,
    /// The mean of those after the first, which differ by the nitro that is carried into them.
    flying_lap: Millis,
    /// In metres.
    lap_length: Fixed,
    /// Of the tarmac, in metres.
    pub mean_width: Fixed,
}

impl Par {
    /// On the track of `setup`, in `car`.
    pub fn new(setup: &Setup, car: &Arc<CarSpec>) -> Self {
        let seat = Seat::FIRST;
        let players = vec![Player { car: car.clone(), paint: 0, assist: true }];
        let laps = setup.laps.min(LAPS_DRIVEN);
        let mut race = Race::new(Setup { players, rivals: 0, laps, traffic: Some(0), trip: None, ..setup.clone() });
        while !race.entrant(seat).finished() && race.clock() < Script::LONGEST {
            let controls = race.autopilot(seat);
            race.step(&[controls]);
        }
        let entrant = race.entrant(seat);
        let laps = race.setup().laps;
        let flying = entrant.progress.laps().skip(usize::from(laps > 1));
        let flying_time: u32 = flying.map(|lap| lap.exact.0).sum();
        let sections = setup.track.sections();
        let widths = sections.iter().map(|section| section.edge[0] + section.edge[1]);
        Self {
            trail: entrant.trail.clone(),
            laps,
            time: race.time_of(seat),
            flying_lap: Millis(flying_time / (laps - 1).max(1)),
            lap_length: setup.track.length(),
            mean_width: widths.fold(Fixed::ZERO, |sum, width| sum + width) / sections.len() as i32,
        }
    }

    /// For a race of this many laps.
    pub fn milliseconds(&self, laps: u32) -> u64 {
        u64::from(self.time.0) + u64::from(self.flying_lap.0) * u64::from(laps - self.laps)
    }

    /// In seconds.
    pub fn lap_time(&self) -> Fixed {
        Fixed::ratio(self.flying_lap.0.into(), 1000).max(Ticks(1).seconds())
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
