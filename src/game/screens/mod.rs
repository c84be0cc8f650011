//! The screens, and the way from one to another. Most have a stage running, or standing still, behind them.

mod cups;
mod editing;
mod finish;
mod garage;
mod hints;
mod keys;
mod levels;
mod lobby;
mod menu;
mod pause;
mod playing;
mod podium;
mod records;
mod replays;
mod results;
mod settings;
mod sketchpad;
mod standings;
mod title;
mod watching;
mod word;

use super::context::Context;
use super::disk::DiskReply;
use super::input::{Nav, Press};
use super::session::Purpose;
use super::{reload, sound};
use crate::audio::{Soundscape, Tune};
use crate::math::Fixed;
use crate::raster::DrawList;
use crate::scene::ui::{Fonts, Ui};
use crate::world::Problem;
pub use editing::{Editing, OpenTrack};
pub use pause::quit;
pub use playing::next_camera;

/// Something that the player has done to a screen. Positions are in points.
#[derive(Clone, Copy, Debug)]
pub enum Gesture {
    Press(Press),
    Point([i32; 2]),
    Click([i32; 2]),
    Wheel(i32),
    Typed(char),
}

impl Gesture {
    fn press(self) -> Option<Press> {
        if let Self::Press(press) = self { Some(press) } else { None }
    }

    fn nav(self) -> Option<Nav> {
        self.press()?.nav
    }
}

/// The screen to go to, if any, or why it cannot be reached.
pub type Next = Result<Option<Screen>, Problem>;

/// Declares the screens, each with its state, and passes on the calls that all of them answer.
macro_rules! screens {
    ($($name:ident($state:ty)),+ $(,)?) => {
        pub enum Screen {
            $($name($state)),+
        }

        $(impl From<$state> for Screen {
            fn from(state: $state) -> Self {
                Self::$name(state)
            }
        })+

        impl Screen {
            pub fn act(&mut self, gesture: Gesture, context: &mut Context) -> Next {
                match self {
                    $(Self::$name(state) => state.act(gesture, context)),+
                }
            }

            pub fn draw(&mut self, ui: &mut Ui<'_>, context: &Context) {
                match self {
                    $(Self::$name(state) => state.draw(ui, context)),+
                }
            }
        }
    };
}

screens! {
    Title(title::Title),
    Lobby(lobby::Lobby),
    Word(word::Word),
    Editing(Editing),
    Garage(garage::Garage),
    Cups(cups::Cups),
    Standings(standings::Standings),
    Podium(podium::Podium),
    Levels(levels::Levels),
    Records(records::Records),
    Replays(replays::Replays),
    Settings(settings::Settings),
    Keys(keys::Keys),
    Playing(playing::Playing),
    Paused(pause::Pause),
    Finished(finish::Finish),
    Results(results::Results),
    Watching(watching::Watching),
}

fn go(screen: impl Into<Screen>) -> Next {
    Ok(Some(screen.into()))
}

impl Screen {
    pub fn title() -> Self {
        title::Title::default().into()
    }

    pub fn playing() -> Self {
        playing::Playing::default().into()
    }

    pub fn watching() -> Self {
        watching::Watching::default().into()
    }

    /// How many times real time it runs at. A screen with none stands still, and needs no new frames.
    pub fn speed(&self) -> Option<Fixed> {
        match self {
            Self::Paused(_)
            | Self::Settings(_)
            | Self::Keys(_)
            | Self::Levels(_)
            | Self::Records(_)
            | Self::Replays(_) => None,
            Self::Editing(_) => None,
            Self::Watching(watching) => watching.speed(),
            _ => Some(Fixed::ONE),
        }
    }

    /// Whether a race is in sight for the lab to open over.
    pub fn shows_a_race(&self, context: &Context) -> bool {
        !matches!(self, Self::Garage(_) | Self::Podium(_) | Self::Editing(_))
            && context.session.run.contest().race().is_some()
    }

    /// Pauses a stage that the player has stopped seeing or steering. Any other pilot has no need of it.
    pub fn interrupted(&self, context: &Context) -> Option<Self> {
        (matches!(self, Self::Playing(_)) && context.session.run.is_driven_by_the_player())
            .then(|| pause::Pause::default().into())
    }

    pub fn hear(&mut self, news: DiskReply, context: &mut Context) -> Next {
        match (news, self) {
            (DiskReply::Notice(notice), _) => context.notices.post(notice),
            (DiskReply::Fresh(fresh), screen) => {
                let restarted = reload::reload(*fresh, context);
                return Ok((restarted && matches!(screen, Self::Finished(_) | Self::Results(_))).then(Self::playing));
            }
            (DiskReply::Saved(result), _) => return Editing::saved(result, context),
            (DiskReply::Replays(files), Self::Replays(replays)) => replays.list(files),
            (DiskReply::Replay(replay), Self::Replays(_)) => {
                context.start(replay.run(&context.library)?, Purpose::Replay)?;
                return Ok(Some(Self::watching()));
            }
            (DiskReply::Replays(_) | DiskReply::Replay(_), _) => {}
        }
        Ok(None)
    }

    pub fn tick(&mut self, context: &mut Context) -> Next {
        match self {
            Self::Garage(garage) => garage.tick(),
            Self::Podium(podium) => podium.tick(),
            Self::Playing(playing) => return playing.tick(context),
            Self::Finished(finish) => finish.tick(context),
            Self::Watching(watching) => watching.tick(context),
            _ if self.speed().is_none() => {}
            Self::Word(word) => return word.tick(context),
            Self::Results(_) => context.tick_session(),
            _ => context.tick_demo(),
        }
        Ok(None)
    }

    /// Records what lies behind the screen's text.
    pub fn draw_backdrop(&mut self, list: &mut DrawList, blend: Fixed, fonts: &Fonts, context: &mut Context) {
        match self {
            Self::Editing(_) => {
                let Context { desk, constants, art, .. } = context;
                desk.iter_mut().for_each(|desk| desk.editor.draw(list, fonts, constants, art));
            }
            Self::Garage(garage) => garage.draw_backdrop(list, blend),
            Self::Podium(podium) => podium.draw_backdrop(list, blend),
            _ => context.draw_session(list, blend, false),
        }
    }

    /// Records what lies over the screen's text.
    pub fn draw_overlay(&self, list: &mut DrawList, context: &mut Context) {
        if matches!(self, Self::Playing(_)) && context.session.run.is_driven_by_the_player() {
            context.session.draw_pen(list, context.devices.pointer);
        }
    }

    pub fn soundscape(&self, context: &Context, is_moving: bool) -> Soundscape {
        let contest = context.session.run.contest();
        let is_heard = matches!(self, Self::Playing(_) | Self::Finished(_) | Self::Results(_) | Self::Watching(_));
        let is_in_menus = context.session.purpose == Purpose::Demo;
        Soundscape {
            tune: Some(if is_in_menus { Tune::Title } else { sound::tune(&context.session.view) })
                .filter(|_| !matches!(self, Self::Editing(_))),
            music_ducked: !is_in_menus && !is_moving,
            ..if is_heard && is_moving { sound::soundscape(contest) } else { Soundscape::default() }
        }
    }
}
