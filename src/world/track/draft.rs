//! A track as its author gives it, a list of points and a few settings, and the road that is built from them.
//!
//! A draft need not be a valid track. Its survey shows the road as it would be, with the bends that are too tight.

use std::ops::RangeInclusive;

use super::spline::{self, Knot, WrongLength};
use super::{
    Jump, Lanes, Obstacle, ObstacleKind, Patch, PlacedPicture, Rough, Surface, Topology, Tracing, Track, Weather,
    ZoneChoice, ZoneMark, bends, obstacle, sections,
};
use crate::math::{Fixed, Vec2, fx};
use crate::world::{Kind, Library};

const MAX_LENGTH_KM: i32 = 100;
/// Points nearer than this, in metres, are one point typed twice.
const SAME_POINT: Fixed = fx!(0.5);
/// They stand at equal distances, and the last is the line.
const CHECKPOINTS: i32 = 3;
/// Sections of straight road that are added before an open road for the largest grid, and after it for that many
/// cars to stop in.
const GRID_SECTIONS: usize = 320;
const RUN_OFF_SECTIONS: usize = 400;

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
    /// A ramp starts here, and rises this many metres.
    pub jump: Option<Fixed>,
    /// For each [`ObstacleKind`]: a row of them stands here, with its middle this many metres right of the centre.
    pub obstacles: [Option<Fixed>; ObstacleKind::ALL.len()],
    /// The metres across the road that each such row covers. With none, it is [`Point::USUAL_SPAN`].
    pub span: Option<Fixed>,
    /// The road is covered from here to the next point.
    pub tunnel: bool,
    /// The sides that are open country from here on, until another point says otherwise.
    pub rough: Option<Rough>,
    /// This zone of the theme begins here.
    pub zone: Option<ZoneChoice>,
    /// Its index among the points of the file that it was read from. Its comments follow it.
    pub origin: Option<usize>,
}

impl Point {
    pub const USUAL_SPAN: Fixed = fx!(3);

    /// The kind and the `across` of each obstacle in its rows.
    fn obstacles(&self) -> impl Iterator<Item = (ObstacleKind, Fixed)> {
        let span = self.span.unwrap_or(Self::USUAL_SPAN);
        let rows = ObstacleKind::ALL.into_iter().zip(self.obstacles).filter_map(|(kind, middle)| Some((kind, middle?)));
        rows.flat_map(move |(kind, middle)| obstacle::spread(kind, span).map(move |offset| (kind, middle + offset)))
    }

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
    /// With none, it is the theme's.
    pub tune: Option<String>,
    pub weather: Weather,
    pub laps: u32,
    pub width: Fixed,
    pub verge: Fixed,
    pub scenery: u32,
    /// With none, it goes by the width.
    pub lanes: Option<u32>,
    /// How many of the lanes run the other way.
    pub oncoming: u32,
    /// Vehicles a kilometre.
    pub traffic: u32,
    pub points: Vec<Point>,
    /// The road starts at the first point and finishes at the last, and does not join them.
    pub is_open: bool,
    pub pictures: Vec<PlacedPicture>,
    pub tracing: Option<Tracing>,
}

/// What a file gives when it leaves every key out.
impl Default for Draft {
    fn default() -> Self {
        Self {
            name: None,
            about: String::new(),
            theme: None,
            tune: None,
            weather: Weather::default(),
            laps: 3,
            width: fx!(12),
            verge: fx!(3.5),
            scenery: 0,
            lanes: None,
            oncoming: 0,
            traffic: 0,
            points: Vec::new(),
            is_open: false,
            pictures: Vec::new(),
            tracing: None,
        }
    }
}

/// A bend that is too tight to build a road round.
#[derive(Clone, Copy, Debug)]
pub struct TightBend {
    /// The nearest point, by its index.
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
    pub const MOST_OBSTACLES: usize = 5_000;
    pub const MOST_PICTURES: usize = 2_000;
    pub const MOST_SEED: u32 = 1_000_000;
    /// In metres.
    pub const LEAST_VERGE: Fixed = fx!(1);
    pub const MOST_VERGE: Fixed = fx!(20);
    /// How far a coordinate or a height may be from 0, in metres.
    pub const REACH: i64 = 30_000;
    /// In metres.
    pub const WIDTHS: RangeInclusive<i64> = 4..=500;

    /// The id of the theme that it is raced in.
    pub fn theme<'a>(&'a self, library: &'a Library) -> &'a str {
        self.theme.as_deref().unwrap_or_else(|| library.ids(Kind::Theme)[0])
    }

    /// With fewer it has no road.
    pub fn fewest_points(&self) -> usize {
        if self.is_open { 2 } else { 3 }
    }

    /// For each point, the sides that are open country from there to the next.
    pub fn rough_after_each_point(&self) -> impl Iterator<Item = Rough> {
        // Round a ring, the last word on the rough holds on over the start line.
        let last_word = self.points.iter().rev().find_map(|point| point.rough);
        let mut rough = last_word.filter(|_| !self.is_open).unwrap_or_default();
        self.points.iter().map(move |point| {
            rough = point.rough.unwrap_or(rough);
            rough
        })
    }

