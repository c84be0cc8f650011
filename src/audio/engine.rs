//! The voice of one engine: a train of exhaust pulses, roughened, then shaped by a pipe and a silencer.
//!
//! The firing rate is the fundamental, and is always the strongest partial. The silencer keeps the engine under about
//! 2 kHz, which spares the ear and leaves what is above to the chimes.

use super::gearbox::Gearbox;
use super::roar::Roar;
use super::signal::{BLOCK_SECONDS, Fader, Filter, Glide, Mono, Oscillator, Stereo, Tuning};
use super::signal::{lerp, noise, real, share, sine};
use super::{Engine, Running};
use crate::math::Random;

const IDLE_HERTZ: f32 = 60.0;
const RED_LINE_HERTZ: f32 = 240.0;
const LOWEST_PITCH: f32 = 0.5;
const HIGHEST_PITCH: f32 = 2.0;

const CYLINDERS: usize = 4;
/// Of the firing rate. The highest stays under half the sample rate at the highest pitch, speed and Doppler shift.
const HARMONICS: usize = 22;
const CYCLE_SAMPLES: usize = 2048;
/// The strength of the partials between the harmonics, beside that of the harmonics. Cylinders that differ cause
/// them, and they are what makes a growl of a buzz.
const UNEVENNESS: f32 = 0.2;

/// How far one firing may be stronger or weaker than the mean.
const FIRING_SPREAD: f32 = 0.22;
/// The share of the way to a new firing's strength that is covered in a frame: about a millisecond in all.
const FIRING_EASE: f32 = 0.03;
/// The hiss of gas in each pulse under full load, beside the pulse itself.
const RASP: f32 = 0.55;

/// The pipe rings at a fixed note, so the tone changes as harmonics pass through it. It lies where small speakers
/// start to work, and lets them suggest a fundamental that they cannot play.
const PIPE: Tuning = Tuning::new(520.0, 1.6);
const PIPE_LEVEL: f32 = 0.7;
const SILENCER_CLOSED_HERTZ: f32 = 650.0;
const SILENCER_OPEN_HERTZ: f32 = 1600.0;
const SILENCER_RESONANCE: f32 = 0.8;

/// The level with no load, beside that under full load.
const COASTING_LEVEL: f32 = 0.55;
/// The level at idle, beside that at the red line.
const IDLE_LEVEL: f32 = 0.75;

const REVS_SECONDS: f32 = 0.035;
const LOAD_SECONDS: f32 = 0.04;
/// A flywheel cannot follow a key at once; this is what rounds a blip of the throttle.
const PEDAL_SECONDS: f32 = 0.12;
/// How long the throttle is lifted for a change up.
const LIFT_SECONDS: f32 = 0.07;

/// The revs with no road to hold them: off the throttle, and flat out. The red line is 1.
const FREE_IDLE_REVS: f32 = 0.35;
const FREE_FULL_REVS: f32 = 1.25;
const FREEING_SECONDS: f32 = 0.11;

/// A stunned engine cuts out and catches by turns, each for about this long, give or take a share.
const STUTTER_SECONDS: f32 = 0.06;
const STUTTER_SPREAD: f32 = 0.35;
/// What is left of its level and its revs while it is cut out.
const CUT_OUT_LEVEL: f32 = 0.15;
const CUT_OUT_REVS: f32 = 0.75;

/// One cycle of exhaust pressure, in which every cylinder fires once. All engines share it.
pub struct Exhaust([f32; CYCLE_SAMPLES + 1]);

