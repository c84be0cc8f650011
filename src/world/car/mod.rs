//! A car as data: how it handles, sounds and is painted.
//!
//! Files give the handling in metres and seconds, and the decay for 1/24 s. Here it is turned into what one tick does.

mod for_body;

use serde::Deserialize;
use toml::Spanned;

use super::values::{Count, Several, Within, Word};
use super::{Colour, Document, Kind, Library, Problem, Source};
use crate::math::{Digest, Fixed, Ticks};

/// The handling law is stated for frames of this many ticks: 24 a second.
const TICKS_PER_FRAME: i32 = 5;
/// The share of full lock that takes the steering from one side to the other in a tick.
const INSTANT_STEERING: Fixed = Fixed::int(2);
/// In degrees.
const USUAL_DRIFT_ANGLE: Fixed = Fixed::int(20);

#[derive(Clone, Debug)]
pub struct CarSpec {
    pub id: String,
    pub name: String,
    /// The file that it was read from, so that a replay can carry it.
    pub text: String,
    /// A line for the garage.
    pub about: String,
    /// The id of its mesh.
    pub body: String,
    pub gears: u8,
    /// 1 is a usual engine; lower is bigger.
    pub engine_pitch: Fixed,
    pub paints: Vec<Paint>,
    pub handling: Handling,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Paint {
    pub name: String,
    /// From shadow to highlight.
    pub tones: [Colour; 6],
}

/// Speeds are in m/s.
#[derive(Clone, Copy, Debug)]
pub struct Handling {
    pub top_speed: Fixed,
    pub reverse_speed: Fixed,
    /// A slower car with no pedal down stops.
    pub cut_off: Fixed,
    /// The share of its speed that the car keeps each tick.
    pub decay: Fixed,
    /// The speed that full throttle then adds.
    pub gain: Fixed,
    /// The speed that the brake takes off each tick.
    pub brake: Fixed,
    /// The curvature of the tightest turn, in 1/m.
    pub lock: Fixed,
    /// The most sideways acceleration, in m/s². With none, the car turns as tightly at any speed, and never drifts.
    pub grip: Option<Fixed>,
    /// The share of full lock that the steering moves each tick.
    pub steer_rate: Fixed,
    /// Against a usual car's. A heavier one loses less in a knock.
    pub weight: Fixed,
    /// Multiplies the nitro that its drifts earn.
    pub drift_bonus: Fixed,
    /// How far its tail hangs out in a drift, in degrees.
    pub drift_angle: Fixed,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CarFile {
    name: Option<String>,
    #[serde(default)]
    about: String,
    body: Spanned<Word>,
    gears: Count<1, 8>,
    engine_pitch: Option<Within<5, 20, 10>>,
    paints: Several<Paint>,
    handling: HandlingFile,
}

/// In metres and seconds, except that `decay` is for one frame.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct HandlingFile {
    top_speed: Within<10, 120>,
    reverse_speed: Within<1, 30>,
    cut_off: Within<0, 5>,
    decay: Within<800, 999, 1000>,
    acceleration: Within<2, 200>,
    brake: Within<5, 300>,
    turning_radius: Within<3, 30>,
    grip: Option<Within<5, 100>>,
    steer_time: Within<0, 1>,
    weight: Option<Within<5, 20, 10>>,
    drift_bonus: Option<Within<0, 2>>,
    drift_angle: Option<Within<5, 35>>,
}

impl CarSpec {
    pub fn parse(id: &str, source: &Source, library: &Library) -> Result<Self, Problem> {
        let file: CarFile = Document::parse(source)?.read(Kind::Car)?;
        Ok(Self {
            id: id.to_owned(),
            name: file.name.unwrap_or_else(|| id.to_owned()),
            text: source.text().to_owned(),
            about: file.about,
            body: library.referred_to(Kind::Body, &file.body, source)?,
            gears: file.gears.0 as u8,
            engine_pitch: file.engine_pitch.map_or(Fixed::ONE, |pitch| pitch.0),
            paints: file.paints.0,
            handling: file.handling.per_tick(),
        })
    }
}

impl Handling {
    /// With no grip limit a car keeps to the law of `classic`: it has no drift and no nitro, never leaves the road,
    /// and is guided by walls.
    pub fn is_classic(&self) -> bool {
        self.grip.is_none()
    }

    pub fn add_to(&self, digest: &mut Digest) {
        let Self { top_speed, reverse_speed, cut_off, decay, gain, brake, lock, grip, steer_rate, .. } = *self;
        digest.add_numbers([top_speed, reverse_speed, cut_off, decay, gain, brake, lock]);
        digest.add_numbers([grip.unwrap_or_default(), steer_rate, self.weight, self.drift_bonus, self.drift_angle]);
    }
}

impl HandlingFile {
    fn per_tick(&self) -> Handling {
        let decay = root_per_tick(self.decay.0);
        // The gain that levels out at the same speed, so that every fifth tick lies on the curve of the frames.
        let gain_per_frame = self.acceleration.0 * TICKS_PER_FRAME / Ticks::PER_SECOND;
        Handling {
            top_speed: self.top_speed.0,
            reverse_speed: self.reverse_speed.0,
            cut_off: self.cut_off.0,
            decay,
            gain: gain_per_frame * ((Fixed::ONE - decay) / (Fixed::ONE - self.decay.0)),
            brake: self.brake.0 / Ticks::PER_SECOND,
            lock: Fixed::ONE / self.turning_radius.0,
            grip: self.grip.map(|grip| grip.0),
            steer_rate: (Fixed::ONE / (self.steer_time.0 * Ticks::PER_SECOND)).min(INSTANT_STEERING),
            weight: self.weight.map_or(Fixed::ONE, |weight| weight.0),
            drift_bonus: self.drift_bonus.map_or(Fixed::ONE, |bonus| bonus.0),
            drift_angle: self.drift_angle.map_or(USUAL_DRIFT_ANGLE, |angle| angle.0),
        }
    }
}

/// The factor that, applied every tick of a frame, comes to `per_frame`. Found by bisection, one bit a step.
fn root_per_tick(per_frame: Fixed) -> Fixed {
    let mut low = per_frame;
    let mut high = Fixed::ONE;
    for _ in 0..32 {
        let middle = (low + high) / 2;
        let power = (0..TICKS_PER_FRAME).fold(Fixed::ONE, |power, _| power * middle);
        if power < per_frame {
            low = middle;
        } else {
            high = middle;
        }
    }
    high
}
