//! The `export` command: writes the built-in content out, laid out as a user's folder is. It overwrites nothing.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::Failure;
use super::args::ExportArgs;
use crate::platform::files;
use crate::world::{Library, counted, printable};

/// What became of one file.
enum Exported {
    Written,
    AlreadyThere,
    /// Another file of its name is there.
    Kept,
}

pub fn export(args: &ExportArgs) -> Result<(), Failure> {
    // A file that a signal cut short would be kept by the next export, as the user's own.
    files::signals::defer();
    let mut written = 0;
    let mut already_there = 0;
    let mut kept = 0;
    for (name, bytes) in Library::built_in_files() {
        let path = args.folder.join(name);
        match write_new(&path, &bytes).map_err(|error| files::unwritable(&path, error))? {
            Exported::Written => written += 1,
            Exported::AlreadyThere => already_there += 1,
            Exported::Kept => {
                kept += 1;
                let path = path.to_string_lossy();
                writeln!(io::stderr(), "{}: kept, as it differs from the built-in file", printable(&path)).ok();
            }
        }
    }
    let folder = args.folder.to_string_lossy();
    let counts = format!("{} written, {already_there} already there, {kept} kept", counted(written, "file"));
    Ok(writeln!(io::stdout(), "{}: {counts}", printable(&folder))?)
}

fn write_new(path: &Path, bytes: &[u8]) -> io::Result<Exported> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut file = match File::create_new(path) {
        Ok(file) => file,
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => return compare(path, bytes),
        Err(error) => return Err(error),
    };
    if let Err(error) = file.write_all(bytes) {
        // Half a file would be kept by the next export, as the user's own.
        fs::remove_file(path).ok();
        return Err(error);
    }
    Ok(Exported::Written)
}

/// The file that is there may be huge, so it is read only if its size is right.
fn compare(path: &Path, bytes: &[u8]) -> io::Result<Exported> {
    let is_same_size = fs::metadata(path).is_ok_and(|there| there.len() == bytes.len() as u64);
    let is_same = is_same_size && fs::read(path)? == bytes;
    Ok(if is_same { Exported::AlreadyThere } else { Exported::Kept })
}
