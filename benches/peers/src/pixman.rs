//! pixman as a peer. Every call is one that it has an SSE2 fast path for.

use std::error::Error;
use std::time::Duration;

use ::pixman::{Color, CreateFailed, Filter, Fixed, FormatCode, Image, Operation, Solid, Transform};
use rasterway::raster::{Framebuffer, Rect, Rgb};

use crate::commands::{ACROSS, Action, Command, DOWN, OPAQUE, Picture, Sampling};

enum Call<'a> {
    Fill(Rgb),
    Solid(Solid<'a>),
    /// Black through a mask with an alpha for each channel, which multiplies what is there.
    Shade(Image<'a, 'static>),
    Picture(Operation, Image<'a, 'static>),
}

/// A call, and the rectangle that it is for.
struct PlacedCall<'a> {
    rect: Rect,
    call: Call<'a>,
}

impl PlacedCall<'_> {
    fn is_fill(&self) -> bool {
        matches!(self.call, Call::Fill(_))
    }
}

pub fn draw(commands: &[Command], frame: &mut Framebuffer) -> Result<Duration, Box<dyn Error>> {
    let mut pictures: Vec<Vec<u32>> = commands.iter().map(pixels_of).collect();
    let mut calls = Vec::new();
    for (command, pixels) in commands.iter().zip(&mut pictures) {
        calls.push(PlacedCall { rect: command.rect, call: call(command, pixels)? });
    }
    let black = Solid::new(Color::new(0, 0, 0, u16::MAX))?;

    // A fill takes the bare pixels, and all else an image that borrows them.
    let batches: Vec<_> = calls.chunk_by(|first, second| first.is_fill() == second.is_fill()).collect();
    Ok(crate::time_second(|| {
        for batch in &batches {
            if batch[0].is_fill() {
                fill_all(frame, batch);
            } else {
                composite_all(frame, batch, &black);
            }
        }
    }))
}

fn fill_all(frame: &mut Framebuffer, batch: &[PlacedCall<'_>]) {
    let stride = u32::from(frame.size().width);
    for PlacedCall { rect, call } in batch {
        if let Call::Fill(colour) = call {
            let (x, y) = (rect.left as u32, rect.top as u32);
            let (width, height) = (rect.width() as u32, rect.height() as u32);
            ::pixman::fill(frame.pixels_mut(), stride, u32::BITS, x, y, width, height, colour.packed())
                .expect("pixman fills 32 bits");
        }
    }
}

fn composite_all(frame: &mut Framebuffer, batch: &[PlacedCall<'_>], black: &Solid<'_>) {
    let (width, height) = (usize::from(frame.size().width), usize::from(frame.size().height));
    let mut target = Image::from_slice_mut(FormatCode::X8R8G8B8, width, height, frame.pixels_mut(), width * 4, false)
        .expect("pixman takes any framebuffer");
    for PlacedCall { rect, call } in batch {
        composite(&mut target, *rect, call, black);
    }
}

fn composite(target: &mut Image<'_, '_>, rect: Rect, call: &Call<'_>, black: &Solid<'_>) {
    let corner = (rect.left, rect.top);
    let size = (rect.width(), rect.height());
    match call {
        Call::Fill(_) => {}
        Call::Solid(solid) => target.composite32(Operation::Over, solid, None, (0, 0), (0, 0), corner, size),
        Call::Shade(mask) => target.composite32(Operation::Over, black, Some(mask), (0, 0), (0, 0), corner, size),
        Call::Picture(operation, image) => target.composite32(*operation, image, None, (0, 0), (0, 0), corner, size),
    }
}

fn pixels_of(command: &Command) -> Vec<u32> {
    match &command.action {
        Action::Fill(_) | Action::Glass(..) => Vec::new(),
        Action::Shade(filter) => vec![OPAQUE | !filter.packed(); command.rect.width() as usize],
        Action::Copy(picture) | Action::Over(picture) | Action::Scale(picture, _) => picture.pixels.clone(),
    }
}

fn call<'a>(command: &Command, pixels: &'a mut [u32]) -> Result<Call<'a>, Box<dyn Error>> {
    Ok(match &command.action {
        Action::Fill(colour) => Call::Fill(*colour),
        Action::Glass(colour, opacity) => {
            let [red, green, blue] = colour.channels().map(|channel| u16::from(channel) * u16::from(*opacity));
            Call::Solid(Solid::new(Color::new(red, green, blue, u16::from(*opacity) << 8))?)
        }
        Action::Shade(_) => {
            let mut mask = image(command.rect.width() as usize, pixels)?;
            mask.set_component_alpha(true);
            Call::Shade(mask)
        }
        Action::Copy(Picture { width, .. }) => Call::Picture(Operation::Src, image(*width, pixels)?),
        Action::Over(Picture { width, .. }) => Call::Picture(Operation::Over, image(*width, pixels)?),
        Action::Scale(Picture { width, .. }, sampling) => {
            let mut image = image(*width, pixels)?;
            image.set_filter(Filter::Nearest, &[])?;
            image.set_transform(transform(sampling))?;
            Call::Picture(Operation::Over, image)
        }
    })
}

fn image(width: usize, pixels: &mut [u32]) -> Result<Image<'_, 'static>, CreateFailed> {
    Image::from_slice_mut(FormatCode::A8R8G8B8, width, pixels.len() / width, pixels, width * 4, false)
}

/// pixman maps a pixel's centre, and then takes the texel one unit before that.
fn transform(Sampling { start, step }: &Sampling) -> Transform {
    let offset = |axis: usize| start[axis] as i32 - step[axis].div_ceil(2) as i32 + 1;
    let rows = [[step[ACROSS] as i32, 0, offset(ACROSS)], [0, step[DOWN] as i32, offset(DOWN)], [0, 0, 1 << 16]];
    Transform::new(rows.map(|row| row.map(Fixed::from_raw)))
}
