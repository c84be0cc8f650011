//! A replay as something to beat: the same contest from its start, and the ghost of its first player.

use std::sync::Arc;

use super::Replay;
use crate::math::{Millis, Ticks, Vec2};
use crate::sim::race::{Path, Race, Setup};
use crate::sim::{Contest, Pilot, Playthrough, Seat};
use crate::world::track::Side;
use crate::world::{Library, Problem};

/// A ball's ghost ends after this long.
const LONGEST_BALL_GHOST: Ticks = Ticks(20 * 60 * Ticks::PER_SECOND as u32);

#[derive(Clone, Debug)]
pub struct Challenge {
    pub ghost: Ghost,
    /// The time to beat, if the replay has a finish.
    pub time: Option<Millis>,
    /// Pixels of line, in Draw.
    pub ink: u32,
}

#[derive(Clone, Debug)]
pub enum Ghost {
    Car {
        path: Arc<Path>,
        /// When it passed each checkpoint.
        splits: Vec<Millis>,
        /// Those that it took on a trip.
        arms: Vec<Side>,
    },
    /// Where it was at each tick.
    Ball(Arc<[Vec2]>),
}

impl Replay {
    /// The contest has the replay's stage, car, rivals and seed, and one player.
    pub fn challenge(&self, assist: bool, library: &Library) -> Result<(Contest, Challenge), Problem> {
        let contest = self.contest(&library.forgiving())?;
        let time = self.result.finished.then_some(Millis(self.result.time_ms));
        let Some(race) = contest.race() else {
            let replayed = self.playthrough(library)?;
            let ink = replayed.outcome_of(Seat::FIRST).ink;
            return Ok((contest, Challenge { ghost: ghost_of_ball(replayed), time, ink }));
        };
        let mut setup = race.setup().clone();
        setup.players.truncate(1);
        setup.player_mut(Seat::FIRST).assist = assist;
        let ghost = self.ghost_of_car(&setup)?;
        Ok((Contest::Race(Race::new(setup)), Challenge { ghost, time, ink: 0 }))
    }

    /// The splits and the arms come from driving the path alone, which needs no rules.
    fn ghost_of_car(&self, setup: &Setup) -> Result<Ghost, Problem> {
        let path = self.play.paths.first().ok_or_else(|| self.problem("it has no path for a ghost to drive"))?;
        let alone = Race::new(Setup { rivals: 0, head_start: 0, nemesis: None, ..setup.clone() });
        let pilot = Pilot::Paths(Arc::new([path.clone()]), self.play.inputs.0.length());
        let mut driven = Playthrough::new(Contest::Race(alone), pilot);
        while !driven.is_over() {
            driven.step(&[]);
        }
        let race = driven.contest().race().expect("it was set up as a race");
        Ok(Ghost::Car {
            path: Arc::new(path.clone()),
            splits: race.entrant(Seat::FIRST).progress.splits().iter().map(|split| split.exact).collect(),
            arms: race.journey().map(|journey| journey.arms().to_vec()).unwrap_or_default(),
        })
    }
}

fn ghost_of_ball(mut replayed: Playthrough) -> Ghost {
    let mut positions = Vec::new();
    loop {
        positions.extend(replayed.contest().ball().map(|ball| ball.position));
        if replayed.is_over() || replayed.has_reached(LONGEST_BALL_GHOST) {
            return Ghost::Ball(positions.into());
        }
        replayed.step(&[]);
    }
}
