//! CSV, and any other table of numbers: its separator, its header if it has one, and whether it is in degrees.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use ::csv::{ReaderBuilder, StringRecord};

use super::columns::{Column, Meaning};
use super::number::measure;
use super::strewn::is_strewn;
use super::{FURTHEST_LOOSE, Fix, Found, Line, Units, no_road, problem_on};
use crate::import::xy::Xy;
use crate::import::{counted, median};
use crate::world::{Problem, Source};

/// Of those that read a file equally well, the first is taken: a comma may also be a decimal mark.
const SEPARATORS: [u8; 5] = [b'\t', b';', b',', b'|', b' '];
/// The separator and the columns are told from this many rows.
const ROWS_LOOKED_AT: usize = 200;
/// A table with no header is looked at for this many columns.
const COLUMNS_LOOKED_AT: usize = 200;
/// Of the columns with one meaning, this many are looked at.
const MOST_ALIKE: usize = 16;
/// One row in this many may be unreadable. If more are, the road would have holes.
const ROWS_FOR_A_SLIP: usize = 20;
/// In degrees, or about 5 km. The points of a road are usually no further apart than this.
const LONGEST_STEP_IN_DEGREES: f64 = 0.05;
/// A drawing whose steps are under this share of its distance from the origin is a sparse line in degrees.
const LONGEST_STEP_SHARE: f64 = 0.003;
/// In degrees: a road lies within this of its first point. And no road is this near to 0° 0°, which is at sea.
const WIDEST_IN_DEGREES: f64 = 10.0;
const NEAR_THE_ORIGIN: f64 = 3.0;
/// Nearly every road lies between Cape Horn and the North Cape.
const LATITUDES_OF_ROADS: RangeInclusive<f64> = -56.0..=72.0;
/// Fewer points than this may be the corners of any figure.
const FEWEST_STREWN: usize = 30;
/// In radians, from one point of a road to the next.
const SHARPEST_USUAL_TURN: f64 = 1.2;
/// A line of x and y that is shorter than this is not in metres.
const SHORTEST_IN_METRES: f64 = 60.0;

struct Row {
    /// Of the text, counted from 1.
    line: usize,
    cells: StringRecord,
    is_spaced: bool,
}

impl Row {
    /// Between spaces there are no empty cells.
    fn cells(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(str::trim).filter(|cell| !(self.is_spaced && cell.is_empty()))
    }

    fn number(&self, column: usize) -> Option<f64> {
        measure(self.cells().nth(column)?)
    }

    fn count_of_numbers(&self) -> usize {
        self.cells().filter_map(measure).count()
    }

    fn as_header(&self) -> Vec<Column> {
        // A `#` that stands alone before the headings is over no column.
        let headings = self.cells().skip_while(|&cell| self.is_spaced && cell == "#");
        headings.map(Column::headed).collect()
    }
}

fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let reader =
        ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    reader.into_records().map_while(Result::ok).map(move |cells| {
        let start = cells.position().expect("a record that was read has one");
        // The reader counts from before the empty lines that it skips.
        let skipped = text.bytes().skip(start.byte() as usize).take_while(|&byte| byte == b'\n').count();
        Row { line: start.line() as usize + skipped, cells, is_spaced: separator == b' ' }
    })
}

/// Where in a row each measure is.
struct Layout {
    columns: Vec<Column>,
    x: usize,
    y: usize,
}

impl Layout {
    /// If the columns include a position. Another heading may have the same word, so the nearest pair is taken.
    fn of(columns: Vec<Column>) -> Option<Self> {
        let all = |meaning: Meaning| -> Vec<usize> {
            (0..columns.len()).filter(|&column| columns[column].meaning == meaning).take(MOST_ALIKE).collect()
        };
        let nearest = |xs: Vec<usize>, ys: Vec<usize>| {
            let pairs = xs.iter().flat_map(|&x| ys.iter().map(move |&y| (x, y)));
            pairs.min_by_key(|(x, y)| x.abs_diff(*y))
        };
        let on_the_globe = nearest(all(Meaning::Longitude), all(Meaning::Latitude));
        let (x, y) = on_the_globe.or(nearest(all(Meaning::X), all(Meaning::Y)))?;
        Some(Self { columns, x, y })
    }

