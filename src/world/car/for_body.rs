//! A car for a body that has none: the first built-in one, in that body and its colour.

use toml_edit::{DocumentMut, Value, value};

use super::CarSpec;
use crate::world::{Body, Colour, Kind, Library, Problem, Source};

/// What a paint's shadows and its highlights lean to.
const SHADOW: Colour = Colour(0x0D_0B1A);
const HIGHLIGHT: Colour = Colour(0xFF_F8EC);

impl CarSpec {
    /// It has the id of the body, which the library has.
    pub fn for_body(id: &str, library: &Library) -> Result<Self, Problem> {
        let text = Self::text_for_body(id, id, &library.body(id)?);
        Self::parse(id, &Source::new(id, text.as_bytes())?, library)
    }

    /// The text of a car's file.
    pub fn text_for_body(name: &str, body_id: &str, body: &Body) -> String {
        let built_in = Library::default();
        let (_, first) = built_in.source(Kind::Car, built_in.ids(Kind::Car)[0]).expect("there is a built-in car");
        let mut file: DocumentMut = first.text().parse().expect("a built-in car is TOML");
        file["name"] = value(name);
        file["about"] = value("A body of your own.");
        file["body"] = value(body_id);
        if let (Some(colour), Some(paints)) = (body.colour, file["paints"].as_array_mut()) {
            paints.insert_formatted(0, paint_of(colour).decorated("\n  ", ""));
        }
        file.to_string()
    }
}

/// Its fourth tone is the colour itself.
fn paint_of(colour: Colour) -> Value {
    let shadows = [75, 50, 22].map(|percent| mix(colour, SHADOW, percent));
    let lights = [0, 28, 78].map(|percent| mix(colour, HIGHLIGHT, percent));
    let tones: Vec<String> = shadows.iter().chain(&lights).map(|Colour(tone)| format!("\"{tone:06x}\"")).collect();
    format!("{{ name = \"Its own\", tones = [{}] }}", tones.join(", ")).parse().expect("this is an inline table")
}

fn mix(Colour(from): Colour, Colour(to): Colour, percent: u32) -> Colour {
    let channel = |shift: u32| {
        let [from, to] = [from, to].map(|colour| (colour >> shift) & 0xFF);
        ((from * (100 - percent) + to * percent) / 100) << shift
    };
    Colour(channel(16) | channel(8) | channel(0))
}
