//! Traffic: its manners, what meeting it costs and earns, and how the computer's drivers cope with it.

use std::collections::BTreeMap;

use super::*;
use crate::world::track::Side;

/// A gentle ring of 7.5 km, with these keys.
fn highway(keys: &str, traffic: u32) -> Setup {
    let point = |step: i32| {
        let (sin, cos) = (f64::from(step) * std::f64::consts::TAU / 24.0).sin_cos();
        format!("{{ x = {:.1}, y = {:.1} }},", 1200.0 * sin, -1200.0 * cos)
    };
    let track = samples::parse(&format!("{keys}\npoints = [{}]", (0..24).map(point).collect::<String>())).unwrap();
    Setup { traffic: Some(traffic), laps: 1, ..setup(track, "comet") }
}

fn road_trip(route: [Side; 3]) -> Setup {
    let trip = Arc::new(Library::default().trip("road-trip").unwrap());
    let track = crate::world::trip::Route::new(&trip, &[]).track;
    Setup { trip: Some(trip), route: route.to_vec(), ..Setup::usual(track, &Library::default()).unwrap() }
}

/// Has the autopilot drive for up to so many seconds, and calls `watch` after each tick.
fn watch(setup: Setup, seconds: u32, mut watch: impl FnMut(&Race)) -> Race {
    let mut race = started(setup);
    while race.clock().0 < seconds * 120 && !race.is_over_for(Seat::FIRST) {
        let controls = autopilot(&mut race);
        watch(race.hold(controls, 1));
    }
    race
}

fn across(motorist: &Motorist) -> f64 {
    real(motorist.vehicle.car.place.across)
}

#[track_caller]
fn assert_no_two_motorists_overlap(race: &Race) {
    for (index, first) in race.traffic().iter().enumerate() {
        for second in &race.traffic()[..index] {
            let overlap = contact::overlap(&first.vehicle, &second.vehicle);
            let is_near = race.track().distance_between(first.along(), second.along()).abs() < fx!(20);
            let places = [first, second].map(|motorist| (motorist.number, motorist.vehicle.car.place));
            assert!(overlap.is_none() || !is_near, "{}: {places:?}", race.track().id);
        }
    }
}

/// The widest stretch of the tarmac between `left` and `right` that no motorist takes within 20 m of `along`.
fn widest_gap(race: &Race, along: Fixed, [left, right]: [f64; 2]) -> f64 {
    let near = race.traffic().iter().filter(|other| (other.along() - along).abs() < fx!(20));
    let reach = |motorist: &Motorist| real(motorist.vehicle.footprint.half_width) * 1.2;
    let mut taken: Vec<_> = near.map(|other| [across(other) - reach(other), across(other) + reach(other)]).collect();
    taken.sort_by(|one, other| one[0].total_cmp(&other[0]));
    let mut free_from = left;
    let mut widest = 0.0f64;
    for [from, to] in taken {
        widest = widest.max(from - free_from);
        free_from = free_from.max(to);
    }
    widest.max(right - free_from)
}

#[test]
fn traffic_cruises_at_80_to_130_and_leaves_its_lane_only_after_a_second_and_a_half_of_signalling() {
    let mut kinds = Vec::new();
    let mut speeds = Vec::new();
    let mut ticks_signalled = BTreeMap::new();
    let mut ticks_between_lanes = 0;
    watch(highway("width = 16\nlanes = 4", 6), 100, |race| {
        for motorist in race.traffic() {
            kinds.extend(Some(motorist.kind).filter(|kind| !kinds.contains(kind)));
            speeds.push(real(motorist.vehicle.car.speed) * 3.6);
            let signalled = ticks_signalled.entry(motorist.number).or_insert(0);
            *signalled = if motorist.signal.is_some() { *signalled + 1 } else { 0 };
            if [-6.0, -2.0, 2.0, 6.0].iter().all(|lane| (across(motorist) - lane).abs() > 0.65) {
                ticks_between_lanes += 1;
                assert!(*signalled >= 180, "{} is at {}", motorist.number, across(motorist));
                assert_eq!(
                    motorist.signal,
                    Some(Side::of(motorist.vehicle.car.place.across - motorist.vehicle.previous.place.across))
                );
            }
        }
    });
    assert_eq!(kinds.len(), TrafficKind::ALL.len());
    assert!(ticks_between_lanes > 200, "some change lane");
    assert!(speeds.iter().all(|&speed| speed <= 130.0));
    let cruising = speeds.iter().filter(|&&speed| speed >= 79.5).count();
    assert!(cruising * 100 > speeds.len() * 90, "the rest are dropping back: {cruising} of {}", speeds.len());
}

