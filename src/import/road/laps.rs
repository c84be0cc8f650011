//! Which part of a line is the road, and whether it is a loop: one lap of several, or a line whose ends are near.

use std::ops::Range;

use super::Shape;
use super::grid::Grid;
use super::path::Path;

/// Laps are looked for from this many places along the line, and at its first few returns to each.
const STARTS: usize = 12;
const RETURNS: usize = 3;
/// In metres. A lap is no shorter than this, and the next one keeps this near to it.
const SHORTEST_LAP: f64 = 80.0;
const SAME_ROAD: f64 = 10.0;
/// The cosine of the angle within which two samples run the same way.
const SAME_WAY: f64 = 0.7;
/// The rest of the line is held against a lap at this many samples.
const PROBES: usize = 300;
/// Ends are near each other if they are `NEAR` metres apart, or up to `FURTHEST_NEAR` on a long line.
const NEAR: f64 = 50.0;
const NEAR_SHARE: f64 = 0.03;
const FURTHEST_NEAR: f64 = 250.0;
/// So they are if they face each other, to within the angle of this cosine, across this many of the longest side.
const FACING: f64 = 0.65;
const MISSING_SIDE: f64 = 1.25;
/// They are never near if they are further apart than this share of the line's length, or of the diagonal round it.
const MOST_OF_THE_LENGTH: f64 = 0.15;
const MOST_OF_THE_DIAGONAL: f64 = 0.4;
/// Ends that miss each other sideways by over `SIDESTEP` metres are joined over `SEAM` samples on each side.
const SIDESTEP: f64 = 0.3;
const SEAM: usize = 4;

/// The stretch of an open path between two distances along it.
pub fn part(path: &Path, from: Option<f64>, to: Option<f64>, changes: &mut Vec<String>) -> Result<Path, String> {
    let length = path.length();
    let from = from.unwrap_or(0.0);
    let to = to.unwrap_or(length).min(length);
    let index_at = |metres: f64| (metres / path.step()).round() as usize;
    if index_at(from) + 1 >= index_at(to) {
        return Err(format!("nothing lies between --from and --to; the line is {length:.0} m long"));
    }
    changes.push(format!("kept the part from {from:.0} m to {to:.0} m, of {length:.0} m"));
    Ok(Path { samples: path.samples[index_at(from)..=index_at(to)].to_vec(), is_loop: false })
}

/// `longest_side` is that of the file's own points: a ring of few points need not repeat its first.
pub fn closed_or_open(path: Path, shape: Option<Shape>, longest_side: f64, changes: &mut Vec<String>) -> Path {
    if shape == Some(Shape::Open) {
        return path;
    }
    let length = path.length();
    if let Some(lap) = best_lap(&path) {
        let mut ring = closed(Path { samples: path.samples[lap].to_vec(), is_loop: false });
        let start = path.at(0, 0);
        let nearest = (0..ring.count()).min_by_key(|&index| ring.at(index, 0).distance(start).to_bits());
        ring.samples.rotate_left(nearest.unwrap_or_default());
        let lap_length = ring.length();
        if length - lap_length > 2.0 * SAME_ROAD {
            let laps = length / lap_length;
            changes.push(format!("kept one lap of {lap_length:.0} m, of {laps:.2}; --open keeps the whole line"));
        }
        return ring;
    }

    let last = path.count() - 1;
    let across = path.at(0, 0) - path.at(last, 0);
    let gap = across.length();
    let do_ends_face = [0, last].iter().all(|&end| path.direction(end).dot(across.unit()) > FACING);
    let missing_side = if do_ends_face { longest_side * MISSING_SIDE } else { 0.0 };
    let near = (length * NEAR_SHARE).clamp(NEAR, FURTHEST_NEAR).max(missing_side);
    let never_near = (length * MOST_OF_THE_LENGTH).min(path.bounds().diagonal() * MOST_OF_THE_DIAGONAL);
    let is_near = gap <= near.min(never_near);
    if !is_near && shape.is_none() {
        changes.push(format!("left the road open, as its ends are {gap:.0} m apart; --loop joins them"));
        return path;
    }
    if gap >= 1.0 {
        changes.push(format!("joined the ends, which were {gap:.0} m apart; --open leaves them"));
    }
    closed(path)
}

/// A barometer drifts, so any step in height between ends that meet is spread over the lap.
fn closed(mut path: Path) -> Path {
    let step = path.step();
    let count = path.count();
    let first = path.samples[0];
    let last = path.samples[count - 1];
    let gap = first.at.distance(last.at);
    let drift = (last.height - first.height) * path.length() / (path.length() + gap);
    for (index, sample) in path.samples.iter_mut().enumerate() {
        sample.height -= drift * index as f64 / (count - 1) as f64;
    }
    let sideways = path.direction(0).cross(last.at - first.at).abs();
    if sideways > SIDESTEP && gap < 2.0 * SAME_ROAD && count > 10 * SEAM {
        path.samples.truncate(count - SEAM);
        path.samples.drain(..SEAM);
    }
    Path { samples: path.samples, is_loop: true }.resampled(step)
}

/// The lap that most of the rest of the line goes over again, if more of it does than does not.
fn best_lap(path: &Path) -> Option<Range<usize>> {
    let grid = Grid::of(path);
    let shortest = (SHORTEST_LAP / path.step()).ceil() as usize;
    let passes = |index: usize| {
        let is_same_way = |&other: &usize| path.direction(other).dot(path.direction(index)) > SAME_WAY;
        let mut passes: Vec<usize> = grid.near(path.at(index, 0), SAME_ROAD).filter(is_same_way).collect();
        passes.sort_unstable();
        passes
    };
    let probes: Vec<usize> = (0..path.count()).step_by(path.count().div_ceil(PROBES)).collect();
    let passes_of_probes: Vec<Vec<usize>> = probes.iter().map(|&probe| passes(probe)).collect();
    let merit = |lap: &Range<usize>| -> isize {
        let outside = probes.iter().zip(&passes_of_probes).filter(|(probe, _)| !lap.contains(probe));
        outside.map(|(_, passes)| if passes.iter().any(|pass| lap.contains(pass)) { 1 } else { -1 }).sum()
    };

    let mut laps = Vec::new();
    for start in (0..STARTS).map(|number| path.count() * number / STARTS) {
        let mut later = passes(start);
        later.retain(|&pass| pass > start + shortest);
        let is_one_return = |sample: &usize, next: &usize| next - sample < shortest / 4 + 2;
        for pass in later.chunk_by(is_one_return).take(RETURNS) {
            let nearest = pass.iter().min_by_key(|&&index| path.at(index, 0).distance(path.at(start, 0)).to_bits());
            laps.extend(nearest.map(|&end| start..end + 1));
        }
    }
    // A line that stops at its own start has no more to show, and is closed like any other.
    laps.retain(|lap| lap.len() < path.count() && merit(lap) >= 0);
    laps.into_iter().min_by_key(|lap| -merit(lap))
}
