//! Tests of the theme file, on the example in the docs.

use super::*;
use crate::world::Source;

const PAGE: &str = include_str!("../../../docs/themes.md");

/// The page's example with one change, in which every picture is the same one, 30 pixels wide.
fn example(from: &str, to: &str) -> Result<Theme, String> {
    let mut png = std::io::Cursor::new(Vec::new());
    image::RgbImage::new(30, 20).write_to(&mut png, image::ImageFormat::Png).unwrap();
    let first_block = PAGE.split("```").nth(1).unwrap();
    let text = first_block.trim_start_matches("toml").trim_start().replacen(from, to, 1);
    let source = Source::new("theme.toml", text.as_bytes()).unwrap();
    Theme::parse(&source, |_| Ok(png.get_ref().clone().into())).map_err(|problem| problem.to_string())
}

#[test]
fn the_example_in_the_docs_loads() {
    assert_eq!(example("", "").unwrap().decoded.len(), 4 + 3);
}

#[test]
fn the_docs_name_every_key() {
    let files = [
        include_str!("mod.rs"),
        include_str!("backdrop.rs"),
        include_str!("furniture.rs"),
        include_str!("grain.rs"),
        include_str!("scenery.rs"),
        include_str!("wall.rs"),
    ];
    let mut keys: Vec<&str> = files.into_iter().flat_map(str::lines).filter_map(public_field).collect();
    keys.retain(|&key| key != "decoded");
    assert!(keys.contains(&"barrier_every"));
    for key in keys {
        assert!(["`", "]", "."].iter().any(|end| PAGE.contains(&format!("{key}{end}"))), "{key}");
    }
}

/// The name of the field that a line of Rust declares.
fn public_field(line: &str) -> Option<&str> {
    let (name, _) = line.strip_prefix("    pub ")?.split_once(": ")?;
    Some(name).filter(|name| !name.starts_with("fn ") && !name.starts_with("const "))
}

#[test]
fn frames_must_divide_the_picture() {
    assert!(example("height = 9", "height = 9, frames = 3").is_ok());
    let refusal = example("height = 9", "height = 9, frames = 4").unwrap_err();
    assert_eq!(refusal, "theme.toml:31:1: tree.png is 30 pixels wide, which does not divide into 4 frames");
}

#[test]
fn an_unknown_picture_over_the_road_is_refused_with_its_line() {
    let tunnel =
        r#"tunnel = { mouth = "tre", walls = ["000000", "000000"], roof = ["000000", "000000"], lamps = "ffffff" }"#;
    for (from, to, line) in [
        ("length = 400", r#"length = 400, overhead = { pictures = ["tre"], every = 9 }"#, 10),
        ("[furniture]", &format!("[furniture]\n{tunnel}"), 14),
    ] {
        let refusal = example(from, to).unwrap_err();
        assert!(refusal.starts_with(&format!("theme.toml:{line}:")) && refusal.contains("\"tree\"?"), "{refusal}");
    }
}

#[test]
fn a_bad_wall_or_run_is_refused_with_its_line_and_what_to_do() {
    let with_wall = |keys: &str| format!("[walls]\nlow = {{ {keys} }}\n[furniture]");
    let with_run = |keys: &str| format!("[runs]\nwood = {{ {keys}, rhythm = [90, 90] }}\n[furniture]");
    assert!(example("[furniture]", &with_wall(r#"picture = "post", length = 8, thickness = 0.2"#)).is_ok());
    assert!(example("[furniture]", &with_run(r#"left = ["tree"], every = 8"#)).is_ok());
    for (to, advice) in [
        (with_wall(r#"picture = "post", length = 8, thickness = 0.8"#), "must be less than the picture's height"),
        (with_wall(r#"picture = "pots", length = 8, thickness = 0.2"#), "did you mean \"post\"?"),
        (with_wall(r#"picture = "post", length = 0, thickness = 0.2"#), "from 1 to 100"),
        (with_run(r#"over = ["tre"], every = 8"#), "did you mean \"tree\"?"),
        (with_run(r#"left = ["tree"], every = 1"#), "from 2 to 100"),
        ("[furniture]\ncrash_wall = \"low\"".to_owned(), "is not under [walls]; add it there"),
    ] {
        let refusal = example("[furniture]", &to).unwrap_err();
        assert!(refusal.starts_with("theme.toml:14:") && refusal.contains(advice), "{refusal}");
    }
    let refusal = example("length = 400", r#"length = 400, runs = ["wood"]"#).unwrap_err();
    assert!(refusal.starts_with("theme.toml:10:") && refusal.contains("[runs]"), "{refusal}");
}
