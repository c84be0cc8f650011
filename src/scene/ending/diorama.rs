//! The little theatre that an ending plays in: flat pictures at several depths, seen from the side of the road.
//!
//! ```text
//!     0 ┌──────────────┐    Its unit is a pixel of a picture 360 rows high, and x is 0 in the middle.
//!       │     sky      │    A picture of any shape shows at least 240 units to each side.
//!   180 ├──────────────┤
//!       │    water     │    The camera tracks in from the left. What stands on the ground slides past
//!   250 ├──────────────┤    in step with its rows below the horizon, which is parallax.
//!       │ shore, road  │
//!   360 └──────────────┘
//! ```

use std::ops::Range;

use super::show::ARRIVAL;
use crate::math::{Angle, Fixed, Vec2, fx};
use crate::raster::{DrawList, Paint, Placement, Rect, Rgb, first_pixel_from};
use crate::road::Prop;
use crate::scene::oval::oval;
use crate::scene::showroom::trophy;
use crate::scene::theme_art::ThemeArt;

pub const HORIZON: i32 = 180;
pub const SHORE: i32 = 250;
pub const ROAD: Range<i32> = 272..320;
/// The row that the car stands on.
pub const LANE: i32 = 300;
pub const ROWS: i32 = 360;
const LEAST_WIDTH: i32 = 480;
/// How far the camera tracks, as the car's lane sees it.
const TRACKING: i32 = 1500;
/// The sky slides by this share of that.
const SKY_PARALLAX: Fixed = fx!(0.03);

/// A picture of the theme, by name: where its foot is once the camera has stopped, and its height.
pub struct Piece(pub &'static str, pub [i32; 2], pub i32);

/// Pictures that stand in turn all along one row.
pub struct Hedge<'a> {
    pub pictures: &'a [&'a str],
    pub row: i32,
    pub height: i32,
    pub every: i32,
    /// Where it is left out.
    pub gap: Range<i32>,
}

pub struct Diorama<'a> {
    list: &'a mut DrawList,
    pub art: &'a ThemeArt,
    pub seconds: Fixed,
    /// Pixels a unit.
    pub scale: Fixed,
    /// The pixel of 0, 0.
    origin: Vec2,
    /// How far the camera has still to track.
    to_track: Fixed,
    /// Whether the plane has a sprite, which would cover any span that came after it.
    has_sprites: bool,
}

impl<'a> Diorama<'a> {
    pub fn new(list: &'a mut DrawList, art: &'a ThemeArt, seconds: Fixed, tremor: Fixed) -> Self {
        let frame = Vec2::int(list.size().width.into(), list.size().height.into());
        let scale = (frame.y / ROWS).min(frame.x / LEAST_WIDTH);
        let origin = Vec2::new(frame.x / 2, frame.y + scale * (tremor - Fixed::int(ROWS)));
        let to_come = Fixed::ONE - seconds.progress(Fixed::ZERO, ARRIVAL);
        Self { list, art, seconds, scale, origin, to_track: to_come * to_come * TRACKING, has_sprites: false }
    }

    /// How far the time is from one second to another, from 0 to 1.
    pub fn between(&self, start: Fixed, end: Fixed) -> Fixed {
        self.seconds.progress(start, end)
    }

    /// A wave between −1 and 1 that takes `period` seconds, and is `phase` of a turn ahead.
    pub fn wave(&self, period: Fixed, phase: Fixed) -> Fixed {
        Angle::from_turns(self.seconds / period + phase).sin()
    }

    /// How many units are seen to each side of the middle.
    pub fn half_width(&self) -> Fixed {
        self.origin.x / self.scale
    }

    /// How far to the right of its place something on a row is now.
    pub fn slide(&self, row: Fixed) -> Fixed {
        self.to_track * ((row - Fixed::int(HORIZON)) / (LANE - HORIZON)).max(SKY_PARALLAX)
    }

    /// Where a point of the ground or the sky is now.
    pub fn at(&self, x: i32, y: i32) -> Vec2 {
        Vec2::new(Fixed::int(x) + self.slide(Fixed::int(y)), Fixed::int(y))
    }

    pub fn pixel(&self, point: Vec2) -> Vec2 {
        self.origin + point * self.scale
    }

