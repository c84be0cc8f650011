//! Gives a file new contents, all at once or not at all. Its permissions, and the links to it, stay.
//!
//! The contents are written beside the file under a temporary name, which is then renamed. Where a rename will not do,
//! the file is overwritten, once it has been seen that there is room.

use std::fs::{self, File, Metadata};
use std::io::{self, Cursor, ErrorKind, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

use super::identity::{folder_of, resolved};
use super::{list, unwritable};
use crate::world::Problem;

/// A temporary file's name is a prefix and then so many random letters.
pub const TEMPORARY_PREFIX: &str = ".rasterway-tmp";
const RANDOM_LETTERS: usize = 6;
/// A temporary file that nobody has written to for this long was left by a program that was killed.
const STALE_AFTER: Duration = Duration::from_secs(600);

/// Makes the file's folder too, if need be.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    let write = || {
        fs::create_dir_all(folder_of(path))?;
        Replacement::prepare(path, Cursor::new(bytes))?.commit()
    };
    write().map_err(|error| unwritable(path, error))
}

/// New contents that are ready to take their place. Dropping them leaves no trace.
pub struct Replacement<Contents> {
    path: PathBuf,
    contents: Contents,
    /// With none, the file is to be overwritten.
    temporary: Option<NamedTempFile>,
}

impl<Contents: Read + Seek> Replacement<Contents> {
    pub fn prepare(path: &Path, mut contents: Contents) -> io::Result<Self> {
        let temporary = match path.metadata() {
            Ok(old) => successor(path, &old)?,
            Err(_) => Some(temporary_beside(path)?),
        };
        if let Some(temporary) = &temporary {
            contents.rewind()?;
            io::copy(&mut contents, &mut temporary.as_file())?;
            temporary.as_file().sync_all()?;
        }
        Ok(Self { path: path.to_owned(), contents, temporary })
    }

    pub fn commit(self) -> io::Result<()> {
        let Some(temporary) = self.temporary else { return overwrite(&self.path, self.contents) };
        let Err(failure) = temporary.persist(resolved(&self.path)?) else { return Ok(()) };
        match failure.error.kind() {
            // The file is mounted by itself, as in a container, or is another user's in a shared folder.
            ErrorKind::ResourceBusy | ErrorKind::PermissionDenied => overwrite(&self.path, self.contents),
            _ => Err(failure.error),
        }
    }
}

pub(super) fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(TEMPORARY_PREFIX).rand_bytes(RANDOM_LETTERS);
    // Made as any other file is, so that it has the usual permissions.
    builder.make_in(folder_of(&resolved(path)?), |path| File::create_new(path))
}

/// An empty file that can be renamed over the `old` one at `path`, if one can.
fn successor(path: &Path, old: &Metadata) -> io::Result<Option<NamedTempFile>> {
    // A rename would not notice that the file is read-only.
    File::options().write(true).open(path)?;
    // An empty file has nothing to lose, and whoever made it may be holding it open.
    if old.len() == 0 || has_hard_links(old) {
        return Ok(None);
    }
    match temporary_beside(path).and_then(|temporary| inherit(temporary.as_file(), old).map(|()| temporary)) {
        Err(error) if error.kind() == ErrorKind::PermissionDenied => Ok(None),
        made => made.map(Some),
    }
}

#[cfg(unix)]
fn has_hard_links(file: &Metadata) -> bool {
    std::os::unix::fs::MetadataExt::nlink(file) > 1
}

/// The standard library counts them only on Unix.
#[cfg(not(unix))]
fn has_hard_links(_file: &Metadata) -> bool {
    false
}

/// Gives a new file the owner and the permissions of an old one.
fn inherit(new: &File, old: &Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        fchown(new, Some(old.uid()), Some(old.gid()))?;
    }
    new.set_permissions(old.permissions())
}

/// What goes past the file's old end is written first, so that a full disk is met while that can still be undone.
fn overwrite(path: &Path, mut contents: impl Read + Seek) -> io::Result<()> {
    let mut file = File::options().write(true).open(path)?;
    let old_length = file.seek(SeekFrom::End(0))?;
    let new_length = contents.seek(SeekFrom::End(0))?;

    contents.seek(SeekFrom::Start(old_length))?;
    if let Err(error) = io::copy(&mut contents, &mut file) {
        file.set_len(old_length)?;
        return Err(error);
    }

    contents.rewind()?;
    file.rewind()?;
    io::copy(&mut contents.take(old_length), &mut file)?;
    file.set_len(new_length)?;
    file.sync_all()
}

/// Removes the stale temporary files in a folder whose names have this prefix.
pub fn clear_stale(folder: &Path, prefix: &str) {
    for path in list(folder) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_temporary = name.strip_prefix(prefix).is_some_and(|letters| letters.len() == RANDOM_LETTERS);
        if is_temporary && age(&path).is_some_and(|age| age > STALE_AFTER) {
            fs::remove_file(&path).ok();
        }
    }
}

/// Removes those that earlier replacements left in the folder of the file at `path`.
pub fn clear_stale_beside(path: &Path) {
    if let Ok(target) = resolved(path) {
        clear_stale(folder_of(&target), TEMPORARY_PREFIX);
    }
}

fn age(path: &Path) -> Option<Duration> {
    path.metadata().ok()?.modified().ok()?.elapsed().ok()
}
