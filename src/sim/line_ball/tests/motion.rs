//! Falling, bouncing and rolling, and how a try ends.

use super::*;

#[test]
fn a_drop_of_200_lands_in_step_45_bounces_straight_up_to_the_reference_heights_and_rests() {
    // The second floor has a joint under the ball, and the third is drawn twice.
    let whole = stroke(&[(0, 257), (200, 257)]);
    let jointed = stroke(&[(0, 257), (100, 257), (200, 257)]);
    for floor in [vec![whole.clone()], vec![jointed], vec![whole.clone(), whole]] {
        let mut line_ball = dropped(Vec2::int(100, 47), &floor);
        assert_eq!((1..).find(|_| step(&mut line_ball).is_some()), Some(45));
        assert_eq!(line_ball.last_hit().map(|hit| hit.point.y.round()), Some(252));
        for (bounces, expected) in [(1, 160.0), (2, 123.0), (3, 99.0)] {
            assert_eq!(line_ball.bounces(), bounces);
            let mut height = 0.0f64;
            while step(&mut line_ball).is_none() {
                height = height.max(247.0 - floats(line_ball.ball().position)[1]);
            }
            assert!((height / expected - 1.0).abs() < 0.005, "{height} is not {expected}");
        }
        assert_eq!(play_out(&mut line_ball), Ending::AtRest);
        assert!((line_ball.ball().position - Vec2::int(100, 247)).length() < fx!(0.001));
    }
}

#[test]
fn a_bounce_mirrors_the_velocity_and_keeps_nine_tenths() {
    let mut line_ball = dropped(Vec2::int(100, 20), &[stroke(&[(50, 150), (150, 250)])]);
    let steps = (1..).find(|_| step(&mut line_ball).is_some()).unwrap();
    let [x, y] = floats(line_ball.ball().velocity);
    assert!((x - 0.9 * 0.2 * f64::from(steps)).abs() < 1e-4 && y.abs() < 1e-4, "{x}, {y}");
}

#[test]
fn a_soft_contact_is_no_bounce_and_the_ball_rolls_down_the_slope() {
    // The slope is 3 in 4, so 0.6 of gravity acts along it. The ball starts 0.4 px above it.
    let mut line_ball = dropped(Vec2::int(20, 42), &[stroke(&[(0, 40), (400, 340)])]);
    let mut expected = 0.0;
    for _ in 0..60 {
        step(&mut line_ball);
        expected = (expected + 0.12) * if line_ball.is_rolling() { 0.995 } else { 1.0 };
    }
    let [x, y] = floats(line_ball.ball().velocity);
    assert!(line_ball.is_rolling() && line_ball.bounces() == 0);
    assert!((x.hypot(y) / expected - 1.0).abs() < 1e-4 && (y / x - 0.75).abs() < 1e-4, "{x}, {y}");
}

#[test]
fn the_fastest_ball_meets_even_a_dot() {
    for (y, aside) in (345..360).zip((-9..=9).cycle()) {
        let mut line_ball = dropped(Vec2::int(100, 0), &[stroke(&[(100 + aside, y)])]);
        assert!((0..70).any(|_| step(&mut line_ball).is_some()), "a dot at {aside}, {y}");
    }
}

#[test]
fn a_ball_comes_to_rest_in_a_wedge_of_any_angle() {
    for half_width in [15, 40, 100, 300] {
        let mut line_ball =
            dropped(Vec2::int(322, 100), &[stroke(&[(320 - half_width, 150), (320, 300), (320 + half_width, 150)])]);
        assert_eq!(play_out(&mut line_ball), Ending::AtRest);
        let depth = 300.0 - 10.0 * f64::from(half_width).hypot(150.0) / f64::from(half_width);
        let [x, y] = floats(line_ball.ball().position);
        assert!((x - 320.0).abs() < 1.0 && (y - depth).abs() < 1.0, "{x}, {y} in a wedge of {half_width}");
    }
}

#[test]
fn a_line_drawn_over_the_ball_lets_it_go_and_is_solid_afterward() {
    let downward: Vec<(i32, i32)> = (0..20).map(|step| (100, 30 + 4 * step)).collect();
    for over in [&[(100, 47)][..], &[(50, 47), (150, 47)], &[(50, 52), (150, 52)], &downward] {
        assert_eq!(play_out(&mut dropped(Vec2::int(100, 47), &[stroke(over)])), Ending::LeftStage);
    }
    let mut line_ball = dropped(Vec2::int(100, 47), &[stroke(&[(100, 47), (200, 47), (200, 200), (0, 200)])]);
    assert_eq!(play_out(&mut line_ball), Ending::AtRest);
    assert_eq!(line_ball.ball().position.y.round(), 190);
}

#[test]
fn a_ball_that_leaves_the_stage_stays_where_it_is() {
    // 47 + 0.1·n(n + 1) first passes 365 at n = 56.
    let mut line_ball = dropped(Vec2::int(27, 47), &[]);
    assert_eq!(play_out(&mut line_ball), Ending::LeftStage);
    assert_eq!(line_ball.clock(), Ticks(112));
    assert!(!line_ball.finished());
    assert_eq!(line_ball.ball().position.y.round(), 366);
}

#[test]
fn the_smallest_exit_stops_the_fastest_ball_but_not_through_a_wall() {
    for y in 340..352 {
        let level = level(&format!("start = [100, 0]\nexit = {{ x = 100, y = {y}, radius = 1 }}"));
        let mut line_ball = LineBall::released_on(level.clone(), &[]);
        assert_eq!(play_out(&mut line_ball), Ending::Finished);
        assert_eq!(line_ball.ball().position.y.round(), y - 1);
        assert_eq!(line_ball.ball().speed(), Fixed::ZERO);
        assert_eq!(play_out(&mut LineBall::released_on(level, &[stroke(&[(0, y), (200, y)])])), Ending::AtRest);
    }
}
