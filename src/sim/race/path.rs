//! Where a car went, sampled five times a second. A path needs no rules to play back, so it is what a ghost drives,
//! and what an old replay is shown from.
//!
//! As text, a sample is four whole numbers and a comma: centimetres gained along the track, centimetres across it,
//! degrees turned to the left of the road, and the pedals (1 for the throttle, 2 for the brake).

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Car, Race};
use crate::math::{Angle, Fixed, Ticks};
use crate::sim::Controls;
use crate::world::Track;
use crate::world::track::Place;

const EVERY: Ticks = Ticks(24);
const CENTIMETRES: i32 = 100;
/// Beyond the end of the longest race, in centimetres.
const FURTHEST: u32 = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Sample {
    along: i32,
    across: i16,
    turn: i16,
    pedals: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Path(Vec<Sample>);

impl Path {
    /// An empty path with room for ten minutes, so that recording a usual race allocates nothing.
    pub fn with_room() -> Self {
        Self(Vec::with_capacity(600 * Ticks::PER_SECOND as usize / EVERY.0 as usize))
    }

    /// Samples one of a race's cars if it is time to. Call it at every tick from go. At the `last`, it also takes a
    /// sample of where the car would be if it went on as it is.
    pub fn record(&mut self, car: &Car, last: bool, race: &Race) {
        let track = race.track();
        if race.clock() == self.next_sample() {
            self.sample(car, track);
        }
        if last {
            let ahead = car.speed * (self.next_sample() - race.clock()).seconds();
            self.sample(&Car { place: Place { along: car.place.along + ahead, ..car.place }, ..*car }, track);
        }
    }

    fn next_sample(&self) -> Ticks {
        Ticks(self.0.len() as u32 * EVERY.0)
    }

    fn sample(&mut self, car: &Car, track: &Track) {
        self.0.push(Sample {
            along: (car.place.along * CENTIMETRES).round(),
            across: (car.place.across * CENTIMETRES).round() as i16,
            turn: (car.heading_error(track) + car.slip).degrees().round() as i16,
            pedals: u8::from(car.controls.throttle > 0) + 2 * u8::from(car.controls.brake > 0),
        });
    }

    /// The car at `clock`, unless the path has ended.
    pub fn car(&self, clock: Ticks, track: &Track) -> Option<Car> {
        let (index, t) = ((clock.0 / EVERY.0) as usize, Fixed::ratio((clock.0 % EVERY.0).into(), EVERY.0.into()));
        let (from, to) = (self.0.get(index)?, self.0.get(index + 1)?);
        // A Catmull-Rom curve through the samples, and its slope, so that the speed does not step at each.
        let curve = |value: fn(&Sample) -> i32| {
            let metres = |sample: &Sample| Fixed::ratio(value(sample).into(), CENTIMETRES.into());
            let (start, rise) = (metres(from), metres(to) - metres(from));
            let leaving = (metres(to) - metres(&self.0[index.saturating_sub(1)])) / 2;
            let arriving = self.0.get(index + 2).map_or(rise, |next| (metres(next) - start) / 2);
            let rest = Fixed::ONE - t;
            (start + rise * t.smoothstep() + (leaving * rest - arriving * t) * t * rest, leaving.lerp(arriving, t))
        };
        let ((along, gain), (across, _)) = (curve(|sample| sample.along), curve(|sample| sample.across.into()));
        let [turned, turning] = [from, to].map(|sample| Angle::from_degrees(Fixed::int(sample.turn.into())));
        let mut car = Car::parked(track, track.place(along, across));
        car.heading += turned.lerp(turning, t);
        car.speed = (gain / EVERY.seconds()).limit(Fixed::int(200));
        car.controls = Controls::from_keys(from.pedals & 1 > 0, from.pedals & 2 > 0, false, false);
        Some(car)
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut reached = 0;
        self.0.iter().try_for_each(|&Sample { along, across, turn, pedals }| {
            write!(f, "{} {across} {turn} {pedals},", along - std::mem::replace(&mut reached, along))
        })
    }
}

impl From<Path> for String {
    fn from(path: Path) -> Self {
        path.to_string()
    }
}

impl TryFrom<String> for Path {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut along = 0i32;
        let mut sample = |text: &str| {
            let mut words = text.split_whitespace();
            along = along.checked_add(words.next()?.parse().ok()?).filter(|along| along.abs_diff(0) < FURTHEST)?;
            let (across, turn) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
            Some(Sample { along, across, turn, pedals: words.next()?.parse().ok()? })
        };
        let samples = (1..).zip(text.trim().split_terminator(','));
        let samples = samples.map(|(number, text)| sample(text).ok_or_else(|| format!("sample {number} is damaged")));
        samples.collect::<Result<_, _>>().map(Self)
    }
}
