//! Obstacles, jumps and crashes, seen from above.

use super::{VIEWS, Watched, index_of};
use crate::math::{Angle, Fixed, Vec2, fx};
use crate::raster::Rgb;
use crate::scene::race::View;
use crate::sim::Controls;
use crate::sim::race::Car;
use crate::world::track::samples;

/// A time trial down a long straight to the east, with these keys at a point so many `metres` along it.
fn straight_with(metres: i32, keys: &str, view: View) -> Watched {
    let ends = "{x=900,y=0}, {x=1000,y=0}, {x=1000,y=300}, {x=-200,y=300}, {x=-200,y=0}, {x=-100,y=0}";
    let track = samples::parse(&format!("points = [{{x=0,y=0}}, {{x={metres},y=0,{keys}}}, {ends}]")).unwrap();
    Watched::race(track, 0, view)
}

impl Watched {
    /// Holds the throttle down, and then draws.
    fn charge_until(&mut self, is_there: impl Fn(&Car) -> bool) {
        while !is_there(self.car()) {
            assert!(self.race.age().seconds() < fx!(30), "it never happened");
            self.hold(Controls::from_keys(true, false, false, false), 1);
        }
        self.draw();
    }

    /// Those within `reach` of a pixel, both ways, that are of a colour that `is_wanted`.
    fn count_round(&self, middle: Vec2, reach: i32, is_wanted: fn([i32; 3]) -> bool) -> usize {
        let pixels = self.pixels();
        let offsets = (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| Vec2::int(x, y)));
        let colour_at = |offset: Vec2| Rgb::new(pixels[index_of(middle + offset)]).channels().map(i32::from);
        offsets.filter(|&offset| is_wanted(colour_at(offset))).count()
    }
}

fn is_orange([red, green, blue]: [i32; 3]) -> bool {
    red > 180 && green < red * 3 / 4 && green > blue + 20
}

fn is_yellow([red, green, blue]: [i32; 3]) -> bool {
    red > 160 && green > 130 && blue < 70
}

#[test]
fn cones_show_where_they_stand_until_they_are_knocked_away() {
    for view in VIEWS {
        let mut watched = straight_with(40, "cones=0,span=1", view);
        watched.charge_until(|car| car.place.along > fx!(25));
        let spot = watched.road_at(fx!(40));
        // From overhead a cone is about four pixels by eight, and half of it is white or in shade.
        let orange = watched.count_round(spot, 8, is_orange);
        assert!(orange >= 4, "{orange} in {view:?}");

        watched.charge_until(|car| car.place.along > fx!(52));
        let spot = watched.road_at(fx!(40));
        assert_eq!(watched.count_round(spot, 8, is_orange), 0, "{view:?}");
    }
}

#[test]
fn a_ramp_is_painted_and_the_view_flies_off_its_lip_without_a_jolt() {
    for view in VIEWS {
        let mut watched = straight_with(100, "jump=4", view);
        watched.constants.shake = Fixed::ZERO;
        watched.charge_until(|car| car.place.along > fx!(95));
        let ramp = watched.road_at(fx!(110));
        assert!(watched.count_round(ramp, 12, is_yellow) > 100, "{view:?}");

        // Over the lip and the drop, the view goes on as it was going, give or take its rounding.
        watched.charge_until(|car| car.place.along > fx!(117));
        let mut scrolls = Vec::new();
        for metres in (118..130).step_by(2) {
            watched.charge_until(|car| car.place.along > Fixed::int(metres));
            scrolls.push(watched.camera().scroll.y);
        }
        assert!(watched.car().altitude > fx!(4));
        assert!(scrolls.windows(2).all(|pair| pair[1] <= pair[0] + Fixed::ONE), "{view:?} {scrolls:?}");
    }
}

#[test]
fn a_crash_shakes_the_view_only_if_shake_is_on_and_a_rolling_car_allocates_nothing() {
    let mut watched = straight_with(800, "tyres=0,span=12", View::Isometric);
    watched.charge_until(|car| car.tumble.is_some());
    let mut furthest = Fixed::ZERO;
    for _ in 0..12 {
        watched.hold(Controls::default(), 1);
        let [still, shaken] = [Fixed::ZERO, Fixed::ONE].map(|shake| {
            watched.constants.shake = shake;
            watched.camera().scroll
        });
        furthest = furthest.max((shaken - still).length());
    }
    assert!((fx!(2)..fx!(15)).contains(&furthest), "{furthest}");

    watched.charge_until(|car| car.roll.turns().abs() > Angle::QUARTER.turns());
    assert_eq!(allocation_counter::measure(|| watched.draw()).count_total, 0);
}
