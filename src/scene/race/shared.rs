//! What all the views of a race share. It is made once and ticked once, however many of them there are.

use std::mem::swap;
use std::sync::Arc;

use super::above::AboveWorld;
use super::cars::{Chassis, Livery};
use super::obstacles::ObstacleArt;
use super::particles::{Particles, Surroundings};
use super::regions::{self, Region, RegionStore, WorldChange};
use super::scenery::{Density, Scenery};
use super::terrain::Terrain;
use super::tunnels::Tunnels;
use super::walls::Walls;
use crate::constants::Constants;
use crate::math::{Angle, Fixed};
use crate::raster::{DrawList, Rgb};
use crate::scene::Art;
use crate::scene::theme_art::ThemeArt;
use crate::sim::race::{EntrantId, Race};
use crate::world::track::Weather;
use crate::world::{Library, Problem, Track};

/// What any camera may see, apart from the race itself.
pub(super) struct World {
    /// On a trip it is only one leg's part of the road. This and the next six are those of one [`Region`].
    pub track: Arc<Track>,
    /// In the track's weather.
    pub art: Arc<ThemeArt>,
    pub tunnels: Tunnels,
    pub terrain: Terrain,
    pub walls: Walls,
    pub scenery: Scenery,
    pub start_heading: Angle,
    /// How far the backdrop has risen and the weather set in, from 0 to 1. It is under 1 only between two worlds.
    pub sky_presence: Fixed,
    pub obstacles: Arc<ObstacleArt>,
    /// For each entrant.
    pub liveries: Arc<[Livery]>,
    pub chassis: Vec<Chassis>,
    pub particles: Particles,
}

impl World {
    /// `constants` as they hold for a view at `along`: with this world's fog, and as far as can be seen from there.
    pub fn constants_at(&self, along: Fixed, constants: &Constants) -> Constants {
        let sight = regions::sight_from(along, &self.track).unwrap_or(constants.draw_distance);
        Constants { draw_distance: constants.draw_distance.min(sight), ..self.art.hazed(constants) }
    }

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
    /// Its particles are copied for each frame, and its cars sit still on their wheels.
    pub world: World,
}

