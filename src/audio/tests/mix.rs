//! Cues and noises, and what holds for the whole mix: no clipping, no click, and the same samples every time.

use super::*;

#[test]
fn everything_at_once_neither_clips_nor_drifts_off_centre() {
    let mut mixer = settled(&Soundscape { tunnel: Fixed::ONE, tune: Some(tune("furnace")), ..everything() });
    play_all(&mut mixer, CUES.into_iter().rev());
    let din = Recording::of(&mut mixer, 2.0);
    assert!((0.8..0.9).contains(&din.peak()), "{}", din.peak());
    assert!(din.mean(|frame| f64::from(frame[0])).abs() < 0.002);
}

#[test]
fn a_whole_field_crashing_on_nitro_does_not_clip() {
    let mut race = Soundscape { tunnel: Fixed::ONE, ..everything() };
    for engine in race.rivals.iter_mut().flatten().map(|rival| &mut rival.engine).chain(&mut race.player) {
        engine.burns_nitro = true;
    }
    let mut mixer = settled(&race);
    play_all(&mut mixer, [CarSound::Roll, CarSound::Touchdown, CarSound::Ignition].map(Cue::Own));
    play_all(&mut mixer, (0..19).map(|index| Cue::Rival(CarSound::Touchdown, Vec2::int(index - 9, 2))));
    assert!(Recording::of(&mut mixer, 0.5).peak() < 0.9);
}

#[test]
fn a_rivals_crash_is_heard_on_its_own_side_and_fainter_from_afar() {
    let loudness = |x, y| {
        let mut mixer = Mixer::new();
        mixer.play(Cue::Rival(CarSound::Spin, Vec2::int(x, y)));
        Recording::of(&mut mixer, 0.2).loudness()
    };
    let [left, right] = loudness(-8, 0);
    assert!(left > 3.0 * right);
    assert!(loudness(0, 70)[0] < loudness(0, 8)[0] / 4.0);
    assert_eq!(loudness(0, 300), [0.0; 2]);
}

#[test]
fn a_pile_up_of_rivals_leaves_the_listener_every_voice() {
    let thud_after = |rivals_crashing: usize| {
        let mut mixer = Mixer::new();
        // Out of earshot, so that they take voices and add nothing.
        play_all(&mut mixer, vec![Cue::Rival(CarSound::Roll, Vec2::int(0, 300)); rivals_crashing]);
        mixer.play(Cue::Own(CarSound::Bump(Fixed::ONE)));
        Recording::of(&mut mixer, 0.1).peak()
    };
    assert!(thud_after(19) > 0.9 * thud_after(0));
}

