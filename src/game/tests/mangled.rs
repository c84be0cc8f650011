//! Good files, mangled at random. Each is refused with its name, or else is played and drawn.

use std::io::Cursor;
use std::path::Path;
use std::{fs, panic};

use super::stored::{Career, Category, CupProgress, Record};
use super::*;
use crate::audio::Rehearsal;
use crate::import::{File, Lines, Options, Road, body};
use crate::math::Random;
use crate::platform::files;
use crate::scene::Preset;
use crate::sim::{Replay, Script};
use crate::world::{Body, Diagnosis, Document, Pack, Trip, is_palette_file};

/// What replaces a number.
const NUMBERS: &str = "0 1 2 -1 0.01 0.1 0.5 0.999 4 5 8 20 63 99 100 250 -250 255 256 500 1000 29999 -30000 65536 \
    1000000 2147483647 4294967295 9223372036854775807 1e-9 1e30 nan -inf";
/// What is put in anywhere.
const SCRAPS: [&str; 14] =
    ["\"", "[", "]", "{}", "[]", ",", "\n", "#", "=", "../", "\\u0000", "\\u001b[2J", "道", "\u{202e}"];

/// A good file of the repository, and its path in a user's folder.
struct Sample {
    from: &'static str,
    to: &'static str,
}

const TRIP_SAMPLES: &str = "tests/formats/trips-1";
const SAMPLES: [Sample; 32] = [
    Sample { from: "tests/formats/1/tracks/harbour.toml", to: "tracks/ring.toml" },
    Sample { from: "assets/tracks/switchback.toml", to: "tracks/ring.toml" },
    Sample { from: "tests/formats/dressed-1/tracks/promenade.toml", to: "tracks/ring.toml" },
    Sample { from: "assets/cars/comet.toml", to: "cars/comet.toml" },
    Sample { from: "tests/formats/1/bodies/doorstop.toml", to: "bodies/comet.toml" },
    Sample { from: "assets/themes/coast/theme.toml", to: "themes/coast/theme.toml" },
    Sample { from: "assets/roll/roll-12.toml", to: "roll/roll-1.toml" },
    Sample { from: "assets/draw/draw-12.toml", to: "draw/draw-1.toml" },
    Sample { from: "assets/cups/sun.toml", to: "cups/sun.toml" },
    Sample { from: "assets/presets/toy-box.toml", to: "presets/standard.toml" },
    Sample { from: "assets/presets/pc-4.toml", to: "presets/standard.toml" },
    Sample { from: "tests/formats/palettes-1/presets/dusk.hex", to: "presets/dusk.hex" },
    Sample { from: "tests/formats/palettes-1/presets/dusk.gpl", to: "presets/dusk.gpl" },
    Sample { from: "tests/formats/tunes-1/tunes/uphill.tune", to: "tunes/seaside.tune" },
    Sample { from: "tests/formats/models-1/wedge.obj", to: "model/wedge.obj" },
    Sample { from: "tests/formats/models-1/wedge.mtl", to: "materials/wedge.mtl" },
    Sample { from: "tests/formats/1/settings.toml", to: "settings" },
    Sample { from: "tests/formats/1/records/race.toml", to: "record" },
    Sample { from: "tests/formats/1/progress/sun.toml", to: "progress" },
    Sample { from: "tests/formats/career-1/progress/sun.toml", to: "progress" },
    Sample { from: "tests/formats/career-1/career.toml", to: "career" },
    Sample { from: "tests/formats/1/replays/race.toml", to: "replay" },
    Sample { from: "tests/formats/1/replays/draw.toml", to: "replay" },
    Sample { from: "tests/formats/1/script.txt", to: "script" },
    Sample { from: "tests/formats/trips-1/trips/weekend.toml", to: "trips/weekend.toml" },
    Sample { from: "tests/formats/trips-1/legs/sea-road.toml", to: "legs/sea-road.toml" },
    Sample { from: "tests/places/climb.gpx", to: "places/climb.gpx" },
    Sample { from: "tests/places/run.tcx", to: "places/run.tcx" },
    Sample { from: "tests/places/kart.kml", to: "places/kart.kml" },
    Sample { from: "tests/places/park.geojson", to: "places/park.geojson" },
    Sample { from: "tests/places/lap.csv", to: "places/lap.csv" },
    Sample { from: "tests/places/sketch.svg", to: "places/sketch.svg" },
];

