//! What lies to each side of each row of the road: the verge, the wall, the ground beyond, and any shore.

use std::ops::Range;

use super::ChaseFrame;
use crate::math::{Angle, Fixed, Random, fx};
use crate::raster::first_pixel_from;
use crate::road::{MarkedLanes, Road, Roadside, Row, RowLayout, Shore};
use crate::scene::race::terrain::{Ground, Waterline};
use crate::world::track::{Section, Side};

/// Metres across each part of a shore, from the land outward.
const WET_GROUND: Fixed = fx!(0.7);
const FOAM: Fixed = fx!(0.45);
const SHALLOWS: Fixed = fx!(1.5);
const DEEPER_WATER: Fixed = fx!(3.2);
/// The shore winds by this many metres to each side, once in this many along.
const WINDING_REACH: Fixed = fx!(0.8);
const WINDING_LENGTH: i32 = 41;
/// Waves run up and down by this many metres, once in this many seconds, and this many metres apart.
const WAVE_REACH: Fixed = fx!(0.35);
const WAVE_PERIOD: i32 = 4;
const WAVE_LENGTH: i32 = 17;

/// For each row of the road, from the bottom of the picture up.
#[derive(Default)]
pub struct Roadsides {
    rows: Vec<RowLayout>,
    bottom_row: i32,
}

impl Roadsides {
    pub fn find(&mut self, frame: &ChaseFrame<'_>) {
        let height = frame.road.camera().size.height;
        self.bottom_row = i32::from(height) - 1;
        self.rows.clear();
        self.rows.reserve(height.into());
        let mut rows = frame.road.rows();
        while let [first, further @ ..] = rows {
            let stretch = Stretch::under(first, frame);
            let count = 1 + further.iter().take_while(|row| row.depth < stretch.far_depth).count();
            self.rows.extend(rows[..count].iter().map(|row| stretch.layout_of(row, frame)));
            rows = &rows[count..];
        }
    }

    pub fn of_row(&self, row: &Row) -> &RowLayout {
        &self.rows[(self.bottom_row - row.y) as usize]
    }

    /// The columns that the road painter will cover in row `y`: from shore to shore, or all if there is no water.
    pub fn columns_of_land(&self, road: &Road, y: i32) -> Range<i32> {
        let index = (self.bottom_row - y) as usize;
        let Some(row) = road.rows().get(index) else { return 0..0 };
        let reach = |side: Side| {
            let [.., outermost] = self.rows[index].sides[side as usize].shore?.edges;
            Some(outermost * row.scale)
        };
        let left = reach(Side::Left).map_or(0, |reach| first_pixel_from(row.centre - reach));
        let right = reach(Side::Right).map_or(i32::MAX, |reach| first_pixel_from(row.centre + reach));
        left..right
    }
}

/// One section of the road, looked up once for all the rows that see it.
struct Stretch<'a> {
    near: &'a Section,
    far: &'a Section,
    near_depth: Fixed,
    far_depth: Fixed,
    /// One over its length.
    per_metre: Fixed,
    /// At its near end and at its far one, indexed by [`Side`].
    grounds: &'a [Ground; 2],
    next_grounds: &'a [Ground; 2],
}

impl<'a> Stretch<'a> {
    fn under(row: &Row, frame: &ChaseFrame<'a>) -> Self {
        let track = frame.track();
        let index = track.place(frame.eye() + row.depth, Fixed::ZERO).index;
        let near_depth = frame.depth_of_section(index);
        Self {
            near: track.section(index),
            far: track.sides_at_end_of(index),
            near_depth,
            far_depth: near_depth + track.step(),
            per_metre: track.step().recip(),
            grounds: frame.world.terrain.at(index),
            next_grounds: frame.world.terrain.at(index + 1),
        }
    }

    #[inline(always)]
    fn layout_of(&self, row: &Row, frame: &ChaseFrame<'_>) -> RowLayout {
        let share = (row.depth - self.near_depth) * self.per_metre;
        let sides = [self.roadside(row, Side::Left, share, frame), self.roadside(row, Side::Right, share, frame)];
        let arms = self.near.arm.zip(self.far.arm);
        let twin_centre = arms.map(|(near, far)| near.twin_centre().lerp(far.twin_centre(), share));
        RowLayout { sides, lanes: marked_lanes(self.near, &sides), twin_centre }
    }

    /// The row lies this `share` of the way along.
    #[inline(always)]
    fn roadside(&self, row: &Row, side: Side, share: Fixed, frame: &ChaseFrame<'_>) -> Roadside {
        let ground = &self.grounds[side as usize];
        let edge = self.near.edge[side as usize].lerp(self.far.edge[side as usize], share);
        let wall = self.near.wall[side as usize].lerp(self.far.wall[side as usize], share);
        let mut shore = None;
        if let Some(waterline) = ground.waterline
            && !frame.moment.constants.has_classic_look()
        {
            let next = self.next_grounds[side as usize].waterline.unwrap_or(waterline);
            let distance = waterline.distance.lerp(next.distance, share);
            if is_short_of_the_side(row, side, wall + distance - WINDING_REACH, frame) {
                let along = frame.eye() + row.depth;
                shore = Some(shore_at(along, wall, Waterline { distance, ..waterline }, frame.moment.time()));
            }
        }
        Roadside { edge, wall, verge: ground.verge, ground: ground.ground, shore }
    }
}

fn marked_lanes(road: &Section, [left, right]: &[Roadside; 2]) -> Option<MarkedLanes> {
    let edges = if road.arm.is_some() { road.edges_of_lanes() } else { [left.edge, right.edge] };
    let lanes = road.lanes;
    lanes.are_marked.then_some(MarkedLanes { count: lanes.count.into(), oncoming: lanes.oncoming.into(), edges })
}

/// Whether the picture goes on beyond the ground that is `out` metres to one side of the road's centre.
fn is_short_of_the_side(row: &Row, side: Side, out: Fixed, frame: &ChaseFrame<'_>) -> bool {
    let pixels_to_the_side = match side {
        Side::Left => row.centre,
        Side::Right => Fixed::int(frame.road.camera().size.width.into()) - row.centre,
    };
    out * row.scale < pixels_to_the_side
}

fn shore_at(along: Fixed, wall: Fixed, waterline: Waterline, time: Fixed) -> Shore {
    let winding = Angle::from_turns(along / WINDING_LENGTH).rough_sin() * WINDING_REACH;
    let wave = Angle::from_turns(time / WAVE_PERIOD + along / WAVE_LENGTH).rough_sin() * WAVE_REACH;
    // Each half metre of shore is ragged in its own way, so that it streams past like the rest of the ground.
    let mut random = Random::new((along * 2).floor() as u64);
    let mut ragged = |width: Fixed| width * random.between(fx!(0.6), fx!(1.4));

    let dry_end = wall + (waterline.distance + winding).max(Fixed::ONE);
    let wet_end = dry_end + WET_GROUND + wave;
    let foam_end = wet_end + ragged(FOAM);
    let shallows_end = foam_end + ragged(SHALLOWS);
    let deeper_end = shallows_end + ragged(DEEPER_WATER);
    Shore { edges: [dry_end, wet_end, foam_end, shallows_end, deeper_end], colours: waterline.colours }
}
