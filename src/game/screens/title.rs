//! The title screen, with a race behind it.

use crate::game::destination::{Destination, RaceMode, SplitStop, TitleItem};
use crate::game::input::Gesture;
use crate::game::outbox::Outbox;
use crate::game::widgets::hints::{Hint, Hints};
use crate::game::widgets::menu::{Choice, Labelled, Menu};
use crate::raster::Rect;
use crate::scene::ui::{Align, Ink, KEY_HINTS_HEIGHT, Style, TextSize, Ui};
use crate::world::Kind;

/// In points.
const MENU_WIDTH: i32 = 176;
const MENU_MARGIN: i32 = 8;
/// A point less than in other menus, so that all the rows fit at 640×360.
const ROW_HEIGHT: i32 = 18;
const CHEQUER: i32 = 4;

/// In the order in which they are declared.
const ITEMS: [TitleItem; 15] = [
    TitleItem::RoadTrip,
    TitleItem::QuickRace,
    TitleItem::Cups,
    TitleItem::Career,
    TitleItem::Today,
    TitleItem::TimeTrial,
    TitleItem::Word,
    TitleItem::SplitScreen,
    TitleItem::Roll,
    TitleItem::LineBall,
    TitleItem::Records,
    TitleItem::Replays,
    TitleItem::Editor,
    TitleItem::Settings,
    TitleItem::Quit,
];

impl Labelled for TitleItem {
    fn label(&self) -> &'static str {
        match self {
            Self::Career => "CAREER",
            Self::Today => "TODAY'S RACE",
            Self::RoadTrip => "ROAD TRIP",
            Self::QuickRace => "QUICK RACE",
            Self::Cups => "CUPS",
            Self::TimeTrial => "TIME TRIAL",
            Self::Word => "RACE A WORD",
            Self::SplitScreen => "SPLIT SCREEN",
            Self::Roll => "ROLL",
            Self::LineBall => "DRAW",
            Self::Records => "RECORDS",
            Self::Replays => "REPLAYS",
            Self::Editor => "TRACK EDITOR",
            Self::Settings => "SETTINGS",
            Self::Quit => "QUIT",
        }
    }
}

#[derive(Default)]
pub struct Title {
    menu: Menu,
}

impl Title {
    pub fn at(item: TitleItem) -> Self {
        Self { menu: Menu::at(item as usize) }
    }

    pub fn act(&mut self, gesture: Gesture, outbox: &mut Outbox) -> Option<Destination> {
        match self.menu.act(gesture, ITEMS.len(), outbox)? {
            Choice::Chose | Choice::Clicked => return Some(destination_of(ITEMS[self.menu.cursor()])),
            Choice::Back => self.menu.move_to(TitleItem::Quit as usize),
            Choice::Moved | Choice::Changed(_) => {}
        }
        None
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, hints: Hints<'_>, stars: u32) {
        let name_bottom = draw_name(ui);
        let room = ui.height - KEY_HINTS_HEIGHT - name_bottom - 2 * MENU_MARGIN;
        let height = ROW_HEIGHT * (room / ROW_HEIGHT).clamp(1, ITEMS.len() as i32);
        // To one side where there is room, so that the race shows.
        let left = if ui.width >= 480 { (ui.width / 2 - 296).max(12) } else { (ui.width - MENU_WIDTH) / 2 };
        let top = (name_bottom + ui.height - KEY_HINTS_HEIGHT - height) / 2;
        ui.panel(Rect::new(left, top - 5, MENU_WIDTH, height + 10));
        let area = Rect::new(left + 6, top, MENU_WIDTH - 12, height);
        for (index, row) in self.menu.rows_of_height(ui, ITEMS.len(), area, TextSize::Medium, ROW_HEIGHT) {
            match ITEMS[index] {
                item @ TitleItem::Career => ui.menu_button(row, format_args!("{} ★{stars}", item.label())),
                item => ui.menu_button(row, item.label()),
            }
        }
        hints.draw(ui, [Hint::MOVE, Hint::CHOOSE, Hint::LAB, Hint::keys("F11", "F11", "Full screen")]);
    }
}

fn destination_of(item: TitleItem) -> Destination {
    match item {
        TitleItem::Career => Destination::Career(None),
        TitleItem::Today => Destination::Today,
        TitleItem::RoadTrip => Destination::TripLobby,
        TitleItem::QuickRace => Destination::Lobby(RaceMode::QuickRace),
        TitleItem::Cups => Destination::Cups(None),
        TitleItem::TimeTrial => Destination::Lobby(RaceMode::TimeTrial),
        TitleItem::Word => Destination::Word,
        TitleItem::SplitScreen => Destination::Split(SplitStop::Join),
        TitleItem::Roll => Destination::Levels(Kind::Roll, None),
        TitleItem::LineBall => Destination::Levels(Kind::LineBall, None),
        TitleItem::Records => Destination::Records,
        TitleItem::Replays => Destination::Replays,
        TitleItem::Editor => Destination::TrackFiles,
        TitleItem::Settings => Destination::Settings,
        TitleItem::Quit => Destination::Quit,
    }
}

/// The game's name, over a chequered line where there is room. Returns the foot of both.
fn draw_name(ui: &mut Ui<'_>) -> i32 {
    let is_roomy = ui.width >= 400 && ui.height >= 300;
    let size = if is_roomy { TextSize::Huge } else { TextSize::Large };
    let top = 8;
    let width = ui.text(ui.width / 2, top, Style(size, Ink::Gold, Align::Centre), "RASTERWAY");
    let bottom = top + size.height();
    if is_roomy {
        let line = Rect::new((ui.width - width) / 2, bottom + 5, width / CHEQUER * CHEQUER, 2 * CHEQUER);
        ui.chequers(line, CHEQUER);
        return line.bottom;
    }
    bottom
}
