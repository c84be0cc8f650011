//! Spans that spill, against a fill that goes a pixel at a time. Every instruction set shares the loop that paints
//! spans, so comparing them with each other would not show a fault in it.

use proptest::prelude::*;

use super::random::{self, Stripes};
use super::{assert_every_instruction_set_draws, seeded, wallpaper};
use crate::raster::{DrawList, Size};

/// A pixel from the strip's left on belongs to the first stripe that ends beyond it.
fn fill_naively(pixels: &mut [u32], width: u16, strip: &Stripes) {
    for (index, pixel) in (0..).zip(pixels) {
        let (x, y) = (index % i32::from(width), index / i32::from(width));
        let stripe = strip.stripes.iter().find(|stripe| x < stripe.end);
        if let Some(stripe) = stripe.filter(|_| y == strip.y && x >= strip.left) {
            *pixel = stripe.colour.packed();
        }
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_strip_leaves_no_trace_of_what_it_spills(
        width in 1..200u16,
        height in prop_oneof![1..4u16, 31..35u16],
        strips in prop::collection::vec(random::stripes(), 1..8),
    ) {
        let mut list = DrawList::new(Size { width, height });
        let background = wallpaper(&list);
        let mut expected = background.clone();
        for mut strip in strips {
            // Crowded into the last rows, strips overlap, and meet the ends of a band and of the frame.
            strip.y = i32::from(height) - strip.y % 4;
            strip.record(&mut list);
            fill_naively(&mut expected, width, &strip);
        }
        assert_every_instruction_set_draws(&list, &background, &expected);
    }
}
