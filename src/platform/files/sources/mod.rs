//! Where a command finds content besides the user's folder. Each of these hides what comes before it.
//!
//! ```text
//! kit/tracks/mine.toml   is laid out as a user's folder is   all that is in kit/themes, kit/cars and the rest
//! any file               names something that lies near it   that, and what that names
//! kit.zip, kit.zip/mine  is a pack, or is in one             all that is in the pack
//! ```

mod car;
mod given;
mod location;
mod neighbours;

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use self::given::{GivenFile, GivenTogether, file_to_read, with_folders_opened};
use self::location::Location;
use super::{home, is_named_zip, library, library_in, unreadable};
use crate::import::refuse_foreign;
use crate::world::{Kind, Library, Pack, Problem};

/// In each list, a later one hides an earlier.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    /// Of the files that bring all that is laid out around them.
    layouts: Vec<Location>,
    /// Of the files that bring what they name.
    locations: Vec<Location>,
    /// Of the track that is being edited, which may come to name any picture or tune near it.
    edited: Option<Location>,
    packs: Vec<Arc<Pack>>,
    /// The car or the body that is to be driven.
    car: Option<GivenFile>,
}

impl Sources {
    /// Takes in what is around the file at `path`. If it is a pack, or is in one, that is returned.
    pub fn add_around(&mut self, path: &Path) -> Result<Option<Arc<Pack>>, Problem> {
        let pack = self.add_needs_of(path)?;
        if pack.is_none() {
            self.layouts.extend(Location::of(path));
        }
        Ok(pack)
    }

    /// Like [`add_around`](Self::add_around), but a file brings only what it names.
    pub fn add_needs_of(&mut self, path: &Path) -> Result<Option<Arc<Pack>>, Problem> {
        let Some(zip) = path.ancestors().find(|path| is_pack(path)) else {
            self.locations.extend(Location::of(path));
            return Ok(None);
        };
        let pack = match self.packs.iter().position(|pack| pack.path() == zip) {
            Some(index) => self.packs.remove(index),
            None => read_pack(zip)?,
        };
        self.packs.push(Arc::clone(&pack));
        Ok(Some(pack))
    }

    /// Takes in the car or the body at `path`, and returns its id. Call it last. An id is not a path, and has none.
    pub fn add_car(&mut self, path: &Path) -> Result<Option<String>, Problem> {
        self.car = car::named(path, &self.quiet_library(&home()))?;
        Ok(self.car.as_ref().map(|file| file.piece.id.clone()))
    }

    /// Takes in every picture and tune near the file at `path`, for the editor to offer.
    pub fn offer_all_near(&mut self, path: &Path) {
        self.edited = Location::of(path);
    }

    pub fn edited_file(&self) -> Option<&Path> {
        self.edited.as_ref().map(|location| location.file.as_path())
    }

    /// The built-in content, the user's own, and what is here now.
    pub fn library(&self) -> Library {
        let mut library = library();
        self.add_to(&mut library);
        library
    }

    /// The same with `folder` for the user's. It keeps its warnings to itself, so that none is told twice.
    pub fn quiet_library(&self, folder: &Path) -> Library {
        let mut library = library_in(folder);
        self.add_to(&mut library);
        library
    }

    fn add_to(&self, library: &mut Library) {
        for location in &self.layouts {
            location.add_layout_to(library);
        }
        let offered = self.edited.iter().flat_map(neighbours::pictures_and_tunes);
        for file in offered.chain(self.locations.iter().flat_map(neighbours::named_from)) {
            file.add_to(library);
        }
        library.note_nearby(self.locations.iter().flat_map(neighbours::nameable).collect());
        for pack in &self.packs {
            library.add_pack(pack);
        }
        if let Some(car) = &self.car {
            car.add_to(library);
        }
    }

    /// The folders that hold nothing but content: `kit/tracks`, or a theme's.
    pub fn content_folders(&self) -> Vec<PathBuf> {
        let named = self.locations.iter().flat_map(neighbours::named_from);
        let themes = named.filter(|file| file.piece.kind == Kind::Theme).map(|theme| theme.path.with_file_name(""));
        let laid_out = self.locations.iter().filter(|location| location.is_laid_out()).flat_map(Location::shelves);
        laid_out.chain(themes).collect()
    }

    /// The folders that may hold content among other things.
    pub fn mixed_folders(&self) -> Vec<PathBuf> {
        self.locations.iter().flat_map(Location::near_folders).collect()
    }
}

/// The built-in content, with what the file at `path` names among those near it. There is none if it names no such file.
pub fn built_in_with_needs_of(path: &Path) -> Option<Library> {
    let needs = neighbours::named_from(&Location::of(path)?);
    if needs.is_empty() {
        return None;
    }
    let mut library = Library::default();
    for file in needs {
        file.add_to(&mut library);
    }
    Some(library)
}

/// Whether it is a zip file, by its name or by how it starts.
pub fn is_pack(path: &Path) -> bool {
    let starts_as_zip = || {
        let mut signature = [0; 4];
        File::open(path).and_then(|mut file| file.read_exact(&mut signature)).is_ok() && signature == *b"PK\x03\x04"
    };
    path.is_file() && (is_named_zip(path) || starts_as_zip())
}

pub fn read_pack(path: &Path) -> Result<Arc<Pack>, Problem> {
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        return Err(Problem::in_file(path.display(), "this is not a file; a pack is a zip file"));
    }
    let file = File::open(path).map_err(|error| unreadable(path, error))?;
    refuse_foreign(path, None)?;
    Pack::read(path, BufReader::new(file)).map(Arc::new)
}
