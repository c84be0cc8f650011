//! Taking in content whose files have been saved. A broken file shows its problem, and the last good version plays on.

use std::sync::Arc;

use super::album::Album;
use super::appearance::Appearance;
use super::context::Context;
use super::disk::{ChangedContent, NamedFile};
use super::in_play::{InPlay, Purpose};
use crate::scene::Preset;
use crate::sim::race::{Race, Setup};
use crate::sim::{Contest, Playthrough, Seat};
use crate::world::{CarSpec, Kind, Library, Problem, Stage, Track};

/// Returns whether the player's stage has started again.
pub fn reload(changed: ChangedContent, context: &mut Context) -> bool {
    let earlier_warnings = context.content.library.standing_warnings();
    changed.library.carry_on_from(&context.content.library);
    context.content.library = changed.library.without_new_stand_ins();
    let preset = reload_preset(changed.preset, &mut context.appearance, &context.content.library);
    let tune = context.content.jukebox.reload(&context.content.library);
    let car = changed_car(&context.in_play, &context.content.library);
    let stage = reload_stage(changed.stage, car.clone().unwrap_or_default(), context);
    if changed.includes_art {
        let art = context.in_play.reload_art(context.save_data.stored(), &mut context.content);
        context.content.note_art_problem(art.err());
    }
    let has_restarted = stage == Ok(true);
    context.content.note_problems(stage.err().or(car.err()), preset.and(tune).err());
    context.content.library = changed.library;
    context.content.album = Album::default();
    let warnings = context.content.library.standing_warnings();
    for mended in earlier_warnings.iter().filter(|warning| !warnings.contains(warning)) {
        context.outbox.notices.withdraw(mended);
    }
    context.content.post_warnings(&mut context.outbox);
    has_restarted
}

fn reload_preset(
    named: Option<NamedFile<Preset>>,
    appearance: &mut Appearance,
    library: &Library,
) -> Result<(), Problem> {
    let id = &appearance.preset().id;
    let latest = match (named, library.find(Kind::Preset, id)) {
        (Some(named), _) if named.id == *id => named.loaded?,
        (_, Ok(listed)) => Preset::load(listed, library)?,
        (_, Err(_)) => return Ok(()),
    };
    if latest != *appearance.preset() {
        appearance.use_preset(latest);
    }
    Ok(())
}

/// Starts the stage in play again if its file, or its car's, has changed. Returns whether it was more than a demo.
fn reload_stage(
    named: Option<NamedFile<Stage>>,
    new_car: Option<CarSpec>,
    context: &mut Context,
) -> Result<bool, Problem> {
    let in_play = &context.in_play;
    if !follows_its_files(in_play) {
        return Ok(false);
    }
    let library = &context.content.library;
    let seat = in_play.seat();
    let old_setup = in_play.race().map(Race::setup);
    let stage = latest_stage(named, in_play, library)?;
    if stage.has_files_of(&in_play.contest().stage()) && new_car.is_none() {
        return Ok(false);
    }

    let contest = Contest::new(&stage, |track| match old_setup {
        Some(old_setup) => Ok(updated_setup(old_setup, track, seat, new_car)),
        None => Err(Problem::new("a level cannot become a track")),
    })?;
    let playthrough = Playthrough::with_pilots(contest, |seat| in_play.playthrough.pilot_of(seat).clone());
    context.start(playthrough, in_play.purpose().clone())?;
    Ok(!context.in_play.is_demo())
}

fn follows_its_files(in_play: &InPlay) -> bool {
    match in_play.purpose() {
        Purpose::Demo | Purpose::Single => true,
        // A cup's result must not be raced for twice.
        Purpose::Cup(_) | Purpose::Bonus(_) => !in_play.contest().finished(),
        // These have stages of their own.
        Purpose::Replay | Purpose::Challenge | Purpose::Draft => false,
    }
}

/// The stage in play as its file has it now. It stays as it is if the file has gone, or is now of another game.
fn latest_stage(named: Option<NamedFile<Stage>>, in_play: &InPlay, library: &Library) -> Result<Stage, Problem> {
    let playing = in_play.contest().stage();
    let is_a_leg = playing.kind() == Kind::Track && library.find_stage(playing.id()) == Ok(Kind::Leg);
    let kind = if is_a_leg { Kind::Leg } else { playing.kind() };
    let latest = match (named, library.find(kind, playing.id())) {
        (Some(named), _) if named.id == playing.id() => named.loaded?,
        (_, Ok(listed)) => library.stage(kind, listed)?,
        (_, Err(_)) => return Ok(playing),
    };
    Ok(if latest.kind() == playing.kind() { latest } else { playing })
}

/// The library's version of the player's car, if it has one that differs.
fn changed_car(in_play: &InPlay, library: &Library) -> Result<Option<CarSpec>, Problem> {
    let Some(race) = in_play.race().filter(|_| follows_its_files(in_play)) else { return Ok(None) };
    let car = &race.setup().player(in_play.seat()).car;
    let Ok(id) = library.find(Kind::Car, &car.id) else { return Ok(None) };
    let latest = library.car(id)?;
    Ok((latest.text != car.text).then_some(latest))
}

/// A race that was over the track's own number of laps still is.
fn updated_setup(old: &Setup, track: Arc<Track>, seat: Seat, new_car: Option<CarSpec>) -> Setup {
    let laps = if old.laps == old.track.laps { track.laps } else { old.laps };
    let mut setup = Setup { track, laps, ..old.clone() };
    if let Some(car) = new_car {
        let player = setup.player_mut(seat);
        player.paint = player.paint.min(car.paints.len() - 1);
        player.car = Arc::new(car);
    }
    setup
}
