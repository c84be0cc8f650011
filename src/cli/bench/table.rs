//! A benchmark's report as text for people.

use std::fmt;

use serde_json::Value;

use super::Report;
use super::comparison::{Change, Comparison, Difference};
use super::figures::{Conditions, Figures, Times};
use super::trial::values_of;
use crate::constants::Constants;
use crate::world::printable;

/// One line of the table, in milliseconds.
#[derive(Default)]
struct Line<'a> {
    name: String,
    median: f64,
    /// If it was timed frame by frame.
    times: Option<&'a Times>,
    /// If it is a pass of the list.
    percent_of_list: Option<f64>,
}

impl Figures {
    fn lines(&self) -> Vec<Line<'_>> {
        let timed =
            |name: &str, times| Line { name: name.into(), times: Some(times), median: times.p50, ..Line::default() };
        let mut lines = vec![timed("frame", &self.frame_ms), timed("  draw list", &self.passes.draw_list)];
        for pass in &self.list_passes {
            let name = format!("    {}", pass.name);
            lines.push(Line { name, median: pass.ms, percent_of_list: Some(pass.percent), times: None });
        }
        lines.push(timed("  rasterize", &self.passes.rasterize));
        lines.push(Line { name: "plain fill".into(), median: self.fill_ms, ..Line::default() });
        lines
    }
}

impl Conditions {
    /// What was drawn.
    fn work(&self) -> String {
        let Self { stage, scene, frames, size, cars, players, .. } = self;
        let views = if *players > 1 { format!(", players {players}") } else { String::new() };
        format!("{frames} frames of {stage} at {size}, scene {scene}, cars {cars}{views}")
    }

    /// The camera, the preset, and each constant that is not at its default.
    fn look(&self) -> String {
        let [camera, preset] = [&self.camera, &self.preset].map(|name| name.as_deref().unwrap_or_default());
        let mut text = format!("camera {camera}, preset {preset}");
        let defaults = values_of(&Constants::default());
        for (name, value) in self.constants.iter().flatten() {
            if defaults.get(name) != Some(value) {
                text += &format!(", {name}={}", plain(value));
            }
        }
        text
    }

    /// What drew it.
    fn machine(&self) -> String {
        let Self { processor, simd, threads, repeats, .. } = self;
        let [version, build] = [&self.version, &self.build].map(|name| name.as_deref().unwrap_or_default());
        format!("version {version} ({build}), {processor}, SIMD {simd}, threads {threads}, repeats {repeats}")
    }
}

/// A word with no quotes round it.
fn plain(value: &Value) -> String {
    match value {
        Value::String(word) => word.clone(),
        Value::Null => "none".into(),
        other => other.to_string(),
    }
}

impl Report {
    /// The result that is compared with, and the heading of its column.
    fn other(&self) -> Option<(&Figures, &'static str)> {
        let saved = self.saved.as_ref().map(|saved| (saved, "saved"));
        saved.or(self.versus.as_ref().map(|versus| (versus, "versus")))
    }

    fn write_table(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let other_headings = self.other().map_or(String::new(), |(_, heading)| format!("{heading:>9}{:>9}", "change"));
        writeln!(f, "{:<14}{:>9}{:>9}{:>9}{:>7}{other_headings}", "ms", "median", "99%", "spread", "share")?;
        let other_lines = self.other().map_or(Vec::new(), |(other, _)| other.lines());
        for line in self.figures.lines() {
            let Line { name, median, times, percent_of_list } = &line;
            let p99 = times.map_or(String::new(), |times| format!("{:.3}", times.p99));
            let spread = times.and_then(|times| times.spread_percent);
            let spread = spread.map_or(String::new(), |percent| format!("±{percent:.1}%"));
            let share = percent_of_list.map_or(String::new(), |percent| format!("{percent:.0}%"));
            let mut text = format!("{name:<14}{median:>9.3}{p99:>9}{spread:>9}{share:>7}");
            if let Some(other) = other_lines.iter().find(|other| other.name == *name) {
                text += &format!("{:>9.3}{}", other.median, self.change(&line, other));
            }
            writeln!(f, "{}", text.trim_end())?;
        }
        Ok(())
    }

    /// The cell for the change in a line. That of a pass is left out: it comes from too few frames, and has no
    /// spread to be judged by.
    fn change(&self, line: &Line<'_>, other: &Line<'_>) -> String {
        let is_a_pass = line.percent_of_list.is_some();
        if is_a_pass {
            return String::new();
        }
        let [from, to] = if self.saved.is_some() { [other, line] } else { [line, other] };
        let percent = Change::new(from.median, to.median, None).percent;
        percent.map_or(String::new(), |percent| format!("{percent:>+8.1}%"))
    }

