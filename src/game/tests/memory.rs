//! The soak test: hours of play leave the heap as it was. It is ignored unless it is asked for.
//!
//! A draw list keeps the room that its busiest frame needed, and traffic keeps each pose that has been seen. So every
//! round of a pastime shows just what its first did, which fills those, and any growth after that is a leak.
//!
//! Only this thread's allocations are counted. So no trip here reaches a fork, where another thread makes the next leg.

use super::destination::TitleItem;
use super::every_screen::name_of;
use super::*;
use crate::math::Random;
use crate::scene::race::View;
use crate::sim::Replay;
use crate::world::Stage;
use crate::world::trip::samples::parse;

const SIZE: Size = Size { width: 320, height: 180 };
const TWO_HOURS: u32 = 2 * 60 * 60;
/// In seconds. Each stage is played for two such spells, and then started again for a third.
const SPELL: u32 = 10;
/// The game keeps the last playthrough but one, so only after two rounds is nothing left of the pastime before.
const WARMING_ROUNDS: u32 = 2;
const MEASURED_ROUNDS: u32 = 3;
const MOST_GROWTH: u64 = 256 << 10;

type Pastime = fn(&mut Soak);

struct Soak {
    game: Game,
    stages: Vec<Stage>,
    replay: Replay,
    list: DrawList,
    frame: Framebuffer,
    rasterizer: Rasterizer,
}

impl Soak {
    fn new() -> Self {
        let library = Library::default();
        let mut stages = Vec::new();
        for kind in Stage::KINDS {
            stages.extend(library.ids(kind).into_iter().map(|id| library.stage(kind, id).unwrap()));
        }
        Self {
            game: at_title(Stored::default()),
            stages,
            replay: Replay::of(racing(Pilot::Autopilot).frames(60 * 22).played()),
            list: DrawList::new(SIZE),
            frame: Framebuffer::new(SIZE),
            rasterizer: Rasterizer::default(),
        }
    }

    /// From the title, with the same camera and the same luck each time.
    fn round_of(&mut self, pastime: Pastime) {
        self.go_to(Destination::Title(TitleItem::Career));
        let Context { appearance, save_data, outbox, random, .. } = &mut self.game.context;
        *random = Random::new(1);
        while appearance.camera() != View::Chase {
            appearance.next_camera(save_data, outbox);
        }
        pastime(self);
    }

    fn go_to(&mut self, destination: Destination) {
        self.game.follow(Ok(Some(destination)));
    }

    /// Presses some keys, which must lead to this screen, and then shows a frame of each of so many seconds.
    fn play(&mut self, keys: &str, screen: &str, seconds: u32) {
        for key in keys.split_whitespace() {
            self.game.tap(key);
        }
        assert_eq!(name_of(self.game.screen()), screen);
        self.watch(seconds);
    }

    fn watch(&mut self, seconds: u32) {
        for _ in 0..seconds {
            self.game.frames(60).drop_what_it_sent();
            self.game.draw(&mut self.list);
            self.rasterizer.draw(&self.list, self.frame.pixels_mut());
        }
    }

    /// With rivals under the autopilot, or by a level's solution.
    fn start_unattended(&mut self, stage: &Stage, players: usize) {
        let library = &self.game.context.content.library;
        let with_a_field = |usual: Setup| Setup { rivals: Setup::USUAL_RIVALS, ..usual.with_players(players) };
        let contest = Contest::new(stage, |track| Setup::usual(track, library).map(with_a_field)).unwrap();
        let pilot = contest.solution().unwrap().map_or(Pilot::Autopilot, |script| Pilot::Script(Arc::new(script)));
        self.game.context.start(Playthrough::new(contest, pilot), Purpose::Single).unwrap();
        self.go_to(Destination::Resume);
    }

    fn every_stage(&mut self) {
        for stage in self.stages.clone() {
            self.start_unattended(&stage, 1);
            for keys in ["V", "V", "V R"] {
                self.game.tap(keys);
                self.watch(SPELL);
            }
        }
    }

    fn split_race_and_trip(&mut self) {
        self.game.join_with_keys_and_pads(2).frames(60);
        self.play("", "split_lobby", 1);
        self.game.tap("Enter").hold("W");
        self.play("E K K", "split_playing", SPELL);
        self.game.let_go("W");
        self.play("Escape Up Up Enter Down Left", "split_lobby", 1);
        self.game.tap("Enter").hold("W");
        self.play("", "split_playing", SPELL);
        assert!(self.game.race().journey().is_some());
        self.game.unplug(0).let_go("W").frames(1);
        self.play("", "unplugged", 1);
        self.play("Escape Up Up Enter Down Right", "split_lobby", 1);
    }

    fn ends_of_a_split_trip_and_cup(&mut self) {
        self.start_unattended(&Stage::Trip(Arc::new(parse("legs = [{ track = 'coast' }]").unwrap())), 3);
        self.game.play_until_it_is_over().frames(240);
        self.play("", "ending", 2);
        self.play("Enter", "split_results", 1);

        self.start_unattended(&Stage::Track(circle_trial().track), 2);
        self.game.finish_as_the_first_race_of(&["riviera"]);
        self.play("Enter", "split_standings", 1);
        self.play("Enter", "split_podium", 2);
    }

    fn rewinding_against_a_ghost(&mut self) {
        self.go_to(Destination::Challenge(Box::new(self.replay.clone())));
        self.game.hold("Up");
        self.play("", "playing", SPELL);
        self.game.let_go("Up").hold("B");
        self.watch(SPELL / 2);
        assert!(self.game.let_go("B").played().is_rewound());
    }

    fn watching_a_replay(&mut self) {
        self.go_to(Destination::Watch(Box::new(self.replay.clone())));
        for key in ["End", "Tab", "Key3", "V", "Comma", "Home"] {
            self.play(key, "watching", 1);
        }
    }

    fn career_and_todays_race(&mut self) {
        self.go_to(Destination::Career(Some(0)));
        for _ in 0..7 {
            self.play("Tab", "career", 1);
            self.game.take_postcards_now();
        }
        self.play("Escape Down Enter", "today", 1);
    }
}

#[test]
#[ignore = "takes minutes"]
fn two_hours_of_races_restarts_and_levels_leave_memory_flat() {
    // One at a time, as the career frees the art, and would hide a leak in that.
    let pastimes: [(&str, Pastime); 6] = [
        ("the career", Soak::career_and_todays_race),
        ("a split screen", Soak::split_race_and_trip),
        ("its endings", Soak::ends_of_a_split_trip_and_cup),
        ("rewinding", Soak::rewinding_against_a_ghost),
        ("a replay", Soak::watching_a_replay),
        ("every stage", Soak::every_stage),
    ];
    let mut soak = Soak::new();
    let seconds_a_round = soak.stages.len() as u32 * 3 * SPELL;
    assert!((WARMING_ROUNDS + MEASURED_ROUNDS) * seconds_a_round >= TWO_HOURS);
    let mut growth = 0;
    for (name, pastime) in pastimes {
        let mut play = |rounds: u32| (0..rounds).for_each(|_| soak.round_of(pastime));
        play(WARMING_ROUNDS);
        let grown = allocation_counter::measure(|| play(MEASURED_ROUNDS)).bytes_current;
        println!("{name}: {grown} bytes");
        growth += grown.unsigned_abs();
    }
    assert!(growth < MOST_GROWTH, "{growth} bytes");
}
