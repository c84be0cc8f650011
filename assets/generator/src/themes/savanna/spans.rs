//! What spans the road: thatched gates, a rope bridge, a line of cloths, and a baobab that is driven through.

use super::lodges::{painted_drum, thatch};
use super::trees::{FOLDS, baobab_crown};
use crate::themes::models::canopy::{STRING_HEIGHT, string, strung_poles};
use crate::themes::models::foliage::Foliage;
use crate::themes::models::livery::Livery;
use crate::themes::models::shares;
use crate::themes::models::timber::{GATEWAY_HEIGHT, gateway, trestle};
use crate::themes::studio::{Model, Ramp, Vec3, lerp, vec3};
use std::f32::consts::PI;

/// A gateway on painted pillars, under a long roof of thatch.
pub fn gate(text: &str, livery: Livery) -> Model {
    let mut gate = gateway(text, &painted_drum(0.7, GATEWAY_HEIGHT - 1.6, livery), livery);
    let roof = thatch(9.8, 2.4, livery).stretched(vec3(1.0, 1.0, 0.06));
    gate.join(roof.moved(vec3(0.0, GATEWAY_HEIGHT + 0.1, -0.3)));
    gate
}

/// A footbridge of planks and rope between two thatched lookouts.
pub fn rope_bridge(livery: Livery) -> Model {
    const TOWER: f32 = 10.4;
    const DECK: f32 = 8.4;
    let timber = livery.trim.round();
    let mut lookout = trestle(DECK, (1.8, 1.4), 3, 0.17, timber);
    lookout.join(painted_drum(1.9, 1.5, livery).moved(Vec3::UP * DECK));
    lookout.join(thatch(2.7, 2.6, livery).moved(Vec3::UP * (DECK + 3.0)));
    for x in [-1.6, 1.6] {
        lookout.rod(vec3(x, DECK, 0.0), vec3(x, DECK + 3.2, 0.0), 0.12, timber);
    }
    let mut bridge = lookout.clone().moved(Vec3::RIGHT * -TOWER);
    bridge.join(lookout.moved(Vec3::RIGHT * TOWER));
    let deck = |along: f32| vec3(lerp(-TOWER, TOWER, along), DECK + 0.3 - 1.3 * (along * PI).sin(), 0.0);
    bridge.tube(40, deck, |_| 0.2, |along| timber.lighter(0.25 * (40.0 * along % 2.0).floor()));
    bridge.tube(24, |along| deck(along) + Vec3::UP * 1.3, |_| 0.07, |_| livery.pale.round());
    for (along, cloth) in shares(20).zip([livery.main, livery.pale, livery.second].into_iter().cycle()) {
        let Vec3 { x, y, .. } = deck(along);
        bridge.rod(deck(along), deck(along) + Vec3::UP * 1.3, 0.045, timber.darker(0.2));
        bridge.shape(&[(x - 0.4, y), (x + 0.4, y), (x, y - 0.9)], 0.25, cloth.flat(0.9));
    }
    bridge
}

/// Printed cloths, pegged on a line over the road. Each has a border, and a diamond in its middle.
pub fn cloths(wood: Ramp, livery: Livery) -> Model {
    const CLOTHS: usize = 9;
    const ENDS: [f32; 2] = [STRING_HEIGHT + 0.5; 2];
    const HALF_WIDTH: f32 = 0.72;
    const DROP: f32 = 1.5;
    let dyes = [livery.main, livery.trim, livery.second];
    let mut line = strung_poles(&[ENDS], [wood; 2], livery.main, wood);
    for (index, along) in shares(CLOTHS).enumerate() {
        let [border, field] = [index, index + 1].map(|index| dyes[index % dyes.len()]);
        let diamond =
            |size: f32| [(-size, 0.0), (0.0, size), (size, 0.0), (0.0, -size)].map(|(x, y)| (x, y - DROP / 2.0));
        let mut cloth = Model::default();
        cloth.panel(-HALF_WIDTH..HALF_WIDTH, -DROP..0.0, 0.1, border.flat(0.5));
        cloth.panel(0.17 - HALF_WIDTH..HALF_WIDTH - 0.17, 0.17 - DROP..-0.17, 0.11, field.flat(0.9));
        cloth.shape(&diamond(0.48), 0.12, livery.pale.flat(1.0));
        cloth.shape(&diamond(0.26), 0.13, livery.dark.flat(0.0));
        line.join(cloth.leaned(9.0 * (along * PI).cos()).moved(string(along, ENDS)));
    }
    line
}

/// A baobab so old that the road goes through its trunk.
pub fn hollow_baobab(foliage: Foliage, bark: Ramp) -> Model {
    const GIRTH: f32 = 12.0;
    const HEIGHT: f32 = 19.0;
    /// Half the width of the hole to the middle of its lip, and its height.
    const HOLE: Vec3 = vec3(9.2, 9.0, 0.0);
    let paint = bark.round().grained(FOLDS);
    let point = |round: f32, rise: f32| {
        let flutes = 1.0 + 0.035 * (40.0 * round + 3.0 * (4.0 * rise).sin()).sin();
        let bottle = 1.0 + 0.3 * (-7.0 * rise).exp() - 0.45 * rise * rise;
        Vec3::level(round * PI) * (GIRTH * flutes * bottle) + Vec3::UP * (HEIGHT * rise)
    };
    let mut trunk = Model::default();
    trunk.surface((260, 110), point, |_, _| paint);
    let mut tree = trunk.pierced(|at| (at.x / HOLE.x).hypot(at.y / HOLE.y) < 1.0);
    let lip = |along: f32| {
        let Vec3 { x, y, .. } = Vec3::RIGHT.raised(along * PI).stretched(HOLE);
        vec3(x, y, 1.3 * GIRTH)
    };
    tree.tube(48, lip, |_| 0.7, |_| paint.darker(0.1));
    let crown = baobab_crown(5, foliage, paint).scaled(4.0).stretched(vec3(1.25, 0.8, 1.0));
    tree.join(crown.moved(Vec3::UP * HEIGHT));
    tree
}
