//! pixman as a peer. Every call is one that it has an SSE2 fast path for.
//!
//! Every image is made before the clock starts, the frame's too, and those of one picture share its pixels.
#![expect(unsafe_code, reason = "the safe binding lets no two images, nor an image and a fill, share pixels")]

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::error::Error;
use std::rc::Rc;
use std::time::Duration;

use ::pixman::{Color, CreateFailed, Filter, Fixed, FormatCode, Image, Operation, Solid, Transform, ffi};
use rasterway::raster::{Framebuffer, Rect, Rgb};

use crate::commands::{Action, Command, Ingredient};
use crate::picture::{ACROSS, DOWN, OPAQUE, Picture, Sampling};

/// What pixman draws with. Commands that need the same share one.
enum Source<'a> {
    Fill(Rgb),
    Solid(Solid<'a>),
    /// Black through a mask with an alpha for each channel, which multiplies what is there.
    Shade(Image<'a, 'static>),
    Picture(Operation, Image<'a, 'static>),
}

struct Call<'a> {
    rect: Rect,
    source: Rc<Source<'a>>,
}

pub fn draw(commands: &[Command], frame: &mut Framebuffer) -> Result<Duration, Box<dyn Error>> {
    let width = usize::from(frame.size().width);
    let masks = masks_of(commands, width);
    let mut sources: HashMap<(Ingredient, Option<Sampling>), Rc<Source<'_>>> = HashMap::new();
    let mut calls = Vec::new();
    for Command { rect, action } in commands {
        let source = match sources.entry((action.ingredient(), action.sampling())) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => place.insert(Rc::new(source(action, &masks)?)),
        };
        calls.push(Call { rect: *rect, source: Rc::clone(source) });
    }
    let mut target = Target::new(frame)?;
    Ok(crate::time_second(|| calls.iter().for_each(|call| target.make(call))))
}

struct Target<'a> {
    image: Image<'a, 'static>,
    /// The image's own, which a fill takes bare.
    pixels: *mut u32,
    width: i32,
    black: Solid<'a>,
}

impl<'a> Target<'a> {
    fn new(frame: &'a mut Framebuffer) -> Result<Self, CreateFailed> {
        let [width, height] = [frame.size().width, frame.size().height].map(usize::from);
        let image = Image::from_slice_mut(FormatCode::X8R8G8B8, width, height, frame.pixels_mut(), width * 4, false)?;
        // SAFETY: the pointer is kept no longer than the image.
        let pixels = unsafe { image.data() };
        Ok(Self { image, pixels, width: width as i32, black: Solid::new(Color::new(0, 0, 0, u16::MAX))? })
    }

    fn make(&mut self, Call { rect, source }: &Call<'_>) {
        let corner = (rect.left, rect.top);
        let size = (rect.width(), rect.height());
        let Self { image, black, .. } = self;
        match &**source {
            Source::Fill(colour) => self.fill(*rect, *colour),
            Source::Solid(solid) => image.composite32(Operation::Over, solid, None, (0, 0), (0, 0), corner, size),
            Source::Shade(mask) => image.composite32(Operation::Over, black, Some(mask), (0, 0), (0, 0), corner, size),
            Source::Picture(operation, picture) => {
                image.composite32(*operation, picture, None, (0, 0), (0, 0), corner, size)
            }
        }
    }

    fn fill(&mut self, rect: Rect, colour: Rgb) {
        let bits = u32::BITS as i32;
        let Rect { left, top, .. } = rect;
        // SAFETY: a command's rectangle comes from a draw list of the frame's size, which has clipped it.
        unsafe {
            ffi::pixman_fill(self.pixels, self.width, bits, left, top, rect.width(), rect.height(), colour.packed())
        };
    }
}

/// A row as wide as the frame, for each colour of shadow.
fn masks_of(commands: &[Command], width: usize) -> HashMap<Rgb, Picture> {
    let mut masks = HashMap::new();
    for command in commands {
        if let Action::Shade(filter) = command.action {
            masks.entry(filter).or_insert_with(|| Picture { width, pixels: vec![OPAQUE | !filter.packed(); width] });
        }
    }
    masks
}

fn source<'a>(action: &'a Action, masks: &'a HashMap<Rgb, Picture>) -> Result<Source<'a>, Box<dyn Error>> {
    Ok(match action {
        Action::Fill(colour) => Source::Fill(*colour),
        Action::Glass(colour, opacity) => {
            let [red, green, blue] = colour.channels().map(|channel| u16::from(channel) * u16::from(*opacity));
            Source::Solid(Solid::new(Color::new(red, green, blue, u16::from(*opacity) << 8))?)
        }
        Action::Shade(filter) => {
            let mut mask = image_to_read(&masks[filter])?;
            mask.set_component_alpha(true);
            Source::Shade(mask)
        }
        Action::Copy(picture) => Source::Picture(Operation::Src, image_to_read(picture)?),
        Action::Over(picture) => Source::Picture(Operation::Over, image_to_read(picture)?),
        Action::Scale(picture, sampling) => {
            let mut image = image_to_read(picture)?;
            image.set_filter(Filter::Nearest, &[])?;
            image.set_transform(transform(sampling))?;
            Source::Picture(Operation::Over, image)
        }
    })
}

/// An image over the picture's own pixels. It must never be drawn on.
fn image_to_read(picture: &Picture) -> Result<Image<'_, 'static>, CreateFailed> {
    let pixels = picture.pixels.as_ptr().cast_mut();
    // SAFETY: the image cannot outlive the picture, and pixman does not write to a source or a mask.
    unsafe {
        Image::from_raw_mut(FormatCode::A8R8G8B8, picture.width, picture.height(), pixels, picture.width * 4, false)
    }
}

/// pixman maps a pixel's centre, and then takes the texel one unit before that.
fn transform(Sampling { start, step }: &Sampling) -> Transform {
    let offset = |axis: usize| start[axis] as i32 - step[axis].div_ceil(2) as i32 + 1;
    let rows = [[step[ACROSS] as i32, 0, offset(ACROSS)], [0, step[DOWN] as i32, offset(DOWN)], [0, 0, 1 << 16]];
    Transform::new(rows.map(|row| row.map(Fixed::from_raw)))
}
