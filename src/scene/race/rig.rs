//! The chase camera's mount: it follows the car along the road exactly, and eases everything else.
//!
//! It never turns round. A car that faces backward is shown turned, by its sprite.

use super::Moment;
use super::cars::slope_at;
use crate::math::{Angle, Fixed, Ticks, fx};
use crate::raster::Size;
use crate::road::{Camera, Constants, PLAYER_DEPTH};
use crate::sim::race::{HALF_LENGTH, Race};

/// The camera is never more than this many metres to one side of the car.
const MOST_LAG: Fixed = fx!(1.3);
/// The slope and the zoom ease this many times more slowly than the rest.
const SLOW: i32 = 3;
/// Beyond these widths of track, in metres, the classic law would make the car a speck or fill the picture with it.
const CLASSIC_WIDTHS: [Fixed; 2] = [fx!(9), fx!(24)];
/// The steepest slope that the view tilts for.
const STEEPEST: Fixed = fx!(0.25);

#[derive(Clone, Copy, Debug)]
struct Pose {
    across: Fixed,
    /// Metres to the right for each metre ahead.
    lean: Fixed,
    slope: Fixed,
    /// The share of top speed.
    pace: Fixed,
    /// The true heading in turns, counted on so that a layer can scroll at any rate without a jump.
    turns: Fixed,
}

impl Pose {
    /// Where the camera would be with no easing. `turns` is the heading so far.
    fn target(race: &Race, constants: &Constants, turns: Fixed) -> Self {
        let (car, track) = (&race.player().car, race.track());
        // The sine comes back to nothing as the car turns right round, so the view does not flip.
        let lean = (-car.heading_error(track).sin() * constants.camera_lean)
            .limit(Angle::from_degrees(constants.lean_limit).radians());
        let heading = track.at(car.place).heading - Angle::from_radians(lean);
        Self {
            across: car.place.across,
            lean,
            slope: slope_at(track, car.place.along).limit(STEEPEST),
            pace: (car.speed / race.player().spec.handling.top_speed).max(Fixed::ZERO),
            turns: turns + (heading - Angle::from_turns(turns)).turns(),
        }
    }

    /// `share` of the way to `other`, or `slow_share` for the parts that ease slowly.
    fn toward(self, other: Self, share: Fixed, slow_share: Fixed) -> Self {
        Self {
            across: self.across.lerp(other.across, share),
            lean: self.lean.lerp(other.lean, share),
            turns: self.turns.lerp(other.turns, share),
            slope: self.slope.lerp(other.slope, slow_share),
            pace: self.pace.lerp(other.pace, slow_share),
        }
    }
}

pub struct Rig {
    previous: Pose,
    pose: Pose,
}

impl Rig {
    pub fn new(race: &Race) -> Self {
        let pose = Pose::target(race, &Constants::default(), Fixed::ZERO);
        Self { previous: pose, pose }
    }

    pub fn tick(&mut self, race: &Race, constants: &Constants) {
        let target = Pose::target(race, constants, self.pose.turns);
        let share = Fixed::ONE / (Fixed::ONE + constants.camera_ease * Ticks::PER_SECOND);
        self.previous = self.pose;
        self.pose = self.pose.toward(target, share, share / SLOW);
        self.pose.across = target.across + (self.pose.across - target.across).limit(MOST_LAG);
    }

    /// The camera at a moment, and its true heading in turns.
    pub fn camera(&self, size: Size, moment: Moment<'_>) -> (Camera, Fixed) {
        let (pose, constants) = (self.previous.toward(self.pose, moment.blend, moment.blend), moment.constants);
        let mut camera = Camera::new(size, constants);
        let at_rest = camera.focal_length;
        camera.focal_length =
            Camera::focal_length(size, constants.field_of_view + constants.speed_zoom * pose.pace * pose.pace);
        // The eye closes in as the view widens, so the world stretches and the car keeps its size.
        camera.focus = constants.camera_distance * camera.focal_length / at_rest + HALF_LENGTH;
        if constants.has_classic_law() {
            let [left, right] = moment.race.track().section(0).edge;
            (camera.focus, camera.road_width) =
                (PLAYER_DEPTH + HALF_LENGTH / 2, (left + right).clamp(CLASSIC_WIDTHS[0], CLASSIC_WIDTHS[1]));
        }
        camera.along = moment.player().along - camera.focus;
        camera.across = pose.across;
        camera.lean = pose.lean;
        camera.pitch = pose.slope * constants.hill_strength * constants.camera_pitch;
        (camera, pose.turns)
    }
}
