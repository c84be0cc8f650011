//! The shapes of the font: read from `assets/font.txt`, with the accented Latin letters put together from their parts.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use unicode_normalization::char::decompose_canonical;

/// Rows above a capital, for its accent.
pub const HEADROOM: usize = 3;
/// Rows of a capital.
pub const CAPITAL: usize = 7;
/// Rows of an accent, and of what hangs below a capital.
const ACCENT_ROWS: usize = 2;
/// Rows of a shape: the accent, the capital and what hangs below it.
pub const ROWS: usize = HEADROOM + CAPITAL + ACCENT_ROWS;
const SPACE_WIDTH: usize = 3;
/// Latin-1, and Latin Extended-A and B as far as Romanian.
const ACCENTED: RangeInclusive<char> = 'À'..='ț';
/// The comma, the cedilla and the ogonek, which go below a letter.
const BELOW: RangeInclusive<char> = '\u{326}'..='\u{328}';

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shape {
    pub width: usize,
    /// Bit 0 is the left column.
    pub rows: [u16; ROWS],
}

impl Shape {
    /// Reads glyph number `index` from lines that show several side by side, with `#` for what is set.
    fn read(lines: &[&str], index: usize) -> Self {
        let mut shape = Self::default();
        for (row, line) in shape.rows[HEADROOM..].iter_mut().zip(lines) {
            let pixels = line.split(' ').nth(index).expect("each row has a glyph for each character");
            shape.width = pixels.len();
            for (x, pixel) in pixels.bytes().enumerate() {
                *row |= u16::from(pixel == b'#') << x;
            }
        }
        shape
    }

    /// Outside the shape, nothing is set.
    pub fn is_set(&self, x: i32, y: i32) -> bool {
        let is_inside = (0..u16::BITS as i32).contains(&x) && (0..ROWS as i32).contains(&y);
        is_inside && self.rows[y as usize] >> x & 1 == 1
    }

    /// The narrower of the letter and the accent is centred on the wider.
    fn with_accent(self, accent: &Self, is_below: bool) -> Self {
        let letter_top = self.rows.iter().position(|&row| row != 0).unwrap_or(HEADROOM);
        let accent_top = if is_below { HEADROOM + CAPITAL } else { letter_top - HEADROOM };
        let width = self.width.max(accent.width);
        let mut rows = self.rows.map(|row| row << ((width - self.width) / 2));
        for y in 0..ACCENT_ROWS {
            rows[accent_top + y] |= accent.rows[HEADROOM + y] << ((width - accent.width) / 2);
        }
        Self { width, rows }
    }
}

/// The shape of each character that the font has.
pub fn shapes() -> BTreeMap<char, Shape> {
    let mut shapes = BTreeMap::from([(' ', Shape { width: SPACE_WIDTH, ..Shape::default() })]);
    let mut accents = BTreeMap::new();
    let lines: Vec<&str> = include_str!("../../../assets/font.txt").lines().collect();
    // After the file's preface, each block is a line of names over their pictures.
    for block in lines.split(|line| line.is_empty()).skip(1) {
        for (index, name) in block[0].split(' ').enumerate() {
            let shape = Shape::read(&block[1..], index);
            match accent_named(name) {
                Some(accent) => accents.insert(accent, shape),
                None => shapes.insert(name.parse().expect("a glyph is named by one character"), shape),
            };
        }
    }
    for letter in ACCENTED {
        if let Some(shape) = compose(letter, &shapes, &accents) {
            shapes.insert(letter, shape);
        }
    }
    shapes
}

/// An accent cannot be shown alone, so the file names it by its code: `U+0301`.
fn accent_named(name: &str) -> Option<char> {
    let code = u32::from_str_radix(name.strip_prefix("U+")?, 16).ok()?;
    char::from_u32(code)
}

/// The shape of a letter that is made of one of `bases` and one of `accents`.
fn compose(letter: char, bases: &BTreeMap<char, Shape>, accents: &BTreeMap<char, Shape>) -> Option<Shape> {
    let mut parts = Vec::new();
    decompose_canonical(letter, |part| parts.push(part));
    let [base, accent] = parts[..] else { return None };
    let is_below = BELOW.contains(&accent);
    // An accent takes the dot off an i.
    let base = if base == 'i' && !is_below { 'ı' } else { base };
    Some(bases.get(&base)?.with_accent(accents.get(&accent)?, is_below))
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
