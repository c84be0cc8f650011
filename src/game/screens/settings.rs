//! The settings screen. A change takes effect, and is saved, at once.

use std::fmt;

use super::hints::{self, Hint};
use super::keys::Keys;
use super::menu::{Choice, Menu, row_height, step_through};
use super::pause::Pause;
use super::title::{self, Title};
use super::{Gesture, Next, go};
use crate::game::context::Context;
use crate::game::session::Purpose;
use crate::game::stored::{self, Units};
use crate::math::{Fixed, fx};
use crate::raster::Rect;
use crate::scene::ui::TextSize::Small;
use crate::scene::ui::{Align, Ink, Style, Ui};

const WINDOWS: [(u32, u32); 7] =
    [(640, 360), (960, 540), (960, 720), (1280, 720), (1680, 720), (1920, 1080), (2560, 1440)];
const ROWS: [u32; 6] = [240, 360, 540, 720, 1080, 2160];
const FRAME_LIMITS: [u32; 7] = [30, 60, 75, 120, 144, 165, 240];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Keys,
    Assist,
    Units,
    Shake,
    Music,
    Engines,
    Effects,
    Window,
    FullScreen,
    Resolution,
    FrameLimit,
}

/// Each with its name and a line about it.
const ITEMS: [(Item, &str, &str); 11] = [
    (Item::Keys, "Keys", "Choose the keys that drive"),
    (Item::Assist, "Steering assist", "Straightens the car; from the next race"),
    (Item::Units, "Speed in", ""),
    (Item::Shake, "Shake and flashes", ""),
    (Item::Music, "Music", ""),
    (Item::Engines, "Engines", ""),
    (Item::Effects, "Effects", ""),
    (Item::Window, "Window", "A smaller window runs faster"),
    (Item::FullScreen, "Full screen", "F11 does this anywhere"),
    (Item::Resolution, "Resolution", "Rows of picture, as near as even pixels allow"),
    (Item::FrameLimit, "Frame limit", "Races run the same at any rate"),
];

#[derive(Default)]
pub struct Settings(Menu);

impl Settings {
    pub fn act(&mut self, gesture: Gesture, context: &mut Context) -> Next {
        let choice = self.0.act(gesture, ITEMS.len(), &mut context.cues);
        match (choice, ITEMS[self.0.cursor].0) {
            (Some(Choice::Back), _) if context.session.purpose == Purpose::Demo => {
                return Title::back_from(title::Item::Settings, context);
            }
            (Some(Choice::Back), _) => return go(Pause::back_from_settings()),
            (Some(Choice::Chose | Choice::Clicked), Item::Keys) => return go(Keys::default()),
            (Some(Choice::Changed(step)), item) => context.change(|settings| change(settings, item, step, false)),
            (Some(Choice::Chose | Choice::Clicked), item) => context.change(|settings| change(settings, item, 1, true)),
            (Some(Choice::Moved) | None, _) => {}
        }
        Ok(None)
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, context: &Context) {
        ui.dim(fx!(0.35));
        let (settings, page) =
            (context.settings(), ui.page(None, [300, 50 + row_height(Small) * ITEMS.len() as i32], "SETTINGS"));
        let (display, switch) = (&settings.display, |on: bool| if on { "on" } else { "off" });
        for (place, row) in self.0.rows(ui, ITEMS.len(), Rect { bottom: page.bottom - 16, ..page }, Small) {
            let (item, name, _) = ITEMS[place];
            let mut show = |value: &dyn fmt::Display| ui.menu_choice(row, name, value);
            match item {
                Item::Keys => show(&"change"),
                Item::Assist => show(&switch(settings.assist)),
                Item::Units => show(&if settings.units == Units::Mph { "mph" } else { "km/h" }),
                Item::Shake => show(&switch(settings.shake)),
                Item::Music | Item::Engines | Item::Effects => {
                    let tenths =
                        [settings.music, settings.engines, settings.effects][item as usize - Item::Music as usize];
                    show(&tenths);
                    ui.gauge(
                        Rect::new(row.rect.right - 140, row.text_top() + 1, 90, 5),
                        Fixed::ratio(tenths.into(), 10),
                    );
                }
                Item::Window => show(&format_args!("{} x {}", display.width, display.height)),
                Item::FullScreen => show(&switch(display.full_screen)),
                Item::Resolution => {
                    show(&format_args!("{} ({} x {})", display.rows, context.size.width, context.size.height))
                }
                Item::FrameLimit => show(&display.frame_limit),
            }
        }
        ui.text(
            page.left.midpoint(page.right),
            page.bottom - 10,
            Style(Small, Ink::Grey, Align::Centre),
            ITEMS[self.0.cursor].2,
        );
        hints::draw(ui, context, [(Hint::UpDown, "Move"), (Hint::LeftRight, "Change"), (Hint::Back, "Back")]);
    }
}

/// A volume stops at its ends, unless it `wraps`, for a mouse that can only turn it up.
fn change(settings: &mut stored::Settings, item: Item, step: i32, wraps: bool) {
    let volume = |tenths: &mut u32| {
        *tenths = if wraps { (*tenths + 1) % 11 } else { tenths.saturating_add_signed(step).min(10) }
    };
    let display = &mut settings.display;
    match item {
        Item::Keys => {}
        Item::Assist => settings.assist ^= true,
        Item::Units => settings.units = step_through(&[Units::Kmh, Units::Mph], settings.units, step),
        Item::Shake => settings.shake ^= true,
        Item::Music => volume(&mut settings.music),
        Item::Engines => volume(&mut settings.engines),
        Item::Effects => volume(&mut settings.effects),
        Item::Window => (display.width, display.height) = step_through(&WINDOWS, (display.width, display.height), step),
        Item::FullScreen => display.full_screen ^= true,
        Item::Resolution => display.rows = step_through(&ROWS, display.rows, step),
        Item::FrameLimit => display.frame_limit = step_through(&FRAME_LIMITS, display.frame_limit, step),
    }
}
