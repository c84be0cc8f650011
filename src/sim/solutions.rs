//! Tests that each level which ships, in the game or in its documentation, is won by its solution, and that a person
//! could do the same.

use std::sync::Arc;

use super::line_ball::LineBall;
use super::roll::Roll;
use super::script::InkAllowance;
use super::{Controls, Script};
use crate::math::{Random, Ticks, Vec2};
use crate::world::line_ball::{Point, Stroke};
use crate::world::roll::Tile;
use crate::world::{Document, Kind, Library, LineBallLevel, RollLevel, Source};

const PAGE: &str = include_str!("../../docs/levels.md");

/// The built-in levels of a kind, and then the examples of it in the docs.
fn sources(kind: Kind) -> Vec<Source> {
    let library = Library::default();
    let mut sources = Vec::new();
    for id in library.ids(kind) {
        let (_, source) = library.source(kind, id).unwrap();
        sources.push(source);
    }
    let built_in = sources.len();
    for from_block in PAGE.split("```toml").skip(1) {
        let (block, _) = from_block.split_once("```").unwrap();
        let example = Source::new("levels.md", block.as_bytes()).unwrap();
        if Document::parse(&example).unwrap().kind() == kind {
            sources.push(example);
        }
    }
    assert!(built_in >= 12 && sources.len() > built_in);
    sources
}

#[test]
fn every_roll_level_is_won_within_par_with_no_fall_and_no_key_held_under_a_fifth_of_a_second() {
    for source in sources(Kind::Roll) {
        let name = source.name();
        let level = Arc::new(RollLevel::parse("", &source).unwrap());
        let script = Script::parse_solution(level.solution.as_ref().unwrap(), InkAllowance::None).unwrap();
        let mut roll = Roll::new(level.clone());
        for tick in 0..script.length().0 {
            roll.step(script.controls(Ticks(tick)));
        }
        assert!(roll.finished() && roll.falls() == 0 && roll.clock() <= level.par.unwrap(), "{name}");
        assert!(!level.name.is_empty() && level.flaw.is_none(), "{name}");
        assert!(script.holds().all(|hold| hold.ticks >= Ticks(24)), "{name}");
    }
}

#[test]
fn the_larger_roll_levels_use_every_tile() {
    let library = Library::default();
    let levels: Vec<RollLevel> = library.ids(Kind::Roll)[6..].iter().map(|id| library.roll(id).unwrap()).collect();
    for tile in Tile::ALL {
        assert!(levels.iter().any(|level| level.grid.find(tile).count() > 0), "{tile:?}");
    }
}

fn play(level: &Arc<LineBallLevel>, strokes: &[Stroke], ticks: Ticks) -> LineBall {
    let mut line_ball = LineBall::released_on(level.clone(), strokes);
    for _ in 0..ticks.0 {
        line_ball.step(Controls::default());
    }
    line_ball
}

/// The strokes with each point moved by up to 2 pixels along each axis.
fn shaken(strokes: &[Stroke], random: &mut Random) -> Vec<Stroke> {
    let mut slip = || random.below(5) as i32 - 2;
    let mut strokes = strokes.to_vec();
    for point in strokes.iter_mut().flatten() {
        *point = Point::nearest(point.centre() + Vec2::int(slip(), slip()));
    }
    strokes
}

#[test]
fn every_draw_level_needs_a_line_and_is_won_within_par_even_by_a_shaky_hand() {
    for source in sources(Kind::LineBall) {
        let name = source.name();
        let level = Arc::new(LineBallLevel::parse("", &source).unwrap());
        let script = Script::parse_solution(level.solution.as_ref().unwrap(), InkAllowance::of(&level)).unwrap();
        let solved = play(&level, script.strokes(), script.length());
        assert!(solved.finished() && solved.ink_used().ceil() as u32 <= level.par.unwrap(), "{name}");
        let blank = play(&level, &[], Ticks(20_000));
        assert!(blank.is_over() && !blank.finished() && !level.name.is_empty(), "{name}");

        let mut random = Random::new(4);
        let tries = (0..20).map(|_| play(&level, &shaken(script.strokes(), &mut random), Ticks(3000)));
        let wins = tries.filter(LineBall::finished).count();
        assert!(wins >= 14, "{name}: {wins} of 20 tries win, with each point up to 2 px out");
    }
}
