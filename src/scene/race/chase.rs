//! The chase view: the backdrop in one plane, then the road with all that stands on it, far to near, in another.
//!
//! A tunnel's walls must hide the sprites beyond them, so each tunnel in sight starts a further plane. The last
//! plane holds what hangs in the air.

use super::bore::{self, Bore};
use super::cars::{Lighting, Motion};
use super::flurry::{self, Flight};
use super::glare::{self, Sighting};
use super::lining::Lining;
use super::rig::Rig;
use super::tunnels::Tunnel;
use super::{Moment, World, backdrop, cars, lights, markings, particles, patches};
use crate::math::{Angle, Fixed, Random, Vec2, fx};
use crate::raster::{DrawList, Placement, Rect, Rgb, first_pixel_from};
use crate::road::{Road, Roadside, Row, Shore, Station};
use crate::sim::race::HALF_LENGTH;
use crate::world::track::Weather;

/// Metres across the wet ground, the foam, the shallows and the deeper water of a shore.
const SHORE_BANDS: [Fixed; 4] = [fx!(0.7), fx!(0.45), fx!(1.5), fx!(3.2)];
/// The shore winds by this many metres to each side, once in this many along.
const SHORE_WINDING: (Fixed, i32) = (fx!(0.8), 41);
/// Waves run up and down by this many metres, once in this many seconds.
const WAVES: (Fixed, i32) = (fx!(0.35), 4);
/// No more tunnels than this are drawn at once, since each takes a plane.
const MOST_TUNNELS: usize = 8;

/// Something that is sorted among the scenery afresh each frame.
#[derive(Clone, Copy)]
enum Mover {
    /// With its place among the liveries, and the depth of its middle.
    Car(usize, Motion, Fixed),
    /// By its place among the live ones.
    Particle(usize),
    /// The walls of a tunnel, the rib at one of its sections, and its mouth.
    Walls(Tunnel),
    Rib(Tunnel, i32),
    Mouth(Tunnel),
}

/// Memory that is kept from frame to frame.
#[derive(Default)]
pub struct Chase {
    road: Road,
    /// For each of the road's rows.
    roadsides: Vec<[Roadside; 2]>,
    /// Near to far by their depths: first the one that sorts them among the scenery, then their own.
    movers: Vec<([Fixed; 2], Mover)>,
    bore: Bore,
    /// The tunnel whose inside is being drawn.
    inside: Option<Tunnel>,
    sightings: Vec<Sighting>,
}

impl Chase {
    pub fn draw(&mut self, list: &mut DrawList, world: &World, rig: &Rig, moment: Moment<'_>) {
        let (track, constants) = (moment.race.track(), moment.constants);
        let (camera, turns) = (rig.camera(list.size(), moment), rig.turns(moment.blend));
        let stations = (track.place(camera.along, Fixed::ZERO).index..).map(|index| {
            let section = track.section(index);
            Station { depth: track.step() * index - camera.along, curvature: section.curvature, height: section.height }
        });
        self.road.project(&camera, constants, stations);
        let (rows, camera) = (self.road.rows(), *self.road.camera());
        self.roadsides.clear();
        self.roadsides.reserve(camera.size.height.into());
        self.roadsides.extend(rows.iter().map(|row| roadsides(camera.along + row.depth, world, moment)));

        let row_index = |y: i32| (i32::from(camera.size.height) - 1 - y) as usize;
        backdrop::draw(list, &world.art, (&camera, turns), moment, |y| match rows.get(row_index(y)) {
            Some(row) => {
                let [left, right] =
                    self.roadsides[row_index(y)].map(|side| side.shore.map(|shore| shore.edges[4] * row.scale));
                [
                    left.map_or(0, |left| first_pixel_from(row.centre - left)),
                    right.map_or(i32::MAX, |right| first_pixel_from(row.centre + right)),
                ]
            }
            None => [0, 0],
        });

        list.next_plane();
        set_shade(list, world, moment);
        self.road.paint(list, &world.art.look, |row| self.roadsides[row_index(row.y)]);
        markings::draw(list, &self.road, &world.art.look, moment);
        self.light_the_road(list, world, moment);
        self.gather_movers(world, moment);
        self.draw_sprites(list, world, moment);

        list.next_plane();
        glare::draw(list, &self.road, &self.sightings, moment);
        flurry::draw(list, Flight::chase(&camera, turns, world, moment), world, moment);
    }

    /// Of the last frame.
    pub fn rows(&self) -> &[Row] {
        self.road.rows()
    }

