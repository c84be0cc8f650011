//! A track as its author gives it, a list of points and a few settings, and the road that is built from them.
//!
//! A draft need not be a valid track. Its survey shows the road as it would be, with the bends that are too tight.

use std::ops::RangeInclusive;

use super::spline::{self, Knot};
use super::{Patch, Surface, Track, Weather, bends, ring};
use crate::math::{Fixed, Vec2, fx};
use crate::world::{Kind, Library};

const MAX_LENGTH_KM: i32 = 100;
/// Points nearer than this, in metres, are one point typed twice.
const SAME_POINT: Fixed = fx!(0.5);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub position: Vec2,
    pub height: Fixed,
    /// With none, it is the track's.
    pub width: Option<Fixed>,
    /// A boost pad starts here, this many metres right of the centre.
    pub boost: Option<Fixed>,
    /// Ice starts here, likewise.
    pub ice: Option<Fixed>,
    /// The road is covered from here to the next point.
    pub tunnel: bool,
    /// Its place among the points of the [`Sheet`](super::Sheet) that it was read from. Its comments follow it.
    pub origin: Option<usize>,
}

impl Point {
    /// A plain point, to the nearest tenth of a metre.
    pub fn at(position: Vec2) -> Self {
        Self { position: Vec2::new(rounded(position.x, 10), rounded(position.y, 10)), ..Self::default() }
    }
}

/// `metres` to the nearest of so many `parts` of a metre, so that it is short in a file.
pub fn rounded(metres: Fixed, parts: i32) -> Fixed {
    Fixed::ratio((metres * parts).round().into(), parts.into())
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub name: Option<String>,
    pub about: String,
    /// With none, it is the library's first.
    pub theme: Option<String>,
    pub weather: Weather,
    pub laps: u32,
    pub width: Fixed,
    pub verge: Fixed,
    pub scenery: u32,
    pub points: Vec<Point>,
}

/// What a file gives when it leaves every key out.
impl Default for Draft {
    fn default() -> Self {
        Self {
            name: None,
            about: String::new(),
            theme: None,
            weather: Weather::default(),
            laps: 3,
            width: fx!(12),
            verge: fx!(3.5),
            scenery: 0,
            points: Vec::new(),
        }
    }
}

/// A bend that is too tight to build a road round.
#[derive(Clone, Copy, Debug)]
pub struct TightBend {
    /// The nearest point, by its place in the list.
    pub point: usize,
    pub position: Vec2,
}

/// The road that a draft gives. It is safe to race only if no bend is too tight.
#[derive(Clone, Debug)]
pub struct Survey {
    /// With no `text`.
    pub track: Track,
    /// In the order of their points.
    pub tight: Vec<TightBend>,
    /// For each point, the first section that is not behind it; the number of sections if there is none.
    pub sections: Vec<i32>,
}

impl Draft {
    pub const MOST_POINTS: usize = 20_000;
    /// How far a coordinate or a height may be from 0, in metres.
    pub const REACH: i64 = 30_000;
    /// In metres.
    pub const WIDTHS: RangeInclusive<i64> = 4..=500;

    /// The id of the theme that it is raced in.
    pub fn theme<'a>(&'a self, library: &'a Library) -> &'a str {
        self.theme.as_deref().unwrap_or_else(|| library.ids(Kind::Theme)[0])
    }

    /// Builds the road, or says what is wrong with the list of points as a whole.
    pub fn survey(&self, id: &str, library: &Library) -> Result<Survey, String> {
        if self.points.len() > Self::MOST_POINTS {
            return Err(format!("the track has {} points; the limit is 20,000", self.points.len()));
        }
        let knots = self.distinct_knots();
        if knots.len() < 3 {
            return Err(format!("a track needs at least 3 different points; this has {}", knots.len()));
        }
        let too_long = || format!("the track is longer than the limit of {MAX_LENGTH_KM} km");
        let (samples, step) = spline::resample(&knots, Fixed::int(MAX_LENGTH_KM * 1000)).ok_or_else(too_long)?;

        let first_section = |point: usize| samples.partition_point(|sample| sample.after < point) as i32;
        let firsts: Vec<i32> = (0..self.points.len()).map(first_section).collect();
        let sections = ring::sections(&samples, step, self.verge);
        let track = Track {
            id: id.to_owned(),
            name: self.name.clone().unwrap_or_else(|| id.to_owned()),
            text: "".into(),
            about: self.about.clone(),
            theme: self.theme(library).to_owned(),
            weather: self.weather,
            patches: self.patches(&firsts, step),
            laps: self.laps,
            scenery_seed: self.scenery,
            bends: bends::find(&sections, step),
            sections,
            step,
        };
        Ok(Survey { track, tight: ring::too_tight(&samples, step), sections: firsts })
    }

    /// The points, less any that repeat the one before, and any at the end that repeat the first.
    fn distinct_knots(&self) -> Vec<Knot> {
        let knot = |(point, &Point { position, height, width, tunnel, .. }): (usize, &Point)| Knot {
            position,
            height,
            width: width.unwrap_or(self.width),
            point,
            after: point,
            covered: tunnel,
        };
        let same = |a: &Knot, b: &Knot| (a.position - b.position).length() < SAME_POINT;
        let mut knots: Vec<Knot> = self.points.iter().enumerate().map(knot).collect();
        knots.dedup_by(|a, b| same(a, b));
        while matches!(&knots[..], [first, .., last] if same(first, last)) {
            knots.pop();
        }
        knots
    }

    fn patches(&self, sections: &[i32], step: Fixed) -> Vec<Patch> {
        let patches_at = |(point, &section): (&Point, &i32)| {
            [(Surface::Boost, point.boost), (Surface::Ice, point.ice)]
                .map(|(surface, across)| across.map(|across| Patch { surface, start: step * section, across }))
        };
        self.points.iter().zip(sections).flat_map(patches_at).flatten().collect()
    }
}