    /// Builds the road, or says what is wrong with the list of points as a whole.
    pub fn survey(&self, id: &str, library: &Library) -> Result<Survey, String> {
        if self.points.len() > Self::MOST_POINTS {
            return Err(format!("the track has {} points; the limit is 20,000", self.points.len()));
        }
        let obstacles: usize = self.points.iter().map(|point| point.obstacles().count()).sum();
        if obstacles > Self::MOST_OBSTACLES {
            return Err(format!("the track has {obstacles} obstacles; the limit is 5,000"));
        }
        let knots = self.distinct_knots();
        let fewest = self.fewest_points();
        if knots.len() < fewest {
            return Err(format!("a track needs at least {fewest} different points; this has {}", knots.len()));
        }
        let curve = match spline::resample(&knots, self.is_open, Fixed::int(MAX_LENGTH_KM * 1000)) {
            Ok(curve) => curve,
            Err(WrongLength::TooLong) => {
                return Err(format!("the track is longer than the limit of {MAX_LENGTH_KM} km"));
            }
            Err(WrongLength::TooShort) => return Err("the road is too short; move its points apart".to_owned()),
        };
        let step = curve.step;
        let length = step * curve.topology.gaps();

        let first_section = |point: usize| curve.samples.partition_point(|sample| sample.after < point) as i32;
        let firsts: Vec<i32> = (0..self.points.len()).map(first_section).collect();
        let tight = sections::too_tight(&curve);

        let room_before = if self.is_open { GRID_SECTIONS } else { 0 };
        let curve = if self.is_open { curve.extended(room_before, RUN_OFF_SECTIONS) } else { curve };
        let sections = sections::build(&curve, self.verge, self.lanes());
        let mut track = Track {
            id: id.to_owned(),
            name: self.name.clone().unwrap_or_else(|| id.to_owned()),
            text: "".into(),
            about: self.about.clone(),
            theme: self.theme(library).to_owned(),
            tune: self.tune.clone(),
            weather: self.weather,
            laps: self.laps,
            scenery_seed: self.scenery,
            outside: sections::outside(&sections),
            sections,
            topology: Topology::new(-(room_before as i32), curve.samples.len(), self.is_open),
            step,
            length,
            checkpoints: (1..=CHECKPOINTS).map(|count| length * count / CHECKPOINTS).collect(),
            bends: Vec::new(),
            patches: self.patches(&firsts, step),
            jumps: self.jumps(&firsts, step),
            obstacles: Vec::new(),
            hazards: Vec::new(),
            zones: self.zones(&firsts, step),
            landmarks: Vec::new(),
            way_in: None,
            link: None,
        };
        track.laps = track.possible_laps(self.laps);
        track.build_jumps_and_slopes();
        track.obstacles = self.obstacles(&firsts, &track);
        track.hazards = track.scatter_hazards();
        track.bends = bends::find(&track);
        track.landmarks = self.pictures.iter().map(|picture| track.landmark_of(picture)).collect();
        Ok(Survey { track, tight, sections: firsts })
    }

    /// The points, less any that repeat the one before, and any at a ring's end that repeat the first.
    fn distinct_knots(&self) -> Vec<Knot> {
        let knot = |(index, (point, rough)): (usize, (&Point, Rough))| {
            let Point { position, height, tunnel, .. } = *point;
            let width = point.width.unwrap_or(self.width);
            Knot { position, height, width, point: index, after: index, covered: tunnel, rough }
        };
        let same = |a: &Knot, b: &Knot| (a.position - b.position).length() < SAME_POINT;
        let mut knots: Vec<Knot> =
            self.points.iter().zip(self.rough_after_each_point()).enumerate().map(knot).collect();
        knots.dedup_by(|a, b| same(a, b));
        while !self.is_open && matches!(&knots[..], [first, .., last] if same(first, last)) {
            knots.pop();
        }
        knots
    }

    /// At least two of them run the race's way.
    pub fn lanes(&self) -> Lanes {
        let count = self.lanes.map_or(Lanes::usual_count(self.width), |count| count as u8);
        let oncoming = (self.oncoming as u8).min(count - Lanes::FEWEST_ONWARD);
        Lanes { count, oncoming, traffic: self.traffic as u8, are_marked: self.lanes.is_some() || oncoming > 0 }
    }

    fn zones(&self, sections: &[i32], step: Fixed) -> Vec<ZoneMark> {
        let mark_at = |(point, &section): (&Point, &i32)| Some(ZoneMark { along: step * section, choice: point.zone? });
        self.points.iter().zip(sections).filter_map(mark_at).collect()
    }

    fn jumps(&self, sections: &[i32], step: Fixed) -> Vec<Jump> {
        let jump_at = |(point, &section): (&Point, &i32)| Some(Jump { start: step * section, height: point.jump? });
        self.points.iter().zip(sections).filter_map(jump_at).collect()
    }

    /// Any that would stand beyond a wall are left out.
    fn obstacles(&self, sections: &[i32], track: &Track) -> Vec<Obstacle> {
        let mut obstacles = Vec::new();
        for (point, &section) in self.points.iter().zip(sections) {
            let along = track.in_lap(track.step * section);
            let [left, right] = track.section(section).wall;
            for (kind, across) in point.obstacles().filter(|(_, across)| (-left..=right).contains(across)) {
                let position = track.position(track.place(along, across));
                obstacles.push(Obstacle { kind, along, across, position });
            }
        }
        obstacles.sort_by_key(|obstacle| obstacle.along);
        obstacles
    }

    fn patches(&self, sections: &[i32], step: Fixed) -> Vec<Patch> {
        let mut patches = Vec::new();
        for (point, &section) in self.points.iter().zip(sections) {
            let start = step * section;
            if let Some(across) = point.boost {
                patches.push(Patch { surface: Surface::Boost, start, across });
            }
            if let Some(across) = point.ice {
                patches.push(Patch { surface: Surface::Ice, start, across });
            }
        }
        patches
    }
}
