//! The instruments and drums that a tune can name. Each is only numbers; `voice` makes the sound.

#[derive(Clone, Copy)]
pub enum Wave {
    /// Two sawtooths, the second at `ratio` times the note, through a low-pass filter.
    Saws { ratio: f32 },
    /// A pulse that is high for the share `width` of its period, likewise.
    Pulse { width: f32 },
    /// A sine whose phase is bent by another, at `ratio` times the note.
    Modulated { ratio: f32 },
    /// A sine that falls from one frequency to the other, with a share of noise round the filter's.
    Drum { hertz: [f32; 2], rattle: f32 },
    /// Noise above the filter's frequency.
    Cymbal,
}

pub struct Instrument {
    pub wave: Wave,
    pub level: f32,
    /// From −1 to 1, added to the lane's place.
    pub rightward: f32,
    pub attack_seconds: f32,
    /// After the attack, the level falls toward `sustain` until the note is let go.
    pub decay_seconds: f32,
    pub sustain: f32,
    pub release_seconds: f32,
    /// As the note is struck, and once it has settled: the filter's hertz above the note, or for a modulated wave
    /// the turns by which it is bent, up to 1.
    pub brightness: [f32; 2],
    /// How long it takes to settle.
    pub bite_seconds: f32,
    /// As a share of the frequency.
    pub vibrato: f32,
}

const BRASS: Instrument = Instrument {
    wave: Wave::Saws { ratio: 1.005 },
    level: 0.105,
    rightward: 0.0,
    attack_seconds: 0.012,
    decay_seconds: 0.25,
    sustain: 0.75,
    release_seconds: 0.03,
    brightness: [3600.0, 1900.0],
    bite_seconds: 0.15,
    vibrato: 0.007,
};
const REED: Instrument = Instrument { wave: Wave::Pulse { width: 0.3 }, level: 0.08, ..BRASS };
const GUITAR: Instrument =
    Instrument { wave: Wave::Saws { ratio: 0.501 }, attack_seconds: 0.004, vibrato: 0.012, ..BRASS };
const FLUTE: Instrument = Instrument {
    wave: Wave::Modulated { ratio: 1.0 },
    attack_seconds: 0.025,
    brightness: [0.2, 0.13],
    sustain: 0.85,
    ..BRASS
};
const STRINGS: Instrument = Instrument {
    wave: Wave::Saws { ratio: 1.007 },
    attack_seconds: 0.15,
    release_seconds: 0.14,
    brightness: [1500.0, 1500.0],
    vibrato: 0.002,
    ..BRASS
};
const KEYS: Instrument = Instrument {
    wave: Wave::Modulated { ratio: 1.0 },
    level: 0.135,
    attack_seconds: 0.003,
    decay_seconds: 0.7,
    sustain: 0.15,
    release_seconds: 0.06,
    brightness: [0.21, 0.08],
    bite_seconds: 0.25,
    vibrato: 0.0,
    ..BRASS
};
const BELL: Instrument =
    Instrument { wave: Wave::Modulated { ratio: 4.0 }, brightness: [0.13, 0.02], release_seconds: 0.2, ..KEYS };
const MALLET: Instrument = Instrument {
    level: 0.18,
    decay_seconds: 0.2,
    sustain: 0.0,
    release_seconds: 0.1,
    brightness: [0.25, 0.0],
    bite_seconds: 0.03,
    ..BELL
};
const PLUCK: Instrument = Instrument {
    wave: Wave::Pulse { width: 0.4 },
    level: 0.1,
    decay_seconds: 0.14,
    release_seconds: 0.04,
    brightness: [3800.0, 500.0],
    bite_seconds: 0.06,
    ..KEYS
};
const THUMB: Instrument = Instrument {
    level: 0.13,
    decay_seconds: 0.3,
    sustain: 0.5,
    release_seconds: 0.015,
    brightness: [0.45, 0.16],
    bite_seconds: 0.08,
    ..KEYS
};
const GROWL: Instrument =
    Instrument { wave: Wave::Saws { ratio: 2.004 }, level: 0.135, brightness: [1700.0, 380.0], ..THUMB };
const SOFT: Instrument = Instrument { level: 0.11, attack_seconds: 0.012, brightness: [0.18, 0.12], ..THUMB };

/// A lane plays the first unless it is told otherwise.
pub static INSTRUMENTS: [(&str, Instrument); 12] = [
    ("keys", KEYS),
    ("brass", BRASS),
    ("reed", REED),
    ("guitar", GUITAR),
    ("flute", FLUTE),
    ("strings", STRINGS),
    ("bell", BELL),
    ("mallet", MALLET),
    ("pluck", PLUCK),
    ("thumb", THUMB),
    ("growl", GROWL),
    ("soft", SOFT),
];

/// A drum dies away at the same pace, whether or not it is held.
const fn drum(wave: Wave, level: f32, seconds: f32, filter_hertz: f32, rightward: f32) -> Instrument {
    Instrument {
        wave,
        level,
        rightward,
        attack_seconds: 0.001,
        decay_seconds: seconds,
        sustain: 0.0,
        release_seconds: seconds,
        brightness: [filter_hertz; 2],
        bite_seconds: 0.022,
        vibrato: 0.0,
    }
}

/// Kick, snare, rim, high tom, low tom, hi-hat, open hi-hat and crash.
pub static DRUMS: [(char, Instrument); 8] = [
    ('k', drum(Wave::Drum { hertz: [190.0, 50.0], rattle: 0.05 }, 0.27, 0.07, 2000.0, 0.0)),
    ('s', drum(Wave::Drum { hertz: [280.0, 180.0], rattle: 0.8 }, 0.37, 0.055, 3600.0, 0.05)),
    ('r', drum(Wave::Drum { hertz: [900.0, 760.0], rattle: 0.6 }, 0.14, 0.014, 2200.0, -0.2)),
    ('t', drum(Wave::Drum { hertz: [270.0, 170.0], rattle: 0.2 }, 0.2, 0.09, 1200.0, -0.4)),
    ('l', drum(Wave::Drum { hertz: [180.0, 108.0], rattle: 0.2 }, 0.22, 0.12, 900.0, 0.4)),
    ('h', drum(Wave::Cymbal, 0.05, 0.018, 5900.0, 0.35)),
    ('o', drum(Wave::Cymbal, 0.034, 0.08, 5900.0, 0.35)),
    ('c', drum(Wave::Cymbal, 0.04, 0.4, 4200.0, -0.35)),
];
