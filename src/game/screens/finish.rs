//! The finish banner. It slides in from the right with the times, and offers to play again.

use crate::game::cup::{self, Noting};
use crate::game::destination::{Destination, Next, Start};
use crate::game::disk::DiskRequest;
use crate::game::in_play::InPlay;
use crate::game::input::{Action, Gesture};
use crate::game::outbox::Outbox;
use crate::game::save_data::SaveData;
use crate::game::stored::Category;
use crate::game::widgets::hints::{Hint, Hints};
use crate::game::widgets::menu::{Labelled, Menu, rows_height};
use crate::game::widgets::ranking::draw_leaders;
use crate::game::widgets::summary::Summary;
use crate::game::widgets::wording::retry_label;
use crate::keys::Key;
use crate::math::{Fixed, Ticks};
use crate::raster::Rect;
use crate::scene::ui::TextSize::{Medium, Small};
use crate::scene::ui::{KEY_HINTS_HEIGHT, Ui};
use crate::world::{Kind, Library};

/// How long the banner takes to slide in. Until then the keys that drive do not work it, as they are still held.
const SLIDE: Ticks = Ticks(72);
/// When a record or a medal is announced: after the sound of a level's finish, or as the banner of a race comes to rest.
const PRIZE_CUE_OF_LEVEL: Ticks = Ticks(170);
const PRIZE_CUE_OF_RACE: Ticks = Ticks(48);
/// In points: the banner, and the table of leaders that stands beside it where there is room.
const BANNER_WIDTH: i32 = 290;
const TABLE_WIDTH: i32 = 196;
const TABLE_GAP: i32 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Again,
    /// A cup's race, with so many retries left.
    Retry(u32),
    /// To what comes next in a cup.
    Onward,
    NextLevel,
    Results,
    SaveReplay,
    Leave,
}

impl Labelled for Item {
    fn label(&self) -> &'static str {
        match self {
            Self::Again => "PLAY AGAIN",
            Self::Retry(left) => retry_label(*left),
            Self::Onward => "CONTINUE",
            Self::NextLevel => "NEXT LEVEL",
            Self::Results => "RESULTS",
            Self::SaveReplay => "SAVE REPLAY",
            Self::Leave => "LEAVE",
        }
    }
}

pub struct Finish {
    menu: Menu,
    items: Vec<Item>,
    age: Ticks,
    summary: Summary,
}

impl Finish {
    /// `retries` are those left, after a race of a cup.
    pub fn new(in_play: &InPlay, library: &Library, retries: Option<u32>) -> Self {
        let summary = Summary::of(in_play);
        let mut items = if in_play.purpose().cup().is_some() {
            vec![Item::Onward, Item::Results, Item::SaveReplay]
        } else if next_level(in_play.category(), library).is_some() {
            vec![Item::NextLevel, Item::Again, Item::SaveReplay, Item::Leave]
        } else {
            vec![Item::Again, Item::Results, Item::SaveReplay, Item::Leave]
        };
        if in_play.race().is_none_or(|race| race.rivals().is_empty()) {
            items.retain(|&item| item != Item::Results);
        }
        items.extend(retries.filter(|&left| left > 0).map(Item::Retry));
        Self { menu: Menu::default(), items, age: Ticks(0), summary }
    }

    pub fn tick(&mut self, in_play: &InPlay, outbox: &mut Outbox) {
        self.age = self.age + Ticks(1);
        let due = if in_play.race().is_some() { PRIZE_CUE_OF_RACE } else { PRIZE_CUE_OF_LEVEL };
        if self.age == due
            && let Some(fanfare) = self.summary.fanfare()
        {
            outbox.play(fanfare);
        }
    }

