//! The store against other copies of the game, damaged files, and being killed.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;

use super::*;
use crate::game::stored::{BestResult, Category, Wins};
use crate::math::Random;
use crate::sim::race::Difficulty;
use crate::world::{Kind, Library};

/// Its stage has a name that no file could have.
fn record(time_ms: u32, best_lap_ms: u32) -> Record {
    let riviera = Library::default().stage(Kind::Track, "riviera").unwrap();
    let event = Category { stage: "../a/b\n".to_owned(), ..Category::new(&riviera, None) };
    let best = BestResult { time_ms, splits_ms: vec![time_ms], ..BestResult::default() };
    Record { best_lap_ms: Some(best_lap_ms), event, run: Some(best) }
}

/// A store whose own folder does not exist yet.
fn store_in(folder: &TempDir) -> Store {
    Store::new(folder.path().join("home"))
}

/// A change by a copy of the game that started with the usual settings.
fn change(how: impl FnOnce(&mut Settings)) -> SettingsChange {
    let mut after = Settings::default();
    how(&mut after);
    SettingsChange { before: Settings::default(), after }
}

struct Loaded {
    stored: Stored,
    complaints: Vec<String>,
}

fn load(store: &Store) -> Loaded {
    let mut complaints = Vec::new();
    let stored = store.load(|problem| complaints.push(problem.to_string()));
    Loaded { stored, complaints }
}

#[test]
fn copies_of_the_game_saving_at_once_keep_the_best_of_all_of_them() {
    let folder = TempDir::new().unwrap();
    let store = store_in(&folder);
    std::thread::scope(|scope| {
        for copy in 0..4 {
            let store = &store;
            // The best time and the best lap come from different copies.
            scope.spawn(move || {
                for turn in copy * 5..copy * 5 + 5 {
                    store.save(record(100 + turn, 50 - turn)).unwrap();
                }
            });
        }
    });
    assert_eq!(load(&store).stored.records, [record(100, 31)]);
}

#[test]
fn a_damaged_or_newer_file_is_reported_and_never_overwritten_and_hides_no_other() {
    let newer = "format = 2\nkind = \"settings\"\n";
    let out_of_range = "format = 1\nkind = \"settings\"\nmusic = 11\n";
    let cut_short = "form";
    for text in [newer, out_of_range, cut_short] {
        let folder = TempDir::new().unwrap();
        let store = store_in(&folder);
        store.save(record(1, 1)).unwrap();
        fs::write(store.home.join(Settings::FILE), text).unwrap();
        let Loaded { stored, complaints } = load(&store);
        assert!(matches!(&complaints[..], [only] if only.contains("settings.toml:")), "{complaints:?}");
        assert_eq!(stored.settings, Settings::default());
        assert_eq!(stored.records.len(), 1);
        assert!(
            store
                .change_settings(&change(|settings| settings.music = 1))
                .unwrap_err()
                .to_string()
                .starts_with("not saved")
        );
        assert_eq!(fs::read_to_string(store.home.join(Settings::FILE)).unwrap(), text);
    }
}

#[test]
fn a_folder_that_cannot_be_written_gives_a_message() {
    let folder = TempDir::new().unwrap();
    let store = store_in(&folder);
    fs::write(&store.home, "a file where the folder should be").unwrap();
    assert!(store.save(record(1, 1)).unwrap_err().to_string().contains("cannot be written"));
}

#[test]
fn what_a_killed_save_leaves_behind_is_ignored() {
    let folder = TempDir::new().unwrap();
    let store = store_in(&folder);
    store.save(record(1, 1)).unwrap();
    fs::write(store.home.join("records/.tmpAb12Cd"), "format = 1\nki").unwrap();
    let Loaded { stored, complaints } = load(&store);
    assert_eq!(stored.records, [record(1, 1)]);
    assert!(complaints.is_empty(), "{complaints:?}");
}

#[test]
fn stale_temporary_files_are_cleared_away_but_not_one_that_is_being_written() {
    let folder = TempDir::new().unwrap();
    let store = store_in(&folder);
    store.save(record(1, 1)).unwrap();
    let stale = [".rasterway-tmpAb12Cd", "records/.tmpAb12Cd"];
    for name in stale.into_iter().chain([".tmp"]) {
        File::create(store.home.join(name)).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    }
    File::create(store.home.join(".rasterway-tmpEf34Gh")).unwrap();
    store.clear_stale_files();
    assert!(stale.iter().all(|name| !store.home.join(name).exists()));
    assert!([".tmp", ".rasterway-tmpEf34Gh"].iter().all(|name| store.home.join(name).exists()));
}

