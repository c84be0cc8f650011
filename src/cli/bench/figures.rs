//! What a benchmark found. Its JSON reads back, so that a later one can be compared with it.

use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::platform::files;
use crate::world::{Problem, Source};

#[derive(Serialize, Deserialize)]
pub struct Figures {
    pub stage: String,
    pub scene: String,
    pub frames: u32,
    pub size: String,
    pub processor: String,
    pub simd: String,
    pub threads: u32,
    /// These two are those of the median frame.
    pub sprites: usize,
    pub overdraw: f64,
    pub frame_ms: Spread,
    /// The time of a plain fill of the frame, as a yardstick.
    pub fill_ms: f64,
    pub passes: Passes,
    pub cars: usize,
    /// How many views the frame is split into.
    #[serde(default = "one")]
    pub players: usize,
    /// How many times faster than real time the simulation runs alone.
    pub simulation: f64,
    pub checksum: String,
    /// What `--compare` named.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    pub saved: Option<Box<Self>>,
}

fn one() -> usize {
    1
}

#[derive(Serialize, Deserialize)]
pub struct Passes {
    pub draw_list: Spread,
    pub rasterize: Spread,
}

/// The median and the 99th percentile of some times, in milliseconds.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Spread {
    pub p50: f64,
    pub p99: f64,
}

impl Spread {
    pub fn of(times: impl Iterator<Item = Duration> + Clone) -> Self {
        let millis = |percent: usize| percentile(times.clone(), percent).as_nanos() as f64 / 1e6;
        Self { p50: millis(50), p99: millis(99) }
    }
}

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

    pub(super) fn parse(source: &Source) -> Result<Self, Problem> {
        serde_json::from_str(source.text()).map_err(|error| {
            // The message ends with the line and the column, which a problem gives first.
            let message = error.to_string();
            let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
            Problem::in_file(
                format_args!("{}:{}:{}", source.name(), error.line(), error.column().max(1)),
                format_args!("{cause}; save a result with `rasterway bench --json > FILE`"),
            )
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
}
