//! The track as a view from above sees it: laid out on one flat map, over which the camera slides.
//!
//! ```text
//! world ─ turn ─► shift up by height ─► map ─ scale, squash ─► pixels
//! ```
//!
//! A parallel projection shows a raised point exactly where it shows a point further back on the level. So hills
//! are folded into the map once, and all that follows is flat. The map is in metres, with y down the picture.

use std::sync::Arc;

use super::crossings;
use super::piles::{self, ShownWithin};
use crate::math::{Angle, Fixed, Vec2, fx};
use crate::road::Constants;
use crate::scene::race::View;
use crate::world::track::{PerSection, Place, Side, Track};

/// There is a [`CentrePoint`] at every this many sections.
pub const POINT_SPACING: i32 = 4;
/// The isometric view has east pointing up and to the right by this many degrees.
const ISOMETRIC_TURN: Fixed = fx!(45);

/// From straight above, height would not show at all. So what flies moves up the map by this share of its height,
/// away from its shadow, and grows by this share for each metre.
const OVERHEAD_LIFT: Fixed = fx!(0.7);
const OVERHEAD_GROWTH: Fixed = fx!(0.16);
/// Above this many metres it grows no more.
const FULLY_GROWN: Fixed = fx!(6);

/// Where the road crosses itself, one pass is a bridge, and is drawn over all that belongs to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RoadLayer {
    Ground,
    Bridge,
}

/// The direction that a view looks from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ViewAngle {
    pub turn: Angle,
    /// How far it looks down.
    pub tilt: Angle,
    /// Multiplies the height of hills.
    pub hills: Fixed,
}

impl ViewAngle {
    pub fn of(view: View, constants: &Constants) -> Self {
        let hills = constants.hill_strength;
        if view == View::Isometric {
            let tilt = Angle::from_degrees(constants.isometric_tilt);
            Self { turn: Angle::from_degrees(ISOMETRIC_TURN), tilt, hills }
        } else {
            Self { turn: Angle::ZERO, tilt: Angle::QUARTER, hills }
        }
    }

    pub fn is_overhead(self) -> bool {
        self.tilt == Angle::QUARTER
    }
}

/// A point of the centre line, on the map. Searches look at these, as there are fewer of them than of sections.
#[derive(Clone, Copy, Debug)]
pub struct CentrePoint {
    pub section: i32,
    pub at: Vec2,
    /// Of length 1, along the road.
    pub forward: Vec2,
    pub height: Fixed,
    pub layer: RoadLayer,
    pub pile: Option<ShownWithin>,
}

impl CentrePoint {
    /// The metres that a point lies to the right of the centre line.
    pub fn across(&self, point: Vec2) -> Fixed {
        // With y down, a positive cross product is to the right.
        self.forward.cross(point - self.at)
    }

    pub fn side_of(&self, point: Vec2) -> Side {
        Side::of(self.across(point))
    }

    /// The metres from here to the further of the two walls.
    pub fn wall_reach(&self, track: &Track) -> Fixed {
        let [left, right] = track.section(self.section).wall;
        left.max(right)
    }
}

/// A line across the road, on the map.
#[derive(Clone, Copy, Debug, Default)]
pub struct CrossLine {
    pub centre: Vec2,
    /// One metre to the right.
    pub right: Vec2,
}

impl CrossLine {
    #[inline]
    pub fn point(self, across: Fixed) -> Vec2 {
        self.centre + self.right * across
    }
}

pub struct TrackMap {
    pub track: Arc<Track>,
    pub angle: ViewAngle,
    /// How much shorter a metre looks down the picture than across it.
    pub squash: Fixed,
    pub centre_points: Vec<CentrePoint>,
    /// Those of them that the land takes after.
    pub land_points: Vec<CentrePoint>,
    /// Where each section starts.
    cross_lines: PerSection<CrossLine>,
    east: Vec2,
    /// Metres up the map for each metre of a hill.
    relief: Fixed,
    /// The same for each metre that something flies above the road. Unlike the relief, it is never cut.
    lift: Fixed,
}

