//! The parts of the game that outlast a screen, and the steps that take most of them: to start, tick and draw a stage.

use std::sync::Arc;

use time::{Date, UtcDateTime};

use super::appearance::Appearance;
use super::content::Content;
use super::in_play::{InPlay, Purpose};
use super::input::{Action, Devices};
use super::launch::Launch;
use super::outbox::Outbox;
use super::party::Party;
use super::save_data::{SaveData, chosen_setup};
use super::sound;
use super::stored::{Settings, Stored, Units};
use crate::math::{Fixed, Random, Ticks};
use crate::raster::DrawList;
use crate::scene::race::View;
use crate::scene::{Art, Preset};
use crate::sim::race::{Difficulty, Race, Setup};
use crate::sim::{Contest, Controls, Pilot, Playthrough};
use crate::world::track::Side;
use crate::world::trip::Route;
use crate::world::{Kind, Library, Problem, Stage, Track, Trip};

/// The race behind the menus is joined this long after go, when it is up to speed and the start gantry, which would
/// lie under the game's name, has gone by.
const DEMO_JOINED: Ticks = Ticks(840);
const DEMO_RIVALS: u32 = 11;
const DEMO_LAPS: u32 = 3;

pub struct Context {
    pub content: Content,
    pub save_data: SaveData,
    pub in_play: InPlay,
    pub outbox: Outbox,
    pub devices: Devices,
    pub party: Party,
    pub appearance: Appearance,
    /// Varies the races that the menus start.
    pub random: Random,
    /// As the game was last told it.
    pub date: Date,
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
        let Launch { library, stored, preset, tweaks, camera, seed, is_live } = launch;
        let mut outbox = Outbox::default();
        let preset = preset.or_else(|| outbox.loaded_or_notice(chosen_preset(&stored.settings, &library)));
        let camera = camera.unwrap_or(stored.settings.camera);
        let mut content = Content::new(library);
        content.art.is_live = is_live;
        let in_play = first_stage(&stored, &mut content, &mut outbox)?;
        let mut context = Self {
            party: Party::new(&stored.settings),
            save_data: SaveData::new(stored, &content.library),
            content,
            in_play,
            outbox,
            devices: Devices::default(),
            appearance: Appearance::new(preset.unwrap_or_default(), tweaks, camera),
            random: Random::new(seed),
            date: UtcDateTime::UNIX_EPOCH.date(),
        };
        context.party.see_to_the_seats_of(&context.in_play, camera);
        context.join_demo();
        Ok(context)
    }

    pub fn start(&mut self, playthrough: Playthrough, purpose: Purpose) -> Result<(), Problem> {
        self.content.album.close();
        self.in_play.replace(playthrough, purpose, self.save_data.stored(), &mut self.content)?;
        self.party.see_to_the_seats_of(&self.in_play, self.appearance.camera());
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
        self.start_demo_of(self.chosen_setup(track)?)
    }

    /// The same, in the car of `setup`.
    pub fn start_demo_of(&mut self, setup: Setup) -> Result<(), Problem> {
        self.start(demo(setup), Purpose::Demo)
    }

    /// A trip from its start, in the car and paint that the settings name.
    pub fn trip_setup(&self, trip: Arc<Trip>) -> Result<Setup, Problem> {
        let track = Route::new(&trip, &[]).track;
        Ok(Setup { trip: Some(trip), ..self.chosen_setup(track)? })
    }

    /// Has the autopilot drive a trip behind the menus, by a way of its own.
    pub fn start_trip_demo(&mut self, trip: Arc<Trip>) -> Result<(), Problem> {
        let route = trip.legs.iter().map(|_| Side::BOTH[self.random.below(2)]).collect();
        let setup = Setup { route, ..self.trip_setup(trip)? };
        self.start(Playthrough::new(Contest::Race(Race::new(setup)), Pilot::Autopilot), Purpose::Demo)
    }

    /// Sees to it that the demo is of a trip: the one that was last chosen, or if that does not load, the first as
    /// it is built in.
    pub fn show_a_trip(&mut self) -> Result<Arc<Trip>, Problem> {
        if let Some(trip) = self.in_play.trip() {
            return Ok(trip.clone());
        }
        let library = &self.content.library;
        let chosen = load_trip(library.find_or_first(Kind::Trip, &self.save_data.settings().trip), library);
        let trip = match self.outbox.loaded_or_notice(chosen) {
            Some(trip) => trip,
            None => load_trip(library.ids(Kind::Trip)[0], &Library::default())?,
        };
        self.start_trip_demo(trip.clone())?;
        Ok(trip)
    }

    /// Sees to it that the demo is on a track.
    pub fn show_a_track(&mut self) -> Result<(), Problem> {
        if self.in_play.trip().is_some() { self.start_demo_on_chosen_track() } else { Ok(()) }
    }

    fn start_demo_on_chosen_track(&mut self) -> Result<(), Problem> {
        self.start_demo(Arc::new(chosen_track(self.save_data.settings(), &self.content.library)?))
    }

    /// Puts a demo in place of whatever is being played, on the same track or trip if there is one.
    pub fn stop_playing(&mut self) -> Result<(), Problem> {
        match self.in_play.contest().stage() {
            _ if self.in_play.is_demo() => Ok(()),
            Stage::Track(track) => self.start_demo(track),
            Stage::Trip(trip) => self.start_trip_demo(trip),
            Stage::Roll(_) | Stage::LineBall(_) => self.start_demo_on_chosen_track(),
        }
    }

    /// Frees the picture of the stage in play and all the art, for a screen that takes postcards in their place.
    pub fn make_room_for_postcards(&mut self) {
        self.in_play.unload_view();
        self.content.art = self.content.art.emptied();
    }

    /// Undoes that, unless another stage has been loaded since.
    pub fn bring_back_the_stage(&mut self) {
        self.content.album.close();
        let loaded = self.in_play.load_view(self.save_data.stored(), &mut self.content);
        self.outbox.loaded_or_notice(loaded);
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
        let has_ticked = if self.in_play.is_split() && self.in_play.ending().is_none() {
            self.in_play.tick_seats(&self.party.controls(), &constants);
            true
        } else {
            self.in_play.tick(self.controls(), &constants)
        };
        if has_ticked && !self.in_play.is_demo() {
            let play = |cue| self.outbox.play(cue);
            match self.in_play.race().zip(self.in_play.watched_car()) {
                Some((race, car)) => sound::cues_in_car(race, car, play),
                None => sound::cues_for(self.in_play.contest(), self.in_play.seat(), play),
            }
        }
    }

    /// One tick backward, if the player is holding the key for that and the race allows it.
    pub fn tick_back_if_asked(&mut self) -> bool {
        self.devices.is_doing(Action::Rewind, &self.save_data.settings().keys) && self.in_play.tick_back()
    }

    /// After the ticks of a frame.
    pub fn catch_up_with_rewind(&mut self) {
        if self.in_play.rewind_left().is_some() {
            self.in_play.catch_up(&self.appearance.constants_in_force(self.save_data.settings()));
        }
    }

    pub fn forget_taps(&mut self) {
        self.devices.forget_taps();
        self.party.controllers.forget_taps();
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
        self.party.direct(&mut self.in_play, camera, settings.units == Units::Mph);
        let blend = match self.in_play.rewind_left() {
            Some(Ticks(0)) => Fixed::ONE,
            Some(_) => Fixed::ONE - blend,
            None => blend,
        };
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

pub fn load_trip(id: &str, library: &Library) -> Result<Arc<Trip>, Problem> {
    match library.stage(Kind::Trip, id)? {
        Stage::Trip(trip) => Ok(trip),
        _ => Err(Problem::new(format_args!("{id} is not a trip"))),
    }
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
