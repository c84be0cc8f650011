//! Changing a track's points and settings.

use std::f64::consts::TAU;

use super::{EditorEvent, Harness, MouseButton, SQUARE};
use crate::math::{Vec2, fx};
use crate::world::track::{Surface, Weather, samples};
use crate::world::{Kind, Library};

#[track_caller]
fn assert_point_is_near(harness: &Harness, index: usize, [x, y]: [i32; 2]) {
    let position = harness.editor.draft.points[index].position;
    assert!((position - Vec2::int(x, y)).length() < fx!(5), "{position:?}");
}

#[test]
fn points_are_dragged_added_and_deleted_and_each_is_one_step_to_undo() {
    let mut harness = Harness::open(SQUARE);
    harness.stroke(MouseButton::Left, &[harness.pixel(600, 400), harness.pixel(580, 380), harness.pixel(500, 350)]);
    assert_point_is_near(&harness, 1, [600, 0]);
    assert_point_is_near(&harness, 2, [500, 350]);

    let road = harness.track().section(150).centre;
    harness.stroke(MouseButton::Left, &[harness.pixel(road.x.round(), road.y.round()), harness.pixel(300, 100)]);
    assert_point_is_near(&harness, 1, [300, 100]);
    assert_point_is_near(&harness, 2, [600, 0]);

    harness.stroke(MouseButton::Right, &[harness.pixel(600, 0)]);
    assert_point_is_near(&harness, 2, [500, 350]);

    let edited = harness.save();
    harness.keys("Ctrl+Z Ctrl+Z Ctrl+Z");
    assert_eq!(harness.save(), SQUARE);
    harness.keys("Ctrl+Y Ctrl+Shift+Z Y");
    assert_eq!(harness.save(), edited);
    harness.keys("Delete Delete Delete");
    assert_eq!(harness.editor.draft.points.len(), 3);
}

#[test]
fn looking_round_and_a_drag_that_is_given_up_change_nothing() {
    let mut harness = Harness::open(SQUARE);
    let [x, y] = harness.pixel(600, 400);
    // A click on a handle that slips by a pixel, and then a pan.
    harness.stroke(MouseButton::Left, &[[x, y], [x + 1, y]]);
    harness.stroke(MouseButton::Left, &[[200, 150], [180, 160]]);
    assert_eq!(harness.pixel(600, 400), [x - 20, y + 10]);

    harness.editor.handle(EditorEvent::Pointer([x - 20, y + 10]));
    harness.editor.handle(EditorEvent::Wheel(1));
    harness.editor.handle(EditorEvent::Press { button: MouseButton::Left, shift: true });
    harness.editor.handle(EditorEvent::Pointer([50, 50]));
    assert!(harness.editor.has_changed());
    assert!(harness.keys("Escape").is_none());
    assert!(!harness.editor.has_changed());
}

#[test]
fn the_settings_reach_the_race() {
    let mut harness = Harness::open(SQUARE);
    harness.keys("Shift+T E E Shift+L R R Right H H Up W W W W B B U Right I");
    let track = harness.track();
    assert_eq!(Some(&track.theme.as_str()), Library::default().ids(Kind::Theme).last());
    assert_eq!(track.weather, Weather::Rain);
    assert_eq!(track.laps, 2);
    assert_eq!(track.section(0).edge[0], fx!(7));
    let patches: Vec<_> = track.patches().iter().map(|patch| (patch.surface, patch.across)).collect();
    assert_eq!(patches, [(Surface::Boost, fx!(-2.5)), (Surface::Ice, fx!(0))]);

    harness.keys("Left S");
    let start = *harness.track().section(0);
    assert_eq!(start.centre, Vec2::int(600, 0));
    assert_eq!(start.height, fx!(3));
    assert_eq!(start.edge[0], fx!(9));
    assert!(start.covered);
}

#[test]
fn hidden_points_follow_the_handle_that_is_dragged() {
    let angles = (0..500).map(|point| TAU * f64::from(point) / 500.0);
    let circle = samples::through(12.0, angles.map(|angle| (400.0 * angle.sin(), -400.0 * angle.cos())));
    let mut harness = Harness::open(&circle.unwrap().text);
    harness.stroke(MouseButton::Left, &[harness.pixel(0, -400), harness.pixel(0, -420)]);
    let track = harness.track();
    assert!((track.section(0).centre.y + fx!(420)).abs() < fx!(4));
    assert!(track.sections().iter().all(|section| section.curvature.abs() < fx!(0.1)));
}
