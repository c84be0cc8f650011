//! The player's choices. A key that a file lacks has its usual value, so a file from any earlier version opens.

use serde::{Deserialize, Serialize};

use super::file::StoredFile;
use super::radio::Channel;
use crate::audio::Volumes;
use crate::game::input::{Bindings, BindingsByModel};
use crate::math::Fixed;
use crate::scene::race::View;
use crate::scene::ui::HudForm;
use crate::sim::race::{Difficulty, Setup};
use crate::world::{CarSpec, Kind, Library, Problem, any_case, in_range};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Units {
    #[default]
    Kmh,
    Mph,
}

/// What the window needs to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Display {
    /// The size at which the window opens.
    #[serde(deserialize_with = "in_range::<64, 7680, _>")]
    pub width: u32,
    #[serde(deserialize_with = "in_range::<48, 4320, _>")]
    pub height: u32,
    pub full_screen: bool,
    /// About how many rows the picture has. It is enlarged by whatever whole number comes nearest.
    #[serde(deserialize_with = "in_range::<48, 4320, _>")]
    pub rows: u32,
    /// The most frames a second.
    #[serde(deserialize_with = "in_range::<10, 1000, _>")]
    pub frame_limit: u32,
}

impl Default for Display {
    fn default() -> Self {
        Self { width: 1280, height: 720, full_screen: false, rows: 360, frame_limit: 60 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// Ids. One that is not in the library stands for the first that is.
    pub track: String,
    pub trip: String,
    pub car: String,
    pub preset: String,
    /// From 1.
    #[serde(deserialize_with = "in_range::<1, 1000, _>")]
    pub paint: u32,
    #[serde(deserialize_with = "in_range::<1, { Setup::MOST_RIVALS as i64 }, _>")]
    pub rivals: u32,
    #[serde(deserialize_with = "any_case")]
    pub difficulty: Difficulty,
    /// Vehicles a kilometre in a quick race or a time trial. With 0 a track has its own, which is mostly none.
    #[serde(deserialize_with = "in_range::<0, { Setup::MOST_TRAFFIC as i64 }, _>")]
    pub traffic: u32,
    #[serde(deserialize_with = "any_case")]
    pub camera: View,
    pub assist: bool,
    #[serde(deserialize_with = "any_case")]
    pub units: Units,
    /// Whether the picture shakes and flashes.
    pub shake: bool,
    #[serde(deserialize_with = "any_case")]
    pub hud: HudForm,
    /// Whether what the career's stars would open is open without them.
    pub open_everything: bool,
    /// The music of a trip.
    #[serde(deserialize_with = "any_case")]
    pub radio: Channel,
    /// Those that last signed a high score.
    pub initials: String,
    /// Volumes, in tenths.
    #[serde(deserialize_with = "in_range::<0, 10, _>")]
    pub music: u32,
    #[serde(deserialize_with = "in_range::<0, 10, _>")]
    pub engines: u32,
    #[serde(deserialize_with = "in_range::<0, 10, _>")]
    pub effects: u32,
    pub display: Display,
    pub keys: Bindings,
    #[serde(skip_serializing_if = "BindingsByModel::is_empty")]
    pub pads: BindingsByModel,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            track: String::new(),
            trip: String::new(),
            car: String::new(),
            preset: String::new(),
            paint: 1,
            rivals: Setup::USUAL_RIVALS,
            difficulty: Difficulty::default(),
            traffic: 0,
            camera: View::default(),
            assist: true,
            units: Units::default(),
            shake: true,
            hud: HudForm::default(),
            open_everything: false,
            radio: Channel::default(),
            initials: String::new(),
            music: 8,
            engines: 10,
            effects: 10,
            display: Display::default(),
            keys: Bindings::default(),
            pads: BindingsByModel::new(),
        }
    }
}

impl Settings {
    pub const FILE: &str = "settings.toml";

    /// The car that is named, or else the first.
    pub fn chosen_car(&self, library: &Library) -> Result<CarSpec, Problem> {
        library.car(&self.car).or_else(|_| library.car(library.ids(Kind::Car)[0]))
    }

    /// The index of the chosen paint among a car's own, or of its last if it has too few.
    pub fn paint_index(&self, car: &CarSpec) -> usize {
        (self.paint as usize).min(car.paints.len()) - 1
    }

    pub fn volumes(&self) -> Volumes {
        // Squared, so that the steps sound even.
        let gain = |tenths: u32| Fixed::ratio((tenths * tenths).into(), 100);
        Volumes { music: gain(self.music), engines: gain(self.engines), effects: gain(self.effects) }
    }
}

impl StoredFile for Settings {
    const KIND: Kind = Kind::Settings;

    fn path(&self) -> String {
        Self::FILE.to_owned()
    }
}
