//! Trips of known shape, for tests.

use super::Trip;
use crate::world::track::samples;
use crate::world::{Library, Problem, Source, Track};

/// A start, and a fork to two ends.
pub const ONE_FORK: &str = "legs = [{ track = 'coast', seconds = 60, left = 'alpine', right = 'city' },
    { track = 'alpine', seconds = 30 }, { track = 'city', seconds = 40 }]";

/// A kilometre of straight road to the east, 20 m wide, in the theme that it is named for. Any other name gives a ring.
fn straight(name: &str) -> Result<Track, Problem> {
    let is_a_theme = ["coast", "alpine", "city", "desert"].contains(&name);
    let keys = if is_a_theme { format!("open = true\ntheme = '{name}'\nlanes = 4") } else { String::new() };
    let far_y = if is_a_theme { 0 } else { 900 };
    let points = format!("points = [{{ x = 0, y = 0 }}, {{ x = 500, y = 0 }}, {{ x = 1000, y = {far_y} }}]");
    let mut track = samples::parse(&format!("{keys}\nwidth = 20\n{points}"))?;
    name.clone_into(&mut track.id);
    Ok(track)
}

/// Parses `keys` as the rest of a trip file, whose legs are straights.
pub fn parse(keys: &str) -> Result<Trip, Problem> {
    let source = Source::new("trip.toml", format!("format = 1\nkind = \"trip\"\n{keys}").as_bytes())?;
    Trip::parse_with("trip", &source, &Library::default(), straight)
}
