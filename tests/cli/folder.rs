//! A user's own content, through the command line: their folder, `generate`, `check`, `export` and the examples in
//! the documentation.

use std::fs;
use std::ops::Deref;
use std::path::{Path, PathBuf};

use image::{GrayImage, RgbImage};
use serde_json::{Value, json};

use crate::sandbox::{Ended, Sandbox};
use crate::{files, items, picture, with_id};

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

    fn run(&self, arguments: &str) -> Ended {
        let output = self.command(arguments).env("RASTERWAY_HOME", self.path("")).output().unwrap();
        Ended::new(arguments, output)
    }

    /// Returns what it printed.
    #[track_caller]
    fn succeeds(&self, arguments: &str) -> String {
        self.run(arguments).exits(0).stdout
    }

    fn json(&self, arguments: &str) -> Value {
        self.run(&format!("{arguments} --json")).json()
    }

    fn shot(&self, arguments: &str) -> RgbImage {
        self.succeeds(&format!("shot {arguments} --at 1 --rivals 0 --size 320x240 --out shot.png"));
        picture(self, "shot.png")
    }
}

/// The files in a folder and those within it that have this extension.
fn files_of_type(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut paths = files(folder);
    paths.retain(|path| path.extension().is_some_and(|own| own == extension));
    paths
}

#[test]
fn the_examples_in_the_documentation_install_and_race() {
    let home = Home::new();
    let pages = [include_str!("../../docs/tracks.md"), include_str!("../../docs/presets.md")];
    for block in pages.iter().flat_map(|page| page.split("```toml").skip(1)) {
        let example = block.split("```").next().unwrap().trim_start();
        // The first line of a whole file is a comment that names it.
        if let Some(name) = example.lines().next().unwrap().strip_prefix("# ") {
            home.write(name, example);
        }
    }
    home.succeeds("check tracks/harbour.toml cups/seaside.toml cars/dart.toml bodies/doorstop.toml");
    home.succeeds("check presets/low.toml presets/dusk.toml");
    let list = home.json("list");
    assert_eq!(with_id(&list["stages"], "harbour")["kind"], "track");
    assert_eq!(with_id(&list["cars"], "dart")["paints"], 1);
    assert!(items(&list["cups"]).contains(&json!("seaside")));
    assert_eq!(home.json("run HARBOUR --car dart --laps 1 --rivals 3 --autopilot")["finished"], true);

    // The example's paint shows only if its faces are wound as the page says.
    let frame = home.shot("harbour --car dart");
    let painted = frame.pixels().filter(|pixel| pixel.0 == [0x70, 0xD0, 0x28]);
    assert!(painted.count() > 1000);
}

#[test]
fn a_users_theme_is_listed_and_looks_just_like_the_built_in_one_that_it_copies() {
    let home = Home::new();
    home.install_theme();
    home.write_track("tracks/twin.toml", &format!("theme = \"coast\"\nname = \"square\"\n{SQUARE}"));
    let list = home.json("list");
    assert!(items(&list["themes"]).contains(&json!("mine")));
    assert_eq!(with_id(&list["stages"], "square")["theme"], "mine");
    assert!(home.shot("square") == home.shot("twin"));
}

#[test]
fn a_bad_file_hides_no_other() {
    let home = Home::new();
    home.write("tracks/broken.toml", b"\xFF\xFE");
    home.write("cars/broken.toml", "gears = [");
    home.write_track("tracks/square.toml", SQUARE);
    let list = home.json("list");
    let is_listed = |id: &str| items(&list["stages"]).iter().any(|stage| stage["id"] == id);
    assert!(is_listed("square") && !is_listed("broken"));
    assert_eq!(home.json("run square --laps 1 --rivals 1 --autopilot")["finished"], true);
}

#[test]
fn a_broken_file_that_hides_a_built_in_one_stops_only_what_asks_for_it_by_name() {
    let home = Home::new();
    for file in ["cars/comet.toml", "bodies/bison.toml", "themes/coast/theme.toml", "tracks/headland.toml"] {
        home.write(file, "format = 1\nkind = oops");
    }
    let shot = home.run("shot riviera --car bison --at 0 --rivals 0 --size 320x240 --out shot.png").exits(0);
    shot.says("warning: ").says("comet.toml:2:").says("bison.toml:2:").says("theme.toml:2:");
    home.run("run riviera --car comet").exits(1).says("comet.toml:2:");
    home.run("run headland").exits(1).says("headland.toml:2:");
}

#[test]
fn a_themes_picture_is_found_whatever_its_letter_case_and_its_folder_can_be_checked() {
    let home = Home::new();
    home.install_theme();
    fs::rename(home.path("themes/mine/clouds.png"), home.path("themes/mine/Clouds.PNG")).unwrap();
    home.shot("square");
    assert!(home.succeeds("check themes/mine").contains("a theme of"));
}

/// Installs the example of the docs as the theme `mine`, with one change, and with the same picture under each name.
fn install_example_theme(home: &Home, from: &str, to: &str) {
    let example = include_str!("../../docs/themes.md").split("```").nth(1).unwrap().trim_start_matches("toml");
    home.write("themes/mine/theme.toml", example.replace(from, to));
    for name in ["hills", "tree", "post", "sign", "gantry"] {
        RgbImage::new(8, 8).save(home.path(&format!("themes/mine/{name}.png"))).unwrap();
    }
}