#[test]
fn two_copies_of_the_game_keep_each_others_settings() {
    let folder = TempDir::new().unwrap();
    let store = store_in(&folder);
    store.change_settings(&change(|settings| settings.music = 2)).unwrap();
    store.change_settings(&change(|settings| settings.display.rows = 240)).unwrap();
    store.change_settings(&change(|settings| settings.display.full_screen = true)).unwrap();
    let settings = load(&store).stored.settings;
    assert_eq!((settings.music, settings.display.rows, settings.display.full_screen), (2, 240, true));
}

#[test]
fn saving_the_settings_keeps_comments_and_line_ends() {
    let folder = TempDir::new().unwrap();
    let store = Store::new(folder.path().to_owned());
    let typed = "# Mine.\r\nformat = 1\r\nkind = \"settings\"\r\nMusic = 8 # for the neighbours\r\n";
    fs::write(store.home.join(Settings::FILE), typed).unwrap();
    store.change_settings(&change(|settings| settings.music = 2)).unwrap();
    assert_eq!(fs::read_to_string(store.home.join(Settings::FILE)).unwrap(), typed.replace('8', "2"));
}

#[test]
fn an_added_file_never_takes_the_place_of_another() {
    let folder = TempDir::new().unwrap();
    let store = store_in(&folder);
    let first = store.add("replays", "lap", "toml", b"1").unwrap();
    let second = store.add("replays", "lap", "toml", b"2").unwrap();
    assert_eq!(first.file_name().unwrap(), "lap.toml");
    assert_eq!(second.file_name().unwrap(), "lap-2.toml");
}

/// With this set to a folder, the test of kills is the program that is killed.
const SAVES_INTO: &str = "RASTERWAY_TEST_SAVES_INTO";

/// Of the one record in a store, all of which must load.
fn best_time_ms(store: &Store) -> u32 {
    let Loaded { stored, complaints } = load(store);
    assert!(complaints.is_empty(), "{complaints:?}");
    stored.records.first().map_or(u32::MAX, |record| record.run.as_ref().unwrap().time_ms)
}

/// Prints the time of each record once it is saved.
fn save_ever_better_records(store: &Store) {
    let mut better = record(0, 0);
    for time_ms in (0..best_time_ms(store)).rev() {
        better.run = Some(BestResult { time_ms, splits_ms: vec![time_ms; 2000], ..BestResult::default() });
        store.save(better.clone()).unwrap();
        eprintln!("{time_ms}");
    }
}

/// Starts a program that saves, and kills it `delay` after its first save. Returns the last time that it reported.
fn kill_while_saving(store: &Store, delay: Duration) -> u32 {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(["two_hundred_kills", "--nocapture"]).env(SAVES_INTO, &store.home);
    let mut saver = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let mut reports = BufReader::new(saver.stderr.take().unwrap()).lines().map(Result::unwrap);
    let first = reports.next().unwrap();
    std::thread::sleep(delay);
    saver.kill().unwrap();
    saver.wait().unwrap();

    let mut later: Vec<String> = reports.collect();
    // The kill may cut the last line short, so it is left out.
    later.pop();
    later.last().unwrap_or(&first).parse().unwrap()
}

#[test]
fn two_hundred_kills_while_saving_lose_no_record() {
    if let Some(home) = std::env::var_os(SAVES_INTO) {
        save_ever_better_records(&Store::new(home.into()));
        return;
    }
    let folder = TempDir::new().unwrap();
    let store = store_in(&folder);
    let mut random = Random::new(1);
    for _ in 0..200 {
        let delay = Duration::from_micros(random.below(8000) as u64);
        let reported = kill_while_saving(&store, delay);
        assert!(best_time_ms(&store) <= reported);
    }
}

