//! What a game is made from, and what it shows first.

use std::path::PathBuf;

use super::stored::Stored;
use crate::scene::Preset;
use crate::scene::race::View;
use crate::sim::{Challenge, Playthrough};
use crate::tools::editor::Editor;
use crate::world::Library;

#[derive(Default)]
pub struct Launch {
    pub library: Library,
    pub stored: Stored,
    /// Used in place of the stored one.
    pub preset: Option<Preset>,
    /// Names and values, in range, that are set on top of the preset.
    pub tweaks: Vec<(String, String)>,
    /// Used in place of the stored one, until the player chooses another.
    pub camera: Option<View>,
    /// Varies the races that the menus start.
    pub seed: u64,
    /// Whether somebody is watching, so that a frame on time matters more than one that repeats exactly.
    pub is_live: bool,
}

pub enum Opening {
    Title,
    Play(Playthrough),
    /// The playthrough of a replay.
    Watch(Playthrough),
    /// A try at beating a replay.
    Challenge(Playthrough, Challenge),
    Edit(Box<OpenTrack>),
}

/// A track that is open in the editor, and the file that it is saved to.
pub struct OpenTrack {
    pub editor: Editor,
    pub path: PathBuf,
}
