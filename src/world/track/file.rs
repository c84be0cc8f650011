//! The track file, read strictly: its keys, their limits, and the way from its text to a [`Track`].

use serde::Deserialize;
use toml::Spanned;

use super::{
    Draft, Lanes, PictureName, PlacedPicture, Point, Rough, Survey, TightBend, Tracing, Track, Weather, ZoneChoice,
};
use crate::math::{Fixed, Vec2};
use crate::world::values::{Choice, Count, Within, Word};
use crate::world::{Diagnosis, Document, Kind, Library, Problem, Source};

const TOO_TIGHT: &str =
    "the bend at this point is tighter than the limit, a radius of 4 m; move it or its neighbours apart";

pub(super) type Coordinate = Within<{ -Draft::REACH }, { Draft::REACH }>;
pub(super) type Across = Within<-250, 250>;
pub(super) type Width = Within<{ *Draft::WIDTHS.start() }, { *Draft::WIDTHS.end() }>;
pub(super) type JumpHeight = Within<2, 40, 10>;
pub(super) type Span = Within<1, 20>;
pub(super) type Verge = Within<{ Draft::LEAST_VERGE.floor() as i64 }, { Draft::MOST_VERGE.floor() as i64 }>;
pub(super) type Laps = Count<1, 99>;
pub(super) type Seed = Count<0, { Draft::MOST_SEED as i64 }>;
pub(super) type LaneCount = Count<{ Lanes::FEWEST_ONWARD as i64 }, { Lanes::MOST as i64 }>;
pub(super) type Oncoming = Count<0, { (Lanes::MOST - Lanes::FEWEST_ONWARD) as i64 }>;
pub(super) type Traffic = Count<0, { Lanes::MOST_TRAFFIC as i64 }>;
pub(super) type PictureHeight = Within<1, 2000, 10>;
pub(super) type TracingWidth = Within<{ Tracing::LEAST_WIDTH as i64 }, { Tracing::MOST_WIDTH as i64 }>;

/// The keys of a track, in a file of its own or in a trip's.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a track, with its points")]
pub(in crate::world) struct TrackFile {
    name: Option<String>,
    #[serde(default)]
    about: String,
    theme: Option<Spanned<Word>>,
    tune: Option<Spanned<Word>>,
    weather: Option<Choice<Weather>>,
    laps: Option<Laps>,
    width: Option<Width>,
    verge: Option<Verge>,
    scenery: Option<Seed>,
    open: Option<bool>,
    lanes: Option<LaneCount>,
    oncoming: Option<Spanned<Oncoming>>,
    traffic: Option<Traffic>,
    points: Spanned<Vec<Spanned<PointFile>>>,
    pictures: Option<Spanned<Vec<PictureFile>>>,
    tracing: Option<TracingFile>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a placed picture, like { picture = \"palm-1\", x = 0, y = 20 }")]
struct PictureFile {
    picture: PictureName,
    x: Coordinate,
    y: Coordinate,
    height: Option<PictureHeight>,
}

impl PictureFile {
    fn placed(self) -> PlacedPicture {
        let height = self.height.map(|height| height.0);
        PlacedPicture { name: self.picture, position: Vec2::new(self.x.0, self.y.0), height, origin: None }
    }
}

#[derive(Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "a picture to trace, like { picture = \"map.png\", x = 0, y = 0, width = 900 }"
)]
struct TracingFile {
    picture: PictureName,
    x: Coordinate,
    y: Coordinate,
    width: TracingWidth,
}

