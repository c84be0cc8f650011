//! The plain loop that defines the picture: back to front, a pixel at a time.
//!
//! It is also what runs on processors that the tile compositor has no kernels for.

use super::rasterizer::Band;
use super::{Rgb, span};

/// `shadowed` is scratch memory: a flag for each pixel of the band.
pub(super) fn draw(Band { planes, index, pixels, top, width, .. }: Band<'_>, shadowed: &mut Vec<bool>) {
    let bottom = top + pixels.len() / width;
    for plane in planes {
        let content = &plane.bands[index];
        span::paint(&content.spans, pixels, width, top);

        if !content.shadows.is_empty() {
            shadowed.clear();
            shadowed.resize(pixels.len(), false);
        }
        for place in content.shadows.iter().flat_map(|run| run.places(width, top)) {
            if !std::mem::replace(&mut shadowed[place], true) {
                pixels[place] = Rgb::new(pixels[place]).multiply(plane.shade()).packed();
            }
        }

        for sprite in content.sprites.iter().map(|reach| &plane.sprites()[reach.sprite as usize]) {
            let colours: [u32; 16] = std::array::from_fn(|texel| sprite.palette.colour(texel as u8).packed());
            for y in (sprite.rect.top as usize).max(top)..(sprite.rect.bottom as usize).min(bottom) {
                let row = &mut pixels[(y - top) * width + sprite.rect.left as usize..];
                for (pixel, texel) in row.iter_mut().zip(sprite.row(y as i32)) {
                    if texel != 0 {
                        *pixel = colours[usize::from(texel & 15)];
                    }
                }
            }
        }
    }
}
