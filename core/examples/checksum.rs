//! Draws a drive over hills with each instruction set that the processor has, and prints a checksum of its pixels for
//! each. They are the same on every machine, which `.ci/arm` checks.

use std::hash::{DefaultHasher, Hash, Hasher};

use rasterway_core::math::{Angle, Fixed, Vec2};
use rasterway_core::raster::{DrawList, Framebuffer, Paint, Palette, Rasterizer, Rect, Rgb};
use rasterway_core::raster::{Silhouette, Simd, Size, Sprite};
use rasterway_core::road::{Camera, Constants, Look, Prop, Road, Roadside, Station};

/// Neither side is a whole number of tiles.
const SIZE: Size = Size { width: 853, height: 480 };
const FRAMES: i32 = 20;
const METRES_A_FRAME: i32 = 13;
const SKY: Rgb = Rgb::new(0x88_C0F0);
const TREE_SIDE: usize = 96;

fn main() {
    let tree = tree();
    let mut frame = Framebuffer::new(SIZE);
    for mut rasterizer in Simd::available().filter_map(Rasterizer::with_simd) {
        let mut checksum = DefaultHasher::new();
        for number in 0..FRAMES {
            rasterizer.draw(&view(number * METRES_A_FRAME, &tree), frame.pixels_mut());
            frame.pixels().hash(&mut checksum);
        }
        println!("{:016x} {}", checksum.finish(), rasterizer.simd().name());
    }
}

/// What is seen after so many metres. It has every kind of span, shadows, and sprites both shrunk and enlarged.
fn view(driven: i32, tree: &Prop) -> DrawList {
    let station = |metres: i32| {
        let wave = |period: i32| Angle::from_turns(Fixed::int(driven + metres) / period).sin();
        Station { depth: Fixed::int(metres), curvature: wave(260) / 220, height: wave(300) * 4 - wave(90) }
    };
    let constants = Constants::default();
    let mut camera = Camera::new(SIZE, &constants);
    camera.along = Fixed::int(driven);
    let mut road = Road::default();
    road.project(&camera, &constants, (0..).step_by(2).map(station));

    let mut list = DrawList::new(SIZE);
    list.rect(Rect::of(SIZE), Paint::Gradient(SKY, Rgb::WHITE));
    let tarmac = [0x6C_6C7C, 0x64_6474].map(Rgb::new);
    let look = Look { tarmac, kerb: [0xE0_3030, 0xF4_F4F4].map(Rgb::new), line: Rgb::WHITE, fog: SKY };
    let grass = [0x68_B048, 0x5C_A440].map(Rgb::new);
    let side = Roadside { edge: Fixed::int(6), wall: Fixed::int(8), verge: grass, ground: grass, shore: None };
    road.paint(&mut list, &look, |_| [side; 2]);

    for metres in (4..400).rev() {
        let along = driven + metres;
        let side = if along % 2 == 0 { -1 } else { 1 };
        let across = Fixed::int(9 + along * 7 % 31) * side;
        road.stand(&mut list, tree, Fixed::int(metres), across, Vec2::int(1, 1), SKY);
    }
    list.next_plane();
    list.rect(Rect::new(11, 11, 203, 150), Paint::Glass(Rgb::new(0x10_1840), 150));
    list
}

/// A speckled cone with holes in it.
fn tree() -> Prop {
    let texel = |index: usize| {
        let (x, y) = (index % TREE_SIDE, index / TREE_SIDE);
        let is_inside = x.abs_diff(TREE_SIDE / 2) < y / 2;
        if is_inside { ((x / 3 + y * y / 7) % 16) as u8 } else { 0 }
    };
    let texels: Vec<u8> = (0..TREE_SIDE * TREE_SIDE).map(texel).collect();
    let palette = Palette::new((1..=15).map(|shade| Rgb::new(shade * 0x04_0D05)));
    let mut tree = Prop::new(Sprite::new(TREE_SIDE, &texels, &palette), palette, Fixed::int(7));
    tree.shadow = Some((Silhouette::new(TREE_SIDE, &texels, Fixed::HALF), Fixed::HALF));
    tree
}
