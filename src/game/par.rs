//! A level's par: the time to meet in Roll, and the ink in Draw.

use crate::math::Millis;
use crate::world::Stage;

/// A result as a percentage of the level's par, if it has one.
pub fn percent_of_par(level: &Stage, time: Millis, ink: u32) -> Option<u64> {
    match level {
        Stage::Track(_) | Stage::Trip(_) => None,
        Stage::Roll(level) => Some(percentage(time.0, Millis::from(level.par?).0)),
        Stage::LineBall(level) => Some(percentage(ink, level.par?)),
    }
}

pub fn is_within_par(level: &Stage, time: Millis, ink: u32) -> bool {
    percent_of_par(level, time, ink).is_some_and(|percent| percent <= 100)
}

/// Rounded up, so that only a result that meets the par comes to 100.
fn percentage(result: u32, par: u32) -> u64 {
    (u64::from(result) * 100).div_ceil(par.max(1).into())
}