#[test]
fn values_out_of_range_are_held_to_it() {
    let mut mixer = Mixer::new();
    for (wild, gears) in [(fx!(1000000), u8::MAX), (fx!(-1000000), 0)] {
        let engine = Engine { speed: wild, throttle: wild, gears, pitch: wild, ..flat_out(0, 1) };
        let rivals = [Some(Passing { id: 0, engine, offset: Vec2::ZERO, closing_speed: wild }); RIVAL_VOICES];
        mixer.set(&Soundscape { player: Some(engine), rivals, tunnel: wild, ..all_noises(wild) });
        mixer.play(Cue::Own(CarSound::WallHit(wild)));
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
    let jumpy = Recording(frames).sharpest_corner();
    let steady = heard(&alone(flat_out(100, 5))).sharpest_corner();
    assert!(jumpy < 1.5 * steady && steady < 0.03, "{jumpy} beside {steady}");
}

#[test]
fn the_lap_chime_stands_clear_of_a_race_and_a_pile_up() {
    let screamer = Engine { pitch: fx!(1.3), ..flat_out(110, 5) };
    let race = Soundscape { player: Some(screamer), ..everything() };
    let at_the_chimes_pitch = |cue: Option<Cue>| {
        let mut mixer = settled(&race);
        play_all(&mut mixer, [Cue::Own(CarSound::Bump(Fixed::ZERO)); 50]);
        play_all(&mut mixer, cue);
        Recording::of(&mut mixer, 0.3).strongest(2500..3300).amplitude
    };
    let without = at_the_chimes_pitch(None);
    for chime in [Cue::Lap, Cue::BestLap] {
        let with = at_the_chimes_pitch(Some(chime));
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

/// How far a cue stands above a background at its best moment, and in its best third of an octave.
fn decibels_above(cue: Cue, background_powers: &[f64]) -> f64 {
    let mut mixer = Mixer::new();
    mixer.play(cue);
    let mut best_ratio = 0.0f64;
    for moment in Recording::of(&mut mixer, 0.6).spectrogram() {
        for (power, background_power) in moment.iter().zip(background_powers) {
            best_ratio = best_ratio.max(power / background_power);
        }
    }
    10.0 * best_ratio.log10()
}

#[test]
fn each_cue_is_heard_over_an_engine_and_music() {
    for tune in ["seaside", "furnace"] {
        let mut mixer = settled(&playing(tune, Soundscape { wind: Fixed::ONE, ..alone(flat_out(95, 5)) }));
        Recording::of(&mut mixer, 8.0);
        let moments = Recording::of(&mut mixer, 2.0).spectrogram();
        let mean_power = |third: usize| mean(moments.iter().map(|moment| moment[third]));
        let race: Vec<f64> = (0..moments[0].len()).map(mean_power).collect();
        for cue in CUES {
            let decibels = decibels_above(cue, &race);
            assert!(decibels >= 6.0, "even at its best, {cue:?} is only {decibels} dB above {tune:?}");
        }
    }
}

#[test]
fn each_lasting_noise_is_heard_and_grows_with_its_level() {
    for (index, noise) in NOISES.into_iter().enumerate() {
        let loudness_at = |level| {
            let mut soundscape = Soundscape::default();
            *noise(&mut soundscape) = level;
            Recording::of(&mut settled(&soundscape), 1.0).loudness()[0]
        };
        let faint = loudness_at(fx!(0.3));
        let full = loudness_at(Fixed::ONE);
        assert!((0.012..0.1).contains(&full) && faint < full / 2.0, "noise {index}: {faint} and {full}");
    }
}

#[test]
fn a_tunnel_repeats_a_sound_and_then_falls_silent() {
    let beeping = |tunnel| {
        let mut mixer = settled(&Soundscape { tunnel, ..Soundscape::default() });
        mixer.play(Cue::MenuMove);
        mixer
    };
    let mut in_the_open = beeping(Fixed::ZERO);
    Recording::of(&mut in_the_open, 0.075);
    assert_eq!(Recording::of(&mut in_the_open, 0.3).peak(), 0.0);

    let mut in_a_tunnel = beeping(Fixed::ONE);
    let beep = Recording::of(&mut in_a_tunnel, 0.075).peak();
    let echo = Recording::of(&mut in_a_tunnel, 0.3).peak();
    assert!((0.3..0.9).contains(&(echo / beep)), "{echo} after {beep}");
    Recording::of(&mut in_a_tunnel, 3.0);
    assert_eq!(Recording::of(&mut in_a_tunnel, 0.1).peak(), 0.0);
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
        play_all(&mut mixer, cue);
        Recording::of(&mut mixer, 0.1).peak()
    };
    let engines = Soundscape { rivals: everything().rivals, ..alone(flat_out(50, 5)) };
    let effects = Soundscape { skid: Fixed::ONE, ..Soundscape::default() };
    let no_engines = Volumes { engines: Fixed::ZERO, ..Volumes::default() };
    let no_effects = Volumes { effects: Fixed::ZERO, ..Volumes::default() };
    assert_eq!(peak(no_engines, engines.clone(), None), 0.0);
    assert_eq!(peak(no_effects, effects.clone(), Some(Cue::Go)), 0.0);
    assert!(peak(no_effects, engines, None) > 0.1);
    assert!(peak(no_engines, effects, None) > 0.1);
}

#[test]
fn the_samples_do_not_depend_on_how_they_are_asked_for() {
    let render_by = |frames_at_a_time| {
        let mut mixer = Mixer::new();
        let mut frames = vec![[0.0; 2]; 6000];
        let soundscapes = [playing("seaside", everything()), alone(coasting(20, 3))];
        for (half, soundscape) in frames.chunks_mut(3000).zip(soundscapes) {
            mixer.set(&soundscape);
            mixer.play(Cue::Own(CarSound::WallHit(Fixed::HALF)));
            for chunk in half.chunks_mut(frames_at_a_time) {
                mixer.render(chunk);
            }
        }
        frames
    };
    for frames_at_a_time in [1, 63, 400] {
        assert!(render_by(frames_at_a_time) == render_by(3000), "{frames_at_a_time} at a time");
    }
}

#[test]
fn playing_allocates_nothing() {
    let mut mixer = Mixer::new();
    let mut frames = [[0.0; 2]; 1024];
    let tunes = [tune("title"), tune("summit")];
    let allocations = allocation_counter::measure(|| {
        for (tune, tape) in tunes.iter().zip([TapeMotion::Recording, TapeMotion::Rewinding]) {
            mixer.set(&Soundscape { tunnel: Fixed::ONE, tune: Some(tune.clone()), tape, ..everything() });
            mixer.play(Cue::Finish);
            mixer.play(Cue::Rival(CarSound::Roll, Vec2::int(3, 9)));
            for _ in 0..30 {
                mixer.render(&mut frames);
            }
        }
    });
    assert_eq!(allocations.count_total, 0);
}
