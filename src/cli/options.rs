//! Turns options into what they describe: a run, and renderer constants.

use std::sync::Arc;

use super::Failure;
use super::args::{PictureArgs, RaceArgs, Switch};
use crate::game::stored::Settings;
use crate::game::{Launch, chosen_setup};
use crate::platform::files;
use crate::raster::Size;
use crate::road::Constants;
use crate::scene::Preset;
use crate::sim::race::Setup;
use crate::sim::{Contest, Pilot, Playthrough, Script};
use crate::world::{Kind, Library, Problem, Track};

impl RaceArgs {
    /// `otherwise` drives unless the options name a pilot, and `settings` give the car unless they name one.
    pub fn run(&self, otherwise: Pilot, settings: &Settings, library: &Library) -> Result<Playthrough, Failure> {
        let stage = files::load_stage(&self.stage, library)?;
        let contest = Contest::new(&stage, |track| self.setup(track, settings, library))?;
        let script = |script: Script| Pilot::Script(Arc::new(script));
        let pilot = match (&self.inputs, if self.autopilot { Pilot::Autopilot } else { otherwise }) {
            (Some(path), _) => {
                script(Script::parse_for(&files::read_source(path, Script::FILE_LIMIT)?, contest.canvas())?)
            }
            (None, Pilot::Autopilot) if contest.race().is_none() => {
                let cause = "it has no solution for the autopilot to play; add one, or give --inputs";
                script(contest.solution()?.ok_or_else(|| Problem::in_file(self.stage.display(), cause))?)
            }
            (None, pilot) => pilot,
        };
        Ok(Playthrough::new(contest, pilot))
    }

    fn setup(&self, track: Arc<Track>, settings: &Settings, library: &Library) -> Result<Setup, Failure> {
        let mut setup = chosen_setup(track, settings, library)?;
        let player = setup.player_mut(crate::sim::Seat::FIRST);
        if let Some(name) = &self.car {
            player.car = Arc::new(library.car(library.find(Kind::Car, name).map_err(Failure::Usage)?)?);
            player.paint = 0;
        }
        player.paint = self.paint.map_or(player.paint, |paint| paint as usize - 1);
        if player.paint >= player.car.paints.len() {
            return Err(Failure::Usage(format!(
                "--paint: {} has paints 1 to {}",
                player.car.id,
                player.car.paints.len()
            )));
        }
        player.assist = self.assist.map_or(player.assist, |assist| assist == Switch::On);
        setup.laps = self.laps.unwrap_or(setup.laps);
        setup.rivals = self.rivals.unwrap_or(Setup::USUAL_RIVALS);
        setup.difficulty = self.difficulty.unwrap_or_default();
        setup.seed = self.seed.unwrap_or_default();
        Ok(setup)
    }
}

impl PictureArgs {
    /// The size of a frame that no window shows.
    pub fn headless_size(&self) -> Size {
        self.size.unwrap_or(crate::platform::USUAL_PICTURE)
    }

    /// What a game starts from when it is to ignore everything stored.
    pub fn launch(&self, library: Library) -> Result<Launch, Failure> {
        Ok(Launch {
            tweaks: self.tweaks()?,
            preset: self.preset(&library)?,
            library,
            camera: self.camera,
            ..Launch::default()
        })
    }

    pub fn constants(&self, library: &Library) -> Result<Constants, Failure> {
        Ok(self.preset(library)?.unwrap_or_default().tweaked(&self.tweaks()?))
    }

    fn preset(&self, library: &Library) -> Result<Option<Preset>, Problem> {
        self.preset.as_ref().map(|name| files::load_preset(name, library)).transpose()
    }

    fn tweaks(&self) -> Result<Vec<(String, String)>, Failure> {
        let tweak = |setting: &String| {
            let (name, value) =
                setting.split_once('=').ok_or_else(|| format!("{setting:?} has no value; write NAME=VALUE"))?;
            Constants::default().set(name, value).map(|()| (name.to_owned(), value.to_owned()))
        };
        self.set
            .iter()
            .map(tweak)
            .collect::<Result<_, String>>()
            .map_err(|cause| Failure::Usage(format!("--set: {cause}")))
    }
}
