//! The car, or the body, that `--car` names by its path.
//!
//! It joins the library, so that it reloads and is in the garage. But it hides nothing: rivals drive the library's cars,
//! and a replay trusts a known car over the one that it carries.

use std::path::Path;

use super::GivenFile;
use crate::platform::files::is_bare_word;
use crate::platform::files::mistaken::read_as;
use crate::world::{Kind, Library, Problem, Source};

/// Follows the id of a file whose name is taken. The colon is in no other file's id.
const OWN: &str = ":own";

/// There is none if `name` is an id, or a bare word that was most likely meant as one.
pub fn named(name: &Path, library: &Library) -> Result<Option<GivenFile>, Problem> {
    if library.find(Kind::Car, &name.to_string_lossy()).is_ok() || (is_bare_word(name) && !name.is_file()) {
        return Ok(None);
    }
    let refusal = |cause: &str| Problem::in_file(name.display(), cause);
    if name.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("obj")) {
        return Err(refusal("this is a model; make a body of it first, with rasterway import"));
    }
    let source = read_as(Kind::Car, name, Source::CONTENT_LIMIT)?;
    let mut file = GivenFile::at(name)?;
    let kind = file.piece.kind;
    if !matches!(kind, Kind::Car | Kind::Body) {
        return Err(refusal(&format!("this is a {}, but a car or a body is needed here", kind.noun())));
    }

    let id = &file.piece.id;
    let is_another = |kind| {
        library.find(kind, id).is_ok()
            && !library.source(kind, id).is_ok_and(|(_, known)| known.text() == source.text())
    };
    // A body gives its id to the car that is made for it.
    if is_another(kind) || is_another(Kind::Car) {
        file.piece.id += OWN;
    }
    Ok(Some(file))
}
