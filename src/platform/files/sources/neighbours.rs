//! Finds what a file names among the files near it.
//!
//! It may lie among anything, as in a folder of downloads, so a neighbour is opened only if its name is in quotes in the
//! file. That needs no loader, and so it works for a file that is broken, and for the files that a replay carries.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::given::{GivenFile, file_of, is_hidden};
use super::location::Location;
use crate::platform::files::identity::is_same_file;
use crate::platform::files::{id_of, list_content, read_source};
use crate::world::{Kind, Piece, Source, Theme, folded};

/// No file names one of these by its id.
const NEVER_NAMED: [Kind; 7] =
    [Kind::Car, Kind::Cup, Kind::Trip, Kind::Roll, Kind::LineBall, Kind::Preset, Kind::Replay];

/// Those that the file names, and those that they name in turn. Of two with one id, the nearer comes later.
pub fn named_from(location: &Location) -> Vec<GivenFile> {
    let mut unnamed = all_near(location);
    let mut found = Vec::new();
    let mut unread = vec![location.file.clone()];
    while let Some(path) = unread.pop() {
        let words = quoted_in(&path);
        let named = unnamed.extract_if(.., |path| word_for(path).is_some_and(|word| words.contains(&word)));
        let others =
            named.map(|path| file_of(&path)).filter(|path| path.is_file() && !is_same_file(path, &location.file));
        for file in others.filter_map(|path| GivenFile::even_if_broken(&path)) {
            if NEVER_NAMED.contains(&file.piece.kind) {
                continue;
            }
            if file.piece.kind != Kind::Picture {
                unread.push(file.path.clone());
            }
            found.push(file);
        }
    }
    found
}

/// All of those near the file, named or not.
pub fn pictures_and_tunes(location: &Location) -> Vec<GivenFile> {
    let is_one = |path: &PathBuf| Piece::kind_by_extension(path).is_some() && !is_hidden(path);
    all_near(location).into_iter().filter(is_one).filter_map(|path| GivenFile::at(&path).ok()).collect()
}

/// The pictures, tunes and themes that the file could name. None is opened.
pub fn nameable(location: &Location) -> Vec<Piece> {
    let piece_at = |path: PathBuf| {
        let is_a_theme = path.join(Theme::FILE).is_file();
        let kind = if is_a_theme { Kind::Theme } else { Piece::kind_by_extension(&path)? };
        Some(Piece::new(kind, &id_of(&path)))
    };
    all_near(location).into_iter().filter(|path| !is_hidden(path)).filter_map(piece_at).collect()
}

/// The nearest last.
fn all_near(location: &Location) -> Vec<PathBuf> {
    let mut near = Vec::new();
    for folder in location.near_folders() {
        let mut paths = list_content(&folder);
        paths.sort();
        near.extend(paths);
    }
    near
}

/// What a file would write to name the one at `path`.
fn word_for(path: &Path) -> Option<String> {
    let word = match path.extension() {
        None => path.file_name()?,
        Some(_) if Piece::kind_by_extension(path) == Some(Kind::Picture) => path.file_name()?,
        Some(_) if Piece::has_content_extension(path) => path.file_stem()?,
        Some(_) => return None,
    };
    Some(folded(word.to_str()?))
}

/// All that lies between quotes, and much else. A pipe is left for its loader to read.
fn quoted_in(path: &Path) -> BTreeSet<String> {
    if !path.is_file() {
        return BTreeSet::new();
    }
    let Ok(source) = read_source(path, Source::REPLAY_LIMIT) else { return BTreeSet::new() };
    let lines = source.text().lines().filter(|line| line.contains(['"', '\'']));
    let parts = lines.flat_map(|line| line.split(['"', '\\']).chain(line.split('\'')));
    parts.map(|part| folded(part.trim())).collect()
}
