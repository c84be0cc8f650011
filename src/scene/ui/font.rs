//! The font as sprites. The larger sizes are the small shapes with their corners cut, leaning forward.
//!
//! A glyph holds an outline and a ramp from top to bottom, as palette slots; an ink is a palette.

use super::NIGHT;
use super::glyphs::{self, CAPITAL, HEADROOM, ROWS, Shape};
use crate::math::Fixed;
use crate::raster::{Font, Glyph, Palette, Rgb, Sprite};

const OUTLINE: u8 = 1;
/// How many tones run from the top of a capital to its foot.
const TONES: i32 = 7;
/// The larger sizes lean one texel forward for this many up.
const LEAN: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextSize {
    Small,
    Medium,
    /// Capitals, digits and signs only.
    Large,
    /// Capitals, digits and signs only.
    Huge,
}

impl TextSize {
    const ALL: [Self; 4] = [Self::Small, Self::Medium, Self::Large, Self::Huge];

    fn zoom(self) -> i32 {
        [1, 2, 3, 5][self as usize]
    }

    /// The height of a capital, in points.
    pub fn height(self) -> i32 {
        CAPITAL as i32 * self.zoom()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    White,
    Grey,
    Yellow,
    Gold,
    Red,
    Green,
    Bronze,
}

/// The top, the middle and the foot of each ink.
const RAMPS: [[u32; 3]; 7] = [
    [0xFF_FFFF, 0xFF_FFFF, 0xC0_DCFF],
    [0xC4_CCE8, 0xB4_BCDC, 0x90_98C4],
    [0xFF_F078, 0xFF_E050, 0xFF_C838],
    [0xFF_FCE0, 0xFF_E040, 0xFF_7818],
    [0xFF_D0B8, 0xFF_5038, 0xD0_1030],
    [0xE8_FFE0, 0x58_F080, 0x10_B060],
    [0xFF_D8B0, 0xE0_9050, 0xA8_5428],
];

pub struct Fonts {
    sizes: [Font; 4],
    inks: [Palette; RAMPS.len()],
}

impl Default for Fonts {
    fn default() -> Self {
        let inks = RAMPS.map(|ramp| {
            let [top, middle, foot] = ramp.map(Rgb::new);
            let tone = |tone: i32| match Fixed::int(2 * tone) / (TONES - 1) {
                share if share < Fixed::ONE => top.mix(middle, share),
                share => middle.mix(foot, share - Fixed::ONE),
            };
            Palette::new([NIGHT].into_iter().chain((0..TONES).map(tone)))
        });
        let shapes = glyphs::shapes();
        let sizes = TextSize::ALL.map(|size| {
            let glyph = |shape: &Shape| glyph(shape, size.zoom(), &inks[0]);
            let wanted = shapes.iter().filter(|&(&character, _)| size.zoom() <= 2 || character <= 'Z');
            Font {
                glyphs: wanted.map(|(&character, shape)| (character, glyph(shape))).collect(),
                missing: glyph(&shapes[&'□']),
            }
        });
        Self { sizes, inks }
    }
}

impl Fonts {
    pub(super) fn get(&self, size: TextSize) -> &Font {
        &self.sizes[size as usize]
    }

    pub(super) fn palette(&self, ink: Ink) -> &Palette {
        &self.inks[ink as usize]
    }
}

/// Whether texel `x, y` of the shape, enlarged by `zoom`, is set. Where two neighbours of a cell agree with each
/// other and not with those opposite, they are the sides of a step, and the corner between them takes their value.
fn enlarged(shape: &Shape, zoom: i32, x: i32, y: i32) -> bool {
    let (column, row) = (x / zoom, y / zoom);
    for (across, down) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
        let from_corner = |texel: i32, toward: i32| if toward < 0 { texel % zoom } else { zoom - 1 - texel % zoom };
        let beside = shape.is_set(column + across, row);
        let is_step = beside == shape.is_set(column, row + down)
            && beside != shape.is_set(column - across, row)
            && beside != shape.is_set(column, row - down);
        if is_step && from_corner(x, across) + from_corner(y, down) < zoom - 1 {
            return beside;
        }
    }
    shape.is_set(column, row)
}

fn glyph(shape: &Shape, zoom: i32, palette: &Palette) -> Glyph {
    let (rows, headroom) = (ROWS as i32 * zoom, HEADROOM as i32 * zoom);
    let lean = |y: i32| if zoom > 1 { (rows - y) / LEAN } else { 0 };
    // The outline is one texel all round, and the larger sizes drop it down and to the right as a shadow.
    let drop = zoom / 2;
    let width = shape.width as i32 * zoom + lean(0) + 2 + drop;
    let mut texels = vec![0; (width * (rows + 2 + drop)) as usize];
    for y in (0..rows).filter(|y| shape.rows[(y / zoom) as usize] != 0) {
        let tone = OUTLINE + 1 + ((y - headroom) * TONES / (CAPITAL as i32 * zoom)).clamp(0, TONES - 1) as u8;
        for x in (0..shape.width as i32 * zoom).filter(|&x| enlarged(shape, zoom, x, y)).map(|x| x + lean(y)) {
            for row in texels.chunks_mut(width as usize).skip(y as usize).take(3 + drop as usize) {
                row[x as usize..][..3 + drop as usize].iter_mut().for_each(|texel| *texel = OUTLINE.max(*texel));
            }
            texels[((y + 1) * width + x + 1) as usize] = tone;
        }
    }
    Glyph {
        sprite: Sprite::new(width as usize, &texels, palette),
        offset: [-1 - lean(headroom + CAPITAL as i32 * zoom / 2), -1 - headroom],
        advance: (shape.width as i32 + 1) * zoom,
    }
}
