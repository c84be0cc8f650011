//! How long the latest frames took, step by step, as a table and a graph.

use std::time::Duration;

use super::shares::Shares;
use crate::raster::{Paint, PassTimes, Rect, Rgb};
use crate::scene::ui::{Align, Ink, LINE_HEIGHT, Ui};
use crate::tools::small;

/// How many frames are kept: one for each column of the graph.
const FRAMES: usize = 186;
/// A longer step counts as this many microseconds, which still fits in the table.
const LONGEST_STEP: u128 = 999_999;
/// From the table's right edge to that of each column of numbers, in points.
const MEDIAN_INSET: i32 = 46;
const WORST_INSET: i32 = 6;
/// A line starts with a swatch of its colour in the graph, and then its name.
const SWATCH_INSET: i32 = 5;
const SWATCH_WIDTH: i32 = 6;
const SWATCH_HEIGHT: i32 = 7;
const SWATCH_GAP: i32 = 4;
/// Below the graph.
const GRAPH_MARGIN: i32 = 5;
/// Between the table and the shares of the passes.
const SHARES_GAP: i32 = 4;

/// How long each step of one frame took.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameTimes {
    pub simulate: Duration,
    /// Building the draw list.
    pub record: Duration,
    pub rasterize: Duration,
    pub present: Duration,
}

/// One thing that is measured of each frame.
struct Measure {
    name: &'static str,
    colour: Rgb,
    micros: fn(&FrameTimes) -> u32,
}

const STEPS: [Measure; 4] = [
    Measure { name: "simulate", colour: Rgb::new(0x48_E890), micros: |frame| micros(frame.simulate) },
    Measure { name: "draw list", colour: Rgb::new(0xFF_E040), micros: |frame| micros(frame.record) },
    Measure { name: "rasterize", colour: Rgb::new(0xFF_5038), micros: |frame| micros(frame.rasterize) },
    Measure { name: "present", colour: Rgb::new(0x60_90FF), micros: |frame| micros(frame.present) },
];
const WHOLE_FRAME: Measure = Measure { name: "frame", colour: Rgb::WHITE, micros: total_micros };

fn micros(time: Duration) -> u32 {
    time.as_micros().min(LONGEST_STEP) as u32
}

fn total_micros(frame: &FrameTimes) -> u32 {
    STEPS.iter().map(|step| (step.micros)(frame)).sum()
}

/// Of one measure over the frames that are kept, in microseconds.
#[derive(Debug, PartialEq, Eq)]
struct MedianAndWorst {
    median: u32,
    worst: u32,
}

pub struct Timing {
    /// Oldest first. Until there have been enough, the first are blank.
    frames: [FrameTimes; FRAMES],
    /// How many are not blank.
    count: usize,
    shares: Shares,
}

impl Default for Timing {
    fn default() -> Self {
        Self { frames: [FrameTimes::default(); FRAMES], count: 0, shares: Shares::default() }
    }
}

impl Timing {
    /// A heading, the steps and the whole frame.
    const TABLE_LINES: i32 = STEPS.len() as i32 + 2;

    /// How many lines it takes, where so many fit. The shares of the passes are left out if they do not.
    pub(super) fn lines(fitting: i32) -> i32 {
        let all = Self::TABLE_LINES + Shares::LINES;
        if fitting < all { Self::TABLE_LINES } else { all }
    }

    pub fn add_passes(&mut self, times: &PassTimes) {
        self.shares.add(times);
    }

    pub fn add(&mut self, frame: FrameTimes) {
        self.frames.rotate_left(1);
        self.frames[FRAMES - 1] = frame;
        self.count = (self.count + 1).min(FRAMES);
    }

    fn summarise(&self, measure: &Measure) -> MedianAndWorst {
        let mut times = self.frames.each_ref().map(measure.micros);
        let times = &mut times[FRAMES - self.count.max(1)..];
        times.sort_unstable();
        MedianAndWorst { median: times[times.len() / 2], worst: times[times.len() - 1] }
    }

    pub(super) fn draw(&self, ui: &mut Ui<'_>, table: Rect, graph: Rect) {
        self.draw_table(ui, table);
        let table_height = Self::TABLE_LINES * LINE_HEIGHT;
        if table.height() > table_height {
            self.shares.draw(ui, Rect { top: table.top + table_height + SHARES_GAP, ..table });
        }
        self.draw_graph(ui, graph);
    }

    fn draw_table(&self, ui: &mut Ui<'_>, table: Rect) {
        let left = table.left + SWATCH_INSET;
        let median_x = table.right - MEDIAN_INSET;
        let worst_x = table.right - WORST_INSET;
        let mut y = table.top + 2;
        ui.text(left, y, small(Ink::Yellow, Align::Left), "in ms");
        ui.text(median_x, y, small(Ink::Yellow, Align::Right), "median");
        ui.text(worst_x, y, small(Ink::Yellow, Align::Right), "worst");
        for measure in STEPS.iter().chain([&WHOLE_FRAME]) {
            y += LINE_HEIGHT;
            let MedianAndWorst { median, worst } = self.summarise(measure);
            ui.fill(Rect::new(left, y, SWATCH_WIDTH, SWATCH_HEIGHT), Paint::Solid(measure.colour));
            ui.text(left + SWATCH_WIDTH + SWATCH_GAP, y, small(Ink::White, Align::Left), measure.name);
            draw_milliseconds(ui, median_x, y, median);
            draw_milliseconds(ui, worst_x, y, worst);
        }
    }

    /// A column for each frame, with its steps stacked from the bottom up.
    fn draw_graph(&self, ui: &mut Ui<'_>, graph: Rect) {
        // The top of the graph is a power of two of milliseconds, with room for a frame of twice the median.
        let twice_median_millis = 2 * self.summarise(&WHOLE_FRAME).median / 1000;
        let top_millis = twice_median_millis.max(1).next_power_of_two();
        let top_micros = top_millis * 1000;
        let floor = graph.bottom - GRAPH_MARGIN;
        let height = (floor - graph.top).max(0) as u32;
        let y_of = |micros: u32| floor - (micros.min(top_micros) * height / top_micros) as i32;

        for (x, frame) in (graph.left..graph.right).rev().zip(self.frames.iter().rev()) {
            let mut start = 0;
            for step in &STEPS {
                let end = start + (step.micros)(frame);
                ui.fill(Rect { left: x, top: y_of(end), right: x + 1, bottom: y_of(start) }, Paint::Solid(step.colour));
                start = end;
            }
        }
        ui.text(graph.left, graph.top, small(Ink::Grey, Align::Left), format_args!("{top_millis} ms"));
    }
}

/// With two decimals, ending at `right`.
fn draw_milliseconds(ui: &mut Ui<'_>, right: i32, y: i32, micros: u32) {
    let whole = micros / 1000;
    let hundredths = micros % 1000 / 10;
    ui.text(right, y, small(Ink::White, Align::Right), format_args!("{whole}.{hundredths:02}"));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_median_and_the_worst_are_of_the_frames_that_there_have_been() {
        let mut timing = Timing::default();
        for micros in [5, 90, 7] {
            timing.add(FrameTimes { rasterize: Duration::from_micros(micros), ..FrameTimes::default() });
        }
        let rasterizing = STEPS.iter().find(|step| step.name == "rasterize").unwrap();
        assert_eq!(timing.summarise(rasterizing), MedianAndWorst { median: 7, worst: 90 });
    }
}
