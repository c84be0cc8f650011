//! The screens, and the way from one to another.
//!
//! Each screen has a file, and knows no other screen: it answers a gesture with a [`Destination`], and this file alone
//! turns that into the next screen. `dispatch` hands each of them the parts of the game that it needs.
//!
//! ```text
//! title ─┬─ word ─┐                                 pause ── settings ── keys ── pads
//!        ├─────── lobby ── garage ──────────┐         │
//!        ├─ cups ── garage ── standings ────┼───── playing ── flag ── finish ── results
//!        │                      └─ podium   │                           └─ to standings, in a cup
//!        ├─ levels ─────────────────────────┤      (a level has no flag)
//!        ├─ track_files ── editing ─────────┘
//!        ├─ replays ── watching
//!        ├─ records
//!        └─ settings ── keys ── pads
//!
//! title ─┬─ career ── a lobby, the cups or a level, and back to it      lobby ── career, for a track
//!        └─ today ── playing
//!
//! title ── trip_lobby ── garage ── playing ── flag ── ending ── tally ── initials ── scores
//!
//! title ── join ── split_lobby ── split_playing ── (ending) ── split_results ── split_standings ── split_podium
//!                                      └─ unplugged
//! ```

mod career;
mod cups;
mod dispatch;
mod editing;
mod ending;
mod finish;
mod flag;
mod garage;
mod initials;
mod join;
mod keys;
mod levels;
mod lobby;
mod pads;
mod pause;
mod playing;
mod podium;
mod records;
mod replays;
mod results;
mod scores;
mod settings;
mod split_lobby;
mod split_playing;
mod split_podium;
mod split_results;
mod split_standings;
mod standings;
mod tally;
mod title;
mod today;
mod track_files;
mod trip_lobby;
mod unplugged;
mod watching;
mod word;

use std::mem;

use self::career::Career;
use self::cups::Cups;
pub use self::dispatch::Screen;
use self::editing::{Editing, WayOut};
use self::ending::Ending;
use self::finish::Finish;
use self::flag::Flag;
use self::garage::Garage;
use self::initials::Initials;
use self::join::Join;
use self::keys::Keys;
use self::levels::Levels;
use self::lobby::Lobby;
use self::pads::PadsMenu;
use self::pause::Pause;
use self::playing::Playing;
use self::podium::Podium;
use self::records::Records;
use self::replays::Replays;
use self::results::Results;
use self::scores::Scores;
use self::settings::SettingsMenu;
use self::split_lobby::SplitLobby;
use self::split_playing::SplitPlaying;
use self::split_podium::SplitPodium;
use self::split_results::SplitResults;
use self::split_standings::SplitStandings;
use self::standings::Standings;
use self::tally::Tally;
use self::title::Title;
use self::today::Today;
use self::track_files::TrackFiles;
use self::trip_lobby::TripLobby;
use self::unplugged::Unplugged;
use self::watching::Watching;
use self::word::Word;
use super::context::Context;
use super::destination::{Destination, Next, SplitStop, Start, TitleItem};
use super::disk::DiskReply;
use super::in_play::{InPlay, Purpose};
use super::input::{Gesture, Input};
use super::launch::OpenTrack;
use super::stored::Campaign;
use super::trip::DrivenTrip;
use super::widgets::challenge::to_beat;
use super::{cup, reload, retries};
use crate::sim::race::Setup;
use crate::sim::{Challenge, Pilot, Playthrough};
use crate::world::{Cup, Kind, Problem};

/// The screen that is showing, and those that wait to be shown again.
pub struct Screens {
    pub current: Screen,
    /// The one that the current screen was opened over.
    beneath: Option<Screen>,
    /// The editor, while its track is being raced.
    waiting_editor: Option<Editing>,
    /// Takes the place of the title, or a list of levels, for a player who set out from the career or today's race.
    way_back: Option<Destination>,
}

impl Screens {
    fn starting_at(current: Screen) -> Self {
        Self { current, beneath: None, waiting_editor: None, way_back: None }
    }

    pub fn title() -> Self {
        Self::starting_at(Screen::Title(Title::default()))
    }

    pub fn playing() -> Self {
        Self::starting_at(Screen::Playing(Playing::default()))
    }

    pub fn split() -> Self {
        Self::starting_at(Screen::SplitPlaying(SplitPlaying::default()))
    }

    pub fn watching(in_play: &InPlay) -> Self {
        Self::starting_at(Screen::Watching(Watching::new(in_play)))
    }

    pub fn editing(track: Box<OpenTrack>) -> Self {
        Self::starting_at(Screen::Editing(Editing::new(track, WayOut::EndTheGame)))
    }

