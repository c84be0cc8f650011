//! The lines that a file holds, whatever its format: each joined from its pieces, and the longest first.

mod columns;
mod csv;
mod geojson;
mod gpx;
mod kml;
mod number;
mod pieces;
mod strewn;
mod svg;
mod tcx;
mod xml;

use std::mem;

pub use self::columns::Column;
use super::xy::{Bounds, Xy};
use super::{File, Format, counted, median};
use crate::world::{Problem, Source, is_same_name};

/// At the equator, and near enough anywhere along a meridian.
const METRES_IN_A_DEGREE: f64 = 111_250.0;
/// Loose points mark out a road if there are this many, and the usual step between them is under this share of the
/// diagonal round them all. Between points that are strewn at random it is over a third.
const FEWEST_LOOSE_POINTS: usize = 6;
const LONGEST_LOOSE_STEP: f64 = 0.3;
/// In metres. Points that are usually further apart are towns or sights.
const FURTHEST_LOOSE: f64 = 20_000.0;
/// A plain shape is a background if it lies round a line that has this share of its length.
const FRAMED_SHARE: f64 = 0.15;
/// Only this many of the longest lines are looked at for that.
const MOST_FRAMES: usize = 16;
/// In characters.
const LONGEST_NAME: usize = 60;

/// What a file's coordinates measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Units {
    /// x is the longitude and y the latitude.
    Degrees,
    Metres,
    /// It has no scale.
    Drawing,
}

impl Units {
    /// From one point to another, roughly: in metres, unless it is a drawing.
    fn offset(self, from: Xy, to: Xy) -> Xy {
        if self != Self::Degrees {
            return to - from;
        }
        let east = (to.x - from.x + 180.0).rem_euclid(360.0) - 180.0;
        let latitude = from.y.midpoint(to.y);
        Xy::new(east * latitude.to_radians().cos(), to.y - from.y) * METRES_IN_A_DEGREE
    }

    fn distance(self, from: Xy, to: Xy) -> f64 {
        self.offset(from, to).length()
    }

    /// The median distance from one fix to the next, if there are two.
    pub(super) fn usual_step(self, fixes: &[Fix]) -> Option<f64> {
        median(fixes.windows(2).map(|pair| self.distance(pair[0].at, pair[1].at)))
    }
}

/// A point as a file gives it.
#[derive(Clone, Copy, Debug)]
pub struct Fix {
    pub at: Xy,
    /// In metres, like the road's width.
    pub height: Option<f64>,
    pub width: Option<f64>,
}

impl Fix {
    fn plain(at: Xy) -> Self {
        Self { at, height: None, width: None }
    }

    /// Or else why it is not on the globe.
    fn on_globe(longitude: f64, latitude: f64, height: Option<f64>) -> Result<Self, String> {
        if latitude.abs() > 90.0 {
            return Err(format!("{latitude} is not a latitude, which is from -90 to 90"));
        }
        if longitude.abs() > 360.0 {
            return Err(format!("{longitude} is not a longitude, which is from -180 to 180"));
        }
        Ok(Self { at: Xy::new(longitude, latitude), height, width: None })
    }
}

#[derive(Clone, Debug, Default)]
pub struct Line {
    pub name: Option<String>,
    pub fixes: Vec<Fix>,
    /// The file gives it as the next part of the line before it.
    follows: bool,
    /// It is a rectangle or an ellipse.
    is_plain_shape: bool,
}

impl Line {
    fn new(name: Option<&str>, fixes: Vec<Fix>) -> Self {
        let words = name.unwrap_or_default().split(|letter: char| letter.is_whitespace() || letter.is_control());
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).take(LONGEST_NAME).collect();
        let name: String = words.join(" ").chars().take(LONGEST_NAME).collect();
        Self { name: (!name.is_empty()).then_some(name), fixes, ..Self::default() }
    }

    /// Its last corner is joined to its first.
    fn ring(name: Option<&str>, mut corners: Vec<Fix>) -> Self {
        corners.extend(corners.first().copied());
        Self::new(name, corners)
    }

    pub fn length(&self, units: Units) -> f64 {
        self.fixes.windows(2).map(|pair| units.distance(pair[0].at, pair[1].at)).sum()
    }

    fn bounds(&self) -> Bounds {
        Bounds::of(self.fixes.iter().map(|fix| fix.at))
    }

    /// Whether it is four upright sides, as a border is.
    fn is_box(&self) -> bool {
        let is_upright = |pair: &[Fix]| pair[0].at.x == pair[1].at.x || pair[0].at.y == pair[1].at.y;
        (5..=6).contains(&self.fixes.len()) && self.fixes.windows(2).all(is_upright)
    }
}

/// What a reader finds.
struct Found {
    units: Units,
    lines: Vec<Line>,
    /// Points that are in no line, in the file's order.
    loose: Vec<Fix>,
    notes: Vec<String>,
}

