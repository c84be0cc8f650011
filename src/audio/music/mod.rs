//! The music: tunes written as text in `assets/music`, and the band that plays them.
//!
//! ```text
//! text ─► sheet (parts and lanes, in the words of `notation`) ─► song (timed notes) ─► band (voices) ─► echo
//! ```
//!
//! Every tune is read when the music is made, so that changing the tune allocates nothing.

mod band;
mod instruments;
mod notation;
mod sheet;
mod song;
mod voice;

#[cfg(test)]
mod tests;

use self::band::Band;
use self::sheet::Sheet;
use self::song::Song;
use super::signal::{BLOCK_SECONDS, Glide, SILENCE, Stereo, add_scaled, lerp, ramp};

/// One of the game's tunes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    /// For the title screen and the menus.
    Title,
    /// A bright race in a major key, for sea and sunshine.
    Seaside,
    /// A cool race in a minor key, for night and neon.
    Midnight,
    /// A hard, fast race, for heat and rock.
    Furnace,
    /// A galloping race, for forests and mountains.
    Summit,
    /// A calm one, for the ball games.
    Drifting,
}

macro_rules! files {
    ($($name:literal),+) => { [$(($name, include_str!(concat!("../../../assets/music/", $name)))),+] };
}

/// The name and the text of each tune's file, in the order of [`Tune`].
const FILES: [(&str, &str); 6] =
    files!["title.tune", "seaside.tune", "midnight.tune", "furnace.tune", "summit.tune", "drifting.tune"];

const FADE_OUT_SECONDS: f32 = 0.35;
/// The level of music that stands back: −10 dB.
const DUCKED_LEVEL: f32 = 0.32;
const DUCK_SECONDS: f32 = 0.1;

pub struct Music {
    songs: [Song; FILES.len()],
    playing: Option<Tune>,
    band: Band,
    /// Falls from 1 to 0 when the tune that is playing is no longer wanted.
    presence: f32,
    level: Glide,
}

impl Music {
    pub fn new() -> Self {
        let read = |(name, text)| Sheet::parse(text).unwrap_or_else(|fault| panic!("{name}:{fault}"));
        let songs = FILES.map(|file| Song::arrange(&read(file)));
        Self { songs, playing: None, band: Band::new(), presence: 0.0, level: Glide(1.0) }
    }

    /// Adds the next block. `ducking` is from 0 to 1.
    pub fn add(&mut self, mix: &mut Stereo, wanted: Option<Tune>, ducking: f32) {
        let level = lerp(1.0, DUCKED_LEVEL, ducking);
        if self.presence == 0.0 {
            self.playing = wanted;
            let Some(tune) = wanted else { return };
            // A tune starts from silence, so it needs no fade.
            self.band.start(&self.songs[tune as usize]);
            (self.presence, self.level) = (1.0, Glide(level));
        }
        let Some(tune) = self.playing else { return };

        let before = self.gain();
        let change = BLOCK_SECONDS / FADE_OUT_SECONDS;
        self.presence = (self.presence + if wanted == self.playing { change } else { -change }).clamp(0.0, 1.0);
        self.level.follow(level, DUCK_SECONDS);

        let mut block = SILENCE;
        self.band.add(&mut block, &self.songs[tune as usize]);
        add_scaled(mix, &block, ramp(before, self.gain()));
    }

    fn gain(&self) -> f32 {
        self.presence * self.presence * self.level.0
    }
}
