use std::sync::Arc;

use super::stage::CALM;
use super::{Garage, Podium};
use crate::math::{Fixed, fx};
use crate::raster::{DrawList, Framebuffer, Rasterizer, Rgb, Size};
use crate::scene::Art;
use crate::world::{Kind, Library};

const SIZES: [(u16, u16); 5] = [(640, 360), (320, 240), (840, 360), (64, 48), (100, 700)];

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

/// Drawn over a colour that no frame can hold, so that a pixel which is left out shows.
fn picture((width, height): (u16, u16), draw: impl FnOnce(&mut DrawList)) -> Vec<u32> {
    let size = Size { width, height };
    let (mut list, mut frame) = (DrawList::new(size), Framebuffer::new(size));
    draw(&mut list);
    frame.pixels_mut().fill(u32::MAX);
    Rasterizer::default().draw(&list, frame.pixels_mut());
    frame.pixels().to_vec()
}

#[test]
fn any_number_of_cars_fills_a_frame_of_any_size() {
    for (count, size) in [1, 2, 4, 9, 3].into_iter().zip(SIZES) {
        let (mut garage, mut podium) = (garage(count), podium(count));
        for tick in 0..60 {
            garage.tick(tick / 20 % count);
            podium.tick();
        }
        assert!(!picture(size, |list| garage.draw(list, &[], Fixed::HALF)).contains(&u32::MAX), "{size:?}");
        assert!(!picture(size, |list| podium.draw(list, Fixed::HALF)).contains(&u32::MAX), "{size:?}");
    }
}

#[test]
fn the_view_wraps_round_by_the_short_way_in_both_directions() {
    // From the first car, the last is one place to the left, and back again the first is one to the right.
    let mut garage = garage(4);
    garage.tick(0);
    for (chosen, side) in [(3, -1), (0, 1)] {
        let mut before = Fixed::ONE;
        for _ in 0..240 {
            garage.tick(chosen);
            let places = garage.places_from_front(chosen, Fixed::ONE) * side;
            assert!(places <= before + fx!(0.001) && places > before - fx!(0.05), "{before} to {places}");
            before = places;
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
    let pixels = picture(SIZES[0], |list| garage.draw(list, &[0, 2, 0, 0], Fixed::ONE));
    let count = |paint: usize| {
        let tones = spec.paints[paint].tones.map(|tone| Rgb::from(tone).packed());
        pixels.iter().filter(|pixel| tones.contains(pixel)).count()
    };
    assert!(count(2) > 5000 && count(0) < 50, "{} and {}", count(2), count(0));
}

#[test]
fn the_top_and_the_bottom_stay_dark_for_text() {
    let (mut garage, mut podium, (width, height)) = (garage(4), podium(3), SIZES[0]);
    for _ in 0..6 {
        for _ in 0..200 {
            garage.tick(0);
            podium.tick();
        }
        let garage = picture(SIZES[0], |list| garage.draw(list, &[], Fixed::ONE));
        for pixels in [garage, picture(SIZES[0], |list| podium.draw(list, Fixed::ONE))] {
            let rows = (0..).zip(pixels.chunks(width.into()));
            for (y, row) in rows.filter(|(y, _)| *y < CALM[0] || *y >= i32::from(height) - CALM[1]) {
                assert!(row.iter().flat_map(|&pixel| Rgb::new(pixel).channels()).all(|value| value < 110), "row {y}");
            }
        }
    }
}
