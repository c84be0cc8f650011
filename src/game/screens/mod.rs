//! The screens, and the way from one to another. A race is always running, or paused, behind them.

mod context;
mod finish;
mod menu;
mod pause;
mod title;

pub use context::Context;

use self::finish::Finish;
use self::pause::Pause;
use self::title::Title;
use super::input::Action;
use super::sound;
use crate::scene::ui::Ui;
use crate::sim::Controls;
use crate::sim::race::Signal;

pub enum Screen {
    Title(Title),
    Racing,
    Paused(Pause),
    Finished(Finish),
}

impl Screen {
    pub fn title() -> Self {
        Self::Title(Title::default())
    }

    pub fn racing() -> Self {
        Self::Racing
    }

    pub fn is_paused(&self) -> bool {
        matches!(self, Self::Paused(_))
    }

    pub fn hears_the_race(&self) -> bool {
        matches!(self, Self::Racing | Self::Finished(_))
    }

    /// Pauses a race that the player has stopped seeing or steering. Any other pilot has no need of it.
    pub fn interrupt(&mut self, context: &Context) {
        if matches!(self, Self::Racing) && context.session.run.is_driven_by_the_player() {
            *self = Self::Paused(Pause::default());
        }
    }

    pub fn act(&mut self, action: Action, context: &mut Context) {
        let next = match (&mut *self, action) {
            (Self::Title(title), _) => title.act(action, context),
            (_, Action::Restart) => Some(context.restart()),
            (Self::Racing, Action::Pause | Action::Back) => Some(Self::Paused(Pause::default())),
            (Self::Racing, _) => None,
            (Self::Paused(pause), _) => pause.act(action, context),
            (Self::Finished(finish), _) => finish.act(action, context),
        };
        if let Some(next) = next {
            *self = next;
        }
    }

    pub fn tick(&mut self, keys: Controls, context: &mut Context) {
        context.session.tick(keys, &context.constants);
        let race = context.session.run.race();
        if self.hears_the_race() {
            context.cues.extend(sound::cues(race));
        }
        match self {
            Self::Title(_) if race.player().finished() => context.session.restart(),
            Self::Racing if race.player().finished() => *self = Self::Finished(Finish::default()),
            _ => {}
        }
    }

    pub fn draw(&self, ui: &mut Ui<'_>, context: &Context) {
        let race = context.session.run.race();
        if !matches!(self, Self::Title(_)) {
            context.session.view.draw_hud(ui, race);
        }
        match self {
            Self::Title(title) => title.draw(ui, context),
            Self::Racing if race.signal() != Signal::Go => {
                ui.next_plane();
                ui.key_hints(&[
                    ("↑↓←→", "Drive"),
                    ("Esc", "Pause"),
                    ("R", "Restart"),
                    ("Space", "Recover"),
                    ("Tap ↓ in a bend", "Drift"),
                ]);
            }
            Self::Racing => {}
            Self::Paused(pause) => pause.draw(ui),
            Self::Finished(finish) => finish.draw(ui, race),
        }
    }
}
