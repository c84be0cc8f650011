//! What all the views of a race share. It is made once and ticked once, however many of them there are.

use std::sync::Arc;

use super::above::AboveWorld;
use super::cars::{Chassis, Livery};
use super::obstacles::ObstacleArt;
use super::particles::{Particles, Surroundings};
use super::scenery::{Density, Scenery};
use super::terrain::Terrain;
use super::tunnels::Tunnels;
use super::walls::Walls;
use crate::constants::Constants;
use crate::math::Fixed;
use crate::raster::{DrawList, Rgb};
use crate::scene::Art;
use crate::scene::theme_art::ThemeArt;
use crate::sim::race::{EntrantId, Race};
use crate::world::theme::Music;
use crate::world::{Library, Problem, Track};

/// What any camera may see, apart from the race itself.
pub(super) struct World {
    /// In the track's weather.
    pub art: Arc<ThemeArt>,
    pub tunnels: Tunnels,
    pub terrain: Terrain,
    pub walls: Walls,
    pub scenery: Scenery,
    pub obstacles: Arc<ObstacleArt>,
    /// For each entrant.
    pub liveries: Arc<[Livery]>,
    pub chassis: Vec<Chassis>,
    pub particles: Particles,
}

impl World {
    /// Starts a plane in which things cast shadows.
    pub fn next_shaded_plane(&self, list: &mut DrawList, constants: &Constants) {
        list.next_plane();
        list.set_shade(self.shadow_filter(constants));
    }

    /// Up to a darkness of 1 shadows lean to the theme's shade, and from there to black.
    pub fn shadow_filter(&self, constants: &Constants) -> Rgb {
        let darkness = constants.shadow_darkness;
        let tinted = Rgb::WHITE.mix(self.art.theme.shade.into(), darkness);
        tinted.mix(Rgb::BLACK, darkness - Fixed::ONE)
    }
}

/// The track and its world, as a rear-view mirror shows them.
pub(super) struct Reflection {
    pub track: Arc<Track>,
    /// It has no particles, and its cars sit still on their wheels.
    pub world: World,
}

impl Reflection {
    pub fn new(race: &Race, world: &World) -> Self {
        let track = Arc::new(race.track().reflected());
        let world = World {
            art: world.art.clone(),
            tunnels: Tunnels::new(&track, &world.art),
            terrain: world.terrain.reflected(&track),
            walls: world.walls.reflected(&track),
            scenery: world.scenery.reflected(&track, &world.art),
            obstacles: world.obstacles.clone(),
            liveries: world.liveries.clone(),
            chassis: Vec::new(),
            particles: Particles::new(world.art.look.fog),
        };
        Self { track, world }
    }
}

/// The world of one race, for any number of [`Follower`](super::Follower)s to draw.
pub struct RaceScene {
    pub(super) world: World,
    pub(super) above: AboveWorld,
    /// It is made when it is first wanted.
    pub(super) reflection: Option<Reflection>,
}

impl RaceScene {
    pub fn new(race: &Race, density: Density, art: &mut Art, library: &Library) -> Result<Self, Problem> {
        let track = &race.setup().track;
        let liveries = Livery::of_entrants(race, art, library)?.into();
        let in_clear_weather = art.theme(&track.theme, library)?;
        in_clear_weather.theme.check_room_on(track)?;
        let wall_cache = &mut art.walls;
        let art = in_clear_weather.in_weather(track.weather).map_or(in_clear_weather, Arc::new);
        let tunnels = Tunnels::new(track, &art);
        let terrain = Terrain::new(track, &art.theme, tunnels.walls);
        let walls = if density == Density(0) { Walls::none(track) } else { Walls::new(track, &art, wall_cache) };
        let scenery = Scenery::new(track, &terrain, &walls, &art, density);
        let particles = Particles::new(art.look.fog);
        let obstacles = Arc::new(ObstacleArt::new(track));
        let chassis = vec![Chassis::default(); race.entrants().len()];
        let world = World { art, tunnels, terrain, walls, scenery, obstacles, liveries, chassis, particles };
        Ok(Self { above: AboveWorld::new(race, &world), reflection: None, world })
    }

    /// Forgets what has happened, for a new race with the same set-up.
    pub fn restart(&mut self) {
        self.above.restart();
        self.world.chassis.fill(Chassis::default());
        self.world.particles.clear();
    }

    /// Follows the tick that the race has just made. Only cars near one that is `followed` raise particles.
    pub fn tick(&mut self, race: &Race, followed: &[EntrantId]) {
        self.above.tick(race);
        for (chassis, vehicle) in self.world.chassis.iter_mut().zip(race.vehicles()) {
            chassis.tick(vehicle);
        }
        let World { particles, terrain, scenery, tunnels, art, .. } = &mut self.world;
        particles.tick(Surroundings { race, terrain, scenery, tunnels, art }, followed);
    }

    pub fn music(&self) -> Music {
        self.world.art.theme.tune
    }
}
