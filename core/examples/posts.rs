//! Draws a bend with a row of posts beside it. A window or a PNG could take its pixels from there.

use rasterway_core::math::{Fixed, Vec2};
use rasterway_core::raster::{DrawList, Framebuffer, Paint, Rasterizer, Rect, Rgb, Size, Sprite};
use rasterway_core::road::{Camera, Constants, Look, Prop, Road, Roadside, Station};

fn main() -> Result<(), String> {
    let size = Size { width: 640, height: 360 };
    let mut constants = Constants::default();
    constants.set("camera_height", "2")?;

    // The track ahead is a curvature and a height, every 2 m.
    let station = |metres| Station { depth: Fixed::int(metres), curvature: Fixed::ratio(1, 300), height: Fixed::ZERO };
    let mut road = Road::default();
    road.project(&Camera::new(size, &constants), &constants, (0..).step_by(2).map(station));

    // The sky, and then the ground. Each pair of colours alternates along the road.
    let sky = Rgb::new(0x88C0F0);
    let look = Look {
        tarmac: [0x6C6C7C, 0x646474].map(Rgb::new),
        kerb: [0xE03030, 0xF4F4F4].map(Rgb::new),
        line: Rgb::WHITE,
        fog: sky,
    };
    let grass = [0x68B048, 0x5CA440].map(Rgb::new);
    let side = Roadside { edge: Fixed::int(6), wall: Fixed::int(8), verge: grass, ground: grass, shore: None };
    let mut list = DrawList::new(size);
    list.rect(Rect::of(size), Paint::Solid(sky));
    road.paint(&mut list, &look, |_| [side; 2]);

    // A yellow post, 2 m tall, every 10 m from far to near.
    let (sprite, palette) = Sprite::from_rgba(1, &[255, 216, 0, 255].repeat(8))?;
    let post = Prop::new(sprite, palette, Fixed::int(2));
    for metres in (1..20).rev().map(|post| 10 * post) {
        road.stand(&mut list, &post, Fixed::int(metres), Fixed::int(-7), Vec2::int(1, 1), sky);
    }

    let mut frame = Framebuffer::new(size);
    Rasterizer::default().draw(&list, frame.pixels_mut());
    assert_eq!(frame.pixels()[0], sky.packed());
    assert!(frame.pixels().contains(&0xFFD800));
    Ok(())
}
