//! Rain, snow and a theme's motes: specks in a box of air in front of the eye, drawn over any view.
//!
//! The box repeats in every direction and a speck's position is worked out from the time, so nothing is stored and a
//! moment always looks the same. Vectors have x to the right, y up and z ahead, in metres.

use super::chase::ChaseFrame;
use super::moment::Vantage;
use super::streak::streak;
use super::{Moment, World};
use crate::math::{Angle, Fixed, Random, Vec2, Vec3, fx};
use crate::raster::{DrawList, Glass, Rgb, Size};
use crate::road::Camera;
use crate::world::track::Weather;

/// The size of the box, at a picture of 16:9.
const BOX: Vec3 = Vec3::new(fx!(17), fx!(9), fx!(14));
/// Metres from the eye to the front of the box.
const NEAREST: Fixed = fx!(1.6);
/// Specks fade in over this many metres from the back of the box, and this many times faster from its sides.
const FADE_DEPTH: i32 = 5;
const SIDE_FADE_GAIN: i32 = 4;
/// The share of the car's speed at which it meets the specks. At the true speed the eye could not follow them.
const RUSH: Fixed = fx!(0.3);
/// The focal length, in heights of the picture.
const FOCAL_LENGTH: Fixed = fx!(1.1);
const RADIANS_PER_TURN: Fixed = fx!(6.283);
/// The share of the specks that a mirror shows. None is less than a pixel wide, so all of them would fill it.
const SHARE_IN_A_MIRROR: Fixed = fx!(0.08);
const RAIN_COLOUR: Rgb = Rgb::new(0xD8_E8FF);

/// One kind of speck.
struct Precipitation {
    /// In the box, at a picture of 16:9.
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

const RAIN: Precipitation = Precipitation {
    count: 420,
    wind: fx!(1.5),
    fall: fx!(15),
    sway: fx!(0),
    size: fx!(0.01),
    blur: fx!(0.028),
    opacity: fx!(0.42),
};
const SNOW: Precipitation = Precipitation {
    count: 800,
    wind: fx!(0.5),
    fall: fx!(1.9),
    sway: fx!(0.25),
    size: fx!(0.036),
    blur: fx!(0.004),
    opacity: fx!(0.95),
};
/// A theme gives their count and their fall.
const MOTES: Precipitation = Precipitation { sway: fx!(0.5), size: fx!(0.042), ..SNOW };

/// How the eye moves through the air.
#[derive(Clone, Copy)]
pub struct EyeMotion {
    position: Vec3,
    /// In m/s, ahead.
    speed: Fixed,
    /// The row that it moves toward.
    horizon: Fixed,
    /// The share of the specks that are out of any shelter.
    exposure: Fixed,
}

impl EyeMotion {
    /// Along the road, with the heading in `turns`.
    pub fn chase(frame: &ChaseFrame<'_>, turns: Fixed) -> Self {
        let camera = frame.road.camera();
        // Turning sweeps the box sideways by as much as it does the specks half way through it.
        let swept = turns * RADIANS_PER_TURN * BOX.z / 2;
        Self {
            position: Vec3::new(camera.across - swept, Fixed::ZERO, camera.along * RUSH),
            speed: frame.moment.followed_car().speed * RUSH,
            horizon: camera.horizon,
            exposure: Fixed::ONE - frame.world.tunnels.darkness(camera.along + camera.focus),
        }
    }