    /// If anything goes wrong on the way, the current screen stays.
    pub fn go(&mut self, destination: Destination, context: &mut Context) -> Result<(), Problem> {
        let may_come_back = matches!(
            destination,
            Destination::Garage(_) | Destination::Results | Destination::Scores | Destination::Tracks(_)
        );
        let is_going_back = matches!(destination, Destination::Title(_));
        let Some(next) = self.open(destination, context)? else { return Ok(()) };
        let next = match next {
            Screen::Playing(_) if context.in_play.is_split() => Screen::SplitPlaying(SplitPlaying::default()),
            _ => next,
        };
        if !is_going_back && let Some(bookmark) = self.current.bookmark() {
            self.way_back = Some(bookmark);
        }
        match (&self.current, &next) {
            (_, Screen::Career(_)) => context.make_room_for_postcards(),
            (Screen::Career(_), _) => context.bring_back_the_stage(),
            _ => {}
        }
        self.beneath = None;
        match mem::replace(&mut self.current, next) {
            Screen::Editing(editor) if !is_going_back => self.waiting_editor = Some(editor),
            left if may_come_back => self.beneath = Some(left),
            _ => {}
        }
        Ok(())
    }

    /// Makes ready the screen of a destination, if it leads to one.
    fn open(&mut self, destination: Destination, context: &mut Context) -> Result<Option<Screen>, Problem> {
        if matches!(destination, Destination::Title(_) | Destination::Levels(..))
            && let Some(way_back) = self.way_back.take()
        {
            return self.open(way_back, context);
        }
        if is_among_the_menus(&destination) {
            context.stop_playing()?;
        }
        if matches!(destination, Destination::Lobby(_)) {
            context.show_a_track()?;
        }
        let Context { content, save_data, in_play, outbox, devices, random, .. } = context;
        let screen = match destination {
            Destination::Title(item) => Screen::Title(Title::at(item)),
            Destination::Lobby(mode) => {
                Screen::Lobby(Lobby::new(mode, in_play, save_data.settings(), &content.library)?)
            }
            Destination::Career(cursor) => Screen::Career(Career::new(cursor, context)),
            Destination::Tracks(lobby) => Screen::Career(Career::for_lobby(lobby, context)),
            Destination::Today => Screen::Today(Today::new(context)?),
            Destination::TripLobby => {
                let trip = context.show_a_trip()?;
                Screen::TripLobby(TripLobby::new(&trip, context.save_data.settings(), &context.content.library))
            }
            Destination::Word => Screen::Word(Word::new(random)),
            Destination::Garage(outing) => {
                return Ok(Garage::new(outing, save_data, content, outbox)?.map(Screen::Garage));
            }
            Destination::Cups(id) => Screen::Cups(Cups::new(id.as_deref(), save_data, content, outbox)),
            Destination::NewCup(cup) => {
                begin_cup(&cup, context)?;
                return self.open(Destination::Standings(cup), context);
            }
            Destination::Standings(cup) => {
                let standings = Standings::new(cup.clone(), save_data.stored(), &content.library)?;
                if retries::forfeit_if_due(&cup.id, standings.next_race(), save_data, outbox) {
                    return self.open(Destination::Standings(cup), context);
                }
                context.start_demo(standings.next_race().setup().track.clone())?;
                Screen::Standings(standings)
            }
            Destination::Podium(ended) => Screen::Podium(Podium::new(&ended, content, save_data, outbox)?),
            Destination::Levels(kind, id) => {
                Screen::Levels(Levels::new(kind, id.as_deref(), save_data.stored(), &content.library, outbox))
            }
            Destination::Records => Screen::Records(Records::new(in_play, save_data.stored(), &content.library)),
            Destination::Replays => Screen::Replays(Replays::new(outbox)),
            Destination::TrackFiles => Screen::TrackFiles(TrackFiles::new(&content.library)),
            Destination::Edit(track) => Screen::Editing(Editing::new(track, WayOut::Title)),
            Destination::Settings => Screen::Settings(SettingsMenu::default()),
            Destination::Keys => Screen::Keys(Keys::default()),
            Destination::Pads => Screen::Pads(PadsMenu::new(&devices.pads, &save_data.settings().pads)),
            Destination::KeysAfterPads => Screen::Keys(Keys::after_pads()),
            Destination::Split(stop) => return open_split(stop, context),
            Destination::Tally if in_play.is_split() => return open_split(SplitStop::Results, context),
            Destination::Start(start) => {
                put_in_play(*start, context)?;
                Screen::Playing(Playing::default())
            }
            Destination::Watch(replay) => {
                let playthrough = replay.playthrough(&content.library)?;
                context.start(playthrough, Purpose::Replay)?;
                context.content.post_warnings(&mut context.outbox);
                Screen::Watching(Watching::new(&context.in_play))
            }
            Destination::Challenge(replay) => {
                let (contest, challenge) = replay.challenge(save_data.settings().assist, &content.library)?;
                context.start(Playthrough::new(contest, Pilot::Player), Purpose::Challenge)?;
                take_on(challenge, context);
                context.content.post_warnings(&mut context.outbox);
                Screen::Playing(Playing::default())
            }
            Destination::Resume => Screen::Playing(Playing::default()),
            Destination::Restart => {
                if !retries::pay_for_restart(in_play, save_data, outbox) {
                    return Ok(None);
                }
                context.restart();
                Screen::Playing(Playing::default())
            }
            Destination::Pause => Screen::Pause(Pause::default()),
            Destination::PauseAfterSettings => Screen::Pause(Pause::after_settings()),
            Destination::Flag => Screen::Flag(Flag::new(in_play, outbox)),
            Destination::Finish => {
                Screen::Finish(Finish::new(in_play, &content.library, retries::left(in_play, save_data)))
            }
            Destination::Results => Screen::Results(Results::new(in_play)),
            Destination::Ending => {
                // The score is not held back by a scene whose theme does not load.
                if outbox.loaded_or_notice(in_play.begin_ending(content)).is_none() {
                    return self.open(Destination::Tally, context);
                }
                Screen::Ending(Ending::default())
            }
            Destination::Tally => return Ok(DrivenTrip::of(in_play).map(Tally::new).map(Screen::Tally)),
            Destination::Initials => {
                let signing = DrivenTrip::of(in_play).map(|driven| Initials::new(driven, save_data, outbox));
                return Ok(signing.map(Screen::Initials));
            }
            Destination::Scores => {
                let table = DrivenTrip::of(in_play).map(|driven| Scores::new(&driven, in_play, save_data.stored()));
                return Ok(table.map(Screen::Scores));
            }
            Destination::Leave => return self.open(where_it_was_chosen(context)?, context),
            Destination::Back => return Ok(self.beneath.take()),
            Destination::Editor => return Ok(self.waiting_editor.take().map(Screen::Editing)),
            Destination::Quit => {
                match self.editor() {
                    Some(editor) => editor.ask_to_close(outbox),
                    None => outbox.quit = true,
                }
                return if outbox.quit { Ok(None) } else { self.open(Destination::Editor, context) };
            }
        };
        Ok(Some(screen))
    }

