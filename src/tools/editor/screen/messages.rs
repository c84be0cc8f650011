//! What the editor says in sentences: why there is no preview, the notice, and any question.

use super::shortcuts::Shortcut;
use crate::math::fx;
use crate::raster::{Paint, Rect};
use crate::scene::ui::{Align, Ink, LINE_HEIGHT, NIGHT, Style, TextSize, Ui, Wrap};
use crate::tools::editor::Editor;
use crate::tools::editor::question::Question;
use crate::tools::small;

/// A message is cut off after this many lines.
const MOST_LINES: usize = 6;
/// To each side of a message's text.
const PADDING: i32 = 6;
/// The least that a notice's card leaves free to each side.
const CARD_MARGIN: i32 = 2;

const QUESTION_WIDTH: i32 = 280;
const QUESTION_HEIGHT: i32 = 90;
/// From the top of a question's panel to its title, and to its first answer.
const QUESTION_TITLE_DROP: i32 = 10;
const ANSWERS_DROP: i32 = 36;
const ANSWER_WIDTH: i32 = 160;
const ANSWER_HEIGHT: i32 = 15;

impl Editor {
    /// Says why there is no preview, when there is none.
    pub(super) fn draw_preview_caption(&self, ui: &mut Ui<'_>) {
        let caption = match &self.survey {
            Ok(survey) if survey.tight.is_empty() => return,
            Ok(_) => "Open the marked bends to see the road",
            Err(_) if self.draft.points.len() < self.draft.fewest_points() || self.wants_sketch => {
                "The road will show here"
            }
            Err(cause) => cause,
        };
        let pane = self.panes.preview;
        let most_lines = MOST_LINES.min((pane.height() / LINE_HEIGHT) as usize);
        let lines = ui.wrap(caption, pane.width() - 2 * PADDING, Wrap::WholeWords).take(most_lines);
        let height = lines.clone().count() as i32 * LINE_HEIGHT;
        let x = pane.left.midpoint(pane.right);
        let mut y = pane.top.midpoint(pane.bottom) - height / 2;
        for line in lines {
            ui.text(x, y, small(Ink::Grey, Align::Centre), line);
            y += LINE_HEIGHT;
        }
    }

    /// On a card at the top of the large pane.
    pub(super) fn draw_notice(&self, ui: &mut Ui<'_>) {
        let Some(notice) = &self.notice else { return };
        let pane = self.panes.large();
        let room = pane.width() - 2 * (PADDING + CARD_MARGIN);
        let lines = ui.wrap(&notice.text, room, Wrap::WholeWords).take(MOST_LINES);
        let widest = lines.clone().map(|line| ui.text_width(TextSize::Small, line)).max().unwrap_or(0);
        let width = widest.min(room) + 2 * PADDING;
        let height = lines.clone().count() as i32 * LINE_HEIGHT + 4;

        let x = pane.left.midpoint(pane.right);
        let card = Rect::new(x - width / 2, pane.top + 3, width, height);
        ui.fill(card, Paint::glass(NIGHT, fx!(0.88)));
        let mut y = card.top + 4;
        for line in lines {
            ui.fitted_text(x, y, room, small(notice.ink, Align::Centre), line);
            y += LINE_HEIGHT;
        }
    }

    /// Over all the rest, which cannot be clicked meanwhile.
    pub(super) fn draw_question(&mut self, ui: &mut Ui<'_>) {
        let Some(question) = &self.question else { return };
        self.hotspots.clear();
        ui.next_plane();
        if let Question::Picture(_) = question {
            return self.draw_gallery(ui);
        }
        ui.dim(fx!(0.6));
        let x = ui.width / 2;
        let top = ui.height / 2 - QUESTION_HEIGHT / 2;
        ui.panel(Rect::new(x - QUESTION_WIDTH / 2, top, QUESTION_WIDTH, QUESTION_HEIGHT));
        let caret = if let Question::Name(_) = question { "_" } else { "" };
        let style = Style(TextSize::Medium, Ink::Gold, Align::Centre);
        ui.fitted_text(
            x,
            top + QUESTION_TITLE_DROP,
            QUESTION_WIDTH - PADDING,
            style,
            format_args!("{}{caret}", question.title()),
        );
        let mut y = top + ANSWERS_DROP;
        for answer in question.answers() {
            let shortcut = Shortcut { key: answer.key_name, does: answer.does, command: answer.command };
            self.draw_shortcut(ui, Rect::new(x - ANSWER_WIDTH / 2, y, ANSWER_WIDTH, ANSWER_HEIGHT), shortcut);
            y += ANSWER_HEIGHT + 1;
        }
    }
}
