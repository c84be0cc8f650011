//! What the chase view shows of tunnels, weather, night and patches.

use std::ops::Range;

use super::{IN_THE_OPEN, LEFT_OUT, SIZE, TestDrive, rasterize};
use crate::math::Fixed;
use crate::raster::{DrawList, Paint, Rect, Rgb};
use crate::road::{Camera, Constants, Road, Station};
use crate::scene::Art;
use crate::scene::race::cars::{CarAhead, CarPainter, Motion};
use crate::scene::race::chase::ChaseFrame;
use crate::scene::race::{Moment, View, lights};
use crate::sim::{Controls, Seat};
use crate::world::track::samples;
use crate::world::{Kind, Library};

/// Metres round the [`circle`].
const LAP: i32 = 628;

/// A road with a radius of 100 m, whose 16 points are 39 m apart. `extra` gives the further keys of each point.
pub fn circle(art: &mut Art, theme: &str, weather: &str, extra: impl Fn(i32) -> &'static str) -> TestDrive {
    let point = |index: i32| {
        let (sin, cos) = (f64::from(index) * std::f64::consts::FRAC_PI_8).sin_cos();
        format!("{{ x = {:.2}, y = {:.2}, {} }},\n", 100.0 * sin, -100.0 * cos, extra(index))
    };
    let points: String = (0..16).map(point).collect();
    let text = format!("theme = {theme:?}\nweather = {weather:?}\npoints = [\n{points}]");
    TestDrive::on(samples::parse(&text).unwrap(), art)
}

/// From 78 m to 470 m.
pub fn long_tunnel(point: i32) -> &'static str {
    if (2..12).contains(&point) { "tunnel = true" } else { "" }
}

/// Whether the picture changes with constants that touch only the backdrop and the scenery.
fn shows_the_outside(drive: &mut TestDrive) -> bool {
    let usual = drive.frame();
    drive.constants.set("sky_height", "1.5").unwrap();
    drive.constants.set("sprite_scale", "2").unwrap();
    drive.constants.set("parallax_near", "2").unwrap();
    drive.constants.set("floor_height", "1").unwrap();
    let changed = drive.frame();
    drive.constants = Constants::default();
    usual != changed
}

#[test]
fn nothing_of_the_outside_shows_deep_in_a_bending_tunnel() {
    let mut art = Art::default();
    for theme in Library::default().ids(Kind::Theme) {
        let mut drive = circle(&mut art, theme, "clear", long_tunnel);
        assert!(shows_the_outside(drive.to(20)), "{theme}");
        for metres in (120..330).step_by(13) {
            assert!(!shows_the_outside(drive.to(metres)), "{theme} at {metres} m");
        }
    }
}

#[test]
fn every_theme_fills_the_frame_in_every_weather_and_each_weather_looks_its_own() {
    let mut art = Art::default();
    for theme in Library::default().ids(Kind::Theme) {
        let mut skies = Vec::new();
        for weather in ["clear", "fog", "rain", "snow"] {
            let mut drive = circle(&mut art, theme, weather, long_tunnel);
            let sky = drive.frame()[..SIZE.area() / 3].to_vec();
            assert!(!skies.contains(&sky), "{theme} in {weather}");
            skies.push(sky);
            for metres in [40, 84, 440, 480] {
                assert!(!drive.to(metres).frame().contains(&LEFT_OUT), "{theme} in {weather} at {metres} m");
            }
        }
    }
}

#[test]
fn rain_falls_in_the_open_and_in_views_from_above_but_not_in_a_tunnel() {
    let mut drive = circle(&mut Art::default(), "coast", "rain", long_tunnel);
    drive.constants.set("speed_streaks", "0").unwrap();
    let mut streaks = |metres: i32, view: View| {
        drive.view.follower.view = view;
        drive.to(metres).record();
        let air = drive.list.planes().last().unwrap().spans();
        air.filter(|span| span.run.y < SIZE.height / 3 && !matches!(span.paint, Paint::Glass(_, 0))).count()
    };
    assert!(streaks(20, View::Chase) > 50);
    assert!(streaks(20, View::Overhead) > 50);
    assert_eq!(streaks(200, View::Chase), 0);
}

/// The picture from the grid after so many ticks of the countdown, with these keys on the point at the start line.
fn seen_from_the_grid(art: &mut Art, keys: &'static str, ticks: u32) -> Vec<u32> {
    let mut drive = circle(art, "coast", "clear", |point| if point == 0 { keys } else { "" });
    for _ in 0..ticks {
        drive.race.step(&[Controls::default()]);
    }
    drive.frame()
}

