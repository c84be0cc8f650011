//! Reads users' files, within their limits, and writes pictures.

use std::env;
use std::fs::{self, File};
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use directories::ProjectDirs;
use image::{ImageFormat, RgbImage};

use crate::raster::{Framebuffer, Rgb};
use crate::scene::Preset;
use crate::sim::Replay;
use crate::world::{Kind, Library, Problem, Source, Stage, Track};

/// The folder for settings, records and the user's own content. A user with no home has it in the working folder.
pub fn home() -> PathBuf {
    let usual = || ProjectDirs::from("", "", "Rasterway").map(|folders| folders.data_dir().to_owned());
    let chosen = env::var_os("RASTERWAY_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    chosen.or_else(usual).unwrap_or_else(|| PathBuf::from("rasterway-data"))
}

/// The paths of what is in a folder. One that is not there is empty.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

/// The built-in content and the user's own.
pub fn library() -> Library {
    let mut library = Library::default();
    library.install(|shelf| list(&home().join(shelf)), read);
    library
}

/// A file's bytes, unless there are more than `limit`.
fn read(path: &Path, limit: u64) -> Result<Vec<u8>, Problem> {
    let problem = |cause: String| Problem::in_file(path.display(), cause);
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")) && path.is_symlink() {
        return Err(problem("this is a link; a theme's pictures must be files in its own folder".to_owned()));
    }
    let mut bytes = Vec::new();
    // A file that says it is too large is not read at all. A pipe does not say, and is read up to the limit.
    let length = File::open(path).and_then(|file| match file.metadata()?.len() {
        stated if stated > limit => Ok(stated),
        _ => file.take(limit + 1).read_to_end(&mut bytes).map(|length| length as u64),
    });
    match length.map_err(|error| problem(format!("cannot be read: {error}")))? {
        length if length > limit => Err(problem(format!("the file is larger than the limit of {} MB", limit >> 20))),
        _ => Ok(bytes),
    }
}

pub fn read_source(path: &Path, limit: u64) -> Result<Source, Problem> {
    Source::new(path.display(), &read(path, limit)?)
}

/// A picture that lies beside the file at `path`.
pub fn read_picture_beside(path: &Path, name: &str) -> Result<Vec<u8>, Problem> {
    read(&path.with_file_name(name), Source::PICTURE_LIMIT)
}

/// The id of content that is loaded by its path: the file's name, less its extension.
pub fn id_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Loads what `name` is the id or the path of. An id comes first; `./name` is always a path.
fn load_named<Id, T>(
    name: &Path,
    found: Result<Id, String>,
    by_id: impl FnOnce(Id) -> Result<T, Problem>,
    parse: impl FnOnce(&str, &Source) -> Result<T, Problem>,
) -> Result<T, Problem> {
    let is_bare_word = name.extension().is_none() && name.components().count() <= 1;
    match found {
        Ok(id) => by_id(id),
        Err(unknown) if is_bare_word && !name.exists() => Err(Problem::new(unknown)),
        Err(_) => parse(&id_of(name), &read_source(name, Source::CONTENT_LIMIT)?),
    }
}

pub fn load_stage(name: &Path, library: &Library) -> Result<Stage, Problem> {
    let word = name.to_string_lossy();
    load_named(
        name,
        library.find_stage(&word),
        |kind| library.stage(kind, &word),
        |id, source| Stage::parse(id, source, library),
    )
}

pub fn load_preset(name: &Path, library: &Library) -> Result<Preset, Problem> {
    load_named(name, library.find(Kind::Preset, &name.to_string_lossy()), |id| Preset::load(id, library), Preset::parse)
}

/// Like [`load_stage`], where only a track will do.
pub fn load_track(name: &Path, library: &Library) -> Result<Track, Problem> {
    match load_stage(name, library)? {
        Stage::Track(track) => Ok(Arc::unwrap_or_clone(track)),
        _ => Err(Problem::in_file(name.display(), "this is a level, but a track is needed here")),
    }
}

pub fn load_replay(path: &Path) -> Result<Replay, Problem> {
    Replay::parse(&read_source(path, Replay::FILE_LIMIT)?)
}

/// The problem of a file that could not be written.
pub fn unwritable(path: &Path, error: impl std::fmt::Display) -> Problem {
    Problem::in_file(path.display(), format_args!("cannot be written: {error}"))
}

pub fn png(frame: &Framebuffer) -> Vec<u8> {
    let pixels = frame.pixels().iter().flat_map(|&pixel| Rgb::new(pixel).channels()).collect();
    let image =
        RgbImage::from_raw(frame.size().width.into(), frame.size().height.into(), pixels).expect("three bytes a pixel");
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, ImageFormat::Png).expect("memory can be written to");
    file.into_inner()
}

pub fn write_png(path: &Path, frame: &Framebuffer) -> Result<(), Problem> {
    fs::write(path, png(frame)).map_err(|error| unwritable(path, error))
}
