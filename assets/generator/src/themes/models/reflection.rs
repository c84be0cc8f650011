//! The image of a shore in the water before it, in pixels of the backdrop.

use crate::themes::studio::{Picture, noise};

/// `land` above `rows` of its image in still water, which ripples break up more and more toward the viewer.
pub fn reflected(land: &Picture, rows: i32) -> Picture {
    let squash = 0.8 * land.height() as f32 / rows as f32;
    Picture::from_fn(land.width(), land.height() + rows, |x, y| {
        if y >= rows {
            return land.pixel(x, y - rows);
        }
        let (row, nearness) = ((rows - y) as f32, 1.0 - y as f32 / rows as f32);
        let sway = (noise(x as f32 / 40.0, row) - 0.5) * (3.0 + 14.0 * nearness);
        let image = land.pixel((x + sway as i32).rem_euclid(land.width()), (row * squash) as i32);
        image.filter(|_| row > 1.0 && noise(x as f32 / 22.0 + 7.0 * row, row) > 0.22 + 0.36 * nearness)
    })
}
