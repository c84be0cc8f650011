//! A PNG as the renderer wants it: a byte a texel, 0 for clear, and at most 15 colours.

use std::io::Cursor;

use image::{ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, RgbaImage};

use super::Colour;
use crate::raster::Indexed;

const MAX_SIDE: u32 = 4096;

#[derive(Clone, Debug)]
pub struct Picture {
    pub width: usize,
    /// Row by row: 0 is clear, and n is `colours[n - 1]`.
    pub texels: Vec<u8>,
    pub colours: Vec<Colour>,
}

/// What the header of a PNG says.
#[derive(Clone, Copy, Debug)]
pub(super) struct Header {
    pub width: u64,
    pub height: u64,
    /// The memory that decoding it needs for a moment, in bytes: the file, its pixels, and those again as RGBA.
    pub decoding_memory: u64,
}

impl Header {
    pub fn of(png: &[u8]) -> Result<Self, String> {
        let decoder = reader(png).into_decoder().map_err(refusal)?;
        let (width, height) = decoder.dimensions();
        let as_rgba = 4 * u64::from(width * height);
        let decoding_memory = png.len() as u64 + decoder.total_bytes() + as_rgba;
        Ok(Self { width: width.into(), height: height.into(), decoding_memory })
    }
}

impl Picture {
    /// Pixels under half opacity become clear, and more than 15 colours are reduced to 15.
    pub fn decode(png: &[u8]) -> Result<Self, String> {
        let image = reader(png).decode().map_err(refusal)?.into_rgba8();
        Ok(Self::of_image(&image))
    }

    /// An opaque one, with the colour that `colour_at` gives for each column and row, or one near it.
    pub fn from_fn(width: u32, height: u32, colour_at: impl Fn(u32, u32) -> Colour) -> Self {
        Self::of_image(&RgbaImage::from_fn(width, height, |x, y| {
            let [_, red, green, blue] = colour_at(x, y).0.to_be_bytes();
            image::Rgba([red, green, blue, u8::MAX])
        }))
    }

    fn of_image(image: &RgbaImage) -> Self {
        let Indexed { texels, colours } = Indexed::new(image.as_raw().as_chunks().0);
        let colours = colours.into_iter().map(|colour| Colour(colour.packed())).collect();
        Self { width: image.width() as usize, texels, colours }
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
        let mut frames = Vec::new();
        for frame in 0..count {
            let rows = self.texels.chunks(width).skip(frame).step_by(count);
            frames.push(Self { width, texels: rows.flatten().copied().collect(), colours: self.colours.clone() });
        }
        frames
    }
}

fn reader(png: &[u8]) -> ImageReader<Cursor<&[u8]>> {
    let mut limits = Limits::default();
    limits.max_image_width = Some(MAX_SIDE);
    limits.max_image_height = Some(MAX_SIDE);
    let mut reader = ImageReader::with_format(Cursor::new(png), ImageFormat::Png);
    reader.limits(limits);
    reader
}

fn refusal(error: ImageError) -> String {
    match error {
        ImageError::Limits(_) => format!("the picture is larger than the limit of {MAX_SIDE}×{MAX_SIDE}"),
        other => format!("this is not a readable PNG: {other}"),
    }
}

#[cfg(test)]
mod tests {
    use image::Rgba;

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
        assert_eq!(picture.texels, [1, 0, 2, 1]);
        assert_eq!(picture.colours, [Colour(0x01_0203), Colour(0x01_0204)]);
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
