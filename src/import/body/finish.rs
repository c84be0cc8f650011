//! What a model says of the look of a surface: its colour, and what its names tell.

use super::names::{End, Role};

/// All that is known of one group of triangles.
#[derive(Clone, Debug)]
pub struct Finish {
    /// Its material's name, or its object's if it has no material or that says more.
    pub name: String,
    pub has_material: bool,
    pub role: Option<Role>,
    /// The end of the car that its names put it at.
    pub end: Option<End>,
    pub colour: Option<Srgb>,
}

/// The hues within some degrees of one.
#[derive(Clone, Copy)]
pub struct Hues {
    pub middle: f64,
    pub either_way: f64,
}

impl Hues {
    const RED: Self = Self { middle: 0.0, either_way: 15.0 };
    pub const AMBER: Self = Self { middle: 40.0, either_way: 20.0 };
    pub const BLUISH: Self = Self { middle: 205.0, either_way: 35.0 };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Srgb(pub [u8; 3]);

impl Srgb {
    /// From channels of 0 to 1.
    pub fn of(channels: [f32; 3]) -> Self {
        Self(channels.map(|channel| (channel * 255.0).round() as u8))
    }

    /// From amounts of light, by the transfer function of sRGB.
    pub fn of_linear(channels: [f32; 3]) -> Self {
        let encoded =
            |light: f32| if light <= 0.003_130_8 { 12.92 * light } else { 1.055 * light.powf(1.0 / 2.4) - 0.055 };
        Self::of(channels.map(encoded))
    }

    fn channels(self) -> [f64; 3] {
        self.0.map(|channel| f64::from(channel) / 255.0)
    }

    /// How light it looks, from 0 to 1.
    pub fn luma(self) -> f64 {
        let [red, green, blue] = self.channels();
        0.299 * red + 0.587 * green + 0.114 * blue
    }

    /// How far it is from a grey, from 0 to 1.
    pub fn chroma(self) -> f64 {
        let [red, green, blue] = self.channels();
        red.max(green).max(blue) - red.min(green).min(blue)
    }

    /// In degrees from 0 to 360: red is 0, green 120 and blue 240. A colour that is nearly grey has none.
    pub fn hue(self) -> Option<f64> {
        const GREYISH: f64 = 0.14;
        let [red, green, blue] = self.channels();
        let radians = (3f64.sqrt() * (green - blue)).atan2(2.0 * red - green - blue);
        (self.chroma() > GREYISH).then(|| radians.to_degrees().rem_euclid(360.0))
    }

    pub fn is_among(self, hues: Hues) -> bool {
        let turn_to = |hue: f64| (hue - hues.middle + 180.0).rem_euclid(360.0) - 180.0;
        self.hue().is_some_and(|hue| turn_to(hue).abs() <= hues.either_way)
    }

    pub fn is_red(self) -> bool {
        const LEAST_CHROMA: f64 = 0.35;
        self.is_among(Hues::RED) && self.chroma() > LEAST_CHROMA
    }

    /// The largest difference in one channel, from 0 to 1.
    pub fn distance(self, other: Self) -> f64 {
        let differences = self.0.into_iter().zip(other.0).map(|(own, other)| own.abs_diff(other));
        f64::from(differences.max().unwrap_or(0)) / 255.0
    }
}

impl std::fmt::Display for Srgb {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}
