//! Roads of known shape, recorded badly. Most are tables in metres, so that the track lies just where its line does.

use std::f64::consts::{PI, TAU};

use super::super::Shape;
use super::*;
use crate::math::Random;

/// A point of a curve for each metre or so of a `length`, by the share of the way along it.
fn curve(length: f64, at: impl Fn(f64) -> Xy) -> Vec<Xy> {
    (0..=length as usize).map(|metre| at(metre as f64 / length.floor())).collect()
}

/// A lumpy loop of about 3 km, anticlockwise.
fn circuit() -> Vec<Xy> {
    curve(3000.0, |share| Xy::new(400.0 + 110.0 * (3.0 * TAU * share).sin(), 0.0).rotated(TAU * share))
}

fn polyline(corners: &[Xy]) -> Vec<Xy> {
    corners.windows(2).flat_map(|pair| curve(pair[0].distance(pair[1]), |share| pair[0].lerp(pair[1], share))).collect()
}

fn length_of(points: &[Xy]) -> f64 {
    points.windows(2).map(|pair| pair[0].distance(pair[1])).sum()
}

/// With a standard deviation of about 1.
fn noise(random: &mut Random) -> f64 {
    (0..12).map(|_| float(random.share())).sum::<f64>() - 6.0
}

/// Every `stride`th point, with `spread` metres of noise.
fn recorded(points: &[Xy], stride: usize, spread: f64) -> Vec<Xy> {
    let mut random = Random::new(stride as u64);
    points
        .iter()
        .step_by(stride)
        .map(|&point| point + Xy::new(noise(&mut random), noise(&mut random)) * spread)
        .collect()
}

fn table(points: &[Xy], height: impl Fn(usize) -> f64) -> String {
    let row = |(index, point): (usize, &Xy)| format!("{:.2},{:.2},{:.2}\n", point.x, point.y, height(index));
    "x_m,y_m,z_m\n".to_owned() + &points.iter().enumerate().map(row).collect::<String>()
}

fn level_road(points: &[Xy]) -> Road {
    road_of(table(points, |_| 0.0), &Options::default()).unwrap()
}

/// The most that a point of either line is from the other.
fn furthest_apart(one: &[Xy], other: &[Xy]) -> f64 {
    let furthest = |from: &[Xy], to: &[Xy]| {
        let distance = |point: &Xy| to.iter().map(|other| point.distance(*other)).fold(f64::INFINITY, f64::min);
        from.iter().step_by(3).map(distance).fold(0.0, f64::max)
    };
    furthest(one, other).max(furthest(other, one))
}

#[track_caller]
fn assert_follows(road: &Road, truth: &[Xy], metres: f64, share_of_length: f64) {
    assert_near(furthest_apart(&middle_of(road), truth), 0.0, metres);
    assert_near(road.length / length_of(truth), 1.0, share_of_length);
}

/// Positive if it runs anticlockwise.
fn area(points: &[Xy]) -> f64 {
    points.windows(2).map(|pair| (pair[0] - points[0]).cross(pair[1] - points[0])).sum::<f64>() / 2.0
}

fn steepest(road: &Road) -> f64 {
    track_of(&road.text).unwrap().sections().iter().map(|section| float(section.slope).abs()).fold(0.0, f64::max)
}

#[test]
fn a_clean_line_is_kept_in_few_points_and_repeats_exactly() {
    let road = level_road(&recorded(&circuit(), 5, 0.0));
    assert_follows(&road, &circuit(), 1.5, 0.002);
    assert!(!road.is_open && road.points < 50, "{}", road.text);
    assert_eq!(road.text, level_road(&recorded(&circuit(), 5, 0.0)).text);
}

#[test]
fn noise_adds_no_length_at_any_pace() {
    for (stride, spread) in [(1, 3.0), (5, 1.5), (25, 2.0)] {
        let road = level_road(&recorded(&circuit(), stride, spread));
        assert_follows(&road, &circuit(), 5.0, 0.005);
        assert_says(&road.changes, "m of noise");
    }
}

