//! Tests of importing roads, from a file's bytes to the track that the game builds.

mod formats;
mod roads;

use std::path::Path;

use super::xy::Xy;
use super::{File, Lines, Options, Road};
use crate::math::Fixed;
use crate::world::{Library, Problem, Source, Track};

fn read(bytes: impl AsRef<[u8]>) -> Result<Lines, Problem> {
    Lines::read(&File::new(Path::new("f"), bytes.as_ref())?, &[])
}

fn track_of(text: &str) -> Result<Track, Problem> {
    Track::parse("t", &Source::new("t.toml", text.as_bytes())?, &Library::default())
}

fn road_of(bytes: impl AsRef<[u8]>, options: &Options) -> Result<Road, Problem> {
    Road::make(&read(bytes)?, 0, options, &Library::default(), &|text| track_of(text).map(|_| Vec::new()))
}

fn float(number: Fixed) -> f64 {
    number.to_string().parse().unwrap()
}

/// The middle of the road from the start to the finish, every 2 m.
fn middle_of(road: &Road) -> Vec<Xy> {
    let track = track_of(&road.text).unwrap();
    track.raced_sections().iter().map(|section| Xy::new(float(section.centre.x), float(section.centre.y))).collect()
}

#[track_caller]
fn assert_near(value: f64, expected: f64, tolerance: f64) {
    assert!((value - expected).abs() <= tolerance, "{value} is not within {tolerance} of {expected}");
}

#[track_caller]
fn assert_says(told: &[String], part: &str) {
    assert!(told.iter().any(|sentence| sentence.contains(part)), "{part:?} is not in {told:#?}");
}
