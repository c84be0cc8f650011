//! The track file: its keys, its limits, and the way from its points to a [`Track`].

use serde::Deserialize;
use toml::Spanned;

use super::spline::{self, Knot};
use super::{Patch, Surface, Track, Weather, bends, ring};
use crate::math::{Fixed, Vec2, fx};
use crate::world::values::{Choice, Count, Within, Word};
use crate::world::{Document, Kind, Library, Problem, Source};

const MAX_POINTS: usize = 20_000;
const MAX_LENGTH_KM: i32 = 100;
/// Points nearer than this, in metres, are one point typed twice.
const SAME_POINT: Fixed = fx!(0.5);
const DEFAULT_WIDTH: Fixed = fx!(12);
const DEFAULT_VERGE: Fixed = fx!(3.5);
const DEFAULT_LAPS: u32 = 3;

type Coordinate = Within<-30_000, 30_000>;
type Across = Within<-250, 250>;
type Width = Within<4, 500>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TrackFile {
    name: Option<String>,
    #[serde(default)]
    about: String,
    theme: Option<Spanned<Word>>,
    weather: Option<Choice<Weather>>,
    laps: Option<Count<1, 99>>,
    width: Option<Width>,
    verge: Option<Within<1, 20>>,
    scenery: Option<Count<0, 1_000_000>>,
    points: Spanned<Vec<Spanned<Point>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a point, like { x = 0, y = 0 }")]
struct Point {
    x: Coordinate,
    y: Coordinate,
    height: Option<Coordinate>,
    width: Option<Width>,
    /// A boost pad starts here, this many metres right of the centre.
    boost: Option<Across>,
    /// Ice starts here, likewise.
    ice: Option<Across>,
    /// The road is covered from here to the next point.
    #[serde(default)]
    tunnel: bool,
}

impl Track {
    pub fn parse(id: &str, source: &Source, library: &Library) -> Result<Self, Problem> {
        let file: TrackFile = Document::parse(source)?.read(Kind::Track)?;
        let theme = match &file.theme {
            Some(word) => library.referred_to(Kind::Theme, word, source)?,
            None => library.ids(Kind::Theme)[0].to_owned(),
        };
        let points = file.points.get_ref();
        let at_list = |cause: String| source.problem_at(file.points.span().start, cause);
        if points.len() > MAX_POINTS {
            return Err(at_list(format!("the track has {} points; the limit is 20,000", points.len())));
        }
        let knots = distinct_knots(points, file.width.map_or(DEFAULT_WIDTH, |width| width.0));
        if knots.len() < 3 {
            return Err(at_list(format!("a track needs at least 3 different points; this has {}", knots.len())));
        }

        let too_long = || at_list(format!("the track is longer than the limit of {MAX_LENGTH_KM} km"));
        let (samples, step) = spline::resample(&knots, Fixed::int(MAX_LENGTH_KM * 1000)).ok_or_else(too_long)?;
        if let Some(sample) = ring::first_too_tight(&samples, step) {
            let cause =
                "the bend at this point is tighter than the limit, a radius of 4 m; move it or its neighbours apart";
            return Err(source.problem_at(points[sample.point].span().start, cause));
        }
        let sections = ring::sections(&samples, step, file.verge.map_or(DEFAULT_VERGE, |verge| verge.0));
        Ok(Self {
            id: id.to_owned(),
            name: file.name.unwrap_or_else(|| id.to_owned()),
            text: source.text().into(),
            about: file.about,
            theme,
            weather: file.weather.map_or_else(Weather::default, |weather| weather.0),
            patches: patches(points, &samples, step),
            laps: file.laps.map_or(DEFAULT_LAPS, |laps| laps.0),
            scenery_seed: file.scenery.map_or(0, |seed| seed.0),
            bends: bends::find(&sections, step),
            sections,
            step,
        })
    }
}

/// The points, less any that repeat the one before, and any at the end that repeat the first.
fn distinct_knots(points: &[Spanned<Point>], usual_width: Fixed) -> Vec<Knot> {
    let knot = |(point, entry): (usize, &Spanned<Point>)| {
        let Point { x, y, height, width, tunnel, .. } = *entry.get_ref();
        let (height, width) =
            (height.map_or(Fixed::ZERO, |height| height.0), width.map_or(usual_width, |width| width.0));
        Knot { position: Vec2::new(x.0, y.0), height, width, point, after: point, covered: tunnel }
    };
    let same = |a: &Knot, b: &Knot| (a.position - b.position).length() < SAME_POINT;
    let mut knots: Vec<Knot> = points.iter().enumerate().map(knot).collect();
    knots.dedup_by(|a, b| same(a, b));
    while matches!(&knots[..], [first, .., last] if same(first, last)) {
        knots.pop();
    }
    knots
}

fn patches(points: &[Spanned<Point>], samples: &[Knot], step: Fixed) -> Vec<Patch> {
    let patches_at = |(index, point): (usize, &Spanned<Point>)| {
        let start = step * samples.partition_point(|sample| sample.after < index) as i32;
        [(Surface::Boost, point.get_ref().boost), (Surface::Ice, point.get_ref().ice)]
            .map(|(surface, across)| across.map(|across| Patch { surface, start, across: across.0 }))
    };
    points.iter().enumerate().flat_map(patches_at).flatten().collect()
}
