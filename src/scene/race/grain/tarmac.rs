//! What lies on the tarmac: its own specks and stains, litter, puddles, drifts and studs.

use super::mark::{Mark, Shape};
use super::scatter::{Bed, Scatter};
use super::{Plot, Tones, to_one_side};
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{Palette, Rgb};
use crate::scene::race::markings::{lane_border, lanes_painted};
use crate::world::theme::Cover;
use crate::world::track::{Side, Weather};

const SPECKS: Scatter = Scatter {
    seed: 1,
    shape: Shape::Lens,
    size: Vec2::new(fx!(0.07), fx!(0.09)),
    slant: Fixed::ZERO,
    per_square_metre: fx!(2.2),
    opacity: fx!(0.46),
    reach: fx!(16),
    streaks: true,
};
/// Wider and fainter than specks, which they take over from in the middle distance.
const SCUFFS: Scatter = Scatter {
    seed: 2,
    size: Vec2::new(fx!(0.7), fx!(0.24)),
    slant: fx!(1.5),
    per_square_metre: fx!(0.11),
    opacity: fx!(0.18),
    reach: fx!(28),
    streaks: false,
    ..SPECKS
};
const LITTER: Scatter = Scatter {
    seed: 3,
    size: Vec2::new(fx!(0.13), fx!(0.16)),
    per_square_metre: fx!(0.35),
    opacity: fx!(0.8),
    reach: fx!(26),
    ..SPECKS
};
/// Litter gathers along each kerb, within this many metres of the tarmac's edge.
const GUTTER_LITTER: Scatter = Scatter { seed: 4, per_square_metre: fx!(1.3), ..LITTER };
const GUTTER: Fixed = fx!(1.4);
const PUDDLES: Scatter = Scatter {
    seed: 5,
    size: Vec2::new(fx!(1.5), fx!(1.1)),
    slant: fx!(0.5),
    per_square_metre: fx!(0.045),
    opacity: fx!(0.24),
    reach: fx!(46),
    ..SCUFFS
};
/// A puddle mirrors the sky, and is this much whiter, so that it shows at night too.
const PUDDLE_SHEEN: Fixed = fx!(0.25);
const DRIFTS: Scatter = Scatter {
    seed: 6,
    size: Vec2::new(fx!(0.55), fx!(1.5)),
    slant: fx!(0.9),
    per_square_metre: fx!(0.17),
    opacity: fx!(0.26),
    reach: fx!(34),
    ..SCUFFS
};
/// Drifts reach this many metres in from the edge of the tarmac, and out from it.
const DRIFT_INSIDE: Fixed = fx!(1.7);
const DRIFT_OUTSIDE: Fixed = fx!(0.8);
/// What falling snow leaves all over the road.
const SLUSH: Scatter = Scatter { seed: 7, size: Vec2::new(fx!(0.9), fx!(0.6)), per_square_metre: fx!(0.05), ..DRIFTS };

const SECTIONS_A_STUD: i32 = 3;
/// In metres.
const STUD_SIZE: Vec2 = Vec2::new(fx!(0.13), fx!(0.2));
const STUD_REACH: Fixed = fx!(48);

pub fn draw(plot: &mut Plot<'_>, tones: Tones) {
    let art = &plot.frame.world.art;
    let [left, right] = plot.section.edge;
    let bed = Bed { across: -left..right, colours: &tones.both(), strength: art.theme.grain.specks.0 };
    plot.scatter(&SCUFFS, &bed);
    plot.scatter(&SPECKS, &bed);
    if let Some(colour) = art.theme.grain.studs {
        draw_studs(plot, colour.into());
    }
    if plot.section.covered {
        return;
    }

    let all_over = |colours| Bed { across: -left..right, colours, strength: Fixed::ONE };
    let sky = [art.look.fog.mix(tones.light, Fixed::HALF).mix(Rgb::WHITE, PUDDLE_SHEEN)];
    let snow = [plot.grounds[0].ground[0]];
    match art.weather {
        Weather::Rain => plot.scatter(&PUDDLES, &all_over(&sky)),
        Weather::Snow => plot.scatter(&SLUSH, &all_over(&snow)),
        Weather::Clear | Weather::Fog => {}
    }
    if art.weather != Weather::Snow {
        draw_litter(plot);
    }
    for side in Side::BOTH {
        draw_drifts(plot, side);
    }
}

fn draw_litter(plot: &mut Plot<'_>) {
    let art = &plot.frame.world.art;
    let Some(litter) = &art.theme.grain.litter else { return };
    let mut lit = [Rgb::BLACK; Palette::COLOURS];
    for (lit, &colour) in lit.iter_mut().zip(&litter.0) {
        *lit = art.light.multiply(colour.into());
    }
    let colours = &lit[..litter.0.len().min(lit.len())];
    let [left, right] = plot.section.edge;
    plot.scatter(&LITTER, &Bed { across: -left..right, colours, strength: Fixed::ONE });
    for edge in [-left, right] {
        plot.scatter(&GUTTER_LITTER, &Bed { across: edge - GUTTER..edge + GUTTER, colours, strength: Fixed::ONE });
    }
}

fn draw_drifts(plot: &mut Plot<'_>, side: Side) {
    let ground = &plot.grounds[side as usize];
    if matches!(ground.verge_cover, Cover::Sand | Cover::Snow) {
        let edge = plot.section.edge[side as usize];
        let across = to_one_side(side, edge - DRIFT_INSIDE..edge + DRIFT_OUTSIDE);
        let strength = plot.frame.world.art.theme.grain.drifts.0;
        plot.scatter(&DRIFTS, &Bed { across, colours: &ground.verge, strength });
    }
}

fn draw_studs(plot: &mut Plot<'_>, colour: Rgb) {
    if plot.slot % SECTIONS_A_STUD != 0 {
        return;
    }
    let constants = plot.frame.moment.constants;
    let lanes = lanes_painted(plot.section, constants);
    for lane in 1..lanes {
        plot.draw(&Mark {
            shape: Shape::Lens,
            start: Vec2::new(lane_border(plot.section, lane, lanes), plot.depth),
            size: Vec2::new(STUD_SIZE.x, STUD_SIZE.y + plot.smear),
            slant: Fixed::ZERO,
            colour,
            opacity: plot.visibility(STUD_REACH) * constants.grain,
        });
    }
}
