//! The hole that the road runs through, in the picture of an arch or a tunnel's mouth.

use crate::math::{Fixed, Vec2, fx};
use crate::world::Picture;

/// The shares of a hole's height at which its width is measured. A tunnel has a face between each two.
const LEVELS: [Fixed; Opening::POINTS] =
    [fx!(0), fx!(0.12), fx!(0.19), fx!(0.45), fx!(0.7), fx!(0.76), fx!(0.9), fx!(1)];
/// A picture is stretched upward as it is stretched across, within these limits.
const HEIGHTENING: [Fixed; 2] = [fx!(0.85), fx!(2)];

#[derive(Clone, Copy, Debug)]
pub struct Opening {
    /// Its right half from the ground up, in metres from the picture's foot. The left half is taken to match.
    pub outline: [Vec2; Self::POINTS],
}

impl Opening {
    pub const POINTS: usize = 8;

    /// Upright walls and a sloping roof, for a theme with no tunnel of its own.
    pub fn plain() -> Self {
        let half_width = |level: Fixed| fx!(8.5) - (level - LEVELS[4]).max(Fixed::ZERO) * 8;
        Self { outline: LEVELS.map(|level| Vec2::new(half_width(level), level * 7)) }
    }

    /// The hole in a picture that is `metres` tall. With no hole at its foot, the whole picture stands for one.
    pub(super) fn of(picture: &Picture, metres: Fixed) -> Self {
        let (rows, middle) = (picture.height(), picture.width / 2);
        let row = |up: usize| &picture.texels[(rows - 1 - up) * picture.width..][..picture.width];
        let clear = |texel: &&u8| **texel == 0;
        let hole_rows = (0..rows).take_while(|&up| row(up)[middle] == 0).count();
        let texel = metres / rows as i32;
        let point = |level: Fixed| {
            if hole_rows == 0 {
                return Vec2::new(texel * picture.width as i32 / 2, metres * level);
            }
            let (left, right) = row((level * (hole_rows as i32 - 1)).round() as usize).split_at(middle);
            let gap = left.iter().rev().take_while(clear).count() + right.iter().take_while(clear).count();
            Vec2::new(texel * gap as i32 / 2, texel * hole_rows as i32 * level)
        };
        Self { outline: LEVELS.map(point) }
    }

    /// What its picture must be multiplied by, across and up, for the hole to be `span` metres wide at the ground.
    pub fn stretch(&self, span: Fixed) -> Vec2 {
        Self::widened((span / (self.outline[0].x * 2)).min(fx!(100)))
    }

    /// The stretch of something over the road that is made this many times wider.
    pub fn widened(times: Fixed) -> Vec2 {
        Vec2::new(times, times.clamp(HEIGHTENING[0], HEIGHTENING[1]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::Colour;

    fn opening(rows: &[&str]) -> Opening {
        let texels = rows.concat().bytes().map(|byte| u8::from(byte == b'#')).collect();
        Opening::of(
            &Picture { width: rows[0].len(), texels, colours: vec![Colour(0)] },
            Fixed::int(2 * rows.len() as i32),
        )
    }

    #[test]
    fn an_arch_is_stretched_until_its_legs_stand_at_the_walls() {
        let arch = opening(&["########", "###..###", "##....##", "##....##"]);
        assert_eq!([arch.outline[0], arch.outline[7]], [Vec2::int(4, 0), Vec2::int(2, 6)]);
        assert_eq!(arch.stretch(fx!(12)), Vec2::new(fx!(1.5), fx!(1.5)));
    }

    #[test]
    fn a_picture_with_no_legs_or_no_hole_spans_the_walls_with_its_whole_width() {
        for rows in [["####", "...."], ["####", "####"]] {
            assert_eq!(opening(&rows).stretch(fx!(8)).x, Fixed::ONE);
        }
    }
}
