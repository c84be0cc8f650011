//! Any one of the screens, and what each is handed to act, to tick and to draw.
//!
//! A screen's parameters are all that it can touch. Only those that tick or load a stage get the whole [`Context`].

use std::time::Duration;

use super::career::Career;
use super::cups::Cups;
use super::editing::Editing;
use super::ending::Ending;
use super::finish::Finish;
use super::flag::Flag;
use super::garage::Garage;
use super::initials::Initials;
use super::join::Join;
use super::keys::Keys;
use super::levels::Levels;
use super::lobby::Lobby;
use super::pads::PadsMenu;
use super::pause::Pause;
use super::playing::Playing;
use super::podium::Podium;
use super::records::Records;
use super::replays::Replays;
use super::results::Results;
use super::scores::Scores;
use super::settings::SettingsMenu;
use super::split_lobby::SplitLobby;
use super::split_playing::SplitPlaying;
use super::split_podium::SplitPodium;
use super::split_results::SplitResults;
use super::split_standings::SplitStandings;
use super::standings::Standings;
use super::tally::Tally;
use super::title::Title;
use super::today::Today;
use super::track_files::TrackFiles;
use super::trip_lobby::TripLobby;
use super::unplugged::Unplugged;
use super::watching::Watching;
use super::word::Word;
use crate::audio::Soundscape;
use crate::game::context::Context;
use crate::game::destination::{Destination, Next};
use crate::game::in_play::InPlay;
use crate::game::input::{DevicePress, Gesture};
use crate::game::stored::Channel;
use crate::game::widgets::hints::Hints;
use crate::game::{retries, sound};
use crate::math::{Fixed, Ticks};
use crate::raster::DrawList;
use crate::scene::race::View;
use crate::scene::ui::{Fonts, Ui};
use crate::world::Tune;

pub enum Screen {
    Title(Title),
    Career(Career),
    Today(Today),
    Lobby(Lobby),
    TripLobby(TripLobby),
    Word(Word),
    Garage(Garage),
    Cups(Cups),
    Standings(Standings),
    Podium(Podium),
    Levels(Levels),
    Records(Records),
    Replays(Replays),
    Settings(SettingsMenu),
    Keys(Keys),
    Pads(PadsMenu),
    Playing(Playing),
    Pause(Pause),
    Flag(Flag),
    Finish(Finish),
    Results(Results),
    Ending(Ending),
    Tally(Tally),
    Initials(Initials),
    Scores(Scores),
    Watching(Watching),
    TrackFiles(TrackFiles),
    Editing(Editing),
    Join(Join),
    SplitLobby(SplitLobby),
    SplitPlaying(SplitPlaying),
    SplitPodium(SplitPodium),
    SplitResults(SplitResults),
    SplitStandings(SplitStandings),
    Unplugged(Unplugged),
}

/// What lies behind a screen's text.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Backdrop {
    /// A demo, moving and silent.
    Demo,
    /// The stage in play, standing still.
    Still,
    /// The stage in play, moving and heard.
    Playing,
    /// A moving scene of the screen's own.
    Showroom,
    /// Nothing: the screen is a tool, with no time, no music and no filter over its picture.
    Tool,
}

impl Screen {
    fn backdrop(&self) -> Backdrop {
        match self {
            Self::Title(_) | Self::Lobby(_) | Self::Word(_) | Self::Cups(_) | Self::Standings(_) => Backdrop::Demo,
            Self::Scores(scores) if !scores.follows_a_run() => Backdrop::Demo,
            Self::TripLobby(_) | Self::Today(_) | Self::TrackFiles(_) => Backdrop::Demo,
            Self::Ending(_) | Self::Tally(_) | Self::Initials(_) | Self::Scores(_) => Backdrop::Playing,
            Self::Levels(_) | Self::Records(_) | Self::Replays(_) => Backdrop::Still,
            Self::Pause(_) | Self::Settings(_) | Self::Keys(_) | Self::Pads(_) => Backdrop::Still,
            Self::Playing(_) | Self::Watching(_) => Backdrop::Playing,
            Self::Flag(_) | Self::Finish(_) | Self::Results(_) => Backdrop::Playing,
            Self::Garage(_) | Self::Podium(_) | Self::Career(_) => Backdrop::Showroom,
            Self::Editing(_) => Backdrop::Tool,
            Self::Join(_) | Self::SplitPodium(_) => Backdrop::Showroom,
            Self::SplitLobby(_) | Self::SplitStandings(_) => Backdrop::Demo,
            Self::SplitPlaying(_) | Self::SplitResults(_) => Backdrop::Playing,
            Self::Unplugged(_) => Backdrop::Still,
        }
    }

