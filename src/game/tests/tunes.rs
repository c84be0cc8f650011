//! Which tune plays, and what becomes of it when its file is saved.

use std::path::Path;

use super::*;

type ReadFile = fn(&Path, u64) -> Result<Vec<u8>, Problem>;

const SLOW: ReadFile = |_, _| Ok(b"tempo 60\npart a\nchords C\npad x\nrepeat a".into());
const FAST: ReadFile = |_, _| Ok(b"tempo 200\npart a\nchords C\npad x\nrepeat a".into());
const BROKEN: ReadFile = |_, _| Ok(b"tempo 2000".into());

fn with_mine(read_file: ReadFile) -> Library {
    let mut library = Library::default();
    library.install(|folder| Vec::from_iter((folder == "tunes").then(|| "mine.tune".into())), read_file);
    library
}

fn racing_to_mine(read_file: ReadFile) -> Game {
    let library = with_mine(read_file);
    let mut track = samples::circle(100.0, 14.0);
    track.tune = Some("mine".to_owned());
    let playthrough = Playthrough::new(Contest::Race(Race::new(trial(track))), Pilot::Autopilot);
    Game::new(Opening::Play(playthrough), Launch { library, ..Launch::default() }).unwrap()
}

fn save(game: &mut Game, read_file: ReadFile) {
    let changed = ChangedContent { library: with_mine(read_file), includes_art: false, stage: None, preset: None };
    game.hear(DiskReply::ContentChanged(Box::new(changed)));
}

#[test]
fn a_tracks_own_tune_starts_again_only_when_its_notes_change_and_plays_on_when_it_breaks() {
    let mut game = racing_to_mine(SLOW);
    let first = game.frames(30).soundscape().tune.unwrap();
    assert_eq!(first.beats_per_minute, 60);
    for read_file in [SLOW, BROKEN] {
        save(&mut game, read_file);
        assert!(Arc::ptr_eq(&game.soundscape().tune.unwrap(), &first));
    }
    assert!(game.context.content.broken().unwrap().to_string().starts_with("mine.tune:1:7:"));

    save(&mut game, FAST);
    assert_eq!(game.soundscape().tune.unwrap().beats_per_minute, 200);
    assert_eq!(game.context.content.broken(), None);
    assert_ne!(game.race().age(), Ticks(0), "the race has not started again");
}

#[test]
fn a_tune_that_is_broken_from_the_start_has_a_stand_in_until_it_is_mended() {
    let mut game = racing_to_mine(BROKEN);
    assert_eq!(game.tune().as_deref(), Some("seaside"));
    assert!(game.context.outbox.notices.current().unwrap().starts_with("mine.tune:1:7:"));
    save(&mut game, FAST);
    assert_eq!(game.context.outbox.notices.current(), None, "its warning goes at once");
    assert_eq!(game.tune().as_deref(), Some("mine"));
}