    /// By the first row of headings that names a position.
    fn headed(rows: &[Row]) -> Option<Self> {
        rows.iter().filter(|row| row.count_of_numbers() < 2).find_map(|row| Self::of(row.as_header()))
    }

    /// The first two columns of numbers that do not just count rows or time, and a third as the height if it is the
    /// last.
    fn guessed(rows: &[Row]) -> Option<Self> {
        let rows: Vec<&Row> = rows.iter().filter(|row| row.count_of_numbers() >= 2).collect();
        let width = rows.last()?.cells().count().min(COLUMNS_LOOKED_AT);
        let numbers_in = |column: usize| rows.iter().filter_map(|row| row.number(column)).collect::<Vec<f64>>();
        let mut numeric: Vec<usize> = (0..width).filter(|&column| numbers_in(column).len() * 2 > rows.len()).collect();
        while numeric.len() > 2 && is_a_count(&numbers_in(numeric[0])) {
            numeric.remove(0);
        }
        let mut columns = vec![Column::OTHER; width];
        let meanings = [Meaning::X, Meaning::Y, if numeric.len() == 3 { Meaning::Height } else { Meaning::Other }];
        for (column, meaning) in numeric.into_iter().zip(meanings) {
            columns[column] = Column::plain(meaning);
        }
        Self::of(columns)
    }

    fn is_on_globe(&self) -> bool {
        self.columns[self.x].meaning == Meaning::Longitude
    }

    fn fix(&self, row: &Row) -> Option<Fix> {
        let value = |column: usize| Some(row.number(column)? * self.columns[column].scale.unwrap_or(1.0));
        let all = |meaning| (0..self.columns.len()).filter(move |&column| self.columns[column].meaning == meaning);
        let of_both_sides = || {
            let mut sides = all(Meaning::HalfWidth).filter_map(value);
            sides.next().map(|one| one + sides.next().unwrap_or(one))
        };
        Some(Fix {
            at: Xy::new(value(self.x)?, value(self.y)?),
            height: all(Meaning::Height).next().and_then(value),
            width: all(Meaning::Width).find_map(value).or_else(of_both_sides),
        })
    }
}

/// Whether the numbers rise, nearly all by the same step, as those of rows or seconds do.
fn is_a_count(numbers: &[f64]) -> bool {
    const FINEST_STEP: f64 = 0.01;
    let steps = || numbers.windows(2).map(|pair| pair[1] - pair[0]);
    let usual = median(steps()).unwrap_or_default();
    let uneven = steps().filter(|step| (step - usual).abs() > usual / 1000.0).count();
    usual >= FINEST_STEP && steps().all(|step| step > 0.0) && uneven * 10 < numbers.len()
}

/// The points of all the rows, and the lines of those that have none.
#[derive(Default)]
struct Table {
    fixes: Vec<Fix>,
    skipped: Vec<usize>,
    /// Those of the skipped that have figures in place of their position.
    unreadable: Vec<usize>,
}

impl Table {
    fn read(source: &Source, separator: u8, layout: &Layout) -> Result<Self, Problem> {
        let mut table = Self::default();
        for row in rows(source.text(), separator) {
            if let Some(fix) = layout.fix(&row) {
                if layout.is_on_globe() {
                    Fix::on_globe(fix.at.x, fix.at.y, None)
                        .map_err(|cause| problem_on(source, row.line, format_args!("{cause}; see --columns")))?;
                }
                table.fixes.push(fix);
                continue;
            }
            let position = [layout.x, layout.y];
            let is_a_title = table.fixes.is_empty() && position.iter().all(|&column| row.number(column).is_none());
            if is_a_title || row.cells().all(str::is_empty) {
                continue;
            }
            table.skipped.push(row.line);
            let has_figures =
                |&column: &usize| row.cells().nth(column).is_some_and(|cell| cell.contains(char::is_numeric));
            if position.iter().all(has_figures) {
                table.unreadable.push(row.line);
            }
        }
        Ok(table)
    }
}

