//! Tests of Roll's rules, and what they share. Expected values come from the rules' closed forms.

mod laps;
mod tiles;

use super::*;
use crate::world::Source;

/// A game on `rows`, which are parted by `/`. It starts at the top left.
fn game(rows: &str) -> Roll {
    game_from(0, 0, rows)
}

fn game_from(column: i32, row: i32, rows: &str) -> Roll {
    let grid = rows.replace('/', "\\n");
    let text = format!("format = 1\nkind = \"roll\"\nstart = [{column}, {row}]\ngrid = \"{grid}\"");
    Roll::new(Arc::new(RollLevel::parse("test", &Source::new("test", text.as_bytes()).unwrap()).unwrap()))
}

/// A game on one long row of a tile.
fn runway(tile: &str) -> Roll {
    game(&(tile.repeat(200) + "e"))
}

fn keys(names: &str) -> Controls {
    let [up, down, left, right] = ["up", "down", "left", "right"].map(|name| names.contains(name));
    Controls::from_keys(up, down, left, right)
}

/// Holds keys for a number of steps, and returns what happened.
fn hold(roll: &mut Roll, steps: u32, names: &str) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..steps * 4 {
        roll.step(keys(names));
        events.extend(roll.events());
    }
    events
}

#[track_caller]
fn assert_near(value: Fixed, expected: Fixed) {
    assert!((value - expected).abs() <= expected.abs() / 2000, "{value} is not {expected}");
}

#[test]
fn a_held_arrow_gives_the_reference_speeds() {
    for (steps, speed) in [(1, fx!(0.396)), (10, fx!(3.7865)), (30, fx!(10.3079)), (60, fx!(17.9326))] {
        let mut roll = runway("#");
        hold(&mut roll, steps, "right");
        assert_near(roll.ball().velocity.x, speed);
    }
}

#[test]
fn coasting_from_five_covers_the_reference_distance_and_stops() {
    let mut roll = runway("#");
    roll.ball.velocity.x = fx!(5);
    hold(&mut roll, 500, "");
    assert_near(roll.ball().position.x - fx!(40), fx!(485.1));
    assert_eq!(roll.ball().speed(), Fixed::ZERO);
}

#[test]
fn a_key_counts_if_it_is_down_at_any_tick_and_the_ball_moves_at_the_last() {
    for tap in 0..4 {
        let mut roll = runway("#");
        for tick in 0..4 {
            assert_eq!(roll.ball(), Ball::at_rest(Vec2::int(40, 40)));
            roll.step(keys(if tick == tap { "down" } else { "" }));
        }
        assert_near(roll.ball().velocity.y, fx!(0.396));
    }
}

#[test]
fn a_stick_is_an_arrow_unless_it_is_barely_moved() {
    let velocity = |steer: i8, throttle: u8| {
        let mut roll = runway("#");
        for _ in 0..4 {
            roll.step(Controls { steer, throttle, ..Controls::default() });
        }
        (roll.ball().velocity.x.signum(), roll.ball().velocity.y.signum())
    };
    assert_eq!(velocity(20, 40), (0, 0));
    assert_eq!(velocity(64, 128), (1, -1));
    assert_eq!(velocity(i8::MIN, 0), (-1, 0));
}

#[test]
fn the_same_keys_give_the_same_checksum_and_others_do_not() {
    let checksum = |names: &str| {
        let mut roll = runway("g");
        hold(&mut roll, 20, names);
        roll.checksum()
    };
    assert_eq!(checksum("right"), checksum("right"));
    assert_ne!(checksum("right"), checksum("right up"));
}
