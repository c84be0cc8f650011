//! Times the frames of a race.
//!
//! Each frame is drawn once, as in play, between a plain fill and a checksum that push it out of the nearest caches.

use std::hint::black_box;
use std::time::Duration;

use super::race_of;
use crate::cli::args::BenchArgs;
use crate::math::{Digest, Fixed, Ticks};
use crate::platform::clock::{self, timed};
use crate::platform::threads;
use crate::raster::{DrawList, Framebuffer, PassTimes, Rasterizer};
use crate::road::Constants;
use crate::scene::frame::{BareContest, compose};
use crate::scene::race::{RaceView, SplitView};
use crate::scene::ui::Fonts;
use crate::scene::{Art, StageView};
use crate::sim::{Playthrough, Seat};
use crate::world::{Library, Problem};

/// Any colour whose bytes differ, so that the fill is not made a `memset`.
const FILL_COLOUR: u32 = 0x33_6699;

/// What is measured of one frame.
#[derive(Clone, Default)]
pub struct FrameCost {
    pub draw_list: Duration,
    pub rasterize: Duration,
    pub fill: Duration,
    /// The fill and the checksum, which are the same work in every frame.
    pub steady_work: Duration,
    pub sprites: usize,
    /// Its pixels, as [`Digest::fold`] gives them.
    pub pixels: u64,
}

/// What would disturb the timing of a frame, and so is measured apart.
pub struct FrameDetail {
    pub passes: PassTimes,
    pub overdraw: Fixed,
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

    pub fn restart(&mut self) {
        self.playthrough = self.playthrough.restarted();
        self.view.restart(self.playthrough.contest());
    }

    pub fn play_until(&mut self, time: Ticks) {
        while !self.playthrough.has_reached(time) {
            self.playthrough.step(&[]);
            self.view.tick(self.playthrough.contest(), &self.constants);
        }
    }

    pub fn time_frame(&mut self) -> FrameCost {
        let fill = timed(|| self.fill());
        let draw_list = timed(|| self.record());
        let rasterize = timed(|| self.rasterize());
        let mut pixels = 0;
        let checksum = timed(|| pixels = black_box(Digest::fold(self.frame.pixels())));
        // The fullest plane is the world's, so the backdrop and the text are not counted.
        let sprites = self.list.planes().iter().map(|plane| plane.sprites().len()).max().unwrap_or(0);
        FrameCost { draw_list, rasterize, fill, steady_work: fill + checksum, sprites, pixels }
    }

    pub fn examine_frame(&mut self) -> FrameDetail {
        self.fill();
        self.list.start_stopwatch(clock::now);
        self.record();
        let passes = self.list.stop_stopwatch().unwrap_or_default();
        let overdraw = self.list.overdraw();
        self.rasterize();
        FrameDetail { passes, overdraw }
    }

    fn fill(&mut self) {
        black_box(self.frame.pixels_mut()).fill(black_box(FILL_COLOUR));
    }

    fn record(&mut self) {
        let contest = self.playthrough.contest();
        let mut layers = BareContest { view: &mut self.view, contest, constants: &self.constants };
        compose(&mut self.list, &self.fonts, &mut layers);
    }

    fn rasterize(&mut self) {
        threads::draw(&mut self.rasterizers, &self.list, self.frame.pixels_mut());
    }
}
