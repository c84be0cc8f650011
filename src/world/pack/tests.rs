//! Tests of what is made of a zip file: as people make them, and as nobody should.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;

const TRACK: &str = "format = 1\nkind = 'track'";
const THEME: &str = "format = 1\nkind = 'theme'";
const PRESET: &str = "format = 1\nkind = 'preset'";

/// A zip of these names and texts, whatever they are.
fn zip_of(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, SimpleFileOptions::DEFAULT).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn read(zip: &[u8]) -> Result<Pack, String> {
    Pack::read(Path::new("Kit.zip"), Cursor::new(zip)).map_err(|problem| problem.to_string())
}

fn names_in(files: &[(&str, &str)]) -> Vec<String> {
    read(&zip_of(files)).unwrap().files.into_keys().collect()
}

#[track_caller]
fn assert_refused(zip: &[u8], part: &str) {
    let message = read(zip).unwrap_err();
    assert!(message.starts_with("Kit.zip") && message.contains(part), "{message}");
    assert!(!message.contains(char::is_control), "{message:?}");
}

fn replace_all(zip: &mut [u8], old: &[u8], new: &[u8]) {
    for start in 0..=zip.len() - old.len() {
        if zip[start..].starts_with(old) {
            zip[start..][..new.len()].copy_from_slice(new);
        }
    }
}

/// Changes the unpacked size that the directory states for every file.
fn state_size(zip: &mut [u8], size: u32) {
    const SIZE_FIELD: usize = 24;
    for start in 0..zip.len() {
        if zip[start..].starts_with(b"PK\x01\x02") {
            zip[start + SIZE_FIELD..][..4].copy_from_slice(&size.to_le_bytes());
        }
    }
}

#[test]
fn a_folder_on_top_and_what_systems_and_people_add_change_nothing() {
    let pack = read(&zip_of(&[
        ("README.md", "Have fun"),
        ("My kit/", ""),
        ("My kit/.DS_Store", ""),
        ("My kit/Icon\r", ""),
        ("My kit/Cargo.toml", "[package]"),
        ("My kit/Tracks/Hill.TOML", TRACK),
        ("./My kit/legs/ridge.toml", TRACK),
        ("My kit\\themes\\Moon\\theme.toml", THEME),
        ("My kit/themes/Moon/Rock.png", ""),
        ("My kit/themes/Moon/Thumbs.db", ""),
        ("__MACOSX/My kit/Tracks/._Hill.TOML", "\0"),
    ]))
    .unwrap();
    let names: Vec<&String> = pack.files.keys().collect();
    assert_eq!(names, ["legs/ridge.toml", "themes/moon/Rock.png", "themes/moon/theme.toml", "tracks/hill.toml"]);
    assert_eq!(pack.passed_over().len(), 2);
}

#[test]
fn files_with_no_folders_go_by_their_kinds_with_what_lies_beside_them() {
    assert_eq!(
        names_in(&[("hill.toml", TRACK), ("moon/theme.toml", THEME)]),
        ["themes/moon/theme.toml", "tracks/hill.toml"]
    );
    assert_eq!(names_in(&[("four.toml", PRESET), ("four.hex", "")]), ["presets/four.hex", "presets/four.toml"]);
    assert_eq!(names_in(&[("theme.toml", THEME), ("rock.png", "")]), ["themes/kit/rock.png", "themes/kit/theme.toml"]);
}

#[test]
fn what_is_a_players_own_is_left_out_wherever_it_lies() {
    for kind in ["settings", "record", "progress", "scores", "career"] {
        let text = format!("format = 1\nkind = '{kind}'");
        let files = [("settings.toml", &*text), ("tracks/a.toml", &text), ("records/b.toml", &text), ("c.toml", TRACK)];
        assert_eq!(names_in(&files), ["tracks/c.toml"]);
    }
}

#[test]
fn one_name_that_leads_outside_spoils_the_whole_pack() {
    for name in
        ["../a.toml", "tracks/../../a.txt", "/tmp/a.toml", "\\a", "..\\a.toml", "C:\\a.toml", "c:a", "//host/a", "../"]
    {
        assert_refused(&zip_of(&[("tracks/good.toml", TRACK), (name, "")]), "leads out of the pack");
    }
}

#[test]
fn a_name_that_not_every_system_can_have_is_refused() {
    let long = "x".repeat(251);
    for stem in ["con", "NUL.old", "com1", "LPT²", "aux ", "a:b", "a?", "a\u{1b}[2J", "a\0", "a\u{202e}b", &long] {
        assert_refused(&zip_of(&[(&format!("tracks/{stem}.toml"), TRACK)]), "rename it");
    }
    assert_refused(&zip_of(&[("themes/moon /theme.toml", THEME)]), "rename it");
    assert_refused(&zip_of(&[("themes/moon.2/theme.toml", THEME)]), "use no dot");
    assert_eq!(
        names_in(&[("console.toml", TRACK), ("道 1.5.toml", TRACK)]),
        ["tracks/console.toml", "tracks/道 1.5.toml"]
    );
}

#[test]
fn two_files_that_would_be_one_are_refused() {
    for [one, other] in [["a.toml", "A.toml"], ["caf\u{e9}.toml", "cafe\u{301}.toml"], ["tracks/a.toml", "old/a.toml"]]
    {
        assert_refused(&zip_of(&[(one, TRACK), (other, TRACK)]), "keep one");
    }
    assert_refused(&zip_of(&[("m/theme.toml", THEME), ("m/a.png", ""), ("m/A.PNG", "")]), "keep one");

    let mut zip = zip_of(&[("one.toml", TRACK), ("two.toml", TRACK)]);
    replace_all(&mut zip, b"two.toml", b"one.toml");
    assert_refused(&zip, "the same name");
}

#[test]
fn a_link_is_refused() {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.add_symlink("tracks", "elsewhere", SimpleFileOptions::DEFAULT).unwrap();
    assert_refused(&zip.finish().unwrap().into_inner(), "is a link");
}

#[test]
fn the_limits_hold_to_the_file_and_are_named() {
    let names: Vec<String> = (0..5000).map(|number| format!("{number}.txt")).collect();
    let mut files: Vec<(&str, &str)> = names.iter().map(|name| (name.as_str(), "")).collect();
    files.push(("a.toml", TRACK));
    assert_refused(&zip_of(&files), "limit of 5000");
    assert!(read(&zip_of(&files[1..])).is_ok());

    let mut zip = zip_of(&[("a.toml", TRACK), ("b.toml", TRACK)]);
    state_size(&mut zip, (100 << 20) + 1);
    assert_refused(&zip, "limit of 200 MB");
}

#[test]
fn a_file_that_unpacks_to_more_than_it_states_is_refused() {
    let mut zip = zip_of(&[("a.toml", TRACK), ("a.png", &"\0".repeat(1 << 20))]);
    state_size(&mut zip, TRACK.len() as u32);
    assert_refused(&zip, "\"a.png\" cannot be unpacked");
    assert_refused(&zip, "limit of 200 MB");
}

#[test]
fn what_is_no_pack_is_told_so() {
    let zip = zip_of(&[("a.toml", TRACK)]);
    assert_refused(&zip[..zip.len() - 30], "not a zip file");
    assert_refused(b"", "not a zip file");
    assert_refused(&zip_of(&[("letter.txt", "Dear")]), "no track, theme or other content");
    assert_refused(&zip_of(&[("a.toml", "format = 1\nkind = ")]), "a.toml:2:");
}
