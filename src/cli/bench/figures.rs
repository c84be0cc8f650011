//! What a benchmark found. Its JSON reads back, so that a later one can be compared with it.

use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::platform::files;
use crate::world::{Problem, SerdeMessage, Source};

#[derive(Serialize, Deserialize)]
pub struct Figures {
    /// Read apart, as serde cannot tell the line of a fault in what is flattened.
    #[serde(flatten, skip_deserializing)]
    pub conditions: Conditions,
    /// These two are those of the median frame.
    pub sprites: usize,
    pub overdraw: f64,
    pub frame_ms: Times,
    /// The time of a plain fill of the frame, as a yardstick.
    pub fill_ms: f64,
    pub passes: Passes,
    #[serde(default)]
    pub list_passes: Vec<ListPass>,
    /// How many times faster than real time the simulation runs alone.
    pub simulation: f64,
    pub checksum: String,
    /// Whether the machine had other work.
    #[serde(default)]
    pub busy: bool,
}

/// All that the times depend on. What is optional was not recorded by the first release.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(expecting = "a result in JSON")]
pub struct Conditions {
    pub stage: String,
    /// The name of its file, if one was timed.
    pub replay: Option<String>,
    pub scene: String,
    pub frames: u32,
    #[serde(default = "one")]
    pub repeats: u32,
    pub size: String,
    pub cars: usize,
    /// How many views the frame is split into.
    #[serde(default = "one")]
    pub players: usize,
    pub camera: Option<String>,
    pub preset: Option<String>,
    /// Of a preset that has one: how many colours, and a digest of them.
    pub palette: Option<String>,
    /// Every one, since a default may change from one version to the next.
    pub constants: Option<Map<String, Value>>,
    pub version: Option<String>,
    /// `release` or `debug`.
    pub build: Option<String>,
    pub processor: String,
    pub simd: String,
    pub threads: u32,
}

fn one<Count: From<u8>>() -> Count {
    1.into()
}

#[derive(Serialize, Deserialize)]
pub struct Passes {
    pub draw_list: Times,
    pub rasterize: Times,
}

/// One pass's part of the draw list's median time.
#[derive(Serialize, Deserialize)]
pub struct ListPass {
    pub name: String,
    pub ms: f64,
    pub percent: f64,
}

impl ListPass {
    pub fn new(name: &str, share: f64, list_ms: f64) -> Self {
        Self { name: name.into(), ms: rounded(share * list_ms, 6), percent: rounded(share * 100.0, 2) }
    }
}

/// How long one thing took, in milliseconds.
#[derive(Serialize, Deserialize)]
pub struct Times {
    /// The median and the 99th percentile of all the frames.
    pub p50: f64,
    pub p99: f64,
    /// The median of each repeat.
    #[serde(default)]
    pub medians: Vec<f64>,
    /// Half of the range of those, against `p50`. One repeat has none.
    pub spread_percent: Option<f64>,
}

impl Times {
    /// From the frames of each repeat.
    pub fn of(repeats: &[Vec<Duration>]) -> Self {
        let millis = |times: &[Duration], percent| percentile(times.iter().copied(), percent).as_nanos() as f64 / 1e6;
        let all = repeats.concat();
        let p50 = millis(&all, MEDIAN);
        let medians: Vec<f64> = repeats.iter().map(|times| millis(times, MEDIAN)).collect();
        let spread_percent = half_range_percent(&medians, p50).map(|percent| rounded(percent, 2));
        Self { p50, p99: millis(&all, 99), medians, spread_percent }
    }
}

/// Half of the way from the least of `values` to the most, in hundredths of `whole`. It takes two to have a range.
pub fn half_range_percent(values: &[f64], whole: f64) -> Option<f64> {
    let least = values.iter().copied().reduce(f64::min)?;
    let most = values.iter().copied().reduce(f64::max)?;
    (values.len() > 1).then(|| (most - least) / 2.0 / whole * 100.0)
}

pub fn rounded(number: f64, places: i32) -> f64 {
    let scale = 10f64.powi(places);
    (number * scale).round() / scale
}

/// The percentile that is the median.
pub const MEDIAN: usize = 50;

/// The value that `percent` of `values` are at or below. There must be some.
pub fn percentile<T: Ord + Copy>(values: impl Iterator<Item = T>, percent: usize) -> T {
    let mut values: Vec<T> = values.collect();
    let index = (values.len() * percent).div_ceil(100) - 1;
    let (_, value, _) = values.select_nth_unstable(index);
    *value
}

impl Figures {
    pub fn load(path: &Path) -> Result<Self, Problem> {
        Self::parse(&files::read_source(path, Source::CONTENT_LIMIT)?)
    }

