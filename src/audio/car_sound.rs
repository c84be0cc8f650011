//! The sounds that happen once to a car, and their tones. They are the same for the listener's car and for a rival.
//!
//! A blow is two of them at once: what was struck, and what that did to the car.

use super::cue_player::Timbre::{Bell, Crunch, Horn, Squeal};
use super::cue_player::{Score, Tone};
use super::horn::{self, BUFFET, WHOOSH};
use crate::math::Fixed;

/// Each number is a strength from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CarSound {
    /// It strikes sparks from a wall.
    Graze(Fixed),
    WallHit(Fixed),
    /// It hits another car.
    Bump(Fixed),
    Cone,
    Sign,
    Bale,
    Tyres,
    /// Its tyres yelp, as a hit throws it sideways.
    Chirp,
    Spin,
    /// It crumples, and tumbles through the air.
    Roll,
    /// It comes down from a roll, in glass and debris.
    Touchdown,
    TakeOff,
    Landing(Fixed),
    /// Its nitro is lit. The roar that follows is the [`Engine`](super::Engine)'s.
    Ignition,
    Horn(horn::Horn),
    /// It is traffic, and goes by the listener.
    Whoosh(Fixed),
    /// The same, if it is a bus or a lorry.
    Buffet(Fixed),
}

impl CarSound {
    pub(super) fn score(self) -> Score {
        match self {
            Self::Graze(strength) => Score::impact(GRAZE, strength),
            Self::WallHit(strength) => Score::impact(WALL_HIT, strength),
            Self::Bump(strength) => Score::impact(BUMP, strength),
            Self::Cone => Score::impact(CONE, Fixed::ONE),
            Self::Sign => Score::impact(SIGN, Fixed::ONE),
            Self::Bale => Score::impact(BALE, Fixed::ONE),
            Self::Tyres => Score::impact(TYRES, Fixed::ONE),
            Self::Chirp => Score::impact(CHIRP, Fixed::ONE),
            Self::Spin => Score::signal(SPIN),
            Self::Roll => Score::signal(ROLL),
            Self::Touchdown => Score::signal(TOUCHDOWN),
            Self::TakeOff => Score::impact(TAKE_OFF, Fixed::ONE),
            Self::Landing(strength) => Score::impact(LANDING, strength),
            Self::Ignition => Score::signal(IGNITION),
            Self::Horn(horn) => Score::signal(horn.tones()),
            Self::Whoosh(strength) => Score::impact(WHOOSH, strength),
            Self::Buffet(strength) => Score::impact(BUFFET, strength),
        }
    }
}

// Each tone is: timbre, start in milliseconds, length in milliseconds, frequency, level.
const GRAZE: &[Tone] = &[
    Tone::new(Crunch, 0, 300, 2400.0, 0.8).sliding_to(1500.0),
    Tone::new(Bell, 0, 130, 1730.0, 0.07).sliding_to(1560.0),
    // The sparks.
    Tone::new(Crunch, 45, 25, 3800.0, 0.6),
    Tone::new(Crunch, 115, 20, 3400.0, 0.5),
    Tone::new(Crunch, 200, 20, 3900.0, 0.35),
];
const WALL_HIT: &[Tone] = &[
    Tone::new(Bell, 0, 240, 130.0, 0.4).sliding_to(40.0),
    Tone::new(Crunch, 0, 380, 1300.0, 1.3).sliding_to(350.0),
    // Out of tune with each other, as a struck panel is.
    Tone::new(Bell, 5, 260, 617.0, 0.1),
    Tone::new(Bell, 12, 180, 1013.0, 0.07),
];
const BUMP: &[Tone] =
    &[Tone::new(Bell, 0, 160, 210.0, 0.4).sliding_to(70.0), Tone::new(Crunch, 0, 130, 650.0, 1.5).sliding_to(300.0)];

