//! Many marks of one kind, strewn at random over part of a plot.
//!
//! At speed a speck jumps by many times its own length from one frame to the next, and the eye would see only
//! sparkle. So it is drawn as a camera would take it, as a streak, which also shows the way that it goes. Streaks are
//! thinned out as they lengthen, so a row holds about as many spans at any speed.

use std::ops::Range;

use super::Plot;
use super::mark::{FAINTEST, Mark, Shape};
use crate::math::{Fixed, Vec2, fx};
use crate::raster::Rgb;

/// A mark is between these many times the size of its kind.
const SMALLEST: Fixed = fx!(0.5);
const LARGEST: Fixed = fx!(1.5);
/// Streaks cover up to this many times the ground that their specks do.
const STREAK_COVER: i32 = 2;

/// A kind of mark.
pub struct Scatter {
    /// Any number that no other kind has.
    pub seed: u64,
    pub shape: Shape,
    /// As a [`Mark`]'s, on average.
    pub size: Vec2,
    /// The most that one slants, either way.
    pub slant: Fixed,
    pub per_square_metre: Fixed,
    pub opacity: Fixed,
    /// Metres past the focus within which they are seen.
    pub reach: Fixed,
    /// Whether speed draws them out.
    pub streaks: bool,
}

/// Where marks are strewn, and how they look there.
pub struct Bed<'a> {
    /// In metres right of the road's centre.
    pub across: Range<Fixed>,
    /// Each mark takes one of them.
    pub colours: &'a [Rgb],
    /// Multiplies their opacity.
    pub strength: Fixed,
}

impl Plot<'_> {
    #[inline(always)]
    pub(super) fn scatter(&mut self, kind: &Scatter, bed: &Bed<'_>) {
        let width = bed.across.end - bed.across.start;
        if self.is_within(kind.reach) && width > kind.size.x * LARGEST {
            self.strew(kind, bed, width);
        }
    }

    fn strew(&mut self, kind: &Scatter, bed: &Bed<'_>, width: Fixed) {
        let smear = if kind.streaks { self.smear } else { Fixed::ZERO };
        let furthest_end = self.depth + self.length + kind.size.y * LARGEST + smear;
        if furthest_end < self.rows[0].depth {
            return;
        }
        let opacity = kind.opacity * bed.strength * self.frame.moment.constants.grain * self.visibility(kind.reach);
        if opacity < FAINTEST {
            return;
        }
        // Near the eye, where a mark crosses the most rows, the picture shows little but the tarmac.
        let shown = self.in_the_picture(furthest_end);
        let half_width = kind.size.x * LARGEST + kind.slant * (furthest_end - self.depth - self.length);
        let shown = shown.start - half_width..shown.end + half_width;
        if bed.across.end < shown.start || shown.end < bed.across.start {
            return;
        }
        let mut random = self.random(kind.seed, bed.across.start);
        let kept = kind.size.y / (kind.size.y + smear / STREAK_COVER);
        let at_rest = (kind.per_square_metre * width * self.length + random.share()).floor();
        // The last mark is only partly there, so that none pops in as the speed changes.
        let count = kept * at_rest;
        for number in 0..count.ceil() {
            let size = kind.size * random.between(SMALLEST, LARGEST);
            let across = random.between(bed.across.start + size.x / 2, bed.across.end - size.x / 2);
            let mark = Mark {
                shape: kind.shape,
                start: Vec2::new(across, self.depth + self.length * random.share()),
                size: Vec2::new(size.x, size.y + smear),
                slant: random.between(-kind.slant, kind.slant),
                colour: bed.colours[random.below(bed.colours.len())],
                opacity: opacity * (count - Fixed::int(number)).min(Fixed::ONE),
            };
            if shown.contains(&across) {
                self.draw(&mark);
            }
        }
    }
}
