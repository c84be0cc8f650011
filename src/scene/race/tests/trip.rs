//! A trip: its forks, its open country, and the change from one world to the next.

use std::sync::Arc;

use super::{LEFT_OUT, SIZE, TestDrive};
use crate::math::Fixed;
use crate::raster::{DrawList, Rgb};
use crate::road::Constants;
use crate::scene::Art;
use crate::scene::race::{Density, RaceView, View};
use crate::sim::Seat;
use crate::sim::race::{Race, Setup};
use crate::world::track::{Joint, Side};
use crate::world::trip::samples;
use crate::world::{Library, Track};

const VIEWS: [View; 4] = [View::Chase, View::Bumper, View::Isometric, View::Overhead];

/// From the coast, to the mountains on the left or the city on the right.
fn drive_by(arm: Side) -> (TestDrive, Joint) {
    let library = Library::default();
    let trip = Arc::new(samples::parse(samples::ONE_FORK).unwrap());
    let usual = Setup::usual(trip.legs[0].track.clone(), &library).unwrap();
    let race = Race::new(Setup { trip: Some(trip), route: vec![arm], traffic: Some(0), ..usual });
    let view = RaceView::following(Seat::FIRST, &race, Density::USUAL, &mut Art::default(), &library).unwrap();
    let link = race.journey().unwrap().route().legs[0].link.unwrap();
    (TestDrive { race, view, constants: Constants::default(), list: DrawList::new(SIZE) }, link)
}

/// The sum, over all channels of all pixels, of how far two frames are apart.
fn difference(one: &[u32], other: &[u32]) -> u32 {
    let channels = |&pixel: &u32| Rgb::new(pixel).channels();
    let pairs = one.iter().flat_map(channels).zip(other.iter().flat_map(channels));
    pairs.map(|(one, other)| u32::from(one.abs_diff(other))).sum()
}

impl TestDrive {
    fn in_each_view(&mut self) -> [Vec<u32>; VIEWS.len()] {
        VIEWS.map(|view| {
            self.view.follower.view = view;
            self.frame()
        })
    }

    /// For each view, how much each of the next ticks changes the picture, from the least to the most.
    fn changes_over(&mut self, ticks: usize) -> [Vec<u32>; VIEWS.len()] {
        let mut changes = VIEWS.map(|_| Vec::new());
        let mut before = self.in_each_view();
        for _ in 0..ticks {
            let controls = self.race.autopilot(Seat::FIRST);
            self.race.step(&[controls]);
            self.view.tick(&self.race, &self.constants);
            let after = self.in_each_view();
            for (view, changes) in changes.iter_mut().enumerate() {
                assert!(!after[view].contains(&LEFT_OUT));
                changes.push(difference(&before[view], &after[view]));
            }
            before = after;
        }
        changes.iter_mut().for_each(|changes| changes.sort_unstable());
        changes
    }
}

#[test]
fn no_view_has_a_cut_at_the_nose_or_the_handover_or_half_way_to_the_next_world() {
    for arm in Side::BOTH {
        let (mut drive, link) = drive_by(arm);
        for past_the_nose in [-3, 120, 270] {
            drive.to(link.nose.floor() + past_the_nose - 4);
            for (view, changes) in VIEWS.iter().zip(drive.changes_over(16)) {
                // From above the map moves by whole pixels, so some ticks change twice as much as others.
                let [.., second_most, most] = changes[..] else { panic!("too few ticks") };
                assert!(most < second_most * 4 / 3, "{view:?}, {past_the_nose} m along the {arm:?} arm: {changes:?}");
            }
        }
    }
}

#[test]
fn each_arm_leads_to_its_own_sky_and_tune_and_a_restart_to_the_first() {
    let library = Library::default();
    for (arm, theme, tune) in [(Side::Left, "alpine", "summit"), (Side::Right, "city", "midnight")] {
        let (mut drive, link) = drive_by(arm);
        let at_the_start = (drive.race.clone(), drive.frame());
        assert_eq!(drive.to(link.nose.floor()).view.scene.tune(), "seaside");

        drive.to(link.start.floor());
        assert_eq!(drive.view.scene.tune(), tune);
        assert_eq!(drive.view.scene.world.art.theme.sky.0, library.theme(theme).unwrap().sky.0);

        drive.race = at_the_start.0;
        drive.view.restart(&drive.race);
        assert!(drive.frame() == at_the_start.1);
    }
}

#[test]
fn a_car_that_backs_out_of_one_arm_is_shown_the_other() {
    let (mut drive, link) = drive_by(Side::Right);
    let arm_on_show = |drive: &TestDrive| drive.view.scene.world.track.road_at(link.nose).arm.unwrap().side;
    assert_eq!(arm_on_show(drive.to(link.nose.floor() + 20)), Side::Right);

    drive.race.stand_at(Seat::FIRST, link.nose - Fixed::int(50));
    assert_eq!(arm_on_show(drive.to(link.nose.floor() - 45)), Side::Left);
    assert!(!drive.frame().contains(&LEFT_OUT));
}

#[test]
fn the_other_arm_is_lined_with_scenery_and_nothing_stands_on_it() {
    for arm in Side::BOTH {
        let (mut drive, link) = drive_by(arm);
        let world = &drive.to(link.nose.floor() + 10).view.scene.world;
        let mut past_the_axis = 0;
        for (_, item) in world.scenery.ahead(link.nose + Fixed::int(10), Fixed::int(300)) {
            let road = world.track.road_at(item.along);
            let fork = road.arm.unwrap();
            if fork.is_past_axis(item.across) && !item.furniture {
                let across = fork.mirrored(item.across);
                assert!(across < -road.edge[0] || across > road.edge[1], "{item:?}");
                past_the_axis += 1;
            }
        }
        assert!(past_the_axis > 100, "{past_the_axis}");
    }
}

#[test]
fn all_that_can_be_hit_in_open_country_is_shown_where_it_stands_and_no_wall_is() {
    let track = Track::clone(&Library::default().trip("road-trip").unwrap().legs[0].track);
    let drive = TestDrive::on(track, &mut Art::default());
    let world = &drive.view.scene.world;
    assert!(world.track.hazards().len() > 20);
    for hazard in world.track.hazards() {
        let mut near = world.scenery.ahead(hazard.along - Fixed::HALF, Fixed::ONE);
        assert!(near.any(|(_, item)| item.across == hazard.across && item.furniture), "{hazard:?}");
        let section = world.track.place(hazard.along, hazard.across).index;
        assert_eq!(world.walls.at(section)[Side::of(hazard.across) as usize], None);
    }
}
