//! What the garage and the podium share: a dark hall seen in perspective, spotlights, and cars drawn from their
//! meshes. All of it is spans, painted back to front.
//!
//! The show keeps between two calm bands, at the top and the bottom of the frame, that are left for text.

use crate::math::{Angle, Fixed, Vec2, fx};
use crate::raster::{DrawList, Paint, Rgb, Size, first_pixel_from};
use crate::scene::bake::{Baker, Lens, View};
use crate::scene::car_art::{self, CarArt};
use crate::scene::oval::oval;
use crate::world::Colour;

/// The points that are left calm at the top and at the bottom.
pub const CALM: [i32; 2] = [40, 100];
/// The show is this many metres wide and high, at the front.
const SHOW: Vec2 = Vec2::new(fx!(6.4), fx!(3.55));
/// The metres from the eye to the front of the show, and from the floor up to the eye.
const EYE: [Fixed; 2] = [fx!(10), fx!(2.5)];
/// Metres from the front of the show to the back wall.
pub const WALL: Fixed = fx!(15);
pub const DARK: Rgb = Rgb::new(0x0A_0818);
/// The wall and the floor, where they meet.
const HALL: [Rgb; 2] = [Rgb::new(0x2C_2454), Rgb::new(0x24_2044)];
/// How much of a car its reflection shows at the wheels, and over how many metres that fades away.
const REFLECTION: (Fixed, Fixed) = (fx!(0.4), fx!(1.5));

#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub size: Size,
    /// The rows between the calm bands.
    pub rows: [i32; 2],
    /// Pixels a metre at the front.
    scale: Fixed,
    /// The vanishing point.
    middle: Vec2,
}

/// A place on the stage, as the picture has it.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub pixel: Vec2,
    /// Pixels a metre.
    pub scale: Fixed,
    /// How much shorter a level metre looks down the picture than across it.
    pub squash: Fixed,
}

impl Spot {
    /// The pixel of a point so many metres to the right of this one, and toward the viewer.
    pub fn offset(&self, metres: Vec2) -> Vec2 {
        self.pixel + Vec2::new(metres.x, metres.y * self.squash) * self.scale
    }

    pub fn lowered(self, metres: Fixed) -> Self {
        Self { pixel: self.pixel + Vec2::new(Fixed::ZERO, metres * self.scale), ..self }
    }

    /// Records a level circle round it.
    pub fn disc(&self, list: &mut DrawList, radius: Fixed, paint: Paint) {
        oval(list, self.pixel, Vec2::new(radius, radius * self.squash) * self.scale, paint);
    }
}

impl Stage {
    /// A stage on which the show is `widen` times its usual width.
    pub fn new(size: Size, widen: Fixed) -> Self {
        let (point, width, height) =
            (crate::scene::ui::pixels_per_point(size), i32::from(size.width), i32::from(size.height));
        // A frame too small for both bands gives them half of itself.
        let rows = [(CALM[0] * point).min(height / 6), (height - CALM[1] * point).max(height / 2)];
        let scale = (Fixed::int(rows[1] - rows[0]) / SHOW.y).min(Fixed::int(width) / (SHOW.x * widen));
        let top = Fixed::int(rows[0] + rows[1]) / 2 - scale * SHOW.y / 2;
        Self { size, rows, scale, middle: Vec2::new(Fixed::int(width) / 2, top + scale * fx!(0.15)) }
    }

    /// The place that is so many metres to the right, up, and back from the front.
    pub fn spot(&self, right: Fixed, up: Fixed, back: Fixed) -> Spot {
        let (depth, below) = (EYE[0] + back, EYE[1] - up);
        let scale = self.scale * EYE[0] / depth;
        Spot { pixel: self.middle + Vec2::new(right, below) * scale, scale, squash: below / depth }
    }

    /// The row where the wall meets the floor.
    pub fn skirting(&self) -> i32 {
        first_pixel_from(self.spot(Fixed::ZERO, Fixed::ZERO, WALL).pixel.y)
    }

    /// How much the light has faded at a row, from 0 at the skirting to 1 in the calm bands.
    pub fn fade(&self, y: i32) -> Fixed {
        let (skirting, point) = (self.skirting(), crate::scene::ui::pixels_per_point(self.size));
        let end = if y < skirting { self.rows[0] - 12 * point } else { self.rows[1] + 24 * point };
        Fixed::int(y).progress(Fixed::int(skirting), Fixed::int(end))
    }

