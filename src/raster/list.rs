//! The draw list: one frame, recorded but not yet drawn.
//!
//! Everything is clipped and sorted into bands of rows as it is recorded, so a band can be drawn alone, on any
//! thread. A list keeps its memory from frame to frame.

use std::ops::Range;
use std::sync::Arc;

use super::blit::Sampling;
use super::inset::InsetMemory;
use super::polygon::Scanner;
use super::stopwatch::Stopwatch;
use super::strip::Segment;
use super::{Blit, Filter, Glass, Paint, Palette, Placement, Plane, Rect, Rgb, Size, Sprite, Strip};
use crate::math::{Fixed, Vec2};

/// What to draw in one frame. Anything may be recorded partly or wholly off the screen.
#[derive(Debug)]
pub struct DrawList {
    size: Size,
    /// Planes past `current` are spare.
    planes: Vec<Plane>,
    current: usize,
    /// The plane that takes shadows.
    ground: usize,
    scanner: Scanner,
    /// The scratch memory of a [`Strip`].
    segments: Vec<Segment>,
    /// Made for the first inset.
    pub(super) inset_memory: Option<Box<InsetMemory>>,
    pub(super) stopwatch: Option<Stopwatch>,
}

impl DrawList {
    /// An empty list for a frame of this size.
    pub fn new(size: Size) -> Self {
        let mut list = Self {
            size,
            planes: Vec::new(),
            current: 0,
            ground: 0,
            scanner: Scanner::default(),
            segments: Vec::new(),
            inset_memory: None,
            stopwatch: None,
        };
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

    pub(super) fn planes_mut(&mut self) -> &mut [Plane] {
        &mut self.planes[..=self.current]
    }

    /// Empties the list for the next frame, and lets go of its sprites.
    pub fn clear(&mut self) {
        for plane in &mut self.planes {
            plane.sprites.clear();
        }
        self.open_plane(0);
    }

    /// Empties the list for a frame of another size.
    pub(super) fn reset(&mut self, size: Size) {
        self.size = size;
        self.clear();
    }

    /// Starts a plane in front of all that is recorded so far.
    pub fn next_plane(&mut self) {
        self.open_plane(self.current + 1);
    }

    /// The same, for a thing that stands on the ground. Later shadows still go to the plane of that, and so fall
    /// neither on the thing nor on the sprites beyond it.
    pub(crate) fn next_standing_plane(&mut self) {
        let ground = self.ground;
        self.next_plane();
        self.ground = ground;
    }

    /// Filters all that is recorded so far. What follows is in a new plane.
    pub(crate) fn filter(&mut self, filter: Filter) {
        if !filter.changes_nothing() {
            self.front_plane().filter = Some(filter);
            self.next_plane();
        }
    }

    fn open_plane(&mut self, index: usize) {
        if index == self.planes.len() {
            self.planes.push(Plane::default());
        }
        self.current = index;
        self.ground = index;
        self.planes[index].reset(self.size);
    }

    /// The plane that is being recorded.
    #[inline]
    pub(super) fn front_plane(&mut self) -> &mut Plane {
        &mut self.planes[self.current]
    }

    /// Records the pixels of row `y` from `left` up to `right`.
    #[inline]
    pub fn span(&mut self, y: i32, left: i32, right: i32, paint: Paint) {
        self.planes[self.current].add_span(self.size, y, left..right, paint);
    }

    /// The same for glass, in a loop that has too many rows to ask what kind of paint each has.
    #[inline(always)]
    pub(crate) fn glass(&mut self, y: i32, columns: Range<i32>, Glass { colour, opacity }: Glass) {
        self.planes[self.current].add_span(self.size, y, columns, Paint::Glass(colour, opacity));
    }

    /// Starts to record row `y` from column `left`, unless it is off the screen.
    #[inline(always)]
    pub(crate) fn strip(&mut self, y: i32, left: i32) -> Option<Strip<'_>> {
        let y = u16::try_from(y).ok().filter(|&y| y < self.size.height)?;
        self.segments.resize(self.size.width.into(), Segment::default());
        Some(Strip::new(self.planes[self.current].bin_of_row(y), &mut self.segments, y, left))
    }

    /// Records a rectangle.
    #[inline(never)]
    pub fn rect(&mut self, rect: Rect, paint: Paint) {
        for y in rect.top.max(0)..rect.bottom.min(self.size.height.into()) {
            self.span(y, rect.left, rect.right, paint);
        }
    }

    /// Records the pixels whose centres lie inside a polygon, by the even-odd rule. Polygons that share an edge
    /// leave no crack and do not overlap.
    pub fn polygon(&mut self, corners: &[Vec2], paint: Paint) {
        let size = self.size;
        let plane = &mut self.planes[self.current];
        self.scanner.scan(corners, size.height.into(), |y, left, right| plane.add_span(size, y, left..right, paint));
    }

    /// Records a sprite in front of the plane's earlier ones.
    pub fn sprite(&mut self, sprite: &Sprite, palette: &Palette, placement: &Placement) {
        if let Some((bitmap, sampling)) = Sampling::of(sprite, placement, Rect::of(self.size)) {
            self.front_plane().add_blit(|| Arc::clone(bitmap), palette, sampling);
        }
    }

    /// Records a sprite of another list for a frame of this size.
    pub(crate) fn blit(&mut self, blit: &Blit) {
        let sampling = Sampling { rect: blit.rect, start: blit.start, step: blit.step };
        self.front_plane().add_blit(|| Arc::clone(&blit.bitmap), &blit.palette, sampling);
    }

    /// Records a shadow on the pixels of row `y` from `left` up to `right`.
    #[inline(always)]
    pub fn shadow(&mut self, y: i32, left: i32, right: i32) {
        self.planes[self.ground].add_shadow(self.size, y, left..right);
    }

    /// Records a shadow on the pixels of a polygon that are within `clip`.
    pub(crate) fn shadow_polygon(&mut self, corners: &[Vec2], clip: Rect) {
        let size = self.size;
        let plane = &mut self.planes[self.ground];
        self.scanner.scan(corners, clip.bottom.min(size.height.into()), |y, left, right| {
            if y >= clip.top {
                plane.add_shadow(size, y, left.max(clip.left)..right.min(clip.right));
            }
        });
    }

    /// Sets the filter that this plane's shadows apply. It starts as half grey.
    pub fn set_shade(&mut self, filter: Rgb) {
        self.front_plane().shade = filter;
    }

    /// The pixels that painting the list back to front writes, over the pixels of the frame. Clear texels do not
    /// count.
    pub fn overdraw(&self) -> Fixed {
        let written: usize = self.planes().iter().map(Plane::pixels_written).sum();
        Fixed::ratio(written as i64, self.size.area().max(1) as i64)
    }
}
