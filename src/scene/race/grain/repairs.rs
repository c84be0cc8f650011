//! The tarmac's age: seams from kerb to kerb, cracks that wander over it, and patches within a lane.

use super::mark::{Mark, Shape};
use super::{Plot, REACH, Tones};
use crate::math::{Fixed, Random, Vec2, fx};
use crate::raster::Rgb;
use crate::scene::race::markings::lanes_painted;

/// A theme says how many there are of each in this many metres.
const COUNTED_IN: i32 = 100;
const PATCH_SEED: u64 = 20;
const CRACK_SEED: u64 = 21;

/// Metres along the road of a seam's tar, and of the lip behind it that catches the light.
const SEAM_WIDTH: Fixed = fx!(0.13);
const LIP_WIDTH: Fixed = fx!(0.09);
const TAR_OPACITY: Fixed = fx!(0.7);
const LIP_OPACITY: Fixed = fx!(0.35);

/// The least and the most size of a patch: as a share of its lane's width, and in metres along it.
const SMALLEST_PATCH: Vec2 = Vec2::new(fx!(0.35), fx!(1.5));
const LARGEST_PATCH: Vec2 = Vec2::new(fx!(0.8), fx!(6));
const PATCH_OPACITY: Fixed = fx!(0.18);
/// Metres across the tar round it.
const PATCH_RIM: Fixed = fx!(0.06);
const RIM_OPACITY: Fixed = fx!(0.36);

/// A crack is a chain of straight links. Each goes ahead by this range of metres, and to the side by this one, where
/// the negative part turns back against the crack's drift.
const LINKS: i32 = 10;
const LINK_AHEAD: [Fixed; 2] = [fx!(0.08), fx!(0.42)];
const LINK_ASIDE: [Fixed; 2] = [fx!(-0.25), fx!(0.7)];
/// In metres, half way along. It tapers to each end.
const CRACK_WIDTH: Fixed = fx!(0.2);
const CRACK_REACH: Fixed = fx!(44);
/// The light beside a glowing crack: how many times wider than the crack it is, and how strong.
const GLOW_WIDENING: i32 = 4;
const GLOW_OPACITY: Fixed = fx!(0.2);

pub fn draw(plot: &mut Plot<'_>, tones: Tones) {
    let grain = &plot.frame.world.art.theme.grain;
    let in_a_plot = |count: Fixed| count * plot.length / COUNTED_IN;
    let seams = in_a_plot(grain.seams.0);
    let patches = in_a_plot(grain.patches.0);
    let cracks = in_a_plot(grain.cracks.0);

    let mut random = plot.random(PATCH_SEED, Fixed::ZERO);
    if random.share() < patches {
        draw_patch(plot, &mut random, tones);
    }
    // Seams are evenly spaced: there is one wherever their running count passes a whole number.
    if (seams * plot.slot).fract() < seams && seams > Fixed::ZERO {
        draw_seam(plot, tones);
    }
    let mut random = plot.random(CRACK_SEED, Fixed::ZERO);
    if random.share() < cracks {
        draw_crack(plot, &mut random, tones.dark, grain.crack_glow.map(Rgb::from));
    }
}

/// How much shows of a repair that is seen up to `reach` metres past the focus.
fn strength(plot: &Plot<'_>, reach: Fixed) -> Fixed {
    plot.visibility(reach) * plot.frame.moment.constants.road_repairs
}

fn block(start: Vec2, size: Vec2, colour: Rgb, opacity: Fixed) -> Mark {
    Mark { shape: Shape::Block, start, size, slant: Fixed::ZERO, colour, opacity }
}

fn draw_seam(plot: &mut Plot<'_>, tones: Tones) {
    let strength = strength(plot, REACH);
    let [left, right] = plot.section.edge;
    let start = Vec2::new((right - left) / 2, plot.depth);
    plot.draw(&block(start, Vec2::new(left + right, SEAM_WIDTH), tones.dark, TAR_OPACITY * strength));
    let lip = Vec2::new(start.x, start.y + SEAM_WIDTH);
    plot.draw(&block(lip, Vec2::new(left + right, LIP_WIDTH), tones.light, LIP_OPACITY * strength));
}

fn draw_patch(plot: &mut Plot<'_>, random: &mut Random, tones: Tones) {
    let strength = strength(plot, REACH);
    let [left, right] = plot.section.edge;
    let lanes = lanes_painted(plot.section, plot.frame.moment.constants);
    let lane_width = (left + right) / lanes;
    let lane = random.below(lanes as usize) as i32;
    let width = lane_width * random.between(SMALLEST_PATCH.x, LARGEST_PATCH.x);
    let length = random.between(SMALLEST_PATCH.y, LARGEST_PATCH.y);
    let play = (lane_width * LARGEST_PATCH.x - width) / 2;
    let middle = lane_width * lane + lane_width / 2 - left + random.between(-play, play);
    let colour = tones.both()[random.below(2)];
    plot.draw(&block(Vec2::new(middle, plot.depth), Vec2::new(width, length), colour, PATCH_OPACITY * strength));

    let rim = |start: Vec2, size: Vec2| block(start, size, tones.dark, RIM_OPACITY * strength);
    for across in [middle - width / 2, middle + width / 2] {
        plot.draw(&rim(Vec2::new(across, plot.depth), Vec2::new(PATCH_RIM, length)));
    }
    for depth in [plot.depth, plot.depth + length] {
        plot.draw(&rim(Vec2::new(middle, depth), Vec2::new(width, PATCH_RIM)));
    }
}

fn draw_crack(plot: &mut Plot<'_>, random: &mut Random, tar: Rgb, glow: Option<Rgb>) {
    let strength = strength(plot, CRACK_REACH);
    let [left, right] = plot.section.edge;
    let drift = if random.below(2) == 0 { -1 } else { 1 };
    let mut start = Vec2::new(random.between(-left, right), plot.depth);
    for number in 0..LINKS {
        let ahead = random.between(LINK_AHEAD[0], LINK_AHEAD[1]);
        let aside = random.between(LINK_ASIDE[0], LINK_ASIDE[1]) * drift;
        let end = start + Vec2::new(aside, ahead);
        if !(-left..right).contains(&end.x) {
            return;
        }
        let links_to_an_end = (number + 1).min(LINKS - number);
        let width = CRACK_WIDTH * links_to_an_end / (LINKS / 2);
        let link = Mark { slant: aside / ahead, ..block(start, Vec2::new(width, ahead), tar, TAR_OPACITY * strength) };
        if let Some(colour) = glow {
            let size = Vec2::new(width * GLOW_WIDENING, ahead);
            plot.draw(&Mark { size, colour, opacity: GLOW_OPACITY * strength, ..link });
        }
        plot.draw(&Mark { colour: glow.unwrap_or(tar), ..link });
        start = end;
    }
}
