//! The parts of the game that outlast a screen, and the steps that take most of them: to start, tick and draw a stage.

use std::sync::Arc;

use super::appearance::Appearance;
use super::content::Content;
use super::in_play::{InPlay, Purpose};
use super::input::{Action, Devices};
use super::launch::Launch;
use super::outbox::Outbox;
use super::save_data::{SaveData, chosen_setup};
use super::sound;
use super::stored::{Settings, Stored};
use crate::math::{Fixed, Random, Ticks};
use crate::raster::DrawList;
use crate::scene::race::View;
use crate::scene::{Art, Preset};
use crate::sim::race::{Difficulty, Race, Setup};
use crate::sim::{Contest, Controls, Pilot, Playthrough};
use crate::world::{Kind, Library, Problem, Stage, Track};

/// The race behind the menus is joined this long after go, when it is up to speed.
const DEMO_JOINED: Ticks = Ticks(480);
const DEMO_RIVALS: u32 = 11;
const DEMO_LAPS: u32 = 3;

pub struct Context {
    pub content: Content,
    pub save_data: SaveData,
    pub in_play: InPlay,
    pub outbox: Outbox,
    pub devices: Devices,
    pub appearance: Appearance,
    /// Varies the races that the menus start.
    pub random: Random,
}

impl Context {
    pub fn with_stage(playthrough: Playthrough, purpose: Purpose, launch: Launch) -> Result<Self, Problem> {
        Self::new(launch, |stored, content, _| {
            InPlay::new(playthrough, purpose, stored, &mut content.art, &content.library)
        })
    }

    /// With a demo on the track that was last chosen. A user's broken file does not keep the game from starting.
    pub fn with_demo(launch: Launch) -> Result<Self, Problem> {
        Self::new(launch, |stored, content, outbox| {
            match outbox.loaded_or_notice(first_demo(stored, &mut content.art, &content.library)) {
                Some(demo) => Ok(demo),
                None => first_demo(stored, &mut content.art, &Library::default()),
            }
        })
    }

    fn new(
        launch: Launch,
        first_stage: impl FnOnce(&Stored, &mut Content, &mut Outbox) -> Result<InPlay, Problem>,
    ) -> Result<Self, Problem> {
        let Launch { library, stored, preset, tweaks, camera, seed } = launch;
        let mut outbox = Outbox::default();
        let preset = preset.or_else(|| outbox.loaded_or_notice(chosen_preset(&stored.settings, &library)));
        let camera = camera.unwrap_or(stored.settings.camera);
        let mut content = Content::new(library);
        let in_play = first_stage(&stored, &mut content, &mut outbox)?;
        let mut context = Self {
            content,
            save_data: SaveData::new(stored),
            in_play,
            outbox,
            devices: Devices::default(),
            appearance: Appearance::new(preset.unwrap_or_default(), tweaks, camera),
            random: Random::new(seed),
        };
        context.join_demo();
        Ok(context)
    }

    pub fn start(&mut self, playthrough: Playthrough, purpose: Purpose) -> Result<(), Problem> {
        self.in_play.replace(playthrough, purpose, self.save_data.stored(), &mut self.content)?;
        self.join_demo();
        Ok(())
    }

    pub fn start_race(&mut self, setup: Setup, purpose: Purpose) -> Result<(), Problem> {
        self.start(Playthrough::new(Contest::Race(Race::new(setup)), Pilot::Player), purpose)
    }

    /// Starts a level, or a time trial.
    pub fn start_stage(&mut self, stage: &Stage, purpose: Purpose) -> Result<(), Problem> {
        let contest = Contest::new(stage, |track| self.chosen_setup(track))?;
        self.start(Playthrough::new(contest, Pilot::Player), purpose)
    }

    /// A time trial on a track, in the car and paint that the settings name.
    pub fn chosen_setup(&self, track: Arc<Track>) -> Result<Setup, Problem> {
        chosen_setup(track, self.save_data.settings(), &self.content.library)
    }

