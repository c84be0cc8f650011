//! The files that a command reads, which none of its outputs may be.

use std::path::PathBuf;

use super::args::{PictureArgs, RaceArgs};
use crate::world::{Kind, Library};

/// The scripts, and the stage unless it is named by its id.
pub fn of_race(race: &RaceArgs, library: &Library) -> Vec<PathBuf> {
    let mut inputs = race.inputs.clone();
    if library.find_stage(&race.stage.to_string_lossy()).is_err() {
        inputs.push(race.stage.clone());
    }
    inputs
}

/// Those of the race, the preset unless it is named by its id, and the files of the user's themes and pictures.
pub fn of_drawn_race(race: &RaceArgs, picture: &PictureArgs, library: &Library) -> Vec<PathBuf> {
    let mut inputs = of_race(race, library);
    let is_path = |name: &PathBuf| library.find(Kind::Preset, &name.to_string_lossy()).is_err();
    inputs.extend(picture.preset.clone().filter(is_path));
    inputs.extend(library.picture_files());
    inputs
}
