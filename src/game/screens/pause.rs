//! The pause menu. While it shows, nothing moves, and only the music is heard.

use super::cups::Cups;
use super::hints::{self, Hint};
use super::levels::Levels;
use super::menu::{Menu, row_height};
use super::playing::{self, Playing};
use super::replays::Replays;
use super::settings::Settings;
use super::standings::Standings;
use super::title::{self, Title};
use super::{Editing, Gesture, Next, go};
use crate::game::context::Context;
use crate::game::input::{Action, Input};
use crate::game::session::Purpose;
use crate::game::stored::Event;
use crate::math::fx;
use crate::scene::ui::{TextSize, Ui};
use crate::world::Kind;

#[derive(Clone, Copy)]
enum Item {
    Resume,
    Restart,
    Settings,
    Leave,
    Quit,
}

const ITEMS: [(Item, &str); 5] = [
    (Item::Resume, "RESUME"),
    (Item::Restart, "RESTART"),
    (Item::Settings, "SETTINGS"),
    (Item::Leave, "LEAVE"),
    (Item::Quit, "QUIT GAME"),
];

#[derive(Default)]
pub struct Pause(Menu);

/// Goes from a stage back to where it was chosen.
pub fn leave(context: &mut Context) -> Next {
    match context.session.purpose.clone() {
        Purpose::Cup(id) => Cups::open(Some(&id), context),
        Purpose::Bonus(_) => Standings::after_stage(context),
        Purpose::Single if context.session.event.kind != Kind::Track => {
            let Event { kind, stage, .. } = context.session.event.clone();
            Levels::open(kind, Some(&stage), context)
        }
        Purpose::Draft => Editing::resume(),
        Purpose::Replay => context.stop_playing().and_then(|()| go(Replays::new(context))),
        Purpose::Demo | Purpose::Single => {
            let is_trial = context.session.run.contest().race().is_some_and(|race| race.racers().len() == 1);
            Title::back_from(if is_trial { title::Item::TimeTrial } else { title::Item::QuickRace }, context)
        }
    }
}

/// Ends the game, by way of the editor if that may have work to save.
pub fn quit(context: &mut Context) -> Next {
    context.quit = context.desk.is_none();
    Editing::input(Input::CloseAsked, context)?;
    if context.quit { Ok(None) } else { Editing::resume() }
}

impl Pause {
    pub fn back_from_settings() -> Self {
        Self(Menu::at(Item::Settings as usize))
    }

    pub fn act(&mut self, gesture: Gesture, context: &mut Context) -> Next {
        let item = match gesture.press().filter(|press| press.nav.is_none()).and_then(|press| press.action) {
            Some(Action::Pause) => Some(Item::Resume),
            Some(Action::Restart) => Some(Item::Restart),
            Some(Action::Camera) => {
                playing::next_camera(context);
                None
            }
            _ => self.0.choose(gesture, &ITEMS.map(|item| item.0), Item::Resume, &mut context.cues),
        };
        match item {
            Some(Item::Resume) => return go(Playing::default()),
            Some(Item::Restart) => return playing::restart(context),
            Some(Item::Settings) => return go(Settings::default()),
            Some(Item::Leave) => return leave(context),
            Some(Item::Quit) => return quit(context),
            None => {}
        }
        Ok(None)
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, context: &Context) {
        context.session.draw_hud(ui);
        ui.next_plane();
        ui.dim(fx!(0.35));
        let page = ui.page(None, [190, 34 + row_height(TextSize::Medium) * ITEMS.len() as i32], "PAUSED");
        self.0.buttons(ui, page, TextSize::Medium, ITEMS.iter().map(|item| item.1));
        let keys = [
            (Hint::UpDown, "Move"),
            (Hint::Confirm, "Choose"),
            (Hint::Back, "Resume"),
            (Hint::Do(Action::Restart), "Restart"),
            (Hint::Keys("F1", "RB"), "Lab"),
        ];
        hints::draw(ui, context, keys);
    }
}
