//! A draw list in the form that suits a general renderer best. None of this work is timed.
//!
//! Everything is already clipped, fogged and at its mip level. Spans that stack become one rectangle, shadows that
//! overlap become one, and a sprite that keeps its size from frame to frame, as the backdrop and the text do, is
//! scaled in advance.

use std::collections::{HashMap, HashSet};

use rasterway::raster::{Bitmap, Blit, DrawList, Paint, Plane, Rasterizer, Rect, Rgb, Size};

/// The top byte of a pixel that is not clear.
pub const OPAQUE: u32 = 0xFF00_0000;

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

/// A bitmap at one scale.
type Scaled = (*const Bitmap, [u32; 2]);

#[derive(Default)]
pub struct Translator {
    last_frame: HashSet<Scaled>,
}

impl Translator {
    /// The commands that paint `list`, in order.
    pub fn translate(&mut self, list: &DrawList) -> Vec<Command> {
        let scaled = |blit: &Blit| (std::ptr::from_ref(blit.bitmap()), blit.step());
        let mut commands = Vec::new();
        for plane in list.planes() {
            add_spans(plane, list.size(), &mut commands);
            add_shadows(plane, &mut commands);
            for blit in plane.sprites() {
                let (picture, sampling) = (coloured(blit), Sampling { start: blit.start(), step: blit.step() });
                match self.last_frame.contains(&scaled(blit)) {
                    true => add_scaled_in_advance(blit.rect(), &picture, &sampling, &mut commands),
                    false => commands.push(Command { rect: blit.rect(), action: Action::Scale(picture, sampling) }),
                }
            }
        }
        self.last_frame = list.planes().iter().flat_map(Plane::sprites).map(scaled).collect();
        commands
    }
}

fn add_spans(plane: &Plane, size: Size, commands: &mut Vec<Command>) {
    // For each pixel, the last command that paints it; for each stack of spans, its command.
    let mut painters = vec![0; size.area()];
    let mut stacks = HashMap::new();
    for span in plane.spans() {
        let [y, left, right] = [span.run.y, span.run.left, span.run.right];
        let rect = Rect::new(left.into(), y.into(), (right - left).into(), 1);
        let painters = &mut painters[usize::from(y) * usize::from(size.width)..][left.into()..right.into()];
        // A span may join the one above it only if that does not put it under something that came between.
        let above = stacks.remove(&(y, left, right, span.paint));
        let index = above.filter(|&above| painters.iter().all(|&painter| painter <= above)).unwrap_or_else(|| {
            let action = match span.paint {
                Paint::Solid(colour) => Action::Fill(colour),
                Paint::Glass(colour, opacity) => Action::Glass(colour, opacity),
                paint => Action::Copy(painted_row(paint, right - left)),
            };
            commands.push(Command { rect, action });
            commands.len() - 1
        });
        commands[index].rect.bottom = rect.bottom;
        painters.fill(index);
        if !matches!(commands[index].action, Action::Copy(_)) {
            stacks.insert((y + 1, left, right, span.paint), index);
        }
    }
}

fn painted_row(paint: Paint, width: u16) -> Picture {
    let (mut list, mut pixels) = (DrawList::new(Size { width, height: 1 }), vec![0; width.into()]);
    list.span(0, 0, width.into(), paint);
    Rasterizer::default().draw(&list, &mut pixels);
    Picture { width: width.into(), pixels: pixels.into_iter().map(|pixel| pixel | OPAQUE).collect() }
}

fn add_shadows(plane: &Plane, commands: &mut Vec<Command>) {
    let mut runs: Vec<_> = plane.shadows().map(|run| [run.y, run.left, run.right].map(i32::from)).collect();
    runs.sort_unstable();
    runs.dedup_by(|[y, left, right], [last_y, _, last_right]| {
        let joins = y == last_y && left <= last_right;
        *last_right = if joins { *right.max(last_right) } else { *last_right };
        joins
    });
    commands.extend(runs.into_iter().map(|[y, left, right]| Command {
        rect: Rect::new(left, y, right - left, 1),
        action: Action::Shade(plane.shade()),
    }));
}

fn coloured(blit: &Blit) -> Picture {
    let colour = |&texel: &u8| if texel == 0 { 0 } else { OPAQUE | blit.palette().colour(texel).packed() };
    Picture { width: blit.bitmap().width(), pixels: blit.bitmap().texels().iter().map(colour).collect() }
}

/// Clear rows are dropped, and opaque ones are copied.
fn add_scaled_in_advance(rect: Rect, picture: &Picture, sampling: &Sampling, commands: &mut Vec<Command>) {
    let texel = |axis: usize, pixel: i32| ((sampling.start[axis] + pixel as u32 * sampling.step[axis]) >> 16) as usize;
    let row = |y| (0..rect.width()).map(|x| picture.pixels[texel(1, y) * picture.width + texel(0, x)]).collect();
    let rows: Vec<Vec<u32>> = (0..rect.height()).map(row).collect();
    let kind = |row: &[u32]| (row.contains(&0), row.iter().any(|&pixel| pixel != 0));
    let mut top = rect.top;
    for alike in rows.chunk_by(|upper, lower| kind(upper) == kind(lower)) {
        let picture = Picture { width: rect.width() as usize, pixels: alike.concat() };
        let rect = Rect { top, bottom: top + alike.len() as i32, ..rect };
        top = rect.bottom;
        match kind(&alike[0]) {
            (false, _) => commands.push(Command { rect, action: Action::Copy(picture) }),
            (true, true) => commands.push(Command { rect, action: Action::Over(picture) }),
            (true, false) => {}
        }
    }
}
