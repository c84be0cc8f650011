//! The notation, the messages for its mistakes, and the limits.

use super::samples::{built_in, tune};
use super::*;

/// What matters of a note, once its lane is known.
#[derive(Debug, PartialEq)]
struct Played {
    steps: Range<u32>,
    pitch: Pitch,
}

fn at(steps: Range<u32>, pitch: Pitch) -> Played {
    Played { steps, pitch }
}

fn notes(tune: &Tune, lane: Lane) -> Vec<Played> {
    let notes = tune.notes.iter().filter(|note| note.lane == lane);
    notes.map(|note| at(note.steps.clone(), note.pitch)).collect()
}

#[test]
fn notes_ties_degrees_and_chords_become_pitches() {
    let tune = tune(
        "bass 1:8 10\npart a\nchords Am | F:8 G7\nlead C4:4 F#4 . Bb5 | -:12 Cb5:4\npad . | x\nintro a\nrepeat a a",
    );
    assert_eq!(tune.repeat, 32..96);
    assert_eq!(notes(&tune, Lane::Lead)[..4], [at(0..4, 60), at(4..8, 66), at(12..28, 82), at(28..32, 71)]);
    assert_eq!(notes(&tune, Lane::Bass)[..4], [at(0..8, 33), at(8..16, 48), at(16..24, 41), at(24..32, 59)]);
    // A C F, and then B D F.
    let pad = [at(16..24, 57), at(16..24, 60), at(16..24, 65), at(24..32, 59), at(24..32, 62), at(24..32, 65)];
    assert_eq!(notes(&tune, Lane::Pad)[..6], pad);
}

#[test]
fn a_part_starts_from_another_and_replaces_the_lanes_that_it_writes() {
    let tune = tune("part a\nchords C | %\nlead C5\nbass 5\npart b from a\nlead D5\nlead E5\nrepeat b");
    assert_eq!(notes(&tune, Lane::Lead), [at(0..16, 74), at(16..32, 76)]);
    assert_eq!(notes(&tune, Lane::Bass), [at(0..16, 43), at(16..32, 43)]);
}

#[test]
fn case_spacing_comments_and_line_ends_change_nothing() {
    let untidy = tune("\u{feff}PART A # one\r\n\r\n\tchords c|c\r\nLead  |f#5:8\tbB4|%| #two\r\nrepeat a");
    let tidy = tune("part a\nchords C | C\nlead F#5:8 Bb4 | %\nrepeat a\n");
    assert_eq!(notes(&untidy, Lane::Lead), notes(&tidy, Lane::Lead));
}

#[test]
fn no_held_note_of_a_melody_grinds_a_semitone_above_its_chord() {
    for tune in built_in() {
        let pad = notes(&tune, Lane::Pad);
        for held in notes(&tune, Lane::Lead).iter().filter(|note| note.steps.len() >= 4) {
            for under in &pad {
                let overlap = under.steps.start < held.steps.end && held.steps.start < under.steps.end;
                let is_a_semitone_above = (held.pitch - 1) % 12 == under.pitch % 12;
                assert!(!(overlap && is_a_semitone_above), "{}: {held:?} over {under:?}", tune.id);
            }
        }
    }
}

fn problems(text: &str) -> Vec<String> {
    let problems = Tune::diagnose("t", &Source::new("t.tune", text.as_bytes()).unwrap()).expect_err(text);
    problems.iter().map(Problem::to_string).collect()
}

#[test]
fn a_mistake_is_named_once_with_its_line_and_column() {
    for (line, column, cause) in [
        ("lead C5:8 D5:4", 6, "has 12 steps, but a bar has 16; lengthen"),
        ("lead C5 D5", 6, "has 32 steps, but a bar has 16; give the first word a length"),
        ("lead C5 | H5 | %", 11, "\"H5\" is not a note"),
        ("lead C", 6, "with its octave"),
        ("lead C5:0", 9, "from 1 to 16"),
        ("lead C5 | D5", 1, "2 bars do not go evenly into the 3"),
        ("lead on kazoo", 9, "no instrument \"kazoo\"; there are keys, brass"),
        ("lead on flute C5", 6, "a line of their own"),
        ("drums on brass", 7, "the drums have no instrument"),
        ("lead %", 6, "no bar"),
        ("drums kz", 7, "is not drums"),
        ("drums kk", 7, "each once"),
        ("chords Cm9", 8, "is not a chord"),
        ("base 1", 1, "did you mean \"bass\"?"),
        ("steps 3", 1, "at the top"),
        ("tempo 90", 1, "one tempo"),
        ("tempo = 90", 1, "like tempo 120"),
        ("part a", 6, "already"),
        ("part b", 1, "no chords"),
        ("part b from aa", 13, "did you mean \"a\"?"),
        ("intro a é", 9, "no part \"é\""),
    ] {
        let found = problems(&format!("part a\nchords C | F | G\n{line}\nrepeat a"));
        let [problem] = &found[..] else { panic!("{line}: {found:?}") };
        assert!(problem.starts_with(&format!("t.tune:3:{column}: ")) && problem.contains(cause), "{problem}");
    }
}

#[test]
fn all_mistakes_are_found_at_once_in_the_order_of_the_file() {
    let found = problems("tempo 900\npart a\nbass 1 | 5 | 8\nchords C | Q\nlead X5 | C5:3\n");
    let places: Vec<&str> = found.iter().map(|problem| problem.split(": ").next().unwrap()).collect();
    assert_eq!(places, ["t.tune:1:7", "t.tune:3:1", "t.tune:4:12", "t.tune:5:6", "t.tune:5:11", "t.tune:5:15"]);
    assert!(found[5].ends_with("like repeat a"), "{found:?}");
    assert!(problems("")[0].contains("needs a part"));
    assert_eq!(problems(&"nonsense\n".repeat(1000)).len(), 51);
}

#[test]
fn a_tune_past_a_limit_is_refused_with_that_limit() {
    let busy_bar = format!("steps 8\ntempo 240\npad x:1{}\ndrums ksrt:1{}\n", " x".repeat(31), " ksrt".repeat(31));
    let parts: String = (0..101).map(|number| format!("part p{number}\nchords C\n")).collect();
    for (text, limit) in [
        (format!("part a\nchords C\nrepeat{}", " a".repeat(301)), "10 minutes"),
        (format!("{busy_bar}part a\nchords C\nrepeat{}", " a".repeat(224)), "50000 notes"),
        (format!("part a\nchords {}\nrepeat a", "C | ".repeat(257)), "256 bars"),
        (parts + "repeat p0", "100 parts"),
    ] {
        let found = problems(&text);
        assert!(found[0].contains(limit), "{found:?}");
    }
    let longest = tune(&format!("part a\nchords C\nrepeat{}", " a".repeat(300)));
    assert_eq!(longest.seconds(longest.repeat.end), Fixed::int(600));
}

#[test]
fn signs_of_music_and_further_lines_of_repeat_are_understood() {
    let typeset = tune("part a\nchords B♭\nlead F♯5\nrepeat a\nrepeat a");
    assert_eq!(typeset, tune("part a\nchords Bb\nlead F#5\nrepeat a a"));
}
