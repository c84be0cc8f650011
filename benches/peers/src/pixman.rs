//! pixman as a peer. Every call is one that it has an SSE2 fast path for.

use std::error::Error;
use std::time::Duration;

use ::pixman::{Color, CreateFailed, Filter, Fixed, FormatCode, Image, Operation, Solid, Transform};
use rasterway::raster::{Framebuffer, Rect, Rgb};

use crate::commands::{Action, Command, OPAQUE, Picture, Sampling};

enum Call<'a> {
    Fill(Rgb),
    Solid(Solid<'a>),
    /// Black through a mask with an alpha for each channel, which multiplies what is there.
    Shade(Image<'a, 'static>),
    Picture(Operation, Image<'a, 'static>),
}

pub fn draw(commands: &[Command], frame: &mut Framebuffer) -> Result<Duration, Box<dyn Error>> {
    let mut pictures: Vec<Vec<u32>> = commands.iter().map(pixels_of).collect();
    let calls = commands.iter().zip(&mut pictures).map(|(command, pixels)| Ok((command.rect, call(command, pixels)?)));
    let calls: Vec<(Rect, Call<'_>)> = calls.collect::<Result<_, Box<dyn Error>>>()?;
    let (black, size) = (Solid::new(Color::new(0, 0, 0, u16::MAX))?, frame.size());
    let (width, height) = (usize::from(size.width), usize::from(size.height));

    // A fill takes the bare pixels, and all else an image that borrows them.
    let is_fill = |(_, call): &(Rect, Call<'_>)| matches!(call, Call::Fill(_));
    let batches: Vec<_> = calls.chunk_by(|first, second| is_fill(first) == is_fill(second)).collect();
    Ok(crate::time_second(|| {
        for batch in &batches {
            if is_fill(&batch[0]) {
                batch.iter().for_each(|(rect, call)| fill(frame.pixels_mut(), width, *rect, call));
            } else {
                let pixels = frame.pixels_mut();
                let mut target = Image::from_slice_mut(FormatCode::X8R8G8B8, width, height, pixels, width * 4, false)
                    .expect("pixman takes any framebuffer");
                batch.iter().for_each(|(rect, call)| composite(&mut target, *rect, call, &black));
            }
        }
    }))
}

fn fill(pixels: &mut [u32], stride: usize, rect: Rect, call: &Call<'_>) {
    if let Call::Fill(colour) = call {
        let [x, y, width, height] = [rect.left, rect.top, rect.width(), rect.height()].map(|pixels| pixels as u32);
        ::pixman::fill(pixels, stride as u32, 32, x, y, width, height, colour.packed()).expect("pixman fills 32 bits");
    }
}

fn composite(target: &mut Image<'_, '_>, rect: Rect, call: &Call<'_>, black: &Solid<'_>) {
    let (operation, source, mask) = match call {
        Call::Fill(_) => return,
        Call::Solid(solid) => (Operation::Over, &**solid, None),
        Call::Shade(mask) => (Operation::Over, &**black, Some(&**mask)),
        Call::Picture(operation, image) => (*operation, &**image, None),
    };
    target.composite32(operation, source, mask, (0, 0), (0, 0), (rect.left, rect.top), (rect.width(), rect.height()));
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
    let rows = [[step[0] as i32, 0, offset(0)], [0, step[1] as i32, offset(1)], [0, 0, 1 << 16]];
    Transform::new(rows.map(|row| row.map(Fixed::from_raw)))
}
