//! Property tests of the rasterizer, on lists that are made at random from a fixed seed.

mod insets;
mod random;
mod strips;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{DrawList, Rasterizer, Simd};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

fn drawn_over(background: &[u32], list: &DrawList, simd: Simd) -> Vec<u32> {
    let mut pixels = background.to_vec();
    Rasterizer::with_simd(simd).unwrap().draw(list, &mut pixels);
    pixels
}

/// Pixels that all differ, so that any that is written or moved by mistake shows.
fn wallpaper(list: &DrawList) -> Vec<u32> {
    (0..list.size().area() as u32).map(|index| index.wrapping_mul(0x9E_3779) & 0xFF_FFFF).collect()
}

#[track_caller]
fn assert_every_instruction_set_draws(list: &DrawList, background: &[u32], expected: &[u32]) {
    for simd in Simd::available() {
        let pixels = drawn_over(background, list, simd);
        let first_wrong = pixels.iter().zip(expected).position(|(pixel, expected)| pixel != expected);
        assert_eq!(first_wrong, None, "{simd:?} in a frame of {:?}", list.size());
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_instruction_set_gives_the_pixels_of_the_plain_loop(size in random::size(), picture in random::picture()) {
        let list = picture.list(size);
        let background = wallpaper(&list);
        let plain = drawn_over(&background, &list, Simd::Off);
        assert_every_instruction_set_draws(&list, &background, &plain);
        prop_assert!(plain.iter().all(|pixel| pixel >> 24 == 0));
    }
}