    /// How many times real time it moves at. One with no speed stands still, and needs no new frames.
    pub fn speed(&self) -> Option<Fixed> {
        if let Self::Watching(watching) = self {
            return watching.speed();
        }
        match self.backdrop() {
            Backdrop::Demo | Backdrop::Playing | Backdrop::Showroom => Some(Fixed::ONE),
            Backdrop::Still | Backdrop::Tool => None,
        }
    }

    /// Whether a race is in sight for the lab to open over.
    pub fn shows_a_race(&self, in_play: &InPlay) -> bool {
        let shows_the_stage = matches!(self.backdrop(), Backdrop::Demo | Backdrop::Still | Backdrop::Playing);
        shows_the_stage && in_play.race().is_some() && in_play.ending().is_none()
    }

    /// Whether it tells how the stage in play went, and so means nothing once that has started again.
    pub fn follows_a_finish(&self) -> bool {
        self.backdrop() == Backdrop::Playing && !matches!(self, Self::Playing(_) | Self::Watching(_))
    }

    /// The way back to it, if what is started from it is to come back to it.
    pub fn bookmark(&self) -> Option<Destination> {
        match self {
            Self::Career(career) => career.bookmark(),
            Self::Today(_) => Some(Destination::Today),
            _ => None,
        }
    }

    pub fn is_seen_on_the_tube(&self) -> bool {
        self.backdrop() != Backdrop::Tool
    }

    /// Whether the player's keys are working the stage.
    pub fn is_steering(&self, in_play: &InPlay) -> bool {
        matches!(self, Self::Playing(_) | Self::SplitPlaying(_)) && in_play.is_driven_by_the_player()
    }

    /// Whether the player is driving, or has only just crossed the line.
    pub fn is_at_the_wheel(&self, in_play: &InPlay) -> bool {
        matches!(self, Self::Playing(_) | Self::Flag(_)) && in_play.is_driven_by_the_player()
    }

    /// Pauses a stage that the player has stopped seeing or steering. Any other pilot has no need of it.
    pub fn interrupted(&self, in_play: &InPlay) -> Option<Destination> {
        self.is_steering(in_play).then_some(Destination::Pause)
    }

    /// Without the tune.
    pub fn soundscape(&self, in_play: &InPlay, is_moving: bool) -> Soundscape {
        let mut soundscape = Soundscape::default();
        if self.backdrop() == Backdrop::Playing && is_moving && in_play.ending().is_none() {
            soundscape = match in_play.race().zip(in_play.watched_car()) {
                // A race that is rewound as far as it goes stands still.
                _ if in_play.rewind_left() == Some(Ticks(0)) => Soundscape::default(),
                Some((race, car)) => sound::race_soundscape(race, car),
                None => sound::soundscape_for(in_play.contest(), in_play.seat()),
            };
            soundscape.tape = in_play.tape_motion();
        }
        soundscape.music_ducked = !in_play.is_demo() && !is_moving;
        soundscape
    }

