//! Tests of what a script may say, and of how its mistakes are named.

use super::*;
use crate::math::Vec2;
use crate::world::line_ball::MAX_POINTS;
use crate::world::{LineBallLevel, Source};

fn parse(text: &str) -> Result<Script, String> {
    Script::parse(&Source::new("s.txt", text.as_bytes()).unwrap()).map_err(|problem| problem.to_string())
}

#[test]
fn each_line_holds_its_keys_for_its_ticks() {
    let script = parse("2 up # go\n1 up left\n3\n1 recover").unwrap();
    let held = |tick| script.controls(Ticks(tick));
    assert_eq!(script.length(), Ticks(7));
    assert_eq!([held(1), held(2)], [false, true].map(|left| Controls::from_keys(true, false, left, false)));
    assert_eq!([held(3), held(7)], [Controls::default(); 2]);
    assert!(held(6).recover);
}

#[test]
fn case_spacing_and_line_ends_change_nothing() {
    assert_eq!(parse("\u{feff}\r\n  2\tUP  \r\n\r\n0 down\r1 Left\u{a0}up#turn"), parse("2 up\n1 up left"));
}

#[test]
fn mistakes_are_named_with_their_line() {
    assert_eq!(parse("1 up\n5 up lfet").unwrap_err(), "s.txt:2:6: unknown key \"lfet\"; did you mean \"left\"?");
    assert!(parse("\n\n1.5 up").unwrap_err().starts_with("s.txt:3:1: \"1.5\" is not a whole number of ticks"));
    assert_eq!(parse("2592000\n1").unwrap_err(), "s.txt:2:1: the script is longer than the limit of 6 hours");
    assert!(parse("99999999999999999999 up").unwrap_err().contains("6 hours"));
}

#[test]
fn strokes_are_read_however_they_are_spaced() {
    let script = parse("line 10,100 200,180\nline 5,5\n1200").unwrap();
    let points = |stroke: &Stroke| stroke.iter().map(|point| point.centre()).collect::<Vec<_>>();
    let strokes: Vec<_> = script.strokes().iter().map(points).collect();
    assert_eq!(strokes, [vec![Vec2::int(10, 100), Vec2::int(200, 180)], vec![Vec2::int(5, 5)]]);
    assert_eq!(parse(" LINE\t10, 100  200.2 ,179.5 # ramp\r\n\r\nLine 5,5\r\n1200"), Ok(script));
}

#[test]
fn a_bad_stroke_is_named_with_its_line() {
    let crowd = format!("line 1,1\nline {}", "1,1 ".repeat(MAX_POINTS));
    for (text, expected) in [
        ("line 1,1\n5\nline 2,2", "3:1: the ball has been released"),
        ("line 1,1 641,2", "1:10: the point 641,2 is off the stage"),
        ("line 1,1 20", "1:10: a point is needed here"),
        ("line 1,2,3", "1:6: a point is needed here"),
        ("\nline", "2:5: a point is needed here"),
        (&crowd, "2:200002: the lines have more points than the limit of 50000"),
    ] {
        let problem = parse(text).unwrap_err();
        assert!(problem.starts_with(&format!("s.txt:{expected}")), "{problem}");
    }
}

#[test]
fn a_solution_may_use_all_the_ink_and_its_mistakes_are_placed_in_the_levels_file() {
    let read = |ink: i32, allowance: fn(&LineBallLevel) -> InkAllowance| {
        let keys = "format = 1\nkind = 'draw'\nexit = { x = 9, y = 9, radius = 9 }";
        let text = format!("{keys}\nink = {ink}\nsolution = '''\nline 0,0 30,40\n line 0,0 0,50\n9'''");
        let level = LineBallLevel::parse("l", &Source::new("l.toml", text.as_bytes()).unwrap()).unwrap();
        let parsed = Script::parse_solution(level.solution.as_ref().unwrap(), allowance(&level));
        parsed.err().map(|problem| problem.to_string())
    };
    assert_eq!(read(100, InkAllowance::of), None);
    assert_eq!(
        read(99, InkAllowance::of).unwrap(),
        "l.toml:7:2: the lines so far take 100 pixels of ink; the level's limit is 99"
    );
    assert_eq!(read(100, |_| InkAllowance::None).unwrap(), "l.toml:6:1: a line can be drawn only on a draw level");
}
