//! Where the chase camera has the followed car, and what speed does to the view.

use super::stunts::straight_with;
use super::{TestDrive, rasterize};
use crate::math::{Fixed, Random};
use crate::raster::{DrawList, Rect, Size};
use crate::road::Constants;
use crate::scene::Art;
use crate::world::Library;

const SHAPES: [[u16; 2]; 5] = [[320, 180], [160, 144], [420, 180], [120, 300], [640, 100]];
/// The ends of each constant's range, its default, and a value between.
const SETTINGS: [(&str, [&str; 4]); 4] = [
    ("camera_height", ["0.8", "2.8", "6", "20"]),
    ("camera_distance", ["3", "5.5", "12", "30"]),
    ("horizon", ["0.1", "0.46", "0.6", "0.8"]),
    ("field_of_view", ["25", "48.5", "70", "100"]),
];

impl TestDrive {
    /// Draws the present moment with so many mixtures of the settings and the shapes.
    fn assert_framed(&mut self, mixtures: u32, random: &mut Random) {
        for _ in 0..mixtures {
            let picks = SETTINGS.map(|(name, values)| (name, values[random.below(values.len())]));
            for (name, value) in picks {
                self.constants.set(name, value).unwrap();
            }
            let [width, height] = SHAPES[random.below(SHAPES.len())];
            self.list = DrawList::new(Size { width, height });
            self.record();
            let context = format!("at {} m in {width}x{height} with {picks:?}", self.along());

            let cars = self.view.follower.on_the_road.chase.drawn_cars();
            let car = cars.first().unwrap_or_else(|| panic!("no car {context}"));
            // A sprite's bounds are rounded, and the springs may move it by a pixel.
            let Rect { left, top, right, bottom } = car.body;
            let overhang = (-left).max(-top).max(right - i32::from(width)).max(bottom - i32::from(height));
            assert!(overhang <= 2, "{:?} {context}", car.body);
            let middle = Rect::new(left.midpoint(right), top.midpoint(bottom) - 1, 1, 1);
            assert!(middle.intersection(car.clip).is_some(), "hidden {context}");

            // The ground under the car, where its shadow lies, is beyond the bottom of the picture.
            let nearest_ground = self.view.follower.road_rows()[0].depth;
            assert!(nearest_ground < car.depth, "no shadow {context}");
        }
    }
}

#[test]
fn the_car_and_its_shadow_stay_in_the_picture_over_a_jump_wherever_the_camera_is_put() {
    let mut drive = straight_with(250, "jump = 2");
    drive.constants.set("shake", "0").unwrap();
    let mut random = Random::new(1);
    drive.assert_framed(300, &mut random);
    for metres in (240..360).step_by(6) {
        drive.flat_out_to(metres).assert_framed(40, &mut random);
    }
}

#[test]
fn the_car_stays_in_the_picture_through_bends_hills_and_a_tunnel_wherever_the_camera_is_put() {
    let mut drive = TestDrive::on(Library::default().track("headland").unwrap(), &mut Art::default());
    let mut random = Random::new(2);
    for metres in (0..drive.race.track().length().floor()).step_by(15) {
        drive.constants = Constants::default();
        drive.to(metres).constants.set("shake", "0").unwrap();
        drive.assert_framed(5, &mut random);
    }
}

/// Whether the present moment looks any different with the constant `name` at 0.
fn shows(drive: &mut TestDrive, name: &str) -> bool {
    let with = drive.frame();
    let constants = drive.constants.clone();
    drive.constants.set(name, "0").unwrap();
    drive.record();
    drive.constants = constants;
    with != rasterize(&drive.list)
}

#[test]
fn the_view_trembles_and_streaks_only_near_top_speed_and_only_if_shake_is_on() {
    let mut drive = straight_with(0, "");
    for name in ["speed_kick", "speed_streaks"] {
        assert!(!shows(drive.flat_out_to(20), name), "{name}");
    }
    drive.flat_out_to(650);
    for name in ["speed_kick", "speed_streaks"] {
        drive.constants.set("shake", "1").unwrap();
        assert!(shows(&mut drive, name), "{name}");
        drive.constants.set("shake", "0").unwrap();
        assert!(!shows(&mut drive, name), "{name}");
    }
}

#[test]
fn a_boost_pad_kicks_the_view_wider_unless_shake_is_off() {
    let mut drive = straight_with(200, "boost = 0");
    // Pixels to a metre, times metres.
    let focal_length = |drive: &mut TestDrive, shake: &str| {
        drive.constants.set("shake", shake).unwrap();
        drive.record();
        let row = drive.view.follower.road_rows()[0];
        row.scale * row.depth
    };
    drive.flat_out_to(190);
    assert!((focal_length(&mut drive, "0") - focal_length(&mut drive, "1")).abs() < Fixed::ONE);
    drive.flat_out_to(215);
    assert!(focal_length(&mut drive, "1") < focal_length(&mut drive, "0") * 9 / 10);
}
