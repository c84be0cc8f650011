//! The `constants` command: every renderer constant, with its range, default and meaning.

use std::fmt;

use serde::Serialize;
use serde_json::{Value, json};

use super::args::Format;
use super::{Failure, decimal, print};
use crate::constants::{CONSTANTS, Constant, Values};

pub fn constants(format: Format) -> Result<(), Failure> {
    print(format, &ConstantsTable)
}

/// As text it is Markdown, so that the reference page is this command's output.
struct ConstantsTable;

impl Serialize for ConstantsTable {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(CONSTANTS.iter().map(as_json))
    }
}

fn as_json(constant: &Constant) -> Value {
    match constant.values {
        Values::Number(min, max) | Values::Whole(min, max) => json!({
            "name": constant.name,
            "group": constant.group,
            "about": constant.about,
            "whole": matches!(constant.values, Values::Whole(..)),
            "default": decimal(constant.default),
            "min": decimal(min),
            "max": decimal(max),
        }),
        Values::Choice(words) => json!({
            "name": constant.name,
            "group": constant.group,
            "about": constant.about,
            "default": default_text(constant),
            "values": words,
        }),
    }
}

impl fmt::Display for ConstantsTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut write_line = |name: &str, default: &str, range: &str, meaning: &str| {
            writeln!(f, "| {name:<17} | {default:<11} | {range:<13} | {meaning} |")
        };
        write_line("constant", "default", "range", "meaning")?;
        write_line("---", "---", "---", "---")?;
        for constant in CONSTANTS {
            write_line(constant.name, &default_text(constant), &range_text(constant), constant.about)?;
        }
        Ok(())
    }
}

fn default_text(constant: &Constant) -> String {
    match constant.values {
        Values::Number(..) | Values::Whole(..) => constant.default.to_string(),
        Values::Choice(words) => words[constant.default.floor() as usize].to_owned(),
    }
}

fn range_text(constant: &Constant) -> String {
    match constant.values {
        Values::Number(min, max) | Values::Whole(min, max) => format!("{min} to {max}"),
        Values::Choice(words) => words.join(", "),
    }
}
