//! The bar along the bottom: what the mouse would do where it is, and the keys, which can be clicked too.

use super::text_top;
use crate::raster::{Paint, Rect};
use crate::scene::ui::{Align, HIGHLIGHT, Ink, LINE_HEIGHT, TextSize, Ui};
use crate::tools::editor::Editor;
use crate::tools::editor::command::EditorCommand;
use crate::tools::editor::mode::Mode;
use crate::tools::small;

/// From the bar's top left corner to its text.
const LEFT_MARGIN: i32 = 5;
const TOP_MARGIN: i32 = 3;
/// Between a key and what it does, and between that and the next key.
const INNER_GAP: i32 = 4;
const OUTER_GAP: i32 = 8;
/// How far a shortcut's hotspot reaches to each side of its text.
const PADDING: i32 = 3;

/// A key as it is shown, with what it does.
#[derive(Clone, Copy)]
pub struct Shortcut {
    pub key: &'static str,
    pub does: &'static str,
    pub command: EditorCommand,
}

impl Shortcut {
    /// The road has no room for all, and its points tell of Delete when they are pointed at.
    fn is_shown_in(self, mode: Mode) -> bool {
        match self.command {
            EditorCommand::Reverse | EditorCommand::Smooth => mode == Mode::Road,
            EditorCommand::Delete => mode != Mode::Road,
            _ => true,
        }
    }

    /// Of its words.
    fn width(self, ui: &Ui<'_>) -> i32 {
        ui.text_width(TextSize::Small, format_args!("{}{}", self.key, self.does)) + INNER_GAP
    }
}

const SHORTCUTS: [Shortcut; 11] = [
    Shortcut { key: "Enter", does: "Race", command: EditorCommand::Race },
    Shortcut { key: "Ctrl+S", does: "Save", command: EditorCommand::Save },
    Shortcut { key: "Z", does: "Undo", command: EditorCommand::Undo },
    Shortcut { key: "Y", does: "Redo", command: EditorCommand::Redo },
    Shortcut { key: "N", does: "Sketch", command: EditorCommand::Sketch },
    Shortcut { key: "D", does: "Reverse", command: EditorCommand::Reverse },
    Shortcut { key: "Q", does: "Smooth", command: EditorCommand::Smooth },
    Shortcut { key: "Del", does: "Delete", command: EditorCommand::Delete },
    Shortcut { key: "F", does: "Fit", command: EditorCommand::Fit },
    Shortcut { key: "Tab", does: "View", command: EditorCommand::SwapPanes },
    Shortcut { key: "Esc", does: "Quit", command: EditorCommand::Back },
];

struct MouseHint {
    action: &'static str,
    does: &'static str,
}

const ZOOM: MouseHint = MouseHint { action: "Wheel", does: "Zoom" };
const WHILE_SKETCHING: &[MouseHint] =
    &[MouseHint { action: "Drag", does: "Draw" }, MouseHint { action: "Right drag", does: "Pan" }, ZOOM];
const ON_THE_PROFILE: &[MouseHint] =
    &[MouseHint { action: "Drag", does: "Raise or lower a point" }, MouseHint { action: "↑ ↓", does: "By a metre" }];
const ON_A_HANDLE: &[MouseHint] = &[
    MouseHint { action: "Drag", does: "Move" },
    MouseHint { action: "Shift+drag", does: "Bend" },
    MouseHint { action: "Right click, Del", does: "Delete" },
];
const ON_THE_ROAD: &[MouseHint] = &[MouseHint { action: "Click", does: "Add a point here" }, ZOOM];
const PAST_AN_END: &[MouseHint] = &[MouseHint { action: "Click", does: "Lengthen the road to here" }, ZOOM];
const ELSEWHERE: &[MouseHint] =
    &[MouseHint { action: "Click", does: "a point or the road" }, MouseHint { action: "Drag", does: "Pan" }, ZOOM];
const ON_A_PICTURE: &[MouseHint] =
    &[MouseHint { action: "Drag", does: "Move" }, MouseHint { action: "Right click", does: "Delete" }, ZOOM];
