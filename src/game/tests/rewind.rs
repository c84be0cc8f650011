//! Holding a key to run a race backward, and driving on from there.

use super::*;
use crate::audio::TapeMotion;
use crate::sim::Replay;

/// In a pack, in traffic, and at go.
fn in_a_pack() -> Game {
    let setup = Setup { rivals: 5, laps: 2, traffic: Some(8), ..trial(Library::default().track("riviera").unwrap()) };
    let mut game = game_with(setup, Pilot::Player, Stored::default());
    while !game.played().has_reached(Ticks(0)) {
        game.skip_tick();
    }
    game
}

impl Game {
    /// As one frame.
    fn ticks(&mut self, count: u32) -> &mut Self {
        for _ in 0..count {
            self.tick();
        }
        self.context.catch_up_with_rewind();
        self.context.forget_taps();
        self
    }

    fn holding(&mut self, keys: &[&str], ticks: u32) -> &mut Self {
        keys.iter().for_each(|key| _ = self.hold(key));
        self.ticks(ticks);
        keys.iter().for_each(|key| _ = self.let_go(key));
        self
    }

    /// Over the verge and into the wall, with smoke and skid marks.
    fn drive_badly(&mut self) -> &mut Self {
        self.holding(&["Up"], 400).holding(&["Up", "Left"], 130)
    }

    /// All but the strip along the foot, which says that a race was rewound.
    fn picture_of_the_race(&mut self) -> Vec<u32> {
        self.picture()[..320 * 224].to_vec()
    }
}

#[test]
fn a_rewound_race_is_the_same_in_state_inputs_and_picture_as_one_that_was_driven_straight() {
    let mut straight = in_a_pack();
    straight.drive_badly().holding(&["Up", "Right"], 30);
    let mut rewound = in_a_pack();
    rewound.drive_badly().holding(&["Down", "Left", "N"], 333).holding(&["B"], 100).holding(&["PadLS"], 233);
    assert_eq!(rewound.race().clock(), Ticks(530));
    rewound.holding(&["Up", "Right"], 30);

    for _ in 0..4 {
        assert!(rewound.tap("V").picture_of_the_race() == straight.tap("V").picture_of_the_race());
    }
    for game in [&mut rewound, &mut straight] {
        game.holding(&["Up"], 600);
    }
    assert_eq!(rewound.race().checksum(), straight.race().checksum());
    assert_eq!(rewound.played().recorded_by(Seat::FIRST), straight.played().recorded_by(Seat::FIRST));
    assert_eq!(rewound.played().path_of(Seat::FIRST), straight.played().path_of(Seat::FIRST));
    assert!(rewound.picture_of_the_race() == straight.picture_of_the_race());
}

#[test]
fn it_reaches_ten_seconds_back_from_the_furthest_point_and_never_before_go() {
    let mut game = racing(Pilot::Player);
    assert_eq!(game.holding(&["Up"], 90).holding(&["B"], 500).race().clock(), Ticks(0));
    assert_eq!(game.holding(&["Up"], 1511).holding(&["B"], 2000).race().clock(), Ticks(311));
    assert_eq!(game.holding(&["Up"], 100).holding(&["B"], 2000).race().clock(), Ticks(311));
}

#[test]
fn the_sound_is_taped_and_runs_backward_with_the_race() {
    let mut game = racing(Pilot::Player);
    assert_eq!(game.hold("Up").frames(60).soundscape().tape, TapeMotion::Recording);
    let furthest = game.race().clock();
    game.drop_what_it_sent();
    assert_eq!(game.hold("B").frames(30).soundscape().tape, TapeMotion::Rewinding);
    assert_eq!(game.race().clock(), furthest - Ticks(60));
    assert_eq!(game.tap("P").soundscape().tape, TapeMotion::Stopped);
    let at_the_limit = game.tap("P").frames(60).soundscape();
    assert_eq!((at_the_limit.tape, at_the_limit.player), (TapeMotion::Stopped, None));
    assert_eq!(game.take_cues().filter(|cue| !matches!(cue, Cue::MenuChoose | Cue::MenuBack)).count(), 0);
}

#[test]
fn a_rewound_run_wins_nothing_and_its_replay_verifies_and_the_next_try_counts_again() {
    let mut game = racing(Pilot::Player);
    game.holding(&["Up", "Left"], 200).holding(&["B"], 190).drive_home(Fixed::ONE);
    assert!(game.outcome().finished);
    assert_eq!(game.context.in_play.medal(), None);
    assert_eq!(game.take_disk_requests().count(), 0);

    let text = Replay::of(game.played()).text();
    let replay = Replay::parse(&Source::new("r", text.as_bytes()).unwrap()).unwrap();
    assert!(replay.label().is_rewound);
    assert!(Replay::of(&game.played().repeated()).label().is_rewound, "as `play` saves it");
    assert_eq!(replay.verify(&Library::default()).unwrap().outcome_of(Seat::FIRST), game.outcome());

    game.tap("R").drive_home(Fixed::ONE);
    assert!(game.context.in_play.medal().is_some());
    assert_eq!(game.saved_over(Stored::default()).records.len(), 1);
}

#[test]
fn a_cup_a_trip_a_split_screen_and_the_autopilot_cannot_be_rewound() {
    let mut in_a_cup = at_title(Stored::default());
    in_a_cup.context.start_race(circle_trial(), Purpose::Cup("sun".to_owned())).unwrap();
    in_a_cup.screens = Screens::playing();
    let mut on_a_trip = at_title(Stored::default());
    on_a_trip.tap("Enter Enter Enter");
    let split = game_with(circle_trial().with_players(2), Pilot::Player, Stored::default());
    for mut game in [in_a_cup, on_a_trip, split, racing(Pilot::Autopilot)] {
        let before = game.ticks(400).race().clock();
        assert_eq!(game.holding(&["B"], 50).race().clock(), before + Ticks(50));
    }
}

#[test]
fn neither_keeping_keyframes_nor_rewinding_allocates() {
    let mut game = in_a_pack();
    game.hold("Up").ticks(5).hold("B").ticks(2).let_go("B").drop_what_it_sent();
    let mut play = |ticks: u32, key: Input| {
        game.input(key);
        for _ in 0..ticks / 2 {
            game.ticks(2).drop_what_it_sent();
        }
    };
    let allocations = allocation_counter::measure(|| {
        play(1500, Input::KeyUp(Key::B));
        play(200, Input::KeyDown(Key::B));
        play(300, Input::KeyUp(Key::B));
    });
    assert_eq!(allocations.count_total, 0);
    assert_eq!(game.race().clock(), Ticks(1603));
}

#[test]
fn the_keyframes_of_the_longest_and_fullest_race_take_little_memory() {
    let setup = Setup { rivals: Setup::MOST_RIVALS, laps: Setup::MOST_LAPS, ..circle_trial() };
    let game = game_with(setup, Pilot::Player, Stored::default());
    let crate::scene::StageView::Race(view) = game.context.in_play.view() else { panic!("it is a race") };
    let mut kept = None;
    let taken = allocation_counter::measure(|| kept = Some(crate::game::rewind::Rewinder::new(game.played(), view)));
    assert!(taken.bytes_current < 16 << 20, "{} bytes", taken.bytes_current);
}