/// Hollow plastic, which skips twice.
const CONE: &[Tone] = &[
    Tone::new(Bell, 0, 90, 620.0, 0.36).sliding_to(430.0),
    Tone::new(Crunch, 0, 40, 1700.0, 0.7),
    Tone::new(Bell, 210, 60, 700.0, 0.15).sliding_to(560.0),
    Tone::new(Bell, 350, 50, 740.0, 0.08).sliding_to(620.0),
];
/// A sheet of metal, whose partials are in no harmony.
const SIGN: &[Tone] = &[
    Tone::new(Crunch, 0, 70, 2300.0, 0.8),
    Tone::new(Bell, 0, 650, 463.0, 0.17).sliding_to(441.0),
    Tone::new(Bell, 0, 550, 1187.0, 0.15).sliding_to(1130.0),
    Tone::new(Bell, 0, 380, 1931.0, 0.1),
    Tone::new(Crunch, 320, 90, 1900.0, 0.35),
];
/// A soft thump, and then straw.
const BALE: &[Tone] = &[
    Tone::new(Bell, 0, 200, 120.0, 0.36).sliding_to(55.0),
    Tone::new(Crunch, 0, 260, 420.0, 1.8).sliding_to(220.0),
    Tone::new(Crunch, 30, 750, 3300.0, 0.3).sliding_to(2300.0),
];
/// Rubber, which bounces lower and sooner each time.
const TYRES: &[Tone] = &[
    Tone::new(Bell, 0, 220, 190.0, 0.42).sliding_to(80.0),
    Tone::new(Crunch, 0, 110, 800.0, 1.4).sliding_to(400.0),
    Tone::new(Bell, 240, 140, 250.0, 0.26).sliding_to(330.0),
    Tone::new(Bell, 430, 120, 280.0, 0.17).sliding_to(360.0),
    Tone::new(Bell, 570, 100, 310.0, 0.1).sliding_to(390.0),
];

const CHIRP: &[Tone] = &[
    Tone::new(Squeal, 50, 150, 1650.0, 0.13).sliding_to(1350.0),
    Tone::new(Squeal, 250, 120, 1500.0, 0.08).sliding_to(1300.0),
];
/// As long as a spin, and falling as that slows.
const SPIN: &[Tone] = &[
    Tone::new(Squeal, 30, 1200, 1750.0, 0.13).sliding_to(950.0),
    Tone::new(Squeal, 80, 480, 1100.0, 0.09).sliding_to(1380.0),
    Tone::new(Squeal, 480, 700, 1300.0, 0.09).sliding_to(700.0),
];
/// It lasts until the car comes down.
const ROLL: &[Tone] = &[
    Tone::new(Bell, 0, 420, 90.0, 0.3).sliding_to(32.0),
    Tone::new(Crunch, 20, 520, 2200.0, 0.8).sliding_to(600.0),
    Tone::new(Crunch, 110, 160, 900.0, 1.0),
    // Metal groans.
    Tone::new(Squeal, 120, 600, 340.0, 0.1).sliding_to(190.0),
    // Loose parts knock, and the air beats, as it turns over.
    Tone::new(Crunch, 380, 300, 700.0, 1.2).sliding_to(300.0),
    Tone::new(Bell, 380, 200, 523.0, 0.1),
    Tone::new(Crunch, 680, 300, 850.0, 1.0).sliding_to(320.0),
    Tone::new(Bell, 690, 200, 811.0, 0.08),
    Tone::new(Crunch, 960, 320, 620.0, 1.0).sliding_to(260.0),
];
const TOUCHDOWN: &[Tone] = &[
    Tone::new(Bell, 0, 320, 115.0, 0.42).sliding_to(36.0),
    Tone::new(Crunch, 0, 400, 900.0, 1.3).sliding_to(280.0),
    // Glass.
    Tone::new(Crunch, 15, 480, 3800.0, 0.45).sliding_to(2800.0),
    Tone::new(Bell, 40, 170, 3910.0, 0.07),
    Tone::new(Bell, 130, 150, 4730.0, 0.05),
    Tone::new(Bell, 250, 170, 3470.0, 0.05),
    Tone::new(Bell, 400, 140, 5210.0, 0.03),
    // Debris.
    Tone::new(Crunch, 330, 60, 1400.0, 0.5),
    Tone::new(Crunch, 560, 50, 1900.0, 0.35),
    Tone::new(Bell, 690, 220, 1277.0, 0.05),
];

/// The springs top out, and the air gets under the car.
const TAKE_OFF: &[Tone] = &[
    Tone::new(Bell, 0, 110, 150.0, 0.16).sliding_to(280.0),
    Tone::new(Crunch, 0, 520, 1600.0, 0.8).sliding_to(3400.0),
];
const LANDING: &[Tone] = &[
    Tone::new(Bell, 0, 240, 125.0, 0.45).sliding_to(45.0),
    Tone::new(Crunch, 0, 170, 520.0, 1.6).sliding_to(240.0),
    Tone::new(Squeal, 15, 110, 1450.0, 0.12).sliding_to(1700.0),
    Tone::new(Bell, 90, 150, 150.0, 0.2).sliding_to(70.0),
];
/// A valve spits, and the gas catches.
const IGNITION: &[Tone] = &[
    Tone::new(Crunch, 0, 70, 3600.0, 0.6),
    Tone::new(Bell, 45, 380, 160.0, 0.38).sliding_to(38.0),
    Tone::new(Crunch, 45, 650, 2400.0, 0.9).sliding_to(500.0),
    Tone::new(Horn, 45, 520, 82.0, 0.12).sliding_to(220.0),
];
