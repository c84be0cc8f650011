//! The promises of the headless commands, held against the real program: what they print and write, and how they exit.

mod advice;
mod bench;
mod cars;
mod conditions;
mod content;
mod dressing;
mod folder;
mod formats;
mod levels;
mod open_roads;
mod outputs;
mod pictures;
mod places;
mod presets;
mod races;
mod refusals;
mod replays;
#[path = "../sandbox/mod.rs"]
mod sandbox;
mod sharing;
mod split;
mod trips;
mod tunes;

use std::fs;
use std::path::{Path, PathBuf};

use image::RgbImage;
use sandbox::Sandbox;
use serde_json::Value;

/// The files in a folder and in those within it.
fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// A picture that a command has saved.
fn picture(sandbox: &Sandbox, name: &str) -> RgbImage {
    image::open(sandbox.path(name)).unwrap().into_rgb8()
}

/// The items of a JSON list.
#[track_caller]
fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap_or_else(|| panic!("{list} is not a list"))
}

/// The item of a JSON list that has this id.
#[track_caller]
fn with_id<'a>(list: &'a Value, id: &str) -> &'a Value {
    let found = items(list).iter().find(|item| item["id"] == id);
    found.unwrap_or_else(|| panic!("no {id} in {list}"))
}

#[track_caller]
fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is not a number"))
}

#[track_caller]
fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text"))
}

/// Asserts the exit status, that standard error has all of `parts`, and that no result is printed.
#[track_caller]
fn assert_refused(sandbox: &Sandbox, words: &str, status: i32, parts: &[&str]) {
    let mut ended = sandbox.run(words).exits(status);
    for part in parts {
        ended = ended.says(part);
    }
    assert_eq!(ended.stdout, "", "rasterway {words}");
}
