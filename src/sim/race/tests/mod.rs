//! The race's rules, a topic a file. Expected values come from the laws, worked out by hand or in floating point.

mod crashes;
mod drivers;
mod handling;
mod jumps;
mod laps;
mod models;
mod nitro;
mod rivals;
mod road_trip;
mod rough;
mod seams;
mod skill;
mod split;
mod surfaces;
mod traffic;
mod trips;
mod walls;
mod words;

use self::models::real;
use super::*;
use crate::math::{Angle, Vec2, fx};
use crate::sim::{Controls, Seat};
use crate::world::track::samples;
use crate::world::trip::Route;
use crate::world::{Kind, Library, Trip};

const UP: Controls = Controls { steer: 0, throttle: 255, brake: 0, recover: false, nitro: false };
const DOWN: Controls = Controls { steer: 0, throttle: 0, brake: 255, recover: false, nitro: false };
const NOTHING: Controls = Controls { steer: 0, throttle: 0, brake: 0, recover: false, nitro: false };
const LEFT: i8 = -127;
const RIGHT: i8 = 127;

#[track_caller]
fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= expected.abs() * tolerance, "{found} is not within {tolerance} of {expected}");
}

fn setup(track: Track, car: &str) -> Setup {
    let mut setup = Setup::usual(Arc::new(track), &Library::default()).unwrap();
    setup.player_mut(Seat::FIRST).car = Arc::new(Library::default().car(car).unwrap());
    setup
}

fn trip_setup(trip: &Arc<Trip>, car: &str) -> Setup {
    Setup { trip: Some(trip.clone()), ..setup(Arc::unwrap_or_clone(Route::new(trip, &[]).track), car) }
}

fn autopilot(race: &mut Race) -> Controls {
    race.autopilot(Seat::FIRST)
}

/// A race at go.
fn started(setup: Setup) -> Race {
    let mut race = Race::new(setup);
    while race.signal() != Signal::Go {
        race.step(&[NOTHING]);
    }
    race
}

/// Without the assist, heading east on a straight of 2 km.
fn on_straight(car: &str, width: f64) -> Race {
    started(setup(samples::stadium(4000.0, 600.0, width), car)).unassisted()
}

/// A straight to the east, with these keys for the track and for its point at 200 m.
fn straight_with(track_keys: &str, point_keys: &str, car: &str) -> Race {
    let keys = format!(
        "width = 400\n{track_keys}\npoints = [{{ x = 0, y = 0 }}, {{ x = 200, y = 0 {point_keys} }}, {{ x = 3000, y = 0 }},
         {{ x = 6000, y = 0 }}, {{ x = 0, y = 5000 }}, {{ x = -6000, y = 0 }}, {{ x = -3000, y = 0 }}]"
    );
    started(setup(samples::parse(&keys).unwrap(), car)).unassisted()
}

fn field(track: Track, rivals: u32) -> Setup {
    Setup { rivals, laps: 2, ..setup(track, "comet") }
}

/// The player and one rival on a wide straight.
fn duel() -> Race {
    started(Setup { difficulty: Difficulty::Easy, ..field(samples::stadium(6000.0, 600.0, 14.0), 1) }).unassisted()
}

/// So wide that a car can turn circles.
fn on_open_tarmac(car: &str) -> Race {
    on_straight(car, 500.0)
}

/// The first seat is the one under test.
impl Race {
    fn own(&self) -> &Entrant {
        self.entrant(Seat::FIRST)
    }

    fn car(&self) -> Car {
        self.own().vehicle.car
    }

    fn events(&self) -> Vec<Event> {
        self.events_of(Seat::FIRST).collect()
    }

    fn unassisted(mut self) -> Self {
        self.setup.player_mut(Seat::FIRST).assist = false;
        self
    }

    fn hold(&mut self, controls: Controls, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.step(&[controls]);
        }
        self
    }

    fn speed(&self) -> f64 {
        real(self.car().speed)
    }

    /// Sets the player's car rolling at `along` and `across`, turned `degrees` to the left of the road.
    fn launch(&mut self, [along, across]: [i32; 2], degrees: i32, speed: i32) -> &mut Self {
        let mut car = car::Car::parked(self.track(), self.track().place(Fixed::int(along), Fixed::int(across)));
        car.heading += Angle::from_degrees(Fixed::int(degrees));
        car.speed = Fixed::int(speed);
        self.own_mut().vehicle.car = car;
        self
    }

    /// Drives by `pilot` until the player finishes, and returns their time in seconds.
    fn finish_by(&mut self, mut pilot: impl FnMut(&mut Self) -> Controls) -> f64 {
        while !self.own().finished() {
            assert!(self.clock().seconds() < fx!(900), "stuck at {:?}", self.car());
            let controls = pilot(self);
            self.step(&[controls]);
        }
        f64::from(self.time_of(Seat::FIRST).0) / 1000.0
    }

    /// Drives by `pilot` until the player's trip is over, and returns whether they finished it. What it prints is
    /// for setting a trip's times.
    fn travel_by(&mut self, mut pilot: impl FnMut(&mut Self) -> Controls) -> bool {
        while !self.is_over_for(Seat::FIRST) {
            let controls = pilot(self);
            self.step(&[controls]);
        }
        let seconds = |leg: &LegResult| [leg.ticks, leg.time_left].map(|ticks| ticks.seconds().round());
        let legs: Vec<[i32; 2]> = self.traveller().legs.iter().map(seconds).collect();
        println!("{:?} by {:?}: seconds taken and left {legs:?}", self.setup.difficulty, self.setup.route);
        self.own().finished()
    }

    fn traveller(&self) -> &Traveller {
        self.journey().unwrap().traveller(Seat::FIRST)
    }

    fn rival_car(&self) -> Car {
        self.rivals()[0].vehicle.car
    }

    /// Like `launch`, for the first rival, who faces along the road.
    fn launch_rival(&mut self, [along, across]: [i32; 2], speed: i32) -> &mut Self {
        let car = Car::parked(self.track(), self.track().place(Fixed::int(along), Fixed::int(across)));
        self.entrants[1].vehicle.car = Car { speed: Fixed::int(speed), ..car };
        self.neighbours.update(&self.entrants, &[], &self.setup.track);
        self
    }

    /// Has the autopilot race until every car has finished, calling `watch` after each tick.
    fn run_out(&mut self, mut watch: impl FnMut(&Self)) -> &mut Self {
        while !self.entrants.iter().all(Entrant::finished) {
            let stuck = || self.standings().last().map(|entrant| entrant.vehicle.car);
            assert!(self.clock().seconds() < fx!(900), "{}: {:?}", self.track().id, stuck());
            let controls = autopilot(self);
            watch(self.hold(controls, 1));
        }
        self
    }

    /// Holds `controls` until the car touches something, and returns how that felt.
    fn hold_until_impact(&mut self, controls: Controls) -> Impact {
        let felt = (0..1200).find_map(|_| self.hold(controls, 1).events().into_iter().find_map(Event::impact));
        felt.expect("it touches something")
    }

    fn own_mut(&mut self) -> &mut Entrant {
        &mut self.entrants[0]
    }
}

fn built_in_tracks() -> impl Iterator<Item = Track> {
    let library = Library::default();
    library.ids(Kind::Track).iter().map(|id| library.track(id).unwrap()).collect::<Vec<_>>().into_iter()
}
