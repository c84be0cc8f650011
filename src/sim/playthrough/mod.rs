//! A contest together with whoever plays it, and all that is needed to play it again just so.

mod bookmark;
mod reel;

use std::sync::Arc;

pub use bookmark::Bookmark;
pub use reel::Reel;

use super::line_ball::LineBall;
use super::race::{Entrant, Path};
use super::{Contest, Controls, Outcome, Script, Seat};
use crate::math::Ticks;

/// Who fills a seat's controls.
#[derive(Clone, Debug)]
pub enum Pilot {
    Player,
    /// For a race. A level's is the script that it ships with.
    Autopilot,
    /// It ends at the finish, or at its own end if that is sooner.
    Script(Arc<Script>),
    /// The inputs of a replay. They go on to their end, as they did when they were made.
    Recording(Arc<Script>),
    /// The paths of a replay whose rules are gone, and its length.
    Paths(Arc<[Path]>, Ticks),
}

/// A seat's pilot, and what is kept of their play.
#[derive(Clone, Debug)]
struct Logbook {
    seat: Seat,
    pilot: Pilot,
    /// The controls from go until the playthrough was over.
    recorded: Script,
    /// Where the car went, up to its finish.
    path: Path,
    /// Whether the seat had finished before the latest tick.
    had_finished: bool,
    /// Kept from the tick at which the playthrough was over. On screen a race goes on behind the banner.
    outcome: Option<Outcome>,
}

#[derive(Clone, Debug)]
pub struct Playthrough {
    contest: Contest,
    /// One for each seat.
    logbooks: Vec<Logbook>,
    /// Each seat's, in the latest tick.
    controls: Vec<Controls>,
    /// Ticks since go. Unlike a stage's own clock, it never stops.
    elapsed: Ticks,
    is_rewound: bool,
}

impl Playthrough {
    /// With the same pilot in every seat.
    pub fn new(contest: Contest, pilot: Pilot) -> Self {
        Self::with_pilots(contest, |_| pilot.clone())
    }

    /// Any pilot but the player draws its script's lines and releases the ball at once.
    pub fn with_pilots(mut contest: Contest, pilot_of: impl Fn(Seat) -> Pilot) -> Self {
        let logbook = |seat: Seat| Logbook {
            seat,
            pilot: pilot_of(seat),
            recorded: Script::with_room(),
            path: Path::with_room(),
            had_finished: false,
            outcome: None,
        };
        let logbooks: Vec<Logbook> = contest.seats().map(logbook).collect();
        if let Pilot::Script(script) | Pilot::Recording(script) = &logbooks[Seat::FIRST.0].pilot {
            contest.release_on(script.strokes());
        }
        if let (Pilot::Paths(paths, _), Contest::Race(race)) = (&logbooks[Seat::FIRST.0].pilot, &mut contest) {
            race.line_up_for(paths);
        }
        Self {
            contest,
            controls: vec![Controls::default(); logbooks.len()],
            logbooks,
            elapsed: Ticks(0),
            is_rewound: false,
        }
    }

    /// The same contest and pilots, from the start.
    pub fn restarted(&self) -> Self {
        Self::with_pilots(self.contest.restarted(), |seat| self.pilot_of(seat).clone())
    }

    /// A playthrough that will do again just what this one has done.
    pub fn repeated(&self) -> Self {
        let pilot_of = |seat| Pilot::Recording(Arc::new(self.recorded_by(seat)));
        Self { is_rewound: self.is_rewound, ..Self::with_pilots(self.contest.restarted(), pilot_of) }
    }

    pub fn contest(&self) -> &Contest {
        &self.contest
    }

    pub fn pilot_of(&self, seat: Seat) -> &Pilot {
        &self.logbooks[seat.0].pilot
    }

    /// Whether a person has any of the seats.
    pub fn is_driven_by_the_player(&self) -> bool {
        self.logbooks.iter().any(|logbook| matches!(logbook.pilot, Pilot::Player))
    }

    pub fn elapsed(&self) -> Ticks {
        self.elapsed
    }

    /// All that a seat's pilot has done.
    pub fn recorded_by(&self, seat: Seat) -> Script {
        let strokes = if let Contest::LineBall(line_ball) = &self.contest { line_ball.strokes() } else { &[] };
        self.logbooks[seat.0].recorded.clone().with_strokes(strokes)
    }

    /// Where a seat's car went.
    pub fn path_of(&self, seat: Seat) -> &Path {
        &self.logbooks[seat.0].path
    }

    /// How a seat has done, at the end or so far.
    pub fn outcome_of(&self, seat: Seat) -> Outcome {
        self.logbooks[seat.0].outcome.clone().unwrap_or_else(|| self.contest.outcome_of(seat))
    }

