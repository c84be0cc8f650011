//! Sums the voices into one stream.
//!
//! Voices always run in whole blocks, and callers are served from the latest block. So the samples do not depend on
//! how much is asked for at a time, and a change is heard within two blocks, 2.7 ms.

use super::cue_player::CuePlayer;
use super::echo::{Echo, Room};
use super::engine::{EngineVoice, Exhaust, HeardEngine};
use super::limiter::Limiter;
use super::music::Music;
use super::noises::Noises;
use super::rivals::{CUE_CARRY, HORN_CARRY, RivalEngines};
use super::signal::{BLOCK_FRAMES, Glide, SILENCE, Stereo, add_scaled, share};
use super::split::SplitEngines;
use super::tape::Tape;
use super::{CarSound, Cue, Engine, Soundscape};
use crate::math::Fixed;

/// In each ear.
const PLAYER_ENGINE_LEVEL: f32 = 0.11;
/// Hard walls, some 12 and 19 m away.
const TUNNEL: Room = Room { seconds: [0.071, 0.113], feedback: 0.62, dull_hertz: 2200.0 };
const TUNNEL_LEVEL: f32 = 0.75;

/// The listener's volumes, each a gain from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    /// The tunes.
    pub music: Fixed,
    /// The player's engine and the rivals'.
    pub engines: Fixed,
    /// Tyres, weather, the ball and every [`Cue`].
    pub effects: Fixed,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { music: Fixed::ONE, engines: Fixed::ONE, effects: Fixed::ONE }
    }
}

/// Makes all the game's sound.
pub struct Mixer {
    soundscape: Soundscape,
    volumes: Volumes,
    exhaust: Exhaust,
    player: EngineVoice,
    split_players: SplitEngines,
    rivals: RivalEngines,
    noises: Noises,
    cues: CuePlayer,
    /// The rivals have voices of their own, so that their pile-up takes none of the listener's.
    rivals_cues: CuePlayer,
    music: Music,
    /// How much longer a fanfare is to be left room by the music.
    fanfare_frames: u32,
    music_bus: Bus,
    engines_bus: Bus,
    effects_bus: Bus,
    tunnel: Echo,
    limiter: Limiter,
    tape: Tape,
    /// The latest block, and how much of it callers have had.
    block: Stereo,
    frames_served: usize,
}

impl Mixer {
    /// A silent mixer, at full volume.
    pub fn new() -> Self {
        Self {
            soundscape: Soundscape::default(),
            volumes: Volumes::default(),
            exhaust: Exhaust::new(),
            player: EngineVoice::new(0),
            split_players: SplitEngines::new(),
            rivals: RivalEngines::new(),
            noises: Noises::new(),
            cues: CuePlayer::new(),
            rivals_cues: CuePlayer::new(),
            music: Music::new(),
            fanfare_frames: 0,
            music_bus: Bus::default(),
            engines_bus: Bus::default(),
            effects_bus: Bus::default(),
            tunnel: Echo::new(TUNNEL),
            limiter: Limiter::new(),
            tape: Tape::new(),
            block: SILENCE,
            frames_served: BLOCK_FRAMES,
        }
    }

    /// Glides to these continuous sounds, and keeps them up until the next call.
    pub fn set(&mut self, soundscape: &Soundscape) {
        self.soundscape.clone_from(soundscape);
    }

    /// Starts a sound, over whatever is playing.
    pub fn play(&mut self, cue: Cue) {
        let score = cue.score();
        if cue.is_fanfare() {
            self.fanfare_frames = self.fanfare_frames.max(score.frames());
        }
        match cue {
            Cue::Rival(CarSound::Horn(_), offset) => self.rivals_cues.play(&score, HORN_CARRY.gains(offset)),
            Cue::Rival(_, offset) => self.rivals_cues.play(&score, CUE_CARRY.gains(offset)),
            _ => self.cues.play(&score, [1.0; 2]),
        }
    }

    /// Glides to these volumes.
    pub fn set_volumes(&mut self, volumes: Volumes) {
        // What has been turned off must not come back from the tape.
        if volumes != self.volumes {
            self.tape.wipe();
        }
        self.volumes = volumes;
    }

    /// Fills `frames` with what comes next: left and right, between −1 and 1.
    pub fn render(&mut self, mut frames: &mut [[f32; 2]]) {
        while !frames.is_empty() {
            if self.frames_served == BLOCK_FRAMES {
                self.block = self.next_block();
                self.frames_served = 0;
            }
            let unserved = &self.block[self.frames_served..];
            let count = unserved.len().min(frames.len());
            frames[..count].copy_from_slice(&unserved[..count]);
            frames = &mut frames[count..];
            self.frames_served += count;
        }
    }

    fn next_block(&mut self) -> Stereo {
        let mut mix = SILENCE;
        self.engines_bus.add(&mut mix, self.volumes.engines, |bus| {
            self.player.add(bus, &self.exhaust, self.soundscape.player.map(as_heard_by_its_driver));
            self.split_players.add(bus, &self.exhaust, &self.soundscape.split_players);
            self.rivals.add(bus, &self.exhaust, &self.soundscape.rivals);
        });
        self.effects_bus.add(&mut mix, self.volumes.effects, |bus| {
            self.noises.add(bus, &self.soundscape);
            self.cues.add(bus);
            self.rivals_cues.add(bus);
        });
        let dry = mix;
        self.tunnel.add(&mut mix, &dry, share(self.soundscape.tunnel) * TUNNEL_LEVEL);
        self.add_music(&mut mix);
        self.tape.pass(self.limiter.pass(&mix), self.soundscape.tape)
    }

    fn add_music(&mut self, mix: &mut Stereo) {
        self.fanfare_frames = self.fanfare_frames.saturating_sub(BLOCK_FRAMES as u32);
        let for_a_fanfare = if self.fanfare_frames > 0 { share(self.volumes.effects) } else { 0.0 };
        let ducking = if self.soundscape.music_ducked { 1.0 } else { for_a_fanfare };
        // Music that is turned off is not computed.
        let tune = self.soundscape.tune.as_ref().filter(|_| self.volumes.music > Fixed::ZERO);
        self.music_bus.add(mix, self.volumes.music, |bus| self.music.add(bus, tune, ducking));
    }
}

impl Default for Mixer {
    fn default() -> Self {
        Self::new()
    }
}

/// The player's engine is in the middle, and moves with the listener.
fn as_heard_by_its_driver(engine: Engine) -> HeardEngine {
    HeardEngine { engine, gains: [PLAYER_ENGINE_LEVEL; 2], doppler: 1.0 }
}

/// The voices that share one volume.
#[derive(Default)]
struct Bus {
    gain: Glide,
    sounding: bool,
}

impl Bus {
    fn add(&mut self, mix: &mut Stereo, volume: Fixed, add_voices: impl FnOnce(&mut Stereo)) {
        // After silence a jump cannot click, whereas a glide would let out the start of a sound that was muted.
        if !self.sounding {
            self.gain = Glide(share(volume));
        }
        let mut bus = SILENCE;
        add_voices(&mut bus);
        self.sounding = bus != SILENCE;
        if self.sounding {
            add_scaled(mix, &bus, self.gain.fade(share(volume)));
        }
    }
}