#[test]
fn what_was_stored_in_format_1_loads_whole() {
    let samples = Store::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/1"));
    let Loaded { stored, complaints } = load(&samples);
    let Stored { settings, mut records, cups, .. } = stored;
    assert!(complaints.is_empty(), "{complaints:?}");
    assert_eq!(records.len(), 2);
    assert_eq!(cups.len(), 1);

    records.sort_by_key(|record| record.event.kind.name());
    let rewritten = [
        ("records/draw.toml", records[0].text()),
        ("records/race.toml", records[1].text()),
        ("settings.toml", settings.text()),
        ("progress/sun.toml", cups[0].text()),
    ];
    for (file, text) in rewritten {
        let sample = fs::read_to_string(samples.home.join(file)).unwrap();
        let lost_line = sample.lines().skip(1).find(|line| !text.contains(line));
        assert_eq!(lost_line, None, "{file}");
    }
}

#[test]
fn the_sample_high_scores_load_whole() {
    let samples = Store::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/scores-1"));
    let Loaded { stored, complaints } = load(&samples);
    assert!(complaints.is_empty(), "{complaints:?}");
    assert_eq!(stored.score_tables[0].text(), fs::read_to_string(samples.home.join("scores/road-trip.toml")).unwrap());
    assert_eq!((stored.settings.trip.as_str(), stored.settings.initials.as_str()), ("road-trip", "ZOË"));
    assert_eq!(stored.settings.radio, crate::game::stored::Channel::Polar);
}

#[test]
fn two_copies_of_the_game_keep_each_others_high_scores() {
    let folder = TempDir::new().unwrap();
    for run in [("ONE", 500), ("TWO", 900)] {
        store_in(&folder).save(ScoreTable::of_runs(&[run])).unwrap();
    }
    assert_eq!(load(&store_in(&folder)).stored.score_tables, [ScoreTable::of_runs(&[("TWO", 900), ("ONE", 500)])]);
}

#[test]
fn high_scores_that_are_damaged_or_from_a_newer_version_are_never_overwritten() {
    let folder = TempDir::new().unwrap();
    let store = store_in(&folder);
    let table = ScoreTable::of_runs(&[("NEW", 500)]);
    store.save(table.clone()).unwrap();
    let path = store.home.join(table.path());
    for text in [table.text().replace("format = 1", "format = 99"), table.text().replace("500", "five")] {
        fs::write(&path, &text).unwrap();
        assert_eq!(load(&store).complaints.len(), 1);
        assert!(store.save(table.clone()).is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn the_sample_career_loads_whole() {
    let samples = Store::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/career-1"));
    let Loaded { stored, complaints } = load(&samples);
    assert!(complaints.is_empty(), "{complaints:?}");
    let stars: Vec<u32> = stored.career.all().map(|(_, _, wins)| wins.stars()).collect();
    assert_eq!(stars, [5, 3, 4, 2, 2, 1]);
    assert!(stored.settings.open_everything);
    let campaign = stored.cup("sun").campaign.unwrap();
    assert_eq!((campaign.difficulty, campaign.retries_left(), campaign.is_race_begun), (Difficulty::Expert, 1, true));
}

fn career_with_podium(difficulty: Difficulty, rank: u32) -> Career {
    let mut career = Career::default();
    career.add(Kind::Track, "a \"b\"\n.c", Wins::of_rank(difficulty, rank));
    career
}

#[test]
fn two_copies_of_the_game_keep_each_others_wins() {
    let folder = TempDir::new().unwrap();
    for (difficulty, rank) in [(Difficulty::Easy, 1), (Difficulty::Hard, 3), (Difficulty::Easy, 2)] {
        store_in(&folder).save(career_with_podium(difficulty, rank)).unwrap();
    }
    let wins = load(&store_in(&folder)).stored.career.wins(Kind::Track, "a \"b\"\n.c");
    assert_eq!(wins.podiums, [(Difficulty::Easy, 1), (Difficulty::Hard, 3)].into());
}

#[test]
fn a_career_that_is_damaged_or_from_a_newer_version_is_never_overwritten() {
    let folder = TempDir::new().unwrap();
    let store = store_in(&folder);
    let career = career_with_podium(Difficulty::Easy, 2);
    store.save(career.clone()).unwrap();
    let path = store.home.join("career.toml");
    for text in [career.text().replace("format = 1", "format = 99"), career.text().replace("easy", "eesy")] {
        fs::write(&path, &text).unwrap();
        assert_eq!(load(&store).complaints.len(), 1);
        assert!(store.save(career.clone()).is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}
