//! A fishing village: boarded huts on stilts, racks of drying cod, and a boat. In their livery `main` is the boards,
//! `pale` the frames, `second` the snow and `trim` a lit window.

use super::palette::roofing;
use crate::themes::models::livery::Livery;
use crate::themes::models::shares;
use crate::themes::models::timber::railing;
use crate::themes::studio::{Grain, Model, Ramp, Random, Vec3, lerp, vec3};
use std::f32::consts::PI;

/// Upright boards, with a dark gap between each and the next.
const BOARDS: Grain = Grain::Pattern(|at, normal| {
    let across = at.x * normal.z - at.z * normal.x;
    if (2.6 * across).rem_euclid(1.0) < 0.2 { -0.3 } else { 0.0 }
});

/// The shape of a boarded house with its gable toward the viewer, in metres.
#[derive(Clone, Copy)]
pub struct House {
    pub half_width: f32,
    pub half_depth: f32,
    pub eaves: f32,
    /// The roof's rise for each metre across.
    pub pitch: f32,
}

impl House {
    pub fn ridge(&self) -> f32 {
        self.eaves + self.pitch * self.half_width
    }

    /// The walls and the roof, with no windows.
    pub fn shell(&self, livery: Livery) -> Model {
        let Self { half_width: half, half_depth, eaves, pitch } = *self;
        let gable = [(-half, 0.0), (half, 0.0), (half, eaves), (0.0, self.ridge()), (-half, eaves)];
        let mut house = Model::default();
        house.prism(&gable, -half_depth..half_depth, livery.main.matte().grained(BOARDS));
        let roof = roofing(livery).gabled_roof(half + 0.45, half_depth + 0.3, pitch);
        house.join(roof.moved(Vec3::UP * (self.ridge() + 0.1)));
        house
    }

    /// With pale corner boards, and lit windows on every floor.
    pub fn build(&self, livery: Livery) -> Model {
        const STOREY: f32 = 2.4;
        let mut house = self.shell(livery);
        for turn in [0.0, 90.0, -90.0] {
            let (half, out) =
                if turn == 0.0 { (self.half_width, self.half_depth) } else { (self.half_depth, self.half_width) };
            let mut wall = Model::default();
            for x in [-half, half - 0.22] {
                wall.panel(x..x + 0.22, 0.0..self.eaves, 0.03, livery.pale.matte());
            }
            for storey in 0..(self.eaves / STOREY) as usize {
                for x in shares((half / 1.1) as usize).map(|share| lerp(-half, half, share)) {
                    wall.join(window(livery).moved(vec3(x, 1.4 + STOREY * storey as f32, 0.0)));
                }
            }
            house.join(wall.moved(Vec3::FRONT * out).turned(turn));
        }
        house.join(window(livery).scaled(0.7).moved(vec3(0.0, self.eaves + 0.5, self.half_depth)));
        house
    }

    /// On a railed deck over the water.
    pub fn on_stilts(&self, livery: Livery) -> Model {
        const DECK: f32 = 2.3;
        let half = self.half_width + 0.9;
        let front = self.half_depth + 1.2;
        let pile = livery.dark.round().lighter(0.3);
        let mut hut = self.build(livery).moved(Vec3::UP * DECK);
        hut.block(-half..half, DECK - 0.25..DECK, -self.half_depth..front, livery.pale.matte().darker(0.4));
        hut.join(railing(half, livery.pale.matte()).stretched(vec3(1.0, 0.7, 1.0)).moved(vec3(0.0, DECK, front)));
        for z in [front - 0.2, 0.0, 0.2 - self.half_depth] {
            for x in [-0.92, -0.3, 0.3, 0.92].map(|share| share * half) {
                hut.rod(vec3(x, 0.0, z), vec3(x, DECK, z), 0.13, livery.pale.round().darker(0.4));
                hut.rod(vec3(x, 0.2, z), vec3(x - 0.6 * half * x.signum(), DECK, z), 0.07, pile);
            }
        }
        hut
    }
}

