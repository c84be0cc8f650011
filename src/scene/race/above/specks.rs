//! Tufts and pebbles on the land, and ripples on the water. They are what shows the speed.

use super::camera::MapCamera;
use super::grid::{CELL, Square, Squares};
use super::ground::Landscape;
use super::interpolant::step_of;
use super::nodes::{LandNode, UNIT};
use super::noise::Chance;
use super::plots::TONES;
use crate::math::{Angle, Fixed, Random, Vec2, fx};
use crate::raster::{DrawList, Paint, Rect, Rgb};

const TUFTS_A_CELL: usize = 3;
/// A tuft is this many tones lighter and darker than the ground.
const TUFT_CONTRAST: usize = 2;
/// A node this near the waterline has no specks, as they might land on its other side.
const SHORE_CLEARANCE: i32 = CELL * UNIT * 3 / 4;

/// A ripple comes and goes in this many seconds.
const RIPPLE_SECONDS: i32 = 3;
/// The share of the glint in a bright ripple at its height, and in a faint one.
const BRIGHT_RIPPLE: Fixed = fx!(0.75);
const FAINT_RIPPLE: Fixed = fx!(0.18);
/// The belt of the shallows. No ripple takes its colour from the foam or the wet ground before them.
const SHALLOWS: usize = 3;

/// A level line that is one dot high. It is measured in dots, from the point of its speck.
#[derive(Clone, Copy)]
struct Dash {
    right: i32,
    down: i32,
    length: i32,
}

#[derive(Clone, Copy)]
enum TuftPart {
    Dark(Dash),
    Light(Dash),
}

const fn dark(right: i32, down: i32, length: i32) -> TuftPart {
    TuftPart::Dark(Dash { right, down, length })
}

const fn light(right: i32, down: i32, length: i32) -> TuftPart {
    TuftPart::Light(Dash { right, down, length })
}

const TUFT_SHAPES: [[TuftPart; 3]; 3] = [
    [dark(0, 0, 3), dark(-1, -1, 1), light(2, -1, 1)],
    [dark(0, 0, 2), light(0, -1, 2), dark(4, 1, 1)],
    [light(0, 0, 2), light(3, 2, 1), dark(-2, 2, 2)],
];

/// Specks reach over the edges of their cells, so they are drawn after all of the ground.
pub fn draw(list: &mut DrawList, camera: &MapCamera, landscape: Landscape<'_>, time: Fixed) {
    let Squares { first, last } = camera.squares(CELL);
    let cells = Squares { first: first.moved(-1, -1), last: last.moved(0, 1) };
    for cell in cells.iter() {
        let node = landscape.land.node(cell);
        let is_under_the_road = node.beyond < -UNIT;
        if is_under_the_road || node.dry.abs() < SHORE_CLEARANCE {
            continue;
        }
        let random = Chance::Specks.at(cell.column, cell.row);
        let mut specks = CellSpecks { list, camera, landscape, cell, node, random };
        if node.dry > 0 {
            specks.tufts();
        } else {
            specks.ripples(time);
        }
    }
}

/// Scatters specks round the node of one cell.
struct CellSpecks<'a> {
    list: &'a mut DrawList,
    camera: &'a MapCamera,
    landscape: Landscape<'a>,
    cell: Square,
    node: LandNode,
    random: Random,
}

impl CellSpecks<'_> {
    fn tufts(&mut self) {
        let tones = &self.landscape.plots.get(self.node.plot).tones;
        let tone = (self.node.tone / UNIT).clamp(0, TONES as i32 - 1) as usize;
        let darker = tones[tone.saturating_sub(TUFT_CONTRAST)];
        let lighter = tones[(tone + TUFT_CONTRAST).min(TONES - 1)];
        for _ in 0..TUFTS_A_CELL {
            let pixel = self.random_pixel();
            for part in &TUFT_SHAPES[self.random.below(TUFT_SHAPES.len())] {
                match *part {
                    TuftPart::Dark(dash) => self.dash(pixel, dash, darker),
                    TuftPart::Light(dash) => self.dash(pixel, dash, lighter),
                }
            }
        }
    }

    /// One that flashes, and one that is always faint.
    fn ripples(&mut self, time: Fixed) {
        let Landscape { plots, water, .. } = self.landscape;
        let plot = plots.get(self.node.plot);
        let belt = step_of(self.node.dry, &water.thresholds).max(SHALLOWS);
        let under = water.colour(belt, plot);
        let glint = water.glint.unwrap_or(water.colour(SHALLOWS, plot));
        for flashes in [true, false] {
            let pixel = self.random_pixel();
            let swell = Angle::from_turns(time / RIPPLE_SECONDS + self.random.share()).sin();
            let strength = if flashes { swell * swell * BRIGHT_RIPPLE } else { FAINT_RIPPLE };
            let half_length = ((swell + Fixed::HALF) * 3).round();
            self.dash(
                pixel,
                Dash { right: -half_length, down: 0, length: 2 * half_length },
                under.mix(glint, strength),
            );
        }
    }

    /// Anywhere within half a cell of the node.
    #[inline]
    fn random_pixel(&mut self) -> Vec2 {
        let offset = Vec2::new(self.random.share() - Fixed::HALF, self.random.share() - Fixed::HALF);
        self.camera.pixel(self.cell.corner(CELL) + offset * Fixed::int(CELL))
    }

    #[inline]
    fn dash(&mut self, pixel: Vec2, dash: Dash, colour: Rgb) {
        let dot = self.camera.dot;
        let left = pixel.x.floor() + dash.right * dot;
        let top = pixel.y.floor() + dash.down * dot;
        self.list.rect(Rect::new(left, top, dash.length * dot, dot), Paint::Solid(colour));
    }
}
