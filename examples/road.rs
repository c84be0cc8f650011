//! Draws a road with no game in it: a bend over a hill, lined with trees. `cargo run --example road` saves `road.png`.

use rasterway::math::{Angle, Fixed, Vec2};
use rasterway::raster::{DrawList, Framebuffer, Paint, Palette, Rasterizer, Rgb, Silhouette, Size, Sprite};
use rasterway::road::{Camera, Constants, Look, Prop, Road, Roadside, Station};

const SIZE: Size = Size { width: 640, height: 360 };
const HAZE: Rgb = Rgb::new(0xC8_E4F4);

/// The track, as it is `metres` ahead. Curvature and height are all that a road is made from.
fn station(metres: i32) -> Station {
    let wave = |period: i32| Angle::from_turns(Fixed::int(metres) / period).sin();
    Station { depth: Fixed::int(metres), curvature: wave(260) / 220, height: wave(300) * -4 }
}

/// A fir, 9 m tall: a triangle of lit and shaded green on a trunk.
fn fir() -> Prop {
    const WIDTH: i32 = 24;
    let texel = |x: i32, y: i32| match (2 * x + 1 - WIDTH, y) {
        (across, ..40) if across.abs() * 5 <= y * 2 + y % 8 * 4 => 1 + u8::from(across > 0),
        (-3..=3, 40..) => 3,
        _ => 0,
    };
    let texels: Vec<u8> = (0..48).flat_map(|y| (0..WIDTH).map(move |x| texel(x, y))).collect();
    let palette = Palette::new([0x3C_9848, 0x1C_6040, 0x68_4430].map(Rgb::new));
    let mut fir = Prop::new(Sprite::new(WIDTH as usize, &texels, &palette), palette, Fixed::int(9));
    fir.shadow = Some((Silhouette::new(WIDTH as usize, &texels, Fixed::HALF), Fixed::HALF));
    fir
}

fn main() -> Result<(), image::ImageError> {
    let (constants, mut road, mut list) = (Constants::default(), Road::default(), DrawList::new(SIZE));
    road.project(&Camera::new(SIZE, &constants), &constants, (0..).step_by(2).map(station));

    // Spans are painted in order: the sky, then the ground over it.
    for y in 0..SIZE.height.into() {
        list.span(y, 0, SIZE.width.into(), Paint::Solid(Rgb::new(0x28_68D8).mix(HAZE, Fixed::int(y) / 170)));
    }
    let pair = |colours: [u32; 2]| colours.map(Rgb::new);
    let look =
        Look { tarmac: pair([0x6C_6C7C, 0x64_6474]), kerb: pair([0xE0_3030, 0xF4_F4F4]), line: Rgb::WHITE, fog: HAZE };
    let (verge, ground) = (pair([0xC8_B480, 0xC0_AC78]), pair([0x68_B048, 0x5C_A440]));
    let side = Roadside { edge: Fixed::int(6), wall: Fixed::int(8), verge, ground, shore: None };
    road.paint(&mut list, &look, |_| [side; 2]);

    // Sprites go from far to near.
    let (fir, unstretched) = (fir(), Vec2::int(1, 1));
    for tree in (2..80).rev() {
        let across = Fixed::int(11 + tree * 7 % 9) * if tree % 2 == 0 { -1 } else { 1 };
        road.stand(&mut list, &fir, Fixed::int(tree * 7), across, unstretched, HAZE);
    }

    let mut frame = Framebuffer::new(SIZE);
    Rasterizer::default().draw(&list, frame.pixels_mut());
    let bytes: Vec<u8> = frame.pixels().iter().flat_map(|&pixel| Rgb::new(pixel).channels()).collect();
    image::save_buffer("road.png", &bytes, SIZE.width.into(), SIZE.height.into(), image::ColorType::Rgb8)?;
    println!("saved road.png");
    Ok(())
}
