//! Open roads, and the settings of lanes, traffic and rough country.

use super::{Harness, MouseButton, SQUARE, can_be_lapped};
use crate::math::{Random, Vec2, fx};
use crate::tools::editor::command::EditorCommand;
use crate::tools::editor::settings::Setting;
use crate::world::track::{Rough, Track};

const STRAIGHT: &str = "\
format = 1
kind = \"track\"
open = true
points = [
  { x = 0, y = 0 },   # the foot
  { x = 400, y = 0, rough = \"left\" },
  { x = 800, y = 0, height = 40 }, # the top
]
";

#[track_caller]
fn assert_runs(track: &Track, start: Vec2, finish: Vec2) {
    for (along, wanted) in [(fx!(0), start), (track.length(), finish)] {
        let found = track.road_at(along).centre;
        assert!((found - wanted).length() < fx!(8), "{found:?} for {wanted:?}");
    }
}

#[test]
fn a_ring_is_opened_and_closed_again_by_one_key() {
    let mut harness = Harness::open(SQUARE);
    harness.keys("C");
    assert_runs(&harness.track(), Vec2::int(0, 0), Vec2::int(0, 400));
    assert!(can_be_lapped(harness.track()));
    assert_eq!(harness.save(), SQUARE.replace("points", "open = true\npoints"));
    harness.keys("L C");
    assert_eq!((harness.track().is_open(), harness.track().laps), (false, 3));
}

#[test]
fn a_click_on_the_grid_or_the_run_off_adds_an_end_that_can_be_dragged_and_deleted() {
    let mut harness = Harness::open(STRAIGHT);
    harness.keys("Right Minus Minus");
    harness.stroke(MouseButton::Left, &[harness.pixel(900, 0), harness.pixel(950, 80)]);
    harness.stroke(MouseButton::Left, &[harness.pixel(-100, 0)]);
    assert_runs(&harness.track(), Vec2::int(-100, 0), Vec2::int(950, 80));
    assert_eq!(harness.editor.draft.points[4].height, fx!(40));
    harness.draw();

    harness.stroke(MouseButton::Right, &[harness.pixel(950, 80)]);
    harness.stroke(MouseButton::Right, &[harness.pixel(-100, 0)]);
    assert_eq!(harness.save(), STRAIGHT);
}

#[test]
fn an_open_road_keeps_two_points_and_cannot_be_closed_with_so_few() {
    let mut harness = Harness::open(STRAIGHT);
    harness.keys("Delete Delete C");
    harness.draw();
    assert_runs(&harness.track(), Vec2::int(400, 0), Vec2::int(800, 0));
}

#[test]
fn pulling_one_end_leaves_the_other_where_it_is_however_near() {
    let around = (0..300).map(|point| f64::from(point) / 50.0);
    let points: String =
        around.map(|angle| format!("{{x={:.2},y={:.2}}},", 300.0 * angle.sin(), 300.0 * angle.cos())).collect();
    let mut harness = Harness::open(&format!("open = true\npoints = [{points}]"));
    let before = harness.editor.draft.points.clone();
    harness.stroke(MouseButton::Left, &[harness.pixel(0, 300), harness.pixel(0, 380)]);
    let after = &harness.editor.draft.points;
    assert!(after[0].position.y > fx!(370) && after[1] != before[1]);
    assert_eq!(after[150..], before[150..]);
}

#[test]
fn the_start_goes_only_to_an_end_and_turns_the_road_round() {
    let mut harness = Harness::open(STRAIGHT);
    harness.keys("Right S");
    assert!(!harness.editor.has_changed());
    harness.keys("Right S");
    assert_runs(&harness.track(), Vec2::int(800, 0), Vec2::int(0, 0));
    assert_eq!(harness.track().section(50).rough, Rough::Right);
    assert!(harness.save().contains("# the top\n  { x = 400"));
}

#[test]
fn any_stroke_from_one_side_to_the_other_is_an_open_road_that_can_be_driven() {
    let mut random = Random::new(15);
    for _ in 0..6 {
        let mut harness = Harness::open("");
        harness.keys("C");
        let mut y = 150;
        let mut wander = |x: i32| {
            y = (y + random.below(61) as i32 - 30).clamp(40, 260);
            [x, y]
        };
        let pixels: Vec<[i32; 2]> = (40..360).step_by(8).map(&mut wander).collect();
        harness.stroke(MouseButton::Left, &pixels);
        let track = harness.track();
        assert!(track.is_open() && track.road_at(track.length()).centre.x > track.section(0).centre.x);
        assert!(can_be_lapped(track));
    }
}

#[test]
fn lanes_traffic_and_rough_reach_the_race_and_two_lanes_always_run_its_way() {
    let mut harness = Harness::open(STRAIGHT);
    harness.keys("M M V V V G Right G G");
    let track = harness.track();
    let lanes = track.section(0).lanes;
    assert_eq!([lanes.count, lanes.oncoming, lanes.traffic], [4, 2, 3]);
    assert_eq!([100, 300].map(|index| track.section(index).rough), [Rough::Left, Rough::Both]);

    harness.keys("Shift+K Shift+G Shift+G");
    assert_eq!(harness.track().section(0).lanes.oncoming, 1);
    assert_eq!(harness.save().matches("rough").count(), 1, "a point does not repeat what holds already");
}

#[test]
fn a_page_of_settings_shows_when_it_is_turned_to_or_one_of_its_keys_is_pressed() {
    let mut harness = Harness::open(STRAIGHT);
    let mut shows_traffic_after = |keys: &str| {
        harness.keys(keys);
        harness.draw();
        let more_traffic = EditorCommand::Change { setting: Setting::Traffic, step: 1 };
        harness.editor.hotspots.iter().any(|hotspot| hotspot.command == more_traffic)
    };
    assert_eq!(["F", "X", "E", "V", "H"].map(&mut shows_traffic_after), [false, true, false, true, true]);
}
