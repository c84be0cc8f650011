//! The track editor: [`Event`]s in; a draw list and [`Request`]s out. It touches no file and no window.
//!
//! What is edited is a [`Draft`], which need not be a valid track. It is written back into the file as that was typed.

mod commands;
mod handles;
mod history;
mod layout;
mod lens;
mod map;
mod panels;
mod plan;
mod pointer;
mod preview;
mod profile;
mod settings;
mod sketch;

use std::sync::Arc;

pub use map::draw_map;

use self::commands::Command;
use self::history::History;
use self::layout::Layout;
use self::lens::Lens;
use self::plan::Plan;
use self::pointer::Gesture;
use self::preview::Preview;
use self::profile::Profile;
use crate::math::{Fixed, Vec2};
use crate::raster::{DrawList, Rect};
use crate::road::Constants;
use crate::scene::Art;
use crate::scene::ui::{Fonts, Ink, Ui};
use crate::world::track::{Draft, Sheet, Survey};
use crate::world::{Library, Problem, Source, Track};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The pointer has moved to this pixel of the framebuffer, which may be outside it.
    Pointer([i32; 2]),
    Press {
        button: Button,
        shift: bool,
    },
    Release(Button),
    /// Notches away from the user.
    Wheel(i32),
    /// A key has gone down or repeats, by the window library's name for it.
    Key {
        name: &'static str,
        ctrl: bool,
        shift: bool,
    },
    /// The user wants the window closed.
    Close,
}

/// What the editor needs done.
#[derive(Debug)]
pub enum Request {
    /// Write this to the file, then call [`Editor::saved`].
    Save(String),
    Race(Arc<Track>),
    Quit,
}

/// How far the user has got with leaving unsaved work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Leaving {
    Asked,
    Saving,
}

pub struct Editor {
    /// The id of the track.
    name: String,
    library: Library,
    /// The theme of a track that names none.
    usual_theme: String,
    /// The file as it was opened.
    source: Source,
    sheet: Sheet,
    draft: Draft,
    /// What the file holds, and what it will when the save that was asked for is done.
    on_disk: Draft,
    on_its_way: Option<Draft>,
    history: History,
    /// The point that the settings apply to.
    selected: usize,

    /// The road of the draft, unless that has changed since.
    survey: Result<Survey, String>,
    is_surveyed: bool,
    /// The points that can be taken hold of, in order.
    handles: Vec<usize>,

    layout: Layout,
    lens: Lens,
    /// In pixels.
    pointer: Vec2,
    gesture: Option<Gesture>,
    /// Whether the next stroke draws a new loop over the old.
    wants_sketch: bool,
    /// Where along the lap the road view is.
    cursor: Fixed,
    notice: Option<(Ink, String)>,
    leaving: Option<Leaving>,
    /// What could be clicked in the last frame, in points.
    buttons: Vec<(Rect, Command)>,

    plan: Plan,
    profile: Profile,
    preview: Preview,
}

impl Editor {
    /// Opens the track with the id `name`: a new one if it has no `file` yet. Any TOML opens that does not claim to be
    /// something else.
    pub fn new(name: &str, file: Option<&Source>, library: &Library) -> Result<Self, Problem> {
        let source = file.cloned().map_or_else(|| Source::new(name, b""), Ok)?;
        let sheet = Sheet::read(&source, library)?;
        let (draft, layout) = (sheet.draft().clone(), Layout::default());
        let mut editor = Self {
            name: name.to_owned(),
            library: library.clone(),
            usual_theme: Draft::default().theme(library).to_owned(),
            source,
            sheet,
            on_disk: draft.clone(),
            on_its_way: None,
            history: History::default(),
            selected: 0,
            survey: draft.survey(name, library),
            is_surveyed: true,
            draft,
            handles: Vec::new(),
            lens: Lens::new(layout.pixels(layout.plan), layout.point),
            layout,
            pointer: Vec2::int(-1, -1),
            gesture: None,
            wants_sketch: false,
            cursor: Fixed::ZERO,
            notice: None,
            leaving: None,
            buttons: Vec::new(),
            plan: Plan::default(),
            profile: Profile::default(),
            preview: Preview::default(),
        };
        editor.fit();
        editor.notice = editor.flaw(editor.source.text()).map(|problem| (Ink::Red, problem.to_string()));
        Ok(editor)
    }

    /// Whether there is work that has not been saved.
    pub fn has_changed(&self) -> bool {
        self.draft != self.on_disk
    }

