//! Pads and wheels, from their readings to the car, and the screen that binds them.

use super::every_screen::name_of;
use super::*;

const WHEEL: &str = "test wheel 1.0 (1234:abcd)";
const PEDAL: Control = Control::OtherAxis(2);
const STICK_X: Control = Control::Axis(Axis::StickX);
const STICK_Y: Control = Control::Axis(Axis::StickY);
const RIGHT_TRIGGER: Control = Control::Axis(Axis::Throttle);
const LEFT_TRIGGER: Control = Control::Axis(Axis::Brake);
const CLICK: [i32; 2] = [1000, 0];

impl Game {
    pub(super) fn work(&mut self, control: Control, positions: &[i32]) -> &mut Self {
        for &position in positions {
            self.pad_input(
                PadInput { pad: PadId(0), model: WHEEL, reading: Some(Reading { control, position }) },
                true,
            );
        }
        self
    }

    /// On the pads' screen, with the cursor on the action.
    fn teach(&mut self, control: Control, positions: &[i32]) -> &mut Self {
        self.tap("Enter").work(control, positions).frames(30)
    }

    fn resume(&mut self) -> &mut Self {
        assert_eq!(name_of(self.tap("Escape Escape Escape Escape").screen()), "playing");
        self.context.devices.forget_taps();
        self
    }

    fn controls(&self) -> Controls {
        self.context.devices.controls(&self.settings().keys)
    }
}

/// From the pause menu, with the cursor on Accelerate.
fn at_the_pads_screen() -> Game {
    let mut game = racing(Pilot::Player);
    assert_eq!(name_of(game.tap("Escape Down Down Enter Enter Up Enter").screen()), "pads");
    game
}

#[test]
fn the_stick_and_the_triggers_are_analogue_and_have_a_dead_zone() {
    let mut game = racing(Pilot::Player);
    assert_eq!(game.work(STICK_X, &[140]).work(LEFT_TRIGGER, &[100]).controls(), Controls::default());
    let full = game.work(STICK_X, &[-1000]).work(RIGHT_TRIGGER, &[1000]).controls();
    assert_eq!(full, Controls { steer: -127, throttle: 255, ..Controls::default() });
    // Halfway from the dead zone to the end: half the brake, and ½ × ¾ of the lock.
    let half = game.work(STICK_X, &[581]).work(RIGHT_TRIGGER, &[0]).work(LEFT_TRIGGER, &[581]).controls();
    assert_eq!(half, Controls { steer: 48, brake: 128, ..Controls::default() });
}

#[test]
fn a_pedal_is_learned_wherever_it_rests_though_it_said_nothing_before() {
    // It is first heard from when it is well on its way. Three fifths of what the dead zone leaves is 63.2%.
    for sign in [1, -1] {
        let mut game = at_the_pads_screen();
        game.teach(PEDAL, &[200, 1000, 0, -1000].map(|position| position * sign)).resume();
        assert_eq!(game.controls().throttle, 0);
        assert_eq!(game.work(PEDAL, &[264 * sign]).controls().throttle, 153);
        assert_eq!(game.work(PEDAL, &[1000 * sign]).controls().throttle, 255);
        assert_eq!(game.work(PEDAL, &[-1000 * sign]).controls().throttle, 0);
    }
}

#[test]
fn a_pedal_that_is_held_down_is_not_taken_to_be_at_rest() {
    let mut game = at_the_pads_screen();
    assert!(game.teach(PEDAL, &[-990, 1000]).frames(60).settings().pads.is_empty());
    game.work(PEDAL, &[-1000]).frames(30).resume();
    assert_eq!(game.work(PEDAL, &[1000]).controls().throttle, 255);
}

#[test]
fn two_pedals_may_share_an_axis() {
    let mut game = at_the_pads_screen();
    game.teach(PEDAL, &[30, 1000, 0]).tap("Down").teach(PEDAL, &[-1000, 0]).resume();
    assert_eq!(game.work(PEDAL, &[1000]).controls(), Controls { throttle: 255, ..Controls::default() });
    assert_eq!(game.work(PEDAL, &[-1000]).controls(), Controls { brake: 255, ..Controls::default() });
}

