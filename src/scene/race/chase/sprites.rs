//! Paints all that stands on the road, far to near: the scenery, merged with the [`movers`](super::movers) and the
//! pieces of the [`walls`](super::walls).

use super::ChaseFrame;
use super::movers::{Mover, MoverQueue, PARTICLES_GONE_AT};
use super::walls::ChaseWalls;
use crate::math::{Fixed, Vec2, Vec3};
use crate::raster::{DrawList, Pass, Placement, Rect};
use crate::road::Air;
use crate::scene::race::cars::{self, CarAhead, CarPainter, DrawnCar, MotoristPainter};
use crate::scene::race::scenery::{Presence, SceneryItem};
use crate::scene::race::tunnels::{Enclosure, Tunnel, TunnelInterior, TunnelWalls};

/// Scenery that the eye has passed by up to this many metres may still throw its shadow into the picture.
const LONGEST_SHADOW: Fixed = Fixed::int(20);
/// Smoke that the eye drives through dwindles from this depth, in metres, and so never fills the picture.
const PARTICLES_DWINDLE_FROM: Fixed = Fixed::int(3);

/// Memory that is kept from frame to frame.
#[derive(Default)]
pub struct ChaseSprites {
    movers: MoverQueue,
    barriers: ChaseWalls,
    cars: CarPainter,
    motorists: MotoristPainter,
    walls: TunnelWalls,
    /// The tunnel whose walls have been painted, and whose mouth has not yet.
    inside: Option<Tunnel>,
    drawn_cars: Vec<DrawnCar>,
}

impl ChaseSprites {
    /// The cars of the last frame, far to near.
    pub fn drawn_cars(&self) -> &[DrawnCar] {
        &self.drawn_cars
    }

    pub fn draw(&mut self, list: &mut DrawList, frame: &ChaseFrame<'_>) {
        let ChaseFrame { road, world, moment } = frame;
        self.movers.gather(frame);
        list.during(Pass::WALLS, |list| self.barriers.prepare(list, frame));
        self.drawn_cars.clear();
        self.drawn_cars.reserve(moment.most_cars());

        // From inside a tunnel, the scenery beside it cannot be seen.
        let hidden_until = world.tunnels.around(frame.eye()).map(|tunnel| frame.depth_of_section(tunnel.exit));
        // Most of the scenery within the draw distance is too small to see. This is the depth to which a metre shows.
        let sight = road.sight() * moment.constants.sprite_scale.max(Fixed::ONE);
        let scenery = world.scenery.in_sight(frame.eye(), -LONGEST_SHADOW..moment.constants.draw_distance, sight);
        let is_shown = Presence::look_up(moment.constants);
        let air = Air::new(world.art.look.fog);
        let mut furthest_waiting = self.furthest_waiting();
        for (depth, item) in scenery.filter(|(_, item)| is_shown(item.presence)) {
            if depth < furthest_waiting {
                self.draw_all_beyond(list, frame, depth);
                furthest_waiting = self.furthest_waiting();
            }
            if hidden_until.is_some_and(|exit| depth < exit) {
                break;
            }
            draw_scenery(list, frame, item, depth, air);
        }
        self.draw_all_beyond(list, frame, Fixed::ZERO);
        while let Some(mover) = self.movers.pop() {
            self.draw_mover(list, frame, mover);
        }
    }

    /// Scenery at this depth, or further off, has no wall or mover to wait for.
    fn furthest_waiting(&self) -> Fixed {
        let wall = self.barriers.furthest();
        // A mover that is beside the wall, or nearer, waits for it.
        let is_beyond_the_wall = |depth: &Fixed| wall.as_ref().is_none_or(|piece| *depth >= piece.end);
        let mover = self.movers.furthest().filter(is_beyond_the_wall);
        mover.or(wall.map(|piece| piece.start)).unwrap_or(-LONGEST_SHADOW)
    }

    /// Paints the walls and the movers that lie beyond scenery at `depth`. Scenery is behind a piece of wall that it
    /// stands beside, and a mover is in front of it, so the mover waits for that piece.
    #[inline(never)]
    fn draw_all_beyond(&mut self, list: &mut DrawList, frame: &ChaseFrame<'_>, depth: Fixed) {
        while let Some(piece) = self.barriers.furthest() {
            self.draw_movers_beyond(list, frame, depth.max(piece.end - Fixed::from_bits(1)));
            if piece.start <= depth {
                return;
            }
            list.during(Pass::WALLS, |list| self.barriers.draw_furthest(list));
        }
        self.draw_movers_beyond(list, frame, depth);
    }

    #[inline(always)]
    fn draw_movers_beyond(&mut self, list: &mut DrawList, frame: &ChaseFrame<'_>, depth: Fixed) {
        while let Some(mover) = self.movers.pop_beyond(depth) {
            self.draw_mover(list, frame, mover);
        }
    }

