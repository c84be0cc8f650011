//! A cup's retries. A race has begun once go is given, and from then on it takes a retry to run it again: by a restart,
//! from its banner, or after leaving it or closing the game. With none left, a race that is left counts as lost.

use super::in_play::{InPlay, Purpose};
use super::outbox::Outbox;
use super::save_data::SaveData;
use super::stored::Campaign;
use crate::audio::Cue;
use crate::math::Ticks;
use crate::sim::race::Race;

/// The id of the cup, and its race that is in play.
fn cup_race(in_play: &InPlay) -> Option<(&str, &Race)> {
    let Purpose::Cup(id) = in_play.purpose() else { return None };
    Some((id, in_play.race()?))
}

/// How many are left, if the stage in play is a race of a cup.
pub fn left(in_play: &InPlay, save_data: &SaveData) -> Option<u32> {
    let (id, _) = cup_race(in_play)?;
    let progress = save_data.stored().cups.iter().find(|progress| progress.cup == id)?;
    Some(progress.campaign.as_ref()?.retries_left())
}

/// Call it after each tick of the stage in play.
pub fn note_go(in_play: &InPlay, save_data: &mut SaveData, outbox: &mut Outbox) {
    if let Some((id, race)) = cup_race(in_play)
        && race.clock() == Ticks(1)
    {
        save_data.change_campaign(outbox, id, |campaign| campaign.is_race_begun = true);
    }
}

/// Pays for a restart of the stage in play, if it costs anything. Returns whether it may go ahead.
pub fn pay_for_restart(in_play: &InPlay, save_data: &mut SaveData, outbox: &mut Outbox) -> bool {
    let Some((id, race)) = cup_race(in_play).filter(|(_, race)| race.clock() > Ticks(0)) else { return true };
    if left(in_play, save_data) == Some(0) {
        outbox.play(Cue::Locked);
        outbox.notices.post("This cup has no retries left.");
        return false;
    }
    spend(id, save_data, outbox, |campaign| {
        if in_play.contest().finished() {
            campaign.results.pop();
            campaign.head_start = Some(race.setup().head_start).filter(|&places| places > 0);
        }
    });
    true
}

/// Pays for the next race of a cup, if it was begun before and left.
pub fn pay_for_return(id: &str, save_data: &mut SaveData, outbox: &mut Outbox) {
    if save_data.stored().cup(id).campaign.is_some_and(|campaign| campaign.is_race_begun) {
        spend(id, save_data, outbox, |_| {});
    }
}

fn spend(id: &str, save_data: &mut SaveData, outbox: &mut Outbox, undo: impl FnOnce(&mut Campaign)) {
    let mut left = 0;
    save_data.change_campaign(outbox, id, |campaign| {
        undo(campaign);
        campaign.is_race_begun = false;
        campaign.retries_used += 1;
        left = campaign.retries_left();
    });
    outbox.notices.post(format_args!("Retries left in this cup: {left}"));
}

/// Ends the next race of a cup in the order of its grid, with the player last, if it was left with no retry to return by.
/// Returns whether it did.
pub fn forfeit_if_due(id: &str, next: &Race, save_data: &mut SaveData, outbox: &mut Outbox) -> bool {
    let campaign = save_data.stored().cup(id).campaign;
    let is_due = campaign.is_some_and(|campaign| campaign.is_race_begun && campaign.retries_left() == 0);
    if is_due {
        let rivals = next.rivals();
        let players = rivals.len() + 1..=next.entrants().len();
        let rank_among_rivals = |rank: usize| rivals.iter().filter(|other| other.rank <= rank).count();
        let ranks = players.chain(rivals.iter().map(|rival| rank_among_rivals(rival.rank)));
        save_data.change_campaign(outbox, id, |campaign| campaign.end_race(ranks.map(|rank| rank as u32).collect()));
        outbox.notices.post("You left the race with no retries, so you came last.");
    }
    is_due
}
