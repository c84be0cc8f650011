//! Animals, as tubes of flesh drawn through a few joints. All look to the left.

use crate::themes::studio::{Model, Paint, Vec3, vec3};

/// Metres along a tube from one ring of its skin to the next: less than the narrowest stripe.
const RING_SPACING: f32 = 0.025;
/// The legs on the far side are this much darker, which sets them apart from the near ones.
const FAR_LEG_SHADE: f32 = 0.14;

/// Metres to the right, metres up, and the radius of the flesh there.
pub type Joint = [f32; 3];

/// The shape of an animal on four legs. The joints of a leg run from the top down.
#[derive(Clone, Copy)]
pub struct Build {
    pub barrel: &'static [Joint],
    pub neck: &'static [Joint],
    pub head: &'static [Joint],
    pub foreleg: &'static [Joint],
    pub hind_leg: &'static [Joint],
    pub tail: &'static [Joint],
    /// Metres from the spine out to each leg.
    pub stance: f32,
    /// Metres that each foot is ahead of its place at rest, or behind it.
    pub stride: f32,
}

impl Build {
    /// `coat` is asked about metres along each part, so its bands run round the barrel, the neck and the legs alike.
    pub fn model(&self, coat: impl Fn(f32) -> Paint) -> Model {
        let mut beast = Model::default();
        for part in [self.barrel, self.neck, self.head, self.tail] {
            beast.join(flesh(part, &coat));
        }
        for (leg, stride) in [(self.foreleg, -self.stride), (self.hind_leg, self.stride)] {
            let near = flesh(&swung(leg, stride), &coat);
            let far = flesh(&swung(leg, -stride), |metres| coat(metres).darker(FAR_LEG_SHADE));
            beast.join(near.moved(Vec3::FRONT * self.stance));
            beast.join(far.moved(Vec3::FRONT * -self.stance));
        }
        beast
    }

    /// The middle of the skull, where ears and horns grow.
    pub fn poll(&self) -> Vec3 {
        let [x, y, _] = self.head[0];
        vec3(x, y, 0.0)
    }

    /// `part` is modelled on the near side of the poll, and grows on both.
    pub fn on_both_sides(&self, part: Model) -> Model {
        let mut pair = part.clone().stretched(vec3(1.0, 1.0, -1.0));
        pair.join(part);
        pair.moved(self.poll())
    }
}

/// A leg whose foot has moved `stride` metres to the right.
fn swung(leg: &[Joint], stride: f32) -> Vec<Joint> {
    let [_, top, _] = leg[0];
    leg.iter().map(|&[x, y, radius]| [x + stride * (1.0 - y / top), y, radius]).collect()
}

/// A smooth tube through the joints, with round ends. `skin` is asked about metres along it.
pub fn flesh(joints: &[Joint], skin: impl Fn(f32) -> Paint) -> Model {
    let length: f32 = joints.windows(2).map(|pair| (pair[1][0] - pair[0][0]).hypot(pair[1][1] - pair[0][1])).sum();
    let middle = |along: f32| Vec3 { z: 0.0, ..between(joints, along) };
    let radius = |along: f32| between(joints, along).z;
    let mut flesh = Model::default();
    flesh.tube((length / RING_SPACING).ceil() as usize, middle, radius, |along| skin(along * length));
    for end in [0.0, 1.0] {
        flesh.ball(middle(end), Vec3::splat(radius(end)), skin(end * length));
    }
    flesh
}

/// The Catmull–Rom spline through the joints, with the radius as z.
fn between(joints: &[Joint], along: f32) -> Vec3 {
    let last = joints.len() - 1;
    let steps = along * last as f32;
    let index = (steps as usize).min(last - 1);
    let share = steps - index as f32;
    let [before, from, to, after] = [index.saturating_sub(1), index, index + 1, (index + 2).min(last)].map(|index| {
        let [x, y, radius] = joints[index];
        vec3(x, y, radius)
    });
    let slope = to - before;
    let bend = before * 2.0 - from * 5.0 + to * 4.0 - after;
    let twist = (from - to) * 3.0 + after - before;
    from + (slope + (bend + twist * share) * share) * (0.5 * share)
}
