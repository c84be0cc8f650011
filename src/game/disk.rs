//! What the game asks of the disk, and what it is told in return. It never waits for an answer.

use std::path::PathBuf;

use super::reload::Fresh;
use super::stored::{CupProgress, Record, Settings};
use crate::raster::Framebuffer;
use crate::sim::{Playthrough, Replay};
use crate::world::Problem;

#[derive(Debug)]
pub enum DiskRequest {
    SaveSettings(Box<Settings>),
    SaveRecord(Box<Record>),
    SaveProgress(CupProgress),
    SaveReplay(Box<Playthrough>),
    /// The editor's track, with its text.
    SaveFile(PathBuf, String),
    /// With its text.
    SavePreset(String),
    SavePicture(Box<Framebuffer>),
    ListReplays,
    OpenReplay(PathBuf),
}

#[derive(Debug)]
pub enum DiskReply {
    /// Something for the player to read.
    Notice(String),
    /// How [`DiskRequest::SaveFile`] went.
    Saved(Result<(), Problem>),
    Fresh(Box<Fresh>),
    /// The saved replays, newest first.
    Replays(Vec<PathBuf>),
    Replay(Box<Replay>),
}