impl TrackMap {
    pub fn new(track: Arc<Track>, angle: ViewAngle) -> Self {
        let mut map = Self {
            cross_lines: track.per_section(|_| CrossLine::default()),
            track,
            angle,
            squash: if angle.is_overhead() { Fixed::ONE } else { angle.tilt.sin() },
            centre_points: Vec::new(),
            land_points: Vec::new(),
            east: angle.turn.direction(),
            relief: Fixed::ZERO,
            lift: if angle.is_overhead() { OVERHEAD_LIFT } else { angle.tilt.cos() / angle.tilt.sin() },
        };
        // The level map shows how much room there is for hills.
        map.lay_out();
        if !angle.is_overhead() {
            let true_relief = angle.hills * angle.tilt.cos() / map.squash;
            map.relief = crossings::relief_that_fits(&map, true_relief);
            map.lay_out();
        }
        let layers = crossings::layers(&map);
        for (point, layer) in map.centre_points.iter_mut().zip(layers) {
            point.layer = layer;
        }
        let piles = piles::find(&map);
        for (point, pile) in map.centre_points.iter_mut().zip(piles) {
            point.pile = pile;
        }
        map.land_points = piles::points_that_shape_the_land(&map);
        map
    }

    fn lay_out(&mut self) {
        self.cross_lines = self.track.per_section(|section| {
            let road = self.track.section(section);
            CrossLine { centre: self.project(road.centre, road.height), right: self.turn(road.forward.right()) }
        });
        let spaced = self.track.topology().indices().step_by(POINT_SPACING as usize);
        self.centre_points = spaced.map(|section| self.centre_point(section)).collect();
    }

    fn centre_point(&self, section: i32) -> CentrePoint {
        let behind = self.cross_line(section - 1).centre;
        let ahead = self.cross_line(section + 1).centre;
        CentrePoint {
            section,
            at: self.cross_line(section).centre,
            forward: (ahead - behind).unit(),
            height: self.track.section(section).height,
            layer: RoadLayer::Ground,
            pile: None,
        }
    }

    /// A level direction of the world, on the map.
    pub fn turn(&self, Vec2 { x, y }: Vec2) -> Vec2 {
        Vec2::new(x * self.east.x - y * self.east.y, -(x * self.east.y + y * self.east.x))
    }

    /// A point of the world, on a hill of this height, on the map.
    pub fn project(&self, position: Vec2, height: Fixed) -> Vec2 {
        self.turn(position) - Vec2::new(Fixed::ZERO, height * self.relief)
    }

    /// Where something is shown that is `height` metres over a point of the map.
    pub fn lifted(&self, point: Vec2, height: Fixed) -> Vec2 {
        point - Vec2::new(Fixed::ZERO, height * self.lift)
    }

    /// How many times its usual size something is shown at that height.
    pub fn growth_at(&self, height: Fixed) -> Fixed {
        if self.angle.is_overhead() { Fixed::ONE + height.min(FULLY_GROWN) * OVERHEAD_GROWTH } else { Fixed::ONE }
    }

    /// Where a section starts.
    pub fn cross_line(&self, section: i32) -> CrossLine {
        self.cross_lines[section]
    }

    /// A place on the track, on the map.
    pub fn point(&self, place: Place) -> Vec2 {
        let from = self.cross_line(place.index);
        let to = self.cross_line(place.index + 1);
        let centre = from.centre.lerp(to.centre, place.share);
        let right = from.right.lerp(to.right, place.share);
        CrossLine { centre, right }.point(place.across)
    }

    pub fn point_at(&self, along: Fixed, across: Fixed) -> Vec2 {
        self.point(self.track.place(along, across))
    }

    /// The index of the last centre point at or before a section.
    pub fn point_index(&self, section: i32) -> usize {
        self.track.topology().slot(section) / POINT_SPACING as usize
    }

    /// The layer of the road at a section.
    pub fn layer(&self, section: i32) -> RoadLayer {
        self.centre_points[self.point_index(section)].layer
    }

    pub fn is_in_a_pile(&self, section: i32) -> bool {
        self.centre_points[self.point_index(section)].pile.is_some()
    }

    /// Whether a section is left out of the view of a car that is `along` the track.
    pub fn is_cut_away(&self, section: i32, along: Fixed) -> bool {
        let point = &self.centre_points[self.point_index(section)];
        let to_car = || self.track.distance_between(self.track.step() * point.section, along);
        point.pile.is_some_and(|shown| !shown.contains(to_car()))
    }

    /// The layer of something that stands at a section. It is on a bridge as soon as any part of it could be.
    pub fn layer_of_thing(&self, section: i32) -> RoadLayer {
        let behind = self.layer(section - POINT_SPACING / 2);
        let ahead = self.layer(section + POINT_SPACING / 2);
        behind.max(ahead)
    }
}