#[test]
fn stops_and_strays_leave_no_trace() {
    let mut points = recorded(&circuit(), 4, 1.0);
    let stop = curve(300.0, |share| points[300] + Xy::new(9.0 * (7.0 * share).sin(), 0.0).rotated(60.0 * share));
    points.splice(300..300, stop);
    points[100] += Xy::new(300.0, -80.0);
    points.insert(0, Xy::new(25_000.0, 0.0));
    let road = level_road(&points);
    assert_follows(&road, &circuit(), 6.0, 0.01);
    assert_says(&road.changes, "2 stray points");
    assert_says(&road.changes, "at 1 stop");
}

#[test]
fn a_wide_scribble_at_a_stop_leaves_no_loop_in_the_road() {
    for seed in 0..8 {
        let mut random = Random::new(seed);
        let mut points = recorded(&polyline(&[Xy::new(0.0, 0.0), Xy::new(2000.0, 0.0)]), 25, 0.0);
        let stop = points[40];
        let scribble = (0..30).map(|_| stop + Xy::new(noise(&mut random), noise(&mut random)) * 12.0);
        points.splice(40..40, scribble);
        let middle = middle_of(&level_road(&points));
        assert!(middle.windows(2).all(|pair| pair[1].x > pair[0].x), "seed {seed}");
    }
}

#[test]
fn of_several_laps_one_is_kept_unless_the_road_is_to_be_open() {
    let paddock = polyline(&[Xy::new(600.0, -150.0), circuit()[0]]);
    let session = [&paddock[..], &circuit(), &circuit(), &circuit()[..1700]].concat();
    let points = recorded(&session, 20, 1.0);
    assert_follows(&level_road(&points), &circuit(), 4.0, 0.005);
    let whole = road_of(table(&points, |_| 0.0), &Options { shape: Some(Shape::Open), ..Options::default() }).unwrap();
    assert_near(whole.length / length_of(&session), 1.0, 0.02);
}

#[test]
fn a_line_is_a_loop_if_its_ends_are_near_or_if_it_is_told() {
    assert!(!level_road(&circuit()[..2970]).is_open);
    assert!(level_road(&circuit()[..2500]).is_open);
    let told = Options { shape: Some(Shape::Loop), ..Options::default() };
    assert!(!road_of(table(&circuit()[..2500], |_| 0.0), &told).unwrap().is_open);
}

#[test]
fn a_way_out_and_back_is_laid_side_by_side() {
    let out = &circuit()[..1200];
    let both_ways: Vec<Xy> = out.iter().chain(out.iter().rev()).copied().collect();
    let road = level_road(&recorded(&both_ways, 6, 1.0));
    assert_follows(&road, &both_ways, 12.0, 0.02);
    let middle = middle_of(&road);
    for (index, point) in middle.iter().enumerate() {
        let other_stretches = &middle[(index + 15).min(middle.len() - 15)..middle.len() - 15];
        assert!(other_stretches.iter().all(|other| point.distance(*other) > 7.5), "at section {index}");
    }
}

#[test]
fn switchbacks_keep_their_tips_and_their_length() {
    let tips: Vec<Xy> = (0..12).map(|leg| Xy::new(f64::from(leg % 2) * 200.0, f64::from(leg) * 12.0)).collect();
    let road = level_road(&tips);
    assert_follows(&road, &polyline(&tips), 12.0, 0.03);
    assert_says(&road.changes, "opened 10 tight bends");
}

#[test]
fn a_start_in_a_corner_moves_to_a_straight_and_the_sides_stay_straight() {
    let square = [[0.0, 0.0], [500.0, 0.0], [500.0, 400.0], [0.0, 400.0], [0.0, 0.0]].map(|[x, y]| Xy::new(x, y));
    let road = level_road(&square);
    assert_follows(&road, &polyline(&square), 4.0, 0.005);
    assert!(middle_of(&road)[0].length() > 35.0, "{}", road.text);
}

