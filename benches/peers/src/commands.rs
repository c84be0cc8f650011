//! A draw list in the form that suits a general renderer best. None of this work is timed.
//!
//! Everything is already clipped, fogged and at its mip level. Spans that stack become one rectangle, shadows that
//! overlap become one, and a sprite that keeps its size from frame to frame, as the backdrop and the text do, is
//! scaled in advance.

use std::collections::{HashMap, HashSet};

use rasterway::raster::{Bitmap, Blit, DrawList, Paint, Plane, Rasterizer, Rect, Rgb, Size, Span};

/// The top byte of a pixel that is not clear.
pub const OPAQUE: u32 = 0xFF00_0000;
/// The axes of a [`Sampling`].
pub const ACROSS: usize = 0;
pub const DOWN: usize = 1;

/// `0xAARRGGBB` pixels, each opaque or 0.
pub struct Picture {
    pub width: usize,
    pub pixels: Vec<u32>,
}

impl Picture {
    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }
}

/// Something to do to a rectangle of the frame.
pub struct Command {
    pub rect: Rect,
    pub action: Action,
}

pub enum Action {
    Fill(Rgb),
    /// Lay a colour over it that hides this many 256ths.
    Glass(Rgb, u8),
    /// Multiply it by a colour. It is one row.
    Shade(Rgb),
    /// Replace it with an opaque picture of its size.
    Copy(Picture),
    /// Put a picture of its size over it.
    Over(Picture),
    /// Put a picture over it, with the start and step of a [`Blit`].
    Scale(Picture, Sampling),
}

/// The texel under the first pixel's centre, and the step from pixel to pixel, across and down, in 65,536ths.
pub struct Sampling {
    pub start: [u32; 2],
    pub step: [u32; 2],
}

impl Sampling {
    /// The texel under a pixel's centre, along the axis [`ACROSS`] or [`DOWN`].
    pub fn texel(&self, axis: usize, pixel: u32) -> u32 {
        (self.start[axis] + pixel * self.step[axis]) >> 16
    }
}

/// A bitmap at one scale.
#[derive(PartialEq, Eq, Hash)]
struct Scaled {
    bitmap: *const Bitmap,
    step: [u32; 2],
}

impl Scaled {
    fn of(blit: &Blit) -> Self {
        Self { bitmap: blit.bitmap(), step: blit.step() }
    }
}

#[derive(Default)]
pub struct Translator {
    last_frame: HashSet<Scaled>,
}

impl Translator {
    /// The commands that paint `list`, in order.
    pub fn translate(&mut self, list: &DrawList) -> Vec<Command> {
        let mut commands = Vec::new();
        for plane in list.planes() {
            add_spans(plane, list.size(), &mut commands);
            add_shadows(plane, &mut commands);
            for blit in plane.sprites() {
                let is_unscaled = blit.step() == [1 << 16; 2];
                let (picture, start) =
                    if is_unscaled { (coloured_part(blit), [0; 2]) } else { (coloured(blit), blit.start()) };
                let sampling = Sampling { start, step: blit.step() };
                if is_unscaled || self.last_frame.contains(&Scaled::of(blit)) {
                    add_scaled_in_advance(blit.rect(), &picture, &sampling, &mut commands);
                } else {
                    commands.push(Command { rect: blit.rect(), action: Action::Scale(picture, sampling) });
                }
            }
        }
        self.last_frame = list.planes().iter().flat_map(Plane::sprites).map(Scaled::of).collect();
        commands
    }
}

/// A span that would make a rectangle one row taller.
#[derive(PartialEq, Eq, Hash)]
struct NextRow {
    y: u16,
    left: u16,
    right: u16,
    paint: Paint,
}

fn add_spans(plane: &Plane, size: Size, commands: &mut Vec<Command>) {
    // For each pixel, the last command that paints it.
    let mut painters = vec![0; size.area()];
    // The commands that may yet grow downward.
    let mut growing = HashMap::new();
    for span in plane.spans() {
        let row = NextRow { y: span.run.y, left: span.run.left, right: span.run.right, paint: span.paint };
        let painters = &mut painters[usize::from(row.y) * usize::from(size.width)..][row.left.into()..row.right.into()];
        // A span may join the one above it only if that does not put it under something that came between.
        let index = match growing.remove(&row) {
            Some(above) if painters.iter().all(|&painter| painter <= above) => above,
            _ => {
                commands.push(span_command(span));
                commands.len() - 1
            }
        };
        commands[index].rect.bottom = i32::from(row.y) + 1;
        painters.fill(index);
        if !matches!(commands[index].action, Action::Copy(_)) {
            growing.insert(NextRow { y: row.y + 1, ..row }, index);
        }
    }
}