#[test]
fn a_wheel_has_full_lock_both_ways_as_far_as_it_was_turned() {
    let mut game = at_the_pads_screen();
    game.tap("Down Down").teach(STICK_X, &[-10, -400, 30]).resume();
    assert_eq!(game.work(STICK_X, &[-400]).controls().steer, -127);
    assert_eq!(game.work(STICK_X, &[400]).controls().steer, 127);
    assert_eq!(game.work(STICK_X, &[0]).controls().steer, 0);
}

#[test]
fn a_trigger_that_also_presses_a_button_is_bound_by_its_axis() {
    let mut game = at_the_pads_screen();
    game.tap("Enter").work(RIGHT_TRIGGER, &CLICK).work(Control::OtherButton(313), &CLICK).frames(30);
    assert_eq!(game.settings().pads[WHEEL].get(input::Action::Accelerate).unwrap().control, RIGHT_TRIGGER);
}

#[test]
fn bindings_are_saved_for_their_own_model_alone() {
    let mut game = at_the_pads_screen();
    let stored = game.teach(PEDAL, &[990, -1000, 1000]).saved_over(Stored::default());
    let mut later = game_with(circle_trial(), Pilot::Player, stored);
    let reading = Some(Reading { control: PEDAL, position: -1000 });
    later.pad_input(PadInput { pad: PadId(1), model: "another", reading }, true);
    assert_eq!(later.controls().throttle, 0);
    assert_eq!(later.work(PEDAL, &[-1000]).controls().throttle, 255);

    later.pad_input(PadInput { pad: PadId(0), model: WHEEL, reading: None }, true);
    assert_eq!(later.controls().throttle, 0);
}

#[test]
fn any_button_can_pause_and_resume() {
    let button = Control::OtherButton(290);
    let mut game = at_the_pads_screen();
    game.tap("Up Up Up").teach(button, &CLICK).resume();
    assert_eq!(name_of(game.work(button, &CLICK).screen()), "pause");
    assert_eq!(name_of(game.work(button, &CLICK).screen()), "playing");
}

#[test]
fn a_button_in_use_is_taken_only_when_asked_and_still_works_the_menus() {
    let a = Control::Button(Key::PadA);
    let mut game = at_the_pads_screen();
    assert!(game.tap("Down").teach(a, &CLICK).tap("Escape").settings().pads.is_empty());
    game.teach(a, &CLICK).work(a, &CLICK).resume();
    assert_eq!(game.work(a, &[1000]).controls(), Controls { brake: 255, ..Controls::default() });
    assert_eq!(name_of(game.work(a, &[0]).tap("P Down Down").work(a, &CLICK).screen()), "settings");
}

#[test]
fn listening_ends_with_start_or_by_itself() {
    let mut game = at_the_pads_screen();
    assert!(game.teach(Control::Button(Key::PadStart), &CLICK).settings().pads.is_empty());
    game.tap("Enter").frames(11 * 60);
    assert_eq!(name_of(game.work(Control::Button(Key::PadB), &CLICK).screen()), "keys");
}

#[test]
fn a_pedal_that_poses_as_a_stick_does_not_work_the_menus_once_it_is_bound() {
    let mut game = at_the_pads_screen();
    game.teach(STICK_Y, &[990, -1000, 1000]).resume().tap("P");
    assert_eq!(name_of(game.work(STICK_Y, &[990]).tap("Enter").screen()), "playing");
}

#[test]
fn a_pad_does_nothing_while_the_window_has_no_focus() {
    let mut game = at_quick_race(Stored::default());
    let reading = Some(Reading { control: Control::Button(Key::PadA), position: 1000 });
    game.pad_input(PadInput { pad: PadId(0), model: WHEEL, reading }, false);
    assert_eq!(name_of(game.screen()), "title");
    game.pad_input(PadInput { pad: PadId(0), model: WHEEL, reading }, true);
    assert_eq!(name_of(game.screen()), "lobby");
}
