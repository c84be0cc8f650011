//! The x-ray: a frozen frame's draw list, looked at in three ways.
//!
//! It shows the order that defines the picture, back to front. The compositor gets the same pixels with less work.

use std::time::Duration;

use super::{Command, note, slider};
use crate::math::{Fixed, fx};
use crate::raster::{DrawList, Paint, Plane, Rect, Rgb, Size};
use crate::road::Row;
use crate::scene::ui::TextSize::Small;
use crate::scene::ui::{Align, Fonts, Ink, LINE_HEIGHT, MenuRow, NIGHT, Style, Ui, pixels_per_point};

/// How long a step takes when the drawing plays by itself.
const STEP_TIME: Duration = Duration::from_millis(12);
/// For pixels that are written no times, once, and so on. The last is for any more.
const HEAT: [u32; 8] = [0x00_0000, 0x18_2878, 0x10_80A0, 0x30_B840, 0xE8_D820, 0xF8_8018, 0xE8_2020, 0xFF_FFFF];
/// The depth of the road is shown in one colour for each doubling from this many metres.
const NEAREST: Fixed = fx!(2);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Mode {
    #[default]
    Drawing,
    Overdraw,
    Depth,
}

const MODES: [(Mode, &str, &str); 3] = [
    (
        Mode::Drawing,
        "drawing",
        "Each plane paints its rows, darkens its shadows, then paints its sprites from far to near.",
    ),
    (Mode::Overdraw, "overdraw", "How often painting back to front would write each pixel."),
    (
        Mode::Depth,
        "depth",
        "The distance that each row of the road sees. A jump is a crest, hiding the road behind it.",
    ),
];

/// One step of drawing a plane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Row(u16),
    Shadows,
    Sprite(usize),
}

pub struct Xray {
    mode: usize,
    /// How many steps are shown. Any number past the last means all.
    shown: usize,
    /// Time that has yet to make a step, while it plays.
    playing: Option<Duration>,
    /// Of the last frame: each step with its plane, and the mean overdraw.
    steps: Vec<(usize, Step)>,
    overdraw: Fixed,
    /// The frame itself, while the list is given over to its x-ray.
    original: DrawList,
}

impl Default for Xray {
    fn default() -> Self {
        let original = DrawList::new(Size { width: 0, height: 0 });
        Self { mode: 0, shown: usize::MAX, playing: None, steps: Vec::new(), overdraw: Fixed::ZERO, original }
    }
}

impl Xray {
    /// The rows of its page, and the one that has the slider.
    pub const ROWS: usize = 2;
    pub const SLIDER: usize = 1;

    pub fn command(&mut self, command: Command, row: usize) {
        match command {
            Command::Change(steps) if row == Self::SLIDER => {
                self.seek(self.shown.min(self.steps.len()).saturating_add_signed(steps as isize))
            }
            Command::Change(steps) => {
                self.mode = (self.mode as i32 + steps.signum()).rem_euclid(MODES.len() as i32) as usize
            }
            Command::Choose if self.playing.is_some() => self.playing = None,
            Command::Choose => {
                self.seek(if self.shown < self.steps.len() { self.shown } else { 0 });
                self.playing = Some(Duration::ZERO);
            }
            _ => {}
        }
    }

    pub fn slide(&mut self, share: Fixed) {
        self.seek((share * self.steps.len() as i32).round() as usize);
    }

    fn seek(&mut self, step: usize) {
        (self.mode, self.shown, self.playing) = (0, if step < self.steps.len() { step } else { usize::MAX }, None);
    }

