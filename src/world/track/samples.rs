//! Tracks of known shape, for tests.

use std::f64::consts::TAU;

use super::{Draft, Point, Track};
use crate::math::{Fixed, Random, Vec2};
use crate::world::{Library, Problem, Source};

/// Parses `keys` as the rest of a track file, after the two lines of `format` and `kind`.
pub fn parse(keys: &str) -> Result<Track, Problem> {
    let source = Source::new("t.toml", format!("format = 1\nkind = \"track\"\n{keys}").as_bytes())?;
    Track::parse("t", &source, &Library::default())
}

pub fn through(width: f64, points: impl IntoIterator<Item = (f64, f64)>) -> Result<Track, Problem> {
    let points: String = points.into_iter().map(|(x, y)| format!("{{ x = {x:.3}, y = {y:.3} }},\n")).collect();
    parse(&format!("width = {width}\npoints = [\n{points}]"))
}

/// `count` points of a closed curve, given by the angle round it.
fn round(count: u32, point: impl Fn(f64) -> (f64, f64)) -> impl Iterator<Item = (f64, f64)> {
    (0..count).map(move |index| point(TAU * f64::from(index) / f64::from(count)))
}

/// Anticlockwise, from the south.
pub fn circle(radius: f64, width: f64) -> Track {
    through(width, round(48, |angle| (radius * angle.sin(), -radius * angle.cos()))).unwrap()
}

/// A circle that is driven round `turns` times in a lap.
pub fn coil(radius: f64, turns: u32) -> Track {
    let point = |angle: f64| (radius * angle.sin(), -radius * angle.cos());
    through(14.0, (0..turns).flat_map(|_| round(12, point))).unwrap()
}

/// Two straights of `length` joined by left-hand half circles. It starts at the origin, heading east, halfway
/// along a straight.
pub fn stadium(length: f64, radius: f64, width: f64) -> Track {
    let along_straight = |step: i32| f64::from(step) * length / 40.0;
    let leaving = (0..20).map(|step| (along_straight(step), 0.0));
    let bend = round(24, |angle| (length / 2.0 + radius * angle.sin(), radius - radius * angle.cos())).take(12);
    let returning = (0..20).map(|step| (length / 2.0 - along_straight(step), 2.0 * radius));
    let half_lap: Vec<(f64, f64)> = leaving.chain(bend).chain(returning).collect();
    let other_half = half_lap.iter().map(|(x, y)| (-x, 2.0 * radius - y));
    through(width, half_lap.iter().copied().chain(other_half)).unwrap()
}

/// An open road of about 1.3 km that leaves the origin eastward, winds both ways and climbs 40 m.
pub fn hill_climb() -> Track {
    let corners =
        [[0, 0, 0], [200, 0, 0], [400, 60, 10], [420, 220, 18], [600, 300, 25], [800, 200, 34], [1050, 220, 40]];
    let point = |[x, y, height]: [i32; 3]| Point { height: Fixed::int(height), ..Point::at(Vec2::int(x, y)) };
    let draft = Draft { points: corners.map(point).to_vec(), is_open: true, ..Draft::default() };
    draft.survey("climb", &Library::default()).unwrap().track
}

pub fn figure_eight() -> Track {
    through(12.0, round(32, |angle| (300.0 * angle.cos(), 120.0 * (2.0 * angle).sin()))).unwrap()
}

/// A lumpy loop of 5 to 16 points, with anything from sweepers to hairpins.
pub fn random(seed: u64) -> Track {
    let mut random = Random::new(seed);
    loop {
        let count = 5 + random.below(12) as u32;
        let width = 9 + random.below(10);
        let way = if random.below(2) == 0 { 1.0 } else { -1.0 };
        let directions = round(count, |angle| (angle.cos(), way * angle.sin()));
        let points: Vec<(f64, f64)> = directions
            .map(|(x, y)| {
                let reach = (150 + random.below(450)) as f64;
                (x * reach, y * reach)
            })
            .collect();
        if let Ok(track) = through(width as f64, points) {
            return track;
        }
    }
}

/// The track of a word, through its file.
pub fn of_word(word: &str) -> Track {
    let text = super::generate(word);
    Track::parse("word", &Source::new(word, text.as_bytes()).unwrap(), &Library::default()).unwrap()
}

/// Seeded words of any characters at all.
pub fn words(count: usize) -> impl Iterator<Item = String> {
    let mut random = Random::new(6);
    let mut word =
        move || (0..1 + random.below(9)).filter_map(|_| char::from_u32(random.below(0x3000) as u32)).collect();
    (0..count).map(move |_| word())
}
