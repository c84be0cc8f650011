//! Races on the tracks that words give.

use super::*;
use crate::world::track::samples::{of_word, words};

/// A race of one lap, run until every car has finished or two minutes have gone.
fn raced(word: &str, rivals: u32) -> Race {
    let setup = Setup::usual(Arc::new(of_word(word)), &Library::default()).unwrap();
    let mut race = Race::new(Setup { laps: 1, rivals, ..setup });
    while race.entrants().iter().any(|entrant| !entrant.finished()) && race.clock() < Ticks::from_seconds(fx!(120)) {
        let controls = autopilot(&mut race);
        race.step(&[controls]);
    }
    race
}

#[test]
fn the_autopilot_laps_any_word_cleanly_in_35_to_90_seconds() {
    for word in words(60) {
        let race = raced(&word, 0);
        assert!((35_000..90_000).contains(&race.time_of(Seat::FIRST).0), "{word:?}: {}", race.time_of(Seat::FIRST));
        assert_eq!(race.own().wall_hits, 0, "{word:?}");
    }
}

#[test]
fn a_full_grid_finishes() {
    for word in words(4) {
        assert!(raced(&word, Setup::USUAL_RIVALS).entrants().iter().all(|entrant| entrant.finished()), "{word:?}");
    }
}
