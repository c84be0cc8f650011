//! The built-in content: the files under `assets/`, embedded in the program.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use include_dir::{Dir, File, include_dir};
use miniz_oxide::inflate::decompress_to_vec;

use super::Library;
use super::listing::{Listing, Origin};
use crate::world::{Kind, Tune};

/// The built-in files of one kind.
#[derive(Debug)]
pub struct Shelf {
    pub kind: Kind,
    /// What the folder is called, under `assets/` and in the user's folder.
    pub name: &'static str,
    folder: Dir<'static>,
    /// The ids that lead the menus, in order. The first is the default.
    leading: &'static [&'static str],
}

pub static SHELVES: &[Shelf] = &[
    Shelf {
        kind: Kind::Track,
        name: "tracks",
        folder: include_dir!("$OUT_DIR/assets/tracks"),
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
            "soda-lake",
            "whale-fjord",
            "dry-rivers",
            "pole-star",
            "snowline",
            "vulture-butte",
        ],
    },
    Shelf {
        kind: Kind::Car,
        name: "cars",
        folder: include_dir!("$OUT_DIR/assets/cars"),
        leading: &["comet", "bison", "wasp", "classic", "badger", "petrel"],
    },
    Shelf { kind: Kind::Body, name: "bodies", folder: include_dir!("$OUT_DIR/assets/bodies"), leading: &[] },
    Shelf { kind: Kind::Theme, name: "themes", folder: include_dir!("$OUT_DIR/assets/themes"), leading: &["coast"] },
    Shelf { kind: Kind::Roll, name: "roll", folder: include_dir!("$OUT_DIR/assets/roll"), leading: &[] },
    Shelf { kind: Kind::LineBall, name: "draw", folder: include_dir!("$OUT_DIR/assets/draw"), leading: &[] },
    Shelf {
        kind: Kind::Cup,
        name: "cups",
        folder: include_dir!("$OUT_DIR/assets/cups"),
        leading: &["sun", "moon", "star", "storm", "horizon"],
    },
    Shelf { kind: Kind::Trip, name: "trips", folder: include_dir!("$OUT_DIR/assets/trips"), leading: &["road-trip"] },
    Shelf { kind: Kind::Picture, name: "pictures", folder: Dir::new("", &[]), leading: &[] },
    Shelf { kind: Kind::Leg, name: "legs", folder: include_dir!("$OUT_DIR/assets/legs"), leading: &[] },
    Shelf {
        kind: Kind::Preset,
        name: "presets",
        folder: include_dir!("$OUT_DIR/assets/presets"),
        leading: &["standard", "classic"],
    },
    Shelf { kind: Kind::Tune, name: "tunes", folder: include_dir!("$OUT_DIR/assets/tunes"), leading: &[Tune::USUAL] },
];

impl Shelf {
    /// What is on it, in the order of the menus.
    pub fn listings(&'static self) -> Vec<Listing> {
        let paths = self.folder.entries().iter().map(|entry| entry.path());
        let mut listings = Listing::all(self.kind, paths, Origin::BuiltIn(self));
        // The sort is stable, so those that do not lead keep their order.
        listings.sort_by_key(|listing| self.leading.iter().position(|id| *id == listing.id).unwrap_or(usize::MAX));
        listings
    }

    /// The bytes of the file at this path within it.
    pub fn read(&'static self, path: &Path) -> Option<Cow<'static, [u8]>> {
        // The search goes through every file under a folder, so it starts from the theme's own.
        let nearest = self.folder.dirs().find(|inner| path.starts_with(inner.path())).unwrap_or(&self.folder);
        nearest.get_file(path).map(bytes_of)
    }
}

impl Library {
    /// Whether the program has a file with this id, whatever a user has put in its place. It is not for themes.
    pub fn has_built_in(kind: Kind, id: &str) -> bool {
        let mut shelves = SHELVES.iter().filter(|shelf| shelf.kind == kind);
        shelves.any(|shelf| shelf.folder.files().any(|file| file.path().file_stem().is_some_and(|stem| stem == id)))
    }

    /// Whether the file that this id stands for here is the program's own.
    pub fn is_built_in(&self, kind: Kind, id: &str) -> bool {
        self.listing(kind, id).is_ok_and(Listing::is_built_in)
    }

    /// Each file's bytes, with the path that it would have in a user's folder.
    pub fn built_in_files() -> impl Iterator<Item = (PathBuf, Cow<'static, [u8]>)> {
        let mut files = Vec::new();
        for shelf in SHELVES {
            for file in files_under(&shelf.folder) {
                files.push((Path::new(shelf.name).join(file.path()), bytes_of(file)));
            }
        }
        files.into_iter()
    }
}

/// `build.rs` has deflated the text.
fn bytes_of(file: &'static File<'static>) -> Cow<'static, [u8]> {
    if file.path().extension().is_some_and(|extension| extension == "toml") {
        decompress_to_vec(file.contents()).expect("the build has deflated it").into()
    } else {
        file.contents().into()
    }
}

fn files_under(folder: &'static Dir<'static>) -> Vec<&'static File<'static>> {
    folder.files().chain(folder.dirs().flat_map(files_under)).collect()
}
