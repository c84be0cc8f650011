//! The user's folder of settings, records and replays.
//!
//! A file is written beside its place and then renamed, so a crash or a full disk leaves the old one whole. It is
//! read again first, under a lock, so two copies of the game lose nothing of each other's, and a file that cannot
//! be read, or is from a newer version, is never overwritten.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::files::{self, unwritable};
use crate::game::stored::{CupProgress, Record, Settings, Stored, Unit};
use crate::world::{Problem, Source};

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
        let settings = read(&self.home.join(Settings::FILE)).map_err(&mut complain).ok().flatten();
        let mut stored = Stored { settings: settings.unwrap_or_default(), ..Stored::default() };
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

    fn read_folder<T: Unit>(&self, folder: &str, complain: &mut impl FnMut(Problem)) -> Vec<T> {
        self.list(folder).iter().filter_map(|path| read(path).map_err(&mut *complain).ok()?).collect()
    }

    pub fn save<T: Unit>(&self, unit: T) -> Result<(), Problem> {
        let path = self.home.join(unit.path());
        let _lock = self.lock().map_err(|error| unwritable(&path, error))?;
        let on_disk =
            read::<T>(&path).map_err(|problem| Problem::new(format_args!("not saved, so as to keep {problem}")))?;
        replace(&path, on_disk.into_iter().fold(unit, T::merged).text().as_bytes())
    }

    /// Writes a file under the first free name of `stem`, `stem-2` and so on.
    pub fn add(&self, folder: &str, stem: &str, extension: &str, bytes: &[u8]) -> Result<PathBuf, Problem> {
        let folder = self.home.join(folder);
        let _lock = self.lock().map_err(|error| unwritable(&folder, error))?;
        let name =
            |count: u32| if count == 1 { format!("{stem}.{extension}") } else { format!("{stem}-{count}.{extension}") };
        let path =
            (1..).map(|count| folder.join(name(count))).find(|path| !path.exists()).expect("there is a free name");
        replace(&path, bytes).map(|()| path)
    }

    /// Held until the file is dropped, or the process ends.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.home)?;
        let file = File::create(self.home.join(".lock"))?;
        file.lock().map(|()| file)
    }
}

/// `None` if there is no such file.
fn read<T: Unit>(path: &Path) -> Result<Option<T>, Problem> {
    let parse = |source: Source| T::parse(&source);
    path.exists().then(|| files::read_source(path, FILE_LIMIT).and_then(parse)).transpose()
}

/// Puts `bytes` in a file's place all at once, or not at all.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    let write = || {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let mut file: NamedTempFile = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        io::Result::Ok(file.persist(path)?)
    };
    write().map(|_| ()).map_err(|error| unwritable(path, error))
}

#[cfg(test)]
mod tests;
