//! The bare wood of a broad tree: a trunk that forks again and again. Whatever grows on it is hung from its twigs.

use super::shares;
use crate::themes::studio::{Model, Paint, Random, Vec3, lerp, vec3};
use std::f32::consts::{PI, TAU};

/// A bough is this much thinner at its end than at its start.
const TAPER: f32 = 0.64;

/// The way that a kind of tree grows.
#[derive(Clone, Copy)]
pub struct Habit {
    /// The radius of the trunk at the ground.
    pub girth: f32,
    /// From the trunk outward: the length of a bough, and how many spring from its end.
    pub orders: &'static [(f32, usize)],
    /// Radians between a bough and the outermost of those that spring from it.
    pub spread: f32,
    /// How far a bough wanders from the straight, as a share of its length.
    pub crook: f32,
    /// Radians that every bough is blown to the right.
    pub sweep: f32,
}

#[derive(Default)]
pub struct Skeleton {
    pub wood: Model,
    /// The ends of the two outermost orders of boughs.
    pub twigs: Vec<Vec3>,
}

/// Where a bough starts, its lean to the right in radians, and its radius there.
#[derive(Clone, Copy)]
struct Bud(Vec3, f32, f32);

impl Habit {
    pub fn grow(&self, bark: Paint, random: &mut Random) -> Skeleton {
        let mut tree = Skeleton::default();
        tree.wood.lathe(Vec3::ZERO, &[(1.5 * self.girth, 0.0), (self.girth, 0.3), (0.6 * self.girth, 0.7)], bark);
        self.branch(&mut tree, Bud(Vec3::UP * -0.1, self.sweep, self.girth), 0, bark, random);
        tree
    }

    fn branch(
        &self,
        tree: &mut Skeleton,
        Bud(from, lean, radius): Bud,
        order: usize,
        bark: Paint,
        random: &mut Random,
    ) {
        let (length, forks) = self.orders[order];
        let length = length * random.within(0.8..1.2);
        let to = from + vec3(lean.sin(), lean.cos(), random.spread(0.12 * order as f32)) * length;
        let side = vec3(lean.cos(), -lean.sin(), 0.0) * (length * self.crook);
        let (bow, kink) = (random.spread(0.7), random.spread(0.5));
        let path = |along: f32| from.toward(to, along) + side * (bow * (along * PI).sin() + kink * (along * TAU).sin());
        tree.wood.tube(10, path, |along| radius * lerp(1.0, TAPER, along), |_| bark);
        tree.wood.ball(to, Vec3::splat(radius * TAPER), bark);
        if order + 2 >= self.orders.len() {
            tree.twigs.push(to);
        }
        for share in shares(forks) {
            let fan = (2.0 * share - 1.0) * forks as f32 / (forks - 1).max(1) as f32;
            let lean = 0.8 * lean + self.sweep + self.spread * fan + random.spread(0.13);
            self.branch(tree, Bud(to, lean, radius * TAPER * 0.92), order + 1, bark, random);
        }
    }
}
