//! The tiles in view: their sprites, the colours that animate them, and the fire of the beams.

use super::faces::{self, GIRDER};
use crate::math::{Fixed, Random, Vec2, fx};
use crate::raster::{DrawList, Paint, Palette, Placement, Rect, Rgb, Sprite};
use crate::scene::bonus::{Lens, Mood, VORTEX_COLOURS, disc, picture, pulse, ramp, ring, wave};
use crate::scene::ui::NIGHT;
use crate::sim::roll::{Beam, Roll};
use crate::world::roll::{Cell, Grid, TILE_SIDE, Tile};

/// How far the cracks reach at each stage of wear, in texels.
const CRACKS: [i32; 5] = [0, 10, 22, 34, 60];
const GLASS: Rgb = Rgb::new(0x60_D0F0);
const FIRE: Rgb = Rgb::new(0xFF_2838);

/// A tile's frame, its well and what glows on it. Each list runs from dark to light.
struct Look([u32; 4], u32, [u32; 4]);

fn look(tile: Tile, mood: &Mood, lit: bool) -> Look {
    const UNLIT: [u32; 4] = [0x38_3050, 0x40_3858, 0x58_4860, 0xA0_8060];
    let green = if lit { [0x10_7848, 0x20_B860, 0x58_F080, 0xE8_FFE0] } else { UNLIT };
    match tile {
        Tile::Push(_) => {
            Look([0x14_2C40, 0x20_6070, 0x48_A8A0, 0xC8_FFE8], 0, [0x0C_1C30, 0x0C_2838, 0x18_A880, 0xB0_FFC0])
        }
        Tile::Boost => {
            Look([0x58_1820, 0xC8_5010, 0xFF_B028, 0xFF_FCD0], 0, [0x70_1020, 0xB8_2018, 0xFF_7018, 0xFF_E050])
        }
        Tile::Ice => {
            Look([0x38_68B8, 0x70_B8E8, 0xB0_E8FC, 0xF8_FFFF], 0, [0x60_A0E0, 0x80_C0F0, 0xD8_F4FF, 0xFF_FFFF])
        }
        Tile::Glass => {
            Look([0x18_4870, 0x30_88B8, 0x70_D0F0, 0xE8_FFFF], 0, [0x48_98C8, 0x58_A8D8, 0x88_D8F8, 0xF0_FFFF])
        }
        Tile::Beam => Look([0x30_2438, 0x80_5828, 0xE8_B020, 0xFF_F0B0], 0x60_1028, UNLIT),
        Tile::Reverse => {
            Look([0x30_1458, 0x70_30B0, 0xB8_70F0, 0xFF_E8FF], 0, [0x20_0C40, 0x30_1058, 0x60_2098, 0xC0_40D8])
        }
        Tile::Info => {
            Look([0x14_2058, 0x28_58C0, 0x60_A0F8, 0xF0_FAFF], 0x10_2880, [0x14_3090, 0x18_38A0, 0x28_58D0, 0x60_B0FF])
        }
        Tile::Checkpoint if lit => Look([0x10_3830, 0x20_8850, 0x58_D878, 0xE8_FFE0], 0x10_6040, green),
        Tile::Checkpoint => Look([0x38_2830, 0x98_6838, 0xE0_B060, 0xFF_F8D8], 0x90_2838, green),
        Tile::Exit => Look([0x40_2818, 0xB0_7818, 0xF8_C838, 0xFF_FFF0], 0, VORTEX_COLOURS),
        Tile::Lap(_) => Look(mood.steel, if lit { 0x10_8048 } else { 0x30_2858 }, green),
        Tile::Floor | Tile::Hole => Look(mood.steel, 0, [0x30_3050, 0x30_4868, 0x40_A0C0, 0xA0_F8FF]),
    }
}

impl Look {
    fn palette(&self, cycles: Fixed) -> Palette {
        self.palette_with(Rgb::new(self.1), wave(&self.2, cycles))
    }

    fn palette_with(&self, well: Rgb, glow: impl Iterator<Item = Rgb>) -> Palette {
        let frame = (0..5).map(|tone| ramp(&self.0, Fixed::int(tone) / 4));
        Palette::new([NIGHT].into_iter().chain(frame).chain([well]).chain(glow))
    }
}

/// The colour that stands for a tile on a map.
pub fn map_colour(tile: Tile, mood: &Mood) -> Rgb {
    match tile {
        Tile::Beam => FIRE,
        Tile::Exit => Rgb::new(VORTEX_COLOURS[2]),
        Tile::Lap(_) => Rgb::WHITE,
        Tile::Checkpoint => Rgb::new(0xFF_F078),
        Tile::Ice => ramp(&look(tile, mood, false).0, fx!(0.8)),
        _ => ramp(&look(tile, mood, false).0, fx!(0.45)),
    }
}

pub struct Tiles {
    mood: &'static Mood,
    /// In the order of [`Tile::ALL`], for the tiles that the level has.
    faces: [Option<Sprite>; Tile::ALL.len()],
    panes: [Sprite; CRACKS.len()],
    girder: Sprite,
}

impl Tiles {
    pub fn new(grid: &Grid, mood: &'static Mood) -> Self {
        let palette = |tile: Tile| look(tile, mood, true).palette(Fixed::ZERO);
        let is_needed = |tile: Tile| !matches!(tile, Tile::Hole | Tile::Glass) && grid.find(tile).next().is_some();
        Self {
            mood,
            faces: Tile::ALL
                .map(|tile| is_needed(tile).then(|| picture(TILE_SIDE, TILE_SIDE, &palette(tile), faces::face(tile)))),
            panes: CRACKS.map(|reach| picture(TILE_SIDE, TILE_SIDE, &palette(Tile::Glass), faces::pane(reach))),
            girder: picture(TILE_SIDE, GIRDER, &palette(Tile::Floor), faces::girder),
        }
    }

