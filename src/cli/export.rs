//! The `export` command: writes the built-in content out, laid out as a user's folder is. It overwrites nothing.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::Failure;
use crate::platform::files;
use crate::world::{Library, printable};

#[derive(clap::Args)]
pub struct ExportArgs {
    /// The folder to write into; it is made if it is not there
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

#[derive(Clone, Copy)]
enum Outcome {
    Written,
    AlreadyThere,
    Differs,
}

pub fn export(args: &ExportArgs) -> Result<(), Failure> {
    let mut counts = [0; 3];
    for (path, bytes) in Library::built_in_files() {
        let path = args.folder.join(path);
        let outcome = write_new(&path, bytes).map_err(|error| files::unwritable(&path, error))?;
        if let Outcome::Differs = outcome {
            writeln!(
                io::stderr(),
                "{}: kept, as it differs from the built-in file",
                printable(&path.to_string_lossy())
            )
            .ok();
        }
        counts[outcome as usize] += 1;
    }
    let ([written, same, kept], folder) = (counts, args.folder.to_string_lossy());
    Ok(writeln!(io::stdout(), "{}: {written} files written, {same} already there, {kept} kept", printable(&folder))?)
}

fn write_new(path: &Path, bytes: &[u8]) -> io::Result<Outcome> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    match File::create_new(path) {
        // Half a file would be kept by the next export, as the user's own.
        Ok(mut file) => file.write_all(bytes).map(|()| Outcome::Written).inspect_err(|_| drop(fs::remove_file(path))),
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
            let is_same_size = fs::metadata(path).is_ok_and(|there| there.len() == bytes.len() as u64);
            Ok(if is_same_size && fs::read(path)? == bytes { Outcome::AlreadyThere } else { Outcome::Differs })
        }
        Err(error) => Err(error),
    }
}
