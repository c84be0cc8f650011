//! Presets, read and written.

use super::*;
use crate::raster::{Rgb, Swatch};

fn parse(text: &str) -> Result<Constants, String> {
    let source = Source::new("p.toml", text.as_bytes()).unwrap();
    let preset = Preset::parse_beside("p", &source, |name| match name {
        "two.hex" => Source::new(name, b"102030\nffeedd\n"),
        "torn.gpl" => Source::new(name, b"GIMP Palette\n1 2 3\n4 5"),
        _ => Err(Problem::in_file(name, "there is no such file")),
    });
    preset.map(|preset| preset.constants).map_err(|problem| problem.to_string())
}

fn parse_lines(lines: &str) -> Result<Constants, String> {
    parse(&format!("format = 1\nkind = 'preset'\n{lines}"))
}

#[test]
fn every_built_in_preset_loads_and_is_written_back_the_same() {
    let library = Library::default();
    for id in library.ids(Kind::Preset) {
        let constants = Preset::load(id, &library).unwrap().constants;
        assert_eq!(parse(&Preset::write("\"A\" \\ name", &constants)), Ok(constants), "{id}");
    }
}

#[test]
fn a_wrong_name_or_value_is_refused_with_its_line_and_range() {
    let refusal = |line: &str| parse_lines(&format!("[constants]\n{line}")).unwrap_err();
    assert_eq!(refusal("HORIZON = 2"), "p.toml:4:1: horizon cannot be \"2\"; it is a number from 0.1 to 0.8");
    assert!(refusal("horizon = nan").contains("from 0.1 to 0.8"));
    assert!(refusal("lans = 2").ends_with("did you mean \"lanes\"?"));
}

#[test]
fn a_palette_is_the_same_in_a_list_as_in_a_file_and_is_saved_without_the_file() {
    let listed = parse_lines("palette = ['102030', '#FFEEDD', '102030']").unwrap();
    let expected = [0x10_2030, 0xFF_EEDD].map(Rgb::new).map(Swatch::plain);
    assert_eq!(listed.machine.palette.as_deref(), Some(&expected[..]));
    let filed = parse_lines("palette = 'two.hex'").unwrap();
    assert_eq!(filed, listed);
    assert!(!Preset::write("", &filed).contains("two.hex"));
}

#[test]
fn a_size_and_a_shape_may_be_texts_or_lists() {
    let texts = parse_lines("size = '160 X 200'\npixel_shape = '2:1'").unwrap();
    assert_eq!(texts.filters().mosaic, [2, 1]);
    assert_eq!(parse_lines("size = [160, 200]\npixel_shape = [2, 1]"), Ok(texts));
}

#[test]
fn a_wrong_machine_is_refused_where_it_is_wrong() {
    for (lines, start) in [
        ("palette = ['000000']", "p.toml:3:11: palette: a palette has 2 to 256 colours, and this has 1"),
        ("palette = [\n'000000',\n'fff']", "p.toml:3:11: palette: \"fff\" is not a colour"),
        ("palette = '../two.hex'", "p.toml:3:11: palette: a palette's file must lie beside the preset"),
        ("palette = 'two.pal'", "p.toml:3:11: palette: write a list of colours, or the name of"),
        ("palette = 'lost.hex'", "p.toml:3:11: lost.hex: there is no such file"),
        ("palette = 'torn.gpl'", "p.toml:3:11: torn.gpl:3:1: this is not a colour"),
        ("palette = 'two.hex'\nstands_for.ffffff = ['000000']", "p.toml:4:12: this colour is not in the palette"),
        ("size = '32x20'", "p.toml:3:8: size: the limits of a framebuffer are"),
        ("size = 320", "p.toml:3:8: size: write the width and the height"),
        ("pixel_shape = '2:1'", "p.toml:3:15: pixel_shape: it needs a size too"),
        ("size = '320x200'\npixel_shape = '1:0'", "p.toml:4:15: pixel_shape: write its width and its height"),
        ("size = '320x200'\npixel_shape = '5:1'", "p.toml:4:15: pixel_shape: the limits"),
        ("[constants]\npalette = ['000000', 'ffffff']", "p.toml:4:1: palette is no constant; put it above [constants]"),
    ] {
        let refusal = parse_lines(lines).unwrap_err();
        assert!(refusal.starts_with(start), "{refusal}");
    }
}