    /// Has the autopilot race on a track behind the menus.
    pub fn start_demo(&mut self, track: Arc<Track>) -> Result<(), Problem> {
        self.start(demo(self.chosen_setup(track)?), Purpose::Demo)
    }

    /// Puts a demo in place of whatever is being played, on the same track if there is one.
    pub fn stop_playing(&mut self) -> Result<(), Problem> {
        if self.in_play.is_demo() {
            return Ok(());
        }
        let track = match self.in_play.race() {
            Some(race) => race.setup().track.clone(),
            None => Arc::new(chosen_track(self.save_data.settings(), &self.content.library)?),
        };
        self.start_demo(track)
    }

    pub fn restart(&mut self) {
        self.in_play.restart(self.save_data.stored());
        self.join_demo();
    }

    fn join_demo(&mut self) {
        while self.in_play.is_demo() && !self.in_play.playthrough.has_reached(DEMO_JOINED) {
            self.tick_stage();
        }
    }

    /// One tick of the race behind a menu, which starts again when it is won.
    pub fn tick_demo(&mut self) {
        if self.in_play.contest().is_over() { self.restart() } else { self.tick_stage() }
    }

    /// One tick of the stage in play, with the player's controls. It is heard unless it is a demo.
    pub fn tick_stage(&mut self) {
        let constants = self.appearance.constants_in_force(self.save_data.settings());
        let has_ticked = self.in_play.tick(self.controls(), &constants);
        if has_ticked && !self.in_play.is_demo() {
            sound::cues_for(self.in_play.contest(), self.in_play.seat(), |cue| self.outbox.play(cue));
        }
    }

    fn controls(&self) -> Controls {
        let bindings = &self.save_data.settings().keys;
        if self.in_play.race().is_some() {
            return self.devices.controls(bindings);
        }
        // A ball is pushed up the screen by the throttle, and down it by the brake.
        let direction = self.devices.direction(bindings);
        Controls::from_shares(direction.x, direction.y, -direction.y)
    }

    /// The camera that the player has chosen, unless they are holding the key for the chase view.
    pub fn players_camera(&self) -> View {
        let is_peeking = self.devices.is_doing(Action::Peek, &self.save_data.settings().keys);
        if is_peeking { View::Chase } else { self.appearance.camera() }
    }

    pub fn draw_stage(&mut self, list: &mut DrawList, blend: Fixed, camera: View) {
        let settings = self.save_data.settings();
        self.in_play.set_camera_and_units(camera, settings.units);
        self.in_play.name_nitro_key(settings.keys.label(Action::Nitro, self.devices.was_last_on_pad()));
        self.in_play.draw(list, blend, &self.appearance.constants_in_force(settings));
    }
}

fn chosen_preset(settings: &Settings, library: &Library) -> Result<Preset, Problem> {
    Preset::load(library.find_or_first(Kind::Preset, &settings.preset), library)
}

/// The track that the settings name, or if that does not load, the first as it is built in.
fn chosen_track(settings: &Settings, library: &Library) -> Result<Track, Problem> {
    library.track(&settings.track).or_else(|_| Library::default().track(library.ids(Kind::Track)[0]))
}

fn first_demo(stored: &Stored, art: &mut Art, library: &Library) -> Result<InPlay, Problem> {
    let track = library.track(library.find_or_first(Kind::Track, &stored.settings.track))?;
    let setup = chosen_setup(Arc::new(track), &stored.settings, library)?;
    InPlay::new(demo(setup), Purpose::Demo, stored, art, library)
}

fn demo(chosen: Setup) -> Playthrough {
    let setup = Setup { rivals: DEMO_RIVALS, difficulty: Difficulty::Hard, laps: DEMO_LAPS, ..chosen };
    Playthrough::new(Contest::Race(Race::new(setup)), Pilot::Autopilot)
}
