//! Checks a trip: each leg as the track that it is, and then its clock, with the autopilot on enough routes to take
//! in every leg.

use std::sync::Arc;

use super::{Passed, check_track};
use crate::math::Ticks;
use crate::sim::race::Setup;
use crate::sim::{Contest, Pilot, Playthrough, Seat, TripOutcome};
use crate::world::track::Side;
use crate::world::trip::letters_of;
use crate::world::{Library, Problem, Source, Stage, Track, Trip, counted};

pub fn check(trip: Trip, source: &Source, library: &Library) -> Result<Passed, Problem> {
    trip.check_room(library).map_err(|refusal| Problem::in_file(source.name(), refusal))?;
    let mut warnings = Vec::new();
    for leg in &trip.legs {
        let source = Source::new(format!("{} (the leg {})", source.name(), leg.track.id), leg.track.text.as_bytes())?;
        warnings.extend(check_track(Track::clone(&leg.track), &source, library)?.warnings);
    }

    let mut summary = format!("a trip of {}", counted(trip.legs.len(), "leg"));
    let routes = trip.routes_by_every_leg();
    let stage = Stage::Trip(Arc::new(trip));
    let mut times_left = Vec::new();
    let mut late_on = Vec::new();
    for route in routes {
        let (finished, TripOutcome { arms, legs, .. }) = drive(&stage, route)?;
        times_left.extend(legs.iter().map(|(_, result)| result.time_left));
        let Some((id, _)) = legs.last().filter(|(id, _)| !finished && !late_on.contains(id)) else { continue };
        let way = if arms.is_empty() { String::new() } else { format!(", by the route {}", letters_of(&arms)) };
        let warning = format!("on normal the autopilot runs out of time on \"{id}\"{way}; give that leg more seconds");
        warnings.push(Problem::in_file(source.name(), warning));
        late_on.push(id.clone());
    }
    if late_on.is_empty() {
        let least = times_left.into_iter().min().unwrap_or(Ticks(0)).seconds();
        summary += &format!("; on normal the autopilot has at least {} s left at each checkpoint", least.floor());
    }
    Ok(Passed { summary, warnings })
}

/// Whether the autopilot finishes, and how it does.
fn drive(trip: &Stage, route: Vec<Side>) -> Result<(bool, TripOutcome), Problem> {
    let set_up = |track| Setup::usual(track, &Library::default()).map(|usual| Setup { route, ..usual });
    let mut playthrough = Playthrough::new(Contest::new(trip, set_up)?, Pilot::Autopilot);
    while !playthrough.is_over() {
        playthrough.step(&[]);
    }
    let outcome = playthrough.outcome_of(Seat::FIRST);
    Ok((outcome.finished, outcome.trip.expect("it was made as a trip")))
}
