//! The stars, and the sun or moon with its path on the floor. Each comes round once in a whole turn.

use super::Moment;
use super::lights::Glow;
use crate::math::{Angle, Fixed, Random, Vec2, fx};
use crate::raster::{DrawList, Paint, Placement, Rect, Rgb};
use crate::scene::theme_art::ThemeArt;

/// Stars reach this many native rows above the horizon, and fade out over the lowest of the second number.
const STAR_ROWS: [i32; 2] = [260, 110];
/// One star in this many is a bright one.
const BRIGHT_STARS: u32 = 9;
/// The radii of the two halos round the sun, against its own.
const HALOS: [Fixed; 2] = [fx!(3), fx!(1.6)];

/// How the sky lies on the screen.
#[derive(Clone, Copy)]
pub struct Heavens {
    /// Where the horizon meets the middle of the picture.
    pub ahead: Vec2,
    /// Pixels to a native pixel.
    pub scale: Fixed,
    /// Pixels to a whole turn.
    pub turn: Fixed,
    /// Turns that the view is to the left of the way that the start line faces.
    pub turned: Fixed,
}

impl Heavens {
    /// The column of what lies `bearing` turns to the right of the way that the start line faces.
    fn column(&self, bearing: Fixed) -> Fixed {
        self.ahead.x + Angle::from_turns(bearing + self.turned).turns() * self.turn
    }

    fn sun(&self, art: &ThemeArt) -> Option<Vec2> {
        let sun = art.sun.as_ref().and(art.theme.sun.as_ref())?;
        Some(Vec2::new(self.column(sun.bearing.0 / 360), self.ahead.y - sun.rise.0 * self.scale))
    }

    /// Records the stars and the sun, above row `bottom`.
    pub fn draw(&self, list: &mut DrawList, art: &ThemeArt, bottom: i32, moment: Moment<'_>) {
        let (mut random, size) = (Random::new(0), self.scale.round().max(1));
        for star in 0..art.theme.stars.map_or(0, |stars| stars.0) {
            let (bearing, rise, phase) = (random.share(), random.share() * STAR_ROWS[0], random.share());
            let (x, y) = (self.column(bearing).floor(), (self.ahead.y - rise * self.scale).floor());
            if (0..list.size().width.into()).contains(&x) && (0..bottom).contains(&y) {
                let twinkle = Angle::from_turns(moment.time() / 3 + phase * 7).sin() / 8;
                let light = (fx!(0.3) + phase / 2 + twinkle) * (rise / STAR_ROWS[1]).min(Fixed::ONE);
                let paint = Paint::glass(Rgb::WHITE, light * fx!(0.7));
                let arm = if star % BRIGHT_STARS == 0 { size } else { 0 };
                list.rect(Rect::new(x - arm, y, size + 2 * arm, size), paint);
                list.rect(Rect::new(x, y - arm, size, size + 2 * arm), paint);
            }
        }
        let Some((middle, sun)) = self.sun(art).zip(art.sun.as_ref()) else { return };
        let clip = Rect { bottom: bottom.min(self.ahead.y.round()), ..Rect::EVERYTHING };
        let radii = Vec2::int(sun.sprite.width(), sun.sprite.height()) * (self.scale / 2);
        for halo in HALOS {
            Glow { colour: sun.palette.colour(1), strength: fx!(0.04) }.halo(list, middle, radii * halo, clip);
        }
        list.sprite(&sun.sprite, &sun.palette, &Placement { clip, ..Placement::new(middle - radii, self.scale) });
    }

    /// Records the sun's glitter on one row of the floor, within `gap`. `nearness` is 0 at the horizon.
    pub fn reflect(&self, list: &mut DrawList, art: &ThemeArt, gap: Rect, nearness: Fixed, time: Fixed) {
        let colour = art.theme.sun.as_ref().and_then(|sun| sun.reflection);
        let Some(((middle, colour), sun)) = self.sun(art).zip(colour).zip(art.sun.as_ref()) else { return };
        let mut random = Random::new(((Fixed::int(gap.top) - self.ahead.y) / self.scale).floor() as u64);
        let half = self.scale * sun.sprite.width() * (fx!(0.4) + nearness.min(Fixed::ONE) / 2);
        for (reach, opacity) in [(fx!(1.5), fx!(0.16)), (fx!(0.55), fx!(0.55)), (fx!(0.3), fx!(0.9))] {
            let swell = Angle::from_turns(time / 3 + random.share()).sin();
            let (x, half) =
                (middle.x + half * random.between(fx!(-0.6), fx!(0.6)), half * reach * (fx!(0.6) + swell / 2));
            list.span(
                gap.top,
                (x - half).round().max(gap.left),
                (x + half).round().min(gap.right),
                Paint::glass(colour.into(), opacity),
            );
        }
    }
}
