//! Tests of whole frames of Roll and Draw.

use std::sync::Arc;

use crate::math::{Fixed, Random, Vec2};
use crate::raster::{DrawList, Framebuffer, Rasterizer, Size};
use crate::scene::line_ball::{self, Button, LineBallView, Target, stage_point};
use crate::scene::roll::{self, RollView};
use crate::scene::ui::{Fonts, Ui};
use crate::sim::line_ball::LineBall;
use crate::sim::roll::Roll;
use crate::sim::{Canvas, Controls, Script};
use crate::world::{Colour, Library};

const SIZES: [(u16, u16); 7] = [(64, 48), (320, 240), (480, 320), (640, 360), (853, 360), (401, 900), (1920, 1080)];
/// Greens that nothing else in a picture has.
const TONES: [Colour; 6] =
    [Colour(0x1100), Colour(0x3300), Colour(0x5500), Colour(0x7700), Colour(0x9900), Colour(0xBB00)];
const LINE: u32 = 0xDD_00DD;

struct Screen {
    list: DrawList,
    frame: Framebuffer,
    fonts: Fonts,
}

impl Screen {
    fn new((width, height): (u16, u16)) -> Self {
        let size = Size { width, height };
        Self { list: DrawList::new(size), frame: Framebuffer::new(size), fonts: Fonts::default() }
    }

    fn roll(&mut self, view: &mut RollView, roll: &Roll) -> &mut Self {
        self.list.clear();
        view.draw(&mut self.list, roll, Fixed::HALF);
        view.draw_hud(&mut Ui::over(&mut self.list, &self.fonts), roll);
        self
    }

    fn draw(&mut self, view: &mut LineBallView, line_ball: &LineBall) -> &mut Self {
        self.list.clear();
        view.draw(&mut self.list, line_ball, Fixed::HALF);
        view.draw_hud(&mut Ui::over(&mut self.list, &self.fonts), line_ball);
        view.draw_pointer(&mut self.list, line_ball, (-5, 30));
        self
    }

    /// Draws over a colour that no frame can hold, so that a pixel which is left out shows.
    fn pixels(&mut self) -> Vec<u32> {
        self.frame.pixels_mut().fill(u32::MAX);
        Rasterizer::default().draw(&self.list, self.frame.pixels_mut());
        self.frame.pixels().to_vec()
    }
}

fn roll_game(id: &str) -> (Roll, RollView) {
    let roll = Roll::new(Arc::new(Library::default().roll(id).unwrap()));
    let view = RollView::new(&roll, &TONES);
    (roll, view)
}

fn draw_game(id: &str) -> (LineBall, LineBallView) {
    let line_ball = LineBall::new(Arc::new(Library::default().line_ball(id).unwrap()));
    let view = LineBallView::new(&line_ball, &TONES);
    (line_ball, view)
}

fn paint_in(pixels: &[u32]) -> usize {
    pixels.iter().filter(|&&pixel| TONES.contains(&Colour(pixel))).count()
}

#[test]
fn both_games_fill_a_frame_of_any_size_and_show_the_ball_in_its_paint() {
    let ((roll, mut roll_view), (line_ball, mut draw_view)) = (roll_game("roll-12"), draw_game("draw-7"));
    for size in SIZES {
        let mut screen = Screen::new(size);
        for pixels in [screen.roll(&mut roll_view, &roll).pixels(), screen.draw(&mut draw_view, &line_ball).pixels()] {
            assert!(!pixels.contains(&u32::MAX) && paint_in(&pixels) > 0, "{size:?}");
        }
    }
}

#[test]
fn a_fall_is_shown_once_even_if_the_game_waits_for_it() {
    let ((mut roll, mut view), mut screen) = (roll_game("roll-2"), Screen::new((640, 360)));
    while roll.falls() == 0 {
        roll.step(Controls::from_keys(true, false, false, false));
        view.tick(&roll);
    }
    let mut waited = 0;
    while view.is_showing_fall() && waited < 200 {
        view.tick(&roll);
        waited += 1;
    }
    assert!((60..120).contains(&waited), "{waited}");
    let middle = &screen.roll(&mut view, &roll).pixels()[640 * 164..640 * 196];
    assert!(paint_in(middle) > 200, "the ball is back in the middle");
}

