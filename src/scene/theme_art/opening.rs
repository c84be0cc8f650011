//! The hole that the road runs through, in the picture of an arch or a tunnel's mouth.

use crate::math::{Fixed, Vec2, fx};
use crate::world::Picture;

/// The shares of a hole's height at which its width is measured. A tunnel has a face between each two.
const LEVELS: [Fixed; Opening::POINTS] =
    [fx!(0), fx!(0.12), fx!(0.19), fx!(0.45), fx!(0.7), fx!(0.76), fx!(0.9), fx!(1)];
/// A picture is stretched upward as it is stretched across, within these limits.
const LEAST_HEIGHTENING: Fixed = fx!(0.85);
const MOST_HEIGHTENING: Fixed = fx!(2);
/// The most that a picture is stretched across, however narrow its hole.
const MOST_WIDENING: Fixed = fx!(100);

/// The size of the plain opening, in metres.
const PLAIN_HALF_WIDTH: Fixed = fx!(8.5);
const PLAIN_HEIGHT: Fixed = fx!(7);
/// The level at which its walls end and its roof starts.
const PLAIN_EAVES: Fixed = fx!(0.7);
/// The metres that its roof would come in by, over the whole height.
const PLAIN_ROOF_INSET: Fixed = fx!(8);

#[derive(Clone, Copy, Debug)]
pub struct Opening {
    /// Its right half from the ground up, in metres from the picture's foot. The left half is taken to match.
    pub outline: [Vec2; Self::POINTS],
}

impl Opening {
    pub const POINTS: usize = 8;
    /// A tunnel's wall bulges to no more than this many times its distance at the ground.
    pub const WIDEST_BULGE: Fixed = fx!(2);

    /// Upright walls and a sloping roof, for a theme with no tunnel of its own.
    pub fn plain() -> Self {
        let half_width = |level: Fixed| PLAIN_HALF_WIDTH - (level - PLAIN_EAVES).max(Fixed::ZERO) * PLAIN_ROOF_INSET;
        Self { outline: LEVELS.map(|level| Vec2::new(half_width(level), level * PLAIN_HEIGHT)) }
    }

    /// The hole in a picture that is `metres` tall. With no hole at its foot, the whole picture stands for one.
    pub(super) fn of(picture: &Picture, metres: Fixed) -> Self {
        let metres_per_texel = metres / picture.height() as i32;
        let is_open = |&up: &usize| row_from_bottom(picture, up)[picture.width / 2] == 0;
        let hole_rows = (0..picture.height()).take_while(is_open).count() as i32;
        if hole_rows == 0 {
            let half_width = metres_per_texel * picture.width as i32 / 2;
            return Self { outline: LEVELS.map(|level| Vec2::new(half_width, metres * level)) };
        }
        let outline = LEVELS.map(|level| {
            let up = (level * (hole_rows - 1)).round() as usize;
            let gap = gap_in_middle(row_from_bottom(picture, up));
            Vec2::new(metres_per_texel * gap / 2, metres_per_texel * hole_rows * level)
        });
        Self { outline }
    }

    /// What its picture must be multiplied by, across and up, for the hole to be `span` metres wide at the ground.
    pub fn stretch(&self, span: Fixed) -> Vec2 {
        let width = self.outline[0].x * 2;
        Self::widened((span / width).min(MOST_WIDENING))
    }

    /// The stretch of something over the road that is made this many times wider.
    pub fn widened(times: Fixed) -> Vec2 {
        Vec2::new(times, times.clamp(LEAST_HEIGHTENING, MOST_HEIGHTENING))
    }
}

/// The texels of the row that is `up` rows above a picture's bottom one.
fn row_from_bottom(picture: &Picture, up: usize) -> &[u8] {
    let y = picture.height() - 1 - up;
    &picture.texels[y * picture.width..][..picture.width]
}

/// How many clear texels lie together round the middle of a row.
fn gap_in_middle(row: &[u8]) -> i32 {
    let (left, right) = row.split_at(row.len() / 2);
    let to_the_left = left.iter().rev().take_while(|&&texel| texel == 0).count();
    let to_the_right = right.iter().take_while(|&&texel| texel == 0).count();
    (to_the_left + to_the_right) as i32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::Colour;

    /// Each character is a texel of 2 m.
    fn opening(rows: &[&str]) -> Opening {
        let texels = rows.concat().bytes().map(|byte| u8::from(byte == b'#')).collect();
        let picture = Picture { width: rows[0].len(), texels, colours: vec![Colour(0)] };
        Opening::of(&picture, Fixed::int(2 * rows.len() as i32))
    }

    #[test]
    fn an_arch_is_stretched_until_its_legs_stand_at_the_walls() {
        let arch = opening(&["########", "###..###", "##....##", "##....##"]);
        assert_eq!(arch.outline[0], Vec2::int(4, 0));
        assert_eq!(arch.outline[Opening::POINTS - 1], Vec2::int(2, 6));
        assert_eq!(arch.stretch(fx!(12)), Vec2::new(fx!(1.5), fx!(1.5)));
    }

    #[test]
    fn a_picture_with_no_legs_or_no_hole_spans_the_walls_with_its_whole_width() {
        for rows in [["####", "...."], ["####", "####"]] {
            assert_eq!(opening(&rows).stretch(fx!(8)).x, Fixed::ONE);
        }
    }
}