impl Exhaust {
    pub fn new() -> Self {
        let mut random = Random::new(1);
        let mut cycle = [0.0; CYCLE_SAMPLES + 1];
        for partial in 2..=HARMONICS * CYLINDERS {
            // Harmonics in step, each weaker by its number, make a sawtooth: a sharp pulse and a slow fall.
            let sawtooth_strength = 1.0 / (partial as f32 / CYLINDERS as f32).max(1.0);
            let strength = match partial % CYLINDERS {
                0 => sawtooth_strength,
                2 => sawtooth_strength * UNEVENNESS,
                _ => sawtooth_strength * UNEVENNESS / 2.0,
            };
            let is_harmonic = partial % CYLINDERS == 0;
            let phase = if is_harmonic { 0.0 } else { real(random.share()) };
            for (index, sample) in cycle.iter_mut().enumerate() {
                let turns = (index * partial % CYCLE_SAMPLES) as f32 / CYCLE_SAMPLES as f32;
                *sample += strength * sine(phase + turns);
            }
        }
        Self(cycle)
    }

    fn pressure(&self, turns: f32) -> f32 {
        let position = turns * CYCLE_SAMPLES as f32;
        let index = position as u32;
        lerp(self.0[index as usize], self.0[index as usize + 1], position - index as f32)
    }
}

/// An engine, with what its way to the listener does to its sound.
#[derive(Clone, Copy)]
pub struct HeardEngine {
    pub engine: Engine,
    /// Left and right.
    pub gains: [f32; 2],
    /// Multiplies the frequency.
    pub doppler: f32,
}

/// An engine that can be started, driven and stopped without a click.
pub struct EngineVoice {
    motor: Motor,
    fader: Fader,
}

impl EngineVoice {
    /// Voices with different seeds are rough in different ways.
    pub fn new(seed: u64) -> Self {
        Self { motor: Motor::new(seed), fader: Fader::default() }
    }

    pub fn is_silent(&self) -> bool {
        self.fader.is_closed()
    }

    /// Adds the next block. With no engine the voice fades out on the note that it had.
    pub fn add(&mut self, mix: &mut Stereo, exhaust: &Exhaust, heard: Option<HeardEngine>) {
        let mut gains = [0.0; 2];
        if let Some(heard) = heard {
            if self.is_silent() {
                self.motor.start(&heard.engine, heard.doppler);
            }
            let level = self.motor.drive(&heard.engine, heard.doppler);
            gains = heard.gains.map(|gain| gain * level);
        }
        self.fader.add(mix, gains, || self.motor.next_block(exhaust));
    }
}

/// The state of an engine, from its controls to its silencer.
struct Motor {
    gearbox: Gearbox,
    pedal: Glide,
    load: Glide,
    firing_hertz: Glide,
    lift_seconds_left: f32,
    /// From 0 in gear to 1 when it revs free.
    freedom: Glide,
    stutter: Stutter,
    burns_nitro: bool,
    roar: Roar,
    crank: Oscillator,
    /// The one that fired last, and how strongly.
    cylinder: u32,
    firing_strength: f32,
    eased_strength: f32,
    pipe: Filter,
    silencer: Filter,
    random: Random,
}

impl Motor {
    fn new(seed: u64) -> Self {
        Self {
            gearbox: Gearbox::new(),
            pedal: Glide::default(),
            load: Glide::default(),
            firing_hertz: Glide::default(),
            lift_seconds_left: 0.0,
            freedom: Glide::default(),
            stutter: Stutter::default(),
            burns_nitro: false,
            roar: Roar::default(),
            crank: Oscillator::default(),
            cylinder: 0,
            firing_strength: 1.0,
            eased_strength: 1.0,
            pipe: Filter::default(),
            silencer: Filter::default(),
            random: Random::new(seed),
        }
    }

    /// Jumps to the engine's note, so that a car which comes into earshot does not swoop from the last car's.
    fn start(&mut self, engine: &Engine, doppler: f32) {
        let throttle = share(engine.throttle);
        *self = Self { pedal: Glide(throttle), load: Glide(throttle), ..Self::new(self.random.bits()) };
        let revs = self.gearbox.drive(engine, throttle);
        self.firing_hertz = Glide(firing_hertz(engine, revs) * doppler);
    }