impl Found {
    fn new(units: Units) -> Self {
        Self { units, lines: Vec::new(), loose: Vec::new(), notes: Vec::new() }
    }

    /// Makes one line of those that join end to end.
    fn join_pieces(&mut self) {
        self.lines = pieces::joined(mem::take(&mut self.lines), self.units);
    }

    fn loose_points_mark_a_road(&self) -> bool {
        let offsets = || self.loose.iter().map(|fix| self.units.offset(self.loose[0].at, fix.at));
        let longest_step = Bounds::of(offsets()).diagonal() * LONGEST_LOOSE_STEP;
        let are_close = self.units.usual_step(&self.loose).is_some_and(|step| step < longest_step.min(FURTHEST_LOOSE));
        self.loose.len() >= FEWEST_LOOSE_POINTS && are_close && !strewn::is_strewn(&self.loose, self.units)
    }
}

pub struct Lines {
    /// What messages call the file.
    pub file: String,
    pub units: Units,
    /// At least one. The longest is first, but backgrounds are last.
    pub all: Vec<Line>,
    /// What was assumed or left out in reading them.
    pub notes: Vec<String>,
}

impl Lines {
    /// `columns` are those of a CSV file, or none to go by its header.
    pub fn read(file: &File, columns: &[Column]) -> Result<Self, Problem> {
        let source = &file.source;
        let mut found = match file.format {
            Format::Xml => xml::read(source)?,
            Format::GeoJson => geojson::read(source)?,
            Format::Csv => csv::read(source, columns)?,
            Format::Obj => return Err(no_road(source, "it is a mesh")),
        };
        let units = found.units;
        found.lines.retain(|line| line.length(units) > 0.0);
        if found.lines.is_empty() && found.loose_points_mark_a_road() {
            found.notes.push(format!("the file has no line, so its {} points are joined in order", found.loose.len()));
            found.lines.push(Line::new(None, mem::take(&mut found.loose)));
        }
        if found.lines.is_empty() {
            let loose = format!("it has no line, only {} here and there", counted(found.loose.len(), "point"));
            return Err(no_road(source, if found.loose.is_empty() { "it has no line" } else { &loose }));
        }
        // The bits of floats that are not negative are in the order of their values.
        found.lines.sort_by_cached_key(|line| u64::MAX - line.length(units).to_bits());
        put_backgrounds_last(&mut found.lines, units);
        Ok(Self { file: source.name().to_owned(), units, all: found.lines, notes: found.notes })
    }

    pub fn has_scale(&self) -> bool {
        self.units != Units::Drawing
    }

    /// The name of a line, if a track could be called that. A drawing's are ids, and a recording's is often its date.
    pub fn title(&self, index: usize) -> Option<&str> {
        let is_worded = |name: &&str| name.chars().filter(|letter| letter.is_alphabetic()).count() > 2;
        self.all[index].name.as_deref().filter(|name| self.has_scale() && is_worded(name))
    }

    /// The index of the line that has this number, counted from 1, or this name.
    pub fn find(&self, wanted: &str) -> Result<usize, Problem> {
        let by_number = wanted.parse::<usize>().ok().filter(|number| (1..=self.all.len()).contains(number));
        let is_named = |line: &Line| line.name.as_deref().is_some_and(|name| is_same_name(name, wanted.trim()));
        let index = by_number.map(|number| number - 1).or_else(|| self.all.iter().position(is_named));
        index.ok_or_else(|| {
            let count = counted(self.all.len(), "line");
            Problem::in_file(&self.file, format_args!("there is no line \"{wanted}\"; --list shows the file's {count}"))
        })
    }
}

fn put_backgrounds_last(lines: &mut [Line], units: Units) {
    for _ in 0..MOST_FRAMES.min(lines.len() - 1) {
        let (frame, others) = lines.split_first().expect("there are two or more");
        let bounds = frame.bounds();
        let least_length = frame.length(units) * FRAMED_SHARE;
        let is_framed = |line: &Line| {
            let own = line.bounds();
            let is_smaller = own.diagonal() < bounds.diagonal();
            let is_inside = bounds.contains(own.low) && bounds.contains(own.high);
            is_smaller && is_inside && line.length(units) > least_length
        };
        let is_background = (frame.is_plain_shape || frame.is_box()) && others.iter().take(MOST_FRAMES).any(is_framed);
        if !is_background {
            return;
        }
        lines.rotate_left(1);
    }
}

fn no_road(source: &Source, reason: &str) -> Problem {
    Problem::in_file(source.name(), format_args!("there is no road in this file: {reason}"))
}

/// A problem on a line of the text, counted from 1.
fn problem_on(source: &Source, line: usize, message: impl std::fmt::Display) -> Problem {
    Problem::in_file(format_args!("{}:{line}", source.name()), message)
}
