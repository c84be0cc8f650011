//! Tells a list of places from the points of a road, by how sharply the way through them turns.

use super::{Fix, Units};

/// In radians. Between places in no order the mean turn is over 2.
const SHARPEST_MEAN_TURN: f64 = 1.5;
/// A stride is tried if it leaves this many points.
const FEWEST_AT_A_STRIDE: usize = 12;

/// Noise makes a road turn sharply from point to point, and laps do from one far point to the next. But at some
/// stride a road runs on, and a list of places does at none.
pub fn is_strewn(fixes: &[Fix], units: Units) -> bool {
    let longest_stride = (fixes.len() / FEWEST_AT_A_STRIDE).max(1);
    let mut strides = (0..=longest_stride.ilog2()).map(|doublings| 1 << doublings);
    strides.all(|stride| turns_sharply(fixes, stride, units))
}

/// Each turn counts by the shorter of its two sides, so that a long stop or a stray point counts for little.
fn turns_sharply(fixes: &[Fix], stride: usize, units: Units) -> bool {
    let mut turning = 0.0;
    let mut length = 0.0;
    for run in fixes.windows(2 * stride + 1).step_by(stride) {
        let arriving = units.offset(run[0].at, run[stride].at);
        let leaving = units.offset(run[stride].at, run[2 * stride].at);
        let shorter = arriving.length().min(leaving.length());
        turning += arriving.turn_to(leaving).abs() * shorter;
        length += shorter;
    }
    turning > length * SHARPEST_MEAN_TURN
}
