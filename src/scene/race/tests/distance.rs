//! How scenery looks in the middle distance, and its shadows from near.

use super::{TestDrive, rasterize};
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{DrawList, Paint, Rect, Rgb, Size};
use crate::road::{Camera, Constants, Prop, Road, Station};
use crate::scene::Art;
use crate::scene::theme_art::ThemeArt;
use crate::sim::Seat;
use crate::world::track::Side;
use crate::world::{Kind, Library};

const FULL_SIZE: Size = Size { width: 640, height: 360 };
/// Round the vanishing point, and above the road.
const MIDDLE_DISTANCE: Rect = Rect { left: 200, top: 100, right: 440, bottom: 170 };
const BACKGROUND: Rgb = Rgb::new(0xFF_00FF);

fn luma(pixel: u32) -> i32 {
    let [red, green, blue] = Rgb::new(pixel).channels().map(i32::from);
    (299 * red + 587 * green + 114 * blue) / 1000
}

/// How far the pixels of the middle frame go one way and then come back. What only moves past does little of that.
fn flicker([before, now, after]: [&[u32]; 3]) -> i32 {
    let Rect { left, top, right, bottom } = MIDDLE_DISTANCE;
    let indices = (top..bottom).flat_map(|y| (left..right).map(move |x| (y * i32::from(FULL_SIZE.width) + x) as usize));
    let reversal = |index: usize| {
        let rise = luma(now[index]) - luma(before[index]);
        let fall = luma(now[index]) - luma(after[index]);
        if rise.signum() == fall.signum() { rise.abs().min(fall.abs()) } else { 0 }
    };
    indices.map(reversal).sum()
}

/// The flicker with each of two sets of constants, summed over three frames at each of several places.
fn boil(track: &str, constants: [&Constants; 2]) -> [i32; 2] {
    let mut drive = TestDrive::on(Library::default().track(track).unwrap(), &mut Art::default());
    drive.list = DrawList::new(FULL_SIZE);
    let mut sums = [0; 2];
    for metres in (300..1900).step_by(200) {
        drive.to(metres);
        let frames = [0; 3].map(|_| {
            for _ in 0..2 {
                let controls = drive.race.autopilot(Seat::FIRST);
                drive.step(controls);
            }
            constants.map(|constants| {
                drive.constants = constants.clone();
                drive.frame()
            })
        });
        for (index, sum) in sums.iter_mut().enumerate() {
            *sum += flicker(frames.each_ref().map(|pair| pair[index].as_slice()));
        }
    }
    sums
}

#[test]
fn the_middle_distance_boils_far_less_than_with_plain_copies_and_no_haze() {
    let mut plain = Constants::default();
    plain.set("sprite_calm", "0").unwrap();
    plain.set("haze", "0").unwrap();
    for track in ["petal-valley", "switchback", "amber-woods", "riviera"] {
        let [before, after] = boil(track, [&plain, &Constants::default()]);
        println!("{track}: {before} {after}");
        assert!(after * 10 < before * 7, "{track}: from {before} to {after}");
    }
}

/// One prop beside a straight and level road.
fn record(prop: &Prop, depth: Fixed, across: Fixed) -> DrawList {
    let mut constants = Constants::default();
    constants.set("fog_density", "0").unwrap();
    let level = |step: i32| Station { depth: Fixed::int(2 * step), curvature: Fixed::ZERO, height: Fixed::ZERO };
    let mut road = Road::default();
    road.project(&Camera::new(FULL_SIZE, &constants), &constants, (0..).map(level));
    let mut list = DrawList::new(FULL_SIZE);
    list.rect(Rect::EVERYTHING, Paint::Solid(BACKGROUND));
    road.stand(&mut list, prop, depth, across, Vec2::int(1, 1), Rgb::WHITE);
    list
}

fn art_of(theme: &str) -> ThemeArt {
    ThemeArt::new(Library::default().theme(theme).unwrap())
}

#[test]
fn a_far_sign_is_one_chevron_that_points_the_way_of_its_bend() {
    for theme in Library::default().ids(Kind::Theme) {
        let art = art_of(theme);
        for side in Side::BOTH {
            let prop = &art.props[art.theme.picture_index(&art.theme.furniture.bend_signs[side as usize])];
            let list = record(prop, Fixed::int(64), Fixed::ZERO);
            let sign = list.planes()[0].sprites()[0].rect();
            let pixels = rasterize(&list);
            let inked_columns = |y: i32| -> Vec<i32> {
                let pixel = |x: i32| pixels[(y * i32::from(FULL_SIZE.width) + x) as usize];
                (sign.left..sign.right).filter(|&x| pixel(x) != pixel(sign.left)).collect()
            };
            let arm = inked_columns(sign.top + 2);
            let point = inked_columns(sign.top + 4);
            for columns in [&arm, &point] {
                assert!(columns.len() >= 2, "{theme}: {columns:?}");
                assert!(columns.windows(2).all(|pair| pair[1] == pair[0] + 1), "{theme}: {columns:?}");
            }
            assert_eq!((point[0] - arm[0]).signum(), side.sign(), "{theme}");
        }
    }
}

#[test]
fn a_near_shadow_is_not_made_of_blocks() {
    let art = art_of("blossom");
    let tree = art.theme.pictures.keys().position(|name| name.get_ref() == "cherry-1").unwrap();
    let list = record(&art.props[tree], fx!(1.5), fx!(-9));
    // An edge that stays in one column from row to row is the side of a block.
    let is_inside = |x: &u16| (1..FULL_SIZE.width).contains(x);
    let edges_of = |y: u16| -> Vec<u16> {
        let runs = list.planes()[0].shadows().filter(|run| run.y == y);
        runs.flat_map(|run| [run.left, run.right]).filter(is_inside).collect()
    };
    let rows: Vec<Vec<u16>> = (300..FULL_SIZE.height).map(edges_of).collect();
    let is_like = |one: &[u16], other: &[u16]| {
        one.len() == other.len() && one.iter().zip(other).all(|(a, b)| a.abs_diff(*b) <= 6)
    };
    let longest_block = rows.chunk_by(|a, b| !a.is_empty() && is_like(a, b)).map(<[_]>::len).max().unwrap();
    assert!(rows.iter().filter(|row| !row.is_empty()).count() > 40);
    assert!(longest_block <= 4, "{longest_block} rows");
}

#[test]
fn a_shadow_outlasts_the_tree_that_the_eye_has_passed() {
    let art = art_of("blossom");
    let tree = art.theme.pictures.keys().position(|name| name.get_ref() == "cedar-1").unwrap();
    let shaded = |depth: Fixed| -> i32 {
        let list = record(&art.props[tree], depth, fx!(-9));
        list.planes()[0].shadows().map(|run| i32::from(run.right - run.left)).sum()
    };
    let before = shaded(fx!(0.5));
    let after = shaded(fx!(-0.1));
    assert!(before > 1000 && after > before / 2, "{before} and {after}");
}
