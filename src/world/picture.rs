//! A PNG as the renderer wants it: a byte a texel, 0 for clear, and at most 15 colours.

use std::collections::BTreeMap;
use std::io::Cursor;

use image::{ImageError, ImageFormat, ImageReader, Limits};

use super::Colour;

const MAX_SIDE: u32 = 4096;
const MAX_COLOURS: usize = 15;

#[derive(Clone, Debug)]
pub struct Picture {
    pub width: usize,
    /// Row by row: 0 is clear, and n is `colours[n - 1]`.
    pub texels: Vec<u8>,
    pub colours: Vec<Colour>,
}

impl Picture {
    /// Pixels under half opacity become clear, and more than 15 colours are reduced to 15.
    pub fn decode(png: &[u8]) -> Result<Self, String> {
        let mut reader = ImageReader::with_format(Cursor::new(png), ImageFormat::Png);
        let mut limits = Limits::default();
        (limits.max_image_width, limits.max_image_height) = (Some(MAX_SIDE), Some(MAX_SIDE));
        reader.limits(limits);
        let image = reader.decode().map_err(|error| match error {
            ImageError::Limits(_) => format!("the picture is larger than the limit of {MAX_SIDE}×{MAX_SIDE}"),
            other => format!("this is not a readable PNG: {other}"),
        })?;
        let image = image.into_rgba8();
        let pixels = || image.pixels().map(|pixel| (pixel[3] >= 128).then_some([pixel[0], pixel[1], pixel[2]]));
        let (texels, colours) = exact(pixels()).unwrap_or_else(|| reduced(pixels));
        let colours = colours.into_iter().map(|[red, green, blue]| Colour(u32::from_be_bytes([0, red, green, blue])));
        Ok(Self { width: image.width() as usize, texels, colours: colours.collect() })
    }

    pub fn height(&self) -> usize {
        self.texels.len() / self.width
    }

    /// The `count` equal frames that lie side by side in it. Its width must divide by `count`.
    pub fn frames(self, count: usize) -> Vec<Self> {
        if count == 1 {
            return vec![self];
        }
        let width = self.width / count;
        let texels = |frame: usize| self.texels.chunks(width).skip(frame).step_by(count).flatten().copied().collect();
        (0..count).map(|frame| Self { width, texels: texels(frame), colours: self.colours.clone() }).collect()
    }
}

type Channels = [u8; 3];

/// The texels and their colours, unless there are too many.
fn exact(pixels: impl ExactSizeIterator<Item = Option<Channels>>) -> Option<(Vec<u8>, Vec<Channels>)> {
    let (mut texels, mut colours) = (Vec::with_capacity(pixels.len()), Vec::new());
    let mut run = (None, 0);
    for pixel in pixels {
        if pixel != run.0 {
            let place = pixel.map(|colour| {
                colours.iter().position(|&known| known == colour).unwrap_or_else(|| {
                    colours.push(colour);
                    colours.len() - 1
                })
            });
            if colours.len() > MAX_COLOURS {
                return None;
            }
            run = (pixel, place.map_or(0, |place| place as u8 + 1));
        }
        texels.push(run.1);
    }
    Some((texels, colours))
}

/// Median cut: the group of colours that spreads widest is split at the middle of that channel, until there are 15.
fn reduced<Pixels: Iterator<Item = Option<Channels>>>(pixels: impl Fn() -> Pixels) -> (Vec<u8>, Vec<Channels>) {
    // Five bits a channel keep the work small however many colours there are.
    let coarse = |colour: Channels| colour.map(|channel| channel >> 3);
    let mut sums: BTreeMap<Channels, [u64; 4]> = BTreeMap::new();
    for colour in pixels().flatten() {
        let sum = sums.entry(coarse(colour)).or_default();
        sum.iter_mut().zip([colour[0], colour[1], colour[2], 1]).for_each(|(sum, part)| *sum += u64::from(part));
    }

    let mut groups: Vec<Vec<Channels>> = vec![sums.keys().copied().collect()];
    while groups.len() < MAX_COLOURS {
        let spreads = groups.iter().enumerate().flat_map(|(place, group)| {
            (0..3).map(move |channel| {
                let (low, high) =
                    group.iter().fold((u8::MAX, 0), |(low, high), c| (low.min(c[channel]), high.max(c[channel])));
                (high - low, place, channel, low.midpoint(high))
            })
        });
        let Some((1.., place, channel, middle)) = spreads.max() else { break };
        let upper = groups[place].extract_if(.., |colour| colour[channel] > middle).collect();
        groups.push(upper);
    }

    let texel_of: BTreeMap<Channels, u8> =
        groups.iter().zip(1..).flat_map(|(group, texel)| group.iter().map(move |&colour| (colour, texel))).collect();
    let mean = |group: &Vec<Channels>| {
        let total = |part: usize| group.iter().map(|colour| sums[colour][part]).sum::<u64>();
        [0, 1, 2].map(|channel| (total(channel) / total(3)) as u8)
    };
    let texels = pixels().map(|pixel| pixel.map_or(0, |colour| texel_of[&coarse(colour)])).collect();
    (texels, groups.iter().map(mean).collect())
}

#[cfg(test)]
mod tests {
    use image::{Rgba, RgbaImage};

    use super::*;

    fn decoded(image: &RgbaImage) -> Result<Picture, String> {
        let mut png = Cursor::new(Vec::new());
        image.write_to(&mut png, ImageFormat::Png).unwrap();
        Picture::decode(png.get_ref())
    }

    #[test]
    fn few_colours_are_kept_exactly_and_faint_pixels_are_clear() {
        let pixels = [[1, 2, 3, 255], [9, 9, 9, 100], [1, 2, 4, 200], [1, 2, 3, 255]];
        let picture = decoded(&RgbaImage::from_fn(2, 2, |x, y| Rgba(pixels[(2 * y + x) as usize]))).unwrap();
        assert_eq!((picture.texels, picture.colours), (vec![1, 0, 2, 1], vec![Colour(0x01_0203), Colour(0x01_0204)]));
    }

    #[test]
    fn many_colours_are_reduced_to_near_ones() {
        let picture = decoded(&RgbaImage::from_fn(256, 1, |x, _| Rgba([0, 0, x as u8, 255]))).unwrap();
        assert_eq!(picture.colours.len(), 15);
        for (blue, &texel) in (0u32..).zip(&picture.texels) {
            assert!(picture.colours[usize::from(texel) - 1].0.abs_diff(blue) <= 16, "blue {blue}");
        }
    }

    #[test]
    fn frames_are_cut_from_left_to_right() {
        let frames = Picture { width: 4, texels: vec![1, 2, 3, 4, 5, 6, 7, 8], colours: Vec::new() }.frames(2);
        assert_eq!([&frames[0].texels, &frames[1].texels], [&[1, 2, 5, 6], &[3, 4, 7, 8]]);
    }

    #[test]
    fn a_picture_past_the_limit_is_refused() {
        assert!(decoded(&RgbaImage::new(4097, 1)).unwrap_err().contains("4096×4096"));
    }
}
