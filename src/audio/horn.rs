//! The traffic's horns, and the rush of air as a vehicle goes by.
//!
//! A horn is two or three reeds, a third apart, and the larger the vehicle the lower they are. One is sounded as its
//! vehicle is passed, so it falls in pitch as it would by the Doppler effect.

use super::cue_player::Timbre::{self, Bell, Crunch};
use super::cue_player::Tone;

/// The share of its pitch that a horn has left at its end.
const FALLEN: f32 = 0.88;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Horn {
    /// Two short, high toots.
    Beep,
    /// One long note.
    Blare,
    /// A short note and a long one, lower.
    Honk,
    /// Two notes, the second below the first.
    TwoTone,
    /// A deep chord.
    Air,
}

impl Horn {
    pub(super) fn tones(self) -> &'static [Tone] {
        match self {
            Self::Beep => BEEP,
            Self::Blare => BLARE,
            Self::Honk => HONK,
            Self::TwoTone => TWO_TONE,
            Self::Air => AIR,
        }
    }
}

const fn reed(start_millis: u32, millis: u32, hertz: f32, level: f32) -> Tone {
    Tone::new(Timbre::Horn, start_millis, millis, hertz, level)
}

const fn falling(start_millis: u32, millis: u32, hertz: f32, level: f32) -> Tone {
    reed(start_millis, millis, hertz, level).sliding_to(hertz * FALLEN)
}

const BEEP: &[Tone] = &[
    reed(0, 130, 560.0, 0.2),
    reed(0, 130, 690.0, 0.16),
    falling(170, 260, 545.0, 0.2),
    falling(170, 260, 672.0, 0.16),
];
const BLARE: &[Tone] = &[falling(0, 700, 425.0, 0.2), falling(0, 700, 525.0, 0.18)];
const HONK: &[Tone] = &[
    reed(0, 150, 340.0, 0.21),
    reed(0, 150, 415.0, 0.18),
    falling(190, 520, 332.0, 0.21),
    falling(190, 520, 405.0, 0.18),
];
const TWO_TONE: &[Tone] = &[
    reed(0, 340, 311.0, 0.24),
    reed(0, 340, 625.0, 0.13),
    falling(310, 620, 247.0, 0.24),
    falling(310, 620, 497.0, 0.13),
];
const AIR: &[Tone] = &[
    falling(0, 1150, 156.0, 0.24),
    falling(0, 1150, 187.0, 0.18),
    falling(0, 1150, 233.0, 0.15),
    falling(0, 1150, 650.0, 0.1),
];

/// Bursts of noise that follow one another, so that it swells and then falls away.
pub const WHOOSH: &[Tone] = &[
    Tone::new(Crunch, 0, 160, 1900.0, 0.4).sliding_to(1500.0),
    Tone::new(Crunch, 40, 420, 1500.0, 0.9).sliding_to(450.0),
];
/// Of a bus or a lorry, which shoves a wall of air ahead of it.
pub const BUFFET: &[Tone] = &[
    Tone::new(Crunch, 0, 220, 1200.0, 0.6).sliding_to(900.0),
    Tone::new(Crunch, 60, 700, 800.0, 1.4).sliding_to(220.0),
    Tone::new(Bell, 40, 420, 75.0, 0.2).sliding_to(48.0),
];
