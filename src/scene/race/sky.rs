//! The stars, and the sun or moon with its glitter on the floor. Each comes round once in a whole turn.

use super::lights::Glow;
use crate::math::{Angle, Fixed, Random, Vec2, fx};
use crate::raster::{DrawList, Paint, Placement, Rect, Rgb};
use crate::scene::theme_art::ThemeArt;

/// Stars reach this many native rows above the horizon, and fade out over this many of the lowest.
const STAR_ROWS: i32 = 260;
const STAR_FADE_ROWS: i32 = 110;
/// One star in this many is a bright one, drawn as a cross.
const BRIGHT_STARS: u32 = 9;
/// Seconds in which a star twinkles, and in which the glitter swells and shrinks.
const SHIMMER_PERIOD: i32 = 3;
/// The radii of the two halos round the sun, against its own.
const OUTER_HALO: Fixed = fx!(3);
const INNER_HALO: Fixed = fx!(1.6);
const HALO_STRENGTH: Fixed = fx!(0.04);

/// One of the dashes that each row of the sun's path has.
struct GlitterDash {
    /// Against the width of the path.
    length: Fixed,
    opacity: Fixed,
}

const GLITTER: [GlitterDash; 3] = [
    GlitterDash { length: fx!(1.5), opacity: fx!(0.16) },
    GlitterDash { length: fx!(0.55), opacity: fx!(0.55) },
    GlitterDash { length: fx!(0.3), opacity: fx!(0.9) },
];

/// How they lie on the screen in one frame.
pub struct SunAndStars<'a> {
    pub art: &'a ThemeArt,
    pub time: Fixed,
    /// Where the horizon meets the middle of the picture.
    pub ahead: Vec2,
    /// Pixels to a native pixel.
    pub scale: Fixed,
    pub pixels_per_turn: Fixed,
    /// Turns that the view is to the left of the way that the start line faces.
    pub turned: Fixed,
    /// 1, or −1 in a mirror, where bearings run the other way.
    pub handedness: i32,
    /// From 0, when the sun has set and the stars are out, to 1.
    pub presence: Fixed,
}

impl SunAndStars<'_> {
    /// The column of what lies `bearing` turns to the right of the way that the start line faces.
    fn column(&self, bearing: Fixed) -> Fixed {
        self.ahead.x + Angle::from_turns(bearing * self.handedness + self.turned).turns() * self.pixels_per_turn
    }

    fn middle_of_sun(&self) -> Option<Vec2> {
        let sun = self.art.theme.sun.as_ref()?;
        let set = -OUTER_HALO * self.art.sun.as_ref()?.sprite.height() / 2;
        let rise = set.lerp(sun.rise.0, self.presence);
        Some(Vec2::new(self.column(sun.bearing.0 / 360), self.ahead.y - rise * self.scale))
    }

    /// Records them above row `bottom`.
    pub fn draw(&self, list: &mut DrawList, bottom: i32) {
        self.draw_stars(list, bottom);
        self.draw_sun(list, bottom);
    }

    fn draw_stars(&self, list: &mut DrawList, bottom: i32) {
        let Some(stars) = self.art.theme.stars else { return };
        let size = self.scale.round().max(1);
        let mut random = Random::new(0);
        for star in 0..stars.0 {
            let bearing = random.share();
            let rise = random.share() * STAR_ROWS;
            // It sets both how bright the star is and when it twinkles.
            let magnitude = random.share();
            let x = self.column(bearing).floor();
            let y = (self.ahead.y - rise * self.scale).floor();
            if !(0..list.size().width.into()).contains(&x) || !(0..bottom).contains(&y) {
                continue;
            }
            let twinkle = Angle::from_turns(self.time / SHIMMER_PERIOD + magnitude * 7).sin() / 8;
            let above_the_haze = (rise / STAR_FADE_ROWS).min(Fixed::ONE);
            let light = (fx!(0.3) + magnitude / 2 + twinkle) * above_the_haze * self.presence;
            let paint = Paint::glass(Rgb::WHITE, light * fx!(0.7));
            let arm = if star % BRIGHT_STARS == 0 { size } else { 0 };
            list.rect(Rect::new(x - arm, y, size + 2 * arm, size), paint);
            list.rect(Rect::new(x, y - arm, size, size + 2 * arm), paint);
        }
    }

    fn draw_sun(&self, list: &mut DrawList, bottom: i32) {
        let Some(sun) = &self.art.sun else { return };
        let Some(middle) = self.middle_of_sun() else { return };
        let clip = Rect { bottom: bottom.min(self.ahead.y.round()), ..Rect::EVERYTHING };
        let radii = Vec2::int(sun.sprite.width(), sun.sprite.height()) * (self.scale / 2);
        let glow = Glow { colour: sun.palette.colour(1), strength: HALO_STRENGTH };
        glow.halo(list, middle, radii * OUTER_HALO, clip);
        glow.halo(list, middle, radii * INNER_HALO, clip);
        list.sprite(&sun.sprite, &sun.palette, &Placement { clip, ..Placement::new(middle - radii, self.scale) });
    }

    /// Records the sun's path on one row of the floor, within `gap`. `nearness` is 0 at the horizon.
    pub fn draw_glitter(&self, list: &mut DrawList, gap: Rect, nearness: Fixed) {
        let Some(sun) = &self.art.sun else { return };
        let Some(colour) = self.art.theme.sun.as_ref().and_then(|sun| sun.reflection) else { return };
        let Some(path) = self.middle_of_sun() else { return };
        let path_half_width = self.scale * sun.sprite.width() * (fx!(0.4) + nearness.min(Fixed::ONE) / 2);
        let native_row = ((Fixed::int(gap.top) - self.ahead.y) / self.scale).floor();
        let mut random = Random::new(native_row as u64);
        for dash in GLITTER {
            let swell = Angle::from_turns(self.time / SHIMMER_PERIOD + random.share()).sin();
            let middle = path.x + path_half_width * random.between(fx!(-0.6), fx!(0.6));
            let half_length = path_half_width * dash.length * (fx!(0.6) + swell / 2);
            let left = (middle - half_length).round().max(gap.left);
            let right = (middle + half_length).round().min(gap.right);
            list.span(gap.top, left, right, Paint::glass(colour.into(), dash.opacity));
        }
    }
}