    /// A Draw level, while the player may still change its lines.
    pub fn sketch(&mut self) -> Option<&mut LineBall> {
        match &mut self.contest {
            Contest::LineBall(line_ball) if !line_ball.is_released() => Some(line_ball),
            _ => None,
        }
    }

    /// One tick. `keys` are those of each seat in turn, and count only where a player is driving.
    pub fn step(&mut self, keys: &[Controls]) {
        let had_started = self.contest.has_started();
        let is_retracing = self.is_retracing();
        for seat in self.contest.seats() {
            self.controls[seat.0] = self.choose_controls(seat, keys);
        }
        if !is_retracing {
            self.log_controls();
        }

        match (&self.logbooks[Seat::FIRST.0].pilot, &mut self.contest) {
            (Pilot::Paths(paths, _), Contest::Race(race)) => race.step_along(paths),
            _ => self.contest.step(&self.controls),
        }
        if had_started {
            self.elapsed = self.elapsed + Ticks(1);
        }
        if !is_retracing {
            self.log_paths();
        }
    }

    /// Whether it has returned to a bookmark, and the next tick is one that it has logged already.
    fn is_retracing(&self) -> bool {
        self.elapsed < self.logbooks[Seat::FIRST.0].recorded.length()
    }

    fn choose_controls(&mut self, seat: Seat, keys: &[Controls]) -> Controls {
        let has_started = self.contest.has_started();
        let is_playing = has_started && !self.contest.has_finished(seat);
        let is_retracing = self.is_retracing();
        match (&self.logbooks[seat.0].pilot, &mut self.contest) {
            (Pilot::Player, _) if is_retracing => self.logbooks[seat.0].recorded.controls(self.elapsed),
            (Pilot::Player, _) => seat.controls(keys),
            (Pilot::Recording(script), _) if has_started => script.controls(self.elapsed),
            (Pilot::Script(script), _) if is_playing => script.controls(self.elapsed),
            (Pilot::Autopilot, Contest::Race(race)) if is_playing => race.autopilot(seat),
            _ => Controls::default(),
        }
    }

    /// Before a tick: records its controls, or the outcomes if the playthrough is over.
    fn log_controls(&mut self) {
        let is_over = self.is_over();
        for logbook in &mut self.logbooks {
            logbook.had_finished = self.contest.has_finished(logbook.seat);
            if logbook.outcome.is_some() {
                continue;
            }
            if is_over {
                logbook.outcome = Some(self.contest.outcome_of(logbook.seat));
            } else if self.contest.has_started() {
                logbook.recorded.push(Ticks(1), self.controls[logbook.seat.0]);
            }
        }
    }

    /// After a tick.
    fn log_paths(&mut self) {
        let Some(race) = self.contest.race().filter(|_| self.contest.has_started()) else { return };
        for logbook in self.logbooks.iter_mut().filter(|logbook| !logbook.had_finished) {
            let entrant = race.entrant(logbook.seat);
            logbook.path.record(&entrant.vehicle.car, entrant.finished(), race);
        }
    }

    /// Whether it has started and gone on for `time` or more.
    pub fn has_reached(&self, time: Ticks) -> bool {
        self.contest.has_started() && self.elapsed >= time
    }

    /// Whether every pilot has done, or the longest allowed time has run out.
    pub fn is_over(&self) -> bool {
        self.logbooks.iter().all(|logbook| self.has_done(logbook))
    }

    /// The autopilot waits for its rivals.
    fn has_done(&self, logbook: &Logbook) -> bool {
        let is_over = self.contest.is_over_for(logbook.seat);
        let have_rivals_finished =
            || self.contest.race().is_none_or(|race| race.rivals().iter().all(Entrant::finished));
        let all_finished = || self.contest.is_over() && have_rivals_finished();
        match &logbook.pilot {
            Pilot::Player => is_over || self.has_reached(Script::LONGEST),
            Pilot::Autopilot => is_over && all_finished() || self.has_reached(Script::LONGEST),
            Pilot::Script(script) => is_over || self.has_reached(script.length()),
            Pilot::Recording(script) => self.has_reached(script.length()),
            // A path is only good to a few centimetres, so a car that crossed the line in the last tick may need another.
            Pilot::Paths(_, length) if self.is_on_the_line(logbook.seat) => self.has_reached(*length + Ticks(1)),
            Pilot::Paths(_, length) => self.has_reached(*length),
        }
    }

    /// Whether a seat's car is less than a tick from the finish.
    fn is_on_the_line(&self, seat: Seat) -> bool {
        let Some(race) = self.contest.race() else { return false };
        let entrant = race.entrant(seat);
        let car = &entrant.vehicle.car;
        let to_go = race.track().length() * race.setup().laps as i32 - car.place.along;
        !entrant.finished() && to_go < car.speed * Ticks(1).seconds()
    }
}
