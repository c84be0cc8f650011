//! Typing the track's name.

use super::Editor;
use super::question::Question;

const MOST_CHARACTERS: usize = 40;

impl Editor {
    /// As the menus show it.
    pub(super) fn name(&self) -> &str {
        self.draft.name.as_deref().unwrap_or(self.file.id())
    }

    pub(super) fn ask_for_a_name(&mut self) {
        self.question = Some(Question::Name(self.draft.name.clone().unwrap_or_default()));
    }

    pub(super) fn type_in(&mut self, character: char) {
        if let Some(Question::Name(name)) = &mut self.question
            && name.chars().count() < MOST_CHARACTERS
            && !character.is_control()
        {
            name.push(character);
        }
    }

    pub(super) fn rub_out(&mut self) {
        if let Some(Question::Name(name)) = &mut self.question {
            name.pop();
        }
    }

    /// With none typed, the track goes by its id.
    pub(super) fn take_the_name(&mut self) {
        let Some(Question::Name(name)) = self.question.take() else { return };
        let before = self.snapshot();
        self.draft.name = Some(name.trim().to_owned()).filter(|name| !name.is_empty());
        self.commit(before);
    }
}
