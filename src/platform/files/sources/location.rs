//! Where a content file lies: by itself, or in folders that are laid out as a user's are.

use std::path::{Path, PathBuf};

use crate::platform::files::identity::is_same_file;
use crate::platform::files::{home, is_bare_word, list_content, read};
use crate::world::{Library, Piece, Theme, is_same_name};

#[derive(Clone, Debug)]
pub struct Location {
    pub file: PathBuf,
    /// The folder that it lies in. For a theme, it is the one that the theme's folder lies in.
    folder: PathBuf,
    /// Where `tracks`, `themes` and the rest are looked for: the folder above, if that is one of them.
    pub root: PathBuf,
}

impl Location {
    /// An id has none, and nor has a file of the user's own folder.
    pub fn of(file: &Path) -> Option<Self> {
        if is_bare_word(file) && !file.is_file() {
            return None;
        }
        let parent = file.parent()?;
        let is_a_theme = is_same_name(&file.file_name()?.to_string_lossy(), Theme::FILE);
        let folder = if is_a_theme { above(parent) } else { parent.to_owned() };
        let root = if Piece::kind_in(&name_of(&folder)).is_some() { above(&folder) } else { folder.clone() };
        let location = Self { file: file.to_owned(), folder, root };
        let is_installed = location.is_laid_out() && is_same_file(&openable(&location.root), &home());
        (!is_installed).then_some(location)
    }

    pub fn is_laid_out(&self) -> bool {
        self.root != self.folder
    }

    /// Those of `tracks`, `themes` and the rest that are there.
    pub fn shelves(&self) -> Vec<PathBuf> {
        Library::folders().map(|name| self.root.join(name)).filter(|folder| folder.is_dir()).collect()
    }

    /// Where to look for what the file names, the nearest last.
    pub fn near_folders(&self) -> Vec<PathBuf> {
        let mut folders = self.shelves();
        folders.push(openable(&self.folder));
        folders
    }

    /// Adds all that is laid out with it, if it is.
    pub fn add_layout_to(&self, library: &mut Library) {
        if self.is_laid_out() {
            library.install(|name| list_content(&self.root.join(name)), read);
        }
    }
}

/// The parent of a bare name is an empty path.
fn openable(folder: &Path) -> PathBuf {
    if folder.as_os_str().is_empty() { PathBuf::from(".") } else { folder.to_owned() }
}

/// A folder's own name, even if it is spelt `.` or `..`.
pub fn name_of(folder: &Path) -> String {
    let spelt_out = match folder.file_name() {
        Some(_) => folder.to_owned(),
        None => openable(folder).canonicalize().unwrap_or_default(),
    };
    spelt_out.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn above(folder: &Path) -> PathBuf {
    match (folder.file_name(), folder.parent()) {
        (Some(_), Some(parent)) => parent.to_owned(),
        _ => folder.join(".."),
    }
}
