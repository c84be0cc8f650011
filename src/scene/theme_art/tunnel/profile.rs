//! A tunnel's outline at the size that its ribs are made at, and where a point lies against it.

use super::{Rib, TEXELS_PER_METRE, picture};
use crate::math::{Fixed, Vec2, fx};
use crate::raster::Palette;
use crate::scene::theme_art::Opening;

/// In metres: about those of a usual tunnel, so that texels stay square.
const HALF_WIDTH: Fixed = fx!(9);
pub const HEIGHT: Fixed = fx!(7.5);

/// The right half of the outline, in metres, from the ground up and on to the middle of the roof.
pub struct Profile([Vec2; Opening::POINTS + 1]);

impl Profile {
    pub fn of(opening: &Opening) -> Self {
        let [foot, .., top] = opening.outline;
        let mut points = [Vec2::new(Fixed::ZERO, HEIGHT); Opening::POINTS + 1];
        for (point, own) in points.iter_mut().zip(opening.outline) {
            *point = Vec2::new((own.x / foot.x).min(Opening::WIDEST_BULGE) * HALF_WIDTH, own.y / top.y * HEIGHT);
        }
        Self(points)
    }

    /// Metres from the outline to a point, which are negative inside the tunnel.
    pub fn distance_outside(&self, point: Vec2) -> Fixed {
        let point = Vec2::new(point.x.abs(), point.y);
        let mut least_squared = Fixed::int(i32::MAX);
        let mut is_inside = false;
        for pair in self.0.windows(2) {
            let edge = pair[1] - pair[0];
            let from_start = point - pair[0];
            let share = (from_start.dot(edge) / edge.dot(edge)).clamp(Fixed::ZERO, Fixed::ONE);
            let apart = from_start - edge * share;
            least_squared = least_squared.min(apart.dot(apart));
            if (pair[0].y..pair[1].y).contains(&point.y) {
                is_inside = from_start.x * edge.y < edge.x * from_start.y;
            }
        }
        if is_inside { -least_squared.sqrt() } else { least_squared.sqrt() }
    }

    /// In texels: half the width and the height of a rib that reaches `overhang` metres outside the outline.
    pub fn extent(&self, overhang: Fixed) -> [i32; 2] {
        let widest = self.0.iter().map(|point| point.x).fold(HALF_WIDTH, Fixed::max);
        [widest, HEIGHT].map(|metres| ((metres + overhang) * TEXELS_PER_METRE).ceil())
    }

    /// Such a rib, whose texels are given by their column from the middle, and their row from the ground.
    pub fn rib(&self, overhang: Fixed, palette: &Palette, texel: impl FnMut(i32, i32) -> u8) -> Rib {
        let [half_width, height] = self.extent(overhang);
        let hole = Vec2::new(HALF_WIDTH * 2, HEIGHT) * Fixed::int(TEXELS_PER_METRE);
        Rib { sprite: picture(half_width, height, palette, texel), palette: *palette, hole }
    }
}

/// In metres.
pub fn middle_of_texel(right: i32, up: i32) -> Vec2 {
    let metres = |texels: i32| (Fixed::int(texels) + Fixed::HALF) / TEXELS_PER_METRE;
    Vec2::new(metres(right), metres(up))
}
