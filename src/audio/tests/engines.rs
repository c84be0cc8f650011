//! Gears, pitch, and where a rival seems to be.

use super::*;

fn fundamental(soundscape: &Soundscape) -> f64 {
    heard(soundscape).strongest(25..700).hertz
}

#[test]
fn pitch_rises_within_a_gear_and_drops_at_each_change() {
    // Five gears change up at 2/6, 3/6, 4/6 and 5/6 of top speed.
    let gears = [[0, 15, 33], [34, 42, 49], [51, 58, 66], [67, 75, 83], [84, 100, 110]];
    let pitch_at = |speed| fundamental(&alone(flat_out(speed, 5)));
    let pitches = gears.map(|speeds| speeds.map(pitch_at));
    assert!(pitches.iter().all(|gear| gear.is_sorted_by(|slower, faster| slower < faster)), "{pitches:?}");
    assert!(pitches.windows(2).all(|pair| pair[1][0] < pair[0][2] * 0.9), "{pitches:?}");
}

#[test]
fn with_one_gear_pitch_rises_with_speed_alone() {
    for speed in (0..=110).step_by(22) {
        for engine in [flat_out(speed, 1), coasting(speed, 1)] {
            let hertz = fundamental(&alone(engine));
            assert!((hertz - (60.0 + 1.8 * speed as f64)).abs() <= 1.0, "{hertz} Hz from {engine:?}");
        }
    }
}

#[test]
fn the_first_two_players_of_a_split_screen_are_on_opposite_sides_and_together_as_loud_as_one() {
    let engine = Some(flat_out(70, 5));
    let loudness = |split_players| heard(&Soundscape { split_players, ..Soundscape::default() }).loudness();
    let [first, second] = [[engine, None, None, None], [None, engine, None, None]].map(loudness);
    assert!(first[0] > 2.0 * first[1] && second[1] > 2.0 * second[0], "{first:?} {second:?}");
    let both = loudness([engine, Some(flat_out(78, 5)), None, None])[0];
    assert!((0.7..1.4).contains(&(both / heard(&alone(flat_out(70, 5))).loudness()[0])));
}

#[test]
fn on_the_grid_the_throttle_is_louder_and_raises_the_revs() {
    let loudness = |engine| heard(&alone(engine)).loudness()[0];
    assert!(loudness(flat_out(0, 1)) > 1.5 * loudness(coasting(0, 1)));
    assert!(fundamental(&alone(flat_out(0, 5))) > 2.0 * fundamental(&alone(coasting(0, 5))));
}

#[test]
fn in_the_air_the_revs_follow_the_throttle() {
    let free = |engine| fundamental(&alone(Engine { running: Running::Free, ..engine }));
    let in_gear = fundamental(&alone(flat_out(70, 5)));
    assert!(free(flat_out(70, 5)) > 1.2 * in_gear);
    assert!(free(coasting(70, 5)) < 0.8 * in_gear);
}

#[test]
fn a_stunned_engine_stutters_without_a_click() {
    let recording = |running| Recording::of(&mut settled(&alone(Engine { running, ..flat_out(70, 5) })), 0.5);
    let unevenness = |sound: &Recording| {
        let levels = sound.0.chunks(960).map(|moment| Recording(moment.to_vec()).loudness()[0]);
        levels.clone().fold(0.0, f64::max) / levels.fold(1.0, f64::min)
    };
    let sound = recording(Running::InGear);
    let stunned = recording(Running::Stunned);
    assert!(unevenness(&sound) < 1.6 && unevenness(&stunned) > 2.5);
    assert!(stunned.sharpest_corner() < 1.5 * sound.sharpest_corner());
}

#[test]
fn nitro_roars_for_as_long_as_it_burns() {
    let plain = flat_out(100, 5);
    let usual = heard(&alone(plain)).loudness()[0];
    let mut mixer = settled(&alone(Engine { burns_nitro: true, ..plain }));
    Recording::of(&mut mixer, 2.0);
    assert!(Recording::of(&mut mixer, 0.2).loudness()[0] > 1.1 * usual);
    mixer.set(&alone(plain));
    Recording::of(&mut mixer, 0.3);
    assert!(Recording::of(&mut mixer, 0.2).loudness()[0] < 1.05 * usual);
}

#[test]
fn the_doppler_shift_follows_the_formula() {
    let hertz = |closing_speed| fundamental(&rival_at(Vec2::int(0, 10), Fixed::int(closing_speed)));
    for closing_speed in [-60, 25, 60] {
        let expected = 343.0 / (343.0 - f64::from(closing_speed));
        assert!((hertz(closing_speed) / hertz(0) / expected - 1.0).abs() < 0.005, "at {closing_speed} m/s");
    }
}

#[test]
fn a_rival_is_heard_on_its_own_side_and_fainter_from_afar() {
    let loudness = |x, y| heard(&rival_at(Vec2::int(x, y), Fixed::ZERO)).loudness();
    let [left, right] = loudness(-5, 0);
    let near = loudness(0, 5);
    assert!(left > 3.0 * right);
    assert_eq!(loudness(5, 0), [right, left]);
    assert_eq!(near[0], near[1]);
    assert!(loudness(0, 50)[0] < near[0] / 4.0);
    assert_eq!(loudness(0, 500), [0.0; 2]);
}

#[test]
fn rivals_keep_their_voices_when_their_order_changes() {
    let mut reordered = everything();
    reordered.rivals.reverse();
    let mut mixer = settled(&everything());
    mixer.set(&reordered);
    assert!(Recording::of(&mut mixer, 0.2).0 == heard(&everything()).0);
}
