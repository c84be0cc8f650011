//! Insets, against the same pictures drawn alone and pasted in.

use std::sync::Arc;
use std::thread;

use proptest::prelude::*;

use super::random::{self, Picture};
use super::{assert_every_instruction_set_draws, drawn_over, seeded, wallpaper};
use crate::math::{Fixed, Vec2};
use crate::raster::{Block, DrawList, Filter, Paint, Palette, Placement, Rasterizer, Rect, Rgb, Simd, Size, Sprite};

const RED: Paint = Paint::Solid(Rgb::new(0xFF_0000));

/// The picture that a test expects, made without insets.
struct Collage {
    size: Size,
    pixels: Vec<u32>,
}

impl Collage {
    fn draw(&mut self, picture: &Picture) {
        self.pixels = drawn_over(&self.pixels, &picture.list(self.size), Simd::Off);
    }

    /// As [`draw`](Self::draw), but a mosaic sees nothing behind an inset.
    fn draw_as_inset(&mut self, picture: &Picture) {
        if picture.has_mosaic() {
            self.pixels.fill(0);
        }
        self.draw(picture);
    }

    /// Cuts `area` out, has it changed, and pastes it back.
    fn within(&mut self, area: Rect, change: impl FnOnce(&mut Self)) {
        let Some(visible) = area.intersection(Rect::of(self.size)) else { return };
        let size = Size { width: area.width() as u16, height: area.height() as u16 };
        let mut cutting = Self { size, pixels: vec![0; size.area()] };
        cutting.copy(area, self, Rect::of(self.size), visible);
        change(&mut cutting);
        self.copy(Rect::of(self.size), &cutting, area, visible);
    }

    /// Copies the pixels of `shared`, given where this collage and the source lie.
    fn copy(&mut self, own_area: Rect, source: &Self, source_area: Rect, shared: Rect) {
        let index = |area: Rect, x: i32, y: i32| ((y - area.top) * area.width() + x - area.left) as usize;
        for y in shared.top..shared.bottom {
            for x in shared.left..shared.right {
                self.pixels[index(own_area, x, y)] = source.pixels[index(source_area, x, y)];
            }
        }
    }
}

fn drawn_with_a_thread_for_each_band(background: &[u32], list: &DrawList) -> Vec<u32> {
    let mut pixels = background.to_vec();
    thread::scope(|scope| {
        for band in list.bands(&mut pixels) {
            scope.spawn(|| Rasterizer::default().draw_bands([band].into_iter()));
        }
    });
    pixels
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn two_insets_show_what_each_would_alone_and_touch_nothing_else(
        size in random::size(),
        behind in random::filtered_picture(),
        insets in prop::collection::vec((random::rect(), random::filtered_picture()), 2),
        in_front in random::picture(),
    ) {
        let mut list = behind.list(size);
        let background = wallpaper(&list);
        let mut expected = Collage { size, pixels: background.clone() };
        expected.draw(&behind);
        for (area, picture) in &insets {
            list.inset(*area, |list| picture.record(list));
            expected.within(*area, |cutting| cutting.draw_as_inset(picture));
        }
        assert_every_instruction_set_draws(&list, &background, &expected.pixels);
        prop_assert!(drawn_with_a_thread_for_each_band(&background, &list) == expected.pixels);

        in_front.record(&mut list);
        expected.draw(&in_front);
        assert_every_instruction_set_draws(&list, &background, &expected.pixels);
    }

    #[test]
    fn insets_nest(
        size in random::size(),
        outer_area in random::rect(),
        inner_area in random::rect(),
        outer in random::filtered_picture(),
        inner in random::filtered_picture(),
    ) {
        let mut list = DrawList::new(size);
        list.inset(outer_area, |list| {
            outer.record(list);
            list.inset(inner_area, |list| inner.record(list));
        });

        let background = wallpaper(&list);
        let mut expected = Collage { size, pixels: background.clone() };
        expected.within(outer_area, |cutting| {
            cutting.draw_as_inset(&outer);
            cutting.within(inner_area, |cutting| cutting.draw_as_inset(&inner));
        });
        assert_every_instruction_set_draws(&list, &background, &expected.pixels);
    }
}

#[test]
fn an_inset_is_read_back_where_it_shows_in_the_frame() {
    let palette = Palette::new([Rgb::WHITE]);
    let sprite = Sprite::new(1, &[1], &palette);
    let mut list = DrawList::new(Size { width: 10, height: 10 });
    list.inset(Rect::new(6, -1, 8, 3), |list| {
        assert_eq!(list.size(), Size { width: 8, height: 3 });
        list.span(2, 1, 99, RED);
        list.sprite(&sprite, &palette, &Placement::new(Vec2::int(0, 0), Fixed::int(2)));
    });

    let inset = &list.planes()[1];
    let runs: Vec<_> = inset.spans().map(|span| (span.run.y, span.run.columns())).collect();
    assert_eq!(runs, [(1, 7..10)]);
    assert_eq!(inset.sprites()[0].rect(), Rect::new(6, 0, 2, 1));
    assert_eq!(list.overdraw(), Fixed::ratio(3 + 2, 100));

    list.clear();
    assert_eq!(Arc::strong_count(&sprite.levels[0]), 1, "the list has let go of the sprite");
}

#[test]
fn a_steady_frame_of_insets_allocates_nothing() {
    let size = Size { width: 200, height: 150 };
    let mut list = DrawList::new(size);
    let mut rasterizer = Rasterizer::default();
    let mut pixels = vec![0; size.area()];
    let mut draw_frame = || {
        list.clear();
        list.inset(Rect::new(0, 0, 90, 140), |list| {
            list.rect(Rect::EVERYTHING, RED);
            list.inset(Rect::new(5, 5, 20, 20), |list| list.rect(Rect::EVERYTHING, RED));
        });
        list.inset(Rect::new(150, 7, 90, 20), |list| {
            list.rect(Rect::EVERYTHING, RED);
            list.filter(Filter::Mosaic(Block::near([2, 2])));
        });
        rasterizer.draw(&list, &mut pixels);
    };
    draw_frame();
    draw_frame();
    assert_eq!(allocation_counter::measure(draw_frame).count_total, 0);
}
