//! A stage in play: how it is set up, and how it is stepped.

use std::sync::Arc;

use super::Stage;
use crate::math::Ticks;
use crate::sim::race::Setup;
use crate::sim::{Contest, Controls, Script, Seat};
use crate::world::{Kind, Library, Problem, Track};

/// The choices for a race. Start from the default, which is a time trial in the first car, and set some.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RaceOptions {
    /// The id of the player's car, in any letter case.
    pub car: Option<String>,
    /// From 1 to 99, in place of the track's own. An open road and a trip always have one.
    pub laps: Option<u32>,
    /// Up to 63, of normal skill. The player starts behind them. A trip has none.
    pub rivals: u32,
    /// Seeds what is left to chance: the rivals' form, and the traffic.
    pub seed: u64,
}

impl RaceOptions {
    fn check_limits(&self) -> Result<(), Problem> {
        if self.rivals > Setup::MOST_RIVALS {
            return Err(Problem::new(format_args!("the limit is {} rivals", Setup::MOST_RIVALS)));
        }
        if self.laps.is_some_and(|laps| !(1..=Setup::MOST_LAPS).contains(&laps)) {
            return Err(Problem::new(format_args!("a race has 1 to {} laps", Setup::MOST_LAPS)));
        }
        Ok(())
    }

    fn setup(&self, track: Arc<Track>, library: &Library) -> Result<Setup, Problem> {
        let mut setup = Setup::usual(track, library)?;
        setup.laps = self.laps.unwrap_or(setup.laps);
        setup.rivals = self.rivals;
        setup.seed = self.seed;
        if let Some(name) = &self.car {
            let id = library.find(Kind::Car, name).map_err(Problem::new)?;
            setup.player_mut(Seat::FIRST).car = Arc::new(library.strict().car(id)?);
        }
        Ok(setup)
    }
}

/// A stage in play. The same controls give the same result on every machine.
#[derive(Clone, Debug)]
pub struct Simulation {
    pub(super) contest: Contest,
    pub(super) library: Arc<Library>,
    pub(super) options: Arc<RaceOptions>,
    /// What the autopilot plays on a level.
    solution: Arc<Script>,
}

impl Simulation {
    /// On a track, a time trial in the first car, with the assist on, at the start of the countdown. On a Draw level,
    /// the ball is released on the lines of the level's solution.
    ///
    /// # Errors
    ///
    /// If the car or the level's solution cannot be loaded.
    pub fn new(stage: &Stage) -> Result<Self, Problem> {
        Self::with_rivals(stage, 0)
    }

    /// Like [`new`](Self::new), from the back of a grid of up to 63 rivals of normal skill. A level has none.
    ///
    /// # Errors
    ///
    /// As for `new`, and if there are too many rivals.
    pub fn with_rivals(stage: &Stage, rivals: u32) -> Result<Self, Problem> {
        Self::with_options(stage, &RaceOptions { rivals, ..RaceOptions::default() })
    }

    /// Like [`new`](Self::new), with a choice of car, laps, rivals and seed. None of them changes a level.
    ///
    /// # Errors
    ///
    /// As for `new`, and if there is no such car, or a number is past its limit.
    pub fn with_options(stage: &Stage, options: &RaceOptions) -> Result<Self, Problem> {
        options.check_limits()?;
        let mut contest = Contest::new(&stage.loaded, |track| options.setup(track, &stage.library))?;
        let solution = contest.solution()?.unwrap_or_default();
        contest.release_on(solution.strokes());
        Ok(Self {
            contest,
            library: stage.library.clone(),
            options: Arc::new(options.clone()),
            solution: Arc::new(solution),
        })
    }

    /// What the autopilot would do in the next tick.
    pub fn autopilot(&mut self) -> Controls {
        match &mut self.contest {
            Contest::Race(race) => race.autopilot(Seat::FIRST),
            level => self.solution.controls(level.clock()),
        }
    }

    /// Makes one tick.
    pub fn step(&mut self, controls: Controls) {
        self.contest.step(&[controls]);
    }

    /// Ticks since go. On a level it stops when play does.
    pub fn clock(&self) -> Ticks {
        self.contest.clock()
    }

    /// How many laps the player has completed.
    pub fn laps(&self) -> usize {
        match &self.contest {
            Contest::Race(race) => race.entrant(Seat::FIRST).progress.laps().len(),
            Contest::Roll(roll) => roll.laps().len(),
            Contest::LineBall(_) => 0,
        }
    }

    /// Whether the player has finished.
    pub fn finished(&self) -> bool {
        self.contest.finished()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::CarState;

    fn riviera(options: RaceOptions) -> Result<Simulation, Problem> {
        Simulation::with_options(&Stage::load("riviera").unwrap(), &options)
    }

    fn play_until(simulation: &mut Simulation, is_done: impl Fn(&Simulation) -> bool) {
        while !is_done(simulation) {
            let controls = simulation.autopilot();
            simulation.step(controls);
        }
    }

    fn cars_after_a_while(options: RaceOptions) -> Vec<CarState> {
        let mut simulation = riviera(options).unwrap();
        play_until(&mut simulation, |simulation| simulation.clock() == Ticks(900));
        simulation.cars().collect()
    }

    #[test]
    fn the_same_options_give_the_same_race_and_another_car_or_seed_another() {
        let usual = RaceOptions { rivals: 3, ..RaceOptions::default() };
        let cars = cars_after_a_while(usual.clone());
        assert_eq!(cars, cars_after_a_while(usual.clone()));
        assert_ne!(cars, cars_after_a_while(RaceOptions { seed: 1, ..usual.clone() }));
        assert_ne!(cars[0], cars_after_a_while(RaceOptions { car: Some("Classic".into()), ..usual })[0]);
    }

    #[test]
    fn a_race_ends_after_the_laps_that_were_chosen() {
        let mut simulation = riviera(RaceOptions { laps: Some(1), ..RaceOptions::default() }).unwrap();
        play_until(&mut simulation, Simulation::finished);
        assert_eq!(simulation.laps(), 1);
    }

    #[test]
    fn a_wrong_option_is_refused_with_its_limit_or_the_nearest_name() {
        let refusal = |options| riviera(options).unwrap_err().to_string();
        assert!(refusal(RaceOptions { laps: Some(0), ..RaceOptions::default() }).contains("1 to 99 laps"));
        assert!(refusal(RaceOptions { rivals: 64, ..RaceOptions::default() }).contains("63 rivals"));
        assert!(refusal(RaceOptions { car: Some("wsap".into()), ..RaceOptions::default() }).contains("wasp"));
    }
}
