//! The file of a Draw level: its keys and its limits.

use serde::Deserialize;
use toml::Spanned;

use super::{Exit, LineBallLevel, MAX_POINTS, Point, STAGE_HEIGHT, STAGE_WIDTH, Stroke};
use crate::math::Vec2;
use crate::world::values::{Several, Within};
use crate::world::{Document, Kind, Passage, Problem, Source};

const DEFAULT_START: Vec2 = Vec2::int(27, 47);

type Ink = Within<0, 100_000_000>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LineBallFile {
    name: Option<String>,
    #[serde(default)]
    about: String,
    start: Option<Point>,
    exit: ExitKeys,
    ink: Option<Ink>,
    walls: Option<Spanned<Vec<Several<Point>>>>,
    par: Option<Ink>,
    solution: Option<Spanned<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an exit, like { x = 600, y = 320, radius = 14 }")]
struct ExitKeys {
    x: Within<0, { STAGE_WIDTH as i64 }>,
    y: Within<0, { STAGE_HEIGHT as i64 }>,
    radius: Within<1, { STAGE_HEIGHT as i64 }>,
}

impl LineBallLevel {
    pub fn parse(id: &str, source: &Source) -> Result<Self, Problem> {
        let file: LineBallFile = Document::parse(source)?.read(Kind::LineBall)?;
        let walls = match file.walls {
            Some(walls) => checked_walls(walls, source)?,
            None => Vec::new(),
        };
        Ok(Self {
            id: id.to_owned(),
            name: file.name.unwrap_or_else(|| id.to_owned()),
            text: source.text().to_owned(),
            about: file.about,
            start: file.start.map_or(DEFAULT_START, Point::centre),
            exit: Exit { centre: Vec2::new(file.exit.x.0, file.exit.y.0), radius: file.exit.radius.0 },
            ink: file.ink.map(|ink| ink.0),
            walls,
            par: file.par.map(|par| par.0.round() as u32),
            solution: file.solution.map(|solution| Passage::new(solution, source)),
        })
    }
}

fn checked_walls(list: Spanned<Vec<Several<Point>>>, source: &Source) -> Result<Vec<Stroke>, Problem> {
    let offset = list.span().start;
    let walls: Vec<Stroke> = list.into_inner().into_iter().map(|Several(points)| points).collect();
    let points: usize = walls.iter().map(Vec::len).sum();
    if points > MAX_POINTS {
        return Err(
            source.problem_at(offset, format_args!("the walls have {points} points; the limit is {MAX_POINTS}"))
        );
    }
    Ok(walls)
}
