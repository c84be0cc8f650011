//! The bumper camera, which rides in the car, and the camera in its mirror.
//!
//! The eye is at the car's middle. So a rival that touches the nose is still far enough off to be seen whole.
//!
//! The road's camera is placed against the road at its focus, which has to lie ahead of the eye. The eye's true height
//! is therefore worked out first, and then measured from there:
//!
//! ```text
//!   eye ●─ ─ ─ ─ ─ ─ ─ ─ ┬ ─ ─ line of sight
//!       │ bumper_height  │ camera's height
//!     ──┴── altitude  _.-┴-‾‾
//!   ____...----‾‾‾‾‾‾  focus
//! ```

use super::framing::HIGHEST_IN_A_TUNNEL;
use super::{Rig, Shot};
use crate::math::{Angle, Fixed, fx};
use crate::raster::Size;
use crate::road::Camera;
use crate::scene::race::Moment;
use crate::scene::race::cars::height_scale;

/// In metres. It lies past the first road line, wherever that falls.
const FOCUS: Fixed = fx!(3);
/// How far down the picture the horizon lies, as a share.
const HORIZON: Fixed = fx!(0.48);
/// Degrees by which the view is wider than the chase view.
const WIDER_BY: Fixed = fx!(6);
/// The view turns this many times as far with the car as the chase view does.
const LEAN_GAIN: Fixed = fx!(1.7);
/// The share of the car's climb, up a slope or through the air, that the view tilts by.
const TILT_SHARE: Fixed = fx!(0.8);
/// The eye stays this share of `bumper_height` over the road at the focus, however that rises.
const LEAST_CLEARANCE: Fixed = fx!(0.5);
/// A jolt tilts the view as far as it would move a thing at this depth, in metres.
const JOLT_DEPTH: i32 = 5;

/// Metres by which the mirror is higher than the bumper camera.
const MIRROR_RISE: Fixed = fx!(0.4);
/// How far down the mirror the horizon lies, as a share.
const MIRROR_HORIZON: Fixed = fx!(0.5);
/// The mirror's focal length, in its own widths. It takes in 70 degrees, which is the next lane from 5 m back.
const MIRROR_FOCAL_LENGTH: Fixed = fx!(0.71);
/// The backdrop is made for a picture whose rows are this share of its focal length.
const ROWS_PER_FOCAL_LENGTH: Fixed = fx!(0.9);

impl Rig {
    pub fn bumper_shot(&self, size: Size, moment: Moment<'_>) -> Shot {
        let constants = moment.constants;
        let pose = self.pose_at(moment.blend);
        let mut camera = Camera::new(size, constants);
        camera.focal_length = Camera::focal_length(size, self.field_of_view(moment) + WIDER_BY);
        camera.horizon = HORIZON * i32::from(size.height);
        camera.lean = pose.lean * LEAN_GAIN;
        camera.pitch = pose.climb * constants.hill_strength * TILT_SHARE;
        put_in_the_car(&mut camera, constants.bumper_height, moment);

        let tremble = self.rush.tremble(moment);
        let jolt = self.jolt.offset(moment);
        camera.across += tremble.x + jolt.x;
        camera.height += tremble.y;
        camera.horizon -= jolt.y * camera.focal_length / JOLT_DEPTH;
        Shot { camera, turns: self.bumper_turns(moment), backdrop_rows: Camera::reference_rows(size) }
    }

    /// `moment` is the reflected one. What the car turns or climbs toward, the mirror turns or sinks away from.
    pub fn mirror_shot(&self, size: Size, moment: Moment<'_>) -> Shot {
        let constants = moment.constants;
        let pose = self.pose_at(moment.blend);
        let mut camera = Camera::new(size, constants);
        camera.focal_length = MIRROR_FOCAL_LENGTH * i32::from(size.width);
        camera.horizon = MIRROR_HORIZON * i32::from(size.height);
        camera.lean = -pose.lean * LEAN_GAIN;
        camera.pitch = -pose.slope * constants.hill_strength;
        put_in_the_car(&mut camera, constants.bumper_height + MIRROR_RISE, moment);

        let turns = Fixed::HALF - self.bumper_turns(moment);
        Shot { camera, turns, backdrop_rows: (camera.focal_length * ROWS_PER_FOCAL_LENGTH).ceil() }
    }

    fn bumper_turns(&self, moment: Moment<'_>) -> Fixed {
        let pose = self.pose_at(moment.blend);
        let further_lean = pose.lean * (LEAN_GAIN - Fixed::ONE);
        pose.turns - Angle::from_radians(further_lean).turns()
    }
}

/// Puts the eye `height` metres above the followed car's wheels. The camera's lean and pitch must have been set.
fn put_in_the_car(camera: &mut Camera, height: Fixed, moment: Moment<'_>) {
    let constants = moment.constants;
    let car = moment.followed_car();
    let road_height = |along: Fixed| moment.track().height_at(along) * constants.hill_strength;
    let in_the_open = car.altitude * height_scale(constants) + height;
    let is_under_a_roof = moment.track().road_at(car.along).covered;
    let over_the_road = if is_under_a_roof { in_the_open.min(HIGHEST_IN_A_TUNNEL) } else { in_the_open };
    let eye_height = road_height(car.along) + over_the_road;
    let sight_height = eye_height + camera.pitch * FOCUS;

    camera.focus = FOCUS;
    camera.along = car.along;
    camera.across = car.across + camera.lean * FOCUS;
    camera.height = (sight_height - road_height(car.along + FOCUS)).max(height * LEAST_CLEARANCE);
}
