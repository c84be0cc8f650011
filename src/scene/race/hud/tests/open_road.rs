//! What the HUD shows of the way along an open road.

use super::*;
use crate::raster::Rgb;
use crate::scene::race::hud::FOLLOWED_DOT;
use crate::scene::race::hud::timing::DRIVEN;
use crate::world::track::samples;

/// The pixels of one colour in the left quarter of the HUD, between two rows, with the car `along` the road.
fn count(watched: &mut Watched, along: Fixed, colour: Rgb, rows: std::ops::Range<usize>) -> usize {
    let picture = size(640, 360);
    watched.race.stand_at(Seat::FIRST, along);
    watched.world(picture);
    let pixels = rasterize(&watched.hud(picture));
    let left_quarter = rows.flat_map(|row| &pixels[row * 640..][..160]);
    left_quarter.filter(|&&pixel| pixel == colour.packed()).count()
}

#[test]
fn the_bar_fills_from_the_start_to_the_finish_and_no_further() {
    let mut watched = Watched::on(samples::hill_climb(), 0, &mut Art::default());
    let length = watched.race.track().length();
    let [grid, half_way, finish, run_off] =
        [-1, 2, 4, 5].map(|quarters| count(&mut watched, length * quarters / 4, DRIVEN, 0..40));
    assert_eq!((grid, run_off), (0, finish));
    assert!(finish > 60 && half_way.abs_diff(finish / 2) <= 6, "{half_way} of {finish}");
}

#[test]
fn a_car_at_either_end_of_the_road_is_still_on_the_map() {
    let mut watched = Watched::on(samples::hill_climb(), 0, &mut Art::default());
    let extent = watched.race.track().extent();
    for along in [extent.start, extent.end] {
        assert!(count(&mut watched, along, FOLLOWED_DOT, 270..345) > 20, "at {along} m");
    }
}
