//! The split screen, from joining to the podium.

use super::destination::TitleItem;
use super::every_screen::name_of;
use super::input::{Device, Half};
use super::party::Member;
use super::split_cup::SplitCup;
use super::*;
use crate::scene::race::View;
use crate::sim::Replay;
use crate::world::trip::samples::{ONE_FORK, parse};
use crate::world::{Cup, Stage};

const MODEL: &str = "test pad (1234:abcd)";
const THROTTLE: Control = Control::Axis(Axis::Throttle);
/// Enough for the last call to join, and for the race to run on and the results to become safe.
const LAST_CALL: u32 = 60;
const TO_THE_RESULTS: u32 = 230;

impl Game {
    fn read(&mut self, pad: usize, control: Control, position: i32) -> &mut Self {
        self.pad_input(PadInput { pad: PadId(pad), model: MODEL, reading: Some(Reading { control, position }) }, true);
        self
    }

    /// Like `tap`, on one of several pads of the same model.
    pub(super) fn tap_on(&mut self, pad: usize, buttons: &str) -> &mut Self {
        for button in buttons.split(' ').map(Key::named).map(Control::Button) {
            self.read(pad, button, FULL_TRAVEL).read(pad, button, 0);
        }
        self
    }

    pub(super) fn unplug(&mut self, pad: usize) -> &mut Self {
        self.pad_input(PadInput { pad: PadId(pad), model: MODEL, reading: None }, true);
        self
    }

    fn go_to_join(&mut self) -> &mut Self {
        self.follow(Ok(Some(Destination::Title(TitleItem::SplitScreen))));
        self.context.party.members.clear();
        self.tap("Enter")
    }

    /// Both halves of the keyboard and then so many pads join, and say that they are ready.
    pub(super) fn join_with_keys_and_pads(&mut self, pads: usize) -> &mut Self {
        self.go_to_join().tap("W Space Up M");
        for pad in 0..pads {
            self.tap_on(pad, "PadA PadA");
        }
        self
    }

    fn each_seats_controls(&self) -> Vec<Controls> {
        self.race().setup().seats().map(|seat| self.race().entrant(seat).vehicle.car.controls).collect()
    }

    fn throttles(&self) -> Vec<u8> {
        self.each_seats_controls().iter().map(|controls| controls.throttle).collect()
    }

    pub(super) fn play_until_it_is_over(&mut self) -> &mut Self {
        while !self.played().contest().is_over() {
            assert!(self.race().clock() < Ticks(30_000));
            self.tick();
        }
        self
    }

    /// Makes the race in play, of two autopilots, the first of a cup, and plays on to its results.
    pub(super) fn finish_as_the_first_race_of(&mut self, tracks: &[&str]) -> &mut Self {
        let tracks = tracks.iter().map(|&id| id.to_owned()).collect();
        let cup = Cup { tracks, ..Library::default().cup("sun").unwrap() };
        let players = self.race().setup().players.clone();
        let member_of = |(half, player)| Member::new(Device::Keys(half), player);
        self.context.party.members = Half::BOTH.into_iter().zip(players).map(member_of).collect();
        self.context.party.cup = Some(SplitCup::new(cup, self.race().setup().clone(), Some(1)));
        self.play_until_it_is_over().frames(TO_THE_RESULTS)
    }

    fn wait_for_go(&mut self) -> &mut Self {
        while !self.played().has_reached(Ticks(0)) {
            assert_eq!(name_of(self.frames(1).screen()), "split_playing");
        }
        self
    }
}

fn on_the_circle(players: usize, pilot: Pilot) -> Game {
    let mut game = game_with(circle_trial().with_players(players), pilot, Stored::default());
    game.advance(Duration::ZERO);
    game
}

/// At go, with two on the keyboard and two on pads.
fn four_racing() -> Game {
    let mut game = at_title(Stored::default());
    game.join_with_keys_and_pads(2).frames(LAST_CALL).tap("Enter").wait_for_go();
    game
}

fn in_a_cup_of(tracks: &[&str]) -> Game {
    let mut game = on_the_circle(2, Pilot::Autopilot);
    game.finish_as_the_first_race_of(tracks);
    game
}

pub(super) fn at_the_last_results() -> Game {
    in_a_cup_of(&["riviera"])
}

#[test]
fn each_player_joins_by_a_device_and_chooses_for_themselves() {
    let mut game = at_title(Stored::default());
    game.go_to_join().tap_on(7, "PadA").tap("Up W");
    game.tap_on(7, "PadRight PadA").tap("S S D Down Right Space M");
    let setup = game.frames(LAST_CALL).tap("Enter").race().setup();

    let cars = Library::default().ids(Kind::Car).into_iter().map(str::to_owned).collect::<Vec<_>>();
    let chosen: Vec<_> = setup.players.iter().map(|player| (&player.car.id, player.paint, player.assist)).collect();
    assert_eq!(chosen, [(&cars[1], 0, true), (&cars[0], 2, true), (&cars[0], 2, false)]);
    let seats = [Half::Right, Half::Left].map(|half| game.context.party.seat_of(&Device::Keys(half)));
    assert_eq!(seats, [Some(Seat(1)), Some(Seat(2))]);
}

