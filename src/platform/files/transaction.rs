//! Puts many files in a folder, all of them or none, and writes nothing outside it.
//!
//! ```text
//! Target::find ──► write each file beside its   ──► rename each into place, and
//! refuses links    place, under a hidden name       set aside what was there
//! ```
//!
//! Each step is noted, and a failure undoes them in the opposite order.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tempfile::TempPath;

use super::identity::folder_of;
use super::replace::{TEMPORARY_PREFIX, clear_stale, temporary_beside};
use super::{list, unwritable};
use crate::world::{Problem, spelling_among};

/// What is in a file's place already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    Nothing,
    Same,
    Different,
}

/// A file, and where it is to go.
#[derive(Debug)]
pub struct Target {
    pub path: PathBuf,
    pub occupant: Occupant,
    bytes: Arc<Vec<u8>>,
}

impl Target {
    /// `name` is such as `themes/moon/crater.png`. A file or a theme that is there in other letter case counts as the same
    /// one, as it has the same id.
    pub fn find(root: &Path, name: &str, bytes: Arc<Vec<u8>>) -> Result<Self, Problem> {
        let mut path = root.to_owned();
        let mut link = None;
        for (depth, part) in name.split('/').enumerate() {
            let is_as_spelt = depth == 0 || path.join(part).symlink_metadata().is_ok();
            let neighbours = if is_as_spelt { Vec::new() } else { list(&path) };
            path.push(spelling_among(part, &neighbours));
            if path.is_symlink() {
                link.get_or_insert(path.clone());
            }
        }
        let occupant = occupant_of(&path, &bytes).map_err(|error| unwritable(&path, error))?;
        if let Some(link) = link.filter(|_| occupant != Occupant::Same) {
            let cause = "this is a link, and nothing is installed through one; put what it leads to in its place";
            return Err(Problem::in_file(link.display(), cause));
        }
        Ok(Self { path, occupant, bytes })
    }
}

/// The file that is there may be huge, so it is read only if its size is right.
fn occupant_of(path: &Path, bytes: &[u8]) -> io::Result<Occupant> {
    match path.metadata() {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Occupant::Nothing),
        Err(error) => Err(error),
        Ok(found) if !found.is_file() => Err(io::Error::other("something that is not a file is in its place")),
        Ok(found) if found.len() == bytes.len() as u64 && fs::read(path)? == bytes => Ok(Occupant::Same),
        Ok(_) => Ok(Occupant::Different),
    }
}

/// Something that has been done, and can be undone.
enum Step {
    MadeFolder(PathBuf),
    /// The old file goes for good when this is dropped.
    SetAside {
        path: PathBuf,
        aside: TempPath,
    },
    Placed(PathBuf),
}

/// Writes the targets that are not there already. After a failure the folder is as it was.
pub fn write_all(targets: &[Target]) -> Result<(), Problem> {
    let mut done = Vec::new();
    let Err(failure) = try_all(targets, &mut done) else { return Ok(()) };
    let left_over: Vec<String> = done.into_iter().rev().filter_map(|step| step.undo().err()).collect();
    if left_over.is_empty() {
        Err(Problem::new(format_args!("{failure}; nothing has been changed")))
    } else {
        Err(Problem::new(format_args!("{failure}; and {}", left_over.join("; "))))
    }
}

fn try_all(targets: &[Target], done: &mut Vec<Step>) -> Result<(), Problem> {
    let changed = || targets.iter().filter(|target| target.occupant != Occupant::Same);
    let folders: BTreeSet<&Path> = changed().map(|target| folder_of(&target.path)).collect();
    for folder in folders {
        make_folder(folder, done).map_err(|error| unwritable(folder, error))?;
        clear_stale(folder, TEMPORARY_PREFIX);
    }
    let mut written = Vec::new();
    for target in changed() {
        written.push(write_beside(target).map_err(|error| unwritable(&target.path, error))?);
    }
    for (target, temporary) in changed().zip(written) {
        put_in_place(target, temporary, done).map_err(|error| unwritable(&target.path, error))?;
    }
    Ok(())
}

