//! What the chase view shows of tunnels, weather, night and patches, judged by the pixels of whole frames.

use std::sync::Arc;

use super::*;
use crate::raster::{Paint, Rasterizer, Rgb, Size};
use crate::sim::Controls;
use crate::sim::race::Setup;
use crate::world::Kind;
use crate::world::track::samples;

const SIZE: Size = Size { width: 320, height: 180 };
const WEATHERS: [&str; 4] = ["clear", "fog", "rain", "snow"];

/// The autopilot on a ring road with a radius of 100 m, whose 16 points are 39 m apart.
struct Drive {
    race: Race,
    view: RaceView,
    constants: Constants,
    list: DrawList,
}

impl Drive {
    /// `extra` gives the further keys of each point.
    fn new(art: &mut Art, theme: &str, weather: &str, extra: impl Fn(i32) -> &'static str) -> Self {
        let point = |index: i32| {
            let (sin, cos) = (f64::from(index) * std::f64::consts::FRAC_PI_8).sin_cos();
            format!("{{ x = {:.2}, y = {:.2}, {} }},\n", 100.0 * sin, -100.0 * cos, extra(index))
        };
        let points: String = (0..16).map(point).collect();
        let track =
            samples::parse(&format!("theme = {theme:?}\nweather = {weather:?}\npoints = [\n{points}]")).unwrap();
        let library = Library::default();
        let race = Race::new(Setup { rivals: 0, laps: 9, ..Setup::usual(Arc::new(track), &library).unwrap() });
        let view = RaceView::new(&race, Density::USUAL, art, &library).unwrap();
        Self { race, view, constants: Constants::default(), list: DrawList::new(SIZE) }
    }

    fn to(&mut self, metres: i32) -> &mut Self {
        while self.race.player().car.place.along < Fixed::int(metres) {
            let controls = self.race.autopilot(crate::sim::Seat::FIRST);
            self.race.step(&[controls]);
            self.view.tick(&self.race, &self.constants);
        }
        self
    }

    fn record(&mut self) {
        self.list.clear();
        self.view.draw(&mut self.list, &self.race, Fixed::ONE, &self.constants);
    }

    /// A pixel that is left out holds `u32::MAX`.
    fn frame(&mut self) -> Vec<u32> {
        self.record();
        let mut pixels = vec![u32::MAX; SIZE.area()];
        Rasterizer::default().draw(&self.list, &mut pixels);
        pixels
    }
}

/// From 78 m to 470 m.
fn long_tunnel(point: i32) -> &'static str {
    if (2..12).contains(&point) { "tunnel = true" } else { "" }
}

#[test]
fn nothing_of_the_outside_shows_deep_in_a_bending_tunnel() {
    let mut art = Art::default();
    for theme in Library::default().ids(Kind::Theme) {
        let mut drive = Drive::new(&mut art, theme, "clear", long_tunnel);
        let mut shows_outside = |metres: i32| {
            drive.to(metres).constants = Constants::default();
            let usual = drive.frame();
            for (name, value) in
                [("sky_height", "1.5"), ("sprite_scale", "2"), ("parallax_near", "2"), ("floor_height", "1")]
            {
                drive.constants.set(name, value).unwrap();
            }
            usual != drive.frame()
        };
        assert!(shows_outside(20), "{theme}");
        (120..330).step_by(13).for_each(|metres| assert!(!shows_outside(metres), "{theme} at {metres} m"));
    }
}

#[test]
fn every_theme_fills_the_frame_in_every_weather_and_each_weather_looks_its_own() {
    let mut art = Art::default();
    for theme in Library::default().ids(Kind::Theme) {
        let skies = WEATHERS.map(|weather| {
            let mut drive = Drive::new(&mut art, theme, weather, long_tunnel);
            let grid = drive.frame();
            for metres in [40, 84, 440, 480] {
                assert!(!drive.to(metres).frame().contains(&u32::MAX), "{theme} in {weather} at {metres} m");
            }
            grid[..SIZE.area() / 3].to_vec()
        });
        assert!((1..4).all(|weather| !skies[..weather].contains(&skies[weather])), "{theme}");
    }
}

#[test]
fn rain_falls_in_the_open_and_in_views_from_above_but_not_in_a_tunnel() {
    let mut drive = Drive::new(&mut Art::default(), "coast", "rain", long_tunnel);
    let mut streaks = |metres: i32, view: View| {
        drive.to(metres).view.view = view;
        drive.record();
        let air = drive.list.planes().last().unwrap().spans();
        air.filter(|span| span.run.y < SIZE.height / 3 && !matches!(span.paint, Paint::Glass(_, 0))).count()
    };
    assert!(streaks(20, View::Chase) > 50 && streaks(20, View::Overhead) > 50);
    assert_eq!(streaks(200, View::Chase), 0);
}

#[test]
fn a_pad_is_seen_where_it_lies_and_its_chevrons_move() {
    let mut art = Art::default();
    // The pixels that a pad at the start line changes, seen from the grid after so many ticks of the countdown.
    let mut changed = |pad: &'static str, ticks: u32| -> Vec<(usize, u32)> {
        let [with, without] = [pad, ""].map(|keys| {
            let mut drive = Drive::new(&mut art, "coast", "clear", |point| if point == 0 { keys } else { "" });
            (0..ticks).for_each(|_| drive.race.step(&[Controls::default()]));
            drive.frame()
        });
        with.into_iter().enumerate().filter(|&(place, pixel)| pixel != without[place]).collect()
    };
    let [left, right] = ["boost = -3", "boost = 3"].map(|pad| {
        let pixels = changed(pad, 0);
        assert_ne!(pixels, changed(pad, 10));
        pixels.iter().map(|(place, _)| place % usize::from(SIZE.width)).sum::<usize>() / pixels.len()
    });
    // The pads are 6 m apart and about 25 m from an eye whose focal length is 200 pixels.
    assert!((35..65).contains(&(right - left)), "{left} and {right}");
}

#[test]
fn street_lamps_make_a_car_flash_only_if_shake_is_on() {
    let mut drive = Drive::new(&mut Art::default(), "city", "clear", |_| "");
    for (shake, flashes) in [("1", true), ("0", false)] {
        drive.constants.set("shake", shake).unwrap();
        let start = drive.race.player().car.place.along.floor();
        let lit = (start..start + 200).any(|metres| {
            let Drive { race, view, constants, .. } = drive.to(metres);
            let moment = Moment::latest(race, Seat::FIRST, constants);
            lights::on_car(&view.scene.world, &moment.followed_car(), Rgb::BLACK, moment) != Rgb::BLACK
        });
        assert_eq!(lit, flashes);
    }
}

#[test]
fn a_wet_night_with_a_tunnel_allocates_nothing_once_it_is_steady() {
    let mut drive = Drive::new(&mut Art::default(), "city", "rain", long_tunnel);
    let mut laps = |laps: std::ops::Range<i32>| {
        (laps.start * 628..laps.end * 628).step_by(4).for_each(|metres| drive.to(metres).record())
    };
    laps(0..3);
    assert_eq!(allocation_counter::measure(|| laps(3..4)).count_total, 0);
}