/// Makes up to three mistakes, most often in a number.
fn mangle(text: &str, random: &mut Random) -> String {
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    for _ in 0..=random.below(3) {
        let line = random.below(lines.len());
        let other = random.below(lines.len());
        let offset = any_offset(&lines[line], random);
        match random.below(16) {
            0 => lines[line].clear(),
            1 => lines.swap(line, other),
            2 => lines[line] = lines[other].clone(),
            3 => lines[line].insert_str(offset, SCRAPS[random.below(SCRAPS.len())]),
            4 if other.is_multiple_of(4) => {
                lines[line].truncate(offset);
                lines.truncate(line + 1);
            }
            _ => replace_next_number(&mut lines[line], offset, random),
        }
    }
    lines.join("\n")
}

/// Before one of the characters, or at the end.
fn any_offset(line: &str, random: &mut Random) -> usize {
    let offsets: Vec<usize> = line.char_indices().map(|(offset, _)| offset).chain([line.len()]).collect();
    offsets[random.below(offsets.len())]
}

fn replace_next_number(line: &mut String, from: usize, random: &mut Random) {
    let is_numeric = |c: char| c.is_ascii_digit() || c == '.' || c == '-';
    let Some(digit) = line[from..].find(|c: char| c.is_ascii_digit()) else { return };
    let start = line[..from + digit].trim_end_matches(is_numeric).len();
    let end = line.len() - line[start..].trim_start_matches(is_numeric).len();
    let numbers: Vec<&str> = NUMBERS.split_whitespace().collect();
    line.replace_range(start..end, numbers[random.below(numbers.len())]);
}

fn library_in(home: &Path) -> Library {
    let mut library = Library::default();
    let read = |path: &Path, _| fs::read(path).map_err(|error| Problem::in_file(path.display(), error));
    library.install(|folder| files::list(&home.join(folder)), read);
    library.strict()
}

/// A level that has a solution is played by that, and not by `pilot`.
fn playing(kind: Kind, id: &str, pilot: Pilot, library: &Library) -> Result<Opening, Problem> {
    let set_up = |track| Setup::usual(track, library).map(|setup| Setup { rivals: 3, ..setup });
    let contest = Contest::new(&library.stage(kind, id)?, set_up)?;
    let pilot = contest.solution()?.map_or(pilot, |script| Pilot::Script(Arc::new(script)));
    Ok(Opening::Play(Playthrough::new(contest, pilot)))
}

/// Whatever is imported must be a body that loads.
fn imported(model: &Source, materials: &str) -> Result<Opening, Problem> {
    let made = body::Body::make(model, &body::Options::default(), &|_| Ok(materials.into()))?;
    let source = Source::new("imported", made.text.as_bytes())?;
    Document::parse(&source)?.read::<Body>(Kind::Body)?;
    Ok(Opening::Title)
}

