//! A car on the scanline road: which sprite, where, and in what light.

use super::flames::{Exhausts, Flames};
use super::live::LiveCar;
use super::{Livery, Motion, suspension};
use crate::math::{Angle, Fixed, Vec2, Vec3, fx};
use crate::raster::{DrawList, Palette, Placement, Rect, Sprite};
use crate::road::{Camera, Spot};
use crate::scene::bake::{Attitude, Viewpoint};
use crate::scene::car_art::{LEVEL_PITCH, Pose, TEXELS_PER_METRE};
use crate::scene::race::chase::{self, ChaseFrame};
use crate::scene::race::tunnels::TunnelInterior;
use crate::scene::race::{jumps, lights};

/// A car whose tail is nearer the eye than this, in metres, would fill the picture.
const NEAREST_TAIL: Fixed = fx!(2.2);
/// From this speed, in m/s, steering turns the sprite fully.
const FULL_TURN_SPEED: i32 = 10;
/// A car turns over about a point this many metres above its wheels' foot.
pub const PIVOT_HEIGHT: Fixed = fx!(0.6);
/// Within this many metres of the eye, a car that is at least this many above the plain road shows its true pitch.
const PITCH_SHOWS_WITHIN: Fixed = fx!(30);
const PITCH_SHOWS_FROM: Fixed = fx!(0.2);
/// The most that it shows, in radians.
const STEEPEST_PITCH: Fixed = fx!(0.33);
/// End on, a roll would look like a picture that is turned. So as the car goes over, it swings and rears by these many
/// degrees, and shows its flank and its underside.
const ROLL_SWING: Fixed = fx!(24);
const ROLL_REARING: Fixed = fx!(15);
/// A car is baked for one frame at no fewer texels to a metre than this.
const COARSEST_BAKE: Fixed = fx!(2);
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
    /// If not, it hides nothing.
    pub is_solid: bool,
}

/// Memory that is kept from frame to frame.
#[derive(Default)]
pub struct CarPainter {
    live: LiveCar,
    flames: Flames,
}

impl CarPainter {
    /// Records a car and its shadow, within `aperture`, unless it is out of sight. `interior` is the tunnel that it
    /// is in.
    pub fn draw(
        &mut self,
        list: &mut DrawList,
        frame: &ChaseFrame<'_>,
        car: &CarAhead,
        interior: Option<&TunnelInterior<'_>>,
        aperture: Rect,
    ) -> Option<DrawnCar> {
        let motion = &car.motion;
        let placed = PlacedCar::new(frame, car, aperture)?;
        if !motion.see_through {
            placed.draw_shadow(list, frame);
        }
        // Flames point back, so they are behind the body of a car that faces the eye.
        let shows_its_tail = placed.yaw.cos() > Fixed::ZERO;
        if !shows_its_tail {
            self.draw_flames(list, frame, &placed);
        }
        let palette = lit_palette(frame, placed.livery, car, interior);
        let body = match placed.attitude {
            Some(attitude) => self.draw_live(list, frame, &placed, attitude, &palette),
            None => placed.draw_sprite(list, &palette),
        };
        if shows_its_tail {
            self.draw_flames(list, frame, &placed);
        }

        let lamps_on = (lights::lamps_on(motion, frame.world) + Fixed::int(motion.braking.into())) / 2;
        let facing_the_eye = placed.yaw.cos().progress(Fixed::HALF, fx!(0.9));
        let lamp = placed.livery.fittings.tail_lamp;
        let is_solid = !motion.see_through;
        Some(DrawnCar {
            index: car.index,
            across: motion.across,
            depth: car.depth,
            body,
            clip: placed.clip,
            lamps: [placed.pixel_of(lamp.mirrored()), placed.pixel_of(lamp)],
            scale: placed.pixels_per_metre(),
            shine: if is_solid { lamps_on * facing_the_eye } else { Fixed::ZERO },
            rush: motion.rush,
            is_solid,
        })
    }

    /// Returns its bounds.
    fn draw_live(
        &mut self,
        list: &mut DrawList,
        frame: &ChaseFrame<'_>,
        placed: &PlacedCar<'_>,
        attitude: Attitude,
        palette: &Palette,
    ) -> Rect {
        // A distant car is baked at no more texels than it has pixels.
        let texels_per_metre = placed.pixels_per_metre().clamp(COARSEST_BAKE, Fixed::int(TEXELS_PER_METRE));
        let view = Viewpoint { pixels_per_metre: texels_per_metre, ..placed.view };
        let zoom = TexelZoom::near(placed.pixels_per_metre() / texels_per_metre);
        let is_shown = |y: i32| !placed.motion.see_through || y / placed.native_pixel % 2 == 0;
        frame.next_shaded_plane(list);
        self.live.turn(&placed.livery.art, attitude);
        self.live.draw(list, &view, palette, &zoom.placement(placed.foot, placed.clip), is_shown)
    }

    fn draw_flames(&self, list: &mut DrawList, frame: &ChaseFrame<'_>, placed: &PlacedCar<'_>) {
        if placed.motion.nitro == Fixed::ZERO || placed.is_the_ghost {
            return;
        }
        let exhausts = Exhausts {
            mouths: &placed.livery.fittings.exhausts,
            pixel_of: |point| placed.pixel_of(point),
            pixels_per_metre: placed.pixels_per_metre(),
            clip: placed.clip,
        };
        self.flames.draw(list, &exhausts, placed.motion.nitro, frame.moment.time());
    }
}

