//! The fingerprint of the rules. Records and replays carry it, so that none is compared with, or verified under,
//! rules other than its own.

use crate::math::Digest;
use crate::world::{CarSpec, Kind};

/// The checksum of the reference races in the test below, which fails when any law of the race changes.
const RACE: u64 = 0x0F3D_3C85_1A11_0A8D;
/// The ball games' laws are fixed. Count this up if one has to be corrected.
const BALL_GAMES: u64 = 1;

/// For a stage of this `kind`, played with these cars.
pub fn rules<'a>(kind: Kind, cars: impl IntoIterator<Item = &'a CarSpec>) -> Digest {
    let mut digest = Digest::default();
    digest.add(if kind == Kind::Track { RACE } else { BALL_GAMES });
    for car in cars {
        car.handling.add_to(&mut digest);
    }
    digest
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::math::{Random, Ticks};
    use crate::sim::Controls;
    use crate::sim::race::{Difficulty, Race, Setup};
    use crate::world::Library;
    use crate::world::track::samples;

    #[test]
    fn the_fingerprint_follows_the_laws_of_the_race() {
        let mut digest = Digest::default();
        let mut random = Random::new(1);
        let levels = [(Difficulty::Easy, "clear"), (Difficulty::Normal, "rain"), (Difficulty::Hard, "snow")];
        for (difficulty, weather) in levels {
            let track = samples::parse(&format!(
                "weather = '{weather}'\npoints = [{{ x = 0, y = 0 }}, {{ x = 90, y = 0, boost = 0 }},
                 {{ x = 330, y = 30, ice = 0 }}, {{ x = 200, y = 130 }}, {{ x = -150, y = 60 }}]"
            ));
            let usual = Setup::usual(Arc::new(track.unwrap()), &Library::default()).unwrap();
            let mut race = Race::new(Setup { rivals: 10, head_start: 5, laps: 1, difficulty, ..usual });
            for _ in 0..120 {
                let mut chance = |percent: usize| random.below(100) < percent;
                let keys = Controls::from_keys(chance(90), chance(15), chance(30), chance(20));
                let controls = Controls { recover: chance(3), ..keys };
                for _ in 0..Ticks::PER_SECOND / 2 {
                    race.step(&[controls]);
                }
            }
            digest.add_text(&race.checksum().to_string());
        }
        assert_eq!(digest.to_string(), format!("{RACE:016x}"), "the rules have changed: set RACE to the left value");
    }
}
