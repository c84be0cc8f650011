//! Saving, and leaving with work that is not saved.

use super::{EditorEvent, EditorRequest, Harness, MouseButton, SQUARE, SaveOutcome, source};
use crate::keys::Key;
use crate::math::Random;
use crate::raster::Size;
use crate::tools::editor::Save;
use crate::world::Problem;

#[test]
fn saving_keeps_comments_and_line_ends() {
    let typed = format!("\u{feff}{}", SQUARE.replace('\n', "\r\n"));
    let mut harness = Harness::open(&typed);
    harness.keys("Right Right H");
    assert_eq!(harness.save(), typed.replace("y = 400 }, #", "y = 400, height = 1 }, #"));
    assert!(!harness.editor.has_changed());
}

#[test]
fn unsaved_work_is_lost_only_on_purpose() {
    let mut harness = Harness::open(SQUARE);
    assert!(matches!(harness.editor.handle(EditorEvent::Close), Some(EditorRequest::Quit)));

    // Closing the window asks, however often it is tried.
    harness.keys("H");
    assert!(harness.editor.handle(EditorEvent::Close).is_none());
    assert!(harness.editor.handle(EditorEvent::Close).is_none());

    // A save that fails closes the question, and the editor stays.
    assert!(matches!(harness.keys("Enter"), Some(EditorRequest::Save(_))));
    assert!(harness.editor.saved(SaveOutcome::Failed(Problem::new("the disk is full"))).is_none());
    assert!(harness.editor.has_changed());
    assert!(harness.keys("D").is_none());

    // Escape asks, and Escape again takes the question back.
    assert!(harness.keys("Escape").is_none());
    assert!(harness.keys("Escape").is_none());

    assert!(matches!(harness.keys("Escape D"), Some(EditorRequest::Quit)));
    assert!(matches!(harness.keys("Enter"), Some(EditorRequest::Save(_))));
    assert!(matches!(harness.editor.saved(SaveOutcome::Written), Some(EditorRequest::Quit)));
}

fn save_asked_by(harness: &mut Harness, chords: &str) -> Save {
    let Some(EditorRequest::Save(save)) = harness.keys(chords) else { panic!("{chords} asks for no save") };
    save
}

/// An editor that has raised the first point, saved by these keys, and been told that the file now holds `theirs`.
fn in_conflict(chords: &str, theirs: &str) -> Harness {
    let mut harness = Harness::open(SQUARE);
    harness.keys("H");
    let save = save_asked_by(&mut harness, chords);
    assert!(save.may_replace(&source(SQUARE)));
    assert!(!save.may_replace(&source(theirs)));
    assert!(harness.editor.saved(SaveOutcome::ChangedOnDisk(source(theirs))).is_none());
    harness
}

#[test]
fn changes_on_disk_are_overwritten_only_on_purpose() {
    let theirs = format!("{SQUARE}laps = 5\n");
    let mut harness = in_conflict("Escape Enter", &theirs);
    assert!(harness.keys("Enter").is_none());
    assert!(harness.keys("Ctrl+S").is_none());
    let save = save_asked_by(&mut harness, "O");
    assert!(save.may_replace(&source(&theirs)));
    assert!(!save.may_replace(&source(&theirs.replace('5', "6"))));
    assert!(matches!(harness.editor.saved(SaveOutcome::Written), Some(EditorRequest::Quit)));
}

#[test]
fn reloading_takes_the_changes_on_disk_and_can_be_undone() {
    let theirs = SQUARE.replace("Four corners", "Theirs").replace("  { x = 0, y = 400 },\n", "");
    let mut harness = in_conflict("Ctrl+S", &theirs);
    harness.keys("R");
    assert!(!harness.editor.has_changed());
    assert_eq!(harness.save(), theirs);

    harness.keys("Z");
    let both = harness.save();
    assert!(both.contains("# Theirs") && both.contains("height = 1") && both.contains("x = 0, y = 400"), "{both}");
}

#[test]
fn a_save_may_replace_one_that_is_not_yet_done() {
    let mut harness = Harness::open(SQUARE);
    let first = save_asked_by(&mut harness, "H Ctrl+S");
    let second = save_asked_by(&mut harness, "H Escape Enter");
    assert!(second.may_replace(&source(&first.text)));
    assert!(harness.editor.saved(SaveOutcome::Written).is_none());
    assert!(matches!(harness.editor.saved(SaveOutcome::Written), Some(EditorRequest::Quit)));
}

/// A pointer may stray 20 pixels outside the frame.
fn random_event(random: &mut Random, frame: Size) -> EditorEvent {
    const KEYS: &str = "Z Y N Delete F Tab Escape Up Left Right Equal Minus E R H W B I J O A P U S Enter";
    let keys: Vec<Key> = KEYS.split(' ').map(Key::named).collect();
    let button = if random.below(5) < 4 { MouseButton::Left } else { MouseButton::Right };
    let shift = random.below(4) == 0;
    match random.below(10) {
        0..4 => {
            let x = random.below(usize::from(frame.width) + 40) as i32 - 20;
            let y = random.below(usize::from(frame.height) + 40) as i32 - 20;
            EditorEvent::Pointer([x, y])
        }
        4 => EditorEvent::Press { button, shift },
        5 => EditorEvent::Wheel(random.below(3) as i32 - 1),
        6 => EditorEvent::Release,
        _ => EditorEvent::Key { key: keys[random.below(keys.len())], ctrl: false, shift },
    }
}

#[test]
fn no_series_of_events_at_any_size_panics_or_saves_what_cannot_be_opened_again() {
    let malformed = "points = [{x=1}, 7]";
    let tiny = "points = [{x=0,y=0}, {x=1,y=0}, {x=0,y=1}]";
    let vast = "points = [{x=-30000,y=30000,height=30000}, {x=30000,y=0}, {x=0,y=-30000}]";
    let cases = [
        ("", Size { width: 320, height: 240 }),
        (SQUARE, Size { width: 840, height: 360 }),
        (malformed, Size { width: 64, height: 48 }),
        (tiny, Size { width: 480, height: 320 }),
        (vast, Size { width: 1920, height: 1080 }),
    ];
    let mut random = Random::new(3);
    for (file, size) in cases {
        let mut harness = Harness::open_at(file, size);
        for step in 0..400 {
            harness.editor.handle(random_event(&mut random, size));
            if step % 25 == 0 {
                harness.draw();
            }
        }
        harness.editor.question = None;
        let saved = harness.save();
        assert_eq!(Harness::open(&saved).editor.draft.text(), harness.editor.draft.text(), "{saved}");
    }
}
