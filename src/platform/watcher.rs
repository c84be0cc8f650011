//! Watches the user's content, and reads it again, off the frame thread, when a file is saved.
//!
//! Editors save by writing another file and renaming it, so it is folders that are watched, and a change counts only
//! once things have been quiet for a moment. A file that never goes quiet is not waited for.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{fs, thread};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use super::files;
use super::files::sources::Sources;
use crate::game::{ChangedContent, DiskReply, NamedFile};
use crate::world::{Kind, Library, Piece, is_palette_file};

const QUIET: Duration = Duration::from_millis(120);
/// A file that has gone quiet waits no longer than this for others to do so.
const LONGEST_WAIT: Duration = Duration::from_millis(400);

/// The files that the command line named by their paths.
#[derive(Clone, Debug, Default)]
pub struct Followed {
    pub stage: Option<PathBuf>,
    pub preset: Option<PathBuf>,
    /// What lies around them.
    pub sources: Sources,
}

/// Sends the changed content for as long as what it returns is kept.
pub fn watch(followed: Followed, replies: Sender<DiskReply>) -> notify::Result<RecommendedWatcher> {
    let (sender, changes) = mpsc::channel();
    let mut watcher = notify::recommended_watcher(move |event| send_changed_paths(event, &sender))?;
    let watched = Watched::new(&followed);
    for folder in watched.files.iter().filter_map(|path| path.parent()) {
        watcher.watch(folder, RecursiveMode::NonRecursive)?;
    }
    for folder in &watched.mixed_folders {
        watcher.watch(folder, RecursiveMode::NonRecursive)?;
    }
    for folder in &watched.content_folders {
        watcher.watch(folder, RecursiveMode::Recursive)?;
    }

    thread::spawn(move || {
        let mut pending = Pending::default();
        while let Some(burst) = watched.next_burst(&changes, &mut pending) {
            let includes_art = burst.iter().any(|path| is_art(path) || watched.may_be_loose_art(path));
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
    /// Those that hold other things too.
    mixed_folders: Vec<PathBuf>,
    /// The editor sees to its own track.
    edited: Option<PathBuf>,
}

impl Watched {
    fn new(followed: &Followed) -> Self {
        let named = followed.stage.iter().chain(&followed.preset);
        let resolved = |folders: Vec<PathBuf>| folders.into_iter().filter_map(|folder| folder.canonicalize().ok());
        let around_them = resolved(followed.sources.content_folders());
        Self {
            content_folders: Library::folders().filter_map(content_folder).chain(around_them).collect(),
            mixed_folders: resolved(followed.sources.mixed_folders()).collect(),
            edited: followed.sources.edited_file().and_then(|path| files::identity::resolved(path).ok()),
            files: named.filter_map(|path| path.canonicalize().ok()).collect(),
        }
    }

    fn includes(&self, path: &PathBuf) -> bool {
        let is_content = self.content_folders.iter().any(|folder| path.starts_with(folder));
        // A preset may come to name any palette that lies beside it.
        let is_palette = is_palette_file(path) && self.files.iter().any(|file| file.parent() == path.parent());
        self.files.contains(path) || is_content || is_palette || self.is_a_neighbour(path)
    }

    /// Whether it lies near a file that is followed, and may be something that this names.
    fn is_a_neighbour(&self, path: &PathBuf) -> bool {
        let is_near = self.mixed_folders.iter().any(|folder| path.parent() == Some(folder));
        let is_followed = self.files.contains(path) || self.edited.as_ref() == Some(path);
        is_near && !is_followed && Piece::has_content_extension(path)
    }

    /// No folder's name tells what a neighbour is, or what lies in a theme's folder that is one.
    fn may_be_loose_art(&self, path: &PathBuf) -> bool {
        let folder_above = path.ancestors().nth(2);
        let is_in_a_theme = self.mixed_folders.iter().any(|folder| folder_above == Some(folder));
        is_in_a_theme || self.is_a_neighbour(path)
    }

    /// Waits for a change that matters, and then for quiet. There is none once the watcher has been dropped.
    fn next_burst(&self, changes: &Receiver<PathBuf>, pending: &mut Pending) -> Option<Vec<PathBuf>> {
        loop {
            let now = Instant::now();
            let wait = match pending.due() {
                Some(due) if due <= now => return Some(pending.take_quiet(now)),
                Some(due) => due - now,
                None => Duration::MAX,
            };
            match changes.recv_timeout(wait) {
                Ok(path) if self.includes(&path) => pending.note(path, Instant::now()),
                Ok(_) | Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return None,
            }
        }
    }
}

/// The files that have changed and have not been read again.
#[derive(Default)]
struct Pending {
    last_changes: BTreeMap<PathBuf, Instant>,
}

impl Pending {
    fn note(&mut self, path: PathBuf, now: Instant) {
        self.last_changes.insert(path, now);
    }

    /// When to read again, if nothing more changes.
    fn due(&self) -> Option<Instant> {
        let all_are_quiet = *self.last_changes.values().max()? + QUIET;
        let one_has_waited_enough = *self.last_changes.values().min()? + LONGEST_WAIT;
        Some(all_are_quiet.min(one_has_waited_enough))
    }

    fn take_quiet(&mut self, now: Instant) -> Vec<PathBuf> {
        let quiet = self.last_changes.extract_if(.., |_, changed| *changed + QUIET <= now);
        quiet.map(|(path, _)| path).collect()
    }
}

/// The folder is made, so that a user can see where things go. One that cannot be has nothing to watch.
fn content_folder(name: &str) -> Option<PathBuf> {
    let folder = files::home().join(name);
    fs::create_dir_all(&folder).ok()?;
    folder.canonicalize().ok()
}

fn is_art(path: &Path) -> bool {
    let is_a_picture = Kind::Picture.has_extension_of(path);
    is_a_picture || path.ancestors().any(|folder| folder.ends_with("themes") || folder.ends_with("bodies"))
}

/// All the reading is done here, so that the library which the game gets has no need of the disk.
fn read_again(followed: &Followed, includes_art: bool) -> ChangedContent {
    let library = followed.sources.library().preloaded();
    let stage = followed.stage.as_ref();
    let preset = followed.preset.as_ref();
    ChangedContent {
        stage: stage.map(|path| NamedFile { id: files::id_of(path), loaded: files::load_stage(path, &library) }),
        preset: preset.map(|path| NamedFile { id: files::id_of(path), loaded: files::load_preset(path, &library) }),
        includes_art,
        library,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_that_are_saved_together_are_read_together() {
        let start = Instant::now();
        let mut pending = Pending::default();
        pending.note("a.png".into(), start);
        pending.note("b.png".into(), start + Duration::from_millis(100));
        let due = pending.due().unwrap();
        assert_eq!(due - start, Duration::from_millis(220));
        assert_eq!(pending.take_quiet(due).len(), 2);
        assert_eq!(pending.due(), None);
    }

    #[test]
    fn a_file_that_keeps_changing_holds_up_no_other() {
        let start = Instant::now();
        let mut pending = Pending::default();
        pending.note("track.toml".into(), start);
        let mut bursts = Vec::new();
        for now in (0..50).map(|count| start + Duration::from_millis(20) * count) {
            pending.note("log.txt".into(), now);
            if pending.due().is_some_and(|due| due <= now) {
                bursts.push(pending.take_quiet(now));
            }
        }
        assert_eq!(bursts, [[PathBuf::from("track.toml")]]);
    }
}
