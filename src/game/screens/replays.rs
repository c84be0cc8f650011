//! The list of saved replays. Each can be watched, raced as a ghost, or deleted.

use crate::audio::Cue;
use crate::game::destination::{Destination, TitleItem};
use crate::game::disk::{DiskRequest, ListedReplay};
use crate::game::input::Gesture;
use crate::game::outbox::Outbox;
use crate::game::widgets::hints::{Hint, Hints};
use crate::game::widgets::menu::{Choice, DIMMING, Labelled, Menu, plain_row, rows_height, step_through};
use crate::game::widgets::replay_table;
use crate::keys::Key;
use crate::raster::Rect;
use crate::scene::ui::Align::Centre;
use crate::scene::ui::TextSize::Small;
use crate::scene::ui::{Ink, LINE_HEIGHT, MenuRow, Style, TextBox, Ui};
use crate::sim::Replay;

/// The page has room for this many, even when it is empty.
const LEAST_ROWS: usize = 4;
const ADVICE: &str = "There are none yet. Choose SAVE REPLAY at the end of a race or a level.";
/// In points: the tabs with the gap under them, and the footnote with the gap over it.
const TABS_HEIGHT: i32 = 17;
const FOOTNOTE_HEIGHT: i32 = 27;

/// What choosing a replay does. Each has a tab.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Verb {
    Watch,
    Race,
    Delete,
}

const VERBS: [Verb; 3] = [Verb::Watch, Verb::Race, Verb::Delete];

impl Labelled for Verb {
    fn label(&self) -> &'static str {
        match self {
            Self::Watch => "WATCH",
            Self::Race => "RACE GHOST",
            Self::Delete => "DELETE",
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Answer {
    Keep,
    Delete,
}

const ANSWERS: [Answer; 2] = [Answer::Keep, Answer::Delete];

impl Labelled for Answer {
    fn label(&self) -> &'static str {
        match self {
            Self::Keep => "KEEP IT",
            Self::Delete => "DELETE IT",
        }
    }
}

pub struct Replays {
    /// `None` until the disk has answered.
    replays: Option<Vec<ListedReplay>>,
    menu: Menu,
    verb: Verb,
    /// Where the tabs were last drawn.
    tabs: Option<[Rect; VERBS.len()]>,
    /// Whether the replay that the disk is reading is to be raced.
    is_for_a_race: bool,
    /// While the player is asked whether to delete the replay under the cursor.
    question: Option<Menu>,
}

impl Replays {
    pub fn new(outbox: &mut Outbox) -> Self {
        outbox.ask(DiskRequest::ListReplays);
        Self {
            replays: None,
            menu: Menu::default(),
            verb: Verb::Watch,
            tabs: None,
            is_for_a_race: false,
            question: None,
        }
    }

    /// A question is dropped, as the cursor may now be on another replay.
    pub fn list(&mut self, replays: Vec<ListedReplay>) {
        self.menu.move_to(self.menu.cursor().min(replays.len().saturating_sub(1)));
        self.replays = Some(replays);
        self.question = None;
    }

    /// Where a replay leads, now that the disk has read it.
    pub fn opened(&self, replay: Box<Replay>) -> Destination {
        if self.is_for_a_race { Destination::Challenge(replay) } else { Destination::Watch(replay) }
    }

    fn count(&self) -> usize {
        self.replays.as_ref().map_or(0, Vec::len)
    }

    fn chosen(&self) -> Option<&ListedReplay> {
        self.replays.as_ref()?.get(self.menu.cursor())
    }

    pub fn act(&mut self, gesture: Gesture, outbox: &mut Outbox) -> Option<Destination> {
        if let Some(question) = &mut self.question {
            let answer = question.choose(gesture, &ANSWERS, Answer::Keep, outbox)?;
            self.question = None;
            if answer == Answer::Delete {
                outbox.ask(DiskRequest::DeleteReplay(self.chosen()?.path.clone()));
            }
        } else if let Some(verb) = self.clicked_tab(gesture) {
            self.verb = verb;
            outbox.play(Cue::MenuMove);
        } else if gesture.key() == Some(Key::Delete) {
            self.carry_out(Verb::Delete, outbox);
            outbox.play(Cue::MenuChoose);
        } else {
            match self.menu.act(gesture, self.count(), outbox)? {
                Choice::Back => return Some(Destination::Title(TitleItem::Replays)),
                Choice::Chose | Choice::Clicked => self.carry_out(self.verb, outbox),
                Choice::Changed(step) => self.verb = step_through(&VERBS, self.verb, step),
                Choice::Moved => {}
            }
        }
        None
    }