    /// High over the followed car, in a picture of this many rows. The specks sink away from the eye.
    pub fn above(rows: u16, moment: Moment<'_>) -> Self {
        let position = moment.followed_car().position * (RUSH / 4);
        Self {
            position: Vec3::new(position.x, position.y, -moment.time()),
            speed: Fixed::ZERO,
            horizon: Fixed::int(rows.into()) / 2,
            exposure: fx!(0.7),
        }
    }
}

/// Records whatever is in the air, in a plane that is in front of the world.
pub fn draw(list: &mut DrawList, eye: EyeMotion, world: &World, moment: Moment<'_>) {
    let light = world.art.light.mix(Rgb::WHITE, Fixed::HALF);
    let eye = EyeMotion { exposure: eye.exposure * world.sky_presence, ..eye };
    let air = AirBox::new(list.size(), eye, moment);
    match world.art.weather {
        Weather::Rain => air.draw(list, &RAIN, &[RAIN_COLOUR.multiply(light)]),
        Weather::Snow => air.draw(list, &SNOW, &[Rgb::WHITE.multiply(light)]),
        Weather::Clear | Weather::Fog => {
            if let Some(motes) = &world.art.theme.motes {
                air.draw(list, &Precipitation { count: motes.count.0, fall: motes.fall.0, ..MOTES }, &motes.colours.0);
            }
        }
    }
}

/// The box at one moment, and how it is projected.
struct AirBox {
    eye: EyeMotion,
    time: Fixed,
    /// How many specks it holds, against a kind's count. A wider picture has a wider box, with more of them.
    fullness: Fixed,
    size: Vec3,
    vanishing_point: Vec2,
    focal_length: Fixed,
}

impl AirBox {
    fn new(picture: Size, eye: EyeMotion, moment: Moment<'_>) -> Self {
        let shape = Fixed::ratio(i64::from(picture.width) * 9, i64::from(picture.height) * 16);
        let widening = shape.clamp(Fixed::HALF, fx!(2));
        let shown = if moment.vantage == Vantage::Mirror { SHARE_IN_A_MIRROR } else { Fixed::ONE };
        Self {
            eye,
            time: moment.time(),
            fullness: widening * shown,
            size: Vec3 { x: BOX.x * widening, ..BOX },
            vanishing_point: Vec2::new(Fixed::int(picture.width.into()) / 2, eye.horizon),
            focal_length: FOCAL_LENGTH * Camera::reference_rows(picture),
        }
    }

    /// The specks take the `colours` in turn.
    fn draw(&self, list: &mut DrawList, kind: &Precipitation, colours: &[impl Copy + Into<Rgb>]) {
        let columns = 0..i32::from(list.size().width);
        let rows = 0..i32::from(list.size().height);
        let mut random = Random::new(0);
        for speck in 0..(self.fullness * kind.count as i32).floor() as usize {
            let start = Vec3 {
                x: self.size.x * random.share(),
                y: self.size.y * random.share(),
                z: self.size.z * random.share(),
            };
            // A larger speck falls faster.
            let pace = random.between(fx!(0.7), fx!(1.3));
            let in_box = self.position_now(kind, start, pace);

            // From the line of sight: right, and down.
            let offset = Vec2::new(in_box.x - self.size.x / 2, self.size.y / 2 - in_box.y);
            let depth = in_box.z + NEAREST;
            let scale = self.focal_length / depth;
            let head = self.vanishing_point + offset * scale;
            if !columns.contains(&head.x.floor()) || !rows.contains(&head.y.floor()) {
                continue;
            }
            let earlier_offset = offset - Vec2::new(kind.wind, kind.fall * pace) * kind.blur;
            let earlier_depth = depth + self.eye.speed.max(Fixed::ZERO) * kind.blur;
            let tail = self.vanishing_point + earlier_offset * (self.focal_length / earlier_depth);

            let opacity = kind.opacity * self.eye.exposure * self.faded_in(offset, in_box.z);
            let thickness = (kind.size * pace * scale).round().max(1);
            streak(list, tail, head, thickness, Glass::new(colours[speck % colours.len()].into(), opacity));
        }
    }

    /// Where a speck has got to, from the near bottom left corner of the box.
    fn position_now(&self, kind: &Precipitation, start: Vec3, pace: Fixed) -> Vec3 {
        let sway = Angle::from_turns(self.time * pace / 2 + start.y).sin() * kind.sway;
        let drift = kind.wind * self.time + sway;
        let climb = -kind.fall * pace * self.time;
        let eye = self.eye.position;
        Vec3 {
            x: (start.x + drift - eye.x).rem_euclid(self.size.x),
            y: (start.y + climb - eye.y).rem_euclid(self.size.y),
            z: (start.z - eye.z).rem_euclid(self.size.z),
        }
    }

    /// Specks fade in at the faces of the box, so that none appears from nothing.
    fn faded_in(&self, offset: Vec2, from_the_front: Fixed) -> Fixed {
        let from_the_back = self.size.z - from_the_front;
        let from_a_side = (self.size.x / 2 - offset.x.abs()).min(self.size.y / 2 - offset.y.abs());
        (from_the_back.min(from_a_side * SIDE_FADE_GAIN) / FADE_DEPTH).min(Fixed::ONE)
    }
}
