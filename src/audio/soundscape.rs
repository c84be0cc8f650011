//! What the game says about the sounds that last. It is a state, not a message: only the latest one counts, and the
//! mixer glides to it. Values outside their ranges are held to them.

use std::sync::Arc;

use super::split::SPLIT_VOICES;
use super::tape::TapeMotion;
use crate::math::{Fixed, Vec2};
use crate::world::Tune;

/// How many rivals can be heard at once.
pub const RIVAL_VOICES: usize = 6;

/// The continuous sounds now. The default is silence.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Soundscape {
    /// The engine of the listener's own car.
    pub player: Option<Engine>,
    /// On a split screen, each player's in its place.
    pub split_players: [Option<Engine>; SPLIT_VOICES],
    /// The nearest rivals, in any order.
    pub rivals: [Option<Passing>; RIVAL_VOICES],
    /// The squeal of sliding tyres, from 0 to 1.
    pub skid: Fixed,
    /// The rumble of wheels off the tarmac, from 0 to 1.
    pub verge: Fixed,
    /// The grinding of the body along a wall, from 0 to 1.
    pub scrape: Fixed,
    /// The rush of air, from 0 to 1.
    pub wind: Fixed,
    /// The patter of falling rain, from 0 to 1.
    pub rain: Fixed,
    /// The hiss of tyres on a wet or snowy road, from 0 to 1.
    pub wet: Fixed,
    /// The thin singing of tyres or a ball on ice, from 0 to 1.
    pub ice: Fixed,
    /// The buffeting behind another car, from 0 to 1.
    pub slipstream: Fixed,
    /// The rumble of a rolling ball, from 0 to 1.
    pub rolling: Fixed,
    /// How much the engines and effects echo: 0 in the open, 1 inside a tunnel.
    pub tunnel: Fixed,
    /// The music. When it changes, the old tune fades out and the new one starts from its beginning.
    /// Its sender must keep it for as long as the mixer does, so that the mixer is not left to free it.
    pub tune: Option<Arc<Tune>>,
    /// Whether the music stands back, as it does in a pause.
    pub music_ducked: bool,
    /// Whether all that is heard is being taped, or played backward from the tape.
    pub tape: TapeMotion,
}

/// A running engine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Engine {
    /// The car's speed as a share of its top speed, from 0 to about 1.1. The sign is ignored.
    pub speed: Fixed,
    /// From 0 to 1.
    pub throttle: Fixed,
    /// From 1 to 8. With one gear the pitch depends on the speed alone.
    pub gears: u8,
    /// Multiplies the frequency, from 0.5 to 2: 1 is usual, 0.7 a big V8, 1.3 a small screamer.
    pub pitch: Fixed,
    pub running: Running,
    pub burns_nitro: bool,
}

/// How an engine is running.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Running {
    /// It drives the wheels, so its revs follow the car's speed.
    InGear,
    /// The wheels are off the road, so its revs follow the throttle.
    Free,
    /// It stutters, after a blow.
    Stunned,
}

/// Another car, as the listener hears it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Passing {
    /// The same for a car from frame to frame, so that it keeps its voice.
    pub id: u8,
    /// Its engine.
    pub engine: Engine,
    /// Metres from the listener: x to the right, y ahead.
    pub offset: Vec2,
    /// Metres a second; positive when it is coming nearer.
    pub closing_speed: Fixed,
}

impl Passing {
    /// The Chebyshev distance, which is near enough for ranking, and cannot overflow as a square could.
    pub fn remoteness(&self) -> Fixed {
        self.offset.x.abs().max(self.offset.y.abs())
    }
}
