//! Tests that each level which ships, in the game or in its documentation, is won by its solution, and that a person
//! could do the same.

use std::sync::Arc;

use super::line_ball::LineBall;
use super::roll::Roll;
use super::{Canvas, Controls, Script};
use crate::math::{Random, Ticks, Vec2};
use crate::world::line_ball::{Point, Stroke};
use crate::world::roll::Tile;
use crate::world::{Document, Kind, Library, LineBallLevel, RollLevel, Source};

/// The built-in levels of a kind, and then the example of it.
fn sources(kind: Kind) -> Vec<Source> {
    let library = Library::default();
    let blocks =
        include_str!("../../docs/levels.md").split("```toml").skip(1).filter_map(|rest| rest.split("```").next());
    let mut examples: Vec<Source> = blocks.map(|text| Source::new("levels.md", text.as_bytes()).unwrap()).collect();
    examples.retain(|source| Document::parse(source).unwrap().kind() == kind);
    assert!(!examples.is_empty() && library.ids(kind).len() >= 12);
    library.ids(kind).into_iter().map(|id| library.source(kind, id).unwrap().1).chain(examples).collect()
}

#[test]
fn every_roll_level_is_won_within_par_with_no_fall_and_no_key_held_under_a_fifth_of_a_second() {
    for source in sources(Kind::Roll) {
        let (name, level) = (source.name(), Arc::new(RollLevel::parse("", &source).unwrap()));
        let script = Script::parse_solution(level.solution.as_ref().unwrap(), Canvas::None).unwrap();
        let mut roll = Roll::new(level.clone());
        (0..script.length().0).for_each(|tick| roll.step(script.controls(Ticks(tick))));
        assert!(roll.finished() && roll.falls() == 0 && roll.clock() <= level.par.unwrap(), "{name}");
        assert!(!level.name.is_empty() && level.flaw.is_none(), "{name}");

        let keys: Vec<Controls> = (0..script.length().0).map(|tick| script.controls(Ticks(tick))).collect();
        assert!(keys.chunk_by(PartialEq::eq).all(|held| held.len() >= 24), "{name}");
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

#[test]
fn every_draw_level_needs_a_line_and_is_won_within_par_even_by_a_shaky_hand() {
    for source in sources(Kind::LineBall) {
        let (name, level) = (source.name(), Arc::new(LineBallLevel::parse("", &source).unwrap()));
        let script = Script::parse_solution(level.solution.as_ref().unwrap(), Canvas::of(&level)).unwrap();
        let play = |strokes: &[Stroke], ticks: u32| {
            let mut line_ball = LineBall::released_on(level.clone(), strokes);
            (0..ticks).for_each(|_| line_ball.step(Controls::default()));
            line_ball
        };
        let (solved, blank) = (play(script.strokes(), script.length().0), play(&[], 20_000));
        assert!(solved.finished() && solved.ink_used().ceil() as u32 <= level.par.unwrap(), "{name}");
        assert!(blank.is_over() && !blank.finished() && !level.name.is_empty(), "{name}");

        let mut random = Random::new(4);
        let mut slip = || random.below(5) as i32 - 2;
        let mut shaken = |stroke: &Stroke| -> Stroke {
            stroke.iter().map(|point| Point::nearest(point.centre() + Vec2::int(slip(), slip()))).collect()
        };
        let tries = (0..20).map(|_| play(&script.strokes().iter().map(&mut shaken).collect::<Vec<_>>(), 3000));
        let wins = tries.filter(LineBall::finished).count();
        assert!(wins >= 14, "{name}: {wins} of 20 tries win, with each point up to 2 px out");
    }
}