/// How the game is to open so as to use a file of some sort. One that the game stores is put in `stored`.
fn opening_for(sort: &str, source: &Source, library: &Library, stored: &mut Stored) -> Result<Opening, Problem> {
    match sort {
        "tracks" => {
            Diagnosis::of(source, |source| Track::parse("ring", source, library));
            Editor::new("ring", Some(source), library).ok();
            playing(Kind::Track, "ring", Pilot::Autopilot, library)
        }
        "trips" => {
            Diagnosis::of(source, |source| Trip::parse("weekend", source, library));
            playing(Kind::Trip, "weekend", Pilot::Autopilot, library)
        }
        "places" => {
            let parsed = |text: &str| Track::parse("place", &Source::new("place", text.as_bytes())?, library);
            let lines = Lines::read(&File::new(Path::new(source.name()), source.text().as_bytes())?, &[])?;
            let road = Road::make(&lines, 0, &Options::default(), library, &|text| parsed(text).map(|_| Vec::new()))?;
            let race = Race::new(trial(parsed(&road.text)?));
            Ok(Opening::Play(Playthrough::new(Contest::Race(race), Pilot::Autopilot)))
        }
        "legs" => playing(Kind::Trip, "weekend", Pilot::Autopilot, library),
        "roll" => playing(Kind::Roll, "roll-1", Pilot::Player, library),
        "draw" => playing(Kind::LineBall, "draw-1", Pilot::Player, library),
        "script" => playing(Kind::LineBall, "draw-1", Pilot::Script(Arc::new(Script::parse(source)?)), library),
        "replay" => Ok(Opening::Watch(Replay::parse(source)?.playthrough(library)?)),
        "cups" => library.cup("sun").map(|_| Opening::Title),
        "presets" => {
            Preset::load("standard", library)?;
            playing(Kind::Track, "riviera", Pilot::Autopilot, library)
        }
        "tunes" => {
            let Rehearsal { peak, .. } = Rehearsal::of(&library.tune("seaside")?);
            assert!(peak < 4.0, "a filter has run away, to {peak}");
            Ok(Opening::Title)
        }
        "model" => imported(source, include_str!("../../../tests/formats/models-1/wedge.mtl")),
        "materials" => {
            let model = Source::new("wedge.obj", include_bytes!("../../../tests/formats/models-1/wedge.obj"))?;
            imported(&model, source.text())
        }
        "settings" => {
            stored.settings = Settings::parse(source)?;
            Ok(Opening::Title)
        }
        "progress" => {
            stored.set_cup(CupProgress::parse(source)?);
            Ok(Opening::Title)
        }
        "career" => {
            stored.career = Career::parse(source)?;
            Ok(Opening::Title)
        }
        "record" => {
            let record = Record::parse(source)?;
            let contest = Contest::Race(Race::new(trial(library.track("riviera")?)));
            stored.offer(Record { event: Category::of(&contest), ..record });
            Ok(Opening::Play(Playthrough::new(contest, Pilot::Autopilot)))
        }
        _ => playing(Kind::Track, "riviera", Pilot::Autopilot, library),
    }
}

/// Those that go to the screens which show a file of some sort, or through the cameras.
fn keys_for(sort: &str) -> &'static str {
    match sort {
        "roll" => "Up Left",
        "draw" => "Space Enter",
        "script" => "R",
        "cups" => "Down Enter Enter Enter Enter",
        "presets" => "V V",
        "settings" => "Enter Enter Enter Escape Down Down Enter",
        "progress" => "Down Enter Enter Enter Enter",
        "career" => "Down Down Down Enter Up Up",
        "record" => "V V V V V V",
        _ => "V V V",
    }
}

/// Uses a file as the game would, playing for a while after each key.
fn try_out(path: &str, text: &str, home: &Path) -> Result<(), Problem> {
    let sort = path.split('/').next().unwrap();
    let library = library_in(home);
    let mut stored = Stored::default();
    let opening = opening_for(sort, &Source::new(path, text.as_bytes())?, &library, &mut stored)?;
    let mut game = Game::new(opening, Launch { library, stored, ..Launch::default() })?;
    for key in keys_for(sort).split(' ') {
        game.frames(150).tap(key).picture();
    }
    Ok(())
}

/// Makes the folder for a sample, with a theme's pictures or the rest of a trip in it. Returns the sample's text.
fn prepare(sample: &Sample, home: &Path) -> String {
    let original = Path::new(env!("CARGO_MANIFEST_DIR")).join(sample.from);
    let copy = home.join(sample.to);
    fs::create_dir_all(copy.parent().unwrap()).unwrap();
    if sample.to.starts_with("themes") {
        for picture in files::list(original.parent().unwrap()) {
            fs::copy(&picture, copy.with_file_name(picture.file_name().unwrap())).unwrap();
        }
    }
    if sample.from.starts_with(TRIP_SAMPLES) {
        for name in ["trips/weekend.toml", "legs/sea-road.toml"] {
            fs::create_dir_all(home.join(name).parent().unwrap()).unwrap();
            fs::copy(Path::new(env!("CARGO_MANIFEST_DIR")).join(TRIP_SAMPLES).join(name), home.join(name)).unwrap();
        }
    }
    if is_palette_file(&copy) {
        let preset = format!("format = 1\nkind = 'preset'\npalette = '{}'", copy.file_name().unwrap().display());
        fs::write(copy.with_file_name("standard.toml"), preset).unwrap();
    }
    fs::read_to_string(&original).unwrap()
}

