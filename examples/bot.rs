//! A bot that drives by what it can see: its own car, and the road ahead.
//!
//! `cargo run --release --example bot -- headland wasp` races it on that track, in that car, against five rivals.

use rasterway::math::{Angle, Fixed, Ticks};
use rasterway::{CarState, Controls, Problem, RaceOptions, Simulation, Stage};

/// It steers for the middle of the road, this many metres ahead and as far again as it goes in this many seconds.
const AIM_METRES: Fixed = Fixed::int(6);
const AIM_SECONDS: Fixed = Fixed::ratio(3, 10);
/// It gives full lock when that point is this many degrees to one side.
const FULL_LOCK_DEGREES: i32 = 8;
/// What it trusts its tyres and its brakes with, in m/s². Both leave something in hand for rain and snow.
const CORNERING: Fixed = Fixed::int(18);
const BRAKING: Fixed = Fixed::int(18);
/// It looks for bends up to this many metres ahead, at points that are this many apart.
const SIGHT: i32 = 200;
const SIGHT_STEP: usize = 5;
/// Below this speed, in m/s, it takes itself to be stuck.
const STUCK: Fixed = Fixed::ONE;
/// It asks whether it is stuck once in this many ticks.
const STUCK_CHECK_TICKS: u32 = 2 * Ticks::PER_SECOND as u32;
/// It gives up after this long.
const PATIENCE: Ticks = Ticks(10 * 60 * Ticks::PER_SECOND as u32);

fn main() -> Result<(), Problem> {
    let mut words = std::env::args().skip(1);
    let stage = Stage::load_installed(words.next().unwrap_or("riviera".into()))?;
    let mut options = RaceOptions::default();
    options.car = words.next();
    options.laps = Some(1);
    options.rivals = 5;

    let mut simulation = Simulation::with_options(&stage, &options)?;
    race(&mut simulation);
    let seconds = simulation.clock().seconds();
    match simulation.player() {
        Some(car) if car.finished => println!("place {} of {}, in {seconds:.2} s", car.place, simulation.cars().len()),
        Some(car) => println!("gave up after {:.0} m", car.along),
        None => println!("that is a level, which has no car"),
    }
    Ok(())
}

/// Drives to the finish, if it can.
pub fn race(simulation: &mut Simulation) {
    while !simulation.finished() && simulation.clock() < PATIENCE {
        let Some(controls) = decide(simulation) else { return };
        simulation.step(controls);
    }
}

fn decide(simulation: &Simulation) -> Option<Controls> {
    let car = simulation.player()?;
    let mut controls = Controls::default();
    controls.steer = steering(&car, simulation)?;
    if is_too_fast(&car, simulation) {
        controls.brake = u8::MAX;
    } else {
        controls.throttle = u8::MAX;
    }
    // Recovering stops the car, so it must not be asked for while pulling away.
    let is_time_to_ask = simulation.clock().0.is_multiple_of(STUCK_CHECK_TICKS);
    controls.recover = is_time_to_ask && car.speed < STUCK;
    Some(controls)
}

/// Pure pursuit: it turns toward a point on the road ahead.
fn steering(car: &CarState, simulation: &Simulation) -> Option<i8> {
    let target = simulation.road_ahead(AIM_METRES + car.speed * AIM_SECONDS)?;
    // Angles go anticlockwise, and steering is positive to the right.
    let to_the_right = car.heading - Angle::of(target.position - car.position);
    let lock = (to_the_right.degrees() / FULL_LOCK_DEGREES).clamp(-Fixed::ONE, Fixed::ONE);
    Some((lock * i32::from(i8::MAX)).round() as i8)
}

/// Whether any bend in sight would ask too much of the tyres, even after braking all the way to it.
fn is_too_fast(car: &CarState, simulation: &Simulation) -> bool {
    (0..SIGHT).step_by(SIGHT_STEP).map(Fixed::int).any(|metres| {
        // Braking takes 2 × deceleration × distance from the speed squared, and a bend asks for speed² × curvature.
        let speed_squared_there = car.speed * car.speed - BRAKING * metres * 2;
        simulation.road_ahead(metres).is_some_and(|road| speed_squared_there * road.curvature.abs() > CORNERING)
    })
}
