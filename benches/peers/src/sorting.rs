//! What it costs to sort a list into bands. Ours does so as it is recorded, and no peer has any use for that.
//!
//! So a finished list is recorded over again, and all of that is charged to our rasterizer. It is more than the sorting
//! takes, as every span, shadow and sprite is also clipped and stored a second time.

use std::hint::black_box;
use std::time::Duration;

use rasterway::math::Vec2;
use rasterway::raster::{Blit, DrawList, Palette, Placement, Rect, Run, Size, Span, Sprite};

/// A plane in no bands, as another renderer would be given it.
struct Unsorted {
    spans: Vec<Span>,
    shadows: Vec<Run>,
    sprites: Vec<Placement>,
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
        let planes = list.planes().iter().map(|plane| Unsorted {
            spans: plane.spans().copied().collect(),
            shadows: plane.shadows().copied().collect(),
            sprites: plane.sprites().iter().map(over_rect_of).collect(),
        });
        let planes: Vec<Unsorted> = planes.collect();
        crate::time_second(|| {
            self.copy.clear();
            for plane in &planes {
                self.record(plane);
            }
            black_box(&self.copy);
        })
    }

    fn record(&mut self, plane: &Unsorted) {
        for Span { run, paint, .. } in &plane.spans {
            self.copy.span(run.y.into(), run.left.into(), run.right.into(), *paint);
        }
        for run in &plane.shadows {
            self.copy.shadow(run.y.into(), run.left.into(), run.right.into());
        }
        for placement in &plane.sprites {
            self.copy.sprite(&self.texel, &self.palette, placement);
        }
        self.copy.next_plane();
    }
}

/// Stretches one texel over the pixels of a blit.
fn over_rect_of(blit: &Blit) -> Placement {
    let rect = blit.rect();
    let corner = Vec2::int(rect.left, rect.top);
    Placement { corner, scale: Vec2::int(rect.width(), rect.height()), clip: Rect::EVERYTHING }
}
