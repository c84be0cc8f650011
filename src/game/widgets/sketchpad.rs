//! The pen and the buttons of a Draw level. The mouse works them; so do the keys and a pad, which move the pointer.

use super::hints::Hint;
use crate::audio::Cue;
use crate::game::context::Context;
use crate::game::input::{Action, Gesture, Press};
use crate::game::outbox::Outbox;
use crate::keys::Key;
use crate::math::{Fixed, Ticks, Vec2, fx};
use crate::raster::Size;
use crate::scene::line_ball::{Button, Target, stage_point};
use crate::scene::ui::HudForm;
use crate::sim::{Contest, Playthrough};

/// The keys that hold the pen down, as the mouse's left button does.
const PEN_KEYS: [Key; 2] = [Key::Space, Key::PadA];
/// How much of the picture's width the keys or the stick move the pen by in a tick.
const PEN_SPEED: Fixed = fx!(0.0022);
/// The pen is heard at most this often.
const SCRATCH_INTERVAL: Ticks = Ticks(9);

#[derive(Default)]
pub struct Sketchpad {
    /// The key that holds the pen down, while a stroke is being drawn.
    pen_held_by: Option<Key>,
    /// Movement of the pen that has yet to make a whole pixel.
    spare: Vec2,
    until_scratch: Ticks,
}

impl Sketchpad {
    /// Returns whether the gesture was for it.
    pub fn act(&mut self, gesture: Gesture, context: &mut Context) -> bool {
        let is_line_ball = matches!(context.in_play.contest(), Contest::LineBall(_));
        if !is_line_ball || !context.in_play.is_driven_by_the_player() {
            return false;
        }
        match gesture {
            Gesture::Point(_) => self.follow_pointer(context),
            Gesture::Click(_) => self.put_pen_down(Key::MouseLeft, context),
            Gesture::Press(press) if PEN_KEYS.contains(&press.key) => self.put_pen_down(press.key, context),
            Gesture::Press(press) => match button_for(press) {
                Some(button) => self.push(button, &mut context.in_play.playthrough, &mut context.outbox),
                None => return false,
            },
            Gesture::Wheel(_) | Gesture::Typed(_) => return false,
        }
        true
    }

    fn put_pen_down(&mut self, key: Key, context: &mut Context) {
        let hud = HudForm::asked_by(&context.appearance.constants_in_force(context.save_data.settings()));
        let playthrough = &mut context.in_play.playthrough;
        match Target::at(context.devices.pointer, context.appearance.size, hud) {
            Target::Button(button) => self.push(button, playthrough, &mut context.outbox),
            Target::Stage(point) => {
                let has_begun = playthrough.sketch().is_some_and(|line_ball| line_ball.begin_stroke(point));
                self.pen_held_by = has_begun.then_some(key);
            }
            Target::Margin => {}
        }
    }

    /// Takes the stroke on to the pointer, if the pen is still down.
    fn follow_pointer(&mut self, context: &mut Context) {
        self.pen_held_by = self.pen_held_by.filter(|&key| context.devices.is_held(key));
        if self.pen_held_by.is_none() {
            return;
        }
        let Some(line_ball) = context.in_play.playthrough.sketch() else { return };
        let point = stage_point(context.devices.pointer, context.appearance.size);
        let has_grown = line_ball.extend_stroke(point);
        if has_grown && self.until_scratch == Ticks(0) {
            self.until_scratch = SCRATCH_INTERVAL;
            context.outbox.play(Cue::Pen);
        }
    }

    /// Any button first brings back a ball that has been released.
    fn push(&mut self, button: Button, playthrough: &mut Playthrough, outbox: &mut Outbox) {
        self.pen_held_by = None;
        let was_released = playthrough.contest().has_started();
        if was_released {
            *playthrough = playthrough.restarted();
        }
        let Some(line_ball) = playthrough.sketch() else { return };
        match button {
            Button::Go if was_released => outbox.play(Cue::Respawn),
            Button::Go => {
                line_ball.release();
                outbox.play(Cue::Release);
            }
            Button::Reset => {
                line_ball.reset();
                outbox.play(Cue::Erase);
            }
            Button::Undo => {
                line_ball.undo();
                outbox.play(Cue::Erase);
            }
        }
    }

    /// Moves the pen by the keys or the stick.
    pub fn tick(&mut self, context: &mut Context) {
        self.until_scratch = self.until_scratch - Ticks(1);
        if !matches!(context.in_play.contest(), Contest::LineBall(_)) {
            return;
        }
        let direction = context.devices.direction(&context.save_data.settings().keys);
        if direction != Vec2::ZERO {
            context.devices.pointer = self.moved_pointer(context.devices.pointer, direction, context.appearance.size);
            self.follow_pointer(context);
        }
    }

    /// A pixel one tick further in a direction whose y is up, but still within the picture.
    fn moved_pointer(&mut self, [x, y]: [i32; 2], direction: Vec2, picture: Size) -> [i32; 2] {
        let speed = PEN_SPEED * i32::from(picture.width);
        let moved = self.spare + Vec2::new(direction.x, -direction.y) * speed;
        self.spare = Vec2::new(moved.x.fract(), moved.y.fract());
        let x = (x + moved.x.floor()).clamp(0, i32::from(picture.width) - 1);
        let y = (y + moved.y.floor()).clamp(0, i32::from(picture.height) - 1);
        [x, y]
    }
}

fn button_for(press: Press) -> Option<Button> {
    match press.key {
        Key::Enter | Key::NumPadEnter | Key::G | Key::PadY => Some(Button::Go),
        Key::Z | Key::Backspace | Key::MouseRight | Key::PadB => Some(Button::Undo),
        _ if press.action == Some(Action::Restart) => Some(Button::Reset),
        _ => None,
    }
}

pub fn hints(is_released: bool) -> [Hint; 5] {
    [
        Hint::keys("Enter", "Y", if is_released { "Retry" } else { "Go" }),
        Hint::keys("Z", "B", "Undo"),
        Hint::action(Action::Restart, "Reset"),
        Hint::PAUSE,
        Hint::keys("Mouse, or Space and ↑↓←→", "A and stick", "Draw"),
    ]
}
