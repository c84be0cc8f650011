//! Loads content by its id: finds the file's bytes, and hands them to the parser of its kind.

use std::borrow::Cow;
use std::path::Path;

use super::Library;
use super::listing::{Listing, Origin};
use crate::world::{
    Body, CarSpec, Cup, Document, Kind, LineBallLevel, Picture, Problem, RollLevel, Source, Theme, Track, Trip, Tune,
    did_you_mean,
};

impl Library {
    /// The id that `name` spells, and the text of its file.
    pub fn source(&self, kind: Kind, name: &str) -> Result<(&str, Source), Problem> {
        let listing = self.listing(kind, name).map_err(Problem::new)?;
        Ok((&listing.id, self.source_of(listing)?))
    }

    /// The text of a file that lies beside the content which `name` spells.
    pub fn source_beside(&self, kind: Kind, name: &str, file_name: &str) -> Result<Source, Problem> {
        let listing = self.listing(kind, name).map_err(Problem::new)?;
        let path = listing.picture(file_name);
        Source::new(path.display(), &self.read(listing, &path, Source::CONTENT_LIMIT)?)
    }

    /// What a stage's file says of it for the menus. No more of it is checked, and no road is built.
    pub fn name_and_about(&self, kind: Kind, name: &str) -> Result<(String, String), Problem> {
        #[derive(serde::Deserialize)]
        struct Heading {
            name: Option<String>,
            #[serde(default)]
            about: String,
        }
        self.parse(kind, name, |id, source| {
            let heading: Heading = Document::parse(source)?.read(kind)?;
            Ok((heading.name.unwrap_or_else(|| id.to_owned()), heading.about))
        })
    }

    pub fn track(&self, name: &str) -> Result<Track, Problem> {
        self.parse(Kind::Track, name, |id, source| Track::parse(id, source, self))
    }

    /// A track for a trip, from among the legs or else the tracks.
    pub fn leg(&self, name: &str) -> Result<Track, Problem> {
        let kinds = [Kind::Leg, Kind::Track];
        let Some(kind) = kinds.into_iter().find(|&kind| self.find(kind, name).is_ok()) else {
            let ids = kinds.into_iter().flat_map(|kind| self.ids(kind));
            return Err(Problem::new(format_args!("there is no track \"{name}\"; {}", did_you_mean(name, ids))));
        };
        self.parse(kind, name, |id, source| Track::parse(id, source, self))
    }

    pub fn trip(&self, name: &str) -> Result<Trip, Problem> {
        self.parse(Kind::Trip, name, |id, source| Trip::parse(id, source, self))
    }

    pub fn car(&self, name: &str) -> Result<CarSpec, Problem> {
        self.parse(Kind::Car, name, |id, source| CarSpec::parse(id, source, self))
    }

    pub fn cup(&self, name: &str) -> Result<Cup, Problem> {
        self.parse(Kind::Cup, name, |id, source| Cup::parse(id, source, self))
    }

    pub fn body(&self, name: &str) -> Result<Body, Problem> {
        self.parse(Kind::Body, name, |_, source| Document::parse(source)?.read(Kind::Body))
    }

    pub fn roll(&self, name: &str) -> Result<RollLevel, Problem> {
        self.parse(Kind::Roll, name, RollLevel::parse)
    }

    pub fn line_ball(&self, name: &str) -> Result<LineBallLevel, Problem> {
        self.parse(Kind::LineBall, name, LineBallLevel::parse)
    }

    pub fn tune(&self, name: &str) -> Result<Tune, Problem> {
        self.parse(Kind::Tune, name, Tune::parse)
    }

    pub fn theme(&self, name: &str) -> Result<Theme, Problem> {
        self.load(Kind::Theme, name, |listing| {
            let source = self.source_of(listing)?;
            Theme::parse(&source, |file| self.picture(listing, file))?.with_tune_from(self, &source)
        })
    }

    /// A theme whose pictures have been measured, but not decoded. It has no stand-in.
    pub fn measured_theme(&self, name: &str) -> Result<Theme, Problem> {
        let theme = self.listing(Kind::Theme, name).map_err(Problem::new)?;
        Theme::measured(&self.source_of(theme)?, |file| self.picture(theme, file))
    }

    /// The bytes of a picture of the user's own.
    pub fn png(&self, name: &str) -> Result<Cow<'_, [u8]>, Problem> {
        let picture = self.listing(Kind::Picture, name).map_err(Problem::new)?;
        self.read(picture, &picture.path, Source::PICTURE_LIMIT)
    }

    pub fn own_picture(&self, name: &str) -> Result<Picture, Problem> {
        let path = &self.listing(Kind::Picture, name).map_err(Problem::new)?.path;
        Picture::decode(&self.png(name)?).map_err(|cause| Problem::in_file(path.display(), cause))
    }

    /// Loads content that is all in one file. `parse` is given its id and its text.
    pub(in crate::world) fn parse<T>(
        &self,
        kind: Kind,
        name: &str,
        parse: impl Fn(&str, &Source) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        self.load(kind, name, |listing| parse(&listing.id, &self.source_of(listing)?))
    }

    fn picture(&self, theme: &Listing, file_name: &str) -> Result<Cow<'_, [u8]>, Problem> {
        self.read(theme, &theme.picture(file_name), Source::PICTURE_LIMIT)
    }

    fn source_of(&self, listing: &Listing) -> Result<Source, Problem> {
        let limit = if listing.kind == Kind::Replay { Source::REPLAY_LIMIT } else { Source::CONTENT_LIMIT };
        let bytes = self.read(listing, &listing.path, limit)?;
        Source::new(listing.path.display(), &bytes)
    }

    /// The file of `listing` itself, or one beside it.
    fn read(&self, listing: &Listing, path: &Path, limit: u64) -> Result<Cow<'_, [u8]>, Problem> {
        let bytes = self.bytes_at(listing.origin, path, limit)?;
        self.usage.note_read(listing, path, &bytes);
        Ok(bytes)
    }

    fn bytes_at(&self, origin: Origin, path: &Path, limit: u64) -> Result<Cow<'_, [u8]>, Problem> {
        match origin {
            Origin::BuiltIn(shelf) => {
                shelf.read(path).ok_or_else(|| Problem::in_file(path.display(), "there is no such file"))
            }
            Origin::Installed(read_file) => match self.preloaded.get(path) {
                Some(result) => result.map(Cow::Borrowed).map_err(Problem::clone),
                None => read_file(path, limit).map(Cow::Owned),
            },
            Origin::Packed => match self.packs.iter().find_map(|pack| pack.file_at(path)) {
                Some(bytes) if bytes.len() as u64 <= limit => Ok(Cow::Borrowed(bytes)),
                Some(_) => Err(Problem::too_large(path.display(), limit)),
                None => Err(Problem::in_file(path.display(), "there is no such file in the pack")),
            },
        }
    }
}
