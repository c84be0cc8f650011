//! The mount of the cameras on the road: it follows a car along the road exactly, and eases everything else.
//!
//! It never turns round. A car that faces backward is shown turned, by its sprite, and a spin or a roll is watched from
//! behind, even by a player who has chosen the bumper camera.

mod bumper;
mod framing;
mod rush;

use self::rush::Rush;
use super::Moment;
use super::cars::{Motion, height_scale, slope_at, slope_of};
use super::crane::Crane;
use super::jolt::Jolt;
use super::jumps;
use super::tunnels::Tunnels;
use crate::math::{Angle, Fixed, Ticks, fx};
use crate::raster::Size;
use crate::road::{Camera, Constants, PLAYER_DEPTH};
use crate::sim::race::{EntrantId, Race, Vehicle};
use crate::world::Track;

/// The camera is never more than this many metres to one side of the car.
const MOST_LAG: Fixed = fx!(1.3);
/// The slope and the zoom ease this many times more slowly than the rest.
const SLOW: i32 = 3;
/// Beyond these widths of track, in metres, the classic law would make the car a speck or fill the picture with it.
const CLASSIC_NARROWEST: Fixed = fx!(9);
const CLASSIC_WIDEST: Fixed = fx!(24);
/// In degrees.
const WIDEST_VIEW: Fixed = fx!(150);
/// The steepest slope that the view tilts for.
const STEEPEST: Fixed = fx!(0.25);

/// The eye falls back by this share of its distance while nitro burns, and by this share in a spin or a roll.
const NITRO_FALL_BACK: Fixed = fx!(0.3);
const TUMBLE_FALL_BACK: Fixed = fx!(0.34);
/// It falls back by this share for each metre that the crane lifts it, which keeps the car's shadow in the picture.
const FLIGHT_FALL_BACK: Fixed = fx!(0.22);
const MOST_FLIGHT_FALL_BACK: Fixed = fx!(0.65);
/// The view looks down by this share of that lift, for the same reason.
const LOOKS_DOWN: Fixed = fx!(0.28);
/// The share of the way to their targets that those go in a tick: as they set in, and as they wear off.
const SETS_IN: Fixed = fx!(0.055);
const WEARS_OFF: Fixed = fx!(0.02);

/// A kick widens the view by this many degrees, drops the eye back by this share of its distance, and lowers it by
/// this share of its height.
const KICK_WIDENING: Fixed = fx!(8);
const KICK_FALL_BACK: Fixed = fx!(0.16);
const KICK_CROUCH: Fixed = fx!(0.1);
/// A crash is watched for this long after the car has come out of it.
const CRASH_WATCHED_FOR: Ticks = Ticks(24);

/// What a frame of the scanline road is seen through.
pub struct Shot {
    pub camera: Camera,
    /// The camera's true heading, in turns.
    pub turns: Fixed,
    /// The backdrop is drawn as large as for a picture of this many rows.
    pub backdrop_rows: i32,
}

/// All that eases.
#[derive(Clone, Copy, Debug)]
struct RigPose {
    across: Fixed,
    /// Metres to the right for each metre ahead.
    lean: Fixed,
    slope: Fixed,
    /// The same as the slope, but that it follows the car up a ramp and through the air.
    climb: Fixed,
    /// The share of top speed.
    pace: Fixed,
    /// The true heading in turns, counted on so that a layer can scroll at any rate without a jump.
    turns: Fixed,
    /// How much of nitro's zoom the view has, from 0 to 1.
    nitro: Fixed,
    /// The share of its distance that the eye has fallen back by.
    fall_back: Fixed,
}

impl RigPose {
    /// Where the camera would be with no easing. `turns` is the heading so far.
    fn target(vehicle: &Vehicle, track: &Track, constants: &Constants, turns: Fixed) -> Self {
        let car = &vehicle.car;
        // The sine comes back to nothing as the car turns right round, so the view does not flip.
        let free_lean = -car.heading_error(track).sin() * constants.camera_lean;
        let lean = free_lean.limit(Angle::from_degrees(constants.lean_limit).radians());
        let heading = track.at(car.place).heading - Angle::from_radians(lean);
        Self {
            across: car.place.across,
            lean,
            slope: slope_at(track, car.place.along).limit(STEEPEST),
            climb: slope_of(&Motion::of(vehicle, Fixed::ONE), track).limit(STEEPEST),
            pace: (car.speed / vehicle.spec.handling.top_speed).max(Fixed::ZERO),
            turns: turns + (heading - Angle::from_turns(turns)).turns(),
            nitro: Fixed::int(car.nitro.is_burning().into()),
            fall_back: if car.tumble.is_some() { TUMBLE_FALL_BACK } else { Fixed::ZERO },
        }
    }

    /// `share` of the way to `other`, or `slow_share` for the parts that ease slowly.
    fn toward(self, other: Self, share: Fixed, slow_share: Fixed) -> Self {
        Self {
            across: self.across.lerp(other.across, share),
            lean: self.lean.lerp(other.lean, share),
            turns: self.turns.lerp(other.turns, share),
            climb: self.climb.lerp(other.climb, share),
            slope: self.slope.lerp(other.slope, slow_share),
            pace: self.pace.lerp(other.pace, slow_share),
            nitro: self.nitro.lerp(other.nitro, slow_share),
            fall_back: self.fall_back.lerp(other.fall_back, slow_share),
        }
    }
}

#[derive(Clone)]
pub struct Rig {
    previous: RigPose,
    pose: RigPose,
    crane: Crane,
    jolt: Jolt,
    rush: Rush,
    /// How much longer a crash is to be watched.
    crash_time_left: Ticks,
}

