//! Reads the keys of a preset that describe a machine: its palette, its size and the shape of its pixels.

use std::sync::Arc;

use toml::{Spanned, Value};

use super::{PresetFile, text_of};
use crate::constants::{PixelShape, VideoMode, parse_size};
use crate::raster::{Rgb, Swatch};
use crate::world::{Colour, PaletteKey, Problem, Source, parse_palette};

impl PresetFile {
    pub(super) fn video_mode(&self, source: &Source) -> Result<Option<VideoMode>, Problem> {
        let refusal = |key: &str, value: &Spanned<Value>, cause: &str| {
            source.problem_at(value.span().start, format_args!("{key}: {cause}"))
        };
        let size = match &self.size {
            Some(typed) => Some(parse_size(&pair_of(typed)).map_err(|cause| refusal("size", typed, cause))?),
            None => None,
        };
        let Some(shape) = &self.pixel_shape else { return Ok(size.map(VideoMode::square)) };
        let refuse_shape = |cause: &str| refusal("pixel_shape", shape, cause);
        let size = size.ok_or_else(|| refuse_shape("it needs a size too, like size = \"320x200\""))?;
        let pixel = PixelShape::parse(&pair_of(shape)).map_err(refuse_shape)?;
        let mode = VideoMode::new(size, pixel).map_err(refuse_shape)?;
        Ok(Some(mode))
    }

    /// A colour has a swatch for each that it stands for, or else one for itself.
    pub(super) fn swatches(
        &self,
        source: &Source,
        read: &dyn Fn(&str) -> Result<Source, Problem>,
    ) -> Result<Option<Arc<[Swatch]>>, Problem> {
        let mut swatches: Vec<Swatch> = Vec::new();
        for Colour(packed) in self.colours(source, read)? {
            let swatch = Swatch::plain(Rgb::new(packed));
            if !swatches.contains(&swatch) {
                swatches.push(swatch);
            }
        }
        for (key, others) in &self.stands_for {
            let refusal = |cause: &str| source.problem_at(key.span().start, cause);
            let Colour(packed) = key.get_ref().parse().map_err(|cause: String| refusal(&cause))?;
            let colour = Rgb::new(packed);
            let index = swatches.iter().position(|swatch| swatch.colour == colour);
            let index = index.ok_or_else(|| refusal("this colour is not in the palette"))?;
            if others.is_empty() {
                return Err(refusal("this list is empty; it needs at least one colour"));
            }
            let stand_ins = others.iter().map(|&Colour(other)| Swatch { colour, stands_for: Rgb::new(other) });
            swatches.splice(index..=index, stand_ins);
            if swatches.len() > Swatch::MOST {
                return Err(refusal(&format!("a palette can stand for no more than {} colours", Swatch::MOST)));
            }
        }
        Ok((!swatches.is_empty()).then(|| swatches.into()))
    }

    fn colours(&self, source: &Source, read: &dyn Fn(&str) -> Result<Source, Problem>) -> Result<Vec<Colour>, Problem> {
        let Some(palette) = &self.palette else { return Ok(Vec::new()) };
        match palette.get_ref() {
            PaletteKey::Colours(colours) => Ok(colours.clone()),
            PaletteKey::File(name) => {
                let colours = read(name).and_then(|file| parse_palette(&file));
                colours.map_err(|problem| source.problem_at(palette.span().start, problem))
            }
        }
    }
}

/// Two numbers may be a list, as well as a text.
fn pair_of(value: &Spanned<Value>) -> String {
    match value.get_ref().as_array().map(Vec::as_slice) {
        Some([first, second]) => format!("{first}x{second}"),
        _ => text_of(value.get_ref()),
    }
}
