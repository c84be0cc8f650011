//! Cuts out the tangles that a recording has wherever its maker stood still, turned round or stepped aside.

use super::path::{Path, Sample};
use crate::import::counted;
use crate::import::xy::Xy;

/// No road winds for `KNOT_LENGTH` metres within `KNOT_REACH` of one point.
const KNOT_REACH: f64 = 20.0;
const KNOT_LENGTH: f64 = 120.0;
/// A knot goes on for as long as the line keeps coming back within that reach, after no more than this many metres.
const LONGEST_SALLY: f64 = 50.0;
/// A line that does so for this many metres is a knot too, though it never stays long within reach.
const WIDE_KNOT_LENGTH: f64 = 350.0;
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
            let here = path.at(index, 0);
            let way_out = if is_knot(&path, index, step) {
                let centre = centre_of_knot(&path.samples[index..], step);
                let behind = steps_in_knot(samples.iter().rev(), centre, step);
                samples.truncate(samples.len() - behind);
                Some(index + steps_in_knot(path.samples[index..].iter(), centre, step).max(1))
            } else {
                out_of_curl(&path, index, step)
            };
            if way_out.is_some() && pass == 0 {
                stops.push(here);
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

/// Whether a knot starts at the sample `first`.
fn is_knot(path: &Path, first: usize, step: f64) -> bool {
    let start = path.at(first, 0);
    let within = path.samples[first..].iter().take_while(|sample| sample.at.distance(start) < KNOT_REACH).count();
    let with_sallies = steps_in_knot(path.samples[first..].iter(), start, step);
    let metres = |steps: usize| steps as f64 * step;
    within > 2 && (metres(within - 1) > KNOT_LENGTH || metres(with_sallies) > WIDE_KNOT_LENGTH)
}

/// Of the knot that `samples` start with. It is first met at its edge.
fn centre_of_knot(samples: &[Sample], step: f64) -> Xy {
    let knot = &samples[..=steps_in_knot(samples.iter(), samples[0].at, step)];
    knot.iter().fold(Xy::default(), |sum, sample| sum + sample.at) * (1.0 / knot.len() as f64)
}

/// How many steps the knot at `centre` goes on for, along `samples` that lead away from there in either direction.
fn steps_in_knot<'a>(samples: impl Iterator<Item = &'a Sample>, centre: Xy, step: f64) -> usize {
    let mut last_within = 0;
    for (steps, sample) in samples.enumerate() {
        if sample.at.distance(centre) < KNOT_REACH {
            last_within = steps;
        } else if (steps - last_within) as f64 * step > LONGEST_SALLY {
            break;
        }
    }
    last_within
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
