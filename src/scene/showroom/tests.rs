//! Tests of whole frames of the garage and the podium.

use std::sync::Arc;

use super::hall::{BOTTOM_MARGIN, TOP_MARGIN};
use super::{Garage, Podium};
use crate::math::{Fixed, fx};
use crate::raster::{DrawList, Framebuffer, Rasterizer, Rgb, Size};
use crate::scene::Art;
use crate::world::{Kind, Library};

const USUAL: Size = Size { width: 640, height: 360 };
const SIZES: [Size; 5] = [
    USUAL,
    Size { width: 320, height: 240 },
    Size { width: 840, height: 360 },
    Size { width: 64, height: 48 },
    Size { width: 100, height: 700 },
];
/// A colour that no frame can hold, so that a pixel which is left out shows.
const UNPAINTED: u32 = u32::MAX;

/// A garage of `count` cars, which go through the built-in ones in turn.
fn garage(count: usize) -> Garage {
    let library = Library::default();
    let models: Vec<_> = library.ids(Kind::Car).iter().map(|id| Arc::new(library.car(id).unwrap())).collect();
    let cars: Vec<_> = models.into_iter().cycle().take(count).collect();
    Garage::new(&cars, &mut Art::default(), &library).unwrap()
}

fn podium(count: usize) -> Podium {
    let library = Library::default();
    let specs = ["comet", "wasp", "bison"].map(|id| library.car(id).unwrap());
    let cars: Vec<_> = specs.iter().take(count).map(|spec| (spec.body.as_str(), spec.paints[0].tones)).collect();
    Podium::new(&cars, &mut Art::default(), &library).unwrap()
}

fn picture(size: Size, draw: impl FnOnce(&mut DrawList)) -> Vec<u32> {
    let mut list = DrawList::new(size);
    draw(&mut list);
    let mut frame = Framebuffer::new(size);
    frame.pixels_mut().fill(UNPAINTED);
    Rasterizer::default().draw(&list, frame.pixels_mut());
    frame.pixels().to_vec()
}

#[test]
fn any_number_of_cars_fills_a_frame_of_any_size() {
    for (count, size) in [1, 2, 4, 9, 3].into_iter().zip(SIZES) {
        let mut garage = garage(count);
        let mut podium = podium(count);
        for tick in 0..60 {
            garage.tick(tick / 20 % count);
            podium.tick();
        }
        assert!(!picture(size, |list| garage.draw(list, &[], Fixed::HALF)).contains(&UNPAINTED), "{size:?}");
        assert!(!picture(size, |list| podium.draw(list, Fixed::HALF)).contains(&UNPAINTED), "{size:?}");
    }
}

#[test]
fn the_view_wraps_round_by_the_short_way_in_both_directions() {
    // From the first car, the last is one to the left, and back again the first is one to the right.
    let mut garage = garage(4);
    garage.tick(0);
    for (chosen, side) in [(3, -1), (0, 1)] {
        let mut before = Fixed::ONE;
        for _ in 0..240 {
            garage.tick(chosen);
            let distance = garage.offset_from_front(chosen, Fixed::ONE) * side;
            assert!(distance <= before + fx!(0.001) && distance > before - fx!(0.05), "{before} to {distance}");
            before = distance;
        }
        assert!(before.abs() < fx!(0.001));
    }
}

#[test]
fn the_chosen_car_is_shown_in_the_chosen_paint() {
    let library = Library::default();
    let spec = library.car(library.ids(Kind::Car)[1]).unwrap();
    let mut garage = garage(4);
    garage.tick(1);
    let pixels = picture(USUAL, |list| garage.draw(list, &[0, 2, 0, 0], Fixed::ONE));
    let count = |paint: usize| {
        let tones = spec.paints[paint].tones.map(|tone| Rgb::from(tone).packed());
        pixels.iter().filter(|pixel| tones.contains(pixel)).count()
    };
    assert!(count(2) > 5000 && count(0) < 50, "{} and {}", count(2), count(0));
}

fn assert_margins_are_dark(pixels: &[u32]) {
    let show = TOP_MARGIN..i32::from(USUAL.height) - BOTTOM_MARGIN;
    for (y, row) in (0..).zip(pixels.chunks(USUAL.width.into())) {
        if !show.contains(&y) {
            let mut channels = row.iter().flat_map(|&pixel| Rgb::new(pixel).channels());
            assert!(channels.all(|value| value < 110), "row {y}");
        }
    }
}

#[test]
fn the_top_and_the_bottom_stay_dark_for_text() {
    let mut garage = garage(4);
    let mut podium = podium(3);
    for _ in 0..6 {
        for _ in 0..200 {
            garage.tick(0);
            podium.tick();
        }
        assert_margins_are_dark(&picture(USUAL, |list| garage.draw(list, &[], Fixed::ONE)));
        assert_margins_are_dark(&picture(USUAL, |list| podium.draw(list, Fixed::ONE)));
    }
}
