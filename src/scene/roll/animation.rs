//! What moves in the picture of Roll but not in its rules: the camera, a fall, the sparks and the finish.

use super::BALL_RADIUS;
use crate::math::{Fixed, Ticks, Vec2, fx};
use crate::raster::Rgb;
use crate::scene::bonus::{Glide, Sparks, VORTEX_COLOURS};
use crate::scene::ramp::colours;
use crate::sim::Ball;
use crate::sim::roll::{Event, Roll, STEP};
use crate::world::roll::{Cell, Tile};

/// How long a fall is shown, and the share of that after which the view starts back.
const FALL_TIME: Ticks = Ticks(84);
const PAN_FROM: Fixed = fx!(0.45);
/// A lost ball goes on turning by this share of its velocity a tick.
const FALL_SPIN: Fixed = fx!(0.2);
/// How long the exit takes to pull the ball to its middle, and to swallow it.
const PULL_TIME: Ticks = Ticks(20);
const SWALLOW_TIME: Ticks = Ticks(60);
/// How long a checkpoint or a lap is announced.
const MILESTONE_TIME: Ticks = Ticks(180);
/// The view looks this many steps ahead of the ball, up to this many pixels, and eases there by this share a tick.
const LEAD_STEPS: Fixed = fx!(7);
const MOST_LEAD: Vec2 = Vec2::int(160, 80);
const LEAD_EASE: Fixed = fx!(0.02);

pub const FLAME_CORE: Rgb = Rgb::new(0xFF_FCD0);
const FLAME: [Rgb; 3] = [FLAME_CORE, Rgb::new(0xFF_B028), Rgb::new(0xFF_5018)];
const FROST: [Rgb; 3] = colours([0xFF_FFFF, 0xB0_E8FC, 0x60_D0F0]);

/// A ball that was lost.
#[derive(Clone, Copy, Debug)]
pub struct Fall {
    pub ball: Ball,
    pub burnt: bool,
    /// Where the view was.
    camera: Vec2,
    since: Ticks,
}

/// A checkpoint or a lap.
#[derive(Clone, Copy, Debug)]
struct Milestone {
    event: Event,
    since: Ticks,
}

/// All that a new try starts afresh.
pub struct Animation {
    /// Ticks of the view, which go on when the game's clock does not. Each `since` is one of these.
    age: Ticks,
    /// The game's clock at the last tick.
    clock: Ticks,
    pub glide: Glide,
    /// From the ball to the middle of the view.
    lead: Vec2,
    pub fall: Option<Fall>,
    finished_since: Option<Ticks>,
    milestone: Option<Milestone>,
    pub sparks: Sparks,
}

impl Animation {
    pub fn new(roll: &Roll) -> Self {
        Self {
            age: Ticks(0),
            clock: roll.clock(),
            glide: Glide::at(roll.ball().position),
            lead: Vec2::ZERO,
            fall: None,
            finished_since: None,
            milestone: None,
            sparks: Sparks::default(),
        }
    }

    /// Moves on by a tick. Returns how far the ball is seen to roll.
    pub fn tick(&mut self, roll: &Roll) -> Vec2 {
        self.age = self.age + Ticks(1);
        // A game that waits still holds its last events, which have been shown.
        if self.clock != roll.clock() {
            self.clock = roll.clock();
            for &event in roll.events() {
                self.react(event, roll);
            }
        }
        self.fall = self.fall.filter(|fall| self.age - fall.since < FALL_TIME);
        self.sparks.tick();

        let ball = roll.ball();
        let travel = if roll.finished() {
            self.glide.tick(Cell::at(ball.position).centre(), PULL_TIME)
        } else {
            self.glide.tick(ball.position, STEP)
        };
        self.look_ahead(ball.velocity);
        self.leave_wake(roll.tile(), travel);
        self.fall.map_or(travel, |fall| travel + fall.ball.velocity * FALL_SPIN)
    }

    fn react(&mut self, event: Event, roll: &Roll) {
        let position = roll.ball().position;
        let tile_centre = Cell::at(position).centre();
        match event {
            Event::Fell { ball, burnt } => {
                if burnt {
                    self.sparks.burst(ball.position, 60, fx!(3), &FLAME);
                }
                self.fall = Some(Fall { ball, burnt, camera: self.camera(Fixed::ONE), since: self.age });
                self.glide = Glide::at(position);
                self.lead = Vec2::ZERO;
            }
            Event::Shattered => self.sparks.burst(tile_centre, 50, fx!(2.2), &FROST),
            Event::Checkpoint | Event::Lap { .. } => {
                self.sparks.burst(tile_centre, 36, fx!(2.6), &VORTEX_COLOURS[2..]);
                self.milestone = Some(Milestone { event, since: self.age });
            }
            Event::Finished => {
                self.sparks.celebrate(tile_centre);
                self.finished_since = Some(self.age);
            }
            Event::Entered(_) | Event::Beam(_) => {}
        }
    }

    fn look_ahead(&mut self, velocity: Vec2) {
        let ahead = velocity * LEAD_STEPS;
        let wanted = Vec2::new(ahead.x.limit(MOST_LEAD.x), ahead.y.limit(MOST_LEAD.y));
        self.lead = self.lead.lerp(wanted, LEAD_EASE);
    }

    /// Drops a spark behind a ball that moves over boost or ice.
    fn leave_wake(&mut self, tile: Tile, travel: Vec2) {
        let colours = match tile {
            Tile::Boost => &FLAME,
            Tile::Ice => &FROST,
            _ => return,
        };
        if travel != Vec2::ZERO {
            let behind = self.glide.position(Fixed::ZERO) - travel.unit() * BALL_RADIUS;
            self.sparks.burst(behind, 1, fx!(0.6), colours);
        }
    }

    pub fn seconds(&self, blend: Fixed) -> Fixed {
        self.age.seconds() + blend / Ticks::PER_SECOND
    }

    /// The point of the level that is in the middle of the view.
    pub fn camera(&self, blend: Fixed) -> Vec2 {
        let home = self.glide.position(blend) + self.lead;
        let Some(fall) = self.fall else { return home };
        let panned = self.fall_share(blend).progress(PAN_FROM, Fixed::ONE).smoothstep();
        fall.camera.lerp(home, panned)
    }

    /// How much of the fall has been shown: 1 if there is none.
    pub fn fall_share(&self, blend: Fixed) -> Fixed {
        self.fall.map_or(Fixed::ONE, |fall| self.share_passed(fall.since, FALL_TIME, blend))
    }

    /// How far the exit has swallowed the ball: 0 before the finish.
    pub fn swallow_share(&self, blend: Fixed) -> Fixed {
        self.finished_since.map_or(Fixed::ZERO, |since| self.share_passed(since, SWALLOW_TIME, blend))
    }

    /// The last checkpoint or lap, while it is still to be announced.
    pub fn fresh_milestone(&self) -> Option<Event> {
        let Milestone { event, since } = self.milestone?;
        (self.age - since < MILESTONE_TIME).then_some(event)
    }

    /// How much of `length` has passed since `since`, from 0 to 1.
    fn share_passed(&self, since: Ticks, length: Ticks, blend: Fixed) -> Fixed {
        let passed = Fixed::int((self.age - since).0 as i32) + blend;
        (passed / length.0 as i32).min(Fixed::ONE)
    }
}
