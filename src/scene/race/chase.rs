//! The chase view: the backdrop in one plane, then the road with all that stands on it, far to near, in another.

use super::cars::Motion;
use super::rig::Rig;
use super::{Moment, World, backdrop, cars, markings};
use crate::math::{Angle, Fixed, Random, Vec2, fx};
use crate::raster::{DrawList, Placement, Rgb, first_pixel_from};
use crate::road::{Road, Roadside, Shore, Station};
use crate::sim::race::HALF_LENGTH;

/// Metres across the wet ground, the foam, the shallows and the deeper water of a shore.
const SHORE_BANDS: [Fixed; 4] = [fx!(0.7), fx!(0.45), fx!(1.5), fx!(3.2)];
/// The shore winds by this many metres to each side, once in this many along.
const SHORE_WINDING: (Fixed, i32) = (fx!(0.8), 41);
/// Waves run up and down by this many metres, once in this many seconds.
const WAVES: (Fixed, i32) = (fx!(0.35), 4);

/// Something that moves, and so is sorted afresh each frame.
#[derive(Clone, Copy)]
enum Mover {
    /// With its place among the liveries, and the depth of its middle.
    Car(usize, Motion, Fixed),
    /// By its place among the live ones.
    Particle(usize),
}

/// Memory that is kept from frame to frame.
#[derive(Default)]
pub struct Chase {
    road: Road,
    /// For each of the road's rows.
    roadsides: Vec<[Roadside; 2]>,
    /// With the depths that they are sorted by, near to far.
    movers: Vec<(Fixed, Mover)>,
}

impl Chase {
    pub fn draw(&mut self, list: &mut DrawList, world: &World, rig: &Rig, moment: Moment<'_>) {
        let (track, constants) = (moment.race.track(), moment.constants);
        let (camera, turns) = rig.camera(list.size(), moment);
        let stations = (track.place(camera.along, Fixed::ZERO).index..).map(|index| {
            let section = track.section(index);
            Station { depth: track.step() * index - camera.along, curvature: section.curvature, height: section.height }
        });
        self.road.project(&camera, constants, stations);
        let rows = self.road.rows();
        self.roadsides.clear();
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
        let shade = Rgb::from(world.art.theme.shade);
        list.set_shade(
            Rgb::WHITE.mix(shade, constants.shadow_darkness).mix(Rgb::BLACK, constants.shadow_darkness - Fixed::ONE),
        );
        self.road.paint(list, &world.art.look, |row| self.roadsides[row_index(row.y)]);
        markings::draw(list, &self.road, &world.art.look, moment);
        self.draw_sprites(list, world, moment);
    }

    fn draw_sprites(&mut self, list: &mut DrawList, world: &World, moment: Moment<'_>) {
        let (road, constants, fog) = (&self.road, moment.constants, world.art.look.fog);
        let eye = road.camera().along;
        // A car is sorted by a point near its tail, where its sprite meets the road.
        let lap = moment.race.track().length();
        for (livery, car) in moment.cars().enumerate() {
            let depth = if livery == 0 { road.camera().focus } else { (car.along - eye).rem_euclid(lap) };
            self.movers.push((depth - HALF_LENGTH / 2, Mover::Car(livery, car, depth)));
        }
        let particles = world.particles.live().iter().enumerate();
        self.movers.extend(
            particles.map(|(index, particle)| (particle.position(moment.blend)[0] - eye, Mover::Particle(index))),
        );
        self.movers.sort_unstable_by_key(|mover| mover.0);

        let mut movers = self.movers.drain(..).rev().peekable();
        for (depth, item) in world.scenery.ahead(eye, constants.draw_distance) {
            while let Some((_, mover)) = movers.next_if(|mover| mover.0 > depth) {
                draw_mover(list, road, mover, world, moment);
            }
            let gantry = &world.scenery.gantry;
            let prop = if item.prop == gantry[0] { gantry[moment.race.signal() as usize] } else { item.prop };
            let stretch = if item.furniture { item.stretch } else { item.stretch * constants.sprite_scale };
            road.stand(list, &world.art.props[prop], depth, item.across, stretch, fog);
        }
        movers.for_each(|(_, mover)| draw_mover(list, road, mover, world, moment));
    }
}

fn draw_mover(list: &mut DrawList, road: &Road, mover: Mover, world: &World, moment: Moment<'_>) {
    match mover {
        Mover::Car(livery, car, depth) => {
            cars::draw(list, road, &world.liveries[livery], &car, depth, world.art.look.fog, moment);
        }
        Mover::Particle(index) => {
            let particle = &world.particles.live()[index];
            let [along, across, up] = particle.position(moment.blend);
            if let Some(spot) = road.spot(along - road.camera().along) {
                let middle = spot.ground(across) - Vec2::new(Fixed::ZERO, up * spot.scale);
                let place = Placement {
                    clip: spot.clip,
                    ..Placement::new(middle, spot.scale * moment.constants.particle_scale)
                };
                world.particles.draw(list, particle, moment.blend, place);
            }
        }
    }
}

fn roadsides(along: Fixed, world: &World, moment: Moment<'_>) -> [Roadside; 2] {
    let track = moment.race.track();
    let place = track.place(along, Fixed::ZERO);
    let (section, grounds, next) = (track.at(place), world.terrain.at(place.index), world.terrain.at(place.index + 1));
    [0, 1].map(|side| {
        let (ground, wall) = (grounds[side], section.wall[side]);
        let shore = ground.shore.map(|(distance, colours)| {
            let distance = distance.lerp(next[side].shore.map_or(distance, |shore| shore.0), place.share);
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
        });
        Roadside { edge: section.edge[side], wall, verge: ground.verge, ground: ground.ground, shore }
    })
}
