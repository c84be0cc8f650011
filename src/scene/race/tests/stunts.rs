//! What the chase view shows of jumps, crashes, obstacles and nitro.

use std::sync::Arc;

use super::{SIZE, TestDrive};
use crate::math::{Angle, Fixed, fx};
use crate::raster::Rect;
use crate::scene::Art;
use crate::scene::race::cars::NITRO_FLAME;
use crate::scene::race::{Density, Moment, RaceView};
use crate::scene::ui::{Fonts, Ui};
use crate::sim::race::{Car, Race, Setup, Severity};
use crate::sim::{Controls, Seat};
use crate::world::Library;
use crate::world::track::samples;

/// A straight of 700 m, with these keys on its point at `metres`.
pub fn straight_with(metres: i32, keys: &str) -> TestDrive {
    let point = |y: i32| format!("{{ x = 0, y = {y}, {} }},\n", if y == metres { keys } else { "" });
    let straight: String = (0..=700).step_by(50).map(point).collect();
    let way_back =
        "{ x = 100, y = 800 }, { x = 300, y = 300 }, { x = 100, y = -250 }, { x = 0, y = -150 }, { x = 0, y = -75 }";
    TestDrive::on(samples::parse(&format!("points = [{straight}{way_back}]")).unwrap(), &mut Art::default())
}

impl TestDrive {
    pub fn car(&self) -> Car {
        self.race.entrant(Seat::FIRST).vehicle.car
    }

    pub fn step(&mut self, controls: Controls) {
        self.race.step(&[controls]);
        self.view.tick(&self.race, &self.constants);
    }

    pub fn step_flat_out(&mut self) {
        self.step(Controls { throttle: u8::MAX, ..Controls::default() });
    }

    pub fn flat_out_to(&mut self, metres: i32) -> &mut Self {
        while self.along() < metres {
            self.step_flat_out();
        }
        self
    }

    fn car_on_screen(&mut self) -> Rect {
        self.record();
        self.view.follower.followed_on_screen().expect("the followed car is drawn")
    }

    /// Holds the car to the picture, and to small steps in it, for so many ticks.
    fn assert_smooth_for(&mut self, ticks: u32, most_pixels: i32) {
        let middle = |body: Rect| [(body.left + body.right) / 2, (body.top + body.bottom) / 2];
        let mut before = middle(self.car_on_screen());
        for _ in 0..ticks {
            self.step_flat_out();
            let body = self.car_on_screen();
            assert!(body.top >= 0 && body.bottom <= SIZE.height.into(), "{body:?} at {} m", self.along());
            let now = middle(body);
            let step = (now[0] - before[0]).abs().max((now[1] - before[1]).abs());
            assert!(step <= most_pixels, "{before:?} to {now:?} at {} m", self.along());
            before = now;
        }
    }
}

#[test]
fn the_car_stays_in_the_picture_without_a_jerk_from_the_ramp_to_past_the_landing() {
    let mut drive = straight_with(250, "jump = 2");
    drive.constants.set("shake", "0").unwrap();
    drive.flat_out_to(235).assert_smooth_for(330, 4);
    assert!(!drive.car().is_airborne());
}

#[test]
fn no_pose_snaps_in_a_spin_or_a_roll() {
    for (keys, severity) in [("bales = 0, span = 5", Severity::Spin), ("tyres = 0, span = 5", Severity::Roll)] {
        let mut drive = straight_with(550, keys);
        drive.constants.set("shake", "0").unwrap();
        drive.flat_out_to(540);
        let shown = |drive: &TestDrive, blend: Fixed| {
            Moment { blend, ..Moment::latest(&drive.race, Seat::FIRST, &drive.constants) }.followed_car()
        };
        let mut before = shown(&drive, Fixed::ONE);
        let mut turned = Fixed::ZERO;
        let mut worst = None;
        for _ in 0..260 {
            drive.step_flat_out();
            worst = worst.max(drive.car().tumble.map(|tumble| tumble.severity));
            for blend in [Fixed::HALF, Fixed::ONE] {
                let now = shown(&drive, blend);
                let turns = [now.facing - before.facing, now.roll - before.roll].map(Angle::degrees);
                assert!(turns.iter().all(|degrees| degrees.abs() < fx!(3.5)), "{turns:?}");
                assert!((now.position - before.position).length() < fx!(0.35));
                assert!((now.altitude - before.altitude).abs() < fx!(0.05));
                turned += turns[0] + turns[1];
                before = now;
            }
        }
        assert_eq!(worst, Some(severity));
        assert!((340..380).contains(&turned.abs().round()), "{turned}");
    }
}

#[test]
fn a_rolling_car_stays_in_the_picture_without_a_jerk() {
    let mut drive = straight_with(550, "tyres = 0, span = 5");
    drive.constants.set("shake", "0").unwrap();
    drive.flat_out_to(545).assert_smooth_for(240, 4);
}

#[test]
fn a_blow_shakes_the_view_only_if_shake_is_on() {
    let mut drive = straight_with(100, "cones = 0, span = 5");
    drive.flat_out_to(100);
    let mut sway_with = |shake: &str| {
        drive.constants.set("shake", shake).unwrap();
        let columns = [0; 12].map(|_| {
            drive.step_flat_out();
            drive.record();
            drive.view.follower.road_rows()[0].centre
        });
        *columns.iter().max().unwrap() - *columns.iter().min().unwrap()
    };
    assert!(sway_with("1") > fx!(2));
    assert!(sway_with("0") < fx!(0.5));
}

#[test]
fn each_obstacle_and_a_jump_can_be_seen_from_150_metres() {
    let bare = straight_with(150, "").frame();
    for keys in ["cones = 3, span = 4", "signs = 3, span = 4", "bales = 3, span = 4", "tyres = 3, span = 4", "jump = 1"]
    {
        let frame = straight_with(150, keys).frame();
        let changed = frame.iter().zip(&bare).filter(|(with, without)| with != without).count();
        assert!(changed >= 3, "{keys}: {changed} pixels");
    }
}

#[test]
fn blue_flames_show_just_while_nitro_burns() {
    let library = Library::default();
    let mut drive = TestDrive::on(library.track("switchback").unwrap(), &mut Art::default());
    let has_flames = |drive: &mut TestDrive| drive.frame().contains(&NITRO_FLAME[0].packed());
    assert!(!has_flames(&mut drive));
    while !drive.car().nitro.is_burning() {
        assert!(!drive.race.entrant(Seat::FIRST).finished(), "the autopilot never used nitro");
        let controls = drive.race.autopilot(Seat::FIRST);
        drive.step(controls);
    }
    assert!(has_flames(&mut drive));
}

#[test]
fn a_name_tag_shows_in_a_pack_but_not_at_the_start() {
    let library = Library::default();
    let track = Arc::new(library.track("riviera").unwrap());
    let race = Race::new(Setup { rivals: 9, ..Setup::usual(track, &library).unwrap() });
    let view = RaceView::following(Seat::FIRST, &race, Density::USUAL, &mut Art::default(), &library).unwrap();
    let mut drive = TestDrive { race, view, ..straight_with(0, "") };
    let fonts = Fonts::default();
    let is_tagged = |drive: &mut TestDrive| {
        drive.record();
        drive.view.follower.name_plate(&Ui::over(&mut drive.list, &fonts), &drive.race).is_some()
    };
    assert!(!is_tagged(&mut drive));
    assert!((0..300).step_by(5).any(|metres| is_tagged(drive.to(metres))));
}
