//! Checks a theme, which may be named by its folder, and whether its scenery has room on the tracks that use it.

use std::path::Path;

use super::Passed;
use crate::platform::files;
use crate::world::{Kind, Library, Problem, Source, Theme, spelling_among};

/// The length of the longest track that a file may hold, in metres.
const LONGEST_TRACK: u64 = 100_000;

pub fn check(path: &Path, source: &Source, library: &Library) -> Result<Passed, Problem> {
    let folder = std::path::absolute(path).unwrap_or_default().with_file_name("");
    let neighbours = files::list(&folder);
    let read = |name: &str| files::read_picture_beside(path, spelling_among(name, &neighbours)).map(Into::into);
    let theme = match library.packed_at(path) {
        Some(packed) => library.theme(&packed.id)?,
        None => Theme::parse(source, read)?.with_tune_from(library, source)?,
    };
    let mut passed = Passed::from(format!("a theme of {} pictures", theme.decoded.len()));

    let longest_track = theme.longest_track();
    if longest_track < LONGEST_TRACK {
        let refusal = check_room_on_its_tracks(&theme, &files::id_of(&folder), library);
        refusal.map_err(|refusal| Problem::in_file(source.name(), refusal))?;
        let warning = format!(
            "a track of more than about {longest_track} m will be refused, as its scenery would take this theme past \
             the limit of {} MB",
            Theme::MEMORY_LIMIT >> 20
        );
        passed.warnings.push(Problem::in_file(source.name(), warning));
    }
    Ok(passed)
}

/// On each installed track that asks for the theme called `name`.
fn check_room_on_its_tracks(theme: &Theme, name: &str, library: &Library) -> Result<(), Problem> {
    let Ok(id) = library.find(Kind::Theme, name) else { return Ok(()) };
    let tracks = library.ids(Kind::Track).into_iter().filter_map(|track| library.track(track).ok());
    tracks.filter(|track| track.theme == id).try_for_each(|track| theme.check_room_on(&track, library))
}
