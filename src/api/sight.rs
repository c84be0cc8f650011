//! What a program can see of a race: the cars, and the road ahead.
//!
//! Lengths are in metres. Seen from above, x is east and y is north, and an angle goes anticlockwise from east.

use super::Simulation;
use crate::math::{Angle, Fixed, Vec2};
use crate::sim::Seat;
use crate::sim::race::Entrant;

/// The road is looked along for no more than this many metres, so that no sum overflows.
const FURTHEST_SIGHT: Fixed = Fixed::int(1_000_000);

/// One car of a race, at the latest tick. Lengths are in metres.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CarState {
    /// Of its middle, seen from above: x is east, and y is north.
    pub position: Vec2,
    /// The way that it rolls, anticlockwise from east. In a drift its body points further round.
    pub heading: Angle,
    /// In m/s; negative in reverse.
    pub speed: Fixed,
    /// Its place in the race; 1 is the lead.
    pub place: usize,
    /// Along the road from the start line. It is negative on the grid, and keeps counting over laps.
    pub along: Fixed,
    /// To the right of the middle of the road.
    pub across: Fixed,
    /// How many it has completed.
    pub laps: usize,
    /// Whether it has completed them all.
    pub finished: bool,
}

impl CarState {
    fn of(entrant: &Entrant) -> Self {
        let car = &entrant.vehicle.car;
        Self {
            position: car.position,
            heading: car.heading,
            speed: car.speed,
            place: entrant.rank,
            along: car.place.along,
            across: car.place.across,
            laps: entrant.progress.laps().len(),
            finished: entrant.finished(),
        }
    }
}

/// The road at one distance along it. Lengths are in metres.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RoadPoint {
    /// Of its middle, as for [`CarState::position`].
    pub position: Vec2,
    /// The way that it runs, as for [`CarState::heading`].
    pub heading: Angle,
    /// One over the radius of its bend; positive turns right.
    pub curvature: Fixed,
    /// From the track's own datum.
    pub height: Fixed,
    /// From its middle to where the tarmac ends on the left.
    pub left: Fixed,
    /// The same on the right.
    pub right: Fixed,
}

impl Simulation {
    /// The car that [`step`](Self::step) drives. A level has none.
    pub fn player(&self) -> Option<CarState> {
        self.cars().next()
    }

    /// The player's car and then the rivals', always in the same order. Traffic is not among them.
    pub fn cars(&self) -> impl ExactSizeIterator<Item = CarState> {
        let entrants = self.contest.race().map_or(&[][..], |race| race.entrants());
        entrants.iter().map(CarState::of)
    }

    /// The road so many `metres` ahead of the player's car, or behind it if they are negative. A level has none.
    ///
    /// Past the end of an open road it is the end. On a trip it takes the left arm of each fork that is still to come.
    pub fn road_ahead(&self, metres: Fixed) -> Option<RoadPoint> {
        let race = self.contest.race()?;
        let along = race.entrant(Seat::FIRST).vehicle.car.place.along;
        let road = race.track().road_at(along + metres.limit(FURTHEST_SIGHT));
        let [left, right] = road.edge;
        Some(RoadPoint {
            position: road.centre,
            heading: road.heading,
            curvature: road.curvature,
            height: road.height,
            left,
            right,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Stage;
    use crate::math::{Ticks, fx};

    fn after_a_while(stage: &str, rivals: u32) -> Simulation {
        let mut simulation = Simulation::with_rivals(&Stage::load(stage).unwrap(), rivals).unwrap();
        for _ in 0..1200 {
            let controls = simulation.autopilot();
            simulation.step(controls);
        }
        simulation
    }

    #[test]
    fn each_car_moves_as_its_heading_and_speed_say_and_the_furthest_leads() {
        let mut simulation = after_a_while("riviera", 3);
        let before: Vec<CarState> = simulation.cars().collect();
        let controls = simulation.autopilot();
        simulation.step(controls);
        let mut after: Vec<CarState> = simulation.cars().collect();
        assert_eq!(simulation.player(), Some(after[0]));
        for (before, after) in before.iter().zip(&after) {
            let expected = before.position + after.heading.direction() * (after.speed / Ticks::PER_SECOND);
            assert!(after.speed > fx!(10) && (after.position - expected).length() < fx!(0.05), "{after:?}");
        }
        after.sort_by_key(|car| -car.along);
        assert_eq!(after.iter().map(|car| car.place).collect::<Vec<_>>(), [1, 2, 3, 4]);
    }

    #[test]
    fn the_road_ahead_starts_beside_the_car_and_turns_as_its_curvature_says() {
        let simulation = after_a_while("riviera", 0);
        let car = simulation.player().unwrap();
        let road = |metres: i32| simulation.road_ahead(Fixed::int(metres)).unwrap();
        let beside = road(0).position + road(0).heading.direction().right() * car.across;
        assert!((beside - car.position).length() < fx!(0.05));

        let sharpest = (0..2000).max_by_key(|&metres| road(metres).curvature.abs()).unwrap();
        let turned_right = (road(sharpest - 5).heading - road(sharpest + 5).heading).radians();
        assert!((turned_right / 10 / road(sharpest).curvature - Fixed::ONE).abs() < fx!(0.15));
    }

    #[test]
    fn any_distance_can_be_looked_at_and_a_level_has_nothing_to_see() {
        let trip = after_a_while("road-trip", 0);
        assert_eq!(trip.road_ahead(Fixed::from_bits(i64::MAX)), trip.road_ahead(fx!(100000)));
        assert!(trip.road_ahead(Fixed::from_bits(i64::MIN)).is_some());

        let level = after_a_while("roll-1", 0);
        assert!(level.player().is_none() && level.road_ahead(Fixed::ZERO).is_none());
    }
}
