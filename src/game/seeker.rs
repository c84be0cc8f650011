//! Seeking in the replay that is in play, with no frame kept waiting.
//!
//! A copy of the replay is wound to a little before the goal, some way in each frame, while the picture stands still.
//! On a trip it then waits for the world there to be made. Last it takes the replay's place and plays up to the goal
//! with the view, so that cameras have settled and smoke is in the air.

use super::in_play::InPlay;
use crate::constants::Constants;
use crate::math::Ticks;
use crate::sim::{Controls, Playthrough, Reel};

/// A frame winds by this many ticks, divided among the vehicles. They take about 10 ms.
const TICKS_A_FRAME: u32 = 8000;
/// The view is run for once or twice this long. No car gets from a fork's nose to the next world in that time.
const RUN_UP: Ticks = Ticks(90);

pub struct Seeker {
    reel: Reel,
    seek: Option<Seek>,
}

struct Seek {
    /// An age of the replay.
    goal: Ticks,
    copy: Box<Playthrough>,
}

impl Seeker {
    /// For a replay that is at its start.
    pub fn new(replay: &Playthrough) -> Self {
        Self { reel: Reel::new(replay), seek: None }
    }

    /// Call it after each tick.
    pub fn note(&mut self, replay: &Playthrough) {
        self.reel.note(replay);
    }

    /// The age that it is on its way to.
    pub fn goal(&self) -> Option<Ticks> {
        self.seek.as_ref().map(|seek| seek.goal)
    }

    /// The age that it has wound to so far.
    pub fn progress(&self) -> Option<Ticks> {
        self.seek.as_ref().map(|seek| seek.copy.age())
    }

    pub fn aim_at(&mut self, age: Ticks, replay: &Playthrough) {
        let goal = age.min(replay.final_age());
        match &mut self.seek {
            Some(seek) => seek.goal = goal,
            None if goal == replay.age() => {}
            None => self.seek = Some(Seek { goal, copy: Box::new(replay.clone()) }),
        }
    }

    /// Does a frame's share of the work.
    pub fn advance(&mut self, in_play: &mut InPlay, constants: &Constants) {
        let Some(mut seek) = self.seek.take() else { return };
        // Goals near each other share a start, so that single frames back show the same smoke.
        let start = Ticks((seek.goal - RUN_UP).0 / RUN_UP.0 * RUN_UP.0);
        let vehicles = seek.copy.contest().race().map_or(0, |race| race.entrants().len() + race.traffic().len());
        let most_ticks = Ticks(TICKS_A_FRAME / (vehicles as u32 + 1));
        if !self.reel.wind(&mut seek.copy, start, most_ticks) || !in_play.get_ready_for(seek.copy.contest()) {
            self.seek = Some(seek);
            return;
        }
        in_play.cut_to(*seek.copy);
        for _ in start.0..seek.goal.0 {
            in_play.tick(Controls::default(), constants);
            self.reel.note(&in_play.playthrough);
        }
    }
}
