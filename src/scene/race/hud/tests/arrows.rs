//! The HUD's arrow against the signs that stand beside the road.

use super::*;
use crate::math::fx;
use crate::scene::race::RaceScene;
use crate::scene::race::hud::bends;
use crate::sim::race::Car;
use crate::world::Kind;
use crate::world::track::Side;

/// Metres ahead within which a driver reads a sign.
const READING_DISTANCE: Fixed = fx!(60);
/// In m/s.
const SPEEDS: [i32; 3] = [10, 40, 70];

fn driving(track: &Track, along: Fixed, speed: i32) -> Car {
    Car { speed: Fixed::int(speed), ..Car::parked(track, track.place(along, Fixed::ZERO)) }
}

/// The way that the nearest board or hairpin sign ahead points.
fn next_sign(scene: &RaceScene, along: Fixed) -> Option<Side> {
    let theme = &scene.world.art.theme;
    let way_of = |prop: usize| {
        Side::BOTH.into_iter().find(|&side| {
            let signs = [&theme.furniture.bend_signs[side as usize], &theme.furniture.hairpin_signs[side as usize]];
            signs.iter().any(|sign| theme.picture_index(sign) == prop)
        })
    };
    let far_to_near = scene.world.scenery.ahead(along, READING_DISTANCE);
    far_to_near.filter(|(_, item)| item.furniture).filter_map(|(_, item)| way_of(item.prop)).last()
}

#[test]
fn on_every_built_in_track_the_arrow_points_the_way_of_the_next_sign() {
    let library = Library::default();
    let mut art = Art::default();
    let mut disagreements = Vec::new();
    for id in library.ids(Kind::Track) {
        let Watched { race, view, .. } = Watched::on(library.track(id).unwrap(), 0, &mut art);
        let track = race.track();
        let mut agreements = 0;
        for along in (0..track.length().floor()).step_by(2).map(Fixed::int) {
            let Some(sign) = next_sign(&view.scene, along) else { continue };
            for arrow in SPEEDS.iter().filter_map(|&speed| bends::ahead(&driving(track, along, speed), track)) {
                if arrow.side == sign { agreements += 1 } else { disagreements.push((id, along.floor())) }
            }
        }
        assert!(agreements > 0, "{id}");
    }
    disagreements.dedup();
    assert_eq!(disagreements, []);
}

#[test]
fn every_bend_is_still_announced_before_it_begins() {
    let library = Library::default();
    for id in library.ids(Kind::Track) {
        let track = library.track(id).unwrap();
        for bend in track.bends() {
            let arrow = bends::ahead(&driving(&track, bend.start - fx!(20), 40), &track);
            assert_eq!(arrow.map(|arrow| arrow.side), Some(bend.side), "{id} at {}", bend.start);
        }
    }
}
