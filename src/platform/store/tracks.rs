//! Finds the file that the editor is to work on, among the user's tracks.

use std::path::PathBuf;

use super::Store;
use crate::game::{FoundTrack, TrackToEdit};
use crate::platform::files;
use crate::world::{Problem, Source, is_same_name};

const FOLDER: &str = "tracks";

impl Store {
    /// It writes nothing: a new track has no file until it is saved.
    pub fn find_track(&self, wanted: TrackToEdit) -> Result<FoundTrack, Problem> {
        let (path, copy_of) = match wanted {
            TrackToEdit::File(path) => (path, None),
            TrackToEdit::New { stem, copy_of } => (self.free_track_path(&stem), copy_of),
        };
        let source = path.exists().then(|| files::read_source(&path, Source::CONTENT_LIMIT)).transpose()?;
        Ok(FoundTrack {
            id: files::id_of(&path),
            recovery: self.recovery_copy(&path).transpose(),
            path,
            source,
            copy_of,
        })
    }

    /// The first of `stem`, `stem-2` and so on that is no track's id.
    fn free_track_path(&self, stem: &str) -> PathBuf {
        let taken: Vec<String> = self.list(FOLDER).iter().map(|path| files::id_of(path)).collect();
        let mut id = stem.to_owned();
        let mut number = 1;
        while taken.iter().any(|other| is_same_name(other, &id)) {
            number += 1;
            id = format!("{stem}-{number}");
        }
        self.home.join(FOLDER).join(format!("{id}.toml"))
    }
}
