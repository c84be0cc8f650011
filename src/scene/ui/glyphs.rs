//! The shapes of the font: read from `assets/font.txt`, with the accented Latin letters put together from their parts.

use std::collections::BTreeMap;

use unicode_normalization::char::decompose_canonical;

/// Rows above a capital, for its accent.
pub const HEADROOM: usize = 3;
/// Rows of a capital.
pub const CAPITAL: usize = 7;
/// Rows of a shape: the accent, the capital and what hangs below it.
pub const ROWS: usize = HEADROOM + CAPITAL + 2;
/// Latin-1, and Latin Extended-A and B as far as Romanian.
const ACCENTED: std::ops::RangeInclusive<char> = 'À'..='ț';
/// The comma, the cedilla and the ogonek, which go below a letter.
const BELOW: std::ops::RangeInclusive<char> = '\u{326}'..='\u{328}';

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shape {
    pub width: usize,
    /// Bit 0 is the left column.
    pub rows: [u16; ROWS],
}

impl Shape {
    /// Outside the shape, nothing is set.
    pub fn is_set(&self, x: i32, y: i32) -> bool {
        (0..16).contains(&x)
            && usize::try_from(y).ok().and_then(|y| self.rows.get(y)).is_some_and(|row| row >> x & 1 == 1)
    }

    fn with_accent(mut self, accent: &Self, below: bool) -> Self {
        let top = self.rows.iter().position(|&row| row != 0).unwrap_or(HEADROOM);
        let first = if below { HEADROOM + CAPITAL } else { top - HEADROOM };
        let width = self.width.max(accent.width);
        self.rows = self.rows.map(|row| row << ((width - self.width) / 2));
        for (row, accent_row) in self.rows[first..first + 2].iter_mut().zip(&accent.rows[HEADROOM..]) {
            *row |= accent_row << ((width - accent.width) / 2);
        }
        Self { width, ..self }
    }
}

pub fn shapes() -> BTreeMap<char, Shape> {
    let mut shapes = BTreeMap::from([(' ', Shape { width: 3, ..Shape::default() })]);
    let mut accents = BTreeMap::new();
    let lines: Vec<&str> = include_str!("../../../assets/font.txt").lines().collect();
    for block in lines.split(|line| line.is_empty()).skip(1) {
        for (place, name) in block[0].split(' ').enumerate() {
            let mut shape = Shape::default();
            for (row, line) in shape.rows[HEADROOM..].iter_mut().zip(&block[1..]) {
                let pixels = line.split(' ').nth(place).expect("each row has a glyph for each character");
                (shape.width, *row) =
                    (pixels.len(), pixels.bytes().rev().fold(0, |row, pixel| row << 1 | u16::from(pixel == b'#')));
            }
            match name.strip_prefix("U+").and_then(|hex| u32::from_str_radix(hex, 16).ok()).and_then(char::from_u32) {
                Some(accent) => accents.insert(accent, shape),
                None => shapes.insert(name.parse().expect("a glyph is named by one character"), shape),
            };
        }
    }

    for letter in ACCENTED {
        let mut parts = Vec::new();
        decompose_canonical(letter, |part| parts.push(part));
        if let [base, accent] = parts[..]
            && let Some(accent_shape) = accents.get(&accent)
            && let Some(base) = shapes.get(&if base == 'i' && !BELOW.contains(&accent) { 'ı' } else { base })
        {
            shapes.insert(letter, base.with_accent(accent_shape, BELOW.contains(&accent)));
        }
    }
    shapes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_font_has_ascii_and_the_letters_of_european_languages() {
        let shapes = shapes();
        let missing: String = (' '..='~')
            .chain("ÀÉÎÕÜÅÇÑßæøàéîõüåçñČŘŠŽěůĄĘŁŃŻőűğİışȘț".chars())
            .filter(|c| !shapes.contains_key(c))
            .collect();
        assert_eq!(missing, "");
    }

    #[test]
    fn an_accent_sits_over_its_letter_with_a_row_between() {
        let shapes = shapes();
        assert_eq!(shapes[&'É'].rows[..4], [0b01_1000, 0b00_1100, 0, 0b11_1111]);
        assert_eq!(shapes[&'é'].rows[2..6], [0b01_1000, 0b00_1100, 0, 0b01_1110]);
    }
}
