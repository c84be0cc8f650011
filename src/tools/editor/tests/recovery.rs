//! The recovery copy of work that is not saved.

use super::{EditorRequest, Harness, MouseButton, SQUARE, source};
use crate::tools::editor::RecoveryChange;

/// The text that the editor wants kept.
fn copy_of(harness: &mut Harness) -> String {
    let Some(RecoveryChange::Keep(draft)) = harness.editor.take_recovery_change() else { panic!("nothing to keep") };
    draft.text()
}

fn offered(copy: &str) -> Harness {
    let mut harness = Harness::open(SQUARE);
    harness.editor.offer_recovery(&source(copy)).unwrap();
    harness
}

fn removes_its_copy(harness: &mut Harness) -> bool {
    matches!(harness.editor.take_recovery_change(), Some(RecoveryChange::Remove))
}

#[test]
fn restored_work_saves_just_as_it_would_have() {
    let mut first = Harness::open(SQUARE);
    first.stroke(MouseButton::Left, &[first.pixel(600, 400), first.pixel(550, 350)]);
    first.keys("H");
    let mut second = offered(&copy_of(&mut first));
    second.keys("Enter");
    assert!(second.editor.has_changed());
    assert_eq!(second.save(), first.save());
    assert!(removes_its_copy(&mut second));
}

#[test]
fn a_recovery_copy_goes_only_when_its_work_is_given_up() {
    let mut first = Harness::open(SQUARE);
    assert!(first.editor.take_recovery_change().is_none());
    first.keys("H");
    let copy = copy_of(&mut first);
    first.keys("Escape");
    assert!(first.editor.take_recovery_change().is_none());
    first.keys("D");
    assert!(removes_its_copy(&mut first));

    let mut second = offered(&copy);
    assert!(matches!(second.keys("Escape"), Some(EditorRequest::Quit)));
    assert!(second.editor.take_recovery_change().is_none());
    second.keys("D");
    assert!(removes_its_copy(&mut second));
}
