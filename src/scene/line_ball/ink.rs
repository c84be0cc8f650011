//! Lines as a picture: a sheet that holds each pixel's distance from the nearest line, cut into sprites.
//!
//! Only new segments are measured, and only the squares that they touch are cut again. So a frame costs the same
//! however many segments there are, and one in which nothing is drawn allocates nothing.

use crate::math::{Fixed, Vec2, fx};
use crate::raster::{DrawList, Palette, Placement, Rect, Sprite};
use crate::scene::bonus::picture;
use crate::world::line_ball::{Segment, Stroke, segments_of};

/// The side of a sprite, in pixels.
const SQUARE: i32 = 64;
/// A depth is the square of a distance in the stage's pixels, times this.
const DEPTH_UNIT: i32 = 6;
/// The depths at which the flat of a line ends, then its bevel, then its outline.
const FLAT: u8 = 60;
const BEVEL: u8 = 150;
const OUTLINE: u8 = 225;
/// The distance that the greatest depth stands for.
const REACH: Fixed = fx!(6.5);
/// The width of the stripes, in the stage's pixels.
const STRIPE: i32 = 7;

pub struct Sheet {
    /// An outline, a shaded and a lit bevel, and two stripes.
    palette: Palette,
    /// The stage's pixels in the frame, and how many make one of its own.
    rect: Rect,
    scale: Fixed,
    depths: Vec<u8>,
    /// Row by row: each square's sprite, and whether that is out of date.
    squares: Vec<(Option<Sprite>, bool)>,
    /// How many strokes are on the sheet, and how many points of the last of them.
    painted: (usize, usize),
}

impl Sheet {
    pub fn new(palette: Palette, rect: Rect, scale: Fixed) -> Self {
        let mut sheet = Self { palette, rect, scale, depths: Vec::new(), squares: Vec::new(), painted: (0, 0) };
        sheet.depths.resize((rect.width() * rect.height()) as usize, u8::MAX);
        sheet.squares.resize((sheet.columns() * (rect.height() / SQUARE + 1)) as usize, (None, false));
        sheet
    }

    fn columns(&self) -> i32 {
        self.rect.width() / SQUARE + 1
    }

    pub fn clear(&mut self) {
        self.depths.fill(u8::MAX);
        self.squares.fill((None, false));
        self.painted = (0, 0);
    }

    /// Records `strokes`, which can only have grown since the sheet was last cleared.
    pub fn draw(&mut self, list: &mut DrawList, strokes: &[Stroke]) {
        for (index, stroke) in strokes.iter().enumerate().skip(self.painted.0.saturating_sub(1)) {
            let done = if index < self.painted.0 { self.painted.1 } else { 0 };
            if done < stroke.len() {
                segments_of(&stroke[done.saturating_sub(1)..]).for_each(|segment| self.paint(&segment));
            }
            self.painted = (index + 1, stroke.len());
        }
        for index in 0..self.squares.len() {
            let (left, top) = (index as i32 % self.columns() * SQUARE, index as i32 / self.columns() * SQUARE);
            if self.squares[index].1 {
                let sprite = picture(SQUARE, SQUARE, &self.palette, |x, y| self.texel(left + x, top + y));
                self.squares[index] = (Some(sprite), false);
            }
            if let Some(sprite) = &self.squares[index].0 {
                let corner = Vec2::int(self.rect.left + left, self.rect.top + top);
                list.sprite(
                    sprite,
                    &self.palette,
                    &Placement { clip: self.rect, ..Placement::new(corner, Fixed::ONE) },
                );
            }
        }
    }

    fn paint(&mut self, segment: &Segment) {
        let (Segment { from, to, .. }, unit, columns) = (*segment, Fixed::ONE / self.scale, self.columns());
        let (scale, width, height) = (self.scale, self.rect.width(), self.rect.height());
        let pixels = |a: Fixed, b: Fixed, end: i32| {
            ((a.min(b) - REACH) * scale).floor().max(0)..((a.max(b) + REACH) * scale).ceil().min(end)
        };
        for y in pixels(from.y, to.y, height) {
            // Only the part of the segment that is within reach of this row can mark it.
            let level = (Fixed::int(y) + Fixed::HALF) * unit;
            let [a, b] = [level - REACH, level + REACH].map(|level| from.x.lerp(to.x, level.progress(from.y, to.y)));
            for x in pixels(a, b, width) {
                let depth = &mut self.depths[(y * width + x) as usize];
                if *depth > FLAT {
                    let square = segment.distance_squared(Vec2::new((Fixed::int(x) + Fixed::HALF) * unit, level));
                    *depth = (square * DEPTH_UNIT).floor().clamp(FLAT.into(), (*depth).into()) as u8;
                    self.squares[(y / SQUARE * columns + x / SQUARE) as usize].1 = true;
                }
            }
        }
    }

    fn texel(&self, x: i32, y: i32) -> i32 {
        let (width, height) = (self.rect.width(), self.rect.height());
        let depth = |x: i32, y: i32| self.depths[(y.clamp(0, height - 1) * width + x.clamp(0, width - 1)) as usize];
        let slope =
            |across: i32, down: i32| i32::from(depth(x + across, y + down)) - i32::from(depth(x - across, y - down));
        match depth(x, y) {
            depth if depth <= FLAT => 4 + (x + y) / (self.scale * STRIPE).ceil() % 2,
            depth if depth < BEVEL => 2 + i32::from(2 * slope(0, 1) + slope(1, 0) < 0),
            depth if depth < OUTLINE => 1,
            _ => 0,
        }
    }
}
