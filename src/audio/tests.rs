//! What a listener is promised, measured on the mixer's output.

use super::measure::Recording;
use super::*;
use crate::math::{Fixed, Random, Vec2, fx};

const CUES: [Cue; 33] = [
    Cue::Count,
    Cue::Go,
    Cue::Checkpoint,
    Cue::Lap,
    Cue::BestLap,
    Cue::Finish,
    Cue::WallHit(Fixed::ONE),
    Cue::Bump(Fixed::ONE),
    Cue::Recover,
    Cue::MenuMove,
    Cue::MenuChoose,
    Cue::MenuBack,
    Cue::Boost,
    Cue::Overtake,
    Cue::Record,
    Cue::Medal,
    Cue::Podium,
    Cue::Push,
    Cue::GlassCrack,
    Cue::GlassBreak,
    Cue::BallBoost,
    Cue::BallIce,
    Cue::BeamWarning,
    Cue::BeamZap,
    Cue::Reverse,
    Cue::Info,
    Cue::Fall,
    Cue::Respawn,
    Cue::Bounce(Fixed::ONE),
    Cue::Pen,
    Cue::Erase,
    Cue::Release,
    Cue::Lost,
];

fn flat_out(speed_percent: i64, gears: u8) -> Engine {
    Engine { speed: Fixed::ratio(speed_percent, 100), throttle: Fixed::ONE, gears, pitch: Fixed::ONE }
}

fn coasting(speed_percent: i64, gears: u8) -> Engine {
    Engine { throttle: Fixed::ZERO, ..flat_out(speed_percent, gears) }
}

fn alone(engine: Engine) -> Soundscape {
    Soundscape { player: Some(engine), ..Soundscape::default() }
}

fn rival_at(offset: Vec2, closing_speed: Fixed) -> Soundscape {
    let mut soundscape = Soundscape::default();
    soundscape.rivals[0] = Some(Passing { id: 7, engine: flat_out(100, 5), offset, closing_speed });
    soundscape
}

fn everything() -> Soundscape {
    let rivals = std::array::from_fn(|index| {
        let (engine, offset) = (flat_out(95 + index as i64, 5), Vec2::int(index as i32 - 3, 1));
        Some(Passing { id: index as u8, engine, offset, closing_speed: Fixed::ZERO })
    });
    Soundscape { player: Some(flat_out(100, 5)), rivals, ..all_noises(Fixed::ONE) }
}

fn all_noises(level: Fixed) -> Soundscape {
    let [skid, verge, scrape, wind, rain, wet, ice, slipstream, rolling] = [level; 9];
    Soundscape { skid, verge, scrape, wind, rain, wet, ice, slipstream, rolling, ..Soundscape::default() }
}

/// A mixer that has had time to glide to this soundscape.
fn settled(soundscape: &Soundscape) -> Mixer {
    let mut mixer = Mixer::new();
    mixer.set(soundscape);
    Recording::of(&mut mixer, 0.2);
    mixer
}

fn heard(soundscape: &Soundscape) -> Recording {
    Recording::of(&mut settled(soundscape), 0.2)
}

fn fundamental(soundscape: &Soundscape) -> f64 {
    heard(soundscape).strongest(25..700).0
}

