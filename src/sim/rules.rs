//! The fingerprint of the rules. Records and replays carry it, so that none is compared with, or verified under,
//! rules other than its own.
//!
//! It covers just what the result depends on. So a change to the rivals retires no time trial, and a change to how
//! the garage's cars crash retires nothing that was set in `classic`.

use std::sync::Arc;

use super::Contest;
use super::race::Setup;
use crate::math::Digest;
use crate::world::CarSpec;

/// Each is the checksum of the reference races in a test below, which fails when those laws change.
const GARAGE_CAR_ALONE: u64 = 0x3460_612D_CE0C_34DD;
const CLASSIC_ALONE: u64 = 0x60AD_09D9_21E2_51DA;
const AMONG_OTHER_CARS: u64 = 0x83F8_8B1B_7E68_B7C4;
const IN_TRAFFIC: u64 = 0xEBE4_E744_F264_8711;
const ON_A_TRIP: u64 = 0x7361_1478_664C_73CA;
const RIVALS_ON_A_TRIP: u64 = 0xB68E_28F1_EDDB_4135;
/// The ball games' laws are fixed. Count this up if one has to be corrected.
const BALL_GAMES: u64 = 1;

pub fn rules(contest: &Contest) -> Digest {
    contest.race().map_or_else(rules_of_levels, |race| rules_of_setup(race.setup()))
}

pub fn rules_of_levels() -> Digest {
    let mut digest = Digest::default();
    digest.add(BALL_GAMES);
    digest
}

pub fn rules_of_setup(setup: &Setup) -> Digest {
    let cars: Vec<&CarSpec> = setup.players.iter().map(|player| &*player.car).collect();
    let mut digest = rules_of_race(&cars, (setup.cars() > 1).then_some(&setup.rivals_cars));
    if setup.has_traffic() {
        digest = rules_in_traffic(digest);
    }
    if setup.trip.is_some() {
        digest.add(ON_A_TRIP);
    }
    if setup.trip.is_some() && setup.rivals > 0 {
        digest.add(RIVALS_ON_A_TRIP);
    }
    digest
}

/// The `rules` of a race, once it has traffic.
pub fn rules_in_traffic(mut rules: Digest) -> Digest {
    rules.add(IN_TRAFFIC);
    rules
}

