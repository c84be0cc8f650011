//! Tests that each mistake in a file is reported once, at its own line and column.

use super::*;
use crate::world::track::Survey;
use crate::world::{CarSpec, Kind, Library, Theme};

/// Each problem's `line:column`.
fn locations(problems: &[Problem]) -> Vec<String> {
    let location = |problem: &Problem| problem.to_string().split(": ").next().unwrap().replace("t:", "");
    problems.iter().map(location).collect()
}

fn of_track(keys: &str) -> Vec<Problem> {
    let source = Source::new("t", format!("format = 1\nkind = \"track\"\n{keys}").as_bytes()).unwrap();
    Survey::diagnose("t", &source, &Library::default()).1
}

#[test]
fn every_unknown_key_bad_value_and_tight_bend_of_a_track_is_reported_once() {
    let problems = of_track(
        "\
widht = 3
theme = \"moon\"
laps = 0
points = [
  { x = 0, y = 0, height = \"é\", widht = 9 },
  { x = 300, y = 0 },
  { x = 900, y = 0 },
  { x = 400, y = 1 },
  { x = 300, y = 200 },
  { x = 200, yy = 300 },
  { x = 100, y = 400 },
  { x = 0, y = 400 },
  { x = -600, y = 400 },
  { x = -100, y = 399 },
]",
    );
    assert_eq!(locations(&problems), ["3:1", "4:9", "5:8", "7:28", "7:33", "9:3", "12:14", "15:3"], "{problems:#?}");
}

#[test]
fn points_under_headers_are_checked_one_by_one() {
    let problems = of_track("[[points]]\nx = nan\ny = 0\n[[points]]\nx = 5\ny = 1e9\n[[points]]\nx = 1\ny = 1\nz = 2");
    assert_eq!(locations(&problems), ["4:5", "8:5", "12:1"], "{problems:#?}");
}

#[test]
fn a_key_that_was_never_there_is_reported_beside_the_others() {
    let problems = of_track("widht = 3");
    assert_eq!(locations(&problems), ["1:1", "3:1"], "{problems:#?}");
}

#[test]
fn other_kinds_are_diagnosed_the_same_way() {
    let library = Library::default();
    let mut text = library.source(Kind::Car, "comet").unwrap().1.text().to_owned();
    let slips =
        [("gears = ", "gears = 9"), ("tones = [\"", "tones = [\"z"), ("brake = ", "brake = -"), ("grip =", "grp =")];
    let mut lines = Vec::new();
    for (good, bad) in slips {
        text = text.replacen(good, bad, 1);
        let before = &text[..text.find(bad).unwrap()];
        lines.push(1 + before.matches('\n').count());
    }
    let source = Source::new("t", text.as_bytes()).unwrap();
    let problems = Diagnosis::of(&source, |source| CarSpec::parse("t", source, &library)).problems;
    let line_of = |location: &String| location.split(':').next().unwrap().parse().unwrap();
    let found: Vec<usize> = locations(&problems).iter().map(line_of).collect();
    assert_eq!(found, lines, "{problems:#?}");
}

#[test]
fn a_file_of_nothing_but_slips_says_that_there_are_more() {
    let problems = of_track(&(0..300).map(|key| format!("k{key} = 1\n")).collect::<String>());
    assert_eq!(problems.len(), MOST_LOADS + 1);
    assert!(problems[MOST_LOADS].to_string().contains("more problems"));
}

#[test]
fn a_misspelt_key_is_not_also_reported_as_missing() {
    assert_eq!(locations(&of_track("pionts = []")), ["3:1"]);
}

#[test]
fn the_uses_of_a_picture_that_had_to_be_left_out_are_not_reported() {
    let library = Library::default();
    let (_, coast) = library.source(Kind::Theme, "coast").unwrap();
    let (before, pictures) = coast.text().split_once("[pictures]").unwrap();
    let text = format!("{before}[pictures]{}", pictures.replacen("height = ", "height = -", 1));
    let source = Source::new("t", text.as_bytes()).unwrap();
    let mut png = std::io::Cursor::new(Vec::new());
    image::RgbImage::new(120, 20).write_to(&mut png, image::ImageFormat::Png).unwrap();
    let problems = Diagnosis::of(&source, |source| Theme::parse(source, |_| Ok(png.get_ref().into()))).problems;
    assert_eq!(problems.len(), 1, "{problems:#?}");
}
