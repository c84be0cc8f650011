//! The tones of every [`Cue`](super::Cue) but those of a car, which are in `car_sound`.
//!
//! All are in C major. In a race only the two lap chimes ring on above 2.5 kHz, where engines and tyres are weak.

use super::cue_player::Timbre::{Bell, Crunch, Horn};
use super::cue_player::Tone;

// Equal temperament, in hertz.
const C4: f32 = 261.63;
const E4: f32 = 329.63;
const F4: f32 = 349.23;
const G4: f32 = 392.0;
const A4: f32 = 440.0;
const C5: f32 = 523.25;
const D5: f32 = 587.33;
const E5: f32 = 659.26;
const F5: f32 = 698.46;
const G5: f32 = 783.99;
const A5: f32 = 880.0;
const B5: f32 = 987.77;
const C6: f32 = 1046.5;
const D6: f32 = 1174.66;
const E6: f32 = 1318.51;
const G6: f32 = 1567.98;
const A6: f32 = 1760.0;
const C7: f32 = 2093.0;
const E7: f32 = 2637.02;
const G7: f32 = 3135.96;
const A7: f32 = 3520.0;
const C8: f32 = 4186.01;

// Each tone is: timbre, start in milliseconds, length in milliseconds, frequency, level.
pub const COUNT: &[Tone] = &[Tone::new(Horn, 0, 220, C5, 0.3)];
pub const GO: &[Tone] = &[Tone::new(Horn, 0, 700, C6, 0.26), Tone::new(Horn, 0, 700, G5, 0.12)];
pub const CHECKPOINT: &[Tone] = &[Tone::new(Bell, 0, 160, A5, 0.24), Tone::new(Bell, 70, 300, D6, 0.24)];
pub const LAP: &[Tone] = &[Tone::new(Bell, 0, 500, E7, 0.2), Tone::new(Bell, 90, 800, G7, 0.2)];
pub const BEST_LAP: &[Tone] = &[
    Tone::new(Bell, 0, 400, E7, 0.18),
    Tone::new(Bell, 90, 400, G7, 0.18),
    Tone::new(Bell, 180, 400, A7, 0.16),
    Tone::new(Bell, 300, 900, C8, 0.13),
    Tone::new(Bell, 300, 900, G7, 0.1),
];
pub const FINISH: &[Tone] = &[
    Tone::new(Horn, 0, 150, G5, 0.24),
    Tone::new(Horn, 140, 150, E5, 0.24),
    Tone::new(Horn, 280, 150, A5, 0.24),
    Tone::new(Horn, 420, 290, D6, 0.24),
    Tone::new(Horn, 700, 1100, C6, 0.17),
    Tone::new(Horn, 700, 1100, E5, 0.11),
    Tone::new(Horn, 700, 1100, C4, 0.13),
];
/// A call on one note, a climb, and a chord with bells over it.
pub const VICTORY: &[Tone] = &[
    Tone::new(Horn, 0, 120, G5, 0.24),
    Tone::new(Horn, 120, 120, G5, 0.24),
    Tone::new(Horn, 240, 120, G5, 0.24),
    Tone::new(Horn, 360, 400, C6, 0.22),
    Tone::new(Horn, 360, 400, E5, 0.12),
    Tone::new(Horn, 720, 200, A5, 0.22),
    Tone::new(Horn, 900, 200, C6, 0.22),
    Tone::new(Horn, 720, 380, F4, 0.14),
    Tone::new(Horn, 1080, 280, D6, 0.22),
    Tone::new(Horn, 1080, 280, G4, 0.14),
    Tone::new(Horn, 1340, 1500, E6, 0.15),
    Tone::new(Horn, 1340, 1500, C6, 0.11),
    Tone::new(Horn, 1340, 1500, G5, 0.09),
    Tone::new(Horn, 1340, 1500, C4, 0.13),
    Tone::new(Bell, 1460, 500, G6, 0.09),
    Tone::new(Bell, 1580, 900, C7, 0.09),
];
/// Two steps down to the keynote: over, but neither cheered nor mocked.
pub const PLAIN_FINISH: &[Tone] = &[
    Tone::new(Horn, 0, 220, E5, 0.2),
    Tone::new(Horn, 210, 220, D5, 0.2),
    Tone::new(Horn, 420, 600, C5, 0.18),
    Tone::new(Horn, 420, 600, G4, 0.09),
];
pub const RECOVER: &[Tone] = &[
    Tone::new(Crunch, 0, 350, 400.0, 0.5).sliding_to(2000.0),
    Tone::new(Horn, 0, 260, C4, 0.15).sliding_to(G5),
    Tone::new(Bell, 220, 260, C6, 0.2),
];
pub const MENU_MOVE: &[Tone] = &[Tone::new(Bell, 0, 70, A5, 0.18)];
pub const MENU_CHOOSE: &[Tone] = &[Tone::new(Horn, 0, 70, G5, 0.14), Tone::new(Bell, 60, 240, E6, 0.2)];
pub const MENU_BACK: &[Tone] = &[Tone::new(Bell, 0, 90, G5, 0.18), Tone::new(Bell, 60, 180, C5, 0.18)];

