//! The rasterizer: a [`DrawList`] goes in, `0x00RRGGBB` pixels come out. It knows nothing of cars or tracks.
//!
//! A list is a stack of [`Plane`]s. Each plane paints its spans, then darkens what lies under its shadows, then
//! paints its sprites. A plain back-to-front loop defines that picture. The tile compositor works front to back
//! with SSSE3, AVX2, AVX-512 or NEON, and gives exactly the same pixels.
//!
//! | to draw | record |
//! |---|---|
//! | a colour, a gradient or glass | [`DrawList::span`], [`rect`](DrawList::rect) or [`polygon`](DrawList::polygon), with a [`Paint`] |
//! | a picture at any scale | [`DrawList::sprite`], with a [`Sprite`], a [`Palette`] and a [`Placement`] |
//! | a picture that you have as RGBA | the same, with the sprite and the palette from [`Sprite::from_rgba`] |
//! | a shadow | [`DrawList::shadow`], or [`silhouette`](DrawList::silhouette) with a [`Silhouette`] |
//! | a palette, large pixels or a picture tube | [`DrawList::apply_filters`] last, with [`Filters`] |
//! | spans over sprites | [`DrawList::next_plane`] first |
//!
//! A list and a [`Rasterizer`] keep their memory, so make them once and [`clear`](DrawList::clear) the list for each
//! frame. [`DrawList::planes`] reads a list back, to inspect it or to hand it to another renderer.
//!
//! ```
//! use rasterway::math::{Fixed, Vec2};
//! use rasterway::raster::{DrawList, Framebuffer, Paint, Palette, Placement, Rasterizer, Rect, Rgb, Size, Sprite};
//!
//! let size = Size { width: 64, height: 48 };
//! let mut list = DrawList::new(size);
//! list.rect(Rect::of(size), Paint::Solid(Rgb::new(0x1450D0)));
//!
//! // Two texels, one clear and one yellow, drawn eight times their size.
//! let palette = Palette::new([Rgb::new(0xFFD800)]);
//! let sprite = Sprite::new(2, &[0, 1], &palette);
//! list.sprite(&sprite, &palette, &Placement::new(Vec2::int(0, 0), Fixed::int(8)));
//!
//! let mut frame = Framebuffer::new(size);
//! Rasterizer::default().draw(&list, frame.pixels_mut());
//! assert_eq!(frame.pixels()[7..9], [0x1450D0, 0xFFD800]);
//! ```

mod atlas;
mod blit;
mod cache;
mod calm;
mod colour;
mod filter;
mod frame;
mod indexed;
mod inset;
mod list;
mod matcher;
mod mip;
mod outline;
mod plain;
mod plane;
mod polygon;
mod rasterizer;
mod room;
mod silhouette;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod simd;
mod span;
mod sprite;
mod stopwatch;
mod strip;
#[cfg(test)]
mod tests;
mod wash;
mod window;

pub(crate) use atlas::{Atlas, Canvas, Cell};
pub(crate) use blit::first_pixel_from;
pub use blit::{Blit, Placement};
pub(crate) use cache::prefetch_beside;
pub(crate) use colour::weight;
pub use colour::{Palette, Rgb};
pub use filter::Filters;
pub(crate) use filter::{Block, Filter, Swatch};
pub use frame::{Framebuffer, Rect, Size};
pub(crate) use indexed::Indexed;
pub use list::DrawList;
pub(crate) use matcher::Matcher;
pub(crate) use outline::Outline;
pub use plane::Plane;
pub use rasterizer::{Rasterizer, Simd};
pub use silhouette::Silhouette;
pub(crate) use span::Glass;
pub use span::{Paint, Run, Span};
pub use sprite::{Bitmap, Sprite};
pub(crate) use stopwatch::{Pass, PassTimes};
pub(crate) use strip::Strip;
pub(crate) use wash::Wash;

/// The side of a compositor tile in pixels, and so the height of a band. A row of a tile is one `u32` mask.
const TILE: usize = 32;
/// In bytes.
const CACHE_LINE: usize = 64;
const CACHE_LINE_PIXELS: usize = CACHE_LINE / size_of::<u32>();

/// How many of `pixels` come before the first that starts a cache line.
#[inline(always)]
fn pixels_before_cache_line(pixels: &[u32]) -> usize {
    let address_in_pixels = pixels.as_ptr().addr() / size_of::<u32>();
    address_in_pixels.wrapping_neg() % CACHE_LINE_PIXELS
}

/// The indices of the set bits of `mask`, lowest first.
#[inline]
fn set_bits(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        // The remainder changes nothing, but spares the callers a bounds check.
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize % 32);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}
