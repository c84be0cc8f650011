//! What the end of a stage or a cup adds to the career.

use super::stars::wins_in;
use crate::game::in_play::{InPlay, Purpose};
use crate::game::stored::{Campaign, Career, LAST_ON_THE_PODIUM, Wins};
use crate::world::{Cup, Kind};

/// With fewer, a podium is too easily had to earn anything.
pub const LEAST_RIVALS: u32 = 7;

/// Of a race, a time trial or a level. What sets no record wins nothing, and a cup's race waits for the cup's end.
pub fn of_stage(in_play: &InPlay) -> Career {
    let mut won = Career::default();
    let Some(record) = in_play.achieved() else { return won };
    let stage = in_play.contest().stage();
    won.add(stage.kind(), stage.id(), wins_in(&record, Some(&stage)));
    if let Some(race) = in_play.race()
        && race.setup().rivals >= LEAST_RIVALS
        && *in_play.purpose() == Purpose::Single
    {
        won.add(Kind::Track, stage.id(), Wins::of_rank(race.setup().difficulty, in_play.outcome().rank as u32));
    }
    won
}

/// A cup that is placed in earns its own podium, and those of its races. Any other earns nothing.
pub fn of_cup(cup: &Cup, campaign: &Campaign) -> Career {
    let mut won = Career::default();
    if campaign.rank() > LAST_ON_THE_PODIUM {
        return won;
    }
    won.add(Kind::Cup, &cup.id, Wins::of_rank(campaign.difficulty, campaign.rank()));
    for (round, track) in cup.tracks.iter().enumerate() {
        if let Some(rank) = campaign.rank_in_race(round) {
            won.add(Kind::Track, track, Wins::of_rank(campaign.difficulty, rank));
        }
    }
    won
}
