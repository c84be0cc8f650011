//! Content goes from one user to another: in a pack, or as files that find each other.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::sandbox::{RING, Sandbox};
use crate::{assert_refused, files, items, picture};

const SHOT: &str = "--at 0 --rivals 0 --size 320x240 --out frame.png";

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats").join(name)
}

/// Puts in `folder` a track `mine` in the theme `meadow`, and much that it does not need.
fn lay_out(sandbox: &Sandbox, folder: &str) {
    for shelf in ["themes", "cars", "bodies", "presets", "cups", "tracks"] {
        for path in files(&sample("1").join(shelf)) {
            let name = path.strip_prefix(sample("1")).unwrap();
            sandbox.write(&format!("{folder}/{}", name.display()), fs::read(&path).unwrap());
        }
    }
    sandbox.write(&format!("{folder}/themes/meadow/unused.png"), "");
    sandbox.write(&format!("{folder}/tracks/mine.toml"), format!("{RING}theme = \"meadow\"\n"));
}

fn maker() -> Sandbox {
    let maker = Sandbox::new();
    lay_out(&maker, "home");
    maker
}

/// Somebody with nothing but the pack of what `maker` names, as `kit.zip`.
fn friend_of(maker: &Sandbox, names: &str) -> Sandbox {
    maker.run(&format!("pack {names} --out kit.zip")).exits(0);
    let friend = Sandbox::new();
    fs::copy(maker.path("kit.zip"), friend.path("kit.zip")).unwrap();
    friend
}

fn frame(sandbox: &Sandbox, options: &str) -> image::RgbImage {
    sandbox.run(&format!("shot {options} {SHOT}")).exits(0);
    picture(sandbox, "frame.png")
}

/// Less the pictures.
fn names_in_pack(sandbox: &Sandbox) -> Vec<String> {
    let zip = ZipArchive::new(File::open(sandbox.path("kit.zip")).unwrap()).unwrap();
    zip.file_names().map(|name| name.unwrap().into_owned()).filter(|name| !name.ends_with(".png")).collect()
}

