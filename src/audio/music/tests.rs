//! The timing of the sequencer, what every built-in tune must be, and what no tune can do.

use super::sequencer::step_frames;
use super::*;
use crate::audio::SAMPLE_RATE;
use crate::audio::measure::Recording;
use crate::audio::signal::BLOCK_FRAMES;
use crate::audio::spectrum::Partial;
use crate::world::tune::Instrument;
use crate::world::tune::samples::{built_in, tune};

fn perform(tune: &Tune, seconds: f32) -> Recording {
    let mut sequencer = Sequencer::new();
    sequencer.start(tune);
    let mut blocks = vec![SILENCE; (seconds / BLOCK_SECONDS) as usize];
    for block in &mut blocks {
        sequencer.add(block, tune);
    }
    Recording(blocks.into_flattened())
}

fn seconds(tune: &Tune, steps: usize) -> f32 {
    steps as f32 * step_frames(tune) as f32 / SAMPLE_RATE as f32
}

#[test]
fn every_instrument_is_in_tune() {
    for (name, _) in Instrument::NAMED {
        let sound = perform(&tune(&format!("part a\nchords C\nlead on {name}\nlead C#5\nrepeat a")), 0.25);
        let Partial { hertz, amplitude } = sound.strongest(500..620);
        assert!((hertz / 554.37 - 1.0).abs() < 0.005 && amplitude > 0.02, "{name}: {amplitude} at {hertz} Hz");
    }
}

#[test]
fn going_round_again_sounds_exactly_as_writing_the_part_again_would() {
    let parts = "tempo 233\npart i\nchords F\nlead C5\npart a\nchords C\npad on strings\npad x\ndrums k:15 c:1\n";
    let looped = tune(&format!("{parts}intro i\nrepeat a"));
    let written = tune(&format!("{parts}intro i\nrepeat a a a a"));
    assert!(
        !(step_frames(&looped) as usize * looped.repeat.len()).is_multiple_of(BLOCK_FRAMES),
        "it ends in mid-block"
    );
    assert!(perform(&looped, 5.0).0 == perform(&written, 5.0).0);
}

#[test]
fn every_tune_lasts_a_minute_in_stereo_at_a_level_that_leaves_room_for_the_race() {
    for tune in built_in() {
        let name = &tune.id;
        assert!(seconds(&tune, tune.repeat.len()) >= 60.0, "{name}");
        let sound = perform(&tune, seconds(&tune, tune.repeat.end as usize) + 2.0);
        let [left, right] = sound.loudness();
        let width = sound.mean(|[left, right]| f64::from(left - right).powi(2)).sqrt();
        assert!((0.06..0.11).contains(&left) && (0.9..1.1).contains(&(left / right)), "{name}: {left}, {right}");
        assert!(sound.peak() < 0.8 && width > 0.25 * left, "{name}: peak {}, width {width}", sound.peak());
    }
}
