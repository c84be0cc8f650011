//! Content files that a command is given by their paths, as pieces of a library.

use std::path::{Path, PathBuf};

use super::location::{Location, name_of};
use super::{is_pack, neighbours};
use crate::import::refuse_foreign;
use crate::platform::files::identity::folder_of;
use crate::platform::files::{id_of, list, list_content, read, read_content};
use crate::world::{Document, Kind, Library, Piece, Problem, Source, Theme, is_same_name, spelling_among};

/// The file that a path stands for. A folder stands for the theme in it.
pub fn file_of(path: &Path) -> PathBuf {
    if path.is_dir() { path.join(spelling_among(Theme::FILE, &list(path))) } else { path.to_owned() }
}

/// The same, but a folder with no theme is refused. Its other content, if it had any, has been given in its place.
pub fn file_to_read(path: &Path) -> Result<PathBuf, Problem> {
    let file = file_of(path);
    if path.is_dir() && !file.exists() {
        let cause =
            format!("this folder has no {}, and no other content that can be used here; name a file", Theme::FILE);
        return Err(Problem::in_file(path.display(), cause));
    }
    Ok(file)
}

/// `paths`, with the content of each folder that is no theme in its place. A folder that has none stays, to be reported.
pub fn with_folders_opened(paths: &[PathBuf]) -> Vec<PathBuf> {
    let mut opened = Vec::new();
    for path in paths {
        let content = content_in(path);
        if content.is_empty() {
            opened.push(path.clone());
        }
        opened.extend(content);
    }
    opened
}

/// What lies in `folder` itself, and in `tracks`, `themes` and the rest within it. A picture counts only in `pictures`,
/// and settings and the like do not count.
fn content_in(folder: &Path) -> Vec<PathBuf> {
    if file_of(folder).is_file() {
        return Vec::new();
    }
    let kind_of_folder = Piece::kind_in(&name_of(folder));
    let mut paths = list_content(folder);
    paths.retain(|path| !is_hidden(path));
    paths.sort();
    let mut content = Vec::new();
    for path in paths {
        let is_content = if path.is_dir() {
            file_of(&path).is_file()
        } else if Kind::Picture.has_extension_of(&path) {
            kind_of_folder == Some(Kind::Picture)
        } else {
            Piece::has_content_extension(&path) && !is_a_players_own(&path)
        };
        if is_content {
            content.push(path);
        } else if Piece::kind_in(&name_of(&path)).is_some() && kind_of_folder.is_none() {
            content.extend(content_in(&path));
        }
    }
    content
}

fn is_a_players_own(path: &Path) -> bool {
    let stated = read_content(path, Source::CONTENT_LIMIT).and_then(|source| Ok(Document::parse(&source)?.kind()));
    stated.is_ok_and(|kind| Piece::kind_of_file(kind, "").is_none())
}

pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

#[derive(Clone, Debug)]
pub struct GivenFile {
    pub piece: Piece,
    pub path: PathBuf,
}

impl GivenFile {
    /// Reads it, if it takes that to learn its kind.
    pub fn at(path: &Path) -> Result<Self, Problem> {
        let path = file_to_read(path)?;
        let folder = name_of(folder_of(&path));
        let is_large = path.metadata().is_ok_and(|file| file.len() > Source::CONTENT_LIMIT);
        let stated = match Piece::kind_by_extension(&path) {
            Some(kind) => kind,
            // Only a replay may be so large.
            None if is_large => {
                refuse_foreign(&path, None)?;
                Piece::kind_in(&folder).unwrap_or(Kind::Replay)
            }
            None => Document::parse(&read_content(&path, Source::CONTENT_LIMIT)?)?.kind(),
        };
        match Piece::kind_of_file(stated, &folder) {
            Some(kind) => Ok(Self::of_kind(kind, path)),
            None => Err(Problem::in_file(path.display(), "settings, records and progress cannot be shared")),
        }
    }

    /// A broken file is taken for what its name or its folder says, so that whatever needs it reports its fault.
    pub fn even_if_broken(path: &Path) -> Option<Self> {
        Self::at(path).ok().or_else(|| {
            let is_a_theme = is_same_name(&path.file_name()?.to_string_lossy(), Theme::FILE);
            let kind = if is_a_theme { Kind::Theme } else { Piece::kind_in(&name_of(folder_of(path)))? };
            Piece::has_content_extension(path).then(|| Self::of_kind(kind, path.to_owned()))
        })
    }

    fn of_kind(kind: Kind, path: PathBuf) -> Self {
        let name = if kind == Kind::Theme { name_of(folder_of(&path)) } else { id_of(&path) };
        Self { piece: Piece::new(kind, &name), path }
    }

    pub fn add_to(&self, library: &mut Library) {
        let reads_beside_itself = matches!(self.piece.kind, Kind::Theme | Kind::Preset);
        let beside = if reads_beside_itself { list(folder_of(&self.path)) } else { Vec::new() };
        library.add_file(&self.piece, &self.path, beside, read);
    }
}

/// Files that are given to one command. Each finds what lies around it first, and then the others.
pub struct GivenTogether {
    /// The user's content, and the files.
    shared: Library,
    /// That, with the last layout that was met, and its root. Files mostly come folder by folder.
    latest: Option<(PathBuf, Library)>,
}

impl GivenTogether {
    /// A pipe is left out, as it can be read only once.
    pub fn new(paths: &[PathBuf], mut library: Library) -> Self {
        let files: Vec<PathBuf> = paths.iter().map(|path| file_of(path)).collect();
        let content = files.iter().filter(|path| path.is_file() && !is_pack(path));
        let given: Vec<GivenFile> = content.filter_map(|path| GivenFile::even_if_broken(path)).collect();
        // One file may need another that lies elsewhere, and so what that one names.
        let locations = given.iter().filter_map(|file| Location::of(&file.path));
        for file in locations.flat_map(|location| neighbours::named_from(&location)) {
            if library.find(file.piece.kind, &file.piece.id).is_err() {
                file.add_to(&mut library);
            }
        }
        for file in &given {
            file.add_to(&mut library);
        }
        Self { shared: library, latest: None }
    }

    pub fn library_for(&mut self, path: &Path) -> Library {
        let Some(location) = Location::of(&file_of(path)).filter(|_| !is_pack(path)) else {
            return self.shared.clone();
        };
        let mut library = if location.is_laid_out() { self.with_layout(&location) } else { self.shared.clone() };
        for file in neighbours::named_from(&location) {
            file.add_to(&mut library);
        }
        library.note_nearby(neighbours::nameable(&location));
        library
    }

    fn with_layout(&mut self, location: &Location) -> Library {
        self.latest.take_if(|(root, _)| *root != location.root);
        let (_, library) = self.latest.get_or_insert_with(|| {
            let mut library = self.shared.clone();
            location.add_layout_to(&mut library);
            (location.root.clone(), library)
        });
        library.clone()
    }
}
