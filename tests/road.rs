//! The scanline road through its public API, against the pinhole's own arithmetic.

use rasterway::math::Fixed;
use rasterway::raster::Size;
use rasterway::road::{Camera, Constants, Road, Station};

fn real(number: Fixed) -> f64 {
    number.to_bits() as f64 / Fixed::ONE.to_bits() as f64
}

fn fixed(number: f64) -> Fixed {
    Fixed::from_bits((number * Fixed::ONE.to_bits() as f64) as i64)
}

/// Seen with a focal length of 400 px from 2.5 m up, the horizon at row 166 and the focus 6 m ahead.
fn road(curvature: f64, height: impl Fn(f64) -> f64) -> Road {
    let mut constants = Constants::default();
    ["bend_strength", "hill_strength"].into_iter().for_each(|name| constants.set(name, "1").unwrap());
    let mut camera = Camera::new(Size { width: 640, height: 360 }, &constants);
    [camera.focal_length, camera.height, camera.horizon, camera.focus] = [400.0, 2.5, 166.0, 6.0].map(fixed);
    let station = |step: i32| {
        let depth = f64::from(step) * 2.0;
        Station { depth: fixed(depth), curvature: fixed(curvature), height: fixed(height(depth)) }
    };
    let mut road = Road::default();
    road.project(&camera, &constants, (0..).map(station));
    road
}

#[test]
fn each_row_of_a_level_road_sees_the_pinholes_depth() {
    let road = road(0.0, |_| 0.0);
    assert_eq!(road.rows().iter().map(|row| row.y).collect::<Vec<_>>(), (168..360).rev().collect::<Vec<_>>());
    for row in road.rows() {
        let depth = 2.5 * 400.0 / (f64::from(row.y) + 0.5 - 166.0);
        assert!((real(row.depth) / depth - 1.0).abs() < 1e-4 && row.centre.round() == 320, "{row:?}");
    }
}

#[test]
fn a_bend_is_its_curvature_integrated_twice() {
    let road = road(0.005, |_| 0.0);
    for depth in [6.0f64, 21.0, 100.5] {
        let expected = 320.0 + 0.005 * (depth - 6.0).powi(2) / 2.0 * 400.0 / depth;
        assert!((real(road.spot(fixed(depth)).unwrap().centre.x) - expected).abs() < 0.01, "at {depth} m");
    }
}

#[test]
fn a_hairpin_sweeps_off_the_screen_and_never_folds_back() {
    let road = road(1.0 / 8.0, |_| 0.0);
    let ahead: Vec<Fixed> = road.rows().iter().filter(|row| row.depth > Fixed::int(6)).map(|row| row.centre).collect();
    assert!(ahead.is_sorted() && ahead[ahead.len() - 1] > Fixed::int(640));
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
    let (near, far) = (road.rows()[0], road.rows()[road.rows().len() - 5]);
    let coverage =
        |row: &rasterway::road::Row, along| real(row.coverage(Fixed::int(along), Fixed::int(12), Fixed::HALF));
    assert!(coverage(&near, 3) > 0.999 && coverage(&near, 9) < 0.001);
    assert!((0..12).all(|along| coverage(&far, along) == 0.5));
}

/// The classic road at 480×320, on a track that is 12 m wide, with the stripes' offset at 20.
fn classic(curvature: f64, slope: f64) -> Road {
    let mut constants = Constants::default();
    let laws = [("bend_law", "classic"), ("road_look", "classic"), ("bend_strength", "1"), ("hill_strength", "1")];
    for (name, value) in laws.into_iter().chain([("stripe_length", "5"), ("fog_density", "0")]) {
        constants.set(name, value).unwrap();
    }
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

#[test]
fn each_classic_line_has_the_reference_depth_and_width() {
    let road = classic(0.0, 0.0);
    assert_eq!(road.rows().len(), 150);
    for (line, row) in (0..).zip(road.rows()) {
        let (depth, width) = (15200.0 / f64::from(160 - line), 245.0 * f64::from(168 - line) / 60.0);
        assert!(
            (real(row.depth) * 10.0 - depth).abs() < 0.01 && (real(row.scale) * 12.0 - width).abs() < 0.01,
            "{row:?}"
        );
        assert_eq!((row.y, row.centre), (319 - line, Fixed::int(240)));
    }
}

#[test]
fn a_full_classic_bend_reaches_463_5_whatever_the_hill() {
    for (line, row) in (0..).zip(classic(1.0 / 150.0, 0.0).rows()) {
        assert!((real(row.centre) - 240.0 - 0.01 * f64::from(line * (line + 1))).abs() < 0.01, "{row:?}");
    }
    let last = classic(1.0 / 150.0, 0.1).spot(fixed(1520.0 / 11.0 - 0.001)).unwrap().centre;
    assert!((real(last.x) - 463.5).abs() < 0.02 && (real(last.y) + 0.5 - 59.25).abs() < 0.02, "{last:?}");
}

#[test]
fn a_rising_classic_hill_skips_no_row_and_a_falling_one_has_its_crest_at_line_99() {
    let rising: Vec<i32> = classic(0.0, 0.1).rows().iter().map(|row| row.y).collect();
    assert_eq!(rising, (59..320).rev().collect::<Vec<_>>());
    let falling = classic(0.0, -0.1);
    assert!((real(falling.spot(fixed(1520.0 / 61.0)).unwrap().centre.y) + 0.5 - 270.5).abs() < 0.01);
    assert_eq!((falling.rows().last().unwrap().y, falling.spot(Fixed::int(100)).unwrap().clip.bottom), (270, 270));
}

#[test]
fn classic_stripes_change_at_the_reference_lines_and_fade_before_they_alias() {
    use rasterway::raster::{DrawList, Framebuffer, Rasterizer, Rgb};
    use rasterway::road::{Look, Roadside};

    let (road, black) = (classic(0.0, 0.0), [Rgb::BLACK; 2]);
    let (mut list, mut frame) = (DrawList::new(road.camera().size), Framebuffer::new(road.camera().size));
    let side = Roadside { edge: Fixed::int(1), wall: Fixed::int(9), verge: black, ground: black, shore: None };
    road.paint(&mut list, &Look { tarmac: black, kerb: black, line: Rgb::BLACK, fog: Rgb::BLACK }, |_| [side; 2]);
    Rasterizer::default().draw(&list, frame.pixels_mut());
    let grass = |line: usize| frame.pixels()[(319 - line) * 480];
    assert_eq!([grass(0), grass(44)], [0x00_7700, 0x00_6600]);
    assert_eq!(
        (1..=129).filter(|&line| grass(line) != grass(line - 1)).collect::<Vec<_>>(),
        [44, 76, 94, 106, 114, 120, 125, 129]
    );
    assert!((144..150).all(|line| grass(line) == grass(149)));
}
