//! The editor's screen, apart from the road itself: handles, the title, the settings, the keys, notices and the question
//! about unsaved work. Whatever can be clicked is noted as it is drawn.

use super::commands::{ANSWERS, Command, HINTS, Hint};
use super::layout::{LINE, RULE};
use super::lens::holds;
use super::pointer::Gesture;
use super::settings::{POINT_ROWS, Row, TRACK_ROWS};
use super::{Editor, plan};
use crate::math::{Fixed, fx};
use crate::raster::{DrawList, Paint, Rect, Rgb};
use crate::scene::ui::{Align, HIGHLIGHT, Ink, NIGHT, Style, TextSize, Ui};
use crate::world::track::Survey;

const CHOSEN: Rgb = Rgb::new(0xFF_E040);
/// A notice is cut off after this many lines.
const NOTICE_LINES: usize = 6;

fn small(ink: Ink, align: Align) -> Style {
    Style(TextSize::Small, ink, align)
}

fn fill(ui: &mut Ui<'_>, rect: Rect, colour: Rgb) {
    ui.slab(rect, 0, Paint::Solid(colour));
}

/// A square with an outline, `half` its side from its middle.
fn handle([x, y]: [i32; 2], half: i32, point: i32, colour: Rgb) -> [(Rect, Paint); 2] {
    [(half + 1, NIGHT), (half, colour)].map(|(half, colour)| {
        let (from, side) = (half * point + point / 2, (2 * half + 1) * point);
        (Rect::new(x - from, y - from, side, side), Paint::Solid(colour))
    })
}

/// The track's name, and on the right its length and how many of its bends are too tight.
pub fn draw_title(ui: &mut Ui<'_>, bar: Rect, name: &str, survey: Option<&Survey>, is_unsaved: bool) {
    ui.slab(Rect { top: bar.bottom - 1, ..bar }, 0, Paint::Gradient(CHOSEN, HIGHLIGHT));
    let (mut right, y) = (bar.right - 5, bar.top + 4);
    if let Some(Survey { track, tight, .. }) = survey {
        right -=
            10 + ui.text(right, y, small(Ink::White, Align::Right), format_args!("{:.2} km", track.length() / 1000));
        if !tight.is_empty() {
            right -= 10 + ui.text(right, y, small(Ink::Red, Align::Right), format_args!("{} too tight", tight.len()));
        }
    }
    if is_unsaved {
        right -= 10 + ui.text(right, y, small(Ink::Grey, Align::Right), "unsaved");
    }
    ui.fitted_text(bar.left + 5, y, right - bar.left - 5, small(Ink::Gold, Align::Left), name);
}

/// `text` broken at spaces into lines that fit in `room`, where its words allow.
fn lines<'a>(ui: &Ui<'_>, mut text: &'a str, room: i32) -> [&'a str; NOTICE_LINES] {
    [(); NOTICE_LINES].map(|()| {
        let mut ends = text.match_indices(' ').map(|(end, _)| end).chain([text.len()]);
        let first = ends.next().unwrap_or_default();
        let end = ends.take_while(|&end| ui.text_width(TextSize::Small, &text[..end]) <= room).last().unwrap_or(first);
        let (line, rest) = text.split_at(end);
        text = rest.trim_start();
        line
    })
}

impl Editor {
    pub(super) fn draw_plan(&mut self, list: &mut DrawList) {
        let (lens, point) = (&self.lens, self.layout.point);
        plan::draw_paper(list, lens);
        let pixels = self.draft.points.iter().map(|point| lens.pixel(point.position));
        match &self.survey {
            Ok(survey) => self.plan.draw(list, lens, survey),
            Err(_) => (pixels.clone().zip(pixels.cycle().skip(1)))
                .for_each(|ends| plan::line(list, ends.into(), Fixed::int(point), Paint::Solid(plan::ALARM))),
        }
        if self.is_sketching() {
            list.rect(lens.window, Paint::glass(NIGHT, if self.draft.points.is_empty() { fx!(0) } else { fx!(0.65) }));
            if let Some(Gesture::Sketch(stroke)) = &self.gesture {
                let ends = [stroke[0], stroke[stroke.len() - 1]].map(|end| lens.pixel(end));
                plan::line(list, ends, Fixed::int(point) / 2, Paint::glass(CHOSEN, fx!(0.3)));
                for pair in stroke.windows(2) {
                    plan::line(
                        list,
                        [lens.pixel(pair[0]), lens.pixel(pair[1])],
                        fx!(1.6) * point,
                        Paint::Solid(CHOSEN),
                    );
                }
            }
            return;
        }

        let pointed = self.handle_at_pointer().filter(|_| self.gesture.is_none());
        if let Ok(Survey { track, .. }) = &self.survey {
            let road = track.at(track.place(self.cursor, Fixed::ZERO));
            plan::mark(list, lens, [road.centre, road.forward], [[9, 0], [-3, 5], [-1, 0], [-3, -5]], HIGHLIGHT);
        }
        for &place in self.handles.iter().filter(|_| !self.layout.is_swapped).chain([&self.selected]) {
            let at = lens.pixel(self.draft.points[place].position);
            let (half, colour) = match place {
                _ if place == self.selected => (2, CHOSEN),
                _ if Some(place) == pointed => (2, Rgb::WHITE),
                _ => (1, Rgb::WHITE),
            };
            let squares = handle([at.x.floor(), at.y.floor()], half, point, colour);
            squares.into_iter().for_each(|(rect, paint)| list.rect(rect, paint));
        }
    }

