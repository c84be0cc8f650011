//! The `pack` command: gathers what it is given, with all of the user's own content that this needs, into a zip file.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::needs::Broken;
use super::{Contents, Line, needs};
use crate::cli::args::PackArgs;
use crate::cli::output::{OutputKind, Outputs};
use crate::cli::{Failure, check, complain, print, remark};
use crate::import::refuse_foreign;
use crate::platform::files::mistaken::refuse_stem;
use crate::platform::files::sources::{GivenFile, GivenTogether, is_pack, with_folders_opened};
use crate::platform::files::{self, home};
use crate::world::{Files, Kind, Library, Pack, Piece, Problem, did_you_mean, is_palette_file, is_same_name};

/// Where one id is that of several pieces, it stands for the first of these kinds, and then for any other.
const MEANT_FIRST: [Kind; 7] = [Kind::Track, Kind::Trip, Kind::Cup, Kind::Roll, Kind::LineBall, Kind::Leg, Kind::Car];

pub fn pack(args: &PackArgs, library: Library) -> Result<(), Failure> {
    let output = Outputs::sparing(args.files.clone()).open(&args.out, OutputKind::Pack)?;
    let library = with_saved_replays(&args.files, library).silent();
    let names = opened_unless_ids(&args.files, &library);
    let mut together = GivenTogether::new(&names, library);
    let mut gathered = Gathered::default();
    for name in &names {
        let mut library = together.library_for(name);
        let given = piece_named(name, &mut library)?;
        let needed = needs::gather(&given, &library).map_err(|broken| report(broken, &library))?;
        for (piece, files) in needed {
            // What is asked for goes in even if it is built in, as it is the pack's choice of a preset or a car.
            if piece != given && needs::are_built_in(&files) {
                continue;
            }
            if let Some(path) = library.path_of(piece.kind, &piece.id) {
                gathered.originals.insert(piece.clone(), path.to_owned());
            }
            gathered.add(piece, files)?;
        }
    }

    let zip = Pack::write(&gathered.files).map_err(|cause| Problem::in_file(args.out.display(), cause))?;
    // It is tried as it will be by somebody who has nothing else.
    let pack = Arc::new(Pack::read(&args.out, Cursor::new(&zip))?);
    if let Some(lost) = gathered.file_counts.keys().find(|piece| !pack.pieces().contains(piece)) {
        return Err(Problem::new(format_args!("the {lost} cannot go in a pack under that name; rename it")).into());
    }
    check::vouch_for(&pack, &gathered.originals, &Library::default())?;
    output.save(&zip)?;

    let contents = gathered.file_counts.iter().map(|(piece, &files)| Line::new(piece, files, "packed")).collect();
    print(args.format, &Contents { path: args.out.display().to_string(), contents })
}

/// Tells of all that is wrong with a piece, as its loader stops at the first problem.
fn report(Broken { piece, problem }: Broken, library: &Library) -> Failure {
    let path = library.path_of(piece.kind, &piece.id);
    let problems = path.map(|path| check::problems_of_file(path, library)).unwrap_or_default();
    if !problems.contains(&problem) {
        return (*problem).into();
    }
    problems.iter().for_each(complain);
    Failure::Check(format!("the {piece}"))
}

#[derive(Default)]
struct Gathered {
    files: Files,
    file_counts: BTreeMap<Piece, usize>,
    /// The user's file that each piece has come from.
    originals: BTreeMap<Piece, PathBuf>,
}

impl Gathered {
    fn add(&mut self, piece: Piece, files: Files) -> Result<(), Problem> {
        self.file_counts.insert(piece, files.len());
        for (name, bytes) in files {
            if self.files.get(&name).is_some_and(|earlier| *earlier != bytes) {
                return Err(Problem::new(format_args!("two different files would be {name} in the pack; rename one")));
            }
            self.files.insert(name, bytes);
        }
        Ok(())
    }
}

/// A replay in the user's folder has no id for any other command. This adds those that are named.
fn with_saved_replays(names: &[PathBuf], mut library: Library) -> Library {
    for path in files::list(&home().join(Piece::REPLAYS_FOLDER)) {
        let id = files::id_of(&path);
        let spells_it = |name: &PathBuf| {
            let word = name.to_string_lossy();
            let (_, named) = kind_and_id(&word);
            is_same_name(named, &id)
        };
        if names.iter().any(spells_it) {
            GivenFile { piece: Piece::new(Kind::Replay, &id), path }.add_to(&mut library);
        }
    }
    library
}

/// An id comes before a folder of the same name.
fn opened_unless_ids(names: &[PathBuf], library: &Library) -> Vec<PathBuf> {
    let is_id = |name: &PathBuf| Piece::kinds().any(|(kind, _)| library.find(kind, &name.to_string_lossy()).is_ok());
    let (ids, paths): (Vec<PathBuf>, Vec<PathBuf>) = names.iter().cloned().partition(is_id);
    [ids, with_folders_opened(&paths)].concat()
}

/// An id may have its folder before it, to say which kind is meant: `themes/moon`.
fn kind_and_id(word: &str) -> (Option<Kind>, &str) {
    match word.split_once('/') {
        Some((folder, id)) if Piece::kind_in(folder).is_some() => (Piece::kind_in(folder), id),
        _ => (None, word),
    }
}

/// An id comes first, as for any command. A file that is named by its path is added to the library.
fn piece_named(name: &Path, library: &mut Library) -> Result<Piece, Problem> {
    let word = name.to_string_lossy();
    let is_bare_word = name.components().count() <= 1;
    if is_bare_word || !name.exists() {
        if let Some(piece) = piece_with_id(&word, library) {
            return Ok(piece);
        }
        if is_bare_word && name.extension().is_none() && !name.exists() {
            refuse_stem(name, &[Kind::Track, Kind::Tune, Kind::Picture])?;
            let advice = did_you_mean(&word, Piece::kinds().flat_map(|(kind, _)| library.ids(kind)));
            return Err(Problem::new(format_args!("there is no file or id \"{word}\"; {advice}")));
        }
    }
    if is_pack(name) {
        refuse_foreign(name, None)?;
        return Err(Problem::in_file(name.display(), "this is a pack already; install it, and name what is in it"));
    }
    if is_palette_file(name) {
        return Err(Problem::in_file(name.display(), "a palette goes with its preset; name that, and it brings this"));
    }
    let file = GivenFile::at(name)?;
    file.add_to(library);
    Ok(file.piece)
}

/// The user's own comes before a built-in one of another kind.
fn piece_with_id(word: &str, library: &Library) -> Option<Piece> {
    let (wanted, id) = kind_and_id(word);
    let kinds = Piece::kinds().map(|(kind, _)| kind).filter(|&kind| wanted.is_none_or(|wanted| kind == wanted));
    let mut pieces: Vec<Piece> =
        kinds.filter_map(|kind| Some(Piece::new(kind, library.find(kind, id).ok()?))).collect();
    let is_built_in = |piece: &Piece| library.is_built_in(piece.kind, &piece.id);
    let rank = |piece: &Piece| MEANT_FIRST.iter().position(|&kind| kind == piece.kind).unwrap_or(MEANT_FIRST.len());
    pieces.sort_by_key(|piece| (is_built_in(piece), rank(piece)));

    let (meant, others) = pieces.split_first()?;
    for other in others.iter().filter(|other| !is_built_in(other)) {
        let spelling =
            if other.kind == Kind::Theme { other.folder() } else { format!("{}/{}", other.folder(), other.id) };
        remark(format_args!("\"{word}\" is taken for the {}; write {spelling} to name the {other}", meant.kind.noun()));
    }
    Some(meant.clone())
}
