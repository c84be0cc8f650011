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

use super::track::{Side, generate_trip};
use super::{Library, Problem, Source, Track};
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
    /// The trip that any word gives.
    pub fn of_word(word: &str, library: &Library) -> Result<Self, Problem> {
        let trip = Self::parse("", &Source::new(word, generate_trip(word).as_bytes())?, library)?;
        // The colon is in no file's id, so its records are never taken for another trip's.
        Ok(Self { id: format!("word:{}", trip.name), ..trip })
    }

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

    /// The arms of a few ways through it, which between them take in every leg.
    pub fn routes_by_every_leg(&self) -> Vec<Vec<Side>> {
        let mut routes = Vec::new();
        let mut is_reached = vec![false; self.legs.len()];
        let mut unfinished = vec![(0, Vec::new())];
        while let Some((leg, arms)) = unfinished.pop() {
            if std::mem::replace(&mut is_reached[leg], true) {
                continue;
            }
            // A way whose arms have run out goes on by the left ones, so only a right arm starts another.
            if leg == 0 || arms.last() == Some(&Side::Right) && !routes.contains(&arms) {
                routes.push(arms.clone());
            }
            unfinished.extend(self.ways_on(leg, &arms));
        }
        routes
    }

    /// The arms of each way through it, from the leftmost to the rightmost. There may be very many.
    pub fn routes(&self) -> impl Iterator<Item = Vec<Side>> {
        let mut unfinished = vec![(0, Vec::new())];
        std::iter::from_fn(move || {
            loop {
                let (leg, arms): (usize, Vec<Side>) = unfinished.pop()?;
                if self.legs[leg].onward == Onward::End {
                    return Some(arms);
                }
                unfinished.extend(self.ways_on(leg, &arms));
            }
        })
    }

    /// The legs that follow one which was reached by these `arms`, each with its own arms, from right to left.
    fn ways_on(&self, leg: usize, arms: &[Side]) -> Vec<(usize, Vec<Side>)> {
        match self.legs[leg].onward {
            Onward::End => Vec::new(),
            Onward::Next(next) => vec![(next, arms.to_vec())],
            Onward::Fork(next) => {
                let by = |side: Side| (next[side as usize], [arms, &[side]].concat());
                vec![by(Side::Right), by(Side::Left)]
            }
        }
    }
}