impl TracingFile {
    fn tracing(self) -> Tracing {
        Tracing { name: self.picture, middle: Vec2::new(self.x.0, self.y.0), width: self.width.0 }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a point, like { x = 0, y = 0 }")]
struct PointFile {
    x: Coordinate,
    y: Coordinate,
    height: Option<Coordinate>,
    width: Option<Width>,
    boost: Option<Across>,
    ice: Option<Across>,
    jump: Option<JumpHeight>,
    cones: Option<Across>,
    signs: Option<Across>,
    bales: Option<Across>,
    tyres: Option<Across>,
    span: Option<Span>,
    #[serde(default)]
    tunnel: bool,
    rough: Option<Choice<Rough>>,
    zone: Option<ZoneChoice>,
}

impl PointFile {
    fn point(&self) -> Point {
        Point {
            position: Vec2::new(self.x.0, self.y.0),
            height: self.height.map_or(Fixed::ZERO, |height| height.0),
            width: self.width.map(|width| width.0),
            boost: self.boost.map(|across| across.0),
            ice: self.ice.map(|across| across.0),
            jump: self.jump.map(|height| height.0),
            obstacles: [self.cones, self.signs, self.bales, self.tyres].map(|row| row.map(|across| across.0)),
            span: self.span.map(|span| span.0),
            tunnel: self.tunnel,
            rough: self.rough.map(|rough| rough.0),
            zone: self.zone,
            origin: None,
        }
    }
}

impl Survey {
    /// The road that a file describes, and the byte of the file at which each of its points starts.
    fn parse(id: &str, source: &Source, library: &Library) -> Result<(Self, Vec<usize>), Problem> {
        Self::of(id, Document::parse(source)?.read(Kind::Track)?, source, library)
    }

    fn of(id: &str, file: TrackFile, source: &Source, library: &Library) -> Result<(Self, Vec<usize>), Problem> {
        let usual = Draft::default();
        let points = file.points.get_ref();
        if let Some(list) = file.pictures.as_ref().filter(|list| list.get_ref().len() > Draft::MOST_PICTURES) {
            let cause = format!("the track places {} pictures; the limit is 2,000", list.get_ref().len());
            return Err(source.problem_at(list.span().start, cause));
        }
        let pictures = file.pictures.map(Spanned::into_inner).unwrap_or_default();
        let draft = Draft {
            name: file.name,
            about: file.about,
            theme: file.theme.map(|word| library.referred_to(Kind::Theme, &word, source)).transpose()?,
            tune: file.tune.map(|word| library.referred_to(Kind::Tune, &word, source)).transpose()?,
            weather: file.weather.map_or(usual.weather, |weather| weather.0),
            laps: file.laps.map_or(usual.laps, |laps| laps.0),
            width: file.width.map_or(usual.width, |width| width.0),
            verge: file.verge.map_or(usual.verge, |verge| verge.0),
            scenery: file.scenery.map_or(usual.scenery, |seed| seed.0),
            points: points.iter().map(|point| point.get_ref().point()).collect(),
            is_open: file.open.unwrap_or(usual.is_open),
            lanes: file.lanes.map(|lanes| lanes.0),
            oncoming: file.oncoming.as_ref().map_or(usual.oncoming, |lanes| lanes.get_ref().0),
            traffic: file.traffic.map_or(usual.traffic, |traffic| traffic.0),
            pictures: pictures.into_iter().map(PictureFile::placed).collect(),
            tracing: file.tracing.map(TracingFile::tracing),
        };
        if let Some(oncoming) = file.oncoming.filter(|_| draft.oncoming != u32::from(draft.lanes().oncoming)) {
            let needed = draft.oncoming + u32::from(Lanes::FEWEST_ONWARD);
            let cause = format!("two lanes must run the race's way; lower this, or write lanes = {needed}");
            return Err(source.problem_at(oncoming.span().start, cause));
        }
        let survey = draft.survey(id, library).map_err(|cause| source.problem_at(file.points.span().start, cause))?;
        Ok((survey, points.iter().map(|point| point.span().start).collect()))
    }

    /// Its track, unless a bend is too tight. Its points start at these `offsets`.
    fn fit_to_race(self, offsets: &[usize], source: &Source) -> Result<Track, Problem> {
        match self.tight.first() {
            Some(bend) => Err(source.problem_at(offsets[bend.point], TOO_TIGHT)),
            None => Ok(self.track),
        }
    }

    /// Every problem of a track file, and the road that it describes without its faulty entries.
    pub fn diagnose(id: &str, source: &Source, library: &Library) -> (Option<Self>, Vec<Problem>) {
        let mut diagnosis = Diagnosis::of(source, |source| Self::parse(id, source, library));
        let Some((survey, offsets)) = diagnosis.loaded.take() else { return (None, diagnosis.problems) };
        for &TightBend { point, .. } in &survey.tight {
            // A bend beside a point that had to be left out is not the one that its author drew.
            let before = point.checked_sub(1).map_or(0, |before| offsets[before]);
            if !diagnosis.lost_an_item(&(before..offsets.get(point + 1).copied().unwrap_or(usize::MAX))) {
                diagnosis.add(source.problem_at(offsets[point], TOO_TIGHT));
            }
        }
        (Some(survey), diagnosis.problems)
    }
}

impl Track {
    pub fn parse(id: &str, source: &Source, library: &Library) -> Result<Self, Problem> {
        let (survey, offsets) = Survey::parse(id, source, library)?;
        Ok(Self { text: source.text().into(), ..survey.fit_to_race(&offsets, source)? })
    }
}

impl TrackFile {
    /// The road of a table in a trip's file, which need not say that it is open. It has no `text` of its own.
    pub(in crate::world) fn leg(self, id: &str, source: &Source, library: &Library) -> Result<Track, Problem> {
        let (survey, offsets) = Survey::of(id, Self { open: self.open.or(Some(true)), ..self }, source, library)?;
        survey.fit_to_race(&offsets, source)
    }
}
