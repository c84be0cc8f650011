//! What skill is worth, and whether a race is worth running: on every built-in circuit, and on generated ones.

use std::collections::BTreeMap;

use super::models::{BRAKES, DRIFTS, Habits, NEVER_BRAKES, RAMS, first_timer, player};
use super::*;

fn circuits() -> impl Iterator<Item = Track> {
    built_in_tracks().chain(["teapot", "marmalade", "zephyr", "quay"].map(samples::of_word))
}

fn full_grid(track: Track, difficulty: Difficulty) -> Race {
    started(Setup { rivals: Setup::USUAL_RIVALS, difficulty, ..setup(track, "comet") })
}

/// Fails with all that `misses` says of any circuit.
#[track_caller]
fn assert_on_every_circuit(mut misses: impl FnMut(Track) -> Option<String>) {
    let named = |track: Track| Some(format!("{}: {}", track.name.clone(), misses(track)?));
    assert_eq!(circuits().filter_map(named).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn never_braking_is_5_percent_slower_and_drifting_with_nitro_3_percent_faster() {
    assert_on_every_circuit(|track| {
        let race = started(setup(track, "comet"));
        let [never, braking, drifting] =
            [NEVER_BRAKES, BRAKES, DRIFTS].map(|habits| race.clone().finish_by(player(habits)));
        let pays = never >= braking * 1.05 && drifting <= braking * 0.97;
        (!pays).then(|| format!("{never} s with no brakes, {braking} with, and {drifting} drifting"))
    });
}

#[test]
fn the_throttle_alone_finishes_in_the_last_quarter_on_easy() {
    assert_on_every_circuit(|track| {
        let mut race = full_grid(track, Difficulty::Easy);
        race.finish_by(|_| UP);
        (race.own().rank <= 15).then(|| format!("rank {}", race.own().rank))
    });
}

#[test]
fn a_first_timer_is_in_the_top_three_on_easy_and_outside_them_on_hard() {
    assert_on_every_circuit(|track| {
        let [easy, hard] = [Difficulty::Easy, Difficulty::Hard].map(|difficulty| {
            let mut race = full_grid(track.clone(), difficulty);
            race.finish_by(first_timer());
            race.own().rank
        });
        (easy > 3 || hard <= 3).then(|| format!("rank {easy} on easy, and {hard} on hard"))
    });
}

#[test]
fn steering_round_rivals_beats_ramming_them() {
    let totals = |habits: Habits| {
        let mut seconds = 0.0;
        let mut ranks = 0;
        for track in circuits() {
            let mut race = started(Setup { laps: 1, ..field(track, Setup::USUAL_RIVALS) });
            seconds += race.finish_by(player(habits));
            ranks += race.own().rank;
        }
        (seconds, ranks)
    };
    let (polite_seconds, polite_ranks) = totals(BRAKES);
    let (rough_seconds, rough_ranks) = totals(RAMS);
    assert!(polite_seconds < rough_seconds, "{polite_seconds} s against {rough_seconds}");
    assert!(polite_ranks < rough_ranks, "ranks that sum to {polite_ranks} against {rough_ranks}");
}

/// What was seen of a race that the autopilot drove.
#[derive(Debug, Default)]
struct Story {
    rank_after_20_seconds: usize,
    ticks: u32,
    ticks_in_company: u32,
    /// In metres.
    deepest_overlap: Fixed,
}

impl Story {
    fn watch(&mut self, race: &Race) {
        if race.clock() == Ticks(2400) {
            self.rank_after_20_seconds = race.own().rank;
        }
        if race.own().finished() {
            return;
        }
        self.ticks += 1;
        self.ticks_in_company += u32::from(race.nearest_rival(Seat::FIRST).unwrap() <= fx!(60));
        let solid: Vec<&Vehicle> =
            race.standings().map(|entrant| &entrant.vehicle).filter(|car| !car.is_shielded()).collect();
        for pair in solid.windows(2) {
            let depth = contact::overlap(pair[0], pair[1]).map_or(Fixed::ZERO, |overlap| overlap.depth);
            self.deepest_overlap = self.deepest_overlap.max(depth);
        }
    }
}

#[test]
fn a_race_on_normal_is_a_climb_in_company_past_rivals_who_differ_and_err() {
    let mut best_rivals = BTreeMap::<&str, usize>::new();
    assert_on_every_circuit(|track| {
        let mut race = full_grid(track, Difficulty::Normal);
        let mut story = Story::default();
        race.run_out(|race| story.watch(race));
        *best_rivals.entry(race.rivals().iter().min_by_key(|rival| rival.rank).unwrap().profile.name).or_default() += 1;

        let rank = race.own().rank;
        let is_a_climb =
            story.rank_after_20_seconds >= 12 && story.ticks_in_company * 3 >= story.ticks * 2 && rank <= 3;
        let wall_hits: u32 = race.rivals().iter().map(|rival| rival.wall_hits).sum();
        let is_good = is_a_climb && (1..=15).contains(&wall_hits) && story.deepest_overlap < fx!(0.2);
        (!is_good).then(|| format!("rank {rank}, {wall_hits} wall hits by rivals, {story:?}"))
    });
    assert!(best_rivals.values().all(|&wins| wins * 100 <= 20 * 40), "{best_rivals:?}");
}

#[test]
fn each_of_the_three_cars_is_clearly_best_somewhere_and_none_on_more_than_half() {
    let mut wins = [0; 3];
    let mut clear_wins = [0; 3];
    for track in built_in_tracks() {
        let times = ["comet", "bison", "wasp"].map(|car| started(setup(track.clone(), car)).finish_by(autopilot));
        for model in 0..3 {
            let next_best = times[(model + 1) % 3].min(times[(model + 2) % 3]);
            wins[model] += u32::from(times[model] < next_best);
            clear_wins[model] += u32::from(times[model] * 1.015 < next_best);
        }
    }
    let tracks = Library::default().ids(Kind::Track).len() as u32;
    assert!(wins.iter().all(|&wins| wins * 2 <= tracks), "{wins:?}");
    assert!(clear_wins.iter().all(|&wins| wins >= 2), "{clear_wins:?}");
}

#[test]
fn each_car_that_stars_open_is_best_somewhere_and_clearly_beaten_more_often() {
    let mut best = [0; 2];
    let mut clearly_beaten = [0; 2];
    for track in built_in_tracks() {
        let time_in = |car: &str| started(setup(track.clone(), car)).finish_by(autopilot);
        let to_beat = ["comet", "bison", "wasp"].map(time_in).into_iter().fold(f64::MAX, f64::min);
        let times = ["badger", "petrel"].map(time_in);
        for model in 0..2 {
            best[model] += u32::from(times[model] < to_beat.min(times[1 - model]));
            clearly_beaten[model] += u32::from(times[model] > to_beat * 1.01);
            assert!(times[model] < to_beat * 1.1, "{times:?} against {to_beat} on {}", track.name);
        }
    }
    for model in 0..2 {
        assert!((3..clearly_beaten[model]).contains(&best[model]), "best on {best:?}, beaten on {clearly_beaten:?}");
    }
}

#[test]
fn braking_and_drifting_pay_in_the_cars_that_stars_open() {
    for car in ["badger", "petrel"] {
        let mut totals = [0.0; 3];
        for track in built_in_tracks() {
            let race = started(Setup { laps: 1, ..setup(track, car) });
            for (total, habits) in totals.iter_mut().zip([NEVER_BRAKES, BRAKES, DRIFTS]) {
                *total += race.clone().finish_by(player(habits));
            }
        }
        let [never, braking, drifting] = totals;
        assert!(never >= braking * 1.05 && drifting < braking, "{car}: {totals:?}");
    }
}

#[test]
fn the_podium_takes_a_quicker_race_on_expert_than_on_hard() {
    let [hard, expert] = [Difficulty::Hard, Difficulty::Expert].map(|difficulty| {
        let third_rivals_time = |track| {
            let mut race = full_grid(track, difficulty);
            race.run_out(|_| {});
            let mut times: Vec<u32> = race.rivals().iter().map(|rival| race.time_of(rival.id).0).collect();
            times.sort_unstable();
            times[2]
        };
        built_in_tracks().step_by(5).map(third_rivals_time).sum::<u32>()
    });
    assert!(expert * 1000 < hard * 995, "{expert} ms against {hard}");
}
