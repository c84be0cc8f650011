//! Turns options into what they describe: a playthrough, and renderer constants.

use std::path::Path;
use std::sync::Arc;

use super::Failure;
use super::args::{GHOSTS_STAGE, PictureArgs, RaceArgs, Switch};
use crate::game::stored::Settings;
use crate::game::{Launch, chosen_setup};
use crate::platform::files::mistaken::file_meant_by;
use crate::platform::{USUAL_PICTURE, files};
use crate::raster::Size;
use crate::road::Constants;
use crate::scene::Preset;
use crate::sim::race::{Difficulty, Setup};
use crate::sim::{Challenge, Contest, Pilot, Playthrough, Script, Seat};
use crate::world::track::Conditions;
use crate::world::trip::Route;
use crate::world::{CarSpec, Kind, Library, Problem, Stage, Track};

impl RaceArgs {
    /// `usual` drives unless the options name a pilot, and `settings` give the car unless they name one.
    pub fn playthrough(&self, usual: Pilot, settings: &Settings, library: &Library) -> Result<Playthrough, Failure> {
        let stage = self.in_conditions(self.load_stage(library)?, library)?;
        self.check_route(&stage)?;
        self.check_players(&stage)?;
        let contest = Contest::new(&stage, |track| self.setup(track, &stage, settings, library))?;
        let pilots = contest.seats().map(|seat| self.pilot(seat, usual.clone(), &contest));
        let pilots: Vec<Pilot> = pilots.collect::<Result<_, _>>()?;
        Ok(Playthrough::with_pilots(contest, |seat| pilots[seat.0].clone()))
    }

    /// The player's try at beating the replay at `path`, unless the options name another pilot.
    pub fn challenge(
        &self,
        path: &Path,
        settings: &Settings,
        library: &Library,
    ) -> Result<(Playthrough, Challenge), Failure> {
        let assist = self.assist.map_or(settings.assist, |assist| assist == Switch::On);
        let (contest, challenge) = files::load_named_replay(path, library)?.challenge(assist, library)?;
        let stage = contest.stage();
        // A track that is reversed, or in other weather, has more at the end of its id.
        if self.stage != Path::new(GHOSTS_STAGE)
            && !stage.id().starts_with(files::load_stage(&self.stage, library)?.id())
        {
            return Err(Failure::Usage(format!("--ghost: that replay is of {}; name that stage, or none", stage.id())));
        }
        self.check_players(&stage)?;
        let pilot = self.pilot(Seat::FIRST, Pilot::Player, &contest)?;
        Ok((Playthrough::new(contest, pilot), challenge))
    }

    fn check_players(&self, stage: &Stage) -> Result<(), Failure> {
        let players = usize::from(self.players);
        if players > 1 && !matches!(stage, Stage::Track(_) | Stage::Trip(_)) {
            return Err(Failure::Usage(format!("--players: {} is a level, which is for one player", stage.id())));
        }
        let scripts = self.inputs.len();
        if scripts > 0 && scripts != players {
            return Err(Failure::Usage(format!(
                "--inputs: give one for each player; --players is {players}, and {scripts} given"
            )));
        }
        Ok(())
    }

    fn load_stage(&self, library: &Library) -> Result<Stage, Failure> {
        match files::load_stage(&self.stage, library)? {
            stage if !self.reverse => Ok(stage),
            Stage::Track(track) => Ok(Stage::Track(Arc::new(track.reversed(library)?))),
            stage => Err(Failure::Usage(format!("--reverse: {} is not a track", stage.id()))),
        }
    }

    fn in_conditions(&self, stage: Stage, library: &Library) -> Result<Stage, Failure> {
        let theme = self.theme.as_ref().map(|name| library.find(Kind::Theme, name)).transpose();
        let theme = theme.map_err(|cause| Failure::Usage(format!("--theme: {cause}")))?;
        let conditions = Conditions { theme, weather: self.weather.map(Into::into) };
        match stage {
            Stage::Track(track) => Ok(Stage::Track(Arc::new(track.in_conditions(conditions, library)?))),
            _ if theme.is_some() => Err(Failure::Usage(format!("--theme: {} is not a track", stage.id()))),
            _ if self.weather.is_some() => Err(Failure::Usage(format!("--weather: {} is not a track", stage.id()))),
            _ => Ok(stage),
        }
    }

    /// A route may leave its last arms out, but it cannot have too many.
    fn check_route(&self, stage: &Stage) -> Result<(), Failure> {
        let Some(route) = &self.route else { return Ok(()) };
        let Stage::Trip(trip) = stage else {
            return Err(Failure::Usage(format!("--route: {} is not a trip, so it has no forks", stage.id())));
        };
        let forks = Route::new(trip, &route.0).forks().count();
        if route.0.len() > forks {
            let count = match forks {
                0 => "no fork".to_owned(),
                1 => "only 1 fork".to_owned(),
                _ => format!("only {forks} forks"),
            };
            return Err(Failure::Usage(format!("--route: that way through {} has {count}", trip.id)));
        }
        Ok(())
    }

