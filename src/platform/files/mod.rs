//! Reads users' files, within their limits. The modules within see to it that writing one never loses another.

pub mod identity;
pub mod mistaken;
pub mod replace;
pub mod signals;
pub mod sources;
pub mod transaction;

use std::env;
use std::fs::{self, File};
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use directories::ProjectDirs;
use image::{ImageFormat, RgbImage};

use self::mistaken::{read_as, refuse_stem};
use crate::import::refuse_foreign;
use crate::raster::{Framebuffer, Rgb};
use crate::scene::Preset;
use crate::sim::Replay;
use crate::world::{Kind, Library, Piece, Problem, Source, Stage};

/// The folder for settings, records and the user's own content. A user with no home has it in the working folder.
pub fn home() -> PathBuf {
    if let Some(chosen) = env::var_os("RASTERWAY_HOME").filter(|home| !home.is_empty()) {
        return PathBuf::from(chosen);
    }
    match ProjectDirs::from("", "", "Rasterway") {
        Some(folders) => folders.data_dir().to_owned(),
        None => PathBuf::from("rasterway-data"),
    }
}

/// The paths of what is in a folder. One that is not there is empty.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    entries.filter_map(Result::ok).map(|entry| entry.path()).collect()
}

/// The built-in content and the user's own, which is read when it is asked for.
pub fn library() -> Library {
    let mut library = Library::default().warning_with(|warning| drop(super::warn(warning)));
    library.install(|name| list_content(&home().join(name)), read);
    library
}

/// The built-in content and that in `folder`. It prints no warning.
pub fn library_in(folder: &Path) -> Library {
    let mut library = Library::default();
    library.install(|name| list_content(&folder.join(name)), read);
    library
}

/// Leaves out pipes and devices, which could keep a game that reads all its content from ever starting.
fn list_content(folder: &Path) -> Vec<PathBuf> {
    let is_special = |path: &Path| path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir());
    let mut paths = list(folder);
    paths.retain(|path| !is_special(path));
    paths
}

/// A file's bytes, unless there are more than `limit`.
pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>, Problem> {
    if Kind::Picture.has_extension_of(path) && path.is_symlink() {
        let cause = "this is a link; a theme's pictures must be files in its own folder";
        return Err(Problem::in_file(path.display(), cause));
    }
    match read_within(path, limit) {
        Ok(Some(bytes)) => Ok(bytes),
        Ok(None) => Err(Problem::too_large(path.display(), limit)),
        Err(error) => Err(unreadable(path, error)),
    }
}

/// A file that says it is too large is not read at all. A pipe does not say, and is read up to the limit.
fn read_within(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let file = File::open(path)?;
    if file.metadata()?.len() > limit {
        return Ok(None);
    }
    let mut bytes = Vec::new();
    let length = file.take(limit + 1).read_to_end(&mut bytes)? as u64;
    Ok((length <= limit).then_some(bytes))
}

pub fn read_source(path: &Path, limit: u64) -> Result<Source, Problem> {
    Source::new(path.display(), &read(path, limit)?)
}

/// Like [`read_source`], for a file that a user has named as content, and that may need importing.
pub fn read_content(path: &Path, limit: u64) -> Result<Source, Problem> {
    let source = read_source(path, limit);
    if path.is_file() {
        refuse_foreign(path, source.as_ref().ok())?;
    }
    source
}

/// A picture that lies beside the file at `path`.
pub fn read_picture_beside(path: &Path, name: &str) -> Result<Vec<u8>, Problem> {
    read(&path.with_file_name(name), Source::PICTURE_LIMIT)
}

/// The id of content that is loaded by its path: the file's name, less its extension.
pub fn id_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Loads the stage that `name` is the id or the path of. An id comes first; `./name` is always a path.
pub fn load_stage(name: &Path, library: &Library) -> Result<Stage, Problem> {
    match library.packed_at(name) {
        Some(Piece { kind: Kind::Replay, .. }) => {
            return Ok(load_named_replay(name, library)?.playthrough(library)?.contest().stage());
        }
        Some(Piece { kind, id }) => return library.strict().stage(kind, &id),
        None => {}
    }
    let word = name.to_string_lossy();
    match library.find_stage(&word) {
        Ok(kind) => library.strict().stage(kind, &word),
        Err(why_no_id) => Stage::parse(&id_of(name), &read_by_path(Kind::Track, name, why_no_id)?, library),
    }
}

/// By its id or its path, like [`load_stage`].
pub fn load_preset(name: &Path, library: &Library) -> Result<Preset, Problem> {
    match library.find(Kind::Preset, &name.to_string_lossy()) {
        Ok(id) => Preset::load(id, library),
        Err(why_no_id) => parse_preset(name, &read_by_path(Kind::Preset, name, why_no_id)?),
    }
}

/// The id and the text of what `name` is the id or the path of, like [`load_stage`].
pub fn read_named(kind: Kind, name: &Path, library: &Library) -> Result<(String, Source), Problem> {
    match library.find(kind, &name.to_string_lossy()) {
        Ok(id) => {
            let (_, source) = library.source(kind, id)?;
            Ok((id.to_owned(), source))
        }
        Err(why_no_id) => Ok((id_of(name), read_by_path(kind, name, why_no_id)?)),
    }
}

/// The preset that `source` has from the file at `path`, with any palette that lies beside that.
pub fn parse_preset(path: &Path, source: &Source) -> Result<Preset, Problem> {
    Preset::parse_beside(&id_of(path), source, |name| read_source(&path.with_file_name(name), Source::CONTENT_LIMIT))
}

/// Reads content whose name is no id. A bare word that is no file either was most likely meant as one.
fn read_by_path(kind: Kind, name: &Path, why_no_id: String) -> Result<Source, Problem> {
    if is_bare_word(name) && !name.exists() {
        refuse_stem(name, &[kind])?;
        return Err(Problem::new(why_no_id));
    }
    read_as(kind, name, Source::CONTENT_LIMIT)
}

/// Whether it has no folder and no extension, as an id has none.
fn is_bare_word(name: &Path) -> bool {
    name.extension().is_none() && name.components().count() <= 1
}

pub fn load_replay(path: &Path) -> Result<Replay, Problem> {
    Replay::parse(&read_as(Kind::Replay, path, Replay::FILE_LIMIT)?)
}

/// One that a command names, which may be in a pack.
pub fn load_named_replay(path: &Path, library: &Library) -> Result<Replay, Problem> {
    match library.packed_at(path) {
        Some(piece) => {
            let (_, source) = library.source(piece.kind, &piece.id)?;
            Replay::parse(&source)
        }
        None => load_replay(path),
    }
}

fn is_named_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

fn unreadable(path: &Path, error: io::Error) -> Problem {
    Problem::in_file(path.display(), format_args!("cannot be read: {error}"))
}

/// The problem of a file that could not be written.
pub fn unwritable(path: &Path, error: impl std::fmt::Display) -> Problem {
    Problem::in_file(path.display(), format_args!("cannot be written: {error}"))
}

pub fn png(frame: &Framebuffer) -> Vec<u8> {
    let size = frame.size();
    let bytes = frame.pixels().iter().flat_map(|&pixel| Rgb::new(pixel).channels()).collect();
    let image = RgbImage::from_raw(size.width.into(), size.height.into(), bytes).expect("three bytes a pixel");
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, ImageFormat::Png).expect("memory can be written to");
    file.into_inner()
}