    pub(super) fn draw_plan_labels(&self, ui: &mut Ui<'_>) {
        plan::draw_labels(ui, &self.lens, self.survey.as_ref().ok().filter(|_| !self.is_sketching()));
        if self.is_sketching() && self.gesture.is_none() && !self.layout.is_swapped {
            let plan = self.layout.plan;
            let (x, y) = (plan.left.midpoint(plan.right), plan.top.midpoint(plan.bottom));
            ui.text(x, y - 20, Style(TextSize::Medium, Ink::Gold, Align::Centre), "Draw a loop");
            ui.text(x, y + 2, small(Ink::White, Align::Centre), "Hold the left button and go");
            ui.text(x, y + 2 + LINE, small(Ink::White, Align::Centre), "round, as roughly as you like");
        }
    }

    pub(super) fn draw_panels(&mut self, ui: &mut Ui<'_>) {
        self.buttons.clear();
        let name = self.draft.name.as_deref().unwrap_or(&self.name);
        draw_title(ui, self.layout.title, name, self.survey.as_ref().ok(), self.has_changed());
        self.draw_view_caption(ui);
        self.draw_profile(ui);
        self.draw_settings(ui);
        self.draw_keys(ui);
        self.draw_notice(ui);
        if self.leaving.is_some() {
            self.draw_question(ui);
        }
    }

    /// Says why there is no road view, when there is none.
    fn draw_view_caption(&self, ui: &mut Ui<'_>) {
        let caption = match &self.survey {
            Ok(survey) if survey.tight.is_empty() => return,
            Ok(_) => "Open the marked bends to see the road",
            Err(_) if self.is_sketching() => "The road will show here",
            Err(cause) => cause,
        };
        let view = self.layout.view;
        let lines = lines(ui, caption, view.width() - 12);
        let top =
            view.top.midpoint(view.bottom) - lines.iter().filter(|line| !line.is_empty()).count() as i32 * LINE / 2;
        for (row, line) in (0..).zip(lines) {
            ui.text(view.left.midpoint(view.right), top + row * LINE, small(Ink::Grey, Align::Centre), line);
        }
    }

    fn draw_profile(&mut self, ui: &mut Ui<'_>) {
        let Ok(Survey { track, sections, .. }) = &self.survey else { return };
        let panel = self.layout.profile;
        self.profile.draw(ui, panel, track);
        self.profile.draw_cursor(ui, panel, self.cursor / track.length());
        for &place in self.handles.iter().chain([&self.selected]) {
            let spot = self.profile.spot(panel, Fixed::int(sections[place]) / track.sections().len() as i32);
            let (half, colour) = if place == self.selected { (2, CHOSEN) } else { (0, Rgb::WHITE) };
            handle(spot, half, 1, colour).into_iter().for_each(|(rect, paint)| ui.slab(rect, 0, paint));
        }
    }

    /// Notes a button, and returns whether the pointer is on it.
    fn button(&mut self, rect: Rect, command: Command) -> bool {
        self.buttons.push((rect, command));
        self.gesture.is_none() && holds(rect, self.layout.points(self.pointer))
    }

    fn draw_settings(&mut self, ui: &mut Ui<'_>) {
        let panel = self.layout.settings;
        let pitch = (panel.height() / (TRACK_ROWS.len() + POINT_ROWS.len() + 2) as i32).min(18);
        let mut row = Rect { bottom: panel.top + pitch, ..panel };
        for (is_point, rows) in [(false, &TRACK_ROWS[..]), (true, &POINT_ROWS[..])] {
            let (x, y, style) = (row.left + 4, row.top + (pitch - 7) / 2, small(Ink::White, Align::Left));
            fill(ui, Rect { bottom: row.bottom - pitch / 14, ..row }, RULE);
            match self.draft.points.len() {
                _ if !is_point => ui.text(x, y, style, "TRACK"),
                0 => ui.text(x, y, style, "POINT"),
                _ => ui.text(x, y, style, format_args!("POINT {}", self.selected + 1)),
            };
            if is_point {
                ui.text(row.right - 4, y, small(Ink::Yellow, Align::Right), "← →");
            } else {
                let width = ui.text(row.right - 4, y, small(Ink::Grey, Align::Right), " back");
                ui.text(row.right - 4 - width, y, small(Ink::Yellow, Align::Right), "Shift");
            }
            for &setting in rows {
                row = Rect { top: row.bottom, bottom: row.bottom + pitch, ..row };
                self.draw_setting(ui, row, setting);
            }
            row = Rect { top: row.bottom, bottom: row.bottom + pitch, ..row };
        }
    }

