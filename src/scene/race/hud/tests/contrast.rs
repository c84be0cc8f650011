//! Every letter stands out from what is behind it, by the measure of the Web Content Accessibility Guidelines.

use super::*;
use crate::raster::{Blit, Paint, Rect, Rgb};

const LEAST_CONTRAST: f64 = 3.0;
const ONE_OF_EACH_WORLD: [&str; 8] =
    ["glacier", "petal-valley", "dockside", "riviera", "slot-canyon", "amber-woods", "loch-road", "caldera"];
/// A letter's texels from this one up are its ink. Only a letter has as many colours as the last.
const FIRST_INK: u8 = 2;
const LAST_INK: u8 = 8;

fn luminance(colour: u32) -> f64 {
    let linear = |shift: u32| (f64::from(colour >> shift & 0xFF) / 255.0).powf(2.2);
    0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0)
}

/// Of a letter's mean ink against the brightest pixel that it is written over.
fn contrast(letter: &Blit, ground: &[u32], size: Size) -> Option<f64> {
    let Rect { left, top, right, bottom } = letter.rect();
    let texel_at =
        |axis: usize, pixels: i32| ((letter.start()[axis] + letter.step()[axis] * pixels as u32) >> 16) as usize;
    let mut inks = Vec::new();
    let mut brightest = 0.0;
    for y in top..bottom {
        for x in left..right {
            let texel =
                letter.bitmap().texels()[texel_at(1, y - top) * letter.bitmap().width() + texel_at(0, x - left)];
            if texel >= FIRST_INK {
                inks.push(luminance(letter.palette().colour(texel).packed()));
                brightest = luminance(ground[y as usize * usize::from(size.width) + x as usize]).max(brightest);
            }
        }
    }
    let ink = inks.iter().sum::<f64>() / inks.len() as f64;
    (!inks.is_empty()).then_some((ink + 0.05) / (brightest + 0.05))
}

/// `backdrop` is given the HUD's plates, but none of its letters.
fn assert_legible(hud: &DrawList, mut backdrop: DrawList, moment: &str) {
    let size = hud.size();
    backdrop.next_plane();
    let mut letters_seen = 0;
    for plane in hud.planes().iter().filter(|plane| !plane.sprites().is_empty()) {
        for span in plane.spans() {
            backdrop.span(span.run.y.into(), span.run.left.into(), span.run.right.into(), span.paint);
        }
        let ground = rasterize(&backdrop);
        for letter in plane.sprites().iter().filter(|blit| blit.palette().colour(LAST_INK) != Rgb::BLACK) {
            let Some(contrast) = contrast(letter, &ground, size) else { continue };
            assert!(contrast >= LEAST_CONTRAST, "{contrast:.1} at {:?} of {size:?}, {moment}", letter.rect());
            letters_seen += 1;
        }
    }
    assert!(letters_seen > "1/2 0:00.00 0".len(), "there is no HUD at {size:?}");
}

#[test]
fn every_letter_reads_in_every_world_at_every_size() {
    for id in ONE_OF_EACH_WORLD {
        let mut watched = Watched::on_built_in(id);
        // A name tag fades in and out, plate and all.
        watched.constants.name_distance = Fixed::ZERO;
        for size in SIZES {
            watched.drive(400);
            let world = watched.world(size);
            assert_legible(&watched.hud(size), world, id);
        }
    }
}

#[test]
fn every_letter_of_a_whole_race_reads_on_pure_white() {
    let mut watched = Watched::on_built_in("switchback");
    while !watched.race.entrant(Seat::FIRST).finished() {
        for size in [size(160, 144), size(320, 240)] {
            let mut white = DrawList::new(size);
            white.rect(Rect::of(size), Paint::Solid(Rgb::WHITE));
            assert_legible(&watched.hud(size), white, &format!("tick {}", watched.race.age().0));
        }
        watched.drive(70);
    }
}