#[test]
fn it_takes_two_to_four_players_who_are_all_ready() {
    let mut game = at_title(Stored::default());
    assert_eq!(name_of(game.go_to_join().tap("W Space").frames(LAST_CALL).screen()), "join");
    assert_eq!(name_of(game.tap("Up").frames(LAST_CALL).screen()), "join");
    assert_eq!(name_of(game.tap("N").tap_on(0, "PadA PadA").frames(LAST_CALL).screen()), "split_lobby");
    assert_eq!(game.context.party.members.len(), 2, "the right keys have left");
    game.join_with_keys_and_pads(3).frames(LAST_CALL);
    assert_eq!(game.context.party.members.len(), 4);
}

#[test]
fn the_mouse_alone_can_seat_two_players() {
    let mut game = at_title(Stored::default());
    game.go_to_join().picture_at(640, 360);
    // Two empty booths, and then the last row of each.
    for point in [[160, 80], [480, 80], [160, 150], [480, 150]] {
        game.input(Input::Pointer(point));
        game.tap("MouseLeft");
    }
    assert_eq!(name_of(game.frames(LAST_CALL).screen()), "split_lobby");
}

#[test]
fn no_key_or_pad_works_another_players_car() {
    let mut game = four_racing();
    assert_eq!(game.hold("W").frames(1).throttles(), [255, 0, 0, 0]);
    assert_eq!(game.hold("Up").frames(1).throttles(), [255, 255, 0, 0]);
    assert_eq!(game.let_go("W").read(1, THROTTLE, FULL_TRAVEL).frames(1).throttles(), [0, 255, 0, 255]);
    assert_eq!(game.read(0, THROTTLE, FULL_TRAVEL).read(1, THROTTLE, 0).frames(1).throttles(), [0, 255, 255, 0]);

    game.hold("A").hold("Right").hold("M").read(5, Control::Axis(Axis::StickX), FULL_TRAVEL).frames(1);
    let held: Vec<_> = game.each_seats_controls().iter().map(|controls| (controls.steer, controls.nitro)).collect();
    assert_eq!(held, [(-127, false), (127, true), (0, false), (0, false)], "the fifth pad has no seat");
}

#[test]
fn a_player_changes_only_their_own_camera_and_cannot_restart_the_others() {
    let mut game = four_racing();
    game.frames(10).tap("K K R V Backspace").tap_on(1, "PadY PadSelect PadRS").tap_on(5, "PadStart");
    let cameras = [0, 1, 2, 3].map(|seat| game.context.party.camera_of(Seat(seat)));
    assert_eq!(cameras, [View::Chase, View::Overhead, View::Chase, View::Isometric]);
    assert!(game.played().has_reached(Ticks(10)) && !game.lab.is_open());
    assert_eq!(name_of(game.screen()), "split_playing");
    assert_eq!(name_of(game.tap_on(0, "PadStart").screen()), "pause");
    assert_eq!(name_of(game.tap_on(1, "PadStart").screen()), "split_playing");
}

#[test]
fn a_pad_that_is_unplugged_pauses_the_race_and_gets_its_own_seat_back() {
    let mut game = four_racing();
    game.tap_on(5, "PadA").hold("W").unplug(5).frames(1);
    assert_eq!(game.throttles(), [255, 0, 0, 0], "a pad that has no seat is not missed");

    let clock = game.race().clock();
    assert_eq!(name_of(game.unplug(0).unplug(1).frames(30).screen()), "unplugged");
    assert_eq!(name_of(game.tap_on(1, "PadA").frames(30).screen()), "unplugged");
    assert_eq!(name_of(game.tap_on(9, "PadA").frames(30).screen()), "pause", "the other has a new id");
    assert_eq!(game.race().clock(), clock);
    assert_eq!(game.tap("Enter").read(1, THROTTLE, FULL_TRAVEL).frames(1).throttles(), [255, 0, 0, 255]);
    assert_eq!(game.read(9, THROTTLE, FULL_TRAVEL).frames(1).throttles(), [255, 0, 255, 255]);
}

#[test]
fn a_race_from_a_command_seats_the_keyboard_and_waits_for_the_pads_that_it_needs() {
    assert_eq!(on_the_circle(2, Pilot::Player).wait_for_go().hold("Up").frames(1).throttles(), [0, 255]);

    let mut game = on_the_circle(2, Pilot::Player);
    game.tap("W").tap_on(0, "PadA").wait_for_go().hold("Up");
    assert_eq!(game.frames(1).throttles(), [0, 0], "the pad has taken the keys that nobody had touched");

    let mut game = on_the_circle(3, Pilot::Player);
    assert_eq!(name_of(game.frames(1).screen()), "unplugged");
    assert_eq!(game.tap_on(0, "PadA").wait_for_go().read(0, THROTTLE, FULL_TRAVEL).frames(1).throttles(), [0, 0, 255]);
}

