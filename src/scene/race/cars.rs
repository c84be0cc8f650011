//! A car on the scanline road: which sprite, where, and how it rolls, shakes and lifts.

use std::sync::Arc;

use super::Moment;
use crate::math::{Angle, Fixed, Vec2, fx};
use crate::raster::{DrawList, Palette, Placement, Rect, Rgb};
use crate::road::{Camera, Road};
use crate::scene::car_art::{self, CarArt, TEXELS_PER_METRE};
use crate::sim::race::{HALF_LENGTH, Racer};
use crate::world::{Colour, Track};

/// A slope is measured over this many metres to each side.
const SLOPE_REACH: Fixed = fx!(4);
/// A car whose tail is nearer the eye than this, in metres, would fill the picture.
const NEAREST_TAIL: Fixed = fx!(2.2);
/// The sideways acceleration at which the body rolls fully, in m/s².
const FULL_ROLL: Fixed = fx!(22);
/// Metres that the verge or a wall shakes a car by, and how many times a second.
const SHAKE: (Fixed, i32) = (fx!(0.022), 13);
/// Metres that a crest lifts a car for each m/s² by which the road falls away, and the most.
const LIFT: [Fixed; 2] = [fx!(0.008), fx!(0.14)];

/// A body and its paint.
pub struct Livery {
    pub art: Arc<CarArt>,
    /// Coasting and braking.
    pub palettes: [Palette; 2],
}

impl Livery {
    pub fn new(art: Arc<CarArt>, tones: &[Colour; 6]) -> Self {
        Self { art, palettes: [false, true].map(|braking| car_art::palette(tones, braking)) }
    }
}

/// A car between two ticks.
#[derive(Clone, Copy, Debug)]
pub struct Motion {
    pub along: Fixed,
    pub across: Fixed,
    pub facing: Angle,
    pub speed: Fixed,
    pub steer: Fixed,
    /// In m/s², to the right.
    pub cornering: Fixed,
    pub braking: bool,
    /// On the verge or against a wall.
    pub rough: bool,
}

impl Motion {
    pub fn of(racer: &Racer, blend: Fixed) -> Self {
        let (from, to) = (&racer.previous, &racer.car);
        Self {
            along: from.place.along.lerp(to.place.along, blend),
            across: from.place.across.lerp(to.place.across, blend),
            facing: from.facing().lerp(to.facing(), blend),
            speed: to.speed,
            steer: from.steer.lerp(to.steer, blend),
            cornering: to.cornering(&racer.spec.handling),
            braking: to.controls.brake > 0,
            rough: to.on_verge || racer.scrape.touching.is_some(),
        }
    }
}

/// How much the road climbs for each metre along.
pub fn slope_at(track: &Track, along: Fixed) -> Fixed {
    let height = |along: Fixed| track.at(track.place(along, Fixed::ZERO)).height;
    (height(along + SLOPE_REACH) - height(along - SLOPE_REACH)) / (SLOPE_REACH * 2)
}

/// Records a car whose middle is `depth` metres ahead of the eye.
pub fn draw(
    list: &mut DrawList,
    road: &Road,
    livery: &Livery,
    car: &Motion,
    depth: Fixed,
    fog: Rgb,
    moment: Moment<'_>,
) {
    let (camera, constants, track) = (road.camera(), moment.constants, moment.race.track());
    let tail = depth - HALF_LENGTH;
    let Some((spot, tail_spot)) =
        road.spot(depth).zip(road.spot(tail)).filter(|_| tail >= NEAREST_TAIL.min(camera.focus - HALF_LENGTH))
    else {
        return;
    };

    // The sprite shows the car's angle to the line of sight, which a car at the side of the picture is seen across.
    let ground = spot.ground(car.across);
    let bearing = Angle::of(Vec2::new(camera.focal_length, ground.x - Fixed::int(camera.size.width.into()) / 2));
    let to_road = track.at(track.place(car.along, Fixed::ZERO)).heading - car.facing;
    let steered = Angle::from_degrees(constants.car_turn * car.steer * (car.speed / 10).limit(Fixed::ONE));
    let yaw = to_road + Angle::of(Vec2::new(Fixed::ONE, spot.sweep)) + steered - bearing;
    let pose = livery.art.chase(yaw, slope_at(track, car.along) * constants.hill_strength - camera.pitch);

    // A whole number of pixels a texel, on whole pixels, keeps the player's car from crawling.
    let exact = camera.focal_length * constants.car_scale / (tail * TEXELS_PER_METRE);
    let whole = Fixed::int(exact.round());
    let scale = if (exact - whole).abs() < exact / 100 { whole } else { exact };
    let on_pixels = |point: Vec2| if scale == whole { Vec2::int(point.x.round(), point.y.round()) } else { point };
    let place = |corner: Vec2| Placement { clip: tail_spot.clip, ..Placement::new(on_pixels(corner), scale) };
    list.silhouette(
        &pose.shadow,
        &place(ground + Vec2::new(constants.shadow_offset * spot.scale, Fixed::ZERO) - pose.shadow_foot * scale),
    );

    let body = place(ground - pose.foot * scale - Vec2::new(Fixed::ZERO, rise(car, moment) * tail_spot.scale));
    let palette = livery.palettes[usize::from(car.braking)].fogged(fog, constants.fog(depth));
    // The body rolls by being drawn in upright strips, each a step higher than the last.
    let step = (Camera::reference_rows(camera.size) / 360).max(1);
    let roll =
        Angle::from_degrees(constants.car_tilt * (car.cornering / FULL_ROLL).limit(Fixed::ONE)).radians() * yaw.cos();
    let width = scale * pose.sprite.width();
    let reach = (roll.abs() * width / (2 * step)).round();
    for strip in -reach..=reach {
        let edge = |strip: i32| body.corner.x + width * (strip + reach) / (2 * reach + 1);
        let clip =
            Rect { left: edge(strip).floor(), right: edge(strip + 1).floor() + i32::from(strip == reach), ..body.clip };
        let corner = body.corner - Vec2::int(0, strip * step * roll.signum());
        list.sprite(&pose.sprite, &palette, &Placement { corner, clip, ..body });
    }
}

/// Metres that the body is above its usual height.
fn rise(car: &Motion, moment: Moment<'_>) -> Fixed {
    let track = moment.race.track();
    let falling_away =
        (slope_at(track, car.along - SLOPE_REACH) - slope_at(track, car.along + SLOPE_REACH)) / (SLOPE_REACH * 2);
    let lift = (falling_away.limit(Fixed::ONE) * car.speed * car.speed * LIFT[0]).clamp(Fixed::ZERO, LIFT[1]);
    let shake = match car.rough {
        true => Angle::from_turns(moment.time() * SHAKE.1).sin() * SHAKE.0 * (car.speed.abs() / 15).min(Fixed::ONE),
        false => Fixed::ZERO,
    };
    (lift + shake) * moment.constants.shake
}
