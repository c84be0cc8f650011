//! What a listener is promised, measured on the mixer's output.

mod engines;
mod mix;
mod music;
mod traffic;

use std::sync::Arc;

use super::measure::{Recording, mean};
use super::*;
use crate::math::{Fixed, Random, Vec2, fx};
use crate::world::{Library, Tune};

const CUES: [Cue; 67] = [
    Cue::Count,
    Cue::Go,
    Cue::Checkpoint,
    Cue::Lap,
    Cue::BestLap,
    Cue::Finish,
    Cue::Victory,
    Cue::PlainFinish,
    Cue::NearMiss,
    Cue::Fork,
    Cue::TimeAdded,
    Cue::LowTime,
    Cue::LastSeconds,
    Cue::TimeUp,
    Cue::GameOver,
    Cue::Points,
    Cue::Tuning,
    Cue::Splash,
    Cue::Rumble,
    Cue::Bang,
    Cue::Twinkle,
    Cue::Own(CarSound::Graze(Fixed::ONE)),
    Cue::Own(CarSound::WallHit(Fixed::ONE)),
    Cue::Own(CarSound::Bump(Fixed::ONE)),
    Cue::Own(CarSound::Cone),
    Cue::Own(CarSound::Sign),
    Cue::Own(CarSound::Bale),
    Cue::Own(CarSound::Tyres),
    Cue::Own(CarSound::Chirp),
    Cue::Own(CarSound::Spin),
    Cue::Own(CarSound::Roll),
    Cue::Own(CarSound::Touchdown),
    Cue::Own(CarSound::TakeOff),
    Cue::Own(CarSound::Landing(Fixed::ONE)),
    Cue::Own(CarSound::Ignition),
    Cue::NitroCharged,
    Cue::NitroSpilt,
    Cue::DriftBanked(Fixed::ONE),
    Cue::CleanPass,
    Cue::Recover,
    Cue::MenuMove,
    Cue::MenuChoose,
    Cue::MenuBack,
    Cue::Boost,
    Cue::Overtake,
    Cue::Record,
    Cue::Medal,
    Cue::Stars,
    Cue::Unlock,
    Cue::Locked,
    Cue::Podium,
    Cue::Push,
    Cue::GlassCrack,
    Cue::GlassBreak,
    Cue::BallBoost,
    Cue::BallIce,
    Cue::BeamWarning,
    Cue::BeamZap,
    Cue::Reverse,
    Cue::Info,
    Cue::Fall,
    Cue::Respawn,
    Cue::Bounce(Fixed::ONE),
    Cue::Pen,
    Cue::Erase,
    Cue::Release,
    Cue::Lost,
];

/// The level of each lasting noise.
const NOISES: [fn(&mut Soundscape) -> &mut Fixed; 9] = [
    |now| &mut now.skid,
    |now| &mut now.verge,
    |now| &mut now.scrape,
    |now| &mut now.wind,
    |now| &mut now.rain,
    |now| &mut now.wet,
    |now| &mut now.ice,
    |now| &mut now.slipstream,
    |now| &mut now.rolling,
];

pub(super) fn flat_out(speed_percent: i64, gears: u8) -> Engine {
    Engine {
        speed: Fixed::ratio(speed_percent, 100),
        throttle: Fixed::ONE,
        gears,
        pitch: Fixed::ONE,
        running: Running::InGear,
        burns_nitro: false,
    }
}

fn coasting(speed_percent: i64, gears: u8) -> Engine {
    Engine { throttle: Fixed::ZERO, ..flat_out(speed_percent, gears) }
}

fn alone(engine: Engine) -> Soundscape {
    Soundscape { player: Some(engine), ..Soundscape::default() }
}

fn rival_at(offset: Vec2, closing_speed: Fixed) -> Soundscape {
    let mut soundscape = Soundscape::default();
    soundscape.rivals[0] = Some(Passing { id: 7, engine: flat_out(100, 5), offset, closing_speed });
    soundscape
}

fn everything() -> Soundscape {
    let rivals = std::array::from_fn(|index| {
        let engine = flat_out(95 + index as i64, 5);
        let offset = Vec2::int(index as i32 - 3, 1);
        Some(Passing { id: index as u8, engine, offset, closing_speed: Fixed::ZERO })
    });
    Soundscape { player: Some(flat_out(100, 5)), rivals, ..all_noises(Fixed::ONE) }
}

fn all_noises(level: Fixed) -> Soundscape {
    let mut soundscape = Soundscape::default();
    for noise in NOISES {
        *noise(&mut soundscape) = level;
    }
    soundscape
}

/// A mixer that has had time to glide to this soundscape.
fn settled(soundscape: &Soundscape) -> Mixer {
    let mut mixer = Mixer::new();
    mixer.set(soundscape);
    Recording::of(&mut mixer, 0.2);
    mixer
}

fn heard(soundscape: &Soundscape) -> Recording {
    Recording::of(&mut settled(soundscape), 0.2)
}

fn play_all(mixer: &mut Mixer, cues: impl IntoIterator<Item = Cue>) {
    for cue in cues {
        mixer.play(cue);
    }
}

fn tune(id: &str) -> Arc<Tune> {
    Arc::new(Library::default().tune(id).unwrap())
}

fn playing(id: &str, soundscape: Soundscape) -> Soundscape {
    Soundscape { tune: Some(tune(id)), ..soundscape }
}
