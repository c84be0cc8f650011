//! Rain, snow and a theme's motes: specks in a box of air in front of the eye, drawn over any view.
//!
//! The box repeats in every direction and a speck's place is worked out from the time, so nothing is stored and a
//! moment always looks the same.

use super::{Moment, World};
use crate::math::{Angle, Fixed, Random, Vec2, fx};
use crate::raster::{DrawList, Paint, Rgb};
use crate::road::Camera;
use crate::world::track::Weather;

/// Metres across the box at a picture of 16:9, up it, and from its front to its back.
const BOX: [Fixed; 3] = [fx!(17), fx!(9), fx!(14)];
/// Metres from the eye to the front of the box.
const NEAREST: Fixed = fx!(1.6);
/// The share of the car's speed at which it meets the specks. At the true speed the eye could not follow them.
const RUSH: Fixed = fx!(0.3);
/// The focal length, in heights of the picture.
const FOCAL_LENGTH: Fixed = fx!(1.1);

/// One kind of speck.
struct Kind {
    count: u32,
    /// In m/s: to the right, and down.
    wind: Fixed,
    fall: Fixed,
    /// Metres that it sways to each side.
    sway: Fixed,
    /// Metres across.
    size: Fixed,
    /// The seconds of its path that show as a streak.
    blur: Fixed,
    opacity: Fixed,
}

const RAIN: Kind = Kind {
    count: 420,
    wind: fx!(1.5),
    fall: fx!(15),
    sway: fx!(0),
    size: fx!(0.01),
    blur: fx!(0.028),
    opacity: fx!(0.42),
};
const SNOW: Kind = Kind {
    count: 800,
    wind: fx!(0.5),
    fall: fx!(1.9),
    sway: fx!(0.25),
    size: fx!(0.036),
    blur: fx!(0.004),
    opacity: fx!(0.95),
};
const RAIN_COLOUR: Rgb = Rgb::new(0xD8_E8FF);

/// How the eye moves through the air.
#[derive(Clone, Copy)]
pub struct Flight {
    /// Metres right, up and ahead.
    place: [Fixed; 3],
    /// In m/s, ahead.
    speed: Fixed,
    /// The row that it flies toward.
    horizon: Fixed,
    /// The share of the specks that are out of any shelter.
    exposure: Fixed,
}

impl Flight {
    /// Along the road, with the heading in `turns`.
    pub fn chase(camera: &Camera, turns: Fixed, world: &World, moment: Moment<'_>) -> Self {
        // Turning sweeps the box sideways by as much as it does the specks half way through it.
        let swept = turns * fx!(6.283) * BOX[2] / 2;
        Self {
            place: [camera.across - swept, Fixed::ZERO, camera.along * RUSH],
            speed: moment.followed_car().speed * RUSH,
            horizon: camera.horizon,
            exposure: Fixed::ONE - world.tunnels.darkness(camera.along + camera.focus),
        }
    }

    /// High over the player's car, in a picture of this many rows.
    pub fn above(rows: u16, moment: Moment<'_>) -> Self {
        let position = moment.followed_car().position * (RUSH / 4);
        Self {
            place: [position.x, position.y, -moment.time()],
            speed: Fixed::ZERO,
            horizon: Fixed::int(rows.into()) / 2,
            exposure: fx!(0.7),
        }
    }
}

/// Records whatever is in the air, in a plane that is in front of the world.
pub fn draw(list: &mut DrawList, flight: Flight, world: &World, moment: Moment<'_>) {
    let lit = |colour: Rgb| colour.multiply(world.art.light.mix(Rgb::WHITE, Fixed::HALF));
    match (world.art.weather, &world.art.theme.motes) {
        (Weather::Rain, _) => RAIN.draw(list, flight, moment.time(), |_| lit(RAIN_COLOUR)),
        (Weather::Snow, _) => SNOW.draw(list, flight, moment.time(), |_| lit(Rgb::WHITE)),
        (_, Some(motes)) => Kind { count: motes.count.0, fall: motes.fall.0, sway: fx!(0.5), size: fx!(0.042), ..SNOW }
            .draw(list, flight, moment.time(), |speck| motes.colours.0[speck % motes.colours.0.len()].into()),
        _ => {}
    }
}

impl Kind {
    fn draw(&self, list: &mut DrawList, flight: Flight, time: Fixed, colour: impl Fn(usize) -> Rgb) {
        let (width, height) = (i32::from(list.size().width), i32::from(list.size().height));
        let wide = Fixed::ratio((width * 9).into(), (height * 16).into()).clamp(Fixed::HALF, fx!(2));
        let (sides, focal_length) =
            ([BOX[0] * wide, BOX[1], BOX[2]], FOCAL_LENGTH * Camera::reference_rows(list.size()));
        let (middle, mut random) = (Vec2::new(Fixed::int(width) / 2, flight.horizon), Random::new(0));
        for speck in 0..(wide * self.count as i32).floor() as usize {
            let (start, pace) = (sides.map(|side| side * random.share()), random.between(fx!(0.7), fx!(1.3)));
            let sway = Angle::from_turns(time * pace / 2 + start[1]).sin() * self.sway;
            let moved = [self.wind * time + sway, -self.fall * pace * time, Fixed::ZERO];
            let [x, y, z] =
                [0, 1, 2].map(|axis| (start[axis] + moved[axis] - flight.place[axis]).rem_euclid(sides[axis]));
            let (offset, depth) = (Vec2::new(x - sides[0] / 2, sides[1] / 2 - y), z + NEAREST);
            let scale = focal_length / depth;
            let head = middle + offset * scale;
            if !(0..width).contains(&head.x.floor()) || !(0..height).contains(&head.y.floor()) {
                continue;
            }
            let earlier = offset - Vec2::new(self.wind, self.fall * pace) * self.blur;
            let tail = middle + earlier * (focal_length / (depth + flight.speed.max(Fixed::ZERO) * self.blur));
            // Specks fade in at every face of the box, so that none appears from nothing.
            let inside =
                (sides[2] - z).min((sides[1] / 2 - offset.y.abs()) * 4).min((sides[0] / 2 - offset.x.abs()) * 4);
            let opacity = self.opacity * flight.exposure * (inside / 5).min(Fixed::ONE);
            streak(list, [tail, head], (self.size * pace * scale).round().max(1), Paint::glass(colour(speck), opacity));
        }
    }
}

/// Records a line that is `thickness` pixels wide, with blunted ends.
pub fn streak(list: &mut DrawList, mut ends: [Vec2; 2], thickness: i32, paint: Paint) {
    ends.sort_by_key(|end| end.y);
    let (top, rows) = (ends[0].y.floor() - thickness / 2, ends[1].y.floor() - ends[0].y.floor() + thickness);
    let (step, left) = ((ends[1].x - ends[0].x) / rows, ends[0].x - Fixed::int(thickness) / 2);
    for row in (-top).max(0)..rows.min(i32::from(list.size().height) - top) {
        let (from, to) = ((left + step * row).round(), (left + step * (row + 1)).round());
        let blunt = if thickness > 2 && (row == 0 || row == rows - 1) { (thickness + 2) / 4 } else { 0 };
        let run = (to - from).abs().max(1) - 1;
        list.span(top + row, from.min(to) + blunt, from.min(to) + run + thickness - blunt, paint);
    }
}
