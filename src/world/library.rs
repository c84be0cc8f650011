//! The content that ships with the game: the files under `assets/`, embedded, and found by id.
//!
//! They go through the same loaders as a user's files.

use include_dir::{Dir, include_dir};
use toml::Spanned;

use super::values::Word;
use super::{Body, CarSpec, Document, Kind, Problem, Source, Theme, Track, did_you_mean};

/// The files of one kind.
struct Shelf {
    folder: Dir<'static>,
    /// In the order of the menus. The first is the default.
    ids: &'static [&'static str],
}

static TRACKS: Shelf =
    Shelf { folder: include_dir!("$CARGO_MANIFEST_DIR/assets/tracks"), ids: &["riviera", "headland"] };
static CARS: Shelf = Shelf { folder: include_dir!("$CARGO_MANIFEST_DIR/assets/cars"), ids: &["comet", "classic"] };
static BODIES: Shelf =
    Shelf { folder: include_dir!("$CARGO_MANIFEST_DIR/assets/bodies"), ids: &["comet", "bison", "wasp", "classic"] };
static THEMES: Shelf = Shelf { folder: include_dir!("$CARGO_MANIFEST_DIR/assets/themes"), ids: &["coast"] };

/// All the content that can be named by an id. Ids ignore letter case.
#[derive(Debug, Default)]
pub struct Library;

impl Library {
    fn shelf(&self, kind: Kind) -> &'static Shelf {
        match kind {
            Kind::Track => &TRACKS,
            Kind::Car => &CARS,
            Kind::Body => &BODIES,
            Kind::Theme => &THEMES,
        }
    }

    pub fn ids(&self, kind: Kind) -> &[&str] {
        self.shelf(kind).ids
    }

    /// The id that `name` spells, or why there is none.
    pub fn find(&self, kind: Kind, name: &str) -> Result<&str, String> {
        let ids = self.ids(kind).iter().copied();
        let unknown = || format!("there is no {} \"{name}\"; {}", kind.name(), did_you_mean(name, ids.clone()));
        ids.clone().find(|id| id.eq_ignore_ascii_case(name.trim())).ok_or_else(unknown)
    }

    /// The id that a word in `source` refers to.
    pub(super) fn referred_to(&self, kind: Kind, word: &Spanned<Word>, source: &Source) -> Result<String, Problem> {
        self.find(kind, &word.get_ref().0)
            .map(str::to_owned)
            .map_err(|cause| source.problem_at(word.span().start, cause))
    }

    fn file(&self, kind: Kind, path: &str) -> Result<&'static [u8], Problem> {
        let file =
            self.shelf(kind).folder.get_file(path).ok_or_else(|| Problem::in_file(path, "there is no such file"))?;
        Ok(file.contents())
    }

    /// The id that `name` spells, and the text of its file.
    pub fn source(&self, kind: Kind, name: &str) -> Result<(&str, Source), Problem> {
        let id = self.find(kind, name).map_err(Problem::new)?;
        let path = if kind == Kind::Theme { format!("{id}/theme.toml") } else { format!("{id}.toml") };
        Ok((id, Source::new(&path, self.file(kind, &path)?)?))
    }

    pub fn track(&self, name: &str) -> Result<Track, Problem> {
        let (id, source) = self.source(Kind::Track, name)?;
        Track::parse(id, &source, self)
    }

    pub fn car(&self, name: &str) -> Result<CarSpec, Problem> {
        let (id, source) = self.source(Kind::Car, name)?;
        CarSpec::parse(id, &source, self)
    }

    pub fn body(&self, name: &str) -> Result<Body, Problem> {
        Document::parse(&self.source(Kind::Body, name)?.1)?.read(Kind::Body)
    }

    pub fn theme(&self, name: &str) -> Result<Theme, Problem> {
        let (id, source) = self.source(Kind::Theme, name)?;
        Theme::parse(&source, |file| Ok(self.file(Kind::Theme, &format!("{id}/{file}"))?.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_under_assets_is_listed_and_loads() {
        let library = Library;
        for (kind, folder) in
            [(Kind::Track, "tracks"), (Kind::Car, "cars"), (Kind::Body, "bodies"), (Kind::Theme, "themes")]
        {
            let on_disk = std::fs::read_dir(format!("{}/assets/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap();
            assert_eq!(on_disk.count(), library.ids(kind).len(), "{folder}");
            for id in library.ids(kind) {
                let problem = match kind {
                    Kind::Track => library.track(id).err(),
                    Kind::Car => library.car(id).err(),
                    Kind::Body => library.body(id).err(),
                    Kind::Theme => library.theme(id).err(),
                };
                assert_eq!(problem, None);
            }
        }
    }

    #[test]
    fn ids_ignore_letter_case_and_a_slip_names_the_nearest() {
        assert_eq!(Library.find(Kind::Track, "RIVIERA"), Ok("riviera"));
        assert_eq!(
            Library.find(Kind::Car, "clasic").unwrap_err(),
            "there is no car \"clasic\"; did you mean \"classic\"?"
        );
    }
}
