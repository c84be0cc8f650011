//! Watches the user's content, and reads it again, off the frame thread, when a file is saved.
//!
//! Editors save by writing another file and renaming it, so it is folders that are watched, and a change counts only
//! once things have been quiet for a moment.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;
use std::{fs, thread};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use super::files;
use crate::game::{DiskReply, Fresh};
use crate::world::Library;

const QUIET: Duration = Duration::from_millis(120);

/// The files that the command line named by their paths.
#[derive(Clone, Debug, Default)]
pub struct Followed {
    pub stage: Option<PathBuf>,
    pub preset: Option<PathBuf>,
}

/// Sends news for as long as what it returns is kept.
pub fn watch(followed: Followed, news: Sender<DiskReply>) -> notify::Result<RecommendedWatcher> {
    let (sender, changes) = mpsc::channel();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        let changed = event.into_iter().filter(|event| !event.kind.is_access()).flat_map(|event| event.paths);
        changed.for_each(|path| _ = sender.send(path));
    })?;

    // The folders are made, so that a user can see where things go. One that cannot be has nothing to watch.
    let shelves: Vec<PathBuf> = Library::folders()
        .map(|name| files::home().join(name))
        .filter_map(|folder| fs::create_dir_all(&folder).and_then(|()| folder.canonicalize()).ok())
        .collect();
    let named: Vec<PathBuf> =
        followed.stage.iter().chain(&followed.preset).filter_map(|path| path.canonicalize().ok()).collect();
    for folder in named.iter().filter_map(|path| path.parent()) {
        watcher.watch(folder, RecursiveMode::NonRecursive)?;
    }
    for shelf in &shelves {
        watcher.watch(shelf, RecursiveMode::Recursive)?;
    }

    thread::spawn(move || {
        let matters = |path: &PathBuf| named.contains(path) || shelves.iter().any(|shelf| path.starts_with(shelf));
        while let Some(first) = changes.iter().find(matters) {
            let burst = std::iter::from_fn(|| changes.recv_timeout(QUIET).ok()).take(10_000).filter(matters);
            let art = burst.chain([first]).filter(|path| is_art(path)).count() > 0;
            news.send(DiskReply::Fresh(Box::new(read(&followed, art)))).ok();
        }
    });
    Ok(watcher)
}

fn is_art(path: &Path) -> bool {
    path.ancestors().any(|folder| folder.ends_with("themes") || folder.ends_with("bodies"))
}

fn read(Followed { stage, preset }: &Followed, art: bool) -> Fresh {
    let library = files::library();
    Fresh {
        stage: stage.as_ref().map(|path| (files::id_of(path), files::load_stage(path, &library))),
        preset: preset.as_ref().map(|path| (files::id_of(path), files::load_preset(path, &library))),
        art,
        library,
    }
}
