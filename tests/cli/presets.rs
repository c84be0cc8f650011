//! Presets of old machines: their colours and their sizes, in every picture that a command takes.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, RgbImage};

use crate::sandbox::{RING, Sandbox};
use crate::{files, picture};

/// Those of the sample's two palette files.
const DUSK: [[u8; 3]; 4] = [[43, 27, 61], [122, 59, 94], [224, 138, 91], [255, 241, 199]];

/// A sandbox with a ring to race on, and the sample preset in `folder`.
fn with_dusk_in(folder: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("ring.toml", RING);
    for path in files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/palettes-1")) {
        sandbox.write(&format!("{folder}/{}", path.file_name().unwrap().display()), fs::read(path).unwrap());
    }
    sandbox
}

fn shot(sandbox: &Sandbox, options: &str) -> RgbImage {
    sandbox.run(&format!("shot ring.toml --at 0 --rivals 1 --out frame.png {options}")).exits(0);
    picture(sandbox, "frame.png")
}

fn colours(picture: &RgbImage) -> HashSet<[u8; 3]> {
    picture.pixels().map(|pixel| pixel.0).collect()
}

#[test]
fn a_race_a_menu_the_lab_and_a_split_screen_have_only_the_colours_of_the_palette() {
    let sandbox = with_dusk_in("home/presets");
    for options in ["--set crt_lines=0.5 --set tint_red=2", "--press Escape", "--press F1", "--players 2"] {
        assert_eq!(colours(&shot(&sandbox, &format!("--preset dusk {options}"))), DUSK.into(), "{options}");
    }
}

#[test]
fn so_has_a_clip() {
    let sandbox = with_dusk_in("home/presets");
    sandbox.run("clip ring.toml --preset dusk --rivals 0 --at 0 --seconds 0.1 --out clip.gif").exits(0);
    let gif = GifDecoder::new(BufReader::new(File::open(sandbox.path("clip.gif")).unwrap())).unwrap();
    let frames = gif.into_frames().collect_frames().unwrap();
    let pixels = frames.iter().flat_map(|frame| frame.buffer().pixels());
    assert_eq!(HashSet::from_iter(pixels.map(|pixel| [pixel[0], pixel[1], pixel[2]])), HashSet::from(DUSK));
}

#[test]
fn a_preset_that_is_given_by_its_path_finds_either_sort_of_palette_beside_it() {
    let sandbox = with_dusk_in("elsewhere");
    sandbox.write("elsewhere/gpl.toml", sandbox.read("elsewhere/dusk.toml").replace(".hex", ".gpl"));
    assert!(shot(&sandbox, "--preset elsewhere/dusk.toml") == shot(&sandbox, "--preset elsewhere/gpl.toml"));
    let checked = sandbox.run("check elsewhere/dusk.toml elsewhere/dusk.gpl").exits(0);
    assert!(checked.stdout.contains("a palette of 4 colours"));

    sandbox.write("elsewhere/dusk.hex", "000000\nwhite\n");
    sandbox.run("check elsewhere/dusk.toml").exits(1).says("dusk.hex:2:1: this is not a colour");
}

#[test]
fn a_picture_has_the_size_and_the_shape_of_its_preset_unless_it_is_given_a_size() {
    let sandbox = with_dusk_in("home/presets");
    for (options, size) in [
        ("--preset pocket", (160, 144)),
        ("--preset pocket --press Escape", (320, 240)),
        ("--preset dusk", (320, 200)),
        ("--preset pc-4", (1600, 1200)),
        ("--preset pc-4 --size 400x300", (400, 300)),
    ] {
        assert_eq!(shot(&sandbox, options).dimensions(), size, "{options}");
    }
}

#[test]
fn each_old_machine_shows_no_more_colours_than_it_had() {
    let sandbox = with_dusk_in("home/presets");
    for (look, most) in
        [("--preset home-computer", 32), ("--preset pc-16", 16), ("--set colours=16", 16), ("--preset micro", 8)]
    {
        let count = colours(&shot(&sandbox, &format!("{look} --size 320x240"))).len();
        assert!((most * 3 / 4..=most).contains(&count), "{look} has {count}");
    }
    let pocket = colours(&shot(&sandbox, "--preset pocket"));
    assert_eq!(pocket.len(), 4);
    assert!(pocket.iter().all(|[red, green, blue]| green > red && green > blue), "{pocket:?} are not all green");
}
