//! Turns options into what they describe: a run, and renderer constants.

use std::sync::Arc;

use super::Failure;
use super::args::{PictureArgs, RaceArgs, Switch};
use crate::game::{Pilot, Run};
use crate::platform::files;
use crate::raster::Size;
use crate::road::Constants;
use crate::sim::Script;
use crate::sim::race::Setup;
use crate::world::{Kind, Library};

impl RaceArgs {
    /// `otherwise` drives unless the options name a pilot.
    pub fn run(&self, otherwise: Pilot, library: &Library) -> Result<Run, Failure> {
        let mut setup = Setup::usual(Arc::new(files::load_track(&self.stage, library)?), library)?;
        if let Some(name) = &self.car {
            setup.car = Arc::new(library.car(library.find(Kind::Car, name).map_err(Failure::Usage)?)?);
        }
        setup.paint = self.paint.map_or(setup.paint, |paint| paint as usize - 1);
        if setup.paint >= setup.car.paints.len() {
            return Err(Failure::Usage(format!(
                "--paint: {} has paints 1 to {}",
                setup.car.id,
                setup.car.paints.len()
            )));
        }
        setup.laps = self.laps.unwrap_or(setup.laps);
        setup.rivals = self.rivals.unwrap_or(Setup::USUAL_RIVALS);
        setup.difficulty = self.difficulty.unwrap_or_default();
        setup.seed = self.seed.unwrap_or_default();
        setup.assist = self.assist.map_or(setup.assist, |assist| assist == Switch::On);

        let pilot = match &self.inputs {
            Some(path) => Pilot::Script(Arc::new(Script::parse(&files::read_source(path, Script::FILE_LIMIT)?)?)),
            None if self.autopilot => Pilot::Autopilot,
            None => otherwise,
        };
        Ok(Run::new(setup, pilot))
    }
}

impl PictureArgs {
    /// The size of a frame that no window shows.
    pub fn headless_size(&self) -> Size {
        self.size.unwrap_or(crate::platform::USUAL_PICTURE)
    }

    pub fn constants(&self) -> Result<Constants, Failure> {
        let mut constants = Constants::default();
        for setting in &self.set {
            let pair = setting.split_once('=').ok_or_else(|| format!("{setting:?} has no value; write NAME=VALUE"));
            pair.and_then(|(name, value)| constants.set(name, value))
                .map_err(|cause| Failure::Usage(format!("--set: {cause}")))?;
        }
        Ok(constants)
    }
}
