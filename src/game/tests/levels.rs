use super::*;
use crate::sim::Script;

fn on_level(kind: Kind, id: &str) -> Game {
    let contest = Contest::new(&Library::default().stage(kind, id).unwrap(), |_| Err(())).unwrap();
    Game::new(Opening::Play(Playthrough::new(contest, Pilot::Player)), Launch::default()).unwrap()
}

impl Game {
    fn contest(&self) -> &Contest {
        self.run().unwrap().contest()
    }

    fn strokes(&self) -> usize {
        self.run().unwrap().recorded().strokes().len()
    }

    /// Draws a script's lines with the mouse, in a picture of 1280×800: the stage at twice its size, 40 px down.
    fn draw_lines(&mut self, script: &Script) -> &mut Self {
        self.picture_at(1280, 800);
        for stroke in script.strokes() {
            for point in stroke {
                self.input(Input::Pointer([point.centre().x.round() * 2, point.centre().y.round() * 2 + 40]));
                self.hold("MouseLeft");
            }
            self.input(Input::KeyUp(Key::MouseLeft));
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
            assert!(matches!(self.screen, Screen::Playing(_)) && self.contest().clock() <= solution.length());
            let arrows = solution.controls(self.run().unwrap().elapsed()).arrows();
            for (key, down) in ["Up", "Down", "Left", "Right"].into_iter().zip(arrows) {
                self.input(if down { Input::KeyDown(Key::named(key)) } else { Input::KeyUp(Key::named(key)) });
            }
            self.context.devices.forget_taps();
            self.tick();
        }
        self.input(Input::ContactLost);
        self.frames(40)
    }
}

#[test]
fn the_exit_leads_on_to_the_next_level_and_the_list_remembers() {
    for (kind, ids, keys) in [
        (Kind::Roll, ["roll-1", "roll-2"], "Down Down Down Down Enter Enter"),
        (Kind::LineBall, ["draw-1", "draw-2"], "Down Down Down Down Down Enter Enter"),
    ] {
        let mut game = on_level(kind, ids[0]);
        assert_eq!(game.solve().tap("Enter").contest().stage().id(), ids[1]);
        assert_eq!(at_title(game.saved_over(Stored::default())).tap(keys).contest().stage().id(), ids[1]);
    }
}

#[test]
fn lines_can_be_undone_kept_for_another_try_or_reset_and_none_is_drawn_after_go() {
    let mut game = on_level(Kind::LineBall, "draw-1");
    let lines =
        Script::parse(&crate::world::Source::new("", b"line 10,100 90,120\nline 200,200 300,210").unwrap()).unwrap();
    assert_eq!(game.draw_lines(&lines).run().unwrap().recorded().strokes(), lines.strokes());
    assert_eq!(game.tap("Z").strokes(), 1);
    assert_eq!(game.tap("Enter").frames(30).draw_lines(&lines).strokes(), 1);
    assert_eq!((game.tap("Enter").strokes(), game.contest().has_started()), (1, false));
    assert_eq!((game.tap("Enter").frames(9).tap("R").strokes(), game.contest().has_started()), (0, false));
}

#[test]
fn a_pad_draws_with_its_stick_and_releases_the_ball() {
    let mut game = on_level(Kind::LineBall, "draw-1");
    game.input(Input::Axis(Axis::StickY, -Fixed::ONE));
    game.frames(30).hold("PadA").frames(30).tap("PadY");
    // Half a second at 0.0022 of 640 px a tick.
    assert!(
        game.contest().has_started() && game.run().unwrap().outcome().ink.abs_diff(84) < 6,
        "{:?}",
        game.run().unwrap().outcome()
    );
}

#[test]
fn a_players_try_can_be_repeated_from_what_was_recorded_falls_and_all() {
    let mut rolling = on_level(Kind::Roll, "roll-2");
    rolling.hold("Up").frames(300);
    assert!(rolling.run().unwrap().outcome().falls > 1);
    for game in [&mut rolling, on_level(Kind::LineBall, "draw-1").solve()] {
        let mut repeat = game.run().unwrap().repeated();
        while !repeat.is_over() {
            repeat.tick(Controls::default());
        }
        assert_eq!(repeat.outcome(), game.run().unwrap().outcome());
    }
}
