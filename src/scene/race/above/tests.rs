use std::sync::Arc;

use super::sheet::Level;
use crate::math::{Fixed, Vec2};
use crate::raster::{DrawList, Framebuffer, Rasterizer, Size};
use crate::road::Constants;
use crate::scene::Art;
use crate::scene::race::{Density, RaceView, View};
use crate::sim::Controls;
use crate::sim::race::{Race, Setup};
use crate::world::Library;

const SIZE: Size = Size { width: 640, height: 360 };
const VIEWS: [View; 2] = [View::Isometric, View::Overhead];

/// A time trial, and the list of its latest frame.
struct Trial {
    race: Race,
    view: RaceView,
    list: DrawList,
}

impl Trial {
    fn new(track: &str, view: View) -> Self {
        let library = Library::default();
        let setup = Setup::usual(Arc::new(library.track(track).unwrap()), &library).unwrap();
        let race = Race::new(Setup { rivals: 0, ..setup });
        let scene = RaceView::new(&race, Density::USUAL, &mut Art::default(), &library).unwrap();
        Self { race, view: RaceView { view, ..scene }, list: DrawList::new(SIZE) }
    }

    fn drive(&mut self, ticks: u32, keys: Option<Controls>) {
        for _ in 0..ticks {
            let controls = keys.unwrap_or_else(|| self.race.autopilot(crate::sim::Seat::FIRST));
            self.race.step(&[controls]);
            self.view.tick(&self.race, &Constants::default());
        }
        self.list.clear();
        self.view.draw(&mut self.list, &self.race, Fixed::ONE, &Constants::default());
    }

    fn map(&self) -> &super::Map {
        self.view.above.maps.iter().flatten().next().unwrap()
    }

    fn window(&self) -> super::Window {
        let above = &self.view.above;
        super::Window::new(SIZE, &self.map().sheet, above.cars[0].at, above.lead.at(Fixed::ONE), &Constants::default())
    }

    /// Where the centre line is in the picture, so many metres ahead of the car.
    fn road_ahead(&self, metres: Fixed) -> Vec2 {
        let place = self.race.track().place(self.race.player().car.place.along + metres, Fixed::ZERO);
        self.window().pixel(self.map().sheet.point(place))
    }

    fn pixels(&self) -> Vec<u32> {
        let mut frame = Framebuffer::new(SIZE);
        Rasterizer::default().draw(&self.list, frame.pixels_mut());
        frame.pixels().to_vec()
    }
}

fn in_picture(pixel: Vec2) -> bool {
    (0..SIZE.width.into()).contains(&pixel.x.floor()) && (0..SIZE.height.into()).contains(&pixel.y.floor())
}

#[test]
fn the_car_and_most_of_a_second_of_road_ahead_are_always_in_the_picture() {
    for view in VIEWS {
        let mut trial = Trial::new("headland", view);
        while trial.race.player().progress.laps().len() == 0 {
            trial.drive(60, None);
            let ahead = trial.race.player().car.speed * 3 / 4;
            assert!(
                [Fixed::ZERO, ahead].map(|metres| in_picture(trial.road_ahead(metres))) == [true; 2],
                "{view:?} {:?}",
                trial.race.clock()
            );
        }
    }
}

#[test]
fn no_scenery_covers_the_middle_of_the_road() {
    for (track, view) in [("switchback", View::Isometric), ("neon-mile", View::Isometric), ("headland", View::Overhead)]
    {
        let mut trial = Trial::new(track, view);
        while trial.race.player().progress.laps().len() == 0 {
            trial.drive(120, None);
            let (window, map) = (trial.window(), trial.map());
            for standing in map.land.standing().filter(|standing| standing.size.y > Fixed::int(5)) {
                let (foot, size) = (window.pixel(standing.foot), standing.size * window.scale.x);
                let mut road = (0..40).map(|metres| trial.road_ahead(Fixed::int(metres)));
                let covered =
                    |at: Vec2| (at.x - foot.x).abs() < size.x / 2 && (foot.y - size.y..foot.y).contains(&at.y);
                assert!(!road.any(covered), "{track} {:?}: {standing:?}", trial.race.clock());
            }
        }
    }
}

#[test]
fn what_stands_still_keeps_its_very_pixels_as_the_view_moves() {
    for view in VIEWS {
        // The desert has no water, and nothing that moves by itself here.
        let mut trial = Trial::new("mesa-run", view);
        trial.drive(2400, None);
        let (before, corner) = (trial.pixels(), trial.window().corner);
        trial.drive(7, None);
        let (after, moved) = (trial.pixels(), trial.window().corner - corner);
        assert!(moved != Vec2::ZERO);
        let at = |pixel: Vec2| (pixel.y.floor() * i32::from(SIZE.width) + pixel.x.floor()) as usize;
        let all = (0..SIZE.height.into()).flat_map(|y| (0..SIZE.width.into()).map(move |x| Vec2::int(x, y)));
        let changed = all.filter(|&pixel| in_picture(pixel + moved) && after[at(pixel)] != before[at(pixel + moved)]);
        // The car and its shadow, where they were and where they are, are at most 40 by 25 pixels each time.
        let changed = changed.count();
        assert!(changed < 2 * 40 * 25, "{changed} in {view:?}");
    }
}

#[test]
fn a_figure_eight_has_one_bridge_and_a_plain_loop_has_none() {
    for (track, bridges) in [("mirror-lake", 1), ("riviera", 0), ("switchback", 0)] {
        for view in VIEWS {
            let mut trial = Trial::new(track, view);
            trial.drive(1, None);
            let levels = || trial.map().sheet.posts.iter().map(|post| post.level);
            let starts = levels().zip(levels().cycle().skip(1)).filter(|&pair| pair == (Level::Ground, Level::Bridge));
            assert_eq!(starts.count(), bridges, "{track} {view:?}");
        }
    }
}

#[test]
fn skid_marks_stay_on_the_road_long_after_the_car_has_slid() {
    let mut trial = Trial::new("riviera", View::Overhead);
    trial.drive(900, None);
    while trial.race.player().car.speed > Fixed::ONE {
        trial.drive(1, Some(Controls::from_keys(false, true, false, false)));
    }
    trial.drive(600, Some(Controls::default()));
    let marked = trial.pixels();
    trial.view.above.skids.clear();
    trial.drive(0, None);
    let darker = marked.iter().zip(trial.pixels()).filter(|&(&marked, clean)| marked < clean).count();
    // Two tyres, each over a pixel wide, for at least ten metres.
    assert!(darker > 2 * 45, "{darker}");
}
