//! What the game has to say and has not yet handed over: to the speaker, the disk, the player and the main loop.

use super::career::awards::Awards;
use super::disk::DiskRequest;
use super::notices::Notices;
use crate::audio::Cue;
use crate::world::Problem;

/// Room for the cues of a busy frame, so that a race allocates none.
const USUAL_CUES: usize = 32;

pub struct Outbox {
    cues: Vec<Cue>,
    requests: Vec<DiskRequest>,
    pub notices: Notices,
    pub awards: Awards,
    /// Whether the game should end.
    pub quit: bool,
}

impl Default for Outbox {
    fn default() -> Self {
        Self {
            cues: Vec::with_capacity(USUAL_CUES),
            requests: Vec::new(),
            notices: Notices::default(),
            awards: Awards::default(),
            quit: false,
        }
    }
}

impl Outbox {
    pub fn play(&mut self, cue: Cue) {
        self.cues.push(cue);
    }

    pub fn ask(&mut self, request: DiskRequest) {
        self.requests.push(request);
    }

    /// What has loaded. If it has not, the player is told why, so that one broken file in a list hides no other.
    pub fn loaded_or_notice<T>(&mut self, loaded: Result<T, Problem>) -> Option<T> {
        loaded.inspect_err(|problem| self.notices.post(problem)).ok()
    }

    pub fn take_cues(&mut self) -> impl Iterator<Item = Cue> {
        self.cues.drain(..)
    }

    pub fn take_requests(&mut self) -> impl Iterator<Item = DiskRequest> {
        self.requests.drain(..)
    }
}
