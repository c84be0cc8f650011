//! Tests of what a library lists, and of when it reads a user's files.

use std::cell::RefCell;
use std::path::Path;

use super::*;

#[test]
fn every_file_under_assets_is_listed_and_loads() {
    let library = Library::default();
    for Shelf { kind, name, .. } in SHELVES {
        let on_disk = std::fs::read_dir(format!("{}/assets/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        assert_eq!(on_disk.count(), library.ids(*kind).len(), "{name}");
        for id in library.ids(*kind) {
            let problem = match kind {
                Kind::Track => library.track(id).err(),
                Kind::Car => library.car(id).err(),
                Kind::Body => library.body(id).err(),
                Kind::Theme => library.theme(id).err(),
                Kind::Roll => library.roll(id).err(),
                Kind::LineBall => library.line_ball(id).err(),
                Kind::Cup => library.cup(id).err(),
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