    /// Records the wall and the floor, which cover the frame. They are lightest in the middle.
    pub fn hall(&self, list: &mut DrawList) {
        let (width, skirting) = (i32::from(self.size.width), self.skirting());
        for y in 0..self.size.height.into() {
            let middle = HALL[usize::from(y >= skirting)].mix(DARK, self.fade(y));
            let side = middle.mix(DARK, fx!(0.65));
            if middle == DARK {
                list.span(y, 0, width, Paint::Solid(DARK));
            } else {
                list.span(y, 0, width / 2, Paint::Gradient(side, middle));
                list.span(y, width / 2, width, Paint::Gradient(middle, side));
            }
        }
    }

    /// Records a cone of light from column `source` above the frame down to a circle round `spot`.
    pub fn spotlight(&self, list: &mut DrawList, source: Fixed, spot: &Spot, radius: Fixed, light: (Rgb, Fixed)) {
        let (top, end) = (Fixed::int(self.rows[0]) - self.scale, spot.pixel.y);
        for y in self.rows[0] / 2..first_pixel_from(end) {
            let down = Fixed::int(y).progress(top, end);
            let strength =
                Fixed::int(y).progress(Fixed::int(self.rows[0] / 2), Fixed::int(self.rows[0]) + self.scale / 2);
            for share in [Fixed::ONE, fx!(0.72)] {
                let (middle, half) = (source.lerp(spot.pixel.x, down), radius * spot.scale * down * share);
                let paint = Paint::glass(light.0, light.1 * strength * (Fixed::ONE - down * fx!(0.6)));
                list.span(y, first_pixel_from(middle - half), first_pixel_from(middle + half), paint);
            }
        }
    }
}

/// A car as it is shown.
pub struct Exhibit<'a> {
    pub art: &'a CarArt,
    pub tones: &'a [Colour; 6],
    pub spot: Spot,
    /// Zero shows its tail.
    pub yaw: Angle,
    /// From 0, in the dark, to 1.
    pub light: Fixed,
}

impl Exhibit<'_> {
    fn view(&self) -> View {
        let pitch = Angle::of(Vec2::new(Fixed::ONE, self.spot.squash));
        View { yaw: self.yaw, pitch, pixels_per_metre: self.spot.scale, lens: Lens::Showroom }
    }

    fn trace(&self, baker: &mut Baker, mirrored: bool, mut run: impl FnMut([i32; 3], Rgb)) {
        let palette = car_art::palette(self.tones, false).fogged(DARK, Fixed::ONE - self.light);
        let [x, y] = [self.spot.pixel.x, self.spot.pixel.y].map(Fixed::round);
        baker.trace(self.art.model(), &self.view(), mirrored, |row, [left, right], slot| {
            run([y + row, x + left, x + right], palette.colour(slot));
        });
    }

    /// Records its image in a polished top, within the columns that `top` gives for each row.
    pub fn reflect(&self, list: &mut DrawList, baker: &mut Baker, top: impl Fn(i32) -> [i32; 2]) {
        let per_row = Fixed::ONE / (self.spot.scale * REFLECTION.1);
        let mut row = (i32::MIN, [0, 0], Fixed::ZERO);
        self.trace(baker, true, |[y, left, right], colour| {
            if row.0 != y {
                let depth = ((Fixed::int(y) - self.spot.pixel.y) * per_row).max(Fixed::ZERO);
                row = (y, top(y), REFLECTION.0 * (Fixed::ONE - depth));
            }
            list.span(y, left.max(row.1[0]), right.min(row.1[1]), Paint::glass(colour, row.2));
        });
    }

    /// Records the car over its shadow.
    pub fn draw(&self, list: &mut DrawList, baker: &mut Baker) {
        for spread in [fx!(0.18), Fixed::ZERO, -fx!(0.18)] {
            list.polygon(
                &self.art.model().footprint(&self.view(), spread).map(|corner| corner + self.spot.pixel),
                Paint::glass(DARK, fx!(0.4)),
            );
        }
        self.trace(baker, false, |[y, left, right], colour| list.span(y, left, right, Paint::Solid(colour)));
    }
}
