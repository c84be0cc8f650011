//! A road that does not close on itself.

use super::{LEFT_OUT, SIZE, TestDrive, rasterize};
use crate::math::Fixed;
use crate::raster::{Paint, Rgb};
use crate::scene::Art;
use crate::scene::ui::{Fonts, Ui};
use crate::sim::Seat;
use crate::world::track::samples;

/// Whether a dark square of a chequered line is in the lower half of the picture, where no fog changes its colour.
fn shows_a_chequered_line(drive: &mut TestDrive) -> bool {
    drive.record();
    let mut spans = drive.list.planes().iter().flat_map(|plane| plane.spans());
    spans.any(|span| span.run.y > SIZE.height / 2 && span.paint == Paint::Solid(Rgb::new(0x28_2438)))
}

#[test]
fn an_open_road_fills_the_frame_from_its_grid_to_its_run_off() {
    let fonts = Fonts::default();
    let mut drive = TestDrive::on(samples::hill_climb(), &mut Art::default());
    let finish = drive.race.track().length().floor();
    let end = drive.race.track().extent().end;
    let assert_whole = |drive: &mut TestDrive| {
        drive.record();
        drive.view.follower.draw_hud(&mut Ui::over(&mut drive.list, &fonts), &drive.race);
        let pixels = rasterize(&drive.list);
        assert!(!pixels.contains(&LEFT_OUT), "at {} m", drive.along());
    };
    for metres in (drive.along()..finish + 150).step_by(50) {
        assert_whole(drive.to(metres));
    }
    assert!(drive.race.entrant(Seat::FIRST).finished());
    for along in [drive.race.track().extent().start, end - Fixed::int(25), end] {
        drive.race.stand_at(Seat::FIRST, along);
        drive.view.restart(&drive.race);
        assert_whole(&mut drive);
    }
}

#[test]
fn an_open_road_has_a_chequered_line_at_its_start_and_its_finish_only() {
    let mut drive = TestDrive::on(samples::hill_climb(), &mut Art::default());
    let finish = drive.race.track().length().floor();
    assert!(shows_a_chequered_line(drive.to(-3)));
    assert!(!shows_a_chequered_line(drive.to(finish / 2)));
    assert!(shows_a_chequered_line(drive.to(finish - 3)));
    assert!(!shows_a_chequered_line(drive.to(finish + 50)));
}

#[test]
fn a_barrier_stands_across_each_end_of_an_open_road() {
    let drive = TestDrive::on(samples::hill_climb(), &mut Art::default());
    let extent = drive.race.track().extent();
    for from in [extent.start, extent.end - Fixed::ONE] {
        let items = drive.view.scene.world.scenery.ahead(from, Fixed::ONE);
        let on_the_tarmac = items.filter(|(_, item)| item.furniture && item.across.abs() < Fixed::int(6));
        assert!(on_the_tarmac.count() >= 4, "at {from} m");
    }
}

#[test]
fn an_open_road_has_scenery_at_both_ends_and_none_comes_round_again() {
    let drive = TestDrive::on(samples::hill_climb(), &mut Art::default());
    let track = drive.race.track();
    let scenery = &drive.view.scene.world.scenery;
    let extent = track.extent();
    let near = Fixed::int(30);
    assert!(scenery.ahead(extent.start, near).count() > 0);
    assert!(scenery.ahead(extent.end - near, near).count() > 0);
    assert_eq!(scenery.ahead(extent.end + near, track.length() * 2).count(), 0);

    let gantries =
        scenery.ahead(Fixed::int(-10), track.length() * 3).filter(|(_, item)| item.prop == scenery.gantry[0]);
    let alongs: Vec<Fixed> = gantries.map(|(_, item)| item.along).collect();
    assert_eq!(alongs, [track.length(), Fixed::ZERO]);
}
