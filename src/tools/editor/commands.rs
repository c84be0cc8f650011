//! What a key or a button asks for, and doing it.

use std::sync::Arc;

use super::settings::Setting;
use super::{Editor, Leaving, Request, handles};
use crate::math::{Fixed, fx};
use crate::scene::ui::Ink;
use crate::world::track::Draft;
use crate::world::{Source, Track};

/// How much nearer a notch of the wheel brings the plan.
const ZOOM: Fixed = fx!(1.25);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Race,
    Save,
    Undo,
    Redo,
    Sketch,
    Delete,
    Fit,
    SwapViews,
    /// Gives up what is under way; with nothing under way, quits.
    Back,
    Quit,
    /// Quits without saving.
    Discard,
    /// By one step, forward or back.
    Change(Setting, i32),
    /// The next handle, or the one before.
    Select(i32),
    Zoom(i32),
}

/// A key as the screen names it, what it does, and its command.
pub type Hint = (&'static str, &'static str, Command);

pub const HINTS: [Hint; 9] = [
    ("Enter", "Race", Command::Race),
    ("Ctrl+S", "Save", Command::Save),
    ("Z", "Undo", Command::Undo),
    ("Y", "Redo", Command::Redo),
    ("N", "Sketch", Command::Sketch),
    ("Del", "Delete", Command::Delete),
    ("F", "Fit", Command::Fit),
    ("Tab", "View", Command::SwapViews),
    ("Esc", "Quit", Command::Back),
];

/// To the question about unsaved work.
pub const ANSWERS: [Hint; 3] = [
    ("Enter", "Save and quit", Command::Save),
    ("D", "Discard and quit", Command::Discard),
    ("Esc", "Keep editing", Command::Back),
];

impl Command {
    pub fn of_key(name: &str, ctrl: bool, shift: bool) -> Option<Self> {
        Some(match name {
            "Z" if shift => Self::Redo,
            "Z" => Self::Undo,
            "Y" => Self::Redo,
            "S" if ctrl => Self::Save,
            "Q" | "W" if ctrl => Self::Quit,
            "Enter" | "NumPadEnter" => Self::Race,
            "N" => Self::Sketch,
            "Delete" | "Backspace" => Self::Delete,
            "F" | "Home" => Self::Fit,
            "Tab" => Self::SwapViews,
            "Escape" => Self::Back,
            "Up" => Self::Change(Setting::Height, 1),
            "Down" => Self::Change(Setting::Height, -1),
            "Left" => Self::Select(-1),
            "Right" => Self::Select(1),
            "Equal" | "NumPadPlus" => Self::Zoom(1),
            "Minus" | "NumPadMinus" => Self::Zoom(-1),
            _ => Self::Change(Setting::of_key(name).filter(|_| !ctrl)?, if shift { -1 } else { 1 }),
        })
    }

    pub fn of_answer(key: &str) -> Option<Self> {
        match key {
            "Enter" | "NumPadEnter" | "S" => Some(Self::Save),
            "D" => Some(Self::Discard),
            "Escape" => Some(Self::Back),
            _ => None,
        }
    }
}

impl Editor {
    pub(super) fn obey(&mut self, command: Command) -> Option<Request> {
        if command == Command::Back && self.abandon_gesture() {
            return None;
        }
        self.release();
        self.notice = None;
        match command {
            Command::Race => return self.race(),
            Command::Save => {
                self.leaving = self.leaving.map(|_| Leaving::Saving);
                self.on_its_way = Some(self.draft.clone());
                return Some(Request::Save(self.source.as_saved(&self.sheet.write(&self.draft))));
            }
            Command::Back if self.leaving.is_some() || self.wants_sketch => {
                (self.leaving, self.wants_sketch) = (None, false);
            }
            Command::Back | Command::Quit if self.has_changed() => self.leaving = Some(Leaving::Asked),
            Command::Back | Command::Quit | Command::Discard => return Some(Request::Quit),
            Command::Undo | Command::Redo => self.travel(command),
            Command::Sketch => {
                self.wants_sketch = !self.is_sketching();
                self.arrange(if self.layout.is_swapped { self.layout.swapped() } else { self.layout });
            }
            Command::Delete => self.delete(),
            Command::Fit => self.fit(),
            Command::SwapViews => self.arrange(self.layout.swapped()),
            Command::Change(setting, step) => self.edit(|editor| editor.change(setting, step)),
            Command::Select(step) => {
                self.visit(handles::neighbours(&self.handles, self.selected)[usize::from(step > 0)])
            }
            Command::Zoom(step) => {
                let selected = self.draft.points.get(self.selected).map(|point| self.lens.pixel(point.position));
                let fixed = selected.filter(|_| !self.lens.shows(self.pointer, 0)).unwrap_or(self.pointer);
                self.lens.zoom(if step > 0 { ZOOM } else { Fixed::ONE / ZOOM }, fixed);
                self.choose_handles();
            }
        }
        None
    }

    fn race(&mut self) -> Option<Request> {
        self.refresh();
        let cause = match self.survey.as_ref().map(|survey| survey.tight.first().copied()) {
            Err(_) if self.draft.points.is_empty() => "Sketch a loop first".to_owned(),
            Err(cause) => cause.clone(),
            Ok(Some(bend)) => {
                self.visit(bend.point);
                "This bend is too tight to race. Drag its points apart, or delete one.".to_owned()
            }
            // From a clean text, so that a slip elsewhere in the file does not stand in the way.
            Ok(None) => {
                let source = Source::new(&self.name, self.draft.text().as_bytes());
                match source.and_then(|source| Track::parse(&self.name, &source, &self.library)) {
                    Ok(track) => return Some(Request::Race(Arc::new(track))),
                    Err(problem) => problem.to_string(),
                }
            }
        };
        self.notice = Some((Ink::Red, cause));
        None
    }

    /// Selects a point, and pans to it if it is out of sight.
    fn visit(&mut self, point: usize) {
        let Some(position) = self.draft.points.get(point).map(|point| point.position) else { return };
        if !self.lens.shows(self.lens.pixel(position), 0) {
            self.lens.centre_on(position);
        }
        self.select(point);
        self.choose_handles();
    }

    fn travel(&mut self, command: Command) {
        let now = (self.draft.clone(), self.selected);
        if let Some(step) = if command == Command::Undo { self.history.undo(now) } else { self.history.redo(now) } {
            self.restore(step);
        }
    }

    pub(super) fn restore(&mut self, (draft, selected): (Draft, usize)) {
        (self.draft, self.selected, self.is_surveyed) = (draft, selected, false);
        self.choose_handles();
    }

    /// Deletes the selected point, with the hidden ones that would follow it.
    fn delete(&mut self) {
        let points = &self.draft.points;
        let gone = points.get(self.selected).map(|_| handles::followers(points, &self.handles, self.selected, fx!(0)));
        let Some(gone) = gone.filter(|gone| points.len() >= gone.len() + 3) else {
            self.notice = Some((Ink::Yellow, "A track needs at least 3 points".to_owned()));
            return;
        };
        let mut stays = vec![true; points.len()];
        gone.iter().for_each(|&(place, _)| stays[place] = false);
        self.edit(|editor| {
            editor.selected = stays[..editor.selected].iter().filter(|&&stays| stays).count().saturating_sub(1);
            let mut stays = stays.into_iter();
            editor.draft.points.retain(|_| stays.next() == Some(true));
        });
    }
}
