//! Tests of the Roll file: what it tolerates, and how it names what is wrong.

use super::*;
use crate::world::{Kind, Library, Source};

/// The grid's first row is line 5 of the file.
fn file(start: &str, rows: &str, more: &str) -> String {
    format!("format = 1\nkind = \"roll\"\nstart = {start}\ngrid = \"\"\"\n{}\n\"\"\"\n{more}", rows.replace('/', "\n"))
}

fn parse(text: &str) -> Result<RollLevel, String> {
    RollLevel::parse("l", &Source::new("l.toml", text.as_bytes()).unwrap()).map_err(|problem| problem.to_string())
}

#[test]
fn a_mistake_is_named_with_its_line_and_column() {
    let wide = "e".repeat(257);
    let tall = "e/".repeat(257);
    for (start, rows, more, expected) in [
        ("[0, 0]", "###/##/##e", "", "6:1: the grid is ragged: this row has 2 tiles, but the first has 3"),
        ("[0, 0]", "###/#xe", "", "6:2: unknown tile \"x\""),
        ("[0, 0]", "###/#é#", "", "6:2: unknown tile \"é\""),
        ("[0, 0]", "# e", "", "5:2: unknown tile \" \""),
        ("[1, 0]", "#.e", "", "3:9: the start is over a hole"),
        ("[0, 1]", "##e", "", "3:9: the start is outside the grid of 3×1 tiles"),
        ("[0, 0, 0]", "##e", "", "3:9: the start is a column and a row"),
        ("[0, 0]", "###", "", "4:8: the level cannot end"),
        ("[0, 0]", "", "", "4:8: the grid is empty"),
        ("[0, 0]", "#132/#..#/####", "", "5:4: the lap tiles must be one 1, one 2 and one 3"),
        ("[0, 0]", "#123/#..#/##.#", "", "5:2: the lap tiles are not on a ring"),
        ("[0, 0]", "##e", "laps = 2", "7:8: laps are given, but the grid has no lap tiles"),
        ("[0, 0]", "??e", "messages = [\"a\"]", "7:12: there must be one message for each ? in the grid: 2, not 1"),
        ("[0, 0]", &wide, "", "5:1: the grid is larger than the limit of 256×256"),
        ("[0, 0]", &tall, "", "261:1: the grid is larger than the limit of 256×256"),
    ] {
        let problem = parse(&file(start, rows, more)).unwrap_err();
        assert!(problem.starts_with(&format!("l.toml:{expected}")), "{problem}");
    }
}

#[test]
fn a_misspelt_kind_is_named_at_its_own_line() {
    let problem = parse(&file("[0, 0]", "#e", "").replace("roll", "rol")).unwrap_err();
    assert_eq!(problem, "l.toml:2:8: unknown word \"rol\"; did you mean \"roll\"?");
}

#[test]
fn a_level_that_cannot_be_won_loads_with_its_flaw() {
    let flaw = |rows: &str| parse(&file("[0, 0]", rows, "")).unwrap().flaw.map(|flaw| flaw.to_string());
    assert_eq!(flaw("#../..e").unwrap(), "l.toml:6:3: the level cannot end: no tiles lead here from the start");
    assert!(flaw("~#e").unwrap().contains("starts on ice"));
    assert_eq!(flaw("#./.e"), None);
}

#[test]
fn case_indents_blank_lines_and_line_ends_leave_the_shape_alone_and_a_tile_does_not() {
    let shape = |text: &str| parse(text).unwrap().shape();
    let clean = shape(&file("[0, 0]", "#vg/.ce", ""));
    assert_eq!(shape(&file("[0.0, 0]", "/  #VG  //\t.CE/", "name = \"x\"").replace('\n', "\r\n")), clean);
    assert_eq!(shape("format = 1\nkind = \"ROLL\"\nstart = [0, 0]\ngrid = \"#vg\\n.ce\""), clean);
    for (start, rows) in [("[0, 0]", "#^g/.ce"), ("[1, 0]", "#vg/.ce"), ("[0, 0]", "#v/g./ce")] {
        assert_ne!(shape(&file(start, rows, "")), clean);
    }
}

#[test]
fn messages_go_to_the_info_tiles_in_reading_order() {
    let level = parse(&file("[0, 0]", "#?/?e", "messages = [\"first\", \"second\"]")).unwrap();
    let messages: Vec<_> = level.grid.cells().map(|cell| level.message(cell)).collect();
    assert_eq!(messages, [None, Some("first"), Some("second"), None]);
}

#[test]
fn the_built_in_levels_are_listed_in_numeric_order() {
    for kind in [Kind::Roll, Kind::LineBall] {
        for (number, id) in (1..).zip(Library::default().ids(kind)) {
            assert_eq!(id, format!("{}-{number}", kind.name()));
        }
    }
}
