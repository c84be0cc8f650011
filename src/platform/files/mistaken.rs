//! What to tell a user who has named the wrong file: one without its extension, or one of another kind.

use std::path::Path;

use super::{id_of, is_bare_word, is_named_zip, list, read_content};
use crate::world::{Document, Kind, Problem, Source, is_palette_file, is_same_name};

/// `did you mean the file "hill.toml"?`, if `name` is a bare word, and the working folder has a file of that stem which
/// is a pack or may be of one of these `kinds`.
pub fn file_meant_by(name: &Path, kinds: &[Kind]) -> Option<String> {
    if !is_bare_word(name) || name.exists() {
        return None;
    }
    let mut paths = list(Path::new("."));
    paths.retain(|path| is_same_name(&id_of(path), &name.to_string_lossy()));
    paths.retain(|path| is_named_zip(path) || kinds.iter().any(|kind| kind.has_extension_of(path)));
    paths.sort();
    let files: Vec<String> =
        paths.iter().filter_map(|path| path.file_name()).map(|file| format!("\"{}\"", file.display())).collect();
    (!files.is_empty()).then(|| format!("did you mean the file {}?", files.join(" or ")))
}

/// Refuses a `name` that is no file, but the stem of one.
pub fn refuse_stem(name: &Path, kinds: &[Kind]) -> Result<(), Problem> {
    match file_meant_by(name, kinds) {
        Some(advice) => Err(Problem::new(format_args!("there is no file or id \"{}\"; {advice}", name.display()))),
        None => Ok(()),
    }
}

/// Reads a file that should be of the `wanted` kind. If its extension is another kind's, it says what that is for.
pub fn read_as(wanted: Kind, path: &Path, limit: u64) -> Result<Source, Problem> {
    refuse_stem(path, &[wanted])?;
    let source = read_content(path, limit);
    if wanted.has_extension_of(path) || !path.is_file() {
        return source;
    }
    let stated = source.as_ref().ok().and_then(|source| Document::parse(source).ok()).map(|file| file.kind());
    let cause = match stated {
        // A TOML file says what it is, whatever it is called.
        Some(_) if wanted.is_toml() => return source,
        Some(kind) => format!("this is a {}, but a {} is needed here", kind.noun(), wanted.noun()),
        None if is_palette_file(path) => {
            let file = path.file_name().unwrap_or_default().display();
            format!("this is a palette; write palette = \"{file}\" in a preset beside it, and give that to --preset")
        }
        None if Kind::Picture.has_extension_of(path) => {
            "this is a picture; place it in a track, with rasterway edit".to_owned()
        }
        None if Kind::Tune.has_extension_of(path) => {
            "this is a tune; hear it with rasterway listen, or name it in a track".to_owned()
        }
        None => return source,
    };
    Err(Problem::in_file(path.display(), cause))
}
