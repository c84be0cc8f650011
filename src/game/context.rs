//! What every screen shares: the content, what is stored, the stage behind the screen, and what is to be sent out.

use std::sync::Arc;

use super::disk::DiskRequest;
use super::input::{Action, Devices};
use super::notices::Notices;
use super::screens::OpenTrack;
use super::session::{Purpose, Session};
use super::sound;
use super::stored::{CupProgress, Record, Settings, Stored};
use crate::audio::Cue;
use crate::math::{Fixed, Random, Ticks, Vec2};
use crate::raster::{DrawList, Size};
use crate::road::Constants;
use crate::scene::race::View;
use crate::scene::{Art, Preset, StageView};
use crate::sim::race::{Difficulty, Race, Setup};
use crate::sim::{Contest, Controls, Pilot, Playthrough};
use crate::world::{Kind, Library, Problem, Stage, Track};

/// The race behind the menus is joined this long after go, when it is up to speed.
const DEMO_JOINED: Ticks = Ticks(480);
const DEMO_RIVALS: u32 = 11;

/// What a game is made from.
#[derive(Default)]
pub struct Launch {
    pub library: Library,
    pub stored: Stored,
    /// Used in place of the stored one.
    pub preset: Option<Preset>,
    /// Names and values, in range, that are set on top of the preset.
    pub tweaks: Vec<(String, String)>,
    /// Used in place of the stored one, until the player chooses another.
    pub camera: Option<View>,
    /// Varies the races that the menus start.
    pub seed: u64,
}

pub struct Context {
    pub library: Library,
    pub art: Art,
    pub constants: Constants,
    /// What the constants were loaded from.
    pub preset: Preset,
    tweaks: Vec<(String, String)>,
    /// What is wrong with a file in play since it was last saved, and with the art alone.
    pub broken: Option<Problem>,
    pub broken_art: Option<Problem>,
    pub stored: Stored,
    pub camera: View,
    pub devices: Devices,
    /// Of the last frame.
    pub size: Size,
    pub session: Session,
    /// The player's run, while a demo has taken its place.
    set_aside: Option<Playthrough>,
    pub desk: Option<Box<OpenTrack>>,
    pub random: Random,
    pub cues: Vec<Cue>,
    pub errands: Vec<DiskRequest>,
    pub notices: Notices,
    pub just_loaded: bool,
    pub quit: bool,
}

impl Context {
    /// With no run, a demo plays on the track that was last chosen.
    pub fn new(first: Option<(Playthrough, Purpose)>, launch: Launch) -> Result<Self, Problem> {
        let Launch { library, stored, preset, tweaks, camera, seed } = launch;
        let (mut art, mut notices) = (Art::default(), Notices::default());
        let chosen = || Preset::load(library.find_or_first(Kind::Preset, &stored.settings.preset), &library);
        let preset = preset.map_or_else(chosen, Ok).inspect_err(|problem| notices.post(problem)).unwrap_or_default();
        let session = match first {
            Some((run, purpose)) => Session::new(run, purpose, &stored, &mut art, &library)?,
            None => {
                let mut demo_from = |library: &Library| {
                    let track = library.track(library.find_or_first(Kind::Track, &stored.settings.track))?;
                    Session::new(
                        demo(Arc::new(track), &stored.settings, library)?,
                        Purpose::Demo,
                        &stored,
                        &mut art,
                        library,
                    )
                };
                // A user's broken file does not keep the game from starting.
                demo_from(&library)
                    .inspect_err(|problem| notices.post(problem))
                    .or_else(|_| demo_from(&Library::default()))?
            }
        };
        let mut context = Self {
            camera: camera.unwrap_or(stored.settings.camera),
            library,
            art,
            constants: preset.tweaked(&tweaks),
            preset,
            tweaks,
            broken: None,
            broken_art: None,
            stored,
            devices: Devices::default(),
            size: Size { width: 640, height: 360 },
            session,
            set_aside: None,
            desk: None,
            random: Random::new(seed),
            cues: Vec::with_capacity(32),
            errands: Vec::new(),
            notices,
            just_loaded: true,
            quit: false,
        };
        context.join_demo();
        Ok(context)
    }

    pub fn settings(&self) -> &Settings {
        &self.stored.settings
    }

    /// Changes the settings, and has them saved if that made any difference.
    pub fn change(&mut self, edit: impl FnOnce(&mut Settings)) {
        let before = self.stored.settings.clone();
        edit(&mut self.stored.settings);
        if self.stored.settings != before {
            self.errands.push(DiskRequest::SaveSettings(Box::new(self.stored.settings.clone())));
        }
    }

    pub fn use_preset(&mut self, preset: Preset) {
        if preset.id != self.preset.id {
            self.tweaks.clear();
        }
        (self.constants, self.preset) = (preset.tweaked(&self.tweaks), preset);
    }

    pub fn save_progress(&mut self, progress: CupProgress) {
        self.errands.push(DiskRequest::SaveProgress(progress.clone()));
        self.stored.set_cup(progress);
    }

    /// Keeps any best lap or best run that the session has so far.
    pub fn offer_record(&mut self) {
        let Session { run, event, medals, purpose, .. } = &self.session;
        let improved = Record::of(run, event, *medals)
            .filter(|_| *purpose != Purpose::Draft)
            .and_then(|record| self.stored.offer(record));
        self.errands.extend(improved.map(|record| DiskRequest::SaveRecord(Box::new(record))));
    }

