mod hazards;

use std::sync::Arc;

use super::camera::MapCamera;
use super::track_map::{RoadLayer, TrackMap};
use super::{AboveView, AboveWorld};
use crate::math::{Fixed, Vec2};
use crate::raster::{DrawList, Framebuffer, Rasterizer, Rgb, Size};
use crate::road::Constants;
use crate::scene::Art;
use crate::scene::race::{Density, Moment, RaceScene, View, World};
use crate::sim::race::{Car, EntrantId, Race, Setup};
use crate::sim::{Controls, Seat};
use crate::world::track::samples;
use crate::world::{Library, Track};

const SIZE: Size = Size { width: 640, height: 360 };
const VIEWS: [View; 2] = [View::Isometric, View::Overhead];

/// A race, a view of it from above, and the list of that view's latest frame.
struct Watched {
    race: Race,
    world: World,
    shared: AboveWorld,
    view: View,
    above: AboveView,
    list: DrawList,
    constants: Constants,
}

impl Watched {
    fn time_trial(track: &str, view: View) -> Self {
        Self::race(Library::default().track(track).unwrap(), 0, view)
    }

    fn race(track: Track, rivals: u32, view: View) -> Self {
        let library = Library::default();
        let race = Race::new(Setup { rivals, ..Setup::usual(Arc::new(track), &library).unwrap() });
        let scene = RaceScene::new(&race, Density::USUAL, &mut Art::default(), &library).unwrap();
        let RaceScene { world, above: shared, .. } = scene;
        let above = AboveView::new(&race, Seat::FIRST.into());
        Self { race, world, shared, view, above, list: DrawList::new(SIZE), constants: Constants::default() }
    }

    /// Lets the autopilot drive, and then draws.
    fn drive(&mut self, ticks: u32) {
        for _ in 0..ticks {
            let controls = self.race.autopilot(Seat::FIRST);
            self.hold(controls, 1);
        }
        self.draw();
    }

    fn hold(&mut self, controls: Controls, ticks: u32) {
        for _ in 0..ticks {
            self.race.step(&[controls]);
            self.shared.tick(&self.race);
            self.above.tick(&self.race);
        }
    }

    fn draw(&mut self) {
        let constants = &self.constants;
        let moment = Moment::latest(&self.race, Seat::FIRST, constants);
        self.list.clear();
        self.above.draw(&mut self.list, self.shared.seen_from(self.view, constants), &self.world, moment);
    }

    fn car(&self) -> &Car {
        &self.race.entrant(Seat::FIRST).vehicle.car
    }

    fn has_lapped(&self) -> bool {
        self.race.entrant(Seat::FIRST).progress.laps().len() > 0
    }

    fn map(&mut self) -> &TrackMap {
        self.shared.seen_from(self.view, &Constants::default()).map
    }

    /// The camera of the latest frame.
    fn camera(&mut self) -> MapCamera {
        let constants = &self.constants;
        let map = self.shared.seen_from(self.view, constants).map;
        self.above.camera(SIZE, map, Moment::latest(&self.race, Seat::FIRST, constants))
    }

    /// Where the centre line is in the picture.
    fn road_at(&mut self, along: Fixed) -> Vec2 {
        let point = self.map().point_at(along, Fixed::ZERO);
        self.camera().pixel(point)
    }