#[test]
fn traffic_comes_head_on_only_in_the_lanes_that_the_track_gives_it() {
    for (keys, has_oncoming) in [("width = 16\nlanes = 4\noncoming = 2", true), ("width = 16\nlanes = 4", false)] {
        let mut has_met_one = false;
        watch(highway(keys, 8), 30, |race| {
            for motorist in race.traffic() {
                assert_eq!(motorist.is_oncoming, has_oncoming && across(motorist) < 0.0);
                assert_eq!(motorist.is_oncoming, motorist.along() < motorist.vehicle.previous.place.along);
                has_met_one |= motorist.is_oncoming;
            }
        });
        assert_eq!(has_met_one, has_oncoming);
    }
}

#[test]
fn obstacles_never_send_traffic_over_the_divide() {
    let points = "{ x = 0, y = 0 }, { x = 0, y = 300, cones = 3 }, { x = 0, y = 500, cones = -3 }, { x = 0, y = 1500 }";
    let track = samples::parse(&format!("open = true\nwidth = 15\nlanes = 4\noncoming = 2\npoints = [{points}]"));
    let mut race = started(Setup { traffic: Some(20), ..setup(track.unwrap(), "comet") });
    for _ in 0..100 {
        for motorist in race.hold(NOTHING, 12).traffic() {
            let on_its_own_side = if motorist.is_oncoming { -across(motorist) } else { across(motorist) };
            assert!(on_its_own_side > real(motorist.vehicle.footprint.half_width), "at {}", motorist.along());
        }
    }
    assert!(race.traffic().iter().any(|motorist| motorist.is_oncoming && motorist.along() < fx!(480)));
}

#[test]
fn the_thickest_traffic_never_overlaps_and_leaves_a_way_through_on_its_own_side() {
    let roads = [
        ("width = 9", [-4.5, 4.5]),
        ("width = 12", [-6.0, 6.0]),
        ("width = 16\nlanes = 4\noncoming = 2", [0.0, 8.0]),
        ("width = 22\nlanes = 5", [-11.0, 11.0]),
    ];
    for (seed, (keys, tarmac)) in (0..).zip(roads) {
        watch(Setup { seed, ..highway(keys, Setup::MOST_TRAFFIC) }, 45, |race| {
            if race.clock().0 % 12 == 0 {
                assert_no_two_motorists_overlap(race);
                for motorist in race.traffic() {
                    let gap = widest_gap(race, motorist.along(), tarmac);
                    assert!(gap > 2.8, "{keys}: only {gap} m at {}", motorist.along());
                }
            }
        });
    }
}

#[test]
fn traffic_lives_near_the_seat_and_comes_and_goes_far_from_it_as_a_speck() {
    let mut known: BTreeMap<u32, (f64, f64)> = BTreeMap::new();
    let mut comings_and_goings = 0;
    watch(highway("width = 16\nlanes = 4\noncoming = 2", 8), 40, |race| {
        let ahead = |motorist: &Motorist| real(motorist.along() - race.car().place.along);
        let seen = |motorist: &Motorist| (motorist.number, (ahead(motorist), real(motorist.presence)));
        let now: BTreeMap<_, _> = race.traffic().iter().map(seen).collect();
        assert!(now.values().all(|(ahead, _)| (-360.0..650.0).contains(ahead)));
        let come = now.iter().filter(|(number, _)| !known.is_empty() && !known.contains_key(number));
        for (_, &(ahead, size)) in come.chain(known.iter().filter(|(number, _)| !now.contains_key(number))) {
            assert!(ahead.abs() > 300.0 && size < 0.05, "at {ahead} m, with {size} of its size");
            comings_and_goings += 1;
        }
        known = now;
    });
    assert!(comings_and_goings > 20);
}

#[test]
fn the_same_seed_gives_the_same_traffic_and_another_gives_other() {
    let alongs = |seed| {
        let race = watch(Setup { seed, ..highway("width = 16", 8) }, 8, |_| {});
        race.traffic().iter().map(Motorist::along).collect::<Vec<_>>()
    };
    assert_eq!(alongs(1), alongs(1));
    assert_ne!(alongs(1), alongs(2));
}

