use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::*;
use crate::game::stored::{BestRun, Event};
use crate::math::Random;
use crate::world::{Kind, Library};

fn record(time_ms: u32, best_lap_ms: u32) -> Record {
    let event = Event {
        stage: "../a/b\n".to_owned(),
        ..Event::new(&Library::default().stage(Kind::Track, "riviera").unwrap(), None)
    };
    Record {
        best_lap_ms: Some(best_lap_ms),
        event,
        run: Some(BestRun { time_ms, splits_ms: vec![time_ms], ..BestRun::default() }),
    }
}

fn store() -> (tempfile::TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::new(folder.path().join("home"));
    (folder, store)
}

fn load(store: &Store) -> (Stored, Vec<String>) {
    let mut complaints = Vec::new();
    (store.load(|problem| complaints.push(problem.to_string())), complaints)
}

#[test]
fn copies_of_the_game_saving_at_once_keep_the_best_of_all_of_them() {
    let (_folder, store) = store();
    std::thread::scope(|scope| {
        for copy in 0..4 {
            let store = &store;
            scope.spawn(move || {
                (0..5).for_each(|turn| store.save(record(100 + copy * 5 + turn, 50 - copy * 5 - turn)).unwrap())
            });
        }
    });
    assert_eq!(load(&store).0.records, [record(100, 31)]);
}

#[test]
fn a_damaged_or_newer_file_is_reported_and_never_overwritten_and_hides_no_other() {
    for text in ["format = 2\nkind = \"settings\"\n", "format = 1\nkind = \"settings\"\nmusic = 11\n", "form"] {
        let (_folder, store) = store();
        store.save(record(1, 1)).unwrap();
        fs::write(store.home.join(Settings::FILE), text).unwrap();
        let (stored, complaints) = load(&store);
        assert!(matches!(&complaints[..], [only] if only.contains("settings.toml:")), "{complaints:?}");
        assert_eq!((stored.settings, stored.records.len()), (Settings::default(), 1));
        assert!(store.save(Settings::default()).unwrap_err().to_string().starts_with("not saved"));
        assert_eq!(fs::read_to_string(store.home.join(Settings::FILE)).unwrap(), text);
    }
}

#[test]
fn a_folder_that_cannot_be_written_gives_a_message() {
    let (_folder, store) = store();
    fs::write(&store.home, "a file where the folder should be").unwrap();
    assert!(store.save(record(1, 1)).unwrap_err().to_string().contains("cannot be written"));
}

#[test]
fn what_a_killed_save_leaves_behind_is_ignored() {
    let (_folder, store) = store();
    store.save(record(1, 1)).unwrap();
    fs::write(store.home.join("records/.tmpAb12Cd"), "format = 1\nki").unwrap();
    let (stored, complaints) = load(&store);
    assert_eq!((stored.records, complaints.len()), (vec![record(1, 1)], 0));
}

#[test]
fn an_added_file_never_takes_the_place_of_another() {
    let (_folder, store) = store();
    let names =
        [b"1", b"2"].map(|bytes| store.add("replays", "lap", "toml", bytes).unwrap().file_name().unwrap().to_owned());
    assert_eq!(names, ["lap.toml", "lap-2.toml"]);
}

/// The test starts itself again as a program that saves ever better records, and says so after each.
#[test]
fn two_hundred_kills_while_saving_lose_no_record() {
    const HOME: &str = "RASTERWAY_TEST_SAVES_INTO";
    let best = |store: &Store| {
        let (stored, complaints) = load(store);
        assert_eq!(complaints, [""; 0]);
        stored.records.first().map_or(u32::MAX, |record| record.run.as_ref().unwrap().time_ms)
    };
    if let Some(store) = std::env::var_os(HOME).map(|home| Store::new(home.into())) {
        let mut better = record(0, 0);
        for time_ms in (0..best(&store)).rev() {
            better.run = Some(BestRun { time_ms, splits_ms: vec![time_ms; 2000], ..BestRun::default() });
            store.save(better.clone()).unwrap();
            eprintln!("{time_ms}");
        }
    }
    let ((_folder, store), mut random) = (store(), Random::new(1));
    for _ in 0..200 {
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.args(["two_hundred_kills", "--nocapture"]).env(HOME, &store.home);
        let mut saver = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut saved = BufReader::new(saver.stderr.take().unwrap()).lines().map(|line| line.unwrap().parse::<u32>());
        let first = saved.next().unwrap().unwrap();
        std::thread::sleep(Duration::from_micros(random.below(8000) as u64));
        saver.kill().and_then(|()| saver.wait()).unwrap();
        // The kill may cut the last line short, so it is left out.
        let saved: Vec<_> = saved.collect();
        let last = saved.iter().rev().nth(1).map_or(first, |time| time.clone().unwrap());
        assert!(best(&store) <= last);
    }
}

#[test]
fn what_was_stored_in_format_1_loads_whole() {
    let samples = Store::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/1"));
    let (Stored { settings, mut records, cups }, complaints) = load(&samples);
    records.sort_by_key(|record| record.event.kind.name());
    assert_eq!((complaints.len(), records.len(), cups.len()), (0, 2, 1));
    let written = records.iter().map(Unit::text).chain([settings.text(), cups[0].text()]);
    for (name, text) in ["records/draw", "records/race", "settings", "progress/sun"].into_iter().zip(written) {
        let [sample, again] = [fs::read_to_string(samples.home.join(format!("{name}.toml"))).unwrap(), text];
        assert_eq!(sample.lines().skip(1).find(|line| !again.contains(line)), None, "{name}");
    }
}
