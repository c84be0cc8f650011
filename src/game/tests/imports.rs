//! The shape of the module, as its `mod` and `use` lines give it: there is no circle, and no screen knows another.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use crate::platform::files;

/// For each module of the game, by its full path, the others that it declares or imports from.
type Imports = BTreeMap<String, BTreeSet<String>>;

const GAME: &str = "crate::game";
const SCREENS: &str = "crate::game::screens";
/// The one file in that folder, beside `mod.rs`, that is not a screen.
const DISPATCH: &str = "dispatch";

/// The text of each module in and under a folder, less its tests.
fn read_modules(folder: &Path, module: &str, texts: &mut BTreeMap<String, String>) {
    for path in files::list(folder) {
        let name = match files::id_of(&path).as_str() {
            "tests" => continue,
            "mod" => module.to_owned(),
            stem => format!("{module}::{stem}"),
        };
        if path.is_dir() {
            read_modules(&path, &name, texts);
        } else {
            let text = fs::read_to_string(&path).unwrap();
            texts.insert(name, text.split("\nmod tests {").next().unwrap().to_owned());
        }
    }
}

/// What follows the keyword in each `mod` and `use` statement of a text.
fn use_trees(text: &str) -> Vec<&str> {
    let mut trees = Vec::new();
    for keyword in ["\nmod ", "\npub mod ", "\nuse ", "\npub use ", "    use "] {
        for after_keyword in text.split(keyword).skip(1) {
            trees.push(after_keyword.split(';').next().unwrap());
        }
    }
    trees
}

/// The paths that a tree names, with its braces written out. The game's are not nested.
fn paths_in(tree: &str) -> Vec<String> {
    let Some((stem, leaves)) = tree.split_once("::{") else { return vec![tree.to_owned()] };
    let leaves = leaves.trim_end_matches('}').split(',').map(str::trim).filter(|leaf| !leaf.is_empty());
    leaves.map(|leaf| format!("{stem}::{leaf}")).collect()
}

/// A path as it is written in `module`, from the root of the crate.
fn absolute(path: &str, module: &str) -> String {
    if let Some(rest) = path.strip_prefix("super::") {
        return absolute(rest, parent(module).unwrap());
    }
    if path.starts_with("crate::") {
        path.to_owned()
    } else {
        format!("{module}::{}", path.trim_start_matches("self::"))
    }
}

fn parent(path: &str) -> Option<&str> {
    path.rsplit_once("::").map(|(parent, _)| parent)
}

fn imports_of(texts: &BTreeMap<String, String>) -> Imports {
    let mut imports = Imports::new();
    for (module, text) in texts {
        let imported = imports.entry(module.clone()).or_default();
        for path in use_trees(text).into_iter().flat_map(paths_in) {
            let path = absolute(&path, module);
            let mut outward = std::iter::successors(Some(path.as_str()), |path| parent(path));
            if let Some(home) = outward.find(|path| texts.contains_key(*path))
                && home != module
            {
                imported.insert(home.to_owned());
            }
        }
    }
    imports
}

fn games_imports() -> Imports {
    let mut texts = BTreeMap::new();
    read_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/game"), GAME, &mut texts);
    assert!(!texts.is_empty(), "the sources are not where they were built from");
    imports_of(&texts)
}

/// Kahn's algorithm: takes away modules that import none of those left. What stays is in a circle, or imports one.
fn entangled(mut imports: Imports) -> Imports {
    loop {
        let is_leaf = |module: &&String| imports[*module].iter().all(|other| !imports.contains_key(other));
        let Some(leaf) = imports.keys().find(is_leaf).cloned() else { return imports };
        imports.remove(&leaf);
    }
}

/// The name of a screen's file, if a module is a screen.
fn screen_name(module: &str) -> Option<&str> {
    module.strip_prefix(SCREENS)?.strip_prefix("::").filter(|name| *name != DISPATCH)
}

pub(super) fn screen_files() -> BTreeSet<String> {
    games_imports().keys().filter_map(|module| screen_name(module)).map(str::to_owned).collect()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(entangled(games_imports()), Imports::new());
}

#[test]
fn no_screen_imports_another() {
    for (module, imported) in games_imports() {
        if screen_name(&module).is_some() {
            assert!(imported.iter().any(|other| other.ends_with("::destination")), "{module} leads nowhere");
            assert!(!imported.iter().any(|other| other.starts_with(SCREENS)), "{module} imports {imported:?}");
        }
    }
}

#[test]
fn a_circle_is_found_however_its_imports_are_written() {
    let modules = |last: &str| {
        BTreeMap::from([
            ("crate::game".to_owned(), "//! Top.\npub mod a;\nmod b;".to_owned()),
            ("crate::game::a".to_owned(), "use std::fmt;\n#[cfg(test)]\npub use super::{\n    b::B,\n};".to_owned()),
            ("crate::game::b".to_owned(), format!("//! Last.\n{last}")),
        ])
    };
    assert_eq!(entangled(imports_of(&modules("use crate::math::Fixed;"))).len(), 0);
    for back in ["use super::a::A;", "use crate::game::a::{self, A};", "use super::Game;"] {
        assert_eq!(entangled(imports_of(&modules(back))).len(), 3, "{back}");
    }
}
