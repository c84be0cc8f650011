//! Lines on the stage. Their points are whole pixels, so a line that is written down and read back is the same line.

use std::fmt;

use serde::de::{Error, IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::math::{Fixed, Vec2, fx};

/// In pixels.
pub const STAGE_WIDTH: i32 = 640;
/// In pixels.
pub const STAGE_HEIGHT: i32 = 360;
/// Half the thickness of a line, in pixels.
pub const PEN_RADIUS: Fixed = fx!(5);
/// The most points in the player's lines, and the most in a level's walls.
pub const MAX_POINTS: usize = 50_000;

/// A pixel of the stage. In a file it is `[x, y]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "[i16; 2]")]
pub struct Point {
    x: i16,
    y: i16,
}

impl Point {
    /// The pixel of the stage that is nearest to `position`.
    pub fn nearest(position: Vec2) -> Self {
        let x = position.x.round().clamp(0, STAGE_WIDTH);
        let y = position.y.round().clamp(0, STAGE_HEIGHT);
        Self { x: x as i16, y: y as i16 }
    }

    /// The nearest pixel, unless `position` is off the stage.
    pub fn on_stage(position: Vec2) -> Result<Self, String> {
        let Vec2 { x, y } = position;
        if x.min(y) < Fixed::ZERO || x > Fixed::int(STAGE_WIDTH) || y > Fixed::int(STAGE_HEIGHT) {
            let limits = format!("x runs from 0 to {STAGE_WIDTH} and y to {STAGE_HEIGHT}");
            return Err(format!("the point {x},{y} is off the stage; {limits}"));
        }
        Ok(Self::nearest(position))
    }

    pub fn centre(self) -> Vec2 {
        Vec2::int(self.x.into(), self.y.into())
    }
}

/// A point is checked while its own brackets are being read, so that an error has their line and not the wall's.
impl<'de> Deserialize<'de> for Point {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(PointVisitor)
    }
}

struct PointVisitor;

impl<'de> Visitor<'de> for PointVisitor {
    type Value = Point;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a point, like [27, 47]")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut numbers: A) -> Result<Point, A::Error> {
        let x = numbers.next_element()?;
        let y = numbers.next_element()?;
        let surplus = numbers.next_element::<IgnoredAny>()?;
        match (x, y, surplus) {
            (Some(x), Some(y), None) => Point::on_stage(Vec2::new(x, y)).map_err(A::Error::custom),
            _ => Err(A::Error::custom("a point is two numbers, like [27, 47]")),
        }
    }
}

impl From<Point> for [i16; 2] {
    fn from(point: Point) -> Self {
        [point.x, point.y]
    }
}

/// A line through its points in order. One point alone is a dot.
pub type Stroke = Vec<Point>;

/// The segments of a stroke. A dot has one, of no length.
pub fn segments_of(stroke: &[Point]) -> impl Iterator<Item = Segment> {
    let ends = if stroke.len() > 1 { &stroke[1..] } else { stroke };
    stroke.iter().zip(ends).map(|(from, to)| Segment::new(from.centre(), to.centre()))
}

/// The ink that a stroke takes: its length, but no less than its thickness, or dots would be free.
pub fn ink_of(stroke: &[Point]) -> Fixed {
    let length = segments_of(stroke).fold(Fixed::ZERO, |sum, segment| sum + segment.length);
    length.max(PEN_RADIUS * 2)
}

/// A straight piece of a line, kept so that measuring from it needs no division and no root.
#[derive(Clone, Copy, Debug)]
pub struct Segment {
    pub from: Vec2,
    pub to: Vec2,
    /// Of length 1, even if the segment has no length.
    pub direction: Vec2,
    pub length: Fixed,
}

impl Segment {
    pub fn new(from: Vec2, to: Vec2) -> Self {
        let direction = if from == to { Vec2::int(1, 0) } else { (to - from).unit() };
        Self { from, to, direction, length: (to - from).length() }
    }

    /// The square of the distance to `point`.
    #[inline]
    pub fn distance_squared(&self, point: Vec2) -> Fixed {
        let offset = point - self.from;
        let along = self.direction.dot(offset);
        let across = self.direction.cross(offset);
        let beyond = along - along.clamp(Fixed::ZERO, self.length);
        beyond * beyond + across * across
    }
}
