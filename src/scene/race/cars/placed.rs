//! How a car is to be shown on the scanline road, and where: its pose, its scale, and how its body sits on its wheels.

use super::chassis::Stance;
use super::footing::{Footing, has_low_eye};
use super::{CarAhead, Livery, Motion, suspension, turn};
use crate::math::{Angle, Fixed, Vec2, Vec3, fx};
use crate::raster::{Placement, Rect};
use crate::road::Camera;
use crate::scene::bake::{Attitude, Projector, Viewpoint};
use crate::scene::car_art::{Fineness, Incline, TEXELS_PER_METRE};
use crate::scene::pose::Pose;
use crate::scene::race::chase::ChaseFrame;
use crate::scene::race::jumps;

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
/// The sprites are made for a picture of this many rows.
const NATIVE_ROWS: i32 = 360;
/// From this many pixels a metre in such a picture, a low eye would see every texel of any sprite.
const TOO_CLOSE_FOR_SPRITES: Fixed = fx!(110);

pub struct PlacedCar<'a> {
    pub motion: &'a Motion,
    pub livery: &'a Livery,
    pub stance: Stance,
    pub yaw: Angle,
    /// The nearest sprite, which also gives the shadow.
    pub pose: &'a Pose,
    /// Only if no sprite will do.
    pub attitude: Option<Attitude>,
    /// Of the sprite, or of the bake that takes its place.
    pub view: Viewpoint,
    projector: Projector,
    pub footing: Footing,
    /// The ground under its middle, raised to its wheels.
    pub foot: Vec2,
    /// Of the pose.
    pub zoom: TexelZoom,
    pub clip: Rect,
    /// How a sprite's body sits on its springs: the pixels that it has sunk by, and those that it leans to the right
    /// for each pixel up.
    pub sunk: i32,
    pub lean: Fixed,
    /// The side of a pixel of the picture that the sprites are made for.
    pub native_pixel: i32,
}

impl<'a> PlacedCar<'a> {
    /// Unless it is out of sight.
    pub fn new(frame: &ChaseFrame<'a>, car: &'a CarAhead, aperture: Rect) -> Option<Self> {
        let ChaseFrame { road, world, moment } = *frame;
        let motion = &car.motion;
        let footing = Footing::of(car, frame)?;
        let clip = footing.clip.intersection(aperture)?;
        let pixels_per_metre = footing.scale * moment.constants.car_scale;
        let native_pixel = (Camera::reference_rows(road.camera().size) / NATIVE_ROWS).max(1);
        let is_followed = car.index == moment.followed.0;
        let is_larger_than = |size: Fixed| !is_followed && pixels_per_metre > size * native_pixel;

        let livery = moment.livery(car.index, world);
        let yaw = turn::yaw_seen(frame, car, &footing.spot) + Angle::from_degrees(ROLL_SWING * overturned(motion));
        let slope = suspension::slope_of(motion, frame.track()) * moment.constants.hill_strength - road.camera().pitch;
        let is_at_eye_level = has_low_eye(moment) && !is_followed;
        let incline = if is_at_eye_level { Incline::EyeLevel } else { Incline::of(slope) };
        let fineness = if pixels_per_metre < Fineness::Usual.used_from() {
            Fineness::Far
        } else if is_larger_than(Fineness::Close.used_from()) {
            Fineness::Close
        } else {
            Fineness::Usual
        };
        let pose = livery.art.chase(yaw, incline, fineness);
        let is_too_close = is_at_eye_level && is_larger_than(TOO_CLOSE_FOR_SPRITES);
        let attitude = attitude(frame, car, slope).or(is_too_close.then(Attitude::default));
        let level_pitch = if is_at_eye_level { incline.pitch() } else { Incline::Level.pitch() };
        let live_view = attitude.is_some().then_some(Viewpoint { yaw, pitch: level_pitch, ..pose.view });

        let zoom = TexelZoom::near(pixels_per_metre / pose.view.pixels_per_metre);
        let rise = suspension::rise(motion, moment) * footing.spot.scale;
        let stance = world.chassis.get(car.index).map(|chassis| chassis.stance(moment.blend)).unwrap_or_default();
        let mut placed = Self {
            motion,
            livery,
            stance,
            yaw,
            pose,
            attitude,
            view: live_view.unwrap_or(pose.view),
            projector: live_view.map_or(pose.projector, |view| livery.art.model().projector(&view)),
            footing,
            foot: zoom.snapped(footing.ground - Vec2::new(Fixed::ZERO, rise)),
            zoom,
            clip,
            sunk: 0,
            lean: Fixed::ZERO,
            native_pixel,
        };
        let is_on_springs = attitude.is_none() && !motion.see_through && fineness != Fineness::Far;
        if is_on_springs {
            let sag = suspension::sag(car, stance, moment) * pixels_per_metre;
            placed.sunk = (sag / native_pixel).round() * native_pixel;
            placed.lean = suspension::lean(motion, moment.constants) * yaw.cos();
        }
        Some(placed)
    }

    pub fn pixels_per_metre(&self) -> Fixed {
        self.zoom.scale * self.pose.view.pixels_per_metre
    }

    /// Of a sprite of the pose whose foot is at this texel.
    pub fn placement(&self, foot: Vec2) -> Placement {
        self.zoom.placement(self.foot - foot * self.zoom.scale, self.clip)
    }

    /// The pixels that the springs move what would be in row `y` by.
    pub fn body_shift(&self, y: Fixed) -> Vec2 {
        let above_foot = (self.foot.y - y).max(Fixed::ZERO);
        let leant = (above_foot * self.lean / self.native_pixel).round() * self.native_pixel;
        Vec2::int(leant, self.sunk)
    }

    /// Where a point of the body comes on the screen.
    pub fn pixel_of(&self, point: Vec3) -> Vec2 {
        let turned = self.attitude.map_or(point, |attitude| attitude.rotation().of_point(point));
        let at_rest = self.foot + self.projector.pixel_of(turned) * self.zoom.scale;
        at_rest + self.body_shift(at_rest.y)
    }

    /// The texels to a metre at which it is baked, if no sprite will do. A distant car has no more than it has pixels.
    pub fn live_fineness(&self) -> Fixed {
        const COARSEST: Fixed = fx!(2);
        const FINEST: Fixed = fx!(200);
        let native = self.pixels_per_metre() / self.native_pixel;
        if native > TOO_CLOSE_FOR_SPRITES {
            return native.min(FINEST);
        }
        self.pixels_per_metre().clamp(COARSEST, Fixed::int(TEXELS_PER_METRE))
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

/// Pixels to a texel. A whole number of them, on whole pixels, keeps the followed car from crawling.
#[derive(Clone, Copy)]
pub struct TexelZoom {
    pub scale: Fixed,
    is_whole: bool,
}

impl TexelZoom {
    /// It snaps to a whole number that is within a hundredth of `exact`.
    pub fn near(exact: Fixed) -> Self {
        let whole = Fixed::int(exact.round());
        let scale = if (exact - whole).abs() < exact / 100 { whole } else { exact };
        Self { scale, is_whole: scale == whole }
    }

    fn snapped(self, point: Vec2) -> Vec2 {
        if self.is_whole { Vec2::int(point.x.round(), point.y.round()) } else { point }
    }

    pub fn placement(self, corner: Vec2, clip: Rect) -> Placement {
        Placement { clip, ..Placement::new(self.snapped(corner), self.scale) }
    }
}
