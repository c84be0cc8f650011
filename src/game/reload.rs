//! Taking in content whose files have been saved. A broken file shows its problem, and the last good version plays on.

use super::context::Context;
use super::session::{Purpose, Session};
use crate::scene::{Art, Preset};
use crate::sim::race::Setup;
use crate::sim::{Contest, Playthrough};
use crate::world::{Kind, Library, Problem, Stage};

/// The content as it is on disk now.
#[derive(Debug)]
pub struct Fresh {
    pub library: Library,
    /// Whether a theme or a body is among what has changed.
    pub art: bool,
    /// Those that were named by their paths on the command line, each with its id.
    pub stage: Option<(String, Result<Stage, Problem>)>,
    pub preset: Option<(String, Result<Preset, Problem>)>,
}

/// Returns whether the stage has started again.
pub fn reload(fresh: Fresh, context: &mut Context) -> bool {
    context.library = fresh.library;
    let preset = reload_preset(fresh.preset, context);
    let restarted = reload_stage(fresh.stage, context);
    let art = if fresh.art { reload_art(context) } else { context.broken_art.clone().map_or(Ok(()), Err) };
    context.broken_art = art.clone().err();
    context.broken = restarted.clone().err().or(art.err()).or(preset.err());
    restarted.unwrap_or(false)
}

/// The file that was named by its path if it has this id, and otherwise the library's, if there is one.
fn latest<T>(
    named: Option<(String, Result<T, Problem>)>,
    id: &str,
    listed: impl FnOnce() -> Option<Result<T, Problem>>,
) -> Result<Option<T>, Problem> {
    named.filter(|(named, _)| named == id).map(|(_, loaded)| loaded).or_else(listed).transpose()
}

fn reload_preset(named: Option<(String, Result<Preset, Problem>)>, context: &mut Context) -> Result<(), Problem> {
    let (id, library) = (&context.preset.id, &context.library);
    let listed = || library.find(Kind::Preset, id).ok().map(|id| Preset::load(id, library));
    if let Some(preset) = latest(named, id, listed)?.filter(|preset| *preset != context.preset) {
        context.use_preset(preset);
    }
    Ok(())
}

fn reload_stage(named: Option<(String, Result<Stage, Problem>)>, context: &mut Context) -> Result<bool, Problem> {
    let (Session { run, purpose, event, .. }, library) = (&context.session, &context.library);
    // A replay and a draft have stages of their own, and a cup's result must not be raced for twice.
    let is_settled = run.contest().finished() && matches!(purpose, Purpose::Cup(_) | Purpose::Bonus(_));
    if is_settled || matches!(purpose, Purpose::Replay | Purpose::Draft) {
        return Ok(false);
    }
    let (playing, before) = (run.contest().stage(), run.contest().race().map(|race| race.setup()));
    let listed = || library.find(event.kind, &event.stage).ok().map(|id| library.stage(event.kind, id));
    let stage =
        latest(named, &event.stage, listed)?.filter(|stage| stage.kind() == playing.kind()).unwrap_or(playing.clone());
    let car = before.filter(|setup| library.find(Kind::Car, &setup.player(crate::sim::Seat::FIRST).car.id).is_ok());
    let car = car
        .map(|setup| library.car(&setup.player(crate::sim::Seat::FIRST).car.id))
        .transpose()?
        .filter(|car| before.is_some_and(|setup| setup.player(crate::sim::Seat::FIRST).car.text != car.text));
    if stage.text() == playing.text() && car.is_none() {
        return Ok(false);
    }

    let contest = Contest::new(&stage, |track| {
        let before = before.cloned().ok_or_else(|| Problem::new("a level cannot become a track"))?;
        let mut player = before.player(crate::sim::Seat::FIRST).clone();
        player.car = car.map_or(player.car, Into::into);
        player.paint = player.paint.min(player.car.paints.len() - 1);
        let laps = if before.laps == before.track.laps { track.laps } else { before.laps };
        Ok::<_, Problem>(Setup { track, players: vec![player], laps, ..before })
    })?;
    context.start(Playthrough::new(contest, run.pilot().clone()), purpose.clone())?;
    Ok(context.session.purpose != Purpose::Demo)
}

/// The race goes on where it is, in its new art.
fn reload_art(context: &mut Context) -> Result<(), Problem> {
    let (mut art, Session { run, purpose, .. }) = (Art::default(), &context.session);
    context.session = Session::new(run.clone(), purpose.clone(), &context.stored, &mut art, &context.library)?;
    (context.art, context.just_loaded) = (art, true);
    Ok(())
}
