//! Lights a model and takes its picture.
//!
//! The view is oblique: uprights stay upright and keep their length, and what is nearer slides down the picture. So
//! a sprite's height in pixels is its height in metres times the scale, and it can be drawn at any distance.

use super::model::Model;
use super::paint::Spot;
use super::picture::Picture;
use super::raster::{Hit, Raster};
use super::vector::{Vec3, vec3};

/// Texels of the shadow map to one pixel of the picture, so that the edges of shadows come out straight.
const SHADOW_DETAIL: f32 = 2.0;
/// How far a point is lifted off its surface before it is tested for shadow, so that it does not shade itself.
const SHADOW_LIFT_PIXELS: f32 = 0.8;
/// How far away the surroundings of a crevice are sought, and how deep the darkest crevice is.
const RECESS_REACH_PIXELS: i32 = 2;
const RECESS_DEPTH_PIXELS: f32 = 9.0;

/// The light, the scale and the point of view of a picture.
#[derive(Clone, Copy)]
pub struct Camera {
    /// The way to the sun, at any length.
    pub sun: Vec3,
    pub pixels_per_metre: f32,
    /// How far down the picture a point slides for each metre that it is nearer: 0 is a level view.
    pub tilt: f32,
}

impl Camera {
    /// The picture of `model`, cropped tight but for the padding that puts its foot in the middle.
    pub fn shoot(&self, model: &Model) -> Picture {
        let view =
            Raster::new(model, |point| vec3(point.x, point.y - point.z * self.tilt, point.z) * self.pixels_per_metre);
        let sunlit = Raster::new(model, |point| self.seen_from_sun(point));
        let (left, bottom) = view.corner;
        let picture = Picture::from_fn(view.width, view.height, |x, y| {
            let (column, row) = (left + x, bottom + y);
            let hit = view.hit(column, row)?;
            let spot = self.spot(&hit, &sunlit, recess(&view, column, row, hit.depth));
            Some(hit.facet().paint.colour(&spot))
        });
        let mut picture = picture.without_lone_pixels().cropped_about(-left);
        picture.metres = Some(picture.height() as f32 / self.pixels_per_metre);
        picture
    }

    fn spot(&self, hit: &Hit, sunlit: &Raster, recess: f32) -> Spot {
        let (position, normal, sun) = (hit.position(), hit.normal(), self.sun.unit());
        let lifted = self.seen_from_sun(position + (normal + sun) * (SHADOW_LIFT_PIXELS / self.pixels_per_metre));
        let blocker = sunlit.hit(lifted.x.floor() as i32, lifted.y.floor() as i32);
        let shadowed = blocker.is_some_and(|blocker| blocker.depth > lifted.z);
        Spot { position, normal, sunward: normal.dot(sun), shadowed, recess }
    }

    fn seen_from_sun(&self, point: Vec3) -> Vec3 {
        let sun = self.sun.unit();
        let across = Vec3::UP.cross(sun).unit();
        vec3(point.dot(across), point.dot(sun.cross(across)), point.dot(sun)) * (self.pixels_per_metre * SHADOW_DETAIL)
    }
}

/// Opposite neighbours are averaged first, so that a plane counts as open however steeply it slopes away.
fn recess(view: &Raster, column: i32, row: i32, depth: f32) -> f32 {
    let rise = |right: i32, up: i32| {
        let neighbour = view.hit(column + right * RECESS_REACH_PIXELS, row + up * RECESS_REACH_PIXELS)?;
        Some(neighbour.depth - depth)
    };
    let hollow = |(right, up): (i32, i32)| Some(((rise(right, up)? + rise(-right, -up)?) / 2.0).max(0.0));
    let hollows = [(1, 0), (0, 1), (1, 1), (1, -1)];
    let total: f32 = hollows.into_iter().filter_map(hollow).sum();
    (total / hollows.len() as f32 / RECESS_DEPTH_PIXELS).min(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::themes::studio::Ramp;

    const SHADE: u32 = 0x202040;
    const LIGHT: u32 = 0xffffe0;
    const STONE: Ramp = Ramp(&[SHADE, LIGHT]);
    const CAMERA: Camera = Camera { sun: vec3(-1.0, 1.0, 1.0), pixels_per_metre: 10.0, tilt: 0.0 };

    #[test]
    fn the_foot_is_the_bottom_centre_and_nothing_shows_below_ground() {
        let mut model = Model::default();
        model.panel(1.0..3.0, -1.0..2.0, 0.0, STONE.matte());
        let picture = CAMERA.shoot(&model);
        assert_eq!((picture.width(), picture.height()), (60, 20));
        assert_eq!((picture.pixel(39, 0), picture.pixel(40, 0)), (None, Some(LIGHT)));
    }

    #[test]
    fn a_shadow_falls_away_from_the_sun() {
        let mut model = Model::default();
        model.panel(-3.0..3.0, 0.0..6.0, 0.0, STONE.matte());
        model.panel(-0.5..0.5, 2.5..3.5, 1.5, STONE.matte());
        let picture = CAMERA.shoot(&model);
        assert_eq!(picture.pixel(45, 15), Some(SHADE));
        assert_eq!(picture.pixel(15, 45), Some(LIGHT));
    }
}
