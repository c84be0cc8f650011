//! tiny-skia as a peer, with nearest sampling and no anti-aliasing.
//!
//! It treats its channels alike, so it is given our pixels as they are, and takes blue for red throughout.

use std::error::Error;
use std::time::Duration;

use rasterway::raster::{Framebuffer, Rgb};
use tiny_skia::{
    BlendMode, Color, FilterQuality, Paint, Pattern, PixmapMut, PixmapRef, Rect, Shader, SpreadMode, Transform,
};

use crate::commands::{Action, Command};
use crate::picture::{ACROSS, DOWN, Picture, Sampling};

pub fn draw(commands: &[Command], frame: &mut Framebuffer) -> Result<Duration, Box<dyn Error>> {
    let calls: Vec<_> = commands.iter().map(call).collect::<Option<_>>().ok_or("tiny-skia refuses a command")?;
    let [width, height] = [frame.size().width, frame.size().height].map(u32::from);
    let mut target = PixmapMut::from_bytes(bytemuck::cast_slice_mut(frame.pixels_mut()), width, height)
        .ok_or("tiny-skia refuses the framebuffer")?;
    Ok(crate::time_second(|| {
        for Call { rect, paint } in &calls {
            target.fill_rect(*rect, paint, Transform::identity(), None);
        }
    }))
}

/// Every command becomes the filling of a rectangle.
struct Call<'a> {
    rect: Rect,
    paint: Paint<'a>,
}

fn call(Command { rect, action }: &Command) -> Option<Call<'_>> {
    let rect = Rect::from_ltrb(rect.left as f32, rect.top as f32, rect.right as f32, rect.bottom as f32)?;
    let corner = Transform::from_translate(rect.left(), rect.top());
    let shader = match action {
        Action::Fill(colour) | Action::Shade(colour) => solid(*colour, u8::MAX),
        Action::Glass(colour, opacity) => solid(*colour, *opacity),
        Action::Copy(picture) | Action::Over(picture) => pattern(picture, corner)?,
        Action::Scale(picture, sampling) => pattern(picture, corner.pre_concat(scale(sampling)))?,
    };
    let blend_mode = match action {
        Action::Fill(_) | Action::Copy(_) => BlendMode::Source,
        Action::Glass(..) | Action::Over(_) | Action::Scale(..) => BlendMode::SourceOver,
        Action::Shade(_) => BlendMode::Modulate,
    };
    Some(Call { rect, paint: Paint { shader, blend_mode, anti_alias: false, ..Paint::default() } })
}

fn solid(colour: Rgb, opacity: u8) -> Shader<'static> {
    let [red, green, blue] = colour.channels();
    Shader::SolidColor(Color::from_rgba8(blue, green, red, opacity))
}

fn pattern(picture: &Picture, transform: Transform) -> Option<Shader<'_>> {
    let bytes = bytemuck::cast_slice(&picture.pixels);
    let pixmap = PixmapRef::from_bytes(bytes, picture.width as u32, picture.height() as u32)?;
    Some(Pattern::new(pixmap, SpreadMode::Pad, FilterQuality::Nearest, 1.0, transform))
}

/// From texels to pixels, measured from the rectangle's corner.
fn scale(Sampling { start, step }: &Sampling) -> Transform {
    let [across, down] = step.map(|step| 65536.0 / step as f32);
    let offset = |axis: usize| 0.5 - start[axis] as f32 / step[axis] as f32;
    Transform::from_row(across, 0.0, 0.0, down, offset(ACROSS), offset(DOWN))
}
