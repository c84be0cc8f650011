//! The samples of format 1 still mean what they did. These are the values that no command shows; the others are held in
//! `tests/cli/formats.rs`. Every expected value is read from the sample's own text.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::game::stored::{CupProgress, Record, Settings, StoredFile, Units};
use crate::math::{Fixed, Ticks, Vec2, Vec3, fx};
use crate::platform::files;
use crate::scene::Preset;
use crate::scene::race::View;
use crate::sim::race::Difficulty;
use crate::sim::{Replay, Seat};
use crate::world::body::Material;
use crate::world::track::{Surface, Weather};
use crate::world::{
    Body, CarSpec, Colour, Cup, Document, Kind, Library, LineBallLevel, RollLevel, Source, Theme, Track,
};

fn path_of(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/1").join(name)
}

fn sample(name: &str) -> Source {
    files::read_source(&path_of(name), Source::CONTENT_LIMIT).unwrap()
}

/// The built-in content, with the samples as the user's own.
fn library() -> Library {
    let mut library = Library::default();
    library.install(|shelf| files::list(&path_of(shelf)), |path, _limit| Ok(fs::read(path).unwrap()));
    library
}

#[track_caller]
fn assert_near(value: Fixed, expected: Fixed, tolerance: Fixed) {
    assert!((value - expected).abs() <= tolerance, "{value} is not within {tolerance} of {expected}");
}

#[test]
fn the_settings_keep_their_values() {
    let settings = Settings::parse(&sample("settings.toml")).unwrap();
    assert_eq!([settings.display.width, settings.display.height], [1280, 720]);
    assert!(!settings.display.full_screen);
    assert_eq!(settings.display.rows, 360);
    assert_eq!(settings.display.frame_limit, 60);

    let expected = Settings {
        display: settings.display,
        track: String::new(),
        car: "comet".into(),
        preset: String::new(),
        paint: 1,
        rivals: 19,
        difficulty: Difficulty::Normal,
        camera: View::Chase,
        assist: true,
        units: Units::Mph,
        shake: true,
        music: 7,
        engines: 10,
        effects: 10,
        // An empty table of keys leaves them all as usual.
        ..Settings::default()
    };
    assert_eq!(settings, expected);
}

#[test]
fn the_record_of_a_race_keeps_its_times_and_its_ghost() {
    let record = Record::parse(&sample("records/race.toml")).unwrap();
    assert_eq!(record.best_lap_ms, Some(88_522));
    assert_eq!(record.event.kind, Kind::Track);
    assert_eq!(record.event.stage, "riviera");
    assert_eq!(record.event.name, "Riviera");
    assert_eq!(record.event.car, "comet");
    assert_eq!(record.event.laps, 1);
    assert_eq!(record.event.shape, "63dc1acbb9cf7ab5");
    assert_eq!(record.event.rules, "96d08710c018a240");

    let best = record.run.unwrap();
    assert_eq!(best.time_ms, 88_522);
    assert_eq!(best.splits_ms, [29_740, 59_180, 88_522]);
    assert_eq!(best.medal, None);

    // It starts 1400 cm before the line, and gains 27 cm and then 79, a fifth of a second apart.
    let track = library().track("riviera").unwrap();
    for (ticks, along) in [(0, -fx!(14)), (24, -fx!(13.73)), (48, -fx!(12.94))] {
        let ghost = best.ghost.car(Ticks(ticks), &track).unwrap();
        assert_near(ghost.place.along, along, fx!(0.001));
    }
}

#[test]
fn the_record_of_a_level_keeps_its_time_and_its_ink() {
    let record = Record::parse(&sample("records/draw.toml")).unwrap();
    assert_eq!(record.best_lap_ms, None);
    assert_eq!(record.event.kind, Kind::LineBall);
    assert_eq!(record.event.stage, "draw-1");
    assert_eq!(record.event.shape, "2c17f0b658d3e9be");

    let best = record.run.unwrap();
    assert_eq!(best.time_ms, 2350);
    assert_eq!(best.ink, 639);
}

#[test]
fn the_progress_of_a_cup_keeps_its_best_rank_and_its_campaign() {
    let progress = CupProgress::parse(&sample("progress/sun.toml")).unwrap();
    assert_eq!(progress.cup, "sun");
    assert_eq!(progress.best, BTreeMap::from([(Difficulty::Easy, 3)]));

    let campaign = progress.campaign.unwrap();
    assert_eq!(campaign.difficulty, Difficulty::Normal);
    assert_eq!(campaign.car, "comet");
    assert_eq!(campaign.paint, 1);
    assert_eq!(campaign.seed, 2_076_139_524);
    assert_eq!(campaign.results, [[18, 5, 3, 2, 1, 8, 14, 10, 4, 11, 20, 6, 7, 15, 9, 13, 19, 12, 17, 16]]);
    assert_eq!(campaign.head_start, None);
}

