//! The way from the title into the editor, and back.

use super::every_screen::name_of;
use super::*;
use crate::platform::store::Store;
use crate::tools::editor::SaveOutcome;

impl Game {
    /// Answers any request to find a track from `store`. The other requests are dropped.
    pub(super) fn find_tracks_in(&mut self, store: &Store) -> &mut Self {
        let requests: Vec<DiskRequest> = self.take_disk_requests().collect();
        for request in requests {
            if let DiskRequest::FindTrack(wanted) = request {
                self.hear(DiskReply::TrackFound(Box::new(store.find_track(wanted).unwrap())));
            }
        }
        self
    }
}

/// In the editor, by way of this row of the list.
pub(super) fn editing_from_the_title(row: usize, store: &Store) -> Game {
    let mut game = at_title(Stored::default());
    game.tap("Up Up Up Enter");
    (0..row).for_each(|_| _ = game.tap("Down"));
    game.tap("Enter").find_tracks_in(store);
    assert_eq!(name_of(game.screen()), "editing");
    game
}

#[test]
fn a_copy_of_a_built_in_track_is_saved_under_a_free_name_and_the_way_out_is_to_the_title() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::new(home.path().into());
    store.add("tracks", "Riviera-Copy", "toml", b"").unwrap();
    let mut game = editing_from_the_title(1, &store);
    assert_eq!(name_of(game.tap("Enter").screen()), "playing");
    game.tap("Escape Escape Enter");

    let save = game.take_disk_requests().find(|request| matches!(request, DiskRequest::SaveTrack { .. }));
    let Some(DiskRequest::SaveTrack { path, save }) = save else { panic!("nothing is saved") };
    assert_eq!(path, home.path().join("tracks/riviera-copy-2.toml"));
    let original = Library::default().track("riviera").unwrap();
    assert_eq!(save.text, original.text.replace("name = \"Riviera\"", "name = \"Riviera copy\""));

    game.hear(DiskReply::TrackSaved(SaveOutcome::Written));
    assert_eq!(name_of(game.screen()), "title");
    assert!(!game.is_over());
    assert!(game.tap("Down Down Enter").is_over(), "no editor waits behind the title");
}

#[test]
fn closing_the_window_ends_the_game_but_not_once_the_question_has_been_waved_away() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::new(home.path().into());
    let mut game = editing_from_the_title(1, &store);
    game.input(Input::CloseAsked);
    assert!(game.tap("D").is_over());

    let mut game = editing_from_the_title(1, &store);
    game.input(Input::CloseAsked);
    assert!(!game.tap("Escape Escape D").is_over());
    assert_eq!(name_of(game.screen()), "title");
}

#[test]
fn a_pad_finds_the_way_out_of_a_new_track() {
    let home = tempfile::tempdir().unwrap();
    let mut game = editing_from_the_title(0, &Store::new(home.path().into()));
    assert_eq!(name_of(game.tap("PadB").screen()), "title");
}
