//! Paints shapes that lie on the ground: ribbons that follow the road, and polygons and discs on the map.
//!
//! A ribbon is a ladder, with a rung at each of its ends and wherever a section starts. Ribbons that meet have the very
//! same corners, so they leave no crack.

use super::camera::MapCamera;
use super::road_parts::AlongRange;
use super::track_map::TrackMap;
use crate::math::{Fixed, Vec2};
use crate::raster::{DrawList, Paint, Rgb};
use crate::scene::oval::oval;
use crate::scene::race::{Moment, World};
use crate::world::Track;
use crate::world::track::{Place, Section, Side};

/// The dark of outlines, shadows and rubber.
pub const INK: Rgb = Rgb::new(0x28_2438);
/// The most rungs in one polygon of a ribbon. The filler slows down with many corners.
const MOST_RUNGS: usize = 5;

/// Gives the `across` of a ribbon's two edges at a section.
pub trait RibbonEdges: Fn(&Section) -> [Fixed; 2] {}

impl<F: Fn(&Section) -> [Fixed; 2]> RibbonEdges for F {}

/// The `across` of two edges on one side of the road, from their metres out from the centre.
pub fn on_side(side: Side, near: Fixed, far: Fixed) -> [Fixed; 2] {
    [near * side.sign(), far * side.sign()]
}

/// The edges of a ribbon from `near` to `far` metres beyond a wall.
pub fn beyond_wall(side: Side, near: Fixed, far: Fixed) -> impl RibbonEdges + Copy {
    move |road: &Section| {
        let wall = road.wall[side as usize];
        on_side(side, wall + near, wall + far)
    }
}

/// A corner of something that is painted on the road, in metres.
#[derive(Clone, Copy)]
pub struct RoadPoint {
    pub along: Fixed,
    pub across: Fixed,
}

impl RoadPoint {
    pub fn new(along: Fixed, across: Fixed) -> Self {
        Self { along, across }
    }
}

/// The two edges of a ribbon, in the picture.
#[derive(Clone, Copy)]
struct RibbonRung {
    left: Vec2,
    right: Vec2,
}

/// One frame of a view from above: the list that it goes into, and all that it shows.
pub struct MapPainter<'a> {
    pub list: &'a mut DrawList,
    pub camera: &'a MapCamera,
    pub map: &'a TrackMap,
    pub track: &'a Track,
    pub world: &'a World,
    pub moment: Moment<'a>,
    /// The metres along the track of the car that the view follows.
    pub followed_along: Fixed,
    /// Whether ribbons go on the other arm of a fork.
    pub is_mirrored: bool,
}

impl MapPainter<'_> {
    /// Starts a plane in which things cast shadows.
    pub fn next_shaded_plane(&mut self) {
        self.world.next_shaded_plane(self.list, self.moment.constants);
    }

    /// Whether the road at a section is left out, with all that is on it.
    pub fn is_cut_away(&self, section: i32) -> bool {
        self.map.is_cut_away(section, self.followed_along)
    }

    pub fn ribbon(&mut self, along: AlongRange, paint: Paint, edges: impl RibbonEdges) {
        self.raised_ribbon(along, Fixed::ZERO, paint, edges);
    }

    /// A ribbon that is `lift` pixels higher in the picture than the road.
    pub fn raised_ribbon(&mut self, along: AlongRange, lift: Fixed, paint: Paint, edges: impl RibbonEdges) {
        let start = self.track.place(along.start, Fixed::ZERO);
        let end = self.track.place(along.end, Fixed::ZERO);
        let mut rungs = [self.rung_within(start, lift, &edges); MOST_RUNGS];
        let mut count = 1;
        for section in start.index + 1..=end.index {
            rungs[count] = self.rung(section, self.track.sides_at_end_of(section - 1), lift, &edges);
            count += 1;
            if count == MOST_RUNGS {
                self.fill_ladder(&rungs, paint);
                rungs[0] = rungs[count - 1];
                count = 1;
            }
        }
        let ends_with_a_section = end.share == Fixed::ZERO && end.index > start.index;
        rungs[count] = if ends_with_a_section { rungs[count - 1] } else { self.rung_within(end, lift, &edges) };
        self.fill_ladder(&rungs[..=count], paint);
    }

    /// The rung where a section starts, with the edges and walls of `road`.
    #[inline]
    fn rung(&self, section: i32, road: &Section, lift: Fixed, edges: &impl RibbonEdges) -> RibbonRung {
        let line = self.map.cross_line(section);
        let twin = road.arm.filter(|_| self.is_mirrored);
        let [left, right] = edges(road).map(|across| twin.map_or(across, |arm| arm.mirrored(across)));
        let pixel = |across: Fixed| self.camera.pixel(line.point(across)) - Vec2::new(Fixed::ZERO, lift);
        RibbonRung { left: pixel(left), right: pixel(right) }
    }

    /// The rung part of the way through a section.
    fn rung_within(&self, place: Place, lift: Fixed, edges: &impl RibbonEdges) -> RibbonRung {
        let from = self.rung(place.index, self.track.section(place.index), lift, edges);
        let to = self.rung(place.index + 1, self.track.sides_at_end_of(place.index), lift, edges);
        RibbonRung { left: from.left.lerp(to.left, place.share), right: from.right.lerp(to.right, place.share) }
    }

    /// Fills the polygon that goes up one side of the rungs and back down the other.
    #[inline]
    fn fill_ladder(&mut self, rungs: &[RibbonRung], paint: Paint) {
        let mut corners = [Vec2::ZERO; 2 * MOST_RUNGS];
        let count = 2 * rungs.len();
        for (index, rung) in rungs.iter().enumerate() {
            corners[index] = rung.left;
            corners[count - 1 - index] = rung.right;
        }
        self.list.polygon(&corners[..count], paint);
    }

    pub fn on_road<const N: usize>(&mut self, corners: [RoadPoint; N], paint: Paint) {
        self.polygon(corners.map(|corner| self.map.point_at(corner.along, corner.across)), paint);
    }

    /// Paints a polygon of the map.
    pub fn polygon<const N: usize>(&mut self, corners: [Vec2; N], paint: Paint) {
        self.list.polygon(&corners.map(|corner| self.camera.pixel(corner)), paint);
    }

    /// Paints a circle of the map.
    pub fn disc(&mut self, middle: Vec2, radius: Fixed, paint: Paint) {
        oval(self.list, self.camera.pixel(middle), self.camera.scale * radius, paint);
    }
}
