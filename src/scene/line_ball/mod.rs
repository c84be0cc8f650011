//! Draw as a picture: the whole stage, from the side.
//!
//! What lingers is stepped once a tick and drawn between ticks. The view is ticked before the ball's release too.

mod backdrop;
mod fittings;
mod hud;
mod ink;
mod layout;

pub use hud::thumbnail;
pub use layout::{Button, Target, stage_point};

use self::backdrop::Backdrop;
use self::fittings::Portal;
use self::ink::Sheet;
use super::bonus::{BallArt, Glide, Lens, Sparks, disc};
use super::ui::Ui;
use crate::math::{Fixed, Ticks, Vec2, fx};
use crate::raster::{DrawList, Paint, Palette, Rgb, Size};
use crate::sim::line_ball::{BALL_RADIUS, Ending, Event, LineBall, STEP};
use crate::world::Colour;

/// The colours of a line and of a wall: its outline, its shaded and its lit edge, and its two stripes.
const LINE: [u32; 5] = [0x28_0838, 0x98_00A8, 0xFF_88FF, 0xDD_00DD, 0xDD_00DD];
const WALL: [u32; 5] = [0x14_1030, 0x58_6098, 0xE0_E8FF, 0xF8_C030, 0x30_2848];
/// How long the claw takes to open, and the exit to swallow the ball.
const OPENING: Ticks = Ticks(14);
const SWALLOW: Ticks = Ticks(70);
/// For how many ticks the ball's tail shows where it was.
const TAIL: usize = 14;

/// The walls and the lines, as they were last drawn.
struct Sheets {
    size: Size,
    erasures: u32,
    walls: Sheet,
    lines: Sheet,
}

impl Sheets {
    fn new(size: Size, erasures: u32) -> Self {
        let (rect, scale) = (layout::stage_rect(size), layout::lens(size).scale);
        let [walls, lines] = [WALL, LINE].map(|colours| Sheet::new(Palette::new(colours.map(Rgb::new)), rect, scale));
        Self { size, erasures, walls, lines }
    }
}

pub struct LineBallView {
    backdrop: Backdrop,
    portal: Portal,
    sheets: Option<Sheets>,
    ball: BallArt,
    glide: Glide,
    /// The ball's latest places, newest first.
    tail: [Vec2; TAIL],
    /// In radians a tick.
    spin: Fixed,
    sparks: Sparks,
    /// Ticks of the view, which go on when the game's clock does not, and those since the ball reached the exit.
    age: Ticks,
    finished_for: Ticks,
    /// The game's clock at the last tick.
    clock: Ticks,
    hovered: Option<Button>,
}

