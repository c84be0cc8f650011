//! SDL2's software blitter as a peer.
//!
//! Its keyed, scaled blit is slow, so a sprite is stretched into a scratch surface and then blitted with a key.
//! Pictures that need no scaling are run-length encoded. SDL places sprites on whole texels only, so its edges
//! differ a little from ours.

use std::error::Error;
use std::time::Duration;

use rasterway::raster::{Framebuffer, Rgb};
use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::rect::Rect;
use sdl2::render::BlendMode;
use sdl2::surface::Surface;

use crate::commands::{ACROSS, Action, Command, DOWN, OPAQUE, Picture, Sampling};

const FORMAT: PixelFormatEnum = PixelFormatEnum::RGB888;
/// The colour key, which stands for a clear pixel.
const CLEAR: Rgb = Rgb::new(0xFE_01FD);

enum Call {
    Fill(Color),
    Blit(Surface<'static>),
    /// With the texels that show.
    Stretch(Surface<'static>, Rect),
}

/// A call, and the rectangle that it is for.
struct PlacedCall {
    rect: Rect,
    call: Call,
}

impl PlacedCall {
    fn make(&self, target: &mut Surface<'_>, scratch: &mut Surface<'_>) -> Result<(), String> {
        match &self.call {
            Call::Fill(colour) => target.fill_rect(self.rect, *colour),
            Call::Blit(surface) => surface.blit(None, target, self.rect).map(drop),
            Call::Stretch(surface, texels) => {
                let corner = Rect::new(0, 0, self.rect.width(), self.rect.height());
                surface.blit_scaled(*texels, scratch, corner)?;
                scratch.blit(corner, target, self.rect).map(drop)
            }
        }
    }
}

pub fn draw(commands: &[Command], frame: &mut Framebuffer) -> Result<Duration, Box<dyn Error>> {
    let (width, height) = (u32::from(frame.size().width), u32::from(frame.size().height));
    let calls: Vec<PlacedCall> = commands.iter().map(call).collect::<Result<_, _>>()?;
    let pixels = bytemuck::cast_slice_mut(frame.pixels_mut());
    let mut target = Surface::from_data(pixels, width, height, width * 4, FORMAT)?;
    let mut scratch = Surface::new(width, height, FORMAT)?;
    scratch.set_color_key(true, colour(CLEAR))?;

    let mut outcome = Ok(());
    let time = crate::time_second(|| outcome = calls.iter().try_for_each(|call| call.make(&mut target, &mut scratch)));
    outcome?;
    Ok(time)
}

fn colour(colour: Rgb) -> Color {
    let [red, green, blue] = colour.channels();
    Color::RGB(red, green, blue)
}

fn call(Command { rect, action }: &Command) -> Result<PlacedCall, String> {
    let rect = Rect::new(rect.left, rect.top, rect.width() as u32, rect.height() as u32);
    let plain = |filling: Rgb, mode: BlendMode| {
        let mut surface = Surface::new(rect.width(), rect.height(), FORMAT)?;
        surface.fill_rect(None, colour(filling))?;
        surface.set_blend_mode(mode).map(|()| surface)
    };
    let call = match action {
        Action::Fill(filling) => Call::Fill(colour(*filling)),
        Action::Glass(filling, opacity) => {
            let mut surface = plain(*filling, BlendMode::Blend)?;
            surface.set_alpha_mod(*opacity);
            Call::Blit(surface)
        }
        Action::Shade(filter) => Call::Blit(plain(*filter, BlendMode::Mod)?),
        Action::Copy(picture) => Call::Blit(surface(picture)?),
        Action::Over(picture) => {
            let mut surface = surface(picture)?;
            surface.set_color_key(true, colour(CLEAR))?;
            surface.enable_RLE();
            Call::Blit(surface)
        }
        Action::Scale(picture, sampling) => Call::Stretch(surface(picture)?, texels(rect, sampling)),
    };
    Ok(PlacedCall { rect, call })
}

fn surface(picture: &Picture) -> Result<Surface<'static>, String> {
    let mut surface = Surface::new(picture.width as u32, picture.height() as u32, FORMAT)?;
    let keyed = picture.pixels.iter().map(|&pixel| if pixel == 0 { CLEAR.packed() } else { pixel & !OPAQUE });
    surface.with_lock_mut(|bytes| bytes.copy_from_slice(bytemuck::cast_slice(&keyed.collect::<Vec<_>>())));
    Ok(surface)
}

/// The texels from the one under the first pixel of `rect` to the one under its last.
fn texels(rect: Rect, sampling: &Sampling) -> Rect {
    let left = sampling.texel(ACROSS, 0);
    let top = sampling.texel(DOWN, 0);
    let right = sampling.texel(ACROSS, rect.width() - 1) + 1;
    let bottom = sampling.texel(DOWN, rect.height() - 1) + 1;
    Rect::new(left as i32, top as i32, right - left, bottom - top)
}
