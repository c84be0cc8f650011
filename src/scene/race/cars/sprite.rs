//! A car on the scanline road: which sprite, where, and in what light.

use super::{Livery, Motion, suspension};
use crate::math::{Angle, Fixed, Vec2, Vec3, fx};
use crate::raster::{DrawList, Palette, Placement, Rect, Sprite};
use crate::road::{Camera, Spot};
use crate::scene::car_art::{Pose, TEXELS_PER_METRE};
use crate::scene::race::chase::ChaseFrame;
use crate::scene::race::lights;
use crate::scene::race::tunnels::TunnelInterior;

/// A car whose tail is nearer the eye than this, in metres, would fill the picture.
const NEAREST_TAIL: Fixed = fx!(2.2);
/// From this speed, in m/s, steering turns the sprite fully.
const FULL_TURN_SPEED: i32 = 10;
/// The sine of the angle at which a car's sprite looks down on it.
const LOOKING_DOWN: Fixed = fx!(0.2);
/// The sprites are made for a picture of this many rows.
const NATIVE_ROWS: i32 = 360;

/// A car as the chase camera finds it.
#[derive(Clone, Copy)]
pub struct CarAhead {
    /// Among the moment's cars.
    pub index: usize,
    pub motion: Motion,
    /// Metres from the eye to its middle.
    pub depth: Fixed,
}

impl CarAhead {
    pub fn tail_depth(&self) -> Fixed {
        self.depth - self.motion.footprint.half_length
    }
}

/// Where a car came to be in the picture, for the glare that is drawn over it.
#[derive(Clone, Copy)]
pub struct DrawnCar {
    /// Among the moment's cars.
    pub index: usize,
    /// Its middle, in metres.
    pub across: Fixed,
    pub depth: Fixed,
    pub body: Rect,
    /// What crests and tunnels leave in view of it.
    pub clip: Rect,
    /// Its left and right tail lamps on the screen, and the pixels to a metre there.
    pub lamps: [Vec2; 2],
    pub scale: Fixed,
    /// How brightly they shine toward the eye, and how fast the air streams past it, each from 0 to 1.
    pub shine: Fixed,
    pub rush: Fixed,
}

/// Records a car and its shadow, within `aperture`. `interior` is the tunnel that it is in. A car that is out of
/// sight or see-through has no glare, and gives nothing back.
pub fn draw(
    list: &mut DrawList,
    frame: &ChaseFrame<'_>,
    car: &CarAhead,
    interior: Option<&TunnelInterior<'_>>,
    aperture: Rect,
) -> Option<DrawnCar> {
    let ChaseFrame { road, world, moment } = *frame;
    let motion = &car.motion;
    let followed_tail = road.camera().focus - motion.footprint.half_length;
    if car.tail_depth() < NEAREST_TAIL.min(followed_tail) {
        return None;
    }
    let spot = road.spot(car.depth)?;
    let tail_spot = road.spot(car.tail_depth())?;
    let clip = tail_spot.clip.intersection(aperture)?;

    let livery = moment.livery(car.index, world);
    let ground = spot.ground(motion.across);
    let yaw = yaw_seen(frame, motion, &spot);
    let slope = suspension::slope_at(frame.track(), motion.along) * moment.constants.hill_strength;
    let pose = livery.art.chase(yaw, slope - road.camera().pitch);
    let zoom = TexelZoom::near(tail_spot.scale * moment.constants.car_scale / TEXELS_PER_METRE);
    let rise = Vec2::new(Fixed::ZERO, suspension::rise(motion, moment) * tail_spot.scale);
    let placement = zoom.placement(ground - pose.foot * zoom.scale - rise, clip);
    let palette = lit_palette(frame, livery, car, interior);
    let native_pixel = (Camera::reference_rows(road.camera().size) / NATIVE_ROWS).max(1);
    if motion.see_through {
        draw_see_through(list, &pose.sprite, &palette, &placement, native_pixel);
        return None;
    }

    let shadow_foot = ground + Vec2::new(moment.constants.shadow_offset * spot.scale, Fixed::ZERO);
    list.silhouette(&pose.shadow, &zoom.placement(shadow_foot - pose.shadow_foot * zoom.scale, clip));
    let roll = suspension::roll(motion, moment.constants).radians() * yaw.cos();
    let body = PosedBody { pose, placement, yaw, roll };
    body.draw(list, &palette, native_pixel);

    let lamps_on = (lights::lamps_on(motion, world) + Fixed::int(motion.braking.into())) / 2;
    let facing_the_eye = yaw.cos().progress(Fixed::HALF, fx!(0.9));
    Some(DrawnCar {
        index: car.index,
        across: motion.across,
        depth: car.depth,
        body: body.bounds(),
        clip,
        lamps: [body.pixel_of(livery.tail_lamp.mirrored()), body.pixel_of(livery.tail_lamp)],
        scale: body.pixels_per_metre(),
        shine: lamps_on * facing_the_eye,
        rush: motion.rush,
    })
}

