//! The music as the mixer plays it: its level, its changes, and its share of the mix.

use super::*;

fn only(id: &str) -> Soundscape {
    playing(id, Soundscape::default())
}

/// The loudness of the same second of the same tune, after something has been done to the mixer.
fn loudness_after(change: impl FnOnce(&mut Mixer, Soundscape)) -> f64 {
    let title = only("title");
    let mut mixer = settled(&title);
    change(&mut mixer, title);
    Recording::of(&mut mixer, 0.7);
    Recording::of(&mut mixer, 1.0).loudness()[0]
}

#[test]
fn a_tune_fades_out_and_the_next_starts_from_its_beginning() {
    let mut mixer = settled(&only("drifting"));
    let steady = Recording::of(&mut mixer, 3.0).sharpest_corner();
    mixer.set(&Soundscape::default());
    let early = Recording::of(&mut mixer, 0.15);
    let late = Recording::of(&mut mixer, 0.25);
    let after = Recording::of(&mut mixer, 0.1);
    assert!(early.peak() > 2.0 * late.peak() && late.peak() > 0.0 && after.peak() == 0.0);
    assert!(Recording([early.0, late.0].concat()).sharpest_corner() <= steady);

    mixer.set(&only("midnight"));
    Recording::of(&mut mixer, 0.2);
    assert!(Recording::of(&mut mixer, 0.2).0 == heard(&only("midnight")).0);
}

#[test]
fn restless_changes_of_tune_ducking_and_volume_make_no_click() {
    let steady = Recording::of(&mut settled(&only("drifting")), 5.0).sharpest_corner();
    let mut mixer = Mixer::new();
    let mut random = Random::new(5);
    let mut frames = Vec::new();
    let drifting = tune("drifting");
    for _ in 0..40 {
        let tune = (random.below(2) == 0).then(|| drifting.clone());
        mixer.set(&Soundscape { tune, music_ducked: random.below(2) == 0, ..Soundscape::default() });
        mixer.set_volumes(Volumes { music: Fixed::ratio(random.below(4) as i64, 3), ..Volumes::default() });
        frames.extend(Recording::of(&mut mixer, 0.13).0);
    }
    let restless = Recording(frames);
    assert!(restless.peak() > 0.05 && restless.sharpest_corner() < 1.2 * steady && steady < 0.01, "{steady}");
}

#[test]
fn the_music_has_its_own_volume_and_stands_back_in_a_pause() {
    let full = loudness_after(|_, _| {});
    let with_volumes = |volumes| loudness_after(|mixer, _| mixer.set_volumes(volumes)) / full;
    assert_eq!(with_volumes(Volumes { engines: Fixed::ZERO, effects: Fixed::ZERO, ..Volumes::default() }), 1.0);
    assert_eq!(with_volumes(Volumes { music: Fixed::HALF, ..Volumes::default() }), 0.5);
    assert_eq!(with_volumes(Volumes { music: Fixed::ZERO, ..Volumes::default() }), 0.0);
    let ducked = loudness_after(|mixer, title| mixer.set(&Soundscape { music_ducked: true, ..title }));
    assert!((0.25..0.4).contains(&(ducked / full)), "{}", ducked / full);
}

#[test]
fn the_music_makes_room_for_a_fanfare_and_comes_back() {
    let mut undisturbed = settled(&only("midnight"));
    let mut with_fanfare = settled(&only("midnight"));
    with_fanfare.play(Cue::Finish);
    // The fanfare has nothing as low as the bass.
    let mut share_of_bass_in_next = |seconds| {
        let bass = |mixer: &mut Mixer| Recording::of(mixer, seconds).strongest(53..58).amplitude;
        bass(&mut with_fanfare) / bass(&mut undisturbed)
    };
    share_of_bass_in_next(0.5);
    let during = share_of_bass_in_next(1.0);
    share_of_bass_in_next(1.0);
    let after = share_of_bass_in_next(0.5);
    assert!(during < 0.4 && after > 0.95, "{during} and then {after}");
}
