//! Finds the samples of a path that lie near a point, by sorting them into square cells.

use super::path::Path;
use crate::import::xy::Xy;

/// In metres.
const CELL: f64 = 16.0;
/// As many as a hundred laps leave near one point.
const MOST_NEAR: usize = 1000;

pub struct Grid<'a> {
    path: &'a Path,
    /// In the order of their cells: by row, and then by column.
    entries: Vec<Entry>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    cell: [i32; 2],
    sample: usize,
}

fn cell_of(metres: f64) -> i32 {
    (metres / CELL).floor() as i32
}

impl<'a> Grid<'a> {
    pub fn of(path: &'a Path) -> Self {
        let entry = |(sample, at): (usize, Xy)| Entry { cell: [cell_of(at.y), cell_of(at.x)], sample };
        let mut entries: Vec<Entry> = path.points().enumerate().map(entry).collect();
        entries.sort_unstable();
        Self { path, entries }
    }

    /// The indices of the samples within `reach` metres of `point`, or some of them if the path is a heap there.
    pub fn near(&self, point: Xy, reach: f64) -> impl Iterator<Item = usize> {
        let west = cell_of(point.x - reach);
        let east = cell_of(point.x + reach);
        let in_row = move |row: i32| {
            let first = self.entries.partition_point(|entry| entry.cell < [row, west]);
            self.entries[first..].iter().take_while(move |entry| entry.cell <= [row, east])
        };
        let samples = (cell_of(point.y - reach)..=cell_of(point.y + reach)).flat_map(in_row).map(|entry| entry.sample);
        let is_within_reach = move |&sample: &usize| {
            let offset = self.path.samples[sample].at - point;
            offset.dot(offset) < reach * reach
        };
        samples.filter(is_within_reach).take(MOST_NEAR)
    }

    /// The most that any sample of `other` lies from this path.
    pub fn furthest_of(&self, other: &Path) -> f64 {
        let distance = |point: Xy| {
            let to_side = |side: usize| point.distance_to_segment(self.path.at(side, 0), self.path.at(side, 1));
            let mut reaches = (2..16).map(|doublings| f64::from(1 << doublings));
            reaches.find_map(|reach| self.near(point, reach).map(to_side).reduce(f64::min))
        };
        other.points().filter_map(distance).fold(0.0, f64::max)
    }
}
