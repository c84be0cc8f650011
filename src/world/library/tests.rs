//! Tests of what a library lists, and of when it reads a user's files.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use super::*;

#[test]
fn every_file_under_assets_is_listed_and_loads() {
    let library = Library::default();
    for Shelf { kind, name, .. } in SHELVES {
        // No picture is built in, so there is no such folder.
        let on_disk = std::fs::read_dir(format!("{}/assets/{name}", env!("CARGO_MANIFEST_DIR")));
        assert_eq!(on_disk.map_or(0, Iterator::count), library.ids(*kind).len(), "{name}");
        for id in library.ids(*kind) {
            let problem = match kind {
                Kind::Track => library.track(id).err(),
                Kind::Car => library.car(id).err(),
                Kind::Body => library.body(id).err(),
                Kind::Theme => library.theme(id).err(),
                Kind::Roll => library.roll(id).err(),
                Kind::LineBall => library.line_ball(id).err(),
                Kind::Cup => library.cup(id).err(),
                Kind::Tune => library.tune(id).err(),
                _ => library.source(*kind, id).err(),
            };
            assert_eq!(problem, None);
        }
    }
}

#[test]
fn a_users_files_follow_the_built_in_ones_or_take_their_place() {
    let mut library = Library::default();
    let files = ["Loop-10.TOML", "loop-9.toml", "riviera.toml", "notes.txt", ".hidden.toml"].map(PathBuf::from);
    let list = |folder: &str| if folder == "tracks" { files.to_vec() } else { Vec::new() };
    library.install(list, |_, _| Ok(b"mine".into()));
    assert_eq!(library.ids(Kind::Track), [Library::default().ids(Kind::Track), vec!["loop-9", "loop-10"]].concat());
    assert_eq!(library.source(Kind::Track, "riviera").unwrap().1.text(), "mine");
}

#[test]
fn ids_ignore_letter_case_and_a_slip_names_the_nearest() {
    assert_eq!(Library::default().find(Kind::Track, "RIVIERA"), Ok("riviera"));
    assert_eq!(
        Library::default().find(Kind::Car, "clasic").unwrap_err(),
        "there is no car \"clasic\"; did you mean \"classic\"?"
    );
}

thread_local! {
    /// The paths that this test has read.
    static READ: RefCell<Vec<PathBuf>> = const { RefCell::new(Vec::new()) };
}

/// A disk with a copy of the built-in files, on which a file called `large-…` is as large as it may be.
fn read_from_copy(path: &Path, limit: u64) -> Result<Vec<u8>, Problem> {
    READ.with_borrow_mut(|paths| paths.push(path.to_owned()));
    if path.to_string_lossy().contains("large-") {
        return Ok(vec![b' '; limit as usize]);
    }
    match Library::built_in_files().find(|(known, _)| known == path) {
        Some((_, bytes)) => Ok(bytes.to_vec()),
        None => Err(Problem::in_file(path.display(), "it is gone")),
    }
}

fn installed(paths: &[impl AsRef<Path>]) -> Library {
    let paths: Vec<PathBuf> = paths.iter().map(|path| path.as_ref().to_owned()).collect();
    let mut library = Library::default();
    library.install(|folder| paths.iter().filter(|path| path.starts_with(folder)).cloned().collect(), read_from_copy);
    library
}

#[test]
fn a_preloaded_library_gives_the_same_content_and_problems_without_reading() {
    let lazy = installed(&["tracks/riviera.toml", "tracks/lost.toml", "themes/coast", "themes/lost"]);
    assert!(READ.take().is_empty());
    let pictures = lazy.theme("coast").unwrap().decoded.len();
    let preloaded = lazy.preloaded().forgiving();
    READ.take();

    assert_eq!(preloaded.track("riviera").unwrap().name, "Riviera");
    assert_eq!(preloaded.theme("coast").unwrap().decoded.len(), pictures);
    assert!(preloaded.track("lost").unwrap_err().to_string().ends_with("lost.toml: it is gone"));
    assert!(preloaded.theme("lost").unwrap_err().to_string().ends_with("theme.toml: it is gone"));
    assert_eq!(READ.take(), Vec::<PathBuf>::new());
}

