//! The user's folder of settings, records, high scores and replays.
//!
//! A file is written under another name, then renamed, so a crash or a full disk leaves the old one whole. It is
//! read again first, under a lock, so two copies of the game lose nothing of each other's, and a file that cannot
//! be read, or is from a newer version, is never overwritten.

mod patch;
mod recovery;
mod replays;
mod tracks;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::files::replace::{TEMPORARY_PREFIX, clear_stale, replace};
use super::files::{self, unwritable};
use crate::game::SettingsChange;
use crate::game::stored::{Career, CupProgress, Record, ScoreTable, Settings, Stored, StoredFile};
use crate::world::{Problem, Source};

/// How the first releases named a temporary file. Other programs do too, so these are cleared only from this folder.
const EARLIER_TEMPORARY_PREFIX: &str = ".tmp";
/// The largest record, in bytes: room for a ghost of six hours.
const FILE_LIMIT: u64 = 8 << 20;

#[derive(Clone, Debug)]
pub struct Store {
    home: PathBuf,
}

impl Store {
    pub fn new(home: PathBuf) -> Self {
        Self { home }
    }

    /// All that can be read. `complain` is told of each file that cannot.
    pub fn load(&self, mut complain: impl FnMut(Problem)) -> Stored {
        let mut stored = Stored::default();
        if let Some(settings) = read_or_complain(&self.home.join(Settings::FILE), &mut complain) {
            stored.settings = settings;
        }
        for record in self.read_folder::<Record>(Record::FOLDER, &mut complain) {
            stored.offer(record);
        }
        stored.career = read_or_complain(&self.home.join(Career::FILE), &mut complain).unwrap_or_default();
        stored.cups = self.read_folder(CupProgress::FOLDER, &mut complain);
        for table in self.read_folder::<ScoreTable>(ScoreTable::FOLDER, &mut complain) {
            stored.offer_scores(table);
        }
        stored
    }

    /// The TOML files in one of the folders.
    pub fn list(&self, folder: &str) -> Vec<PathBuf> {
        let mut paths = files::list(&self.home.join(folder));
        paths.retain(|path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")));
        paths
    }

    fn read_folder<T: StoredFile>(&self, folder: &str, complain: &mut impl FnMut(Problem)) -> Vec<T> {
        self.list(folder).iter().filter_map(|path| read_or_complain(path, complain)).collect()
    }

    /// Writes `contents` to its file, merged with what that already holds.
    pub fn save<T: StoredFile>(&self, contents: T) -> Result<(), Problem> {
        let path = self.home.join(contents.path());
        let _lock = self.lock().map_err(|error| unwritable(&path, error))?;
        let merged = match read(&path) {
            Ok(Some(on_disk)) => contents.merged(on_disk),
            Ok(None) => contents,
            Err(problem) => return Err(not_saved(problem)),
        };
        replace(&path, merged.text().as_bytes())
    }

    /// Makes one change to the settings' file. All else in it stays, whoever wrote it.
    pub fn change_settings(&self, change: &SettingsChange) -> Result<(), Problem> {
        let path = self.home.join(Settings::FILE);
        let _lock = self.lock().map_err(|error| unwritable(&path, error))?;
        let text =
            if path.exists() { changed_settings(&path, change).map_err(not_saved)? } else { change.after.text() };
        replace(&path, text.as_bytes())
    }

    /// Removes the temporary files that were left when a save was killed.
    pub fn clear_stale_files(&self) {
        let mut folders = files::list(&self.home);
        folders.retain(|path| path.is_dir());
        folders.push(self.home.clone());
        for folder in folders {
            clear_stale(&folder, TEMPORARY_PREFIX);
            clear_stale(&folder, EARLIER_TEMPORARY_PREFIX);
        }
    }

    /// Writes a file under the first free name of `stem`, `stem-2` and so on.
    pub fn add(&self, folder: &str, stem: &str, extension: &str, bytes: &[u8]) -> Result<PathBuf, Problem> {
        let folder = self.home.join(folder);
        let _lock = self.lock().map_err(|error| unwritable(&folder, error))?;
        let mut path = folder.join(format!("{stem}.{extension}"));
        let mut number = 1;
        while path.exists() {
            number += 1;
            path = folder.join(format!("{stem}-{number}.{extension}"));
        }
        replace(&path, bytes)?;
        Ok(path)
    }

    /// Held until the file is dropped, or the process ends.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.home)?;
        let file = File::create(self.home.join(".lock"))?;
        file.lock()?;
        Ok(file)
    }
}

/// `None` if there is no such file.
fn read<T: StoredFile>(path: &Path) -> Result<Option<T>, Problem> {
    if !path.exists() {
        return Ok(None);
    }
    let source = files::read_source(path, FILE_LIMIT)?;
    T::parse(&source).map(Some)
}

fn read_or_complain<T: StoredFile>(path: &Path, complain: &mut impl FnMut(Problem)) -> Option<T> {
    match read(path) {
        Ok(contents) => contents,
        Err(problem) => {
            complain(problem);
            None
        }
    }
}

/// The text of the settings' file, with a change made to it.
fn changed_settings(path: &Path, change: &SettingsChange) -> Result<String, Problem> {
    let typed = files::read_source(path, FILE_LIMIT)?;
    Settings::parse(&typed)?;
    let patched = patch::patched(typed.text(), &change.before.text(), &change.after.text());
    let text = patched.map_err(|error| Problem::in_file(path.display(), error.message()))?;
    // The change may not fit with what another copy of the game has written.
    Settings::parse(&Source::new(typed.name(), text.as_bytes())?)?;
    Ok(typed.as_saved(&text))
}

/// `problem` is why the file that is there cannot be read.
pub fn not_saved(problem: Problem) -> Problem {
    Problem::new(format_args!("not saved, so as to keep {problem}"))
}

#[cfg(test)]
mod tests;
