//! Keeps the followed car and its shadow in the picture, wherever the constants have put the eye.
//!
//! A car that would lie below the picture is found in two ways. First the view looks down, which moves the horizon up.
//! When that would leave too little sky, the eye falls back.
//!
//! ```text
//!   ─ ─ ─ ─ ─ ─ ─ ─ ─ ─ ─ horizon
//!          ┌─────┐          ┬ OVER       The foot is the ground under the car's middle. It is placed at the scale of
//!          │  +  │ foot     ┼            the focus, but the sprite round it has the larger scale of the tail.
//!          └─────┘          ┴ UNDER
//! ```

use crate::math::{Fixed, fx};
use crate::road::Camera;
use crate::scene::race::Moment;
use crate::scene::race::cars::{Motion, height_scale};
use crate::scene::race::jumps;
use crate::scene::race::tunnels::Tunnels;

/// Metres that a car's picture reaches over its foot, under it, and to each side when it is turned.
const OVER: Fixed = fx!(1.7);
const UNDER: Fixed = fx!(0.54);
const TO_THE_SIDE: Fixed = fx!(1.8);
/// It reaches this much further each way when its nose is up or down, as it is from this many metres off the plain
/// road.
const PITCHING_ROOM: Fixed = fx!(0.5);
const PITCHED_FROM: Fixed = fx!(0.4);
/// The view looks down until the horizon is this share of the way down the picture.
const HIGHEST_HORIZON: Fixed = fx!(0.22);
/// The most of the picture that the car and its shadow may take, down and across.
const MOST_HEIGHT: Fixed = fx!(0.8);
const MOST_WIDTH: Fixed = fx!(0.85);
/// The car is never further off than this share of the draw distance.
const FURTHEST: Fixed = fx!(0.8);

/// Crests are looked for at these shares of the way from the car back to the eye.
const CREST_LOOKOUTS: [Fixed; 3] = [fx!(0.35), fx!(0.65), fx!(1)];

/// The highest that the eye may be in a tunnel, in metres. With the crane's lift it is under the lowest roof.
pub const HIGHEST_IN_A_TUNNEL: Fixed = fx!(3.8);
/// The furthest that it may be from the car there, in metres.
const FURTHEST_IN_A_TUNNEL: Fixed = fx!(11);
/// The eye comes down, and goes up again, over this many metres of road.
const DUCKING_LENGTH: Fixed = fx!(70);

/// A tunnel's roof would hide the car from a high eye, and its walls from a far one, so they come down and close in.
pub fn duck_for_tunnels(camera: &mut Camera, tunnels: &Tunnels, moment: Moment<'_>) {
    if camera.height <= HIGHEST_IN_A_TUNNEL && camera.focus <= FURTHEST_IN_A_TUNNEL {
        return;
    }
    let step = moment.track().step();
    let car = moment.followed_along();
    let eye = car - camera.focus;
    let nearby = tunnels.ahead(eye - DUCKING_LENGTH, camera.focus + DUCKING_LENGTH * 2);
    let clearances = nearby.map(|tunnel| (step * tunnel.mouth - car).max(eye - step * tunnel.exit));
    let clearance = clearances.fold(DUCKING_LENGTH, Fixed::min);
    let ducking = clearance.progress(DUCKING_LENGTH, Fixed::ZERO).smoothstep();
    camera.height = camera.height.lerp(camera.height.min(HIGHEST_IN_A_TUNNEL), ducking);
    camera.focus = camera.focus.lerp(camera.focus.min(FURTHEST_IN_A_TUNNEL), ducking);
}

