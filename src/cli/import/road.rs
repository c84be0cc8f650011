//! `import` of a road: chooses the line, has the track checked as `check` would, and reports what was changed.

use std::fmt;
use std::path::Path;

use serde::Serialize;

use crate::cli::args::ImportArgs;
use crate::cli::output::{OutputKind, Outputs};
use crate::cli::{Failure, check, print};
use crate::import::{File, Lines, Options, Road, Shape};
use crate::platform::{files, warn};
use crate::world::{Kind, Library, Problem, Source, printable};

/// Measures are in metres.
#[derive(Serialize)]
struct Imported {
    file: String,
    out: String,
    kind: Kind,
    name: String,
    open: bool,
    length: f64,
    /// From the lowest point to the highest.
    rise: f64,
    points: usize,
    /// The most that the road is from the cleaned line.
    deviation: f64,
    /// The one that was taken, and how many the file has.
    line: Listed,
    lines: usize,
    changes: Vec<String>,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct Listing {
    lines: Vec<Listed>,
}

#[derive(Serialize)]
struct Listed {
    number: usize,
    name: Option<String>,
    points: usize,
    /// As it is in the file. A drawing's is in its own units.
    length: f64,
    #[serde(skip)]
    unit: &'static str,
}

pub fn import(file: &File, args: &ImportArgs, library: &Library) -> Result<(), Failure> {
    let theme = args.road.theme.as_deref().map(|theme| library.find(Kind::Theme, theme)).transpose();
    let theme = theme.map_err(Problem::new)?.map(str::to_owned);
    let lines = Lines::read(file, &args.road.columns)?;
    let Some(out) = &args.out else {
        let lines = (0..lines.all.len()).map(|index| Listed::of(&lines, index)).collect();
        return print(args.format, &Listing { lines });
    };
    let output = Outputs::sparing(vec![args.file.clone()]).open(out, OutputKind::Track)?;

    let index = args.road.line.as_deref().map_or(Ok(0), |wanted| lines.find(wanted))?;
    let name = args.name.as_deref().or(lines.title(index)).map_or_else(|| files::id_of(&args.file), str::to_owned);
    let options = Options { name: Some(name.clone()), theme, ..options(args) };
    let road = Road::make(&lines, index, &options, library, &|text| checked(out, text, library))?;
    output.save(road.text.as_bytes())?;

    for warning in &road.warnings {
        warn(warning);
    }
    let line = Listed::of(&lines, index);
    let choice = (lines.all.len() > 1 && args.road.line.is_none()).then(|| {
        format!("took the longest of {} lines, {line}; --list shows them, and --line takes another", lines.all.len())
    });
    let thinning =
        format!("made {} points of {}, within {:.1} m of the cleaned line", road.points, line.points, road.furthest);
    let imported = Imported {
        file: args.file.display().to_string(),
        out: out.display().to_string(),
        kind: Kind::Track,
        name,
        open: road.is_open,
        length: to_tenths(road.length),
        rise: to_tenths(road.rise),
        points: road.points,
        deviation: to_tenths(road.furthest),
        line,
        lines: lines.all.len(),
        changes: lines.notes.into_iter().chain(choice).chain(road.changes).chain([thinning]).collect(),
        warnings: road.warnings.iter().map(Problem::to_string).collect(),
    };
    print(args.format, &imported)
}

fn options(ImportArgs { road, .. }: &ImportArgs) -> Options {
    Options {
        shape: road.open.then_some(Shape::Open).or(road.is_loop.then_some(Shape::Loop)),
        length: road.length,
        width: road.width,
        from: road.from,
        to: road.to,
        is_flat: road.flat,
        is_reversed: road.reverse,
        ..Options::default()
    }
}

fn checked(out: &Path, text: &str, library: &Library) -> Result<Vec<Problem>, Problem> {
    check::warnings_of_track(&files::id_of(out), &Source::new(out.display(), text.as_bytes())?, library)
}

fn to_tenths(metres: f64) -> f64 {
    (metres * 10.0).round() / 10.0
}

impl Listed {
    fn of(lines: &Lines, index: usize) -> Self {
        let line = &lines.all[index];
        Self {
            number: index + 1,
            name: line.name.clone(),
            points: line.fixes.len(),
            length: to_tenths(line.length(lines.units)),
            unit: if lines.has_scale() { "m" } else { "units" },
        }
    }
}

impl fmt::Display for Listed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = &self.name {
            write!(f, "\"{name}\", ")?;
        }
        write!(f, "{:.0} {} in {} points", self.length, self.unit, self.points)
    }
}

impl fmt::Display for Listing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines.iter().try_for_each(|line| writeln!(f, "{:>3}  {line}", line.number))
    }
}

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shape = if self.open { "an open road" } else { "a loop" };
        write!(f, "{}: \"{}\", {shape} of {:.0} m", printable(&self.out), printable(&self.name), self.length)?;
        if self.rise >= 1.0 {
            write!(f, " that rises {:.0} m", self.rise)?;
        }
        writeln!(f)?;
        self.changes.iter().try_for_each(|change| writeln!(f, "  {change}"))
    }
}
