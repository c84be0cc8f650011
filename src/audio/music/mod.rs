//! The music: tunes written as text in `assets/music`, and the sequencer that plays them.
//!
//! ```text
//! text ─► tune file (parts and lanes, in the words of `notation`) ─► song (timed notes) ─► sequencer (voices) ─► echo
//! ```
//!
//! Every tune is read when the music is made, so that changing the tune allocates nothing.

mod instruments;
mod notation;
mod sequencer;
mod song;
mod tune_file;
mod voice;

#[cfg(test)]
mod tests;

use self::sequencer::Sequencer;
use self::song::Song;
use self::tune_file::TuneFile;
use super::signal::{BLOCK_SECONDS, Glide, SILENCE, Stereo, add_scaled, lerp, ramp};

/// One of the game's tunes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    /// For the title screen and the menus.
    Title,
    /// A bright race in a major pitch, for sea and sunshine.
    Seaside,
    /// A cool race in a minor pitch, for night and neon.
    Midnight,
    /// A hard, fast race, for heat and rock.
    Furnace,
    /// A galloping race, for forests and mountains.
    Summit,
    /// A calm one, for the ball games.
    Drifting,
    /// A rolling race of drums and mallets, for the open plain.
    Stampede,
    /// A glittering race of bells, for ice and the night sky.
    Polar,
}

/// A file of `assets/music`, built into the program.
struct BuiltIn {
    name: &'static str,
    text: &'static str,
}

impl BuiltIn {
    fn song(&self) -> Song {
        let file = TuneFile::parse(self.text).unwrap_or_else(|fault| panic!("{}:{fault}", self.name));
        Song::arrange(&file)
    }
}

macro_rules! files {
    ($($name:literal),+) => {
        [$(BuiltIn { name: $name, text: include_str!(concat!("../../../assets/music/", $name)) }),+]
    };
}

/// In the order of [`Tune`].
const FILES: [BuiltIn; 8] = files![
    "title.tune",
    "seaside.tune",
    "midnight.tune",
    "furnace.tune",
    "summit.tune",
    "drifting.tune",
    "stampede.tune",
    "polar.tune"
];

const FADE_OUT_SECONDS: f32 = 0.35;
/// The level of music that stands back: −10 dB.
const DUCKED_LEVEL: f32 = 0.32;
const DUCK_SECONDS: f32 = 0.1;

pub struct Music {
    songs: [Song; FILES.len()],
    playing: Option<Tune>,
    sequencer: Sequencer,
    /// Falls from 1 to 0 when the tune that is playing is no longer wanted.
    presence: f32,
    level: Glide,
}

impl Music {
    pub fn new() -> Self {
        let songs = FILES.map(|file| file.song());
        Self { songs, playing: None, sequencer: Sequencer::new(), presence: 0.0, level: Glide(1.0) }
    }

    /// Adds the next block. `ducking` is from 0 to 1.
    pub fn add(&mut self, mix: &mut Stereo, wanted: Option<Tune>, ducking: f32) {
        let level = lerp(1.0, DUCKED_LEVEL, ducking);
        if self.presence == 0.0 {
            self.playing = wanted;
            let Some(tune) = wanted else { return };
            // A tune starts from silence, so it needs no fade.
            self.sequencer.start(&self.songs[tune as usize]);
            self.presence = 1.0;
            self.level = Glide(level);
        }
        let Some(tune) = self.playing else { return };

        let before = self.gain();
        let step = BLOCK_SECONDS / FADE_OUT_SECONDS;
        let change = if wanted == self.playing { step } else { -step };
        self.presence = (self.presence + change).clamp(0.0, 1.0);
        self.level.follow(level, DUCK_SECONDS);

        let mut block = SILENCE;
        self.sequencer.add(&mut block, &self.songs[tune as usize]);
        add_scaled(mix, &block, ramp(before, self.gain()));
    }

    fn gain(&self) -> f32 {
        self.presence * self.presence * self.level.0
    }
}
