//! Flamingos, wading in the soda lake.

use crate::themes::models::beast::{Joint, flesh};
use crate::themes::models::livery::Livery;
use crate::themes::models::shares;
use crate::themes::studio::{Model, Ramp, Random, Vec3, lerp, vec3};

const BODY: &[Joint] = &[[-0.14, 0.96, 0.13], [0.08, 0.98, 0.18], [0.42, 0.86, 0.04]];
const RAISED_NECK: &[Joint] =
    &[[-0.2, 0.98, 0.07], [-0.37, 1.12, 0.045], [-0.24, 1.42, 0.04], [-0.28, 1.66, 0.045], [-0.4, 1.66, 0.065]];
const LOWERED_NECK: &[Joint] = &[[-0.2, 0.98, 0.07], [-0.42, 0.98, 0.045], [-0.52, 0.6, 0.04], [-0.54, 0.24, 0.065]];
const STRAIGHT_LEG: &[Joint] = &[[0.04, 0.85, 0.028], [0.07, 0.45, 0.026], [0.03, 0.0, 0.024]];
const TUCKED_LEG: &[Joint] = &[[0.1, 0.85, 0.028], [0.34, 0.55, 0.026], [0.0, 0.5, 0.024]];

/// `count` birds over `half_width` metres to each side, facing either way. Some are feeding.
pub fn flock(seed: u64, count: usize, half_width: f32, plumage: Ramp, livery: Livery) -> Model {
    let mut random = Random::new(seed);
    let mut flock = Model::default();
    for across in shares(count) {
        let neck = if random.chance(0.3) { LOWERED_NECK } else { RAISED_NECK };
        let bird = flamingo(neck, random.spread(0.08), plumage, livery).scaled(random.within(0.9..1.1));
        let bird = if random.chance(0.4) { bird.mirrored() } else { bird };
        let x = lerp(-half_width, half_width, across) + random.spread(0.12);
        flock.join(bird.moved(vec3(x, 0.0, random.within(-0.4..0.4) * half_width)));
    }
    flock
}

/// `tone` makes it paler or pinker than the rest.
fn flamingo(neck: &[Joint], tone: f32, plumage: Ramp, livery: Livery) -> Model {
    let feathers = plumage.airy().lighter(tone);
    let mut bird = flesh(BODY, |_| feathers);
    bird.join(flesh(neck, |_| feathers.darker(0.1)));
    for leg in [STRAIGHT_LEG, TUCKED_LEG] {
        bird.join(flesh(leg, |_| plumage.flat(0.1)));
    }
    let [x, y, _] = neck[neck.len() - 1];
    bird.join(flesh(&[[x - 0.07, y - 0.03, 0.04], [x - 0.11, y - 0.15, 0.025]], |_| livery.dark.flat(0.0)));
    bird.ball(vec3(0.2, 0.96, 0.14), vec3(0.18, 0.06, 0.05), plumage.flat(0.3));
    bird.ball(Vec3::ZERO, vec3(0.3, 0.02, 0.16), livery.pale.flat(1.0));
    bird
}
