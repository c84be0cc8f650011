//! Running a race backward.
//!
//! Three times a second the race and its view are saved in a keyframe. An earlier tick is shown by going back to the
//! keyframe before it and playing on, with the controls that were recorded. So smoke, cameras and HUD are just as they were.

use std::collections::VecDeque;

use crate::constants::Constants;
use crate::math::Ticks;
use crate::scene::race::{RaceView, ViewSnapshot};
use crate::sim::{Bookmark, Playthrough};

/// How far back from the furthest that a race has got it can be rewound.
pub const REACH: Ticks = Ticks(10 * Ticks::PER_SECOND as u32);
/// A frame of a rewind costs up to this many ticks. Closer keyframes would take more memory.
const SPACING: Ticks = Ticks(40);
const KEYFRAMES: u32 = REACH.0 / SPACING.0 + 1;

struct Keyframe {
    race: Bookmark,
    view: ViewSnapshot,
}

pub struct Rewinder {
    /// The oldest first.
    keyframes: VecDeque<Keyframe>,
    /// All are made at the start, so that a race allocates nothing.
    spare: Vec<Keyframe>,
    /// The earliest tick that can be reached, once there is a keyframe.
    earliest: Option<Ticks>,
    /// While it is rewinding, the tick that the next frame is to show.
    wanted: Option<Ticks>,
}

impl Rewinder {
    pub fn new(playthrough: &Playthrough, view: &RaceView) -> Self {
        let blank = |_| Keyframe { race: Bookmark::with_room_for(playthrough), view: ViewSnapshot::of(view) };
        Self {
            keyframes: VecDeque::with_capacity(KEYFRAMES as usize),
            spare: (0..KEYFRAMES).map(blank).collect(),
            earliest: None,
            wanted: None,
        }
    }

    pub fn restart(&mut self) {
        self.spare.extend(self.keyframes.drain(..));
        self.earliest = None;
        self.wanted = None;
    }

    /// Follows the tick that the race, and then its view, have just made.
    pub fn note(&mut self, playthrough: &Playthrough, view: &RaceView) {
        let now = playthrough.elapsed();
        if playthrough.contest().has_started() && now.0.is_multiple_of(SPACING.0) {
            let mut keyframe = self.spare.pop().or_else(|| self.keyframes.pop_front()).expect("there are keyframes");
            keyframe.race.move_to(playthrough);
            keyframe.view.retake(view);
            self.keyframes.push_back(keyframe);
            self.earliest.get_or_insert(now);
        }
        self.earliest = self.earliest.map(|earliest| earliest.max(now - REACH));
    }

    pub fn is_rewinding(&self) -> bool {
        self.wanted.is_some()
    }

    /// How much further back it can go from `now`.
    pub fn reach_left(&self, now: Ticks) -> Ticks {
        self.earliest.map_or(Ticks(0), |earliest| self.wanted.unwrap_or(now) - earliest)
    }

    /// Goes back a tick, or stays at the earliest. Returns false if there is nothing yet to go back to.
    pub fn tick_back(&mut self, now: Ticks) -> bool {
        self.wanted = self.earliest.map(|earliest| (self.wanted.unwrap_or(now) - Ticks(1)).max(earliest));
        self.wanted.is_some()
    }

    /// Takes the race and its view to where the ticks have got. That is too dear to do more than once a frame.
    pub fn catch_up(&mut self, playthrough: &mut Playthrough, view: &mut RaceView, constants: &Constants) {
        let Some(wanted) = self.wanted.filter(|&wanted| wanted < playthrough.elapsed()) else { return };
        let kept = self.keyframes.partition_point(|keyframe| keyframe.race.elapsed() <= wanted);
        self.spare.extend(self.keyframes.drain(kept..));

        let keyframe = self.keyframes.back().expect("the earliest tick has a keyframe before it");
        playthrough.return_to(&keyframe.race);
        keyframe.view.restore(view);
        while playthrough.elapsed() < wanted {
            playthrough.step(&[]);
            view.tick(playthrough.contest().race().expect("only a race is rewound"), constants);
        }
        playthrough.forget_what_follows();
    }

    /// The race is to go on from where it has been taken to.
    pub fn stop(&mut self) {
        self.wanted = None;
    }
}