    pub fn act(
        &mut self,
        gesture: Gesture,
        in_play: &InPlay,
        library: &Library,
        save_data: &mut SaveData,
        outbox: &mut Outbox,
    ) -> Next {
        let Some(item) = self.chosen_by(gesture, outbox) else { return Ok(None) };
        Ok(Some(match item {
            Item::Again | Item::Retry(_) => Destination::Restart,
            Item::Onward => {
                cup::note_result(Noting::OnLeaving, in_play, save_data, outbox);
                match in_play.purpose().cup() {
                    Some(id) => Destination::Standings(library.cup(id)?),
                    None => Destination::Cups(None),
                }
            }
            Item::NextLevel => {
                let id = next_level(in_play.category(), library).unwrap_or_default();
                Start::Level(library.stage(in_play.category().kind, id)?).into()
            }
            Item::Results => Destination::Results,
            Item::Leave => Destination::Leave,
            Item::SaveReplay => {
                outbox.ask(DiskRequest::SaveReplay(Box::new(in_play.playthrough.clone())));
                self.items.retain(|&item| item != Item::SaveReplay);
                self.menu.move_to(0);
                return Ok(None);
            }
        }))
    }

    fn chosen_by(&mut self, gesture: Gesture, outbox: &mut Outbox) -> Option<Item> {
        // A key that works the menu does only that, whatever it is bound to.
        if gesture.nav().is_none() && gesture.action() == Some(Action::Restart) && self.offers(Item::Again) {
            return Some(Item::Again);
        }
        if self.age < SLIDE && gesture.key() != Some(Key::Enter) {
            return None;
        }
        let on_back = if self.offers(Item::Onward) { Item::Onward } else { Item::Leave };
        self.menu.choose(gesture, &self.items, on_back, outbox)
    }

    fn offers(&self, item: Item) -> bool {
        self.items.contains(&item)
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, hints: Hints<'_>, in_play: &InPlay) {
        let has_room_for_table = ui.width >= BANNER_WIDTH + TABLE_WIDTH + 3 * TABLE_GAP;
        let tabled_race = in_play.race().filter(|_| has_room_for_table && !in_play.is_time_trial());
        let width = if tabled_race.is_some() { BANNER_WIDTH + TABLE_GAP + TABLE_WIDTH } else { BANNER_WIDTH };
        let left = self.slid_left(width, ui.width);

        let size = if ui.height < 300 { Small } else { Medium };
        let menu_height = rows_height(self.items.len(), size);
        let height = self.summary.height() + menu_height + 5;
        let banner = Rect::new(left, (ui.height - KEY_HINTS_HEIGHT - height) / 2, BANNER_WIDTH, height);
        ui.panel(banner);
        self.summary.draw(ui, banner);
        let menu = Rect::new(left + 47, banner.bottom - menu_height - 5, BANNER_WIDTH - 94, menu_height);
        self.menu.draw_buttons(ui, menu, size, &self.items);
        if let Some(race) = tabled_race {
            let panel = Rect::new(banner.right + TABLE_GAP, banner.top, TABLE_WIDTH, height);
            draw_leaders(ui, panel, race, in_play.seat());
        }

        if self.offers(Item::Again) {
            hints.draw(ui, [Hint::MOVE, Hint::CHOOSE, Hint::action(Action::Restart, "Play again")]);
        } else {
            hints.draw(ui, [Hint::MOVE, Hint::CHOOSE]);
        }
    }

    /// The left of something that slides from beyond the screen's right to its middle, with a cubic ease-out.
    fn slid_left(&self, width: i32, screen_width: i32) -> i32 {
        let to_go = Fixed::ONE - self.age.seconds().progress(Fixed::ZERO, SLIDE.seconds());
        let offset = to_go * to_go * to_go * (screen_width + width) / 2;
        (screen_width - width) / 2 + offset.round()
    }
}

/// The id of the level that follows one. Tracks have no order of play.
fn next_level<'a>(level: &Category, library: &'a Library) -> Option<&'a str> {
    if level.kind == Kind::Track {
        return None;
    }
    let ids = library.ids(level.kind);
    let index = ids.iter().position(|id| *id == level.stage)?;
    ids.get(index + 1).copied()
}
