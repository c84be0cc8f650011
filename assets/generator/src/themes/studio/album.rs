//! A theme's pictures, each with the name of its file.

use super::camera::Camera;
use super::model::Model;
use super::picture::Picture;

#[derive(Default)]
pub struct Album(pub Vec<(String, Picture)>);

impl Album {
    pub fn add(&mut self, name: &str, picture: Picture) {
        self.0.push((name.to_owned(), picture));
    }

    pub fn one(&mut self, name: &str, camera: Camera, model: Model) {
        self.add(name, camera.shoot(&model));
    }

    /// Several things in one picture, from back to front, each with its foot so many metres right of the middle.
    /// Each is lit alone, so that the one nearest the sun does not shade all the rest.
    pub fn group(&mut self, name: &str, camera: Camera, members: impl IntoIterator<Item = (f32, Model)>) {
        let shoot = |(x, model)| (camera.shoot(&model), (x * camera.pixels_per_metre) as i32);
        let pieces: Vec<(Picture, i32)> = members.into_iter().map(shoot).collect();
        let half = pieces.iter().map(|(piece, x)| x.abs() + piece.width() / 2).max().unwrap_or(0);
        let pieces: Vec<_> = pieces.into_iter().map(|(piece, x)| (piece, (half + x, 0))).collect();
        let mut picture = Picture::panorama(2 * half, &pieces);
        picture.metres = Some(picture.height() as f32 / camera.pixels_per_metre);
        self.add(name, picture);
    }

    /// An animation: frames of one width, side by side, with their feet in line.
    pub fn flipbook(&mut self, name: &str, camera: Camera, models: impl IntoIterator<Item = Model>) {
        let frames: Vec<_> = models.into_iter().map(|model| camera.shoot(&model)).collect();
        let width = frames.iter().map(Picture::width).max().unwrap_or(0);
        let placed: Vec<_> =
            frames.into_iter().zip(0..).map(|(frame, at)| (frame, (at * width + width / 2, 0))).collect();
        let mut strip = Picture::panorama(width * placed.len() as i32, &placed);
        strip.metres = Some(strip.height() as f32 / camera.pixels_per_metre);
        self.add(name, strip);
    }

    /// Variants of one thing, numbered from 1.
    pub fn series(&mut self, name: &str, camera: Camera, models: impl IntoIterator<Item = Model>) {
        for (number, model) in (1..).zip(models) {
            self.one(&format!("{name}-{number}"), camera, model);
        }
    }
}
