//! A benchmark's figures as text for people, beside the saved ones if there are any.

use std::fmt;

use super::figures::Figures;
use crate::world::printable;

impl Figures {
    /// Each row's name, median and 99th percentile.
    fn rows(&self) -> [(&'static str, f64, Option<f64>); 4] {
        let Self { frame_ms: frame, passes, .. } = self;
        [
            ("frame", frame.p50, Some(frame.p99)),
            ("  draw list", passes.draw_list.p50, Some(passes.draw_list.p99)),
            ("  rasterize", passes.rasterize.p50, Some(passes.rasterize.p99)),
            ("plain fill", self.fill_ms, None),
        ]
    }

    /// What was drawn.
    fn work(&self) -> String {
        let Self { stage, scene, frames, size, cars, .. } = self;
        format!("{frames} frames of {stage} at {size}, scene {scene}, cars {cars}")
    }

    /// What drew it.
    fn machine(&self) -> String {
        format!("{}, SIMD {}, threads {}", self.processor, self.simd, self.threads)
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { sprites, overdraw, frame_ms, fill_ms, simulation, checksum, saved, .. } = self;
        writeln!(f, "{}: {sprites} sprites, overdraw {overdraw:.2}", printable(&self.work()))?;
        writeln!(f, "{}\n", self.machine())?;

        let headings = if saved.is_some() { "    saved   change" } else { "" };
        writeln!(f, "{:<14}{:>9}{:>9}{headings}", "ms", "median", "99%")?;
        for (row, (name, median, worst)) in self.rows().into_iter().enumerate() {
            let mut line =
                format!("{name:<14}{median:>9.3}{:>9}", worst.map_or(String::new(), |ms| format!("{ms:.3}")));
            if let Some((_, before, _)) = saved.as_ref().map(|saved| saved.rows()[row]) {
                line += &format!("{before:>9.3}{:>+8.1}%", (median / before - 1.0) * 100.0);
            }
            writeln!(f, "{}", line.trim_end())?;
        }

        let (rate, fills) = (1000.0 / frame_ms.p50, frame_ms.p50 / fill_ms);
        writeln!(f, "\n{rate:.0} frames a second; a frame costs {fills:.1} fills")?;
        writeln!(f, "the simulation alone runs at {simulation} times real time")?;
        write!(f, "checksum of the pixels {checksum}")?;
        let Some(saved) = saved else { return writeln!(f) };
        writeln!(f, ", {} the saved one", if *checksum == saved.checksum { "the same as" } else { "different from" })?;
        for (now, then) in [(self.work(), saved.work()), (self.machine(), saved.machine())] {
            if now != then {
                writeln!(f, "the saved result is for {}", printable(&then))?;
            }
        }
        Ok(())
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
