//! Jumps and obstacles on a plan. From afar an obstacle is a speck, so each row also has a symbol beside the road,
//! whose shape tells its kind.
//!
//! Sizes are in points of the screen.

use super::JUMP;
use super::road::half_widths;
use super::shapes::Marker;
use crate::math::{Fixed, Vec2};
use crate::raster::{DrawList, Paint, Rect, Rgb};
use crate::scene::ui::NIGHT;
use crate::tools::editor::camera::PlanCamera;
use crate::world::Track;
use crate::world::track::{Jump, Obstacle, ObstacleKind, Side};

/// From afar a jump's mark is larger than its ramp.
const JUMP_LEAST_HALF_LENGTH: i32 = 3;
/// Its middle is at least this far ahead of the ramp's foot, which keeps it clear of the handle there.
const JUMP_LEAST_LEAD: i32 = 7;
/// How far its lip sticks out from the road.
const JUMP_OVERHANG: i32 = 3;

/// From the road's edge to the middle of a row's symbol, and from one symbol to the next.
const SYMBOL_GAP: i32 = 7;
const SYMBOL_PITCH: i32 = 11;
/// Symbols stay upright, whichever way the road runs.
const NORTH: Vec2 = Vec2::int(0, 1);

const TRIANGLE: [[i32; 2]; 3] = [[4, 0], [-4, 4], [-4, -4]];
const BOARD_ON_A_POST: [[i32; 2]; 8] = [[4, -4], [4, 4], [-1, 4], [-1, 1], [-4, 1], [-4, -1], [-1, -1], [-1, -4]];
const BLOCK: [[i32; 2]; 4] = [[3, -4], [3, 4], [-3, 4], [-3, -4]];
const WHEEL: [[i32; 2]; 8] = [[4, -2], [4, 2], [2, 4], [-2, 4], [-4, 2], [-4, -2], [-2, -4], [2, -4]];
const HUB: [[i32; 2]; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];

pub fn draw(list: &mut DrawList, camera: &PlanCamera, track: &Track) {
    for jump in track.jumps() {
        draw_jump(list, camera, track, jump);
    }
    for abreast in track.obstacles().chunk_by(|a, b| a.along == b.along) {
        draw_rows(list, camera, track, abreast);
    }
}

/// A wedge that widens to the lip.
fn draw_jump(list: &mut DrawList, camera: &PlanCamera, track: &Track, jump: &Jump) {
    let lead = (Jump::RAMP / 2).max(camera.metres(JUMP_LEAST_LEAD));
    let road = track.road_at(jump.start + lead);
    let [road_half_width, _] = half_widths(camera, &road);
    let long = (Jump::RAMP / 2 / camera.metres(1)).round().max(JUMP_LEAST_HALF_LENGTH);
    let wide = (road_half_width / camera.pixels_per_point).round() + JUMP_OVERHANG;
    if camera.sees_within(road.centre, (long + wide) * camera.pixels_per_point) {
        Marker { position: road.centre, forward: road.forward, corners: wedge(long, wide), colour: JUMP }
            .draw(list, camera);
    }
}

fn wedge(half_length: i32, half_width: i32) -> [[i32; 2]; 4] {
    let foot = half_width / 2;
    [[-half_length, -foot], [half_length, -half_width], [half_length, half_width], [-half_length, foot]]
}

/// A jump as a legend shows it.
pub fn draw_jump_symbol(list: &mut DrawList, camera: &PlanCamera, position: Vec2) {
    Marker { position, forward: NORTH, corners: wedge(JUMP_LEAST_HALF_LENGTH, 5), colour: JUMP }.draw(list, camera);
}

/// All the obstacles that stand `abreast`. A row's symbol is on the side that it leans to, beyond any other there.
fn draw_rows(list: &mut DrawList, camera: &PlanCamera, track: &Track, abreast: &[Obstacle]) {
    let road = track.road_at(abreast[0].along);
    let mut distances = half_widths(camera, &road).map(|pixels| pixels + camera.pixels(SYMBOL_GAP));
    for row in abreast.chunk_by(|a, b| a.kind == b.kind) {
        draw_squares(list, camera, row);
        let side = Side::of(row[0].across + row[row.len() - 1].across);
        let across = distances[side as usize] / camera.pixels_per_metre() * side.sign();
        let position = road.centre + road.forward.right() * across;
        if camera.sees(position) {
            draw_symbol(list, camera, row[0].kind, position);
        }
        distances[side as usize] += camera.pixels(SYMBOL_PITCH);
    }
}

/// Each obstacle of a row as a square of its true size, or of a point. One dark outline goes round them all.
fn draw_squares(list: &mut DrawList, camera: &PlanCamera, row: &[Obstacle]) {
    let kind = row[0].kind;
    let side = (kind.half_width() * 2 * camera.pixels_per_metre()).round().max(camera.pixels_per_point);
    let outlined_side = side + 2 * camera.pixels_per_point;
    for (side, colour) in [(outlined_side, NIGHT), (side, colour_of(kind))] {
        for obstacle in row.iter().filter(|obstacle| camera.sees(obstacle.position)) {
            let corner = camera.pixel(obstacle.position) - Vec2::int(side, side) * Fixed::HALF;
            list.rect(Rect::new(corner.x.round(), corner.y.round(), side, side), Paint::Solid(colour));
        }
    }
}

pub fn draw_symbol(list: &mut DrawList, camera: &PlanCamera, kind: ObstacleKind, position: Vec2) {
    let colour = colour_of(kind);
    let forward = NORTH;
    match kind {
        ObstacleKind::Cone => Marker { position, forward, corners: TRIANGLE, colour }.draw(list, camera),
        ObstacleKind::Sign => Marker { position, forward, corners: BOARD_ON_A_POST, colour }.draw(list, camera),
        ObstacleKind::Bale => Marker { position, forward, corners: BLOCK, colour }.draw(list, camera),
        ObstacleKind::Tyres => {
            Marker { position, forward, corners: WHEEL, colour }.draw(list, camera);
            Marker { position, forward, corners: HUB, colour: NIGHT }.draw(list, camera);
        }
    }
}

pub fn colour_of(kind: ObstacleKind) -> Rgb {
    Rgb::new(match kind {
        ObstacleKind::Cone => 0xFF_6830,
        ObstacleKind::Sign => 0xF8_F0F0,
        ObstacleKind::Bale => 0xE8_C060,
        ObstacleKind::Tyres => 0xA8_B0C0,
    })
}
