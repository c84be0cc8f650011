//! The font as sprites. The larger sizes are the small shapes with their corners cut, leaning forward.
//!
//! A glyph holds an outline and a ramp from top to bottom, as palette slots; an ink is a palette.

use std::collections::BTreeMap;
use std::iter::once;
use std::sync::LazyLock;

use super::NIGHT;
use super::glyphs::{self, CAPITAL, HEADROOM, ROWS, Shape};
use super::lettering::{Font, Glyph};
use crate::math::Fixed;
use crate::raster::{Palette, Sprite};
use crate::scene::ramp::{colours, ramp};

/// The palette slots of the outline, and of the tone at the top of a capital.
const OUTLINE: u8 = 1;
const FIRST_TONE: u8 = 2;
/// How many tones run from the top of a capital to its foot.
const TONES: i32 = 7;
/// The larger sizes lean one texel forward for this many up.
const LEAN: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextSize {
    Small,
    Medium,
    Large,
    Huge,
}

impl TextSize {
    const ALL: [Self; 4] = [Self::Small, Self::Medium, Self::Large, Self::Huge];

    fn zoom(self) -> i32 {
        match self {
            Self::Small => 1,
            Self::Medium => 2,
            Self::Large => 3,
            Self::Huge => 5,
        }
    }

    /// The height of a capital, in points.
    pub fn height(self) -> i32 {
        CAPITAL as i32 * self.zoom()
    }

    /// The next size down, if there is one.
    pub fn smaller(self) -> Self {
        Self::ALL[(self as usize).saturating_sub(1)]
    }

    /// The last of the characters that the game's own words use in this size.
    fn last_common(self) -> char {
        if matches!(self, Self::Small | Self::Medium) { '~' } else { 'Z' }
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
    /// Of nitro.
    Cyan,
}

impl Ink {
    const ALL: [Self; 8] =
        [Self::White, Self::Grey, Self::Yellow, Self::Gold, Self::Red, Self::Green, Self::Bronze, Self::Cyan];

