//! The squared paper under a plan.

use crate::math::{Fixed, Vec2};
use crate::raster::{DrawList, Paint, Rect, Rgb};
use crate::tools::editor::camera::PlanCamera;

pub const PAPER: Rgb = Rgb::new(0x1A_2048);
const FINE_LINE: Rgb = Rgb::new(0x21_2956);
const BOLD_LINE: Rgb = Rgb::new(0x2C_366C);
/// A square is at least this many points of the screen across.
const LEAST_SQUARE: i32 = 10;
/// Every so many lines there is a bold one.
const BOLD_EVERY: i32 = 5;
/// The sides that a square can have, in metres.
const SIDES: [i32; 18] =
    [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000, 200_000, 500_000];

/// The metres between two fine lines.
fn fine_spacing(camera: &PlanCamera) -> i32 {
    let least = camera.metres(LEAST_SQUARE);
    SIDES.into_iter().find(|&side| Fixed::int(side) >= least).unwrap_or(SIDES[SIDES.len() - 1])
}

/// The metres between two bold lines.
pub fn bold_spacing(camera: &PlanCamera) -> i32 {
    fine_spacing(camera) * BOLD_EVERY
}

pub fn draw_paper(list: &mut DrawList, camera: &PlanCamera) {
    list.rect(camera.area, Paint::Solid(PAPER));
    draw_grid(list, camera, fine_spacing(camera), Paint::Solid(FINE_LINE));
    draw_grid(list, camera, bold_spacing(camera), Paint::Solid(BOLD_LINE));
}

/// Lines that are a pixel wide and `spacing` metres apart, both ways.
fn draw_grid(list: &mut DrawList, camera: &PlanCamera, spacing: i32, paint: Paint) {
    let area = camera.area;
    let south_west = camera.position(Vec2::int(area.left, area.bottom));
    let north_east = camera.position(Vec2::int(area.right, area.top));
    for east in multiples_between(south_west.x, north_east.x, spacing) {
        let x = camera.pixel(Vec2::int(east, 0)).x.floor();
        list.rect(Rect { left: x, right: x + 1, ..area }, paint);
    }
    for north in multiples_between(south_west.y, north_east.y, spacing) {
        let y = camera.pixel(Vec2::int(0, north)).y.floor();
        list.span(y, area.left, area.right, paint);
    }
}

fn multiples_between(low: Fixed, high: Fixed, factor: i32) -> impl Iterator<Item = i32> {
    let first = (low / factor).ceil();
    let last = (high / factor).floor();
    (first..=last).map(move |times| times * factor)
}
