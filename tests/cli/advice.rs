//! A newcomer's mistakes with the files of one folder: each message names the file at fault, and a way out that works.

use crate::sandbox::{RING, Sandbox};
use crate::{assert_refused, files};

const GOOD_TUNE: &str = include_str!("../formats/tunes-1/tunes/uphill.tune");
/// Lines 2 and 5 are wrong.
const BROKEN_TUNE: &str = "tempo 120\nlead on flut\npart a\nchords C | F\nbase 1:8 5\n";

/// `hill.toml` is the ring with these `keys`, and has `climb.tune` and `logo.png` beside it.
fn folder_with(keys: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("hill.toml", format!("{RING}{keys}\n"));
    sandbox.write("climb.tune", GOOD_TUNE);
    image::RgbImage::new(4, 4).save(sandbox.path("logo.png")).unwrap();
    sandbox
}

#[test]
fn check_and_pack_give_every_mistake_of_the_tune_that_a_track_names() {
    let sandbox = folder_with("tune = 'climb'");
    sandbox.run("check hill.toml").exits(0);
    sandbox.write("climb.tune", BROKEN_TUNE);
    for words in ["check hill.toml", "pack hill.toml --out hill.zip"] {
        assert_refused(&sandbox, words, 1, &["climb.tune:2:", "climb.tune:5:"]);
    }
}

#[test]
fn check_finds_a_tune_that_is_broken_or_missing_through_a_theme() {
    let sandbox = folder_with("theme = 'meadow'");
    for path in files(&std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/1/themes/meadow")) {
        sandbox.write(&format!("meadow/{}", path.file_name().unwrap().display()), std::fs::read(&path).unwrap());
    }
    let theme = sandbox.read("meadow/theme.toml");
    let lines: Vec<&str> = theme.lines().filter(|line| !line.starts_with("tune")).collect();
    sandbox.write("meadow/theme.toml", format!("tune = 'climb'\n{}", lines.join("\n")));
    sandbox.write("climb.tune", BROKEN_TUNE);
    for words in ["check hill.toml", "check meadow"] {
        assert_refused(&sandbox, words, 1, &["it needs the tune \"climb\"", "climb.tune:2:"]);
    }
    std::fs::remove_file(sandbox.path("climb.tune")).unwrap();
    assert_refused(&sandbox, "check hill.toml", 1, &["theme.toml:1:8: there is no tune \"climb\""]);
}

#[test]
fn a_slip_in_a_name_is_matched_with_the_files_beside_the_track() {
    for tune in ["clim", "climb.tune"] {
        let sandbox = folder_with(&format!("tune = '{tune}'"));
        for words in ["check hill.toml", "run hill.toml"] {
            assert_refused(&sandbox, words, 1, &["did you mean \"climb\"?"]);
        }
    }
    let cases = [
        ("logo", "write \"logo.png\""),
        ("lgo.png", "did you mean \"logo.png\"?"),
        ("banner.png", "put it beside the track"),
        ("photo.jpg", "only PNG works"),
        ("submarine", "the editor shows"),
    ];
    for (picture, advice) in cases {
        let sandbox = folder_with(&format!("pictures = [{{ picture = '{picture}', x = 0, y = -40 }}]"));
        assert_refused(&sandbox, "check hill.toml", 1, &[advice]);
    }
}

#[test]
fn a_word_that_is_the_stem_of_a_file_is_told_of_that_file() {
    let sandbox = folder_with("");
    for words in ["run hill", "check hill", "pack hill --out a.zip", "shot ring.toml --at 0 --preset hill --out a.png"]
    {
        assert_refused(&sandbox, words, 1, &["did you mean the file \"hill.toml\"?"]);
    }
    assert_refused(&sandbox, "run ring.toml --car hill", 2, &["did you mean the file \"hill.toml\"?"]);
    assert_refused(&sandbox, "listen climb", 1, &["did you mean the file \"climb.tune\"?"]);
    assert!(!sandbox.run("run mountain").exits(1).stderr.contains("did you mean"));
}

#[test]
fn a_file_of_the_wrong_kind_is_told_what_it_is_for() {
    let sandbox = folder_with("");
    sandbox.write("ember.gpl", "GIMP Palette\n0 0 0\n255 255 255\n");
    let cases = [
        ("shot ring.toml --at 0 --preset ember.gpl --out a.png", "write palette = \"ember.gpl\" in a preset"),
        ("run logo.png", "logo.png: this is a picture"),
        ("run ring.toml --car climb.tune", "this is a tune"),
        ("replay logo.png --verify", "this is a picture"),
        ("listen hill.toml", "this is a track, but a tune is needed"),
        ("install hill.toml", "rasterway pack \"hill.toml\""),
    ];
    for (words, advice) in cases {
        assert_refused(&sandbox, words, 1, &[advice]);
    }
}

#[test]
fn pack_names_the_users_file_and_not_its_place_in_the_zip() {
    let sandbox = folder_with("pictures = [{ picture = 'logo.png', x = 0, y = 0 }]");
    let ended = sandbox.run("pack hill.toml --out kit.zip").exits(1).says("hill.toml:8:13: \"logo.png\" stands on");
    assert!(!ended.stderr.contains("kit.zip/"), "{}", ended.stderr);
}

#[test]
fn a_folder_with_no_content_is_named_and_not_a_file_that_it_lacks() {
    let sandbox = Sandbox::new();
    sandbox.write("notes/todo.md", "");
    for words in ["check notes", "pack notes --out notes.zip"] {
        assert_refused(&sandbox, words, 1, &["notes: this folder has no theme.toml"]);
    }
}