pub fn read(source: &Source, given: &[Column]) -> Result<Found, Problem> {
    let text = source.text();
    if text.trim().is_empty() {
        return Err(no_road(source, "it is empty"));
    }
    let separator = separator_of(text);
    let first_rows: Vec<Row> = rows(text, separator).take(ROWS_LOOKED_AT).collect();
    let named = match given {
        [] => Layout::headed(&first_rows),
        _ => {
            let cause = "--columns must name both lat and lon, or both x and y";
            Some(Layout::of(given.to_vec()).ok_or_else(|| Problem::in_file(source.name(), cause))?)
        }
    };
    let is_guessed = named.is_none();
    let layout = named.or_else(|| Layout::guessed(&first_rows));
    let layout = layout
        .ok_or_else(|| no_road(source, "it is not GPX, TCX, GeoJSON, KML or SVG, and has no rows of coordinates"))?;

    let is_on_globe = layout.is_on_globe();
    let Table { fixes, skipped, unreadable } = Table::read(source, separator, &layout)?;
    let mut line = Line::new(None, fixes);
    let has_unit = layout.columns[layout.x].scale.is_some();
    let mut found = Found::new(if is_on_globe { Units::Degrees } else { units_of(&line, has_unit) });
    if is_guessed {
        let has_header = first_rows.first().is_some_and(|row| row.count_of_numbers() == 0);
        let is_doubtful = has_header && found.units != Units::Degrees && !looks_like_a_road(&line);
        if is_doubtful || skipped.len() > line.fixes.len() {
            return Err(no_road(source, "no columns are headed lat and lon, or x and y; --columns can name them"));
        }
        found.notes.push(settle_order(&mut line, &layout, found.units));
    } else if found.units == Units::Degrees && !is_on_globe {
        let note = "x and y are read as longitude and latitude; --columns x_m,y_m says that they are metres";
        found.notes.push(note.to_owned());
    }
    if found.units == Units::Degrees && line.fixes.iter().any(|fix| fix.at.y.abs() > 90.0) {
        return Err(Problem::in_file(source.name(), "y is too large for a latitude; name the columns with --columns"));
    }
    let most_slips = 1 + line.fixes.len() / ROWS_FOR_A_SLIP;
    if unreadable.len() > most_slips {
        let cause = format!("the position is not two plain numbers here, nor in {} more rows", unreadable.len() - 1);
        return Err(problem_on(source, unreadable[0], cause));
    }
    if is_a_list_of_places(&line, found.units) {
        return Err(no_road(source, &format!("its {} points lie here and there", line.fixes.len())));
    }
    if let Some(first) = skipped.first() {
        found.notes.push(format!("left out {} with no position, from line {first} on", counted(skipped.len(), "row")));
    }
    found.lines.push(line);
    Ok(found)
}

/// The one that gives the most positions under a header, then the most rows with two numbers, and then the fewest
/// cells in them that hold another separator. A space counts last, as it may only set thousands apart.
fn separator_of(text: &str) -> u8 {
    let misfit = |&separator: &u8| {
        let rows: Vec<Row> = rows(text, separator).take(ROWS_LOOKED_AT).collect();
        let positions = Layout::headed(&rows).map_or(0, |layout| rows.iter().filter_map(|row| layout.fix(row)).count());
        let mut rows_of_numbers = 0;
        let mut uncut_cells = 0;
        let mut spaced_cells = 0;
        for row in rows.iter().filter(|row| row.count_of_numbers() >= 2) {
            rows_of_numbers += 1;
            uncut_cells += row.cells().filter(|cell| cell.contains(['\t', ';', '|'])).count();
            spaced_cells += row.cells().filter(|cell| cell.contains(' ')).count();
        }
        (Reverse(positions), Reverse(rows_of_numbers), uncut_cells, spaced_cells)
    };
    SEPARATORS.into_iter().min_by_key(misfit).expect("there are five")
}

