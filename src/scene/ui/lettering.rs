//! Text: a font is a sprite for each character, and a line of text is a row of them.
//!
//! Text is taken as anything that can be displayed and is never stored, so a changing clock allocates nothing.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Write};
use std::panic::UnwindSafe;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::math::{Fixed, Vec2};
use crate::raster::{DrawList, Palette, Placement, Sprite};

#[derive(Debug)]
pub struct Glyph {
    pub sprite: Sprite,
    /// From the cursor to the sprite's top left corner, in texels.
    pub offset: [i32; 2],
    /// How far the cursor then moves, in texels.
    pub advance: i32,
}

/// A glyph that is made when it is first shown.
type LazyGlyph = LazyLock<Glyph, Box<dyn FnOnce() -> Glyph + Send + UnwindSafe>>;

#[derive(Debug)]
pub struct Font {
    /// Those of the characters from the space on, in the order of their codes.
    pub common: Vec<Glyph>,
    /// Most players never see most of these, so they cost no time at the start.
    pub rare: BTreeMap<char, LazyGlyph>,
    /// Stands for every character that the font lacks.
    pub missing: Glyph,
}

impl Font {
    /// How far `text` moves the cursor, in texels.
    pub fn width(&self, text: impl Display) -> i32 {
        let mut width = 0;
        self.each_glyph(text, |glyph| width += glyph.advance);
        width
    }

    fn glyph(&self, character: char) -> &Glyph {
        let past_space = (character as usize).wrapping_sub(' ' as usize);
        let rare = || self.rare.get(&character).map(LazyLock::force);
        self.common.get(past_space).or_else(rare).unwrap_or(&self.missing)
    }

    fn each_glyph(&self, text: impl Display, visit: impl FnMut(&Glyph)) {
        write!(GlyphWriter { font: self, visit }, "{text}").expect("visiting glyphs cannot fail");
    }
}

/// Hands each character that is written to it to `visit`, as a glyph.
struct GlyphWriter<'a, Visit> {
    font: &'a Font,
    visit: Visit,
}

impl<Visit: FnMut(&Glyph)> Write for GlyphWriter<'_, Visit> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let visit = |character: char| (self.visit)(self.font.glyph(character));
        if text.is_ascii() {
            text.chars().for_each(visit);
        } else {
            // Some systems store an accent after its letter. One that makes no whole letter with it is left out.
            text.nfc().filter(|&character| !is_combining_mark(character)).for_each(visit);
        }
        Ok(())
    }
}

impl DrawList {
    /// Records a line of text with the cursor starting at `[x, y]`, each texel `scale` pixels square.
    pub(crate) fn text(
        &mut self,
        font: &Font,
        palette: &Palette,
        [mut x, y]: [i32; 2],
        scale: i32,
        text: impl Display,
    ) {
        font.each_glyph(text, |glyph| {
            let [right, down] = glyph.offset;
            let corner = Vec2::int(x + right * scale, y + down * scale);
            self.sprite(&glyph.sprite, palette, &Placement::new(corner, Fixed::int(scale)));
            x += glyph.advance * scale;
        });
    }
}