    fn palette(self) -> Palette {
        let top_to_foot = colours(match self {
            Self::White => [0xFF_FFFF, 0xFF_FFFF, 0xC0_DCFF],
            Self::Grey => [0xC4_CCE8, 0xB4_BCDC, 0x90_98C4],
            Self::Yellow => [0xFF_F078, 0xFF_E050, 0xFF_C838],
            Self::Gold => [0xFF_FCE0, 0xFF_E040, 0xFF_7818],
            Self::Red => [0xFF_D0B8, 0xFF_6850, 0xFF_5454],
            Self::Green => [0xE8_FFE0, 0x58_F080, 0x10_B060],
            Self::Bronze => [0xFF_D8B0, 0xE0_9050, 0xA8_5428],
            Self::Cyan => [0xF0_FFFF, 0x70_E8FF, 0x20_A0FF],
        });
        let tones = (0..TONES).map(|tone| ramp(&top_to_foot, Fixed::int(tone) / (TONES - 1)));
        Palette::new(once(NIGHT).chain(tones))
    }
}

pub struct Fonts {
    sizes: [Font; TextSize::ALL.len()],
    inks: [Palette; Ink::ALL.len()],
}

impl Default for Fonts {
    fn default() -> Self {
        let shapes = glyphs::shapes();
        Self { sizes: TextSize::ALL.map(|size| font(&shapes, size)), inks: Ink::ALL.map(Ink::palette) }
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

fn font(shapes: &BTreeMap<char, Shape>, size: TextSize) -> Font {
    let make = move |shape: Shape| glyph(&shape, size.zoom());
    let common = ' '..=size.last_common();
    let mut font = Font { common: Vec::new(), rare: BTreeMap::new(), missing: make(shapes[&'□']) };
    for (&character, &shape) in shapes {
        if common.contains(&character) {
            font.common.push(make(shape));
        } else {
            font.rare.insert(character, LazyLock::new(Box::new(move || make(shape))));
        }
    }
    // A rival's name may first show in mid-race, when no frame should allocate.
    if size == TextSize::Small {
        font.rare.values().for_each(|glyph| _ = LazyLock::force(glyph));
    }
    font
}

/// Whether texel `x, y` of the shape, enlarged by `zoom`, is set.
///
/// This is the rule of Scale2x, for any zoom. Where two neighbours of a cell agree with each other and not with those
/// opposite, they are the sides of a step, and the corner between them takes their value.
fn is_set_when_enlarged(shape: &Shape, zoom: i32, x: i32, y: i32) -> bool {
    let (column, row) = (x / zoom, y / zoom);
    let from_corner = |texel: i32, toward: i32| if toward < 0 { texel % zoom } else { zoom - 1 - texel % zoom };
    for (across, down) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
        let beside = shape.is_set(column + across, row);
        let is_step = beside == shape.is_set(column, row + down)
            && beside != shape.is_set(column - across, row)
            && beside != shape.is_set(column, row - down);
        let is_in_corner = from_corner(x, across) + from_corner(y, down) < zoom - 1;
        if is_step && is_in_corner {
            return beside;
        }
    }
    shape.is_set(column, row)
}

fn glyph(shape: &Shape, zoom: i32) -> Glyph {
    let columns = shape.width as i32 * zoom;
    let rows = ROWS as i32 * zoom;
    let headroom = HEADROOM as i32 * zoom;
    let capital = CAPITAL as i32 * zoom;
    let lean_at = |y: i32| if zoom > 1 { (rows - y) / LEAN } else { 0 };
    // The outline is one texel all round, and the larger sizes drop it down and to the right as a shadow.
    let border = 2 + zoom / 2;
    let width = columns + lean_at(0) + border;

    let mut texels = vec![0; (width * (rows + border)) as usize];
    for y in (0..rows).filter(|y| shape.rows[(y / zoom) as usize] != 0) {
        let tone = ((y - headroom) * TONES / capital).clamp(0, TONES - 1);
        for x in (0..columns).filter(|&x| is_set_when_enlarged(shape, zoom, x, y)) {
            let left = x + lean_at(y);
            for outline_y in y..=y + border {
                for outline_x in left..=left + border {
                    let texel = &mut texels[(outline_y * width + outline_x) as usize];
                    *texel = OUTLINE.max(*texel);
                }
            }
            texels[((y + 1) * width + left + 1) as usize] = FIRST_TONE + tone as u8;
        }
    }
    Glyph {
        sprite: Sprite::never_reduced(width as usize, &texels),
        // It leans about the middle of a capital.
        offset: [-1 - lean_at(headroom + capital / 2), -1 - headroom],
        advance: columns + zoom,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::raster::{DrawList, Rasterizer, Rgb, Size};
    use crate::scene::Preset;
    use crate::world::{Kind, Library};

    fn picture(fonts: &Fonts, size: TextSize, text: &str) -> Vec<u32> {
        let mut list = DrawList::new(Size { width: 128, height: 72 });
        list.text(fonts.get(size), fonts.palette(Ink::White), [8, 16], 1, text);
        let mut pixels = vec![0; list.size().area()];
        Rasterizer::default().draw(&list, &mut pixels);
        pixels
    }

    #[test]
    fn no_letter_of_these_languages_is_a_box_in_any_size_or_case() {
        let alphabets = [
            "абвгдеёжзийклмнопрстуфхцчшщъыьэюя№«»—",
            "ґєіїʼў",
            "ђјљњћџѓѕќѐѝ„“",
            "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ",
            "øßçñžłőș",
        ];
        let letters = alphabets.concat();
        let fonts = Fonts::default();
        for size in TextSize::ALL {
            let missing = picture(&fonts, size, "漢");
            for letter in letters.chars().chain(letters.to_uppercase().chars()) {
                assert!(picture(&fonts, size, &letter.to_string()) != missing, "{letter} in {size:?}");
            }
        }
    }

    #[test]
    fn in_every_built_in_palette_each_tone_of_each_ink_differs_from_its_outline() {
        let library = Library::default();
        let inks = Ink::ALL.map(Ink::palette);
        let tones = inks.iter().flat_map(|ink| (0..TONES as u8).map(move |tone| ink.colour(FIRST_TONE + tone)));
        let unfiltered: Vec<u32> = once(NIGHT).chain(tones).map(Rgb::packed).collect();
        for id in library.ids(Kind::Preset) {
            let mut list = DrawList::new(Size { width: unfiltered.len() as u16, height: 1 });
            list.filter_over_panels(&Preset::load(id, &library).unwrap().constants.filters());
            let mut pixels = unfiltered.clone();
            Rasterizer::default().draw(&list, &mut pixels);
            assert!(!pixels[1..].contains(&pixels[0]), "{id}: {pixels:06x?}");
        }
    }

    #[test]
    fn an_accent_that_is_stored_after_its_letter_is_drawn_on_it() {
        let fonts = Fonts::default();
        let small = |text| picture(&fonts, TextSize::Small, text);
        assert!(small("и\u{306}ο\u{301}") == small("йό"));
        assert!(small("иο") != small("йό"));
    }
}
