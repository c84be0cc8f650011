//! How scenery looks in the middle distance, and its shadows from near.

use super::rasterize;
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{DrawList, Paint, Rect, Rgb, Size};
use crate::road::{Camera, Constants, Prop, Road, Station};
use crate::scene::theme_art::ThemeArt;
use crate::world::track::Side;
use crate::world::{Kind, Library};

const FULL_SIZE: Size = Size { width: 640, height: 360 };
const BACKGROUND: Rgb = Rgb::new(0xFF_00FF);

fn luma(pixel: u32) -> i32 {
    let [red, green, blue] = Rgb::new(pixel).channels().map(i32::from);
    (299 * red + 587 * green + 114 * blue) / 1000
}

/// How far the pixels of the middle frame go one way and then come back. What only moves past does little of that.
fn flicker(frames: &[Vec<i32>]) -> i64 {
    let reversal = |index: usize| {
        let rise = frames[1][index] - frames[0][index];
        let fall = frames[1][index] - frames[2][index];
        if rise.signum() == fall.signum() { rise.abs().min(fall.abs()) } else { 0 }
    };
    (0..frames[0].len()).map(|index| i64::from(reversal(index))).sum()
}

/// The flicker of a theme's tall scenery, at several places in the middle distance, as it comes a metre nearer a frame.
fn boil(art: &ThemeArt, constants: &Constants) -> i64 {
    let tall = art.props.iter().filter(|prop| (5..20).contains(&prop.size().y.floor()));
    let frame = |prop: &Prop, depth: i32| {
        let mut list = DrawList::new(FULL_SIZE);
        list.rect(Rect::EVERYTHING, Paint::Solid(art.look.fog));
        list.set_shade(Rgb::WHITE);
        let foot = Vec2::int(9, depth);
        level_road(constants).stand(&mut list, prop, foot.y, foot.x, Vec2::int(1, 1), art.look.fog);
        rasterize(&list).into_iter().map(luma).collect()
    };
    let at = |prop: &Prop, depth: i32| flicker(&[depth + 1, depth, depth - 1].map(|depth| frame(prop, depth)));
    tall.zip([60, 80, 110].into_iter().cycle()).map(|(prop, depth)| at(prop, depth)).sum()
}

#[test]
fn the_middle_distance_boils_far_less_than_with_plain_copies_and_no_haze() {
    let mut plain = Constants::default();
    plain.set("sprite_calm", "0").unwrap();
    plain.set("haze", "0").unwrap();
    let mut too_lively = Vec::new();
    for theme in Library::default().ids(Kind::Theme) {
        let art = art_of(theme);
        let percent = 100 * boil(&art, &art.hazed(&Constants::default())) / boil(&art, &art.hazed(&plain));
        // The lights of a night keep their sparkle.
        let most_percent = if art.theme.night { 85 } else { 72 };
        if percent > most_percent {
            too_lively.push(format!("{theme} keeps {percent}%"));
        }
    }
    assert!(too_lively.is_empty(), "{too_lively:?}");
}

fn level_road(constants: &Constants) -> Road {
    let level = |step: i32| Station { depth: Fixed::int(2 * step), curvature: Fixed::ZERO, height: Fixed::ZERO };
    let mut road = Road::default();
    road.project(&Camera::new(FULL_SIZE, constants), constants, (0..).map(level));
    road
}

/// One prop in clear air.
fn record(prop: &Prop, depth: Fixed, across: Fixed) -> DrawList {
    let mut constants = Constants::default();
    constants.set("fog_density", "0").unwrap();
    let mut list = DrawList::new(FULL_SIZE);
    list.rect(Rect::EVERYTHING, Paint::Solid(BACKGROUND));
    level_road(&constants).stand(&mut list, prop, depth, across, Vec2::int(1, 1), Rgb::WHITE);
    list
}

fn art_of(theme: &str) -> ThemeArt {
    ThemeArt::new(Library::default().theme(theme).unwrap())
}

fn prop_of(theme: &str, picture: &str) -> Prop {
    let art = art_of(theme);
    let index = art.theme.pictures.keys().position(|name| name.get_ref() == picture).unwrap();
    art.props[index].clone()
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
    let list = record(&prop_of("coast", "palm-1"), fx!(0.5), fx!(-6));
    let runs_in = |y: u16| list.planes()[0].shadows().filter(|run| run.y == y).count();
    let counts: Vec<usize> = (300..FULL_SIZE.height).map(runs_in).collect();
    // These rows see 2.5 m of the palm's crown. Cut into blocks a quarter of a metre long, it would change ten times.
    assert!(counts.chunk_by(|a, b| a == b).count() > 16, "{counts:?}");
}

#[test]
fn a_shadow_outlasts_the_tree_that_the_eye_has_passed() {
    let tree = prop_of("blossom", "cedar-1");
    let shaded = |depth: Fixed| -> i32 {
        let list = record(&tree, depth, fx!(-9));
        list.planes()[0].shadows().map(|run| i32::from(run.right - run.left)).sum()
    };
    let before = shaded(fx!(0.5));
    let after = shaded(fx!(-0.1));
    assert!(before > 1000 && after > before / 2, "{before} and {after}");
}