#[test]
fn heights_lose_their_faults_and_keep_their_climb() {
    let points = recorded(&circuit()[..2000], 10, 0.0);
    let faulty = |index: usize| match index {
        0..3 | 90 => 0.0,
        40 => 2000.0,
        120 => -9999.0,
        _ => 500.0 + index as f64 + (index % 3) as f64,
    };
    let road = road_of(table(&points, faulty), &Options::default()).unwrap();
    assert_near(road.rise, 198.0, 5.0);
    assert!(steepest(&road) < 0.2, "{}", road.text);

    let cliff = road_of(table(&points, |index| index.clamp(80, 100) as f64 * 10.0), &Options::default()).unwrap();
    assert_near(cliff.rise, 200.0, 1.0);
    assert_near(steepest(&cliff), 0.4, 0.1);
}

#[test]
fn a_level_figure_of_eight_gets_a_bridge() {
    let eight = curve(2000.0, |share| Xy::new(300.0 * (TAU * share).cos(), 150.0 * (2.0 * TAU * share).sin()));
    assert_near(level_road(&eight).rise, 8.0, 0.7);
    assert_near(level_road(&circuit()).rise, 0.0, 0.0);
    let from_the_crossing = level_road(&[&eight[500..], &eight[..=500]].concat());
    assert!(middle_of(&from_the_crossing)[0].length() > 35.0, "{}", from_the_crossing.text);
}

#[test]
fn the_globe_keeps_lengths_and_handedness_everywhere() {
    // The metres in a degree of latitude and of longitude, from the tables for WGS 84.
    for (latitude, longitude, north, east) in
        [(45.0, 9.0, 111_132.0, 78_847.0), (-15.0, 180.0, 110_649.0, 107_551.0), (75.0, 0.0, 111_618.0, 28_902.0)]
    {
        let row = |point: &Xy| {
            let wrapped = (longitude + point.x / east + 180.0).rem_euclid(360.0) - 180.0;
            format!("{},{wrapped}\n", latitude + point.y / north)
        };
        let road =
            road_of("lat,lon\n".to_owned() + &circuit().iter().map(row).collect::<String>(), &Options::default());
        let road = road.unwrap();
        assert_near(road.length / length_of(&circuit()), 1.0, 0.002);
        assert_near(area(&middle_of(&road)) / area(&circuit()), 1.0, 0.005);
    }
}

#[test]
fn a_drawing_is_as_long_as_it_is_told_and_runs_as_it_looks() {
    let clockwise_on_the_page = "<svg><circle r='4'/></svg>";
    for (length, metres) in [(None, 3000.0), (Some(800.0), 800.0)] {
        let road = road_of(clockwise_on_the_page, &Options { length, ..Options::default() }).unwrap();
        assert_near(road.length / metres, 1.0, 0.003);
        assert_near(area(&middle_of(&road)) / (metres * metres / (4.0 * PI)), -1.0, 0.01);
    }
}

#[test]
fn a_road_past_the_limits_is_shrunk_or_cut_as_told() {
    let far = table(&[Xy::new(0.0, 0.0), Xy::new(90_000.0, 0.0), Xy::new(150_000.0, 40_000.0)], |_| 0.0);
    let whole = road_of(&far, &Options::default()).unwrap();
    assert_near(whole.length, 64_000.0, 1000.0);
    assert_says(&whole.changes, "shrank the road from 162.1 km");
    let part = road_of(&far, &Options { from: Some(88_000.0), to: Some(93_000.0), ..Options::default() }).unwrap();
    assert_near(part.length, 5000.0, 10.0);
}

#[test]
fn any_scribble_becomes_a_track() {
    for seed in 0..40 {
        let mut random = Random::new(seed);
        let size = [30.0, 100.0, 400.0][random.below(3)];
        let corners: Vec<Xy> =
            (0..3 + random.below(20)).map(|_| Xy::new(noise(&mut random), noise(&mut random)) * size).collect();
        let shape = [None, Some(Shape::Open), Some(Shape::Loop)][random.below(3)];
        let road =
            road_of(table(&corners, |index| (index % 3) as f64 * 40.0), &Options { shape, ..Options::default() });
        let road = road.unwrap_or_else(|problem| panic!("seed {seed}: {problem}"));
        assert!(steepest(&road) < 0.5, "seed {seed}: {}", steepest(&road));
    }
}
