//! Trial laps by the autopilot. A track is tried with a built-in car, and a car on a built-in track, so that the fault
//! of one file is never laid to another.

use std::sync::Arc;

use crate::math::{Fixed, Ticks};
use crate::sim::race::{Race, Setup};
use crate::sim::{Contest, Pilot, Playthrough, Script, Seat};
use crate::world::{CarSpec, Kind, Library, Problem, Source, Track, counted};

/// The time that a car has for its lap. It is ample at the lowest top speed that a file may give.
const MINUTES_FOR_A_CAR: u32 = 15;

/// Says how a lap of the track went.
pub fn of_track(track: Track, source: &Source) -> Result<String, Problem> {
    let length = track.length();
    let is_open = track.is_open();
    let lap = one_lap(Setup::usual(Arc::new(track), &Library::default())?, Script::LONGEST);
    let outcome = lap.outcome_of(Seat::FIRST);
    if !outcome.finished {
        let way = if is_open { "along the road" } else { "round the track" };
        let cause = format!("the autopilot cannot get further than {:.0} m {way}", metres_driven(&lap));
        return Err(Problem::in_file(source.name(), cause));
    }
    let hits = counted(outcome.wall_hits as usize, "wall hit");
    let [road, drives] = if is_open { ["an open track", "drives"] } else { ["a track", "laps"] };
    Ok(format!("{road} of {length:.0} m; the autopilot {drives} it in {:#} with {hits}", outcome.time))
}

/// A warning, if the car does not get round.
pub fn of_car(car: CarSpec, source: &Source) -> Result<Option<Problem>, Problem> {
    let built_in = Library::default();
    let track = Arc::new(built_in.track(built_in.ids(Kind::Track)[0])?);
    let mut setup = Setup::usual(track.clone(), &built_in)?;
    setup.player_mut(Seat::FIRST).car = Arc::new(car);
    let lap = one_lap(setup, Ticks(MINUTES_FOR_A_CAR * 60 * Ticks::PER_SECOND as u32));
    if lap.outcome_of(Seat::FIRST).finished {
        return Ok(None);
    }
    let warning = format!(
        "this car cannot finish a lap: in {MINUTES_FOR_A_CAR} minutes the autopilot gets it {:.0} m round {}, of \
         {:.0} m; if it is too slow, raise its acceleration, or bring its decay nearer to 1",
        metres_driven(&lap),
        track.name,
        track.length()
    );
    Ok(Some(Problem::in_file(source.name(), warning)))
}

fn one_lap(setup: Setup, time_limit: Ticks) -> Playthrough {
    let race = Race::new(Setup { laps: 1, ..setup });
    let mut playthrough = Playthrough::new(Contest::Race(race), Pilot::Autopilot);
    while !playthrough.is_over() && !playthrough.has_reached(time_limit) {
        playthrough.step(&[]);
    }
    playthrough
}

/// From the start line.
fn metres_driven(lap: &Playthrough) -> Fixed {
    let race = lap.contest().race().expect("it was made as a race");
    race.entrant(Seat::FIRST).vehicle.car.place.along.max(Fixed::ZERO)
}