fn make_folder(folder: &Path, done: &mut Vec<Step>) -> io::Result<()> {
    if folder.is_dir() {
        return Ok(());
    }
    make_folder(folder_of(folder), done)?;
    fs::create_dir(folder)?;
    done.push(Step::MadeFolder(folder.to_owned()));
    Ok(())
}

fn write_beside(target: &Target) -> io::Result<TempPath> {
    let temporary = temporary_beside(&target.path)?;
    temporary.as_file().write_all(&target.bytes)?;
    temporary.as_file().sync_all()?;
    Ok(temporary.into_temp_path())
}

/// A file that has turned up in the place since it was looked at is not replaced.
fn put_in_place(target: &Target, temporary: TempPath, done: &mut Vec<Step>) -> io::Result<()> {
    let path = &target.path;
    if target.occupant == Occupant::Different {
        let aside = temporary_beside(path)?.into_temp_path();
        fs::rename(path, &aside)?;
        done.push(Step::SetAside { path: path.clone(), aside });
    }
    temporary.persist_noclobber(path)?;
    done.push(Step::Placed(path.clone()));
    Ok(())
}

impl Step {
    /// The error says what is left for the user to do.
    fn undo(self) -> Result<(), String> {
        let not_removed = |path: &Path, error| format!("{} cannot be removed again: {error}", path.display());
        match self {
            Self::MadeFolder(folder) => fs::remove_dir(&folder).map_err(|error| not_removed(&folder, error)),
            Self::Placed(path) => fs::remove_file(&path).map_err(|error| not_removed(&path, error)),
            Self::SetAside { path, mut aside } => {
                aside.disable_cleanup(true);
                let stranded = |error| format!("the old {} is now {}: {error}", path.display(), aside.display());
                fs::rename(&aside, &path).map_err(stranded)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn targets(root: &Path, names: &[&str]) -> Vec<Target> {
        names.iter().map(|name| Target::find(root, name, Arc::new(b"new".to_vec())).unwrap()).collect()
    }

    /// Every folder and file, hidden ones too, with what the files hold.
    fn contents(folder: &Path) -> BTreeSet<(PathBuf, String)> {
        let mut found = BTreeSet::new();
        for path in list(folder) {
            found.extend(contents(&path));
            found.insert((path.clone(), fs::read_to_string(&path).unwrap_or_default()));
        }
        found
    }

    #[test]
    fn a_failure_at_any_file_undoes_all_that_came_before_it() {
        let names = ["cars/a.toml", "themes/moon/theme.toml", "tracks/old.toml", "tracks/z.toml"];
        for blocked in ["cars/a.toml", "themes/moon/theme.toml", "tracks/z.toml"] {
            let home = tempfile::tempdir().unwrap();
            fs::create_dir(home.path().join("tracks")).unwrap();
            fs::write(home.path().join("tracks/old.toml"), "old").unwrap();
            let targets = targets(home.path(), &names);

            // Another program takes the place after it has been found free.
            let path = home.path().join(blocked);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, "theirs").unwrap();
            let before = contents(home.path());
            let message = write_all(&targets).unwrap_err().to_string();
            assert!(message.contains(blocked) && message.ends_with("nothing has been changed"), "{message}");
            assert_eq!(contents(home.path()), before);
        }
    }

    #[test]
    fn a_file_in_other_letter_case_is_the_one_that_is_replaced_and_nothing_else_is_left() {
        let home = tempfile::tempdir().unwrap();
        let old = home.path().join("themes/Moon/Theme.TOML");
        fs::create_dir_all(old.parent().unwrap()).unwrap();
        fs::write(&old, "old").unwrap();
        let targets = targets(home.path(), &["themes/moon/theme.toml"]);
        assert_eq!(targets[0].occupant, Occupant::Different);
        write_all(&targets).unwrap();
        assert_eq!(fs::read_to_string(old).unwrap(), "new");
        assert_eq!(contents(home.path()).len(), 3);
    }
}
