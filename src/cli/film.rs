//! The commands that take pictures with no window: `shot` and `clip`.

use std::fs::File;
use std::io::BufWriter;
use std::sync::Arc;

use image::codecs::gif::{GifEncoder, Repeat};
use image::{Delay, Frame, RgbaImage};
use indicatif::ProgressBar;

use super::args::{ClipArgs, ShotArgs};
use super::report::Report;
use super::{Failure, print};
use crate::game::stored::Settings;
use crate::game::{Game, Input, Opening};
use crate::math::Ticks;
use crate::platform::files::{self, unwritable};
use crate::raster::{DrawList, Framebuffer, Rasterizer, Rgb};
use crate::sim::Pilot;
use crate::world::Library;

/// A GIF's timing is in hundredths of a second, which 25 frames a second fits exactly.
const GIF_FRAME: std::time::Duration = std::time::Duration::from_millis(40);
/// How coarsely a frame's colours are sampled when it has more than a GIF can hold, from 1 to 30.
const GIF_SAMPLING: i32 = 5;

/// A game at the moment that the arguments name, and the means to draw it.
struct Camera {
    game: Game,
    list: DrawList,
    frame: Framebuffer,
    rasterizer: Rasterizer,
}

impl Camera {
    fn new(args: &ShotArgs, library: Library) -> Result<Self, Failure> {
        let launch = args.picture.launch(library)?;
        // A level that has no solution yet is shown with nothing held.
        let run_by = |pilot| args.race.run(pilot, &Settings::default(), &launch.library);
        let run = run_by(Pilot::Autopilot).or_else(|_| run_by(Pilot::Script(Arc::default())))?;
        let mut game = Game::new(Opening::Play(run), launch)?;
        while !game.run().is_some_and(|run| run.has_reached(args.at)) {
            game.skip_tick();
        }
        let size = args.picture.headless_size();
        let mut list = DrawList::new(size);
        for &key in &args.press {
            // A screen finds its layout as it is drawn.
            game.draw(&mut list);
            [Input::KeyDown(key), Input::KeyUp(key)].into_iter().for_each(|input| game.input(input));
        }
        Ok(Self { game, list, frame: Framebuffer::new(size), rasterizer: Rasterizer::default() })
    }

    fn take(&mut self) -> &Framebuffer {
        self.game.draw(&mut self.list);
        self.rasterizer.draw(&self.list, self.frame.pixels_mut());
        &self.frame
    }

    fn report(&self, args: &ShotArgs) -> Result<(), Failure> {
        self.game.run().filter(|_| args.format.json).map_or(Ok(()), |run| print(args.format, &Report::of(run)))
    }
}

pub fn shot(args: &ShotArgs, library: Library) -> Result<(), Failure> {
    let mut camera = Camera::new(args, library)?;
    files::write_png(&args.out, camera.take())?;
    camera.report(args)
}

pub fn clip(ClipArgs { shot: args, seconds }: &ClipArgs, library: Library) -> Result<(), Failure> {
    let mut camera = Camera::new(args, library)?;
    let count = (u64::from(seconds.0) * 1000 / Ticks::PER_SECOND as u64 / GIF_FRAME.as_millis() as u64).max(1);
    let progress = ProgressBar::new(count);
    let frames = progress.wrap_iter(0..count).map(|_| {
        let frame = camera.take();
        let opaque = |&pixel: &u32| Rgb::new(pixel).channels().into_iter().chain([u8::MAX]);
        let pixels = frame.pixels().iter().flat_map(opaque).collect();
        let image = RgbaImage::from_raw(frame.size().width.into(), frame.size().height.into(), pixels);
        camera.game.advance(GIF_FRAME);
        Frame::from_parts(image.expect("four bytes a pixel"), 0, 0, Delay::from_saturating_duration(GIF_FRAME))
    });
    let file = File::create(&args.out).map_err(|error| unwritable(&args.out, error))?;
    let mut encoder = GifEncoder::new_with_speed(BufWriter::new(file), GIF_SAMPLING);
    let written = encoder.set_repeat(Repeat::Infinite).and_then(|()| encoder.encode_frames(frames));
    progress.finish_and_clear();
    written.map_err(|error| unwritable(&args.out, error))?;
    camera.report(args)
}
