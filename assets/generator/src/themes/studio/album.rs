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

    /// Variants of one thing, numbered from 1.
    pub fn series(&mut self, name: &str, camera: Camera, models: impl IntoIterator<Item = Model>) {
        for (number, model) in (1..).zip(models) {
            self.one(&format!("{name}-{number}"), camera, model);
        }
    }
}
