//! The marks on a plan's road: patches, landmarks, the start and the finish, and a ring round each bend that is too tight.
//!
//! Sizes are in points of the screen.

use super::road::half_widths;
use super::shapes::{Marker, draw_line};
use super::{ALARM, BOOST, ICE, LANDMARK};
use crate::math::{Angle, Fixed, Vec2, fx};
use crate::raster::{DrawList, Paint, Rgb};
use crate::scene::ui::NIGHT;
use crate::tools::editor::camera::{PlanCamera, flipped};
use crate::world::Track;
use crate::world::track::{Landmark, Patch, Section, Surface};

/// From afar a patch's mark is larger than the patch.
const PATCH_LEAST_HALF_LENGTH: i32 = 5;
const PATCH_LEAST_HALF_WIDTH: i32 = 4;
/// Its middle is at least this far ahead of where the patch starts, which keeps it clear of the handle there.
const PATCH_LEAST_LEAD: i32 = 7;

/// How far the start line sticks out from the road, and how far beyond its end the arrow is.
const START_OVERHANG: i32 = 6;
const ARROW_GAP: i32 = 6;
const ARROW: [[i32; 2]; 7] = [[11, 0], [4, 4], [4, 1], [-7, 1], [-7, -1], [4, -1], [4, -4]];

const FOOT: [[i32; 2]; 4] = [[2, 0], [0, 2], [-2, 0], [0, -2]];

const ALARM_RADIUS: i32 = 11;
const ALARM_CORNERS: usize = 20;

/// An arrowhead for a boost pad, and a diamond for ice.
pub fn draw_patch(list: &mut DrawList, camera: &PlanCamera, track: &Track, patch: &Patch) {
    let half_length = patch.surface.length() / 2;
    let lead = half_length.max(camera.metres(PATCH_LEAST_LEAD));
    let place = track.place(patch.start + lead, patch.across);
    let position = track.position(place);
    let forward = track.at(place).forward;

    let metres_per_point = camera.metres(1);
    let long = (half_length / metres_per_point).round().max(PATCH_LEAST_HALF_LENGTH);
    let wide = (patch.surface.half_width() / metres_per_point).round().max(PATCH_LEAST_HALF_WIDTH);
    if !camera.sees_within(position, long * camera.pixels_per_point) {
        return;
    }
    let marker = match patch.surface {
        Surface::Boost => {
            let corners = [[long, 0], [-long, wide], [-long / 2, 0], [-long, -wide]];
            Marker { position, forward, corners, colour: BOOST }
        }
        Surface::Ice => {
            let corners = [[long, 0], [0, wide], [-long, 0], [0, -wide]];
            Marker { position, forward, corners, colour: ICE }
        }
    };
    marker.draw(list, camera);
}

/// A dot at its foot, in a red ring if it is left out.
pub fn draw_landmark(list: &mut DrawList, camera: &PlanCamera, landmark: &Landmark) {
    let position = landmark.picture.position;
    if !landmark.is_shown() {
        draw_alarm(list, camera, position);
    }
    if camera.sees(position) {
        Marker { position, forward: Vec2::int(0, 1), corners: FOOT, colour: LANDMARK }.draw(list, camera);
    }
}

/// The chequered lines, and an arrow beside the start for the way to go.
pub fn draw_lines(list: &mut DrawList, camera: &PlanCamera, track: &Track) {
    if track.is_open() {
        draw_chequers(list, camera, &track.road_at(track.length()));
    }
    let start = track.section(0);
    let half_width = draw_chequers(list, camera, start);
    let to_the_right = camera.metres(half_width + ARROW_GAP) * track.outside().sign();
    let position = start.centre + start.forward.right() * to_the_right;
    Marker { position, forward: start.forward, corners: ARROW, colour: Rgb::WHITE }.draw(list, camera);
}

/// A chequered line across the road. Returns half its width.
fn draw_chequers(list: &mut DrawList, camera: &PlanCamera, road: &Section) -> i32 {
    let forward = road.forward;
    let [road_half_width, _] = half_widths(camera, road);
    let wanted_half_width = (road_half_width / camera.pixels_per_point).ceil() + START_OVERHANG;
    let square = (wanted_half_width / 3).max(2);
    let squares_each_side = wanted_half_width / square;
    let half_width = squares_each_side * square;

    // A white bar two squares deep, with every other square blacked out.
    let corners = [[-square, -half_width], [square, -half_width], [square, half_width], [-square, half_width]];
    Marker { position: road.centre, forward, corners, colour: Rgb::WHITE }.draw(list, camera);
    let middle = camera.pixel(road.centre);
    let ahead = flipped(forward) * camera.pixels(square);
    let aside = ahead.right();
    for column in -squares_each_side..squares_each_side {
        let row = if column % 2 == 0 { 0 } else { -1 };
        let corner = middle + ahead * Fixed::int(row) + aside * Fixed::int(column);
        list.polygon(&[corner, corner + ahead, corner + ahead + aside, corner + aside], Paint::Solid(NIGHT));
    }
    half_width
}

/// A red ring round a position.
pub fn draw_alarm(list: &mut DrawList, camera: &PlanCamera, position: Vec2) {
    if !camera.sees(position) {
        return;
    }
    let middle = camera.pixel(position);
    let rim: [Vec2; ALARM_CORNERS] = std::array::from_fn(|corner| {
        let angle = Angle::from_turns(Fixed::ratio(corner as i64, ALARM_CORNERS as i64));
        middle + angle.direction() * camera.pixels(ALARM_RADIUS)
    });
    list.polygon(&rim, Paint::glass(ALARM, fx!(0.35)));
    for corner in 0..ALARM_CORNERS {
        let next = (corner + 1) % ALARM_CORNERS;
        draw_line(list, rim[corner], rim[next], camera.pixels(1), Paint::Solid(ALARM));
    }
}