#[test]
fn the_replay_of_a_race_keeps_its_set_up() {
    let replay = Replay::parse(&sample("replays/race.toml")).unwrap();
    let playthrough = replay.playthrough(&Library::default()).unwrap();
    let setup = playthrough.contest().race().unwrap().setup();
    assert_eq!(setup.track.name, "Harbour loop");
    assert_eq!(setup.laps, 3);
    assert_eq!(setup.rivals, 2);
    assert_eq!(setup.difficulty, Difficulty::Normal);
    assert_eq!(setup.seed, 0);

    let player = setup.player(Seat::FIRST);
    assert_eq!(player.car.name, "Comet");
    assert_eq!(player.car.handling.top_speed, fx!(70));
    assert_eq!(player.car.paints[player.paint].name, "Signal red");
    assert!(player.assist);
}

#[test]
fn the_replay_of_a_race_plays_from_its_own_grid_to_its_own_result() {
    let replay = Replay::parse(&sample("replays/race.toml")).unwrap();
    let mut playthrough = replay.playthrough(&Library::default()).unwrap();
    // That grid had five metres from one car to the next.
    let grid: Vec<i32> = playthrough.contest().race().unwrap().slots().map(|place| place.along.round()).collect();
    assert_eq!(grid[0], -24);
    assert_eq!(grid[1] + grid[2], -14 - 19);

    while !playthrough.is_over() {
        playthrough.step(&[]);
    }
    let outcome = playthrough.outcome_of(Seat::FIRST);
    assert_eq!(outcome.ticks, Ticks(960));
    assert_eq!(outcome.rank, 2);
}

#[test]
fn the_car_keeps_its_paint_and_its_handling() {
    let car = CarSpec::parse("dart", &sample("cars/dart.toml"), &library()).unwrap();
    assert_eq!(car.name, "Dart");
    assert_eq!(car.body, "doorstop");
    assert_eq!(car.gears, 5);
    assert_eq!(car.paints[0].name, "Lime");
    let tones = car.paints[0].tones.map(|tone| tone.0);
    assert_eq!(tones, [0x10_300C, 0x24_6018, 0x40_981C, 0x70_D028, 0xB0_F060, 0xF0_FFD0]);

    let handling = car.handling;
    assert_eq!(handling.top_speed, fx!(66));
    assert_eq!(handling.reverse_speed, fx!(8));
    assert_eq!(handling.grip, Some(fx!(24)));
    // The others are kept by the tick, of which there are 120 a second. The file's decay is that of five.
    let close = fx!(0.001);
    assert_near(handling.cut_off, fx!(1.8), close);
    assert_near(handling.brake * 120, fx!(26), close);
    assert_near(handling.lock * 6, Fixed::ONE, close);
    assert_near(handling.steer_rate * 120 * fx!(0.15), Fixed::ONE, close);
    assert_near(Fixed::ONE - (Fixed::ONE - handling.decay) * 5, fx!(0.994), fx!(0.0001));
    assert_near(handling.gain * 120, fx!(15), fx!(0.05));
}

#[test]
fn the_body_keeps_its_faces() {
    let source = sample("bodies/doorstop.toml");
    let body: Body = Document::parse(&source).unwrap().read(Kind::Body).unwrap();
    let [top, side, tail, lamp] = body.faces() else { panic!("it has four faces") };
    assert!(matches!(top.material(), Material::Paint));
    assert!(matches!(tail.material(), Material::Tone4));
    assert!(matches!(lamp.material(), Material::Lamp));
    assert_eq!(side.corners().len(), 3);
    let Vec3 { x, y, z } = side.corners()[1];
    assert_near(x, fx!(1), fx!(0.001));
    assert_near(y, fx!(1.1), fx!(0.001));
    assert_near(z, -fx!(2), fx!(0.001));
}

