//! The scanline road through its public API, against the pinhole's own arithmetic.

use rasterway::math::Fixed;
use rasterway::raster::{DrawList, Framebuffer, Rasterizer, Rgb, Size};
use rasterway::road::{Camera, Constants, Look, Road, Roadside, Row, Station};

fn real(number: Fixed) -> f64 {
    number.to_bits() as f64 / Fixed::ONE.to_bits() as f64
}

fn fixed(number: f64) -> Fixed {
    Fixed::from_bits((number * Fixed::ONE.to_bits() as f64) as i64)
}

#[track_caller]
fn assert_near(found: Fixed, expected: f64, tolerance: f64) {
    assert!((real(found) - expected).abs() < tolerance, "{found} is not within {tolerance} of {expected}");
}

/// The default constants, but with bends and hills at their true size.
fn unexaggerated() -> Constants {
    let mut constants = Constants::default();
    constants.set("bend_strength", "1").unwrap();
    constants.set("hill_strength", "1").unwrap();
    constants
}

fn pinhole() -> Camera {
    let mut camera = Camera::new(Size { width: 640, height: 360 }, &unexaggerated());
    camera.focal_length = fixed(400.0);
    camera.height = fixed(2.5);
    camera.horizon = fixed(166.0);
    camera.focus = fixed(6.0);
    camera
}

/// A steady bend with a station every 2 m, whose height at each depth is given.
fn road(curvature: f64, height: impl Fn(f64) -> f64) -> Road {
    let station = |step: i32| {
        let depth = f64::from(step) * 2.0;
        Station { depth: fixed(depth), curvature: fixed(curvature), height: fixed(height(depth)) }
    };
    let mut road = Road::default();
    road.project(&pinhole(), &unexaggerated(), (0..).map(station));
    road
}

fn ys_of(road: &Road) -> Vec<i32> {
    road.rows().iter().map(|row| row.y).collect()
}

#[test]
fn each_row_of_a_level_road_sees_the_pinholes_depth() {
    let road = road(0.0, |_| 0.0);
    assert_eq!(ys_of(&road), Vec::from_iter((168..360).rev()));
    for row in road.rows() {
        let depth = 2.5 * 400.0 / (f64::from(row.y) + 0.5 - 166.0);
        assert_near(row.depth, depth, depth * 1e-4);
        assert_eq!(row.centre.round(), 320, "{row:?}");
    }
}

#[test]
fn a_bend_is_its_curvature_integrated_twice() {
    let road = road(0.005, |_| 0.0);
    for depth in [6.0f64, 21.0, 100.5] {
        let metres_right = 0.005 * (depth - 6.0).powi(2) / 2.0;
        let spot = road.spot(fixed(depth)).unwrap();
        assert_near(spot.centre.x, 320.0 + metres_right * 400.0 / depth, 0.01);
    }
}

#[test]
fn unevenly_spaced_stations_give_the_same_bend() {
    let station = |metres| Station { depth: Fixed::int(metres), curvature: fixed(0.005), height: Fixed::ZERO };
    let mut road = Road::default();
    road.project(&pinhole(), &unexaggerated(), [1, 2, 3, 5, 20, 22, 90, 200].map(station));
    for depth in [4.0f64, 6.0, 21.0, 100.5] {
        let metres_right = 0.005 * (depth - 6.0).powi(2) / 2.0;
        let spot = road.spot(fixed(depth)).unwrap();
        assert_near(spot.centre.x, 320.0 + metres_right * 400.0 / depth, 0.01);
    }
}

#[test]
fn a_road_that_ends_before_the_focus_shows_nothing() {
    let station = |metres| Station { depth: Fixed::int(metres), curvature: Fixed::ZERO, height: Fixed::ZERO };
    let mut road = road(0.0, |_| 0.0);
    for last in 0..=6 {
        road.project(&pinhole(), &unexaggerated(), (0..=last).map(station));
        assert!(road.rows().is_empty(), "up to {last} m");
        assert!(road.spot(Fixed::int(2)).is_none(), "up to {last} m");
    }
}

#[test]
fn a_hairpin_sweeps_off_the_screen_and_never_folds_back() {
    let road = road(1.0 / 8.0, |_| 0.0);
    let past_focus = road.rows().iter().filter(|row| row.depth > Fixed::int(6));
    let centres: Vec<Fixed> = past_focus.map(|row| row.centre).collect();
    assert!(centres.is_sorted());
    assert!(centres[centres.len() - 1] > Fixed::int(640));
}

#[test]
fn a_crest_hides_the_road_behind_it_and_cuts_off_what_stands_there() {
    // A ramp up to 5 m at 60 m, and down again. The crest's row is 166 − 2.5 × 400 / 60.
    let road = road(0.0, |depth| (5.0 - (depth - 60.0).abs() / 8.0).max(0.0));
    assert!(road.rows().iter().all(|row| row.depth <= Fixed::int(60)));
    assert_eq!(road.spot(Fixed::int(90)).unwrap().clip.bottom, 149);
    assert_eq!(road.spot(Fixed::int(50)).unwrap().clip.bottom, i32::MAX);
}

