//! Races judged by the pixels of whole frames.

mod bumper;
mod cars;
mod distance;
mod effects;
mod framing;
mod ground;
mod lighting;
mod open_road;
mod passes;
mod roadside;
mod seats;
mod split;
mod stunts;
mod traffic;
mod trip;

use std::sync::Arc;

use super::tunnels::Enclosure;
use super::{Density, RaceView};
use crate::math::Fixed;
use crate::raster::{DrawList, Rasterizer, Rect, Size};
use crate::road::Constants;
use crate::scene::Art;
use crate::sim::Seat;
use crate::sim::race::{Race, Setup};
use crate::world::{Library, Track};

const SIZE: Size = Size { width: 320, height: 180 };
const IN_THE_OPEN: Enclosure<'_> = Enclosure { interior: None, aperture: Rect::EVERYTHING };
/// What a pixel holds if nothing paints it.
const LEFT_OUT: u32 = u32::MAX;

fn rasterize(list: &DrawList) -> Vec<u32> {
    let mut pixels = vec![LEFT_OUT; list.size().area()];
    Rasterizer::default().draw(list, &mut pixels);
    pixels
}

/// The autopilot, alone on a track.
struct TestDrive {
    race: Race,
    view: RaceView,
    constants: Constants,
    list: DrawList,
}

impl TestDrive {
    fn on(track: Track, art: &mut Art) -> Self {
        let library = Library::default();
        let race = Race::new(Setup { rivals: 0, laps: 9, ..Setup::usual(Arc::new(track), &library).unwrap() });
        let view = RaceView::following(Seat::FIRST, &race, Density::USUAL, art, &library).unwrap();
        Self { race, view, constants: Constants::default(), list: DrawList::new(SIZE) }
    }

    /// In whole metres.
    fn along(&self) -> i32 {
        self.race.entrant(Seat::FIRST).vehicle.car.place.along.floor()
    }

    fn to(&mut self, metres: i32) -> &mut Self {
        while self.along() < metres {
            let controls = self.race.autopilot(Seat::FIRST);
            self.race.step(&[controls]);
            self.view.tick(&self.race, &self.constants);
        }
        self
    }

    fn record(&mut self) {
        self.list.clear();
        self.view.draw(&mut self.list, &self.race, Fixed::ONE, &self.constants);
    }

    fn frame(&mut self) -> Vec<u32> {
        self.record();
        rasterize(&self.list)
    }
}
