//! What each release stored still opens. `tests/formats/N` is a user's folder in format N, and is never changed.

use std::fs;
use std::path::{Path, PathBuf};

use crate::{Sandbox, files, items};

/// A sandbox whose home is a copy of the samples, and the names of those that are not pictures.
fn with_samples(format: u32) -> (Sandbox, Vec<String>) {
    let (sandbox, folder) =
        (Sandbox::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/formats/{format}")));
    let copy = |path: PathBuf| {
        let name = format!("home/{}", path.strip_prefix(&folder).unwrap().display());
        sandbox.write(&name, fs::read(path).unwrap());
        name
    };
    let names = files(&folder).into_iter().map(copy).filter(|name| !name.ends_with(".png")).collect();
    (sandbox, names)
}

#[test]
fn a_file_of_every_kind_in_format_1_opens() {
    let (sandbox, names) = with_samples(1);
    assert_eq!(items(&sandbox.run(&format!("check --json {}", names.join(" "))).json()["files"]).len(), 17);
    let shot = "shot harbour --car dart --preset low --inputs home/script-race.txt --at 2 --out a.png --json";
    assert_eq!(sandbox.run(shot).json()["ticks"], 240);
}

#[test]
fn a_replay_from_other_rules_passes_the_check_but_is_not_verified() {
    let (sandbox, _) = with_samples(1);
    let text = fs::read_to_string(sandbox.path("home/replays/race.toml")).unwrap();
    sandbox.write("old.toml", text.replacen("rules = \"", "rules = \"0", 1));
    assert!(sandbox.run("check old.toml").exits(0).stdout.contains("other rules"));
    sandbox.run("replay old.toml --verify").exits(1).says("other rules");
}
