//! Roll and Draw, played by keys, mouse and pad.

use super::*;
use crate::sim::Script;

fn on_level(kind: Kind, id: &str) -> Game {
    let level = Library::default().stage(kind, id).unwrap();
    let contest = Contest::new(&level, |_| Err(())).unwrap();
    Game::new(Opening::Play(Playthrough::new(contest, Pilot::Player)), Launch::default()).unwrap()
}

impl Game {
    fn contest(&self) -> &Contest {
        self.played().contest()
    }

    fn recorded(&self) -> Script {
        self.played().recorded_by(Seat::FIRST)
    }

    fn stroke_count(&self) -> usize {
        self.recorded().strokes().len()
    }

    /// Draws a script's lines with the mouse, in a picture of 1280×800: the stage at twice its size, 40 px down.
    fn draw_lines(&mut self, script: &Script) -> &mut Self {
        self.picture_at(1280, 800);
        for stroke in script.strokes() {
            for point in stroke {
                let centre = point.centre();
                self.input(Input::Pointer([centre.x.round() * 2, centre.y.round() * 2 + 40]));
                self.hold("MouseLeft");
            }
            self.let_go("MouseLeft");
        }
        self
    }

    /// Plays a level's solution to the banner, by keys and mouse.
    pub(super) fn solve(&mut self) -> &mut Self {
        let solution = self.contest().solution().unwrap().unwrap();
        if !solution.strokes().is_empty() {
            self.draw_lines(&solution).tap("Enter");
        }
        while !self.contest().is_over() {
            assert!(matches!(self.screen(), Screen::Playing(_)));
            assert!(self.contest().clock() <= solution.length());
            let arrows = solution.controls(self.played().elapsed()).arrows();
            for (key, is_down) in [Key::Up, Key::Down, Key::Left, Key::Right].into_iter().zip(arrows) {
                self.input(Input::key(key, is_down));
            }
            self.context.devices.forget_taps();
            self.tick();
        }
        self.input(Input::ContactLost);
        self.frames(BANNER_FRAMES)
    }
}

#[test]
fn the_exit_leads_on_to_the_next_level_and_the_list_remembers() {
    let check = |kind: Kind, first: &str, second: &str, keys_from_title: &str| {
        let mut game = on_level(kind, first);
        assert_eq!(game.solve().tap("Enter").contest().stage().id(), second);
        let mut later = at_quick_race(game.saved_over(Stored::default()));
        assert_eq!(later.tap(keys_from_title).contest().stage().id(), second);
    };
    check(Kind::Roll, "roll-1", "roll-2", "Down Down Down Down Down Down Down Enter Enter");
    check(Kind::LineBall, "draw-1", "draw-2", "Down Down Down Down Down Down Down Down Enter Enter");
}

#[test]
fn lines_can_be_undone_kept_for_another_try_or_reset_and_none_is_drawn_after_go() {
    let mut game = on_level(Kind::LineBall, "draw-1");
    let lines = Script::parse(&Source::new("", b"line 10,100 90,120\nline 200,200 300,210").unwrap()).unwrap();
    assert_eq!(game.draw_lines(&lines).recorded().strokes(), lines.strokes());
    assert_eq!(game.tap("Z").stroke_count(), 1);
    assert_eq!(game.tap("Enter").frames(30).draw_lines(&lines).stroke_count(), 1);

    assert_eq!(game.tap("Enter").stroke_count(), 1);
    assert!(!game.contest().has_started());
    assert_eq!(game.tap("Enter").frames(9).tap("R").stroke_count(), 0);
    assert!(!game.contest().has_started());
}

#[test]
fn a_pad_draws_with_its_stick_and_releases_the_ball() {
    let mut game = on_level(Kind::LineBall, "draw-1");
    game.input(Input::Axis(Axis::StickY, -Fixed::ONE));
    game.frames(30).hold("PadA").frames(30).tap("PadY");
    assert!(game.contest().has_started());
    // Half a second at 0.0022 of 640 px a tick.
    assert!(game.outcome().ink.abs_diff(84) < 6, "{:?}", game.outcome());
}

#[test]
fn a_players_try_can_be_repeated_from_what_was_recorded_falls_and_all() {
    let mut rolling = on_level(Kind::Roll, "roll-2");
    rolling.hold("Up").frames(300);
    assert!(rolling.outcome().falls > 1);
    for game in [&mut rolling, on_level(Kind::LineBall, "draw-1").solve()] {
        assert_eq!(outcome_when_repeated(game.played()), game.outcome());
    }
}
