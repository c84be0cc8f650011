//! Reads a [`Draft`] from a track file forgivingly: a bad value counts as left out.

use serde::de::value::Error;
use serde::de::{DeserializeOwned, IntoDeserializer};
use toml_edit::{Item, TableLike, Value};

use super::keys::spelling;
use crate::math::{Fixed, Vec2};
use crate::world::track::file::{
    Across, Coordinate, JumpHeight, LaneCount, Laps, Oncoming, PictureHeight, Seed, Span, TracingWidth, Traffic, Verge,
    Width,
};
use crate::world::track::{Draft, ObstacleKind, PlacedPicture, Point, Rough, Tracing, Weather};
use crate::world::values::{Choice, Word};
use crate::world::{Kind, Library};

pub fn draft(root: &dyn TableLike, library: &Library) -> Draft {
    let usual = Draft::default();
    let theme = value(root, "theme").and_then(|Word(word)| library.find(Kind::Theme, &word).ok());
    let tune = value(root, "tune").and_then(|Word(word)| library.find(Kind::Tune, &word).ok());
    Draft {
        is_open: value(root, "open").unwrap_or(usual.is_open),
        lanes: value::<LaneCount>(root, "lanes").map(|lanes| lanes.0),
        oncoming: value::<Oncoming>(root, "oncoming").map_or(usual.oncoming, |lanes| lanes.0),
        traffic: value::<Traffic>(root, "traffic").map_or(usual.traffic, |traffic| traffic.0),
        name: value(root, "name"),
        about: value(root, "about").unwrap_or(usual.about),
        theme: theme.map(str::to_owned),
        tune: tune.map(str::to_owned),
        weather: value::<Choice<Weather>>(root, "weather").map_or(usual.weather, |weather| weather.0),
        laps: value::<Laps>(root, "laps").map_or(usual.laps, |laps| laps.0),
        width: value::<Width>(root, "width").map_or(usual.width, |width| width.0),
        verge: value::<Verge>(root, "verge").map_or(usual.verge, |verge| verge.0),
        scenery: value::<Seed>(root, "scenery").map_or(usual.scenery, |seed| seed.0),
        points: entries(root, "points").map(|(origin, table)| point(table, origin)).collect(),
        pictures: entries(root, "pictures").map(|(origin, table)| picture(table, origin)).collect(),
        tracing: item(root, "tracing").and_then(Item::as_table_like).and_then(tracing),
    }
}

/// The value of a key, if it is there and good.
pub fn value<T: DeserializeOwned>(table: &dyn TableLike, key: &str) -> Option<T> {
    let read: Result<T, Error> = match item(table, key)?.as_value()? {
        Value::String(text) => T::deserialize(text.value().as_str().into_deserializer()),
        Value::Integer(whole) => T::deserialize(whole.value().into_deserializer()),
        Value::Float(decimal) => T::deserialize(decimal.value().into_deserializer()),
        Value::Boolean(truth) => T::deserialize(truth.value().into_deserializer()),
        _ => return None,
    };
    read.ok()
}

fn item<'a>(table: &'a dyn TableLike, key: &str) -> Option<&'a Item> {
    table.get(&spelling(table, key)?)
}

/// The tables of a list, each with its index. An entry that is not a table is passed over.
fn entries<'a>(root: &'a dyn TableLike, key: &str) -> impl Iterator<Item = (usize, &'a dyn TableLike)> + use<'a> {
    let list = item(root, key);
    let entries = (0..).map_while(move |index: usize| list?.get(index));
    entries.enumerate().filter_map(|(origin, entry)| Some((origin, entry.as_table_like()?)))
}

fn coordinate(table: &dyn TableLike, key: &str) -> Fixed {
    value::<Coordinate>(table, key).map_or(Fixed::ZERO, |metres| metres.0)
}

fn position(table: &dyn TableLike) -> Vec2 {
    Vec2::new(coordinate(table, "x"), coordinate(table, "y"))
}

fn picture(table: &dyn TableLike, origin: usize) -> PlacedPicture {
    PlacedPicture {
        name: value(table, "picture").unwrap_or_default(),
        position: position(table),
        height: value::<PictureHeight>(table, "height").map(|height| height.0),
        origin: Some(origin),
    }
}

fn tracing(table: &dyn TableLike) -> Option<Tracing> {
    let width = value::<TracingWidth>(table, "width")?.0;
    Some(Tracing { name: value(table, "picture")?, middle: position(table), width })
}

fn point(table: &dyn TableLike, origin: usize) -> Point {
    Point {
        position: position(table),
        height: coordinate(table, "height"),
        width: value::<Width>(table, "width").map(|width| width.0),
        boost: value::<Across>(table, "boost").map(|across| across.0),
        ice: value::<Across>(table, "ice").map(|across| across.0),
        jump: value::<JumpHeight>(table, "jump").map(|height| height.0),
        obstacles: ObstacleKind::ALL.map(|kind| value::<Across>(table, kind.key()).map(|across| across.0)),
        span: value::<Span>(table, "span").map(|span| span.0),
        tunnel: value(table, "tunnel").unwrap_or(false),
        rough: value::<Choice<Rough>>(table, "rough").map(|rough| rough.0),
        zone: value(table, "zone"),
        origin: Some(origin),
    }
}
