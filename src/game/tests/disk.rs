//! No frame waits for the disk, even where the content is the user's own.

use std::cell::Cell;
use std::fs;
use std::path::{Path, PathBuf};

use super::*;
use crate::platform::files;

thread_local! {
    static FILES_READ: Cell<usize> = const { Cell::new(0) };
}

/// One in which every file has been replaced by a user's copy on disk, whose reads are counted.
fn users_library() -> Library {
    fn list(folder: &str) -> Vec<PathBuf> {
        files::list(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets").join(folder))
    }
    fn read(path: &Path, _limit: u64) -> Result<Vec<u8>, Problem> {
        FILES_READ.set(FILES_READ.get() + 1);
        fs::read(path).map_err(|error| Problem::in_file(path.display(), error))
    }
    let mut library = Library::default();
    library.install(list, read);
    library
}

/// On a tour of all that loads content: the lab, a trip, the lobby, the garage, a race, the cups, the booths and the levels.
fn files_read_on_a_tour(library: Library) -> usize {
    let mut game = Game::new(Opening::Title, Launch { library, ..Launch::default() }).unwrap();
    FILES_READ.set(0);
    game.tap("F1 Escape Enter Enter Enter Escape Up Up Enter Escape Down Enter Right Right Enter Enter Right Enter")
        .frames(2)
        .picture();
    assert_eq!(game.race().track().id, "petal-valley");
    game.tap(
        "Escape Up Up Enter Down Enter Escape Down Down Down Down Down Enter Escape Down Enter Escape Down Enter Enter",
    )
    .picture();
    assert_eq!(game.played().contest().stage().id(), "draw-1");
    assert_eq!(game.context.outbox.notices.current(), None);
    FILES_READ.get()
}

#[test]
fn a_game_with_a_preloaded_library_reads_no_file() {
    assert!(files_read_on_a_tour(users_library()) > 0, "the tour needs no files");
    assert_eq!(files_read_on_a_tour(users_library().preloaded()), 0);
}
