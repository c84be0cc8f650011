//! Draws a road with no game in it: a bend over a hill, lined with trees. `cargo run --example road` saves `road.png`.

use rasterway::math::{Angle, Fixed, Vec2};
use rasterway::raster::{DrawList, Framebuffer, Paint, Palette, Rasterizer, Rgb, Silhouette, Size, Sprite};
use rasterway::road::{Camera, Constants, Look, Prop, Road, Roadside, Station};

const SIZE: Size = Size { width: 640, height: 360 };
const ZENITH: Rgb = Rgb::new(0x28_68D8);
const HAZE: Rgb = Rgb::new(0xC8_E4F4);
/// The row at which the sky has become all haze.
const HAZE_ROW: i32 = 170;

fn main() -> Result<(), image::ImageError> {
    let constants = Constants::default();
    let camera = Camera::new(SIZE, &constants);
    let mut road = Road::default();
    road.project(&camera, &constants, (0..).step_by(2).map(station));

    // What is recorded later is painted over what came before.
    let mut list = DrawList::new(SIZE);
    paint_sky(&mut list);
    paint_ground(&mut list, &road);
    plant_trees(&mut list, &road);

    let mut frame = Framebuffer::new(SIZE);
    Rasterizer::default().draw(&list, frame.pixels_mut());
    let bytes: Vec<u8> = frame.pixels().iter().flat_map(|&pixel| Rgb::new(pixel).channels()).collect();
    image::save_buffer("road.png", &bytes, SIZE.width.into(), SIZE.height.into(), image::ColorType::Rgb8)?;
    println!("saved road.png");
    Ok(())
}

/// The track, as it is `metres` ahead. Curvature and height are all that a road is made from.
fn station(metres: i32) -> Station {
    let depth = Fixed::int(metres);
    let wave = |period: i32| Angle::from_turns(depth / period).sin();
    // Bends with a radius of 220 m at their tightest, and hills 4 m high.
    Station { depth, curvature: wave(260) / 220, height: wave(300) * -4 }
}

fn paint_sky(list: &mut DrawList) {
    for y in 0..SIZE.height.into() {
        let colour = ZENITH.mix(HAZE, Fixed::int(y) / HAZE_ROW);
        list.span(y, 0, SIZE.width.into(), Paint::Solid(colour));
    }
}

/// Each pair of colours alternates along the road, in stripes.
fn paint_ground(list: &mut DrawList, road: &Road) {
    let look = Look {
        tarmac: [Rgb::new(0x6C_6C7C), Rgb::new(0x64_6474)],
        kerb: [Rgb::new(0xE0_3030), Rgb::new(0xF4_F4F4)],
        line: Rgb::WHITE,
        fog: HAZE,
    };
    let side = Roadside {
        edge: Fixed::int(6),
        wall: Fixed::int(8),
        verge: [Rgb::new(0xC8_B480), Rgb::new(0xC0_AC78)],
        ground: [Rgb::new(0x68_B048), Rgb::new(0x5C_A440)],
        shore: None,
    };
    road.paint(list, &look, |_| [side; 2]);
}

/// A tree every 7 m, on alternate sides. Sprites go from far to near.
fn plant_trees(list: &mut DrawList, road: &Road) {
    let fir = fir();
    let unstretched = Vec2::int(1, 1);
    for tree in (2..80).rev() {
        let depth = Fixed::int(tree * 7);
        let side = if tree % 2 == 0 { -1 } else { 1 };
        let scatter = tree * 7 % 9;
        let across = Fixed::int(11 + scatter) * side;
        road.stand(list, &fir, depth, across, unstretched, HAZE);
    }
}

// The fir's picture, in texels.
const FIR_WIDTH: i32 = 24;
const FIR_HEIGHT: i32 = 48;
const CROWN_HEIGHT: i32 = 40;
const TIER_HEIGHT: i32 = 8;
/// In half texels from the middle.
const TRUNK_REACH: i32 = 3;

// A texel is clear, or one of its palette's colours.
const CLEAR: u8 = 0;
const LIT_GREEN: u8 = 1;
const SHADED_GREEN: u8 = 2;
const BARK: u8 = 3;

/// A fir, 9 m tall, with a shadow.
fn fir() -> Prop {
    let mut texels = Vec::new();
    for y in 0..FIR_HEIGHT {
        for x in 0..FIR_WIDTH {
            texels.push(fir_texel(x, y));
        }
    }
    let palette = Palette::new([0x3C_9848, 0x1C_6040, 0x68_4430].map(Rgb::new));
    let sprite = Sprite::new(FIR_WIDTH as usize, &texels, &palette);
    let slant = Fixed::HALF;
    let reach = Fixed::HALF;
    let mut fir = Prop::new(sprite, palette, Fixed::int(9));
    fir.shadow = Some((Silhouette::new(FIR_WIDTH as usize, &texels, slant), reach));
    fir
}

/// Tiers of green that widen downward, lit from the left, on a trunk.
fn fir_texel(x: i32, y: i32) -> u8 {
    // Both are in half texels from the middle.
    let across = 2 * x + 1 - FIR_WIDTH;
    let reach = if y < CROWN_HEIGHT { crown_reach(y) } else { TRUNK_REACH };
    if across.abs() > reach {
        CLEAR
    } else if y >= CROWN_HEIGHT {
        BARK
    } else if across > 0 {
        SHADED_GREEN
    } else {
        LIT_GREEN
    }
}

/// The crown widens slowly from its tip, and each tier flares out twice as fast on top of that.
fn crown_reach(y: i32) -> i32 {
    let within_tier = y % TIER_HEIGHT;
    (2 * y + 4 * within_tier) / 5
}
