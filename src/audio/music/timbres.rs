//! What the instruments and the drums sound like. Each is only numbers; `voice` makes the sound.

use crate::audio::signal::lerp;
use crate::world::tune::{Drum, Instrument};

/// A value that starts at one number as a note is struck, and settles on another.
#[derive(Clone, Copy)]
pub struct Sweep {
    struck: f32,
    settled: f32,
}

impl Sweep {
    /// `bite` falls from 1 to 0 as the note settles.
    pub fn at(self, bite: f32) -> f32 {
        lerp(self.settled, self.struck, bite)
    }
}

#[derive(Clone, Copy)]
pub enum Wave {
    /// Two sawtooths, the second at `ratio` times the note, through a low-pass filter.
    Saws { ratio: f32 },
    /// A pulse that is high for the share `width` of its period, likewise.
    Pulse { width: f32 },
    /// A sine whose phase is bent by another, at `ratio` times the note.
    Modulated { ratio: f32 },
    /// A sine that falls in pitch, with a share of noise round the filter's.
    Drum { hertz: Sweep, rattle: f32 },
    /// Noise above the filter's frequency.
    Cymbal,
}

pub struct Timbre {
    pub wave: Wave,
    pub level: f32,
    /// From −1 to 1, added to the lane's position.
    pub rightward: f32,
    pub attack_seconds: f32,
    /// After the attack, the level falls toward `sustain` until the note is let go.
    pub decay_seconds: f32,
    pub sustain: f32,
    pub release_seconds: f32,
    /// The filter's hertz above the note, or for a modulated wave the turns by which it is bent, up to 1.
    pub brightness: Sweep,
    /// How long it takes to settle.
    pub bite_seconds: f32,
    /// As a share of the frequency.
    pub vibrato: f32,
}

const BRASS: Timbre = Timbre {
    wave: Wave::Saws { ratio: 1.005 },
    level: 0.105,
    rightward: 0.0,
    attack_seconds: 0.012,
    decay_seconds: 0.25,
    sustain: 0.75,
    release_seconds: 0.03,
    brightness: Sweep { struck: 3600.0, settled: 1900.0 },
    bite_seconds: 0.15,
    vibrato: 0.007,
};
const REED: Timbre = Timbre { wave: Wave::Pulse { width: 0.3 }, level: 0.08, ..BRASS };
const GUITAR: Timbre = Timbre { wave: Wave::Saws { ratio: 0.501 }, attack_seconds: 0.004, vibrato: 0.012, ..BRASS };
const FLUTE: Timbre = Timbre {
    wave: Wave::Modulated { ratio: 1.0 },
    attack_seconds: 0.025,
    brightness: Sweep { struck: 0.2, settled: 0.13 },
    sustain: 0.85,
    ..BRASS
};
const STRINGS: Timbre = Timbre {
    wave: Wave::Saws { ratio: 1.007 },
    attack_seconds: 0.15,
    release_seconds: 0.14,
    brightness: Sweep { struck: 1500.0, settled: 1500.0 },
    vibrato: 0.002,
    ..BRASS
};
const KEYS: Timbre = Timbre {
    wave: Wave::Modulated { ratio: 1.0 },
    level: 0.135,
    attack_seconds: 0.003,
    decay_seconds: 0.7,
    sustain: 0.15,
    release_seconds: 0.06,
    brightness: Sweep { struck: 0.21, settled: 0.08 },
    bite_seconds: 0.25,
    vibrato: 0.0,
    ..BRASS
};
const BELL: Timbre = Timbre {
    wave: Wave::Modulated { ratio: 4.0 },
    brightness: Sweep { struck: 0.13, settled: 0.02 },
    release_seconds: 0.2,
    ..KEYS
};
const MALLET: Timbre = Timbre {
    level: 0.18,
    decay_seconds: 0.2,
    sustain: 0.0,
    release_seconds: 0.1,
    brightness: Sweep { struck: 0.25, settled: 0.0 },
    bite_seconds: 0.03,
    ..BELL
};
const PLUCK: Timbre = Timbre {
    wave: Wave::Pulse { width: 0.4 },
    level: 0.1,
    decay_seconds: 0.14,
    release_seconds: 0.04,
    brightness: Sweep { struck: 3800.0, settled: 500.0 },
    bite_seconds: 0.06,
    ..KEYS
};
const THUMB: Timbre = Timbre {
    level: 0.13,
    decay_seconds: 0.3,
    sustain: 0.5,
    release_seconds: 0.015,
    brightness: Sweep { struck: 0.45, settled: 0.16 },
    bite_seconds: 0.08,
    ..KEYS
};
const GROWL: Timbre = Timbre {
    wave: Wave::Saws { ratio: 2.004 },
    level: 0.135,
    brightness: Sweep { struck: 1700.0, settled: 380.0 },
    ..THUMB
};
const SOFT: Timbre =
    Timbre { level: 0.11, attack_seconds: 0.012, brightness: Sweep { struck: 0.18, settled: 0.12 }, ..THUMB };