/// The index and the colour of each pixel that a pad changes.
fn changed_by(art: &mut Art, pad: &'static str, ticks: u32) -> Vec<(usize, u32)> {
    let with = seen_from_the_grid(art, pad, ticks);
    let without = seen_from_the_grid(art, "", ticks);
    with.into_iter().enumerate().filter(|&(index, pixel)| pixel != without[index]).collect()
}

#[test]
fn a_pad_is_seen_where_it_lies_and_its_chevrons_move() {
    let mut art = Art::default();
    let mut mean_column = |pad: &'static str| {
        let pixels = changed_by(&mut art, pad, 0);
        assert_ne!(pixels, changed_by(&mut art, pad, 10));
        pixels.iter().map(|(index, _)| index % usize::from(SIZE.width)).sum::<usize>() / pixels.len()
    };
    let left = mean_column("boost = -3");
    let right = mean_column("boost = 3");
    // The pads are 6 m apart and about 25 m from an eye whose focal length is 200 pixels.
    assert!((35..65).contains(&(right - left)), "{left} and {right}");
}

#[test]
fn street_lamps_make_a_car_flash_only_if_shake_is_on() {
    let mut drive = circle(&mut Art::default(), "city", "clear", |_| "");
    let mut flashes_with = |shake: &str| {
        drive.constants.set("shake", shake).unwrap();
        let start = drive.along();
        (start..start + 200).any(|metres| {
            let TestDrive { race, view, constants, .. } = drive.to(metres);
            let moment = Moment::latest(race, Seat::FIRST, constants);
            lights::on_car(&view.scene.world, &moment.followed_car(), Rgb::BLACK, moment) != Rgb::BLACK
        })
    };
    assert!(flashes_with("1"));
    assert!(!flashes_with("0"));
}

#[test]
fn a_wet_night_with_a_tunnel_allocates_nothing_once_it_is_steady() {
    let mut art = Art::default();
    let mut drive = circle(&mut art, "city", "rain", long_tunnel);
    for body in art.take_unbaked() {
        body.bake_all();
    }
    let mut drive_laps = |laps: Range<i32>| {
        for metres in (laps.start * LAP..laps.end * LAP).step_by(4) {
            drive.to(metres).record();
        }
    };
    drive_laps(0..3);
    assert_eq!(allocation_counter::measure(|| drive_laps(3..4)).count_total, 0);
}

#[test]
fn altitude_lifts_a_car_and_leaves_its_shadow_on_the_road() {
    let drive = circle(&mut Art::default(), "coast", "clear", |_| "");
    let moment = Moment::latest(&drive.race, Seat::FIRST, &drive.constants);
    let level = |metres: i32| Station { depth: Fixed::int(metres), curvature: Fixed::ZERO, height: Fixed::ZERO };
    let mut road = Road::default();
    road.project(&Camera::new(SIZE, &drive.constants), &drive.constants, (0..).map(level));
    let frame = ChaseFrame { road: &road, world: &drive.view.scene.world, moment };

    let rows_painted = |altitude: Fixed| {
        let car = CarAhead { index: 0, motion: Motion { altitude, ..moment.followed_car() }, depth: Fixed::int(20) };
        let mut list = DrawList::new(SIZE);
        list.set_shade(Rgb::BLACK);
        list.rect(Rect::EVERYTHING, Paint::Solid(Rgb::new(0x12_3456)));
        CarPainter::default().draw(&mut list, &frame, &car, IN_THE_OPEN);
        let pixels = rasterize(&list);
        let is_painted = |row: &[u32]| row.iter().any(|&pixel| pixel != pixels[0]);
        let rows = || pixels.chunks(SIZE.width.into());
        rows().position(is_painted).unwrap()..=rows().rposition(is_painted).unwrap()
    };
    let resting = rows_painted(Fixed::ZERO);
    let flying = rows_painted(Fixed::int(2));
    // Two metres, made a quarter higher as hills are, 20 m from an eye whose focal length is 200 pixels.
    assert!((21..29).contains(&(resting.start() - flying.start())), "{resting:?} {flying:?}");
    assert!(resting.end().abs_diff(*flying.end()) <= 1, "{resting:?} {flying:?}");
}
