//! Checks a pack: each piece in it as the file that it is, and whether it would hide a built-in one.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::{Passed, Problems, check_source};
use crate::cli::sharing::is_same_as_built_in;
use crate::cli::{Failure, complain, remark};
use crate::platform::warn;
use crate::world::{Kind, Library, Pack, Piece, Problem};

/// Past these, the files that are no content are only counted.
const MOST_REMARKS: usize = 10;

/// Checks a pack for a command that goes on to use it, and says what it finds. A piece that has a path in `originals` is
/// called by that.
pub fn vouch_for(pack: &Arc<Pack>, originals: &BTreeMap<Piece, PathBuf>, library: &Library) -> Result<(), Failure> {
    let traced = |problem: Problem| {
        originals.iter().fold(problem, |problem, (piece, original)| {
            problem.traced_to(&original.to_string_lossy(), &pack.path_of(piece).to_string_lossy())
        })
    };
    match check(pack, library) {
        Ok(passed) => {
            passed.warnings.into_iter().for_each(|warning| drop(warn(&traced(warning))));
            Ok(())
        }
        Err(Problems(problems)) => {
            problems.into_iter().map(traced).for_each(complain);
            Err(Failure::Check("the pack".to_owned()))
        }
    }
}

/// `library` has what the pack may count on besides itself.
pub(super) fn check(pack: &Arc<Pack>, library: &Library) -> Result<Passed, Problems> {
    tell_what_is_passed_over(pack);
    let mut library = library.strict();
    library.add_pack(pack);
    let mut warnings = Vec::new();
    let mut problems = Vec::new();
    for piece in pack.pieces() {
        match check_piece(piece, pack, &library) {
            Ok(passed) => warnings.extend(passed.warnings),
            Err(Problems(mut found)) => {
                // A broken tune is found by each track that names it, too.
                found.retain(|problem| !problems.contains(problem));
                problems.extend(found);
            }
        }
    }
    if !problems.is_empty() {
        return Err(Problems(problems));
    }
    let pieces: Vec<String> = pack.pieces().iter().map(Piece::to_string).collect();
    Ok(Passed { summary: format!("a pack of {}", pieces.join(", ")), warnings })
}

fn check_piece(piece: &Piece, pack: &Pack, library: &Library) -> Result<Passed, Problems> {
    let path = pack.path_of(piece);
    if piece.kind == Kind::Picture {
        library.own_picture(&piece.id)?;
        return Ok("a picture".to_owned().into());
    }
    let (_, source) = library.source(piece.kind, &piece.id)?;
    let mut passed = check_source(&path, &source, None, library)?;
    if Library::default().is_built_in(piece.kind, &piece.id) && !is_same_as_built_in(piece, library)? {
        let warning = format!("once installed, this hides the built-in {piece}");
        passed.warnings.push(Problem::in_file(path.display(), warning));
    }
    Ok(passed)
}

fn tell_what_is_passed_over(pack: &Pack) {
    let passed_over = pack.passed_over();
    passed_over.iter().take(MOST_REMARKS).for_each(remark);
    if passed_over.len() > MOST_REMARKS {
        remark(format_args!(
            "{}: {} more files are passed over",
            pack.path().display(),
            passed_over.len() - MOST_REMARKS
        ));
    }
}
