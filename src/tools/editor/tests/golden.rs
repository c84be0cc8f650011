//! Golden frames of the editor. They are taken here, as no command opens the editor without a window.

use std::path::Path;

use image::RgbImage;

use super::{EditorEvent, Harness};
use crate::raster::{Framebuffer, Size};

/// It has one of everything that a plan can show.
const HILLS: &str = "\
format = 1
kind = \"track\"
points = [
  { x = 0, y = 0 },
  { x = 300, y = -40, height = 6, boost = 0 },
  { x = 600, y = 0, height = 18, jump = 1.5 },
  { x = 620, y = 380, height = 30, tunnel = true },
  { x = 380, y = 400, height = 20, cones = -3, tyres = 3 },
  { x = 300, y = 220, height = 10, ice = -2.5 },
  { x = 0, y = 330, height = 2, signs = -3, bales = 3 },
]
";

fn image_of(frame: &Framebuffer) -> RgbImage {
    let mut image = RgbImage::new(frame.size().width.into(), frame.size().height.into());
    for (pixel, packed) in image.pixels_mut().zip(frame.pixels()) {
        let [_, red, green, blue] = packed.to_be_bytes();
        pixel.0 = [red, green, blue];
    }
    image
}

fn assert_is_golden(harness: &mut Harness, file: &str) {
    let taken = image_of(&harness.frame());
    let golden = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden").join(file);
    if std::env::var_os("RENEW_GOLDEN").is_some() {
        taken.save(&golden).unwrap();
    }
    if image::open(&golden).unwrap().into_rgb8() != taken {
        let kept = tempfile::tempdir().unwrap().keep().join(file);
        taken.save(&kept).unwrap();
        panic!("look at {}; if it is right, run RENEW_GOLDEN=1 cargo test --lib golden", kept.display());
    }
}

#[test]
fn a_track_with_a_point_selected_looks_as_it_should() {
    let mut harness = Harness::open(HILLS);
    harness.keys("Right");
    assert_is_golden(&mut harness, "editor.png");
}

#[test]
fn a_blank_track_asks_for_a_sketch() {
    let mut harness = Harness::open_at("", Size { width: 320, height: 240 });
    assert_is_golden(&mut harness, "editor-blank.png");
}

#[test]
fn the_question_about_unsaved_work_lies_over_a_track_with_tight_bends() {
    let spiked = HILLS.replace("  { x = 620,", "  { x = 900, y = 1 }, { x = 700, y = 1 },\n  { x = 620,");
    let mut harness = Harness::open_at(&spiked, Size { width: 480, height: 320 });
    harness.keys("H");
    harness.editor.handle(EditorEvent::Close);
    assert_is_golden(&mut harness, "editor-leaving.png");
}
