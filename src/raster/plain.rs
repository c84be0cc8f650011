//! The plain loop that defines the picture: back to front, a pixel at a time.
//!
//! It is also what runs on processors that the tile compositor has no kernels for.

use super::rasterizer::Band;
use super::{Blit, Rgb, span};

/// `shadowed` is scratch memory: a flag for each pixel of the band.
pub(super) fn draw(mut band: Band<'_>, shadowed: &mut Vec<bool>) {
    for plane in band.list.planes() {
        let content = &plane.bands[band.index];
        span::paint(&content.spans, band.pixels, band.width, band.top);

        if !content.shadows.is_empty() {
            shadowed.clear();
            shadowed.resize(band.pixels.len(), false);
        }
        for &index in &content.shadows {
            each_opaque_pixel(&mut band, &plane.shadows()[index as usize], |place, pixel, _| {
                if !std::mem::replace(&mut shadowed[place], true) {
                    *pixel = Rgb::new(*pixel).multiply(plane.shade()).packed();
                }
            });
        }

        for &index in &content.sprites {
            let sprite = &plane.sprites()[index as usize];
            let colours: [u32; 16] = std::array::from_fn(|texel| sprite.palette.colour(texel as u8).packed());
            each_opaque_pixel(&mut band, sprite, |_, pixel, texel| *pixel = colours[usize::from(texel & 15)]);
        }
    }
}

/// Calls `visit` with the place in the band, the pixel and the texel, wherever the blit is opaque.
fn each_opaque_pixel(band: &mut Band<'_>, blit: &Blit, mut visit: impl FnMut(usize, &mut u32, u8)) {
    for y in (blit.rect.top as usize).max(band.top)..(blit.rect.bottom as usize).min(band.top + band.rows) {
        let first = (y - band.top) * band.width + blit.rect.left as usize;
        for ((place, pixel), texel) in (first..).zip(&mut band.pixels[first..]).zip(blit.row(y as i32)) {
            if texel != 0 {
                visit(place, pixel, texel);
            }
        }
    }
}
