//! Works out where the files of a zip belong in a user's folder.
//!
//! People zip things with a folder on top, or with no folders at all. So a TOML file goes by the kind that it says it
//! is, and a picture or a palette goes with the files that it lies beside.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::Path;
use std::sync::Arc;

use super::Pack;
use super::archive::Entry;
use super::names::{self, EntryName};
use crate::world::names::folded;
use crate::world::problem::Cause;
use crate::world::{Document, Files, Kind, Piece, Problem, Source, Theme, is_same_name};

const NO_CONTENT: &str = "it is no content";
/// The kinds that may place pictures.
const ROADS: [Kind; 4] = [Kind::Track, Kind::Leg, Kind::Trip, Kind::Replay];

struct Layout<'a> {
    pack: Pack,
    /// The entry that each file has come from, by the form of its name that is compared.
    origins: BTreeMap<String, &'a EntryName>,
    /// For each folder of the zip, one of each kind of its TOML files.
    residents: BTreeMap<&'a [String], BTreeMap<Kind, Piece>>,
}

pub fn lay_out(path: &Path, entries: &[Entry]) -> Result<Pack, Problem> {
    let pack = Pack { path: path.to_owned(), pieces: Vec::new(), files: Files::new(), passed_over: Vec::new() };
    let mut layout = Layout { pack, origins: BTreeMap::new(), residents: BTreeMap::new() };
    let mut others = Vec::new();
    for Entry { name, bytes } in entries {
        match bytes {
            Some(bytes) if names::is_toml(&name.file) => layout.add_toml(name, bytes)?,
            Some(bytes) => others.push((name, bytes)),
            None => layout.pass_over(name, NO_CONTENT),
        }
    }
    for (name, bytes) in others {
        layout.add_other(name, bytes)?;
    }

    let mut pack = layout.pack;
    if pack.pieces.is_empty() {
        return Err(Problem::in_file(path.display(), "there is no track, theme or other content in it"));
    }
    pack.pieces.sort();
    Ok(pack)
}

impl<'a> Layout<'a> {
    fn add_toml(&mut self, name: &'a EntryName, bytes: &Arc<Vec<u8>>) -> Result<(), Problem> {
        let Some(stated) = self.stated_kind(name, bytes)? else {
            self.pass_over(name, NO_CONTENT);
            return Ok(());
        };
        let piece = match Piece::kind_of_file(stated, name.folder()) {
            None => {
                self.pass_over(name, "settings, records and progress are each player's own");
                return Ok(());
            }
            Some(Kind::Theme) if !is_same_name(&name.file, Theme::FILE) => {
                self.pass_over(name, format_args!("a theme's file is called {}", Theme::FILE));
                return Ok(());
            }
            Some(Kind::Theme) => self.theme_at(name)?,
            Some(kind) => Piece::new(kind, name.stem()),
        };
        self.residents.entry(&name.folders).or_default().insert(piece.kind, piece.clone());
        self.add_piece(piece, name, bytes)
    }

    /// A file that cannot say is taken for what its folder holds, so that a check finds all that is wrong with it. It
    /// has no kind if it is some other program's.
    fn stated_kind(&self, name: &EntryName, bytes: &[u8]) -> Result<Option<Kind>, Problem> {
        let kind_of_folder = match &name.folders[..] {
            [.., outer, _] if Piece::kind_in(outer) == Some(Kind::Theme) => Some(Kind::Theme),
            _ => Piece::kind_in(name.folder()),
        };
        let kind_of_folder = kind_of_folder.filter(|kind| kind.is_toml());
        // Only a replay may be so large.
        if bytes.len() as u64 > Source::CONTENT_LIMIT {
            return Ok(kind_of_folder.or(Some(Kind::Replay)));
        }
        let stated = Source::new(self.shown(name), bytes).and_then(|source| Ok(Document::parse(&source)?.kind()));
        match stated {
            Ok(kind) => Ok(Some(kind)),
            Err(_) if kind_of_folder.is_some() => Ok(kind_of_folder),
            Err(problem) if *problem.cause() == Cause::MissingKey("format".to_owned()) => Ok(None),
            Err(problem) => Err(problem),
        }
    }

    /// One that was zipped without its folder has the zip's name.
    fn theme_at(&self, name: &EntryName) -> Result<Piece, Problem> {
        let zip_name = self.pack.path.file_stem().unwrap_or_default().to_string_lossy();
        let folder = if name.folders.is_empty() { &zip_name } else { name.folder() };
        if folder.contains(['.', '\\']) {
            return Err(self.refusal(name, format_args!("a theme cannot be called \"{folder}\"; use no dot")));
        }
        Ok(Piece::new(Kind::Theme, folder))
    }

    /// A PNG is a picture of its own in `pictures`, or beside a road. Beside a theme, it is the theme's.
    fn add_other(&mut self, name: &'a EntryName, bytes: &Arc<Vec<u8>>) -> Result<(), Problem> {
        let residents = self.residents.get(&name.folders[..]).cloned().unwrap_or_default();
        let kind = Piece::kind_by_extension(Path::new(&name.file));
        let owner = match kind {
            Some(Kind::Picture) => residents.get(&Kind::Theme),
            Some(_) => None,
            None => residents.get(&Kind::Preset),
        };
        let is_beside_a_road = ROADS.iter().any(|road| residents.contains_key(road));
        let is_on_its_shelf = owner.is_none() && Piece::kind_in(name.folder()) == kind;
        let own_kind = kind.filter(|&kind| kind != Kind::Picture || is_on_its_shelf || is_beside_a_road);

        if let Some(owner) = owner {
            self.add(format!("{}/{}", owner.folder(), name.file), name, bytes)?;
        }
        match own_kind {
            Some(kind) => self.add_piece(Piece::new(kind, name.stem()), name, bytes)?,
            None if owner.is_none() => self.pass_over(name, "nothing beside it could use it"),
            None => {}
        }
        Ok(())
    }

    fn add_piece(&mut self, piece: Piece, origin: &'a EntryName, bytes: &Arc<Vec<u8>>) -> Result<(), Problem> {
        self.add(piece.file(), origin, bytes)?;
        self.pack.pieces.push(piece);
        Ok(())
    }

    fn add(&mut self, file: String, origin: &'a EntryName, bytes: &Arc<Vec<u8>>) -> Result<(), Problem> {
        for part in file.split('/') {
            names::check_portable(part).map_err(|flaw| self.refusal(origin, format!("its name {flaw}; rename it")))?;
        }
        if let Some(twin) = self.origins.insert(folded(&file), origin) {
            return Err(self.refusal(origin, format_args!("both this and \"{twin}\" would be {file}; keep one")));
        }
        self.pack.files.insert(file, Arc::clone(bytes));
        Ok(())
    }

    fn pass_over(&mut self, name: &EntryName, reason: impl Display) {
        let remark = self.refusal(name, format_args!("passed over, as {reason}"));
        self.pack.passed_over.push(remark);
    }

    fn refusal(&self, name: &EntryName, reason: impl Display) -> Problem {
        Problem::in_file(self.shown(name), reason)
    }

    fn shown(&self, name: &EntryName) -> String {
        format!("{}/{name}", self.pack.path.display())
    }
}
