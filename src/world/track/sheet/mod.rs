//! A track file as it was typed, for writing a changed [`Draft`] back into.
//!
//! Only what differs from the draft that was read is touched, so comments, order, spacing and the spelling of numbers
//! stay. Reading forgives: a bad value counts as left out, and stays in the file until it is set.

mod keys;
mod points;

use serde::de::value::Error;
use serde::de::{DeserializeOwned, IntoDeserializer};
use toml_edit::{DocumentMut, Item, TableLike, Value};

use self::keys::{Fields, number, spelling};
use super::file::{Across, Coordinate, Laps, Seed, Verge, Width};
use super::{Draft, Point, Weather};
use crate::math::{Fixed, Vec2};
use crate::world::values::{Choice, Word};
use crate::world::{Document, Kind, Library, Problem, Source};

/// What a new file starts as.
const BLANK: &str = "format = 1\nkind = \"track\"\n";

// FORWARDER: use EditableFile
pub type Sheet = EditableFile;

pub struct EditableFile {
    document: DocumentMut,
    draft: Draft,
}

impl Default for Sheet {
    fn default() -> Self {
        Self { document: BLANK.parse().expect("two lines of TOML"), draft: Draft::default() }
    }
}

impl Sheet {
    /// Refuses only what is not TOML, or says that it is in another format or of another kind.
    pub fn read(source: &Source, library: &Library) -> Result<Self, Problem> {
        let parsed = source.text().parse::<DocumentMut>();
        let mut document =
            parsed.map_err(|error| source.problem_at(error.span().unwrap_or_default().start, error.message()))?;
        let root = document.as_table();
        let is_other = |key: &str, is_ours: bool| spelling(root, key).is_some() && !is_ours;
        if is_other("format", get(root, "format") == Some(1))
            || is_other("kind", get(root, "kind").is_some_and(|Choice::<Kind>(kind)| kind == Kind::Track))
        {
            Document::parse(source)?.read::<serde::de::IgnoredAny>(Kind::Track)?;
        }

        let usual = Draft::default();
        let theme = get(root, "theme").and_then(|Word(word)| library.find(Kind::Theme, &word).ok());
        let draft = Draft {
            is_open: false,
            name: get(root, "name"),
            about: get(root, "about").unwrap_or(usual.about),
            theme: theme.map(str::to_owned),
            weather: get(root, "weather").map_or(usual.weather, |Choice::<Weather>(weather)| weather),
            laps: get::<Laps>(root, "laps").map_or(usual.laps, |laps| laps.0),
            width: get::<Width>(root, "width").map_or(usual.width, |width| width.0),
            verge: get::<Verge>(root, "verge").map_or(usual.verge, |verge| verge.0),
            scenery: get::<Seed>(root, "scenery").map_or(usual.scenery, |seed| seed.0),
            points: item(root, "points").map(read_points).unwrap_or_default(),
        };
        for (key, value) in [("format", Value::from(1)), ("kind", Value::from("track"))] {
            if spelling(document.as_table(), key).is_none() {
                keys::set_before_points(&mut document, key, value);
            }
        }
        Ok(Self { document, draft })
    }

    /// The draft as it was read.
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// The text of the file with `draft` in it. Lines end in a line feed.
    pub fn write(&self, draft: &Draft) -> String {
        let mut document = self.document.clone();
        for (key, value) in keys::changes(settings(&self.draft), settings(draft)) {
            match value {
                Some(value) => keys::set_before_points(&mut document, key, value),
                None => drop(keys::remove(document.as_table_mut(), key)),
            }
        }
        if draft.points != self.draft.points {
            points::rewrite(&mut document, &self.draft.points, &draft.points);
        }
        document.to_string()
    }
}

impl Draft {
    /// The text of a new file with this in it.
    pub fn text(&self) -> String {
        let points = self.points.iter().map(|&point| Point { origin: None, ..point }).collect();
        Sheet::default().write(&Self { points, ..self.clone() })
    }
}

fn settings(draft: &Draft) -> Fields<8> {
    [
        ("name", draft.name.as_deref().map(Value::from)),
        ("about", Some(draft.about.as_str().into())),
        ("theme", draft.theme.as_deref().map(Value::from)),
        ("weather", Some(draft.weather.name().into())),
        ("laps", Some(i64::from(draft.laps).into())),
        ("width", Some(number(draft.width))),
        ("verge", Some(number(draft.verge))),
        ("scenery", Some(i64::from(draft.scenery).into())),
    ]
}

fn item<'a>(table: &'a dyn TableLike, key: &str) -> Option<&'a Item> {
    table.get(&spelling(table, key)?)
}

/// The value of a key, if it is there and good.
fn get<T: DeserializeOwned>(table: &dyn TableLike, key: &str) -> Option<T> {
    let read: Result<T, Error> = match item(table, key)?.as_value()? {
        Value::String(text) => T::deserialize(text.value().as_str().into_deserializer()),
        Value::Integer(whole) => T::deserialize(whole.value().into_deserializer()),
        Value::Float(decimal) => T::deserialize(decimal.value().into_deserializer()),
        Value::Boolean(truth) => T::deserialize(truth.value().into_deserializer()),
        _ => return None,
    };
    read.ok()
}

fn read_points(list: &Item) -> Vec<Point> {
    let point = |origin: usize, table: &dyn TableLike| {
        let coordinate = |key: &str| get::<Coordinate>(table, key).map_or(Fixed::ZERO, |metres| metres.0);
        Point {
            position: Vec2::new(coordinate("x"), coordinate("y")),
            height: coordinate("height"),
            width: get::<Width>(table, "width").map(|width| width.0),
            boost: get::<Across>(table, "boost").map(|across| across.0),
            ice: get::<Across>(table, "ice").map(|across| across.0),
            tunnel: get(table, "tunnel").unwrap_or(false),
            origin: Some(origin),
        }
    };
    (0..)
        .map_while(|origin| Some((origin, list.get(origin)?)))
        .filter_map(|(origin, entry)| Some(point(origin, entry.as_table_like()?)))
        .collect()
}

#[cfg(test)]
mod tests;
