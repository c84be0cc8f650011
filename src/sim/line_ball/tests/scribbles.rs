//! What must hold on any lines at all, checked on seeded scribbles against every segment, with no grid.

use super::*;
use crate::math::Random;

/// Scribbles keep below this, clear of the top of the stage, where the ball starts.
const HIGHEST: i32 = 80;

/// Wandering strokes of `segments` in all. Each segment goes up to `stride` pixels along each axis.
fn scribble(random: &mut Random, segments: usize, stride: i32) -> Vec<Stroke> {
    (0..segments / 10).map(|_| ten_segments(random, stride)).collect()
}

fn ten_segments(random: &mut Random, stride: i32) -> Stroke {
    let mut x = random.below(641) as i32;
    let mut y = HIGHEST + random.below(281) as i32;
    let mut slip = || random.below(2 * stride as usize + 1) as i32 - stride;
    let mut points = Vec::new();
    for _ in 0..=10 {
        x += slip();
        y = (y + slip()).max(HIGHEST);
        points.push((x, y));
    }
    stroke(&points)
}

/// From `point` to the segment between `from` and `to`.
fn distance(point: Vec2, from: Vec2, to: Vec2) -> f64 {
    let [along_x, along_y] = floats(to - from);
    let [x, y] = floats(point - from);
    let length_squared = (along_x * along_x + along_y * along_y).max(1e-9);
    let share = ((x * along_x + y * along_y) / length_squared).clamp(0.0, 1.0);
    (x - share * along_x).hypot(y - share * along_y)
}

/// From `point` to the middle of the nearest line.
fn gap(point: Vec2, strokes: &[Stroke]) -> f64 {
    let segments = strokes.iter().flat_map(|stroke| stroke.windows(2));
    segments.map(|ends| distance(point, ends[0].centre(), ends[1].centre())).fold(f64::MAX, f64::min)
}

/// What a free fall keeps exactly, when speed is added before each move.
fn energy(ball: Ball) -> f64 {
    let [_, y] = floats(ball.position);
    let [across, down] = floats(ball.velocity);
    (across * across + down * down) / 2.0 - 0.2 * y + 0.1 * down
}

/// Plays a try, checking each step. Returns its bounces.
fn check_try(start: Vec2, strokes: &[Stroke]) -> u32 {
    let mut line_ball = dropped(start, strokes);
    let mut lowest_energy = energy(line_ball.ball());
    let mut last_hit: Option<Hit> = None;
    while !line_ball.is_over() {
        let before = line_ball.ball().position;
        let hit = step(&mut line_ball);
        let after = line_ball.ball().position;
        assert!(line_ball.clock() < Ticks(30_000), "the try does not end");

        // A step is shorter than the 20 px from one side of a line to the other, so to tunnel the ball must sink.
        assert!((after - before).length() < fx!(13));
        assert!(gap(after, strokes) > 9.999, "the ball sank at {after:?}");
        let flew = !line_ball.is_rolling() && hit.is_none() && !line_ball.is_over();
        if flew {
            assert!(gap(before.lerp(after, Fixed::HALF), strokes) > 9.999, "the ball cut a corner");
        }

        let energy = energy(line_ball.ball());
        assert!(line_ball.is_over() || energy < lowest_energy + 0.02, "the ball gained energy at {after:?}");
        lowest_energy = lowest_energy.min(energy);

        if let Some(hit) = hit {
            assert!(gap(after, strokes) < 10.001, "the ball bounced in the air");
            assert!(last_hit.is_none_or(|last| last.normal.dot(hit.normal) < fx!(0.99)), "one hit was two bounces");
        }
        last_hit = hit;
    }
    line_ball.bounces()
}

#[test]
fn on_scribbles_the_ball_never_tunnels_sinks_gains_energy_or_bounces_twice_for_one_hit() {
    let styles = [(400, 3), (300, 12), (100, 40), (30, 200)];
    let mut bounces = 0;
    for (seed, (segments, stride)) in (0..240).zip(styles.into_iter().cycle()) {
        let mut random = Random::new(seed);
        let start = Vec2::int(100 + random.below(440) as i32, random.below(60) as i32);
        bounces += check_try(start, &scribble(&mut random, segments, stride));
    }
    assert!(bounces > 1500, "the scribbles must be in the ball's way");
}

#[test]
fn the_same_holds_on_a_stage_that_is_scribbled_full() {
    assert!(check_try(Vec2::int(320, 10), &scribble(&mut Random::new(1), 10_000, 12)) > 0);
}

#[test]
fn the_same_holds_in_a_bowl_of_tiny_segments_and_the_ball_settles_at_its_bottom() {
    let angles = (0..=500).map(|step| f64::from(step) / 500.0 * std::f64::consts::PI);
    let on_bowl = |angle: f64| ((320.0 + 200.0 * angle.cos()) as i32, (100.0 + 200.0 * angle.sin()) as i32);
    let bowl = [stroke(&angles.map(on_bowl).collect::<Vec<_>>())];
    let start = Vec2::int(200, 90);
    assert!(check_try(start, &bowl) > 0);
    let mut line_ball = dropped(start, &bowl);
    assert_eq!(play_out(&mut line_ball), Ending::AtRest);
    assert!((line_ball.ball().position - Vec2::int(320, 289)).length() < fx!(40));
}
