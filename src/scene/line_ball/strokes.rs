//! Lines and walls as a picture: a distance field, cut into square sprites.
//!
//! The field holds each pixel's distance from the nearest stroke. Only new segments are measured, and only the squares
//! that they touch are cut again. So a frame costs the same however many segments there are, and one in which nothing
//! is drawn allocates nothing.

use std::ops::Range;

use super::layout;
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{DrawList, Palette, Placement, Rect, Rgb, Size, Sprite};
use crate::scene::bonus::{pixel_centre, sprite_from_fn};
use crate::scene::ui::NIGHT;
use crate::world::line_ball::{Segment, Stroke, segments_of};

/// The side of a sprite, in pixels.
const SQUARE_SIDE: i32 = 64;
/// A value of the field is the square of a distance in the stage's pixels, times this.
const FIELD_UNIT: i32 = 6;
/// The values at which the flat top of a stroke ends, then its bevel, then its outline.
const FLAT_END: u8 = 60;
const BEVEL_END: u8 = 150;
const OUTLINE_END: u8 = 225;
/// The distance that the greatest value stands for.
const REACH: Fixed = fx!(6.5);
/// In the stage's pixels.
const STRIPE_WIDTH: i32 = 7;

/// The palette slots.
const CLEAR: i32 = 0;
const OUTLINE: i32 = 1;
const SHADED: i32 = 2;
const LIT: i32 = 3;
const BODY: i32 = 4;
const STRIPE: i32 = 5;

pub struct StrokeColours {
    outline: Rgb,
    /// The two sides of the bevel.
    shaded: Rgb,
    pub lit: Rgb,
    /// The flat top, and the stripes across it.
    pub body: Rgb,
    stripe: Rgb,
}

/// What the player draws.
pub const LINE: StrokeColours = StrokeColours {
    outline: Rgb::new(0x28_0838),
    shaded: Rgb::new(0x98_00A8),
    lit: Rgb::new(0xFF_88FF),
    body: Rgb::new(0xDD_00DD),
    stripe: Rgb::new(0xDD_00DD),
};
pub const WALL: StrokeColours = StrokeColours {
    outline: NIGHT,
    shaded: Rgb::new(0x58_6098),
    lit: Rgb::new(0xE0_E8FF),
    body: Rgb::new(0xF8_C030),
    stripe: Rgb::new(0x30_2848),
};

#[derive(Clone, Default)]
struct Square {
    /// There is none until a stroke touches it.
    sprite: Option<Sprite>,
    is_stale: bool,
}

/// How far the field has got through the strokes.
#[derive(Clone, Copy, Default)]
struct Measured {
    /// The index of the last stroke that it has begun.
    stroke: usize,
    /// How many of that one's points it has.
    points: usize,
}

pub struct StrokeImage {
    palette: Palette,
    /// The stage's pixels in the frame, and how many make one of its own.
    rect: Rect,
    scale: Fixed,
    /// Both go row by row.
    field: Vec<u8>,
    squares: Vec<Square>,
    squares_across: i32,
    measured: Measured,
}

impl StrokeImage {
    /// An empty stage in a frame of this size.
    pub fn new(colours: &StrokeColours, size: Size) -> Self {
        let rect = layout::stage_rect(size);
        let squares_across = rect.width() / SQUARE_SIDE + 1;
        let squares_down = rect.height() / SQUARE_SIDE + 1;
        Self {
            palette: Palette::new([colours.outline, colours.shaded, colours.lit, colours.body, colours.stripe]),
            rect,
            scale: layout::framing(size).scale,
            field: vec![u8::MAX; (rect.width() * rect.height()) as usize],
            squares: vec![Square::default(); (squares_across * squares_down) as usize],
            squares_across,
            measured: Measured::default(),
        }
    }

    pub fn clear(&mut self) {
        self.field.fill(u8::MAX);
        self.squares.fill(Square::default());
        self.measured = Measured::default();
    }

