//! What the game asks of the disk, and what it is told in return. It never waits for an answer.

use std::path::PathBuf;

use time::Date;

use super::stored::{Career, CupProgress, Record, ScoreTable, Settings};
use crate::raster::Framebuffer;
use crate::scene::Preset;
use crate::sim::{Playthrough, Replay, ReplayLabel};
use crate::tools::editor::{RecoveryChange, Save, SaveOutcome};
use crate::world::{Library, Problem, Source, Stage};

#[derive(Debug)]
pub enum DiskRequest {
    SaveSettings(Box<SettingsChange>),
    SaveRecord(Box<Record>),
    SaveProgress(CupProgress),
    SaveCareer(Box<Career>),
    /// With only the scores that are to join those of its file.
    SaveScores(ScoreTable),
    SaveReplay(Box<Playthrough>),
    /// For the editor.
    FindTrack(TrackToEdit),
    /// From the editor.
    SaveTrack {
        path: PathBuf,
        save: Save,
    },
    /// Of the editor's work on the file at `track`.
    ChangeRecovery {
        track: PathBuf,
        change: RecoveryChange,
    },
    SavePreset {
        /// What its file is to be called, unless that is taken.
        stem: String,
        text: String,
    },
    SavePicture(Box<Framebuffer>),
    ListReplays,
    OpenReplay(PathBuf),
    /// It is answered with the list of those that are left.
    DeleteReplay(PathBuf),
}

#[derive(Debug)]
pub enum TrackToEdit {
    File(PathBuf),
    /// One among the user's tracks that is not there yet, and is called `stem` or something like it.
    New {
        stem: String,
        /// The id of the track that it starts as, if any.
        copy_of: Option<String>,
    },
}

#[derive(Debug)]
pub struct FoundTrack {
    pub id: String,
    pub path: PathBuf,
    /// What the file holds, if it is there.
    pub source: Option<Source>,
    /// As it was asked for.
    pub copy_of: Option<String>,
    /// The unsaved work that an earlier editor left.
    pub recovery: Option<Result<Source, Problem>>,
}

/// Only what differs between the two is saved, as another copy of the game may have changed the rest.
#[derive(Debug)]
pub struct SettingsChange {
    pub before: Settings,
    pub after: Settings,
}

#[derive(Debug)]
pub enum DiskReply {
    /// Something for the player to read.
    Notice(String),
    TrackFound(Box<FoundTrack>),
    /// How [`DiskRequest::SaveTrack`] went.
    TrackSaved(SaveOutcome),
    /// This one comes unasked, when a signal such as Ctrl-C tells the program to end. No question may be put.
    Interrupted,
    /// This one comes unasked, when a user saves a file.
    ContentChanged(Box<ChangedContent>),
    /// The saved replays, newest first.
    Replays(Vec<ListedReplay>),
    Replay(Box<Replay>),
}

#[derive(Debug)]
pub struct ListedReplay {
    pub path: PathBuf,
    /// When its file was written, in UTC.
    pub date: Option<Date>,
    pub label: Result<ReplayLabel, Problem>,
}

/// The content as it is on disk now.
#[derive(Debug)]
pub struct ChangedContent {
    pub library: Library,
    /// Whether a theme or a body is among what has changed.
    pub includes_art: bool,
    pub stage: Option<NamedFile<Stage>>,
    pub preset: Option<NamedFile<Preset>>,
}

/// A file that the command line named, perhaps by its path, as it loads now.
#[derive(Debug)]
pub struct NamedFile<T> {
    pub id: String,
    pub loaded: Result<T, Problem>,
}
