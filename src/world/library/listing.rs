//! One piece of content as the library lists it: its id, and where its file is.

use std::path::{Path, PathBuf};

use include_dir::Dir;

use crate::world::{Kind, Problem};

/// The file in a theme's folder that describes it.
const THEME_FILE: &str = "theme.toml";

/// Gives the bytes of a file, unless there are more than a limit.
pub type ReadFile = fn(&Path, u64) -> Result<Vec<u8>, Problem>;

#[derive(Clone, Copy, Debug)]
pub enum Origin {
    BuiltIn(&'static Dir<'static>),
    Installed(ReadFile),
}

#[derive(Clone, Debug)]
pub struct Listing {
    pub kind: Kind,
    pub id: String,
    /// Its TOML file.
    pub path: PathBuf,
    pub origin: Origin,
}

impl Listing {
    /// The content among the `paths` of a folder, in natural order: `level-9` comes before `level-10`.
    pub fn all<'a>(kind: Kind, paths: impl Iterator<Item = &'a Path>, origin: Origin) -> Vec<Self> {
        let mut listings: Vec<Self> = paths.filter_map(|path| Self::new(kind, path, origin)).collect();
        listings.sort_by_cached_key(|Self { id, .. }| {
            let without_number = id.trim_end_matches(|character: char| character.is_ascii_digit());
            (without_number.to_owned(), id.len(), id.clone())
        });
        listings
    }

    /// A theme is a folder, and all other content is a TOML file. Anything else, or hidden, is passed over.
    fn new(kind: Kind, path: &Path, origin: Origin) -> Option<Self> {
        let is_theme = kind == Kind::Theme;
        let is_content = match path.extension() {
            Some(extension) => !is_theme && extension.eq_ignore_ascii_case("toml"),
            None => is_theme,
        };
        let name = path.file_stem()?.to_str()?;
        if !is_content || name.starts_with('.') {
            return None;
        }
        let path = if is_theme { path.join(THEME_FILE) } else { path.to_owned() };
        Some(Self { kind, id: name.to_lowercase(), path, origin })
    }
}