const ON_A_ZONES_ROAD: &[MouseHint] = &[
    MouseHint { action: "Click", does: "Pick a zone's point" },
    MouseHint { action: "Right click", does: "No zone here" },
];
const ON_OPEN_GROUND: &[MouseHint] =
    &[MouseHint { action: "Click", does: "Stand the picture here" }, MouseHint { action: "Drag", does: "Pan" }, ZOOM];
const WITH_NO_TRACING: &[MouseHint] = &[MouseHint { action: "Click", does: "Choose a picture to trace" }];
const ON_A_CORNER: &[MouseHint] = &[MouseHint { action: "Drag", does: "Scale the picture" }];
const ON_THE_TRACING: &[MouseHint] =
    &[MouseHint { action: "Drag", does: "Move the picture" }, MouseHint { action: "Right drag", does: "Pan" }, ZOOM];

impl Editor {
    fn mouse_hints(&self) -> &'static [MouseHint] {
        match self.mode {
            Mode::Road => self.road_hints(),
            Mode::Dress if self.picture_at_pointer().is_some() => ON_A_PICTURE,
            Mode::Dress if self.point_at_pointer().is_some() => ON_A_ZONES_ROAD,
            Mode::Dress => ON_OPEN_GROUND,
            Mode::Trace if self.draft.tracing.is_none() => WITH_NO_TRACING,
            Mode::Trace if self.corner_at_pointer().is_some() => ON_A_CORNER,
            Mode::Trace => ON_THE_TRACING,
        }
    }

    fn road_hints(&self) -> &'static [MouseHint] {
        if self.is_sketching() {
            WHILE_SKETCHING
        } else if self.is_pointing_at(self.panes.profile) {
            ON_THE_PROFILE
        } else if self.handle_at_pointer().is_some() {
            ON_A_HANDLE
        } else if let (Some(section), Ok(survey)) = (self.section_at_pointer(), &self.survey) {
            if survey.track.is_raced(section) { ON_THE_ROAD } else { PAST_AN_END }
        } else {
            ELSEWHERE
        }
    }

    /// On the bar's first line.
    pub(super) fn draw_mouse_hints(&self, ui: &mut Ui<'_>) {
        let bar = self.panes.keys;
        let y = bar.top + TOP_MARGIN;
        let mut x = bar.left + LEFT_MARGIN;
        for hint in self.mouse_hints() {
            x += ui.text(x, y, small(Ink::Green, Align::Left), hint.action) + INNER_GAP;
            x += ui.text(x, y, small(Ink::Grey, Align::Left), hint.does) + OUTER_GAP;
        }
    }

    /// From the bar's second line on.
    pub(super) fn draw_shortcuts(&mut self, ui: &mut Ui<'_>) {
        let mode = self.mode;
        let shown = SHORTCUTS.into_iter().filter(|shortcut| shortcut.is_shown_in(mode));
        self.draw_bar_of(ui, Rect { top: self.panes.keys.top + LINE_HEIGHT, ..self.panes.keys }, shown);
    }

    /// Side by side, on as many lines as they need.
    pub(super) fn draw_bar_of(&mut self, ui: &mut Ui<'_>, bar: Rect, shortcuts: impl Iterator<Item = Shortcut>) {
        let mut x = bar.left + LEFT_MARGIN;
        let mut y = bar.top + TOP_MARGIN;
        for shortcut in shortcuts {
            let width = shortcut.width(ui);
            if x + width > bar.right {
                x = bar.left + LEFT_MARGIN;
                y += LINE_HEIGHT;
            }
            self.draw_shortcut(ui, Rect::new(x - PADDING, y - 2, width + 2 * PADDING, LINE_HEIGHT), shortcut);
            x += width + OUTER_GAP;
        }
    }

    /// With the key at the left of `rect`, and what it does at the right.
    pub(super) fn draw_shortcut(&mut self, ui: &mut Ui<'_>, rect: Rect, shortcut: Shortcut) {
        let is_lit = self.add_hotspot(rect, shortcut.command);
        if is_lit {
            ui.fill(rect, Paint::Solid(HIGHLIGHT));
        }
        let y = text_top(rect);
        ui.text(rect.left + PADDING, y, small(Ink::Yellow, Align::Left), shortcut.key);
        ui.text(rect.right - PADDING, y, small(Ink::White, Align::Right), shortcut.does);
    }
}
