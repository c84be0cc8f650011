//! The settings of a track and of a point: what each is called, its key, and the group that it is shown in.

use super::mode::Mode;
use crate::keys::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Theme,
    Weather,
    /// A ring, or an open road.
    Shape,
    Laps,
    /// The width of the whole road.
    Road,
    Lanes,
    Oncoming,
    Traffic,
    Height,
    /// The width of the road at one point.
    Width,
    Boost,
    Ice,
    Jump,
    /// The kind of the point's row of obstacles.
    Row,
    /// Where the middle of that row is.
    Across,
    /// How much of the road it covers.
    Span,
    Tunnel,
    /// The sides that are open country from the point on.
    Rough,
    Start,
    Name,
    Verge,
    /// Of the scenery.
    Seed,
    Zone,
    /// The one in hand.
    Picture,
    PictureHeight,
    Tracing,
    TracingWidth,
    TracingFade,
}

/// The settings of the track take turns on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrackPage {
    Race,
    Road,
}

impl TrackPage {
    pub const LINES: usize = 4;

    pub fn other(self) -> Self {
        if self == Self::Race { Self::Road } else { Self::Race }
    }

    pub fn settings(self) -> [Setting; Self::LINES] {
        match self {
            Self::Race => [Setting::Theme, Setting::Weather, Setting::Shape, Setting::Laps],
            Self::Road => [Setting::Road, Setting::Lanes, Setting::Oncoming, Setting::Traffic],
        }
    }
}

impl Setting {
    pub const OF_POINT: [Self; 11] = [
        Self::Height,
        Self::Width,
        Self::Boost,
        Self::Ice,
        Self::Jump,
        Self::Row,
        Self::Across,
        Self::Span,
        Self::Tunnel,
        Self::Rough,
        Self::Start,
    ];

    pub const OF_LOOKS: [Self; 4] = [Self::Name, Self::Theme, Self::Verge, Self::Seed];
    pub const OF_PICTURE: [Self; 2] = [Self::Picture, Self::PictureHeight];
    pub const OF_TRACING: [Self; 3] = [Self::Tracing, Self::TracingWidth, Self::TracingFade];

    /// A letter means what it is shown beside in the mode. The name can be changed in any.
    pub fn of_key(key: Key, mode: Mode) -> Option<Self> {
        let groups: &[&[Self]] = match mode {
            Mode::Road => &[&TrackPage::Race.settings(), &TrackPage::Road.settings(), &Self::OF_POINT],
            Mode::Dress => &[&Self::OF_LOOKS, &[Self::Zone], &Self::OF_PICTURE],
            Mode::Trace => &[&Self::OF_TRACING],
        };
        groups.iter().copied().flatten().copied().chain([Self::Name]).find(|setting| setting.key() == key)
    }

    /// The key that steps it.
    pub fn key(self) -> Key {
        match self {
            Self::Theme => Key::T,
            Self::Weather => Key::E,
            Self::Shape => Key::C,
            Self::Laps => Key::L,
            Self::Road => Key::R,
            Self::Lanes => Key::K,
            Self::Oncoming => Key::M,
            Self::Traffic => Key::V,
            Self::Height => Key::H,
            Self::Width => Key::W,
            Self::Boost => Key::B,
            Self::Ice => Key::I,
            Self::Jump => Key::J,
            Self::Row => Key::O,
            Self::Across => Key::A,
            Self::Span => Key::P,
            Self::Tunnel => Key::U,
            Self::Rough => Key::G,
            Self::Start => Key::S,
            Self::Name => Key::F2,
            Self::Verge => Key::V,
            Self::Seed => Key::S,
            Self::Zone => Key::O,
            Self::Picture | Self::Tracing => Key::P,
            Self::PictureHeight => Key::H,
            Self::TracingWidth => Key::W,
            Self::TracingFade => Key::A,
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Theme => "Theme",
            Self::Weather => "Weather",
            Self::Shape => "Shape",
            Self::Laps => "Laps",
            Self::Road => "Road",
            Self::Lanes => "Lanes",
            Self::Oncoming => "Against",
            Self::Traffic => "Traffic",
            Self::Height => "Height",
            Self::Width => "Width",
            Self::Boost => "Boost",
            Self::Ice => "Ice",
            Self::Jump => "Jump",
            Self::Row => "Objects",
            Self::Across => "Across",
            Self::Span => "Span",
            Self::Tunnel => "Tunnel",
            Self::Rough => "Rough",
            Self::Start => "Start",
            Self::Name => "Name",
            Self::Verge => "Verge",
            Self::Seed => "Scenery",
            Self::Zone => "Zone",
            Self::Picture | Self::Tracing => "Picture",
            Self::PictureHeight => "Height",
            Self::TracingWidth => "Width",
            Self::TracingFade => "Fade",
        }
    }
}