/// The car is 40 m behind the first motorist at 60 m/s, with this many metres between their middles across the road.
fn closing_on_a_motorist(seed: u64, aside: f64) -> Race {
    let track = samples::stadium(6000.0, 600.0, 30.0);
    let mut race = started(Setup { seed, traffic: Some(1), ..setup(track, "comet") }).unassisted();
    let target = race.traffic()[0].vehicle.car.place;
    let across = target.across + Fixed::ratio((aside * 100.0) as i64, 100);
    let car = Car::parked(race.track(), race.track().place(target.along - fx!(40), across));
    race.own_mut().vehicle.car = Car { speed: fx!(60), ..car };
    race
}

fn events_of_three_seconds(race: &mut Race) -> Vec<Event> {
    (0..360).flat_map(|_| race.hold(UP, 1).events()).collect()
}

#[test]
fn a_near_miss_earns_nitro_and_a_hoot_and_a_wide_pass_or_a_touch_earns_no_nitro() {
    let touching = (1.0 + real(closing_on_a_motorist(0, 0.0).traffic()[0].vehicle.footprint.half_width)) * 1.2;
    let mut near = closing_on_a_motorist(0, touching + 0.5);
    let events = events_of_three_seconds(&mut near);
    assert_eq!(events.iter().filter(|&&event| event == Event::NearMiss).count(), 1);
    assert!(events.contains(&Event::Horn(0)));

    for aside in [touching + 1.5, touching - 0.2] {
        let mut other = closing_on_a_motorist(0, aside);
        assert!(!events_of_three_seconds(&mut other).contains(&Event::NearMiss));
        assert!(near.car().nitro.meter > other.car().nitro.meter + fx!(0.1));
    }
}

#[test]
fn hitting_traffic_never_gains_time_and_never_goes_through_it() {
    for seed in 0..6 {
        let clear = closing_on_a_motorist(seed, 4.5).hold(UP, 600).car().place.along;
        for aside in [-2.0, -1.2, 0.0, 0.6, 2.0] {
            let mut race = closing_on_a_motorist(seed, aside);
            let mut has_touched = false;
            for _ in 0..600 {
                let own = &race.hold(UP, 1).own().vehicle.clone();
                has_touched |= own.touched.is_some();
                let overlap = contact::overlap(own, &race.traffic()[0].vehicle).filter(|_| !own.is_shielded());
                assert!(overlap.is_none_or(|overlap| overlap.depth < fx!(0.3)), "{seed}, {aside}: {overlap:?}");
            }
            assert!(has_touched && race.car().place.along < clear, "{seed}, {aside}");
        }
    }
}

#[test]
fn a_whole_field_gets_through_traffic_on_a_ring_and_an_open_road_with_few_crashes() {
    let tracks = [Library::default().track("riviera").unwrap(), samples::hill_climb(), samples::figure_eight()];
    for track in tracks {
        let mut race = started(Setup { traffic: Some(10), laps: 1, ..field(track, 19) });
        let mut crashes = 0;
        race.run_out(|race| {
            assert_no_two_motorists_overlap(race);
            let events = race.entrants().iter().flat_map(|entrant| race.events_of(entrant.id));
            crashes += events.filter_map(Event::impact).filter(|impact| impact.severity.is_crash()).count();
        });
        assert!(crashes <= 4, "{}: {crashes} crashes", race.track().id);
    }
}

#[test]
fn through_the_forks_traffic_takes_both_arms_stays_apart_and_never_jumps() {
    for route in [[Side::Left, Side::Right, Side::Left], [Side::Right; 3]] {
        let mut has_taken_the_other_arm = false;
        let race = watch(road_trip(route), 400, |race| {
            assert_no_two_motorists_overlap(race);
            for motorist in race.traffic() {
                let Vehicle { car, previous, .. } = &motorist.vehicle;
                assert!((car.place.across - previous.place.across).abs() < fx!(0.7), "at {}", motorist.along());
                has_taken_the_other_arm |= motorist.is_on_the_other_arm();
            }
        });
        assert!(has_taken_the_other_arm && race.own().finished());
    }
}