pub const BOOST: &[Tone] = &[
    Tone::new(Crunch, 0, 750, 600.0, 1.0).sliding_to(3200.0),
    Tone::new(Horn, 0, 480, C4, 0.2).sliding_to(C6),
    Tone::new(Bell, 0, 220, 110.0, 0.3).sliding_to(55.0),
];
pub const OVERTAKE: &[Tone] = &[Tone::new(Bell, 0, 110, E6, 0.14), Tone::new(Bell, 55, 220, A6, 0.14)];
/// The overtake's two notes with a third on top, and the air between the cars.
pub const CLEAN_PASS: &[Tone] = &[
    Tone::new(Crunch, 0, 260, 2200.0, 0.4).sliding_to(700.0),
    Tone::new(Bell, 0, 110, E6, 0.14),
    Tone::new(Bell, 55, 130, A6, 0.14),
    Tone::new(Bell, 110, 320, C7, 0.14),
];
pub const DRIFT_BANKED: &[Tone] =
    &[Tone::new(Bell, 0, 110, G5, 0.22).sliding_to(E6), Tone::new(Bell, 90, 260, G6, 0.2)];
/// It waits a moment, so that it follows the sound of whatever filled the charge.
pub const NITRO_CHARGED: &[Tone] = &[
    Tone::new(Horn, 120, 140, C5, 0.13).sliding_to(C6),
    Tone::new(Bell, 240, 600, C6, 0.16),
    Tone::new(Bell, 240, 600, C7, 0.11),
    Tone::new(Bell, 240, 600, C7 + 9.0, 0.06),
];
/// Gas escapes, once the hit itself has been heard.
pub const NITRO_SPILT: &[Tone] =
    &[Tone::new(Crunch, 140, 750, 3800.0, 0.45).sliding_to(1200.0), Tone::new(Horn, 140, 480, C6, 0.12).sliding_to(C4)];
pub const RECORD: &[Tone] = &[
    Tone::new(Bell, 0, 260, C6, 0.2),
    Tone::new(Bell, 80, 260, E6, 0.2),
    Tone::new(Bell, 160, 260, G6, 0.2),
    Tone::new(Bell, 240, 260, E6, 0.2),
    Tone::new(Bell, 320, 260, A6, 0.2),
    Tone::new(Bell, 440, 1100, C7, 0.18),
    Tone::new(Horn, 440, 900, G5, 0.1),
    Tone::new(Horn, 440, 900, E5, 0.1),
];
pub const MEDAL: &[Tone] = &[
    Tone::new(Bell, 0, 700, G5, 0.18),
    Tone::new(Bell, 110, 800, D6, 0.18),
    Tone::new(Bell, 220, 1200, G6, 0.16),
    // A few hertz apart, so that the last tone shimmers.
    Tone::new(Bell, 220, 1200, G6 + 6.0, 0.08),
];
pub const STARS: &[Tone] = &[
    Tone::new(Bell, 0, 200, E6, 0.17),
    Tone::new(Bell, 60, 200, A6, 0.17),
    Tone::new(Bell, 120, 200, C7, 0.16),
    Tone::new(Bell, 180, 700, E7, 0.14),
];
/// A latch, and a door that swings open on a chord.
pub const UNLOCK: &[Tone] = &[
    Tone::new(Crunch, 0, 60, 1800.0, 0.4),
    Tone::new(Crunch, 110, 90, 1100.0, 0.45),
    Tone::new(Horn, 240, 160, F5, 0.22),
    Tone::new(Horn, 390, 160, A5, 0.22),
    Tone::new(Horn, 540, 1000, C6, 0.17),
    Tone::new(Horn, 540, 1000, G5, 0.1),
    Tone::new(Horn, 540, 1000, C4, 0.12),
    Tone::new(Bell, 700, 900, G6, 0.12),
];
/// A handle that is tried twice.
pub const LOCKED: &[Tone] = &[Tone::new(Horn, 0, 80, E4, 0.22), Tone::new(Horn, 110, 130, C4, 0.24)];
pub const PODIUM: &[Tone] = &[
    Tone::new(Horn, 0, 270, C5, 0.24),
    Tone::new(Horn, 270, 100, E5, 0.24),
    Tone::new(Horn, 360, 360, G5, 0.24),
    Tone::new(Horn, 0, 720, E4, 0.13),
    Tone::new(Horn, 720, 270, A5, 0.22),
    Tone::new(Horn, 990, 100, F5, 0.22),
    Tone::new(Horn, 720, 360, F4, 0.14),
    Tone::new(Horn, 1080, 270, D6, 0.22),
    Tone::new(Horn, 1350, 100, B5, 0.22),
    Tone::new(Horn, 1080, 360, G4, 0.14),
    Tone::new(Horn, 1440, 1400, C6, 0.17),
    Tone::new(Horn, 1440, 1400, G5, 0.1),
    Tone::new(Horn, 1440, 1400, E5, 0.1),
    Tone::new(Horn, 1440, 1400, C4, 0.13),
];

