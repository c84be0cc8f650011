//! `import` of a model: makes a body of it, and if asked a car too, and says how to drive it.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::cli::args::{BodyArgs, ImportArgs};
use crate::cli::output::{self, OutputKind, Outputs};
use crate::cli::{Failure, print};
use crate::import::File;
use crate::import::body::{Body, Options};
use crate::platform::{files, warn};
use crate::world::{self, CarSpec, Document, Kind, Problem, Source, printable, spelling_among};

/// Measures are in metres.
#[derive(Serialize)]
struct Imported {
    file: String,
    out: String,
    kind: Kind,
    /// Where the car was saved, if one was.
    car: Option<String>,
    faces: usize,
    length: f64,
    width: f64,
    height: f64,
    changes: Vec<String>,
    warnings: Vec<String>,
}

pub fn import(file: &File, args: &ImportArgs) -> Result<(), Failure> {
    let BodyArgs { forward, up, ref save_car } = args.body;
    if let Some((forward, up)) = forward.zip(up).filter(|(forward, up)| !forward.is_square_to(*up)) {
        return Err(Failure::Usage(format!("--forward {forward} and --up {up} lie along one axis; change one")));
    }
    let Some(out) = args.out.as_ref().filter(|_| args.road == Default::default()) else {
        return Err(Failure::Usage("this is a model of a car, so the options for roads do not apply".to_owned()));
    };
    let mut outputs = Outputs::sparing(vec![args.file.clone()]);
    let mut written = vec![outputs.open(out, OutputKind::Body)?];
    written.extend(save_car.as_ref().map(|path| outputs.open(path, OutputKind::Car)).transpose()?);

    let made = Body::make(&file.source, &Options { forward, up }, &|name| read_beside(&args.file, name))?;
    let body: world::Body = Document::parse(&Source::new(out.display(), made.text.as_bytes())?)?.read(Kind::Body)?;
    written[0].write(made.text.as_bytes())?;
    if let Some(car) = written.get(1) {
        let name = args.name.clone().unwrap_or_else(|| files::id_of(&args.file));
        car.write(CarSpec::text_for_body(&name, &files::id_of(out), &body).as_bytes())?;
    }
    output::finish(&written)?;

    for warning in &made.warnings {
        warn(warning);
    }
    let to_hundredths = |metres: f64| (metres * 100.0).round() / 100.0;
    let imported = Imported {
        file: args.file.display().to_string(),
        out: out.display().to_string(),
        kind: Kind::Body,
        car: save_car.as_ref().map(|path| path.display().to_string()),
        faces: made.faces,
        length: to_hundredths(made.length),
        width: to_hundredths(made.width),
        height: to_hundredths(made.height),
        changes: made.changes,
        warnings: made.warnings.iter().map(Problem::to_string).collect(),
    };
    print(args.format, &imported)
}

/// A model names its files by the paths that they had on its maker's machine. Here only the last name counts: it is
/// looked for in any letter case, in the model's folder and in a folder of that one that the path names.
fn read_beside(model: &Path, path: &str) -> Result<Vec<u8>, Problem> {
    let mut names = path.trim_matches('"').rsplit(['/', '\\']);
    let name = names.next().unwrap_or_default();
    let within = |folder: &Path, name: &str| -> Option<PathBuf> {
        let paths = files::list(folder);
        let spelling = spelling_among(name, &paths);
        paths.iter().find(|path| path.file_name().is_some_and(|own| own == spelling)).cloned()
    };
    let folder = files::identity::folder_of(model);
    let in_a_folder = names.next().and_then(|inner| within(folder, inner)).and_then(|inner| within(&inner, name));
    match in_a_folder.or_else(|| within(folder, name)).filter(|path| path.is_file()) {
        Some(path) => files::read(&path, File::LIMIT),
        None => Err(Problem::in_file(model.display(), format_args!("\"{name}\" is not beside it"))),
    }
}

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { length, width, height, .. } = self;
        writeln!(f, "{}: a body {length} m long, {width} m wide and {height} m high", printable(&self.out))?;
        for change in &self.changes {
            writeln!(f, "  {}", printable(change))?;
        }
        let driven = printable(self.car.as_ref().unwrap_or(&self.out));
        let quote = if driven.contains(' ') { "\"" } else { "" };
        writeln!(f, "To drive it: rasterway play riviera --car {quote}{driven}{quote}")?;
        match self.car {
            Some(_) => {
                writeln!(f, "To have it in the garage, put the car in cars/ and the body in bodies/, in your folder.")
            }
            None => {
                writeln!(f, "For a car of your own with this body, which can go in the garage, add --save-car F.toml.")
            }
        }
    }
}
