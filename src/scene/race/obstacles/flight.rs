//! Where an obstacle is. One that is knocked flies ahead of the car, bounces off the tarmac, and dwindles away, since
//! nothing can hit it again.
//!
//! ```text
//!        _.-‾‾-._
//!      ╱          ╲   .-.
//!   ──▲─────────────╲╱───╲╱‾╲·──
//!   knock                    gone
//! ```

use super::art::FRAMES;
use crate::math::{Fixed, Ticks, fx};
use crate::sim::race::{Knock, Race};
use crate::world::Track;
use crate::world::track::{Obstacle, ObstacleKind, Side};

/// Seconds from the knock until it is gone.
const FLIGHT_TIME: Fixed = fx!(2.4);
/// It sets off at this share of its knock's speed, which keeps it near a car that the blow has slowed.
const SPEED_KEPT: Fixed = fx!(0.78);
/// It dwindles from this share of that time.
const DWINDLES_FROM: Fixed = fx!(0.8);
/// It ends at least this many metres off the tarmac.
const CLEAR_OF_EDGE: Fixed = fx!(1.5);
/// A knock at this speed, in m/s, throws it as high and turns it as often as any.
const FULL_KNOCK: Fixed = fx!(40);
/// The share of that which the gentlest knock does.
const LEAST_VIGOUR: Fixed = fx!(0.3);
const MOST_TURNS: Fixed = fx!(3.5);

/// One hop, between two shares of the flight.
struct Hop {
    start: Fixed,
    end: Fixed,
    /// Against the first.
    height: Fixed,
}

const HOPS: [Hop; 3] = [
    Hop { start: fx!(0), end: fx!(0.48), height: fx!(1) },
    Hop { start: fx!(0.48), end: fx!(0.76), height: fx!(0.34) },
    Hop { start: fx!(0.76), end: fx!(0.92), height: fx!(0.11) },
];

#[derive(Clone, Copy, Debug)]
pub struct Whereabouts {
    pub kind: ObstacleKind,
    /// Counted from the first lap.
    pub along: Fixed,
    pub across: Fixed,
    /// Metres from the road up to its foot.
    pub height: Fixed,
    /// Of its tumble.
    pub frame: usize,
    /// Against its true size.
    pub size: Fixed,
}

impl Whereabouts {
    pub fn standing(&Obstacle { kind, along, across, .. }: &Obstacle) -> Self {
        Self { kind, along, across, height: Fixed::ZERO, frame: 0, size: Fixed::ONE }
    }

    /// So many `seconds` after the knock, unless it is gone.
    fn knocked(obstacle: &Obstacle, knock: Knock, seconds: Fixed, track: &Track) -> Option<Self> {
        if seconds >= FLIGHT_TIME {
            return None;
        }
        let share = seconds.max(Fixed::ZERO) / FLIGHT_TIME;
        // It slows evenly to rest, so it goes half as far as it would have at its first speed.
        let travelled = share * (Fixed::int(2) - share);
        let reach = knock.forward * SPEED_KEPT * FLIGHT_TIME / 2;

        let side = Side::of(knock.sideways);
        let road = track.road_at(obstacle.along + reach);
        let off_the_tarmac = (road.edge[side as usize] + CLEAR_OF_EDGE) * side.sign();

        let vigour = (knock.forward.abs() / FULL_KNOCK).clamp(LEAST_VIGOUR, Fixed::ONE);
        // No two of a row fly alike.
        let quirk = fx!(0.75) + (obstacle.across * 3).fract() / 2;
        let turns = travelled * MOST_TURNS * vigour * quirk * side.sign();
        Some(Self {
            kind: obstacle.kind,
            along: obstacle.along + reach * travelled,
            across: obstacle.across.lerp(off_the_tarmac, travelled),
            height: hop_height(share) * highest_throw(obstacle.kind) * vigour * quirk,
            frame: (turns * FRAMES as i32).round().rem_euclid(FRAMES as i32) as usize,
            size: share.progress(Fixed::ONE, DWINDLES_FROM),
        })
    }
}

/// Those that have been knocked and are not yet gone, `blend` of the way from the tick before to the latest.
pub fn in_flight(race: &Race, blend: Fixed) -> impl Iterator<Item = Whereabouts> {
    race.track().obstacles().iter().zip(race.knocks()).filter_map(move |(obstacle, &knock)| {
        let knock = knock?;
        let seconds = (race.clock() - knock.at).seconds() + (blend - Fixed::ONE) / Ticks::PER_SECOND;
        Whereabouts::knocked(obstacle, knock, seconds, race.track())
    })
}

/// In metres.
fn highest_throw(kind: ObstacleKind) -> Fixed {
    match kind {
        ObstacleKind::Cone => fx!(3.8),
        ObstacleKind::Sign => fx!(3.4),
        ObstacleKind::Bale => fx!(2.8),
        ObstacleKind::Tyres => fx!(2.5),
    }
}

/// From 0 to 1, at this `share` of the flight.
fn hop_height(share: Fixed) -> Fixed {
    let Some(hop) = HOPS.iter().find(|hop| share < hop.end) else { return Fixed::ZERO };
    let through = share.progress(hop.start, hop.end);
    hop.height * through * (Fixed::ONE - through) * 4
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Vec2;
    use crate::world::track::samples;

    #[test]
    fn a_knocked_obstacle_flies_without_a_jump_and_is_gone_off_the_tarmac() {
        let points = "points = [{ x = 0, y = 0 }, { x = 400, y = 0 }, { x = 400, y = 400 }, { x = 0, y = 400 }]";
        let track = samples::parse(points).unwrap();
        let cone = Obstacle { kind: ObstacleKind::Cone, along: fx!(50), across: fx!(1), position: Vec2::ZERO };
        let knock = Knock { at: Ticks(0), forward: fx!(48), sideways: fx!(-3) };
        let path: Vec<_> =
            (0..600).map_while(|tick| Whereabouts::knocked(&cone, knock, Ticks(tick).seconds(), &track)).collect();

        assert_eq!([path[0].along, path[0].across, path[0].height], [fx!(50), fx!(1), fx!(0)]);
        for pair in path.windows(2) {
            assert!((pair[1].along - pair[0].along).abs() < fx!(0.41));
            assert!((pair[1].across - pair[0].across).abs() < fx!(0.1));
            assert!((pair[1].height - pair[0].height).abs() < fx!(0.15));
        }
        assert!(path.iter().any(|place| place.height > fx!(2)));
        let last = path[path.len() - 1];
        assert!(last.across < -track.road_at(last.along).edge[0]);
        assert!(last.size < fx!(0.05));
    }
}
