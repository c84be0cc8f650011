//! What is worked out once for a race and kept for its restarts, and the cars as they stand at the start.

use std::sync::Arc;

use super::car::Car;
use super::driver::Driver;
use super::journey::{Itinerary, Journey};
use super::line::RacingLine;
use super::pace::Pace;
use super::par::Par;
use super::roster::Profile;
use super::skill::Schedule;
use super::{Entrant, EntrantId, Footprint, Setup, Vehicle, roster};
use crate::math::{Fixed, fx};
use crate::world::track::Place;
use crate::world::trip::Route;
use crate::world::{CarSpec, Track};

/// How far behind the line the first car stands, in metres.
pub const POLE: Fixed = fx!(14);
/// How far each further one stands behind the last, if there is room, and at the least.
const WIDEST_STAGGER: Fixed = fx!(13);
const CLOSEST_STAGGER: Fixed = fx!(5);
/// A grid closes up to be no longer than this, in metres, nor than a third of the lap.
const LONGEST_GRID: Fixed = fx!(480);
/// How far to the side of the centre the two files stand, in metres, if the road is wide enough.
const FILE: Fixed = fx!(2.4);

/// A model of car as it handles in a track's weather, with its pace on the racing line.
#[derive(Clone, Debug)]
pub struct Prepared {
    pub spec: Arc<CarSpec>,
    pub pace: Arc<Pace>,
}

impl Prepared {
    pub fn new(spec: &CarSpec, line: &RacingLine, track: &Track) -> Self {
        let grip = track.weather.grip();
        let mut spec = spec.clone();
        spec.handling.grip = spec.handling.grip.map(|dry| dry * grip);
        spec.handling.brake *= grip;
        Self { pace: Arc::new(Pace::new(line, &spec.handling, track)), spec: Arc::new(spec) }
    }
}

#[derive(Debug)]
pub struct Grid {
    /// These three are as they are at the start. A trip changes them as it goes.
    pub track: Arc<Track>,
    pub line: Arc<RacingLine>,
    pub journey: Option<Journey>,
    /// In the usual car, if there are rivals to go by it. A trip has none.
    pub par: Option<Par>,
    /// Each entrant's.
    pub slots: Vec<u32>,
    starters: Vec<Starter>,
}

/// All that an entrant is made from.
#[derive(Debug)]
struct Starter {
    profile: Profile,
    model: Prepared,
}

impl Grid {
    pub fn new(setup: &Setup) -> Self {
        let Some(trip) = &setup.trip else {
            let line = RacingLine::new(&setup.track);
            let prepare = |spec: &Arc<CarSpec>| Prepared::new(spec, &line, &setup.track);
            let prepared: Vec<Prepared> = setup.models().map(prepare).collect();
            return Self::with_models(setup, line, &prepared);
        };
        let itinerary = Itinerary::new(trip.clone(), setup);
        let route = Route::new(trip, &[]);
        let line = itinerary.line_of(&route);
        let prepare = |(model, pace)| Prepared { spec: itinerary.spec(0, model), pace };
        let prepared: Vec<Prepared> = itinerary.paces_on(&route, &line).into_iter().enumerate().map(prepare).collect();
        let track = route.track.clone();
        let journey = Journey::new(Arc::new(itinerary), Arc::new(route), setup);
        Self { track, journey: Some(journey), ..Self::with_models(setup, line, &prepared) }
    }

    /// `prepared` has each of the set-up's models.
    fn with_models(setup: &Setup, line: RacingLine, prepared: &[Prepared]) -> Self {
        let starter = |(id, profile)| Starter { profile, model: prepared[setup.model_of(id)].clone() };
        let starters: Vec<Starter> = (0..).map(EntrantId).zip(roster::profiles(setup)).map(starter).collect();
        let par = (setup.rivals > 0 && setup.trip.is_none()).then(|| Par::new(setup, setup.usual_car()));
        let slots = starters.iter().map(|starter| starter.profile.slot).collect();
        Self { track: setup.track.clone(), line: Arc::new(line), journey: None, par, slots, starters }
    }

    /// Where the car in a `slot` stands. A lone car has the middle of the road, and players stand two abreast.
    fn place(&self, slot: u32, id: EntrantId, setup: &Setup) -> Place {
        let room = LONGEST_GRID.min(setup.track.length() / 3);
        let stagger = (room / setup.cars() as i32).clamp(CLOSEST_STAGGER, WIDEST_STAGGER);
        let moved_up = setup.seat_of(id).map_or(0, |seat| seat.0.div_ceil(2));
        let along = -POLE - stagger * (slot as i32 - moved_up as i32);
        let [left, right] = self.line.at(along).room;
        let file = if slot.is_multiple_of(2) { -FILE } else { FILE };
        let across = if setup.cars() == 1 { Fixed::ZERO } else { file.clamp(left, right) };
        setup.track.place(along, across)
    }

    /// The seats', then the rivals.
    pub fn entrants(&self, setup: &Setup) -> Vec<Entrant> {
        let distance = setup.track.length() * setup.laps as i32;
        let mut entrants = Vec::new();
        for Starter { profile, model } in &self.starters {
            let car = Car::parked(&setup.track, self.place(profile.slot, EntrantId(entrants.len()), setup));
            let vehicle = Vehicle::new(model.spec.clone(), Footprint::CAR, model.pace.clone(), car);
            let schedule_of =
                |form| Schedule::new(form, setup.difficulty, car.place.along, distance, self.par.as_ref());
            let schedule = profile.form.as_ref().map(schedule_of);
            let driver = Driver::new(EntrantId(entrants.len()), profile, schedule, &car, distance);
            entrants.push(Entrant::new(*profile, vehicle, driver, setup.laps, &setup.track));
        }
        entrants
    }
}
