//! Turns the files of other programs into content.
//!
//! ```text
//! bytes ─► File ─► lines: every line that the file holds ─► road: one of them, made fit to race ─► a track's text
//!              └─► body: a model, made fit to drive ─► a body's text
//! ```
//!
//! This is the one module that works in floats. What it writes is rounded, and is then read like any other file.

pub mod body;
mod file;
mod lines;
mod road;
#[cfg(test)]
mod tests;
mod xy;

pub use self::file::{File, Format, refuse_foreign};
pub use self::lines::{Column, Lines};
pub use self::road::{LENGTHS, Options, Road, Shape};
use crate::world::counted;

/// The value that this `share` of the `values` lie below.
fn quantile(values: impl IntoIterator<Item = f64>, share: f64) -> Option<f64> {
    let mut values: Vec<f64> = values.into_iter().collect();
    let rank = ((values.len() as f64 * share) as usize).min(values.len().checked_sub(1)?);
    Some(*values.select_nth_unstable_by(rank, f64::total_cmp).1)
}

fn median(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    quantile(values, 0.5)
}