/// For players in these `cars`: alone, or in a race whose rivals would drive `rivals_cars`.
pub fn rules_of_race(cars: &[&CarSpec], rivals_cars: Option<&[Arc<CarSpec>]>) -> Digest {
    let mut digest = Digest::default();
    for car in cars {
        digest.add(if car.handling.is_classic() { CLASSIC_ALONE } else { GARAGE_CAR_ALONE });
        car.handling.add_to(&mut digest);
    }
    if let Some(rivals_cars) = rivals_cars {
        digest.add(AMONG_OTHER_CARS);
        for car in rivals_cars {
            car.handling.add_to(&mut digest);
        }
    }
    digest
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{Random, Ticks};
    use crate::sim::race::{Difficulty, Race};
    use crate::sim::{Controls, Seat};
    use crate::world::track::samples;
    use crate::world::{Library, Source, trip};

    /// It has every surface and obstacle, a hill and a jump.
    const POINTS: &str = "points = [{ x = 0, y = 0 }, { x = 90, y = 0, boost = 0 }, { x = 170, y = 4, jump = 1.2 },
        { x = 330, y = 30, ice = 0, height = 9 }, { x = 200, y = 130, cones = -3, tyres = 3 },
        { x = 40, y = 110, bales = 2, signs = -2 }, { x = -150, y = 60 }]";

    /// A car of its own, so that tuning the built-in ones changes no law.
    fn reference_car(grip: &str) -> Arc<CarSpec> {
        let text = format!(
            "format = 1\nkind = 'car'\nbody = 'comet'\ngears = 5\n\
             paints = [{{ name = 'Grey', tones = ['111111', '333333', '555555', '777777', '999999', 'bbbbbb'] }}]\n\
             [handling]\ntop_speed = 70\nacceleration = 14\ndecay = 0.994\ncut_off = 1.8\nbrake = 25\n\
             reverse_speed = 8\nturning_radius = 6\nsteer_time = 0.15\n{grip}"
        );
        let source = Source::new("reference.toml", text.as_bytes()).unwrap();
        Arc::new(CarSpec::parse("reference", &source, &Library::default()).unwrap())
    }

    fn reference_setup(car: &Arc<CarSpec>, weather: &str, rivals: u32) -> Setup {
        let track = samples::parse(&format!("weather = '{weather}'\n{POINTS}")).unwrap();
        let usual = Setup::usual(Arc::new(track), &Library::default()).unwrap();
        let mut setup = Setup { rivals, rivals_cars: vec![car.clone()], head_start: 5, laps: 4, ..usual };
        setup.player_mut(Seat::FIRST).car = car.clone();
        setup
    }

    /// Three races of a driver who steers for the middle of the road, and often does something else.
    fn checksum_of_reference_races(grip: &str, rivals: u32) -> String {
        checksum_of_races(|weather| reference_setup(&reference_car(grip), weather, rivals))
    }

    fn checksum_of_races(setup_in: impl Fn(&str) -> Setup) -> String {
        let mut digest = Digest::default();
        let mut random = Random::new(1);
        let levels = [(Difficulty::Easy, "clear"), (Difficulty::Normal, "rain"), (Difficulty::Hard, "snow")];
        for (difficulty, weather) in levels {
            let mut race = Race::new(Setup { difficulty, ..setup_in(weather) });
            for _ in 0..700 {
                let car = race.entrant(Seat::FIRST).vehicle.car;
                let ahead = race.track().road_at(car.place.along + car.speed).centre - car.position;
                let is_left = car.heading.direction().cross(ahead).signum() > 0;
                let mut chance = |percent: usize| random.below(100) < percent;
                let mut controls =
                    Controls::from_keys(chance(95), chance(12), is_left || chance(20), !is_left || chance(20));
                controls.recover = chance(2);
                controls.nitro = chance(10);
                for _ in 0..Ticks::PER_SECOND / 6 {
                    race.step(&[controls]);
                }
                digest.add_text(&race.checksum().to_string());
            }
        }
        digest.to_string()
    }

    #[test]
    fn the_fingerprints_follow_the_laws() {
        let found = [("grip = 22", 0), ("", 0), ("grip = 22", 10)];
        assert_eq!(
            found.map(|(grip, rivals)| checksum_of_reference_races(grip, rivals)),
            [GARAGE_CAR_ALONE, CLASSIC_ALONE, AMONG_OTHER_CARS].map(|fingerprint| format!("{fingerprint:016x}")),
            "the rules have changed: set the three fingerprints to the values on the left"
        );
    }

    #[test]
    fn the_fingerprint_of_traffic_follows_its_laws() {
        const HIGHWAY: &str = "width = 16\nlanes = 4\noncoming = 1\ntraffic = 12\npoints = [{ x = 0, y = 0 },
            { x = 500, y = 30, cones = 5 }, { x = 700, y = 500 }, { x = -200, y = 700 }, { x = -500, y = 100 }]";
        let found = checksum_of_races(|weather| {
            let track = Arc::new(samples::parse(&format!("weather = '{weather}'\n{HIGHWAY}")).unwrap());
            Setup { track, ..reference_setup(&reference_car("grip = 22"), weather, 0) }
        });
        assert_eq!(found, format!("{IN_TRAFFIC:016x}"), "the rules have changed: set it to the value on the left");
    }

    #[test]
    fn a_time_trial_does_not_depend_on_what_the_rivals_drive_and_a_race_does() {
        let with_other_rivals = |rivals: u32| {
            let usual = reference_setup(&reference_car("grip = 22"), "clear", rivals);
            let other = Setup { rivals_cars: vec![reference_car("grip = 23")], ..usual.clone() };
            rules_of_setup(&usual) == rules_of_setup(&other)
        };
        assert_eq!([0, 3].map(with_other_rivals), [true, false]);
    }

    fn checksum_of_reference_trips(players: usize, rivals: u32) -> String {
        // It has a fork, a plain link, open country and traffic, and a last leg that there is not always time for.
        const TRIP: &str = "legs = [{ track = 'a', left = 'b', right = 'coast' }, { track = 'b', seconds = 20 },
                { track = 'coast', seconds = 22, next = 'b' }]
            tracks.b.points = [{ x = 0, y = 0 }, { x = 0, y = 900 }]
            [tracks.a]\nwidth = 16\ntraffic = 15
            points = [{ x = 0, y = 0, rough = 'both' }, { x = 300, y = 0 }, { x = 380, y = 120 }, { x = 700, y = 150 }]";
        checksum_of_races(|weather| {
            let trip = trip::samples::parse(&format!("{TRIP}\nweather = '{weather}'")).unwrap();
            let track = trip::Route::new(&trip, &[]).track;
            let usual = reference_setup(&reference_car("grip = 22"), weather, rivals);
            Setup { track, trip: Some(Arc::new(trip)), ..usual.with_players(players) }
        })
    }

    #[test]
    fn the_fingerprints_of_a_trip_follow_its_laws() {
        assert_eq!(
            [checksum_of_reference_trips(1, 0), checksum_of_reference_trips(2, 4)],
            [ON_A_TRIP, RIVALS_ON_A_TRIP].map(|fingerprint| format!("{fingerprint:016x}")),
            "the rules have changed: set the two fingerprints to the values on the left"
        );
    }
}
