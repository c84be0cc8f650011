//! Which wins count toward the career, and those that only a record or a cup's progress knows of.
//!
//! Only what is built in counts, so the whole is the same for everyone and no file that is removed takes a star away.

use crate::game::par::is_within_par;
use crate::game::stored::{Career, LevelWin, Record, Stored, Wins};
use crate::world::{Kind, Library, Stage, Track};

pub fn counts(kind: Kind, id: &str) -> bool {
    match (kind, id.split_once('/')) {
        (Kind::Track, _) => Library::has_built_in(kind, Track::id_before_reversal(id)),
        (Kind::Trip, Some((trip, leg))) => Library::has_built_in(kind, trip) && Library::has_built_in(Kind::Leg, leg),
        _ => Library::has_built_in(kind, id),
    }
}

pub fn total(career: &Career) -> u32 {
    career.all().filter(|&(kind, id, _)| counts(kind, id)).map(|(_, _, wins)| wins.stars()).sum()
}

/// A medal, or how a level was won. The par is that of `level`.
pub fn wins_in(record: &Record, level: Option<&Stage>) -> Wins {
    let Some(best) = &record.run else { return Wins::default() };
    if record.event.kind == Kind::Track {
        return Wins { medal: best.medal, ..Wins::default() };
    }
    let has_met_par = level.is_some_and(|level| is_within_par(level, best.time(), best.ink));
    Wins { result: Some(if has_met_par { LevelWin::Par } else { LevelWin::Won }), ..Wins::default() }
}

/// The stored career, with what was won before there were careers: medals, levels, and places in cups.
pub fn with_earlier_wins(stored: &Stored, library: &Library) -> Career {
    let mut career = stored.career.clone();
    for record in &stored.records {
        let kind = record.event.kind;
        let id = &record.event.stage;
        let may_have_met_par = kind != Kind::Track && career.wins(kind, id).result != Some(LevelWin::Par);
        let level = may_have_met_par.then(|| library.stage(kind, id).ok()).flatten();
        career.add(kind, id, wins_in(record, level.as_ref()));
    }
    for progress in &stored.cups {
        for (&difficulty, &rank) in &progress.best {
            career.add(Kind::Cup, &progress.cup, Wins::of_rank(difficulty, rank));
        }
    }
    career
}
