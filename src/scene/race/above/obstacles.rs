//! Obstacles, standing or flying, and the posts that mark a jump.

use super::camera::on_pixels;
use super::painter::MapPainter;
use super::road_parts::RoadPart;
use crate::math::{Angle, Fixed, Vec2, fx};
use crate::raster::Placement;
use crate::scene::pose::ScaledPose;
use crate::scene::race::chase::shadow_size;
use crate::scene::race::jumps::Ramp;
use crate::scene::race::obstacles::{self, Shape, Whereabouts};
use crate::world::track::Side;

/// At its true size a cone would be three pixels across. So each obstacle is shown with this half width, in metres,
/// at which those of a row just touch, but at no more than this many times its size.
const SHOWN_HALF_WIDTH: Fixed = fx!(0.75);
const MOST_ENLARGEMENT: Fixed = fx!(2.3);
/// From straight above, tyres are dark rings on dark tarmac. So, like the scenery, all show their sides in any view.
const POSE_TILT: Angle = Angle::from_degrees(fx!(35));
/// A shadow is set off by this share of a car's.
const SHADOW_OFFSET: Fixed = fx!(0.5);
/// Metres from the edge of the tarmac out to a jump's post.
const POST_SET_BACK: Fixed = fx!(1.4);

/// An obstacle or a post. Lengths are in metres.
#[derive(Clone, Copy)]
pub struct MapObstacle {
    shape: Shape,
    pub along: Fixed,
    pub across: Fixed,
    height: Fixed,
    frame: usize,
    /// Against its true size.
    size: Fixed,
}

impl MapObstacle {
    fn new(Whereabouts { kind, along, across, height, frame, size }: Whereabouts) -> Self {
        let enlargement = (SHOWN_HALF_WIDTH / kind.half_width()).min(MOST_ENLARGEMENT);
        Self { shape: Shape::Obstacle(kind), along, across, height, frame, size: size * enlargement }
    }

    fn post(along: Fixed, across: Fixed) -> Self {
        Self { shape: Shape::Marker, along, across, height: Fixed::ZERO, frame: 0, size: Fixed::ONE }
    }

    /// `foot` is the road under it, on the map.
    pub fn draw(&self, painter: &mut MapPainter<'_>, foot: Vec2) {
        let MapPainter { camera, map, world, moment, .. } = *painter;
        let ScaledPose { pose, texels_per_metre } = world.obstacles.pose(self.shape, self.frame, POSE_TILT);
        let scale_on_road = camera.scale.x * self.size / texels_per_metre;
        // On whole pixels, all that stand in a row look alike.
        let placement = |point: Vec2, texel: Vec2, scale: Fixed| {
            Placement::new(on_pixels(camera.pixel(point)) - on_pixels(texel * scale), scale)
        };

        let offset = Vec2::new(moment.constants.above_shadow_x, moment.constants.above_shadow_y) * SHADOW_OFFSET;
        let shadow = placement(foot + offset, pose.shadow_foot, scale_on_road * shadow_size(self.height));
        painter.list.silhouette(&pose.shadow, &shadow);

        let palette = world.obstacles.palette(self.shape, world.tunnels.light(self.along, world.art.light));
        let body = placement(map.lifted(foot, self.height), pose.foot, scale_on_road * map.growth_at(self.height));
        painter.list.sprite(&pose.sprite, &palette, &body);
    }
}

/// Gives `visit` all that stands on these parts of the road, and all that flies.
pub fn find(painter: &MapPainter<'_>, parts: &[RoadPart], mut visit: impl FnMut(MapObstacle)) {
    let MapPainter { track, moment, .. } = *painter;
    for RoadPart { along: range, .. } in parts {
        for (index, _) in track.obstacles_from(range.start).take_while(|&(_, past)| past < range.length()) {
            if moment.race.knocks()[index].is_none() {
                visit(MapObstacle::new(Whereabouts::standing(&track.obstacles()[index])));
            }
        }
        let ends = Ramp::all(track).flat_map(|ramp| [ramp.start, ramp.start + ramp.to_lip]);
        for along in ends.filter(|&along| (range.start..range.end).contains(&track.in_lap(along))) {
            let edges = track.road_at(along).edge;
            for side in Side::BOTH {
                visit(MapObstacle::post(along, (edges[side as usize] + POST_SET_BACK) * side.sign()));
            }
        }
    }
    for flying in obstacles::in_flight(moment.race, moment.blend) {
        visit(MapObstacle::new(flying));
    }
}