fn mangle_each_sample(times: u64) {
    let mut played = 0;
    let mut refused = 0;
    for (number, sample) in (0..).zip(SAMPLES) {
        let home = tempfile::tempdir().unwrap();
        let good = prepare(&sample, home.path());
        let is_fit_refusal = |message: &str| message.contains(sample.to) && !message.contains('\u{1b}');
        for seed in 0..=times {
            let text = if seed == 0 { good.clone() } else { mangle(&good, &mut Random::new(number << 32 | seed)) };
            fs::write(home.path().join(sample.to), &text).unwrap();
            match panic::catch_unwind(|| try_out(sample.to, &text, home.path())) {
                Ok(Ok(())) => played += 1,
                Ok(Err(problem)) if seed > 0 && is_fit_refusal(&problem.to_string()) => refused += 1,
                fault => {
                    let changed: Vec<&str> = text.lines().filter(|line| !good.contains(line)).collect();
                    panic!("{}, seed {seed}, with {changed:?}: {fault:?}", sample.from);
                }
            }
        }
    }
    assert!(played > refused / 4 && refused > played / 4, "{played} were played, and {refused} refused");
}

/// Half of the mistakes go into the zip's directory, which has no checksum to catch them.
fn mangle_zip(zip: &[u8], random: &mut Random) -> Vec<u8> {
    let directory = zip.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    let mut zip = zip.to_vec();
    for _ in 0..=random.below(3) {
        let from = [0, directory][random.below(2)].min(zip.len() - 1);
        let offset = from + random.below(zip.len() - from);
        match random.below(16) {
            0 => zip.truncate(offset + 1),
            1 => zip.insert(offset, 0),
            2..8 => zip[offset] = b"\0\xFF./\\:\x1B"[random.below(7)],
            _ => zip[offset] ^= 1 << random.below(8),
        }
    }
    zip
}

/// Loads all that is in a pack, and makes sure that each file would stay in a folder of content.
fn try_out_pack(zip: &[u8]) -> Result<(), Problem> {
    let pack = Arc::new(Pack::read(Path::new("hill.zip"), Cursor::new(zip))?);
    let mut library = Library::default().strict();
    library.add_pack(&pack);
    for piece in pack.pieces() {
        assert!(!piece.id.contains(['/', '\\', ':']) && !piece.id.starts_with('.'), "{piece}");
        match piece.kind {
            Kind::Track => _ = library.track(&piece.id)?,
            Kind::Preset => _ = Preset::load(&piece.id, &library)?,
            Kind::Tune => _ = library.tune(&piece.id)?,
            Kind::Picture => _ = library.own_picture(&piece.id)?,
            kind => _ = library.source(kind, &piece.id)?,
        }
    }
    Ok(())
}

fn mangle_the_pack(times: u64) {
    let good = fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/packs-1/hill.zip")).unwrap();
    try_out_pack(&good).unwrap();
    let is_fit_refusal = |message: &str| message.contains("hill.zip") && !message.contains('\u{1b}');
    let mut opened = 0;
    for seed in 0..times {
        let zip = mangle_zip(&good, &mut Random::new(seed));
        match panic::catch_unwind(|| try_out_pack(&zip)) {
            Ok(Ok(())) => opened += 1,
            Ok(Err(problem)) if is_fit_refusal(&problem.to_string()) => {}
            fault => panic!("seed {seed}: {fault:?}"),
        }
    }
    assert!((times / 50..times * 3 / 4).contains(&opened), "{opened} were opened");
}

#[test]
fn a_mangled_pack_is_refused_by_name_or_opens() {
    mangle_the_pack(500);
}

#[test]
fn a_mangled_file_is_refused_by_name_or_plays() {
    mangle_each_sample(6);
}

#[test]
#[ignore = "takes minutes"]
fn so_are_thousands_more() {
    mangle_each_sample(400);
}

#[test]
#[ignore = "it is long"]
fn so_are_thousands_more_packs() {
    mangle_the_pack(50_000);
}
