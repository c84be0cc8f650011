//! Tests of Draw's rules, and what they share. Geometry is checked in floats, apart from the code under test.

mod motion;
mod pen;
mod scribbles;

use super::*;
use crate::world::Source;

/// Out of the way, in the top right corner.
const FAR_EXIT: &str = "exit = { x = 640, y = 0, radius = 1 }";

fn level(keys: &str) -> Arc<LineBallLevel> {
    let text = format!("format = 1\nkind = \"draw\"\n{keys}");
    Arc::new(LineBallLevel::parse("test", &Source::new("test", text.as_bytes()).unwrap()).unwrap())
}

fn stroke(points: &[(i32, i32)]) -> Stroke {
    points.iter().map(|&(x, y)| Point::nearest(Vec2::int(x, y))).collect()
}

/// A ball released at `start` over `strokes`.
fn dropped(start: Vec2, strokes: &[Stroke]) -> LineBall {
    let keys = format!("start = [{}, {}]\n{FAR_EXIT}", start.x, start.y);
    LineBall::released_on(level(&keys), strokes)
}

/// Makes a step, and returns its bounce.
fn step(line_ball: &mut LineBall) -> Option<Hit> {
    for _ in 0..2 {
        line_ball.step(Controls::default());
    }
    line_ball.events().iter().find_map(|event| if let Event::Bounce(hit) = event { Some(*hit) } else { None })
}

fn play_out(line_ball: &mut LineBall) -> Ending {
    for _ in 0..20_000 {
        step(line_ball);
    }
    line_ball.ending().expect("every try ends")
}

fn floats(vector: Vec2) -> [f64; 2] {
    [vector.x, vector.y].map(|part| part.to_bits() as f64 / Fixed::ONE.to_bits() as f64)
}
