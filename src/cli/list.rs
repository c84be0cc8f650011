//! The `list` command: the stages, cars, themes, cups, presets and tunes, built in and the user's own.

use std::fmt;

use serde::Serialize;

use super::args::Format;
use super::{Failure, print};
use crate::platform::warn;
use crate::world::{CarSpec, Kind, Library, Problem, Stage, counted, printable};

#[derive(Serialize)]
struct ContentList {
    stages: Vec<ListedStage>,
    cars: Vec<ListedCar>,
    themes: Vec<String>,
    cups: Vec<String>,
    presets: Vec<String>,
    tunes: Vec<String>,
}

#[derive(Serialize)]
struct ListedStage {
    id: String,
    kind: &'static str,
    name: String,
    /// Only a track or a leg has these. Its length is in metres.
    theme: Option<String>,
    length: Option<i32>,
    open: Option<bool>,
}

#[derive(Serialize)]
struct ListedCar {
    id: String,
    paints: usize,
    about: String,
}

pub fn list(format: Format, library: &Library) -> Result<(), Failure> {
    let mut stages = Vec::new();
    for kind in Stage::KINDS {
        let loaded = library.ids(kind).into_iter().filter_map(|id| ok_or_warn(library.stage(kind, id)));
        stages.extend(loaded.map(|stage| ListedStage::of(stage, kind)));
    }
    let cars = library.ids(Kind::Car).into_iter().filter_map(|id| ok_or_warn(library.car(id)));
    let ids = |kind: Kind| library.ids(kind).into_iter().map(str::to_owned).collect();
    let content = ContentList {
        stages,
        cars: cars.map(ListedCar::of).collect(),
        themes: ids(Kind::Theme),
        cups: ids(Kind::Cup),
        presets: ids(Kind::Preset),
        tunes: ids(Kind::Tune),
    };
    print(format, &content)
}

/// A file that does not load is named on standard error, and hides no other.
fn ok_or_warn<T>(loaded: Result<T, Problem>) -> Option<T> {
    if let Err(problem) = &loaded {
        warn(problem);
    }
    loaded.ok()
}

impl ListedStage {
    fn of(stage: Stage, kind: Kind) -> Self {
        let track = if let Stage::Track(track) = &stage { Some(track) } else { None };
        Self {
            id: stage.id().to_owned(),
            kind: kind.name(),
            name: stage.name().to_owned(),
            theme: track.map(|track| track.theme.clone()),
            length: track.map(|track| track.length().round()),
            open: track.map(|track| track.is_open()),
        }
    }
}

impl ListedCar {
    fn of(car: CarSpec) -> Self {
        Self { id: car.id, paints: car.paints.len(), about: car.about }
    }
}

impl fmt::Display for ContentList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Stages")?;
        for ListedStage { id, kind, theme, name, length, open } in &self.stages {
            write!(f, "  {:<15} {}: ", printable(id), printable(name))?;
            let road = if *open == Some(true) && *kind == Kind::Track.name() { "an open" } else { "a" };
            match (theme, length) {
                (Some(theme), Some(length)) => writeln!(f, "{road} {kind} of {length} m, theme {}", printable(theme))?,
                _ if *kind == Kind::Trip.name() => writeln!(f, "a trip")?,
                _ => writeln!(f, "a {kind} level")?,
            }
        }
        writeln!(f, "Cars")?;
        for ListedCar { id, paints, about } in &self.cars {
            writeln!(f, "  {:<15} {} {}.", printable(id), printable(about), counted(*paints, "paint"))?;
        }
        let Self { themes, cups, presets, tunes, .. } = self;
        for (heading, ids) in [("Themes", themes), ("Cups", cups), ("Presets", presets), ("Tunes", tunes)] {
            writeln!(f, "{heading}\n  {}", printable(&ids.join(" ")))?;
        }
        Ok(())
    }
}
