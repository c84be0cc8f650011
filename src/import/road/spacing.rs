//! Moves apart the stretches that lie on road coming the other way: the legs of a switchback, or a way out and back.
//!
//! Roads that cross are left, and so are those that run the same way, which are one road driven twice.

use super::grid::Grid;
use super::path::Path;
use crate::import::xy::Xy;

/// Between the edges of two roads that have been moved apart, in metres.
const GAP: f64 = 2.5;
/// The cosine of the angle past which two samples run against each other.
const OPPOSED: f64 = -0.8;
/// A stretch ends where the sample beside it jumps by more than this many.
const LONGEST_SKIP: usize = 12;
/// Two stretches are one road, recorded twice, if their mean offset is under this share of their length, up to
/// `RECORDED_TWICE` metres. They are then put each on its own right.
const RECORDED_TWICE_SHARE: f64 = 0.01;
const RECORDED_TWICE: f64 = 3.0;
/// A stretch of up to this many times the room that it needs, with the other road first on one side and then on the
/// other, is a crossing.
const LONGEST_CROSSING: f64 = 8.0;
/// The radius of the blur that eases a move in and out, in samples.
const EASING: usize = 3;

/// A sample that has another beside it.
struct Contact {
    own: usize,
    other: usize,
    /// How far the other is to the left, and how far it should be to either side.
    offset: f64,
    room: f64,
}

impl Contact {
    /// Whether the tarmac of one lies on that of the other.
    fn overlaps(&self) -> bool {
        self.offset.abs() < self.room - GAP
    }
}

/// Of road whose tarmac lies on other tarmac.
pub fn crowded_length(path: &Path) -> f64 {
    let step = path.step();
    let contacts = contacts(path);
    let crowded = stretches(path, &contacts, step).flatten().filter(|contact| contact.overlaps());
    crowded.count() as f64 * step
}

/// Says whether it has moved anything. The path is evenly sampled, and stays so.
pub fn move_apart(path: &mut Path) -> bool {
    let step = path.step();
    let contacts = contacts(path);
    let mut moves = vec![Xy::default(); path.count()];
    let mut is_crowded = false;
    for stretch in stretches(path, &contacts, step) {
        if !stretch.iter().any(Contact::overlaps) {
            continue;
        }
        is_crowded = true;
        // Each of two opposed roads has the other on the same hand, so both come to the same answer.
        let mean_offset = stretch.iter().map(|contact| contact.offset).sum::<f64>() / stretch.len() as f64;
        let doubt = RECORDED_TWICE.min(stretch.len() as f64 * step * RECORDED_TWICE_SHARE);
        let side = if mean_offset < -doubt { -1.0 } else { 1.0 };
        for contact in stretch {
            let shortfall = contact.room - side * contact.offset;
            let along = (path.direction(contact.own) - path.direction(contact.other)).unit();
            moves[contact.own] = along.left() * (-side * shortfall / 2.0);
        }
    }
    if is_crowded {
        let eased = path.blur_vectors(&moves, EASING);
        path.samples.iter_mut().zip(eased).for_each(|(sample, by)| sample.at += by);
        *path = path.resampled(step);
    }
    is_crowded
}

fn contacts(path: &Path) -> Vec<Contact> {
    let grid = Grid::of(path);
    let directions: Vec<Xy> = (0..path.count()).map(|index| path.direction(index)).collect();
    let contact = |own: usize| {
        let sample = path.samples[own];
        let opposed =
            grid.near(sample.at, sample.width + GAP).filter(|&other| directions[own].dot(directions[other]) < OPPOSED);
        let other = opposed.min_by_key(|&other| sample.at.distance(path.samples[other].at).to_bits())?;
        let offset = directions[own].cross(path.samples[other].at - sample.at);
        Some(Contact { own, other, offset, room: sample.width.midpoint(path.samples[other].width) + GAP })
    };
    (0..path.count()).filter_map(contact).collect()
}

/// The runs of contacts between the same two roads, but for crossings.
fn stretches<'a>(path: &'a Path, contacts: &'a [Contact], step: f64) -> impl Iterator<Item = &'a [Contact]> {
    let carries_on = |a: &Contact, b: &Contact| {
        b.own - a.own <= LONGEST_SKIP / 2 && path.steps_between(a.other, b.other) <= LONGEST_SKIP
    };
    contacts.chunk_by(carries_on).filter(move |stretch| {
        let first = &stretch[0];
        let last = &stretch[stretch.len() - 1];
        let changes_sides = first.offset * last.offset < -first.room * last.room / 4.0;
        let is_short = stretch.len() as f64 * step < first.room * LONGEST_CROSSING;
        let is_crossing = changes_sides && is_short;
        !is_crossing
    })
}
