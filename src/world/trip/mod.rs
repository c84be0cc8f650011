//! A trip: legs of open road, each of which leads on to one other, forks to two, or is an end.

mod ending;
mod file;
mod route;
#[cfg(test)]
pub mod samples;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use ending::Ending;
pub use route::{Route, RouteLeg, arms_of, letters_of};

use super::Track;
use super::track::Side;
use crate::math::{Digest, Fixed};

/// What follows a leg. The numbers are indices among the trip's legs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Onward {
    End,
    Next(usize),
    /// Indexed by [`Side`].
    Fork([usize; 2]),
}

impl Onward {
    /// From left to right.
    pub fn legs(&self) -> &[usize] {
        match self {
            Self::End => &[],
            Self::Next(leg) => std::slice::from_ref(leg),
            Self::Fork(legs) => legs,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Leg {
    /// An open road. Its id names the leg.
    pub track: Arc<Track>,
    /// What the clock gains for it on normal. With none, that is worked out from the road.
    pub seconds: Option<Fixed>,
    pub onward: Onward,
    /// The scene that it ends with, if the file names one.
    pub ending: Option<Ending>,
}

impl Leg {
    pub fn ending_or_usual(&self) -> Ending {
        self.ending.unwrap_or_else(|| Ending::usual_in(&self.track.theme))
    }
}

#[derive(Clone, Debug)]
pub struct Trip {
    pub id: String,
    pub name: String,
    /// A line for the menus.
    pub about: String,
    /// The file that it was read from, so that a replay can carry it.
    pub text: Arc<str>,
    /// It starts on the first. Each can be reached from there, and none from itself.
    pub legs: Vec<Leg>,
}

impl Trip {
    /// Changes with anything that a car can feel, and with nothing else.
    pub fn shape(&self) -> Digest {
        let mut digest = Digest::default();
        for leg in &self.legs {
            digest.add_text(&leg.track.shape().to_string());
            digest.add_numbers(leg.seconds);
            digest.add_counts(leg.onward.legs().iter().map(|&next| next as u32));
        }
        digest
    }

    /// The arms of each way through it, from the leftmost to the rightmost. There may be very many.
    pub fn routes(&self) -> impl Iterator<Item = Vec<Side>> {
        let mut unfinished = vec![(0, Vec::new())];
        std::iter::from_fn(move || {
            loop {
                let (leg, arms): (usize, Vec<Side>) = unfinished.pop()?;
                match self.legs[leg].onward {
                    Onward::End => return Some(arms),
                    Onward::Next(next) => unfinished.push((next, arms)),
                    Onward::Fork(next) => {
                        let by = |side: Side| (next[side as usize], [&arms[..], &[side]].concat());
                        unfinished.extend([by(Side::Right), by(Side::Left)]);
                    }
                }
            }
        })
    }
}
