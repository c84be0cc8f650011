//! The order in which cars, obstacles, particles and tunnels are painted among the scenery.
//!
//! This is the painter's algorithm: far to near, each over the last. The scenery is in order already, so only the
//! rest is sorted each frame, and the two lists are merged.
//!
//! Depth alone would go wrong at a tunnel. A tree beside it may be nearer than a car inside it, but must not be
//! painted over that car, nor over the walls. So all of a tunnel waits for the scenery beside it, as if it stood at the
//! mouth, and its own depth only breaks the tie:
//!
//! ```text
//!   depth      20      50          70     85       100     120
//!                                tree
//!   eye ►     car A   mouth ═══════════ car B ═══ exit    car C
//!
//!   painted:         car C,  tree,  walls,  car B,  mouth,  car A
//!   among_scenery     120     70     50      50      50      20
//!   own               120            99.9    85      50      20
//! ```

use super::car_order::CarOrder;
use super::obstacles::{self, MARKERS_OF_A_JUMP, ObstacleAhead};
use super::{ChaseFrame, MOST_TUNNELS};
use crate::math::{Fixed, Vec3};
use crate::raster::Pass;
use crate::scene::race::cars::CarAhead;
use crate::scene::race::particles::MOST_PARTICLES;
use crate::scene::race::tunnels::Tunnel;

/// Nothing is left of a particle that is this few metres from the eye.
pub const PARTICLES_GONE_AT: Fixed = Fixed::ONE;

/// Something that is sorted afresh each frame. A tunnel's parts never move, but they must fall in among what does.
#[derive(Clone, Copy)]
pub enum Mover {
    Car(CarAhead),
    Obstacle(ObstacleAhead),
    /// Its index among the live ones, and its position.
    Particle(usize, Vec3),
    TunnelWalls(Tunnel),
    TunnelMouth(Tunnel),
}

impl Mover {
    pub fn pass(&self) -> Pass {
        match self {
            Self::Car(_) => Pass::CARS,
            Self::Obstacle(_) => Pass::SCENERY,
            Self::Particle(..) => Pass::PARTICLES,
            Self::TunnelWalls(_) | Self::TunnelMouth(_) => Pass::WALLS,
        }
    }
}

/// The sort key: the first field decides, and the second breaks a tie.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct PaintDepth {
    among_scenery: Fixed,
    own: Fixed,
}

/// A mover is large, so it stays where it is while these are sorted.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct QueuedMover {
    depth: PaintDepth,
    index: usize,
}

impl QueuedMover {
    fn new(depth: Fixed, index: usize) -> Self {
        Self { depth: PaintDepth { among_scenery: depth, own: depth }, index }
    }
}

#[derive(Default)]
pub struct MoverQueue {
    movers: Vec<Mover>,
    /// Those still to be painted, near to far, so that the next is at the end.
    queued: Vec<QueuedMover>,
    car_order: CarOrder,
}

impl MoverQueue {
    /// Fills the queue, which the last frame has emptied.
    pub fn gather(&mut self, frame: &ChaseFrame<'_>) {
        let on_the_road = frame.track().obstacles().len() + frame.track().jumps().len() * MARKERS_OF_A_JUMP;
        let most = frame.moment.most_cars() + on_the_road + MOST_PARTICLES + MOST_TUNNELS * 2;
        self.movers.clear();
        self.movers.reserve(most);
        self.queued.reserve(most);
        for (index, sorted) in self.car_order.of(frame).iter().enumerate() {
            self.queued.push(QueuedMover::new(sorted.depth, index));
            self.movers.push(Mover::Car(sorted.car));
        }
        obstacles::find(frame, |obstacle| self.push(obstacle.depth, Mover::Obstacle(obstacle)));
        for (index, particle) in frame.world.particles.live().iter().enumerate() {
            let position = particle.position_in(frame.moment);
            let depth = position.z - frame.eye();
            if depth <= PARTICLES_GONE_AT {
                continue;
            }
            let least_depth = if particle.spares_the_car() { frame.road.camera().focus } else { depth };
            self.push(depth.max(least_depth), Mover::Particle(index, position));
        }
        for tunnel in frame.tunnels() {
            self.add_tunnel(tunnel, frame);
        }
        self.queued.sort_unstable();
    }

    /// The depth among the scenery at which the next is painted.
    pub fn furthest(&self) -> Option<Fixed> {
        self.queued.last().map(|queued| queued.depth.among_scenery)
    }

    /// Takes the furthest, if it is to be painted before scenery at this depth.
    pub fn pop_beyond(&mut self, depth: Fixed) -> Option<Mover> {
        self.queued.pop_if(|queued| queued.depth.among_scenery > depth).map(|queued| self.movers[queued.index])
    }

    /// Takes the furthest.
    pub fn pop(&mut self) -> Option<Mover> {
        self.queued.pop().map(|queued| self.movers[queued.index])
    }

    fn push(&mut self, depth: Fixed, mover: Mover) {
        self.queued.push(QueuedMover::new(depth, self.movers.len()));
        self.movers.push(mover);
    }

    fn add_tunnel(&mut self, tunnel: Tunnel, frame: &ChaseFrame<'_>) {
        let mouth = frame.depth_of_section(tunnel.mouth);
        let exit = frame.depth_of_section(tunnel.exit);
        // As far in as can be, so that the walls are painted before all else in the tunnel.
        self.push(exit - Fixed::from_bits(1), Mover::TunnelWalls(tunnel));
        for QueuedMover { depth, .. } in &mut self.queued {
            let is_inside = mouth < depth.own && depth.own < exit;
            if is_inside {
                depth.among_scenery = mouth;
            }
        }
        self.push(mouth, Mover::TunnelMouth(tunnel));
    }
}
