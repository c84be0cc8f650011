//! The commands that take pictures with no window: `shot` and `clip`.

use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use image::codecs::gif::{GifEncoder, Repeat};
use image::{Delay, Frame, ImageResult, RgbaImage};
use indicatif::ProgressBar;

use super::args::{ClipArgs, Format, ShotArgs};
use super::output::{self, OutputKind, Outputs, Writer};
use super::report::Report;
use super::{Failure, inputs, print};
use crate::constants::VideoMode;
use crate::game::stored::Settings;
use crate::game::{Game, Input, Opening};
use crate::math::Ticks;
use crate::platform::files;
use crate::raster::{DrawList, Framebuffer, Rasterizer, Rgb};
use crate::sim::Pilot;
use crate::world::Library;

/// A GIF's timing is in hundredths of a second, which 25 frames a second fits exactly.
const GIF_FRAME: Duration = Duration::from_millis(40);
/// How coarsely a frame's colours are sampled when it has more than a GIF can hold, from 1 to 30.
const GIF_SAMPLING: i32 = 5;

pub fn shot(args: &ShotArgs, library: Library) -> Result<(), Failure> {
    let mut outputs = Outputs::sparing(inputs::of_drawn_race(&args.race, &args.picture, &library));
    let mut game = HeadlessGame::new(args, library)?;
    outputs.open(&args.out, OutputKind::Png)?.save(&files::png(&game.draw()))?;
    game.report(args.format)
}

pub fn clip(ClipArgs { shot: args, seconds }: &ClipArgs, library: Library) -> Result<(), Failure> {
    let mut outputs = Outputs::sparing(inputs::of_drawn_race(&args.race, &args.picture, &library));
    let mut game = HeadlessGame::new(args, library)?;
    let millis = u64::from(seconds.0) * 1000 / Ticks::PER_SECOND as u64;
    let frames = (millis / GIF_FRAME.as_millis() as u64).max(1);

    let gif = outputs.open(&args.out, OutputKind::Gif)?;
    let progress = ProgressBar::new(frames);
    let written = game.write_gif(gif.writer(), frames, &progress);
    progress.finish_and_clear();
    written.map_err(|error| gif.problem(error))?;
    output::finish(&[gif])?;
    game.report(args.format)
}

/// The whole game, drawn into memory.
struct HeadlessGame {
    game: Game,
    mode: VideoMode,
    list: DrawList,
    frame: Framebuffer,
    rasterizer: Rasterizer,
}

impl HeadlessGame {
    /// The game at the moment that the arguments name.
    fn new(args: &ShotArgs, library: Library) -> Result<Self, Failure> {
        let launch = args.picture.launch(library)?;
        let played_by = |pilot| args.race.playthrough(pilot, &Settings::default(), &launch.library);
        // A level that has no solution yet is shown with nothing held.
        let playthrough = played_by(Pilot::Autopilot).or_else(|_| played_by(Pilot::Script(Arc::default())))?;
        let mut game = Game::new(Opening::Play(playthrough), launch)?;
        while !game.playthrough().is_some_and(|playthrough| playthrough.has_reached(args.at)) {
            game.skip_tick();
        }

        let mode_of = |game: &Game| {
            let presets = game.wanted_frame().filter(|_| args.picture.size.is_none());
            presets.unwrap_or(VideoMode::square(args.picture.headless_size()))
        };
        for &key in &args.press {
            // A screen finds its layout as it is drawn.
            game.draw(&mut DrawList::new(mode_of(&game).size));
            game.input(Input::KeyDown(key));
            game.input(Input::KeyUp(key));
        }
        let mode = mode_of(&game);
        let list = DrawList::new(mode.size);
        Ok(Self { game, mode, list, frame: Framebuffer::new(mode.size), rasterizer: Rasterizer::default() })
    }

    /// The picture as a file has it, whose pixels are square.
    fn draw(&mut self) -> Framebuffer {
        if self.game.shows_postcards() {
            // The layout decides which are wanted.
            self.game.draw(&mut self.list);
            self.game.take_postcards_now();
        }
        self.game.draw(&mut self.list);
        self.rasterizer.draw(&self.list, self.frame.pixels_mut());
        Framebuffer::enlarged(self.mode.size, self.frame.pixels(), self.mode.block_in_a_file())
    }

    /// Plays on for so many frames of a GIF.
    fn write_gif(&mut self, mut writer: Writer, frames: u64, progress: &ProgressBar) -> ImageResult<()> {
        let mut encoder = GifEncoder::new_with_speed(&mut writer, GIF_SAMPLING);
        encoder.set_repeat(Repeat::Infinite)?;
        for _ in progress.wrap_iter(0..frames) {
            encoder.encode_frame(gif_frame(&self.draw()))?;
            self.game.advance(GIF_FRAME);
        }
        // The encoder ends the file when it is dropped.
        drop(encoder);
        Ok(writer.flush()?)
    }

    /// The picture is the result, so nothing is printed unless JSON is asked for.
    fn report(&self, format: Format) -> Result<(), Failure> {
        match self.game.playthrough() {
            Some(playthrough) if format.json => print(format, &Report::of(playthrough)),
            _ => Ok(()),
        }
    }
}

fn gif_frame(frame: &Framebuffer) -> Frame {
    let opaque = |&pixel: &u32| {
        let [red, green, blue] = Rgb::new(pixel).channels();
        [red, green, blue, u8::MAX]
    };
    let bytes = frame.pixels().iter().flat_map(opaque).collect();
    let size = frame.size();
    let image = RgbaImage::from_raw(size.width.into(), size.height.into(), bytes).expect("four bytes a pixel");
    Frame::from_parts(image, 0, 0, Delay::from_saturating_duration(GIF_FRAME))
}