    fn parse(source: &Source) -> Result<Self, Problem> {
        let read = || -> serde_json::Result<Self> {
            let conditions = serde_json::from_str(source.text())?;
            Ok(Self { conditions, ..serde_json::from_str(source.text())? })
        };
        read().map_err(|error| {
            let cause = cause_of(&error, source);
            Problem::in_file(
                format_args!("{}:{}:{}", source.name(), error.line(), error.column().max(1)),
                format_args!("{cause}; save a result with `rasterway bench --json > FILE`"),
            )
        })
    }
}

/// In the words of someone who knows neither the parser nor Rust.
fn cause_of(error: &serde_json::Error, source: &Source) -> String {
    if source.text().trim().is_empty() {
        return "the file is empty".to_owned();
    }
    if error.is_eof() {
        return "the file is cut short".to_owned();
    }
    // The message ends with the line and the column, which a problem gives first.
    let message = error.to_string();
    let detail = message.rsplit_once(" at line ").map_or(&*message, |(detail, _)| detail);
    if error.is_syntax() {
        return format!("this is not JSON ({detail})");
    }
    match SerdeMessage::parse(detail) {
        SerdeMessage::MissingKey(key) => format!("the field \"{key}\" is missing"),
        SerdeMessage::Other(plain) => plain,
        SerdeMessage::UnknownKey(_) | SerdeMessage::UnknownWord(_) => detail.to_owned(),
    }
}

#[cfg(test)]
pub mod tests {
    use serde_json::json;

    use super::*;

    /// A result with only the fields of the first release.
    pub fn released() -> Figures {
        with(json!({}))
    }

    /// The same, with some fields added or changed.
    pub fn with(mut fields: Value) -> Figures {
        let times = json!({ "p50": 1, "p99": 9 });
        let mut result = json!({
            "stage": "ring", "scene": "race", "frames": 60, "size": "640x360", "processor": "Z", "simd": "off",
            "threads": 1, "sprites": 300, "overdraw": 2, "frame_ms": times, "fill_ms": 0.25, "cars": 20,
            "simulation": 900, "passes": { "draw_list": times, "rasterize": times }, "checksum": "ab",
        });
        result.as_object_mut().unwrap().append(fields.as_object_mut().unwrap());
        Figures::parse(&Source::new("saved.json", result.to_string().as_bytes()).unwrap()).unwrap()
    }

    #[test]
    fn the_spread_is_half_of_the_range_of_the_repeats_medians() {
        let repeat = |micros: [u64; 3]| micros.map(Duration::from_micros).to_vec();
        let times = Times::of(&[repeat([900, 1, 5000]), repeat([1000; 3]), repeat([1100; 3])]);
        assert_eq!((times.p50, times.p99, times.spread_percent), (1.0, 5.0, Some(10.0)));
        assert_eq!(times.medians, [0.9, 1.0, 1.1]);
        assert_eq!(Times::of(&[repeat([1, 2, 3])]).spread_percent, None);
    }

    #[test]
    fn a_percentile_is_a_value_that_was_measured() {
        assert_eq!(percentile((1..=200).rev(), 50), 100);
        assert_eq!(percentile((1..=200).rev(), 99), 198);
        assert_eq!(percentile([7].into_iter(), 99), 7);
    }

    #[test]
    fn a_file_that_is_no_result_is_refused_with_its_line() {
        let source = Source::new("old.json", b"{\r\n\"frames\": \"many\"}").unwrap();
        let refusal = Figures::parse(&source).err().unwrap().to_string();
        assert!(refusal.starts_with("old.json:2:") && refusal.contains("bench --json"), "{refusal}");
    }

    #[test]
    fn a_refusal_names_its_cause_in_plain_words() {
        let released = include_str!("../../../tests/formats/bench-1/result.json");
        let with_a_word_for_a_time = released.replace(r#""fill_ms":"#, r#""fill_ms":"slow","was":"#);
        for (text, cause) in [
            ("\n", "the file is empty"),
            (r#"{"stage": "ri"#, "the file is cut short"),
            ("600 frames of riviera", "expected a result in JSON"),
            ("```json\n{}\n```", "this is not JSON"),
            ("{}", r#"the field "stage" is missing"#),
            (r#"{"frames": "5"}"#, "expected a whole number"),
            (with_a_word_for_a_time.as_str(), "expected a number"),
        ] {
            let source = Source::new("old.json", text.as_bytes()).unwrap();
            let refusal = Figures::parse(&source).err().unwrap().to_string();
            assert!(refusal.contains(cause), "{refusal}");
        }
    }
}
