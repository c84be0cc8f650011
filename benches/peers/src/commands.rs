//! A draw list in the form that suits a general renderer best. None of this work is timed.
//!
//! Everything is already clipped, fogged and at its mip level. Spans that stack become one rectangle, and shadows that
//! overlap become one. Sprites lose their clear margins, equal pictures are one, and a sprite that keeps its size from
//! frame to frame, as the backdrop and the text do, is scaled in advance.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use rasterway::raster::{Bitmap, Blit, DrawList, Paint, Plane, Rasterizer, Rect, Rgb, Size, Span};

use crate::picture::{Album, OPAQUE, Picture, Sampling};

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
    Copy(Rc<Picture>),
    /// Put a picture of its size over it.
    Over(Rc<Picture>),
    /// Put a picture over it, with the start and step of a [`Blit`].
    Scale(Rc<Picture>, Sampling),
}

/// What an action draws with, wherever and at whatever scale. A peer prepares each only once.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Ingredient {
    Fill(Rgb),
    Glass(Rgb, u8),
    Shade(Rgb),
    Copy(*const Picture),
    Over(*const Picture),
    Scale(*const Picture),
}

impl Action {
    pub fn ingredient(&self) -> Ingredient {
        match self {
            Self::Fill(colour) => Ingredient::Fill(*colour),
            Self::Glass(colour, opacity) => Ingredient::Glass(*colour, *opacity),
            Self::Shade(filter) => Ingredient::Shade(*filter),
            Self::Copy(picture) => Ingredient::Copy(Rc::as_ptr(picture)),
            Self::Over(picture) => Ingredient::Over(Rc::as_ptr(picture)),
            Self::Scale(picture, _) => Ingredient::Scale(Rc::as_ptr(picture)),
        }
    }

    pub fn sampling(&self) -> Option<Sampling> {
        if let Self::Scale(_, sampling) = self { Some(*sampling) } else { None }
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
        let album = &mut Album::default();
        for plane in list.planes() {
            add_spans(plane, list.size(), album, &mut commands);
            add_shadows(plane, &mut commands);
            for blit in plane.sprites() {
                let is_unscaled = blit.step() == [1 << 16; 2];
                if is_unscaled || self.last_frame.contains(&Scaled::of(blit)) {
                    add_scaled_in_advance(blit, album, &mut commands);
                } else {
                    add_to_be_scaled(blit, album, &mut commands);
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

fn add_spans(plane: &Plane, size: Size, album: &mut Album, commands: &mut Vec<Command>) {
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
                commands.push(span_command(span, album));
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

fn span_command(Span { run, paint, .. }: &Span, album: &mut Album) -> Command {
    let width = run.right - run.left;
    let action = match *paint {
        Paint::Solid(colour) => Action::Fill(colour),
        Paint::Glass(colour, opacity) => Action::Glass(colour, opacity),
        paint => Action::Copy(album.share(painted_row(paint, width))),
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

/// Where a `part` of a blit's rectangle lies in the frame.
fn in_frame(blit: &Blit, part: Rect) -> Rect {
    Rect::new(blit.rect().left + part.left, blit.rect().top + part.top, part.width(), part.height())
}

fn add_to_be_scaled(blit: &Blit, album: &mut Album, commands: &mut Vec<Command>) {
    let Some(part) = Picture::on_screen(blit).opaque_bounds(0..blit.rect().height()) else { return };
    let action = Action::Scale(album.share(Picture::of_bitmap(blit)), Sampling::of(blit).within(part));
    commands.push(Command { rect: in_frame(blit, part), action });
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
fn add_scaled_in_advance(blit: &Blit, album: &mut Album, commands: &mut Vec<Command>) {
    let shown = Picture::on_screen(blit);
    let coverage = |y: i32| Coverage::of(shown.row(y));
    let rows: Vec<i32> = (0..blit.rect().height()).collect();
    for alike in rows.chunk_by(|&upper, &lower| coverage(upper) == coverage(lower)) {
        let Some(part) = shown.opaque_bounds(alike.iter().copied()) else { continue };
        let picture = album.share(shown.cropped(part));
        let action = if picture.pixels.contains(&0) { Action::Over(picture) } else { Action::Copy(picture) };
        commands.push(Command { rect: in_frame(blit, part), action });
    }
}
