//! Writes constants as a preset. Its palette is written out, so the file needs no other.

use std::collections::BTreeMap;

use serde::Serialize;
use toml::Value;

use super::Preset;
use crate::constants::{CONSTANTS, Constants, PixelShape};
use crate::raster::{Rgb, Swatch};
use crate::world::{Document, Kind};

#[derive(Serialize)]
struct WrittenPreset<'a> {
    name: &'a str,
    size: Option<String>,
    pixel_shape: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    palette: Vec<String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    stands_for: BTreeMap<String, Vec<String>>,
    constants: BTreeMap<&'static str, Value>,
}

impl Preset {
    /// The text of a preset that gives these constants.
    pub fn write(name: &str, constants: &Constants) -> String {
        let mode = constants.machine.mode;
        let swatches = constants.machine.palette.as_deref().unwrap_or_default();
        let mut file = WrittenPreset {
            name,
            size: mode.map(|mode| format!("{}x{}", mode.size.width, mode.size.height)),
            pixel_shape: mode.filter(|mode| mode.pixel != PixelShape::SQUARE).map(|mode| mode.pixel.to_string()),
            palette: Vec::new(),
            stands_for: BTreeMap::new(),
            constants: changed(constants),
        };
        for of_one_colour in swatches.chunk_by(|one, next| one.colour == next.colour) {
            let colour = of_one_colour[0].colour;
            file.palette.push(hex(colour));
            if of_one_colour != [Swatch::plain(colour)] {
                let others = of_one_colour.iter().map(|swatch| hex(swatch.stands_for));
                file.stands_for.insert(hex(colour), others.collect());
            }
        }
        // A file may list one colour twice, but not once, so that is how a lone colour is written.
        if let [only] = &file.palette[..] {
            file.palette.push(only.clone());
        }
        Document::write(Kind::Preset, &file)
    }
}

fn hex(colour: Rgb) -> String {
    format!("{:06x}", colour.packed())
}

fn changed(constants: &Constants) -> BTreeMap<&'static str, Value> {
    let mut changed = BTreeMap::new();
    for constant in CONSTANTS.iter().filter(|constant| constant.get(constants) != constant.default) {
        let text = constant.show(constant.get(constants)).to_string();
        // A number is written bare, and a word in quotes.
        changed.insert(constant.name, text.parse().unwrap_or(Value::String(text)));
    }
    changed
}
