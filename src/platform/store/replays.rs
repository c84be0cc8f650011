//! The folder of saved replays: listing them, and deleting one.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use time::{Date, UtcDateTime};

use super::Store;
use crate::game::ListedReplay;
use crate::platform::files;
use crate::world::Problem;

impl Store {
    pub const REPLAYS_FOLDER: &str = crate::world::Piece::REPLAYS_FOLDER;

    /// The newest first. One that cannot be read is listed too, so that it can be deleted.
    pub fn replays(&self) -> Vec<ListedReplay> {
        let mut paths = self.list(Self::REPLAYS_FOLDER);
        paths.sort_by_cached_key(|path| Reverse(last_written(path)));
        paths.into_iter().map(listed).collect()
    }

    /// It is no fault if another copy of the game has been first.
    pub fn delete_replay(&self, path: &Path) -> Result<(), Problem> {
        match fs::remove_file(path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                Err(Problem::in_file(path.display(), format_args!("cannot be deleted: {error}")))
            }
            _ => Ok(()),
        }
    }
}

fn listed(path: PathBuf) -> ListedReplay {
    let label = files::load_replay(&path).map(|replay| replay.label());
    ListedReplay { date: last_written(&path).and_then(date_of), label, path }
}

fn last_written(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|file| file.modified()).ok()
}

fn date_of(moment: SystemTime) -> Option<Date> {
    let seconds = moment.duration_since(SystemTime::UNIX_EPOCH).ok()?.as_secs();
    UtcDateTime::from_unix_timestamp(seconds.try_into().ok()?).ok().map(UtcDateTime::date)
}

#[cfg(test)]
mod tests {
    use std::fs::File;
    use std::time::Duration;

    use tempfile::TempDir;

    use super::*;

    #[test]
    fn replays_are_listed_newest_first_with_their_dates_and_a_damaged_one_can_be_deleted() {
        let folder = TempDir::new().unwrap();
        let store = Store::new(folder.path().to_owned());
        let released = include_str!("../../../tests/formats/1/replays/race.toml");
        for (name, text, day) in [("old", released, 365), ("damaged", "kind =", 366)] {
            let path = store.add(Store::REPLAYS_FOLDER, name, "toml", text.as_bytes()).unwrap();
            let written = SystemTime::UNIX_EPOCH + Duration::from_secs(day * 86_400);
            File::options().write(true).open(path).unwrap().set_modified(written).unwrap();
        }
        let [damaged, old] = &store.replays()[..] else { panic!("there are two") };
        assert!(damaged.label.is_err());
        assert_eq!(old.label.as_ref().unwrap().stage, "Harbour loop");
        assert_eq!(old.date.unwrap().to_string(), "1971-01-01");

        store.delete_replay(&damaged.path).unwrap();
        store.delete_replay(&damaged.path).unwrap();
        assert_eq!(store.list(Store::REPLAYS_FOLDER), std::slice::from_ref(&old.path));
    }
}