/// What sets one drum apart from another.
struct Percussion {
    wave: Wave,
    level: f32,
    /// It dies away at this pace, whether or not it is held.
    seconds: f32,
    filter_hertz: f32,
    rightward: f32,
}

impl Percussion {
    const fn timbre(self) -> Timbre {
        Timbre {
            wave: self.wave,
            level: self.level,
            rightward: self.rightward,
            attack_seconds: 0.001,
            decay_seconds: self.seconds,
            sustain: 0.0,
            release_seconds: self.seconds,
            brightness: Sweep { struck: self.filter_hertz, settled: self.filter_hertz },
            bite_seconds: 0.022,
            vibrato: 0.0,
        }
    }
}

const KICK: Percussion = Percussion {
    wave: Wave::Drum { hertz: Sweep { struck: 190.0, settled: 50.0 }, rattle: 0.05 },
    level: 0.27,
    seconds: 0.07,
    filter_hertz: 2000.0,
    rightward: 0.0,
};
const SNARE: Percussion = Percussion {
    wave: Wave::Drum { hertz: Sweep { struck: 280.0, settled: 180.0 }, rattle: 0.8 },
    level: 0.37,
    seconds: 0.055,
    filter_hertz: 3600.0,
    rightward: 0.05,
};
const RIM: Percussion = Percussion {
    wave: Wave::Drum { hertz: Sweep { struck: 900.0, settled: 760.0 }, rattle: 0.6 },
    level: 0.14,
    seconds: 0.014,
    filter_hertz: 2200.0,
    rightward: -0.2,
};
const HIGH_TOM: Percussion = Percussion {
    wave: Wave::Drum { hertz: Sweep { struck: 270.0, settled: 170.0 }, rattle: 0.2 },
    level: 0.2,
    seconds: 0.09,
    filter_hertz: 1200.0,
    rightward: -0.4,
};
const LOW_TOM: Percussion = Percussion {
    wave: Wave::Drum { hertz: Sweep { struck: 180.0, settled: 108.0 }, rattle: 0.2 },
    level: 0.22,
    seconds: 0.12,
    filter_hertz: 900.0,
    rightward: 0.4,
};
const HI_HAT: Percussion =
    Percussion { wave: Wave::Cymbal, level: 0.05, seconds: 0.018, filter_hertz: 5900.0, rightward: 0.35 };
const OPEN_HI_HAT: Percussion =
    Percussion { wave: Wave::Cymbal, level: 0.034, seconds: 0.08, filter_hertz: 5900.0, rightward: 0.35 };
const CRASH: Percussion =
    Percussion { wave: Wave::Cymbal, level: 0.04, seconds: 0.4, filter_hertz: 4200.0, rightward: -0.35 };

impl Timbre {
    pub fn of(instrument: Instrument) -> &'static Self {
        match instrument {
            Instrument::Keys => &KEYS,
            Instrument::Brass => &BRASS,
            Instrument::Reed => &REED,
            Instrument::Guitar => &GUITAR,
            Instrument::Flute => &FLUTE,
            Instrument::Strings => &STRINGS,
            Instrument::Bell => &BELL,
            Instrument::Mallet => &MALLET,
            Instrument::Pluck => &PLUCK,
            Instrument::Thumb => &THUMB,
            Instrument::Growl => &GROWL,
            Instrument::Soft => &SOFT,
            Instrument::Drum(Drum::Kick) => &const { KICK.timbre() },
            Instrument::Drum(Drum::Snare) => &const { SNARE.timbre() },
            Instrument::Drum(Drum::Rim) => &const { RIM.timbre() },
            Instrument::Drum(Drum::HighTom) => &const { HIGH_TOM.timbre() },
            Instrument::Drum(Drum::LowTom) => &const { LOW_TOM.timbre() },
            Instrument::Drum(Drum::HiHat) => &const { HI_HAT.timbre() },
            Instrument::Drum(Drum::OpenHiHat) => &const { OPEN_HI_HAT.timbre() },
            Instrument::Drum(Drum::Crash) => &const { CRASH.timbre() },
        }
    }
}
