//! The plain loop that defines the picture: back to front, a pixel at a time.
//!
//! It is also what runs on processors that the tile compositor has no kernels for.

use super::rasterizer::Band;
use super::span::{Glass, Group};
use super::{Blit, Rgb, Run};

/// `shadowed` is scratch memory: a flag for each pixel of the band.
pub(super) fn draw(mut band: Band<'_>, shadowed: &mut Vec<bool>) {
    for plane in band.planes {
        let bin = &plane.bins[band.index];
        let tint = |glass: Glass, pixels: &mut Group<8>, mask: &Group<8>| glass.tint(pixels, mask);
        bin.paint(band.pixels, band.width, tint, || {});
        if !bin.shadows.is_empty() {
            darken(&mut band, &bin.shadows, plane.shade(), shadowed);
        }
        for &index in &bin.sprites {
            paint_sprite(&mut band, &plane.sprites()[index as usize]);
        }
    }
}

/// Darkens each pixel once, however many shadows fall on it.
fn darken(band: &mut Band<'_>, shadows: &[Run], shade: Rgb, shadowed: &mut Vec<bool>) {
    shadowed.clear();
    shadowed.resize(band.pixels.len(), false);
    for run in shadows {
        for index in run.indices(band.width) {
            if !std::mem::replace(&mut shadowed[index], true) {
                band.pixels[index] = Rgb::new(band.pixels[index]).multiply(shade).packed();
            }
        }
    }
}

fn paint_sprite(band: &mut Band<'_>, blit: &Blit) {
    let colours: [u32; 16] = std::array::from_fn(|texel| blit.palette.colour(texel as u8).packed());
    let top = band.top.max(blit.rect.top as usize);
    let bottom = (band.top + band.pixels.len() / band.width).min(blit.rect.bottom as usize);
    for y in top..bottom {
        let row = &mut band.pixels[(y - band.top) * band.width + blit.rect.left as usize..];
        for (pixel, texel) in row.iter_mut().zip(blit.row(y as i32)) {
            if texel != 0 {
                *pixel = colours[usize::from(texel & 15)];
            }
        }
    }
}
