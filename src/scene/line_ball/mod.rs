//! Draw as a picture: the whole stage, from the side.
//!
//! What lingers is stepped once a tick and drawn between ticks. The view is ticked before the ball's release too.

mod backdrop;
mod fittings;
mod hud;
mod layout;
mod mountains;
mod pointer;
mod strokes;
mod thumbnail;

pub use layout::{Button, Target, stage_point};
pub use thumbnail::thumbnail;

use self::backdrop::Backdrop;
use self::fittings::Portal;
use self::strokes::{LINE, StrokeImage, WALL};
use super::bonus::{BallArt, Framing, GhostBall, Glide, Sparks, Tint};
use super::oval::disc;
use super::ui::{HudForm, Ui};
use crate::math::{Fixed, Ticks, Vec2, fx};
use crate::raster::{DrawList, Paint, Rgb, Size};
use crate::sim::line_ball::{BALL_RADIUS, Ending, Event, LineBall, STEP};
use crate::world::Colour;

/// How long the claw takes to open.
const OPENING_TIME: Ticks = Ticks(14);
/// How long the exit takes to swallow the ball. For the first third of that it pulls the ball to its middle.
const SWALLOW_TIME: Ticks = Ticks(70);
/// For how many ticks the ball's tail shows where it was.
const TAIL_LENGTH: usize = 14;
/// However small the frame, the ball has this radius in pixels.
const LEAST_RADIUS: Fixed = fx!(3);
const BOUNCE_SPARKS: [Rgb; 3] = [Rgb::WHITE, Rgb::new(0xFF_E040), LINE.lit];

/// The walls and the player's lines, as they were last drawn.
struct Drawing {
    size: Size,
    /// How often the player had taken lines away.
    erasures: u32,
    walls: StrokeImage,
    lines: StrokeImage,
}

impl Drawing {
    fn new(size: Size, erasures: u32) -> Self {
        Self { size, erasures, walls: StrokeImage::new(&WALL, size), lines: StrokeImage::new(&LINE, size) }
    }
}

pub struct LineBallView {
    pub hud_form: HudForm,
    pub ghost: Option<GhostBall>,
    backdrop: Backdrop,
    portal: Portal,
    /// It is made by the first frame, which gives its size.
    drawing: Option<Drawing>,
    ball: BallArt,
    glide: Glide,
    /// The ball's latest positions, newest first.
    tail: [Vec2; TAIL_LENGTH],
    /// In radians a tick.
    spin: Fixed,
    sparks: Sparks,
    /// Ticks of the view, which go on when the game's clock does not.
    age: Ticks,
    /// Since the ball reached the exit.
    finished_for: Ticks,
    /// The game's clock at the last tick.
    clock: Ticks,
    hovered: Option<Button>,
}

impl LineBallView {
    pub fn new(line_ball: &LineBall, tones: &[Colour; 6]) -> Self {
        let position = line_ball.ball().position;
        Self {
            hud_form: HudForm::Full,
            ghost: None,
            backdrop: Backdrop::new(&line_ball.level().id),
            portal: Portal::default(),
            drawing: None,
            ball: BallArt::new(tones),
            glide: Glide::at(position),
            tail: [position; TAIL_LENGTH],
            spin: Fixed::ZERO,
            sparks: Sparks::default(),
            age: Ticks(0),
            finished_for: Ticks(0),
            clock: line_ball.clock(),
            hovered: None,
        }
    }

    /// Forgets what has happened, for another game on the same level. A retry, a reset or an undo needs no such call.
    pub fn restart(&mut self, line_ball: &LineBall) {
        self.drawing = None;
        self.sparks = Sparks::default();
        self.age = Ticks(0);
        self.return_ball(line_ball);
    }

    fn return_ball(&mut self, line_ball: &LineBall) {
        let position = line_ball.ball().position;
        self.glide = Glide::at(position);
        self.tail = [position; TAIL_LENGTH];
        self.spin = Fixed::ZERO;
        self.finished_for = Ticks(0);
        self.clock = line_ball.clock();
        self.ball.restart();
    }

    /// Follows the tick that the game has just made. If it has made none, the picture moves on by itself.
    pub fn tick(&mut self, line_ball: &LineBall) {
        self.age = self.age + Ticks(1);
        self.sparks.tick();
        // A retry puts the clock back. A game that waits still holds its last events, which have been shown.
        if line_ball.clock() < self.clock {
            self.return_ball(line_ball);
        } else if line_ball.clock() > self.clock {
            self.clock = line_ball.clock();
            for &event in line_ball.events() {
                self.react(event, line_ball);
            }
        }
        self.move_ball(line_ball);
    }

