//! Scenery and tunnels are kept for one lap. This finds the laps on which a camera meets them.

use crate::math::Fixed;
use crate::world::Track;

/// The `along` at which each lap starts that has road between `from` and `to`, near to far. An open road has one.
pub fn lap_starts(track: &Track, from: Fixed, to: Fixed) -> impl DoubleEndedIterator<Item = Fixed> + use<> {
    let length = track.length();
    let first = from - track.in_lap(from);
    let lines_crossed = ((to - first) / length).floor().max(0) as u32;
    let laps = track.possible_laps(lines_crossed + 1) as i32;
    (0..laps).map(move |lap| first + length * lap)
}

/// The `along` at which the road stops, unless it goes round again.
pub fn road_end(track: &Track) -> Option<Fixed> {
    let end = track.extent().end;
    track.overrun(end + track.step()).is_some().then_some(end)
}
