//! Removes the points at which a receiver was briefly somewhere else: a jump away, and straight back.

use crate::import::lines::Fix;
use crate::import::xy::Bounds;
use crate::import::{counted, median};

/// A line of fewer points was drawn, and every one is meant. So was one that jumps more often than this.
const FEWEST_RECORDED: usize = 30;
const POINTS_FOR_A_JUMP: usize = 20;
/// In radians. A way that is left and joined more gently is a road, with no points on its straights.
const GENTLE_TURN: f64 = 0.5;
/// Strays come no more than this many in a row.
const LONGEST_RUN: usize = 8;
/// The usual step at a point is that of this many on each side.
const NEIGHBOURS: usize = 10;
/// A jump is over this many metres, and this many usual steps.
const SHORTEST_JUMP: f64 = 15.0;
const STEPS_IN_A_JUMP: f64 = 2.2;
/// At an end there is no way back to tell it by, so it takes this many.
const STEPS_IN_A_FALSE_START: f64 = 30.0;

pub fn remove(fixes: &mut Vec<Fix>, changes: &mut Vec<String>) {
    let count = fixes.len();
    let is_jump = |&from: &usize| {
        step(fixes, from) > SHORTEST_JUMP && step(fixes, from) > usual_step(fixes, from) * STEPS_IN_A_JUMP
    };
    if count < FEWEST_RECORDED || (0..count - 1).filter(is_jump).count() > 2 + count / POINTS_FOR_A_JUMP {
        return;
    }
    let mut kept = Vec::with_capacity(count);
    let mut index = 0;
    while index < count {
        kept.push(fixes[index]);
        index += 1 + strays_after(fixes, index);
    }
    for _both_ends in 0..2 {
        kept.drain(..false_start(&kept));
        kept.reverse();
    }
    if kept.len() < count {
        changes.push(format!("left out {} far from the rest", counted(count - kept.len(), "stray point")));
    }
    *fixes = kept;
}

fn step(fixes: &[Fix], from: usize) -> f64 {
    fixes[from].at.distance(fixes[from + 1].at)
}

fn turn(fixes: &[Fix], index: usize) -> f64 {
    let before = fixes[index.saturating_sub(1)].at;
    let after = fixes[(index + 1).min(fixes.len() - 1)].at;
    (fixes[index].at - before).turn_to(after - fixes[index].at).abs()
}

fn usual_step(fixes: &[Fix], index: usize) -> f64 {
    let near = index.saturating_sub(NEIGHBOURS)..(index + NEIGHBOURS).min(fixes.len() - 1);
    median(near.map(|from| step(fixes, from))).unwrap_or_default()
}

/// How many of the points after `last_good` are strays.
fn strays_after(fixes: &[Fix], last_good: usize) -> usize {
    if last_good + 2 >= fixes.len() || step(fixes, last_good) < SHORTEST_JUMP {
        return 0;
    }
    let usual = usual_step(fixes, last_good);
    let away = step(fixes, last_good);
    let comes_back = |&run: &usize| {
        let back = step(fixes, last_good + run);
        let direct = fixes[last_good].at.distance(fixes[last_good + run + 1].at);
        let is_a_detour = away.min(back) > (usual * STEPS_IN_A_JUMP).max(direct * 1.1);
        let is_gentle = turn(fixes, last_good).max(turn(fixes, last_good + run + 1)) < GENTLE_TURN;
        is_a_detour && !is_gentle && direct < usual * 1.5 * (run + 1) as f64 + SHORTEST_JUMP / 2.0
    };
    (1..=LONGEST_RUN.min(fixes.len() - 2 - last_good)).find(comes_back).unwrap_or(0)
}

/// How many points come before a jump that is as long as all the rest is wide. A receiver starts where it last was.
fn false_start(fixes: &[Fix]) -> usize {
    let is_false = |&run: &usize| {
        let jump = step(fixes, run - 1);
        jump > usual_step(fixes, run) * STEPS_IN_A_FALSE_START
            && jump > Bounds::of(fixes[run..].iter().map(|fix| fix.at)).diagonal()
    };
    (1..=LONGEST_RUN.min(fixes.len() / 4)).rfind(is_false).unwrap_or(0)
}
