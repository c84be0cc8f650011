//! Where a screen can send the player. These are plain values, so that no screen has to know another.

use std::sync::Arc;

use super::cup::CupUnderWay;
use super::launch::OpenTrack;
use crate::sim::Replay;
use crate::sim::race::Setup;
use crate::world::{Cup, Kind, Problem, Stage, Track};

/// A screen's answer: where to go, if anywhere, or what has gone wrong.
pub type Next = Result<Option<Destination>, Problem>;

pub enum Destination {
    /// With the cursor on this row.
    Title(TitleItem),
    Lobby(RaceMode),
    /// With the cursor on the card with this index, or else on the one to try next.
    Career(Option<usize>),
    /// The career's tracks, to choose one for a lobby.
    Tracks(TracksFor),
    Today,
    /// On the trip that is in play, or else the one that was last chosen.
    TripLobby,
    /// Where a word is typed, to race on the track that it makes.
    Word,
    Garage(Outing),
    /// With the cursor on the cup that has this id, or else on one that is under way.
    Cups(Option<String>),
    /// Begins a cup, with the car and the level that the settings name, and shows its standings.
    NewCup(Cup),
    Standings(Cup),
    Podium(Box<CupUnderWay>),
    /// Of Roll or Draw, with the cursor on the level that has this id, or else on the first that has not been won.
    Levels(Kind, Option<String>),
    Records,
    Replays,
    /// Where a track is chosen to edit.
    TrackFiles,
    /// The editor, from which the way back is to the title.
    Edit(Box<OpenTrack>),
    Settings,
    Keys,
    Pads,
    /// The keys' screen, with the cursor on the way to the pads.
    KeysAfterPads,

    Split(SplitStop),

    /// Puts a stage in play.
    Start(Box<Start>),
    Watch(Box<Replay>),
    /// Has the player race its ghost.
    Challenge(Box<Replay>),
    /// The stage in play, from where it is.
    Resume,
    /// The stage in play, from its beginning.
    Restart,
    Pause,
    /// The pause menu, with the cursor on the way to the settings.
    PauseAfterSettings,
    /// The moments after the finish of a race.
    Flag,
    Finish,
    Results,
    /// What follows the flag of a trip, in this order. One that was not finished has no ending.
    Ending,
    Tally,
    Initials,
    /// Of the trip in play, which may be the lobby's demo.
    Scores,
    /// From the stage in play, to where it was chosen.
    Leave,

    /// The screen that this one was opened over, as it was left. The garage and the tables are opened so.
    Back,
    /// The editor, as it was left.
    Editor,
    /// Ends the game, by way of the editor if that has work to save.
    Quit,
}

/// The screens that only a split screen has.
#[derive(Clone, Copy)]
pub enum SplitStop {
    Join,
    Lobby,
    /// A race waits for a pad.
    Unplugged,
    Results,
    /// These two are a cup's.
    Standings,
    Podium,
}

/// A stage for the player to play.
pub enum Start {
    /// A quick race, a time trial or a trip. It is given a new seed.
    Race(Setup),
    /// Today's race, which keeps its seed.
    Today(Setup),
    Level(Stage),
    /// A race of the cup with this id.
    CupRace(String, Setup),
    /// A level between two races of the cup with this id.
    Bonus(String, Stage),
    /// A race on the track that is open in the editor.
    Draft(Arc<Track>),
}

impl From<Start> for Destination {
    fn from(start: Start) -> Self {
        Self::Start(Box::new(start))
    }
}

/// A row of the title's menu.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TitleItem {
    RoadTrip,
    QuickRace,
    Cups,
    Career,
    Today,
    TimeTrial,
    Word,
    SplitScreen,
    Roll,
    LineBall,
    Records,
    Replays,
    Editor,
    Settings,
    Quit,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RaceMode {
    QuickRace,
    TimeTrial,
}

/// The lobby that a track is being chosen for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TracksFor {
    OnePlayer(RaceMode),
    SplitScreen,
}

/// What a car is being chosen for.
pub enum Outing {
    Race(Box<Setup>),
    Cup(Cup),
}
