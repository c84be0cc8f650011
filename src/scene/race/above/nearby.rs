//! What the land is at any point of the map, worked out from the road near it.
//!
//! A theme only says what lies beside the road. Further out, each point takes after the nearest roadside, and
//! heights and shores are blended from all that are nearly as near, so that they have no steps.

use super::noise::noise;
use super::track_map::{CentrePoint, POINT_SPACING, TrackMap};
use crate::math::{Fixed, Vec2, fx};
use crate::scene::oval::half_chord;
use crate::scene::race::World;
use crate::world::track::{Arm, Side};

/// The centre points that are blended are within this many times the distance of the nearest, and a margin more.
const BLEND_FACTOR: Fixed = fx!(1.3);
/// In metres.
const BLEND_MARGIN: Fixed = fx!(9);
/// Land that is this many metres from any water is simply dry.
const INLAND: Fixed = fx!(26);
/// The shore winds by this many metres to each side, in bays of this many metres.
const BAY_DEPTH: Fixed = fx!(3.2);
const BAY_SIZE: i32 = 17;
/// Metres beyond a wall that are always dry.
const ALWAYS_DRY: Fixed = fx!(2);
/// Metres beyond the tarmac that no picture may cover.
const KEPT_IN_VIEW: Fixed = fx!(1.2);
/// Road that is this many metres to the side of a picture is not looked at.
const CLEAR_ASIDE: Fixed = fx!(30);
/// The headroom under no road at all, in metres.
const OPEN_SKY: Fixed = fx!(1000);
/// An offset is held to this many metres, so that its square cannot overflow.
const FURTHEST: Fixed = fx!(20000);

/// The land at one point of the map.
#[derive(Clone, Copy, Debug)]
pub struct LandSample {
    /// The nearest section, and the side of it.
    pub section: i32,
    pub side: Side,
    /// Metres beyond that wall; negative within it.
    pub beyond: Fixed,
    /// Metres to the water; negative in it.
    pub dry: Fixed,
    pub height: Fixed,
}

/// The mean of the roadsides around a point.
struct RoadsideBlend {
    /// Metres from the wall to the water.
    shore: Fixed,
    height: Fixed,
}

/// The road near one part of the map.
pub struct NearbyRoad<'a> {
    pub map: &'a TrackMap,
    pub world: &'a World,
    /// As [`gather`] left them.
    pub points: &'a [CentrePoint],
}

fn square_distance(from: Vec2, to: Vec2) -> Fixed {
    let offset = Vec2::new((to.x - from.x).limit(FURTHEST), (to.y - from.y).limit(FURTHEST));
    offset.dot(offset)
}

/// The distance within which centre points are blended, given that of the nearest.
fn blend_reach(nearest: Fixed) -> Fixed {
    nearest * BLEND_FACTOR + BLEND_MARGIN
}

/// Collects the centre points that can matter to land within `radius` of `middle`, and any within `least` of it.
pub fn gather(points: &mut Vec<CentrePoint>, map: &TrackMap, middle: Vec2, radius: Fixed, least: Fixed) {
    let square_to = |point: &CentrePoint| square_distance(point.at, middle);
    let nearest = map.land_points.iter().map(square_to).min().unwrap_or_default().sqrt();
    let reach = (blend_reach(nearest + radius) + radius).max(least);
    points.clear();
    points.extend(map.land_points.iter().filter(|point| square_to(point) <= reach * reach));
}

impl NearbyRoad<'_> {
    pub fn sample(&self, at: Vec2) -> LandSample {
        let track = &self.map.track;
        let nearest = self.points.iter().min_by_key(|point| square_distance(point.at, at));
        let nearest = nearest.expect("the nearest centre point is gathered");
        let square = square_distance(nearest.at, at);
        let distance = square.sqrt();

        let sections_past = (nearest.forward.dot(at - nearest.at) / track.step()).round();
        let section = nearest.section + sections_past.clamp(-POINT_SPACING / 2, POINT_SPACING / 2);
        let across = nearest.across(at);
        // Past the axis of a fork, the land is as it is beside the other arm.
        let twin = track.section(section).arm.filter(|arm| arm.is_past_axis(across));
        let side = Side::of(twin.map_or(across, |arm| arm.mirrored(across)));
        // Round the outside of a bend, or past the end of the road, a point is further off than it is across.
        let from_centre = twin.map_or(across.abs().max(distance - Fixed::ONE), |arm| arm.mirrored(across).abs());
        let beyond = from_centre - track.section(section).wall[side as usize];

        let blend = self.blend(at, square, blend_reach(distance), beyond + INLAND);
        let bays = (noise(at, BAY_SIZE) + Fixed::HALF) * BAY_DEPTH;
        let dry = (blend.shore + bays).max(ALWAYS_DRY) - beyond;
        LandSample { section, side, beyond, dry, height: blend.height }
    }

    /// A centre point's weight falls from 1 for the nearest to 0 at `reach`. No shore counts as beyond `inland`.
    fn blend(&self, at: Vec2, nearest_square: Fixed, reach: Fixed, inland: Fixed) -> RoadsideBlend {
        let reach_square = reach * reach;
        let per_square = Fixed::ONE / (reach_square - nearest_square);
        let mut weights = Fixed::ZERO;
        let mut shores = Fixed::ZERO;
        let mut heights = Fixed::ZERO;
        for point in self.points {
            let square = square_distance(point.at, at);
            if square >= reach_square {
                continue;
            }
            let nearness = (reach_square - square) * per_square;
            let weight = nearness * nearness;
            let ground = &self.world.terrain.at(point.section)[point.side_of(at) as usize];
            let shore = ground.waterline.map_or(inland, |waterline| waterline.distance.min(inland));
            weights += weight;
            shores += shore * weight;
            heights += point.height * weight;
        }
        RoadsideBlend { shore: shores / weights, height: heights / weights }
    }

    /// How many metres tall, on the map, a picture with its foot here may be before it covers any road.
    pub fn headroom(&self, foot: Vec2, half_width: Fixed) -> Fixed {
        let mut room = OPEN_SKY;
        for point in self.points {
            let twin_centre = self.map.track.section(point.section).arm.map(Arm::twin_centre);
            if twin_centre.is_none() && (point.at.x - foot.x).abs() >= half_width + CLEAR_ASIDE {
                continue;
            }
            for across in [Fixed::ZERO].into_iter().chain(twin_centre) {
                for section in [point.section, point.section + POINT_SPACING / 2] {
                    room = room.min(self.headroom_under(section, across, foot, half_width));
                }
            }
        }
        room
    }

    /// The same for one section, which is taken for a disc as wide as its tarmac, `across` from its centre.
    fn headroom_under(&self, section: i32, across: Fixed, foot: Vec2, half_width: Fixed) -> Fixed {
        let centre = self.map.cross_line(section).point(across);
        let [left, right] = self.map.track.section(section).edge;
        let radius = left.max(right) + KEPT_IN_VIEW;
        let aside = ((centre.x - foot.x).abs() - half_width).max(Fixed::ZERO);
        if aside >= radius || centre.y - radius >= foot.y {
            return OPEN_SKY;
        }
        let half_depth = half_chord(radius, aside);
        if centre.y - half_depth < foot.y { foot.y - centre.y - half_depth } else { OPEN_SKY }
    }
}