impl LineBallView {
    pub fn new(line_ball: &LineBall, tones: &[Colour; 6]) -> Self {
        let position = line_ball.ball().position;
        Self {
            backdrop: Backdrop::new(&line_ball.level().id),
            portal: Portal::default(),
            sheets: None,
            ball: BallArt::new(tones),
            glide: Glide::at(position),
            tail: [position; TAIL],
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
        (self.sheets, self.sparks, self.age) = (None, Sparks::default(), Ticks(0));
        self.return_ball(line_ball);
    }

    fn return_ball(&mut self, line_ball: &LineBall) {
        let position = line_ball.ball().position;
        (self.glide, self.tail, self.spin) = (Glide::at(position), [position; TAIL], Fixed::ZERO);
        (self.finished_for, self.clock) = (Ticks(0), line_ball.clock());
        self.ball.restart();
    }

    /// Follows the tick that the game has just made. If it has made none, the picture moves on by itself.
    pub fn tick(&mut self, line_ball: &LineBall) {
        self.age = self.age + Ticks(1);
        self.sparks.tick();
        if line_ball.clock() < self.clock {
            self.return_ball(line_ball);
        }
        if std::mem::replace(&mut self.clock, line_ball.clock()) != line_ball.clock() {
            line_ball.events().iter().for_each(|&event| self.note(event, line_ball));
        }
        self.finished_for = self.finished_for + Ticks(line_ball.finished().into());
        let travel = match line_ball.finished() {
            true => self.glide.tick(line_ball.level().exit.centre, Ticks(SWALLOW.0 / 3)),
            false => self.glide.tick(line_ball.ball().position, STEP),
        };
        if line_ball.is_rolling() || line_ball.ending() == Some(Ending::AtRest) {
            self.spin = travel.length() * travel.x.signum() / BALL_RADIUS;
        }
        self.ball.spin(self.spin);
        self.tail.rotate_right(1);
        self.tail[0] = self.glide.position(Fixed::ZERO);
    }

    fn note(&mut self, event: Event, line_ball: &LineBall) {
        match event {
            Event::Bounce(hit) => {
                self.spin = hit.normal.cross(line_ball.ball().velocity) / BALL_RADIUS / STEP.0 as i32;
                self.sparks.burst(
                    hit.point,
                    2 * hit.speed.floor() as usize,
                    hit.speed / 6,
                    &[0xFF_FFFF, 0xFF_E040, LINE[2]],
                );
            }
            Event::Over(Ending::Finished) => self.sparks.celebrate(line_ball.level().exit.centre),
            Event::Over(_) => {}
        }
    }

    /// Records the stage, `blend` of the way from the tick before to the latest.
    pub fn draw(&mut self, list: &mut DrawList, line_ball: &LineBall, blend: Fixed) {
        let (size, level) = (list.size(), line_ball.level());
        let (lens, seconds) = (layout::lens(size), self.age.seconds() + blend / Ticks::PER_SECOND);
        self.backdrop.draw(list, seconds);
        list.next_plane();
        backdrop::draw_marks(list, lens);
        fittings::draw_claw(
            list,
            lens,
            level.start,
            line_ball.clock().seconds().progress(Fixed::ZERO, OPENING.seconds()),
        );
        self.portal.draw(list, lens, level.exit, seconds);

        self.sheets.take_if(|sheets| sheets.size != size);
        let sheets = self.sheets.get_or_insert_with(|| Sheets::new(size, line_ball.erasures()));
        if std::mem::replace(&mut sheets.erasures, line_ball.erasures()) != line_ball.erasures() {
            sheets.lines.clear();
        }
        sheets.lines.draw(list, line_ball.strokes());
        sheets.walls.draw(list, &level.walls);

        list.next_plane();
        fittings::draw_traces(list, lens, line_ball, seconds);
        self.sparks.draw(list, lens, blend);
        self.draw_ball(list, lens, blend);
    }

    fn draw_ball(&self, list: &mut DrawList, lens: Lens, blend: Fixed) {
        let swallowed = self.finished_for.seconds().progress(SWALLOW.seconds() / 3, SWALLOW.seconds());
        let radius = (BALL_RADIUS * lens.scale).max(fx!(3)) * (Fixed::ONE - swallowed);
        let (centre, colour) = (lens.project(self.glide.position(blend)), self.ball.colour());
        for (age, &place) in (0..).zip(&self.tail) {
            let left = Fixed::ONE - Fixed::int(age) / TAIL as i32;
            disc(list, lens.project(place), radius * left, Paint::glass(colour, left * fx!(0.4)));
        }
        for reach in [fx!(2.3), fx!(1.7)] {
            disc(list, centre, radius * reach, Paint::glass(colour, fx!(0.16)));
        }
        self.ball.draw(list, centre, radius, (Rgb::WHITE, swallowed));
    }

    pub fn draw_hud(&self, ui: &mut Ui<'_>, line_ball: &LineBall) {
        hud::draw(ui, line_ball, self.age, self.hovered);
    }

    /// Records the pointer at a pixel of the frame, over all that is recorded. The button under it lights up from the
    /// next frame.
    pub fn draw_pointer(&mut self, list: &mut DrawList, line_ball: &LineBall, pixel: (i32, i32)) {
        self.hovered = Button::ALL.into_iter().find(|&button| Target::at(pixel, list.size()) == Target::Button(button));
        hud::draw_pointer(list, line_ball, pixel);
    }
}