fn write_zip(sandbox: &Sandbox, files: &[(&str, &str)]) {
    let mut zip = ZipWriter::new(File::create(sandbox.path("kit.zip")).unwrap());
    for (name, text) in files {
        zip.start_file(name, SimpleFileOptions::DEFAULT).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
}

fn everything_in(sandbox: &Sandbox) -> BTreeMap<PathBuf, Vec<u8>> {
    files(&sandbox.path("")).into_iter().map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

#[test]
fn a_friend_sees_what_the_maker_does_from_the_pack_and_after_installing_it() {
    let maker = maker();
    let friend = friend_of(&maker, "mine dart low");
    let made = frame(&maker, "mine --car dart --preset low");
    assert!(frame(&friend, "kit.zip") == made);
    assert!(frame(&friend, "kit.zip --preset standard") != made);
    friend.run("check kit.zip").exits(0);
    assert!(!friend.path("home").exists());

    friend.run("install kit.zip").exits(0);
    assert!(frame(&friend, "mine --car dart --preset low") == made);
    let again = friend.run("install kit.zip --json").json();
    assert!(items(&again["contents"]).iter().all(|piece| piece["outcome"] == "already there"), "{again}");
}

#[test]
fn a_pack_holds_what_is_needed_however_deep_and_nothing_else() {
    let maker = maker();
    maker.run("export home").exits(0);
    maker.write("duo.toml", "format = 1\nkind = 'cup'\ntracks = ['mine', 'riviera']");
    maker.run("pack duo.toml --out kit.zip").exits(0);
    assert_eq!(names_in_pack(&maker), ["cups/duo.toml", "themes/meadow/theme.toml", "tracks/mine.toml"]);
    let zip = ZipArchive::new(File::open(maker.path("kit.zip")).unwrap()).unwrap();
    assert!(zip.index_for_name("themes/meadow/unused.png").is_none());

    maker.run("run mine --car dart --rivals 0 --seconds 2 --save-replay lap.toml").exits(0);
    let friend = friend_of(&maker, "lap.toml");
    let expected = ["bodies/doorstop.toml", "cars/dart.toml", "replays/lap.toml", "themes/meadow/theme.toml"];
    assert_eq!(names_in_pack(&maker), expected);
    assert_eq!(friend.run("replay kit.zip --verify").exits(0).stderr, "");
}

#[test]
fn the_same_content_gives_the_same_bytes_wherever_it_lies() {
    let maker = maker();
    maker.run("pack mine dart --out kit.zip").exits(0);
    let other = Sandbox::new();
    lay_out(&other, "work");
    other.run("pack work/cars/dart.toml work/tracks/mine.toml --out kit.zip").exits(0);
    assert!(fs::read(maker.path("kit.zip")).unwrap() == fs::read(other.path("kit.zip")).unwrap());
}

#[test]
fn what_could_not_be_installed_is_not_packed() {
    let sandbox = Sandbox::new();
    sandbox.write("lost.toml", format!("{RING}theme = \"meadow\"\n"));
    sandbox.write("aux.toml", RING);
    sandbox.write("old/ring.toml", format!("{RING}laps = 1\n"));
    assert_refused(&sandbox, "pack lost.toml --out kit.zip", 1, &["lost.toml:8:", "no theme \"meadow\""]);
    assert_refused(&sandbox, "pack aux.toml --out kit.zip", 1, &["device on Windows"]);
    assert_refused(&sandbox, "pack ring.toml old/ring.toml --out kit.zip", 1, &["two different files"]);
    assert_refused(&sandbox, "pack rivera --out kit.zip", 1, &["did you mean \"riviera\""]);
    assert_refused(&sandbox, "pack ring.toml --out lost.toml", 1, &["is not a pack"]);
    assert!(!sandbox.path("kit.zip").exists());
}

#[test]
fn a_different_file_is_replaced_only_when_that_is_asked_for() {
    let friend = friend_of(&maker(), "mine");
    friend.write("home/tracks/Mine.toml", RING);
    let before = everything_in(&friend);
    assert_refused(&friend, "install kit.zip", 1, &["Mine.toml", "--replace"]);
    assert!(everything_in(&friend) == before);

    friend.run("install kit.zip --replace").exits(0);
    assert!(friend.read("home/tracks/Mine.toml").contains("meadow"));
    assert_eq!(files(&friend.path("home/tracks")).len(), 1);
}

#[test]
fn one_bad_file_keeps_the_whole_pack_out() {
    let sandbox = Sandbox::new();
    let misspelt = RING.replace("width", "widht");
    for (bad, message) in [
        (("tracks/z.toml", &*misspelt), "kit.zip/tracks/z.toml:3:1"),
        (("cups/z.toml", "format = 1\nkind = 'cup'\ntracks = ['gone']"), "no track \"gone\""),
        (("pictures/z.png", "not a picture"), "z.png"),
        (("../z.toml", RING), "leads out of the pack"),
    ] {
        write_zip(&sandbox, &[("tracks/a.toml", RING), bad]);
        assert_refused(&sandbox, "install kit.zip", 1, &[message]);
        assert_refused(&sandbox, "check kit.zip", 1, &[message]);
        assert!(!sandbox.path("home").exists() && !sandbox.path("z.toml").exists());
    }
}

#[test]
fn only_content_is_installed_and_hiding_a_built_in_one_is_told() {
    let sandbox = Sandbox::new();
    let settings = fs::read_to_string(sample("1/settings.toml")).unwrap();
    write_zip(&sandbox, &[("a/tracks/riviera.toml", RING), ("a/settings.toml", &settings), ("a/README.txt", "")]);
    sandbox.run("install kit.zip").exits(0).says("hides the built-in track \"riviera\"").says("settings.toml: passed");
    assert_eq!(files(&sandbox.path("home")), [sandbox.path("home/tracks/riviera.toml")]);
}

#[test]
fn a_built_in_preset_goes_with_a_pack_but_is_not_copied_into_the_folder() {
    let maker = Sandbox::new();
    let friend = friend_of(&maker, "ring.toml presets/classic");
    assert!(frame(&friend, "kit.zip") == frame(&maker, "ring.toml --preset classic"));
    assert_eq!(friend.run("install kit.zip").exits(0).stderr, "");
    assert_eq!(files(&friend.path("home")), [friend.path("home/tracks/ring.toml")]);
}

#[cfg(unix)]
#[test]
fn nothing_is_written_through_a_link_in_the_folder() {
    use std::os::unix::fs::symlink;
    let maker = maker();
    for (link, target) in [("themes", "outside"), ("themes/meadow", "outside"), ("tracks/mine.toml", "outside/keep")] {
        let friend = friend_of(&maker, "mine");
        friend.write("outside/keep", "");
        let link = friend.path("home").join(link);
        fs::create_dir_all(link.parent().unwrap()).unwrap();
        symlink(friend.path(target), link).unwrap();
        let before = everything_in(&friend);
        assert_refused(&friend, "install kit.zip --replace", 1, &["this is a link"]);
        assert!(everything_in(&friend) == before);
    }
}

#[test]
fn a_pack_of_several_stages_says_how_to_choose() {
    let friend = friend_of(&maker(), "mine harbour");
    friend.run("run kit.zip --seconds 1").exits(0).says("the track \"harbour\" is used").says("kit.zip/mine");
    assert_eq!(friend.run("run kit.zip/mine --rivals 0 --json").json()["finished"], true);
    assert_refused(&friend, "run kit.zip/nine", 1, &["did you mean \"mine\""]);
}

#[test]
fn files_that_are_laid_out_or_lie_side_by_side_find_each_other_before_the_users_own() {
    let made = frame(&maker(), "mine --car dart");
    let friend = Sandbox::new();
    lay_out(&friend, "kit");
    friend.write("home/themes/meadow/theme.toml", "broken");
    assert!(frame(&friend, "kit/tracks/mine.toml --car dart") == made);
    let from_within = friend.command("run mine.toml --car dart").current_dir(friend.path("kit/tracks")).output();
    assert!(from_within.unwrap().status.success());

    let made = frame(&friend, "kit/tracks/mine.toml");
    fs::rename(friend.path("kit/tracks/mine.toml"), friend.path("kit/mine.toml")).unwrap();
    assert!(frame(&friend, "kit/mine.toml") == made);
    fs::rename(friend.path("kit/themes/meadow"), friend.path("kit/meadow")).unwrap();
    assert!(frame(&friend, "kit/mine.toml") == made);
}

#[test]
fn files_that_are_checked_together_find_each_other() {
    let sandbox = Sandbox::new();
    lay_out(&sandbox, "kit");
    sandbox.write("far/mine.toml", sandbox.read("kit/tracks/mine.toml"));
    sandbox.run("check far/mine.toml").exits(1).says("no theme \"meadow\"");
    assert_eq!(sandbox.run("check far/mine.toml kit/themes/meadow").exits(0).stderr, "");
}

#[test]
fn a_replay_says_what_it_has_to_do_without() {
    let maker = maker();
    maker.run("run mine --car dart --rivals 0 --seconds 2 --save-replay lap.toml").exits(0);
    let friend = Sandbox::new();
    friend.write("kit/replays/lap.toml", maker.read("lap.toml"));
    let verified = friend.run("replay kit/replays/lap.toml --verify").exits(0);
    let verified = verified.says("no theme \"meadow\" here, so \"coast\" is used").says("no body \"doorstop\"");
    assert_eq!(verified.stderr.lines().count(), 2);
    assert_eq!(items(&friend.run("check kit/replays/lap.toml --json").json()["warnings"]).len(), 2);

    lay_out(&friend, "kit");
    assert_eq!(friend.run("replay kit/replays/lap.toml --verify").exits(0).stderr, "");
    friend.write("kit/cars/dart.toml", friend.read("kit/cars/dart.toml").replace("Lime", "Lemon"));
    friend.run("replay kit/replays/lap.toml --verify").says("the car \"dart\" here is not the one");
}

#[test]
fn the_sample_pack_is_a_hill_climb_with_its_tune_and_picture_in_four_colours() {
    let sandbox = Sandbox::new();
    fs::copy(sample("packs-1/hill.zip"), sandbox.path("kit.zip")).unwrap();
    let tried = frame(&sandbox, "kit.zip");
    let colours: BTreeSet<[u8; 3]> = tried.pixels().map(|pixel| pixel.0).collect();
    assert_eq!(colours, [[0x10, 0x10, 0x20], [0x30, 0x90, 0xA0], [0xD0, 0x50, 0x90], [0xF0, 0xF0, 0xE0]].into());

    sandbox.run("install kit.zip").exits(0);
    assert!(frame(&sandbox, "hill --preset four") == tried);
    assert_eq!(sandbox.run("run hill --rivals 0 --json").json()["finished"], true);
    let names = ["presets/four.hex", "presets/four.toml", "tracks/hill.toml", "tunes/climb.tune"];
    for given in ["hill four", "home"] {
        sandbox.run(&format!("pack {given} --out kit.zip")).exits(0);
        assert_eq!(names_in_pack(&sandbox), names);
    }
    assert_eq!(items(&sandbox.run("check home --json").json()["files"]).len(), 4);
}

#[test]
fn no_output_replaces_a_picture_that_has_been_found_beside_the_stage() {
    let sandbox = Sandbox::new();
    lay_out(&sandbox, "kit");
    let picture = "kit/themes/meadow/unused.png";
    assert_refused(&sandbox, &format!("shot kit/tracks/mine.toml --at 0 --out {picture}"), 1, &["also an input"]);
}
