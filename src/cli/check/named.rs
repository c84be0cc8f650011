//! Checks the tunes and bodies that a file names. Its loader makes sure only that they are there.

use std::collections::BTreeSet;

use serde::Deserialize;
use toml::Spanned;

use crate::world::{CarSpec, Cup, Document, Kind, Library, Piece, Problem, Source, Stage, Tune};

/// Each problem is at its line in the file that has it.
pub fn problems(id: &str, source: &Source, library: &Library) -> Vec<Problem> {
    let library = library.silent().strict();
    // A file that does not load has its own problems to mend first.
    let usage = library.usage_by(|library| load(id, source, library)).unwrap_or_default();
    let mut named: BTreeSet<Piece> = usage.into_keys().collect();
    let mut problems = Vec::new();

    let themes = named.iter().filter(|piece| piece.kind == Kind::Theme);
    let themes: Vec<Source> = themes.filter_map(|theme| Some(library.source(Kind::Theme, &theme.id).ok()?.1)).collect();
    for theme in &themes {
        match tune_of_theme(theme, &library) {
            Ok(tune) => named.extend(tune),
            Err(problem) => problems.push(problem),
        }
    }

    for piece in named.iter().filter(|piece| !library.is_built_in(piece.kind, &piece.id)) {
        let found = problems_of(piece, &library);
        if !found.is_empty() {
            problems.push(Problem::in_file(source.name(), format_args!("it needs the {piece}, which is broken")));
            problems.extend(found);
        }
    }
    problems
}

/// Asks the library for all that the file names.
fn load(id: &str, source: &Source, library: &Library) -> Result<(), Problem> {
    let name_theme = |theme: &str| _ = library.find(Kind::Theme, theme);
    match Document::parse(source)?.kind() {
        Kind::Track | Kind::Trip => Stage::parse(id, source, library)?.roads().for_each(|road| name_theme(&road.theme)),
        Kind::Cup => {
            for track in &Cup::parse(id, source, library)?.tracks {
                name_theme(&library.track(track)?.theme);
            }
        }
        Kind::Car => _ = CarSpec::parse(id, source, library)?,
        Kind::Theme => _ = tune_of_theme(source, library)?,
        _ => {}
    }
    Ok(())
}

/// No more of the theme is read, so no picture is decoded.
fn tune_of_theme(theme: &Source, library: &Library) -> Result<Option<Piece>, Problem> {
    #[derive(Deserialize)]
    struct TuneKey {
        tune: Option<Spanned<String>>,
    }
    let key = Document::parse(theme).and_then(|document| document.read(Kind::Theme));
    let Ok(TuneKey { tune: Some(name) }) = key else { return Ok(None) };
    let id = library.find(Kind::Tune, name.get_ref()).map_err(|cause| theme.problem_at(name.span().start, cause))?;
    Ok(Some(Piece::new(Kind::Tune, id)))
}

fn problems_of(Piece { kind, id }: &Piece, library: &Library) -> Vec<Problem> {
    match kind {
        Kind::Tune => match library.source(Kind::Tune, id) {
            Ok((_, source)) => Tune::diagnose(id, &source).err().unwrap_or_default(),
            Err(problem) => vec![problem],
        },
        Kind::Body => Vec::from_iter(library.body(id).err()),
        _ => Vec::new(),
    }
}
