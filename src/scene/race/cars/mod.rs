//! A car on the scanline road: which sprite, where, and how it rolls, shakes and lifts.

mod livery;
mod motion;

pub use livery::{GHOST_PAINT, Livery};
pub use motion::Motion;

use super::glare::Sighting;
use super::lining::Lining;
use super::{Moment, World, lights};
use crate::math::{Angle, Fixed, Vec2, fx};
use crate::raster::{DrawList, Palette, Placement, Rect, Sprite};
use crate::road::{Camera, Road};
use crate::scene::car_art::TEXELS_PER_METRE;
use crate::sim::race::HALF_LENGTH;
use crate::world::Track;
use crate::world::track::Weather;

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

/// The sine of the angle at which a car's sprite looks down on it.
const LOOKING_DOWN: Fixed = fx!(0.2);

/// How fully a car's lights are on, from 0 to 1.
pub fn lamps_on(car: &Motion, world: &World) -> Fixed {
    let outside = match world.art.weather {
        _ if world.art.theme.night => Fixed::ONE,
        Weather::Clear => Fixed::ZERO,
        _ => Fixed::HALF,
    };
    outside.max(world.tunnels.darkness(car.along))
}

/// What a car is seen in, and through.
pub struct Lighting<'a> {
    pub world: &'a World,
    /// The tunnel that it is in, and what that leaves in view of it.
    pub lining: Option<Lining<'a>>,
    pub window: Rect,
}

impl Lighting<'_> {
    fn palette(&self, livery: &Livery, (car, depth): (&Motion, Fixed), moment: Moment<'_>) -> Palette {
        let World { art, tunnels, .. } = self.world;
        let lit =
            livery.palette(car.braking, lights::on_car(self.world, car, tunnels.light(car.along, art.light), moment));
        match &self.lining {
            Some(lining) => lining.faded_palette(&lit, depth),
            None => lit.fogged(art.look.fog, moment.constants.fog(depth)),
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
    (car, depth): (&Motion, Fixed),
    lighting: &Lighting<'_>,
    moment: Moment<'_>,
) -> Option<Sighting> {
    let (camera, constants, track) = (road.camera(), moment.constants, moment.race.track());
    let tail = depth - HALF_LENGTH;
    let (spot, tail_spot) =
        road.spot(depth).zip(road.spot(tail)).filter(|_| tail >= NEAREST_TAIL.min(camera.focus - HALF_LENGTH))?;
    let clip = tail_spot.clip.intersection(lighting.window)?;

    // The sprite shows the car's angle to the line of sight, which a car at the side of the picture is seen across.
    let ground = spot.ground(car.across);
    let bearing = Angle::of(Vec2::new(camera.focal_length, ground.x - Fixed::int(camera.size.width.into()) / 2));
    let to_road = track.at(track.place(car.along, Fixed::ZERO)).heading - car.facing;
    let steered = Angle::from_degrees(constants.car_turn * car.steer * (car.speed / 10).limit(Fixed::ONE));
    let yaw = to_road + Angle::of(Vec2::new(Fixed::ONE, spot.sweep)) + steered - bearing;
    let pose = livery.art.chase(yaw, slope_at(track, car.along) * constants.hill_strength - camera.pitch);

    // A whole number of pixels a texel, on whole pixels, keeps the player's car from crawling.
    let exact = tail_spot.scale * constants.car_scale / TEXELS_PER_METRE;
    let whole = Fixed::int(exact.round());
    let scale = if (exact - whole).abs() < exact / 100 { whole } else { exact };
    let on_pixels = |point: Vec2| if scale == whole { Vec2::int(point.x.round(), point.y.round()) } else { point };
    let place = |corner: Vec2| Placement { clip, ..Placement::new(on_pixels(corner), scale) };
    let body = place(ground - pose.foot * scale - Vec2::new(Fixed::ZERO, rise(car, moment) * tail_spot.scale));
    let palette = lighting.palette(livery, (car, depth), moment);
    let step = (Camera::reference_rows(camera.size) / 360).max(1);
    if car.see_through {
        draw_see_through(list, &pose.sprite, &palette, &body, step);
        return None;
    }
    let shadow_foot = ground + Vec2::new(constants.shadow_offset * spot.scale, Fixed::ZERO);
    list.silhouette(&pose.shadow, &place(shadow_foot - pose.shadow_foot * scale));

    // The body rolls by being drawn in upright strips, each a step higher than the last.
    let roll =
        Angle::from_degrees(constants.car_tilt * (car.cornering / FULL_ROLL).limit(Fixed::ONE)).radians() * yaw.cos();
    let width = scale * pose.sprite.width();
    let reach = (roll.abs() * width / (2 * step)).round();
    for strip in -reach..=reach {
        let edge = |strip: i32| body.corner.x + width * (strip + reach) / (2 * reach + 1);
        let right = edge(strip + 1).floor() + i32::from(strip == reach);
        let clip = Rect { left: edge(strip).floor().max(clip.left), right: right.min(clip.right), ..clip };
        let corner = body.corner - Vec2::int(0, strip * step * roll.signum());
        list.sprite(&pose.sprite, &palette, &Placement { corner, clip, ..body });
    }

    let (crate::math::Vec3 { x, y, z }, metre) = (livery.tail_lamp, scale * TEXELS_PER_METRE);
    let lamp = |x: Fixed| {
        let offset = Vec2::new(x * yaw.cos() + z * yaw.sin(), -y - z * yaw.cos() * LOOKING_DOWN - x * roll);
        body.corner + pose.foot * scale + offset * metre
    };
    let shine = (lamps_on(car, lighting.world) + Fixed::int(car.braking.into())) / 2;
    Some(Sighting {
        place: Vec2::new(car.across, depth),
        body: Rect::new(
            body.corner.x.floor(),
            body.corner.y.floor(),
            width.floor(),
            (scale * pose.sprite.height()).floor(),
        ),
        clip,
        lamps: [lamp(-x), lamp(x)],
        scale: metre,
        shine: shine * yaw.cos().progress(Fixed::HALF, fx!(0.9)),
        rush: car.rush,
    })
}

/// Records a sprite on every other band of `rows` rows, as the cabinets showed what was not quite there.
pub fn draw_see_through(list: &mut DrawList, sprite: &Sprite, palette: &Palette, place: &Placement, rows: i32) {
    let bottom = (place.corner.y + place.scale.y * sprite.height()).ceil().min(list.size().height.into());
    for top in (place.corner.y.floor().max(0) / (2 * rows) * 2 * rows..bottom).step_by(2 * rows as usize) {
        let clip = Rect { top: top.max(place.clip.top), bottom: (top + rows).min(place.clip.bottom), ..place.clip };
        list.sprite(sprite, palette, &Placement { clip, ..*place });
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
