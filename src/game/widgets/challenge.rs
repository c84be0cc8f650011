//! What the player is told of a replay that they have taken on: what there is to beat, and how near they came.

use super::wording::Seconds;
use crate::scene::ui::Clock;
use crate::sim::{Challenge, Outcome};

pub fn to_beat(challenge: &Challenge) -> String {
    match (challenge.time, challenge.ink) {
        (None, _) => "The ghost did not finish. See how far it gets.".to_owned(),
        (Some(time), 0) => format!("Beat the ghost: {:#}", Clock(time)),
        (Some(time), ink) => format!("Beat the ghost: {ink} ink, {:#}", Clock(time)),
    }
}

/// Of a finish. As with a record, the least ink wins, and then the least time.
pub fn verdict(challenge: &Challenge, outcome: &Outcome) -> String {
    let Some(time) = challenge.time else { return "You finished, and the ghost did not".to_owned() };
    if outcome.ink < challenge.ink {
        format!("You beat the ghost by {} ink!", challenge.ink - outcome.ink)
    } else if outcome.ink > challenge.ink {
        format!("{} more ink than the ghost", outcome.ink - challenge.ink)
    } else if outcome.time < time {
        format!("You beat the ghost by {}!", Seconds(time - outcome.time))
    } else if outcome.time > time {
        format!("{} behind the ghost", Seconds(outcome.time - time))
    } else {
        "A dead heat with the ghost".to_owned()
    }
}
