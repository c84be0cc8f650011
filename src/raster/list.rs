//! The draw list: one frame, recorded but not yet drawn.
//!
//! Everything is clipped and sorted into bands of rows as it is recorded, so a band can be drawn alone, on any
//! thread. A list keeps its memory from frame to frame.

use std::ops::Range;

use super::polygon::Scanner;
use super::{Blit, Filter, Paint, Palette, Placement, Rect, Rgb, Run, Size, Span, Sprite, Strip, TILE};
use crate::math::{Fixed, Vec2};

/// The part of a plane that touches one band of rows.
#[derive(Debug)]
pub(super) struct Band {
    pub spans: Vec<Span>,
    pub shadows: Vec<Run>,
    pub sprites: Vec<Reach>,
}

/// With room for a busy frame, so that the first one does not allocate in mid-race. Room costs nothing until it is used.
impl Default for Band {
    fn default() -> Self {
        Self { spans: Vec::with_capacity(2048), shadows: Vec::with_capacity(1024), sprites: Vec::with_capacity(256) }
    }
}

/// A sprite by its place in the plane, and the columns of tiles that it touches.
#[derive(Clone, Debug)]
pub(super) struct Reach {
    pub sprite: u32,
    pub tiles: Range<u16>,
}

/// One layer of a frame: spans, then shadows, then sprites, whatever the order in which they were recorded.
#[derive(Debug, Default)]
pub struct Plane {
    pub(super) bands: Vec<Band>,
    sprites: Vec<Blit>,
    shade: Rgb,
    /// What is done to the picture once this plane is drawn.
    pub(super) filter: Option<Filter>,
}

impl Plane {
    /// The spans. Those of one row come in the order in which they are painted.
    pub fn spans(&self) -> impl Iterator<Item = &Span> {
        self.bands.iter().flat_map(|band| &band.spans)
    }

    /// The shadows. A pixel under any number of them is multiplied by [`shade`](Self::shade) once.
    pub fn shadows(&self) -> impl Iterator<Item = &Run> {
        self.bands.iter().flat_map(|band| &band.shadows)
    }

    /// The sprites, back to front.
    pub fn sprites(&self) -> &[Blit] {
        &self.sprites
    }

    /// The filter that shadows apply.
    pub fn shade(&self) -> Rgb {
        self.shade
    }

    fn reset(&mut self, bands: usize) {
        self.bands.resize_with(bands, Band::default);
        for band in &mut self.bands {
            band.spans.clear();
            band.shadows.clear();
            band.sprites.clear();
        }
        self.sprites.clear();
        self.filter = None;
        self.shade = Rgb::new(0x80_8080);
    }

    #[inline]
    fn span(&mut self, size: Size, y: i32, left: i32, right: i32, paint: Paint) {
        let Some(run) = Run::clipped(size, y, left, right) else { return };
        let paint = match paint {
            Paint::Gradient(from, to) => {
                let length = i64::from(right) - i64::from(left);
                let colour_at = |x: u16| from.mix(to, Fixed::ratio(i64::from(x) - i64::from(left), length));
                Paint::Gradient(colour_at(run.left), colour_at(run.right))
            }
            even => even,
        };
        self.bands[usize::from(run.y) / TILE].spans.push(Span { run, may_spill: false, paint });
    }
}

/// What to draw in one frame. Anything may be recorded partly or wholly off the screen.
#[derive(Debug)]
pub struct DrawList {
    size: Size,
    /// Planes past `current` are spare.
    planes: Vec<Plane>,
    current: usize,
    scanner: Scanner,
}

impl DrawList {
    /// An empty list for a frame of this size.
    pub fn new(size: Size) -> Self {
        let mut list = Self { size, planes: Vec::new(), current: 0, scanner: Scanner::default() };
        list.clear();
        list
    }

    /// The size of the frame.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The planes, back to front.
    pub fn planes(&self) -> &[Plane] {
        &self.planes[..=self.current]
    }

    /// Empties the list for the next frame, and lets go of its sprites.
    pub fn clear(&mut self) {
        self.planes.iter_mut().for_each(|plane| plane.sprites.clear());
        self.open_plane(0);
    }