    fn react(&mut self, event: Event, line_ball: &LineBall) {
        match event {
            Event::Bounce(hit) => {
                let along_surface = hit.normal.cross(line_ball.ball().velocity);
                self.spin = along_surface / BALL_RADIUS / STEP.0 as i32;
                self.sparks.burst(hit.point, 2 * hit.speed.floor() as usize, hit.speed / 6, &BOUNCE_SPARKS);
            }
            Event::Over(Ending::Finished) => self.sparks.celebrate(line_ball.level().exit.centre),
            Event::Over(_) => {}
        }
    }

    fn move_ball(&mut self, line_ball: &LineBall) {
        let travel = if line_ball.finished() {
            self.finished_for = self.finished_for + Ticks(1);
            self.glide.tick(line_ball.level().exit.centre, Ticks(SWALLOW_TIME.0 / 3))
        } else {
            self.glide.tick(line_ball.ball().position, STEP)
        };
        // In the air it keeps the spin that it has.
        if line_ball.is_rolling() || line_ball.ending() == Some(Ending::AtRest) {
            self.spin = travel.length() * travel.x.signum() / BALL_RADIUS;
        }
        self.ball.spin(self.spin);
        self.tail.rotate_right(1);
        self.tail[0] = self.glide.position(Fixed::ZERO);
    }

    /// Records the stage, `blend` of the way from the tick before to the latest.
    pub fn draw(&mut self, list: &mut DrawList, line_ball: &LineBall, blend: Fixed) {
        let level = line_ball.level();
        let framing = layout::framing(list.size());
        let seconds = self.age.seconds() + blend / Ticks::PER_SECOND;
        let claw_opening = line_ball.clock().seconds().progress(Fixed::ZERO, OPENING_TIME.seconds());

        self.backdrop.draw(list, seconds);

        list.next_plane();
        backdrop::draw_marks(list, framing);
        backdrop::draw_margins(list);
        fittings::draw_claw(list, framing, level.start, claw_opening);
        self.portal.draw(list, framing, level.exit, seconds);
        self.draw_strokes(list, line_ball);

        list.next_plane();
        fittings::draw_trail(list, framing, line_ball);
        fittings::draw_last_hit(list, framing, line_ball, seconds);
        self.sparks.draw(list, framing, blend);
        if let Some(ghost) = &self.ghost {
            ghost.draw(list, framing, line_ball.clock(), (BALL_RADIUS * framing.scale).max(LEAST_RADIUS));
        }
        self.draw_ball(list, framing, blend);
    }

    fn draw_strokes(&mut self, list: &mut DrawList, line_ball: &LineBall) {
        let size = list.size();
        let erasures = line_ball.erasures();
        self.drawing.take_if(|drawing| drawing.size != size);
        let drawing = self.drawing.get_or_insert_with(|| Drawing::new(size, erasures));
        if drawing.erasures != erasures {
            drawing.erasures = erasures;
            drawing.lines.clear();
        }
        drawing.lines.draw(list, line_ball.strokes());
        drawing.walls.draw(list, &line_ball.level().walls);
    }

    /// The ball, over its tail and its glow.
    fn draw_ball(&self, list: &mut DrawList, framing: Framing, blend: Fixed) {
        let swallowed = self.finished_for.seconds().progress(SWALLOW_TIME.seconds() / 3, SWALLOW_TIME.seconds());
        let radius = (BALL_RADIUS * framing.scale).max(LEAST_RADIUS) * (Fixed::ONE - swallowed);
        let centre = framing.project(self.glide.position(blend));
        let colour = self.ball.colour();
        for (age, &position) in (0..).zip(&self.tail) {
            let strength = Fixed::ONE - Fixed::int(age) / TAIL_LENGTH as i32;
            disc(list, framing.project(position), radius * strength, Paint::glass(colour, strength * fx!(0.4)));
        }
        for reach in [fx!(2.3), fx!(1.7)] {
            disc(list, centre, radius * reach, Paint::glass(colour, fx!(0.16)));
        }
        self.ball.draw(list, centre, radius, Tint { colour: Rgb::WHITE, share: swallowed });
    }

    pub fn draw_hud(&self, ui: &mut Ui<'_>, line_ball: &LineBall) {
        hud::draw(ui, self.hud_form, line_ball, self.age, self.hovered);
    }

    /// Records the pointer at a pixel of the frame, over all that is recorded. The button under it lights up from the
    /// next frame.
    pub fn draw_pointer(&mut self, list: &mut DrawList, line_ball: &LineBall, pixel: [i32; 2]) {
        let target = Target::at(pixel, list.size(), self.hud_form);
        self.hovered = if let Target::Button(button) = target { Some(button) } else { None };
        list.next_plane();
        if matches!(target, Target::Stage(_)) && !line_ball.is_released() {
            pointer::draw_pen(list, pixel);
        } else {
            pointer::draw_arrow(list, pixel);
        }
    }
}
