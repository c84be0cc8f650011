//! Removes the points at which a receiver was briefly somewhere else: a jump away, and the same jump back.
//!
//! A line that was drawn jumps too, along each straight, and every one of its points is meant.

use crate::import::lines::{Fix, Units};
use crate::import::xy::{Bounds, Xy};
use crate::import::{counted, median};

/// A recording has at least this many points, which are usually no more than this many metres apart.
const FEWEST_RECORDED: usize = 30;
const LONGEST_RECORDED_STEP: f64 = 80.0;
/// A line is surely drawn if it has fewer points than this for each jump, and surely recorded if it has the more.
const POINTS_FOR_A_JUMP_IF_DRAWN: usize = 20;
const POINTS_FOR_A_JUMP_IF_RECORDED: usize = 100;
/// In that count, a jump is a step as long as this many usual ones.
const STEPS_IN_A_LONG_STEP: f64 = 2.2;
/// In radians. In doubt, a way that is left and joined more gently is a road.
const GENTLE_TURN: f64 = 0.5;
/// Strays come no more than this many in a row.
const LONGEST_RUN: usize = 8;
/// The usual step at a point is that of this many on each side.
const NEIGHBOURS: usize = 10;
/// A jump lands this many metres from where the last step leads, and this many times as far as is usual.
const SHORTEST_JUMP: f64 = 25.0;
const SWERVES_IN_A_JUMP: f64 = 4.0;
/// The jump back undoes all but this share of it.
const NOT_UNDONE: f64 = 0.6;
/// A fast corner is a swerve too, but its steps are under this many usual ones.
const LONGEST_TRUE_STEP: f64 = 1.6;
/// A detour is surely a stray if it is this many times as long as the direct way, each way.
const FAR: f64 = 3.0;
/// At an end there is no way back to tell it by, so it takes this many usual steps.
const STEPS_IN_A_FALSE_START: f64 = 30.0;

pub fn remove(fixes: &mut Vec<Fix>, changes: &mut Vec<String>) {
    let count = fixes.len();
    if count < FEWEST_RECORDED || usual_step(fixes) > LONGEST_RECORDED_STEP {
        return;
    }
    let is_long = |&from: &usize| {
        let length = step(fixes, from).length();
        length > SHORTEST_JUMP && length > usual_step_near(fixes, from) * STEPS_IN_A_LONG_STEP
    };
    let jumps = (0..count - 1).filter(is_long).count();
    if jumps > 2 + count / POINTS_FOR_A_JUMP_IF_DRAWN {
        return;
    }
    let is_in_doubt = jumps > count / POINTS_FOR_A_JUMP_IF_RECORDED;

    let mut kept = Vec::with_capacity(count);
    let mut index = 0;
    while index < count {
        kept.push(fixes[index]);
        let strays = strays_after(fixes, index);
        let is_road = || is_in_doubt && turn(fixes, index).max(turn(fixes, index + strays + 1)) < GENTLE_TURN;
        index += if strays == 0 || is_road() { 1 } else { 1 + strays };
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

/// To the next point. There is none from the last.
fn step(fixes: &[Fix], from: usize) -> Xy {
    fixes.get(from + 1).map_or(Xy::default(), |to| to.at - fixes[from].at)
}

fn step_before(fixes: &[Fix], to: usize) -> Xy {
    to.checked_sub(1).map_or(Xy::default(), |from| step(fixes, from))
}

fn turn(fixes: &[Fix], index: usize) -> f64 {
    step_before(fixes, index).turn_to(step(fixes, index)).abs()
}

fn usual_step(fixes: &[Fix]) -> f64 {
    Units::Metres.usual_step(fixes).unwrap_or_default()
}

fn usual_step_near(fixes: &[Fix], index: usize) -> f64 {
    usual_step(&fixes[index.saturating_sub(NEIGHBOURS)..fixes.len().min(index + NEIGHBOURS)])
}

/// How far the step from a point lands from where the step to it leads.
fn swerve(fixes: &[Fix], index: usize) -> Xy {
    step(fixes, index) - step_before(fixes, index)
}

fn is_jump(fixes: &[Fix], index: usize) -> bool {
    let size = swerve(fixes, index).length();
    let near = index.saturating_sub(NEIGHBOURS)..fixes.len().min(index + NEIGHBOURS);
    let usual_size = || median(near.map(|index| swerve(fixes, index).length())).unwrap_or_default();
    size > SHORTEST_JUMP && size > usual_size() * SWERVES_IN_A_JUMP
}

/// How many of the points after `last_good` are strays.
fn strays_after(fixes: &[Fix], last_good: usize) -> usize {
    let away = swerve(fixes, last_good);
    if last_good + 2 >= fixes.len() || !is_jump(fixes, last_good) {
        return 0;
    }
    let reach = usual_step_near(fixes, last_good) * LONGEST_TRUE_STEP;
    let comes_back = |&run: &usize| {
        let next_good = last_good + run + 1;
        let out = step(fixes, last_good).length();
        let back = step_before(fixes, next_good).length();
        let direct = fixes[last_good].at.distance(fixes[next_good].at);
        let is_undone = (away - swerve(fixes, next_good)).length() < away.length() * NOT_UNDONE;
        // Strays that are scattered come back by another way than they went.
        let is_far = out.min(back) > FAR * direct.max(reach);
        let has_a_long_step = out.max(back) > reach;
        let carries_on = direct < reach * (run + 1) as f64 + SHORTEST_JUMP;
        has_a_long_step && carries_on && (is_undone || is_far)
    };
    (1..=LONGEST_RUN.min(fixes.len() - 2 - last_good)).find(comes_back).unwrap_or(0)
}

/// How many points come before a jump that is as long as all the rest is wide. A receiver starts where it last was.
fn false_start(fixes: &[Fix]) -> usize {
    let is_false = |&run: &usize| {
        let jump = step_before(fixes, run).length();
        jump > usual_step_near(fixes, run) * STEPS_IN_A_FALSE_START
            && jump > Bounds::of(fixes[run..].iter().map(|fix| fix.at)).diagonal()
    };
    (1..=LONGEST_RUN.min(fixes.len() / 4)).rfind(is_false).unwrap_or(0)
}