#[test]
fn pitch_rises_within_a_gear_and_drops_at_each_change() {
    // Five gears change up at 2/6, 3/6, 4/6 and 5/6 of top speed.
    let gears = [[0, 15, 33], [34, 42, 49], [51, 58, 66], [67, 75, 83], [84, 100, 110]];
    let pitches = gears.map(|speeds| speeds.map(|speed| fundamental(&alone(flat_out(speed, 5)))));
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
fn on_the_grid_the_throttle_is_louder_and_raises_the_revs() {
    assert!(heard(&alone(flat_out(0, 1))).loudness()[0] > 1.5 * heard(&alone(coasting(0, 1))).loudness()[0]);
    assert!(fundamental(&alone(flat_out(0, 5))) > 2.0 * fundamental(&alone(coasting(0, 5))));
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
    let ([left, right], near) = (loudness(-5, 0), loudness(0, 5));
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

#[test]
fn everything_at_once_neither_clips_nor_drifts_off_centre() {
    let mut mixer = settled(&everything());
    CUES.into_iter().rev().for_each(|cue| mixer.play(cue));
    let din = Recording::of(&mut mixer, 2.0);
    assert!((0.8..0.9).contains(&din.peak()), "{}", din.peak());
    assert!(din.mean(|frame| f64::from(frame[0])).abs() < 0.002);
}

#[test]
fn values_out_of_range_are_held_to_it() {
    let mut mixer = Mixer::new();
    for (wild, gears) in [(fx!(1000000), u8::MAX), (fx!(-1000000), 0)] {
        let engine = Engine { speed: wild, throttle: wild, gears, pitch: wild };
        let rivals = [Some(Passing { id: 0, engine, offset: Vec2::ZERO, closing_speed: wild }); RIVAL_VOICES];
        mixer.set(&Soundscape { player: Some(engine), rivals, tunnel: wild, ..all_noises(wild) });
        mixer.play(Cue::WallHit(wild));
        assert!(Recording::of(&mut mixer, 0.5).peak() < 0.9);
    }
}

#[test]
fn jumps_of_every_control_make_no_click() {
    let mut random = Random::new(3);
    let mut mixer = Mixer::new();
    let mut frames = Vec::new();
    for _ in 0..100 {
        let engine = Engine { throttle: random.share(), ..flat_out(random.below(100) as i64, 5) };
        let offset = Vec2::int(random.below(9) as i32 - 4, 2);
        let mut soundscape = Soundscape { player: (random.below(3) > 0).then_some(engine), ..Soundscape::default() };
        soundscape.rivals[0] = Some(Passing { id: random.below(20) as u8, engine, offset, closing_speed: fx!(0) });
        mixer.set(&soundscape);
        mixer.set_volumes(Volumes { engines: random.share(), ..Volumes::default() });
        frames.extend(Recording::of(&mut mixer, 0.047).0);
    }
    let (jumpy, steady) = (Recording(frames).sharpest_corner(), heard(&alone(flat_out(100, 5))).sharpest_corner());
    assert!(jumpy < 1.5 * steady && steady < 0.03, "{jumpy} beside {steady}");
}

#[test]
fn the_lap_chime_stands_clear_of_a_race_and_a_pile_up() {
    let screamer = Engine { pitch: fx!(1.3), ..flat_out(110, 5) };
    let race = Soundscape { player: Some(screamer), ..everything() };
    let in_the_chimes_band = |cue: Option<Cue>| {
        let mut mixer = settled(&race);
        (0..50).map(|_| Cue::Bump(Fixed::ZERO)).chain(cue).for_each(|cue| mixer.play(cue));
        Recording::of(&mut mixer, 0.3).strongest(2500..3300).1
    };
    let without = in_the_chimes_band(None);
    for chime in [Cue::Lap, Cue::BestLap] {
        let with = in_the_chimes_band(Some(chime));
        assert!(with > 8.0 * without, "{chime:?}: {with} beside {without}");
    }
}

#[test]
fn each_cue_sounds_without_a_click_and_then_ends() {
    for cue in CUES {
        let mut mixer = Mixer::new();
        mixer.play(cue);
        let sound = Recording::of(&mut mixer, 3.0);
        assert!((0.1..0.9).contains(&sound.peak()), "{cue:?} peaks at {}", sound.peak());
        let mut audible = sound.0.iter().map(|frame| frame[0].abs()).filter(|&size| size > 0.0);
        assert!(
            audible.next() < Some(0.005) && audible.next_back() < Some(0.005),
            "{cue:?} starts or ends with a step"
        );
        assert_eq!(Recording::of(&mut mixer, 0.1).peak(), 0.0, "{cue:?}");
    }
}

#[test]
fn a_pause_fades_quickly_to_exact_silence() {
    let mut mixer = settled(&everything());
    mixer.set(&Soundscape::default());
    assert!(Recording::of(&mut mixer, 0.1).peak() > 0.1);
    assert!(Recording::of(&mut mixer, 0.15).peak() < 0.01);
    assert_eq!(Recording::of(&mut mixer, 0.1).peak(), 0.0);
}

#[test]
fn each_volume_mutes_its_own_sounds_from_the_first_sample() {
    let peak = |volumes, soundscape, cue: Option<Cue>| {
        let mut mixer = settled(&Soundscape::default());
        mixer.set_volumes(volumes);
        mixer.set(&soundscape);
        cue.into_iter().for_each(|cue| mixer.play(cue));
        Recording::of(&mut mixer, 0.1).peak()
    };
    let engines = Soundscape { rivals: everything().rivals, ..alone(flat_out(50, 5)) };
    let effects = Soundscape { skid: Fixed::ONE, ..Soundscape::default() };
    let no_engines = Volumes { engines: Fixed::ZERO, ..Volumes::default() };
    let no_effects = Volumes { effects: Fixed::ZERO, ..Volumes::default() };
    assert_eq!([peak(no_engines, engines, None), peak(no_effects, effects, Some(Cue::Go))], [0.0; 2]);
    assert!(peak(no_effects, engines, None) > 0.1 && peak(no_engines, effects, None) > 0.1);
}

#[test]
fn the_samples_do_not_depend_on_how_they_are_asked_for() {
    let render_by = |frames_at_a_time| {
        let mut mixer = Mixer::new();
        let mut frames = vec![[0.0; 2]; 6000];
        for (part, soundscape) in frames.chunks_mut(3000).zip([everything(), alone(coasting(20, 3))]) {
            mixer.set(&soundscape);
            mixer.play(Cue::WallHit(Fixed::HALF));
            part.chunks_mut(frames_at_a_time).for_each(|chunk| mixer.render(chunk));
        }
        frames
    };
    assert!([1, 63, 400].into_iter().all(|frames_at_a_time| render_by(frames_at_a_time) == render_by(3000)));
}

#[test]
fn playing_allocates_nothing() {
    let (mut mixer, mut frames) = (Mixer::new(), [[0.0; 2]; 1024]);
    let allocations = allocation_counter::measure(|| {
        mixer.set(&everything());
        mixer.play(Cue::Finish);
        mixer.render(&mut frames);
    });
    assert_eq!(allocations.count_total, 0);
}
