//! The instruments and the drums that a tune can name. `audio` knows what each sounds like.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Instrument {
    #[default]
    Keys,
    Brass,
    Reed,
    Guitar,
    Flute,
    Strings,
    Bell,
    Mallet,
    Pluck,
    Thumb,
    Growl,
    Soft,
    Drum(Drum),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drum {
    Kick,
    Snare,
    Rim,
    HighTom,
    LowTom,
    HiHat,
    OpenHiHat,
    Crash,
}

impl Instrument {
    /// Those that play notes, by the names that tunes call them.
    pub const NAMED: [(&str, Self); 12] = [
        ("keys", Self::Keys),
        ("brass", Self::Brass),
        ("reed", Self::Reed),
        ("guitar", Self::Guitar),
        ("flute", Self::Flute),
        ("strings", Self::Strings),
        ("bell", Self::Bell),
        ("mallet", Self::Mallet),
        ("pluck", Self::Pluck),
        ("thumb", Self::Thumb),
        ("growl", Self::Growl),
        ("soft", Self::Soft),
    ];

    pub(super) fn named(wanted: &str) -> Option<Self> {
        Self::NAMED.into_iter().find(|(name, _)| *name == wanted).map(|(_, instrument)| instrument)
    }
}

impl Drum {
    /// The one that a tune writes as `letter`.
    pub(super) fn written(letter: char) -> Option<Self> {
        Some(match letter {
            'k' => Self::Kick,
            's' => Self::Snare,
            'r' => Self::Rim,
            't' => Self::HighTom,
            'l' => Self::LowTom,
            'h' => Self::HiHat,
            'o' => Self::OpenHiHat,
            'c' => Self::Crash,
            _ => return None,
        })
    }
}
