//! The signs on tiles and the cracks in glass, as polylines in a tile's texels.

use crate::math::{Fixed, Vec2};
use crate::world::line_ball::Segment;
use crate::world::roll::Tile;

/// Each is a list of points, x then y.
type Polylines = &'static [&'static [[i32; 2]]];

const BOLT: Polylines = &[&[[48, 20], [31, 42], [49, 38], [32, 60]]];
const BOTH_WAYS: Polylines =
    &[&[[22, 29], [57, 29]], &[[30, 21], [22, 29], [30, 37]], &[[23, 51], [58, 51]], &[[50, 43], [58, 51], [50, 59]]];
const QUESTION: Polylines =
    &[&[[30, 30], [33, 24], [40, 22], [47, 24], [50, 30], [47, 36], [40, 41], [40, 45]], &[[40, 57], [40, 57]]];
const FLAG: Polylines = &[&[[32, 55], [32, 25], [52, 33], [32, 41]], &[[36, 30], [46, 33], [36, 36]]];
const DIGITS: [Polylines; 3] = [
    &[&[[35, 33], [41, 28], [41, 52]]],
    &[&[[32, 32], [36, 28], [44, 28], [48, 32], [47, 38], [32, 52], [48, 52]]],
    &[&[[32, 28], [48, 28], [39, 38], [45, 39], [48, 43], [48, 48], [44, 52], [36, 52], [32, 49]]],
];
/// All the cracks of a pane, and the point from which they spread.
const CRACKS: Polylines = &[
    &[[4, 30], [22, 38], [37, 43], [52, 35], [60, 20], [75, 12]],
    &[[30, 3], [36, 18], [33, 29], [37, 43], [45, 56], [43, 66], [50, 77]],
    &[[8, 72], [24, 60], [27, 50], [37, 43], [56, 48], [66, 58], [77, 59]],
    &[[22, 38], [33, 29], [52, 35], [56, 48], [45, 56], [27, 50], [22, 38]],
    &[[10, 33], [17, 16], [36, 18], [60, 20], [70, 38], [66, 58], [43, 66], [24, 60], [10, 33]],
];
pub const IMPACT: Vec2 = Vec2::int(37, 43);

/// A picture in lines.
pub struct Emblem {
    segments: Vec<Segment>,
}

impl Emblem {
    /// The sign on a tile. It is empty for a tile that has none.
    pub fn of(tile: Tile) -> Self {
        Self::new(match tile {
            Tile::Boost => BOLT,
            Tile::Reverse => BOTH_WAYS,
            Tile::Info => QUESTION,
            Tile::Checkpoint => FLAG,
            Tile::Lap(number) => DIGITS[usize::from(number) - 1],
            _ => &[],
        })
    }

    pub fn cracks() -> Self {
        Self::new(CRACKS)
    }

    fn new(polylines: Polylines) -> Self {
        let point = |[x, y]: [i32; 2]| Vec2::int(x, y);
        let pairs = polylines.iter().flat_map(|polyline| polyline.windows(2));
        Self { segments: pairs.map(|ends| Segment::new(point(ends[0]), point(ends[1]))).collect() }
    }

    /// Whether any of its lines comes within `radius` of `point`.
    pub fn covers(&self, point: Vec2, radius: Fixed) -> bool {
        self.segments.iter().any(|segment| segment.distance_squared(point) <= radius * radius)
    }
}
