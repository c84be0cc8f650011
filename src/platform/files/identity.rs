//! Which file a path leads to, however it is spelt and whatever links lie on the way.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};

/// The parent of a bare file name is an empty path, which cannot be opened.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The full path, with no links, of the file that a write to `path` would go to. Only its folder need exist.
pub fn resolved(path: &Path) -> io::Result<PathBuf> {
    let missing = match path.canonicalize() {
        Err(error) if error.kind() == ErrorKind::NotFound => error,
        found => return found,
    };
    let names_a_folder = path.to_string_lossy().ends_with(path::is_separator);
    let name = path.file_name().filter(|_| !names_a_folder).ok_or(missing)?;
    let folder = folder_of(path).canonicalize()?;
    match fs::read_link(path) {
        Ok(target) => resolved(&folder.join(target)),
        Err(_) => Ok(folder.join(name)),
    }
}

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    #[cfg(unix)]
    if let (Ok(one), Ok(other)) = (one.metadata(), other.metadata()) {
        return is_same_inode(&one, &other);
    }
    matches!((resolved(one), resolved(other)), (Ok(one), Ok(other)) if one == other)
}

#[cfg(unix)]
fn is_same_inode(one: &fs::Metadata, other: &fs::Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;
    one.dev() == other.dev() && one.ino() == other.ino()
}

/// Standard output or standard error, if the shell has sent it to the file at `path`.
#[cfg(unix)]
pub fn standard_stream_at(path: &Path) -> Option<File> {
    use std::os::fd::AsFd;
    let file = path.metadata().ok().filter(fs::Metadata::is_file)?;
    let descriptors = [io::stdout().as_fd().try_clone_to_owned(), io::stderr().as_fd().try_clone_to_owned()];
    let mut streams = descriptors.into_iter().flatten().map(File::from);
    streams.find(|stream| stream.metadata().is_ok_and(|stream| is_same_inode(&stream, &file)))
}

/// Only Unix has paths such as `/dev/stdout`.
#[cfg(not(unix))]
pub fn standard_stream_at(_path: &Path) -> Option<File> {
    None
}
