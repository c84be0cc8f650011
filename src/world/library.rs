//! All the content that has an id: the files under `assets/`, embedded, and those that a user has installed.
//!
//! Both go through the same loaders. A user's file with the id of a built-in one takes its place.

mod built_in;

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use toml::Spanned;

use super::values::Word;
use super::{
    Body, CarSpec, Cup, Document, Kind, LineBallLevel, Problem, RollLevel, Source, Theme, Track, did_you_mean,
};

/// The built-in files of one kind.
struct Shelf {
    kind: Kind,
    /// What the folder is called, under `assets/` and in the user's folder.
    name: &'static str,
    folder: Dir<'static>,
    /// The ids that lead the menus, in order. The first is the default.
    leading: &'static [&'static str],
}

static SHELVES: &[Shelf] = &[
    Shelf {
        kind: Kind::Track,
        name: "tracks",
        folder: include_dir!("$CARGO_MANIFEST_DIR/assets/tracks"),
        leading: &[
            "riviera",
            "petal-valley",
            "mesa-run",
            "mirror-lake",
            "neon-mile",
            "amber-woods",
            "headland",
            "loch-road",
            "thousand-gates",
            "caldera",
            "switchback",
            "dockside",
            "stone-circle",
            "slot-canyon",
            "glacier",
            "lava-tube",
        ],
    },
    Shelf {
        kind: Kind::Car,
        name: "cars",
        folder: include_dir!("$CARGO_MANIFEST_DIR/assets/cars"),
        leading: &["comet", "bison", "wasp", "classic"],
    },
    Shelf { kind: Kind::Body, name: "bodies", folder: include_dir!("$CARGO_MANIFEST_DIR/assets/bodies"), leading: &[] },
    Shelf {
        kind: Kind::Theme,
        name: "themes",
        folder: include_dir!("$CARGO_MANIFEST_DIR/assets/themes"),
        leading: &["coast"],
    },
    Shelf { kind: Kind::Roll, name: "roll", folder: include_dir!("$CARGO_MANIFEST_DIR/assets/roll"), leading: &[] },
    Shelf { kind: Kind::LineBall, name: "draw", folder: include_dir!("$CARGO_MANIFEST_DIR/assets/draw"), leading: &[] },
    Shelf {
        kind: Kind::Cup,
        name: "cups",
        folder: include_dir!("$CARGO_MANIFEST_DIR/assets/cups"),
        leading: &["sun", "moon", "star", "storm"],
    },
    Shelf {
        kind: Kind::Preset,
        name: "presets",
        folder: include_dir!("$CARGO_MANIFEST_DIR/assets/presets"),
        leading: &["standard", "classic"],
    },
];

/// The file in a theme's folder that describes it.
const THEME_FILE: &str = "theme.toml";

/// Gives the bytes of a file, unless there are more than a limit.
pub type Read = fn(&Path, u64) -> Result<Vec<u8>, Problem>;

#[derive(Clone, Debug)]
enum Origin {
    BuiltIn(&'static Dir<'static>),
    Installed(Read),
}

#[derive(Clone, Debug)]
struct Entry {
    kind: Kind,
    id: String,
    /// Its TOML file.
    path: PathBuf,
    origin: Origin,
}

impl Entry {
    /// The entry for a file or a folder on a shelf, if it is content at all.
    fn new(kind: Kind, path: &Path, origin: Origin) -> Option<Self> {
        let is_toml = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
        let (id, path) = match kind {
            Kind::Theme if path.extension().is_none() => (path.file_name()?, path.join(THEME_FILE)),
            Kind::Theme => return None,
            _ => (path.file_stem().filter(|_| is_toml)?, path.to_owned()),
        };
        let id = id.to_str().filter(|id| !id.starts_with('.'))?.to_lowercase();
        Some(Self { kind, id, path, origin })
    }

    fn read(&self, path: &Path, limit: u64) -> Result<Cow<'static, [u8]>, Problem> {
        match self.origin {
            Origin::BuiltIn(folder) => (folder.get_file(path).map(|file| file.contents().into()))
                .ok_or_else(|| Problem::in_file(path.display(), "there is no such file")),
            Origin::Installed(read) => read(path, limit).map(Cow::from),
        }
    }

    fn source(&self) -> Result<Source, Problem> {
        Source::new(self.path.display(), &self.read(&self.path, Source::CONTENT_LIMIT)?)
    }

    /// Sorts `level-9` before `level-10`.
    fn order(&self) -> (String, usize, String) {
        (self.id.trim_end_matches(|c: char| c.is_ascii_digit()).to_owned(), self.id.len(), self.id.clone())
    }
}

/// All the content that can be named by an id. Ids ignore letter case. The default holds what is built in.
#[derive(Clone, Debug)]
pub struct Library {
    /// In the order of the menus.
    entries: Vec<Entry>,
    /// Whether a file may refer to something that is not here, and gets the first of its kind instead.
    forgiving: bool,
}

impl Default for Library {
    fn default() -> Self {
        let entries_of = |shelf: &'static Shelf| {
            let files = shelf.folder.entries().iter();
            let mut entries: Vec<Entry> =
                files.filter_map(|file| Entry::new(shelf.kind, file.path(), Origin::BuiltIn(&shelf.folder))).collect();
            let rank = |entry: &Entry| shelf.leading.iter().position(|id| *id == entry.id).unwrap_or(usize::MAX);
            entries.sort_by_cached_key(|entry| (rank(entry), entry.order()));
            entries
        };
        Self { entries: SHELVES.iter().flat_map(entries_of).collect(), forgiving: false }
    }
}

