//! The user's folder of settings, records and replays.
//!
//! A file is written under another name, then renamed, so a crash or a full disk leaves the old one whole. It is
//! read again first, under a lock, so two copies of the game lose nothing of each other's, and a file that cannot
//! be read, or is from a newer version, is never overwritten.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::files::{self, unwritable};
use crate::game::stored::{CupProgress, Record, Settings, Stored, StoredFile};
use crate::world::Problem;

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
        stored.cups = self.read_folder(CupProgress::FOLDER, &mut complain);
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
            Err(problem) => return Err(Problem::new(format_args!("not saved, so as to keep {problem}"))),
        };
        replace(&path, merged.text().as_bytes())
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

/// Replaces a file with `bytes` all at once, or not at all.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    write_and_rename(path, bytes).map_err(|error| unwritable(path, error))
}

fn write_and_rename(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // The parent of a bare file name is an empty path.
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut file: NamedTempFile = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

#[cfg(test)]
mod tests;
