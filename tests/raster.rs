//! What the rasterizer draws through its public API, with every instruction set. `src/raster/tests` has random lists.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rasterway::math::{Fixed, Vec2};
use rasterway::raster::{DrawList, Paint, Palette, Placement, Rasterizer, Rect, Rgb, Simd, Size, Sprite};

const RED: Rgb = Rgb::new(0xFF_0000);
const BLUE: Rgb = Rgb::new(0x00_00FF);

/// Draws on black with every instruction set, and checks that they all give the plain loop's pixels.
fn draw(list: &DrawList) -> Vec<u32> {
    let draw_with = |simd| {
        let mut pixels = vec![0; list.size().area()];
        Rasterizer::with_simd(simd).unwrap().draw(list, &mut pixels);
        pixels
    };
    let plain = draw_with(Simd::Off);
    for simd in Simd::available() {
        assert_eq!(draw_with(simd), plain, "{simd:?} differs from the plain loop");
    }
    plain
}

fn list(width: u16, height: u16) -> DrawList {
    DrawList::new(Size { width, height })
}

fn at(x: i32, y: i32, scale: i32) -> Placement {
    Placement::new(Vec2::int(x, y), Fixed::int(scale))
}

#[test]
fn spans_are_half_open_and_clipped() {
    let mut list = list(4, 1);
    list.span(0, -9, 1, Paint::Solid(RED));
    list.span(0, 2, 99, Paint::Solid(BLUE));
    list.span(1, 0, 4, Paint::Solid(RED));
    assert_eq!(draw(&list), [0xFF_0000, 0, 0xFF, 0xFF]);
}

#[test]
fn a_span_of_any_length_fills_itself_and_no_more() {
    for length in 0..70 {
        let mut list = list(72, 1);
        list.span(0, 1, 1 + length, Paint::Solid(BLUE));
        let expected: Vec<u32> = (0..72).map(|x| if (1..=length).contains(&x) { 0xFF } else { 0 }).collect();
        assert_eq!(draw(&list), expected);
    }
}

#[test]
fn a_clipped_gradient_keeps_its_slope() {
    let mut list = list(4, 1);
    list.span(0, -4, 4, Paint::Gradient(Rgb::BLACK, Rgb::new(0x80)));
    assert_eq!(draw(&list), [72, 88, 104, 120]);
}

#[test]
fn glass_shows_what_is_behind_it() {
    let mut list = list(1, 1);
    list.span(0, 0, 1, Paint::Solid(Rgb::new(0xC8_0000)));
    list.span(0, 0, 1, Paint::glass(Rgb::new(0xC8), Fixed::ratio(1, 4)));
    assert_eq!(draw(&list), [0x96_0032]);
}

#[test]
fn sprites_scale_clip_and_cover_earlier_ones() {
    let palette = Palette::new([RED, BLUE]);
    let sprite = Sprite::new(2, &[1, 0, 2, 1], &palette);
    let mut list = list(4, 4);
    list.sprite(&sprite, &palette, &Placement { clip: Rect::new(0, 0, 4, 3), ..at(0, 0, 2) });
    list.sprite(&sprite, &Palette::new([BLUE, RED]), &at(1, 1, 1));
    let r = RED.packed();
    let b = BLUE.packed();
    assert_eq!(draw(&list), [r, r, 0, 0, r, b, 0, 0, b, r, b, r, 0, 0, 0, 0]);
}

#[test]
fn shadows_darken_the_ground_once_and_no_sprite() {
    let palette = Palette::new([RED]);
    let dot = Sprite::new(1, &[1], &palette);
    let mut list = list(5, 1);
    list.sprite(&dot, &palette, &at(0, 0, 1));
    list.shadow(0, 0, 3);
    list.shadow(0, 1, 4);
    list.set_shade(Rgb::new(0x7F_3FFF));
    list.span(0, 0, 5, Paint::Solid(Rgb::new(0x80_8080)));
    assert_eq!(draw(&list), [0xFF_0000, 0x40_2080, 0x40_2080, 0x40_2080, 0x80_8080]);
    assert_eq!(list.overdraw(), Fixed::ratio(5 + 6 + 1, 5));
}

#[test]
fn a_later_plane_covers_an_earlier_planes_sprites() {
    let palette = Palette::new([RED]);
    let mut list = list(2, 1);
    list.sprite(&Sprite::new(2, &[1, 1], &palette), &palette, &at(0, 0, 1));
    list.next_plane();
    list.span(0, 1, 2, Paint::Solid(BLUE));
    assert_eq!(draw(&list), [0xFF_0000, 0xFF]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn triangles_that_share_edges_paint_each_pixel_once(x in 0..4000i64, y in 0..3000i64) {
        let hub = Vec2::new(Fixed::ratio(x, 100), Fixed::ratio(y, 100));
        let rim = [Vec2::int(-7, -3), Vec2::int(45, -9), Vec2::int(41, 33), Vec2::int(-1, 38)];
        let mut list = list(40, 30);
        for corner in 0..4 {
            list.polygon(&[hub, rim[corner], rim[(corner + 1) % 4]], Paint::Glass(Rgb::new(0x80), 128));
        }
        prop_assert!(draw(&list).iter().all(|&pixel| pixel == 0x40));
    }
}
