//! The commands that list things: `list` and `constants`.

use std::fmt;

use serde::Serialize;
use serde_json::{Value, json};

use super::args::Format;
use super::{Failure, decimal, print};
use crate::road::{CONSTANTS, Values};
use crate::world::{Kind, Library, Problem, printable};

#[derive(Serialize)]
struct Content {
    stages: Vec<Stage>,
    cars: Vec<Car>,
    themes: Vec<String>,
    presets: Vec<String>,
}

#[derive(Serialize)]
struct Stage {
    id: String,
    kind: &'static str,
    theme: String,
    name: String,
    /// In metres.
    length: i32,
}

#[derive(Serialize)]
struct Car {
    id: String,
    paints: usize,
    about: String,
}

pub fn content(format: Format, library: &Library) -> Result<(), Failure> {
    let stage = |id: &&str| {
        let track = library.track(id)?;
        Ok(Stage {
            length: track.length().round(),
            id: track.id,
            kind: Kind::Track.name(),
            theme: track.theme,
            name: track.name,
        })
    };
    let car = |id: &&str| library.car(id).map(|car| Car { id: car.id, paints: car.paints.len(), about: car.about });
    let content = Content {
        stages: library.ids(Kind::Track).iter().map(stage).collect::<Result<_, Problem>>()?,
        cars: library.ids(Kind::Car).iter().map(car).collect::<Result<_, _>>()?,
        themes: library.ids(Kind::Theme).iter().map(|&id| id.to_owned()).collect(),
        presets: Vec::new(),
    };
    print(format, &content)
}

impl fmt::Display for Content {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Stages")?;
        for Stage { id, kind, theme, name, length } in &self.stages {
            writeln!(f, "  {id:<12} {}: a {kind} of {length} m, theme {theme}", printable(name))?;
        }
        writeln!(f, "Cars")?;
        for Car { id, paints, about } in &self.cars {
            writeln!(f, "  {id:<12} {} {paints} paints.", printable(about))?;
        }
        writeln!(f, "Themes")?;
        self.themes.iter().try_for_each(|id| writeln!(f, "  {id}"))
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