    pub fn draw(&self, list: &mut DrawList, lens: Lens, roll: &Roll, seconds: Fixed) {
        for (cell, square) in in_view(list, lens) {
            let scale = Fixed::int(square.width()) / TILE_SIDE;
            let (tile, place) = (roll.tile_at(cell), |top: i32| Placement::new(Vec2::int(square.left, top), scale));
            if let Some(face) = &self.faces[tile.index()] {
                list.sprite(face, &self.palette(tile, cell, roll, seconds), &place(square.top));
                if roll.tile_at(cell.moved((0, 1))) == Tile::Hole {
                    let palette = look(Tile::Floor, self.mood, false).palette(seconds / 2);
                    list.sprite(&self.girder, &palette, &place(square.bottom));
                }
            } else if tile == Tile::Glass {
                let wear = roll.wear(cell);
                let palette = look(tile, self.mood, false).palette(seconds / 2).fogged(NIGHT, wear * fx!(0.6));
                list.rect(square, Paint::glass(GLASS, fx!(0.42).lerp(fx!(0.04), wear)));
                list.sprite(
                    &self.panes[(wear * (CRACKS.len() as i32 - 1)).ceil() as usize],
                    &palette,
                    &place(square.top),
                );
            }
        }
    }

    fn palette(&self, tile: Tile, cell: Cell, roll: &Roll, seconds: Fixed) -> Palette {
        let lit = match tile {
            Tile::Lap(number) => roll.next_lap_tile() == Some(number),
            _ => cell == roll.restart(),
        };
        let look = look(tile, self.mood, lit);
        match tile {
            Tile::Floor => {
                let lamp = (seconds - Fixed::int(cell.column + cell.row) / 4) / 2;
                look.palette(lamp).fogged(NIGHT, fx!(0.14) * ((cell.column + cell.row) % 2))
            }
            Tile::Beam => {
                let charge = roll.beam_charge();
                let colour = if roll.beam() == Beam::Charging { Rgb::new(0xFF_B030) } else { Rgb::new(0xFF_F8D0) };
                let lamps = (0..8).map(|lamp| Rgb::new(look.2[1]).mix(colour, charge * 8 - Fixed::int(lamp)));
                look.palette_with(Rgb::new(look.1).mix(FIRE, charge * charge), lamps)
            }
            Tile::Ice | Tile::Info => look.palette(seconds / 2 - Fixed::int(cell.column + cell.row) / 4),
            Tile::Push(_) | Tile::Boost => look.palette(seconds * 2),
            _ => look.palette(seconds),
        }
    }
}

/// The cells that show, or whose girders do, each with its pixels.
fn in_view(list: &DrawList, lens: Lens) -> impl Iterator<Item = (Cell, Rect)> + use<> {
    let (frame, side) = (Rect::of(list.size()), (lens.scale * TILE_SIDE).round());
    let (left, top) = (lens.origin.x.round(), lens.origin.y.round());
    let columns = (-left).div_euclid(side)..=(frame.right - left).div_euclid(side);
    ((-top).div_euclid(side) - 1..=(frame.bottom - top).div_euclid(side)).flat_map(move |row| {
        let square = move |column: i32| Rect::new(left + column * side, top + row * side, side, side);
        columns.clone().map(move |column| (Cell { column, row }, square(column)))
    })
}

/// Records the warning of the beams, or their fire, over their tiles.
pub fn draw_beams(list: &mut DrawList, lens: Lens, roll: &Roll, seconds: Fixed) {
    for (cell, square) in in_view(list, lens).filter(|&(cell, _)| roll.tile_at(cell) == Tile::Beam) {
        let centre = lens.project(cell.centre());
        match roll.beam() {
            Beam::Charging => return,
            Beam::Warning => {
                list.rect(square, Paint::glass(FIRE, fx!(0.1) + pulse(seconds * 3) * fx!(0.25)));
                // A ring closes on the lens, and meets it as the beam fires.
                let radius = (fx!(11) + (Fixed::ONE - roll.beam_charge()) * 100) * lens.scale;
                ring(list, centre, radius, lens.scale * 2, Paint::Solid(Rgb::new(0xFF_E0D0)));
            }
            Beam::Firing => {
                list.rect(square, Paint::glass(FIRE, fx!(0.7)));
                for (radius, colour) in [(36, 0xFF_9060), (27, 0xFF_E0A0), (19, 0xFF_FFFF)] {
                    disc(list, centre, lens.scale * radius, Paint::glass(Rgb::new(colour), fx!(14) / radius));
                }
                let mut random = Random::new(((seconds * 20).floor() + 7 * cell.column + 31 * cell.row) as u64);
                for corner in [(-1, -1), (1, -1), (1, 1), (-1, 1), (0, -1), (1, 0), (0, 1), (-1, 0)] {
                    bolt(list, centre, Vec2::int(corner.0, corner.1) * (lens.scale * (TILE_SIDE / 2)), &mut random);
                }
            }
        }
    }
}

/// A jagged streak that tapers from `from` along `reach`.
fn bolt(list: &mut DrawList, from: Vec2, reach: Vec2, random: &mut Random) {
    let mut kink = |share: Fixed| from + reach * share + reach.right() * random.between(fx!(-0.16), fx!(0.16));
    let ([near, far], width) = ([kink(fx!(0.5)), kink(fx!(0.75))], reach.right() * fx!(0.04));
    let outline = [from + width, near + width, far + width, from + reach, far - width, near - width, from - width];
    list.polygon(&outline, Paint::Solid(Rgb::WHITE));
}
