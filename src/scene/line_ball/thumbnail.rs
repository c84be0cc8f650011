//! A level in small, for a list: its walls, its start and its exit as dots.

use super::layout;
use super::strokes::WALL;
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{Paint, Rect, Rgb};
use crate::scene::bonus::{EXIT_GREEN, Mood};
use crate::scene::ui::Ui;
use crate::world::LineBallLevel;
use crate::world::line_ball::{PEN_RADIUS, STAGE_HEIGHT, STAGE_WIDTH, Segment, segments_of};

/// The most dots that are given to walls.
const MOST_DOTS: usize = 2000;
const LEAST_SCALE: Fixed = fx!(0.01);

/// Records a level's picture in `rect`.
pub fn thumbnail(ui: &mut Ui<'_>, rect: Rect, level: &LineBallLevel) {
    let sky = Mood::of(&level.id).sky;
    for y in rect.top..rect.bottom {
        let colour = sky[0].mix(sky[2], Fixed::int(y - rect.top) / rect.height());
        ui.fill(Rect { top: y, bottom: y + 1, ..rect }, Paint::Solid(colour));
    }

    let miniature = Miniature { rect, scale: layout::scale_to_fit(rect).max(LEAST_SCALE) };
    let thickness = (PEN_RADIUS * 2 * miniature.scale).ceil();
    let segments = level.walls.iter().flat_map(|wall| segments_of(wall));
    for point in segments.flat_map(|segment| miniature.points_along(segment)).take(MOST_DOTS) {
        miniature.dot(ui, point, [thickness, thickness], WALL.body);
    }
    miniature.round_dot(ui, level.exit.centre, thickness + 4, EXIT_GREEN);
    miniature.round_dot(ui, level.start, thickness + 2, Rgb::WHITE);
}

/// The stage, in the middle of a rectangle.
#[derive(Clone, Copy)]
struct Miniature {
    rect: Rect,
    /// Points to one of the stage's pixels.
    scale: Fixed,
}

impl Miniature {
    /// They are close enough for their dots to join.
    fn points_along(self, segment: Segment) -> impl Iterator<Item = Vec2> {
        let steps = (segment.length * self.scale).ceil().max(1);
        (0..=steps).map(move |step| segment.from.lerp(segment.to, Fixed::int(step) / steps))
    }

    /// Records a dot of so many points, on a point of the stage.
    fn dot(self, ui: &mut Ui<'_>, point: Vec2, [width, height]: [i32; 2], colour: Rgb) {
        let offset = (point - Vec2::int(STAGE_WIDTH / 2, STAGE_HEIGHT / 2)) * self.scale;
        let x = self.rect.left.midpoint(self.rect.right) + offset.x.round();
        let y = self.rect.top.midpoint(self.rect.bottom) + offset.y.round();
        if let Some(dot) = Rect::new(x - width / 2, y - height / 2, width, height).intersection(self.rect) {
            ui.fill(dot, Paint::Solid(colour));
        }
    }

    /// A square dot without its corners.
    fn round_dot(self, ui: &mut Ui<'_>, point: Vec2, side: i32, colour: Rgb) {
        self.dot(ui, point, [side, side - 2], colour);
        self.dot(ui, point, [side - 2, side], colour);
    }
}