#[test]
fn the_track_keeps_what_each_of_its_points_says() {
    let track = Track::parse("harbour", &sample("tracks/harbour.toml"), &library()).unwrap();
    assert_eq!(track.laps, 3);
    assert_eq!(track.weather, Weather::Clear);
    let road_near = |x: i32, y: i32| {
        let nearest = track.sections().iter().min_by_key(|road| (road.centre - Vec2::int(x, y)).length()).unwrap();
        assert!((nearest.centre - Vec2::int(x, y)).length() < track.step(), "the road misses {x}, {y}");
        nearest
    };
    let close = fx!(0.1);
    assert_near(road_near(0, 0).edge[0], fx!(7), close);
    assert_near(road_near(600, 300).edge[0], fx!(9), close);
    assert_near(road_near(500, 0).height, fx!(12), close);
    assert_near(road_near(-200, 0).height, Fixed::ZERO, close);

    // The tunnel goes from its point to the next.
    let mut covered = track.sections().iter().filter(|road| road.covered).map(|road| road.centre);
    assert!((covered.next().unwrap() - Vec2::int(500, 0)).length() < track.step() * 2);
    assert!((covered.next_back().unwrap() - Vec2::int(600, 300)).length() < track.step() * 2);

    let patches: Vec<_> = track.patches().iter().map(|patch| (patch.surface, patch.across)).collect();
    assert_eq!(patches, [(Surface::Boost, -fx!(3)), (Surface::Ice, fx!(2))]);
}

#[test]
fn the_theme_keeps_its_colours_and_its_zones() {
    let name = "themes/meadow/theme.toml";
    let read = |picture: &str| files::read_picture_beside(&path_of(name), picture).map(Into::into);
    let theme = Theme::parse(&sample(name), read).unwrap();
    let packed = |colours: &[Colour]| colours.iter().map(|colour| colour.0).collect::<Vec<_>>();
    assert_eq!(packed(&theme.sky.0), [0x14_50D0, 0xC8_F0FC]);
    assert_eq!(packed(&theme.floor.0), [0x3C_8CE0]);
    assert_eq!(theme.fog.0, 0xB4_E0F4);
    assert_eq!(theme.shade.0, 0x9E_A3CC);
    assert_near(theme.shadow_fall().x, fx!(0.7), fx!(0.001));
    assert_near(theme.shadow_fall().y, fx!(0.8), fx!(0.001));
    assert!(!theme.night);
    assert_eq!(theme.start.length.0, fx!(200));
    assert_eq!(theme.zones.0[0].length.0, fx!(400));

    let [trees] = &theme.roadsides["meadow"].rows[..] else { panic!("it has one rule of scenery") };
    assert_eq!(trees.every.0, fx!(12));
    assert_eq!([trees.beyond[0].0, trees.beyond[1].0], [fx!(2), fx!(20)]);
}

#[test]
fn the_cup_and_the_preset_keep_their_words() {
    let cup = Cup::parse("seaside", &sample("cups/seaside.toml"), &library()).unwrap();
    assert_eq!(cup.name, "Seaside Cup");
    assert_eq!(cup.tracks, ["harbour", "riviera", "headland"]);

    let preset = Preset::parse("low", &sample("presets/low.toml")).unwrap();
    assert_eq!(preset.name, "Low and foggy");
    assert_eq!(preset.about, "A bumper's view of a misty morning.");
}

#[test]
fn the_roll_level_keeps_its_tiles_its_message_and_its_par() {
    let level = RollLevel::parse("steps", &sample("roll/steps.toml")).unwrap();
    let tiles: String = level.grid.cells().map(|cell| level.grid.tile(cell).symbol()).collect();
    assert_eq!(tiles, "#?~~##....#e");
    assert_eq!([level.start.column, level.start.row], [0, 0]);
    assert_eq!(level.message(level.start.offset(1, 0)), Some("Mind the ice"));
    assert_eq!(level.par, Some(Ticks(4 * 120)));
}

#[test]
fn the_draw_level_keeps_its_walls_its_exit_and_its_ink() {
    let level = LineBallLevel::parse("bridge", &sample("draw/bridge.toml")).unwrap();
    assert_eq!(level.start, Vec2::int(27, 47));
    assert_eq!(level.exit.centre, Vec2::int(580, 300));
    assert_eq!(level.exit.radius, fx!(20));
    assert_eq!(level.ink, Some(fx!(400)));
    assert_eq!(level.par, Some(340));

    let wall = |index: usize| level.walls[index].iter().map(|point| point.centre()).collect::<Vec<_>>();
    assert_eq!(wall(0), [Vec2::int(10, 64), Vec2::int(300, 190)]);
    assert_eq!(wall(1), [Vec2::int(450, 120)]);
}