    fn draw_setting(&mut self, ui: &mut Ui<'_>, row: Rect, (setting, key, label): Row) {
        let y = row.top + (row.height() - 7) / 2;
        let field = Rect { left: row.right - (row.width() / 2).max(72), right: row.right - 1, ..row };
        let middle = field.left.midpoint(field.right);
        let halves = [(Rect { right: middle, ..field }, -1), (Rect { left: middle, ..field }, 1)];
        let lit = halves.map(|(half, step)| self.button(half, Command::Change(setting, step)));
        if lit.contains(&true) {
            fill(ui, row, RULE.mix(NIGHT, Fixed::HALF));
        }
        ui.text(row.left + 8, y, small(Ink::Yellow, Align::Centre), key);
        ui.text(row.left + 16, y, small(Ink::Grey, Align::Left), label);
        ui.fitted_text(middle, y, field.width() - 14, small(Ink::White, Align::Centre), self.shown(setting));
        for (is_lit, tip, inward) in [(lit[0], field.left + 2, 1), (lit[1], field.right - 3, -1)] {
            for step in 0..4 {
                let column = Rect::new(tip + step * inward, y + 3 - step, 1, 2 * step + 1);
                fill(ui, column, if is_lit { CHOSEN } else { plan::TUNNEL });
            }
        }
    }

    /// What the mouse would do where it is.
    fn mouse_hints(&self) -> &'static [(&'static str, &'static str)] {
        if holds(self.layout.profile, self.layout.points(self.pointer)) && !self.is_sketching() {
            &[("Drag", "Raise or lower a point"), ("↑ ↓", "By a metre")]
        } else if self.is_sketching() {
            &[("Drag", "Draw"), ("Right drag", "Pan"), ("Wheel", "Zoom")]
        } else if self.handle_at_pointer().is_some() {
            &[("Drag", "Move"), ("Shift+drag", "Bend"), ("Right click", "Delete")]
        } else if self.is_pointing_at_road() {
            &[("Click", "Add a point here"), ("Wheel", "Zoom")]
        } else {
            &[("Click", "a point or the road"), ("Drag", "Pan"), ("Wheel", "Zoom")]
        }
    }

    fn draw_keys(&mut self, ui: &mut Ui<'_>) {
        let bar = self.layout.keys;
        let (mut x, mut y) = (bar.left + 5, bar.top + 3);
        for (action, does) in self.mouse_hints() {
            x += 4 + ui.text(x, y, small(Ink::Green, Align::Left), action);
            x += 10 + ui.text(x, y, small(Ink::Grey, Align::Left), does);
        }
        x = bar.right;
        for hint in HINTS {
            let width = 4 + ui.text_width(TextSize::Small, format_args!("{}{}", hint.0, hint.1));
            if x + width > bar.right {
                (x, y) = (bar.left + 5, y + LINE);
            }
            self.draw_hint(ui, Rect::new(x - 3, y - 2, width + 6, LINE), hint);
            x += width + 10;
        }
    }

    fn draw_hint(&mut self, ui: &mut Ui<'_>, rect: Rect, (key, does, command): Hint) {
        if self.button(rect, command) {
            fill(ui, rect, HIGHLIGHT);
        }
        let y = rect.top + (rect.height() - 7) / 2;
        ui.text(rect.left + 3, y, small(Ink::Yellow, Align::Left), key);
        ui.text(rect.right - 3, y, small(Ink::White, Align::Right), does);
    }

    fn draw_notice(&self, ui: &mut Ui<'_>) {
        let Some((ink, text)) = &self.notice else { return };
        let stage = self.layout.stage();
        let room = stage.width() - 16;
        let lines = lines(ui, text, room);
        let lines = lines.iter().filter(|line| !line.is_empty());
        let width = lines.clone().map(|line| ui.text_width(TextSize::Small, line)).max().unwrap_or(0).min(room) + 12;
        let middle = stage.left.midpoint(stage.right);
        let card = Rect::new(middle - width / 2, stage.top + 3, width, lines.clone().count() as i32 * LINE + 4);
        ui.slab(card, 0, Paint::glass(NIGHT, fx!(0.88)));
        for (row, line) in (0..).zip(lines) {
            ui.fitted_text(middle, card.top + 4 + row * LINE, room, small(*ink, Align::Centre), line);
        }
    }

    fn draw_question(&mut self, ui: &mut Ui<'_>) {
        self.buttons.clear();
        ui.next_plane();
        ui.dim(fx!(0.6));
        let (x, y) = (ui.width / 2, ui.height / 2 - 45);
        ui.panel(Rect::new(x - 120, y, 240, 90));
        ui.text(x, y + 10, Style(TextSize::Medium, Ink::Gold, Align::Centre), "Unsaved changes");
        for (row, answer) in (0..).zip(ANSWERS) {
            self.draw_hint(ui, Rect::new(x - 80, y + 36 + row * 16, 160, 15), answer);
        }
    }
}