    fn clicked_tab(&self, gesture: Gesture) -> Option<Verb> {
        let Gesture::Click(at) = gesture else { return None };
        Some(VERBS[self.tabs?.iter().position(|&tab| tab.holds(at))?])
    }

    fn carry_out(&mut self, verb: Verb, outbox: &mut Outbox) {
        let Some(chosen) = self.chosen() else { return };
        if verb == Verb::Delete {
            self.question = Some(Menu::default());
        } else {
            outbox.ask(DiskRequest::OpenReplay(chosen.path.clone()));
            self.is_for_a_race = verb == Verb::Race;
        }
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, hints: Hints<'_>) {
        ui.dim(DIMMING);
        if self.question.is_some() {
            self.draw_question(ui);
            return hints.draw(ui, [Hint::MOVE, Hint::CHOOSE, Hint::back("Keep it")]);
        }
        let table_height = rows_height(self.count().max(LEAST_ROWS) + 1, Small);
        let page = ui.page(None, [440, 36 + TABS_HEIGHT + table_height + FOOTNOTE_HEIGHT], "REPLAYS");
        if self.count() == 0 {
            let text_box = TextBox { x: ui.width / 2, top: page.top + 30, width: page.width() - 40, most_lines: 3 };
            let words = if self.replays.is_some() { ADVICE } else { "Reading the replays" };
            ui.wrapped_text(text_box, Style(Small, Ink::White, Centre), words);
            return hints.draw(ui, [Hint::BACK]);
        }
        self.draw_tabs(ui, page);
        self.draw_table(ui, Rect { top: page.top + TABS_HEIGHT, ..page });
        let choose = Hint::confirm(match self.verb {
            Verb::Watch => "Watch",
            Verb::Race => "Race",
            Verb::Delete => "Delete",
        });
        hints.draw(ui, [Hint::MOVE, Hint::left_right("What to do"), choose, Hint::BACK]);
    }

    fn draw_tabs(&mut self, ui: &mut Ui<'_>, page: Rect) {
        let row = plain_row(page, 0);
        let width = page.width() / VERBS.len() as i32;
        let tabs = VERBS.map(|verb| Rect::new(page.left + width * verb as i32, page.top, width, row.rect.height()));
        for (verb, rect) in VERBS.into_iter().zip(tabs) {
            let tab = MenuRow { rect, chosen: verb == self.verb, ..row };
            if tab.chosen {
                ui.menu_button(tab, format_args!("< {} >", verb.label()));
            } else {
                ui.menu_button(tab, verb.label());
            }
        }
        self.tabs = Some(tabs);
    }

    fn draw_table(&mut self, ui: &mut Ui<'_>, area: Rect) {
        let replays = self.replays.as_deref().unwrap_or_default();
        let heading = plain_row(area, 0);
        replay_table::draw_heading(ui, heading);
        let list = Rect { top: heading.rect.bottom, bottom: area.bottom - FOOTNOTE_HEIGHT, ..area };
        for (index, row) in self.menu.rows(ui, replays.len(), list, Small) {
            replay_table::draw_row(ui, row, &replays[index]);
        }
        if let Some(chosen) = self.chosen() {
            replay_table::draw_footnote(ui, Rect { top: area.bottom - 2 * LINE_HEIGHT + 1, ..area }, chosen);
        }
    }

    fn draw_question(&mut self, ui: &mut Ui<'_>) {
        let buttons_height = rows_height(ANSWERS.len(), Small);
        let page = ui.page(None, [340, 36 + 4 * LINE_HEIGHT + buttons_height], "DELETE THIS REPLAY?");
        if let Some(chosen) = self.chosen() {
            replay_table::draw_row(ui, plain_row(page, 0), chosen);
            replay_table::draw_footnote(ui, Rect { top: page.top + LINE_HEIGHT + 5, ..page }, chosen);
        }
        let buttons = Rect::new(ui.width / 2 - 60, page.bottom - buttons_height - 2, 120, buttons_height);
        if let Some(question) = &mut self.question {
            question.draw_buttons(ui, buttons, Small, &ANSWERS);
        }
    }
}