impl Reflection {
    pub fn new(world: &World) -> Self {
        let track = Arc::new(world.track.reflected());
        let world = World {
            track: track.clone(),
            start_heading: world.start_heading,
            sky_presence: world.sky_presence,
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

    /// Takes on the colours that `world` has changed to.
    fn recolour(&mut self, world: &World) {
        self.world.art = world.art.clone();
        self.world.terrain = world.terrain.reflected(&self.track);
        self.world.walls = world.walls.reflected(&self.track);
        self.world.start_heading = world.start_heading;
    }
}

/// The world of one race, for any number of [`Follower`](super::Follower)s to draw.
pub struct RaceScene {
    pub(super) world: World,
    pub(super) above: AboveWorld,
    /// It is made when it is first wanted.
    pub(super) reflection: Option<Reflection>,
    /// Of the region on show.
    change: Option<WorldChange>,
    /// On a trip.
    other_regions: Option<RegionStore>,
}

impl RaceScene {
    pub fn new(race: &Race, density: Density, art: &mut Art, library: &Library) -> Result<Self, Problem> {
        let track = race.journey().map_or(&race.setup().track, |journey| &journey.trip().legs[0].track);
        let liveries = Livery::of_entrants(race, art, library)?.into();
        let in_clear_weather = art.for_track(track, library)?;
        let in_weather = in_clear_weather.in_weather(track.weather).map_or(in_clear_weather, Arc::new);
        let (other_regions, region) = match race.journey() {
            Some(journey) => {
                let (mut store, first) = RegionStore::new(journey, in_weather, density, &mut art.walls, library);
                store.is_live = art.is_live;
                art.forget_themes();
                (Some(store), first)
            }
            None => (None, Region::new(track, in_weather, density, &mut art.walls)),
        };

        let Region { track, art, tunnels, terrain, walls, scenery, start_heading, above, reflection, change } = region;
        let world = World {
            sky_presence: Fixed::ONE,
            obstacles: Arc::new(ObstacleArt::new(&tracks_of(race))),
            liveries,
            chassis: vec![Chassis::default(); race.entrants().len()],
            particles: Particles::new(art.look.fog),
            track,
            art,
            tunnels,
            terrain,
            walls,
            scenery,
            start_heading,
        };
        Ok(Self { world, above: AboveWorld::new(race, above), reflection, change, other_regions })
    }

    /// Shows the world as a view at `along` has it. That is only ever another on a trip.
    pub(super) fn go_to(&mut self, along: Fixed, race: &Race) {
        let Self { world, above, reflection, change, other_regions } = self;
        let Some((store, journey)) = other_regions.as_mut().zip(race.journey()) else { return };
        store.show_at(along, journey, |region| {
            swap(&mut world.track, &mut region.track);
            swap(&mut world.art, &mut region.art);
            swap(&mut world.tunnels, &mut region.tunnels);
            swap(&mut world.terrain, &mut region.terrain);
            swap(&mut world.walls, &mut region.walls);
            swap(&mut world.scenery, &mut region.scenery);
            swap(&mut world.start_heading, &mut region.start_heading);
            swap(&mut above.region, &mut region.above);
            swap(reflection, &mut region.reflection);
            swap(change, &mut region.change);
        });

        world.sky_presence = Fixed::ONE;
        let is_recoloured = change.as_mut().is_some_and(|change| change.go_to(along, world, &mut above.region));
        world.particles.fog_colour = world.art.look.fog;
        if let Some(reflection) = reflection {
            reflection.world.sky_presence = world.sky_presence;
            if is_recoloured {
                reflection.recolour(world);
            }
        }
    }

    /// Starts to make what it takes to show another moment of the race. Returns whether that is ready.
    pub fn get_ready_for(&mut self, race: &Race) -> bool {
        let Some((store, journey)) = self.other_regions.as_mut().zip(race.journey()) else { return true };
        race.vehicles().all(|vehicle| store.get_ready_for(vehicle.car.place.along, journey))
    }

    /// Forgets what has happened, for a new race with the same set-up.
    pub fn restart(&mut self) {
        self.above.restart();
        self.world.chassis.fill(Chassis::default());
        self.world.particles.clear();
    }

    /// Follows the tick that the race has just made. Only cars near one that is `followed` raise particles.
    pub fn tick(&mut self, race: &Race, followed: &[EntrantId]) {
        self.tick_cars(race, followed);
        self.tick_particles(race, followed);
    }

    /// The first half of a tick. It leaves the scene turned to the furthest on of those that are `followed`.
    pub(super) fn tick_cars(&mut self, race: &Race, followed: &[EntrantId]) {
        let alongs = followed.iter().map(|&id| race.entrant(id).vehicle.car.place.along);
        if let Some((store, journey)) = self.other_regions.as_mut().zip(race.journey()) {
            store.prepare_for(alongs.clone(), journey);
        }
        if let Some(along) = alongs.max() {
            self.go_to(along, race);
        }
        self.above.tick(race);
        for (chassis, vehicle) in self.world.chassis.iter_mut().zip(race.vehicles()) {
            chassis.tick(vehicle);
        }
    }

    pub(super) fn tick_particles(&mut self, race: &Race, followed: &[EntrantId]) {
        let World { particles, terrain, scenery, tunnels, art, .. } = &mut self.world;
        particles.tick(Surroundings { race, terrain, scenery, tunnels, art }, followed);
    }

    /// That of the world on show, if it is this theme's in clear weather.
    pub(in crate::scene) fn clear_art_of(&self, theme: &str) -> Option<Arc<ThemeArt>> {
        let World { track, art, .. } = &self.world;
        (track.theme == theme && art.weather == Weather::Clear).then(|| art.clone())
    }

    /// The id of the tune of the world on show.
    pub fn tune(&self) -> &str {
        let earlier = self.change.as_ref().and_then(WorldChange::earlier_tune);
        earlier.unwrap_or_else(|| self.world.track.tune_in(&self.world.art.theme))
    }
}

/// All that a race may come to be driven on.
fn tracks_of(race: &Race) -> Vec<&Track> {
    match race.journey() {
        Some(journey) => journey.trip().legs.iter().map(|leg| &*leg.track).collect(),
        None => vec![race.track()],
    }
}