    fn tunnels<'a>(&self, world: &'a World, moment: Moment<'_>) -> impl Iterator<Item = Tunnel> + use<'a> {
        world.tunnels.ahead(self.road.camera().along, moment.constants.draw_distance).take(MOST_TUNNELS)
    }

    fn light_the_road(&self, list: &mut DrawList, world: &World, moment: Moment<'_>) {
        let road = &self.road;
        for tunnel in self.tunnels(world, moment) {
            Lining::new(tunnel, road.camera().along, world, moment).draw_floor(list, road);
        }
        patches::draw(list, road, world.art.light, moment);
        lights::draw_lamps(list, road, world, moment);
        for (livery, car) in moment.cars().enumerate().filter(|(_, car)| !car.see_through) {
            let depth = depth_of(livery, &car, road, moment);
            let wet = world.art.weather == Weather::Rain && world.tunnels.darkness(car.along) < Fixed::HALF;
            lights::draw_beams(list, road, (&car, depth), cars::lamps_on(&car, world), wet, moment);
        }
    }

    fn gather_movers(&mut self, world: &World, moment: Moment<'_>) {
        let (eye, track) = (self.road.camera().along, moment.race.track());
        self.movers.reserve(world.liveries.len() + particles::MOST_PARTICLES + MOST_TUNNELS * bore::MOST_RIBS);
        for (livery, car) in moment.cars().enumerate() {
            let depth = depth_of(livery, &car, &self.road, moment);
            // A car is sorted by a point near its tail, where its sprite meets the road.
            self.movers.push(([depth - HALF_LENGTH / 2; 2], Mover::Car(livery, car, depth)));
        }
        let particles = world.particles.live().iter().enumerate();
        self.movers.extend(
            particles.map(|(index, particle)| ([particle.position_in(moment).z - eye; 2], Mover::Particle(index))),
        );
        for tunnel in self.tunnels(world, moment) {
            let depth = |index: i32| track.step() * index - eye;
            let (mouth, exit) = (depth(tunnel.mouth), depth(tunnel.exit));
            let ribs = bore::ribs(tunnel, track.place(eye, Fixed::ZERO).index).filter(|_| world.tunnels.rib.is_some());
            self.movers.extend(ribs.map(|index| ([depth(index); 2], Mover::Rib(tunnel, index))));
            // All that is in a tunnel comes after the scenery beside it, as if it stood at the mouth.
            for ([among_scenery, own], _) in &mut self.movers {
                if mouth < *own && *own < exit {
                    *among_scenery = mouth;
                }
            }
            let just_within = exit - Fixed::from_bits(1);
            self.movers.extend([([mouth, just_within], Mover::Walls(tunnel)), ([mouth; 2], Mover::Mouth(tunnel))]);
        }
        self.movers.sort_unstable_by_key(|mover| mover.0);
    }

    fn draw_sprites(&mut self, list: &mut DrawList, world: &World, moment: Moment<'_>) {
        let (constants, eye) = (moment.constants, self.road.camera().along);
        // From inside a tunnel, the scenery beside it cannot be seen.
        let hidden =
            world.tunnels.ahead(eye, Fixed::ZERO).next().map(|tunnel| moment.race.track().step() * tunnel.exit - eye);
        self.sightings.clear();
        self.sightings.reserve(world.liveries.len());
        // Most of the scenery within the draw distance is too small to see.
        let sight = self.road.sight() * constants.sprite_scale.max(Fixed::ONE);
        let scenery = world.scenery.ahead(eye, constants.draw_distance);
        for (depth, item) in scenery.filter(|(depth, item)| *depth < item.height * sight) {
            while let Some((_, mover)) = self.movers.pop_if(|mover| mover.0[0] > depth) {
                self.draw_mover(list, mover, world, moment);
            }
            if hidden.is_some_and(|exit| depth < exit) {
                break;
            }
            let gantry = &world.scenery.gantry;
            let picture = if item.prop == gantry[0] { gantry[moment.race.signal() as usize] } else { item.prop };
            let stretch = if item.furniture { item.stretch } else { item.stretch * constants.sprite_scale };
            stand(list, &self.road, picture, Vec2::new(item.across, depth), stretch, world, moment);
        }
        while let Some((_, mover)) = self.movers.pop() {
            self.draw_mover(list, mover, world, moment);
        }
    }