#[test]
fn a_race_ends_without_its_slowest_player_stores_nothing_and_replays_exactly() {
    let mut game = on_the_circle(2, Pilot::Player);
    game.tap("W").tap_on(0, "PadX").wait_for_go().drop_what_it_sent();
    // The pad copies the autopilot, and the keys do nothing.
    let mut shadow = game.race().clone();
    while !game.played().contest().has_finished(Seat(1)) {
        assert!(shadow.clock() < Ticks(10_000));
        let wish = shadow.autopilot(Seat(1));
        game.read(0, Control::Axis(Axis::StickX), i32::from(wish.steer) * FULL_TRAVEL / 127);
        game.read(0, THROTTLE, i32::from(wish.throttle) * 3).context.forget_taps();
        shadow.step(&game.context.party.controls());
        game.tick();
    }
    let finish = game.race().clock();
    assert_eq!(game.play_until_it_is_over().race().clock() - finish, Ticks(30 * 120));
    assert_eq!(name_of(game.frames(TO_THE_RESULTS).screen()), "split_results");
    assert_eq!(game.take_disk_requests().count(), 0);

    let text = Replay::of(game.played()).text();
    let again =
        Replay::parse(&Source::new("r", text.as_bytes()).unwrap()).unwrap().verify(&Library::default()).unwrap();
    for seat in game.race().setup().seats() {
        assert_eq!(again.outcome_of(seat), game.played().outcome_of(seat));
    }
    assert_eq!([Seat(0), Seat(1)].map(|seat| again.outcome_of(seat).finished), [false, true]);
}

#[test]
fn a_cup_gives_each_player_their_own_points_and_leaves_the_career_alone() {
    let mut game = in_a_cup_of(&["riviera", "headland"]);
    let winner = game.race().standings().next().unwrap().id.0;
    assert_eq!(name_of(game.tap("Enter").screen()), "split_standings");
    let table = game.context.party.cup.as_ref().unwrap().standings();
    assert_eq!(
        table.iter().map(|line| (line.entrant, line.points)).collect::<Vec<_>>(),
        [(winner, 25), (1 - winner, 20)]
    );

    let setup = game.tap("Enter").race().setup();
    assert_eq!((setup.track.id.as_str(), setup.players.len(), setup.laps), ("headland", 2, 1));
    assert_eq!(name_of(game.tap("Escape Up Up Enter Escape").screen()), "split_standings", "one slip ends no cup");
    assert_eq!(game.context.party.cup.as_ref().unwrap().races_done(), 1);
    assert_eq!(name_of(game.tap("Escape").screen()), "split_lobby");
    assert_eq!(game.take_disk_requests().count(), 0);
}

#[test]
fn the_lobby_starts_each_mode_for_all_who_have_joined() {
    let started = |keys: &str| {
        let mut game = at_title(Stored::default());
        game.join_with_keys_and_pads(1).frames(LAST_CALL).tap(keys);
        assert_eq!(game.take_disk_requests().count(), 0);
        let setup = game.race().setup();
        (setup.players.len(), setup.rivals, game.context.party.cup.is_some(), setup.trip.is_some())
    };
    assert_eq!(started("Up Up Left Left Left Left Left Left Enter"), (3, 0, false, false));
    assert_eq!(started("Down Right Enter"), (3, 8, true, false));
    assert_eq!(started("Down Left Enter"), (3, 8, false, true));
}

#[test]
fn a_trip_has_its_ending_and_then_everybodys_score() {
    let set_up =
        |track| Setup::usual(track, &Library::default()).map(|setup| Setup { rivals: 4, ..setup.with_players(3) });
    let contest = Contest::new(&Stage::Trip(Arc::new(parse(ONE_FORK).unwrap())), set_up).unwrap();
    let mut game = Game::new(Opening::Play(Playthrough::new(contest, Pilot::Autopilot)), Launch::default()).unwrap();
    game.advance(Duration::ZERO);
    assert_eq!(name_of(game.play_until_it_is_over().frames(TO_THE_RESULTS).screen()), "ending");
    game.picture();
    assert_eq!(name_of(game.tap("Enter").screen()), "split_results");
    game.picture();
    assert_eq!(game.take_disk_requests().count(), 0);
}

#[test]
fn each_player_has_an_engine_and_the_start_is_heard_once() {
    let mut game = on_the_circle(2, Pilot::Player);
    game.wait_for_go().hold("Up").frames(30);
    assert_eq!(game.take_cues().filter(|cue| *cue == Cue::Go).count(), 1);
    let heard = game.soundscape();
    let throttles = heard.split_players.map(|engine| engine.map(|engine| engine.throttle));
    assert_eq!(throttles, [Some(Fixed::ZERO), Some(Fixed::ONE), None, None]);
    assert!(heard.player.is_none() && heard.rivals.iter().all(Option::is_none), "neither is heard twice");
}
