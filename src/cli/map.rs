//! `check --map`: saves a track's plan as a picture.

use std::path::Path;

use super::output::{OutputKind, Outputs};
use crate::platform::files;
use crate::raster::{DrawList, Framebuffer, Rasterizer, Size};
use crate::scene::ui::Fonts;
use crate::tools::editor::draw_map;
use crate::world::Problem;
use crate::world::track::Survey;

const SIZE: Size = Size { width: 1280, height: 800 };

pub fn save(path: &Path, survey: &Survey) -> Result<(), Problem> {
    let mut list = DrawList::new(SIZE);
    draw_map(&mut list, &Fonts::default(), survey);
    let mut frame = Framebuffer::new(SIZE);
    Rasterizer::default().draw(&list, frame.pixels_mut());
    Outputs::default().open(path, OutputKind::Png)?.save(&files::png(&frame))
}
