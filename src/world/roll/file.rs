//! The file of a Roll level: its keys, and the checks that make it a [`RollLevel`].

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use super::{Cell, Grid, Ring, RollLevel, Tile, grid};
use crate::math::Ticks;
use crate::world::values::{Count, Within};
use crate::world::{Document, Kind, Passage, Problem, Source};

const DEFAULT_LAPS: u32 = 3;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RollFile {
    name: Option<String>,
    #[serde(default)]
    about: String,
    start: Spanned<Vec<Count<0, 255>>>,
    messages: Option<Spanned<Vec<String>>>,
    laps: Option<Spanned<Count<1, 99>>>,
    grid: Spanned<String>,
    /// In seconds.
    par: Option<Within<1, 21_600>>,
    solution: Option<Spanned<String>>,
}

impl RollLevel {
    pub fn parse(id: &str, source: &Source) -> Result<Self, Problem> {
        let file: RollFile = Document::parse(source)?.read(Kind::Roll)?;
        let text = Passage::new(file.grid, source);
        let grid = Grid::parse(&text)?;
        let at_start = |message: &str| source.problem_at(file.start.span().start, message);
        let start = start_cell(file.start.get_ref(), &grid).map_err(|message| at_start(&message))?;

        let laps = file.laps.as_ref().map_or(DEFAULT_LAPS, |laps| laps.get_ref().0);
        let ring = Ring::find(&grid, laps).map_err(|bad| grid::problem_at(&text, bad.cell, bad.message))?;
        let Some(goal) = ring.map(|ring| ring.line).or_else(|| grid.find(Tile::Exit).next()) else {
            return Err(text.problem("the level cannot end; add an exit, e, or the lap tiles 1 2 3"));
        };
        if let Some(laps) = &file.laps
            && ring.is_none()
        {
            let message = "laps are given, but the grid has no lap tiles; add 1 2 3 or remove this key";
            return Err(source.problem_at(laps.span().start, message));
        }

        let flaw = if grid.tile(start) == Tile::Ice {
            Some(at_start("the level cannot end: the ball starts on ice, where it can never move"))
        } else if !can_reach_an_end(&grid, start) {
            Some(grid::problem_at(&text, goal, "the level cannot end: no tiles lead here from the start"))
        } else {
            None
        };
        let messages = match file.messages {
            Some(list) => assign_messages(list, &grid, source)?,
            None => BTreeMap::new(),
        };
        Ok(Self {
            id: id.to_owned(),
            name: file.name.unwrap_or_else(|| id.to_owned()),
            text: source.text().to_owned(),
            about: file.about,
            par: file.par.map(|par| Ticks::from_seconds(par.0)),
            solution: file.solution.map(|solution| Passage::new(solution, source)),
            grid,
            start,
            ring,
            flaw,
            messages,
        })
    }
}

fn start_cell(numbers: &[Count<0, 255>], grid: &Grid) -> Result<Cell, String> {
    const ADVICE: &str = "give the column and the row of a tile, counting from 0";
    let &[Count(column), Count(row)] = numbers else {
        return Err("the start is a column and a row, like [0, 0]".to_owned());
    };
    let cell = Cell { column: column as i32, row: row as i32 };
    if grid.index(cell).is_none() {
        return Err(format!("the start is outside the grid of {}×{} tiles; {ADVICE}", grid.columns(), grid.rows()));
    }
    if grid.tile(cell) == Tile::Hole {
        return Err(format!("the start is over a hole; {ADVICE}"));
    }
    Ok(cell)
}

fn can_reach_an_end(grid: &Grid, start: Cell) -> bool {
    let floor = grid.region(start, &mut vec![false; grid.area()]);
    floor.into_iter().any(|cell| matches!(grid.tile(cell), Tile::Exit | Tile::Lap(1)))
}

/// Gives the messages to the info tiles in reading order.
fn assign_messages(
    list: Spanned<Vec<String>>,
    grid: &Grid,
    source: &Source,
) -> Result<BTreeMap<usize, String>, Problem> {
    let info_tiles: Vec<usize> = grid.find(Tile::Info).filter_map(|cell| grid.index(cell)).collect();
    let needed = info_tiles.len();
    let given = list.get_ref().len();
    if given != needed && given > 0 {
        let message = format!("there must be one message for each ? in the grid: {needed}, not {given}");
        return Err(source.problem_at(list.span().start, message));
    }
    Ok(info_tiles.into_iter().zip(list.into_inner()).collect())
}
