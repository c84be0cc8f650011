//! The sounds that happen once, and the notes of each. A new one needs a variant and a list of notes.
//!
//! All are in C major. Only the two lap chimes have notes above 2.5 kHz, where engines and tyres are weak.

use super::notes::Timbre::{Bell, Crunch, Horn};
use super::notes::{Note, Score};
use super::signal::{lerp, share};
use crate::math::Fixed;

/// A sound that happens once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// One light of the countdown.
    Count,
    /// The start.
    Go,
    /// A checkpoint is passed.
    Checkpoint,
    /// A lap is done.
    Lap,
    /// A lap is done, and is the best yet. It is played instead of [`Lap`](Self::Lap).
    BestLap,
    /// The race is over.
    Finish,
    /// The car hits a wall, with a strength from 0 to 1.
    WallHit(Fixed),
    /// The car hits another, with a strength from 0 to 1.
    Bump(Fixed),
    /// The car is set back on the road.
    Recover,
    /// A menu's cursor moves.
    MenuMove,
    /// A menu's item is chosen.
    MenuChoose,
    /// A menu is left.
    MenuBack,
}

/// The level of the lightest touch, beside that of the hardest hit.
const LIGHTEST_IMPACT: f32 = 0.2;

// Equal temperament, in hertz.
const C4: f32 = 261.63;
const C5: f32 = 523.25;
const E5: f32 = 659.26;
const G5: f32 = 783.99;
const A5: f32 = 880.0;
const C6: f32 = 1046.5;
const D6: f32 = 1174.66;
const E6: f32 = 1318.51;
const E7: f32 = 2637.02;
const G7: f32 = 3135.96;
const A7: f32 = 3520.0;
const C8: f32 = 4186.01;

// Each note is: timbre, start in milliseconds, length in milliseconds, frequency, level.
const COUNT: &[Note] = &[Note::new(Horn, 0, 220, C5, 0.3)];
const GO: &[Note] = &[Note::new(Horn, 0, 700, C6, 0.26), Note::new(Horn, 0, 700, G5, 0.12)];
const CHECKPOINT: &[Note] = &[Note::new(Bell, 0, 160, A5, 0.24), Note::new(Bell, 70, 300, D6, 0.24)];
const LAP: &[Note] = &[Note::new(Bell, 0, 500, E7, 0.2), Note::new(Bell, 90, 800, G7, 0.2)];
const BEST_LAP: &[Note] = &[
    Note::new(Bell, 0, 400, E7, 0.18),
    Note::new(Bell, 90, 400, G7, 0.18),
    Note::new(Bell, 180, 400, A7, 0.16),
    Note::new(Bell, 300, 900, C8, 0.13),
    Note::new(Bell, 300, 900, G7, 0.1),
];
const FINISH: &[Note] = &[
    Note::new(Horn, 0, 150, G5, 0.24),
    Note::new(Horn, 140, 150, E5, 0.24),
    Note::new(Horn, 280, 150, A5, 0.24),
    Note::new(Horn, 420, 290, D6, 0.24),
    Note::new(Horn, 700, 1100, C6, 0.17),
    Note::new(Horn, 700, 1100, E5, 0.11),
    Note::new(Horn, 700, 1100, C4, 0.13),
];
const WALL_HIT: &[Note] = &[
    Note::new(Bell, 0, 240, 130.0, 0.4).sliding_to(40.0),
    Note::new(Crunch, 0, 380, 1300.0, 1.3).sliding_to(350.0),
    // Out of tune with each other, as a struck panel is.
    Note::new(Bell, 5, 260, 617.0, 0.1),
    Note::new(Bell, 12, 180, 1013.0, 0.07),
];
const BUMP: &[Note] =
    &[Note::new(Bell, 0, 160, 210.0, 0.4).sliding_to(70.0), Note::new(Crunch, 0, 130, 650.0, 1.5).sliding_to(300.0)];
const RECOVER: &[Note] = &[
    Note::new(Crunch, 0, 350, 400.0, 0.5).sliding_to(2000.0),
    Note::new(Horn, 0, 260, C4, 0.15).sliding_to(G5),
    Note::new(Bell, 220, 260, C6, 0.2),
];
const MENU_MOVE: &[Note] = &[Note::new(Bell, 0, 70, A5, 0.18)];
const MENU_CHOOSE: &[Note] = &[Note::new(Horn, 0, 70, G5, 0.14), Note::new(Bell, 60, 240, E6, 0.2)];
const MENU_BACK: &[Note] = &[Note::new(Bell, 0, 90, G5, 0.18), Note::new(Bell, 60, 180, C5, 0.18)];

impl Cue {
    pub(super) fn score(self) -> Score {
        let signal = |notes| Score { notes, strength: 1.0, important: true };
        let impact =
            |notes, strength| Score { notes, strength: lerp(LIGHTEST_IMPACT, 1.0, share(strength)), important: false };
        match self {
            Self::Count => signal(COUNT),
            Self::Go => signal(GO),
            Self::Checkpoint => signal(CHECKPOINT),
            Self::Lap => signal(LAP),
            Self::BestLap => signal(BEST_LAP),
            Self::Finish => signal(FINISH),
            Self::WallHit(strength) => impact(WALL_HIT, strength),
            Self::Bump(strength) => impact(BUMP, strength),
            Self::Recover => signal(RECOVER),
            Self::MenuMove => signal(MENU_MOVE),
            Self::MenuChoose => signal(MENU_CHOOSE),
            Self::MenuBack => signal(MENU_BACK),
        }
    }
}
