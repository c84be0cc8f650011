//! The rivals' engines: who has which voice, and how position and motion change what is heard.
//!
//! A car keeps its voice until that has faded out, and only a silent voice is given to another car.

use super::engine::{EngineVoice, Exhaust, HeardEngine};
use super::signal::{Stereo, pan, real};
use super::{Passing, RIVAL_VOICES};

/// Twice the cars, so that all of them can be fading out while others fade in.
const VOICES: usize = RIVAL_VOICES * 2;

const SOUND_METRES_PER_SECOND: f32 = 343.0;
/// Two cars head on. Beyond it the Doppler shift grows without bound.
const FASTEST_CLOSING_METRES_PER_SECOND: f32 = 150.0;
/// The level of a car at no distance.
const LEVEL: f32 = 0.15;
const HALF_LEVEL_METRES: f32 = 9.0;
const EARSHOT_METRES: f32 = 200.0;
/// A car is no point: one this near to the side is only halfway to that ear, and none flips from ear to ear.
const HALF_PAN_METRES: f32 = 1.5;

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
    let metres = real(car.offset.length());
    let fade_to_earshot = (1.0 - metres / EARSHOT_METRES).max(0.0);
    let level = LEVEL * HALF_LEVEL_METRES / (HALF_LEVEL_METRES + metres) * fade_to_earshot;
    let rightward = real(car.offset.x) / (metres + HALF_PAN_METRES);
    let closing = real(car.closing_speed).clamp(-FASTEST_CLOSING_METRES_PER_SECOND, FASTEST_CLOSING_METRES_PER_SECOND);
    HeardEngine {
        engine: car.engine,
        gains: pan(rightward).map(|gain| gain * level),
        doppler: SOUND_METRES_PER_SECOND / (SOUND_METRES_PER_SECOND - closing),
    }
}