#[test]
fn a_line_appears_under_the_pointer_at_any_size_and_undo_takes_it_away() {
    for size @ (width, height) in &SIZES[1..] {
        let ((mut line_ball, mut view), mut screen) = (draw_game("draw-1"), Screen::new(*size));
        let pixels =
            [(1, 11), (3, 12)].map(|(across, down)| (i32::from(*width) * across / 4, i32::from(*height) * down / 20));
        let [Target::Stage(from), Target::Stage(to)] = pixels.map(|pixel| Target::at(pixel, screen.list.size())) else {
            panic!("the middle of the frame is stage");
        };
        line_ball.begin_stroke(from);
        line_ball.extend_stroke(to);
        let drawn = screen.draw(&mut view, &line_ball).pixels();
        assert_eq!(pixels.map(|(x, y)| drawn[(y * i32::from(*width) + x) as usize]), [LINE; 2], "{size:?}");
        line_ball.undo();
        assert!(!screen.draw(&mut view, &line_ball).pixels().contains(&LINE));
    }
}

#[test]
fn lines_drawn_over_many_frames_look_the_same_as_drawn_at_once() {
    let ((mut line_ball, mut view), mut screen) = (draw_game("draw-1"), Screen::new((480, 320)));
    let mut random = Random::new(2);
    for step in 0..60 {
        let point = Vec2::new(random.share() * 640, random.share() * 360);
        _ = if step % 7 < 2 { line_ball.begin_stroke(point) } else { line_ball.extend_stroke(point) };
        screen.draw(&mut view, &line_ball);
    }
    assert!(screen.pixels() == screen.draw(&mut LineBallView::new(&line_ball, &TONES), &line_ball).pixels());
}

#[test]
fn a_button_is_hit_where_it_is_drawn() {
    let (line_ball, mut view) = draw_game("draw-1");
    for size in &SIZES[1..] {
        let mut screen = Screen::new(*size);
        let (frame, plain) = (screen.list.size(), screen.draw(&mut view, &line_ball).pixels());
        let pixel = |index: usize| ((index % usize::from(size.0)) as i32, (index / usize::from(size.0)) as i32);
        let is_go = |index: usize| Target::at(pixel(index), frame) == Target::Button(Button::Go);
        view.draw_pointer(&mut screen.list, &line_ball, pixel((0..).find(|&index| is_go(index)).unwrap()));
        let lit = screen.draw(&mut view, &line_ball).pixels();
        let changed: Vec<usize> = (0..lit.len()).filter(|&index| lit[index] != plain[index]).collect();
        assert!(changed.len() > 400 && changed.into_iter().all(is_go), "{size:?}");
    }
}

#[test]
fn the_stage_is_the_frame_at_the_usual_size_and_is_centred_in_a_wider_one() {
    assert_eq!(stage_point((123, 45), Size { width: 640, height: 360 }), Vec2::int(123, 45));
    let wide = Size { width: 2560, height: 1080 };
    assert_eq!(
        [(319, 540), (1280, 540)].map(|at| Target::at(at, wide)),
        [Target::Margin, Target::Stage(Vec2::int(320, 180))]
    );
}

#[test]
fn a_thumbnail_keeps_to_its_rectangle() {
    let (library, rect) = (Library::default(), crate::raster::Rect::new(30, 20, 40, 24));
    let mut screen = Screen::new((320, 240));
    let mut ui = Ui::over(&mut screen.list, &screen.fonts);
    roll::thumbnail(&mut ui, rect, &library.roll("roll-12").unwrap());
    line_ball::thumbnail(&mut ui, rect, &library.line_ball("draw-7").unwrap());
    for (index, pixel) in screen.pixels().into_iter().enumerate() {
        assert_eq!(pixel != u32::MAX, (30..70).contains(&(index % 320)) && (20..44).contains(&(index / 320)));
    }
}

#[test]
fn a_second_try_at_either_game_allocates_nothing_from_start_to_finish() {
    let ((start, mut roll_view), (blank, mut draw_view)) = (roll_game("roll-6"), draw_game("draw-5"));
    let keys = Script::parse_solution(start.level().solution.as_ref().unwrap(), Canvas::None).unwrap();
    let lines = Script::parse_solution(blank.level().solution.as_ref().unwrap(), Canvas::Unlimited).unwrap();
    let mut screen = Screen::new((640, 360));
    let allocations = [1, 2].map(|_| {
        let (mut roll, mut line_ball) =
            (Roll::new(start.level().clone()), LineBall::released_on(blank.level().clone(), lines.strokes()));
        roll_view.restart(&roll);
        draw_view.restart(&line_ball);
        screen.draw(&mut draw_view, &line_ball);
        let counted = allocation_counter::measure(|| {
            for tick in 0..1000 {
                roll.step(keys.controls(roll.clock()));
                line_ball.step(Controls::default());
                roll_view.tick(&roll);
                draw_view.tick(&line_ball);
                if tick % 10 == 0 {
                    screen.roll(&mut roll_view, &roll).draw(&mut draw_view, &line_ball);
                }
            }
        });
        assert!(roll.finished() && line_ball.finished());
        counted.count_total
    });
    assert_eq!(allocations[1], 0);
}
