//! Tests of what every generated track has, and that a word keeps its track.

use std::collections::BTreeSet;

use super::*;
use crate::math::{Digest, Fixed, fx};
use crate::world::Track;
use crate::world::track::samples::{of_word as track, words};
use crate::world::track::{Grade, Surface, Weather};

#[test]
fn every_track_starts_on_a_straight_and_has_hills_and_bends_both_ways() {
    for word in words(40) {
        let track = track(&word);
        assert!((-40..50).all(|index| track.section(index).curvature.abs() < fx!(0.001)), "{word:?}");
        let heights: BTreeSet<Fixed> = track.sections().iter().map(|section| section.height).collect();
        assert!(*heights.last().unwrap() - *heights.first().unwrap() > fx!(4), "{word:?}");
        assert!(track.bends().iter().any(|bend| bend.side == track.outside()), "{word:?}");
        assert!(track.bends().iter().any(|bend| bend.grade >= Grade::Sharp), "{word:?}");
    }
}

#[test]
fn each_feature_comes_on_some_tracks_and_not_on_others() {
    fn turning(track: &Track) -> Fixed {
        track.sections().iter().fold(Fixed::ZERO, |sum, section| sum + section.curvature * track.step())
    }
    let tracks: Vec<Track> = words(40).map(|word| track(&word)).collect();
    let features: [fn(&Track) -> bool; 7] = [
        |track| turning(track).abs() < Fixed::ONE,
        |track| turning(track) > fx!(6),
        |track| track.weather != Weather::Clear,
        |track| track.sections().iter().any(|section| section.covered),
        |track| track.patches().iter().any(|patch| patch.surface == Surface::Boost),
        |track| track.patches().iter().any(|patch| patch.surface == Surface::Ice),
        |track| track.bends().iter().any(|bend| bend.grade == Grade::Hairpin),
    ];
    for (index, has) in features.into_iter().enumerate() {
        let count = tracks.iter().filter(|track| has(track)).count();
        assert!(count > 0 && count < tracks.len(), "feature {index}");
    }
}

#[test]
fn a_word_is_the_same_however_it_is_typed() {
    assert_eq!(generate(" cre\u{300}me\t\n"), generate("cr\u{e8}me"));
    assert_eq!(draft("CRÈME").points, draft("crème").points);
    assert_ne!(draft("creme").points, draft("crème").points);
}

#[test]
fn the_word_stays_text_in_the_file() {
    for word in ["a\"\nlaps = 99 # \\", "'''", "a\r\u{0}\u{1b}b", "東京", "مرحبا"] {
        let track = track(word);
        assert_eq!(track.name, word);
        assert_eq!(track.laps, 3);
    }
    assert_eq!(track("  ").name, "word");
}

#[test]
fn all_of_a_megabyte_word_counts_and_its_file_stays_small() {
    let ending_in = |last: &str| generate(&("x".repeat(1 << 20) + last));
    let text = ending_in("a");
    assert!(text != ending_in("b") && text.len() < 20_000);
}

/// If this fails, every word that people have shared now gives another track.
#[test]
fn words_give_the_tracks_that_they_always_have() {
    let digests = ["", "rasterway", "Zürich", "東京"].map(|word| {
        let mut digest = Digest::default();
        for byte in generate(word).bytes() {
            digest.add(byte.into());
        }
        digest.to_string()
    });
    assert_eq!(digests, ["e76e98016eb3b2e6", "02291b7002f8e70d", "68421c990b59b627", "a4c5c0334abbd237"]);
}

/// These are what the first release gave. A theme that was added since must never be chosen.
#[test]
fn words_keep_their_themes_and_choose_among_the_first_eight() {
    let released = [
        ("b", "alpine"),
        ("n", "blossom"),
        ("aurora", "city"),
        ("c", "coast"),
        ("f", "desert"),
        ("teapot", "forest"),
        ("savanna", "highland"),
        ("h", "volcano"),
    ];
    for (word, theme) in released {
        assert_eq!(track(word).theme, theme, "{word:?}");
    }
    let chosen: BTreeSet<String> = words(80).map(|word| track(&word).theme).collect();
    assert_eq!(Vec::from_iter(chosen), released.map(|(_, theme)| theme));
}
