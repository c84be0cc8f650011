//! The HUD of a trip, from its start through a fork and a checkpoint until the time is up.

use super::*;
use crate::math::Ticks;
use crate::raster::Rect;
use crate::scene::race::hud::{Briefing, Hud, HudSubject};
use crate::world::trip::{Route, samples};

#[test]
fn no_plate_of_a_trip_touches_another_and_the_call_of_each_moment_has_one() {
    let legs = "legs = [{ track = 'coast', seconds = 34, left = 'alpine', right = 'city' },
        { track = 'alpine', seconds = 4 }, { track = 'city' }]";
    let trip = Arc::new(samples::parse(legs).unwrap());
    let usual = Setup::usual(Route::new(&trip, &[]).track, &Library::default()).unwrap();
    let mut race = Race::new(Setup { trip: Some(trip), ..usual });
    let mut hud = Hud::new(&race);
    let (fonts, briefing) = (Fonts::default(), Briefing::default());
    let mut lists = SIZES.map(DrawList::new);
    let mut plate_counts = Vec::new();
    while !race.is_over_for(Seat::FIRST) {
        let controls = race.autopilot(Seat::FIRST);
        race.step(&[controls]);
        hud.tick(&race, Seat::FIRST.into(), &Constants::default());
        if race.clock() < Ticks(120) || !race.age().0.is_multiple_of(40) {
            continue;
        }
        let subject = HudSubject { race: &race, entrant: race.entrant(Seat::FIRST), briefing: &briefing };
        for list in &mut lists {
            list.clear();
            let taken: Vec<Rect> = hud.draw(&mut Ui::over(list, &fonts), subject, None, None).rects().collect();
            for (index, rect) in taken.iter().enumerate() {
                let touched = taken[..index].iter().find(|other| other.intersection(*rect).is_some());
                assert_eq!(touched, None, "{rect:?} of {:?} at {:?}", list.size(), race.age());
            }
            if list.size() == SIZES[0] {
                plate_counts.push(taken.len());
            }
        }
    }
    // The clock, the score, the leg, the map and the dial; with the fork, the two of the checkpoint, and time up.
    plate_counts.dedup();
    assert!(plate_counts.starts_with(&[5, 6, 5, 7, 5, 6]), "{plate_counts:?}");
}
