//! The HUD over real races, at the sizes of picture that it must serve.

mod arrows;
mod contrast;
mod open_road;
mod overlap;
mod trip;

use std::sync::Arc;

use crate::math::Fixed;
use crate::raster::{DrawList, Rasterizer, Size};
use crate::road::Constants;
use crate::scene::Art;
use crate::scene::race::{Density, RaceView};
use crate::scene::ui::{Fonts, Ui};
use crate::sim::Seat;
use crate::sim::race::{Race, Setup};
use crate::world::{Library, Track};

const SIZES: [Size; 9] = [
    size(160, 144),
    size(256, 224),
    size(320, 180),
    size(640, 180),
    size(320, 240),
    size(480, 320),
    size(640, 360),
    size(840, 360),
    size(1920, 1080),
];
/// What a pixel holds if nothing paints it. Glass clears its top byte.
const UNPAINTED: u32 = u32::MAX;

const fn size(width: u16, height: u16) -> Size {
    Size { width, height }
}

fn rasterize(list: &DrawList) -> Vec<u32> {
    let mut pixels = vec![UNPAINTED; list.size().area()];
    Rasterizer::default().draw(list, &mut pixels);
    pixels
}

/// The autopilot in a race.
struct Watched {
    race: Race,
    view: RaceView,
    constants: Constants,
    fonts: Fonts,
}

impl Watched {
    fn on(track: Track, rivals: u32, art: &mut Art) -> Self {
        let library = Library::default();
        let usual = Setup::usual(Arc::new(track), &library).unwrap();
        let race = Race::new(Setup { rivals, laps: 2, nemesis: (rivals > 0).then_some(2), ..usual });
        let view = RaceView::following(Seat::FIRST, &race, Density::USUAL, art, &library).unwrap();
        Self { race, view, constants: Constants::default(), fonts: Fonts::default() }
    }

    /// Last on a grid of twenty, with a nemesis.
    fn on_built_in(id: &str) -> Self {
        Self::on(Library::default().track(id).unwrap(), 19, &mut Art::default())
    }

    fn drive(&mut self, ticks: u32) {
        for _ in 0..ticks {
            let controls = self.race.autopilot(Seat::FIRST);
            self.race.step(&[controls]);
            self.view.tick(&self.race, &self.constants);
        }
    }

    fn world(&mut self, size: Size) -> DrawList {
        let mut list = DrawList::new(size);
        self.view.draw(&mut list, &self.race, Fixed::ONE, &self.constants);
        list
    }

    /// That of the last [`world`](Self::world), alone.
    fn hud(&self, size: Size) -> DrawList {
        let mut list = DrawList::new(size);
        self.view.follower.draw_hud(&mut Ui::over(&mut list, &self.fonts), &self.race);
        list
    }
}
