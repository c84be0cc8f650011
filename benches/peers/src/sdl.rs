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

use crate::commands::{Action, Command, OPAQUE, Picture, Sampling};

const FORMAT: PixelFormatEnum = PixelFormatEnum::RGB888;
/// Stands for a clear pixel.
const KEY: Rgb = Rgb::new(0xFE_01FD);

enum Call {
    Fill(Color),
    Blit(Surface<'static>),
    /// With the texels that show.
    Stretch(Surface<'static>, Rect),
}

pub fn draw(commands: &[Command], frame: &mut Framebuffer) -> Result<Duration, Box<dyn Error>> {
    let [width, height] = [frame.size().width, frame.size().height].map(u32::from);
    let calls: Vec<(Rect, Call)> = commands.iter().map(call).collect::<Result<_, _>>()?;
    let pixels = bytemuck::cast_slice_mut(frame.pixels_mut());
    let (mut target, mut scratch) =
        (Surface::from_data(pixels, width, height, width * 4, FORMAT)?, Surface::new(width, height, FORMAT)?);
    scratch.set_color_key(true, colour(KEY))?;

    let mut run = |&(rect, ref call): &(Rect, Call)| match call {
        Call::Fill(colour) => target.fill_rect(rect, *colour),
        Call::Blit(surface) => surface.blit(None, &mut target, rect).map(drop),
        Call::Stretch(surface, texels) => {
            let corner = Rect::new(0, 0, rect.width(), rect.height());
            surface.blit_scaled(*texels, &mut scratch, corner)?;
            scratch.blit(corner, &mut target, rect).map(drop)
        }
    };
    let mut done = Ok(());
    let time = crate::time_second(|| done = calls.iter().try_for_each(&mut run));
    done?;
    Ok(time)
}

fn colour(colour: Rgb) -> Color {
    <(u8, u8, u8)>::from(colour.channels()).into()
}

fn call(Command { rect, action }: &Command) -> Result<(Rect, Call), String> {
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
            surface.set_color_key(true, colour(KEY))?;
            surface.enable_RLE();
            Call::Blit(surface)
        }
        Action::Scale(picture, sampling) => Call::Stretch(surface(picture)?, texels(rect, sampling)),
    };
    Ok((rect, call))
}

fn surface(picture: &Picture) -> Result<Surface<'static>, String> {
    let mut surface = Surface::new(picture.width as u32, picture.height() as u32, FORMAT)?;
    let keyed = picture.pixels.iter().map(|&pixel| if pixel == 0 { KEY.packed() } else { pixel & !OPAQUE });
    surface.with_lock_mut(|bytes| bytes.copy_from_slice(bytemuck::cast_slice(&keyed.collect::<Vec<_>>())));
    Ok(surface)
}

/// The texels from the one under the first pixel of `rect` to the one under its last.
fn texels(rect: Rect, Sampling { start, step }: &Sampling) -> Rect {
    let count = |axis: usize, pixels: u32| ((start[axis] + (pixels - 1) * step[axis]) >> 16) - (start[axis] >> 16) + 1;
    Rect::new((start[0] >> 16) as i32, (start[1] >> 16) as i32, count(0, rect.width()), count(1, rect.height()))
}
