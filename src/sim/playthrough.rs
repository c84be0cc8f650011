//! A contest together with whoever plays it, and all that is needed to play it again just so.

use std::sync::Arc;

use super::line_ball::LineBall;
use super::race::{Path, Racer};
use super::{Contest, Controls, Outcome, Script};
use crate::math::Ticks;

/// Who fills the player's controls.
#[derive(Clone, Debug)]
pub enum Pilot {
    Player,
    /// For a race. A level's is the script that it ships with.
    Autopilot,
    /// It ends at the finish, or at its own end if that is sooner.
    Script(Arc<Script>),
    /// The inputs of a replay. They go on to their end, as the run did.
    Recording(Arc<Script>),
    /// The paths of a replay whose rules are gone, and its length.
    Paths(Arc<[Path]>, Ticks),
}

#[derive(Clone, Debug)]
pub struct Playthrough {
    contest: Contest,
    pilot: Pilot,
    /// Ticks since go. Unlike a stage's own clock, it never stops.
    elapsed: Ticks,
    /// The controls from go until the run was over.
    recorded: Script,
    /// Where the player's car went, up to the finish.
    path: Path,
    /// Kept from the tick at which the run was over. On screen a race goes on behind the banner.
    outcome: Option<Outcome>,
}

impl Playthrough {
    /// Any pilot but the player draws its script's lines and releases the ball at once.
    pub fn new(mut contest: Contest, pilot: Pilot) -> Self {
        if let Pilot::Script(script) | Pilot::Recording(script) = &pilot {
            contest.release_on(script.strokes());
        }
        Self {
            contest,
            pilot,
            elapsed: Ticks(0),
            recorded: Script::with_room(),
            path: Path::with_room(),
            outcome: None,
        }
    }

    pub fn contest(&self) -> &Contest {
        &self.contest
    }

    pub fn pilot(&self) -> &Pilot {
        &self.pilot
    }

    pub fn is_driven_by_the_player(&self) -> bool {
        matches!(self.pilot, Pilot::Player)
    }

    pub fn elapsed(&self) -> Ticks {
        self.elapsed
    }

    /// All that its pilot has done.
    pub fn recorded(&self) -> Script {
        self.recorded.clone().with_strokes(if let Contest::LineBall(line_ball) = &self.contest {
            line_ball.strokes()
        } else {
            &[]
        })
    }

    /// A Draw level, while the player may still change its lines.
    pub fn sketch(&mut self) -> Option<&mut LineBall> {
        if let Contest::LineBall(line_ball) = &mut self.contest {
            Some(line_ball).filter(|line_ball| !line_ball.is_released())
        } else {
            None
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The same contest and pilot, from the start.
    pub fn restarted(&self) -> Self {
        Self::new(self.contest.restarted(), self.pilot.clone())
    }

    /// A run that will do again just what this one has done.
    pub fn repeated(&self) -> Self {
        Self::new(self.contest.restarted(), Pilot::Recording(Arc::new(self.recorded())))
    }

    /// One tick. `keys` counts only if the player is driving.
    pub fn tick(&mut self, keys: Controls) {
        let (started, finished) = (self.contest.has_started(), self.contest.finished());
        let controls = match (&self.pilot, &mut self.contest) {
            (Pilot::Player, _) => keys,
            (Pilot::Recording(script), _) if started => script.controls(self.elapsed),
            _ if !started || finished => Controls::default(),
            (Pilot::Autopilot, Contest::Race(race)) => race.autopilot(),
            (Pilot::Script(script), _) => script.controls(self.elapsed),
            (Pilot::Autopilot | Pilot::Recording(_) | Pilot::Paths(..), _) => Controls::default(),
        };
        if self.outcome.is_none() && self.is_over() {
            self.outcome = Some(self.contest.outcome());
        }
        if started && self.outcome.is_none() {
            self.recorded.push(Ticks(1), controls);
        }
        match (&self.pilot, &mut self.contest) {
            (Pilot::Paths(paths, _), Contest::Race(race)) => race.step_along(paths),
            _ => self.contest.step(controls),
        }
        self.elapsed = self.elapsed + Ticks(started.into());
        if let Some(race) = self.contest.race().filter(|_| self.contest.has_started() && !finished) {
            self.path.record(&race.player().car, race.player().finished(), race);
        }
    }

    /// Whether it has started and gone on for `time` or more.
    pub fn has_reached(&self, time: Ticks) -> bool {
        self.contest.has_started() && self.elapsed >= time
    }

    /// Whether its pilot has done, or the longest allowed time has run out. The autopilot waits for its rivals.
    pub fn is_over(&self) -> bool {
        let all_finished = || self.contest.race().is_none_or(|race| race.racers().iter().all(Racer::finished));
        match &self.pilot {
            Pilot::Player => self.contest.is_over() || self.has_reached(Script::LONGEST),
            Pilot::Autopilot => self.contest.is_over() && all_finished() || self.has_reached(Script::LONGEST),
            Pilot::Script(script) => self.contest.is_over() || self.has_reached(script.length()),
            Pilot::Recording(script) => self.has_reached(script.length()),
            Pilot::Paths(_, length) => self.has_reached(*length),
        }
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome.clone().unwrap_or_else(|| self.contest.outcome())
    }
}
