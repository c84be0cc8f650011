//! Loads a theme: reads its file, checks that every name in it stands for something, and decodes its pictures.

use std::borrow::Cow;

use unicode_normalization::char::is_combining_mark;

use super::memory::PictureMemory;
use super::{CloseRun, Name, Theme, Zone};
use crate::world::picture::Header;
use crate::world::problem::Cause;
use crate::world::{Document, Kind, Library, Picture, Problem, Source, did_you_mean};

/// A picture that is read from a file.
struct PictureFile<'a> {
    name: &'a str,
    /// The byte of the theme's text at which it is named.
    offset: usize,
    frames: usize,
}

impl PictureFile<'_> {
    /// Refuses a name that could lead out of the theme's folder.
    fn file_name(&self) -> Result<String, String> {
        let name = self.name;
        let is_in_a_word = |character: char| character.is_alphanumeric() || is_combining_mark(character);
        if name.chars().all(|character| is_in_a_word(character) || " -_".contains(character)) {
            Ok(format!("{name}.png"))
        } else {
            Err(format!("\"{name}\" is not a picture's name; use letters, digits, - and _"))
        }
    }

    /// Reads the file, and hands its bytes to `decode`.
    fn load<'a, T>(
        &self,
        read: impl Fn(&str) -> Result<Cow<'a, [u8]>, Problem>,
        decode: fn(&[u8]) -> Result<T, String>,
    ) -> Result<T, String> {
        let file_name = self.file_name()?;
        let png = read(&file_name).map_err(|unreadable| unreadable.to_string())?;
        decode(&png).map_err(|message| format!("{file_name}: {message}"))
    }
}

