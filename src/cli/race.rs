//! The commands that play a stage or open the window: the bare command, `play`, `run`, `replay` and `edit`.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use super::args::{EditArgs, PlayArgs, ReplayArgs, RunArgs, WindowArgs};
use super::recorder::Recorder;
use super::report::Report;
use super::{Failure, inputs, print};
use crate::game::stored::{Settings, Stored};
use crate::game::{Game, Launch, OpenTrack, Opening};
use crate::math::Ticks;
use crate::platform::files::sources::Sources;
use crate::platform::store::Store;
use crate::platform::{self, Followed, WindowChoices, files};
use crate::sim::{Pilot, Playthrough};
use crate::tools::editor::Editor;
use crate::world::{Kind, Library, Problem, Source, printable};

pub fn title(window: &WindowArgs, library: Library, sources: Sources) -> Result<(), Failure> {
    WindowLaunch::new(window, library.preloaded(), sources)?.open(Opening::Title, None)?;
    Ok(())
}

pub fn play(play: &PlayArgs, library: Library, sources: Sources) -> Result<(), Failure> {
    let PlayArgs { run: args, ghost, window } = play;
    let window = WindowLaunch::new(window, library.preloaded(), sources)?;
    let Launch { stored, library, .. } = &window.launch;
    let is_a_replay = library.packed_at(&args.race.stage).is_some_and(|piece| piece.kind == Kind::Replay);
    let (playthrough, challenge) = match ghost {
        Some(path) => {
            let (playthrough, challenge) = args.race.challenge(path, &stored.settings, library)?;
            (playthrough, Some(challenge))
        }
        None if is_a_replay => (files::load_named_replay(&args.race.stage, library)?.playthrough(library)?, None),
        None => (args.race.playthrough(Pilot::Player, &stored.settings, library)?, None),
    };
    // Opened first, so that a wrong path is found out before the race and not after it.
    let mut inputs = inputs::of_drawn_race(&args.race, &window.args.picture, library);
    inputs.extend(ghost.clone());
    let recorder = Recorder::create(args, inputs, playthrough.contest())?;
    let opening = match challenge {
        Some(challenge) => Opening::Challenge(playthrough, challenge),
        None if is_a_replay => Opening::Watch(playthrough),
        None => Opening::Play(playthrough),
    };
    let game = window.open(opening, Some(args))?;

    let played = game.playthrough().expect("the game began with a playthrough");
    // The files come from playing the stage again, which keeps the disk out of the frame loop.
    if recorder.is_wanted() {
        play_out(played.repeated(), None, recorder)?;
    }
    print(args.format, &Report::of(played))
}

pub fn run(args: &RunArgs, library: &Library) -> Result<(), Failure> {
    let playthrough = args.race.playthrough(Pilot::Autopilot, &Settings::default(), library)?;
    let recorder = Recorder::create(args, inputs::of_race(&args.race, library), playthrough.contest())?;
    let played = play_out(playthrough, args.seconds, recorder)?;
    print(args.format, &Report::of(&played))
}

pub fn replay(args: &ReplayArgs, library: Library, sources: Sources) -> Result<(), Failure> {
    let replay = files::load_named_replay(&args.file, &library)?;
    if args.verify {
        let played = replay.verify(&library)?;
        return print(args.format, &Report::of(&played));
    }
    let window = WindowLaunch::new(&args.window, library.preloaded(), sources)?;
    let playthrough = replay.playthrough(&window.launch.library)?;
    window.open(Opening::Watch(playthrough), None)?;
    Ok(())
}

pub fn edit(EditArgs { file, window }: &EditArgs, library: Library, sources: Sources) -> Result<(), Failure> {
    let library = library.preloaded();
    let source =
        if file.exists() { Some(files::mistaken::read_as(Kind::Track, file, Source::CONTENT_LIMIT)?) } else { None };
    let mut editor = Editor::new(&files::id_of(file), source.as_ref(), &library)?;
    files::replace::clear_stale_beside(file);

    let mut window = WindowLaunch::new(window, library, sources)?;
    if let Some(copy) = window.store.recovery_copy(file).transpose() {
        let offered = copy.and_then(|copy| editor.offer_recovery(&copy));
        window.problems.extend(offered.err());
    }
    let recovery_path = window.store.recovery_path(file);
    let track = OpenTrack { editor, path: file.clone() };
    window.open(Opening::Edit(Box::new(track)), None)?;
    if recovery_path.exists() {
        let name = file.to_string_lossy();
        writeln!(io::stderr(), "{}: the unsaved work is kept; edit it again to restore that", printable(&name)).ok();
    }
    Ok(())
}

/// What a game in a window starts from: the options, and all that the user has stored.
struct WindowLaunch<'a> {
    args: &'a WindowArgs,
    launch: Launch,
    store: Store,
    /// What the library was made from, besides the user's folder.
    sources: Sources,
    /// Of the stored files that could not be read.
    problems: Vec<Problem>,
}

impl<'a> WindowLaunch<'a> {
    /// The library must be preloaded, so that no frame waits for the disk.
    fn new(args: &'a WindowArgs, library: Library, sources: Sources) -> Result<Self, Failure> {
        let store = Store::new(files::home());
        store.clear_stale_files();
        let mut problems = Vec::new();
        let stored: Stored = store.load(|problem| problems.push(problem));
        let seed = RandomState::new().hash_one(());
        let launch = Launch { seed, stored, is_live: true, ..args.picture.launch(library)? };
        Ok(Self { args, launch, store, sources, problems })
    }

    /// Opens the window, and returns the game when it has ended. `playing` is given by the `play` command.
    fn open(self, opening: Opening, playing: Option<&RunArgs>) -> Result<Game, Failure> {
        let carries_its_stage = matches!(opening, Opening::Challenge(..) | Opening::Watch(_));
        let mut game = Game::new(opening, self.launch)?;
        // A signal now ends the game, and the command goes on to finish its files.
        files::signals::defer();
        game.time_limit = playing.and_then(|args| args.seconds);
        for problem in &self.problems {
            game.hear(platform::warn(problem));
        }
        let stage = playing.filter(|_| !carries_its_stage).map(|args| args.race.stage.clone());
        let followed = Followed { stage, preset: self.args.picture.preset.clone(), sources: self.sources };
        let choices = WindowChoices { fixed_size: self.args.picture.size, presenter: self.args.present };
        platform::play(&mut game, self.store, followed, choices)?;
        Ok(game)
    }
}

/// Plays on until it is over, or up to `time_limit`.
fn play_out(
    mut playthrough: Playthrough,
    time_limit: Option<Ticks>,
    mut recorder: Recorder,
) -> Result<Playthrough, Problem> {
    recorder.start(&playthrough)?;
    while !playthrough.is_over() && !time_limit.is_some_and(|limit| playthrough.has_reached(limit)) {
        playthrough.step(&[]);
        recorder.tick(&playthrough)?;
    }
    recorder.finish(&playthrough)?;
    Ok(playthrough)
}
