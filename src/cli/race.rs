//! The commands that play a race: the bare command, `play`, `run` and `shot`.

use super::args::{PictureArgs, PlayArgs, RunArgs, ShotArgs};
use super::recorder::Recorder;
use super::report::Report;
use super::{Failure, print};
use crate::game::{Game, Pilot, Run};
use crate::math::Ticks;
use crate::platform::{self, files};
use crate::raster::{DrawList, Framebuffer, Rasterizer};
use crate::sim::Controls;
use crate::world::{Library, Problem};

pub fn title(picture: &PictureArgs, library: Library) -> Result<(), Failure> {
    Ok(platform::play(&mut Game::new(None, picture.constants()?, library)?, picture.size)?)
}

pub fn play(PlayArgs { run: args, picture }: &PlayArgs, library: Library) -> Result<(), Failure> {
    let constants = picture.constants()?;
    let mut game = Game::new(Some(args.race.run(Pilot::Player, &library)?), constants, library)?;
    game.time_limit = args.seconds;
    game.set_view(picture.camera.unwrap_or_default());
    // Opened first, so that a wrong path is found out before the race and not after it.
    let recorder = Recorder::create(args)?;
    platform::play(&mut game, picture.size)?;

    // The files come from playing the race again, which keeps the disk out of the frame loop.
    let played = game.run().expect("the game began with a run");
    play_out(played.repeated(), Some(played.race().clock()), recorder)?;
    print(args.format, &Report::of(played))
}

pub fn run(args: &RunArgs, library: &Library) -> Result<(), Failure> {
    let run = play_out(args.race.run(Pilot::Autopilot, library)?, args.seconds, Recorder::create(args)?)?;
    print(args.format, &Report::of(&run))
}

/// Plays a run until it is over, or up to `time_limit`.
fn play_out(mut run: Run, time_limit: Option<Ticks>, mut recorder: Recorder) -> Result<Run, Problem> {
    while !run.is_over() && !time_limit.is_some_and(|limit| run.has_reached(limit)) {
        run.tick(Controls::default());
        recorder.record(run.race())?;
    }
    recorder.finish()?;
    Ok(run)
}

pub fn shot(args: &ShotArgs, library: Library) -> Result<(), Failure> {
    let constants = args.picture.constants()?;
    let mut game = Game::new(Some(args.race.run(Pilot::Autopilot, &library)?), constants, library)?;
    game.time_limit = Some(args.at);
    game.set_view(args.picture.camera.unwrap_or_default());
    while !game.is_over() {
        game.skip_tick();
    }
    let size = args.picture.headless_size();
    let (mut list, mut frame) = (DrawList::new(size), Framebuffer::new(size));
    game.draw(&mut list);
    Rasterizer::default().draw(&list, frame.pixels_mut());
    files::write_png(&args.out, &frame)?;
    match game.run() {
        Some(run) if args.format.json => print(args.format, &Report::of(run)),
        _ => Ok(()),
    }
}