impl Theme {
    /// `read` gives the bytes of a file in the theme's own folder.
    pub fn parse<'a>(source: &Source, read: impl Fn(&str) -> Result<Cow<'a, [u8]>, Problem>) -> Result<Self, Problem> {
        let mut theme = Self::measured(source, &read)?;
        let mut decoded = Vec::new();
        for file in theme.picture_files() {
            let picture =
                file.load(&read, Picture::decode).map_err(|message| source.problem_at(file.offset, message))?;
            decoded.push(picture);
        }
        theme.decoded = decoded;
        theme.check_frames(source)?;
        Ok(theme)
    }

    /// Finds the tune that it names. `source` is what it was parsed from.
    pub fn with_tune_from(mut self, library: &Library, source: &Source) -> Result<Self, Problem> {
        if let Some(name) = &mut self.tune {
            name.get_mut().0 = library.referred_to(Kind::Tune, name, source)?;
        }
        Ok(self)
    }

    /// Like [`parse`](Self::parse), but it only makes sure that the pictures are within the limit, and decodes none.
    pub(in crate::world) fn measured<'a>(
        source: &Source,
        read: impl Fn(&str) -> Result<Cow<'a, [u8]>, Problem>,
    ) -> Result<Self, Problem> {
        let theme = Self::parse_without_pictures(source)?;
        let mut memory = PictureMemory::default();
        for file in theme.picture_files() {
            let header = file.load(&read, Header::of).map_err(|message| source.problem_at(file.offset, message))?;
            memory.add(header, file.frames);
            if memory.is_past_the_limit() {
                let limit = Self::MEMORY_LIMIT >> 20;
                let message = format!(
                    "the pictures need more memory than a theme's limit of {limit} MB; use fewer or smaller ones"
                );
                return Err(Problem::in_file(source.name(), message));
            }
        }
        Ok(Self { picture_memory: memory.sprites, ..theme })
    }

    /// The names of the files that [`parse`](Self::parse) may ask for.
    pub(in crate::world) fn files_needed(source: &Source) -> Vec<String> {
        let Ok(theme) = Self::parse_without_pictures(source) else { return Vec::new() };
        theme.picture_files().iter().filter_map(|file| file.file_name().ok()).collect()
    }

    fn parse_without_pictures(source: &Source) -> Result<Self, Problem> {
        let theme: Self = Document::parse(source)?.read(Kind::Theme)?;
        let roadsides: Vec<&str> = theme.roadsides.keys().map(String::as_str).collect();
        for zone in theme.all_zones() {
            check_name(&zone.outside, "roadsides", &roadsides, source)?;
            check_name(&zone.inside, "roadsides", &roadsides, source)?;
        }
        if let Some(name) = &theme.country.fork {
            check_name(name, "roadsides", &roadsides, source)?;
        }
        let runs: Vec<&str> = theme.runs.keys().map(String::as_str).collect();
        for name in theme.all_zones().flat_map(|zone| &zone.runs) {
            check_name(name, "runs", &runs, source)?;
        }
        let walls: Vec<&str> = theme.walls.keys().map(String::as_str).collect();
        for name in theme.roadsides.values().flat_map(|side| &side.wall).chain(&theme.furniture.crash_wall) {
            check_name(name, "walls", &walls, source)?;
        }
        let pictures: Vec<&str> = theme.picture_names().collect();
        for name in theme.pictures_used() {
            check_name(name, "pictures", &pictures, source)?;
        }
        theme.check_walls(source)?;
        Ok(theme)
    }

    /// A wall's top must leave some of its picture for its side.
    fn check_walls(&self, source: &Source) -> Result<(), Problem> {
        for wall in self.walls.values() {
            let height = self.picture_height(self.picture_index(&wall.picture));
            let thickness = wall.thickness.0;
            if thickness >= height {
                let message = format!(
                    "a thickness of {thickness} leaves the wall no side; it must be less than the picture's height, \
                     which is {height}"
                );
                return Err(source.problem_at(wall.picture.span().start, message));
            }
        }
        Ok(())
    }

    fn all_zones(&self) -> impl Iterator<Item = &Zone> {
        self.zones.0.iter().chain([&self.start])
    }

    /// Every use of a name that must be under `[pictures]`.
    fn pictures_used(&self) -> Vec<&Name> {
        let mut names = self.furniture.pictures();
        for roadside in self.roadsides.values() {
            names.extend(roadside.pictures());
        }
        for overhead in self.all_zones().filter_map(|zone| zone.overhead.as_ref()) {
            names.extend(&overhead.pictures.0);
        }
        names.extend(self.walls.values().map(|wall| &wall.picture));
        names.extend(self.runs.values().flat_map(CloseRun::pictures));
        names.extend(self.country.pictures());
        names
    }

    /// In the order of `decoded`.
    fn picture_files(&self) -> Vec<PictureFile<'_>> {
        let mut files = Vec::new();
        for (name, prop) in &self.pictures {
            files.push(PictureFile { name: name.get_ref(), offset: name.span().start, frames: prop.frame_count() });
        }
        let layers = self.layers.iter().map(|layer| &layer.picture);
        let sun = self.sun.as_ref().map(|sun| &sun.picture);
        for name in layers.chain(sun) {
            files.push(PictureFile { name: &name.get_ref().0, offset: name.span().start, frames: 1 });
        }
        files
    }

    fn check_frames(&self, source: &Source) -> Result<(), Problem> {
        for ((name, prop), Picture { width, .. }) in self.pictures.iter().zip(&self.decoded) {
            let frames = prop.frame_count();
            if !width.is_multiple_of(frames) {
                let message = format!("{name}.png is {width} pixels wide, which does not divide into {frames} frames");
                return Err(source.problem_at(name.span().start, message));
            }
        }
        Ok(())
    }
}

/// Checks that `name` is one of the `keys` of the table called `table`.
fn check_name(name: &Name, table: &str, keys: &[&str], source: &Source) -> Result<(), Problem> {
    let word = name.get_ref().0.as_str();
    if keys.contains(&word) {
        return Ok(());
    }
    let advice = if keys.is_empty() { "add it there".to_owned() } else { did_you_mean(word, keys.iter().copied()) };
    let message = format!("\"{word}\" is not under [{table}]; {advice}");
    Err(source.problem_at(name.span().start, message).caused_by(Cause::Undefined(word.to_owned())))
}
