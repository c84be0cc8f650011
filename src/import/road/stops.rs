//! Cuts out the tangles that a recording has wherever its maker stood still, turned round or stepped aside.

use super::path::Path;
use crate::import::counted;

/// No road winds for `KNOT_LENGTH` metres within `KNOT_REACH` of one point.
const KNOT_REACH: f64 = 20.0;
const KNOT_LENGTH: f64 = 120.0;
/// A curl or a spur comes back to within this many metres of where it left, after a way of these lengths.
const CURL_GAP: f64 = 2.5;
const SHORTEST_CURL: f64 = 7.0;
const LONGEST_CURL: f64 = 70.0;
/// It is the tip of a switchback if the two legs are still within `LEGS_APART` metres, `LEG` metres from it.
const LEG: f64 = 12.0;
const LEGS_APART: f64 = 8.0;
/// Cutting one tangle can leave a smaller one.
const PASSES: usize = 3;
/// In metres. Cuts that are nearer to each other are told as one stop.
const ONE_STOP: f64 = 50.0;

/// Of an open path, evenly sampled.
pub fn untangled(mut path: Path, changes: &mut Vec<String>) -> Path {
    let step = path.step();
    let tangled_length = path.length();
    let mut stops = Vec::new();
    for pass in 0..PASSES {
        let mut samples = Vec::with_capacity(path.count());
        let mut index = 0;
        while index < path.count() {
            samples.push(path.samples[index]);
            let way_out = out_of_knot(&path, index, step).or_else(|| out_of_curl(&path, index, step));
            if way_out.is_some() && pass == 0 {
                stops.push(path.at(index, 0));
            }
            index = way_out.unwrap_or(index + 1);
        }
        if samples.len() == path.count() {
            break;
        }
        path = Path { samples, is_loop: false }.resampled(step);
    }
    stops.dedup_by(|a, b| a.distance(*b) < ONE_STOP);
    if !stops.is_empty() {
        let cut = tangled_length - path.length();
        changes.push(format!("cut out {cut:.0} m of wandering, at {}", counted(stops.len(), "stop")));
    }
    path
}

/// The last sample of a knot that starts at `first`.
fn out_of_knot(path: &Path, first: usize, step: f64) -> Option<usize> {
    let start = path.at(first, 0);
    let within = path.samples[first..].iter().take_while(|sample| sample.at.distance(start) < KNOT_REACH).count();
    (within > 2 && (within - 1) as f64 * step > KNOT_LENGTH).then(|| first + within - 1)
}

/// The last sample of a curl or a spur that starts at `first`.
fn out_of_curl(path: &Path, first: usize, step: f64) -> Option<usize> {
    let steps = |metres: f64| (metres / step).ceil() as usize;
    let start = path.at(first, 0);
    let mut later = first + steps(SHORTEST_CURL).max(2)..path.count().min(first + steps(LONGEST_CURL));
    let last = later.rfind(|&index| path.samples[index].at.distance(start) < CURL_GAP)?;
    let leg = steps(LEG) as isize;
    (path.at(first, -leg).distance(path.at(last, leg)) > LEGS_APART).then_some(last)
}
