//! A small grandstand: tiers of spectators under a striped awning.

use super::livery::Livery;
use super::shares;
use crate::themes::studio::{Model, Random, Vec3, lerp, vec3};
use std::f32::consts::PI;

const HALF_WIDTH: f32 = 6.8;
const TIERS: usize = 5;
const SEATS: usize = 21;
const TIER_RISE: f32 = 0.66;
const TIER_DEPTH: f32 = 0.7;
const HOARDING_HEIGHT: f32 = 1.25;
const EAVES_HEIGHT: f32 = 5.7;
const AWNING_STRIPES: usize = 19;

/// The stand, facing the viewer. The livery's trim is the crowd's skin.
pub fn grandstand(seed: u64, livery: Livery) -> Model {
    let mut random = Random::new(seed);
    let mut stand = awning(livery);
    stand.join(hoarding(livery));
    let back = -TIER_DEPTH * (TIERS + 1) as f32;
    stand.panel(-HALF_WIDTH..HALF_WIDTH, 0.0..EAVES_HEIGHT, back, livery.dark.flat(1.0));
    for tier in 0..TIERS {
        let (floor, front) = (HOARDING_HEIGHT - 0.1 + TIER_RISE * tier as f32, -TIER_DEPTH * tier as f32 - 0.2);
        stand.block(-HALF_WIDTH..HALF_WIDTH, 0.0..floor, back..front, livery.pale.matte().darker(0.6));
        for seat in shares(SEATS).filter(|&seat| seat != 0.5) {
            let x = lerp(0.2 - HALF_WIDTH, HALF_WIDTH - 0.2, seat) + random.spread(0.07);
            let place = vec3(x, floor + random.within(-0.08..0.1), front - 0.2);
            stand.join(spectator(livery, &mut random).moved(place));
        }
    }
    for x in [-1.0, -0.36, 0.36, 1.0].map(|side| side * HALF_WIDTH) {
        stand.rod(vec3(x, 0.0, -0.1), vec3(x, EAVES_HEIGHT, -0.1), 0.09, livery.pale.round().lighter(0.15));
        stand.rod(vec3(x, EAVES_HEIGHT, -2.0), vec3(x, 8.0, -2.0), 0.04, livery.pale.flat(1.0));
        stand.shape(&[(x, 8.0), (x, 7.45), (x + 0.9, 7.68)], -2.0, livery.main.flat(1.0));
    }
    stand
}

fn hoarding(livery: Livery) -> Model {
    let mut hoarding = livery.chequered_panel(-HALF_WIDTH..HALF_WIDTH, 0.15..HOARDING_HEIGHT - 0.12, 3);
    hoarding.block(-HALF_WIDTH..HALF_WIDTH, 0.0..HOARDING_HEIGHT, -0.1..-0.01, livery.second.matte());
    hoarding.panel(-3.2..3.2, 0.15..HOARDING_HEIGHT - 0.12, 0.01, livery.second.flat(0.5));
    let name = Model::word("RASTERWAY", 0.72, livery.pale.flat(1.0), livery.second.flat(0.0));
    hoarding.join(name.moved(vec3(0.0, 0.66, 0.02)));
    hoarding
}

fn awning(livery: Livery) -> Model {
    let half = HALF_WIDTH + 0.3;
    let mut awning = Model::default();
    let cloth = |across: f32, back: f32| {
        vec3(lerp(-half, half, across) * (1.0 - 0.07 * back), EAVES_HEIGHT + (back * PI / 2.0).sin(), 0.2 - 2.2 * back)
    };
    awning.surface((AWNING_STRIPES, 6), cloth, |across, _| livery.stripe(across, AWNING_STRIPES).matte());
    for across in shares(AWNING_STRIPES) {
        let paint = livery.stripe(across, AWNING_STRIPES).flat(0.6);
        awning.sector((cloth(across, 0.0).x, EAVES_HEIGHT), half / AWNING_STRIPES as f32, -PI..0.0, 0.2, paint);
    }
    awning
}

/// A person from the waist up. Some cheer, and some of those wave a flag.
fn spectator(livery: Livery, random: &mut Random) -> Model {
    let shirt = random.pick(&[livery.main, livery.second, livery.pale]).soft().lighter(random.within(0.05..0.45));
    let skin = livery.trim.flat(random.pick(&[0.1, 0.5, 0.9, 0.9]));
    let hair = random.pick(&[livery.dark.flat(0.0), livery.dark.flat(0.0), livery.trim.flat(0.0), shirt]);
    let mut person = Model::default();
    person.ball(Vec3::UP * 0.25, vec3(0.25, 0.33, 0.14), shirt);
    person.disc((0.0, 0.68), 0.135, 0.12, skin);
    person.sector((0.0, 0.71), 0.15, 0.0..PI, 0.13, hair);
    for side in [-1.0, 1.0] {
        if random.chance(0.3) {
            person.stroke(&[(0.2 * side, 0.45), (0.3 * side, 0.65), (0.28 * side, 0.92)], 0.09, 0.15, skin);
            if random.chance(0.25) {
                let flag = [(0.0, 0.95), (0.0, 1.3), (0.45, 1.15)].map(|(x, y)| (0.28 * side + x, y));
                person.shape(&flag, 0.16, random.pick(&[livery.main, livery.second]).flat(1.0));
            }
        }
    }
    person
}
