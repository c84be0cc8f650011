//! What a split screen sounds like. Every player is an ear, and all share the speakers.

use super::{race_cues, trip_cues};
use crate::audio::{Cue, Passing, RIVAL_VOICES, Soundscape};
use crate::math::{Fixed, fx};
use crate::sim::Seat;
use crate::sim::race::{EntrantId, Race};

/// Each seat's engine is tuned by this much, so that two of one car at one speed are still two.
const TUNINGS: [Fixed; 4] = [fx!(0.97), fx!(1.03), fx!(0.92), fx!(1.08)];
/// A tick has fewer different cues than this. Any more are played without a look for their doubles.
const MOST_REMEMBERED: usize = 16;

/// What one car does is as loud as it is for its driver. What surrounds a car is shared out among them.
pub fn soundscape(race: &Race, heard_by: impl Fn(Seat) -> Soundscape) -> Soundscape {
    let seats = race.setup().players.len() as i32;
    let mut mix = Soundscape::default();
    for seat in race.setup().seats() {
        let heard = heard_by(seat);
        mix.split_players[seat.0] = heard.player.map(|mut engine| {
            engine.pitch *= TUNINGS[seat.0];
            engine
        });
        for passing in heard.rivals.into_iter().flatten() {
            if race.setup().seat_of(EntrantId(passing.id.into())).is_none() {
                keep_if_near(&mut mix.rivals, passing);
            }
        }
        mix.skid = mix.skid.max(heard.skid);
        mix.verge = mix.verge.max(heard.verge);
        mix.scrape = mix.scrape.max(heard.scrape);
        mix.ice = mix.ice.max(heard.ice);
        mix.slipstream = mix.slipstream.max(heard.slipstream);
        mix.wind += heard.wind / seats;
        mix.rain += heard.rain / seats;
        mix.wet += heard.wet / seats;
        mix.tunnel += heard.tunnel / seats;
    }
    mix
}

/// A rival has one voice, and is heard as the nearest player hears it.
fn keep_if_near(voices: &mut [Option<Passing>; RIVAL_VOICES], passing: Passing) {
    let own = voices.iter().position(|voice| voice.is_some_and(|voice| voice.id == passing.id));
    // A free voice is less near than any.
    let nearness = |voice: Option<Passing>| voice.map(|voice| -voice.remoteness());
    let furthest = (0..RIVAL_VOICES).min_by_key(|&index| nearness(voices[index]));
    if let Some(index) = own.or(furthest).filter(|&index| nearness(voices[index]) < nearness(Some(passing))) {
        voices[index] = Some(passing);
    }
}

/// Every seat's cues. One that several hear in the same tick, as they do the start, is played once.
pub fn hand_over_cues(race: &Race, mut play: impl FnMut(Cue)) {
    let mut played = [None; MOST_REMEMBERED];
    let mut play_once = |cue: Cue| {
        if played.iter().flatten().any(|&earlier| are_alike(earlier, cue)) {
            return;
        }
        if let Some(free) = played.iter_mut().find(|slot| slot.is_none()) {
            *free = Some(cue);
        }
        play(cue);
    };
    for seat in race.setup().seats() {
        trip_cues::of_tick(race, seat).for_each(&mut play_once);
        race_cues::hand_over(race, race.entrant(seat), &mut play_once);
    }
}

fn are_alike(one: Cue, other: Cue) -> bool {
    match (one, other) {
        (Cue::Rival(one, _), Cue::Rival(other, _)) => one == other,
        _ => one == other,
    }
}
