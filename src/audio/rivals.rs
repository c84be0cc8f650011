//! The rivals: whose engine has which voice, and how position and motion change what is heard.
//!
//! A car keeps its voice until that has faded out, and only a silent voice is given to another car.

use super::engine::{EngineVoice, Exhaust, HeardEngine};
use super::signal::{Stereo, pan, real};
use super::{Passing, RIVAL_VOICES};
use crate::math::Vec2;

/// Twice the cars, so that all of them can be fading out while others fade in.
const VOICES: usize = RIVAL_VOICES * 2;

const SOUND_METRES_PER_SECOND: f32 = 343.0;
/// Two cars head on. Beyond it the Doppler shift grows without bound.
const FASTEST_CLOSING_METRES_PER_SECOND: f32 = 150.0;
/// Nothing that happens to a car is heard from further off.
pub const CUE_EARSHOT_METRES: i32 = 130;
/// A car is no point: one this near to the side is only halfway to that ear, and none flips from ear to ear.
const HALF_PAN_METRES: f32 = 1.5;

/// How far a kind of sound carries.
pub struct Carry {
    /// At no distance.
    level: f32,
    half_level_metres: f32,
    earshot_metres: f32,
}

const ENGINE_CARRY: Carry = Carry { level: 0.15, half_level_metres: 9.0, earshot_metres: 200.0 };
pub const CUE_CARRY: Carry = Carry { level: 0.85, half_level_metres: 20.0, earshot_metres: CUE_EARSHOT_METRES as f32 };
/// A horn is made to be heard from afar.
pub const HORN_CARRY: Carry = Carry { level: 1.0, half_level_metres: 90.0, earshot_metres: 600.0 };

impl Carry {
    /// Left and right, for a sound at `offset` from the listener.
    pub fn gains(&self, offset: Vec2) -> [f32; 2] {
        let metres = real(offset.length());
        let fade_to_earshot = (1.0 - metres / self.earshot_metres).max(0.0);
        let level = self.level * self.half_level_metres / (self.half_level_metres + metres) * fade_to_earshot;
        let rightward = real(offset.x) / (metres + HALF_PAN_METRES);
        pan(rightward).map(|gain| gain * level)
    }
}

struct RivalVoice {
    /// The id of the car that has it.
    owner: Option<u8>,
    voice: EngineVoice,
}

pub struct RivalEngines([RivalVoice; VOICES]);

impl RivalEngines {
    pub fn new() -> Self {
        Self(std::array::from_fn(|index| RivalVoice { owner: None, voice: EngineVoice::new(index as u64 + 1) }))
    }

    /// Adds the next block.
    pub fn add(&mut self, mix: &mut Stereo, exhaust: &Exhaust, cars: &[Option<Passing>]) {
        for car in cars.iter().flatten() {
            self.give_voice(car.id);
        }
        for rival in &mut self.0 {
            let car = cars.iter().flatten().find(|car| rival.owner == Some(car.id));
            rival.voice.add(mix, exhaust, car.map(as_heard));
            if rival.voice.is_silent() {
                rival.owner = None;
            }
        }
    }

    /// A car that finds no voice free gets one as soon as another has faded.
    fn give_voice(&mut self, id: u8) {
        let has_one = self.0.iter().any(|rival| rival.owner == Some(id));
        if !has_one && let Some(free) = self.0.iter_mut().find(|rival| rival.owner.is_none()) {
            free.owner = Some(id);
        }
    }
}

fn as_heard(car: &Passing) -> HeardEngine {
    let closing = real(car.closing_speed).clamp(-FASTEST_CLOSING_METRES_PER_SECOND, FASTEST_CLOSING_METRES_PER_SECOND);
    HeardEngine {
        engine: car.engine,
        gains: ENGINE_CARRY.gains(car.offset),
        doppler: SOUND_METRES_PER_SECOND / (SOUND_METRES_PER_SECOND - closing),
    }
}
