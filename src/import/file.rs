//! A file to import: its text, however it was packed and encoded, and its format, which is told by what it holds.

use std::io::{Cursor, Read};
use std::path::Path;

use zip::ZipArchive;

use crate::world::{Document, Problem, Source};

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const EXTENSIONS: [&str; 10] = ["gpx", "tcx", "geojson", "json", "kml", "kmz", "csv", "tsv", "svg", "obj"];
const READABLE: &str = "import reads GPX, TCX, GeoJSON, KML, KMZ, CSV, SVG and OBJ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// GPX, TCX, KML or SVG.
    Xml,
    GeoJson,
    Csv,
    Obj,
}

pub struct File {
    pub source: Source,
    pub format: Format,
}

impl File {
    /// In bytes, before and after unpacking.
    pub const LIMIT: u64 = 50 << 20;

    pub fn new(path: &Path, bytes: &[u8]) -> Result<Self, Problem> {
        let refusal = |cause: String| Problem::in_file(path.display(), cause);
        let is_packed = bytes.starts_with(ZIP_SIGNATURE);
        let text = if is_packed { decoded(&kml_within(bytes).map_err(refusal)?) } else { decoded(bytes) };
        if text.contains('\0') {
            return Err(refusal(format!("there is no road in this file, as it is not text; {READABLE}")));
        }
        let source = Source::new(path.display(), text.as_bytes())?;
        Ok(Self { format: Format::of(path, source.text()), source })
    }
}

/// Says to import a file that is most likely another program's. `source` is its text, if it could be read as content.
pub fn refuse_foreign(path: &Path, source: Option<&Source>) -> Result<(), Problem> {
    let is_named_so = EXTENSIONS.iter().any(|known| has_extension(path, known));
    let is_foreign = match source {
        Some(source) if is_named_so => Document::parse(source).is_err(),
        Some(source) => source.text().trim_start().starts_with(['<', '{']),
        None => is_named_so,
    };
    if !is_foreign {
        return Ok(());
    }
    let path = path.display();
    let advice = format_args!("this must be imported first: rasterway import \"{path}\" --out F.toml");
    Err(Problem::in_file(&path, advice))
}

impl Format {
    fn of(path: &Path, text: &str) -> Self {
        let is_named_obj = has_extension(path, "obj");
        let has_statement = |keyword: &str| text.lines().any(|line| line.starts_with(keyword));
        match text.trim_start().chars().next() {
            Some('<') => Self::Xml,
            Some('{' | '[') => Self::GeoJson,
            _ if is_named_obj || (has_statement("v ") && has_statement("f ")) => Self::Obj,
            _ => Self::Csv,
        }
    }
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// UTF-16 if it has that byte order mark, or else UTF-8. The numbers are the same in any older encoding, so a byte
/// that is neither costs only a letter of a name.
pub(super) fn decoded(bytes: &[u8]) -> String {
    let unit_of = match bytes {
        [0xFF, 0xFE, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    let units: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| unit_of(pair)).collect();
    String::from_utf16_lossy(&units)
}

/// A KMZ file is a zip, and its document is the first KML file in it.
fn kml_within(zip: &[u8]) -> Result<Vec<u8>, String> {
    let damaged = |error: &dyn std::error::Error| format!("this zip cannot be unpacked: {error}");
    let mut archive = ZipArchive::new(Cursor::new(zip)).map_err(|error| damaged(&error))?;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|error| damaged(&error))?;
        if !entry.name_raw().to_ascii_lowercase().ends_with(b".kml") {
            continue;
        }
        let mut bytes = Vec::new();
        entry.take(File::LIMIT + 1).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
        if bytes.len() as u64 > File::LIMIT {
            return Err(format!("unpacked, the file is larger than the limit of {} MB", File::LIMIT >> 20));
        }
        return Ok(bytes);
    }
    Err(format!("there is no road in this zip, as it holds no KML file; {READABLE}"))
}
