//! The filters, on pictures whose results can be worked out by hand.

use std::collections::BTreeSet;

use super::*;
use crate::math::{Random, Vec2, fx};
use crate::raster::{Paint, Palette, Placement, Rasterizer, Rect, Simd, Size, Sprite};

const WHITE: u32 = 0xFF_FFFF;
const GREENS: [u32; 4] = [0x0F_380F, 0x30_6230, 0x8B_AC0F, 0xCA_DC82];

fn filtered(filters: &Filters, mut pixels: Vec<u32>, width: usize) -> Vec<u32> {
    let mut list = DrawList::new(Size { width: width as u16, height: (pixels.len() / width) as u16 });
    list.apply_filters(filters);
    Rasterizer::default().draw(&list, &mut pixels);
    pixels
}

fn with_palette(colours: &[u32], dithering: Fixed) -> Filters {
    let mut filters = Filters { dithering, ..Filters::default() };
    filters.set_palette(&Vec::from_iter(colours.iter().copied().map(Rgb::new)));
    filters
}

fn noise(count: usize, random: &mut Random) -> Vec<u32> {
    (0..count).map(|_| random.below(1 << 24) as u32).collect()
}

fn count_of(colour: u32, pixels: &[u32]) -> usize {
    pixels.iter().filter(|&&pixel| pixel == colour).count()
}

#[test]
fn a_mosaic_takes_the_middle_of_each_block_even_where_the_picture_cuts_one_short() {
    let mosaic = |mosaic| filtered(&Filters { mosaic, ..Filters::default() }, (1..=9).collect(), 3);
    assert_eq!(mosaic([2, 2]), [5, 5, 6, 5, 5, 6, 8, 8, 9]);
    assert_eq!(mosaic([2, 1]), [2, 2, 3, 5, 5, 6, 8, 8, 9]);
    assert_eq!(mosaic([0, 1000]), [4, 5, 6, 4, 5, 6, 4, 5, 6]);
}

#[test]
fn each_depth_leaves_a_channel_just_that_many_bits_from_black_to_white() {
    for colour_depth in 1..=8 {
        let blues = filtered(&Filters { colour_depth, ..Filters::default() }, (0..256).collect(), 256);
        assert_eq!([blues[0], blues[255]], [0, 255]);
        assert_eq!(BTreeSet::from_iter(blues).len(), 1 << colour_depth);
    }
}

#[test]
fn dithering_keeps_the_mean_of_a_colour_that_black_and_white_cannot_show() {
    let whites = |filters: Filters, grey: u32| {
        let pixels = filtered(&filters, vec![grey; 16], 4);
        assert_eq!(count_of(0, &pixels) + count_of(WHITE, &pixels), 16);
        count_of(WHITE, &pixels)
    };
    let one_bit = |dithering| Filters { colour_depth: 1, dithering, ..Filters::default() };
    assert_eq!(whites(one_bit(Fixed::ZERO), 0x40_4040), 0);
    assert_eq!(whites(one_bit(Fixed::ONE), 0x40_4040), 4);
    // So few colours darken the middle tones: half grey is shown as three eighths.
    assert_eq!(whites(with_palette(&[0, WHITE], Fixed::ZERO), 0x80_8080), 0);
    assert_eq!(whites(with_palette(&[0, WHITE], Fixed::ONE), 0x80_8080), 6);
}

#[test]
fn saturation_and_contrast_move_colours_about_grey() {
    let graded = |saturation, contrast, pixel| {
        filtered(&Filters { saturation, contrast, ..Filters::default() }, vec![pixel], 1)[0]
    };
    assert_eq!(graded(fx!(0), fx!(1), 0xFF_0000), 0x4C_4C4C);
    assert_eq!(graded(fx!(2), fx!(1), 0xFF_0000), 0xFF_0000);
    assert_eq!(graded(fx!(1), fx!(2), 0x60_6060), 0x40_4040);
    assert_eq!(graded(fx!(1), fx!(0.5), 0), 0x40_4040);
    assert_eq!(graded(fx!(2), fx!(0), WHITE), 0x80_8080);
}

#[test]
fn the_tube_has_a_line_for_each_row_of_the_mosaic() {
    const LIT: u32 = 0xFE_8002;
    const GAP: u32 = 0x7F_4001;
    let column =
        |side| filtered(&Filters { lines: Fixed::HALF, mosaic: [side; 2], ..Filters::default() }, vec![LIT; 6], 1);
    assert_eq!(column(1), [LIT, GAP, LIT, GAP, LIT, GAP]);
    assert_eq!(column(2), [LIT, GAP, LIT, GAP, LIT, GAP]);
    assert_eq!(column(4), [LIT, LIT, GAP, GAP, LIT, LIT]);
}

#[test]
fn the_mask_has_red_green_and_blue_dots_that_are_staggered_from_line_to_line() {
    let [red, green, blue] = [0x66_1919, 0x19_6619, 0x19_1966];
    let pixels = filtered(&Filters { mask: Fixed::ONE, ..Filters::default() }, vec![0x40_4040; 9], 3);
    assert_eq!(pixels, [red, green, blue, red, green, blue, blue, red, green]);
}

#[test]
fn bleed_softens_an_edge_and_glow_spills_only_from_what_is_bright() {
    let edge = |filters: &Filters, lit: u32| filtered(filters, [[lit; 6], [0; 6]].concat(), 12);
    let bleed = Filters { bleed: Fixed::ONE, ..Filters::default() };
    assert_eq!(edge(&bleed, WHITE)[4..8], [WHITE, 0xC0_DFC0, 0x40_2040, 0]);
    let glow = Filters { glow: Fixed::ONE, ..Filters::default() };
    assert_eq!(edge(&glow, WHITE)[5..11], [WHITE, 0x40_4040, 0x20_2020, 0x20_2020, 0x20_2020, 0]);
    assert_eq!(edge(&glow, 0x50_5050)[5..8], [0x50_5050, 0, 0]);
}