#[test]
fn stripes_are_crisp_nearby_and_fade_to_their_mean_where_they_would_shimmer() {
    let road = road(0.0, |_| 0.0);
    let near = &road.rows()[0];
    let far = &road.rows()[road.rows().len() - 5];
    let coverage = |row: &Row, along| real(row.coverage(Fixed::int(along), Fixed::int(12), Fixed::HALF));
    assert!(coverage(near, 3) > 0.999);
    assert!(coverage(near, 9) < 0.001);
    assert!((0..12).all(|along| coverage(far, along) == 0.5));
}

/// The classic road at 480×320, on a track that is 12 m wide, with the eye 2 m along its stripes.
fn classic(curvature: f64, slope: f64) -> Road {
    let mut constants = unexaggerated();
    constants.set("bend_law", "classic").unwrap();
    constants.set("road_look", "classic").unwrap();
    constants.set("stripe_length", "5").unwrap();
    constants.set("fog_density", "0").unwrap();
    let mut camera = Camera::new(Size { width: 480, height: 320 }, &constants);
    camera.along = fixed(2.0);
    let station = |step: i32| Station {
        depth: Fixed::int(step),
        curvature: fixed(curvature),
        height: fixed(slope * f64::from(step)),
    };
    let mut road = Road::default();
    road.project(&camera, &constants, (0..).map(station));
    road
}

/// The depth of a classic line, in metres.
fn depth_of_line(line: i32) -> f64 {
    1520.0 / f64::from(160 - line)
}

#[test]
fn each_classic_line_has_the_reference_depth_and_width() {
    let road = classic(0.0, 0.0);
    assert_eq!(road.rows().len(), 150);
    for (line, row) in (0..).zip(road.rows()) {
        assert_near(row.depth, depth_of_line(line), 0.001);
        assert_near(row.scale * 12, 245.0 * f64::from(168 - line) / 60.0, 0.01);
        assert_eq!(row.y, 319 - line);
        assert_eq!(row.centre, Fixed::int(240));
    }
}

#[test]
fn a_full_classic_bend_reaches_463_5_whatever_the_hill() {
    let level = classic(1.0 / 150.0, 0.0);
    for (line, row) in (0..).zip(level.rows()) {
        assert_near(row.centre, 240.0 + 0.01 * f64::from(line * (line + 1)), 0.01);
    }
    let rising = classic(1.0 / 150.0, 0.1);
    let last = rising.spot(fixed(depth_of_line(149) - 0.001)).unwrap().centre;
    assert_near(last.x, 463.5, 0.02);
    assert_near(last.y + Fixed::HALF, 59.25, 0.02);
}

#[test]
fn a_rising_classic_hill_skips_no_row_and_a_falling_one_has_its_crest_at_line_99() {
    let rising = classic(0.0, 0.1);
    assert_eq!(ys_of(&rising), Vec::from_iter((59..320).rev()));

    let falling = classic(0.0, -0.1);
    let crest = falling.spot(fixed(depth_of_line(99))).unwrap();
    assert_near(crest.centre.y + Fixed::HALF, 270.5, 0.01);
    assert_eq!(falling.rows().last().unwrap().y, 270);
    assert_eq!(falling.spot(Fixed::int(100)).unwrap().clip.bottom, 270);
}

/// A narrow road in black. Only the classic look, which has its own colours, shows.
fn painted(road: &Road) -> Framebuffer {
    let black = [Rgb::BLACK; 2];
    let look = Look { tarmac: black, kerb: black, line: Rgb::BLACK, fog: Rgb::BLACK };
    let side = Roadside { edge: Fixed::int(1), wall: Fixed::int(9), verge: black, ground: black, shore: None };
    let mut list = DrawList::new(road.camera().size);
    road.paint(&mut list, &look, |_| [side; 2]);
    let mut frame = Framebuffer::new(road.camera().size);
    Rasterizer::default().draw(&list, frame.pixels_mut());
    frame
}

#[test]
fn classic_stripes_change_at_the_reference_lines_and_fade_before_they_alias() {
    let frame = painted(&classic(0.0, 0.0));
    let grass = |line: usize| frame.pixels()[(319 - line) * 480];
    assert_eq!(grass(0), 0x00_7700);
    assert_eq!(grass(44), 0x00_6600);
    let changes: Vec<usize> = (1..=129).filter(|&line| grass(line) != grass(line - 1)).collect();
    assert_eq!(changes, [44, 76, 94, 106, 114, 120, 125, 129]);
    assert!((144..150).all(|line| grass(line) == grass(149)));
}