    /// Whether it is showing or waiting.
    fn editor(&mut self) -> Option<&mut Editing> {
        match &mut self.current {
            Screen::Editing(editor) => Some(editor),
            _ => self.waiting_editor.as_mut(),
        }
    }

    /// An event from a device, with the gesture that it makes, if it makes one.
    pub fn input(&mut self, input: Input, gesture: Option<Gesture>, context: &mut Context) -> Next {
        match (&mut self.current, gesture) {
            (Screen::Editing(editor), _) => Ok(editor.input(input, &context.devices, &mut context.outbox)),
            (screen, Some(gesture)) => screen.act(gesture, context),
            (screen, None) if input == Input::ContactLost => Ok(screen.interrupted(&context.in_play)),
            (_, None) => Ok(None),
        }
    }

    pub fn hear(&mut self, reply: DiskReply, context: &mut Context) -> Next {
        match (reply, &mut self.current) {
            (DiskReply::Notice(notice), _) => context.outbox.notices.post(notice),
            (DiskReply::ContentChanged(changed), _) => {
                let includes_art = changed.includes_art;
                let has_restarted = reload::reload(*changed, context);
                if let Some(editor) = self.editor().filter(|_| includes_art) {
                    editor.follow(&context.content.library);
                }
                if let Screen::TrackFiles(files) = &mut self.current {
                    files.follow(&context.content.library);
                }
                if has_restarted && self.current.follows_a_finish() {
                    return Ok(Some(Destination::Resume));
                }
            }
            (DiskReply::TrackFound(found), Screen::TrackFiles(_)) => {
                return TrackFiles::open(*found, &context.content.library, &mut context.outbox).map(Some);
            }
            (DiskReply::TrackSaved(outcome), _) => {
                return Ok(self.editor().and_then(|editor| editor.saved(outcome, &mut context.outbox)));
            }
            (DiskReply::Interrupted, _) => {
                if let Some(editor) = self.editor() {
                    editor.interrupt(&mut context.outbox);
                }
                context.outbox.quit = true;
            }
            (DiskReply::Replays(files), Screen::Replays(replays)) => replays.list(files),
            (DiskReply::Replay(replay), Screen::Replays(replays)) => return Ok(Some(replays.opened(replay))),
            // The player has left the screen that asked.
            (DiskReply::Replays(_) | DiskReply::Replay(_) | DiskReply::TrackFound(_), _) => {}
        }
        Ok(None)
    }
}

