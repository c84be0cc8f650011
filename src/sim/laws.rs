//! Tests that pin the laws which are promised never to change: those of Roll, of Draw and of the car `classic`.
//!
//! Each plays seeded random inputs and digests the motion itself, so it depends on no checksum, rival or built-in
//! level. Each also checks that its play met everything that the laws cover.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::line_ball::{Ending, LineBall};
use super::race::{Player, Race, Setup, Signal};
use super::roll::{self, Roll};
use super::{Controls, Seat};
use crate::math::{Digest, Fixed, Random, Ticks, Vec2, fx};
use crate::world::roll::{Cell, Tile};
use crate::world::track::samples;
use crate::world::{Library, LineBallLevel, RollLevel, Source};

const ROLL: &str = "3ce454cb97bc4302";
const LINE_BALL: &str = "12bc3202b8267eab";
const CLASSIC: &str = "b2853aede01b3648";

#[track_caller]
fn assert_pinned(digest: Digest, pinned: &str, fingerprint: &str) {
    assert_eq!(
        digest.to_string(),
        pinned,
        "these laws are fixed, because people's records and scripts depend on them: undo the change. If one really has \
         to be corrected, change {fingerprint} in sim/rules.rs too, which sets old records apart, and pin the \
         left value"
    );
}

fn source(text: &str) -> Source {
    Source::new("level.toml", text.as_bytes()).unwrap()
}

fn chance(random: &mut Random, percent: usize) -> bool {
    random.below(100) < percent
}

fn random_arrows(random: &mut Random) -> Controls {
    let up = chance(random, 30);
    let down = chance(random, 30);
    let left = chance(random, 30);
    let right = chance(random, 30);
    Controls::from_keys(up, down, left, right)
}

/// Every tile. The outer cells are a ring that can be lapped.
const EVERY_TILE: &str = "
    #123#+###
    #^v<>~+g#
    #g#...!r#
    #~++++?ec
    ####c####";

/// All that has happened in some games of Roll.
#[derive(Default)]
struct RollLog {
    digest: Digest,
    events: Vec<roll::Event>,
}

impl RollLog {
    fn hold(&mut self, roll: &mut Roll, controls: Controls, ticks: usize) {
        for _ in 0..ticks {
            roll.step(controls);
            self.events.extend(roll.events());
        }
        let ball = roll.ball();
        self.digest.add_numbers([ball.position.x, ball.position.y, ball.velocity.x, ball.velocity.y]);
        self.digest.add_words(&[roll.clock().0, roll.falls(), roll.laps().len() as u32, roll.finished().into()]);
    }

    /// Waits where the ball starts, for long enough that glass may break or a beam fire, and then presses anything.
    fn wander(&mut self, roll: &mut Roll, random: &mut Random) {
        self.hold(roll, Controls::default(), random.below(800));
        for _ in 0..40 {
            let controls = random_arrows(random);
            self.hold(roll, controls, 1 + random.below(60));
        }
    }

    /// Steers clockwise round the ring, with a wrong key now and then.
    fn lap(&mut self, roll: &mut Roll, random: &mut Random) {
        let corners = [(8, 0), (8, 4), (0, 4), (0, 0)].map(|(column, row)| Cell { column, row });
        let mut reached = 0;
        for _ in 0..3000 {
            let ball = roll.ball();
            let to_corner = corners[reached % corners.len()].centre() - ball.position;
            if to_corner.length() < fx!(20) {
                reached += 1;
            }
            let wanted = to_corner.unit() * fx!(4) - ball.velocity;
            let aimed = Controls::from_keys(
                wanted.y < fx!(-0.3),
                wanted.y > fx!(0.3),
                wanted.x < fx!(-0.3),
                wanted.x > fx!(0.3),
            );
            let controls = if chance(random, 10) { random_arrows(random) } else { aimed };
            self.hold(roll, controls, 4);
        }
    }
}

fn roll_from(Cell { column, row }: Cell) -> Roll {
    let text = format!("format = 1\nkind = 'roll'\nstart = [{column}, {row}]\ngrid = '''{EVERY_TILE}'''");
    Roll::new(Arc::new(RollLevel::parse("laws", &source(&text)).unwrap()))
}

#[test]
fn the_laws_of_roll_are_fixed() {
    let mut random = Random::new(1);
    let mut log = RollLog::default();
    let mut lapper = roll_from(Cell { column: 0, row: 0 });
    log.lap(&mut lapper, &mut random);
    let grid = &lapper.level().grid;
    for start in grid.cells().filter(|&cell| grid.tile(cell) != Tile::Hole) {
        for _ in 0..4 {
            log.wander(&mut roll_from(start), &mut random);
        }
    }
    for lap in lapper.laps() {
        log.digest.add(lap.0.into());
    }
    assert_pinned(log.digest, ROLL, "BALL_GAMES");

    assert_eq!(lapper.laps().len(), 3);
    let tiles = Tile::ALL.into_iter().filter(|&tile| tile != Tile::Hole).map(roll::Event::Entered);
    for event in tiles.chain([roll::Event::Shattered, roll::Event::Checkpoint, roll::Event::Finished]) {
        assert!(log.events.contains(&event), "{event:?}");
    }
    assert!(log.events.iter().any(|event| matches!(event, roll::Event::Fell { burnt: true, .. })));
    assert!(log.events.iter().any(|event| matches!(event, roll::Event::Fell { burnt: false, .. })));
}

