//! A puff of thin smoke or dust, as a ragged oval of glass. Each is faint, and it is their overlap that makes a plume.
//!
//! Glass lies under the sprites of its plane, so a plume hides no car.

use crate::math::{Fixed, Random, Vec2, fx};
use crate::raster::{DrawList, Glass, Placement, Rect, Rgb};
use crate::scene::oval::pixels_around;

/// How much a new puff hides.
const OPACITY: Fixed = fx!(0.4);
/// An old puff is the largest, and is not worth drawing once it hides less than this.
const FAINTEST: Fixed = fx!(0.05);
/// In pixels: a smaller puff covers none.
const LEAST_RADIUS: Fixed = fx!(0.25);
/// Half a puff's height, as a share of its size, and how many times as wide as high it is.
const HALF_HEIGHT: Fixed = fx!(0.3);
const FLATNESS: Fixed = fx!(1.9);
/// It is this many wisps, one above another. Each reaches at least this share of the way to the oval's edge.
const WISPS: u32 = 9;
const SHORTEST_WISP: Fixed = fx!(0.35);
/// One random number holds the lengths of all the wisps on one side, in so many bits each.
const WISP_BITS: u32 = u64::BITS / WISPS;
const WISP_LENGTHS: i32 = 1 << WISP_BITS;

/// A frame may hold thousands of rows of mist, so their widths are looked up. These are the half chords of a circle
/// from its top to its bottom, in 256ths of its radius.
const HALF_CHORDS: [u8; 256] = {
    let mut chords = [0; 256];
    let mut row = 0;
    while row < chords.len() {
        let off_centre = (2 * row + 1).abs_diff(256);
        chords[row] = (256 * 256 - off_centre * off_centre).isqrt() as u8;
        row += 1;
    }
    chords
};

pub struct Mist {
    /// In metres.
    pub size: Fixed,
    /// From 0 when it is new to 1 when it is gone.
    pub worn: Fixed,
    /// Gives it wisps of its own.
    pub seed: u64,
    pub dark: Rgb,
    pub light: Rgb,
}

impl Mist {
    /// Its middle is at `at.corner`, where a metre is `at.scale` pixels.
    pub fn draw(&self, list: &mut DrawList, at: Placement) {
        let Some(clip) = at.clip.intersection(Rect::of(list.size())) else { return };
        let opacity = OPACITY * (Fixed::ONE - self.worn);
        let radius = at.scale.x * self.size * HALF_HEIGHT;
        if opacity >= FAINTEST && radius >= LEAST_RADIUS {
            let glass = Glass::new(self.light.mix(self.dark, self.worn), opacity);
            fill_oval(list, at.corner, radius, self.seed, glass, clip);
        }
    }
}

#[inline(never)]
fn fill_oval(list: &mut DrawList, middle: Vec2, radius: Fixed, seed: u64, glass: Glass, clip: Rect) {
    let rows = pixels_around(middle.y, radius);
    let mut random = Random::new(seed);
    let left_wisps = random.bits();
    let right_wisps = random.bits();
    let top = middle.y - radius;
    let steps_per_row = (radius * 2).recip() * HALF_CHORDS.len() as i32;
    // A wisp is a whole number of notches long, so that a row needs no fractions. The longest reaches the oval's edge.
    let notches_to_the_edge = (Fixed::int(WISP_LENGTHS) * (Fixed::ONE - SHORTEST_WISP).recip()).round();
    let notches_of = |wisp: u32, lengths: u64| {
        let random_notches = (lengths >> (wisp * WISP_BITS)) as i32 & (WISP_LENGTHS - 1);
        notches_to_the_edge - WISP_LENGTHS + random_notches
    };
    // In pixels, for each 256th that a chord has.
    let least_notch = radius * FLATNESS / (256 * notches_to_the_edge);
    for y in rows.start.max(clip.top)..rows.end.min(clip.bottom) {
        let step = ((Fixed::int(y) + Fixed::HALF - top) * steps_per_row).floor() as u8;
        let notch = least_notch * i32::from(HALF_CHORDS[usize::from(step)]);
        let wisp = u32::from(step) * WISPS / HALF_CHORDS.len() as u32;
        let left = (middle.x - notch * notches_of(wisp, left_wisps)).round();
        let right = (middle.x + notch * notches_of(wisp, right_wisps)).round();
        list.glass(y, left.max(clip.left)..right.min(clip.right), glass);
    }
}
