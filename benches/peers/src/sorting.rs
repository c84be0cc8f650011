//! What it costs to sort a list into bands. Ours does so as it is recorded, and no peer has any use for that.
//!
//! So a finished list is recorded over again, and also copied into plain vectors, which any list must cost. The
//! difference is charged to our rasterizer. It is more than the sorting takes, as only the first clips and places anew.

use std::hint::black_box;
use std::time::Duration;

use rasterway::math::Vec2;
use rasterway::raster::{Blit, DrawList, Paint, Palette, Placement, Plane, Rect, Run, Size, Span, Sprite};

/// A plane in no bands, as another renderer would be given it.
#[derive(Default)]
struct Unsorted {
    spans: Vec<Span>,
    shadows: Vec<Run>,
    sprites: Vec<Blit>,
}

impl Unsorted {
    fn of(plane: &Plane) -> Self {
        let mut spans: Vec<Span> = plane.spans().copied().collect();
        // A row of the road finds its band once, however many spans it has, so here it is one span.
        spans.dedup_by(|next, row| {
            let carries_on =
                is_solid(row) && is_solid(next) && next.run.y == row.run.y && next.run.left == row.run.right;
            if carries_on {
                row.run.right = next.run.right;
            }
            carries_on
        });
        Self { spans, shadows: plane.shadows().copied().collect(), sprites: plane.sprites().to_vec() }
    }

    /// An item at a time, as a list is recorded.
    fn copy_from(&mut self, other: &Self) {
        self.spans.clear();
        self.shadows.clear();
        self.sprites.clear();
        other.spans.iter().for_each(|span| self.spans.push(*span));
        other.shadows.iter().for_each(|run| self.shadows.push(*run));
        other.sprites.iter().for_each(|blit| self.sprites.push(blit.clone()));
        black_box(self);
    }
}

pub struct Sorter {
    copy: DrawList,
    /// Stands in for every sprite, since its bands depend on its rectangle alone.
    texel: Sprite,
    palette: Palette,
}

impl Sorter {
    pub fn new(size: Size) -> Self {
        let palette = Palette::default();
        Self { copy: DrawList::new(size), texel: Sprite::new(1, &[1], &palette), palette }
    }

    pub fn time(&mut self, list: &DrawList) -> Duration {
        let planes: Vec<Unsorted> = list.planes().iter().map(Unsorted::of).collect();
        let mut plain_copy = Unsorted::default();
        let in_no_bands = crate::time_second(|| planes.iter().for_each(|plane| plain_copy.copy_from(plane)));
        let in_bands = crate::time_second(|| {
            self.copy.clear();
            for plane in &planes {
                self.record(plane);
            }
            black_box(&self.copy);
        });
        in_bands.saturating_sub(in_no_bands)
    }

    fn record(&mut self, plane: &Unsorted) {
        for Span { run, paint, .. } in &plane.spans {
            self.copy.span(run.y.into(), run.left.into(), run.right.into(), *paint);
        }
        for run in &plane.shadows {
            self.copy.shadow(run.y.into(), run.left.into(), run.right.into());
        }
        for blit in &plane.sprites {
            self.copy.sprite(&self.texel, &self.palette, &over_rect_of(blit));
        }
        self.copy.next_plane();
    }
}

fn is_solid(span: &Span) -> bool {
    matches!(span.paint, Paint::Solid(_))
}

/// Stretches one texel over the pixels of a blit.
fn over_rect_of(blit: &Blit) -> Placement {
    let rect = blit.rect();
    let corner = Vec2::int(rect.left, rect.top);
    Placement { corner, scale: Vec2::int(rect.width(), rect.height()), clip: Rect::EVERYTHING }
}
