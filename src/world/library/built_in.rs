//! The built-in content as plain files, for writing out.

use std::path::{Path, PathBuf};

use include_dir::{Dir, File};

use super::{Library, SHELVES};

impl Library {
    /// Each file's bytes, with the path that it would have in a user's folder.
    pub fn built_in_files() -> impl Iterator<Item = (PathBuf, &'static [u8])> {
        SHELVES.iter().flat_map(|shelf| {
            files(&shelf.folder).into_iter().map(|file| (Path::new(shelf.name).join(file.path()), file.contents()))
        })
    }
}

fn files(folder: &'static Dir<'static>) -> Vec<&'static File<'static>> {
    folder.files().chain(folder.dirs().flat_map(files)).collect()
}
