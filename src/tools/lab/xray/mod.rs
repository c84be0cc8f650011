//! The x-ray: a frozen frame's draw list, looked at in three ways.
//!
//! It shows the order that defines the picture, back to front. The compositor gets the same pixels with less work.

mod depth;
mod drawing;
mod overdraw;
mod page;

use std::time::Duration;

use self::drawing::DrawingStep;
use crate::math::Fixed;
use crate::raster::{DrawList, Paint, Rect, Rgb, Size};
use crate::road::Row;
use crate::scene::ui::{Fonts, cycle};

/// How long a step takes when the drawing plays by itself.
const STEP_TIME: Duration = Duration::from_millis(12);
/// As a number of steps, this means all of them, however many the next frame has.
const ALL_STEPS: usize = usize::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum XrayMode {
    Drawing,
    Overdraw,
    Depth,
}

impl XrayMode {
    /// In the order of their declaration.
    const ALL: [Self; 3] = [Self::Drawing, Self::Overdraw, Self::Depth];
}

pub struct Xray {
    mode: XrayMode,
    /// The steps that draw the last frame.
    steps: Vec<DrawingStep>,
    /// How many of them are wanted on show.
    playhead: usize,
    /// While the drawing plays by itself, the time that has yet to make a step.
    playing: Option<Duration>,
    /// How often the last frame's pixels are written, on average.
    mean_overdraw: Fixed,
    /// The frame itself, while the list is given over to its x-ray.
    original: DrawList,
}

impl Default for Xray {
    fn default() -> Self {
        Self {
            mode: XrayMode::Drawing,
            steps: Vec::new(),
            playhead: ALL_STEPS,
            playing: None,
            mean_overdraw: Fixed::ZERO,
            original: DrawList::new(Size { width: 0, height: 0 }),
        }
    }
}

impl Xray {
    /// Its page has a line for the mode, and one with a slider for the playhead.
    pub const LINES: usize = 2;
    pub const SLIDER_LINE: usize = 1;

    /// Changes what is on a `line` of its page by so many `steps`.
    pub fn change(&mut self, line: usize, steps: i32) {
        if line == Self::SLIDER_LINE {
            self.seek(self.shown_steps().len().saturating_add_signed(steps as isize));
        } else {
            self.mode = XrayMode::ALL[cycle(self.mode as usize, steps.signum(), XrayMode::ALL.len())];
        }
    }

    pub fn slide(&mut self, share: Fixed) {
        self.seek((share * self.steps.len() as i32).round() as usize);
    }

    /// A drawing that is complete plays again from the start.
    pub fn play_or_pause(&mut self) {
        if self.playing.is_some() {
            self.playing = None;
        } else {
            self.seek(if self.is_complete() { 0 } else { self.playhead });
            self.playing = Some(Duration::ZERO);
        }
    }

    /// Returns whether it was playing.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        let Some(left_over) = self.playing else { return false };
        let due = left_over + elapsed;
        let steps = (due.as_micros() / STEP_TIME.as_micros()) as u32;
        self.seek(self.playhead.saturating_add(steps as usize));
        if !self.is_complete() {
            self.playing = Some(due.saturating_sub(STEP_TIME * steps));
        }
        true
    }

    /// Replaces the frame in `list` with its x-ray.
    pub fn examine(&mut self, list: &mut DrawList, road: &[Row], fonts: &Fonts) {
        self.steps = drawing::steps_of(list);
        match self.mode {
            XrayMode::Drawing => {
                self.set_frame_aside(list);
                drawing::draw(list, &self.original, self.shown_steps());
                if let Some(latest) = self.shown_steps().last()
                    && !self.is_complete()
                {
                    drawing::outline(list, &self.original, latest);
                }
            }
            XrayMode::Overdraw => {
                self.set_frame_aside(list);
                let counts = overdraw::write_counts(&self.original);
                self.mean_overdraw = overdraw::mean(&counts);
                overdraw::draw_heat_map(list, &counts);
            }
            XrayMode::Depth => depth::draw(list, road, fonts),
        }
    }

    /// Moves the frame out of `list`, and leaves that black.
    fn set_frame_aside(&mut self, list: &mut DrawList) {
        if self.original.size() != list.size() {
            self.original = DrawList::new(list.size());
        }
        std::mem::swap(list, &mut self.original);
        list.clear();
        list.rect(Rect::EVERYTHING, Paint::Solid(Rgb::BLACK));
    }

    /// Shows the drawing, stopped after so many steps.
    fn seek(&mut self, steps: usize) {
        self.mode = XrayMode::Drawing;
        self.playhead = if steps < self.steps.len() { steps } else { ALL_STEPS };
        self.playing = None;
    }

    fn is_complete(&self) -> bool {
        self.playhead >= self.steps.len()
    }

    fn shown_steps(&self) -> &[DrawingStep] {
        &self.steps[..self.playhead.min(self.steps.len())]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::raster::{Framebuffer, Rasterizer};
    use crate::{Simulation, Stage, Viewer};

    const SIZE: Size = Size { width: 160, height: 90 };

    fn frame_of_a_race() -> DrawList {
        let simulation = Simulation::with_rivals(&Stage::load("riviera").unwrap(), 0).unwrap();
        let mut list = DrawList::new(SIZE);
        Viewer::new(&simulation).unwrap().draw(&simulation, &mut list);
        list
    }

    fn pixels(list: &DrawList) -> Vec<u32> {
        let mut frame = Framebuffer::new(SIZE);
        Rasterizer::default().draw(list, frame.pixels_mut());
        frame.pixels().to_vec()
    }

    /// The pixels of the x-ray of the frame in `list`, which is then put back.
    fn look(xray: &mut Xray, list: &mut DrawList) -> Vec<u32> {
        xray.examine(list, &[], &Fonts::default());
        let seen = pixels(list);
        std::mem::swap(list, &mut xray.original);
        seen
    }

    #[test]
    fn playing_the_drawing_goes_from_nothing_to_the_very_frame() {
        let mut xray = Xray::default();
        let mut list = frame_of_a_race();
        let whole = pixels(&list);
        look(&mut xray, &mut list);

        xray.play_or_pause();
        assert!(look(&mut xray, &mut list).iter().all(|&pixel| pixel == 0));
        xray.advance(STEP_TIME * 100);
        assert_eq!(xray.playhead, 100);
        assert!(look(&mut xray, &mut list) != whole);
        while xray.advance(STEP_TIME * 7) {}
        assert!(look(&mut xray, &mut list) == whole);
    }

    #[test]
    fn the_heat_map_adds_up_to_the_lists_overdraw() {
        let mut xray = Xray { mode: XrayMode::Overdraw, ..Xray::default() };
        let mut list = frame_of_a_race();
        let overdraw = list.overdraw();
        xray.examine(&mut list, &[], &Fonts::default());
        assert_eq!(xray.mean_overdraw, overdraw);
    }
}
