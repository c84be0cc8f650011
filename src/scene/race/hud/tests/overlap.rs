//! No part of the HUD covers another, the mirror, the key hints or the followed car.

use super::*;
use crate::raster::Rect;
use crate::scene::race::View;
use crate::scene::race::hud::{Briefing, Hud, HudSubject};
use crate::scene::ui::pixels_per_point;
use crate::sim::race::Signal;

fn paints_in(list: &DrawList, area: Rect) -> bool {
    let Some(area) = area.intersection(Rect::of(list.size())) else { return false };
    let pixels = rasterize(list);
    let rows = pixels.chunks(list.size().width.into()).take(area.bottom as usize).skip(area.top as usize);
    rows.flat_map(|row| &row[area.left as usize..area.right as usize]).any(|&pixel| pixel != UNPAINTED)
}

/// At the top middle, and this many hundredths of the picture wide, or of one of 16:9 if that is less.
fn mirror(size: Size, hundredths: i32) -> Rect {
    let picture = Rect::of(size);
    let width = picture.width().min(picture.height() * 16 / 9) * hundredths / 100;
    Rect::new((picture.width() - width) / 2, picture.height() / 60, width, width * 10 / 36)
}

#[test]
fn through_a_race_no_plate_touches_another_or_the_mirror() {
    let library = Library::default();
    let fonts = Fonts::default();
    let briefing = Briefing { nitro_key: "Left Shift".to_owned(), ..Briefing::default() };
    let usual = Setup::usual(Arc::new(library.track("mesa-run").unwrap()), &library).unwrap();
    let mut race = Race::new(Setup { rivals: 19, laps: 2, nemesis: Some(2), ..usual });
    let mut hud = Hud::new(&race);
    let mut lists = SIZES.map(DrawList::new);
    while !race.entrant(Seat::FIRST).finished() {
        let controls = race.autopilot(Seat::FIRST);
        race.step(&[controls]);
        hud.tick(&race, Seat::FIRST.into(), &Constants::default());
        if !race.age().0.is_multiple_of(40) {
            continue;
        }
        let subject = HudSubject { race: &race, entrant: race.entrant(Seat::FIRST), briefing: &briefing };
        for list in &mut lists {
            let size = list.size();
            for mirror in [None, Some(mirror(size, 30)), Some(mirror(size, 45))] {
                list.clear();
                let taken: Vec<Rect> = hud.draw(&mut Ui::over(list, &fonts), subject, None, mirror).rects().collect();
                for (index, rect) in taken.iter().enumerate() {
                    let touched = taken[..index].iter().find(|other| other.intersection(*rect).is_some());
                    assert_eq!(touched, None, "{rect:?} of {size:?} at {:?}", race.age());
                }
                let is_sampled = race.age().0.is_multiple_of(1200);
                assert!(!mirror.is_some_and(|mirror| is_sampled && paints_in(list, mirror)), "{mirror:?} {taken:?}");
            }
        }
    }
}

#[test]
fn on_the_grid_the_key_hints_and_the_car_are_clear_of_the_hud() {
    let mut watched = Watched::on_built_in("riviera");
    for size in SIZES {
        watched.world(size);
        let hud = watched.hud(size);
        let hints_top = i32::from(size.height) - 15 * pixels_per_point(size);
        assert!(!paints_in(&hud, Rect { top: hints_top, ..Rect::of(size) }), "{size:?}");
        assert!(!paints_in(&hud, watched.view.follower.followed_on_screen().unwrap()), "{size:?}");
    }
}

#[test]
fn through_a_lap_of_drifts_the_car_is_clear_of_the_dial() {
    let mut watched = Watched::on(Library::default().track("switchback").unwrap(), 0, &mut Art::default());
    while watched.race.entrant(Seat::FIRST).progress.laps().next().is_none() {
        watched.drive(12);
        if watched.race.entrant(Seat::FIRST).vehicle.car.drift.is_none() {
            continue;
        }
        for size in [size(320, 240), size(480, 320)] {
            watched.world(size);
            let car = watched.view.follower.followed_on_screen().unwrap();
            let right_half = Rect { left: i32::from(size.width) / 2, ..car };
            assert!(!paints_in(&watched.hud(size), right_half), "{car:?} of {size:?} at {:?}", watched.race.age());
        }
    }
}

#[test]
fn from_the_back_of_the_grid_each_signal_lights_one_more_lamp() {
    let mut watched = Watched::on_built_in("riviera");
    assert_eq!(watched.race.entrant(Seat::FIRST).rank, 20);
    for (lit, signal) in [Signal::Dark, Signal::Ready, Signal::Set, Signal::Go].into_iter().enumerate() {
        while watched.race.signal() != signal {
            watched.drive(1);
        }
        for size in SIZES {
            let hud = watched.hud(size);
            // Nothing else is rimmed in white.
            let sprites = hud.planes().iter().flat_map(|plane| plane.sprites());
            assert_eq!(sprites.filter(|blit| blit.palette().colour(1).packed() == 0xFF_FFFF).count(), lit, "{size:?}");
        }
    }
}

#[test]
fn no_name_tag_covers_the_followed_car_in_a_jump() {
    let mut near_roofs_behind_it = 0;
    for id in ["switchback", "neon-mile"] {
        let mut watched = Watched::on_built_in(id);
        while watched.race.entrant(Seat::FIRST).progress.laps().next().is_none() {
            watched.drive(6);
            if watched.race.entrant(Seat::FIRST).vehicle.car.altitude == Fixed::ZERO {
                continue;
            }
            let mut world = watched.world(size(640, 360));
            let follower = &watched.view.follower;
            let car = follower.followed_on_screen().unwrap();
            if let Some(tag) = follower.name_plate(&Ui::over(&mut world, &watched.fonts), &watched.race) {
                assert_eq!(tag.intersection(car), None, "{id} at {:?}", watched.race.age());
            }
            let rivals = follower.on_the_road.chase.drawn_cars().iter().filter(|rival| rival.body != car);
            let near = rivals.filter(|rival| (15..40).contains(&rival.depth.floor()));
            let over_roofs =
                near.map(|rival| Rect { top: rival.body.top - 12, bottom: rival.body.top - 4, ..rival.body });
            near_roofs_behind_it += over_roofs.filter(|over_roof| over_roof.intersection(car).is_some()).count();
        }
    }
    assert!(near_roofs_behind_it > 0, "no tag was ever in danger");
}

#[test]
fn a_hud_that_is_off_draws_nothing_and_a_compact_one_draws_less() {
    let mut watched = Watched::on_built_in("riviera");
    watched.drive(1200);
    for view in [View::Chase, View::Overhead] {
        watched.view.follower.view = view;
        let [on, compact, off] = ["on", "compact", "off"].map(|form| {
            watched.constants.set("hud", form).unwrap();
            watched.world(size(640, 360));
            rasterize(&watched.hud(size(640, 360))).iter().filter(|&&pixel| pixel != UNPAINTED).count()
        });
        assert!(on > compact && compact > 0 && off == 0, "{on}, {compact}, {off}");
    }
}
