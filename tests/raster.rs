//! The rasterizer through its public API: what it draws, and that every instruction set draws the same.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rasterway::math::{Fixed, Vec2};
use rasterway::raster::{DrawList, Paint, Palette, Placement, Rasterizer, Rect, Rgb, Simd, Size, Sprite};

const RED: Rgb = Rgb::new(0xFF_0000);
const BLUE: Rgb = Rgb::new(0x00_00FF);

/// Draws on black with every instruction set, and checks that they all give the plain loop's pixels.
fn draw(list: &DrawList) -> Vec<u32> {
    let mut frames = Simd::available().map(|simd| {
        let mut pixels = vec![0; list.size().area()];
        Rasterizer::with_simd(simd).unwrap().draw(list, &mut pixels);
        (simd, pixels)
    });
    let (_, plain) = frames.next().unwrap();
    for (simd, pixels) in frames {
        let differing = plain.iter().zip(&pixels).position(|(plain, pixel)| plain != pixel);
        assert_eq!(differing, None, "{simd:?} differs from the plain loop in a frame of {:?}", list.size());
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
    let (r, b) = (0xFF_0000, 0xFF);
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

#[derive(Clone, Debug)]
enum Command {
    Plane(u32),
    Rect(Rect, Paint),
    Sprite(usize, Placement, [u32; 15]),
    Shadow(Rect),
}

fn point() -> impl Strategy<Value = Vec2> {
    (-6000..16000i64, -6000..11000i64).prop_map(|(x, y)| Vec2::new(Fixed::ratio(x, 100), Fixed::ratio(y, 100)))
}

fn rect() -> impl Strategy<Value = Rect> {
    (-20..120, -20..80, 0..160, 0..110).prop_map(|(left, top, width, height)| Rect::new(left, top, width, height))
}

fn placement() -> impl Strategy<Value = Placement> {
    let scale = || {
        prop_oneof![4 => 200..3000i64, 1 => Just(1000), 1 => -5..200i64, 1 => 3000..90_000i64]
            .prop_map(|thousandths| Fixed::ratio(thousandths, 1000))
    };
    (point(), scale(), scale(), prop_oneof![Just(Rect::EVERYTHING), rect()])
        .prop_map(|(corner, x, y, clip)| Placement { corner, scale: Vec2::new(x, y), clip })
}

fn command() -> impl Strategy<Value = Command> {
    let paint = any::<(u32, u32, u8)>().prop_flat_map(|(first, second, opacity)| {
        let (first, second) = (Rgb::new(first), Rgb::new(second));
        prop::sample::select(vec![Paint::Solid(first), Paint::Gradient(first, second), Paint::Glass(first, opacity)])
    });
    prop_oneof![
        1 => any::<u32>().prop_map(Command::Plane),
        4 => (rect(), paint).prop_map(|(rect, paint)| Command::Rect(rect, paint)),
        12 => (0..3usize, placement(), any::<[u32; 15]>()).prop_map(|(index, place, colours)| Command::Sprite(index, place, colours)),
        5 => rect().prop_map(Command::Shadow),
    ]
}

/// Noise under a slanting skyline, with or without holes, so that trimming and hiding both have work to do.
fn sprite() -> impl Strategy<Value = Sprite> {
    (1..90usize, 1..70usize, 0..3usize, any::<bool>(), any::<[u8; 31]>()).prop_map(
        |(width, height, slant, holes, noise)| {
            let texel = |place: usize| match (noise[place % 31] ^ noise[place / 31 % 31]) % 16 {
                _ if place / width < place % width * slant / 2 => 0,
                0..6 if holes => 0,
                texel => texel.max(1),
            };
            Sprite::new(
                width,
                &(0..width * height).map(texel).collect::<Vec<_>>(),
                &Palette::new((0..15).map(|n| Rgb::new(n * 17))),
            )
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_instruction_set_gives_the_pixels_of_the_plain_loop(
        width in 1..150u16,
        height in 1..100u16,
        sprites in [sprite(), sprite(), sprite()],
        commands in prop::collection::vec(command(), 0..50),
    ) {
        let mut list = list(width, height);
        for command in commands {
            match command {
                Command::Plane(shade) => {
                    list.next_plane();
                    list.set_shade(Rgb::new(shade));
                }
                Command::Rect(rect, paint) => list.rect(rect, paint),
                Command::Sprite(index, place, colours) => list.sprite(&sprites[index], &Palette::new(colours.map(Rgb::new)), &place),
                Command::Shadow(rect) => (rect.top..rect.bottom).for_each(|y| list.shadow(y, rect.left + y / 2, rect.right)),
            }
        }
        prop_assert!(draw(&list).iter().all(|pixel| pixel >> 24 == 0));
    }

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