    /// Moves the controls on by a block, and gives the level to play at.
    fn drive(&mut self, engine: &Engine, doppler: f32) -> f32 {
        let throttle = share(engine.throttle);
        let last_gear = self.gearbox.gear();
        let is_cut_out = self.stutter.is_cut_out(engine.running == Running::Stunned, &mut self.random);
        let revs = self.revs(engine) * if is_cut_out { CUT_OUT_REVS } else { 1.0 };
        self.burns_nitro = engine.burns_nitro;
        self.firing_hertz.follow(firing_hertz(engine, revs) * doppler, REVS_SECONDS);

        let changed_up = self.gearbox.gear() > last_gear;
        self.lift_seconds_left =
            if changed_up { LIFT_SECONDS } else { (self.lift_seconds_left - BLOCK_SECONDS).max(0.0) };
        let wanted_load = if self.lift_seconds_left > 0.0 { 0.0 } else { throttle };
        let load = self.load.follow(wanted_load, LOAD_SECONDS);
        let level = lerp(COASTING_LEVEL, 1.0, load) * lerp(IDLE_LEVEL, 1.0, revs);
        if is_cut_out { level * CUT_OUT_LEVEL } else { level }
    }

    /// Moves the flywheel and the gearbox on by a block.
    fn revs(&mut self, engine: &Engine) -> f32 {
        let pedal = self.pedal.follow(share(engine.throttle), PEDAL_SECONDS);
        let in_gear = self.gearbox.drive(engine, pedal);
        let free = lerp(FREE_IDLE_REVS, FREE_FULL_REVS, pedal);
        let wanted_freedom = if engine.running == Running::Free { 1.0 } else { 0.0 };
        lerp(in_gear, free, self.freedom.follow(wanted_freedom, FREEING_SECONDS))
    }

    fn next_block(&mut self, exhaust: &Exhaust) -> Mono {
        let mut block = self.next_pulses(exhaust);
        self.roar.add(&mut block, self.burns_nitro, &mut self.random);
        block
    }

    fn next_pulses(&mut self, exhaust: &Exhaust) -> Mono {
        let silencer = Tuning::new(lerp(SILENCER_CLOSED_HERTZ, SILENCER_OPEN_HERTZ, self.load.0), SILENCER_RESONANCE);
        let cycle_hertz = self.firing_hertz.0 / CYLINDERS as f32;
        let rasp = RASP * self.load.0;
        std::array::from_fn(|_| {
            let turns = self.crank.advance(cycle_hertz);
            let cylinder = (turns * CYLINDERS as f32) as u32;
            if cylinder != self.cylinder {
                self.cylinder = cylinder;
                self.firing_strength = 1.0 + FIRING_SPREAD * noise(&mut self.random);
            }
            self.eased_strength = lerp(self.eased_strength, self.firing_strength, FIRING_EASE);
            let pulse = exhaust.pressure(turns) * (self.eased_strength + rasp * noise(&mut self.random));
            let ringing = PIPE_LEVEL * self.pipe.band_pass(pulse, PIPE);
            self.silencer.low_pass(pulse + ringing, silencer)
        })
    }
}

#[derive(Default)]
struct Stutter {
    is_cut_out: bool,
    seconds_left: f32,
}

impl Stutter {
    /// Moves on by a block.
    fn is_cut_out(&mut self, is_stunned: bool, random: &mut Random) -> bool {
        self.seconds_left -= BLOCK_SECONDS;
        if !is_stunned {
            *self = Self::default();
        } else if self.seconds_left < 0.0 {
            self.is_cut_out = !self.is_cut_out;
            self.seconds_left = STUTTER_SECONDS * (1.0 + STUTTER_SPREAD * noise(random));
        }
        self.is_cut_out
    }
}

fn firing_hertz(engine: &Engine, revs: f32) -> f32 {
    lerp(IDLE_HERTZ, RED_LINE_HERTZ, revs) * real(engine.pitch).clamp(LOWEST_PITCH, HIGHEST_PITCH)
}
