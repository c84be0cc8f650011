//! Loads content by its id: finds the file's bytes, and hands them to the parser of its kind.

use std::borrow::Cow;
use std::path::Path;

use super::Library;
use super::listing::{Listing, Origin};
use crate::world::{Body, CarSpec, Cup, Document, Kind, LineBallLevel, Problem, RollLevel, Source, Theme, Track};

impl Library {
    /// The id that `name` spells, and the text of its file.
    pub fn source(&self, kind: Kind, name: &str) -> Result<(&str, Source), Problem> {
        let listing = self.listing(kind, name).map_err(Problem::new)?;
        Ok((&listing.id, self.source_of(listing)?))
    }

    pub fn track(&self, name: &str) -> Result<Track, Problem> {
        let (id, source) = self.source(Kind::Track, name)?;
        Track::parse(id, &source, self)
    }

    pub fn car(&self, name: &str) -> Result<CarSpec, Problem> {
        let (id, source) = self.source(Kind::Car, name)?;
        CarSpec::parse(id, &source, self)
    }

    pub fn cup(&self, name: &str) -> Result<Cup, Problem> {
        let (id, source) = self.source(Kind::Cup, name)?;
        Cup::parse(id, &source, self)
    }

    pub fn body(&self, name: &str) -> Result<Body, Problem> {
        let (_, source) = self.source(Kind::Body, name)?;
        Document::parse(&source)?.read(Kind::Body)
    }

    pub fn roll(&self, name: &str) -> Result<RollLevel, Problem> {
        let (id, source) = self.source(Kind::Roll, name)?;
        RollLevel::parse(id, &source)
    }

    pub fn line_ball(&self, name: &str) -> Result<LineBallLevel, Problem> {
        let (id, source) = self.source(Kind::LineBall, name)?;
        LineBallLevel::parse(id, &source)
    }

    pub fn theme(&self, name: &str) -> Result<Theme, Problem> {
        let listing = self.listing(Kind::Theme, name).map_err(Problem::new)?;
        let read_picture =
            |file: &str| self.read(listing.origin, &listing.path.with_file_name(file), Source::PICTURE_LIMIT);
        Theme::parse(&self.source_of(listing)?, read_picture)
    }

    fn source_of(&self, listing: &Listing) -> Result<Source, Problem> {
        let bytes = self.read(listing.origin, &listing.path, Source::CONTENT_LIMIT)?;
        Source::new(listing.path.display(), &bytes)
    }

    fn read(&self, origin: Origin, path: &Path, limit: u64) -> Result<Cow<'_, [u8]>, Problem> {
        match origin {
            Origin::BuiltIn(folder) => match folder.get_file(path) {
                Some(file) => Ok(Cow::Borrowed(file.contents())),
                None => Err(Problem::in_file(path.display(), "there is no such file")),
            },
            Origin::Installed(read_file) => match self.preloaded.get(path) {
                Some(result) => result.map(Cow::Borrowed).map_err(Problem::clone),
                None => read_file(path, limit).map(Cow::Owned),
            },
        }
    }
}