/// A dot, a slope that ends in the air, a wedge and a floor, with too little ink for some of the lines.
const EVERY_CONTACT: &str = "
    format = 1
    kind = 'draw'
    start = [300, 30]
    exit = { x = 400, y = 290, radius = 30 }
    ink = 220
    walls = [[[304, 130]], [[230, 170], [350, 200]], [[90, 200], [150, 320], [220, 230]], [[300, 330], [520, 330]]]";

/// Draws a few wandering strokes near the start, so that some lie over the ball.
fn scribble(line_ball: &mut LineBall, random: &mut Random) {
    for _ in 0..random.below(4) {
        let mut pen = Vec2::new(random.between(fx!(260), fx!(340)), random.between(fx!(20), fx!(120)));
        line_ball.begin_stroke(pen);
        for _ in 0..random.below(8) {
            pen += Vec2::new(random.between(fx!(-40), fx!(40)), random.between(fx!(-15), fx!(20)));
            line_ball.extend_stroke(pen);
        }
    }
}

#[test]
fn the_laws_of_draw_are_fixed() {
    let level = Arc::new(LineBallLevel::parse("laws", &source(EVERY_CONTACT)).unwrap());
    let mut random = Random::new(2);
    let mut digest = Digest::default();
    let mut endings = Vec::new();
    let mut bounces = 0;
    let mut has_rolled = false;
    let mut has_run_dry = false;
    for _ in 0..150 {
        let mut line_ball = LineBall::new(level.clone());
        scribble(&mut line_ball, &mut random);
        digest.add_numbers([line_ball.ink_used()]);
        line_ball.release();
        while !line_ball.is_over() && line_ball.clock() < Ticks(30_000) {
            line_ball.step(Controls::default());
            let ball = line_ball.ball();
            digest.add_numbers([ball.position.x, ball.position.y, ball.velocity.x, ball.velocity.y]);
            has_rolled |= line_ball.is_rolling();
        }
        digest.add_words(&[line_ball.bounces(), line_ball.finished().into()]);
        endings.push(line_ball.ending());
        bounces += line_ball.bounces();
        has_run_dry |= line_ball.ink_used() > fx!(218);
    }
    assert_pinned(digest, LINE_BALL, "BALL_GAMES");

    assert!(bounces > 500 && has_rolled && has_run_dry);
    for ending in [Ending::Finished, Ending::LeftStage, Ending::AtRest] {
        assert!(endings.contains(&Some(ending)), "{ending:?}");
    }
}

/// Wide enough to turn round in, with a wall that tapers.
const WIDE_TRACK: &str = "
    width = 30
    verge = 6
    points = [{ x = 0, y = 0 }, { x = 250, y = 0 }, { x = 330, y = 150, width = 14 }, { x = -100, y = 200 }]";

/// The car `classic` at go, alone and without the assist.
fn lone_classic() -> Race {
    let library = Library::default();
    let usual = Setup::usual(Arc::new(samples::parse(WIDE_TRACK).unwrap()), &library).unwrap();
    let car = Arc::new(library.car("classic").unwrap());
    let mut race =
        Race::new(Setup { players: vec![Player { car, paint: 0, assist: false }], laps: Setup::MOST_LAPS, ..usual });
    while race.signal() != Signal::Go {
        race.step(&[Controls::default()]);
    }
    race
}

fn random_driving(random: &mut Random) -> Controls {
    let throttle = chance(random, 65);
    let brake = chance(random, 25);
    let left = chance(random, 35);
    let right = chance(random, 35);
    Controls::from_keys(throttle, brake, left, right)
}

#[test]
fn the_laws_of_the_classic_car_are_fixed() {
    let mut race = lone_classic();
    let mut random = Random::new(3);
    let mut digest = Digest::default();
    // The angle to the road of each hit, in eighths of a turn.
    let mut angles_hit = BTreeSet::new();
    let mut has_used_verge = false;
    let mut has_reversed = false;
    for _ in 0..2000 {
        let controls = random_driving(&mut random);
        for _ in 0..1 + random.below(120) {
            let hits = race.entrant(Seat::FIRST).wall_hits;
            let angle = race.entrant(Seat::FIRST).vehicle.car.heading_error(race.track());
            race.step(&[controls]);
            if race.entrant(Seat::FIRST).wall_hits > hits {
                angles_hit.insert((angle.turns().fract() * 8).floor());
            }
        }
        let car = &race.entrant(Seat::FIRST).vehicle.car;
        digest.add_numbers([car.position.x, car.position.y, car.speed, car.heading.turns()]);
        has_used_verge |= car.on_verge;
        has_reversed |= car.speed < Fixed::ZERO;
    }
    assert_pinned(digest, CLASSIC, "CLASSIC_ALONE");

    assert_eq!(angles_hit.len(), 8, "{angles_hit:?}");
    assert!(has_used_verge && has_reversed);
}