    /// Records `strokes`, which can only have grown since the image was last cleared.
    pub fn draw(&mut self, list: &mut DrawList, strokes: &[Stroke]) {
        self.measure_what_is_new(strokes);
        for index in 0..self.squares.len() {
            let left = index as i32 % self.squares_across * SQUARE_SIDE;
            let top = index as i32 / self.squares_across * SQUARE_SIDE;
            if self.squares[index].is_stale {
                let slot_at = |x: i32, y: i32| self.slot_at(left + x, top + y);
                let sprite = sprite_from_fn(SQUARE_SIDE, SQUARE_SIDE, &self.palette, slot_at);
                self.squares[index] = Square { sprite: Some(sprite), is_stale: false };
            }
            if let Some(sprite) = &self.squares[index].sprite {
                let corner = Vec2::int(self.rect.left + left, self.rect.top + top);
                let placement = Placement { clip: self.rect, ..Placement::new(corner, Fixed::ONE) };
                list.sprite(sprite, &self.palette, &placement);
            }
        }
    }

    fn measure_what_is_new(&mut self, strokes: &[Stroke]) {
        for (index, stroke) in strokes.iter().enumerate().skip(self.measured.stroke) {
            let old_points = if index == self.measured.stroke { self.measured.points } else { 0 };
            if old_points < stroke.len() {
                // The first new segment starts at the last old point.
                for segment in segments_of(&stroke[old_points.saturating_sub(1)..]) {
                    self.measure(&segment);
                }
            }
            self.measured = Measured { stroke: index, points: stroke.len() };
        }
    }

    /// Lowers the field round a segment.
    fn measure(&mut self, segment: &Segment) {
        let Segment { from, to, .. } = *segment;
        let to_stage = Fixed::ONE / self.scale;
        let width = self.rect.width();
        for y in self.pixels_near(from.y, to.y, self.rect.height()) {
            // Only the part of the segment that is within reach of this row can mark it.
            let level = (Fixed::int(y) + Fixed::HALF) * to_stage;
            let x_above = from.x.lerp(to.x, (level - REACH).progress(from.y, to.y));
            let x_below = from.x.lerp(to.x, (level + REACH).progress(from.y, to.y));
            for x in self.pixels_near(x_above, x_below, width) {
                let value = &mut self.field[(y * width + x) as usize];
                if *value > FLAT_END {
                    let nearer = (segment.distance_squared(pixel_centre(x, y) * to_stage) * FIELD_UNIT).floor();
                    *value = nearer.clamp(FLAT_END.into(), (*value).into()) as u8;
                    self.squares[(y / SQUARE_SIDE * self.squares_across + x / SQUARE_SIDE) as usize].is_stale = true;
                }
            }
        }
    }

    /// Which of `count` rows or columns lie between two of the stage's coordinates, or within reach of them.
    fn pixels_near(&self, one: Fixed, other: Fixed, count: i32) -> Range<i32> {
        let start = (one.min(other) - REACH) * self.scale;
        let end = (one.max(other) + REACH) * self.scale;
        start.floor().max(0)..end.ceil().min(count)
    }

    /// Past its edges the field repeats them.
    fn field_at(&self, x: i32, y: i32) -> u8 {
        let x = x.clamp(0, self.rect.width() - 1);
        let y = y.clamp(0, self.rect.height() - 1);
        self.field[(y * self.rect.width() + x) as usize]
    }

    fn slot_at(&self, x: i32, y: i32) -> i32 {
        let value = self.field_at(x, y);
        if value <= FLAT_END {
            let diagonal = (x + y) / (self.scale * STRIPE_WIDTH).ceil();
            if diagonal % 2 == 0 { BODY } else { STRIPE }
        } else if value < BEVEL_END {
            // The field's gradient points the way that the bevel faces. The light is above, and a little to the left.
            let rightward = i32::from(self.field_at(x + 1, y)) - i32::from(self.field_at(x - 1, y));
            let downward = i32::from(self.field_at(x, y + 1)) - i32::from(self.field_at(x, y - 1));
            if 2 * downward + rightward < 0 { LIT } else { SHADED }
        } else if value < OUTLINE_END {
            OUTLINE
        } else {
            CLEAR
        }
    }
}
