//! Times the frames of a race.
//!
//! Each frame is drawn once, as in play, between a plain fill and a checksum that push it out of the nearest caches.

use std::hint::black_box;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressIterator};

use super::race_of;
use crate::cli::args::BenchArgs;
use crate::math::{Digest, Fixed, Ticks};
use crate::platform::clock::timed;
use crate::platform::threads;
use crate::raster::{DrawList, Framebuffer, Rasterizer};
use crate::road::Constants;
use crate::scene::frame::{BareContest, compose};
use crate::scene::race::{RaceView, SplitView};
use crate::scene::ui::Fonts;
use crate::scene::{Art, StageView};
use crate::sim::{Playthrough, Seat};
use crate::world::{Library, Problem};

/// Overdraw is slow to count, so it is counted on about this many of the frames.
const OVERDRAW_SAMPLES: u32 = 60;
/// Any colour whose bytes differ, so that the fill is not made a `memset`.
const FILL_COLOUR: u32 = 0x33_6699;

/// What is measured of one frame.
pub struct FrameCost {
    pub draw_list: Duration,
    pub rasterize: Duration,
    pub fill: Duration,
    pub sprites: usize,
}

#[derive(Default)]
pub struct Measurements {
    pub costs: Vec<FrameCost>,
    pub overdraws: Vec<Fixed>,
    /// Of the pixels of every frame.
    pub checksum: Digest,
}

/// A race, and the means to draw it.
pub struct FrameTimer {
    playthrough: Playthrough,
    view: StageView,
    constants: Constants,
    fonts: Fonts,
    list: DrawList,
    frame: Framebuffer,
    rasterizers: Vec<Rasterizer>,
}

impl FrameTimer {
    pub fn new(
        playthrough: Playthrough,
        args: &BenchArgs,
        constants: Constants,
        rasterizers: Vec<Rasterizer>,
        library: &Library,
    ) -> Result<Self, Problem> {
        let mut art = Art::default();
        let race = race_of(&playthrough);
        let camera = args.picture.camera.unwrap_or_default();
        let view = if race.setup().is_split() {
            let mut view = SplitView::new(race, args.scene.density(), &mut art, library)?;
            view.followers_mut().for_each(|(_, follower)| follower.view = camera);
            StageView::Split(Box::new(view))
        } else {
            let mut view = RaceView::following(Seat::FIRST, race, args.scene.density(), &mut art, library)?;
            view.follower.view = camera;
            StageView::Race(Box::new(view))
        };
        // In play, another thread bakes the cars ahead of their use.
        for body in art.take_unbaked() {
            body.bake_all();
        }
        let size = args.picture.headless_size();
        Ok(Self {
            playthrough,
            view,
            constants,
            fonts: Fonts::default(),
            list: DrawList::new(size),
            frame: Framebuffer::new(size),
            rasterizers,
        })
    }

    /// Times so many frames, spread evenly over the first `length` of the race.
    pub fn time_frames(mut self, count: u32, length: Ticks) -> Measurements {
        let mut measured = Measurements::default();
        // The first frame is drawn twice. The first time, whose cost is dropped, takes the memory that the rest reuse.
        self.play_until(Ticks(0));
        self.time_one_frame();
        measured.checksum.add_words(self.frame.pixels());

        for number in (0..count).progress_with(ProgressBar::new(count.into())) {
            let ticks = u64::from(length.0) * u64::from(number) / u64::from(count);
            self.play_until(Ticks(ticks as u32));
            measured.costs.push(self.time_one_frame());
            if number.is_multiple_of(count.div_ceil(OVERDRAW_SAMPLES)) {
                measured.overdraws.push(self.list.overdraw());
            }
            measured.checksum.add_words(self.frame.pixels());
        }
        measured
    }

    fn play_until(&mut self, time: Ticks) {
        while !self.playthrough.has_reached(time) {
            self.playthrough.step(&[]);
            self.view.tick(self.playthrough.contest(), &self.constants);
        }
    }

    fn time_one_frame(&mut self) -> FrameCost {
        let fill = timed(|| black_box(self.frame.pixels_mut()).fill(black_box(FILL_COLOUR)));
        let draw_list = timed(|| self.record());
        let rasterize = timed(|| threads::draw(&mut self.rasterizers, &self.list, self.frame.pixels_mut()));
        // The fullest plane is the world's, so the backdrop and the text are not counted.
        let sprites = self.list.planes().iter().map(|plane| plane.sprites().len()).max().unwrap_or(0);
        FrameCost { draw_list, rasterize, fill, sprites }
    }

    fn record(&mut self) {
        let contest = self.playthrough.contest();
        let mut layers = BareContest { view: &mut self.view, contest, constants: &self.constants };
        compose(&mut self.list, &self.fonts, &mut layers);
    }
}
