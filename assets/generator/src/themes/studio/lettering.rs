//! Bold slanted capitals for banners. They are strokes, not pixels, so they stay smooth at any size.

use super::model::Model;
use super::paint::Paint;

/// A letter is drawn on a grid 4 wide and this high. The next four constants are in the same units.
const GRID_HEIGHT: f32 = 6.0;
const STROKE_WIDTH: f32 = 1.45;
const LETTER_GAP: f32 = 2.2;
const SLANT: f32 = 0.2;
const SHADOW_OFFSET: f32 = 0.45;

/// The strokes of a letter. Each number is a grid point: its tens are the column and its units the row.
fn strokes(letter: char) -> &'static [&'static [u8]] {
    match letter {
        ' ' => &[],
        '0' | 'O' => &[&[10, 1, 5, 16, 36, 45, 41, 30, 10]],
        '1' => &[&[5, 16, 10]],
        '2' => &[&[6, 36, 45, 44, 1, 0, 40]],
        '3' => &[&[6, 36, 45, 44, 33, 42, 41, 30, 0], &[13, 33]],
        '4' => &[&[6, 2, 42], &[34, 30]],
        '5' => &[&[46, 6, 3, 33, 42, 41, 30, 0]],
        '6' => &[&[36, 16, 5, 1, 10, 30, 41, 42, 33, 3]],
        '7' => &[&[6, 46, 10]],
        '8' => &[&[13, 4, 5, 16, 36, 45, 44, 33, 13, 2, 1, 10, 30, 41, 42, 33]],
        '9' => &[&[10, 30, 41, 45, 36, 16, 5, 4, 13, 43]],
        'A' => &[&[0, 5, 16, 36, 45, 40], &[2, 42]],
        'B' => &[&[0, 6, 36, 45, 44, 33, 3], &[33, 42, 41, 30, 0]],
        'C' => &[&[46, 16, 5, 1, 10, 40]],
        'D' => &[&[0, 6, 26, 44, 42, 20, 0]],
        'E' => &[&[46, 6, 0, 40], &[3, 33]],
        'F' => &[&[46, 6, 0], &[3, 33]],
        'G' => &[&[46, 16, 5, 1, 10, 40, 43, 23]],
        'H' => &[&[0, 6], &[40, 46], &[3, 43]],
        'I' => &[&[0, 6]],
        'J' => &[&[36, 31, 20, 0]],
        'K' => &[&[0, 6], &[46, 13, 40]],
        'L' => &[&[6, 0, 40]],
        'M' => &[&[0, 6, 32, 66, 60]],
        'N' => &[&[0, 6, 40, 46]],
        'P' => &[&[0, 6, 36, 45, 44, 33, 3]],
        'Q' => &[&[10, 1, 5, 16, 36, 45, 41, 30, 10], &[22, 50]],
        'R' => &[&[0, 6, 36, 45, 44, 33, 3], &[23, 40]],
        'S' => &[&[46, 16, 5, 4, 13, 33, 42, 41, 30, 0]],
        'T' => &[&[6, 46], &[20, 26]],
        'U' => &[&[6, 1, 10, 30, 41, 46]],
        'V' => &[&[6, 20, 46]],
        'W' => &[&[6, 10, 34, 50, 66]],
        'X' => &[&[0, 46], &[6, 40]],
        'Y' => &[&[6, 23, 46], &[20, 23]],
        'Z' => &[&[6, 46, 0, 40]],
        _ => panic!("the banner font has no {letter:?}; add its strokes to `lettering::strokes`"),
    }
}

fn advance(letter: char) -> f32 {
    let columns = strokes(letter).iter().copied().flatten().map(|point| point / 10);
    f32::from(columns.max().unwrap_or(0)) + LETTER_GAP
}

impl Model {
    /// A word of the given height, centred on the origin, with a drop shadow just behind it.
    pub fn word(text: &str, height: f32, ink: Paint, shadow: Paint) -> Self {
        let mut word = Self::default();
        let mut left = (LETTER_GAP - text.chars().map(advance).sum::<f32>()) / 2.0;
        for letter in text.chars() {
            for stroke in strokes(letter) {
                for (offset, z, paint) in [(SHADOW_OFFSET, 0.0, shadow), (0.0, 0.05, ink)] {
                    let place = |point: &u8| {
                        let y = f32::from(point % 10) - GRID_HEIGHT / 2.0;
                        (left + f32::from(point / 10) + y * SLANT + offset, y - offset)
                    };
                    word.stroke(&stroke.iter().map(place).collect::<Vec<_>>(), STROKE_WIDTH, z, paint);
                }
            }
            left += advance(letter);
        }
        word.scaled(height / (GRID_HEIGHT + STROKE_WIDTH))
    }
}
