//! Watches the user's content, and reads it again, off the frame thread, when a file is saved.
//!
//! Editors save by writing another file and renaming it, so it is folders that are watched, and a change counts only
//! once things have been quiet for a moment.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{fs, iter, thread};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use super::files;
use crate::game::{ChangedContent, DiskReply, NamedFile};
use crate::world::Library;

const QUIET: Duration = Duration::from_millis(120);
/// So many changes end a burst, even if things never go quiet.
const LONGEST_BURST: usize = 10_000;

/// The files that the command line named by their paths.
#[derive(Clone, Debug, Default)]
pub struct Followed {
    pub stage: Option<PathBuf>,
    pub preset: Option<PathBuf>,
}

/// Sends the changed content for as long as what it returns is kept.
pub fn watch(followed: Followed, replies: Sender<DiskReply>) -> notify::Result<RecommendedWatcher> {
    let (sender, changes) = mpsc::channel();
    let mut watcher = notify::recommended_watcher(move |event| send_changed_paths(event, &sender))?;
    let watched = Watched::new(&followed);
    for folder in watched.files.iter().filter_map(|path| path.parent()) {
        watcher.watch(folder, RecursiveMode::NonRecursive)?;
    }
    for folder in &watched.content_folders {
        watcher.watch(folder, RecursiveMode::Recursive)?;
    }

    thread::spawn(move || {
        while let Some(burst) = watched.next_burst(&changes) {
            let includes_art = burst.iter().any(|path| is_art(path));
            let changed = read_again(&followed, includes_art);
            replies.send(DiskReply::ContentChanged(Box::new(changed))).ok();
        }
    });
    Ok(watcher)
}

fn send_changed_paths(event: notify::Result<Event>, sender: &Sender<PathBuf>) {
    let Ok(event) = event else { return };
    if !event.kind.is_access() {
        for path in event.paths {
            sender.send(path).ok();
        }
    }
}

/// The paths whose changes matter, with their links resolved.
struct Watched {
    files: Vec<PathBuf>,
    content_folders: Vec<PathBuf>,
}

impl Watched {
    fn new(followed: &Followed) -> Self {
        let named = followed.stage.iter().chain(&followed.preset);
        Self {
            content_folders: Library::folders().filter_map(content_folder).collect(),
            files: named.filter_map(|path| path.canonicalize().ok()).collect(),
        }
    }

    fn includes(&self, path: &PathBuf) -> bool {
        self.files.contains(path) || self.content_folders.iter().any(|folder| path.starts_with(folder))
    }

    /// Waits for a change that matters, and then for quiet. There is none once the watcher has been dropped.
    fn next_burst(&self, changes: &Receiver<PathBuf>) -> Option<Vec<PathBuf>> {
        let mut burst = vec![changes.iter().find(|path| self.includes(path))?];
        let until_quiet = iter::from_fn(|| changes.recv_timeout(QUIET).ok()).take(LONGEST_BURST);
        burst.extend(until_quiet.filter(|path| self.includes(path)));
        Some(burst)
    }
}

/// The folder is made, so that a user can see where things go. One that cannot be has nothing to watch.
fn content_folder(name: &str) -> Option<PathBuf> {
    let folder = files::home().join(name);
    fs::create_dir_all(&folder).ok()?;
    folder.canonicalize().ok()
}

fn is_art(path: &Path) -> bool {
    path.ancestors().any(|folder| folder.ends_with("themes") || folder.ends_with("bodies"))
}

/// All the reading is done here, so that the library which the game gets has no need of the disk.
fn read_again(followed: &Followed, includes_art: bool) -> ChangedContent {
    let library = files::library().preloaded();
    let stage = followed.stage.as_ref();
    let preset = followed.preset.as_ref();
    ChangedContent {
        stage: stage.map(|path| NamedFile { id: files::id_of(path), loaded: files::load_stage(path, &library) }),
        preset: preset.map(|path| NamedFile { id: files::id_of(path), loaded: files::load_preset(path, &library) }),
        includes_art,
        library,
    }
}
