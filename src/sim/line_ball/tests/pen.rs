//! Drawing: ink, undo, release, retry and reset.

use super::*;
use crate::math::Random;
use crate::world::line_ball::{MAX_POINTS, ink_of};

fn drag(line_ball: &mut LineBall, points: &[(i32, i32)]) {
    let (x, y) = points[0];
    line_ball.begin_stroke(Vec2::int(x, y));
    for &(x, y) in points {
        line_ball.extend_stroke(Vec2::int(x, y));
    }
}

#[test]
fn a_stroke_is_held_to_the_stage_and_a_trembling_pen_adds_no_points() {
    let mut line_ball = LineBall::new(level(FAR_EXIT));
    drag(&mut line_ball, &[(-20, 100), (1, 101), (2, 99), (50, 100), (900, 900)]);
    assert_eq!(line_ball.strokes(), [stroke(&[(0, 100), (50, 100), (640, 360)])]);
}

#[test]
fn a_stroke_ends_where_the_ink_does_and_undo_gives_the_ink_back() {
    let mut line_ball = LineBall::new(level(&format!("ink = 100\n{FAR_EXIT}")));
    drag(&mut line_ball, &[(0, 0), (30, 40)]);
    drag(&mut line_ball, &[(0, 100), (300, 100), (300, 200)]);
    drag(&mut line_ball, &[(5, 5)]);
    assert_eq!(line_ball.strokes()[1..], [stroke(&[(0, 100), (49, 100)])]);
    assert!(line_ball.undo());
    assert_eq!((line_ball.ink_used(), line_ball.ink_left()), (fx!(50), Some(fx!(50))));
}

#[test]
fn whatever_a_pen_draws_fits_the_ink_and_replays_to_the_same_end() {
    for seed in 0..100 {
        let level = level(&format!("ink = {}\n{FAR_EXIT}", 7 * seed));
        let mut random = Random::new(seed);
        let mut line_ball = LineBall::new(level.clone());
        for _ in 0..30 {
            let point = Vec2::new(random.share() * 80, random.share() * 150);
            match random.below(8) {
                0 => line_ball.undo(),
                1 | 2 => line_ball.begin_stroke(point),
                _ => line_ball.extend_stroke(point),
            };
            assert!(line_ball.ink_left() >= Some(Fixed::ZERO));
            assert_eq!(
                line_ball.ink_used(),
                line_ball.strokes().iter().fold(Fixed::ZERO, |ink, stroke| ink + ink_of(stroke))
            );
        }
        let mut again = LineBall::released_on(level, line_ball.strokes());
        line_ball.release();
        assert_eq!(play_out(&mut line_ball), play_out(&mut again));
        assert_eq!(line_ball.checksum(), again.checksum());
    }
}

#[test]
fn the_pen_stops_at_the_limit_of_points() {
    let mut line_ball = LineBall::new(level(FAR_EXIT));
    drag(&mut line_ball, &[(0, 0), (10, 0)].repeat(MAX_POINTS));
    assert_eq!(line_ball.strokes()[0].len(), MAX_POINTS);
    assert!(!line_ball.begin_stroke(Vec2::ZERO));
}

#[test]
fn nothing_moves_before_the_release_and_nothing_is_drawn_after_it() {
    let mut line_ball = LineBall::new(level(FAR_EXIT));
    drag(&mut line_ball, &[(0, 100), (100, 100)]);
    step(&mut line_ball);
    assert_eq!((line_ball.clock(), line_ball.ball()), (Ticks(0), Ball::at_rest(Vec2::int(27, 47))));
    line_ball.release();
    assert_eq!([line_ball.extend_stroke(Vec2::ZERO), line_ball.begin_stroke(Vec2::ZERO), line_ball.undo()], [false; 3]);
}

#[test]
fn retry_keeps_the_lines_and_the_trail_and_reset_clears_them() {
    let mut line_ball = dropped(Vec2::int(27, 47), &[stroke(&[(0, 100), (100, 130)])]);
    play_out(&mut line_ball);
    let trail = line_ball.trail().to_vec();
    let checksum = line_ball.checksum();
    line_ball.retry();
    assert_eq!(line_ball.ball().position, Vec2::int(27, 47));
    assert_eq!(line_ball.bounces(), 0);
    assert!(!line_ball.is_over());
    assert!(trail.len() > 20 && line_ball.trail() == trail && line_ball.last_hit().is_some());
    line_ball.release();
    play_out(&mut line_ball);
    assert_eq!((line_ball.checksum(), line_ball.trail()), (checksum, &trail[..]));
    line_ball.reset();
    assert!(line_ball.strokes().is_empty() && line_ball.trail().is_empty() && !line_ball.is_released());
    assert_eq!(line_ball.ink_used(), Fixed::ZERO);
}