    /// Returns whether it is playing.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        let Some(owed) = self.playing.map(|owed| owed + elapsed) else { return false };
        let steps = (owed.as_micros() / STEP_TIME.as_micros()) as u32;
        self.seek(self.shown.saturating_add(steps as usize));
        self.playing = (self.shown < self.steps.len()).then(|| owed.saturating_sub(STEP_TIME * steps));
        true
    }

    /// Replaces the frame in `list` with its x-ray.
    pub fn examine(&mut self, list: &mut DrawList, road: &[Row], fonts: &Fonts) {
        self.steps = list
            .planes()
            .iter()
            .enumerate()
            .flat_map(|(number, plane)| steps_of(plane).map(move |step| (number, step)))
            .collect();
        if MODES[self.mode].0 == Mode::Depth {
            return draw_depths(list, road, fonts);
        }
        if self.original.size() != list.size() {
            self.original = DrawList::new(list.size());
        }
        std::mem::swap(list, &mut self.original);
        list.clear();
        list.rect(Rect::EVERYTHING, Paint::Solid(Rgb::BLACK));
        if MODES[self.mode].0 == Mode::Overdraw { self.draw_heat(list) } else { self.draw_steps(list) }
    }

    fn draw_steps(&self, list: &mut DrawList) {
        let shown = &self.steps[..self.shown.min(self.steps.len())];
        for steps in shown.chunk_by(|earlier, later| earlier.0 == later.0) {
            let (plane, has) =
                (&self.original.planes()[steps[0].0], |wanted: Step| steps.iter().any(|step| step.1 == wanted));
            let mut rows = vec![false; list.size().height.into()];
            list.next_plane();
            list.set_shade(plane.shade());
            for (_, step) in steps {
                match *step {
                    Step::Row(y) => rows[usize::from(y)] = true,
                    Step::Sprite(place) => list.blit(plane.sprites()[place].clone()),
                    Step::Shadows => {}
                }
            }
            for span in plane.spans().filter(|span| rows[usize::from(span.run.y)]) {
                list.span(span.run.y.into(), span.run.left.into(), span.run.right.into(), span.paint);
            }
            for run in has(Step::Shadows).then(|| plane.shadows()).into_iter().flatten() {
                list.shadow(run.y.into(), run.left.into(), run.right.into());
            }
        }

        // A frame round what the latest step drew.
        let Rect { left, top, right, bottom } = match shown.last().filter(|_| shown.len() < self.steps.len()) {
            Some(&(_, Step::Row(y))) => Rect::new(0, y.into(), list.size().width.into(), 1),
            Some(&(plane, Step::Sprite(place))) => self.original.planes()[plane].sprites()[place].rect(),
            _ => return,
        };
        list.next_plane();
        let (across, down) = (Rect::new(left - 1, 0, right - left + 2, 1), Rect::new(0, top, 1, bottom - top));
        let rules = [top - 1, bottom].map(|y| Rect { top: y, bottom: y + 1, ..across });
        let posts = [left - 1, right].map(|x| Rect { left: x, right: x + 1, ..down });
        rules.into_iter().chain(posts).for_each(|side| list.rect(side, Paint::Solid(Rgb::new(0xFF_40FF))));
    }

    fn draw_heat(&mut self, list: &mut DrawList) {
        let (width, counts) = (usize::from(list.size().width), write_counts(&self.original));
        self.overdraw = Fixed::ratio(counts.iter().copied().map(i64::from).sum(), counts.len() as i64);
        for (y, row) in (0..).zip(counts.chunks(width)) {
            let mut left = 0;
            for run in row.chunk_by(u8::eq) {
                list.span(y, left, left + run.len() as i32, Paint::Solid(heat(run[0].into())));
                left += run.len() as i32;
            }
        }
    }

    pub fn draw(&self, ui: &mut Ui<'_>, rows: impl Iterator<Item = (usize, MenuRow)>, notes: Rect) {
        let ((mode, name, about), shown) = (MODES[self.mode], self.shown.min(self.steps.len()));
        for (place, row) in rows {
            if place == Self::SLIDER {
                ui.menu_bar(row);
                ui.table_cells(row, &[(10, 90, Ink::Grey, &"step"), (-6, 34, Ink::Yellow, &shown)]);
                slider(ui, row, Fixed::ratio(shown as i64, self.steps.len().max(1) as i64));
            } else {
                ui.menu_choice(row, "show", name);
            }
        }
        note(ui, Rect { bottom: notes.bottom - LINE_HEIGHT, ..notes }, about);
        let (x, y, style) = (notes.left, notes.top + 4 * LINE_HEIGHT, Style(Small, Ink::Yellow, Align::Left));
        match (mode, self.steps[..shown].last()) {
            (Mode::Drawing, Some((plane, Step::Row(row)))) => {
                _ = ui.text(x, y, style, format_args!("plane {}: row {row}", plane + 1))
            }
            (Mode::Drawing, Some((plane, Step::Shadows))) => {
                _ = ui.text(x, y, style, format_args!("plane {}: shadows", plane + 1))
            }
            (Mode::Drawing, Some((plane, Step::Sprite(place)))) => {
                _ = ui.text(x, y, style, format_args!("plane {}: sprite {}", plane + 1, place + 1))
            }
            (Mode::Overdraw, _) => {
                ui.text(
                    notes.right,
                    y,
                    Style(Small, Ink::Yellow, Align::Right),
                    format_args!("mean {:.2}", self.overdraw),
                );
                for count in 1..HEAT.len() {
                    let swatch = Rect::new(x + 17 * (count as i32 - 1), y - 2, 16, 11);
                    ui.slab(swatch, 0, Paint::Solid(heat(count)));
                    ui.text(swatch.left + 8, y, Style(Small, Ink::White, Align::Centre), count);
                }
            }
            (Mode::Drawing | Mode::Depth, _) => {}
        }
    }
}