    fn pilot(&self, seat: Seat, usual: Pilot, contest: &Contest) -> Result<Pilot, Problem> {
        if let Some(path) = self.inputs.get(seat.0) {
            let source = files::read_source(path, Script::FILE_LIMIT)?;
            let script = Script::parse_for(&source, contest.ink_allowance())?;
            return Ok(Pilot::Script(Arc::new(script)));
        }
        let pilot = if self.autopilot { Pilot::Autopilot } else { usual };
        // The autopilot can only drive a car. On a level it plays the solution that the file gives.
        if matches!(pilot, Pilot::Autopilot) && contest.race().is_none() {
            let cause = "it has no solution for the autopilot to play; add one, or give --inputs";
            let solution = contest.solution()?.ok_or_else(|| Problem::in_file(self.stage.display(), cause))?;
            return Ok(Pilot::Script(Arc::new(solution)));
        }
        Ok(pilot)
    }

    fn setup(
        &self,
        track: Arc<Track>,
        stage: &Stage,
        settings: &Settings,
        library: &Library,
    ) -> Result<Setup, Failure> {
        let mut setup = chosen_setup(track, settings, library)?;
        setup.laps = self.laps.unwrap_or(setup.laps);
        let usual_rivals = if matches!(stage, Stage::Trip(_)) { 0 } else { Setup::USUAL_RIVALS };
        setup.rivals = self.rivals.unwrap_or(usual_rivals);
        setup.difficulty = self.difficulty.map(Difficulty::from).unwrap_or_default();
        setup.traffic = self.traffic;
        setup.route = self.route.clone().map(|route| route.0).unwrap_or_default();
        setup.seed = self.seed.unwrap_or_default();

        let player = setup.player_mut(Seat::FIRST);
        if let Some(name) = &self.car {
            player.car = Arc::new(car_named(name, &library.strict())?);
            player.paint = 0;
        }
        if let Some(paint) = self.paint {
            player.paint = paint as usize - 1;
        }
        let paints = player.car.paints.len();
        if player.paint >= paints {
            return Err(Failure::Usage(format!("--paint: {} has paints 1 to {paints}", player.car.id)));
        }
        if let Some(assist) = self.assist {
            player.assist = assist == Switch::On;
        }
        Ok(setup.with_players(self.players.into()))
    }
}

/// The car with this id, or else one for the body that has it.
fn car_named(name: &str, library: &Library) -> Result<CarSpec, Failure> {
    match (library.find(Kind::Car, name), library.find(Kind::Body, name)) {
        (Ok(id), _) => Ok(library.car(id)?),
        (_, Ok(id)) => Ok(CarSpec::for_body(id, library)?),
        (Err(why_no_car), _) => Err(Failure::Usage(match file_meant_by(Path::new(name), &[Kind::Car]) {
            Some(advice) => format!("there is no car \"{name}\"; {advice}"),
            None => why_no_car,
        })),
    }
}

impl PictureArgs {
    /// The size of a frame that no window shows.
    pub fn headless_size(&self) -> Size {
        self.size.unwrap_or(USUAL_PICTURE)
    }

    /// What a game starts from when it is to ignore everything stored.
    pub fn launch(&self, library: Library) -> Result<Launch, Failure> {
        let tweaks = self.tweaks()?;
        let preset = self.preset(&library)?;
        Ok(Launch { tweaks, preset, library, camera: self.camera, ..Launch::default() })
    }

    pub fn constants(&self, library: &Library) -> Result<Constants, Failure> {
        let preset = self.preset(library)?.unwrap_or_default();
        Ok(preset.tweaked(&self.tweaks()?))
    }

    fn preset(&self, library: &Library) -> Result<Option<Preset>, Problem> {
        self.preset.as_ref().map(|name| files::load_preset(name, library)).transpose()
    }

    /// The name and the value of each `--set`, once they are known to be good.
    fn tweaks(&self) -> Result<Vec<(String, String)>, Failure> {
        let refusal = |cause: String| Failure::Usage(format!("--set: {cause}"));
        let mut tweaks = Vec::new();
        for setting in &self.set {
            let Some((name, value)) = setting.split_once('=') else {
                return Err(refusal(format!("{setting:?} has no value; write NAME=VALUE")));
            };
            Constants::default().set(name, value).map_err(refusal)?;
            tweaks.push((name.to_owned(), value.to_owned()));
        }
        Ok(tweaks)
    }
}
