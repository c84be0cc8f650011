//! Checks a tune, and plays it through to find out whether it is silent or too loud.

use super::{Passed, Problems};
use crate::audio::Rehearsal;
use crate::world::{Problem, Source, Tune};

/// Above this peak the limiter turns the whole mix down by more than 2 dB, engines and all.
const LOUDEST: f32 = 1.15;

pub fn check(id: &str, source: &Source) -> Result<Passed, Problems> {
    let tune = Tune::diagnose(id, source).map_err(Problems)?;
    let warning = of_loudness(&tune).map(|warning| Problem::in_file(source.name(), warning));
    Ok(Passed { summary: tune.to_string(), warnings: Vec::from_iter(warning) })
}

fn of_loudness(tune: &Tune) -> Option<String> {
    if tune.notes.is_empty() {
        return Some(
            "it is silent, as chords make no sound by themselves; add a lane that plays them, like pad x".into(),
        );
    }
    let Rehearsal { peak, step_of_peak } = Rehearsal::of(tune);
    let bar = tune.bar_at(step_of_peak);
    let seconds = tune.seconds(step_of_peak).floor();
    (peak > LOUDEST).then(|| {
        format!(
            "it is so loud in bar {bar}, {seconds} s in, that the game will turn all its sound down; strike fewer notes \
             and drums at once"
        )
    })
}
