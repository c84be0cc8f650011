//! Each pass's share of the time that the draw list takes, in two columns.

use std::time::Duration;

use crate::raster::{PassTimes, Rect};
use crate::scene::PASSES;
use crate::scene::ui::{Align, Ink, LINE_HEIGHT, Ui};
use crate::tools::small;

/// The figures change once in this many frames, so that they can be read.
const FRAMES_SUMMED: u32 = 30;
/// On each side of a column, in points.
const MARGIN: i32 = 5;

#[derive(Default)]
pub struct Shares {
    /// Of the `frames` since the figures last changed, in the order of [`PASSES`].
    sums: [Duration; PASSES.len()],
    frames: u32,
    percentages: Option<[u32; PASSES.len()]>,
}

impl Shares {
    /// The heading takes the first cell.
    pub const LINES: i32 = (PASSES.len() + 1).div_ceil(2) as i32;

    pub fn add(&mut self, times: &PassTimes) {
        for (sum, (pass, _)) in self.sums.iter_mut().zip(PASSES) {
            *sum += times.of(pass);
        }
        self.frames += 1;
        if self.frames == FRAMES_SUMMED {
            *self = Self { percentages: Some(percentages(self.sums)), ..Self::default() };
        }
    }

    pub fn draw(&self, ui: &mut Ui<'_>, area: Rect) {
        let width = area.width() / 2;
        ui.text(area.left + MARGIN, area.top, small(Ink::Yellow, Align::Left), "% of the list");
        for (index, (_, name)) in PASSES.into_iter().enumerate() {
            let cell = index as i32 + 1;
            let (column, line) = (cell / Self::LINES, cell % Self::LINES);
            let left = area.left + column * width;
            let y = area.top + line * LINE_HEIGHT;
            ui.text(left + MARGIN, y, small(Ink::Grey, Align::Left), name);
            if let Some(percentages) = self.percentages {
                ui.text(left + width - MARGIN, y, small(Ink::White, Align::Right), percentages[index]);
            }
        }
    }
}

/// Each one's part of them all, to the nearest whole.
fn percentages<const N: usize>(times: [Duration; N]) -> [u32; N] {
    let total = times.iter().sum::<Duration>().as_nanos().max(1);
    times.map(|time| ((time.as_nanos() * 100 + total / 2) / total) as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_is_rounded_and_no_time_at_all_is_nobodys() {
        assert_eq!(percentages([10, 0, 20].map(Duration::from_micros)), [33, 0, 67]);
        assert_eq!(percentages([Duration::ZERO; 2]), [0, 0]);
    }
}
