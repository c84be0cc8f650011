//! The keys of a point, a placed picture and a tracing, and which of them have changed since the file was read.

use toml_edit::{TableLike, Value};

use super::keys::{self, Field, number};
use crate::math::Fixed;
use crate::world::track::{ObstacleKind, PlacedPicture, Point, Tracing, ZoneChoice};

/// A table, as it is to be written.
pub struct Entry {
    /// Its index in the list that was typed, unless it is new.
    pub origin: Option<usize>,
    changes: Vec<Field>,
}

impl Entry {
    /// `former` are its fields as they were read. A new entry had every one left out.
    fn new(origin: Option<usize>, former: Option<Vec<Field>>, fields: Vec<Field>) -> Self {
        let changes = match former {
            Some(former) => keys::changes(former, fields).collect(),
            None => fields.into_iter().filter(|field| field.value.is_some()).collect(),
        };
        Self { origin, changes }
    }

    /// Makes `table` hold it, and returns the comments of the keys that it lost.
    pub fn update(&self, table: &mut dyn TableLike) -> Vec<String> {
        let mut lost = Vec::new();
        for Field { key, value } in &self.changes {
            match value {
                Some(value) => keys::set(table, key, value.clone()),
                None => lost.extend(keys::remove(table, key)),
            }
        }
        lost
    }
}

pub fn of_points(was: &[Point], now: &[Point]) -> Vec<Entry> {
    let entry_of = |point: &Point| {
        let index = was.binary_search_by_key(&point.origin, |old| old.origin).ok();
        Entry::new(point.origin, index.map(|index| point_fields(&was[index])), point_fields(point))
    };
    now.iter().map(entry_of).collect()
}

pub fn of_pictures(was: &[PlacedPicture], now: &[PlacedPicture]) -> Vec<Entry> {
    let entry_of = |picture: &PlacedPicture| {
        let former = was.iter().find(|old| old.origin == picture.origin);
        Entry::new(picture.origin, former.map(picture_fields), picture_fields(picture))
    };
    now.iter().map(entry_of).collect()
}

pub fn of_tracing(was: Option<&Tracing>, now: &Tracing) -> Entry {
    Entry::new(None, was.map(tracing_fields), tracing_fields(now))
}

fn point_fields(point: &Point) -> Vec<Field> {
    let mut fields = vec![
        Field::new("x", number(point.position.x)),
        Field::new("y", number(point.position.y)),
        Field::optional("height", (point.height != Fixed::ZERO).then(|| number(point.height))),
        Field::optional("width", point.width.map(number)),
        Field::optional("boost", point.boost.map(number)),
        Field::optional("ice", point.ice.map(number)),
        Field::optional("tunnel", point.tunnel.then_some(true)),
        Field::optional("jump", point.jump.map(number)),
    ];
    for (kind, across) in ObstacleKind::ALL.into_iter().zip(point.obstacles) {
        fields.push(Field::optional(kind.key(), across.map(number)));
    }
    fields.push(Field::optional("span", point.span.map(number)));
    fields.push(Field::optional("rough", point.rough.map(|rough| rough.name())));
    fields.push(Field::optional("zone", point.zone.map(zone_value)));
    fields
}

fn zone_value(choice: ZoneChoice) -> Value {
    match choice {
        ZoneChoice::Auto => ZoneChoice::AUTO.into(),
        ZoneChoice::Number(number) => i64::from(number).into(),
    }
}

fn picture_fields(picture: &PlacedPicture) -> Vec<Field> {
    vec![
        Field::new("picture", picture.name.as_str()),
        Field::new("x", number(picture.position.x)),
        Field::new("y", number(picture.position.y)),
        Field::optional("height", picture.height.map(number)),
    ]
}

fn tracing_fields(tracing: &Tracing) -> Vec<Field> {
    vec![
        Field::new("picture", tracing.name.as_str()),
        Field::new("x", number(tracing.middle.x)),
        Field::new("y", number(tracing.middle.y)),
        Field::new("width", number(tracing.width)),
    ]
}
