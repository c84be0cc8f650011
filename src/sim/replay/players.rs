//! What the replay of a split screen holds for each player after the first.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::inputs::Inputs;
use super::{Carried, Claim, Replay};
use crate::sim::race::{Player, Setup};
use crate::sim::{Pilot, Playthrough, Seat};
use crate::world::{Library, Problem, in_range};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct OtherPlayer {
    #[serde(deserialize_with = "in_range::<1, 1000, _>")]
    paint: u32,
    assist: bool,
    inputs: Inputs,
    result: Claim,
    car: Carried,
}

impl OtherPlayer {
    pub(super) fn all_of(playthrough: &Playthrough) -> Vec<Self> {
        let Some(race) = playthrough.contest().race() else { return Vec::new() };
        let of = |seat: Seat| {
            let player = race.setup().player(seat);
            Self {
                paint: player.paint as u32 + 1,
                assist: player.assist,
                inputs: Inputs(playthrough.recorded_by(seat)),
                result: Claim::of(playthrough, seat),
                car: Carried { id: player.car.id.clone(), file: player.car.text.clone() },
            }
        };
        race.setup().seats().skip(1).map(of).collect()
    }
}

impl Replay {
    pub(super) fn check_player_count(&self) -> Result<(), Problem> {
        if self.players.len() >= Setup::MOST_PLAYERS {
            return Err(self.problem(format_args!("it has more players than the limit of {}", Setup::MOST_PLAYERS)));
        }
        Ok(())
    }

    /// `first`, and then the others.
    pub(super) fn all_players(&self, first: Player, library: &Library) -> Result<Vec<Player>, Problem> {
        let mut players = vec![first];
        for other in &self.players {
            players.push(self.player(&other.car, other.paint, other.assist, library)?);
        }
        Ok(players)
    }

    /// `first` is the first seat's. Paths hold every car's, so they are every seat's.
    pub(super) fn pilot_of(&self, seat: Seat, first: &Pilot) -> Pilot {
        match (seat.0.checked_sub(1), first) {
            (Some(index), Pilot::Recording(_)) => Pilot::Recording(Arc::new(self.players[index].inputs.0.clone())),
            _ => first.clone(),
        }
    }

    /// Against a playthrough of this replay, at its end.
    pub(super) fn verify_other_players(&self, played: &Playthrough) -> Result<(), Problem> {
        for (seat, other) in played.contest().seats().skip(1).zip(&self.players) {
            let found = Claim::of(played, seat);
            if found.inputs != other.result.inputs {
                return Err(self.problem(format_args!("the inputs of {} have been altered", seat.name())));
            }
            if found != other.result {
                return Err(self.problem(format_args!("playing it again does not give the result of {}", seat.name())));
            }
        }
        Ok(())
    }
}
