//! A race as a picture.
//!
//! What eases or lingers (the camera, smoke) is stepped once a tick, like the race, and drawn between ticks. So a
//! moment of a race looks the same at any frame rate.

mod above;
mod backdrop;
mod bore;
mod cars;
mod chase;
mod flurry;
mod glare;
mod heavens;
mod hud;
mod lights;
mod lining;
mod markings;
mod minimap;
mod particles;
mod patches;
mod puffs;
mod rig;
mod scenery;
mod terrain;
mod tunnels;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use hud::{Briefing, medal_look};
pub use scenery::Density;

use self::above::Above;
use self::cars::{Livery, Motion};
use self::chase::Chase;
use self::flurry::Flight;
use self::hud::Hud;
use self::particles::{Particles, Surroundings};
use self::rig::Rig;
use self::scenery::Scenery;
use self::terrain::Terrain;
use self::tunnels::Tunnels;
use super::Art;
use super::theme_art::ThemeArt;
use super::ui::Ui;
use crate::math::{Fixed, Ticks};
use crate::raster::DrawList;
use crate::road::{Constants, Row};
use crate::sim::race::{Car, Path, Race};
use crate::world::theme::Music;
use crate::world::{Library, Problem};

/// The cameras that can follow the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum View {
    /// From behind the car, on the scanline road
    #[default]
    Chase,
    /// From above, at a fixed angle
    Isometric,
    /// From straight above, north up
    Overhead,
}

/// All that there is to see of a race, apart from the race itself.
struct World {
    /// In the track's weather.
    art: Arc<ThemeArt>,
    tunnels: Tunnels,
    terrain: Terrain,
    scenery: Scenery,
    /// For each racer, and last for the ghost.
    liveries: Vec<Livery>,
    particles: Particles,
}

/// One instant of a race: `blend` of the way from the tick before to the latest.
#[derive(Clone, Copy)]
struct Moment<'a> {
    race: &'a Race,
    /// The ghost's car a tick ago and now.
    ghost: Option<&'a [Car; 2]>,
    blend: Fixed,
    constants: &'a Constants,
}

impl Moment<'_> {
    /// Seconds since the race was set up.
    fn time(&self) -> Fixed {
        self.race.age().seconds() + self.blend / Ticks::PER_SECOND
    }

    fn player(&self) -> Motion {
        Motion::of(self.race.player(), self.blend)
    }

    /// The player's car, the rivals' and any ghost, in the order of the liveries.
    fn cars(&self) -> impl Iterator<Item = Motion> {
        let racers = self.race.racers().iter().map(|racer| Motion::of(racer, self.blend));
        racers.chain(self.ghost.map(|cars| Motion::of_ghost(cars, self.blend)))
    }
}

pub struct RaceView {
    pub view: View,
    /// What the ghost drives, if there is one.
    pub ghost: Option<Arc<Path>>,
    pub briefing: Briefing,
    world: World,
    rig: Rig,
    chase: Chase,
    above: Above,
    hud: Hud,
}

impl RaceView {
    pub fn new(race: &Race, density: Density, art: &mut Art, library: &Library) -> Result<Self, Problem> {
        let track = race.track();
        let painted = race.racers().iter().map(|racer| (&racer.spec.body, racer.entrant().tones));
        let (mut liveries, mut tail_lamps) = (Vec::new(), BTreeMap::new());
        for (body, tones) in painted.chain([(&race.player().spec.body, cars::GHOST_PAINT)]) {
            if !tail_lamps.contains_key(body) {
                tail_lamps.insert(body, cars::tail_lamp(&library.body(body)?));
            }
            liveries.push(Livery::new(art.body(body, library)?, tail_lamps[body], &tones));
        }
        let clear = art.theme(&track.theme, library)?;
        let theme = clear.in_weather(track.weather).map_or(clear, Arc::new);
        let tunnels = Tunnels::new(track, &theme);
        let terrain = Terrain::new(track, &theme.theme, tunnels.walls);
        let world = World {
            scenery: Scenery::new(track, &terrain, &theme, density),
            terrain,
            tunnels,
            liveries,
            particles: Particles::default(),
            art: theme,
        };
        let above = Above::new(race, &world);
        Ok(Self {
            view: View::Chase,
            ghost: None,
            briefing: Briefing::default(),
            world,
            above,
            rig: Rig::new(race),
            chase: Chase::default(),
            hud: Hud::new(track),
        })
    }

    /// Forgets what has happened, for a new race with the same set-up.
    pub fn restart(&mut self, race: &Race) {
        self.rig = Rig::new(race);
        self.above.restart(race);
        self.world.particles.clear();
    }

    /// Follows the tick that the race has just made.
    pub fn tick(&mut self, race: &Race, constants: &Constants) {
        self.rig.tick(race, constants);
        self.above.tick(race, constants);
        let World { particles, terrain, tunnels, art, .. } = &mut self.world;
        particles.tick(&Surroundings { race, terrain, tunnels, art, constants: &art.hazed(constants) });
    }

    /// Records the world, `blend` of the way from the tick before to the latest.
    pub fn draw(&mut self, list: &mut DrawList, race: &Race, blend: Fixed, constants: &Constants) {
        let ghost_at = |clock: Ticks| self.ghost.as_ref()?.car(clock, race.track());
        let ghost = ghost_at(race.clock() - Ticks(1)).zip(ghost_at(race.clock())).map(<[Car; 2]>::from);
        let moment = Moment { race, ghost: ghost.as_ref(), blend, constants: &self.world.art.hazed(constants) };
        match self.view {
            View::Chase => self.chase.draw(list, &self.world, &self.rig, moment),
            view => {
                self.above.draw(list, view, &self.world, moment);
                list.next_plane();
                flurry::draw(list, Flight::above(list.size().height, moment), &self.world, moment);
            }
        }
        list.filter(constants.mosaic());
    }

    pub fn music(&self) -> Music {
        self.world.art.theme.tune
    }

    /// The rows of road in the last frame, if that was of the chase view.
    pub fn road_rows(&self) -> &[Row] {
        if self.view == View::Chase { self.chase.rows() } else { &[] }
    }

    pub fn draw_hud(&self, ui: &mut Ui<'_>, race: &Race) {
        let ghost = self.ghost.as_ref().and_then(|path| path.car(race.clock(), race.track()));
        self.hud.draw(ui, race, &self.briefing, ghost.map(|car| car.position));
    }

    /// Records the track's plan alone, 84 by 66 points, with its top left corner at `x, y`.
    pub fn draw_plan(&self, ui: &mut Ui<'_>, x: i32, y: i32) {
        self.hud.draw_plan(ui, x, y);
    }
}

#[cfg(test)]
mod tests;
