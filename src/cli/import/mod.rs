//! The `import` command: makes content of another program's file, whose format decides what it becomes.

mod body;
mod road;

use super::Failure;
use super::args::ImportArgs;
use crate::import::{File, Format};
use crate::platform::files;
use crate::world::{Document, Library, Problem};

pub fn import(args: &ImportArgs, library: &Library) -> Result<(), Failure> {
    let file = File::new(&args.file, &files::read(&args.file, File::LIMIT)?)?;
    if file.format == Format::Csv
        && let Ok(document) = Document::parse(&file.source)
    {
        let cause = format!("this is a {} already, and needs no importing", document.kind().noun());
        return Err(Problem::in_file(file.source.name(), cause).into());
    }
    match file.format {
        Format::Obj => body::import(&file, args),
        _ if args.body != Default::default() => {
            Err(Failure::Usage("this is not an OBJ file, so the options for cars do not apply".to_owned()))
        }
        Format::Xml | Format::GeoJson | Format::Csv => road::import(&file, args, library),
    }
}
