//! Good files, mangled at random. Each is refused with its name, or else is played and drawn.

use std::path::{Path, PathBuf};
use std::{fs, panic};

use super::stored::{CupProgress, Record, Unit};
use super::*;
use crate::math::Random;
use crate::scene::Preset;
use crate::sim::{Replay, Script};
use crate::world::Diagnosis;

/// What takes the place of a number.
const NUMBERS: &str = "0 1 2 -1 0.01 0.1 0.5 0.999 4 5 8 20 63 99 100 250 -250 255 256 500 1000 29999 -30000 65536 \
    1000000 2147483647 4294967295 9223372036854775807 1e-9 1e30 nan -inf";
/// What is put in anywhere.
const SCRAPS: [&str; 14] =
    ["\"", "[", "]", "{}", "[]", ",", "\n", "#", "=", "../", "\\u0000", "\\u001b[2J", "道", "\u{202e}"];

/// Where each sample goes in a user's folder, and where it comes from.
const SAMPLES: [(&str, &str); 15] = [
    ("tracks/ring.toml", "tests/formats/1/tracks/harbour.toml"),
    ("tracks/ring.toml", "assets/tracks/switchback.toml"),
    ("cars/comet.toml", "assets/cars/comet.toml"),
    ("bodies/comet.toml", "tests/formats/1/bodies/doorstop.toml"),
    ("themes/coast/theme.toml", "assets/themes/coast/theme.toml"),
    ("roll/roll-1.toml", "assets/roll/roll-12.toml"),
    ("draw/draw-1.toml", "assets/draw/draw-12.toml"),
    ("cups/sun.toml", "assets/cups/sun.toml"),
    ("presets/standard.toml", "assets/presets/toy-box.toml"),
    ("settings", "tests/formats/1/settings.toml"),
    ("record", "tests/formats/1/records/race.toml"),
    ("progress", "tests/formats/1/progress/sun.toml"),
    ("replay", "tests/formats/1/replays/race.toml"),
    ("replay", "tests/formats/1/replays/draw.toml"),
    ("script", "tests/formats/1/script.txt"),
];

fn mangle(text: &str, random: &mut Random) -> String {
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    let numbers: Vec<&str> = NUMBERS.split_whitespace().collect();
    for _ in 0..=random.below(3) {
        let (row, other) = (random.below(lines.len()), random.below(lines.len()));
        let places: Vec<usize> = lines[row].char_indices().map(|(place, _)| place).chain([lines[row].len()]).collect();
        let place = places[random.below(places.len())];
        match random.below(16) {
            0 => lines[row].clear(),
            1 => lines.swap(row, other),
            2 => lines[row] = lines[other].clone(),
            3 => lines[row].insert_str(place, SCRAPS[random.below(SCRAPS.len())]),
            4 if other % 4 == 0 => {
                lines[row].truncate(place);
                lines.truncate(row + 1);
            }
            _ => {
                let (line, is_numeric) = (&mut lines[row], |c: char| c.is_ascii_digit() || c == '.' || c == '-');
                let Some(digit) = line[place..].find(|c: char| c.is_ascii_digit()) else { continue };
                let start = line[..place + digit].trim_end_matches(is_numeric).len();
                let end = line.len() - line[start..].trim_start_matches(is_numeric).len();
                line.replace_range(start..end, numbers[random.below(numbers.len())]);
            }
        }
    }
    lines.join("\n")
}

fn library_in(home: &Path) -> Library {
    let mut library = Library::default();
    let list = |shelf: &str| fs::read_dir(home.join(shelf)).into_iter().flatten().map(|file| file.unwrap().path());
    let read = |path: &Path, _| fs::read(path).map_err(|error| Problem::in_file(path.display(), error));
    library.install(|shelf| list(shelf).collect::<Vec<PathBuf>>(), read);
    library
}

