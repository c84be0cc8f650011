//! A track file as it was typed, for writing a changed [`Draft`] back into.
//!
//! Only what differs from the draft that was read is touched, so comments, order, spacing and the spelling of numbers
//! stay. Reading forgives: a bad value counts as left out, and stays in the file until it is set.

mod brackets;
mod entries;
mod keys;
mod list;
mod read;

use serde::de::IgnoredAny;
use toml_edit::{DocumentMut, InlineTable, Table, Value};

use self::keys::{Field, number, spelling};
use super::{Draft, PlacedPicture, Point, Tracing};
use crate::world::values::Choice;
use crate::world::{Document, Kind, Library, Problem, Source};

/// What a new file starts as.
const BLANK: &str = "format = 1\nkind = \"track\"\n";

pub struct EditableFile {
    document: DocumentMut,
    draft: Draft,
}

impl Default for EditableFile {
    fn default() -> Self {
        Self { document: BLANK.parse().expect("two lines of TOML"), draft: Draft::default() }
    }
}

impl EditableFile {
    /// Refuses only what is not TOML, or says that it is in another format or of another kind.
    pub fn read(source: &Source, library: &Library) -> Result<Self, Problem> {
        let parsed = source.text().parse::<DocumentMut>();
        let mut document =
            parsed.map_err(|error| source.problem_at(error.span().unwrap_or_default().start, error.message()))?;
        if claims_to_be_something_else(document.as_table()) {
            // The strict reader has the words for it.
            Document::parse(source)?.read::<IgnoredAny>(Kind::Track)?;
        }
        let draft = read::draft(document.as_table(), library);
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
        for Field { key, value } in keys::changes(settings(&self.draft), settings(draft)) {
            match value {
                Some(value) => keys::set_before_points(&mut document, key, value),
                None => _ = keys::remove(document.as_table_mut(), key),
            }
        }
        if draft.points != self.draft.points {
            list::rewrite(&mut document, "points", &entries::of_points(&self.draft.points, &draft.points));
        }
        if draft.pictures != self.draft.pictures {
            list::rewrite(&mut document, "pictures", &entries::of_pictures(&self.draft.pictures, &draft.pictures));
        }
        if draft.tracing != self.draft.tracing {
            write_tracing(&mut document, self.draft.tracing.as_ref(), draft.tracing.as_ref());
        }
        document.to_string()
    }
}

impl Draft {
    /// The text of a new file with this in it.
    pub fn text(&self) -> String {
        let points = self.points.iter().map(|&point| Point { origin: None, ..point }).collect();
        let pictures = self.pictures.iter().map(|picture| PlacedPicture { origin: None, ..picture.clone() }).collect();
        EditableFile::default().write(&Self { points, pictures, ..self.clone() })
    }
}

/// Whether the file has a `format` or a `kind`, and it is not that of a track.
fn claims_to_be_something_else(root: &Table) -> bool {
    let has = |key: &str| spelling(root, key).is_some();
    let format: Option<i32> = read::value(root, "format");
    let kind = read::value(root, "kind").map(|Choice::<Kind>(kind)| kind);
    (has("format") && format != Some(1)) || (has("kind") && kind != Some(Kind::Track))
}

/// Into the table that was typed, if there is one.
fn write_tracing(document: &mut DocumentMut, was: Option<&Tracing>, now: Option<&Tracing>) {
    const KEY: &str = "tracing";
    let Some(now) = now else {
        keys::remove(document.as_table_mut(), KEY);
        return;
    };
    let entry = entries::of_tracing(was, now);
    let typed = spelling(document.as_table(), KEY).and_then(|key| document.get_mut(&key)?.as_table_like_mut());
    if let Some(table) = typed {
        entry.update(table);
    } else {
        let mut table = InlineTable::new();
        entry.update(&mut table);
        keys::set_before_points(document, KEY, table.into());
    }
}

/// Every key that holds a single value.
fn settings(draft: &Draft) -> Vec<Field> {
    vec![
        Field::optional("name", draft.name.as_deref()),
        Field::new("about", draft.about.as_str()),
        Field::optional("theme", draft.theme.as_deref()),
        Field::optional("tune", draft.tune.as_deref()),
        Field::new("weather", draft.weather.name()),
        Field::optional("laps", (!draft.is_open).then_some(i64::from(draft.laps))),
        Field::new("width", number(draft.width)),
        Field::new("verge", number(draft.verge)),
        Field::new("scenery", i64::from(draft.scenery)),
        Field::optional("open", draft.is_open.then_some(true)),
        Field::optional("lanes", draft.lanes.map(i64::from)),
        Field::new("oncoming", i64::from(draft.oncoming)),
        Field::new("traffic", i64::from(draft.traffic)),
    ]
}

#[cfg(test)]
mod tests;
