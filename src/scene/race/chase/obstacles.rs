//! Obstacles, and the markers of jumps, as sprites on the scanline road.

use super::ChaseFrame;
use crate::math::{Angle, Fixed, Vec2, fx};
use crate::raster::{DrawList, Placement};
use crate::scene::pose::ScaledPose;
use crate::scene::race::jumps::Ramp;
use crate::scene::race::obstacles::{self, Shape, Whereabouts};
use crate::scene::race::tunnels::Enclosure;
use crate::world::track::Side;

/// They grow from nothing over the last quarter of this many metres, or of the draw distance.
const SIGHT: Fixed = fx!(420);
/// At its true size a cone would be two pixels high when it is time to steer. So between these depths, in metres,
/// things swell to this many times their size.
const SWELLS_FROM: Fixed = fx!(25);
const SWELLS_UNTIL: Fixed = fx!(220);
const MOST_SWELLING: Fixed = fx!(2.4);
/// For the same reason they take only this share of the fog.
const FOG_SHARE: Fixed = fx!(0.55);
/// What flies at the eye dwindles between these depths, in metres, and so never fills the picture.
const NEAR: Fixed = fx!(3.5);
const NEAREST: Fixed = fx!(1.5);
/// Metres from the edge of the tarmac out to a marker.
const MARKER_SET_BACK: Fixed = fx!(1);
/// Metres from the foot of a ramp to each pair of markers.
const MARKERS_AT: [Fixed; 2] = [fx!(0), fx!(19.5)];
pub const MARKERS_OF_A_JUMP: usize = 2 * MARKERS_AT.len();

/// An obstacle or a marker, as the chase camera finds it. Lengths are in metres.
#[derive(Clone, Copy)]
pub struct ObstacleAhead {
    shape: Shape,
    pub depth: Fixed,
    across: Fixed,
    height: Fixed,
    frame: usize,
    /// Against its true size.
    size: Fixed,
}

impl ObstacleAhead {
    fn new(Whereabouts { kind, across, height, frame, size, .. }: Whereabouts, depth: Fixed) -> Self {
        Self { shape: Shape::Obstacle(kind), depth, across, height, frame, size }
    }

    fn marker(depth: Fixed, across: Fixed) -> Self {
        Self { shape: Shape::Marker, depth, across, height: Fixed::ZERO, frame: 0, size: Fixed::ONE }
    }

    /// Records it and its shadow.
    pub fn draw(&self, list: &mut DrawList, frame: &ChaseFrame<'_>, Enclosure { interior, aperture }: Enclosure<'_>) {
        let ChaseFrame { road, world, moment } = *frame;
        let Some(spot) = road.spot(self.depth) else { return };
        let Some(clip) = spot.clip.intersection(aperture) else { return };
        let ScaledPose { pose, texels_per_metre } = world.obstacles.pose(self.shape, self.frame, Angle::ZERO);
        let pixels_per_metre = spot.scale * self.shown_size(frame);
        if pixels_per_metre * self.shape.height() < Fixed::HALF {
            return;
        }
        let scale = pixels_per_metre / texels_per_metre;
        let ground = spot.ground(self.across);
        let shadow_scale = scale * super::shadow_size(self.height);
        let shadow = Placement::new(ground - pose.shadow_foot * shadow_scale, shadow_scale);
        list.silhouette(&pose.shadow, &Placement { clip, ..shadow });

        let light = world.tunnels.light(frame.eye() + self.depth, world.art.light);
        let lit = world.obstacles.palette(self.shape, light);
        let palette = match interior {
            Some(interior) => interior.faded_palette(&lit, self.depth * FOG_SHARE),
            None => lit.fogged(world.art.look.fog, moment.constants.fog(self.depth) * FOG_SHARE),
        };
        let foot = ground - Vec2::new(Fixed::ZERO, self.height * spot.scale);
        list.sprite(&pose.sprite, &palette, &Placement { clip, ..Placement::new(foot - pose.foot * scale, scale) });
    }

    fn shown_size(&self, frame: &ChaseFrame<'_>) -> Fixed {
        let sight = sight(frame);
        let grown = self.depth.progress(sight, sight * 3 / 4);
        if self.shape == Shape::Marker {
            return grown;
        }
        let swelling = Fixed::ONE.lerp(MOST_SWELLING, self.depth.progress(SWELLS_FROM, SWELLS_UNTIL));
        let near = if self.height > Fixed::ZERO { self.depth.progress(NEAREST, NEAR) } else { Fixed::ONE };
        self.size * grown * swelling * near
    }
}

fn sight(frame: &ChaseFrame<'_>) -> Fixed {
    SIGHT.min(frame.moment.constants.draw_distance)
}

/// Gives `visit` all that may be in sight: what stands, what flies, and the markers.
pub fn find(frame: &ChaseFrame<'_>, mut visit: impl FnMut(ObstacleAhead)) {
    let race = frame.moment.race;
    let track = frame.track();
    let sight = sight(frame);
    for (index, depth) in track.obstacles_from(frame.eye()).take_while(|&(_, depth)| depth < sight) {
        if !frame.moment.is_knocked(index) {
            visit(ObstacleAhead::new(Whereabouts::standing(&track.obstacles()[index]), depth));
        }
    }
    for flying in obstacles::in_flight(race, frame.moment.blend) {
        let along = frame.moment.along_seen(flying.along);
        visit(ObstacleAhead::new(flying, track.distance_ahead(frame.eye(), along)));
    }
    for ramp in Ramp::all(track) {
        for along in MARKERS_AT.map(|past| ramp.start + past) {
            let depth = track.distance_ahead(frame.eye(), along);
            if depth >= sight {
                continue;
            }
            let edges = track.road_at(along).edge;
            for side in Side::BOTH {
                visit(ObstacleAhead::marker(depth, (edges[side as usize] + MARKER_SET_BACK) * side.sign()));
            }
        }
    }
}
