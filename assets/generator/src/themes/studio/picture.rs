//! A finished picture, and its file. A pixel is clear or opaque, and no file holds more colours than the game's
//! palettes do.

use super::paint::Colour;
use std::collections::BTreeSet;
use std::error::Error;
use std::path::Path;

/// A sprite's palette has sixteen entries, and one of them is clear.
const MOST_COLOURS: usize = 15;
const SIDES: [(i32, i32); 4] = [(0, 1), (0, -1), (-1, 0), (1, 0)];
const DIAGONALS: [(i32, i32); 4] = [(-1, 1), (1, 1), (-1, -1), (1, -1)];

/// A grid of pixels, whose rows count upward from the ground.
#[derive(PartialEq)]
pub struct Picture {
    width: i32,
    height: i32,
    pixels: Vec<Option<Colour>>,
    /// Its height in metres, if it is a picture of a thing that stands in the world.
    pub metres: Option<f32>,
}

impl Picture {
    pub fn from_fn(width: i32, height: i32, pixel: impl Fn(i32, i32) -> Option<Colour>) -> Self {
        let pixels = (0..width * height).map(|index| pixel(index % width, index / width)).collect();
        Self { width, height, pixels, metres: None }
    }

    /// A strip whose two ends join. Each piece is placed by its foot, over those before it, and what runs off one
    /// end comes back at the other.
    pub fn panorama(width: i32, pieces: &[(Self, (i32, i32))]) -> Self {
        let height = pieces.iter().map(|(piece, (_, y))| y + piece.height()).max().unwrap_or(0);
        Self::from_fn(width, height, |x, y| {
            pieces.iter().rev().find_map(|(piece, (foot_x, foot_y))| {
                piece.pixel((x - foot_x + piece.width() / 2).rem_euclid(width), y - foot_y)
            })
        })
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    /// The colour at a place. All that lies outside the picture is clear.
    pub fn pixel(&self, x: i32, y: i32) -> Option<Colour> {
        let inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        if inside { self.pixels[(y * self.width + x) as usize] } else { None }
    }

    /// Gives a pixel that matches none of its neighbours their commonest colour, since lone pixels twinkle when a
    /// sprite is scaled. A thin slanting line against the sky is kept.
    pub fn without_lone_pixels(&self) -> Self {
        Self::from_fn(self.width, self.height, |x, y| {
            let own = self.pixel(x, y);
            let around = |offsets: [(i32, i32); 4]| offsets.map(|(right, up)| self.pixel(x + right, y + up));
            let sides = around(SIDES);
            if sides.contains(&own) {
                return own;
            }
            let votes = |colour: &Colour| sides.iter().filter(|&&side| side == Some(*colour)).count();
            let on_a_line = around(DIAGONALS).iter().any(Option::is_some);
            sides.into_iter().flatten().max_by_key(votes).or(own.filter(|_| on_a_line))
        })
    }

    /// The smallest picture that holds every opaque pixel and has the left edge of column `foot` as its middle.
    pub(super) fn cropped_about(&self, foot: i32) -> Self {
        let (mut reach, mut bottom, mut top) = (0, self.height, 0);
        for (index, _) in (0..).zip(&self.pixels).filter(|(_, pixel)| pixel.is_some()) {
            let (x, y) = (index % self.width, index / self.width);
            reach = reach.max(foot - x).max(x + 1 - foot);
            (bottom, top) = (bottom.min(y), top.max(y + 1));
        }
        Self::from_fn(2 * reach, top - bottom, |x, y| self.pixel(foot - reach + x, bottom + y))
    }

    /// Writes a file of four bits a pixel, unless the picture has more colours than the game can load.
    pub fn save(&self, path: &Path) -> Result<(), Box<dyn Error>> {
        let palette: Vec<_> = self.pixels.iter().copied().chain([None]).collect::<BTreeSet<_>>().into_iter().collect();
        let (colours, shown) = (palette.len() - 1, path.display());
        if colours > MOST_COLOURS {
            return Err(format!("{shown}: {colours} colours, but at most {MOST_COLOURS} fit; shorten a ramp").into());
        }
        std::fs::write(path, self.encoded(&palette)?).map_err(|error| format!("{shown}: {error}").into())
    }

    /// `palette` is sorted, so clear comes first.
    fn encoded(&self, palette: &[Option<Colour>]) -> Result<Vec<u8>, png::EncodingError> {
        const NO_FILTER: u8 = 0;
        let index = |x, y| palette.partition_point(|&entry| entry < self.pixel(x, y)) as u8;
        let row = |y| (0..self.width).step_by(2).map(move |x| index(x, y) << 4 | index(x + 1, y));
        let channels = palette.iter().flat_map(|entry| entry.unwrap_or(0).to_be_bytes().into_iter().skip(1));
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_depth(png::BitDepth::Four);
        encoder.set_palette(channels.collect::<Vec<_>>());
        encoder.set_trns(&[0]);
        // Differences between palette indices mean nothing, so filtering would only hide the runs.
        let unfiltered = |y| [NO_FILTER].into_iter().chain(row(y));
        let rows: Vec<u8> = (0..self.height).rev().flat_map(unfiltered).collect();
        // Zopfli is slow, but every picture is embedded in the game, and it makes them 8% smaller.
        let mut deflated = Vec::new();
        zopfli::compress(zopfli::Options::default(), zopfli::Format::Zlib, &rows[..], &mut deflated)?;
        encoder.write_header()?.write_chunk(png::chunk::IDAT, &deflated)?;
        Ok(file)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One row, in which each pixel's colour is its column.
    fn spectrum(width: i32) -> Picture {
        Picture::from_fn(width, 1, |x, _| Some(x as Colour))
    }

    #[test]
    fn a_sixteenth_colour_is_refused() {
        let path = std::env::temp_dir().join(format!("rasterway-art-{}.png", std::process::id()));
        assert!(spectrum(16).save(&path).unwrap_err().to_string().contains("16 colours"));
        assert!(!path.exists());
        spectrum(15).save(&path).unwrap();
        std::fs::remove_file(path).unwrap();
    }

    #[test]
    fn what_runs_off_one_end_of_a_panorama_comes_back_at_the_other() {
        let strip = Picture::panorama(6, &[(spectrum(4), (0, 0))]);
        assert_eq!(strip.pixels, [Some(2), Some(3), None, None, Some(0), Some(1)]);
    }

    #[test]
    fn a_lone_pixel_takes_the_colour_around_it() {
        let speckled = Picture::from_fn(3, 3, |x, y| Some(Colour::from((x, y) == (1, 1))));
        assert_eq!(speckled.without_lone_pixels().pixels, [Some(0); 9]);
    }
}