fn open_split(stop: SplitStop, context: &mut Context) -> Result<Option<Screen>, Problem> {
    if let (SplitStop::Standings, Some(cup)) = (stop, &context.party.cup) {
        context.start_demo(cup.race.setup().track.clone())?;
    }
    let Context { party, content, save_data, outbox, .. } = context;
    let stop = if matches!(stop, SplitStop::Lobby) && party.members.is_empty() { SplitStop::Join } else { stop };
    Ok(match stop {
        SplitStop::Join => Join::new(party, save_data, content, outbox)?.map(Screen::Join),
        SplitStop::Lobby => Some(Screen::SplitLobby(SplitLobby::new(context)?)),
        SplitStop::Unplugged => Some(Screen::Unplugged(Unplugged::new(outbox))),
        SplitStop::Results => SplitResults::new(party).map(Screen::SplitResults),
        SplitStop::Standings => party.cup.as_ref().map(SplitStandings::new).map(Screen::SplitStandings),
        SplitStop::Podium => {
            let podium = party.cup.as_ref().map(|cup| SplitPodium::new(cup, content, outbox));
            podium.transpose()?.map(Screen::SplitPodium)
        }
    })
}

/// Whether a stage that is being played must first give way to a demo.
fn is_among_the_menus(destination: &Destination) -> bool {
    use Destination::{Career, Cups, Levels, Lobby, Records, Replays, Title, TripLobby};
    matches!(destination, Title(_) | Career(_) | Lobby(_) | TripLobby | Cups(_) | Levels(..) | Records | Replays)
}

/// Where the player chose the stage that is in play.
fn where_it_was_chosen(context: &Context) -> Result<Destination, Problem> {
    let in_play = &context.in_play;
    let category = in_play.category();
    Ok(match in_play.purpose() {
        Purpose::Cup(id) => Destination::Cups(Some(id.clone())),
        Purpose::Bonus(id) => Destination::Standings(context.content.library.cup(id)?),
        Purpose::Draft => Destination::Editor,
        Purpose::Replay | Purpose::Challenge => Destination::Replays,
        _ if in_play.is_split() && !in_play.is_driven_by_the_player() => Destination::Title(TitleItem::SplitScreen),
        _ if in_play.is_split() && context.party.cup.is_some() => Destination::Split(SplitStop::Standings),
        _ if in_play.is_split() => Destination::Split(SplitStop::Lobby),
        Purpose::Single if category.kind == Kind::Trip => Destination::TripLobby,
        Purpose::Single if category.kind != Kind::Track => {
            Destination::Levels(category.kind, Some(category.stage.clone()))
        }
        Purpose::Single | Purpose::Demo if in_play.is_time_trial() => Destination::Title(TitleItem::TimeTrial),
        Purpose::Single | Purpose::Demo => Destination::Title(TitleItem::QuickRace),
    })
}

/// Puts a replay's ghost in the stage in play, and tells the player what there is to beat.
pub fn take_on(challenge: Challenge, context: &mut Context) {
    context.outbox.notices.post(to_beat(&challenge));
    context.in_play.take_on(challenge);
}

fn put_in_play(start: Start, context: &mut Context) -> Result<(), Problem> {
    match start {
        Start::Race(setup) => {
            let seed = context.random.bits();
            context.start_race(Setup { seed, ..setup }, Purpose::Single)
        }
        Start::Today(setup) => context.start_race(setup, Purpose::Single),
        Start::Level(level) => context.start_stage(&level, Purpose::Single),
        Start::CupRace(cup_id, setup) => {
            context.start_race(setup, Purpose::Cup(cup_id.clone()))?;
            retries::pay_for_return(&cup_id, &mut context.save_data, &mut context.outbox);
            Ok(())
        }
        Start::Bonus(cup_id, level) => {
            context.start_stage(&level, Purpose::Bonus(cup_id))?;
            context.outbox.notices.post("Win it to start further up the next grid. Meet the par for more.");
            Ok(())
        }
        Start::Draft(track) => {
            let mut setup = context.chosen_setup(track)?;
            setup.rivals = context.save_data.settings().rivals;
            setup.difficulty = context.save_data.settings().difficulty;
            context.start_race(setup, Purpose::Draft)
        }
    }
}

/// The cup is saved only if its first track loads.
fn begin_cup(cup: &Cup, context: &mut Context) -> Result<(), Problem> {
    let settings = context.save_data.settings();
    let campaign = Campaign {
        difficulty: settings.difficulty,
        car: settings.car.clone(),
        paint: settings.paint,
        seed: context.random.bits() as u32,
        ..Campaign::default()
    };
    let setup = cup::next_setup(cup, &campaign, settings, &context.content.library)?;
    context.start_demo(setup.track)?;

    let mut progress = context.save_data.stored().cup(&cup.id);
    progress.campaign = Some(campaign);
    context.save_data.save_progress(&mut context.outbox, progress);
    Ok(())
}