/// Four lit panes in a pale frame, centred on the origin.
pub fn window(livery: Livery) -> Model {
    let mut window = Model::default();
    window.panel(-0.62..0.62, -0.7..0.7, 0.04, livery.pale.flat(1.0));
    window.panel(-0.5..0.5, -0.58..0.58, 0.05, livery.trim.flat(0.0));
    for x in [-0.46, 0.05] {
        window.panel(x..x + 0.41, -0.54..-0.05, 0.06, livery.trim.flat(1.0));
        window.panel(x..x + 0.41, 0.05..0.54, 0.06, livery.trim.flat(0.5));
    }
    window
}

/// A pole across the view with cod hung along it by their tails. Its middle is at the origin.
pub fn pole_of_fish(half_width: f32, wood: Ramp, fish: Ramp, random: &mut Random) -> Model {
    let mut pole = Model::default();
    pole.rod(Vec3::RIGHT * -half_width, Vec3::RIGHT * half_width, 0.08, wood.round());
    for x in shares((4.6 * half_width) as usize).map(|share| lerp(-0.94, 0.94, share) * half_width) {
        let length = random.within(0.85..1.15);
        let profile = [(0.0, -length), (0.16, -0.72 * length), (0.04, -0.16), (0.13, 0.0)];
        pole.lathe(vec3(x, 0.0, 0.1), &profile, fish.round().lighter(random.within(0.0..0.2)));
    }
    pole
}

/// A tall rack of poles that lean together, hung with fish from its ridge to head height.
pub fn drying_rack(wood: Ramp, fish: Ramp) -> Model {
    const HALF_LENGTH: f32 = 4.6;
    const RIDGE: f32 = 6.2;
    const SPLAY: f32 = 0.45;
    let mut random = Random::new(1);
    let mut rack = Model::default();
    for side in [-1.0, 1.0] {
        let on_the_slope = |x: f32, y: f32| vec3(x, y, side * SPLAY * (RIDGE - y));
        for x in [-HALF_LENGTH, 0.0, HALF_LENGTH] {
            rack.rod(on_the_slope(x, 0.0), on_the_slope(x, RIDGE + 0.9), 0.12, wood.round().lighter(0.1));
        }
        for y in [2.6, 4.2, 5.8] {
            rack.join(pole_of_fish(HALF_LENGTH + 0.3, wood, fish, &mut random).moved(on_the_slope(0.0, y)));
        }
    }
    rack.turned(42.0)
}

/// A fishing boat with its lamps lit, cut at the waterline. It heads to the right.
pub fn boat(livery: Livery) -> Model {
    let hull = |along: f32, up: f32| {
        let sheer = 1.3 + 1.3 * along.powi(3) + 0.4 * (1.0 - along).powi(3);
        let x = lerp(-5.0 - 0.5 * up, 4.4 + 1.3 * up, along);
        vec3(x, sheer * up, 1.8 * (PI * lerp(0.2, 1.0, along)).sin() * lerp(0.7, 1.0, up))
    };
    let mut boat = Model::default();
    boat.surface((24, 6), hull, |_, up| if up > 0.8 { livery.pale.soft() } else { livery.main.soft().lighter(0.25) });
    boat.block(-3.8..-0.6, 1.0..4.1, -1.0..1.0, livery.pale.matte());
    boat.ball(vec3(-2.2, 4.15, 0.0), vec3(1.9, 0.3, 1.3), livery.second.soft());
    for x in [-3.5, -2.55, -1.6] {
        boat.panel(x..x + 0.7, 2.9..3.7, 1.02, livery.trim.flat(0.6));
    }
    let masthead = vec3(1.6, 8.4, 0.0);
    boat.rod(vec3(1.6, 1.0, 0.0), masthead, 0.11, livery.pale.round());
    for end in [vec3(5.6, 2.6, 0.0), vec3(-3.6, 4.4, 0.0)] {
        boat.rod(masthead, end, 0.035, livery.dark.flat(1.0));
        for along in shares(6) {
            boat.ball(masthead.toward(end, along), Vec3::splat(0.17), livery.trim.flat(0.9));
        }
    }
    boat
}
