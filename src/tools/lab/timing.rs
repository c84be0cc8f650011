//! How long the latest frames took, pass by pass, as a table and a graph.

use std::time::Duration;

use crate::raster::{Paint, Rect, Rgb};
use crate::scene::ui::TextSize::Small;
use crate::scene::ui::{Align, Ink, LINE_HEIGHT, Style, Ui};

/// How many frames are kept: one for each column of the graph.
const FRAMES: usize = 186;
const PASSES: [(&str, u32); 4] =
    [("simulate", 0x48_E890), ("draw list", 0xFF_E040), ("rasterize", 0xFF_5038), ("present", 0x60_90FF)];

/// The time of each pass of one frame: simulating, building the draw list, rasterizing and presenting.
pub type FrameTime = [Duration; PASSES.len()];

pub struct Timing {
    /// In microseconds, oldest first.
    frames: [[u32; PASSES.len()]; FRAMES],
    count: usize,
}

impl Default for Timing {
    fn default() -> Self {
        Self { frames: [[0; PASSES.len()]; FRAMES], count: 0 }
    }
}

impl Timing {
    /// The lines of its table.
    pub const LINES: i32 = PASSES.len() as i32 + 2;

    pub fn note(&mut self, frame: FrameTime) {
        self.frames.rotate_left(1);
        self.frames[FRAMES - 1] = frame.map(|pass| pass.as_micros().min(999_999) as u32);
        self.count = (self.count + 1).min(FRAMES);
    }

    /// The median and the worst of some measure of a frame.
    fn spread(&self, measure: impl Fn([u32; PASSES.len()]) -> u32) -> [u32; 2] {
        let mut values = self.frames.map(measure);
        let kept = &mut values[FRAMES - self.count.max(1)..];
        kept.sort_unstable();
        [kept[kept.len() / 2], kept[kept.len() - 1]]
    }

    pub(super) fn draw(&self, ui: &mut Ui<'_>, table: Rect, graph: Rect) {
        let columns = [table.right - 54, table.right - 6];
        let heading = |align| Style(Small, Ink::Yellow, align);
        ui.text(5, table.top + 2, heading(Align::Left), "milliseconds");
        columns
            .into_iter()
            .zip(["median", "worst"])
            .for_each(|(x, name)| _ = ui.text(x, table.top + 2, heading(Align::Right), name));
        let whole = self.spread(|frame| frame.iter().sum());
        let passes =
            PASSES.iter().enumerate().map(|(pass, &(name, colour))| (name, colour, self.spread(|frame| frame[pass])));
        for (line, (name, colour, times)) in (1..).zip(passes.chain([("frame", 0xFF_FFFF, whole)])) {
            let y = table.top + 2 + line * LINE_HEIGHT;
            ui.slab(Rect::new(5, y, 6, 7), 0, Paint::Solid(Rgb::new(colour)));
            ui.text(15, y, Style(Small, Ink::White, Align::Left), name);
            for (x, time) in columns.into_iter().zip(times) {
                ui.text(
                    x,
                    y,
                    Style(Small, Ink::White, Align::Right),
                    format_args!("{}.{:02}", time / 1000, time % 1000 / 10),
                );
            }
        }

        // The top of the graph is a round number of milliseconds, with room for a frame of twice the median.
        let top = (whole[0] / 500).max(1).next_power_of_two() * 1000;
        let (floor, rise) = (graph.bottom - 5, |time: u32| (time.min(top) * (graph.height() as u32 - 5) / top) as i32);
        for (x, frame) in (graph.left..).zip(&self.frames) {
            let mut below = 0;
            for (time, (_, colour)) in frame.iter().zip(PASSES) {
                let bar = Rect { left: x, top: floor - rise(below + time), right: x + 1, bottom: floor - rise(below) };
                ui.slab(bar, 0, Paint::Solid(Rgb::new(colour)));
                below += time;
            }
        }
        ui.text(graph.left, graph.top, Style(Small, Ink::Grey, Align::Left), format_args!("{} ms", top / 1000));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_median_and_the_worst_are_of_the_frames_that_there_have_been() {
        let mut timing = Timing::default();
        [5, 90, 7].into_iter().for_each(|micros| timing.note([Duration::from_micros(micros); 4]));
        assert_eq!(timing.spread(|frame| frame[2]), [7, 90]);
    }
}
