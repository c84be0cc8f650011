//! Drawing: ink, undo, release, retry and reset.

use super::*;
use crate::math::Random;
use crate::world::draw::{MAX_POINTS, ink_of};

fn drag(draw: &mut Draw, points: &[(i32, i32)]) {
    draw.begin_stroke(Vec2::int(points[0].0, points[0].1));
    points.iter().for_each(|&(x, y)| _ = draw.extend_stroke(Vec2::int(x, y)));
}

#[test]
fn a_stroke_is_held_to_the_stage_and_a_trembling_pen_adds_no_points() {
    let mut draw = Draw::new(level(FAR_EXIT));
    drag(&mut draw, &[(-20, 100), (1, 101), (2, 99), (50, 100), (900, 900)]);
    assert_eq!(draw.strokes(), [stroke(&[(0, 100), (50, 100), (640, 360)])]);
}

#[test]
fn a_stroke_ends_where_the_ink_does_and_undo_gives_the_ink_back() {
    let mut draw = Draw::new(level(&format!("ink = 100\n{FAR_EXIT}")));
    drag(&mut draw, &[(0, 0), (30, 40)]);
    drag(&mut draw, &[(0, 100), (300, 100), (300, 200)]);
    drag(&mut draw, &[(5, 5)]);
    assert_eq!(draw.strokes()[1..], [stroke(&[(0, 100), (49, 100)])]);
    assert!(draw.undo());
    assert_eq!((draw.ink_used(), draw.ink_left()), (fx!(50), Some(fx!(50))));
}

#[test]
fn whatever_a_pen_draws_fits_the_ink_and_replays_to_the_same_end() {
    for seed in 0..100 {
        let (level, mut random) = (level(&format!("ink = {}\n{FAR_EXIT}", 7 * seed)), Random::new(seed));
        let mut draw = Draw::new(level.clone());
        for _ in 0..30 {
            let point = Vec2::new(random.share() * 80, random.share() * 150);
            match random.below(8) {
                0 => draw.undo(),
                1 | 2 => draw.begin_stroke(point),
                _ => draw.extend_stroke(point),
            };
            assert!(draw.ink_left() >= Some(Fixed::ZERO));
            assert_eq!(draw.ink_used(), draw.strokes().iter().fold(Fixed::ZERO, |ink, stroke| ink + ink_of(stroke)));
        }
        let mut again = Draw::released_on(level, draw.strokes());
        draw.release();
        assert_eq!((play_out(&mut draw), draw.checksum()), (play_out(&mut again), again.checksum()));
    }
}

#[test]
fn the_pen_stops_at_the_limit_of_points() {
    let mut draw = Draw::new(level(FAR_EXIT));
    drag(&mut draw, &[(0, 0), (10, 0)].repeat(MAX_POINTS));
    assert_eq!((draw.strokes()[0].len(), draw.begin_stroke(Vec2::ZERO)), (MAX_POINTS, false));
}

#[test]
fn nothing_moves_before_the_release_and_nothing_is_drawn_after_it() {
    let mut draw = Draw::new(level(FAR_EXIT));
    drag(&mut draw, &[(0, 100), (100, 100)]);
    step(&mut draw);
    assert_eq!((draw.clock(), draw.ball()), (Ticks(0), Ball::at_rest(Vec2::int(27, 47))));
    draw.release();
    assert_eq!([draw.extend_stroke(Vec2::ZERO), draw.begin_stroke(Vec2::ZERO), draw.undo()], [false; 3]);
}

#[test]
fn retry_keeps_the_lines_and_the_trail_and_reset_clears_them() {
    let mut draw = dropped((27, 47), &[stroke(&[(0, 100), (100, 130)])]);
    play_out(&mut draw);
    let (trail, checksum) = (draw.trail().to_vec(), draw.checksum());
    draw.retry();
    assert_eq!((draw.ball().position, draw.bounces(), draw.is_over()), (Vec2::int(27, 47), 0, false));
    assert!(trail.len() > 20 && draw.trail() == trail && draw.last_hit().is_some());
    draw.release();
    play_out(&mut draw);
    assert_eq!((draw.checksum(), draw.trail()), (checksum, &trail[..]));
    draw.reset();
    assert!(draw.strokes().is_empty() && draw.trail().is_empty() && !draw.is_released());
    assert_eq!(draw.ink_used(), Fixed::ZERO);
}
