//! The file of a Roll level: its keys, and the checks that make it a [`RollLevel`].

use serde::Deserialize;
use toml::Spanned;

use super::grid::{self, NEIGHBOURS};
use super::{Cell, Grid, Ring, RollLevel, Tile};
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
        let at_start = |cause: &str| source.problem_at(file.start.span().start, cause);
        let start = start_cell(file.start.get_ref(), &grid).map_err(|cause| at_start(&cause))?;

        let laps = file.laps.as_ref().map_or(DEFAULT_LAPS, |laps| laps.get_ref().0);
        let ring = Ring::find(&grid, laps).map_err(|(cell, cause)| grid::problem_at(&text, cell, cause))?;
        let goal = ring.map(|ring| ring.line).or_else(|| grid.find(Tile::Exit).next());
        let goal = goal.ok_or_else(|| text.problem("the level cannot end; add an exit, e, or the lap tiles 1 2 3"))?;
        if let (Some(laps), None) = (&file.laps, ring) {
            let cause = "laps are given, but the grid has no lap tiles; add 1 2 3 or remove this key";
            return Err(source.problem_at(laps.span().start, cause));
        }
        let flaw = match grid.tile(start) {
            Tile::Ice => Some(at_start("the level cannot end: the ball starts on ice, where it can never move")),
            _ if can_reach_an_end(&grid, start) => None,
            _ => Some(grid::problem_at(&text, goal, "the level cannot end: no tiles lead here from the start")),
        };
        Ok(Self {
            id: id.to_owned(),
            name: file.name.unwrap_or_else(|| id.to_owned()),
            text: source.text().to_owned(),
            about: file.about,
            messages: file.messages.map_or(Ok(Vec::new()), |messages| place_messages(messages, &grid, source))?,
            par: file.par.map(|par| Ticks::from_seconds(par.0)),
            solution: file.solution.map(|solution| Passage::new(solution, source)),
            grid,
            start,
            ring,
            flaw,
        })
    }
}

fn start_cell(numbers: &[Count<0, 255>], grid: &Grid) -> Result<Cell, String> {
    let &[Count(column), Count(row)] = numbers else {
        return Err("the start is a column and a row, like [0, 0]".to_owned());
    };
    let cell = Cell { column: column as i32, row: row as i32 };
    let place = match grid.index(cell) {
        None => format!("outside the grid of {}×{} tiles", grid.columns(), grid.rows()),
        Some(_) if grid.tile(cell) == Tile::Hole => "over a hole".to_owned(),
        Some(_) => return Ok(cell),
    };
    Err(format!("the start is {place}; give the column and the row of a tile, counting from 0"))
}

fn can_reach_an_end(grid: &Grid, start: Cell) -> bool {
    let floor = grid.region(start, &NEIGHBOURS, &mut vec![false; grid.area()]);
    floor.into_iter().any(|cell| matches!(grid.tile(cell), Tile::Exit | Tile::Lap(1)))
}

fn place_messages(list: Spanned<Vec<String>>, grid: &Grid, source: &Source) -> Result<Vec<(Cell, String)>, Problem> {
    let (given, needed) = (list.get_ref().len(), grid.find(Tile::Info).count());
    if given != needed && given > 0 {
        let cause = format!("there must be one message for each ? in the grid: {needed}, not {given}");
        return Err(source.problem_at(list.span().start, cause));
    }
    Ok(grid.find(Tile::Info).zip(list.into_inner()).collect())
}
