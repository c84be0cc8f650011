//! The road on a plan: a chain of quadrilaterals, coloured by height.

use super::{ALARM, EDGE, TUNNEL};
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{DrawList, Paint, Rgb};
use crate::scene::ramp::{colours, ramp};
use crate::scene::ui::NIGHT;
use crate::tools::editor::camera::{PlanCamera, flipped};
use crate::world::Track;
use crate::world::track::{Section, Side};

/// From the lowest road to the highest.
const HEIGHT_COLOURS: [Rgb; 4] = colours([0x38_64E0, 0x18_B0C0, 0x70_D060, 0xF8_D850]);
/// The colours span at least this many metres, so that a ripple does not look like a mountain.
const LEAST_RELIEF: Fixed = fx!(12);
/// However far off, the road is drawn this many points of the screen to each side.
const LEAST_HALF_WIDTH: Fixed = fx!(2.2);
/// How many points of the screen its dark outline reaches beyond the tarmac.
const OUTLINE_WIDTH: Fixed = fx!(2.2);
/// A segment is about this many points of the screen long, as long as the lap has at least [`FEWEST_SEGMENTS`].
const SEGMENT_LENGTH: i32 = 3;
const FEWEST_SEGMENTS: i32 = 16;
/// A bend has kerbs from this curvature, in 1/m.
const KERBED_CURVATURE: Fixed = Fixed::ratio(1, 90);
/// The grid and the run-off that are added to an open road.
const ADDED_ROAD: Rgb = Rgb::new(0x4C_4878);
/// Open country is a band beside the road, this many points of the screen wide.
const ROUGH: Rgb = Rgb::new(0x58_8C38);
const ROUGH_WIDTH: Fixed = fx!(6);

/// The heights that the lowest and the highest colour stand for, in metres.
#[derive(Clone, Copy)]
pub struct Relief {
    pub low: Fixed,
    pub high: Fixed,
}

impl Relief {
    pub fn of(track: &Track) -> Self {
        let heights = track.sections().iter().map(|section| section.height);
        let low = heights.clone().min().unwrap_or_default();
        let high = heights.max().unwrap_or_default();
        Self { low, high: high.max(low + LEAST_RELIEF) }
    }

    /// How far up it a height is, from 0 to 1.
    pub fn share(self, height: Fixed) -> Fixed {
        height.progress(self.low, self.high)
    }
}

/// The colour of road that is `share` of the way up the relief.
pub fn height_colour(share: Fixed) -> Rgb {
    ramp(&HEIGHT_COLOURS, share)
}

/// A few sections that are drawn as one quadrilateral. Segments sort by height.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct RoadSegment {
    height: Fixed,
    first_section: i32,
}

/// Records the road from the lowest up, so that where it crosses itself the bridge is on top. `segments` is scratch.
pub fn draw(list: &mut DrawList, camera: &PlanCamera, track: &Track, segments: &mut Vec<RoadSegment>) {
    let indices = track.topology().indices();
    let most_stride = (indices.len() as i32 / FEWEST_SEGMENTS).max(1);
    let stride = (camera.metres(SEGMENT_LENGTH) / track.step()).round().clamp(1, most_stride);
    segments.clear();
    segments.extend(segments_in_sight(camera, track, stride));
    segments.sort_unstable();

    let relief = Relief::of(track);
    let point = camera.pixels(1);
    let ends_of = |segment: &RoadSegment| {
        let end = (segment.first_section + stride).min(indices.end);
        [track.section(segment.first_section), track.section(end)]
    };
    // What lies beside the road and past its ends goes under all of it.
    for segment in segments.iter() {
        let [from, to] = ends_of(segment);
        for side in Side::BOTH.into_iter().filter(|&side| from.rough.is_on(side)) {
            let outer_edge = |end: &Section| edge_pixels(camera, end, point * ROUGH_WIDTH)[side as usize];
            let band = [camera.pixel(from.centre), outer_edge(from), outer_edge(to), camera.pixel(to.centre)];
            list.polygon(&band, Paint::Solid(ROUGH));
        }
        if !track.is_raced(segment.first_section) {
            list.polygon(&quadrilateral(camera, from, to, Fixed::ZERO), Paint::Solid(ADDED_ROAD));
        }
    }
    for segment in segments.iter().filter(|segment| track.is_raced(segment.first_section)) {
        let [from, to] = ends_of(segment);
        // Kerbs and tunnels are striped, a segment at a time.
        let is_stripe = segment.first_section / stride % 2 == 1;
        let tarmac = tarmac_colour(from, is_stripe, relief);
        let edge = edge_colour(from, is_stripe);
        list.polygon(&quadrilateral(camera, from, to, point * OUTLINE_WIDTH), Paint::Solid(NIGHT));
        list.polygon(&quadrilateral(camera, from, to, point), Paint::Solid(edge));
        list.polygon(&quadrilateral(camera, from, to, Fixed::ZERO), Paint::Solid(tarmac));
    }
}

/// Of the segments that are `stride` sections long, those that may reach onto the plan.
fn segments_in_sight(camera: &PlanCamera, track: &Track, stride: i32) -> impl Iterator<Item = RoadSegment> {
    let length = track.step() * stride * camera.pixels_per_metre();
    let outlined_length = (length + camera.pixels(4)).ceil();
    let starts = track.topology().indices().zip(track.sections()).step_by(stride as usize);
    starts.filter_map(move |(first_section, section)| {
        let [left, right] = half_widths(camera, section);
        let is_in_sight = camera.sees_within(section.centre, outlined_length + left.max(right).ceil());
        is_in_sight.then_some(RoadSegment { height: section.height, first_section })
    })
}

fn tarmac_colour(section: &Section, is_stripe: bool, relief: Relief) -> Rgb {
    let colour = height_colour(relief.share(section.height));
    if !section.covered {
        return colour;
    }
    colour.mix(NIGHT, if is_stripe { fx!(0.85) } else { fx!(0.35) })
}

fn edge_colour(section: &Section, is_stripe: bool) -> Rgb {
    if section.covered {
        TUNNEL
    } else if is_stripe && section.curvature.abs() > KERBED_CURVATURE {
        ALARM
    } else {
        EDGE
    }
}

/// The corners of the road between two sections, widened by `margin` pixels on each side.
fn quadrilateral(camera: &PlanCamera, from: &Section, to: &Section, margin: Fixed) -> [Vec2; 4] {
    let [from_left, from_right] = edge_pixels(camera, from, margin);
    let [to_left, to_right] = edge_pixels(camera, to, margin);
    [from_left, from_right, to_right, to_left]
}

fn edge_pixels(camera: &PlanCamera, section: &Section, margin: Fixed) -> [Vec2; 2] {
    let middle = camera.pixel(section.centre);
    let rightward = flipped(section.forward.right());
    let [left, right] = half_widths(camera, section);
    [middle - rightward * (left + margin), middle + rightward * (right + margin)]
}

/// In pixels, to the left and to the right.
pub fn half_widths(camera: &PlanCamera, section: &Section) -> [Fixed; 2] {
    let least = LEAST_HALF_WIDTH * camera.pixels_per_point;
    section.edge.map(|metres| (metres * camera.pixels_per_metre()).max(least))
}