fn is_a_list_of_places(line: &Line, units: Units) -> bool {
    let are_far_apart =
        units == Units::Degrees && units.usual_step(&line.fixes).is_some_and(|step| step > FURTHEST_LOOSE);
    line.fixes.len() >= FEWEST_STREWN && (are_far_apart || is_strewn(&line.fixes, units))
}

/// Of columns that are called x and y, or nothing.
fn units_of(line: &Line, has_unit: bool) -> Units {
    if has_unit {
        Units::Metres
    } else if looks_like_degrees(line) {
        Units::Degrees
    } else if line.length(Units::Metres) < SHORTEST_IN_METRES {
        Units::Drawing
    } else {
        Units::Metres
    }
}

fn looks_like_degrees(line: &Line) -> bool {
    let points = || line.fixes.iter().map(|fix| fix.at);
    let usual_distance_from = |point: Xy| median(points().map(|other| other.distance(point))).unwrap_or_default();
    let usual_step = Units::Drawing.usual_step(&line.fixes).unwrap_or_default();
    let spread = usual_distance_from(points().nth(line.fixes.len() / 2).unwrap_or_default());
    let from_origin = usual_distance_from(Xy::default());
    // A small drawing lies round its origin, or beside it.
    let is_at_origin = from_origin < NEAR_THE_ORIGIN && from_origin < spread * 4.0;
    let is_in_range = points().all(|point| point.x.abs().max(point.y.abs()) <= 180.0);
    let is_far_drawing =
        line.length(Units::Metres) < SHORTEST_IN_METRES && usual_step < from_origin * LONGEST_STEP_SHARE;
    let has_short_steps = usual_step < LONGEST_STEP_IN_DEGREES || is_far_drawing;
    is_in_range && has_short_steps && spread < WIDEST_IN_DEGREES && !is_at_origin
}

/// And not like a graph of something against time, or numbers that have nothing to do with each other.
fn looks_like_a_road(line: &Line) -> bool {
    let xs: Vec<f64> = line.fixes.iter().map(|fix| fix.at.x).collect();
    let turn = |three: &[Fix]| (three[1].at - three[0].at).turn_to(three[2].at - three[1].at).abs();
    !is_a_count(&xs) && median(line.fixes.windows(3).map(turn)).is_some_and(|turn| turn < SHARPEST_USUAL_TURN)
}

/// With no header the latitude is first, as people write it, unless it cannot be or only the other order has roads.
/// Says what was assumed.
fn settle_order(line: &mut Line, layout: &Layout, units: Units) -> String {
    let can_be_latitudes = line.fixes.iter().all(|fix| fix.at.x.abs() <= 90.0);
    let middle = line.fixes.get(line.fixes.len() / 2).map(|fix| fix.at).unwrap_or_default();
    let is_polar = !LATITUDES_OF_ROADS.contains(&middle.x) && LATITUDES_OF_ROADS.contains(&middle.y);
    let is_latitude_first = units == Units::Degrees && can_be_latitudes && !is_polar;
    if is_latitude_first {
        for fix in &mut line.fixes {
            fix.at = Xy::new(fix.at.y, fix.at.x);
        }
    }
    let reading = match units {
        Units::Degrees if is_latitude_first => {
            "latitude and longitude; if the road is a mirror image, use --columns lon,lat"
        }
        Units::Degrees if can_be_latitudes => "longitude and latitude; near a pole, use --columns lat,lon",
        Units::Degrees => "longitude and latitude",
        Units::Metres | Units::Drawing => "x and y; --columns names others",
    };
    format!("no header names the columns, so {} and {} are read as {reading}", layout.x + 1, layout.y + 1)
}