/// How a car is to be shown, and where.
struct PlacedCar<'a> {
    motion: &'a Motion,
    livery: &'a Livery,
    is_the_ghost: bool,
    yaw: Angle,
    /// The nearest sprite, which also gives the shadow.
    pose: &'a Pose,
    /// Only if no sprite will do.
    attitude: Option<Attitude>,
    /// Of the sprite, or of the bake that takes its place.
    view: Viewpoint,
    /// The road under its middle, and the same raised to its wheels.
    spot: Spot,
    foot: Vec2,
    zoom: TexelZoom,
    clip: Rect,
    /// A sprite's lean on its springs: pixels up for each pixel to the right.
    lean: Fixed,
    /// The side of a pixel of the picture that the sprites are made for.
    native_pixel: i32,
}

impl<'a> PlacedCar<'a> {
    fn new(frame: &ChaseFrame<'a>, car: &'a CarAhead, aperture: Rect) -> Option<Self> {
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
        let yaw = yaw_seen(frame, motion, &spot) + Angle::from_degrees(ROLL_SWING * overturned(motion));
        let slope = suspension::slope_of(motion, frame.track()) * moment.constants.hill_strength - road.camera().pitch;
        let pose = livery.art.chase(yaw, slope);
        let attitude = attitude(frame, car, slope);
        let level = Viewpoint { yaw, pitch: Angle::from_degrees(LEVEL_PITCH), ..pose.view };
        let lean = suspension::roll(motion, moment.constants).radians() * yaw.cos();
        Some(Self {
            motion,
            livery,
            is_the_ghost: car.index == moment.race.entrants().len(),
            yaw,
            pose,
            attitude,
            view: if attitude.is_some() { level } else { pose.view },
            spot,
            foot: spot.ground(motion.across) - Vec2::new(Fixed::ZERO, suspension::rise(motion, moment) * spot.scale),
            zoom: TexelZoom::near(tail_spot.scale * moment.constants.car_scale / TEXELS_PER_METRE),
            clip,
            lean: if attitude.is_some() || motion.see_through { Fixed::ZERO } else { lean },
            native_pixel: (Camera::reference_rows(road.camera().size) / NATIVE_ROWS).max(1),
        })
    }

    fn pixels_per_metre(&self) -> Fixed {
        self.zoom.scale * TEXELS_PER_METRE
    }

    /// Where a point of the model comes on the screen.
    fn pixel_of(&self, point: Vec3) -> Vec2 {
        let turned = self.attitude.map_or(point, |attitude| attitude.rotation().of_point(point));
        let from_foot = self.livery.art.model().pixel_of(turned, &self.view) * self.zoom.scale;
        self.foot + from_foot - Vec2::new(Fixed::ZERO, from_foot.x * self.lean)
    }

    fn draw_shadow(&self, list: &mut DrawList, frame: &ChaseFrame<'_>) {
        let zoom = TexelZoom::near(self.zoom.scale * chase::shadow_size(self.motion.altitude));
        let foot = self.spot.ground(self.motion.across + frame.moment.constants.shadow_offset);
        list.silhouette(&self.pose.shadow, &zoom.placement(foot - self.pose.shadow_foot * zoom.scale, self.clip));
    }

    /// Returns its bounds.
    fn draw_sprite(&self, list: &mut DrawList, palette: &Palette) -> Rect {
        let sprite = &self.pose.sprite;
        let whole = self.zoom.placement(self.foot - self.pose.foot * self.zoom.scale, self.clip);
        if self.motion.see_through {
            draw_see_through(list, sprite, palette, &whole, self.native_pixel);
        } else {
            self.draw_leaning(list, palette, &whole);
        }
        let size = Vec2::int(sprite.width(), sprite.height()) * self.zoom.scale;
        Rect::new(whole.corner.x.floor(), whole.corner.y.floor(), size.x.floor(), size.y.floor())
    }

    /// A sprite cannot be turned, so it leans by being drawn in upright slices, each a step above the last.
    fn draw_leaning(&self, list: &mut DrawList, palette: &Palette, whole: &Placement) {
        let Placement { corner, clip, .. } = *whole;
        let step = self.native_pixel;
        let width = self.zoom.scale * self.pose.sprite.width();
        let each_side = (self.lean.abs() * width / (2 * step)).round();
        let left_edge = |slice: i32| (corner.x + width * (slice + each_side) / (2 * each_side + 1)).floor();
        for slice in -each_side..=each_side {
            let right_edge = left_edge(slice + 1) + i32::from(slice == each_side);
            let clip = Rect { left: left_edge(slice).max(clip.left), right: right_edge.min(clip.right), ..clip };
            let corner = corner - Vec2::int(0, slice * step * self.lean.signum());
            list.sprite(&self.pose.sprite, palette, &Placement { corner, clip, ..*whole });
        }
    }
}

/// From 0 on its wheels to 1 on its roof.
fn overturned(car: &Motion) -> Fixed {
    (Fixed::ONE - car.roll.cos()) / 2
}

/// How a car lies, if no sprite shows that. `slope` is its nose's, against the line of sight.
fn attitude(frame: &ChaseFrame<'_>, car: &CarAhead, slope: Fixed) -> Option<Attitude> {
    let motion = &car.motion;
    let is_aloft = || motion.altitude + jumps::rise_at(frame.track(), motion.along) > PITCH_SHOWS_FROM;
    let needs_baking = motion.tumbling || car.depth < PITCH_SHOWS_WITHIN && is_aloft();
    let pitch =
        Angle::from_radians(slope.limit(STEEPEST_PITCH)) + Angle::from_degrees(ROLL_REARING * overturned(motion));
    needs_baking.then_some(Attitude { roll: motion.roll, pitch, pivot_height: PIVOT_HEIGHT })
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
