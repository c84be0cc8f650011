//! SDL2's software blitter as a peer.
//!
//! Its keyed, scaled blit is slow, so a sprite is stretched into a scratch surface and then blitted with a key.
//! Pictures that need no scaling are run-length encoded. SDL places sprites on whole texels only, so its edges
//! differ a little from ours.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::error::Error;
use std::rc::Rc;
use std::time::Duration;

use rasterway::raster::{Framebuffer, Rgb};
use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::rect::Rect;
use sdl2::render::BlendMode;
use sdl2::surface::Surface;

use crate::commands::{Action, Command, Ingredient};
use crate::picture::{ACROSS, DOWN, OPAQUE, Picture, Sampling};

const FORMAT: PixelFormatEnum = PixelFormatEnum::RGB888;
/// The colour key, which stands for a clear pixel.
const CLEAR: Rgb = Rgb::new(0xFE_01FD);

enum Call {
    Fill(Color),
    Blit(Rc<Surface<'static>>),
    /// With the texels that show.
    Stretch(Rc<Surface<'static>>, Rect),
}

/// A call, and the rectangle that it is for.
struct PlacedCall {
    rect: Rect,
    call: Call,
}

impl PlacedCall {
    fn make(&self, target: &mut Surface<'_>, scratch: &mut Surface<'_>) -> Result<(), String> {
        let corner = Rect::new(0, 0, self.rect.width(), self.rect.height());
        match &self.call {
            Call::Fill(colour) => target.fill_rect(self.rect, *colour),
            Call::Blit(surface) => surface.blit(corner, target, self.rect).map(drop),
            Call::Stretch(surface, texels) => {
                surface.blit_scaled(*texels, scratch, corner)?;
                scratch.blit(corner, target, self.rect).map(drop)
            }
        }
    }
}

pub fn draw(commands: &[Command], frame: &mut Framebuffer) -> Result<Duration, Box<dyn Error>> {
    let (width, height) = (u32::from(frame.size().width), u32::from(frame.size().height));
    let mut surfaces = Surfaces { frame_width: width, made: HashMap::new() };
    let calls: Vec<PlacedCall> = commands.iter().map(|command| surfaces.call(command)).collect::<Result<_, _>>()?;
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

/// Commands that need the same surface share it.
struct Surfaces {
    frame_width: u32,
    /// By what is on each, and the rows of one that is all one colour.
    made: HashMap<(Ingredient, u32), Rc<Surface<'static>>>,
}

impl Surfaces {
    fn call(&mut self, Command { rect, action }: &Command) -> Result<PlacedCall, String> {
        let rect = Rect::new(rect.left, rect.top, rect.width() as u32, rect.height() as u32);
        let call = match action {
            Action::Fill(filling) => Call::Fill(colour(*filling)),
            Action::Scale(_, sampling) => Call::Stretch(self.shared(action, 0)?, texels(rect, sampling)),
            _ => Call::Blit(self.shared(action, rect.height())?),
        };
        Ok(PlacedCall { rect, call })
    }

    fn shared(&mut self, action: &Action, rows: u32) -> Result<Rc<Surface<'static>>, String> {
        Ok(Rc::clone(match self.made.entry((action.ingredient(), rows)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => place.insert(Rc::new(surface_for(action, self.frame_width, rows)?)),
        }))
    }
}

/// One that is all one colour is `width` by `height`. Any other is the size of its picture.
fn surface_for(action: &Action, width: u32, height: u32) -> Result<Surface<'static>, String> {
    let plain = |filling: Rgb, mode: BlendMode| {
        let mut surface = Surface::new(width, height, FORMAT)?;
        surface.fill_rect(None, colour(filling))?;
        surface.set_blend_mode(mode).map(|()| surface)
    };
    match action {
        Action::Fill(filling) => plain(*filling, BlendMode::None),
        Action::Glass(filling, opacity) => {
            let mut surface = plain(*filling, BlendMode::Blend)?;
            surface.set_alpha_mod(*opacity);
            Ok(surface)
        }
        Action::Shade(filter) => plain(*filter, BlendMode::Mod),
        Action::Copy(picture) | Action::Scale(picture, _) => surface(picture),
        Action::Over(picture) => {
            let mut surface = surface(picture)?;
            surface.set_color_key(true, colour(CLEAR))?;
            surface.enable_RLE();
            Ok(surface)
        }
    }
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
