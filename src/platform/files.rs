//! Reads users' files, within their limits, and writes pictures.

use std::env;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use directories::ProjectDirs;
use image::{ImageFormat, RgbImage};

use crate::raster::{Framebuffer, Rgb};
use crate::world::{Kind, Library, Problem, Source, Track};

/// The folder for settings, records and the user's own content, if the system has one.
pub fn home() -> Option<PathBuf> {
    let usual = || ProjectDirs::from("", "", "Rasterway").map(|folders| folders.data_dir().to_owned());
    env::var_os("RASTERWAY_HOME").filter(|home| !home.is_empty()).map(PathBuf::from).or_else(usual)
}

/// The paths of what is in a folder. One that is not there is empty.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

/// The built-in content and the user's own.
pub fn library() -> Library {
    let mut library = Library::default();
    if let Some(home) = home() {
        library.install(|shelf| list(&home.join(shelf)), read);
    }
    library
}

/// A file's bytes, unless there are more than `limit`.
fn read(path: &Path, limit: u64) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes));
    match read.map_err(|error| Problem::in_file(path.display(), format_args!("cannot be read: {error}")))? {
        length if length as u64 > limit => Err(Problem::in_file(
            path.display(),
            format_args!("the file is larger than the limit of {} MB", limit >> 20),
        )),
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

/// The track that `name` is the id or the path of. An id comes first; `./name` is always a path.
pub fn load_track(name: &Path, library: &Library) -> Result<Track, Problem> {
    let is_bare_word = name.extension().is_none() && name.components().count() <= 1;
    match library.find(Kind::Track, &name.to_string_lossy()) {
        Ok(id) => library.track(id),
        Err(unknown) if is_bare_word && !name.exists() => Err(Problem::new(unknown)),
        Err(_) => Track::parse(&id_of(name), &read_source(name, Source::CONTENT_LIMIT)?, library),
    }
}

/// The problem of a file that could not be written.
pub fn unwritable(path: &Path, error: impl std::fmt::Display) -> Problem {
    Problem::in_file(path.display(), format_args!("cannot be written: {error}"))
}

pub fn write_png(path: &Path, frame: &Framebuffer) -> Result<(), Problem> {
    let bytes = frame.pixels().iter().flat_map(|&pixel| Rgb::new(pixel).channels()).collect();
    let image =
        RgbImage::from_raw(frame.size().width.into(), frame.size().height.into(), bytes).expect("three bytes a pixel");
    image.save_with_format(path, ImageFormat::Png).map_err(|error| unwritable(path, error))
}
