//! What each tile does.

use super::*;

#[test]
fn a_push_adds_a_fifth_its_own_way() {
    for (tile, x, y) in [(">", 1, 0), ("<", -1, 0), ("v", 0, 1), ("^", 0, -1)] {
        let mut roll = runway(tile);
        hold(&mut roll, 1, "");
        assert_near(roll.ball().velocity.x, fx!(0.198) * x);
        assert_near(roll.ball().velocity.y, fx!(0.198) * y);
    }
}

#[test]
fn boosts_multiply_the_speed_but_never_carry_the_ball_over_a_hole() {
    let mut roll = runway("+");
    roll.ball.velocity.x = fx!(10);
    hold(&mut roll, 1, "");
    assert_near(roll.ball().velocity.x, fx!(10.395));
    hold(&mut roll, 100, "right");
    assert_eq!(roll.ball().velocity.x, fx!(60));

    for length in 40..46 {
        let mut roll = game(&format!("{}.eeee", "+".repeat(length)));
        hold(&mut roll, 140, "right");
        assert_eq!((roll.finished(), roll.falls()), (false, 1));
    }
}

#[test]
fn ice_has_no_friction_and_no_control() {
    let mut roll = runway("~");
    roll.ball.velocity.x = fx!(3);
    hold(&mut roll, 50, "left down");
    assert_eq!(roll.ball(), Ball { position: Vec2::int(190, 40), velocity: Vec2::int(3, 0) });
}

#[test]
fn the_arrows_work_backward_on_a_reverse_tile() {
    let mut roll = runway("r");
    hold(&mut roll, 10, "left down");
    assert_near(roll.ball().velocity.x, fx!(3.7865));
    assert_near(roll.ball().velocity.y, fx!(-3.7865));
}

#[test]
fn glass_is_a_hole_after_a_hundred_steps_in_all_and_a_fall_mends_it() {
    let mut roll = game("g#e");
    let pane = Cell { column: 0, row: 0 };
    hold(&mut roll, 60, "");
    roll.ball.position.x = fx!(120);
    hold(&mut roll, 200, "");
    roll.ball.position.x = fx!(40);
    assert_eq!(hold(&mut roll, 40, "").last(), Some(&Event::Shattered));
    assert_eq!((roll.tile(), roll.falls()), (Tile::Hole, 0));
    hold(&mut roll, 1, "");
    assert_eq!((roll.tile(), roll.falls(), roll.wear(pane)), (Tile::Glass, 1, Fixed::ZERO));
}

#[test]
fn a_beam_warns_and_then_kills_in_step_91_counted_from_the_last_fall() {
    let mut roll = runway("!");
    for falls in 1..=2 {
        assert_eq!(hold(&mut roll, 90, ""), [Event::Beam(Beam::Warning), Event::Beam(Beam::Firing)]);
        assert!(matches!(hold(&mut roll, 1, "")[0], Event::Fell { burnt: true, .. }));
        assert_eq!(roll.falls(), falls);
    }
}

#[test]
fn a_beam_is_deadly_in_step_100_and_safe_in_the_next() {
    for (wait, falls) in [(99, 1), (100, 0), (189, 0), (190, 1)] {
        let mut roll = game("#!e");
        hold(&mut roll, wait, "");
        roll.ball.position.x = fx!(120);
        hold(&mut roll, 1, "");
        assert_eq!(roll.falls(), falls, "after {wait} steps");
    }
}

#[test]
fn a_fall_leads_back_to_the_start_or_the_last_checkpoint_at_rest() {
    for (rows, names, x, checkpoints) in
        [("###.e", "right", 40, 0), ("#cc#.e", "right", 200, 2), ("#ce", "left", 40, 0)]
    {
        let mut roll = game(rows);
        let mut events = Vec::new();
        while roll.falls() == 0 {
            events.extend(hold(&mut roll, 1, names));
        }
        assert_eq!(roll.ball(), Ball::at_rest(Vec2::int(x, 40)));
        assert_eq!(events.iter().filter(|&&event| event == Event::Checkpoint).count(), checkpoints);
    }
}

#[test]
fn the_exit_stops_the_ball_and_the_clock() {
    // The exit begins 40 px away, and acts in the step after the one that reaches it.
    let mut roll = game("#e");
    assert_eq!(hold(&mut roll, 100, "right"), [Event::Entered(Tile::Exit), Event::Finished]);
    let gone = |steps: i32| 39.6 * (f64::from(steps) - 99.0 * (1.0 - 0.99f64.powi(steps)));
    let arrival = (1..).find(|&steps| gone(steps) >= 40.0).unwrap() as u32;
    assert_eq!((roll.finished(), roll.clock(), roll.ball().speed()), (true, Ticks(4 * (arrival + 1)), Fixed::ZERO));
}

#[test]
fn a_message_shows_only_while_the_ball_is_on_its_tile() {
    let mut roll = Roll::new(Arc::new(crate::world::Library::default().roll("roll-7").unwrap()));
    let mut shown = Vec::new();
    for _ in 0..40 {
        hold(&mut roll, 1, "right");
        shown.push(roll.message().is_some());
    }
    shown.dedup();
    assert_eq!(shown, [false, true, false]);
}
