//! The light of headlights and of a tunnel's lamps, and what a tunnel is fitted with.

use std::ops::Range;

use super::effects::{circle, long_tunnel};
use super::{SIZE, TestDrive, rasterize};
use crate::math::Fixed;
use crate::raster::{DrawList, Paint, Rect, Rgb, Size};
use crate::road::{Camera, Road, Station};
use crate::scene::Art;
use crate::scene::race::cars::CarAhead;
use crate::scene::race::chase::ChaseFrame;
use crate::scene::race::{Moment, lights};
use crate::sim::Seat;
use crate::world::{Kind, Library};

/// Metres along the [`circle`] that are deep in its tunnel, and pass under two lamps.
const DEEP_INSIDE: Range<i32> = 200..232;

fn brightness(pixel: u32) -> i32 {
    Rgb::new(pixel).channels().into_iter().map(i32::from).sum::<i32>() / 3
}

fn spread(levels: impl Iterator<Item = i32>) -> i32 {
    let levels: Vec<i32> = levels.collect();
    levels.iter().max().unwrap() - levels.iter().min().unwrap()
}

#[test]
fn headlights_are_warm_and_have_no_edge() {
    const TARMAC: Rgb = Rgb::new(0x40_3850);
    let size = Size { width: 640, height: 360 };
    let drive = circle(&mut Art::default(), "volcano", "clear", |_| "");
    let moment = Moment::latest(&drive.race, Seat::FIRST, &drive.constants);
    let level = |metres: i32| Station { depth: Fixed::int(metres), curvature: Fixed::ZERO, height: Fixed::ZERO };
    let mut road = Road::default();
    road.project(&Camera::new(size, &drive.constants), &drive.constants, (0..).map(level));
    let frame = ChaseFrame { road: &road, world: &drive.view.scene.world, moment };
    let car = CarAhead { index: 0, motion: moment.followed_car(), depth: Fixed::int(8) };

    let mut list = DrawList::new(size);
    list.rect(Rect::EVERYTHING, Paint::Solid(TARMAC));
    lights::draw_car_lamps(&mut list, &frame, &car);
    let pixels = rasterize(&list);

    let [red, _, blue] = Rgb::new(*pixels.iter().max_by_key(|&&pixel| brightness(pixel)).unwrap()).channels();
    assert!(red > 0x80 && red > blue + 0x20, "{red} and {blue}");
    // Wherever unlit tarmac meets the light, to its side or below it, the step is too small to see.
    for apart in [1, usize::from(size.width)] {
        for (&one, &other) in pixels.iter().zip(&pixels[apart..]) {
            if one == TARMAC.packed() || other == TARMAC.packed() {
                assert!((brightness(one) - brightness(other)).abs() <= 6, "{one:06x} beside {other:06x}");
            }
        }
    }
}

/// The mean brightness of the row of the floor that is about 14 m from the eye.
fn floor_brightness(drive: &mut TestDrive) -> i32 {
    let width = usize::from(SIZE.width);
    drive.frame()[118 * width..][..width].iter().map(|&pixel| brightness(pixel)).sum::<i32>() / width as i32
}

#[test]
fn pools_of_light_sweep_over_the_floor_of_every_tunnel() {
    let mut art = Art::default();
    for theme in Library::default().ids(Kind::Theme) {
        let mut swing_with = |pools: &str| {
            let mut drive = circle(&mut art, theme, "clear", long_tunnel);
            drive.constants.set("tunnel_pools", pools).unwrap();
            drive.constants.set("cross_bands", "0").unwrap();
            drive.constants.set("speed_streaks", "0").unwrap();
            spread(DEEP_INSIDE.step_by(2).map(|metres| floor_brightness(drive.to(metres))))
        };
        let pooled = swing_with("1");
        let even = swing_with("0");
        // Ribs and cracks pass that row too, so it is never quite steady.
        assert!(pooled > even * 3 / 2, "{theme}: {pooled} against {even}");
    }
}

#[test]
fn the_pools_make_a_car_flash_unless_they_or_the_shaking_are_off() {
    let drive = circle(&mut Art::default(), "coast", "clear", long_tunnel);
    let swing_with = |name: &str, value: &str| {
        let mut constants = drive.constants.clone();
        constants.set(name, value).unwrap();
        let tunnels = &drive.view.scene.world.tunnels;
        let light = |metres: i32| tunnels.pooled_light(Fixed::int(metres), Rgb::WHITE, &constants);
        spread(DEEP_INSIDE.map(|metres| brightness(light(metres).packed())))
    };
    assert!(swing_with("tunnel_pools", "1") > 80);
    assert_eq!(swing_with("tunnel_pools", "0"), 0);
    assert_eq!(swing_with("shake", "0"), 0);
}

#[test]
fn ribs_and_fittings_give_every_tunnel_far_more_detail_than_its_bare_walls_have() {
    let mut art = Art::default();
    for theme in Library::default().ids(Kind::Theme) {
        let mut drive = circle(&mut art, theme, "clear", long_tunnel);
        let mut edges_with = |fittings: &str| {
            drive.constants.set("tunnel_fittings", fittings).unwrap();
            let above_the_road = &drive.to(DEEP_INSIDE.start).frame()[..SIZE.area() * 2 / 5];
            above_the_road.windows(2).filter(|pair| pair[0] != pair[1]).count()
        };
        let fitted = edges_with("on");
        let bare = edges_with("off");
        assert!(fitted > bare * 3 / 2, "{theme}: {fitted} against {bare}");
    }
}