/// Moves the camera as little as will show all of `car`. One that shows it already is left as it is.
pub fn keep_in_the_picture(camera: &mut Camera, car: &Motion, moment: Moment<'_>) {
    let subject = Subject::new(car, moment);
    let width = Fixed::int(camera.size.width.into());
    let height = Fixed::int(camera.size.height.into());
    let to_the_bottom = Reach { at_focus: camera.height, at_tail: subject.under };
    let top_to_bottom = Reach { at_focus: subject.altitude, at_tail: subject.over + subject.under };
    let to_the_side = Reach { at_focus: Fixed::ZERO, at_tail: subject.to_the_side };

    let highest_horizon = camera.horizon.min(height * HIGHEST_HORIZON);
    let least_focus = subject
        .focus_to_fit(to_the_bottom, height - highest_horizon, camera)
        .max(subject.focus_to_fit(top_to_bottom, height * MOST_HEIGHT, camera))
        .max(subject.focus_to_fit(to_the_side, width * MOST_WIDTH / 2, camera));
    camera.focus = camera.focus.max(least_focus).min(moment.constants.draw_distance * FURTHEST);
    camera.height = camera.height.max(height_to_see_over_hills(camera, car, moment));

    let to_the_bottom = Reach { at_focus: camera.height, ..to_the_bottom };
    let to_the_top = Reach { at_focus: camera.height - subject.altitude, at_tail: -subject.over };
    let lowest_horizon = height - subject.pixels(to_the_bottom, camera);
    camera.horizon = camera.horizon.max(-subject.pixels(to_the_top, camera)).min(lowest_horizon);

    let room_beside = (width / 2 - subject.pixels(to_the_side, camera)).max(Fixed::ZERO);
    let most_lag = room_beside * camera.focus / camera.focal_length;
    camera.across = car.across + (camera.across - car.across).limit(most_lag);
}

/// The least height from which the line to the car clears the road behind it. Jumps are left to the crane.
fn height_to_see_over_hills(camera: &Camera, car: &Motion, moment: Moment<'_>) -> Fixed {
    let track = moment.track();
    let plain_height = |along: Fixed| track.height_at(along) - jumps::rise_at(track, along);
    let under_the_car = plain_height(car.along);
    let to_clear = |share: Fixed| {
        let rise = plain_height(car.along - camera.focus * share) - under_the_car;
        rise * moment.constants.hill_strength / share
    };
    let least_eye_height = CREST_LOOKOUTS.map(to_clear).into_iter().max().unwrap_or_default();
    least_eye_height + camera.pitch * camera.focus
}

/// A length on the screen, as so many metres at the scale of the focus and so many at that of the car's tail.
#[derive(Clone, Copy)]
struct Reach {
    at_focus: Fixed,
    at_tail: Fixed,
}

/// The car as it is drawn, in metres.
struct Subject {
    half_length: Fixed,
    altitude: Fixed,
    over: Fixed,
    under: Fixed,
    to_the_side: Fixed,
}

impl Subject {
    fn new(car: &Motion, moment: Moment<'_>) -> Self {
        let constants = moment.constants;
        let off_the_plain_road = car.altitude + jumps::rise_at(moment.track(), car.along);
        let pitching_room = PITCHING_ROOM * off_the_plain_road.progress(Fixed::ZERO, PITCHED_FROM);
        Self {
            half_length: car.footprint.half_length,
            altitude: car.altitude * height_scale(constants),
            over: (OVER + pitching_room) * constants.car_scale,
            under: (UNDER + pitching_room) * constants.car_scale,
            to_the_side: TO_THE_SIDE * constants.car_scale,
        }
    }

    fn pixels(&self, reach: Reach, camera: &Camera) -> Fixed {
        let tail_depth = camera.focus - self.half_length;
        (reach.at_focus / camera.focus + reach.at_tail / tail_depth) * camera.focal_length
    }

    /// The focus at which `reach` is just so many `pixels` long. With its two parts a and b multiplied by the focal
    /// length over those pixels, and the half length L, the depth z of the tail is the root of a quadratic:
    ///
    /// ```text
    /// a / (z + L) + b / z = 1        z² − (a + b − L) z − b L = 0
    /// ```
    fn focus_to_fit(&self, reach: Reach, pixels: Fixed, camera: &Camera) -> Fixed {
        let depth_per_metre = camera.focal_length / pixels;
        let a = reach.at_focus * depth_per_metre;
        let b = reach.at_tail * depth_per_metre;
        let half_sum = (a + b - self.half_length) / 2;
        let tail_depth = half_sum + (half_sum * half_sum + b * self.half_length).sqrt();
        tail_depth + self.half_length
    }
}
