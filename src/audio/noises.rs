//! The lasting sounds other than engines and music: tyres, verge, wall, wind, weather and the rolling ball.
//!
//! Each is noise through two resonances whose pitch and level wander at random. They differ only in their numbers,
//! and all stay weak above 2.5 kHz, where the chimes are.

use super::Soundscape;
use super::signal::{BLOCK_SECONDS, Fader, Filter, Glide, Mono, Stereo, Tuning, lerp, noise, share};
use crate::math::Random;

struct Texture {
    /// The frequency of each resonance, at full level.
    low_hertz: f32,
    high_hertz: f32,
    /// A high Q sings; a low one hisses.
    resonance: f32,
    /// The pitch when barely heard, beside that at full level.
    faint_pitch: f32,
    /// How often the wandering takes a new course.
    wander_seconds: f32,
    /// How far the pitch wanders, as a share of itself.
    waver: f32,
    /// How far the level wanders, as a share of itself.
    judder: f32,
    gain: f32,
}

const SKID: Texture = Texture {
    low_hertz: 940.0,
    high_hertz: 1430.0,
    resonance: 70.0,
    faint_pitch: 0.85,
    wander_seconds: 0.04,
    waver: 0.05,
    judder: 0.3,
    gain: 3.8,
};
const VERGE: Texture = Texture {
    low_hertz: 110.0,
    high_hertz: 420.0,
    resonance: 1.8,
    faint_pitch: 0.75,
    wander_seconds: 0.018,
    waver: 0.25,
    judder: 1.0,
    gain: 1.1,
};
const SCRAPE: Texture = Texture {
    low_hertz: 710.0,
    high_hertz: 1750.0,
    resonance: 9.0,
    faint_pitch: 0.8,
    wander_seconds: 0.006,
    waver: 0.2,
    judder: 1.0,
    gain: 1.1,
};
const WIND: Texture = Texture {
    low_hertz: 380.0,
    high_hertz: 800.0,
    resonance: 1.1,
    faint_pitch: 0.5,
    wander_seconds: 0.5,
    waver: 0.2,
    judder: 0.35,
    gain: 0.17,
};
const RAIN: Texture = Texture {
    low_hertz: 1500.0,
    high_hertz: 3400.0,
    resonance: 1.0,
    faint_pitch: 1.0,
    wander_seconds: 0.004,
    waver: 0.12,
    judder: 1.0,
    gain: 0.1,
};
const WET: Texture = Texture {
    low_hertz: 1150.0,
    high_hertz: 2200.0,
    resonance: 1.4,
    faint_pitch: 0.55,
    wander_seconds: 0.11,
    waver: 0.08,
    judder: 0.4,
    gain: 0.2,
};
const ICE: Texture = Texture {
    low_hertz: 1620.0,
    high_hertz: 2190.0,
    resonance: 28.0,
    faint_pitch: 0.7,
    wander_seconds: 0.15,
    waver: 0.04,
    judder: 0.5,
    gain: 1.0,
};
const SLIPSTREAM: Texture = Texture {
    low_hertz: 620.0,
    high_hertz: 1240.0,
    resonance: 5.0,
    faint_pitch: 0.5,
    wander_seconds: 0.06,
    waver: 0.08,
    judder: 0.9,
    gain: 0.6,
};
const ROLLING: Texture = Texture {
    low_hertz: 170.0,
    high_hertz: 460.0,
    resonance: 3.5,
    faint_pitch: 0.5,
    wander_seconds: 0.05,
    waver: 0.1,
    judder: 0.4,
    gain: 1.2,
};
const TEXTURES: usize = 9;

const LEFT_ONLY: [f32; 2] = [1.0, 0.0];
const RIGHT_ONLY: [f32; 2] = [0.0, 1.0];
const PITCH_SECONDS: f32 = 0.06;

/// A voice for each texture in each ear. Each has its own noise, so these sounds surround the engine instead of
/// masking it.
pub struct Noises([[NoiseVoice; 2]; TEXTURES]);

impl Noises {
    pub fn new() -> Self {
        let mut seeds = Random::new(0);
        let mut in_ear = |ear| NoiseVoice { ear, fader: Fader::default(), source: NoiseSource::new(seeds.bits()) };
        Self(std::array::from_fn(|_| [in_ear(LEFT_ONLY), in_ear(RIGHT_ONLY)]))
    }

    /// Adds the next block.
    pub fn add(&mut self, mix: &mut Stereo, now: &Soundscape) {
        let levels: [_; TEXTURES] = [
            (SKID, now.skid),
            (VERGE, now.verge),
            (SCRAPE, now.scrape),
            (WIND, now.wind),
            (RAIN, now.rain),
            (WET, now.wet),
            (ICE, now.ice),
            (SLIPSTREAM, now.slipstream),
            (ROLLING, now.rolling),
        ];
        for (voices, (texture, level)) in self.0.iter_mut().zip(levels) {
            for voice in voices {
                voice.add(mix, &texture, share(level));
            }
        }
    }
}

/// One texture in one ear.
struct NoiseVoice {
    /// Left and right gains.
    ear: [f32; 2],
    fader: Fader,
    source: NoiseSource,
}

impl NoiseVoice {
    fn add(&mut self, mix: &mut Stereo, texture: &Texture, level: f32) {
        let gains = self.ear.map(|side| side * level * texture.gain);
        self.fader.add(mix, gains, || self.source.next_block(texture, level));
    }
}

struct NoiseSource {
    random: Random,
    low_filter: Filter,
    high_filter: Filter,
    pitch: Glide,
    /// From −1 to 1, on its way to `course`.
    wander: Glide,
    course: f32,
    course_seconds_left: f32,
}

impl NoiseSource {
    fn new(seed: u64) -> Self {
        Self {
            random: Random::new(seed),
            low_filter: Filter::default(),
            high_filter: Filter::default(),
            pitch: Glide(1.0),
            wander: Glide::default(),
            course: 0.0,
            course_seconds_left: 0.0,
        }
    }

    fn next_block(&mut self, texture: &Texture, level: f32) -> Mono {
        let wandering = self.wander_on(texture);
        let steady_pitch = self.pitch.follow(lerp(texture.faint_pitch, 1.0, level), PITCH_SECONDS);
        let pitch = steady_pitch * (1.0 + texture.waver * self.wander.0);
        let low = Tuning::new(texture.low_hertz * pitch, texture.resonance);
        let high = Tuning::new(texture.high_hertz * pitch, texture.resonance);
        wandering.map(|wander| {
            let hiss = noise(&mut self.random);
            // A resonance twice as high is twice as wide and lets more through, so it is turned down.
            let ringing = self.low_filter.band_pass(hiss, low) + self.high_filter.band_pass(hiss, high) / 2.0;
            ringing * (1.0 + texture.judder * wander)
        })
    }

    /// Moves the wandering on by a block, and gives its value at each frame.
    fn wander_on(&mut self, texture: &Texture) -> Mono {
        self.course_seconds_left -= BLOCK_SECONDS;
        if self.course_seconds_left < 0.0 {
            self.course_seconds_left = texture.wander_seconds;
            self.course = noise(&mut self.random);
        }
        self.wander.follow_smoothly(self.course, texture.wander_seconds / 2.0)
    }
}
