//! The recovery copies of the editor's unsaved work: one for each track's file, in the user's folder.

use std::fs;
use std::io::ErrorKind;
use std::path::{self, Path, PathBuf};

use super::{FILE_LIMIT, Store};
use crate::math::Digest;
use crate::platform::files::identity::resolved;
use crate::platform::files::replace::replace;
use crate::platform::files::{self, unwritable};
use crate::tools::editor::RecoveryChange;
use crate::world::{Problem, Source, file_stem};

const FOLDER: &str = "recovery";

impl Store {
    /// Where the recovery copy of the file at `track` is, if it has one.
    pub fn recovery_path(&self, track: &Path) -> PathBuf {
        let full_path = resolved(track).or_else(|_| path::absolute(track)).unwrap_or_else(|_| track.to_owned());
        let stem = file_stem(&files::id_of(&full_path));
        let mut digest = Digest::default();
        digest.add_text(&full_path.to_string_lossy());
        self.home.join(FOLDER).join(format!("{stem}-{digest}.toml"))
    }

    pub fn recovery_copy(&self, track: &Path) -> Result<Option<Source>, Problem> {
        let path = self.recovery_path(track);
        path.exists().then(|| files::read_source(&path, FILE_LIMIT)).transpose()
    }

    pub fn change_recovery(&self, track: &Path, change: &RecoveryChange) -> Result<(), Problem> {
        let path = self.recovery_path(track);
        if let RecoveryChange::Keep(draft) = change {
            return replace(&path, draft.text().as_bytes());
        }
        match fs::remove_file(&path) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(unwritable(&path, error)),
            _ => Ok(()),
        }
    }
}
