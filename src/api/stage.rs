//! A stage, with the content that it was found among.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use crate::platform::files;
use crate::platform::files::sources::{Sources, built_in_with_needs_of};
use crate::world::{self, Library, Problem};

/// Something to play: a track, a trip, or a level of Roll or Draw.
#[derive(Clone, Debug)]
pub struct Stage {
    pub(super) loaded: world::Stage,
    /// Its theme and the cars come from here.
    pub(super) library: Arc<Library>,
}

impl Stage {
    /// Loads a built-in stage by its id, in any letter case, or a file by its path. A file finds the themes, pictures,
    /// tunes and legs that it names around it, but nothing in the user's folder.
    ///
    /// # Errors
    ///
    /// If there is no such stage, or its file is unreadable or wrong.
    pub fn load(name: impl AsRef<Path>) -> Result<Self, Problem> {
        // There is only one, so that a viewer can tell that two stages have the same content.
        static BUILT_IN: LazyLock<Arc<Library>> = LazyLock::new(Arc::default);
        let name = name.as_ref();
        let library = built_in_with_needs_of(name).map_or_else(|| BUILT_IN.clone(), Arc::new);
        Self::among(library, name)
    }

    /// Like [`load`](Self::load), with the user's own content too, as the game finds it: in `RASTERWAY_HOME` if that is
    /// set, and laid out around a file that is given by its path. A simulation of the stage can then have the user's
    /// cars, and a viewer shows the user's themes.
    ///
    /// # Errors
    ///
    /// As for `load`.
    pub fn load_installed(name: impl AsRef<Path>) -> Result<Self, Problem> {
        Self::with_folder(&files::home(), name.as_ref())
    }

    /// Like [`load_installed`](Self::load_installed), from any folder that is laid out as the user's is, with `tracks`,
    /// `themes`, `cars` and so on within it.
    ///
    /// # Errors
    ///
    /// As for `load`, and if there is no such folder.
    pub fn load_from(folder: impl AsRef<Path>, name: impl AsRef<Path>) -> Result<Self, Problem> {
        let folder = folder.as_ref();
        if !folder.is_dir() {
            return Err(Problem::in_file(folder.display(), "there is no such folder"));
        }
        Self::with_folder(folder, name.as_ref())
    }

    fn with_folder(folder: &Path, name: &Path) -> Result<Self, Problem> {
        let mut around_the_file = Sources::default();
        around_the_file.add_around(name)?;
        Self::among(Arc::new(around_the_file.quiet_library(folder)), name)
    }

    fn among(library: Arc<Library>, name: &Path) -> Result<Self, Problem> {
        Ok(Self { loaded: files::load_stage(name, &library)?, library })
    }
}

#[cfg(test)]
mod tests {
    use crate::raster::{DrawList, Framebuffer, Rasterizer, Size};
    use crate::{RaceOptions, Simulation, Stage, Viewer};

    const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/1");

    #[test]
    fn a_stage_from_a_folder_is_raced_in_its_cars_and_drawn_in_its_theme() {
        let elsewhere = tempfile::tempdir().unwrap();
        let track = elsewhere.path().join("pasture.toml");
        let harbour = include_str!("../../tests/formats/1/tracks/harbour.toml");
        std::fs::write(&track, harbour.replace("coast", "meadow")).unwrap();
        let stage = Stage::load_from(FOLDER, &track).unwrap();
        let options = RaceOptions { car: Some("dart".into()), ..RaceOptions::default() };
        let simulation = Simulation::with_options(&stage, &options).unwrap();

        let size = Size { width: 160, height: 90 };
        let mut list = DrawList::new(size);
        let mut frame = Framebuffer::new(size);
        Viewer::new(&simulation).unwrap().draw(&simulation, &mut list);
        Rasterizer::default().draw(&list, frame.pixels_mut());
        assert!(frame.pixels().iter().any(|&pixel| pixel != frame.pixels()[0]));

        assert!(Stage::load_from(FOLDER, "Harbour").is_ok() && Stage::load("harbour").is_err());
        assert!(Stage::load(&track).is_err());
        assert!(Simulation::with_options(&Stage::load("riviera").unwrap(), &options).is_err());
    }

    #[test]
    fn a_stage_that_is_given_by_its_path_brings_what_is_laid_out_around_it() {
        let empty = tempfile::tempdir().unwrap();
        let stage = Stage::load_from(empty.path(), format!("{FOLDER}/tracks/harbour.toml")).unwrap();
        let options = RaceOptions { car: Some("dart".into()), ..RaceOptions::default() };
        assert!(Simulation::with_options(&stage, &options).is_ok());
    }

    #[test]
    fn a_track_that_is_loaded_by_its_path_finds_the_theme_beside_it() {
        let folder = tempfile::tempdir().unwrap();
        let track = folder.path().join("pasture.toml");
        let harbour = include_str!("../../tests/formats/1/tracks/harbour.toml");
        std::fs::write(&track, harbour.replace("coast", "meadow")).unwrap();
        assert!(Stage::load(&track).is_err());

        let theme = folder.path().join("meadow");
        std::fs::create_dir(&theme).unwrap();
        for file in std::fs::read_dir(format!("{FOLDER}/themes/meadow")).unwrap().map(Result::unwrap) {
            std::fs::copy(file.path(), theme.join(file.file_name())).unwrap();
        }
        let simulation = Simulation::new(&Stage::load(&track).unwrap()).unwrap();
        assert!(Viewer::new(&simulation).is_ok());
    }

    #[test]
    fn a_plain_load_takes_no_car_from_around_the_file() {
        let stage = Stage::load(format!("{FOLDER}/tracks/harbour.toml")).unwrap();
        let options = RaceOptions { car: Some("dart".into()), ..RaceOptions::default() };
        assert!(Simulation::with_options(&stage, &options).is_err());
    }

    #[test]
    fn a_folder_that_is_not_there_is_named() {
        let refusal = Stage::load_from("no-such-folder", "riviera").unwrap_err().to_string();
        assert_eq!(refusal, "no-such-folder: there is no such folder");
    }
}