    fn road_ahead(&mut self, metres: Fixed) -> Vec2 {
        self.road_at(self.car().place.along + metres)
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

/// Among the pixels of a frame.
fn index_of(pixel: Vec2) -> usize {
    assert!(in_picture(pixel), "{pixel:?}");
    (pixel.y.floor() * i32::from(SIZE.width) + pixel.x.floor()) as usize
}

#[test]
fn the_car_and_most_of_a_second_of_road_ahead_are_always_in_the_picture() {
    for view in VIEWS {
        let mut watched = Watched::time_trial("headland", view);
        while !watched.has_lapped() {
            watched.drive(60);
            // Nitro and a plunge take the car past its top speed, but the picture grows no larger.
            let speed = watched.car().speed.min(watched.race.entrants()[0].vehicle.spec.handling.top_speed);
            for metres in [Fixed::ZERO, speed * 3 / 4] {
                assert!(in_picture(watched.road_ahead(metres)), "{view:?} {:?}", watched.race.clock());
            }
        }
    }
}

#[test]
fn no_scenery_covers_the_middle_of_the_road() {
    let cases = [("switchback", View::Isometric), ("neon-mile", View::Isometric), ("headland", View::Overhead)];
    for (track, view) in cases {
        let mut watched = Watched::time_trial(track, view);
        while !watched.has_lapped() {
            watched.drive(120);
            let camera = watched.camera();
            let road: Vec<Vec2> = (0..40).map(|metres| watched.road_ahead(Fixed::int(metres))).collect();
            for planted in watched.above.land.props().filter(|planted| planted.size.y > Fixed::int(5)) {
                let foot = camera.pixel(planted.foot);
                let size = planted.size * camera.scale.x;
                let covers =
                    |at: &Vec2| (at.x - foot.x).abs() < size.x / 2 && (foot.y - size.y..foot.y).contains(&at.y);
                assert!(!road.iter().any(covers), "{track} {:?}: {planted:?}", watched.race.clock());
            }
        }
    }
}

#[test]
fn what_stands_still_keeps_its_very_pixels_as_the_view_moves() {
    for view in VIEWS {
        // The desert has no water, and nothing that moves by itself here.
        let mut watched = Watched::time_trial("mesa-run", view);
        watched.drive(2400);
        let before = watched.pixels();
        let scroll = watched.camera().scroll;
        watched.drive(7);
        let after = watched.pixels();
        let moved = watched.camera().scroll - scroll;
        assert!(moved != Vec2::ZERO);

        let mut changed = 0;
        for y in 0..SIZE.height.into() {
            for x in 0..SIZE.width.into() {
                let pixel = Vec2::int(x, y);
                if in_picture(pixel + moved) && after[index_of(pixel)] != before[index_of(pixel + moved)] {
                    changed += 1;
                }
            }
        }
        // The car and its shadow, where they were and where they are, are at most 40 by 25 pixels each time.
        assert!(changed < 2 * 40 * 25, "{changed} in {view:?}");
    }
}

#[test]
fn a_figure_eight_has_one_bridge_and_a_plain_loop_has_none() {
    for (track, bridges) in [("mirror-lake", 1), ("riviera", 0), ("switchback", 0)] {
        for view in VIEWS {
            let mut watched = Watched::time_trial(track, view);
            let layers = watched.map().centre_points.iter().map(|point| point.layer);
            let with_next = layers.clone().zip(layers.cycle().skip(1));
            let ramps = with_next.filter(|&pair| pair == (RoadLayer::Ground, RoadLayer::Bridge));
            assert_eq!(ramps.count(), bridges, "{track} {view:?}");
        }
    }
}

#[test]
fn skid_marks_stay_on_the_road_long_after_the_car_has_slid() {
    let mut watched = Watched::time_trial("riviera", View::Overhead);
    watched.drive(900);
    while watched.car().speed > Fixed::ONE {
        watched.hold(Controls::from_keys(false, true, false, false), 1);
    }
    watched.hold(Controls::default(), 600);
    watched.draw();
    let marked = watched.pixels();

    watched.shared.restart();
    watched.draw();
    let darker = marked.iter().zip(watched.pixels()).filter(|&(&marked, clean)| marked < clean).count();
    // Two tyres, each over a pixel wide, for at least ten metres.
    assert!(darker > 2 * 45, "{darker}");
}

#[test]
fn an_open_road_is_drawn_to_both_its_ends_and_no_further() {
    /// Tarmac is a grey that leans to blue, and all the land here is green or sandy.
    fn is_tarmac(pixel: u32) -> bool {
        let [red, green, blue] = Rgb::new(pixel).channels();
        red.abs_diff(green) < 16 && (green..green.saturating_add(40)).contains(&blue)
    }

    for view in VIEWS {
        let mut watched = Watched::race(samples::hill_climb(), 0, view);
        let extent = watched.race.track().extent();
        for (end, inward) in [(extent.start, Fixed::ONE), (extent.end, -Fixed::ONE)] {
            watched.race.stand_at(Seat::FIRST, end + inward * 8);
            watched.above.restart(&watched.race);
            watched.draw();
            let pixels = watched.pixels();

            let edge = watched.road_at(end);
            let metre = watched.road_at(end + inward) - edge;
            // A barrier stands on the end itself.
            let clear = metre * Fixed::int(3);
            assert!(is_tarmac(pixels[index_of(edge + clear)]), "{view:?} at {end}");
            assert!(!is_tarmac(pixels[index_of(edge - clear)]), "{view:?} past {end}");
        }
    }
}

#[test]
fn a_view_can_follow_any_car() {
    let mut watched = Watched::race(Library::default().track("riviera").unwrap(), 3, View::Overhead);
    let rival = EntrantId(2);
    watched.above = AboveView::new(&watched.race, rival);
    // The player stays on the grid while the rivals drive off.
    watched.hold(Controls::default(), 1800);
    watched.draw();
    assert!(in_picture(watched.road_at(watched.race.entrant(rival).vehicle.car.place.along)));
    assert!(!in_picture(watched.road_ahead(Fixed::ZERO)));
}

#[test]
fn a_road_that_lies_ten_deep_paints_little_more_than_one_that_lies_once() {
    for view in VIEWS {
        let overdraw = |turns: u32| {
            let mut watched = Watched::race(samples::coil(60.0, turns), 0, view);
            watched.drive(2400);
            let along = watched.car().place.along;
            for metres in [-40, 0, 100] {
                let section = watched.race.track().place(along + Fixed::int(metres), Fixed::ZERO).index;
                assert!(!watched.map().is_cut_away(section, along), "{view:?}: {metres} m from the car");
            }
            watched.list.overdraw()
        };
        assert!(overdraw(10) < overdraw(1) * 2, "{view:?}");
    }
}

#[test]
fn a_crossing_is_no_pile() {
    for view in VIEWS {
        let mut watched = Watched::race(samples::figure_eight(), 0, view);
        assert!(watched.map().centre_points.iter().all(|point| point.pile.is_none()), "{view:?}");
    }
}
