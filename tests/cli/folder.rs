//! A user's own content, through the command line: their folder, `generate`, `check`, `export` and the examples in
//! the documentation.

use std::fs;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::process::Output;

use serde_json::{Value, json};

use crate::Sandbox;

const SQUARE: &str = "points = [{x=0,y=0}, {x=200,y=0}, {x=200,y=200}, {x=0,y=200}]\n";

/// A user's folder, which commands also run in.
struct Home(Sandbox);

impl Deref for Home {
    type Target = Sandbox;

    fn deref(&self) -> &Sandbox {
        &self.0
    }
}

impl Home {
    fn new() -> Self {
        Self(Sandbox::new())
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn write_track(&self, name: &str, keys: &str) {
        self.write(name, format!("format = 1\nkind = \"track\"\n{keys}"));
    }

    /// Installs a copy of a built-in theme as `mine`, and a track in it as `square`.
    fn install_theme(&self) {
        self.succeeds("export out");
        fs::create_dir(self.path("themes")).unwrap();
        fs::rename(self.path("out/themes/coast"), self.path("themes/mine")).unwrap();
        self.write_track("tracks/square.toml", &format!("theme = \"mine\"\n{SQUARE}"));
    }

    fn run(&self, arguments: &str) -> Output {
        self.command(arguments).env("RASTERWAY_HOME", self.path("")).output().unwrap()
    }

    /// Returns what it printed.
    fn succeeds(&self, arguments: &str) -> String {
        let output = self.run(arguments);
        assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// Returns its messages.
    fn fails(&self, arguments: &str, status: i32) -> String {
        let output = self.run(arguments);
        assert_eq!(output.status.code(), Some(status), "{arguments}: {output:?}");
        String::from_utf8(output.stderr).unwrap()
    }

    fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.succeeds(&format!("{arguments} --json"))).unwrap()
    }

    fn shot(&self, arguments: &str) -> image::RgbImage {
        self.succeeds(&format!("shot {arguments} --at 1 --rivals 0 --size 320x240 --out shot.png"));
        image::open(self.path("shot.png")).unwrap().into_rgb8()
    }
}

/// The files in a folder and those within it that have this extension.
fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    crate::files(folder).into_iter().filter(|path| path.extension().is_some_and(|own| own == extension)).collect()
}

fn listed<'a>(list: &'a Value, id: &str) -> Option<&'a Value> {
    list.as_array().unwrap().iter().find(|entry| entry["id"] == id)
}

#[test]
fn the_examples_in_the_documentation_install_and_race() {
    let home = Home::new();
    let pages = [include_str!("../../docs/tracks.md"), include_str!("../../docs/renderer.md")];
    for block in pages.iter().flat_map(|page| page.split("```toml").skip(1)) {
        let example = block.split("```").next().unwrap().trim_start();
        home.write(example.lines().next().unwrap().trim_start_matches("# "), example);
    }
    home.succeeds("check tracks/harbour.toml cups/seaside.toml cars/dart.toml bodies/doorstop.toml presets/low.toml");
    let list = home.json("list");
    assert_eq!(listed(&list["stages"], "harbour").unwrap()["kind"], "track");
    assert_eq!(listed(&list["cars"], "dart").unwrap()["paints"], 1);
    assert!(list["cups"].as_array().unwrap().contains(&json!("seaside")));
    assert_eq!(home.json("run HARBOUR --car dart --laps 1 --rivals 3 --autopilot")["finished"], true);

    // The example's paint shows only if its faces are wound as the page says.
    assert!(home.shot("harbour --car dart").pixels().filter(|pixel| pixel.0 == [0x70, 0xD0, 0x28]).count() > 1000);
}

#[test]
fn a_users_theme_is_listed_and_looks_just_like_the_built_in_one_that_it_copies() {
    let home = Home::new();
    home.install_theme();
    home.write_track("tracks/twin.toml", &format!("theme = \"coast\"\nname = \"square\"\n{SQUARE}"));
    let list = home.json("list");
    assert!(list["themes"].as_array().unwrap().contains(&json!("mine")));
    assert_eq!(listed(&list["stages"], "square").unwrap()["theme"], "mine");
    assert!(home.shot("square") == home.shot("twin"));
}

#[test]
fn a_bad_file_hides_no_other() {
    let home = Home::new();
    home.write("tracks/broken.toml", b"\xFF\xFE");
    home.write("cars/broken.toml", "gears = [");
    home.write_track("tracks/square.toml", SQUARE);
    let list: Value = serde_json::from_slice(&home.run("list --json").stdout).unwrap();
    assert!(listed(&list["stages"], "square").is_some() && listed(&list["stages"], "broken").is_none());
    assert_eq!(home.json("run square --laps 1 --rivals 1 --autopilot")["finished"], true);
}

