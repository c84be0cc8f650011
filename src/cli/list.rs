//! The commands that list things: `list` and `constants`.

use std::fmt;

use serde::Serialize;
use serde_json::{Value, json};

use super::args::Format;
use super::{Failure, decimal, print};
use crate::platform::warn;
use crate::road::{CONSTANTS, Values};
use crate::world::{Kind, Library, Stage, printable};

#[derive(Serialize)]
struct Content {
    stages: Vec<Listed>,
    cars: Vec<Car>,
    themes: Vec<String>,
    cups: Vec<String>,
    presets: Vec<String>,
}

#[derive(Serialize)]
struct Listed {
    id: String,
    kind: &'static str,
    name: String,
    /// Of a track, like its length in metres.
    theme: Option<String>,
    length: Option<i32>,
}

#[derive(Serialize)]
struct Car {
    id: String,
    paints: usize,
    about: String,
}

/// A file that does not load is named on standard error, and hides no other.
pub fn content(format: Format, library: &Library) -> Result<(), Failure> {
    let listed = |stage: Stage| {
        let track = if let Stage::Track(track) = &stage { Some(track) } else { None };
        Listed {
            id: stage.id().to_owned(),
            kind: stage.kind().name(),
            name: stage.name().to_owned(),
            theme: track.map(|track| track.theme.clone()),
            length: track.map(|track| track.length().round()),
        }
    };
    let stages =
        Stage::KINDS.into_iter().flat_map(|kind| library.ids(kind).into_iter().map(move |id| library.stage(kind, id)));
    let cars =
        library.ids(Kind::Car).into_iter().filter_map(|id| library.car(id).map_err(|problem| warn(&problem)).ok());
    let ids = |kind: Kind| library.ids(kind).into_iter().map(str::to_owned).collect();
    let content = Content {
        stages: stages.filter_map(|stage| stage.map_err(|problem| warn(&problem)).ok()).map(listed).collect(),
        cars: cars.map(|car| Car { id: car.id, paints: car.paints.len(), about: car.about }).collect(),
        themes: ids(Kind::Theme),
        cups: ids(Kind::Cup),
        presets: ids(Kind::Preset),
    };
    print(format, &content)
}

impl fmt::Display for Content {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Stages")?;
        for Listed { id, kind, theme, name, length } in &self.stages {
            write!(f, "  {:<15} {}: ", printable(id), printable(name))?;
            match theme.as_ref().zip(*length) {
                Some((theme, length)) => writeln!(f, "a track of {length} m, theme {}", printable(theme))?,
                None => writeln!(f, "a {kind} level")?,
            }
        }
        writeln!(f, "Cars")?;
        for Car { id, paints, about } in &self.cars {
            writeln!(f, "  {:<15} {} {paints} paints.", printable(id), printable(about))?;
        }
        let lists = [("Themes", &self.themes), ("Cups", &self.cups), ("Presets", &self.presets)];
        lists.into_iter().try_for_each(|(heading, ids)| writeln!(f, "{heading}\n  {}", printable(&ids.join(" "))))
    }
}

/// The table of constants. As text it is Markdown, so that the reference page is this command's output.
struct Table;

pub fn constants(format: Format) -> Result<(), Failure> {
    print(format, &Table)
}

impl Serialize for Table {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(CONSTANTS.iter().map(|constant| -> Value {
            let (name, group, about) = (constant.name, constant.group, constant.about);
            match constant.values {
                Values::Number(min, max) | Values::Whole(min, max) => json!({
                    "name": name, "group": group, "about": about, "whole": matches!(constant.values, Values::Whole(..)),
                    "default": decimal(constant.default), "min": decimal(min), "max": decimal(max),
                }),
                Values::Choice(words) => json!({
                    "name": name, "group": group, "about": about, "default": words[constant.default.floor() as usize], "values": words,
                }),
            }
        }))
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut row =
            |cells: [&str; 4]| writeln!(f, "| {:<17} | {:<11} | {:<13} | {} |", cells[0], cells[1], cells[2], cells[3]);
        row(["constant", "default", "range", "meaning"])?;
        row(["---"; 4])?;
        CONSTANTS.iter().try_for_each(|constant| {
            let (default, range) = match constant.values {
                Values::Number(min, max) | Values::Whole(min, max) => {
                    (constant.default.to_string(), format!("{min} to {max}"))
                }
                Values::Choice(words) => (words[constant.default.floor() as usize].to_owned(), words.join(", ")),
            };
            row([constant.name, &default, &range, constant.about])
        })
    }
}