#[test]
fn a_dense_theme_is_refused_on_a_long_track_and_not_on_a_short_one() {
    let home = Home::new();
    let rows = r#"{ pictures = ["tree"], every = 1, beyond = [2, 20] },"#.repeat(300);
    install_example_theme(&home, "rows = [", &format!("rows = [{rows}"));
    home.write_track("tracks/short.toml", &format!("theme = \"mine\"\n{SQUARE}"));
    home.succeeds("check tracks/short.toml");
    home.run("check themes/mine").exits(0).says("will be refused");

    home.write_track("tracks/long.toml", &format!("theme = \"mine\"\n{}", SQUARE.replace("200", "8000")));
    for command in ["check tracks/long.toml", "check themes/mine", "shot long --at 0 --rivals 0 --out shot.png"] {
        home.run(command).exits(1).says("limit of 800 MB");
    }
}

#[test]
fn a_theme_with_too_many_large_pictures_is_refused() {
    let home = Home::new();
    let keys: String = (0..100).map(|number| format!("large-{number} = {{ height = 9 }}\n")).collect();
    install_example_theme(&home, "[pictures]\n", &format!("[pictures]\n{keys}"));
    GrayImage::new(4096, 4096).save(home.path("large.png")).unwrap();
    for number in 0..100 {
        fs::hard_link(home.path("large.png"), home.path(&format!("themes/mine/large-{number}.png"))).unwrap();
    }
    home.run("check themes/mine").exits(1).says("limit of 800 MB");
}

#[test]
fn a_picture_looks_the_same_however_a_paint_program_saved_it() {
    let home = Home::new();
    home.install_theme();
    let shot_with = |picture: &str| {
        let picture = format!("{}/tests/pictures/{picture}.png", env!("CARGO_MANIFEST_DIR"));
        for own in files_of_type(&home.path("themes/mine"), "png") {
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
        home.run("shot square --at 0 --out shot.png").exits(1).says("is not a picture's name");
    }
    home.write_track("tracks/square.toml", &format!("theme = \"../out/themes/alpine\"\n{SQUARE}"));
    home.run("run square").exits(1).says("there is no theme");
    home.write("car.toml", home.read("out/cars/comet.toml").replace("\"comet\"", "\"../out/bodies/comet\""));
    home.run("check car.toml").exits(1).says("there is no body");
}

#[cfg(unix)]
#[test]
fn a_theme_cannot_reach_outside_its_folder_by_a_link() {
    let home = Home::new();
    home.install_theme();
    fs::rename(home.path("themes/mine/clouds.png"), home.path("outside.png")).unwrap();
    std::os::unix::fs::symlink(home.path("outside.png"), home.path("themes/mine/clouds.png")).unwrap();
    home.run("shot square --at 0 --out shot.png").exits(1).says("this is a link");
}

#[test]
fn what_is_exported_is_all_the_content_and_loads_from_a_users_folder() {
    let home = Home::new();
    let built_in = home.json("list");
    home.succeeds("export .");
    assert_eq!(home.json("list"), built_in);
    for shelf in ["tracks", "cars", "bodies", "themes", "cups", "roll", "draw"] {
        let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
        let folder = assets.join(shelf);
        for file in [files_of_type(&folder, "toml"), files_of_type(&folder, "png")].concat() {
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
    home.run("export out").exits(0).says("comet.toml: kept");
    assert_eq!(home.read("out/cars/comet.toml"), "mine");
    assert!(home.succeeds("export out").starts_with("out: 0 files written"));
    home.run("export out/cars/comet.toml").exits(1).says("cannot be written");
}

#[test]
fn a_word_gives_a_good_track_whatever_is_installed() {
    let home = Home::new();
    let other = Home::new();
    other.write("themes/aardvark/theme.toml", "");
    home.succeeds("generate Ærø --out word.toml");
    assert_eq!(home.read("word.toml"), other.succeeds("generate Ærø"));
    assert!(home.succeeds("check word.toml").contains(" 0 wall hits"));
}

/// How many pixels near the right edge of a map have the colour that marks a tight bend.
fn red_at_the_right(map: &RgbImage) -> usize {
    let is_marked = |x: u32, [red, green, blue]: [u8; 3]| x > 1150 && red > 240 && green < 70 && blue < 80;
    map.enumerate_pixels().filter(|(x, _, pixel)| is_marked(*x, pixel.0)).count()
}

#[test]
fn check_gives_every_problem_and_still_maps_a_track_with_a_tight_bend() {
    let home = Home::new();
    let points = "points = [\n{x=0,y=0},\n{x=300,y=0},\n{x=900,y=0},\n{x=400,y=1},\n{x=300,y=300},\n{x=0,y=300}]";
    home.write_track("bad.toml", &format!("widht = 9\nlaps = 0\n{points}"));
    let messages = home.run("check bad.toml --map bad.png").exits(1).stderr;
    let problems = messages.lines().filter_map(|line| line.strip_prefix("error: bad.toml:"));
    let lines: Vec<&str> = problems.filter_map(|problem| problem.split(':').next()).collect();
    assert_eq!(lines, ["3", "4", "8"], "{messages}");

    home.write_track("good.toml", &points.replace("{x=900,y=0},", "").replace("x=400,y=1", "x=400,y=100"));
    home.succeeds("check good.toml --map good.png");
    assert!(red_at_the_right(&picture(&home, "bad.png")) > 200);
    assert_eq!(red_at_the_right(&picture(&home, "good.png")), 0);
    home.run("check good.toml bad.toml --map two.png").exits(2).says("one track");
}
