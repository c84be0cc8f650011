//! The traffic's horns and passes.

use super::*;

fn recording_of(sound: CarSound, [x, y]: [i32; 2], seconds: f64) -> Recording {
    let mut mixer = Mixer::new();
    mixer.play(Cue::Rival(sound, Vec2::int(x, y)));
    Recording::of(&mut mixer, seconds)
}

#[test]
fn the_larger_the_vehicle_the_deeper_its_horn() {
    let horns = [Horn::Beep, Horn::Blare, Horn::Honk, Horn::TwoTone, Horn::Air];
    let pitches = horns.map(|horn| recording_of(CarSound::Horn(horn), [0, 5], 0.1).strongest(100..1000).hertz);
    assert!(pitches.is_sorted_by(|higher, lower| higher > lower), "{pitches:?}");
}

#[test]
fn a_horn_and_a_pass_are_heard_on_their_own_side() {
    for sound in [CarSound::Horn(Horn::Air), CarSound::Whoosh(Fixed::ONE), CarSound::Buffet(Fixed::ONE)] {
        let [left, right] = recording_of(sound, [4, 0], 0.3).loudness();
        assert!(right > 2.0 * left && right > 0.03, "{sound:?}: {left} and {right}");
    }
}

#[test]
fn a_horn_warns_from_further_off_than_a_crash_is_heard() {
    let from_afar = |sound| recording_of(sound, [0, 150], 0.3).loudness()[0];
    assert_eq!(from_afar(CarSound::Spin), 0.0);
    assert!(from_afar(CarSound::Horn(Horn::Blare)) > 0.02);
}
