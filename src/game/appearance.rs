//! How a stage is pictured: the renderer's constants, the camera, and the size of the frame.

use super::outbox::Outbox;
use super::save_data::SaveData;
use super::stored::Settings;
use crate::constants::Constants;
use crate::math::Fixed;
use crate::raster::Size;
use crate::scene::Preset;
use crate::scene::race::View;
use crate::scene::ui::pixels_per_point;

/// What the size is taken to be until a frame has been drawn.
const FIRST_SIZE: Size = Size { width: 640, height: 360 };

pub struct Appearance {
    pub constants: Constants,
    /// Of the last frame.
    pub size: Size,
    camera: View,
    /// What the constants were loaded from, and the names and values that the command line set on top of it.
    preset: Preset,
    tweaks: Vec<(String, String)>,
}

impl Appearance {
    pub fn new(preset: Preset, tweaks: Vec<(String, String)>, camera: View) -> Self {
        Self { constants: preset.tweaked(&tweaks), size: FIRST_SIZE, camera, preset, tweaks }
    }

    pub fn preset(&self) -> &Preset {
        &self.preset
    }

    /// The tweaks outlast a new version of the same preset, but not a change to another.
    pub fn use_preset(&mut self, preset: Preset) {
        if preset.id != self.preset.id {
            self.tweaks.clear();
        }
        self.constants = preset.tweaked(&self.tweaks);
        self.preset = preset;
    }

    /// The constants as the settings leave them.
    pub fn constants_in_force(&self, settings: &Settings) -> Constants {
        let mut constants = self.constants.clone();
        if !settings.shake {
            constants.shake = Fixed::ZERO;
        }
        settings.hud.limit(&mut constants);
        constants
    }

    pub fn camera(&self) -> View {
        self.camera
    }

    /// Changes to the next camera, and has the choice remembered.
    pub fn next_camera(&mut self, save_data: &mut SaveData, outbox: &mut Outbox) {
        self.camera = self.camera.next();
        save_data.change_settings(outbox, |settings| settings.camera = self.camera);
    }

    /// The point, as menus are measured, in which a pixel of the frame lies.
    pub fn point_at(&self, pixel: [i32; 2]) -> [i32; 2] {
        let scale = pixels_per_point(self.size);
        pixel.map(|coordinate| coordinate.div_euclid(scale))
    }

    pub fn width_in_points(&self) -> i32 {
        i32::from(self.size.width) / pixels_per_point(self.size)
    }
}
