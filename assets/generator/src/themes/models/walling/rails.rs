//! Rails and fences, which can be seen through. All are 0.12 m thick, and most hang from posts that are sprites.

use super::{Point, rounded, unfolded};
use crate::themes::studio::{Picture, Ramp};

const THICKNESS: f32 = 0.12;

/// A steel beam with two ridges, 0.8 m tall. Each length laps the next, and bears a plate of the `accent`.
pub fn steel(steel: Ramp, accent: Ramp) -> Picture {
    const BOTTOM: f32 = 0.36;
    const HEIGHT: f32 = 0.8;
    unfolded(HEIGHT + THICKNESS, |point| {
        let ridges = 2.0 * (point.up - BOTTOM) / (HEIGHT - BOTTOM);
        let lap = if point.in_bay() < 0.14 { 0.45 } else { 0.0 };
        let ramp = if (0.14..1.2).contains(&point.in_bay()) { accent } else { steel };
        match point.up {
            ..BOTTOM => None,
            ..HEIGHT => Some(ramp.at(rounded(ridges.fract()) + 0.08 - lap)),
            _ => Some(ramp.at(0.95 - lap)),
        }
    })
}

/// Two round rails, 0.9 m tall, with a `binding` where each length meets the next.
pub fn timber(wood: Ramp, binding: Ramp) -> Picture {
    const HEIGHT: f32 = 0.9;
    const GIRTH: f32 = 0.2;
    unfolded(HEIGHT + THICKNESS, |point| {
        let bottom = if point.up < 0.6 { 0.3 } else { HEIGHT - GIRTH };
        let share = (point.up - bottom) / GIRTH;
        let is_on_a_rail = (0.0..1.0).contains(&share) || point.up > HEIGHT;
        let grain = 0.36 * (point.noise(7, 0.035) - 0.5);
        let ramp = if point.in_bay() < 0.55 { binding } else { wood };
        is_on_a_rail.then(|| ramp.at(rounded(share) + 0.08 + grain))
    })
}

/// A fence of split canes, a metre tall, tied to two battens.
pub fn canes(cane: Ramp, cord: Ramp) -> Picture {
    const HEIGHT: f32 = 1.0;
    const CANES: i32 = 32;
    unfolded(HEIGHT + THICKNESS, |point| {
        let across = (point.along / super::LENGTH * CANES as f32).fract();
        let own_tone = Point { along: point.along - across * super::LENGTH / CANES as f32, up: 0.0 }.noise(CANES, 1.0);
        let batten = [0.25, 0.66].into_iter().map(|up| (point.up - up) / 0.11).find(|share| (0.0..1.0).contains(share));
        Some(match batten {
            _ if point.in_bay() < 0.5 => cord.at(0.3 + 0.5 * point.up),
            Some(share) => cane.at(rounded(share) - 0.15),
            None if point.up > HEIGHT - 0.08 => cane.at(0.95),
            None if across < 0.2 => cane.at(0.3),
            None => cane.at(0.55 + 0.35 * own_tone),
        })
    })
}

/// A tube of light on a steel bar, 0.75 m tall, in two gases that take turns.
pub fn light_bar(steel: Ramp, gases: [Ramp; 2]) -> Picture {
    const HEIGHT: f32 = 0.75;
    unfolded(HEIGHT + THICKNESS, |point| {
        let gas = gases[usize::from(point.is_in_first_bay())];
        let from_the_tube = (point.up - 0.6).abs();
        match point.up {
            _ if from_the_tube < 0.11 && point.in_bay() > 0.7 => Some(gas.at(1.0 - from_the_tube / 0.1)),
            0.18..0.28 => Some(steel.at(rounded((point.up - 0.18) / 0.1))),
            0.45..HEIGHT => Some(steel.at(0.35)),
            HEIGHT.. => Some(steel.at(0.9)),
            _ => None,
        }
    })
}
