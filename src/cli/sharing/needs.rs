//! What a piece needs, found by loading it as the game would and seeing what is asked for.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::Path;

use crate::scene::Preset;
use crate::sim::Replay;
use crate::world::{Files, Kind, Library, Piece, Problem, Stage};

/// A piece that does not load, and its first problem.
pub struct Broken {
    pub piece: Piece,
    pub problem: Box<Problem>,
}

/// A piece and all that it needs, however deep, each with its files.
pub fn gather(piece: &Piece, library: &Library) -> Result<BTreeMap<Piece, Files>, Broken> {
    let mut gathered = BTreeMap::new();
    let mut waiting = vec![piece.clone()];
    while let Some(piece) = waiting.pop() {
        if gathered.contains_key(&piece) {
            continue;
        }
        let usage = library.usage_by(|library| load(&piece, library));
        let mut usage = usage.map_err(|problem| Broken { piece: piece.clone(), problem: Box::new(problem) })?;
        let files = usage.remove(&piece).unwrap_or_default();
        waiting.extend(usage.into_keys());
        gathered.insert(piece, files);
    }
    Ok(gathered)
}

/// A piece's own files: its TOML file, and the pictures or the palette that it names.
pub fn files_of(piece: &Piece, library: &Library) -> Result<Files, Problem> {
    let mut usage = library.usage_by(|library| load(piece, library))?;
    Ok(usage.remove(piece).unwrap_or_default())
}

pub fn is_same_as_built_in(piece: &Piece, library: &Library) -> Result<bool, Problem> {
    Ok(are_built_in(&files_of(piece, library)?))
}

/// Whether the program has these very files, as it does of what has been exported and not changed.
pub fn are_built_in(files: &Files) -> bool {
    let is_among_them = |(path, bytes): &(_, Cow<'_, [u8]>)| {
        files.iter().any(|(name, own)| Path::new(name) == path && own[..] == bytes[..])
    };
    Library::built_in_files().filter(is_among_them).count() == files.len()
}

fn load(Piece { kind, id }: &Piece, library: &Library) -> Result<(), Problem> {
    match kind {
        Kind::Track | Kind::Leg | Kind::Trip | Kind::Roll | Kind::LineBall => {
            name_what_is_drawn(&library.stage(*kind, id)?, library);
        }
        Kind::Replay => {
            let (_, source) = library.source(Kind::Replay, id)?;
            let playthrough = Replay::parse(&source)?.playthrough(library)?;
            name_what_is_drawn(&playthrough.contest().stage(), library);
        }
        Kind::Car => _ = library.car(id)?,
        Kind::Body => _ = library.body(id)?,
        Kind::Theme => _ = library.theme(id)?,
        Kind::Picture => _ = library.own_picture(id)?,
        Kind::Tune => _ = library.tune(id)?,
        Kind::Cup => _ = library.cup(id)?,
        Kind::Preset => _ = Preset::load(id, library)?,
        Kind::Settings | Kind::Record | Kind::Progress | Kind::Scores | Kind::Career => {}
    }
    Ok(())
}

/// What a road asks for only once it is drawn: its pictures, and the first theme if it names none.
fn name_what_is_drawn(stage: &Stage, library: &Library) {
    for road in stage.roads() {
        library.find(Kind::Theme, &road.theme).ok();
        for picture in road.own_pictures() {
            library.find(Kind::Picture, picture).ok();
        }
    }
}
