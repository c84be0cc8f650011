//! The settings screen. A change takes effect, and is saved, at once.

use crate::game::destination::{Destination, TitleItem};
use crate::game::in_play::InPlay;
use crate::game::input::Gesture;
use crate::game::outbox::Outbox;
use crate::game::save_data::SaveData;
use crate::game::stored::{Settings, Units};
use crate::game::widgets::hints::{Hint, Hints};
use crate::game::widgets::menu::{Choice, DIMMING, Menu, rows_height, step_through};
use crate::math::Fixed;
use crate::raster::{Rect, Size};
use crate::scene::ui::TextSize::Small;
use crate::scene::ui::{Align, HudForm, Ink, MenuRow, Style, Ui};

/// The choices that are offered. A window's are its width and height.
const WINDOW_SIZES: [[u32; 2]; 7] =
    [[640, 360], [960, 540], [960, 720], [1280, 720], [1680, 720], [1920, 1080], [2560, 1440]];
const RESOLUTIONS: [u32; 6] = [240, 360, 540, 720, 1080, 2160];
const FRAME_LIMITS: [u32; 7] = [30, 60, 75, 120, 144, 165, 240];
/// A volume is in tenths.
const FULL_VOLUME: u32 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Setting {
    Keys,
    Assist,
    Units,
    Shake,
    Hud,
    Music,
    Engines,
    Effects,
    Window,
    FullScreen,
    Resolution,
    FrameLimit,
    OpenEverything,
}

#[derive(Clone, Copy)]
struct Item {
    setting: Setting,
    name: &'static str,
    about: &'static str,
}

const ITEMS: [Item; 13] = [
    Item { setting: Setting::Keys, name: "Keys", about: "Choose the keys that drive" },
    Item { setting: Setting::Assist, name: "Steering assist", about: "Straightens the car; from the next race" },
    Item { setting: Setting::Units, name: "Speed in", about: "" },
    Item { setting: Setting::Shake, name: "Shake and flashes", about: "" },
    Item { setting: Setting::Hud, name: "HUD", about: "The clock, the map and the dials" },
    Item { setting: Setting::Music, name: "Music", about: "" },
    Item { setting: Setting::Engines, name: "Engines", about: "" },
    Item { setting: Setting::Effects, name: "Effects", about: "" },
    Item { setting: Setting::Window, name: "Window", about: "A smaller window runs faster" },
    Item { setting: Setting::FullScreen, name: "Full screen", about: "F11 does this anywhere" },
    Item { setting: Setting::Resolution, name: "Resolution", about: "Rows of picture, as near as even pixels allow" },
    Item { setting: Setting::FrameLimit, name: "Frame limit", about: "Races run the same at any rate" },
    Item { setting: Setting::OpenEverything, name: "Open everything", about: "Every prize, with no need of stars" },
];

#[derive(Default)]
pub struct SettingsMenu {
    menu: Menu,
}

impl SettingsMenu {
    pub fn act(
        &mut self,
        gesture: Gesture,
        in_play: &InPlay,
        save_data: &mut SaveData,
        outbox: &mut Outbox,
    ) -> Option<Destination> {
        let choice = self.menu.act(gesture, ITEMS.len(), outbox)?;
        let setting = ITEMS[self.menu.cursor()].setting;
        match choice {
            Choice::Back if in_play.is_demo() => return Some(Destination::Title(TitleItem::Settings)),
            Choice::Back => return Some(Destination::PauseAfterSettings),
            Choice::Chose | Choice::Clicked if setting == Setting::Keys => return Some(Destination::Keys),
            Choice::Moved => {}
            _ => save_data.change_settings(outbox, |settings| change(settings, setting, choice)),
        }
        None
    }

