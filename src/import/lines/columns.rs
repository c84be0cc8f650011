//! What the columns of a table hold, by the words of their headings.

use std::str::FromStr;

const METRES_IN_A_FOOT: f64 = 0.3048;
/// Garmin's unit: 2³¹ of them are half a turn.
const DEGREES_IN_A_SEMICIRCLE: f64 = 180.0 / (1u64 << 31) as f64;
/// Words that show a heading to be of something else, as in "altitude accuracy" or "lat accel".
const OTHER_MEASURES: &str = "acc accel acceleration accuracy g gforce force vel velocity speed gyro error err dop \
    gain loss diff delta norm normvec rate";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Longitude,
    Latitude,
    X,
    Y,
    Height,
    Width,
    /// From the middle of the road to one edge.
    HalfWidth,
    Other,
}

const WORDS: [(Meaning, &str); 7] = [
    (Meaning::Longitude, "lon lng long longitude longitud longitudine lengtegraad länge längengrad laenge"),
    (Meaning::Latitude, "lat latitude latitud latitudine breedtegraad breite breitengrad"),
    (Meaning::X, "x east easting posx xpos xcoord"),
    (Meaning::Y, "y north northing posy ypos ycoord"),
    (Meaning::Height, "z ele elev elevation alt altitude altitud height höhe hoehe posz zpos zcoord"),
    (Meaning::HalfWidth, "left right"),
    (Meaning::Width, "width"),
];

/// The words for a unit, and the metres or degrees in one.
const UNITS: [(&str, f64); 7] = [
    ("m metres meters", 1.0),
    ("km", 1000.0),
    ("cm", 0.01),
    ("mm", 0.001),
    ("ft feet", METRES_IN_A_FOOT),
    ("semicircles", DEGREES_IN_A_SEMICIRCLE),
    ("e7", 1e-7),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Column {
    pub(super) meaning: Meaning,
    /// From its numbers to metres or degrees, if its heading names a unit.
    pub(super) scale: Option<f64>,
}

impl Column {
    pub(super) const OTHER: Self = Self::plain(Meaning::Other);

    pub(super) const fn plain(meaning: Meaning) -> Self {
        Self { meaning, scale: None }
    }

    pub(super) fn headed(heading: &str) -> Self {
        let words = words_of(heading);
        let has_any = |list: &str| list.split(' ').any(|known| words.iter().any(|word| word == known));
        let meaning = match WORDS.iter().find(|(_, list)| has_any(list)) {
            Some((Meaning::HalfWidth, _)) if !has_any("w width") => Meaning::Other,
            Some(&(meaning, _)) if !has_any(OTHER_MEASURES) => meaning,
            _ => Meaning::Other,
        };
        let scale = UNITS.into_iter().find(|(list, _)| has_any(list)).map(|(_, scale)| scale);
        Self { meaning, scale }
    }
}

/// As `--columns` names it.
impl FromStr for Column {
    type Err = &'static str;

    fn from_str(heading: &str) -> Result<Self, Self::Err> {
        let column = Self::headed(heading);
        let is_skipped = matches!(heading.trim(), "" | "-" | "_" | "skip");
        let is_known = column.meaning != Meaning::Other || is_skipped;
        is_known.then_some(column).ok_or("a column is lat, lon, x, y, height, width or skip")
    }
}

/// In lower case. "GPS_Lat (deg)" and "gpsLatDeg" have the same three.
fn words_of(heading: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut was_lower = false;
    for letter in heading.chars() {
        if was_lower && letter.is_uppercase() {
            spaced.push(' ');
        }
        was_lower = letter.is_lowercase();
        spaced.push(if letter.is_alphanumeric() { letter } else { ' ' });
    }
    spaced.to_lowercase().split_whitespace().map(str::to_owned).collect()
}