    fn draw_mover(&mut self, list: &mut DrawList, mover: Mover, world: &World, moment: Moment<'_>) {
        let (road, track) = (&self.road, moment.race.track());
        let eye = road.camera().along;
        let window = |depth: Fixed| self.inside.map_or(Rect::EVERYTHING, |_| self.bore.window(depth));
        match mover {
            Mover::Car(livery, car, depth) => {
                let lining = self.inside.map(|tunnel| Lining::new(tunnel, eye, world, moment));
                let lighting = Lighting { lining, window: window(depth - HALF_LENGTH), world };
                self.sightings.extend(cars::draw(
                    list,
                    road,
                    moment.livery(livery, world),
                    (&car, depth),
                    &lighting,
                    moment,
                ));
            }
            Mover::Particle(index) => {
                let particle = &world.particles.live()[index];
                let crate::math::Vec3 { x: across, y: up, z: along } = particle.position_in(moment);
                let Some(spot) = road.spot(along - eye) else { return };
                let Some(clip) = spot.clip.intersection(window(spot.depth)) else { return };
                let middle = spot.ground(across) - Vec2::new(Fixed::ZERO, up * spot.scale);
                let place = Placement { clip, ..Placement::new(middle, spot.scale * moment.constants.particle_scale) };
                world.particles.draw_one(list, particle, moment, place);
            }
            Mover::Walls(tunnel) => {
                list.next_plane();
                set_shade(list, world, moment);
                self.bore.draw(list, road, &Lining::new(tunnel, eye, world, moment));
                let window = self.bore.window(track.step() * tunnel.exit - eye);
                self.sightings
                    .retain_mut(|beyond| beyond.clip.intersection(window).map(|clip| beyond.clip = clip).is_some());
                self.inside = Some(tunnel);
            }
            Mover::Rib(tunnel, index) => self.bore.draw_rib(list, index, &Lining::new(tunnel, eye, world, moment)),
            Mover::Mouth(tunnel) => {
                self.inside = None;
                let Some(mouth) = world.tunnels.mouth else { return };
                let [left, right] = track.section(tunnel.mouth).wall;
                let (depth, stretch) = (track.step() * tunnel.mouth - eye, world.tunnels.opening.stretch(left + right));
                stand(list, road, mouth, Vec2::new((right - left) / 2, depth), stretch, world, moment);
            }
        }
    }
}

/// Records one of the theme's pictures, with its foot at `place`: metres across the road, and ahead of the eye.
fn stand(
    list: &mut DrawList,
    road: &Road,
    picture: usize,
    place: Vec2,
    stretch: Vec2,
    world: &World,
    moment: Moment<'_>,
) {
    let fog = world.art.fog_on(picture, place.y, moment.constants);
    road.stand(list, world.art.frame(picture, moment.time()), place.y, place.x, stretch, fog);
}

/// The depth of the middle of the car with this place among the liveries.
fn depth_of(livery: usize, car: &Motion, road: &Road, moment: Moment<'_>) -> Fixed {
    match livery {
        _ if livery == moment.followed.0 => road.camera().focus,
        _ => (car.along - road.camera().along).rem_euclid(moment.race.track().length()),
    }
}

fn set_shade(list: &mut DrawList, world: &World, moment: Moment<'_>) {
    let darkness = moment.constants.shadow_darkness;
    list.set_shade(Rgb::WHITE.mix(world.art.theme.shade.into(), darkness).mix(Rgb::BLACK, darkness - Fixed::ONE));
}

fn roadsides(along: Fixed, world: &World, moment: Moment<'_>) -> [Roadside; 2] {
    let track = moment.race.track();
    let place = track.place(along, Fixed::ZERO);
    let (section, grounds, next) = (track.at(place), world.terrain.at(place.index), world.terrain.at(place.index + 1));
    [0, 1].map(|side| {
        let (ground, wall) = (grounds[side], section.wall[side]);
        let shore = ground.waterline.filter(|_| !moment.constants.has_classic_look()).map(
            |super::terrain::Waterline { distance, colours }| {
                let distance =
                    distance.lerp(next[side].waterline.map_or(distance, |shore| shore.distance), place.share);
                let winding = Angle::from_turns(along / SHORE_WINDING.1).sin() * SHORE_WINDING.0;
                let wave = Angle::from_turns(moment.time() / WAVES.1 + along / 17).sin() * WAVES.0;
                // Each short piece of shore has its own ragged bands, so they stream past like the rest of the ground.
                let mut ragged = Random::new((along * 2).floor() as u64);
                let mut edges = [wall + (distance + winding).max(Fixed::ONE); 5];
                for (band, width) in SHORE_BANDS.into_iter().enumerate() {
                    edges[band + 1] =
                        edges[band] + if band == 0 { width + wave } else { width * ragged.between(fx!(0.6), fx!(1.4)) };
                }
                Shore { edges, colours }
            },
        );
        Roadside { edge: section.edge[side], wall, verge: ground.verge, ground: ground.ground, shore }
    })
}