#[test]
fn preloading_stops_at_its_budget_and_the_rest_is_read_when_asked_for() {
    // 32 files of 2 MB fill the 64 MB, and the next is found not to fit.
    let paths: Vec<String> = (0..100).map(|number| format!("tracks/large-{number}.toml")).collect();
    let library = installed(&paths).preloaded();
    assert_eq!(READ.take().len(), 33);
    assert!(library.source(Kind::Track, "large-31").is_ok() && READ.take().is_empty());
    assert!(library.source(Kind::Track, "large-32").is_ok() && READ.take().len() == 1);
}

#[test]
fn a_file_with_a_stray_space_in_its_name_can_be_asked_for() {
    let library = installed(&["tracks/large-1 .toml", "tracks/\u{a0}large-2.toml"]);
    for name in ["large-1", "large-1 ", "large-2", "\u{a0}large-2"] {
        assert!(library.source(Kind::Track, name).is_ok(), "{name:?}");
    }
}

/// With these files, none of which can be read.
fn with_broken(paths: &[&str]) -> Library {
    let paths: Vec<PathBuf> = paths.iter().map(PathBuf::from).collect();
    let list = |folder: &str| paths.iter().filter(|path| path.parent() == Some(Path::new(folder))).cloned().collect();
    let mut library = Library::default();
    library.install(list, |_, _| Ok(b"broken".into()));
    library
}

#[test]
fn a_broken_file_gives_way_to_the_built_in_one_that_it_hides_with_one_warning() {
    let library = with_broken(&["cars/comet.toml", "tracks/riviera.toml", "cups/sun.toml", "roll/roll-1.toml"]);
    for _ in 0..2 {
        assert_eq!(library.car("comet").unwrap().name, "Comet");
        assert_eq!(library.track("riviera").unwrap().name, "Riviera");
        assert!(library.cup("sun").is_ok() && library.stage(Kind::Roll, "roll-1").is_ok());
    }
    assert_eq!(library.take_warnings().len(), 4);
    assert!(library.strict().car("comet").unwrap_err().to_string().starts_with("cars/comet.toml:1:"));
}

#[test]
fn of_the_broken_files_that_hide_nothing_only_a_body_has_a_stand_in() {
    let library = with_broken(&["bodies/mine.toml", "cars/mine.toml"]);
    assert!(library.body("mine").is_ok());
    assert!(library.car("mine").is_err());
}

#[test]
fn loading_again_keeps_the_stand_ins_in_use_and_takes_no_new_one() {
    let earlier = with_broken(&["cars/comet.toml"]);
    earlier.car("comet").unwrap();
    let later = with_broken(&["cars/comet.toml", "cars/wasp.toml"]);
    later.carry_on_from(&earlier);
    assert!(later.without_new_stand_ins().car("comet").is_ok());
    assert!(later.without_new_stand_ins().car("wasp").is_err());
    assert_eq!(later.take_warnings(), []);
}

#[test]
fn files_whose_ids_clash_are_reported_whichever_is_listed_first() {
    for pair in [["tracks/MyTrack.toml", "tracks/mytrack.toml"], ["tracks/cafe\u{301}.toml", "tracks/caf\u{e9}.toml"]] {
        let [passed_over, used] = pair;
        for paths in [pair, [used, passed_over]] {
            let warnings = with_broken(&paths).take_warnings();
            assert_eq!(warnings.len(), 1);
            assert!(warnings[0].to_string().starts_with(&format!("{passed_over}: this is passed over, as {used} ")));
        }
    }
}

#[test]
fn an_id_is_found_however_its_accents_are_written_and_stays_as_records_have_it() {
    for on_disk in ["cafe\u{301}", "caf\u{e9}"] {
        let library = with_broken(&[&format!("tracks/{on_disk}.toml")]);
        for typed in ["CAFE\u{301}", "caf\u{e9}"] {
            assert_eq!(library.find(Kind::Track, typed), Ok(on_disk));
        }
    }
}

#[test]
fn every_built_in_theme_has_room_on_the_longest_track_and_no_body_is_inside_out() {
    let library = Library::default();
    for id in library.ids(Kind::Theme) {
        assert!(library.measured_theme(id).unwrap().longest_track() > 200_000, "{id}");
    }
    for id in library.ids(Kind::Body) {
        assert!(!library.body(id).unwrap().is_inside_out(), "{id}");
    }
}