/// The car's angle to the line of sight, which is what its sprite shows.
fn yaw_seen(frame: &ChaseFrame<'_>, car: &Motion, spot: &Spot) -> Angle {
    let camera = frame.road.camera();
    let car_to_road = frame.track().road_at(car.along).heading - car.facing;
    let road_to_camera = Angle::of(Vec2::new(Fixed::ONE, spot.sweep));
    let pace = (car.speed / FULL_TURN_SPEED).limit(Fixed::ONE);
    let steered = Angle::from_degrees(frame.moment.constants.car_turn * car.steer * pace);
    // A car at the side of the picture shows its flank, even if it is going straight.
    let off_centre = spot.ground(car.across).x - Fixed::int(camera.size.width.into()) / 2;
    let bearing = Angle::of(Vec2::new(camera.focal_length, off_centre));
    car_to_road + road_to_camera + steered - bearing
}

fn lit_palette(
    frame: &ChaseFrame<'_>,
    livery: &Livery,
    car: &CarAhead,
    interior: Option<&TunnelInterior<'_>>,
) -> Palette {
    let ChaseFrame { world, moment, .. } = *frame;
    let ambient = world.tunnels.light(car.motion.along, world.art.light);
    let lit = livery.palette(car.motion.braking, lights::on_car(world, &car.motion, ambient, moment));
    match interior {
        Some(interior) => interior.faded_palette(&lit, car.depth),
        None => lit.fogged(world.art.look.fog, moment.constants.fog(car.depth)),
    }
}

/// Pixels to a texel. A whole number of them, on whole pixels, keeps the followed car from crawling.
#[derive(Clone, Copy)]
struct TexelZoom {
    scale: Fixed,
    is_whole: bool,
}

impl TexelZoom {
    /// It snaps to a whole number that is within a hundredth of `exact`.
    fn near(exact: Fixed) -> Self {
        let whole = Fixed::int(exact.round());
        let scale = if (exact - whole).abs() < exact / 100 { whole } else { exact };
        Self { scale, is_whole: scale == whole }
    }

    fn placement(self, corner: Vec2, clip: Rect) -> Placement {
        let corner = if self.is_whole { Vec2::int(corner.x.round(), corner.y.round()) } else { corner };
        Placement { clip, ..Placement::new(corner, self.scale) }
    }
}

/// A body's sprite, where it is to be drawn.
struct PosedBody<'a> {
    pose: &'a Pose,
    placement: Placement,
    yaw: Angle,
    /// Pixels up for each pixel to the right.
    roll: Fixed,
}

impl PosedBody<'_> {
    fn scale(&self) -> Fixed {
        self.placement.scale.x
    }

    fn pixels_per_metre(&self) -> Fixed {
        self.scale() * TEXELS_PER_METRE
    }

    fn width(&self) -> Fixed {
        self.scale() * self.pose.sprite.width()
    }

    fn bounds(&self) -> Rect {
        let corner = self.placement.corner;
        let height = self.scale() * self.pose.sprite.height();
        Rect::new(corner.x.floor(), corner.y.floor(), self.width().floor(), height.floor())
    }

    /// Where a point of the model comes on the screen.
    fn pixel_of(&self, point: Vec3) -> Vec2 {
        let right = point.x * self.yaw.cos() + point.z * self.yaw.sin();
        let up = point.y + point.z * self.yaw.cos() * LOOKING_DOWN + point.x * self.roll;
        self.placement.corner + self.pose.foot * self.scale() + Vec2::new(right, -up) * self.pixels_per_metre()
    }

    /// A sprite cannot be turned, so it rolls by being drawn in upright slices, each `step` rows above the last.
    fn draw(&self, list: &mut DrawList, palette: &Palette, step: i32) {
        let Placement { corner, clip, .. } = self.placement;
        let each_side = (self.roll.abs() * self.width() / (2 * step)).round();
        let left_edge = |slice: i32| (corner.x + self.width() * (slice + each_side) / (2 * each_side + 1)).floor();
        for slice in -each_side..=each_side {
            let right_edge = left_edge(slice + 1) + i32::from(slice == each_side);
            let clip = Rect { left: left_edge(slice).max(clip.left), right: right_edge.min(clip.right), ..clip };
            let corner = corner - Vec2::int(0, slice * step * self.roll.signum());
            list.sprite(&self.pose.sprite, palette, &Placement { corner, clip, ..self.placement });
        }
    }
}

/// Records a sprite on every other group of `rows` rows, as the cabinets showed what was not quite there.
pub fn draw_see_through(list: &mut DrawList, sprite: &Sprite, palette: &Palette, whole: &Placement, rows: i32) {
    let period = 2 * rows;
    let first = whole.corner.y.floor().max(0) / period * period;
    let end = (whole.corner.y + whole.scale.y * sprite.height()).ceil().min(list.size().height.into());
    for top in (first..end).step_by(period as usize) {
        let clip = Rect { top: top.max(whole.clip.top), bottom: (top + rows).min(whole.clip.bottom), ..whole.clip };
        list.sprite(sprite, palette, &Placement { clip, ..*whole });
    }
}