#[test]
fn a_picture_looks_the_same_however_a_paint_program_saved_it() {
    let home = Home::new();
    home.install_theme();
    let shot_with = |picture: &str| {
        let picture = format!("{}/tests/pictures/{picture}.png", env!("CARGO_MANIFEST_DIR"));
        for own in files(&home.path("themes/mine"), "png") {
            fs::copy(&picture, own).unwrap();
        }
        home.shot("square")
    };
    let plain = shot_with("plain");
    for picture in ["indexed", "grey", "grey-keyed", "16-bit", "interlaced", "soft-edges"] {
        assert!(shot_with(picture) == plain, "{picture}");
    }
    assert!(shot_with("many-colours") != plain);
}

#[test]
fn shared_content_cannot_name_a_file_outside_its_own_folder() {
    let home = Home::new();
    home.install_theme();
    let theme = home.read("themes/mine/theme.toml");
    fs::copy(home.path("themes/mine/clouds.png"), home.path("themes/outside.png")).unwrap();
    for name in ["../outside", "..\\outside", &home.path("themes/outside").to_string_lossy()] {
        home.write("themes/mine/theme.toml", theme.replace("\"clouds\"", &format!("'{name}'")));
        assert!(home.fails("shot square --at 0 --out shot.png", 1).contains("is not a picture's name"), "{name}");
    }
    home.write_track("tracks/square.toml", &format!("theme = \"../out/themes/alpine\"\n{SQUARE}"));
    assert!(home.fails("run square", 1).contains("there is no theme"));
    home.write("car.toml", home.read("out/cars/comet.toml").replace("\"comet\"", "\"../out/bodies/comet\""));
    assert!(home.fails("check car.toml", 1).contains("there is no body"));
}

#[cfg(unix)]
#[test]
fn a_theme_cannot_reach_outside_its_folder_by_a_link() {
    let home = Home::new();
    home.install_theme();
    fs::rename(home.path("themes/mine/clouds.png"), home.path("outside.png")).unwrap();
    std::os::unix::fs::symlink(home.path("outside.png"), home.path("themes/mine/clouds.png")).unwrap();
    assert!(home.fails("shot square --at 0 --out shot.png", 1).contains("this is a link"));
}

#[test]
fn what_is_exported_is_all_the_content_and_loads_from_a_users_folder() {
    let home = Home::new();
    let built_in = home.json("list");
    home.succeeds("export .");
    assert_eq!(home.json("list"), built_in);
    for shelf in ["tracks", "cars", "bodies", "themes", "cups", "roll", "draw"] {
        let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
        for file in ["toml", "png"].into_iter().flat_map(|extension| files(&assets.join(shelf), extension)) {
            let exported = home.path("").join(file.strip_prefix(&assets).unwrap());
            assert!(fs::read(&exported).unwrap() == fs::read(file).unwrap(), "{}", exported.display());
        }
    }
    home.succeeds("check tracks/riviera.toml cars/comet.toml bodies/comet.toml themes/coast/theme.toml");
}

#[test]
fn export_keeps_a_file_that_differs_and_says_so() {
    let home = Home::new();
    home.write("out/cars/comet.toml", "mine");
    let output = home.run("export out");
    assert!(output.status.success() && String::from_utf8_lossy(&output.stderr).contains("comet.toml: kept"));
    assert_eq!(home.read("out/cars/comet.toml"), "mine");
    assert!(home.succeeds("export out").starts_with("out: 0 files written"));
    assert!(home.fails("export out/cars/comet.toml", 1).contains("cannot be written"));
}

#[test]
fn a_word_gives_a_good_track_whatever_is_installed() {
    let (home, other) = (Home::new(), Home::new());
    other.write("themes/aardvark/theme.toml", "");
    home.succeeds("generate Ærø --out word.toml");
    assert_eq!(home.read("word.toml"), other.succeeds("generate Ærø"));
    assert!(home.succeeds("check word.toml").contains(" 0 wall hits"));
}

#[test]
fn check_gives_every_problem_and_still_maps_a_track_with_a_tight_bend() {
    let home = Home::new();
    let points = "points = [\n{x=0,y=0},\n{x=300,y=0},\n{x=900,y=0},\n{x=400,y=1},\n{x=300,y=300},\n{x=0,y=300}]";
    home.write_track("bad.toml", &format!("widht = 9\nlaps = 0\n{points}"));
    let messages = home.fails("check bad.toml --map bad.png", 1);
    let lines: Vec<&str> =
        messages.lines().filter_map(|line| line.strip_prefix("error: bad.toml:")?.split(':').next()).collect();
    assert_eq!(lines, ["3", "4", "8"], "{messages}");

    home.write_track("good.toml", &points.replace("{x=900,y=0},", "").replace("x=400,y=1", "x=400,y=100"));
    home.succeeds("check good.toml --map good.png");
    let red = |name: &str| {
        let map = image::open(home.path(name)).unwrap().into_rgb8();
        map.enumerate_pixels()
            .filter(|(x, _, pixel)| *x > 1150 && pixel[0] > 240 && pixel[1] < 70 && pixel[2] < 80)
            .count()
    };
    assert!(red("bad.png") > 200 && red("good.png") == 0);
    assert!(home.fails("check good.toml bad.toml --map two.png", 2).contains("one track"));
}
