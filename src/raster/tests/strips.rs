//! Spans that spill, against a fill that goes a pixel at a time. Every instruction set shares the loop that paints
//! spans, so comparing them with each other would not show a fault in it.

use proptest::prelude::*;

use super::random::{self, Stripes};
use super::{assert_every_instruction_set_draws, seeded, wallpaper};
use crate::raster::{DrawList, Paint, Rgb, Size};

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
    fn a_strip_leaves_no_trace_of_what_it_spills_and_keeps_its_turn_among_spans(
        width in 1..200u16,
        height in prop_oneof![1..4u16, 31..35u16],
        strips in prop::collection::vec((random::stripes(), any::<bool>()), 1..8),
    ) {
        let mut list = DrawList::new(Size { width, height });
        let background = wallpaper(&list);
        let mut expected = background.clone();
        for (mut strip, is_under_a_span) in strips {
            // Crowded into the last rows, strips overlap, and meet the ends of a band and of the frame.
            strip.y = i32::from(height) - strip.y % 4;
            strip.record(&mut list);
            fill_naively(&mut expected, width, &strip);
            if is_under_a_span && (0..height.into()).contains(&strip.y) {
                list.span(strip.y, 0, 1, Paint::Solid(Rgb::WHITE));
                expected[strip.y as usize * usize::from(width)] = Rgb::WHITE.packed();
            }
        }
        assert_every_instruction_set_draws(&list, &background, &expected);
    }
}

#[test]
fn strips_are_read_back_as_spans_even_if_more_follow() {
    let mut list = DrawList::new(Size { width: 40, height: 4 });
    let add_strip = |list: &mut DrawList, y: i32| {
        let mut strip = list.strip(y, 5).unwrap();
        strip.fill_to(12, Rgb::WHITE);
        strip.fill_to(9, Rgb::WHITE);
        strip.fill_to(99, Rgb::BLACK);
        strip.finish();
    };
    let read_back = |list: &DrawList| -> Vec<_> {
        list.planes()[0].spans().map(|span| (span.run.y, span.run.columns(), span.paint)).collect()
    };
    let row = |y: u16| [(y, 5..12, Paint::Solid(Rgb::WHITE)), (y, 12..40, Paint::Solid(Rgb::BLACK))];

    add_strip(&mut list, 3);
    assert_eq!(read_back(&list), row(3));
    add_strip(&mut list, 1);
    assert_eq!(read_back(&list), [row(3), row(1)].concat());
    list.clear();
    assert_eq!(read_back(&list), []);
}
