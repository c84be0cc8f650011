//! The lasting sounds other than engines and music: tyres, verge, wall, wind, weather and the rolling ball.
//!
//! Each is noise through two resonances whose pitch and level wander at random. They differ only in their numbers,
//! and all stay weak in the chimes' band, above 2.5 kHz.

use super::Soundscape;
use super::signal::{BLOCK_SECONDS, Fader, Filter, Glide, Mono, Stereo, Tuning, lerp, noise, ramp, share};
use crate::math::Random;

struct Texture {
    /// The frequency of each resonance, at full level.
    hertz: [f32; 2],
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
    hertz: [940.0, 1430.0],
    resonance: 70.0,
    faint_pitch: 0.85,
    wander_seconds: 0.04,
    waver: 0.05,
    judder: 0.3,
    gain: 3.8,
};
const VERGE: Texture = Texture {
    hertz: [110.0, 420.0],
    resonance: 1.8,
    faint_pitch: 0.75,
    wander_seconds: 0.018,
    waver: 0.25,
    judder: 1.0,
    gain: 1.1,
};
const SCRAPE: Texture = Texture {
    hertz: [710.0, 1750.0],
    resonance: 9.0,
    faint_pitch: 0.8,
    wander_seconds: 0.006,
    waver: 0.2,
    judder: 1.0,
    gain: 1.1,
};
const WIND: Texture = Texture {
    hertz: [380.0, 800.0],
    resonance: 1.1,
    faint_pitch: 0.5,
    wander_seconds: 0.5,
    waver: 0.2,
    judder: 0.35,
    gain: 0.17,
};
const RAIN: Texture = Texture {
    hertz: [1500.0, 3400.0],
    resonance: 1.0,
    faint_pitch: 1.0,
    wander_seconds: 0.004,
    waver: 0.12,
    judder: 1.0,
    gain: 0.1,
};
const WET: Texture = Texture {
    hertz: [1150.0, 2200.0],
    resonance: 1.4,
    faint_pitch: 0.55,
    wander_seconds: 0.11,
    waver: 0.08,
    judder: 0.4,
    gain: 0.2,
};
const ICE: Texture = Texture {
    hertz: [1620.0, 2190.0],
    resonance: 28.0,
    faint_pitch: 0.7,
    wander_seconds: 0.15,
    waver: 0.04,
    judder: 0.5,
    gain: 1.0,
};
const SLIPSTREAM: Texture = Texture {
    hertz: [620.0, 1240.0],
    resonance: 5.0,
    faint_pitch: 0.5,
    wander_seconds: 0.06,
    waver: 0.08,
    judder: 0.9,
    gain: 0.6,
};
const ROLLING: Texture = Texture {
    hertz: [170.0, 460.0],
    resonance: 3.5,
    faint_pitch: 0.5,
    wander_seconds: 0.05,
    waver: 0.1,
    judder: 0.4,
    gain: 1.2,
};
const TEXTURES: usize = 9;

/// Each ear has its own noise, so these sounds surround the engine instead of masking it.
const EARS: [[f32; 2]; 2] = [[1.0, 0.0], [0.0, 1.0]];
const PITCH_SECONDS: f32 = 0.06;

pub struct Chassis([[Layer; 2]; TEXTURES]);

impl Chassis {
    pub fn new() -> Self {
        let mut seeds = Random::new(0);
        Self(std::array::from_fn(|_| EARS.map(|_| Layer::new(seeds.bits()))))
    }

    /// Adds the next block.
    pub fn add(&mut self, mix: &mut Stereo, now: &Soundscape) {
        let sounds: [_; TEXTURES] = [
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
        for (layers, (texture, level)) in self.0.iter_mut().zip(sounds) {
            let level = share(level);
            for (Layer { fader, grain }, ear) in layers.iter_mut().zip(EARS) {
                fader.add(mix, ear.map(|side| side * level * texture.gain), || grain.run(&texture, level));
            }
        }
    }
}

/// One texture in one ear.
struct Layer {
    fader: Fader,
    grain: Grain,
}

impl Layer {
    fn new(seed: u64) -> Self {
        let grain = Grain {
            random: Random::new(seed),
            filters: Default::default(),
            pitch: Glide(1.0),
            wander: Glide::default(),
            course: 0.0,
            course_seconds_left: 0.0,
        };
        Self { fader: Fader::default(), grain }
    }
}

struct Grain {
    random: Random,
    filters: [Filter; 2],
    pitch: Glide,
    /// From −1 to 1, on its way to `course`.
    wander: Glide,
    course: f32,
    course_seconds_left: f32,
}

impl Grain {
    fn run(&mut self, texture: &Texture, level: f32) -> Mono {
        self.course_seconds_left -= BLOCK_SECONDS;
        if self.course_seconds_left < 0.0 {
            self.course_seconds_left = texture.wander_seconds;
            self.course = noise(&mut self.random);
        }
        let wander = ramp(self.wander.0, self.wander.follow(self.course, texture.wander_seconds / 2.0));
        let pitch = self.pitch.follow(lerp(texture.faint_pitch, 1.0, level), PITCH_SECONDS);
        let pitch = pitch * (1.0 + texture.waver * self.wander.0);
        let [low, high] = texture.hertz.map(|hertz| Tuning::new(hertz * pitch, texture.resonance));
        wander.map(|wander| {
            let hiss = noise(&mut self.random);
            // A band twice as high is twice as wide and lets more through, so it is turned down.
            let rung = self.filters[0].band_pass(hiss, low) + self.filters[1].band_pass(hiss, high) / 2.0;
            rung * (1.0 + texture.judder * wander)
        })
    }
}
