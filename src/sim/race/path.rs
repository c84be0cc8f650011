//! Where a car went, sampled five times a second. A path needs no rules to play back, so it is what a ghost drives,
//! and what an old replay is shown from.
//!
//! As text, a sample is four whole numbers and a comma: centimetres gained along the track, centimetres across it,
//! degrees turned to the left of the road, and the pedals (1 for the throttle, 2 for the brake, 4 for nitro). In the air
//! it has two more: centimetres above the road, and degrees rolled to the right.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::grid::POLE;
use super::{Car, Nitro, Race};
use crate::math::{Angle, Fixed, Ticks};
use crate::sim::Controls;
use crate::world::Track;
use crate::world::track::Place;

const EVERY: Ticks = Ticks(24);
const CENTIMETRES: i32 = 100;
/// The bits of a sample's pedals.
const THROTTLE: u8 = 1;
const BRAKE: u8 = 2;
const NITRO: u8 = 4;
/// A damaged path cannot show a car faster than this, in m/s.
const FASTEST: Fixed = Fixed::int(200);
/// Beyond the end of the longest race, in centimetres.
const FURTHEST: u32 = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Sample {
    along: i32,
    across: i16,
    turn: i16,
    pedals: u8,
    altitude: u16,
    roll: i16,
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

    /// Forgets the samples that were taken after `clock`.
    pub fn truncate(&mut self, clock: Ticks) {
        self.0.truncate((clock.0 / EVERY.0) as usize + 1);
    }

    fn next_sample(&self) -> Ticks {
        Ticks(self.0.len() as u32 * EVERY.0)
    }

    fn sample(&mut self, car: &Car, track: &Track) {
        self.0.push(Sample {
            along: (car.place.along * CENTIMETRES).round(),
            across: (car.place.across * CENTIMETRES).round() as i16,
            turn: (car.heading_error(track) + car.slip).degrees().round() as i16,
            pedals: THROTTLE * u8::from(car.controls.throttle > 0)
                + BRAKE * u8::from(car.controls.brake > 0)
                + NITRO * u8::from(car.nitro.is_burning()),
            altitude: (car.altitude * CENTIMETRES).round().min(u16::MAX.into()) as u16,
            roll: car.roll.degrees().round() as i16,
        });
    }

    /// Whether it starts where a car does that is alone on the track, and not somewhere on a grid.
    pub fn starts_alone(&self) -> bool {
        self.0.first().is_some_and(|first| first.along == (-POLE * CENTIMETRES).round() && first.across == 0)
    }

    /// The car at `clock`, unless the path has ended.
    pub fn car(&self, clock: Ticks, track: &Track) -> Option<Car> {
        let index = (clock.0 / EVERY.0) as usize;
        let share = Fixed::ratio((clock.0 % EVERY.0).into(), EVERY.0.into());
        let from = self.0.get(index)?;
        let to = self.0.get(index + 1)?;
        let along = self.curve(index, share, |sample| sample.along);
        let across = self.curve(index, share, |sample| sample.across.into());
        let altitude = self.curve(index, share, |sample| sample.altitude.into());
        let angle = |degrees: i16| Angle::from_degrees(Fixed::int(degrees.into()));

        let mut car = Car::parked(track, track.place(along.metres, across.metres));
        car.heading += angle(from.turn).lerp(angle(to.turn), share);
        car.roll = angle(from.roll).lerp(angle(to.roll), share);
        car.altitude = altitude.metres.max(Fixed::ZERO);
        car.nitro = Nitro::shown(from.pedals & NITRO > 0);
        car.speed = (along.slope / EVERY.seconds()).limit(FASTEST);
        car.controls = Controls::from_keys(from.pedals & THROTTLE > 0, from.pedals & BRAKE > 0, false, false);
        Some(car)
    }

    /// A Catmull-Rom curve through the samples' `centimetres`, `t` of the way from the one at `index` to the next.
    /// With it, the speed does not step at each sample.
    fn curve(&self, index: usize, t: Fixed, centimetres: fn(&Sample) -> i32) -> OnCurve {
        let metres = |sample: &Sample| Fixed::ratio(centimetres(sample).into(), CENTIMETRES.into());
        let start = metres(&self.0[index]);
        let end = metres(&self.0[index + 1]);
        let leaving = (end - metres(&self.0[index.saturating_sub(1)])) / 2;
        let arriving = self.0.get(index + 2).map_or(end - start, |next| (metres(next) - start) / 2);
        let rest = Fixed::ONE - t;
        let bulge = (leaving * rest - arriving * t) * t * rest;
        OnCurve { metres: start.lerp(end, t.smoothstep()) + bulge, slope: leaving.lerp(arriving, t) }
    }
}

struct OnCurve {
    metres: Fixed,
    /// In metres a sample.
    slope: Fixed,
}

impl Sample {
    /// From its text, and the `along` of the sample before.
    fn parse(text: &str, reached: i32) -> Option<Self> {
        let mut words = text.split_whitespace();
        let gained = words.next()?.parse().ok()?;
        Some(Self {
            along: reached.checked_add(gained).filter(|along| along.unsigned_abs() < FURTHEST)?,
            across: words.next()?.parse().ok()?,
            turn: words.next()?.parse().ok()?,
            pedals: words.next()?.parse().ok()?,
            altitude: words.next().map_or(Ok(0), str::parse).ok()?,
            roll: words.next().map_or(Ok(0), str::parse).ok()?,
        })
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut reached = 0;
        for &Sample { along, across, turn, pedals, altitude, roll } in &self.0 {
            write!(f, "{} {across} {turn} {pedals}", along - reached)?;
            if altitude != 0 || roll != 0 {
                write!(f, " {altitude} {roll}")?;
            }
            f.write_str(",")?;
            reached = along;
        }
        Ok(())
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
        let mut samples: Vec<Sample> = Vec::new();
        for (number, text) in (1..).zip(text.trim().split_terminator(',')) {
            let reached = samples.last().map_or(0, |sample| sample.along);
            samples.push(Sample::parse(text, reached).ok_or_else(|| format!("sample {number} is damaged"))?);
        }
        Ok(Self(samples))
    }
}