    /// Starts a plane in front of all that is recorded so far.
    pub fn next_plane(&mut self) {
        self.open_plane(self.current + 1);
    }

    /// Filters all that is recorded so far. What follows is in a new plane.
    pub(crate) fn filter(&mut self, filter: Filter) {
        if !filter.changes_nothing() {
            self.planes[self.current].filter = Some(filter);
            self.next_plane();
        }
    }

    fn open_plane(&mut self, index: usize) {
        if index == self.planes.len() {
            self.planes.push(Plane::default());
        }
        self.current = index;
        self.planes[index].reset(usize::from(self.size.height).div_ceil(TILE));
    }

    /// Records the pixels of row `y` from `left` up to `right`.
    #[inline]
    pub fn span(&mut self, y: i32, left: i32, right: i32, paint: Paint) {
        self.planes[self.current].span(self.size, y, left, right, paint);
    }

    /// Starts to record row `y` from column `left`, unless it is off the screen.
    #[inline]
    pub(crate) fn strip(&mut self, y: i32, left: i32) -> Option<Strip<'_>> {
        let y = u16::try_from(y).ok().filter(|&y| y < self.size.height)?;
        let band = &mut self.planes[self.current].bands[usize::from(y) / TILE];
        Some(Strip::new(&mut band.spans, y, left, self.size.width.into()))
    }

    /// Records a rectangle.
    pub fn rect(&mut self, rect: Rect, paint: Paint) {
        for y in rect.top.max(0)..rect.bottom.min(self.size.height.into()) {
            self.span(y, rect.left, rect.right, paint);
        }
    }

    /// Records the pixels whose centres lie inside a polygon, by the even-odd rule. Polygons that share an edge
    /// leave no crack and do not overlap.
    pub fn polygon(&mut self, corners: &[Vec2], paint: Paint) {
        let (plane, size) = (&mut self.planes[self.current], self.size);
        self.scanner.scan(corners, size.height.into(), |y, left, right| plane.span(size, y, left, right, paint));
    }

    /// Records a sprite in front of the plane's earlier ones.
    pub fn sprite(&mut self, sprite: &Sprite, palette: &Palette, place: &Placement) {
        if let Some(blit) = Blit::new(sprite, palette, place, Rect::of(self.size)) {
            self.blit(blit);
        }
    }

    /// Records a sprite that was placed for a frame of this size.
    #[inline]
    pub(crate) fn blit(&mut self, blit: Blit) {
        let plane = &mut self.planes[self.current];
        let tiles = (blit.rect.left as usize / TILE) as u16..(blit.rect.right as usize).div_ceil(TILE) as u16;
        let reach = Reach { sprite: plane.sprites.len() as u32, tiles };
        let bands = &mut plane.bands[blit.rect.top as usize / TILE..=(blit.rect.bottom as usize - 1) / TILE];
        bands.iter_mut().for_each(|band| band.sprites.push(reach.clone()));
        plane.sprites.push(blit);
    }

    /// Records a shadow on the pixels of row `y` from `left` up to `right`.
    #[inline]
    pub fn shadow(&mut self, y: i32, left: i32, right: i32) {
        if let Some(run) = Run::clipped(self.size, y, left, right) {
            self.planes[self.current].bands[usize::from(run.y) / TILE].shadows.push(run);
        }
    }

    /// Sets the filter that this plane's shadows apply. It starts as half grey.
    pub fn set_shade(&mut self, filter: Rgb) {
        self.planes[self.current].shade = filter;
    }

    /// The pixels that painting the list back to front writes, over the pixels of the frame. Clear texels do not
    /// count.
    pub fn overdraw(&self) -> Fixed {
        let opaque = |blit: &Blit| {
            (blit.rect.top..blit.rect.bottom).flat_map(|y| blit.row(y)).filter(|&texel| texel != 0).count()
        };
        let written = self.planes().iter().map(|plane| {
            let runs = plane.spans().map(|span| &span.run).chain(plane.shadows());
            runs.map(|run| run.columns().len()).chain(plane.sprites.iter().map(opaque)).sum::<usize>()
        });
        Fixed::ratio(written.sum::<usize>() as i64, self.size.area().max(1) as i64)
    }
}
