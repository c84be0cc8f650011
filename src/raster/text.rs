//! Text: a font is a sprite for each character, and a line of text is a row of them.
//!
//! Text is taken as anything that can be displayed and is never stored, so a changing clock allocates nothing.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Write};

use super::{DrawList, Palette, Placement, Sprite};
use crate::math::{Fixed, Vec2};

#[derive(Debug)]
pub struct Glyph {
    pub sprite: Sprite,
    /// From the pen to the sprite's top left corner, in texels.
    pub offset: [i32; 2],
    /// How far the pen then moves, in texels.
    pub advance: i32,
}

#[derive(Debug)]
pub struct Font {
    pub glyphs: BTreeMap<char, Glyph>,
    /// Stands for every character that the font lacks.
    pub missing: Glyph,
}

impl Font {
    /// How far `text` moves the pen, in texels.
    pub fn width(&self, text: impl Display) -> i32 {
        let mut width = 0;
        self.each_glyph(text, |glyph| width += glyph.advance);
        width
    }

    fn each_glyph(&self, text: impl Display, visit: impl FnMut(&Glyph)) {
        struct Setter<'a, Visit>(&'a Font, Visit);
        impl<Visit: FnMut(&Glyph)> Write for Setter<'_, Visit> {
            fn write_str(&mut self, text: &str) -> fmt::Result {
                text.chars().for_each(|character| (self.1)(self.0.glyphs.get(&character).unwrap_or(&self.0.missing)));
                Ok(())
            }
        }
        write!(Setter(self, visit), "{text}").expect("setting glyphs cannot fail");
    }
}

impl DrawList {
    /// Records a line of text with the pen starting at `[x, y]`, each texel `scale` pixels square.
    pub(crate) fn text(
        &mut self,
        font: &Font,
        palette: &Palette,
        [mut x, y]: [i32; 2],
        scale: i32,
        text: impl Display,
    ) {
        font.each_glyph(text, |glyph| {
            let corner = Vec2::int(x + glyph.offset[0] * scale, y + glyph.offset[1] * scale);
            self.sprite(&glyph.sprite, palette, &Placement::new(corner, Fixed::int(scale)));
            x += glyph.advance * scale;
        });
    }
}
