//! What lies beside the road: the marks of each [`Cover`], on the verge and on the ground beyond the wall.

use std::ops::Range;

use super::mark::{Mark, Shape};
use super::scatter::{Bed, Scatter};
use super::{Plot, Tones, to_one_side};
use crate::math::{Fixed, Vec2, fx};
use crate::world::theme::Cover;
use crate::world::track::Side;

/// Metres beyond the wall within which the ground has broad marks. The wall and the scenery hide most of the rest,
/// and all that is finer.
const BROAD_WITHIN: Fixed = fx!(9);
const PAVED_WITHIN: Fixed = fx!(3);
/// Metres that marks keep from a shore, which winds.
const SHORE_CLEARANCE: Fixed = fx!(1.4);

const BLOTCHES: Scatter = Scatter {
    seed: 10,
    shape: Shape::Lens,
    size: Vec2::new(fx!(1.4), fx!(0.7)),
    slant: Fixed::ZERO,
    per_square_metre: fx!(0.13),
    opacity: fx!(0.3),
    reach: fx!(32),
    streaks: false,
};
const RIPPLES: Scatter = Scatter {
    seed: 11,
    size: Vec2::new(fx!(1.3), fx!(0.3)),
    slant: fx!(1.2),
    per_square_metre: fx!(0.24),
    opacity: fx!(0.36),
    reach: fx!(34),
    ..BLOTCHES
};
const GRIT: Scatter = Scatter {
    seed: 12,
    size: Vec2::new(fx!(0.12), fx!(0.14)),
    per_square_metre: fx!(1.3),
    opacity: fx!(0.6),
    reach: fx!(20),
    streaks: true,
    ..BLOTCHES
};
const TUFTS: Scatter = Scatter {
    seed: 13,
    shape: Shape::Tuft,
    size: Vec2::new(fx!(0.32), fx!(0.2)),
    per_square_metre: fx!(0.28),
    opacity: fx!(0.85),
    reach: fx!(24),
    ..BLOTCHES
};
const STONES: Scatter =
    Scatter { seed: 14, shape: Shape::Stone, size: Vec2::new(fx!(0.24), fx!(0.1)), reach: fx!(28), ..TUFTS };

/// A paving slab is a section long, and this many metres wide. This share of them are lighter or darker than the rest.
const SLAB_WIDTH: Fixed = fx!(1.3);
const ODD_SLABS: Fixed = fx!(0.45);
const SLAB_OPACITY: Fixed = fx!(0.2);
const SLAB_SEED: u64 = 15;
const PAVING_REACH: Fixed = fx!(46);
/// A joint in every section would seem to run backward at speed.
const SECTIONS_A_JOINT: i32 = 2;
/// In metres.
const JOINT_WIDTH: Fixed = fx!(0.12);
const JOINT_OPACITY: Fixed = fx!(0.6);

/// The verge, or the ground beyond it. Its ranges are in metres out from the road's centre.
struct Belt {
    cover: Cover,
    tones: Tones,
    /// Where it has broad marks, and fine ones.
    broad: Range<Fixed>,
    fine: Range<Fixed>,
}

pub fn draw(plot: &mut Plot<'_>, side: Side) {
    let ground = &plot.grounds[side as usize];
    let kerb_end = plot.section.edge[side as usize] + plot.frame.moment.constants.kerb_width;
    let wall = plot.section.wall[side as usize];
    let tones = Tones::of(ground.verge[0], plot.frame);
    // A verge can be as wide as a field.
    let fine = kerb_end..wall.min(kerb_end + BROAD_WITHIN);
    draw_belt(plot, side, &Belt { cover: ground.verge_cover, tones, broad: fine.clone(), fine });
    let faces_another_arm = plot.section.arm.is_some_and(|arm| arm.side != side);
    if plot.section.covered || faces_another_arm {
        return;
    }

    let land = ground.waterline.map_or(BROAD_WITHIN, |waterline| waterline.distance - SHORE_CLEARANCE);
    let paved = if ground.ground_cover == Cover::Paving { land.min(PAVED_WITHIN) } else { Fixed::ZERO };
    let beyond = Belt {
        cover: ground.ground_cover,
        tones: Tones::of(ground.ground[0], plot.frame),
        broad: wall..wall + land.min(BROAD_WITHIN),
        fine: wall..wall + paved,
    };
    draw_belt(plot, side, &beyond);
}

fn draw_belt(plot: &mut Plot<'_>, side: Side, belt: &Belt) {
    let (broad, fine): (&Scatter, &[Scatter]) = match belt.cover {
        Cover::Bare => return,
        Cover::Paving => return draw_paving(plot, to_one_side(side, belt.fine.clone()), belt.tones),
        Cover::Grass => (&BLOTCHES, &[TUFTS]),
        Cover::Gravel => (&BLOTCHES, &[GRIT, STONES]),
        Cover::Sand | Cover::Snow => (&RIPPLES, &[GRIT]),
    };
    let colours = &belt.tones.both();
    let bed = |out: &Range<Fixed>| Bed { across: to_one_side(side, out.clone()), colours, strength: Fixed::ONE };
    plot.scatter(broad, &bed(&belt.broad));
    for kind in fine {
        plot.scatter(kind, &bed(&belt.fine));
    }
}

fn draw_paving(plot: &mut Plot<'_>, across: Range<Fixed>, tones: Tones) {
    let strength = plot.visibility(PAVING_REACH) * plot.frame.moment.constants.grain;
    let width = across.end - across.start;
    if strength <= Fixed::ZERO || width <= Fixed::ZERO {
        return;
    }
    let joint = Mark {
        shape: Shape::Block,
        start: Vec2::new(across.start + width / 2, plot.depth),
        size: Vec2::new(width, JOINT_WIDTH),
        slant: Fixed::ZERO,
        colour: tones.dark,
        opacity: JOINT_OPACITY * strength,
    };
    if plot.slot % SECTIONS_A_JOINT == 0 {
        plot.draw(&joint);
    }

    let mut random = plot.random(SLAB_SEED, across.start);
    let slabs = (width / SLAB_WIDTH).ceil();
    let size = Vec2::new(width / slabs, plot.length);
    for slab in 0..slabs {
        let colour = tones.both()[random.below(2)];
        if random.share() < ODD_SLABS {
            let start = Vec2::new(across.start + size.x * slab + size.x / 2, plot.depth);
            plot.draw(&Mark { start, size, colour, opacity: SLAB_OPACITY * strength, ..joint });
        }
    }
}