fn span_command(Span { run, paint, .. }: &Span) -> Command {
    let width = run.right - run.left;
    let action = match *paint {
        Paint::Solid(colour) => Action::Fill(colour),
        Paint::Glass(colour, opacity) => Action::Glass(colour, opacity),
        paint => Action::Copy(painted_row(paint, width)),
    };
    Command { rect: Rect::new(run.left.into(), run.y.into(), width.into(), 1), action }
}

fn painted_row(paint: Paint, width: u16) -> Picture {
    let mut list = DrawList::new(Size { width, height: 1 });
    list.span(0, 0, width.into(), paint);
    let mut pixels = vec![0; width.into()];
    Rasterizer::default().draw(&list, &mut pixels);
    Picture { width: width.into(), pixels: pixels.into_iter().map(|pixel| pixel | OPAQUE).collect() }
}

fn add_shadows(plane: &Plane, commands: &mut Vec<Command>) {
    let mut runs: Vec<_> = plane.shadows().collect();
    runs.sort_unstable_by_key(|run| (run.y, run.left));
    let mut joined: Vec<Rect> = Vec::new();
    for run in runs {
        let rect = Rect::new(run.left.into(), run.y.into(), (run.right - run.left).into(), 1);
        match joined.last_mut() {
            Some(last) if last.top == rect.top && rect.left <= last.right => last.right = last.right.max(rect.right),
            _ => joined.push(rect),
        }
    }
    for rect in joined {
        commands.push(Command { rect, action: Action::Shade(plane.shade()) });
    }
}

fn coloured(blit: &Blit) -> Picture {
    Picture { width: blit.bitmap().width(), pixels: pixels_of(blit, blit.bitmap().texels()).collect() }
}

/// Only what an unscaled blit shows. A piece of wall is a small part of a bitmap that is larger than the frame.
fn coloured_part(blit: &Blit) -> Picture {
    let [left, top] = blit.start().map(|start| (start >> 16) as usize);
    let width = blit.rect().width() as usize;
    let rows = blit.bitmap().texels().chunks(blit.bitmap().width()).skip(top).take(blit.rect().height() as usize);
    Picture { width, pixels: rows.flat_map(|row| pixels_of(blit, &row[left..left + width])).collect() }
}

fn pixels_of(blit: &Blit, texels: &[u8]) -> impl Iterator<Item = u32> {
    texels.iter().map(|&texel| if texel == 0 { 0 } else { OPAQUE | blit.palette().colour(texel).packed() })
}

#[derive(PartialEq)]
enum Coverage {
    Clear,
    Partial,
    Opaque,
}

impl Coverage {
    fn of(row: &[u32]) -> Self {
        if !row.contains(&0) {
            Self::Opaque
        } else if row.iter().all(|&pixel| pixel == 0) {
            Self::Clear
        } else {
            Self::Partial
        }
    }
}

/// Clear rows are dropped, and opaque ones are copied.
fn add_scaled_in_advance(rect: Rect, picture: &Picture, sampling: &Sampling, commands: &mut Vec<Command>) {
    let mut rows: Vec<Vec<u32>> = Vec::new();
    for y in 0..rect.height() as u32 {
        let source = &picture.pixels[sampling.texel(DOWN, y) as usize * picture.width..];
        rows.push((0..rect.width() as u32).map(|x| source[sampling.texel(ACROSS, x) as usize]).collect());
    }
    let mut top = rect.top;
    for alike in rows.chunk_by(|upper, lower| Coverage::of(upper) == Coverage::of(lower)) {
        let picture = Picture { width: rect.width() as usize, pixels: alike.concat() };
        let rect = Rect { top, bottom: top + alike.len() as i32, ..rect };
        top = rect.bottom;
        match Coverage::of(&alike[0]) {
            Coverage::Opaque => commands.push(Command { rect, action: Action::Copy(picture) }),
            Coverage::Partial => commands.push(Command { rect, action: Action::Over(picture) }),
            Coverage::Clear => {}
        }
    }
}
