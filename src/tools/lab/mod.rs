//! The lab: a panel over the race, with every renderer constant live, the presets, the x-ray and the frame times.
//!
//! It changes [`Constants`] and nothing else, so it cannot change a race. This file works the pages; `panel` lays
//! them out.

mod dials;
mod panel;
mod presets;
mod shares;
mod timing;
mod widgets;
mod xray;

use std::time::Duration;

pub use panel::Readings;
pub use timing::{FrameTimes, Timing};

use self::presets::PresetsPage;
use self::widgets::Slider;
use self::xray::Xray;
use crate::constants::{CONSTANTS, Constants};
use crate::math::Fixed;
use crate::scene::Preset;
use crate::scene::ui::{ScrollList, cycle};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum LabPage {
    #[default]
    Constants,
    Presets,
    Xray,
    Timing,
}

impl LabPage {
    /// In the order of their declaration, which is that of the tabs.
    const ALL: [Self; 4] = [Self::Constants, Self::Presets, Self::Xray, Self::Timing];

    fn turned(self, pages: i32) -> Self {
        Self::ALL[cycle(self as usize, pages, Self::ALL.len())]
    }
}

/// What the user does. Positions are in points.
#[derive(Clone, Copy, Debug)]
pub enum LabCommand {
    /// Up or down this many lines.
    Move(i32),
    /// Up if it is -1, or down if it is 1, to the start of a group of constants.
    Leap(i32),
    /// Left or right this many steps.
    Change(i32),
    Choose,
    /// In a name, it rubs out a letter.
    Reset,
    Type(char),
    Cancel,
    /// To a later or an earlier page.
    Turn(i32),
    Click([i32; 2]),
    /// The pointer has moved with the button down.
    Drag([i32; 2]),
}

/// What the lab needs done.
#[derive(Debug)]
pub enum LabRequest {
    Load(Box<Preset>),
    /// The constants, as a new preset.
    Save {
        name: String,
    },
}

#[derive(Default)]
pub struct Lab {
    page: LabPage,
    presets: PresetsPage,
    /// Each page keeps its own cursor.
    menus: [ScrollList; LabPage::ALL.len()],
    xray: Xray,
    /// Whether the last click took hold of a slider.
    is_sliding: bool,
    /// Of the picture that it was last drawn on, in points.
    picture_width: Option<i32>,
}

impl Lab {
    pub fn list_presets(&mut self, presets: Vec<Preset>) {
        self.presets.presets = presets;
        if self.is_naming() {
            self.menu_mut().cursor = self.line_count() - 1;
        }
    }

    /// Whether it is asking for a preset's name, and so takes every letter.
    pub fn is_naming(&self) -> bool {
        self.presets.is_naming()
    }

    /// The race stands still under the x-ray.
    pub fn freezes(&self) -> bool {
        self.page == LabPage::Xray
    }

    pub fn shows_times(&self) -> bool {
        self.page == LabPage::Timing
    }

    /// Moves on what plays by itself. Returns whether the picture changes.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        self.freezes() && self.xray.advance(elapsed)
    }

    pub fn command(&mut self, command: LabCommand, constants: &mut Constants) -> Option<LabRequest> {
        let cursor = self.cursor();
        match (command, self.page) {
            (LabCommand::Click(at), _) => return self.click(at, constants),
            _ if self.is_naming() => return self.presets.edit_name(command),
            (LabCommand::Leap(step), LabPage::Constants) => self.menu_mut().cursor = dials::next_group(cursor, step),
            (LabCommand::Move(lines) | LabCommand::Leap(lines), _) => {
                self.menu_mut().cursor = cycle(cursor, lines, self.line_count())
            }
            (LabCommand::Turn(pages), _) => self.page = self.page.turned(pages),
            (LabCommand::Drag([x, _]), _) if self.is_sliding => self.slide(self.slider().share_at(x), constants),
            (LabCommand::Change(steps), LabPage::Constants) => dials::turn(&CONSTANTS[cursor], steps, constants),
            (LabCommand::Reset, LabPage::Constants) => dials::reset(&CONSTANTS[cursor], constants),
            (LabCommand::Choose, LabPage::Presets) => return self.presets.choose(cursor),
            (LabCommand::Change(steps), LabPage::Xray) => self.xray.change(cursor, steps),
            (LabCommand::Choose, LabPage::Xray) => self.xray.play_or_pause(),
            _ => {}
        }
        None
    }

    /// A click turns to a tab's page, or takes hold of a slider, or chooses a line.
    fn click(&mut self, [x, y]: [i32; 2], constants: &mut Constants) -> Option<LabRequest> {
        self.is_sliding = false;
        if let Some(page) = self.tab_at([x, y]) {
            self.presets.stop_naming();
            self.page = page;
            return None;
        }
        let line = self.menu().row_at([x, y], self.line_count())?;
        if line != self.cursor() {
            self.presets.stop_naming();
        }
        self.menu_mut().cursor = line;
        self.is_sliding = self.has_slider(line) && self.slider().is_held_at(x);
        let command = if self.is_sliding { LabCommand::Drag([x, y]) } else { LabCommand::Choose };
        self.command(command, constants)
    }

    fn slider(&self) -> Slider {
        Slider::in_panel(self.width())
    }

    fn has_slider(&self, line: usize) -> bool {
        match self.page {
            LabPage::Constants => true,
            LabPage::Xray => line == Xray::SLIDER_LINE,
            LabPage::Presets | LabPage::Timing => false,
        }
    }

    fn slide(&mut self, share: Fixed, constants: &mut Constants) {
        match self.page {
            LabPage::Constants => dials::slide(&CONSTANTS[self.cursor()], share, constants),
            LabPage::Xray => self.xray.slide(share),
            LabPage::Presets | LabPage::Timing => {}
        }
    }

    /// How many lines of this page the cursor can be on.
    fn line_count(&self) -> usize {
        match self.page {
            LabPage::Constants => CONSTANTS.len(),
            LabPage::Presets => self.presets.line_count(),
            LabPage::Xray => Xray::LINES,
            LabPage::Timing => 1,
        }
    }

    /// The chosen line of this page. The list of presets may have shrunk since it was chosen.
    fn cursor(&self) -> usize {
        self.menu().cursor.min(self.line_count() - 1)
    }

    fn menu(&self) -> &ScrollList {
        &self.menus[self.page as usize]
    }

    fn menu_mut(&mut self) -> &mut ScrollList {
        &mut self.menus[self.page as usize]
    }
}
