//! Animated sprites: frames of one width, side by side, with their feet in line.

use crate::themes::studio::{Album, Camera, Model, Picture};

impl Album {
    pub fn flipbook(&mut self, name: &str, camera: Camera, models: impl IntoIterator<Item = Model>) {
        let frames: Vec<_> = models.into_iter().map(|model| camera.shoot(&model)).collect();
        let width = frames.iter().map(Picture::width).max().unwrap_or(0);
        let placed: Vec<_> =
            frames.into_iter().zip(0..).map(|(frame, at)| (frame, (at * width + width / 2, 0))).collect();
        let mut strip = Picture::panorama(width * placed.len() as i32, &placed);
        strip.metres = Some(strip.height() as f32 / camera.pixels_per_metre);
        self.add(name, strip);
    }
}
