//! Several views of one scene.

use std::sync::Arc;

use super::{SIZE, rasterize};
use crate::math::Fixed;
use crate::raster::{DrawList, Rect, Size};
use crate::road::Constants;
use crate::scene::Art;
use crate::scene::race::{Density, Follower, Moment, RaceScene, View};
use crate::scene::ui::{Fonts, Ui};
use crate::sim::race::{EntrantId, Race, Setup};
use crate::sim::{Controls, Seat};
use crate::world::track::Weather;
use crate::world::{Library, Track};

const SEATS: [Seat; 2] = [Seat(0), Seat(1)];

/// Two seats in the rain, where every car raises spray.
struct SplitScreen {
    race: Race,
    scene: RaceScene,
    followers: [Follower; 2],
    constants: Constants,
    fonts: Fonts,
}

impl SplitScreen {
    fn new() -> Self {
        let library = Library::default();
        let mut track: Track = library.track("riviera").unwrap();
        track.weather = Weather::Rain;
        let mut setup = Setup::usual(Arc::new(track), &library).unwrap();
        setup.players.push(setup.players[0].clone());
        let race = Race::new(setup);
        let scene = RaceScene::new(&race, Density::USUAL, &mut Art::default(), &library).unwrap();
        let followers = SEATS.map(|seat| Follower::new(&scene, &race, seat.into()));
        Self { race, scene, followers, constants: Constants::default(), fonts: Fonts::default() }
    }

    /// The second seat drives off at once, and the first this many ticks from the beginning.
    fn drive(&mut self, ticks: u32, first_seat_waits: u32) {
        for tick in 0..ticks {
            let mut controls = SEATS.map(|seat| self.race.autopilot(seat));
            if tick < first_seat_waits {
                controls[0] = Controls::default();
            }
            self.race.step(&controls);
            self.scene.tick(&self.race, &SEATS.map(EntrantId::from));
            for follower in &mut self.followers {
                follower.tick(&self.scene, &self.race, &self.constants);
            }
        }
    }

    fn record(&mut self, list: &mut DrawList, seat: Seat) {
        let follower = &mut self.followers[seat.0];
        follower.draw(list, &mut self.scene, &self.race, Fixed::HALF, &self.constants);
        follower.draw_hud(&mut Ui::over(list, &self.fonts), &self.race);
    }

    fn alone(&mut self, seat: Seat) -> Vec<u32> {
        let mut list = DrawList::new(SIZE);
        self.record(&mut list, seat);
        rasterize(&list)
    }

    /// The first seat's view over the second's.
    fn together(&mut self) -> Vec<u32> {
        let mut list = DrawList::new(Size { height: 2 * SIZE.height, ..SIZE });
        for seat in SEATS {
            let top = seat.0 as i32 * i32::from(SIZE.height);
            list.inset(Rect::new(0, top, SIZE.width.into(), SIZE.height.into()), |list| self.record(list, seat));
        }
        rasterize(&list)
    }
}

#[test]
fn two_seats_are_two_views_in_one_frame_each_as_it_would_be_alone() {
    let mut split = SplitScreen::new();
    split.drive(1200, 400);
    for view in [View::Chase, View::Bumper, View::Isometric, View::Overhead] {
        split.followers[1].view = view;
        let frame = split.together();
        let (upper, lower) = frame.split_at(SIZE.area());
        assert!(upper == split.alone(SEATS[0]), "{view:?}");
        assert!(lower == split.alone(SEATS[1]), "{view:?}");
        assert!(upper != lower, "{view:?}");
    }
}

#[test]
fn spray_is_raised_behind_each_followed_car_however_far_apart_they_are() {
    let mut split = SplitScreen::new();
    split.drive(2400, 1500);
    let along = |seat: Seat| split.race.entrant(seat).vehicle.car.place.along;
    assert!(along(SEATS[1]) - along(SEATS[0]) > Fixed::int(200));
    for seat in SEATS {
        let moment = Moment::latest(&split.race, seat, &split.constants);
        let is_near = |position: Fixed| (position - along(seat)).abs() < Fixed::int(10);
        assert!(split.scene.world.particles.live().iter().any(|particle| is_near(particle.position_in(moment).z)));
    }
}