    pub fn is_doing(&self, action: Action) -> bool {
        self.devices.is_doing(action, &self.settings().keys)
    }

    /// The run that was last more than a backdrop.
    pub fn played(&self) -> Option<&Playthrough> {
        if self.session.purpose == Purpose::Demo { self.set_aside.as_ref() } else { Some(&self.session.run) }
    }

    pub fn start(&mut self, run: Playthrough, purpose: Purpose) -> Result<(), Problem> {
        // Two themes at once would be a third of the game's memory, so the old one goes first.
        self.session.view = StageView::Unloaded;
        let mut load = |run, purpose| Session::new(run, purpose, &self.stored, &mut self.art, &self.library);
        let session = load(run, purpose).inspect_err(|_| {
            if let Ok(again) = load(self.session.run.clone(), self.session.purpose.clone()) {
                self.session.view = again.view;
            }
        })?;
        let replaced = std::mem::replace(&mut self.session, Session { from_menu: true, ..session });
        if replaced.purpose != Purpose::Demo {
            self.set_aside = Some(replaced.run);
        }
        self.just_loaded = true;
        self.join_demo();
        Ok(())
    }

    pub fn start_race(&mut self, setup: Setup, purpose: Purpose) -> Result<(), Problem> {
        self.start(Playthrough::new(Contest::Race(Race::new(setup)), Pilot::Player), purpose)
    }

    /// Starts a level, or a time trial.
    pub fn start_stage(&mut self, stage: &Stage, purpose: Purpose) -> Result<(), Problem> {
        let contest = Contest::new(stage, |track| chosen_setup(track, self.settings(), &self.library))?;
        self.start(Playthrough::new(contest, Pilot::Player), purpose)
    }

    /// Has the autopilot race on a track behind the menus.
    pub fn show(&mut self, track: Arc<Track>) -> Result<(), Problem> {
        self.start(demo(track, self.settings(), &self.library)?, Purpose::Demo)
    }

    /// Puts a demo in place of whatever is being played, on the same track if there is one.
    pub fn stop_playing(&mut self) -> Result<(), Problem> {
        match self.session.run.contest().race() {
            _ if self.session.purpose == Purpose::Demo => Ok(()),
            Some(race) => self.show(race.setup().track.clone()),
            None => {
                let chosen = self.library.track(&self.settings().track);
                self.show(Arc::new(chosen.or_else(|_| Library::default().track(self.library.ids(Kind::Track)[0]))?))
            }
        }
    }

    fn join_demo(&mut self) {
        while self.session.purpose == Purpose::Demo && !self.session.run.has_reached(DEMO_JOINED) {
            self.tick_session();
        }
    }

    /// One tick of the race behind a menu, which starts again when it is won.
    pub fn tick_demo(&mut self) {
        if self.session.run.contest().is_over() { self.restart() } else { self.tick_session() }
    }

    pub fn restart(&mut self) {
        self.session.restart(&self.stored);
        self.join_demo();
    }

    /// The constants as the settings leave them.
    fn constants_in_force(&self) -> Constants {
        Constants { shake: self.constants.shake * i32::from(self.settings().shake), ..self.constants.clone() }
    }

    /// One tick of the session, with the player's controls. It is heard unless it is a demo.
    pub fn tick_session(&mut self) {
        let bindings = &self.stored.settings.keys;
        let controls = match self.session.run.contest() {
            Contest::Race(_) => self.devices.controls(bindings),
            _ => {
                let Vec2 { x, y } = self.devices.direction(bindings);
                Controls::from_shares(x, y, -y)
            }
        };
        if self.session.tick(controls, &self.constants_in_force()) && self.session.purpose != Purpose::Demo {
            sound::cues(self.session.run.contest(), |cue| self.cues.push(cue));
        }
    }

    /// A demo is seen from behind, unless it is being `studied` in the lab.
    pub fn draw_session(&mut self, list: &mut DrawList, blend: Fixed, studied: bool) {
        let is_backdrop = self.session.purpose == Purpose::Demo && !studied;
        let camera = if is_backdrop || self.is_doing(Action::Peek) { View::Chase } else { self.camera };
        self.session.draw(list, blend, (camera, self.settings().units), &self.constants_in_force());
    }
}

/// A time trial on a track, in the car and paint that the settings name.
pub fn chosen_setup(track: Arc<Track>, settings: &Settings, library: &Library) -> Result<Setup, Problem> {
    let (car, paint) = settings.chosen_car(library)?;
    Ok(Setup {
        players: vec![crate::sim::race::Player { car: Arc::new(car), paint, assist: settings.assist }],
        ..Setup::usual(track, library)?
    })
}

fn demo(track: Arc<Track>, settings: &Settings, library: &Library) -> Result<Playthrough, Problem> {
    let setup = chosen_setup(track, settings, library)?;
    let setup = Setup { rivals: DEMO_RIVALS, difficulty: Difficulty::Hard, laps: 3, ..setup };
    Ok(Playthrough::new(Contest::Race(Race::new(setup)), Pilot::Autopilot))
}
