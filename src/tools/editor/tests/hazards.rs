//! Putting jumps and rows of obstacles on a track.

use super::{Harness, MouseButton, SQUARE};
use crate::math::fx;
use crate::raster::{Rect, Size};
use crate::tools::editor::command::EditorCommand;
use crate::tools::editor::plan::{self, hazards::colour_of};
use crate::tools::editor::settings::Setting;
use crate::world::track::ObstacleKind;

/// The square, with these keys at its far corner.
fn square_with(keys: &str) -> String {
    SQUARE.replace("y = 400 }, #", &format!("y = 400, {keys} }}, #"))
}

/// Where a click steps a setting forward.
fn forward_arrow(harness: &Harness, setting: Setting) -> Rect {
    let forward = EditorCommand::Change { setting, step: 1 };
    harness.editor.hotspots.iter().find(|hotspot| hotspot.command == forward).unwrap().rect
}

#[test]
fn a_jump_and_a_row_are_saved_beside_their_comment_and_each_key_is_one_step_to_undo() {
    let mut harness = Harness::open(SQUARE);
    harness.keys("Right Right J J O O O Shift+A Shift+A P");
    assert_eq!(harness.save(), square_with("jump = 1.2, bales = -2, span = 4"));
    let track = harness.track();
    assert_eq!(track.jumps().len(), 1);
    assert!(track.obstacles().iter().all(|bale| bale.kind == ObstacleKind::Bale && bale.across < fx!(0)));

    harness.keys("Z Z Z Z");
    assert_eq!(harness.save(), square_with("jump = 1.2, signs = 0"));
    harness.keys("Z Z Z Z");
    assert_eq!(harness.save(), SQUARE);
}

#[test]
fn stepping_past_the_end_takes_a_jump_or_a_row_away_and_leaves_no_key_behind() {
    let mut harness = Harness::open(&square_with("jump = 0.4, tyres = 2, span = 6"));
    harness.keys("Right Right Shift+J");
    assert_eq!(harness.save(), square_with("jump = 0.2, tyres = 2, span = 6"));
    harness.keys("Shift+J Shift+J O");
    assert_eq!(harness.save(), SQUARE);

    harness.keys("A");
    assert!(harness.editor.notice.as_ref().unwrap().text.contains("Press O"));
    assert!(!harness.editor.has_changed());
}

#[test]
fn a_held_key_stops_at_what_a_file_can_hold_and_at_the_edge_of_the_road() {
    let mut harness = Harness::open(SQUARE);
    harness.keys("Right Right O");
    for _ in 0..25 {
        harness.keys("J A P");
    }
    assert_eq!(harness.save(), square_with("jump = 4, cones = 6, span = 20"));
    assert!(!harness.track().obstacles().is_empty());
}

#[test]
fn two_rows_that_were_typed_at_one_point_move_together_and_neither_replaces_the_other() {
    let mut harness = Harness::open(&square_with("cones = -4, signs = 4"));
    harness.keys("Right Right");
    assert_eq!(harness.editor.value_of(Setting::Row).to_string(), "cones +1");
    harness.keys("A O");
    assert_eq!(harness.save(), square_with("signs = 5, bales = -3"));
}

#[test]
fn on_the_smallest_screen_every_setting_is_in_its_pane_and_a_click_puts_things_on_the_plan_and_the_profile() {
    let mut harness = Harness::open_at(SQUARE, Size { width: 320, height: 240 });
    harness.draw();
    harness.keys("Right");
    let panes = harness.editor.panes;
    for setting in harness.editor.page.settings().into_iter().chain(Setting::OF_POINT) {
        let arrow = forward_arrow(&harness, setting);
        assert!(arrow.height() >= 9 && arrow.bottom <= panes.settings.bottom, "{setting:?} at {arrow:?}");
    }

    let cone = colour_of(ObstacleKind::Cone).packed();
    let jump = plan::JUMP.packed();
    assert!(!harness.pixels_in(panes.plan).iter().any(|&pixel| pixel == cone || pixel == jump));
    for setting in [Setting::Jump, Setting::Row] {
        let arrow = forward_arrow(&harness, setting);
        harness.stroke(MouseButton::Left, &[[arrow.left + 2, arrow.top + 2]]);
    }
    let plan = harness.pixels_in(panes.plan);
    assert!(plan.contains(&cone) && plan.contains(&jump));
    assert!(harness.pixels_in(panes.profile).contains(&jump));
}
