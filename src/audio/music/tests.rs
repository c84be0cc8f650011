//! The notation, the timing of the sequencer, and what every built-in tune must be.

use std::ops::Range;

use super::notation::Pitch;
use super::tune_file::Lane;
use super::*;
use crate::audio::SAMPLE_RATE;
use crate::audio::measure::Recording;
use crate::audio::signal::BLOCK_FRAMES;
use crate::audio::spectrum::Partial;

fn song(text: &str) -> Song {
    Song::arrange(&TuneFile::parse(text).unwrap())
}

/// What matters of a note, once its lane is known.
#[derive(Debug, PartialEq)]
struct Played {
    steps: Range<u32>,
    pitch: Pitch,
}

fn at(steps: Range<u32>, pitch: Pitch) -> Played {
    Played { steps, pitch }
}

fn notes(song: &Song, lane: Lane) -> Vec<Played> {
    let notes = song.notes.iter().filter(|note| note.lane == lane);
    notes.map(|note| at(note.steps.clone(), note.pitch)).collect()
}

fn perform(song: &Song, seconds: f32) -> Recording {
    let mut sequencer = Sequencer::new();
    sequencer.start(song);
    let mut blocks = vec![SILENCE; (seconds / BLOCK_SECONDS) as usize];
    for block in &mut blocks {
        sequencer.add(block, song);
    }
    Recording(blocks.into_flattened())
}

fn seconds(song: &Song, steps: usize) -> f32 {
    steps as f32 * song.step_frames as f32 / SAMPLE_RATE as f32
}

#[test]
fn notes_ties_degrees_and_chords_become_pitches() {
    let song = song(
        "bass 1:8 10\npart a\nchords Am | F:8 G7\nlead C4:4 F#4 . Bb5 | -:12 Cb5:4\npad . | x\nintro a\nrepeat a a",
    );
    assert_eq!(song.repeat, 32..96);
    assert_eq!(notes(&song, Lane::Lead)[..4], [at(0..4, 60), at(4..8, 66), at(12..28, 82), at(28..32, 71)]);
    assert_eq!(notes(&song, Lane::Bass)[..4], [at(0..8, 33), at(8..16, 48), at(16..24, 41), at(24..32, 59)]);
    // A C F, and then B D F.
    let pad = [at(16..24, 57), at(16..24, 60), at(16..24, 65), at(24..32, 59), at(24..32, 62), at(24..32, 65)];
    assert_eq!(notes(&song, Lane::Pad)[..6], pad);
}

#[test]
fn a_part_starts_from_another_and_replaces_the_lanes_that_it_writes() {
    let song = song("part a\nchords C | %\nlead C5\nbass 5\npart b from a\nlead D5\nlead E5\nrepeat b");
    assert_eq!(notes(&song, Lane::Lead), [at(0..16, 74), at(16..32, 76)]);
    assert_eq!(notes(&song, Lane::Bass), [at(0..16, 43), at(16..32, 43)]);
}

#[test]
fn case_spacing_comments_and_line_ends_change_nothing() {
    let untidy = song("\u{feff}PART A # one\r\n\r\n\tchords c|c\r\nLead  |f#5:8\tbB4|%| #two\r\nrepeat a");
    let tidy = song("part a\nchords C | C\nlead F#5:8 Bb4 | %\nrepeat a\n");
    assert_eq!(notes(&untidy, Lane::Lead), notes(&tidy, Lane::Lead));
}

#[test]
fn mistakes_are_named_with_their_line() {
    for (line, cause) in [
        ("lead C5:8 D5:4", "has 12 steps, but a bar has 16"),
        ("lead H5", "\"h5\" is not a note"),
        ("lead C5:0", "from 1 to 16"),
        ("lead C5 | D5", "2 bars do not go evenly into the 3"),
        ("lead on kazoo", "no instrument \"kazoo\""),
        ("lead %", "no bar"),
        ("drums kz", "is not drums"),
        ("steps 3", "misused"),
        ("part a", "already"),
        ("part b", "no chords"),
        ("intro é", "no part \"é\""),
    ] {
        let fault =
            TuneFile::parse(&format!("part a\nchords C | F | G\n{line}\nrepeat a")).err().expect(line).to_string();
        assert!(fault.starts_with("3: ") && fault.contains(cause), "{fault}");
    }
}

#[test]
fn every_instrument_is_in_tune() {
    for (name, _) in &instruments::INSTRUMENTS {
        let sound = perform(&song(&format!("part a\nchords C\nlead on {name}\nlead C#5\nrepeat a")), 0.25);
        let Partial { hertz, amplitude } = sound.strongest(500..620);
        assert!((hertz / 554.37 - 1.0).abs() < 0.005 && amplitude > 0.02, "{name}: {amplitude} at {hertz} Hz");
    }
}

#[test]
fn going_round_again_sounds_exactly_as_writing_the_part_again_would() {
    let parts = "tempo 233\npart i\nchords F\nlead C5\npart a\nchords C\npad on strings\npad x\ndrums k:15 c:1\n";
    let looped = song(&format!("{parts}intro i\nrepeat a"));
    let written = song(&format!("{parts}intro i\nrepeat a a a a"));
    assert!(!(looped.step_frames as usize * looped.repeat.len()).is_multiple_of(BLOCK_FRAMES), "it ends in mid-block");
    assert!(perform(&looped, 5.0).0 == perform(&written, 5.0).0);
}

#[test]
fn no_held_note_of_a_melody_grinds_a_semitone_above_its_chord() {
    for file in FILES {
        let song = file.song();
        let pad = notes(&song, Lane::Pad);
        for held in notes(&song, Lane::Lead).iter().filter(|note| note.steps.len() >= 4) {
            for under in &pad {
                let overlap = under.steps.start < held.steps.end && held.steps.start < under.steps.end;
                let is_a_semitone_above = (held.pitch - 1) % 12 == under.pitch % 12;
                assert!(!(overlap && is_a_semitone_above), "{}: {held:?} over {under:?}", file.name);
            }
        }
    }
}

#[test]
fn every_tune_lasts_a_minute_in_stereo_at_a_level_that_leaves_room_for_the_race() {
    for file in FILES {
        let name = file.name;
        let song = file.song();
        assert!(seconds(&song, song.repeat.len()) >= 60.0, "{name}");
        let sound = perform(&song, seconds(&song, song.repeat.end as usize) + 2.0);
        let [left, right] = sound.loudness();
        let width = sound.mean(|[left, right]| f64::from(left - right).powi(2)).sqrt();
        assert!((0.06..0.11).contains(&left) && (0.9..1.1).contains(&(left / right)), "{name}: {left}, {right}");
        assert!(sound.peak() < 0.8 && width > 0.25 * left, "{name}: peak {}, width {width}", sound.peak());
    }
}