    /// Ends the line of the checksum, and says what to make of the changes.
    fn write_comparison(&self, comparison: &Comparison, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let relation = if comparison.same_pixels { "the same as" } else { "different from" };
        let other = if self.saved.is_some() { "the saved one" } else { "that of --versus" };
        writeln!(f, ", {relation} {other}\n")?;
        write_verdicts(comparison, f)?;

        let Some(saved) = &self.saved else { return write_differences("--versus has", &comparison.differences, f) };
        if saved.busy {
            writeln!(f, "the machine was busy when the saved result was made")?;
        }
        // A result that has a version has all the rest, so its null means that there was none.
        let is_recorded = |difference: &&Difference| !difference.from.is_null() || saved.conditions.version.is_some();
        let (recorded, unrecorded): (Vec<_>, Vec<_>) = comparison.differences.iter().partition(is_recorded);
        if !unrecorded.is_empty() {
            let names: Vec<&str> = unrecorded.iter().map(|difference| difference.name.as_str()).collect();
            writeln!(f, "the saved result is from an older version, and may differ in its {}", names.join(", "))?;
        }
        write_differences("the conditions differ: this run has", recorded, f)
    }
}

fn write_verdicts(comparison: &Comparison, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let changes =
        [("frame", comparison.frame), ("draw list", comparison.draw_list), ("rasterize", comparison.rasterize)];
    for (name, change) in changes {
        let Some(percent) = change.percent else { continue };
        let verdict = match change.within_spread {
            Some(true) => "is within the spread, so it may be chance",
            Some(false) => "is more than the spread",
            None => "has no spread to be judged by; give --repeats",
        };
        writeln!(f, "{name}: {percent:+.1}% {verdict}")?;
    }
    Ok(())
}

fn write_differences<'a>(
    heading: &str,
    differences: impl IntoIterator<Item = &'a Difference>,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    for (index, Difference { name, from, to }) in differences.into_iter().enumerate() {
        if index == 0 {
            writeln!(f, "{heading}")?;
        }
        writeln!(f, "  {name} {}, in place of {}", printable(&plain(to)), printable(&plain(from)))?;
    }
    Ok(())
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Figures { conditions, sprites, overdraw, frame_ms, fill_ms, simulation, checksum, .. } = &self.figures;
        writeln!(f, "{}: {sprites} sprites, overdraw {overdraw:.2}", printable(&conditions.work()))?;
        writeln!(f, "{}", printable(&conditions.look()))?;
        writeln!(f, "{}\n", conditions.machine())?;
        self.write_table(f)?;

        let rate = 1000.0 / frame_ms.p50;
        let fills = frame_ms.p50 / fill_ms;
        writeln!(f, "\n{rate:.0} frames a second; a frame costs {fills:.1} fills")?;
        writeln!(f, "the simulation alone runs at {simulation} times real time")?;
        write!(f, "checksum of the pixels {checksum}")?;
        match &self.comparison {
            Some(comparison) => self.write_comparison(comparison, f),
            None => writeln!(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::super::figures::tests::{released, with};
    use super::*;

    fn present(preset: &str, frame_ms: f64) -> Figures {
        let times = json!({ "p50": frame_ms, "p99": 9, "spread_percent": 2 });
        with(json!({ "version": "0.2.0", "preset": preset, "frame_ms": times }))
    }

    fn compared_with(saved: Figures) -> String {
        Report::new(present("cabinet", 1.5), Some(saved), None).to_string()
    }

    #[test]
    fn a_comparison_gives_the_change_from_the_saved_time() {
        let text = compared_with(present("cabinet", 2.0));
        assert!(text.contains("\nframe             1.500    9.000    ±2.0%           2.000   -25.0%\n"), "{text}");
        assert!(text.contains("667 frames a second; a frame costs 6.0 fills"), "{text}");
        assert!(text.contains("ab, the same as the saved one\n"), "{text}");
        assert!(text.contains("frame: -25.0% is more than the spread"), "{text}");
        assert!(!text.contains("differ"), "{text}");
    }

    #[test]
    fn a_comparison_says_when_the_work_was_not_the_same() {
        let text = compared_with(Figures { checksum: "cd".into(), ..present("none", 1.52) });
        assert!(text.contains("different from") && text.contains("frame: -1.3% is within the spread"), "{text}");
        assert!(text.ends_with("the conditions differ: this run has\n  preset cabinet, in place of none\n"), "{text}");
    }

    #[test]
    fn a_comparison_says_what_a_released_result_does_not_record() {
        let text = compared_with(released());
        assert!(text.ends_with("is from an older version, and may differ in its preset, version\n"), "{text}");
    }

    #[test]
    fn the_change_of_a_second_setting_is_from_the_first() {
        let text = Report::new(present("none", 1.0), None, Some(present("cabinet", 2.0))).to_string();
        assert!(text.contains("2.000  +100.0%\n") && text.contains("frame: +100.0%"), "{text}");
        assert!(text.ends_with("--versus has\n  preset cabinet, in place of none\n"), "{text}");
    }
}
