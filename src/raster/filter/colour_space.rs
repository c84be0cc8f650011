//! Where colours lie when they are matched to a palette, so that the nearest is the one that looks most alike.
//!
//! The axes are lightness, red against green, and yellow against blue. They are fitted to the palette: black and white
//! become its darkest and its lightest colour, and hue counts only as far as the palette has hues to tell apart.

use super::Swatch;
use crate::raster::Rgb;

/// The share of red, green and blue in grey, out of 256.
const LUMA: [i32; 3] = [77, 150, 29];
/// What a level counts for along each axis.
const WEIGHTS: [i32; 3] = [16, 7, 6];
/// A palette whose colours lie this far, on average, from the line between its darkest and its lightest is in full
/// colour. One that is within half of that is shades of one colour.
const FULL_COLOUR: i32 = 320;
/// With shades alone, a strong colour is lightened, or a red car would be the grey of the road. It gains this many
/// 256ths of a level for each that its channels lie further apart than those of a dull colour, such as tarmac.
const LIFT: i32 = 192;
const DULL: i32 = 64;
/// With no more colours than this, the middle tones are darkened, so that tarmac is darker than what stands on it.
const FEW_COLOURS: usize = 6;

/// The grey of a packed colour, from 0 to 255.
#[inline(always)]
pub fn luma(pixel: u32) -> i32 {
    let channel = |shift: u32| (pixel >> shift & 0xFF) as i32;
    (channel(16) * LUMA[0] + channel(8) * LUMA[1] + channel(0) * LUMA[2]) >> 8
}

#[derive(Clone, Copy, Debug)]
pub struct Point(pub [i32; 3]);

impl Point {
    fn of(colour: Rgb) -> Self {
        let [red, green, blue] = colour.channels().map(i32::from);
        let lightness = luma(colour.packed());
        Self([lightness * WEIGHTS[0], (red - green) * WEIGHTS[1], ((red + green) / 2 - blue) * WEIGHTS[2]])
    }

    fn lightness(self) -> i32 {
        self.0[0]
    }

    #[inline(always)]
    pub fn squared_distance(self, other: Self) -> i32 {
        (0..3).map(|axis| (self.0[axis] - other.0[axis]).pow(2)).sum()
    }

    /// The point that is `parts` out of `whole` of the way to `other`.
    pub fn toward(self, other: Self, parts: i32, whole: i32) -> Self {
        Self([0, 1, 2].map(|axis| self.0[axis] + (other.0[axis] - self.0[axis]) * parts / whole))
    }
}

pub struct ColourSpace {
    /// The lightness that black has, and that white has.
    black: i32,
    white: i32,
    /// How much hue counts, in 256ths.
    hue: i32,
    has_few_colours: bool,
}

impl ColourSpace {
    pub fn fitted_to(swatches: &[Swatch]) -> Self {
        // Whoever says what the colours stand for has fitted them already.
        if swatches.iter().any(|swatch| swatch.stands_for != swatch.colour) {
            return Self { black: 0, white: Point::of(Rgb::WHITE).lightness(), hue: 256, has_few_colours: false };
        }
        let mut points: Vec<Point> = swatches.iter().map(|swatch| Point::of(swatch.colour)).collect();
        points.sort_by_key(|point| point.lightness());
        let darkest = points[0];
        let lightest = points[points.len() - 1];
        let range = (lightest.lightness() - darkest.lightness()).max(1);
        let off_the_line = |point: &Point| {
            let on_the_line = darkest.toward(lightest, point.lightness() - darkest.lightness(), range);
            point.squared_distance(on_the_line).isqrt()
        };
        let spread = points.iter().map(off_the_line).sum::<i32>() / points.len() as i32;
        let hue = (512 * spread / FULL_COLOUR - 256).clamp(0, 256);
        Self {
            black: darkest.lightness(),
            white: lightest.lightness(),
            hue,
            has_few_colours: points.len() <= FEW_COLOURS,
        }
    }

    /// In few colours, it matters more that text is light than that it has its hue.
    pub fn for_text(self) -> Self {
        let hue = if self.has_few_colours { self.hue / 2 } else { self.hue };
        Self { hue, has_few_colours: false, ..self }
    }

    pub fn of_swatch(&self, swatch: &Swatch) -> Point {
        let point = Point::of(swatch.stands_for);
        self.with_hue_of(point, point.lightness())
    }

    /// Of a colour in the picture.
    pub fn of_pixel(&self, colour: Rgb) -> Point {
        let [red, green, blue] = colour.channels();
        let strength = i32::from(red.max(green).max(blue) - red.min(green).min(blue));
        let lift = (strength - DULL).max(0) * LIFT * (256 - self.hue) / (256 * 256);
        let lifted = (luma(colour.packed()) + lift).min(255);
        let tone = if self.has_few_colours { (lifted + lifted * lifted / 255) / 2 } else { lifted };
        self.with_hue_of(Point::of(colour), self.black + (self.white - self.black) * tone / 255)
    }

    fn with_hue_of(&self, Point([_, red_green, yellow_blue]): Point, lightness: i32) -> Point {
        Point([lightness, red_green * self.hue / 256, yellow_blue * self.hue / 256])
    }
}
