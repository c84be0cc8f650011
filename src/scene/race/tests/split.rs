//! A split screen: each pane is the picture that its player would have alone.

use std::sync::Arc;

use super::{LEFT_OUT, rasterize};
use crate::math::Fixed;
use crate::raster::{DrawList, Rect, Size};
use crate::road::Constants;
use crate::scene::Art;
use crate::scene::race::split::for_a_pane;
use crate::scene::race::{Density, Panes, RaceView, SplitView, View};
use crate::scene::ui::{Fonts, Ui};
use crate::sim::race::{Race, Setup};
use crate::sim::{Controls, Seat};
use crate::world::Library;
use crate::world::track::Side;
use crate::world::trip::samples;

const FRAME: Size = Size { width: 320, height: 240 };

fn part_of(pixels: &[u32], frame: Size, area: Rect) -> Vec<u32> {
    let rows = pixels.chunks(frame.width.into()).take(area.bottom as usize).skip(area.top as usize);
    rows.flat_map(|row| &row[area.left as usize..area.right as usize]).copied().collect()
}

/// A race on a split screen, and beside it a view of each seat that knows of no other.
struct Compared {
    race: Race,
    split: SplitView,
    alone: Vec<RaceView>,
}

impl Compared {
    fn new(setup: Setup) -> Self {
        let race = Race::new(setup);
        let library = Library::default();
        let art = &mut Art::default();
        let split = SplitView::new(&race, Density::USUAL, art, &library).unwrap();
        let view_of = |seat| RaceView::following(seat, &race, Density::USUAL, art, &library).unwrap();
        Self { alone: race.setup().seats().map(view_of).collect(), split, race }
    }

    /// The first seat has the autopilot, and each other this steering and full throttle.
    fn tick(&mut self, others: Controls) {
        let constants = Constants::default();
        let first = self.race.autopilot(Seat::FIRST);
        self.race.step(&[first, others, others, others]);
        self.split.tick(&self.race, &constants);
        for view in &mut self.alone {
            view.tick(&self.race, &constants);
        }
    }

    #[track_caller]
    fn assert_alike(&mut self, cameras: [View; 4]) {
        let constants = Constants::default();
        for (seat, follower) in self.split.followers_mut() {
            follower.view = cameras[seat.0];
        }
        let mut list = DrawList::new(FRAME);
        self.split.draw(&mut list, &self.race, Fixed::ONE, &constants);
        let frame = rasterize(&list);
        let panes = Panes::of(FRAME, self.alone.len());
        for (index, view) in self.alone.iter_mut().enumerate() {
            let pane = panes.pane(index);
            let size = Size { width: pane.width() as u16, height: pane.height() as u16 };
            let mut list = DrawList::new(size);
            view.follower.view = cameras[index];
            view.draw(&mut list, &self.race, Fixed::ONE, &for_a_pane(&constants, size, FRAME));
            assert!(part_of(&frame, FRAME, pane) == rasterize(&list), "seat {index} at {:?}", self.race.clock());
        }
    }
}

fn on_riviera(players: usize) -> Setup {
    let library = Library::default();
    Setup::usual(Arc::new(library.track("riviera").unwrap()), &library).unwrap().with_players(players)
}

#[test]
fn no_pane_has_anothers_smoke_shake_or_camera() {
    let mut compared = Compared::new(Setup { rivals: 3, ..on_riviera(4) });
    for tick in 1..=1200 {
        compared.tick(Controls::from_keys(true, false, false, tick % 400 > 300));
        if tick % 200 == 0 {
            compared.assert_alike([View::Chase, View::Chase, View::Bumper, View::Isometric]);
            compared.assert_alike([View::Overhead, View::Isometric, View::Chase, View::Chase]);
        }
    }
    assert!(compared.race.entrant(Seat(1)).wall_hits > 0);
}

#[test]
fn on_a_trip_each_pane_has_its_own_world_however_far_apart_the_players_are() {
    let trip = Arc::new(samples::parse(samples::ONE_FORK).unwrap());
    let usual = Setup::usual(trip.legs[0].track.clone(), &Library::default()).unwrap().with_players(2);
    let mut compared = Compared::new(Setup { trip: Some(trip), route: vec![Side::Right], ..usual });
    let slow_and_on_the_verge = Controls { throttle: 120, steer: 10, ..Controls::default() };
    while !compared.race.is_over_for(Seat::FIRST) {
        compared.tick(slow_and_on_the_verge);
        if compared.race.age().0.is_multiple_of(500) {
            compared.assert_alike([View::Chase; 4]);
        }
    }
    assert_ne!(compared.alone[0].scene.tune(), compared.alone[1].scene.tune(), "they end in different worlds");
    assert_eq!(compared.split.tune(), compared.alone[0].scene.tune());
}

#[test]
fn every_pixel_is_painted_and_every_pane_has_a_hud_at_every_usual_size() {
    let fonts = Fonts::default();
    for players in 2..=4 {
        let Compared { race, mut split, .. } = Compared::new(on_riviera(players));
        for [width, height] in [[320, 240], [480, 320], [853, 361], [1920, 1080]] {
            let size = Size { width, height };
            let mut list = DrawList::new(size);
            split.draw(&mut list, &race, Fixed::ONE, &Constants::default());
            assert!(!rasterize(&list).contains(&LEFT_OUT), "{players} at {size:?}");

            list.clear();
            split.draw_hud(&mut Ui::over(&mut list, &fonts), &race);
            let hud = rasterize(&list);
            for pane in (0..players).map(|index| Panes::of(size, players).pane(index)) {
                // Clear of the borders and the tag, where the rank is.
                let corner = Rect::new(pane.left + 4, pane.top + 4, pane.width() / 4, pane.height() / 4);
                assert!(part_of(&hud, size, corner).iter().any(|&pixel| pixel != LEFT_OUT), "{players} at {size:?}");
            }
        }
    }
}