fn heat(count: usize) -> Rgb {
    Rgb::new(HEAT[count.min(HEAT.len() - 1)])
}

/// Rows come from the bottom up, as the road's are worked out.
fn steps_of(plane: &Plane) -> impl Iterator<Item = Step> {
    let rows: std::collections::BTreeSet<u16> = plane.spans().map(|span| span.run.y).collect();
    let shadows = plane.shadows().next().map(|_| Step::Shadows);
    rows.into_iter().rev().map(Step::Row).chain(shadows).chain((0..plane.sprites().len()).map(Step::Sprite))
}

/// How often each pixel is written. Clear texels do not count.
fn write_counts(list: &DrawList) -> Vec<u8> {
    let (width, mut counts) = (usize::from(list.size().width), vec![0u8; list.size().area()]);
    let mut write = |x: usize, y: usize| counts[y * width + x] = counts[y * width + x].saturating_add(1);
    for plane in list.planes() {
        for run in plane.spans().map(|span| &span.run).chain(plane.shadows()) {
            (run.left..run.right).for_each(|x| write(x.into(), run.y.into()));
        }
        for (blit, y) in
            plane.sprites().iter().flat_map(|blit| (blit.rect().top..blit.rect().bottom).map(move |y| (blit, y)))
        {
            let texels = (blit.rect().left as usize..).zip(blit.row(y));
            texels.filter(|(_, texel)| *texel != 0).for_each(|(x, _)| write(x, y as usize));
        }
    }
    counts
}

fn draw_depths(list: &mut DrawList, road: &[Row], fonts: &Fonts) {
    let (scale, width) = (pixels_per_point(list.size()), i32::from(list.size().width));
    list.next_plane();
    list.rect(Rect::EVERYTHING, Paint::glass(NIGHT, fx!(0.45)));
    for row in road {
        let doublings = (row.depth / NEAREST).floor().max(1).ilog2();
        let within = (row.depth / (NEAREST * (1 << doublings)) - Fixed::ONE).max(Fixed::ZERO);
        let [near, far] = [0, 1].map(|next| heat((HEAT.len() - 1).saturating_sub((doublings + next) as usize).max(1)));
        list.span(row.y, 0, width, Paint::glass(near.mix(far, within), fx!(0.5)));
    }
    let mut ui = Ui::over(list, fonts);
    for row in road.iter().rev().step_by((LINE_HEIGHT * scale) as usize) {
        ui.slab(Rect::new(ui.width - 14, row.y / scale, 14, 1), 0, Paint::Solid(Rgb::WHITE));
        ui.text(
            ui.width - 17,
            row.y / scale - 3,
            Style(Small, Ink::White, Align::Right),
            format_args!("{:.1} m", row.depth),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::raster::{Framebuffer, Rasterizer};
    use crate::{Simulation, Stage, Viewer};

    const SIZE: Size = Size { width: 160, height: 90 };

    fn frame() -> DrawList {
        let (simulation, mut list) =
            (Simulation::with_rivals(&Stage::load("riviera").unwrap(), 0).unwrap(), DrawList::new(SIZE));
        Viewer::new(&simulation).unwrap().draw(&simulation, &mut list);
        list
    }

    fn pixels(list: &DrawList) -> Vec<u32> {
        let mut frame = Framebuffer::new(SIZE);
        Rasterizer::default().draw(list, frame.pixels_mut());
        frame.pixels().to_vec()
    }

    #[test]
    fn playing_the_drawing_goes_from_nothing_to_the_very_frame() {
        let (mut xray, fonts, mut list) = (Xray::default(), Fonts::default(), frame());
        let whole = pixels(&list);
        let mut look = |xray: &mut Xray| {
            xray.examine(&mut list, &[], &fonts);
            let seen = pixels(&list);
            std::mem::swap(&mut list, &mut xray.original);
            seen
        };
        look(&mut xray);
        xray.command(Command::Choose, 0);
        assert!(look(&mut xray).iter().all(|&pixel| pixel == 0));
        xray.advance(STEP_TIME * 100);
        assert!(xray.shown == 100 && look(&mut xray) != whole);
        while xray.advance(STEP_TIME * 7) {}
        assert!(look(&mut xray) == whole);
    }

    #[test]
    fn the_heat_map_adds_up_to_the_lists_overdraw() {
        let (mut xray, mut list) = (Xray { mode: 1, ..Xray::default() }, frame());
        let overdraw = list.overdraw();
        xray.examine(&mut list, &[], &Fonts::default());
        assert_eq!(xray.overdraw, overdraw);
    }
}
