//! One way through a trip: its legs laid end to end, as one open road.

use std::sync::Arc;

use super::{Onward, Trip};
use crate::math::Fixed;
use crate::world::Track;
use crate::world::track::{Joint, Side};

/// A leg's part in a route.
#[derive(Clone, Debug)]
pub struct RouteLeg {
    /// Among the trip's legs.
    pub index: usize,
    pub track: Arc<Track>,
    /// The `along` of its own start line.
    pub start: Fixed,
    /// The way on to the next leg, unless it is the last.
    pub link: Option<Joint>,
    /// The arm that is taken there, if that is a fork.
    pub arm: Option<Side>,
}

#[derive(Clone, Debug)]
pub struct Route {
    pub legs: Vec<RouteLeg>,
    /// Its checkpoints are the ends of the legs.
    pub track: Arc<Track>,
}

impl Route {
    /// By these `arms`, one for each fork in turn, and by the left one when they run out.
    pub fn new(trip: &Trip, arms: &[Side]) -> Self {
        let mut arms = arms.iter().copied();
        let mut track = trip.legs[0].track.as_first_leg();
        let mut legs = Vec::new();
        let mut index = 0;
        let mut start = Fixed::ZERO;
        loop {
            let leg = RouteLeg { index, track: trip.legs[index].track.clone(), start, link: None, arm: None };
            let (next, arm) = match trip.legs[index].onward {
                Onward::Next(next) => (next, None),
                Onward::Fork(next) => {
                    let side = arms.next().unwrap_or(Side::Left);
                    (next[side as usize], Some(side))
                }
                Onward::End => {
                    legs.push(leg);
                    return Self { legs, track: Arc::new(track) };
                }
            };
            let joint = track.join(&trip.legs[next].track, arm);
            legs.push(RouteLeg { link: Some(joint), arm, ..leg });
            index = next;
            start = joint.start;
        }
    }

    /// Those that end in a fork, in order.
    pub fn forks(&self) -> impl Iterator<Item = &RouteLeg> {
        self.legs.iter().filter(|leg| leg.arm.is_some())
    }

    /// Which of its legs a place belongs to. Each runs from one gate to the next.
    pub fn leg_at(&self, along: Fixed) -> usize {
        self.legs.partition_point(|leg| leg.link.is_some_and(|link| link.gate <= along))
    }

    /// The road of a leg from gate to gate, in its own theme.
    pub fn road_of(&self, leg: usize) -> Track {
        self.road_from(self.link_before(leg).map(|link| link.gate), leg)
    }

    /// The same, with the link that leads to it.
    pub fn road_with_way_in(&self, leg: usize) -> Track {
        self.road_from(self.link_before(leg).map(|link| link.end_before), leg)
    }

    /// The link that a leg ends with, alone, in that leg's theme.
    pub fn link_of(&self, leg: usize) -> Option<Track> {
        let link = self.legs[leg].link?;
        Some(self.road_from(Some(link.end_before), leg))
    }

    pub fn link_before(&self, leg: usize) -> Option<Joint> {
        self.legs[leg.checked_sub(1)?].link
    }

    fn road_from(&self, start: Option<Fixed>, leg: usize) -> Track {
        let RouteLeg { track, link, .. } = &self.legs[leg];
        let whole = self.track.extent();
        let alongs = start.unwrap_or(whole.start)..link.map_or(whole.end, |link| link.gate);
        self.track.part(alongs, track, [self.link_before(leg), *link])
    }
}

/// `LRL`, for left, right and left.
pub fn letters_of(arms: &[Side]) -> String {
    arms.iter().map(|side| ['L', 'R'][*side as usize]).collect()
}

/// The other way round, in any letter case. `None` if there is another letter.
pub fn arms_of(letters: &str) -> Option<Vec<Side>> {
    let arm_of = |letter: char| match letter {
        'L' | 'l' => Some(Side::Left),
        'R' | 'r' => Some(Side::Right),
        _ => None,
    };
    letters.trim().chars().map(arm_of).collect()
}