    /// The id of the tune that is to play. The radio is on from a trip's lobby to its table of scores.
    pub fn tune<'a>(&self, in_play: &'a InPlay, radio: Channel) -> Option<&'a str> {
        if self.backdrop() == Backdrop::Tool {
            return None;
        }
        let is_radio_on = match self {
            Self::TripLobby(_) | Self::Scores(_) => true,
            Self::Garage(garage) => garage.is_for_a_trip(),
            _ => in_play.trip().is_some() && !in_play.is_demo(),
        };
        Some(match radio.programme().tune {
            Some(tune) if is_radio_on => tune,
            _ if in_play.is_demo() && !is_radio_on => Tune::TITLE,
            _ => sound::tune(in_play.view()),
        })
    }

    pub fn act(&mut self, gesture: Gesture, context: &mut Context) -> Next {
        let Context { content, save_data, in_play, outbox, devices, appearance, .. } = context;
        Ok(match self {
            Self::Title(title) => title.act(gesture, outbox),
            Self::Career(career) => career.act(gesture, context)?,
            Self::Today(today) => today.act(gesture, outbox),
            Self::Lobby(lobby) => lobby.act(gesture, context)?,
            Self::TripLobby(lobby) => lobby.act(gesture, context)?,
            Self::Word(word) => word.act(gesture, context)?,
            Self::Garage(garage) => garage.act(gesture, appearance.width_in_points(), save_data, outbox),
            Self::Cups(cups) => cups.act(gesture, save_data, outbox),
            Self::Standings(standings) => standings.act(gesture, &content.library, save_data, outbox)?,
            Self::Podium(podium) => podium.act(gesture),
            Self::Levels(levels) => levels.act(gesture, outbox),
            Self::Records(records) => records.act(gesture, outbox),
            Self::Replays(replays) => replays.act(gesture, outbox),
            Self::Settings(settings) => settings.act(gesture, in_play, save_data, outbox),
            Self::Keys(keys) => keys.act(gesture, devices, save_data, outbox),
            Self::Pads(pads) => pads.act(gesture, devices, save_data, outbox),
            Self::Playing(playing) => playing.act(gesture, context),
            Self::Pause(pause) => pause.act(gesture, appearance, save_data, outbox),
            Self::Flag(flag) => {
                devices.stop_repeating();
                flag.act(gesture, in_play, appearance, save_data, outbox)
            }
            Self::Finish(finish) => finish.act(gesture, in_play, &content.library, save_data, outbox)?,
            Self::Results(results) => results.act(gesture, in_play, outbox),
            Self::Ending(ending) => ending.act(gesture),
            Self::Tally(tally) => tally.act(gesture, save_data.stored(), outbox),
            Self::Initials(initials) => initials.act(gesture, save_data, outbox),
            Self::Scores(scores) => scores.act(gesture, in_play, outbox),
            Self::Watching(watching) => watching.act(gesture, context),
            Self::Join(join) => join.act(gesture, appearance.size, outbox),
            Self::SplitLobby(lobby) => lobby.act(gesture, context)?,
            Self::SplitPlaying(playing) => playing.act(gesture, context),
            Self::Unplugged(unplugged) => unplugged.act(gesture),
            Self::SplitResults(results) => {
                results.act(gesture, in_play, &mut context.party, &content.library, outbox)?
            }
            Self::SplitStandings(table) => context.party.cup.as_ref().and_then(|cup| table.act(gesture, cup, outbox)),
            Self::SplitPodium(podium) => podium.act(gesture),
            Self::TrackFiles(files) => files.act(gesture, outbox),
            Self::Editing(editor) => editor.act(gesture, outbox),
        })
    }

    /// Whether it is told which pad, or which half of the keyboard, has been pressed. It gets no pad's gestures.
    pub fn tells_devices_apart(&self) -> bool {
        matches!(self, Self::Join(_) | Self::SplitPlaying(_) | Self::Unplugged(_))
    }

    pub fn act_for(&mut self, press: DevicePress, context: &mut Context) -> Option<Destination> {
        let Context { in_play, party, outbox, .. } = context;
        match self {
            Self::Join(join) => join.act_for(press, outbox),
            Self::SplitPlaying(playing) => playing.act_for(&press, in_play, party),
            Self::Unplugged(unplugged) => unplugged.act_for(&press, in_play, party, outbox),
            _ => None,
        }
    }

    /// Lets time pass for a screen that has no ticks. Returns whether that has changed it.
    pub fn advance(&mut self, elapsed: Duration, context: &mut Context) -> bool {
        match self {
            Self::Watching(watching) => watching.advance(context),
            Self::Pads(pads) => pads.advance(elapsed, &mut context.save_data, &mut context.outbox),
            Self::Editing(editor) => editor.advance(),
            _ => false,
        }
    }

    pub fn tick(&mut self, context: &mut Context) -> Next {
        match self {
            Self::Playing(playing) => return Ok(playing.tick(context)),
            Self::Watching(watching) => watching.tick(context),
            Self::Word(word) => word.tick(context)?,
            Self::Flag(flag) => {
                context.tick_stage();
                return Ok(flag.tick(&context.in_play));
            }
            Self::Finish(finish) => {
                context.tick_stage();
                finish.tick(&context.in_play, &mut context.outbox);
            }
            Self::TripLobby(lobby) => lobby.tick(context),
            Self::Ending(ending) => {
                context.tick_stage();
                return Ok(ending.tick(&context.in_play, &mut context.outbox));
            }
            Self::Tally(tally) => {
                context.tick_stage();
                tally.tick(&mut context.outbox);
            }
            Self::Initials(initials) => {
                context.tick_stage();
                initials.tick();
            }
            Self::Career(career) => career.tick(&mut context.content.album),
            Self::Garage(garage) => garage.tick(),
            Self::Podium(podium) => podium.tick(),
            Self::Join(join) => return Ok(join.tick(&mut context.party)),
            Self::SplitPlaying(playing) => return Ok(playing.tick(context)),
            Self::SplitResults(results) => {
                context.tick_stage();
                results.tick();
            }
            Self::SplitPodium(podium) => podium.tick(),
            _ => match self.backdrop() {
                Backdrop::Demo => context.tick_demo(),
                Backdrop::Playing => context.tick_stage(),
                Backdrop::Still | Backdrop::Showroom | Backdrop::Tool => {}
            },
        }
        Ok(None)
    }

    /// Records what lies behind its text.
    pub fn draw_world(&mut self, list: &mut DrawList, blend: Fixed, fonts: &Fonts, context: &mut Context) {
        match self {
            // Its text covers the whole picture.
            Self::Career(_) => {}
            Self::Garage(garage) => garage.draw_showroom(list, blend),
            Self::Podium(podium) => podium.draw_showroom(list, blend),
            Self::Join(join) => join.draw_showroom(list, blend),
            Self::SplitPodium(podium) => podium.draw_showroom(list, blend),
            Self::Editing(editor) => editor.draw(list, fonts, &context.appearance.constants, &mut context.content.art),
            Self::Watching(_) => Watching::draw_world(list, blend, context),
            _ if context.in_play.is_demo() => context.draw_stage(list, blend, View::Chase),
            _ => context.draw_stage(list, blend, context.players_camera()),
        }
    }

    pub fn draw_text(&mut self, ui: &mut Ui<'_>, context: &Context) {
        let Context { save_data, in_play, devices, appearance, .. } = context;
        let settings = save_data.settings();
        let pad_bindings = devices.pads.last_model().and_then(|model| settings.pads.get(model));
        let hints = Hints { bindings: &settings.keys, pad_bindings, is_on_pad: devices.was_last_on_pad() };
        match self {
            Self::Title(title) => title.draw(ui, hints, save_data.unlocks().stars),
            Self::Career(career) => career.draw(ui, hints, &context.content.album),
            Self::Today(today) => today.draw(ui, hints, in_play),
            Self::Lobby(lobby) => lobby.draw(ui, hints, in_play, save_data.stored()),
            Self::TripLobby(lobby) => lobby.draw(ui, hints, save_data.stored()),
            Self::Word(word) => word.draw(ui, hints, in_play),
            Self::Garage(garage) => garage.draw(ui, hints),
            Self::Cups(cups) => cups.draw(ui, hints, settings.difficulty),
            Self::Standings(standings) => standings.draw(ui, hints, in_play.seat()),
            Self::Podium(podium) => podium.draw(ui, hints),
            Self::Levels(levels) => levels.draw(ui, hints),
            Self::Records(records) => records.draw(ui, hints),
            Self::Replays(replays) => replays.draw(ui, hints),
            Self::Settings(menu) => menu.draw(ui, hints, settings, appearance.size),
            Self::Keys(keys) => keys.draw(ui, hints, &settings.keys),
            Self::Pads(pads) => pads.draw(ui, hints, &devices.pads, &settings.pads),
            Self::Playing(playing) => playing.draw(ui, hints, in_play),
            Self::Pause(pause) => pause.draw(ui, hints, in_play, retries::left(in_play, save_data)),
            Self::Flag(flag) => flag.draw(ui, in_play),
            Self::Finish(finish) => finish.draw(ui, hints, in_play),
            Self::Results(results) => results.draw(ui, hints, in_play),
            Self::Ending(ending) => ending.draw(ui, hints, in_play),
            Self::Tally(tally) => tally.draw(ui, hints),
            Self::Initials(initials) => initials.draw(ui, hints),
            Self::Scores(scores) => scores.draw(ui, hints),
            Self::Watching(watching) => watching.draw(ui, hints, in_play),
            Self::TrackFiles(files) => files.draw(ui, hints),
            Self::Editing(_) => {}
            Self::Join(join) => join.draw(ui, hints, &context.party, settings),
            Self::SplitLobby(lobby) => lobby.draw(ui, hints, in_play, &context.party),
            Self::SplitPlaying(playing) => playing.draw(ui, in_play, &context.party, settings),
            Self::Unplugged(unplugged) => unplugged.draw(ui, hints, in_play, &context.party),
            Self::SplitResults(results) => results.draw(ui, hints, in_play),
            Self::SplitStandings(table) => context.party.cup.iter().for_each(|cup| table.draw(ui, hints, cup)),
            Self::SplitPodium(podium) => context.party.cup.iter().for_each(|cup| podium.draw(ui, hints, cup)),
        }
    }
}
