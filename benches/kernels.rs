//! Times each kernel of the rasterizer with each instruction set, on a 640×360 list that keeps that kernel busiest.

use criterion::{Criterion, Throughput};
use rasterway::math::{Fixed, Vec2};
use rasterway::raster::{DrawList, Framebuffer, Paint, Palette, Placement, Rasterizer, Rect, Rgb, Simd, Size, Sprite};
use rasterway::{Simulation, Stage, Viewer};

const SIZE: Size = Size { width: 640, height: 360 };
const SPRITE_SIDE: i32 = 64;
/// In pixels, so that the edges of one layer of sprites are not those of the next.
const LAYER_OFFSET: i32 = 5;
/// The lowest texel that a sprite has. Texel 0 is clear.
const WITH_HOLES: i32 = 0;
const OPAQUE: i32 = 1;
const TEAL: Rgb = Rgb::new(0x20_A090);

fn list(record: impl FnOnce(&mut DrawList)) -> DrawList {
    let mut list = DrawList::new(SIZE);
    record(&mut list);
    list
}

/// Every row, cut into runs of 1 to 24 pixels.
fn short_runs(mut record: impl FnMut(i32, i32, i32)) {
    for y in 0..SIZE.height.into() {
        let mut left = 0;
        while left < SIZE.width.into() {
            let right = left + 1 + (left * 7 + y / 4) % 24;
            record(y, left, right);
            left = right;
        }
    }
}

/// A square whose texels go through the colours from `lowest_texel` up.
fn square_sprite(lowest_texel: i32, palette: &Palette) -> Sprite {
    let texel = |index: i32| (lowest_texel + index * 7 / 5 % (16 - lowest_texel)) as u8;
    let texels: Vec<u8> = (0..SPRITE_SIDE * SPRITE_SIDE).map(texel).collect();
    Sprite::new(SPRITE_SIDE as usize, &texels, palette)
}

/// Covers the frame `layers` deep with a sprite at `scale`.
fn tiled(scale: Fixed, lowest_texel: i32, layers: i32) -> DrawList {
    let palette = Palette::new((1..=15).map(|colour| Rgb::new(colour * 0x11_0D07)));
    let sprite = square_sprite(lowest_texel, &palette);
    let side = (scale * SPRITE_SIDE).floor() as usize;
    let mut list = DrawList::new(SIZE);
    for layer in 0..layers {
        let start = -LAYER_OFFSET * layer;
        for y in (start..SIZE.height.into()).step_by(side) {
            for x in (start..SIZE.width.into()).step_by(side) {
                list.sprite(&sprite, &palette, &Placement::new(Vec2::int(x, y), scale));
            }
        }
    }
    list
}

fn kernels(criterion: &mut Criterion) {
    let all_over = |paint| list(|list| list.rect(Rect::of(SIZE), paint));
    let lists = [
        ("long spans", all_over(Paint::Solid(TEAL))),
        ("short spans", list(|list| short_runs(|y, left, right| list.span(y, left, right, Paint::Solid(TEAL))))),
        ("gradient", all_over(Paint::Gradient(TEAL, Rgb::WHITE))),
        ("glass", all_over(Paint::Glass(TEAL, 100))),
        ("shadows", list(|list| short_runs(|y, left, right| list.shadow(y, left + 1, right)))),
        ("opaque sprites", tiled(Fixed::ONE, OPAQUE, 1)),
        ("enlarged sprites", tiled(Fixed::ratio(5, 2), WITH_HOLES, 1)),
        ("shrunk sprites", tiled(Fixed::ratio(3, 4), WITH_HOLES, 1)),
        ("hidden sprites", tiled(Fixed::ONE, OPAQUE, 10)),
    ];
    let mut frame = Framebuffer::new(SIZE);
    for (name, list) in lists {
        let mut group = criterion.benchmark_group(name);
        group.throughput(Throughput::Elements(SIZE.area() as u64));
        for mut rasterizer in Simd::available().filter_map(Rasterizer::with_simd) {
            group.bench_function(rasterizer.simd().name(), |timer| {
                timer.iter(|| rasterizer.draw(&list, frame.pixels_mut()));
            });
        }
    }
}

/// The other half of a frame: building the list, ten seconds into a race.
fn draw_list(criterion: &mut Criterion) {
    let stage = Stage::load("riviera").expect("it is built in");
    let mut simulation = Simulation::with_rivals(&stage, 19).expect("the cars are built in");
    let mut viewer = Viewer::new(&simulation).expect("the art is built in");
    let mut list = DrawList::new(SIZE);
    while simulation.clock().seconds() < Fixed::int(10) {
        let controls = simulation.autopilot();
        simulation.step(controls);
        viewer.follow(&simulation);
    }
    criterion.bench_function("draw list", |timer| timer.iter(|| viewer.draw(&simulation, &mut list)));
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    kernels(&mut criterion);
    draw_list(&mut criterion);
    criterion.final_summary();
}