/// Uses the file as the game would: goes to the screens that show it, and plays for a while from each camera.
fn try_out(place: &str, text: &str, home: &Path) -> Result<(), Problem> {
    let (source, library, mut stored) = (Source::new(place, text.as_bytes())?, library_in(home), Stored::default());
    let play = |kind: Kind, id: &str, pilot: Pilot| {
        let race = |track| Setup::usual(track, &library).map(|setup| Setup { rivals: 3, ..setup });
        let contest = Contest::new(&library.stage(kind, id)?, race)?;
        let pilot = contest.solution()?.map_or(pilot, |script| Pilot::Script(Arc::new(script)));
        Ok::<_, Problem>(Opening::Play(Playthrough::new(contest, pilot)))
    };
    let (opening, keys) = match place.split('/').next().unwrap() {
        "tracks" => {
            Diagnosis::of(&source, |source| Track::parse("ring", source, &library));
            Editor::new("ring", Some(&source), &library).ok();
            (play(Kind::Track, "ring", Pilot::Autopilot)?, "V V V")
        }
        "roll" => (play(Kind::Roll, "roll-1", Pilot::Player)?, "Up Left"),
        "draw" => (play(Kind::LineBall, "draw-1", Pilot::Player)?, "Space Enter"),
        "script" => (play(Kind::LineBall, "draw-1", Pilot::Script(Arc::new(Script::parse(&source)?)))?, "R"),
        "replay" => (Opening::Watch(Replay::parse(&source)?.run(&library)?), "V V V"),
        "cups" => library.cup("sun").map(|_| (Opening::Title, "Down Enter Enter Enter"))?,
        "presets" => (Preset::parse("p", &source).and_then(|_| play(Kind::Track, "riviera", Pilot::Autopilot))?, "V V"),
        "settings" => {
            stored.settings = Settings::parse(&source)?;
            (Opening::Title, "Enter Enter Enter Escape Down Down Enter")
        }
        "progress" => {
            stored.set_cup(CupProgress::parse(&source)?);
            (Opening::Title, "Down Enter Enter Enter Enter")
        }
        "record" => {
            let mut record = Record::parse(&source)?;
            let setup = Setup { laps: 1, ..Setup::usual(Arc::new(library.track("riviera")?), &library)? };
            let contest = Contest::Race(Race::new(setup));
            record.event = stored::Event::of(&contest);
            stored.offer(record);
            (Opening::Play(Playthrough::new(contest, Pilot::Autopilot)), "V V V V V V")
        }
        _ => (play(Kind::Track, "riviera", Pilot::Autopilot)?, "V V V"),
    };
    let mut game = Game::new(opening, Launch { library, stored, ..Launch::default() })?;
    for key in keys.split(' ') {
        game.frames(150).tap(key).picture();
    }
    Ok(())
}

fn mangle_each_sample(times: u64) {
    let (mut played, mut refused) = (0, 0);
    for (number, (place, sample)) in (0..).zip(SAMPLES) {
        let (home, sample) = (tempfile::tempdir().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")).join(sample));
        let file = home.path().join(place);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        for picture in fs::read_dir(sample.parent().unwrap()).unwrap().filter(|_| place.starts_with("themes")) {
            let picture = picture.unwrap();
            fs::copy(picture.path(), file.with_file_name(picture.file_name())).unwrap();
        }
        let good = fs::read_to_string(&sample).unwrap();
        for seed in 0..=times {
            let text = if seed == 0 { good.clone() } else { mangle(&good, &mut Random::new(number << 32 | seed)) };
            fs::write(&file, &text).unwrap();
            match panic::catch_unwind(|| try_out(place, &text, home.path()).map_err(|problem| problem.to_string())) {
                Ok(Ok(())) => played += 1,
                Ok(Err(message)) if seed > 0 && message.contains(place) && !message.contains('\u{1b}') => refused += 1,
                fault => {
                    let changed: Vec<&str> = text.lines().filter(|line| !good.contains(line)).collect();
                    panic!("{sample:?}, seed {seed}, with {changed:?}: {fault:?}");
                }
            }
        }
    }
    assert!(played > refused / 4 && refused > played / 4, "{played} were played, and {refused} refused");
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