impl Rig {
    pub fn new(vehicle: &Vehicle, track: &Track) -> Self {
        let pose = RigPose::target(vehicle, track, &Constants::default(), Fixed::ZERO);
        Self {
            previous: pose,
            pose,
            crane: Crane::default(),
            jolt: Jolt::default(),
            rush: Rush::default(),
            crash_time_left: Ticks(0),
        }
    }

    pub fn tick(&mut self, race: &Race, followed: EntrantId, constants: &Constants) {
        let vehicle = &race.entrant(followed).vehicle;
        let track = race.track();
        self.crane.tick(&vehicle.car, track);
        self.jolt.tick(race, followed);
        self.rush.tick(vehicle);
        let counted_down = self.crash_time_left.max(Ticks(1)) - Ticks(1);
        self.crash_time_left = if vehicle.car.tumble.is_some() { CRASH_WATCHED_FOR } else { counted_down };

        let target = RigPose::target(vehicle, track, constants, self.pose.turns);
        let share = Fixed::ONE / (Fixed::ONE + constants.camera_ease * Ticks::PER_SECOND);
        self.previous = self.pose;
        self.pose = self.pose.toward(target, share, share / SLOW);
        self.pose.across = target.across + (self.pose.across - target.across).limit(MOST_LAG);

        let for_flight = (self.crane.lift(Fixed::ONE) * FLIGHT_FALL_BACK).min(MOST_FLIGHT_FALL_BACK);
        self.pose.nitro = swell(self.previous.nitro, target.nitro);
        self.pose.fall_back = swell(self.previous.fall_back, target.fall_back.max(for_flight));
    }

    fn pose_at(&self, blend: Fixed) -> RigPose {
        self.previous.toward(self.pose, blend, blend)
    }

    /// Whether the car is in a spin or a roll, or has only just come out of one.
    pub fn is_watching_a_crash(&self) -> bool {
        self.crash_time_left > Ticks(0)
    }

    /// 1 at top speed, and more as a boost or nitro kicks.
    pub fn excitement(&self, moment: Moment<'_>) -> Fixed {
        self.rush.excitement(moment)
    }

    /// In degrees, as speed has widened it.
    fn field_of_view(&self, moment: Moment<'_>) -> Fixed {
        let constants = moment.constants;
        let pose = self.pose_at(moment.blend);
        let for_speed = constants.speed_zoom * pose.pace * pose.pace;
        let for_nitro = constants.nitro_zoom * pose.nitro;
        let for_kick = KICK_WIDENING * self.rush.kick(moment);
        (constants.field_of_view + for_speed + for_nitro + for_kick).min(WIDEST_VIEW)
    }

    pub fn chase_shot(&self, size: Size, tunnels: &Tunnels, moment: Moment<'_>) -> Shot {
        let constants = moment.constants;
        let pose = self.pose_at(moment.blend);
        let car = moment.followed_car();
        let kick = self.rush.kick(moment);
        let mut camera = Camera::new(size, constants);

        let focal_length_at_rest = camera.focal_length;
        camera.focal_length = Camera::focal_length(size, self.field_of_view(moment));
        // The eye closes in as the view widens, so the world stretches and the car keeps its size.
        let to_the_tail = constants.camera_distance * camera.focal_length / focal_length_at_rest;
        let for_nitro = NITRO_FALL_BACK * pose.nitro * constants.nitro_zoom.min(Fixed::ONE);
        let fall_back = pose.fall_back.max(for_nitro).max(KICK_FALL_BACK * kick);
        camera.focus = to_the_tail * (Fixed::ONE + fall_back) + car.footprint.half_length;
        if constants.has_classic_law() {
            let [left, right] = moment.track().section(0).edge;
            camera.focus = PLAYER_DEPTH + car.footprint.half_length / 2;
            camera.road_width = (left + right).clamp(CLASSIC_NARROWEST, CLASSIC_WIDEST);
        } else {
            framing::duck_for_tunnels(&mut camera, tunnels, moment);
        }

        let tremble = self.rush.tremble(moment);
        let crouch = Fixed::ONE - KICK_CROUCH * kick;
        camera.across = pose.across + tremble.x;
        camera.height = camera.height * crouch + tremble.y;
        camera.lean = pose.lean;
        camera.pitch = pose.slope * constants.hill_strength * constants.camera_pitch;
        self.raise(&mut camera, &car, moment);
        if !constants.has_classic_law() {
            framing::keep_in_the_picture(&mut camera, &car, moment);
        }
        camera.along = car.along - camera.focus;

        let jolt = self.jolt.offset(moment);
        camera.across += jolt.x;
        camera.horizon -= jolt.y * camera.focal_length / camera.focus;
        Shot { camera, turns: pose.turns, backdrop_rows: Camera::reference_rows(size) }
    }

    /// Puts the eye where the crane has it.
    fn raise(&self, camera: &mut Camera, car: &Motion, moment: Moment<'_>) {
        let constants = moment.constants;
        let resting_height = camera.height;
        let lift = self.crane.lift(moment.blend) * height_scale(constants);
        let ramp = jumps::rise_at(moment.track(), car.along) * constants.hill_strength;
        camera.height = (camera.height + lift - ramp).max(camera.height / 2);

        // A car that is lower than usual against the eye would leave the picture, so the view looks down after it.
        let sunk = camera.height - resting_height - car.altitude * height_scale(constants);
        camera.horizon -= sunk.max(lift * LOOKS_DOWN).max(Fixed::ZERO) * camera.focal_length / camera.focus;
    }
}

/// One tick of something that sets in quickly and wears off slowly, and then is truly gone.
fn swell(value: Fixed, target: Fixed) -> Fixed {
    const LEAST_STEP: Fixed = fx!(0.0002);
    let share = if target > value { SETS_IN } else { WEARS_OFF };
    value.lerp(target, share).approach(target, LEAST_STEP)
}
