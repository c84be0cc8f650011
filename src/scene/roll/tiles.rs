//! The tiles in view: their sprites, and the palettes that animate them.

use super::cells::Squares;
use super::faces::{self, GIRDER_HEIGHT};
use super::tile_colours::{FIRE, TileColours, UNLIT_LAMP};
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{DrawList, Paint, Palette, Placement, Rect, Rgb, Sprite};
use crate::scene::bonus::{Framing, Mood, PHASES, sprite_from_fn};
use crate::scene::ui::NIGHT;
use crate::sim::roll::{Beam, Roll};
use crate::world::roll::{Cell, Grid, TILE_SIDE, Tile};

/// How far the cracks in glass reach at each degree of wear, in texels.
const CRACK_REACHES: [i32; 5] = [0, 10, 22, 34, 60];
const GLASS: Rgb = Rgb::new(0x60_D0F0);

pub struct Tiles {
    mood: &'static Mood,
    /// In the order of [`Tile::ALL`], for the tiles that the level has.
    faces: [Option<Sprite>; Tile::ALL.len()],
    panes: [Sprite; CRACK_REACHES.len()],
    girder: Sprite,
}

impl Tiles {
    pub fn new(grid: &Grid, mood: &'static Mood) -> Self {
        let palette = |tile: Tile| TileColours::lit(tile, mood).palette(Fixed::ZERO);
        let is_needed = |tile: Tile| !matches!(tile, Tile::Hole | Tile::Glass) && grid.find(tile).next().is_some();
        let face = |tile: Tile| sprite_from_fn(TILE_SIDE, TILE_SIDE, &palette(tile), faces::face(tile));
        let pane = |reach: i32| sprite_from_fn(TILE_SIDE, TILE_SIDE, &palette(Tile::Glass), faces::pane(reach));
        Self {
            mood,
            faces: Tile::ALL.map(|tile| if is_needed(tile) { Some(face(tile)) } else { None }),
            panes: CRACK_REACHES.map(pane),
            girder: sprite_from_fn(TILE_SIDE, GIRDER_HEIGHT, &palette(Tile::Floor), faces::girder),
        }
    }

    pub fn draw(&self, list: &mut DrawList, framing: Framing, roll: &Roll, seconds: Fixed) {
        let squares = Squares::new(framing);
        for cell in squares.cells_in_view(list.size()) {
            let tile = roll.tile_at(cell);
            if tile == Tile::Glass {
                self.draw_pane(list, squares.of(cell), roll.wear(cell), seconds);
            } else if let Some(face) = &self.faces[tile.index()] {
                list.sprite(face, &self.palette(tile, cell, roll, seconds), &filling(squares.of(cell)));
                let below = cell.offset(0, 1);
                if roll.tile_at(below) == Tile::Hole {
                    let palette = TileColours::of(Tile::Floor, self.mood).palette(seconds / 2);
                    list.sprite(&self.girder, &palette, &filling(squares.of(below)));
                }
            }
        }
    }

    /// As glass wears it cracks, darkens and lets more through.
    fn draw_pane(&self, list: &mut DrawList, square: Rect, wear: Fixed, seconds: Fixed) {
        let palette = TileColours::of(Tile::Glass, self.mood).palette(seconds / 2).fogged(NIGHT, wear * fx!(0.6));
        let degree = (wear * (self.panes.len() as i32 - 1)).ceil();
        list.rect(square, Paint::glass(GLASS, fx!(0.42).lerp(fx!(0.04), wear)));
        list.sprite(&self.panes[degree as usize], &palette, &filling(square));
    }

    fn palette(&self, tile: Tile, cell: Cell, roll: &Roll, seconds: Fixed) -> Palette {
        let is_lit = match tile {
            Tile::Lap(number) => roll.next_lap_tile() == Some(number),
            _ => cell == roll.restart(),
        };
        let colours = if is_lit { TileColours::lit(tile, self.mood) } else { TileColours::of(tile, self.mood) };
        // Each diagonal lags behind the one before, so that a glint sweeps over the level.
        let diagonal = cell.column + cell.row;
        let lag = Fixed::int(diagonal) / 4;
        match tile {
            Tile::Floor => {
                let chequer_shade = fx!(0.14) * (diagonal % 2);
                colours.palette((seconds - lag) / 2).fogged(NIGHT, chequer_shade)
            }
            Tile::Beam => beam_palette(&colours, roll),
            Tile::Ice | Tile::Info => colours.palette(seconds / 2 - lag),
            Tile::Push(_) | Tile::Boost => colours.palette(seconds * 2),
            _ => colours.palette(seconds),
        }
    }
}

/// The lamps come on one by one as the beam charges, and its lens reddens.
fn beam_palette(colours: &TileColours, roll: &Roll) -> Palette {
    let charge = roll.beam_charge();
    let lit_lamp = if roll.beam() == Beam::Charging { Rgb::new(0xFF_B030) } else { Rgb::new(0xFF_F8D0) };
    let lamps = (0..PHASES).map(|lamp| UNLIT_LAMP.mix(lit_lamp, charge * PHASES - Fixed::int(lamp)));
    colours.palette_with(colours.well.mix(FIRE, charge * charge), lamps)
}

/// Hangs a sprite that is a tile wide from the top of `square`.
fn filling(square: Rect) -> Placement {
    Placement::new(Vec2::int(square.left, square.top), Fixed::int(square.width()) / TILE_SIDE)
}
