//! Tests of the Draw file: its defaults, its limits, and how it names what is wrong.

use super::*;
use crate::math::fx;
use crate::world::Source;

/// `more` starts at line 4 of the file.
fn parse(more: &str) -> Result<LineBallLevel, String> {
    let text = format!("format = 1\nkind = \"draw\"\nexit = {{ x = 600, y = 320, radius = 14 }}\n{more}");
    LineBallLevel::parse("l", &Source::new("l.toml", text.as_bytes()).unwrap()).map_err(|problem| problem.to_string())
}

#[test]
fn an_exit_is_all_that_a_level_needs() {
    let level = parse("").unwrap();
    assert_eq!(level.start, Vec2::int(27, 47));
    assert_eq!(level.ink, None);
    assert!(level.walls.is_empty());
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let crowd = format!("walls = [[{}]]", "[1,1],".repeat(MAX_POINTS + 1));
    for (more, line, cause) in [
        ("start = [27, 361]", 4, "the point 27,361 is off the stage"),
        ("walls = [\n[[0, 0], [5, 5]],\n[[0, 0], [-1, 5]],\n]", 6, "the point -1,5 is off the stage"),
        ("walls = [[[0, 0, 0]]]", 4, "a point is two numbers"),
        ("walls = [[0, 0], [5, 5]]", 4, "a point, like [27, 47]"),
        ("walls = [[]]", 4, "this list is empty"),
        ("ink = -1", 4, "past the limit"),
        ("wals = []", 4, "did you mean \"walls\"?"),
        (&crowd, 4, "the limit is 50000"),
    ] {
        let problem = parse(more).unwrap_err();
        assert!(problem.starts_with(&format!("l.toml:{line}:")) && problem.contains(cause), "{problem}");
    }
}

#[test]
fn the_shape_follows_what_decides_a_try_and_nothing_else() {
    let shape = |more: &str| parse(more).unwrap().shape();
    assert_eq!(shape("name = \"x\"\npar = 5\nSTART = [27.0, 47]"), shape(""));
    assert_ne!(shape("walls = [[[1, 1], [9, 9]]]"), shape("walls = [[[1, 1]], [[9, 9]]]"));
    assert!(["start = [28, 47]", "ink = 0", "walls = [[[1, 1]]]"].iter().all(|more| shape(more) != shape("")));
}

#[test]
fn a_stroke_takes_its_length_in_ink_and_a_dot_is_not_free() {
    let walls = parse("walls = [[[0, 0], [30, 40], [30, 50]], [[5, 5]]]").unwrap().walls;
    assert_eq!([ink_of(&walls[0]), ink_of(&walls[1])], [fx!(60), fx!(10)]);
}
