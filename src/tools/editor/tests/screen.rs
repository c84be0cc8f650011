//! What the editor shows, and what can be clicked.

use super::{EditorEvent, EditorRequest, Harness, MouseButton, SQUARE, can_be_lapped};
use crate::raster::{Rect, Size};
use crate::tools::editor::command::EditorCommand;
use crate::tools::editor::plan::ALARM;
use crate::tools::editor::screen::Hotspot;

#[test]
fn a_file_with_a_tight_bend_opens_with_it_marked_and_races_once_it_is_mended() {
    let spike = "{ x = 900, y = 1 }, { x = 700, y = 1 },\n{ x = 600, y = 400 }";
    let mut harness = Harness::open(&SQUARE.replace("  { x = 600, y = 400 }", spike));
    let notice = harness.editor.notice.as_ref().unwrap();
    assert!(notice.text.starts_with("loop.toml:7:1: the bend"));

    let [x, y] = harness.pixel(900, 1);
    let top_of_the_ring = Rect::new(x - 1, y - 13, 3, 4);
    assert!(harness.pixels_in(top_of_the_ring).contains(&ALARM.packed()));

    // The refusal selects the point at fault.
    assert!(harness.keys("Enter").is_none());
    harness.keys("Delete");
    assert!(can_be_lapped(harness.track()));
}

#[test]
fn the_preview_follows_the_pointer_and_the_keys_on_screen_can_be_clicked() {
    let mut harness = Harness::open(SQUARE);
    let preview = harness.editor.panes.preview;
    let at_the_line = harness.pixels_in(preview);
    harness.editor.handle(EditorEvent::Pointer(harness.pixel(600, 400)));
    assert_ne!(harness.pixels_in(preview), at_the_line);

    let race = harness.editor.hotspots.iter().find(|hotspot| hotspot.command == EditorCommand::Race).unwrap().rect;
    let request = harness.stroke(MouseButton::Left, &[[race.left + 5, race.top + 5]]);
    assert!(matches!(request, Some(EditorRequest::Race(_))));
}

#[test]
fn all_that_can_be_clicked_is_on_the_screen_in_every_mode() {
    for (width, height) in [(320, 240), (480, 320), (620, 360), (640, 360)] {
        let mut harness = Harness::open_at("", Size { width, height });
        let frame = Rect::of(harness.list.size());
        for keys in ["Key1", "Key3", "Key2", "G"] {
            harness.keys(keys);
            harness.draw();
            for Hotspot { rect, command } in &harness.editor.hotspots {
                assert!(
                    rect.right <= frame.right + 3 && rect.bottom <= frame.bottom,
                    "{command:?} at {width}×{height}"
                );
            }
        }
    }
}

#[test]
fn a_frame_in_which_nothing_has_changed_allocates_nothing() {
    let mut harness = Harness::open(SQUARE);
    harness.draw();
    assert_eq!(allocation_counter::measure(|| harness.draw()).count_total, 0);
}