/// The air between two cars, and a coin.
pub const NEAR_MISS: &[Tone] = &[
    Tone::new(Crunch, 0, 340, 2600.0, 0.7).sliding_to(450.0),
    Tone::new(Bell, 60, 90, B5, 0.15),
    Tone::new(Bell, 130, 320, E6, 0.17),
];
/// Two notes that part, like the roads.
pub const FORK: &[Tone] =
    &[Tone::new(Bell, 0, 260, C6, 0.2), Tone::new(Bell, 180, 520, E6, 0.15), Tone::new(Bell, 180, 520, G5, 0.15)];
/// A bugle's climb, short enough to drive through.
pub const TIME_ADDED: &[Tone] = &[
    Tone::new(Horn, 0, 100, C5, 0.24),
    Tone::new(Horn, 90, 100, E5, 0.24),
    Tone::new(Horn, 180, 100, G5, 0.24),
    Tone::new(Horn, 270, 200, C6, 0.22),
    Tone::new(Horn, 450, 100, G5, 0.22),
    Tone::new(Horn, 540, 700, E6, 0.16),
    Tone::new(Horn, 540, 700, C6, 0.12),
    Tone::new(Horn, 540, 700, C5, 0.12),
    Tone::new(Bell, 620, 600, C7, 0.09),
];
pub const LOW_TIME: &[Tone] = &[Tone::new(Horn, 0, 140, A5, 0.26)];
pub const LAST_SECONDS: &[Tone] = &[Tone::new(Horn, 0, 110, E6, 0.26), Tone::new(Horn, 170, 110, E6, 0.26)];
/// A buzzer that runs down with the engine.
pub const TIME_UP: &[Tone] = &[
    Tone::new(Horn, 0, 1100, A4, 0.22).sliding_to(110.0),
    Tone::new(Horn, 0, 1100, A4 + 26.0, 0.16).sliding_to(116.0),
];
/// Down the scale to A minor.
pub const GAME_OVER: &[Tone] = &[
    Tone::new(Horn, 0, 300, E5, 0.2),
    Tone::new(Horn, 300, 300, D5, 0.2),
    Tone::new(Horn, 600, 300, C5, 0.2),
    Tone::new(Horn, 600, 300, F4, 0.11),
    Tone::new(Horn, 900, 1200, A4, 0.18),
    Tone::new(Horn, 900, 1200, E4, 0.11),
    Tone::new(Horn, 900, 1200, C4, 0.11),
];
pub const POINTS: &[Tone] = &[Tone::new(Bell, 0, 60, G6, 0.16)];
/// Static, and the whistle of a carrier going by.
pub const TUNING: &[Tone] =
    &[Tone::new(Crunch, 0, 380, 2400.0, 0.5).sliding_to(1500.0), Tone::new(Bell, 40, 260, A6, 0.07).sliding_to(A4)];
pub const SPLASH: &[Tone] = &[
    Tone::new(Bell, 0, 200, 160.0, 0.25).sliding_to(70.0),
    Tone::new(Crunch, 30, 1100, 900.0, 0.8).sliding_to(3200.0),
];
/// Rock cracks over it, which a small speaker can play.
pub const RUMBLE: &[Tone] = &[
    Tone::new(Crunch, 0, 1600, 130.0, 1.2).sliding_to(220.0),
    Tone::new(Bell, 0, 1400, 58.0, 0.25).sliding_to(66.0),
    Tone::new(Crunch, 200, 400, 1500.0, 0.9).sliding_to(700.0),
    Tone::new(Crunch, 700, 300, 1100.0, 0.8).sliding_to(450.0),
];
pub const BANG: &[Tone] = &[
    Tone::new(Bell, 0, 320, 120.0, 0.35).sliding_to(45.0),
    Tone::new(Crunch, 0, 500, 700.0, 0.7).sliding_to(200.0),
    Tone::new(Crunch, 0, 200, 1700.0, 0.9).sliding_to(700.0),
    Tone::new(Crunch, 220, 500, 3600.0, 0.2),
];
pub const TWINKLE: &[Tone] =
    &[Tone::new(Bell, 0, 500, G6, 0.15), Tone::new(Bell, 190, 500, C7, 0.13), Tone::new(Bell, 380, 600, E7, 0.11)];

