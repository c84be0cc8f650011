//! A benchmark's figures as text for people, beside the saved ones if there are any.

use std::fmt;

use super::figures::{Figures, Spread};
use crate::world::printable;

/// One line of the table, in milliseconds.
struct TimingLine {
    name: &'static str,
    median: f64,
    p99: Option<f64>,
}

impl Figures {
    fn lines(&self) -> [TimingLine; 4] {
        let line = |name, spread: Spread| TimingLine { name, median: spread.p50, p99: Some(spread.p99) };
        [
            line("frame", self.frame_ms),
            line("  draw list", self.passes.draw_list),
            line("  rasterize", self.passes.rasterize),
            TimingLine { name: "plain fill", median: self.fill_ms, p99: None },
        ]
    }

    /// What was drawn.
    fn work(&self) -> String {
        let Self { stage, scene, frames, size, cars, players, .. } = self;
        let views = if *players > 1 { format!(", players {players}") } else { String::new() };
        format!("{frames} frames of {stage} at {size}, scene {scene}, cars {cars}{views}")
    }

    /// What drew it.
    fn machine(&self) -> String {
        format!("{}, SIMD {}, threads {}", self.processor, self.simd, self.threads)
    }

    fn write_table(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let saved_headings = if self.saved.is_some() { "    saved   change" } else { "" };
        writeln!(f, "{:<14}{:>9}{:>9}{saved_headings}", "ms", "median", "99%")?;
        for (index, TimingLine { name, median, p99 }) in self.lines().into_iter().enumerate() {
            let p99 = p99.map_or(String::new(), |ms| format!("{ms:.3}"));
            let mut text = format!("{name:<14}{median:>9.3}{p99:>9}");
            if let Some(saved) = &self.saved {
                let before = saved.lines()[index].median;
                let percent = (median / before - 1.0) * 100.0;
                text += &format!("{before:>9.3}{percent:>+8.1}%");
            }
            writeln!(f, "{}", text.trim_end())?;
        }
        Ok(())
    }

    /// Ends the line of the checksum, and warns if the saved result is not of the same thing.
    fn write_comparison(&self, saved: &Self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let relation = if self.checksum == saved.checksum { "the same as" } else { "different from" };
        writeln!(f, ", {relation} the saved one")?;
        for describe in [Self::work, Self::machine] {
            if describe(self) != describe(saved) {
                writeln!(f, "the saved result is for {}", printable(&describe(saved)))?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}: {} sprites, overdraw {:.2}", printable(&self.work()), self.sprites, self.overdraw)?;
        writeln!(f, "{}\n", self.machine())?;
        self.write_table(f)?;

        let rate = 1000.0 / self.frame_ms.p50;
        let fills = self.frame_ms.p50 / self.fill_ms;
        writeln!(f, "\n{rate:.0} frames a second; a frame costs {fills:.1} fills")?;
        writeln!(f, "the simulation alone runs at {} times real time", self.simulation)?;
        write!(f, "checksum of the pixels {}", self.checksum)?;
        match &self.saved {
            Some(saved) => self.write_comparison(saved, f),
            None => writeln!(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::Source;

    fn figures(size: &str, frame_ms: f64, checksum: &str) -> Figures {
        let spread = serde_json::json!({ "p50": frame_ms, "p99": 9 });
        let json = serde_json::json!({
            "stage": "ring", "scene": "race", "frames": 60, "size": size, "processor": "Z", "simd": "off", "threads": 1,
            "sprites": 300, "overdraw": 2, "frame_ms": spread, "fill_ms": 0.25, "cars": 20, "simulation": 900,
            "passes": { "draw_list": spread, "rasterize": spread }, "checksum": checksum,
        });
        Figures::parse(&Source::new("saved.json", json.to_string().as_bytes()).unwrap()).unwrap()
    }

    fn compared_with(saved: Figures) -> String {
        Figures { saved: Some(Box::new(saved)), ..figures("640x360", 1.5, "ab") }.to_string()
    }

    #[test]
    fn a_comparison_gives_the_change_from_the_saved_time() {
        let text = compared_with(figures("640x360", 2.0, "ab"));
        assert!(text.contains("\nframe             1.500    9.000    2.000   -25.0%\n"), "{text}");
        assert!(text.contains("667 frames a second; a frame costs 6.0 fills"), "{text}");
        assert!(text.ends_with("ab, the same as the saved one\n"), "{text}");
    }

    #[test]
    fn a_comparison_says_when_the_work_was_not_the_same() {
        let text = compared_with(figures("1920x1080", 2.0, "cd"));
        assert!(text.contains("different from") && text.contains("is for 60 frames of ring at 1920x1080"), "{text}");
    }
}
