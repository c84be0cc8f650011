//! The promises of the headless commands, held against the real program: what they print and write, and how they exit.

mod content;
mod pictures;
mod races;
mod refusals;
#[path = "../sandbox/mod.rs"]
mod sandbox;

use serde_json::Value;

/// The items of a JSON list.
#[track_caller]
fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap_or_else(|| panic!("{list} is not a list"))
}

#[track_caller]
fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is not a number"))
}

#[track_caller]
fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text"))
}