    #[inline(never)]
    fn draw_mover(&mut self, list: &mut DrawList, frame: &ChaseFrame<'_>, mover: Mover) {
        let interrupted = list.begin(mover.pass());
        match mover {
            Mover::Car(car) => self.draw_car(list, frame, &car),
            Mover::Obstacle(obstacle) => {
                let interior = self.inside.map(|tunnel| TunnelInterior::new(tunnel, frame));
                let aperture = self.aperture(obstacle.depth);
                obstacle.draw(list, frame, Enclosure { interior: interior.as_ref(), aperture });
            }
            Mover::Particle(index, position) => self.draw_particle(list, frame, index, position),
            Mover::TunnelWalls(tunnel) => self.draw_walls(list, frame, tunnel),
            Mover::TunnelMouth(tunnel) => self.draw_mouth(list, frame, tunnel),
        }
        list.begin(interrupted);
    }

    /// What the walls leave in view at this depth.
    fn aperture(&self, depth: Fixed) -> Rect {
        if self.inside.is_some() { self.walls.aperture(depth) } else { Rect::EVERYTHING }
    }

    fn draw_car(&mut self, list: &mut DrawList, frame: &ChaseFrame<'_>, car: &CarAhead) {
        let interior = self.inside.map(|tunnel| TunnelInterior::new(tunnel, frame));
        let enclosure = Enclosure { interior: interior.as_ref(), aperture: self.aperture(car.tail_depth()) };
        let drawn = match car.motion.motoring {
            Some(_) => self.motorists.draw(list, frame, car, enclosure),
            None => self.cars.draw(list, frame, car, enclosure),
        };
        self.drawn_cars.extend(drawn);
    }

    fn draw_particle(&self, list: &mut DrawList, frame: &ChaseFrame<'_>, index: usize, position: Vec3) {
        let particles = &frame.world.particles;
        let particle = &particles.live()[index];
        let Some(spot) = frame.road.spot(position.z - frame.eye()) else { return };
        let Some(clip) = spot.clip.intersection(self.aperture(spot.depth)) else { return };
        // What leaves a car in the air must keep up with it, whose altitude is scaled.
        let aloft = (position.y - Fixed::ONE).max(Fixed::ZERO);
        let height = position.y - aloft + aloft * cars::height_scale(frame.moment.constants);
        let middle = spot.ground(position.x) - Vec2::new(Fixed::ZERO, height * spot.scale);
        let left = spot.depth.progress(PARTICLES_GONE_AT, PARTICLES_DWINDLE_FROM);
        let scale = spot.scale * frame.moment.constants.particle_scale * left;
        particles.draw_one(list, particle, frame.moment, Placement { clip, ..Placement::new(middle, scale) });
    }

    fn draw_walls(&mut self, list: &mut DrawList, frame: &ChaseFrame<'_>, tunnel: Tunnel) {
        frame.next_shaded_plane(list);
        self.walls.draw(list, &TunnelInterior::new(tunnel, frame));
        self.inside = Some(tunnel);
        // The cars so far lie beyond the tunnel. Their glare is drawn last of all, and must not shine through it.
        let exit = self.walls.aperture(frame.depth_of_section(tunnel.exit));
        self.drawn_cars.retain_mut(|car| {
            let Some(clip) = car.clip.intersection(exit) else { return false };
            car.clip = clip;
            true
        });
    }

    fn draw_mouth(&mut self, list: &mut DrawList, frame: &ChaseFrame<'_>, tunnel: Tunnel) {
        self.inside = None;
        let tunnels = &frame.world.tunnels;
        let Some(picture) = tunnels.mouth else { return };
        let [left, right] = frame.track().section(tunnel.mouth).wall;
        let foot = Vec2::new((right - left) / 2, frame.depth_of_section(tunnel.mouth));
        stand(list, frame, picture, foot, tunnels.opening.stretch(left + right), Air::new(frame.world.art.look.fog));
    }
}

fn draw_scenery(list: &mut DrawList, frame: &ChaseFrame<'_>, item: &SceneryItem, depth: Fixed, air: Air) {
    let gantry = &frame.world.scenery.gantry;
    let is_the_start = item.prop == gantry[0];
    let picture = if is_the_start { gantry[frame.moment.race.signal() as usize] } else { item.prop };
    let stretch = if item.furniture { item.stretch } else { item.stretch * frame.moment.constants.sprite_scale };
    stand(list, frame, picture, Vec2::new(item.across, depth), stretch, air);
}

/// Records one of the theme's pictures. Its `foot` is in metres across the road, and ahead of the eye.
/// One that glows has an `air` of its own.
fn stand(list: &mut DrawList, frame: &ChaseFrame<'_>, picture: usize, foot: Vec2, stretch: Vec2, air: Air) {
    let art = &frame.world.art;
    let air = if art.glows(picture) { Air::new(art.fog_on(picture, foot.y, frame.moment.constants)) } else { air };
    frame.road.stand_in(air, list, art.frame(picture, frame.moment.time()), foot, stretch);
}
