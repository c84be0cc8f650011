//! The shapes of the font: read from `assets/font.txt`, with the accented letters put together from their parts.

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
/// Latin as far as Romanian, modern Greek, and the Cyrillic of the Slavic languages.
const ACCENTED: [RangeInclusive<char>; 3] = ['À'..='ț', 'Ά'..='ώ', 'Ѐ'..='џ'];
/// A Greek capital has its tonos before it, and not above.
const GREEK_CAPITALS: RangeInclusive<char> = 'Α'..='Ω';
const TONOS: char = '\u{301}';
const DIALYTIKA: char = '\u{308}';
const DIALYTIKA_AND_TONOS: char = '\u{344}';
/// The comma, the cedilla and the ogonek, which go below a letter.
const BELOW: RangeInclusive<char> = '\u{326}'..='\u{328}';

/// Each of `letters` has the shape of the character in the same place among `drawn`.
struct LookAlikes {
    letters: &'static str,
    drawn: &'static str,
}

const CYRILLIC_AS_LATIN: LookAlikes =
    LookAlikes { letters: "АВЕКМНОРСТХІЈЅаеорсухіјѕ", drawn: "ABEKMHOPCTXIJSaeopcyxijs" };
const GREEK_AS_LATIN: LookAlikes =
    LookAlikes { letters: "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧον", drawn: "ABEZHIKMNOPTYXov" };
const GREEK_AS_CYRILLIC: LookAlikes = LookAlikes { letters: "ΓΠΦκ", drawn: "ГПФк" };
const PUNCTUATION: LookAlikes = LookAlikes { letters: "‘ʼ“”–\u{a0}", drawn: "’’\"\"- " };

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

    fn with_tonos_before(self) -> Self {
        const TICK: [u16; 3] = [0b11, 0b11, 0b01];
        const ROOM: usize = 3;
        let mut rows = self.rows.map(|row| row << ROOM);
        for (row, tick) in rows[HEADROOM - 1..].iter_mut().zip(TICK) {
            *row |= tick;
        }
        Self { width: self.width + ROOM, rows }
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
    for LookAlikes { letters, drawn } in [CYRILLIC_AS_LATIN, GREEK_AS_LATIN, GREEK_AS_CYRILLIC, PUNCTUATION] {
        for (letter, twin) in letters.chars().zip(drawn.chars()) {
            shapes.insert(letter, shapes[&twin]);
        }
    }
    for letter in ACCENTED.into_iter().flatten() {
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
    let (base, accent) = match parts[..] {
        [base, TONOS] if GREEK_CAPITALS.contains(&base) => return Some(bases.get(&base)?.with_tonos_before()),
        [base, DIALYTIKA, TONOS] => (base, DIALYTIKA_AND_TONOS),
        [base, accent] => (base, accent),
        _ => return None,
    };
    let is_below = BELOW.contains(&accent);
    // An accent takes the dot off an i, be it Latin or Cyrillic.
    let base = if matches!(base, 'i' | 'і') && !is_below { 'ı' } else { base };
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
    fn no_two_letters_of_an_alphabet_look_the_same() {
        let shapes = shapes();
        for alphabet in ['Ѐ'..='џ', 'Ά'..='ώ'] {
            let drawn: Vec<_> = shapes.range(alphabet).collect();
            for (index, (letter, shape)) in drawn.iter().enumerate() {
                let twin = drawn[..index].iter().find(|(_, other)| other == shape);
                assert_eq!(twin.map(|(twin, _)| twin), None, "{letter}");
            }
        }
    }

    #[test]
    fn the_two_figures_of_eleven_stand_as_close_as_any_others() {
        let shapes = shapes();
        for digit in '0'..='9' {
            let columns = shapes[&digit].rows.iter().fold(0, |columns, row| columns | row);
            assert_eq!(columns, 0b11_1111, "{digit} does not fill its width");
        }
    }

    #[test]
    fn an_accent_sits_over_its_letter_with_a_row_between() {
        let shapes = shapes();
        assert_eq!(shapes[&'É'].rows[..4], [0b01_1000, 0b00_1100, 0, 0b11_1111]);
        assert_eq!(shapes[&'é'].rows[2..6], [0b01_1000, 0b00_1100, 0, 0b01_1110]);
    }
}
