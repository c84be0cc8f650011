//! How hard a driver tries. Rivals have a player's physics and no hidden speed: a slower one leaves more unused.
//!
//! Each rival races to a schedule of its own, so much slower than [`Par`], and tries harder when it is behind that.
//! The schedule is settled before the start. The best few also try harder to hang on to a player who has got away.
//! A trip has no par, as nobody knows the way beforehand, so there a rival just keeps to the effort of its schedule.

use super::Difficulty;
use super::grid::POLE;
use super::par::Par;
use super::roster::Form;
use crate::math::{Angle, Fixed, Ticks, fx};

/// The share of the pace and of top speed at which no effort drives, and the share of top speed that the most dares.
const IDLEST: Fixed = fx!(0.42);
const BRAVEST: Fixed = fx!(1.08);
/// The effort that is left out for each share by which a schedule is slower than par.
const EFFORT_SAVED: Fixed = fx!(1.75);
/// The effort that is added for each second behind the schedule, and the most that is added or left out.
const EFFORT_A_SECOND: Fixed = fx!(0.05);
const MOST_EXTRA_EFFORT: Fixed = fx!(0.14);
/// The effort that a contender adds to chase a player: none within the first gap, in metres, and all from the second.
const CHASING_EFFORT: Fixed = fx!(0.26);
const CHASES_FROM: Fixed = fx!(8);
const CHASES_HARDEST: Fixed = fx!(24);
/// A field charges away from the start with this share of the effort that it has to spare. That fades between these
/// seconds, so a player's places are won all through the race, and not at the first bend.
const CHARGE: Fixed = fx!(0.55);
const CHARGE_FADES_FROM: Fixed = fx!(14);
const CHARGE_ENDS: Fixed = fx!(28);
/// How much wider the gaps are at the front of a field than in its pack, from 0 for not at all to 1.
const LEADERS_BREAK_AWAY: Fixed = fx!(0.45);
/// The race in which a player's climb is allowed for has this many laps.
const USUAL_LAPS: i32 = 3;
/// Passing takes longer on a road that is narrower than this, in metres, and less on a wider one.
const USUAL_WIDTH: Fixed = fx!(12);
const LEAST_NARROWNESS: Fixed = fx!(0.6);
const MOST_NARROWNESS: Fixed = fx!(1.25);
/// A climb is allowed at most this share of that race.
const LONGEST_CLIMB: Fixed = fx!(0.14);

/// How much of the car a driver uses.
#[derive(Clone, Copy, Debug)]
pub struct Skill {
    /// The share of the pace that they drive at.
    pub haste: Fixed,
    /// The share of top speed at which they lift off.
    pub nerve: Fixed,
    /// Whether they drift and spend nitro as the autopilot would, whatever their style.
    pub is_flat_out: bool,
}

impl Skill {
    pub const AUTOPILOT: Self = Self { haste: fx!(0.965), nerve: fx!(2), is_flat_out: true };

    /// From 0 for a Sunday drive to 1 for all that the autopilot does.
    fn with_effort(effort: Fixed) -> Self {
        if effort >= Fixed::ONE {
            return Self::AUTOPILOT;
        }
        let effort = effort.max(Fixed::ZERO);
        Self {
            haste: IDLEST.lerp(Self::AUTOPILOT.haste, effort),
            nerve: IDLEST.lerp(BRAVEST, effort),
            is_flat_out: false,
        }
    }
}

/// What a level asks of a field.
struct Level {
    /// How many times par its best and its worst take.
    best: Fixed,
    worst: Fixed,
    /// Seconds more that they all take, for what a player loses in climbing from the back of the grid.
    climb: Fixed,
    /// Whether they all charge away from the start, and the best few chase a player.
    is_keen: bool,
}

impl Level {
    fn of(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Easy => Self { best: fx!(1.4), worst: fx!(1.58), climb: fx!(20), is_keen: false },
            Difficulty::Normal => Self { best: fx!(1.02), worst: fx!(1.19), climb: fx!(14), is_keen: true },
            Difficulty::Hard => Self { best: fx!(1), worst: fx!(1.12), climb: fx!(4), is_keen: true },
            Difficulty::Expert => Self { best: fx!(1), worst: fx!(1.06), climb: fx!(1), is_keen: true },
        }
    }

    /// The seconds for the climb, as a share of the usual race on a track.
    fn climb_share(&self, par: &Par) -> Fixed {
        let narrowness = (USUAL_WIDTH / par.mean_width).clamp(LEAST_NARROWNESS, MOST_NARROWNESS);
        (self.climb * narrowness / (par.lap_time() * USUAL_LAPS)).min(LONGEST_CLIMB)
    }
}

/// When a rival means to be where.
#[derive(Clone, Copy, Debug)]
pub struct Schedule {
    /// How many times par it takes.
    slowness: Fixed,
    /// The metres that its slot is behind pole.
    handicap: Fixed,
    /// Whether it is one of the few that chase a player.
    is_contender: bool,
    /// How much of its unused effort it uses at the start.
    charge: Fixed,
    /// The seconds by which it is later than that at half distance. Some start well and fade, and some come late.
    slow_start: Fixed,
    /// Of the race, in metres.
    distance: Fixed,
}

impl Schedule {
    /// For a rival who sets out from `start` on a race of `distance` metres.
    pub fn new(form: &Form, difficulty: Difficulty, start: Fixed, distance: Fixed, par: Option<&Par>) -> Self {
        let level = Level::of(difficulty);
        let climb = par.map_or(Fixed::ZERO, |par| level.climb_share(par));
        let strung_out = form.weakness.lerp(form.weakness.sqrt(), LEADERS_BREAK_AWAY);
        Self {
            slowness: level.best.lerp(level.worst, strung_out) + climb,
            handicap: -POLE - start,
            is_contender: form.is_contender && level.is_keen,
            charge: if level.is_keen { CHARGE } else { Fixed::ZERO },
            slow_start: par.map_or(Fixed::ZERO, |par| par.seconds_for(distance) * form.slow_start),
            distance,
        }
    }

    /// How long after go it moves.
    pub fn reaction(&self) -> Ticks {
        Ticks::from_seconds((self.slowness - Fixed::ONE).min(Fixed::HALF))
    }

    /// The seconds from go at which it means to be at `along`.
    fn due_at(&self, along: Fixed, par: &Par) -> Fixed {
        let share_of_race = along.progress(Fixed::ZERO, self.distance);
        let mood = self.slow_start * Angle::from_turns(share_of_race / 2).sin();
        par.reaches(along + self.handicap) * self.slowness + mood
    }

    /// How hard to try, at `along` when the clock shows `clock`, and the leading player is at `player`.
    pub fn skill(&self, along: Fixed, player: Fixed, clock: Ticks, par: Option<&Par>) -> Skill {
        let lateness = par.map_or(Fixed::ZERO, |par| clock.seconds() - self.due_at(along, par));
        let mut extra = (lateness * EFFORT_A_SECOND).limit(MOST_EXTRA_EFFORT);
        if self.is_contender {
            extra = extra.lerp(CHASING_EFFORT, (player - along).progress(CHASES_FROM, CHASES_HARDEST));
        }
        let usual = Fixed::ONE - (Fixed::ONE - Fixed::ONE / self.slowness) * EFFORT_SAVED;
        let freshness = Fixed::ONE - clock.seconds().progress(CHARGE_FADES_FROM, CHARGE_ENDS);
        Skill::with_effort((usual + extra).lerp(Fixed::ONE, self.charge * freshness))
    }
}
