//! What must hold on any lines at all, checked on seeded scribbles against every segment, with no grid.

use super::*;
use crate::math::Random;

type Float2 = [f64; 2];

/// Wandering strokes of `segments` in all, that keep clear of the top of the stage, where the ball starts.
fn scribble(random: &mut Random, segments: usize, stride: i32) -> Vec<Stroke> {
    let mut wander = |_| {
        let mut pen = (random.below(641) as i32, 80 + random.below(281) as i32);
        let mut slip = || random.below(2 * stride as usize + 1) as i32 - stride;
        let mut next = |_| {
            pen = (pen.0 + slip(), (pen.1 + slip()).max(80));
            pen
        };
        stroke(&(0..=10).map(&mut next).collect::<Vec<_>>())
    };
    (0..segments / 10).map(&mut wander).collect()
}

fn distance(point: Float2, [from, to]: [Float2; 2]) -> f64 {
    let (along, offset) = ([to[0] - from[0], to[1] - from[1]], [point[0] - from[0], point[1] - from[1]]);
    let square = (along[0] * along[0] + along[1] * along[1]).max(1e-9);
    let share = ((offset[0] * along[0] + offset[1] * along[1]) / square).clamp(0.0, 1.0);
    (offset[0] - share * along[0]).hypot(offset[1] - share * along[1])
}

/// What a free fall keeps exactly, when speed is added before each move.
fn energy(ball: Ball) -> f64 {
    let ([_, y], [across, down]) = (floats(ball.position), floats(ball.velocity));
    (across * across + down * down) / 2.0 - 0.2 * y + 0.1 * down
}

/// Plays a try, checking each step. Returns its bounces.
fn check_try(start: (i32, i32), strokes: &[Stroke]) -> u32 {
    let pairs = strokes.iter().flat_map(|stroke| stroke.windows(2));
    let segments: Vec<[Float2; 2]> = pairs.map(|ends| [ends[0], ends[1]].map(|end| floats(end.centre()))).collect();
    let gap = |point: Vec2| segments.iter().map(|&ends| distance(floats(point), ends)).fold(f64::MAX, f64::min);
    let mut draw = dropped(start, strokes);
    let (mut lowest_energy, mut last_hit) = (energy(draw.ball()), None::<Hit>);
    while !draw.is_over() {
        let (before, hit, after) = (draw.ball(), step(&mut draw), draw.ball());
        assert!(draw.clock() < Ticks(30_000), "the try does not end");
        // A step is shorter than the 20 px from one side of a line to the other, so to tunnel the ball must sink.
        assert!((after.position - before.position).length() < fx!(13));
        assert!(gap(after.position) > 9.999, "the ball sank at {:?}", after.position);
        let halfway = before.position.lerp(after.position, Fixed::HALF);
        assert!(draw.is_rolling() || hit.is_some() || draw.is_over() || gap(halfway) > 9.999, "the ball cut a corner");
        assert!(
            draw.is_over() || energy(after) < lowest_energy + 0.02,
            "the ball gained energy at {:?}",
            after.position
        );
        lowest_energy = lowest_energy.min(energy(after));
        if let Some(hit) = hit {
            assert!(gap(after.position) < 10.001, "the ball bounced in the air");
            assert!(last_hit.is_none_or(|last| last.normal.dot(hit.normal) < fx!(0.99)), "one hit was two bounces");
        }
        last_hit = hit;
    }
    draw.bounces()
}

#[test]
fn on_scribbles_the_ball_never_tunnels_sinks_gains_energy_or_bounces_twice_for_one_hit() {
    let bounces = (0..240).map(|seed| {
        let mut random = Random::new(seed);
        let (segments, stride) = [(400, 3), (300, 12), (100, 40), (30, 200)][seed as usize % 4];
        check_try((100 + random.below(440) as i32, random.below(60) as i32), &scribble(&mut random, segments, stride))
    });
    assert!(bounces.sum::<u32>() > 1500, "the scribbles must be in the ball's way");
}

#[test]
fn the_same_holds_on_a_stage_that_is_scribbled_full() {
    assert!(check_try((320, 10), &scribble(&mut Random::new(1), 10_000, 12)) > 0);
}

#[test]
fn the_same_holds_in_a_bowl_of_tiny_segments_and_the_ball_settles_at_its_bottom() {
    let rim = (0..=500).map(|step| f64::from(step) / 500.0 * std::f64::consts::PI);
    let bowl = [stroke(
        &rim.map(|at| ((320.0 + 200.0 * at.cos()) as i32, (100.0 + 200.0 * at.sin()) as i32)).collect::<Vec<_>>(),
    )];
    assert!(check_try((200, 90), &bowl) > 0);
    let mut draw = dropped((200, 90), &bowl);
    assert_eq!(play_out(&mut draw), Ending::AtRest);
    assert!((draw.ball().position - Vec2::int(320, 289)).length() < fx!(40));
}