#[test]
fn a_palette_of_shades_is_used_from_its_darkest_to_its_lightest() {
    let greys = (0..256).map(|level| level * 0x01_0101).collect();
    let mut shades = filtered(&with_palette(&GREENS, Fixed::ZERO), greys, 256);
    shades.dedup();
    assert_eq!(shades, GREENS);
}

#[test]
fn in_shades_alone_a_red_car_is_lighter_than_tarmac_of_the_same_grey() {
    assert_eq!(filtered(&with_palette(&GREENS, Fixed::ZERO), vec![0xE8_282C, 0x69_557A], 2), [GREENS[2], GREENS[1]]);
}

#[test]
fn a_colour_is_shown_for_those_that_it_stands_for() {
    let swatch = |colour, stands_for| Swatch { colour: Rgb::new(colour), stands_for: Rgb::new(stands_for) };
    let swatches = [swatch(0, 0), swatch(0, WHITE), swatch(0xFF_00FF, 0x00_8000)];
    let filters = Filters { palette: Some(swatches.into()), ..Filters::default() };
    assert_eq!(filtered(&filters, vec![0xF0_F0F0, 0x10_9010, 0x08_0808], 3), [0, 0xFF_00FF, 0]);
}

#[test]
fn dithering_does_not_crawl_when_something_else_in_the_picture_moves() {
    let filters = with_palette(&GREENS, Fixed::ONE);
    let mut random = Random::new(1);
    let before = noise(40 * 40, &mut random);
    let mut after = before.clone();
    after[..500].rotate_left(1);
    assert_eq!(filtered(&filters, before, 40)[500..], filtered(&filters, after, 40)[500..]);
}

#[test]
fn the_pattern_is_as_coarse_as_the_mosaic() {
    let filters = Filters { mosaic: [4, 2], ..with_palette(&[0, WHITE], Fixed::ONE) };
    let row = [[WHITE; 4], [0; 4]].concat();
    assert_eq!(filtered(&filters, vec![0x80_8080; 16], 8), row.repeat(2));
}

#[test]
fn text_over_a_palette_is_in_its_colours_and_is_not_dithered() {
    const GREY: Rgb = Rgb::new(0xB0_B0B0);
    let filters = with_palette(&[0, WHITE], Fixed::ONE);
    let size = Size { width: 40, height: 16 };
    let ink = Palette::new([GREY]);
    let mut list = DrawList::new(size);
    list.rect(Rect::of(size), Paint::Solid(GREY));
    list.filter_under_text(&filters);
    list.rect(Rect::new(0, 0, 8, 4), Paint::Solid(GREY));
    list.rect(Rect::new(0, 4, 8, 4), Paint::glass(GREY, Fixed::HALF));
    list.sprite(&Sprite::new(1, &[1], &ink), &ink, &Placement::new(Vec2::int(0, 8), Fixed::int(8)));
    list.filter_over_panels(&filters);
    for simd in Simd::available() {
        let mut pixels = vec![0; size.area()];
        Rasterizer::with_simd(simd).unwrap().draw(&list, &mut pixels);
        for row in pixels.chunks(40) {
            assert_eq!(row[..8], [WHITE; 8], "{simd:?}");
        }
        // Of the 32 columns that are picture, three eighths are black.
        assert_eq!(count_of(0, &pixels), 32 * 16 * 3 / 8, "{simd:?}");
    }
}

fn any_filters(random: &mut Random) -> Filters {
    let mut number = |most: usize| Fixed::ratio(random.below(4 * most + 3) as i64 - 1, 4);
    Filters {
        dithering: number(1),
        saturation: number(2),
        contrast: number(2),
        tint: [number(2), number(2), number(2)],
        lines: number(1),
        mask: number(1),
        bleed: number(1),
        glow: number(1),
        mosaic: [random.below(6) as u32, random.below(6) as u32],
        colour_depth: random.below(10) as u32,
        palette: None,
    }
}

#[test]
fn whatever_the_filters_every_instruction_set_agrees_and_a_palette_leaves_no_other_colour() {
    let mut random = Random::new(2);
    // They are kept from case to case, so that a stale table would show.
    let mut rasterizers = Vec::from_iter(Simd::available().filter_map(Rasterizer::with_simd));
    for count in [0; 30].into_iter().chain([1, 2, 5, 24]) {
        let colours = noise(count, &mut random);
        let filters = Filters { palette: with_palette(&colours, Fixed::ZERO).palette, ..any_filters(&mut random) };
        let size = Size { width: 1 + random.below(500) as u16, height: 1 + random.below(70) as u16 };
        let picture = noise(size.area(), &mut random);
        let expected = filtered(&filters, picture.clone(), size.width.into());
        let is_allowed = |pixel: &u32| if count == 0 { *pixel <= WHITE } else { colours.contains(pixel) };
        assert!(expected.iter().all(is_allowed), "{filters:?}");

        let mut list = DrawList::new(size);
        list.apply_filters(&filters);
        for rasterizer in &mut rasterizers {
            let mut pixels = picture.clone();
            rasterizer.draw(&list, &mut pixels);
            assert!(pixels == expected, "{:?} with {filters:?}", rasterizer.simd());
        }
    }
}