    pub fn input(&mut self, event: Event) -> Option<Request> {
        let command = match event {
            Event::Pointer([x, y]) => {
                self.move_pointer(Vec2::int(x, y));
                None
            }
            Event::Press { button, shift } => self.press(button, shift),
            Event::Release(_) => {
                self.release();
                None
            }
            Event::Wheel(notches) => self.turn_wheel(notches),
            Event::Key { name, .. } if self.leaving.is_some() => Command::of_answer(name),
            Event::Key { name, ctrl, shift } => Command::of_key(name, ctrl, shift),
            Event::Close => Some(Command::Quit),
        };
        self.obey(command?)
    }

    /// Tells the editor how the save that it asked for went. If that was on the way out, it now asks to quit.
    pub fn saved(&mut self, result: Result<(), Problem>) -> Option<Request> {
        let (draft, leaving) = (self.on_its_way.take()?, self.leaving.take_if(|leaving| *leaving == Leaving::Saving));
        if let Err(problem) = result {
            self.notice = Some((Ink::Red, problem.to_string()));
            return None;
        }
        self.notice = Some(match self.flaw(&self.sheet.write(&draft)) {
            Some(problem) => (Ink::Yellow, format!("Saved, but it will not load yet. {problem}")),
            None => (Ink::Green, "Saved".to_owned()),
        });
        self.on_disk = draft;
        leaving.map(|_| Request::Quit)
    }

    pub fn draw(&mut self, list: &mut DrawList, fonts: &Fonts, constants: &Constants, art: &mut Art) {
        self.arrange(Layout::new(list.size(), Ui::over(list, fonts).width, self.layout.is_swapped));
        self.refresh();
        self.draw_plan(list);
        self.draw_plan_labels(&mut Ui::over(list, fonts));

        list.next_plane();
        self.layout.draw_backdrop(list);
        if let Ok(survey) = &self.survey
            && survey.tight.is_empty()
        {
            let is_settled = self.gesture.is_none();
            if let Err(problem) = self.preview.follow(&survey.track, is_settled, art, &self.library) {
                self.notice = Some((Ink::Red, problem.to_string()));
            }
            self.preview.draw(list, self.layout.pixels(self.layout.view), self.cursor, constants);
        }
        self.draw_panels(&mut Ui::over(list, fonts));
    }

    /// The first thing that would stop a file with this text from loading. A file that is still blank has none.
    fn flaw(&self, text: &str) -> Option<Problem> {
        let source = Source::new(self.source.name(), text.as_bytes());
        source.and_then(|source| Track::parse(&self.name, &source, &self.library)).err().filter(|_| !text.is_empty())
    }

    /// Makes a change that can be undone.
    fn edit(&mut self, change: impl FnOnce(&mut Self)) {
        let before = (self.draft.clone(), self.selected);
        change(self);
        self.commit(before);
    }

    /// Ends a change that began with this draft and this point selected.
    fn commit(&mut self, before: (Draft, usize)) {
        if before.0 != self.draft {
            self.history.remember(before);
            self.is_surveyed = false;
        }
        self.choose_handles();
    }

    /// Surveys the draft if it has changed. That waits until it is needed, as a drag can change it often in one frame.
    fn refresh(&mut self) {
        if !std::mem::replace(&mut self.is_surveyed, true) {
            self.survey = self.draft.survey(&self.name, &self.library);
            self.preview.outdate();
            self.look_at_selected();
        }
    }

    fn select(&mut self, point: usize) {
        self.selected = point;
        self.refresh();
        self.look_at_selected();
    }

    fn look_at_selected(&mut self) {
        if let Ok(Survey { track, sections, .. }) = &self.survey {
            self.cursor = track.step() * sections[self.selected];
        }
    }

    fn is_sketching(&self) -> bool {
        self.wants_sketch || self.draft.points.len() < 3
    }

    fn arrange(&mut self, layout: Layout) {
        if layout != self.layout {
            (self.layout, self.lens) = (layout, Lens::new(layout.pixels(layout.plan), layout.point));
            self.fit();
        }
    }

    /// Brings the whole track into view.
    fn fit(&mut self) {
        self.refresh();
        match &self.survey {
            Ok(survey) => self.lens.fit(survey.track.sections().iter().map(|section| section.centre)),
            Err(_) => self.lens.fit(self.draft.points.iter().map(|point| point.position)),
        }
        self.choose_handles();
    }

    fn choose_handles(&mut self) {
        self.handles = handles::choose(&self.draft.points, self.selected, self.lens.metres(handles::SPACING));
    }
}

#[cfg(test)]
mod tests;