pub const PUSH: &[Tone] =
    &[Tone::new(Crunch, 0, 220, 700.0, 0.8).sliding_to(1800.0), Tone::new(Bell, 0, 160, D5, 0.2).sliding_to(A5)];
pub const GLASS_CRACK: &[Tone] = &[
    Tone::new(Crunch, 0, 35, 3400.0, 0.7),
    Tone::new(Bell, 0, 90, 2210.0, 0.12),
    Tone::new(Crunch, 50, 30, 2700.0, 0.5),
    Tone::new(Bell, 50, 70, 1870.0, 0.08),
];
pub const GLASS_BREAK: &[Tone] = &[
    Tone::new(Crunch, 0, 380, 3600.0, 0.8).sliding_to(2200.0),
    Tone::new(Bell, 0, 260, 2390.0, 0.12),
    Tone::new(Bell, 45, 220, 3730.0, 0.09),
    Tone::new(Bell, 110, 240, 1930.0, 0.1),
    Tone::new(Bell, 190, 200, 3310.0, 0.07),
    Tone::new(Bell, 290, 260, 2810.0, 0.05),
];
pub const BALL_BOOST: &[Tone] =
    &[Tone::new(Horn, 0, 240, G4, 0.2).sliding_to(G6), Tone::new(Crunch, 0, 300, 900.0, 0.4).sliding_to(3000.0)];
pub const BALL_ICE: &[Tone] = &[
    Tone::new(Bell, 0, 300, C7, 0.12),
    Tone::new(Bell, 50, 300, A6, 0.1),
    Tone::new(Bell, 100, 420, G6, 0.1),
    Tone::new(Crunch, 0, 350, 3500.0, 0.15),
];
pub const BEAM_WARNING: &[Tone] = &[Tone::new(Horn, 0, 80, B5, 0.16), Tone::new(Horn, 130, 80, B5, 0.16)];
pub const BEAM_ZAP: &[Tone] = &[
    Tone::new(Horn, 0, 300, 1900.0, 0.2).sliding_to(120.0),
    Tone::new(Horn, 0, 340, 98.0, 0.16),
    Tone::new(Horn, 0, 340, 104.0, 0.12),
    Tone::new(Crunch, 0, 260, 2800.0, 0.4),
];
pub const REVERSE: &[Tone] =
    &[Tone::new(Horn, 0, 140, A5, 0.17).sliding_to(A4), Tone::new(Horn, 130, 170, A4, 0.17).sliding_to(F5)];
pub const INFO: &[Tone] = &[Tone::new(Bell, 0, 200, E6, 0.15), Tone::new(Bell, 110, 340, C6, 0.15)];
pub const FALL: &[Tone] = &[Tone::new(Bell, 0, 850, C6, 0.28).sliding_to(130.0)];
pub const RESPAWN: &[Tone] =
    &[Tone::new(Bell, 0, 140, C5, 0.18), Tone::new(Bell, 50, 140, G5, 0.18), Tone::new(Bell, 100, 320, E6, 0.18)];

pub const BOUNCE: &[Tone] = &[
    Tone::new(Bell, 0, 170, G4, 0.42).sliding_to(D5),
    Tone::new(Bell, 0, 60, 180.0, 0.25).sliding_to(90.0),
    Tone::new(Crunch, 0, 25, 1800.0, 0.5),
];
pub const PEN: &[Tone] = &[Tone::new(Crunch, 0, 70, 2100.0, 0.5).sliding_to(2900.0)];
pub const ERASE: &[Tone] = &[
    Tone::new(Crunch, 0, 130, 1500.0, 0.8).sliding_to(700.0),
    Tone::new(Crunch, 110, 170, 1100.0, 0.8).sliding_to(450.0),
];
pub const RELEASE: &[Tone] = &[Tone::new(Bell, 0, 70, C5, 0.22).sliding_to(C6), Tone::new(Bell, 70, 240, G6, 0.16)];
pub const LOST: &[Tone] = &[
    Tone::new(Horn, 0, 190, A4, 0.2),
    Tone::new(Horn, 180, 190, F4, 0.2),
    Tone::new(Horn, 360, 520, E4, 0.2).sliding_to(300.0),
];