impl Library {
    /// The names of the folders that content is installed in.
    pub fn folders() -> impl Iterator<Item = &'static str> {
        SHELVES.iter().map(|shelf| shelf.name)
    }

    /// Adds a user's content. `list` gives the paths of what is in one of their folders, such as `tracks`.
    pub fn install(&mut self, list: impl Fn(&str) -> Vec<PathBuf>, read: Read) {
        for shelf in SHELVES {
            let paths = list(shelf.name);
            let mut entries: Vec<Entry> =
                paths.iter().filter_map(|path| Entry::new(shelf.kind, path, Origin::Installed(read))).collect();
            entries.sort_by_cached_key(Entry::order);
            for entry in entries {
                match self.entries.iter_mut().find(|known| known.kind == entry.kind && known.id == entry.id) {
                    Some(known) => *known = entry,
                    None => self.entries.push(entry),
                }
            }
        }
    }

    /// For what a replay carries. It should play without its maker's theme or car body.
    pub fn forgiving(&self) -> Self {
        Self { forgiving: true, ..self.clone() }
    }

    /// The id that `name` spells, or else the first of its kind.
    pub fn find_or_first(&self, kind: Kind, name: &str) -> &str {
        self.find(kind, name).unwrap_or_else(|_| self.ids(kind)[0])
    }

    fn shelf(&self, kind: Kind) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |entry| entry.kind == kind)
    }

    /// In the order of the menus. The first is the default.
    pub fn ids(&self, kind: Kind) -> Vec<&str> {
        self.shelf(kind).map(|entry| entry.id.as_str()).collect()
    }

    fn entry(&self, kind: Kind, name: &str) -> Result<&Entry, String> {
        let id = name.trim().to_lowercase();
        let unknown = || format!("there is no {} \"{name}\"; {}", kind.noun(), did_you_mean(name, self.ids(kind)));
        self.shelf(kind).find(|entry| entry.id == id).ok_or_else(unknown)
    }

    /// The id that `name` spells, or why there is none.
    pub fn find(&self, kind: Kind, name: &str) -> Result<&str, String> {
        self.entry(kind, name).map(|entry| entry.id.as_str())
    }

    /// The id that a word in `source` refers to.
    pub(super) fn referred_to(&self, kind: Kind, word: &Spanned<Word>, source: &Source) -> Result<String, Problem> {
        let name = &word.get_ref().0;
        let id = if self.forgiving { Ok(self.find_or_first(kind, name)) } else { self.find(kind, name) };
        id.map(str::to_owned).map_err(|cause| source.problem_at(word.span().start, cause))
    }

    /// The id that `name` spells, and the text of its file.
    pub fn source(&self, kind: Kind, name: &str) -> Result<(&str, Source), Problem> {
        let entry = self.entry(kind, name).map_err(Problem::new)?;
        Ok((&entry.id, entry.source()?))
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
        Document::parse(&self.source(Kind::Body, name)?.1)?.read(Kind::Body)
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
        let entry = self.entry(Kind::Theme, name).map_err(Problem::new)?;
        Theme::parse(&entry.source()?, |file| entry.read(&entry.path.with_file_name(file), Source::PICTURE_LIMIT))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_under_assets_is_listed_and_loads() {
        let library = Library::default();
        for Shelf { kind, name, .. } in SHELVES {
            let on_disk = std::fs::read_dir(format!("{}/assets/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
            assert_eq!(on_disk.count(), library.ids(*kind).len(), "{name}");
            for id in library.ids(*kind) {
                let problem = match kind {
                    Kind::Track => library.track(id).err(),
                    Kind::Car => library.car(id).err(),
                    Kind::Body => library.body(id).err(),
                    Kind::Theme => library.theme(id).err(),
                    Kind::Roll => library.roll(id).err(),
                    Kind::LineBall => library.line_ball(id).err(),
                    Kind::Cup => library.cup(id).err(),
                    _ => library.source(*kind, id).err(),
                };
                assert_eq!(problem, None);
            }
        }
    }

    #[test]
    fn a_users_files_follow_the_built_in_ones_or_take_their_place() {
        let mut library = Library::default();
        let files = ["Loop-10.TOML", "loop-9.toml", "riviera.toml", "notes.txt", ".hidden.toml"].map(PathBuf::from);
        library
            .install(|shelf| files.iter().filter(|_| shelf == "tracks").cloned().collect(), |_, _| Ok(b"mine".into()));
        assert_eq!(library.ids(Kind::Track), [Library::default().ids(Kind::Track), vec!["loop-9", "loop-10"]].concat());
        assert_eq!(library.source(Kind::Track, "riviera").unwrap().1.text(), "mine");
    }

    #[test]
    fn ids_ignore_letter_case_and_a_slip_names_the_nearest() {
        assert_eq!(Library::default().find(Kind::Track, "RIVIERA"), Ok("riviera"));
        assert_eq!(
            Library::default().find(Kind::Car, "clasic").unwrap_err(),
            "there is no car \"clasic\"; did you mean \"classic\"?"
        );
    }
}
