//! What is painted or left on the tarmac, over the plain road: its grain, the chequered lines, rubber in the bends,
//! and the hatching before a fork.

use super::chase::ChaseFrame;
use super::grain;
use super::moment::Vantage;
use crate::math::{Fixed, fx};
use crate::raster::{DrawList, Glass, Paint, Pass, Rgb, first_pixel_from};
use crate::road::{Constants, Row};
use crate::scene::oval::pixels_around;
use crate::world::Track;
use crate::world::track::Section;

/// The side of a square of a chequered line, and the depth of the line, which is four of them, in metres.
const SQUARE: Fixed = fx!(0.9);
const LINE_DEPTH: Fixed = fx!(3.6);
const FEWEST_SQUARES_ACROSS: i32 = 2;
const MOST_SQUARES_ACROSS: i32 = 64;
/// Of the dark squares, and of rubber.
const DARK: Rgb = Rgb::new(0x28_2438);
/// The curvatures, in 1/m, from which rubber is laid and from which it is thickest.
const RUBBER_STARTS: Fixed = Fixed::ratio(1, 400);
const RUBBER_THICKEST: Fixed = Fixed::ratio(1, 90);
/// Metres from the racing line to the mark of each tyre, and across one.
const TYRE_OFFSET: Fixed = fx!(0.85);
const TYRE_WIDTH: Fixed = fx!(0.34);
/// Rubber is left out of a section that starts at under this many pixels a metre.
const RUBBER_SCALE: Fixed = fx!(3);

/// The hatching before the nose of a fork is this many metres long, and widens to this many on each side.
pub const GORE_LENGTH: Fixed = fx!(70);
pub const GORE_HALF_WIDTH: Fixed = fx!(1.5);
/// Metres from one of its bars to the next.
pub const GORE_PERIOD: Fixed = fx!(6);

/// How many lanes are painted on a section.
pub fn lanes_painted(road: &Section, constants: &Constants) -> i32 {
    if road.lanes.are_marked { road.lanes.count.into() } else { constants.lanes.floor() }
}

/// The `across` of the left side of one of so many painted lanes. An arm of a fork cuts off those that it lacks.
pub fn lane_border(road: &Section, lane: i32, lanes: i32) -> Fixed {
    let [left, right] = road.edges_of_lanes();
    ((left + right) * lane / lanes - left).clamp(-road.edge[0], road.edge[1])
}

/// The `along` of the nose of the fork that a track ends with, if it does.
pub fn nose_of(track: &Track) -> Option<Fixed> {
    track.link().map(|link| link.nose).filter(|&nose| track.road_at(nose).arm.is_some())
}

pub fn draw(list: &mut DrawList, frame: &ChaseFrame<'_>) {
    list.during(Pass::GRAIN, |list| grain::draw(list, frame));
    draw_gore(list, frame);
    let track = frame.track();
    let section_of = |row: &Row| track.section(track.place(frame.eye() + row.depth, Fixed::ZERO).index);
    let rows = frame.road.rows();
    draw_rubber(list, frame);

    let rows = &rows[..rows.partition_point(|row| row.scale > Fixed::ONE)];
    let Some(furthest) = rows.last() else { return };
    // No row is thicker than it is far.
    let is_in_sight = |&line: &Fixed| track.distance_looking_back(frame.eye(), line, LINE_DEPTH) < furthest.depth * 2;
    for line in track.chequered_lines().filter(is_in_sight) {
        for row in rows {
            // A row shows the ground for half its thickness to each side of its depth.
            let reach = row.thickness / 2;
            let past_line = track.distance_looking_back(line, frame.eye() + row.depth, reach);
            if (-reach..LINE_DEPTH).contains(&past_line) {
                draw_chequers(list, frame, row, section_of(row), past_line);
            }
        }
    }
}

fn draw_gore(list: &mut DrawList, frame: &ChaseFrame<'_>) {
    let Some(nose) = nose_of(frame.track()).filter(|_| frame.moment.vantage != Vantage::Mirror) else { return };
    let look = &frame.world.art.look;
    let far = nose - frame.eye();
    for row in frame.rows_between(far - GORE_LENGTH, far) {
        let half_width = GORE_HALF_WIDTH * row.depth.progress(far - GORE_LENGTH, far);
        let bar = row.coverage(frame.eye() + row.depth, GORE_PERIOD, Fixed::HALF);
        let border = frame.moment.constants.line_width;
        let fog = frame.road.fog(row.depth);
        for (reach, colour) in [(half_width + border, look.line), (half_width, DARK.mix(look.line, bar))] {
            let [left, right] = [-reach, reach].map(|across| first_pixel_from(row.centre + across * row.scale));
            list.span(row.y, left, right, Paint::Solid(colour.mix(look.fog, fog)));
        }
    }
}

fn draw_rubber(list: &mut DrawList, frame: &ChaseFrame<'_>) {
    let track = frame.track();
    let mut rows = frame.road.rows();
    while let Some(first) = rows.first().filter(|row| row.scale > RUBBER_SCALE) {
        let index = track.place(frame.eye() + first.depth, Fixed::ZERO).index;
        let far_depth = frame.depth_of_section(index + 1);
        let count = 1 + rows[1..].iter().take_while(|row| row.depth < far_depth).count();
        if track.section(index).curvature.abs() > RUBBER_STARTS {
            draw_rubber_on(list, frame, index, &rows[..count]);
        }
        rows = &rows[count..];
    }
}

/// `rows` are those that see the section. It is so short that one fog, and a straight racing line, do for all of it.
fn draw_rubber_on(list: &mut DrawList, frame: &ChaseFrame<'_>, section: i32, rows: &[Row]) {
    let track = frame.track();
    let near_depth = frame.depth_of_section(section);
    let thickness = track.section(section).curvature.abs().progress(RUBBER_STARTS, RUBBER_THICKEST);
    let clearness = Fixed::ONE - frame.road.fog(rows[0].depth);
    let glass = Glass::new(DARK, thickness * frame.moment.constants.rubber * clearness);
    let [near, far] = [section, section + 1].map(|end| frame.moment.race.line().at(track.step() * end).across);
    let slant = (far - near) / track.step();
    for row in rows {
        let racing_line = row.centre + (near + slant * (row.depth - near_depth)) * row.scale;
        let offset = TYRE_OFFSET * row.scale;
        let half_width = TYRE_WIDTH / 2 * row.scale;
        for tyre in [racing_line - offset, racing_line + offset] {
            list.glass(row.y, pixels_around(tyre, half_width), glass);
        }
    }
}

fn draw_chequers(list: &mut DrawList, frame: &ChaseFrame<'_>, row: &Row, section: &Section, past_line: Fixed) {
    let look = &frame.world.art.look;
    let fog = frame.moment.constants.fog(row.depth);
    let colours = [look.line.mix(look.fog, fog), DARK.mix(look.fog, fog)];
    let [left, right] = section.edge;
    let width = left + right;
    let squares = (width / SQUARE).round().clamp(FEWEST_SQUARES_ACROSS, MOST_SQUARES_ACROSS);
    let squares_past = (past_line.max(Fixed::ZERO) / SQUARE).floor();
    let column = |square: i32| first_pixel_from(row.centre + (width * square / squares - left) * row.scale);
    for square in 0..squares {
        let colour = colours[(squares_past + square) as usize % 2];
        list.span(row.y, column(square), column(square + 1), Paint::Solid(colour));
    }
}
