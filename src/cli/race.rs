//! The commands that play a stage: the bare command, `play`, `run`, `replay` and `edit`.

use std::hash::{BuildHasher, RandomState};

use super::args::{EditArgs, PictureArgs, PlayArgs, ReplayArgs, RunArgs};
use super::recorder::Recorder;
use super::report::Report;
use super::{Failure, print};
use crate::game::stored::{Settings, Stored};
use crate::game::{Game, Launch, OpenTrack, Opening};
use crate::math::Ticks;
use crate::platform::store::Store;
use crate::platform::{self, Followed, files};
use crate::sim::{Controls, Pilot, Playthrough};
use crate::tools::editor::Editor;
use crate::world::{Library, Problem, Source};

/// Opens the window, with what the user has stored, and plays until the game ends.
pub fn in_window(
    picture: &PictureArgs,
    library: Library,
    playing: Option<&RunArgs>,
    opening: impl FnOnce(&Settings, &Library) -> Result<Opening, Failure>,
) -> Result<Game, Failure> {
    let (store, mut problems) = (Store::new(files::home()), Vec::new());
    let stored: Stored = store.load(|problem| problems.push(problem));
    let launch = Launch { seed: RandomState::new().hash_one(()), stored, ..picture.launch(library)? };
    let mut game = Game::new(opening(&launch.stored.settings, &launch.library)?, launch)?;
    game.time_limit = playing.and_then(|args| args.seconds);
    problems.iter().for_each(|problem| game.hear(platform::warn(problem)));
    let followed = Followed { stage: playing.map(|args| args.race.stage.clone()), preset: picture.preset.clone() };
    platform::play(&mut game, store, followed, picture.size)?;
    Ok(game)
}

pub fn title(picture: &PictureArgs, library: Library) -> Result<(), Failure> {
    in_window(picture, library, None, |_, _| Ok(Opening::Title)).map(|_| ())
}

pub fn play(PlayArgs { run: args, picture }: &PlayArgs, library: Library) -> Result<(), Failure> {
    let mut recorder = None;
    let game = in_window(picture, library, Some(args), |settings, library| {
        let run = args.race.run(Pilot::Player, settings, library)?;
        // Opened first, so that a wrong path is found out before the race and not after it.
        recorder = Some(Recorder::create(args, run.contest())?);
        Ok(Opening::Play(run))
    })?;

    // The files come from playing the stage again, which keeps the disk out of the frame loop.
    let played = game.run().expect("the game began with a run");
    recorder.filter(Recorder::is_wanted).map(|recorder| play_out(played.repeated(), None, recorder)).transpose()?;
    print(args.format, &Report::of(played))
}

pub fn run(args: &RunArgs, library: &Library) -> Result<(), Failure> {
    let run = args.race.run(Pilot::Autopilot, &Settings::default(), library)?;
    let recorder = Recorder::create(args, run.contest())?;
    print(args.format, &Report::of(&play_out(run, args.seconds, recorder)?))
}

pub fn replay(args: &ReplayArgs, library: Library) -> Result<(), Failure> {
    let replay = files::load_replay(&args.file)?;
    if args.verify {
        return print(args.format, &Report::of(&replay.verify(&library)?));
    }
    in_window(&args.picture, library, None, |_, library| Ok(Opening::Watch(replay.run(library)?))).map(|_| ())
}

pub fn edit(EditArgs { file, picture }: &EditArgs, library: Library) -> Result<(), Failure> {
    let source = file.exists().then(|| files::read_source(file, Source::CONTENT_LIMIT)).transpose()?;
    let editor = Editor::new(&files::id_of(file), source.as_ref(), &library)?;
    in_window(picture, library, None, |_, _| Ok(Opening::Edit(Box::new(OpenTrack { editor, path: file.clone() }))))
        .map(|_| ())
}

/// Plays a run until it is over, or up to `time_limit`.
fn play_out(mut run: Playthrough, time_limit: Option<Ticks>, mut recorder: Recorder) -> Result<Playthrough, Problem> {
    recorder.trace(&run)?;
    while !run.is_over() && !time_limit.is_some_and(|limit| run.has_reached(limit)) {
        run.tick(Controls::default());
        recorder.trace(&run)?;
        recorder.listen(run.contest())?;
    }
    recorder.finish(&run)?;
    Ok(run)
}
