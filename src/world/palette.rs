//! A palette as a preset gives it: a list of colours, or the name of a `.hex` or `.gpl` file that lies beside it.

use std::fmt;
use std::ops::RangeInclusive;
use std::path::Path;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::{Colour, Document, Kind, Problem, Source};

const COUNTS: RangeInclusive<usize> = 2..=256;
const GPL_HEADING: &str = "GIMP Palette";

/// The value of a preset's key `palette`.
pub enum PaletteKey {
    Colours(Vec<Colour>),
    /// A name with no folder.
    File(String),
}

impl PaletteKey {
    /// The palette file that a preset names, if it is sound enough to tell.
    pub fn file_named_by(preset: &Source) -> Option<String> {
        #[derive(Deserialize)]
        struct Heading {
            palette: Option<PaletteKey>,
        }
        let heading: Heading = Document::parse(preset).ok()?.read(Kind::Preset).ok()?;
        match heading.palette? {
            Self::File(name) => Some(name),
            Self::Colours(_) => None,
        }
    }
}

impl<'de> Deserialize<'de> for PaletteKey {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(KeyVisitor)
    }
}

struct KeyVisitor;

impl<'de> Visitor<'de> for KeyVisitor {
    type Value = PaletteKey;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of colours, or the name of a .hex or .gpl file")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<PaletteKey, E> {
        let name = name.trim();
        if name.contains(['/', '\\', ':']) {
            return Err(E::custom("a palette's file must lie beside the preset; write its name alone"));
        }
        if !is_palette_file(Path::new(name)) {
            return Err(E::custom("write a list of colours, or the name of a .hex or .gpl file"));
        }
        Ok(PaletteKey::File(name.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<PaletteKey, A::Error> {
        let colours = Vec::deserialize(SeqAccessDeserializer::new(items))?;
        counted(colours).map(PaletteKey::Colours).map_err(de::Error::custom)
    }
}

fn counted(colours: Vec<Colour>) -> Result<Vec<Colour>, String> {
    if !COUNTS.contains(&colours.len()) {
        return Err(format!(
            "a palette has {} to {} colours, and this has {}",
            COUNTS.start(),
            COUNTS.end(),
            colours.len()
        ));
    }
    Ok(colours)
}

pub fn is_palette_file(path: &Path) -> bool {
    path.extension().is_some_and(|own| ["hex", "gpl"].iter().any(|known| own.eq_ignore_ascii_case(known)))
}

/// The colours of a palette file. Its text tells which sort it is, whatever its name.
pub fn parse_palette(source: &Source) -> Result<Vec<Colour>, Problem> {
    let mut form = Form::Hex;
    let mut colours = Vec::new();
    let mut offset = 0;
    for line in source.text().split_inclusive('\n') {
        colours.extend(form.read(line.trim()).map_err(|cause| source.problem_at(offset, cause))?);
        offset += line.len();
    }
    counted(colours).map_err(|cause| Problem::in_file(source.name(), cause))
}

/// What the lines of a file are, as far as it has said.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// `rrggbb`
    Hex,
    /// `red green blue name`
    Gpl,
    /// `red green blue alpha name`, as Aseprite may write it.
    GplWithAlpha,
}

impl Form {
    /// The colour on a line, if it has one.
    fn read(&mut self, line: &str) -> Result<Option<Colour>, String> {
        if line.eq_ignore_ascii_case(GPL_HEADING) {
            *self = Self::Gpl;
            return Ok(None);
        }
        if line.is_empty() || line.starts_with(';') {
            return Ok(None);
        }
        if *self == Self::Hex { read_hex(line) } else { self.read_gpl(line) }
    }

    fn read_gpl(&mut self, line: &str) -> Result<Option<Colour>, String> {
        let (key, value) = line.split_once(':').unwrap_or_default();
        let is_key = |known: &str| key.trim().eq_ignore_ascii_case(known);
        if is_key("Channels") && value.trim().eq_ignore_ascii_case("RGBA") {
            *self = Self::GplWithAlpha;
        }
        if line.starts_with('#') || ["Name", "Columns", "Channels"].into_iter().any(is_key) {
            return Ok(None);
        }
        let mut numbers = line.split_whitespace().map(|word| word.parse::<u8>().ok());
        let mut next = || numbers.next().flatten();
        let (Some(red), Some(green), Some(blue)) = (next(), next(), next()) else {
            return Err("this is not a colour; write its red, green and blue from 0 to 255, like 232 40 44".to_owned());
        };
        let is_clear = *self == Self::GplWithAlpha && next() == Some(0);
        Ok((!is_clear).then_some(Colour(u32::from_be_bytes([0, red, green, blue]))))
    }
}

fn read_hex(line: &str) -> Result<Option<Colour>, String> {
    // A colour may start with a hash, but has no space after it.
    if line == "#" || line.starts_with("# ") {
        return Ok(None);
    }
    let advice = "write six hex digits on each line, like e8282c, or start a .gpl file with the line";
    line.parse().map(Some).map_err(|_| format!("this is not a colour; {advice} {GPL_HEADING}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Vec<u32>, String> {
        let colours = parse_palette(&Source::new("p", text.as_bytes()).unwrap());
        Ok(colours.map_err(|problem| problem.to_string())?.into_iter().map(|colour| colour.0).collect())
    }

    #[test]
    fn a_palette_reads_the_same_as_each_program_writes_it() {
        for text in [
            "0f380f\r\n9bbc0f\r\n",
            "\u{feff}# Two greens\n#0F380F \n\n  #9BBC0F",
            "GIMP Palette\r\n#Palette Name: Two\r\n#Description: \r\n#Colors: 2\r\n15\t56\t15\t0f380f\r\n155\t188\t15\t9bbc0f\r\n",
            "GIMP Palette\nName: Two greens\nColumns: 0\n#\n 15  56  15\t0 is: dark\n155 188  15\n",
            "GIMP Palette\nChannels: RGBA\n#\n  0   0   0   0\tUntitled\n 15  56  15 255\tUntitled\n155 188  15 255\tUntitled\n",
        ] {
            assert_eq!(parse(text), Ok(vec![0x0F_380F, 0x9B_BC0F]), "{text}");
        }
    }

    #[test]
    fn a_wrong_line_or_count_is_refused_by_name() {
        assert!(parse("000000\n#fffff\n").unwrap_err().starts_with("p:2:1: this is not a colour; write six hex"));
        assert!(
            parse("GIMP Palette\n0 0 0\n0 256 0").unwrap_err().starts_with("p:3:1: this is not a colour; write its")
        );
        assert_eq!(parse("000000").unwrap_err(), "p: a palette has 2 to 256 colours, and this has 1");
        assert!(parse(&"000000\n".repeat(257)).unwrap_err().ends_with("this has 257"));
    }
}