    /// Each row of pixels, with the y of its middle.
    pub fn pixel_rows(&self) -> impl Iterator<Item = (i32, Fixed)> + use<> {
        let top = self.origin.y;
        let scale = self.scale;
        (0..self.list.size().height.into()).map(move |row| (row, (Fixed::int(row) + Fixed::HALF - top) / scale))
    }

    /// The list, ready for spans that lie over all that it has.
    pub fn spans(&mut self) -> &mut DrawList {
        if std::mem::take(&mut self.has_sprites) {
            self.list.next_plane();
        }
        self.list
    }

    /// The list, for sprites.
    pub fn sprites(&mut self) -> &mut DrawList {
        self.has_sprites = true;
        self.list
    }

    /// A rectangle round a point. It is never less than a pixel.
    pub fn speck(&mut self, middle: Vec2, size: Vec2, paint: Paint) {
        let corner = self.pixel(middle - size * Fixed::HALF);
        let pixels = size * self.scale;
        let rect = Rect::new(corner.x.round(), corner.y.round(), pixels.x.round().max(1), pixels.y.round().max(1));
        self.spans().rect(rect, paint);
    }

    pub fn oval(&mut self, middle: Vec2, radii: Vec2, paint: Paint) {
        let middle = self.pixel(middle);
        let radii = radii * self.scale;
        if radii.y >= Fixed::HALF {
            oval(self.spans(), middle, radii, paint);
        }
    }

    pub fn polygon<const CORNERS: usize>(&mut self, corners: [Vec2; CORNERS], paint: Paint) {
        let pixels = corners.map(|corner| self.pixel(corner));
        self.spans().polygon(&pixels, paint);
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, thickness: Fixed, paint: Paint) {
        if (to - from).length() >= Fixed::HALF {
            let aside = (to - from).unit().right() * (thickness.max(Fixed::ONE / self.scale) / 2);
            self.polygon([from - aside, to - aside, to + aside, from + aside], paint);
        }
    }

    pub fn darken(&mut self, colour: Rgb, opacity: Fixed) {
        if opacity > Fixed::ZERO {
            self.spans().rect(Rect::EVERYTHING, Paint::glass(colour, opacity));
        }
    }

    pub fn cup(&mut self, foot: Vec2, height: Fixed) {
        let foot = self.pixel(foot);
        let height = height * self.scale;
        trophy::draw(self.spans(), foot, height);
    }

    pub fn pieces(&mut self, pieces: &[Piece]) {
        for &Piece(picture, [x, y], height) in pieces {
            self.stand(picture, self.at(x, y), height);
        }
    }

    pub fn hedge(&mut self, hedge: &Hedge<'_>) {
        let slide = self.slide(Fixed::int(hedge.row));
        let reach = self.half_width() + Fixed::int(hedge.every + hedge.height);
        let first = ((-reach - slide) / hedge.every).floor();
        let last = ((reach - slide) / hedge.every).ceil();
        for count in (first..=last).filter(|count| !hedge.gap.contains(&(count * hedge.every))) {
            let picture = hedge.pictures[count.rem_euclid(hedge.pictures.len() as i32) as usize];
            self.stand(picture, self.at(count * hedge.every, hedge.row), hedge.height);
        }
    }

    pub fn stand(&mut self, picture: &str, foot: Vec2, height: i32) {
        self.surface(picture, foot, height, Fixed::ONE);
    }

    /// Stands a picture in the water, with only a `share` of its height above it.
    pub fn surface(&mut self, picture: &str, waterline: Vec2, height: i32, share: Fixed) {
        // A user's copy of the theme may lack it.
        let Some(Prop { sprite, palette, .. }) = self.prop(picture) else { return };
        let scale = self.scale * height / sprite.height();
        let foot = self.pixel(waterline);
        let corner = foot - Vec2::new(scale * sprite.width() / 2, self.scale * share * height);
        let clip = Rect { bottom: first_pixel_from(foot.y), ..Rect::EVERYTHING };
        self.sprites().sprite(sprite, palette, &Placement { clip, ..Placement::new(corner, scale) });
    }

    fn prop(&self, picture: &str) -> Option<&'a Prop> {
        let index = self.art.theme.pictures.keys().position(|name| name.get_ref() == picture)?;
        Some(self.art.frame(index, self.seconds))
    }
}
