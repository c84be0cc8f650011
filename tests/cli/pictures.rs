//! The commands that draw without a window.

use std::collections::HashSet;
use std::fs::File;
use std::io::BufReader;
use std::time::Duration;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, RgbImage};

use crate::picture;
use crate::sandbox::Sandbox;

fn shot(sandbox: &Sandbox, options: &str) -> RgbImage {
    sandbox.run(&format!("shot ring.toml --rivals 0 --out frame.png {options}")).exits(0);
    picture(sandbox, "frame.png")
}

#[test]
fn a_shot_is_640_by_360_and_repeats_exactly() {
    let sandbox = Sandbox::new();
    let frame = shot(&sandbox, "--at 2");
    assert_eq!(frame.dimensions(), (640, 360));
    assert!(frame.pixels().collect::<HashSet<_>>().len() > 100);
    assert!(frame == shot(&sandbox, "--at 2.0 --autopilot --camera Chase --size 640x360"));
}

#[test]
fn each_option_changes_the_picture() {
    let sandbox = Sandbox::new();
    let options =
        ["", "--paint 2", "--camera bumper", "--camera isometric", "--camera overhead", "--set camera_height=6"];
    let frames = options.map(|option| shot(&sandbox, &format!("--at 1 --size 320x240 {option}")));
    assert!(frames.iter().all(|frame| frame.dimensions() == (320, 240)));
    assert_eq!(HashSet::from(frames).len(), options.len());
}

#[test]
fn the_smallest_framebuffer_is_drawn() {
    assert_eq!(shot(&Sandbox::new(), "--at 0 --size 64x48").dimensions(), (64, 48));
}

#[test]
fn a_shot_prints_what_a_run_would_whatever_the_renderer_is_told() {
    let sandbox = Sandbox::new();
    let race = "ring.toml --rivals 3 --autopilot --json";
    let drawn = sandbox.run(&format!("shot {race} --at 7.5 --out f.png --size 160x90 --set camera_height=6")).json();
    assert_eq!(drawn, sandbox.run(&format!("run {race} --seconds 7.5")).json());
}

#[test]
fn a_clip_moves_and_lasts_as_long_as_it_is_told() {
    let sandbox = Sandbox::new();
    for stage in ["ring.toml --rivals 0", "roll-2", "draw-1"] {
        sandbox.run(&format!("clip {stage} --at 1 --seconds 0.4 --size 160x90 --out c.gif")).exits(0);
        let file = File::open(sandbox.path("c.gif")).unwrap();
        let gif = GifDecoder::new(BufReader::new(file)).unwrap();
        let frames = gif.into_frames().collect_frames().unwrap();
        let length: Duration = frames.iter().map(|frame| Duration::from(frame.delay())).sum();
        assert_eq!(length.as_millis(), 400, "{stage}");
        assert_eq!(frames[0].buffer().dimensions(), (160, 90), "{stage}");
        assert!(frames.windows(2).all(|pair| pair[0].buffer() != pair[1].buffer()), "{stage}");
    }
}
