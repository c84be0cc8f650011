//! The warning of the beams, and their fire, over their tiles.

use super::cells::Squares;
use super::tile_colours::FIRE;
use crate::math::{Fixed, Random, Vec2, fx};
use crate::raster::{DrawList, Paint, Rgb};
use crate::scene::bonus::{Framing, pulse};
use crate::scene::oval::{disc, ring};
use crate::sim::roll::{Beam, Roll};
use crate::world::roll::{TILE_SIDE, Tile};

/// Of the lens in the middle of the tile, in the level's pixels.
const LENS_RADIUS: Fixed = fx!(11);
/// The bolts take new shapes this many times a second.
const FLICKER_RATE: i32 = 20;
/// A bolt goes to each corner and each side of the tile.
const BOLT_DIRECTIONS: [[i32; 2]; 8] = [[-1, -1], [1, -1], [1, 1], [-1, 1], [0, -1], [1, 0], [0, 1], [-1, 0]];

pub fn draw(list: &mut DrawList, framing: Framing, roll: &Roll, seconds: Fixed) {
    if roll.beam() == Beam::Charging {
        return;
    }
    let squares = Squares::new(framing);
    for cell in squares.cells_in_view(list.size()).filter(|&cell| roll.tile_at(cell) == Tile::Beam) {
        let centre = framing.project(cell.centre());
        if roll.beam() == Beam::Warning {
            list.rect(squares.of(cell), Paint::glass(FIRE, fx!(0.1) + pulse(seconds * 3) * fx!(0.25)));
            // A ring closes on the lens, and meets it as the beam fires.
            let radius = LENS_RADIUS + (Fixed::ONE - roll.beam_charge()) * 100;
            ring(list, centre, radius * framing.scale, framing.scale * 2, Paint::Solid(Rgb::new(0xFF_E0D0)));
        } else {
            list.rect(squares.of(cell), Paint::glass(FIRE, fx!(0.7)));
            let seed = (seconds * FLICKER_RATE).floor() + 7 * cell.column + 31 * cell.row;
            draw_blast(list, centre, framing.scale, &mut Random::new(seed as u64));
        }
    }
}

/// A fireball, hotter and more solid toward its middle, with bolts flying out of it.
fn draw_blast(list: &mut DrawList, centre: Vec2, scale: Fixed, random: &mut Random) {
    for (radius, colour) in [(36, 0xFF_9060), (27, 0xFF_E0A0), (19, 0xFF_FFFF)] {
        disc(list, centre, scale * radius, Paint::glass(Rgb::new(colour), fx!(14) / radius));
    }
    let half_side = scale * (TILE_SIDE / 2);
    for [x, y] in BOLT_DIRECTIONS {
        draw_bolt(list, centre, Vec2::int(x, y) * half_side, random);
    }
}

/// A jagged streak that tapers from `from` along `reach`.
fn draw_bolt(list: &mut DrawList, from: Vec2, reach: Vec2, random: &mut Random) {
    /// As a share of its length.
    const HALF_WIDTH: Fixed = fx!(0.04);
    let mut kink_at = |share: Fixed| from + reach * share + reach.right() * random.between(fx!(-0.16), fx!(0.16));
    let near = kink_at(fx!(0.5));
    let far = kink_at(fx!(0.75));
    let aside = reach.right() * HALF_WIDTH;
    let outline = [from + aside, near + aside, far + aside, from + reach, far - aside, near - aside, from - aside];
    list.polygon(&outline, Paint::Solid(Rgb::WHITE));
}