    /// `picture` is the size that the frames have now.
    pub fn draw(&mut self, ui: &mut Ui<'_>, hints: Hints<'_>, settings: &Settings, picture: Size) {
        ui.dim(DIMMING);
        let page = ui.page(None, [300, 50 + rows_height(ITEMS.len(), Small)], "SETTINGS");
        for (index, row) in self.menu.rows(ui, ITEMS.len(), Rect { bottom: page.bottom - 16, ..page }, Small) {
            draw_row(ui, row, ITEMS[index], settings, picture);
        }
        let about = ITEMS[self.menu.cursor()].about;
        ui.text(page.left.midpoint(page.right), page.bottom - 10, Style(Small, Ink::Grey, Align::Centre), about);
        hints.draw(ui, [Hint::MOVE, Hint::left_right("Change"), Hint::BACK]);
    }
}

/// To choose a row, or to click it, is a step to the right.
fn change(settings: &mut Settings, setting: Setting, choice: Choice) {
    let step = if let Choice::Changed(step) = choice { step } else { 1 };
    let display = &mut settings.display;
    match setting {
        Setting::Keys => {}
        Setting::Assist => settings.assist ^= true,
        Setting::Units => settings.units = step_through(&[Units::Kmh, Units::Mph], settings.units, step),
        Setting::Shake => settings.shake ^= true,
        Setting::Hud => settings.hud = step_through(&HudForm::ALL, settings.hud, step),
        Setting::Music => change_volume(&mut settings.music, choice),
        Setting::Engines => change_volume(&mut settings.engines, choice),
        Setting::Effects => change_volume(&mut settings.effects, choice),
        Setting::Window => {
            [display.width, display.height] = step_through(&WINDOW_SIZES, [display.width, display.height], step);
        }
        Setting::FullScreen => display.full_screen ^= true,
        Setting::Resolution => display.rows = step_through(&RESOLUTIONS, display.rows, step),
        Setting::FrameLimit => display.frame_limit = step_through(&FRAME_LIMITS, display.frame_limit, step),
        Setting::OpenEverything => settings.open_everything ^= true,
    }
}

/// Left and right stop at the ends. A mouse can only turn it up, so that goes round to silence.
fn change_volume(volume: &mut u32, choice: Choice) {
    *volume = match choice {
        Choice::Changed(step) => volume.saturating_add_signed(step).min(FULL_VOLUME),
        _ => (*volume + 1) % (FULL_VOLUME + 1),
    };
}

fn draw_row(ui: &mut Ui<'_>, row: MenuRow, item: Item, settings: &Settings, picture: Size) {
    let name = item.name;
    let display = &settings.display;
    match item.setting {
        Setting::Keys => ui.menu_choice(row, name, "change"),
        Setting::Assist => ui.menu_choice(row, name, on_or_off(settings.assist)),
        Setting::Units => ui.menu_choice(row, name, if settings.units == Units::Mph { "mph" } else { "km/h" }),
        Setting::Shake => ui.menu_choice(row, name, on_or_off(settings.shake)),
        Setting::Hud => ui.menu_choice(row, name, settings.hud.name()),
        Setting::Music => draw_volume(ui, row, name, settings.music),
        Setting::Engines => draw_volume(ui, row, name, settings.engines),
        Setting::Effects => draw_volume(ui, row, name, settings.effects),
        Setting::Window => ui.menu_choice(row, name, format_args!("{} x {}", display.width, display.height)),
        Setting::FullScreen => ui.menu_choice(row, name, on_or_off(display.full_screen)),
        Setting::Resolution => {
            ui.menu_choice(row, name, format_args!("{} ({} x {})", display.rows, picture.width, picture.height));
        }
        Setting::FrameLimit => ui.menu_choice(row, name, display.frame_limit),
        Setting::OpenEverything => ui.menu_choice(row, name, on_or_off(settings.open_everything)),
    }
}

fn draw_volume(ui: &mut Ui<'_>, row: MenuRow, name: &str, volume: u32) {
    ui.menu_choice(row, name, volume);
    let bar = Rect::new(row.rect.right - 140, row.text_top() + 1, 90, 5);
    ui.gauge(bar, Fixed::ratio(volume.into(), FULL_VOLUME.into()));
}

fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}
