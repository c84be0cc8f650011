//! The pen and the buttons of a Draw level. The mouse works them; so do the keys and a pad, which move the pointer.

use super::Gesture;
use super::hints::{self, Hint};
use crate::audio::Cue;
use crate::game::context::Context;
use crate::game::input::{Action, Key};
use crate::math::{Fixed, Ticks, Vec2, fx};
use crate::scene::line_ball::{Button, Target, stage_point};
use crate::scene::ui::Ui;
use crate::sim::Contest;

/// The keys that hold the pen down.
const PEN_KEYS: [Key; 3] = [Key::MouseLeft, Key::Space, Key::PadA];
/// How much of the picture's width the keys or the stick move the pen by in a tick.
const PEN_SPEED: Fixed = fx!(0.0022);
/// The pen is heard at most this often.
const SCRATCH: Ticks = Ticks(9);

#[derive(Default)]
pub struct Sketchpad {
    /// The key that holds the pen down, while a stroke is being drawn.
    stroke: Option<Key>,
    /// Movement of the pen that has yet to make a whole pixel.
    spare: Vec2,
    until_scratch: Ticks,
}

impl Sketchpad {
    /// Returns whether the gesture was for it.
    pub fn act(&mut self, gesture: Gesture, context: &mut Context) -> bool {
        if !matches!(context.session.run.contest(), Contest::LineBall(_))
            || !context.session.run.is_driven_by_the_player()
        {
            return false;
        }
        match gesture {
            Gesture::Point(_) => self.follow(context),
            Gesture::Click(_) => self.put_down(Key::MouseLeft, context),
            Gesture::Press(press) if PEN_KEYS.contains(&press.key) => self.put_down(press.key, context),
            Gesture::Press(press) => match (press.key, press.action) {
                (Key::Enter | Key::NumPadEnter | Key::G | Key::PadY, _) => self.push(Button::Go, context),
                (Key::Z | Key::Backspace | Key::MouseRight | Key::PadB, _) => self.push(Button::Undo, context),
                (_, Some(Action::Restart)) => self.push(Button::Reset, context),
                _ => return false,
            },
            Gesture::Wheel(_) | Gesture::Typed(_) => return false,
        }
        true
    }

    fn put_down(&mut self, key: Key, context: &mut Context) {
        match Target::at(context.devices.pointer.into(), context.size) {
            Target::Button(button) => self.push(button, context),
            Target::Stage(point) => {
                self.stroke =
                    context.session.run.sketch().is_some_and(|line_ball| line_ball.begin_stroke(point)).then_some(key)
            }
            Target::Margin => {}
        }
    }

    fn follow(&mut self, context: &mut Context) {
        self.stroke = self.stroke.filter(|&key| context.devices.is_held(key));
        let point = stage_point(context.devices.pointer.into(), context.size);
        let grew =
            self.stroke.and(context.session.run.sketch()).is_some_and(|line_ball| line_ball.extend_stroke(point));
        if grew && self.until_scratch == Ticks(0) {
            self.until_scratch = SCRATCH;
            context.cues.push(Cue::Pen);
        }
    }

    fn push(&mut self, button: Button, context: &mut Context) {
        self.stroke = None;
        let was_released = context.session.run.contest().has_started();
        if was_released {
            context.session.run = context.session.run.restarted();
        }
        let Some(line_ball) = context.session.run.sketch() else { return };
        match button {
            Button::Go if was_released => {}
            Button::Go => line_ball.release(),
            Button::Reset => line_ball.reset(),
            Button::Undo => _ = line_ball.undo(),
        }
        context.cues.push(match button {
            Button::Go if was_released => Cue::Respawn,
            Button::Go => Cue::Release,
            Button::Reset | Button::Undo => Cue::Erase,
        });
    }

    pub fn tick(&mut self, context: &mut Context) {
        self.until_scratch = self.until_scratch - Ticks(1);
        let Vec2 { x, y } = context.devices.direction(&context.settings().keys);
        if matches!(context.session.run.contest(), Contest::LineBall(_)) && Vec2::new(x, y) != Vec2::ZERO {
            let (size, [left, top]) = (context.size, context.devices.pointer);
            let moved = self.spare + Vec2::new(x, -y) * (PEN_SPEED * i32::from(size.width));
            self.spare = Vec2::new(moved.x.fract(), moved.y.fract());
            let within = |pixel: i32, side: u16| pixel.clamp(0, i32::from(side) - 1);
            context.devices.pointer =
                [within(left + moved.x.floor(), size.width), within(top + moved.y.floor(), size.height)];
            self.follow(context);
        }
    }
}

pub fn draw_hints(ui: &mut Ui<'_>, context: &Context, is_released: bool) {
    let keys = [
        (Hint::Keys("Enter", "Y"), if is_released { "Retry" } else { "Go" }),
        (Hint::Keys("Z", "B"), "Undo"),
        (Hint::Do(Action::Restart), "Reset"),
        (Hint::Keys("Esc", "Start"), "Pause"),
        (Hint::Keys("Mouse, or Space and ↑↓←→", "A and stick"), "Draw"),
    ];
    hints::draw(ui, context, keys);
}
