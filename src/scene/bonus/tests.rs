//! Tests of whole frames of Roll and Draw.

use std::sync::Arc;

use crate::math::{Fixed, Random, Vec2};
use crate::raster::{DrawList, Framebuffer, Rasterizer, Rect, Size};
use crate::scene::line_ball::{self, Button, LineBallView, Target, stage_point};
use crate::scene::roll::{self, RollView};
use crate::scene::ui::{Fonts, HudForm, Ui};
use crate::sim::line_ball::LineBall;
use crate::sim::roll::Roll;
use crate::sim::{Controls, InkAllowance, Script};
use crate::world::{Colour, Library, LineBallLevel};

const USUAL: Size = size(640, 360);
/// Too small for a HUD.
const TINY: Size = size(64, 48);
const SIZES_WITH_HUD: [Size; 8] = [
    size(160, 144),
    size(256, 224),
    size(320, 240),
    size(480, 320),
    USUAL,
    size(853, 360),
    size(401, 900),
    size(1920, 1080),
];
/// Greens that nothing else in a picture has.
const TONES: [Colour; 6] =
    [Colour(0x1100), Colour(0x3300), Colour(0x5500), Colour(0x7700), Colour(0x9900), Colour(0xBB00)];
const LINE: u32 = 0xDD_00DD;
/// A colour that no frame can hold, so that a pixel which is left out shows.
const UNPAINTED: u32 = u32::MAX;

const fn size(width: u16, height: u16) -> Size {
    Size { width, height }
}

/// Records frames of either game.
struct TestFrame {
    list: DrawList,
    fonts: Fonts,
}

impl TestFrame {
    fn new(size: Size) -> Self {
        Self { list: DrawList::new(size), fonts: Fonts::default() }
    }

    fn draw_roll(&mut self, view: &mut RollView, roll: &Roll) -> &mut Self {
        self.list.clear();
        view.draw(&mut self.list, roll, Fixed::HALF);
        view.draw_hud(&mut Ui::over(&mut self.list, &self.fonts), roll);
        self
    }

    fn draw_line_ball(&mut self, view: &mut LineBallView, line_ball: &LineBall) -> &mut Self {
        self.list.clear();
        view.draw(&mut self.list, line_ball, Fixed::HALF);
        view.draw_hud(&mut Ui::over(&mut self.list, &self.fonts), line_ball);
        view.draw_pointer(&mut self.list, line_ball, [-5, 30]);
        self
    }

    fn pixels(&self) -> Vec<u32> {
        let mut frame = Framebuffer::new(self.list.size());
        frame.pixels_mut().fill(UNPAINTED);
        Rasterizer::default().draw(&self.list, frame.pixels_mut());
        frame.pixels().to_vec()
    }
}

fn start_roll(id: &str) -> Roll {
    Roll::new(Arc::new(Library::default().roll(id).unwrap()))
}

fn start_line_ball(id: &str) -> LineBall {
    LineBall::new(Arc::new(Library::default().line_ball(id).unwrap()))
}

/// How many of the pixels are in the ball's paint.
fn paint_in(pixels: &[u32]) -> usize {
    pixels.iter().filter(|&&pixel| TONES.contains(&Colour(pixel))).count()
}

#[test]
fn both_games_fill_a_frame_of_any_size_and_show_the_ball_in_its_paint() {
    let roll = start_roll("roll-12");
    let mut roll_view = RollView::new(&roll, &TONES);
    let line_ball = start_line_ball("draw-7");
    let mut line_ball_view = LineBallView::new(&line_ball, &TONES);
    for size in [TINY].into_iter().chain(SIZES_WITH_HUD) {
        let mut frame = TestFrame::new(size);
        let of_roll = frame.draw_roll(&mut roll_view, &roll).pixels();
        let of_line_ball = frame.draw_line_ball(&mut line_ball_view, &line_ball).pixels();
        for pixels in [of_roll, of_line_ball] {
            assert!(!pixels.contains(&UNPAINTED), "{size:?}");
            assert!(paint_in(&pixels) > 0, "{size:?}");
        }
    }
}

#[test]
fn a_fall_is_shown_once_even_if_the_game_waits_for_it() {
    let mut roll = start_roll("roll-2");
    let mut view = RollView::new(&roll, &TONES);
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
    let pixels = TestFrame::new(USUAL).draw_roll(&mut view, &roll).pixels();
    assert!(paint_in(&pixels[640 * 164..640 * 196]) > 200, "the ball is back in the middle");
}

#[test]
fn a_line_appears_under_the_pointer_at_any_size_and_undo_takes_it_away() {
    for size in SIZES_WITH_HUD {
        let mut line_ball = start_line_ball("draw-1");
        let mut view = LineBallView::new(&line_ball, &TONES);
        let (width, height) = (i32::from(size.width), i32::from(size.height));
        let ends = [[width / 4, height * 11 / 20], [width * 3 / 4, height * 12 / 20]];
        let [Target::Stage(from), Target::Stage(to)] = ends.map(|pixel| Target::at(pixel, size, HudForm::Full)) else {
            panic!("the middle of the frame is stage");
        };
        line_ball.begin_stroke(from);
        line_ball.extend_stroke(to);

        let mut frame = TestFrame::new(size);
        let drawn = frame.draw_line_ball(&mut view, &line_ball).pixels();
        assert_eq!(ends.map(|[x, y]| drawn[(y * width + x) as usize]), [LINE; 2], "{size:?}");
        line_ball.undo();
        assert!(!frame.draw_line_ball(&mut view, &line_ball).pixels().contains(&LINE));
    }
}

#[test]
fn lines_drawn_over_many_frames_look_the_same_as_drawn_at_once() {
    let mut line_ball = start_line_ball("draw-1");
    let mut view = LineBallView::new(&line_ball, &TONES);
    let mut frame = TestFrame::new(size(480, 320));
    let mut random = Random::new(2);
    for step in 0..60 {
        let point = Vec2::new(random.share() * 640, random.share() * 360);
        if step % 7 < 2 {
            line_ball.begin_stroke(point);
        } else {
            line_ball.extend_stroke(point);
        }
        frame.draw_line_ball(&mut view, &line_ball);
    }
    let bit_by_bit = frame.pixels();
    let at_once = frame.draw_line_ball(&mut LineBallView::new(&line_ball, &TONES), &line_ball).pixels();
    assert!(bit_by_bit == at_once);
}

#[test]
fn a_button_is_hit_where_it_is_drawn() {
    let line_ball = start_line_ball("draw-1");
    let mut view = LineBallView::new(&line_ball, &TONES);
    for size in SIZES_WITH_HUD {
        let width = usize::from(size.width);
        let pixel = |index: usize| [(index % width) as i32, (index / width) as i32];
        let is_go = |index: usize| Target::at(pixel(index), size, HudForm::Full) == Target::Button(Button::Go);

        let mut frame = TestFrame::new(size);
        let plain = frame.draw_line_ball(&mut view, &line_ball).pixels();
        let on_go = (0..size.area()).find(|&index| is_go(index)).unwrap();
        view.draw_pointer(&mut frame.list, &line_ball, pixel(on_go));
        let lit = frame.draw_line_ball(&mut view, &line_ball).pixels();

        let changed: Vec<usize> = (0..lit.len()).filter(|&index| lit[index] != plain[index]).collect();
        assert!(changed.len() > 200, "{size:?}");
        assert!(changed.into_iter().all(is_go), "{size:?}");
    }
}

#[test]
fn the_stage_is_the_frame_at_the_usual_size_and_is_centred_in_a_wider_one() {
    assert_eq!(stage_point([123, 45], USUAL), Vec2::int(123, 45));
    let wide = size(2560, 1080);
    assert_eq!(Target::at([319, 540], wide, HudForm::Full), Target::Margin);
    assert_eq!(Target::at([1280, 540], wide, HudForm::Full), Target::Stage(Vec2::int(320, 180)));
}

#[test]
fn a_thumbnail_keeps_to_its_rectangle() {
    let library = Library::default();
    let rect = Rect::new(30, 20, 40, 24);
    let mut frame = TestFrame::new(size(320, 240));
    let mut ui = Ui::over(&mut frame.list, &frame.fonts);
    roll::thumbnail(&mut ui, rect, &library.roll("roll-12").unwrap());
    line_ball::thumbnail(&mut ui, rect, &library.line_ball("draw-7").unwrap());
    for (index, pixel) in frame.pixels().into_iter().enumerate() {
        let is_inside = (30..70).contains(&(index % 320)) && (20..44).contains(&(index / 320));
        assert_eq!(pixel != UNPAINTED, is_inside);
    }
}

#[test]
fn a_second_try_at_either_game_allocates_nothing_from_start_to_finish() {
    let start = start_roll("roll-6");
    let mut roll_view = RollView::new(&start, &TONES);
    let keys = Script::parse_solution(start.level().solution.as_ref().unwrap(), InkAllowance::None).unwrap();
    let blank = start_line_ball("draw-5");
    let mut line_ball_view = LineBallView::new(&blank, &TONES);
    let lines = Script::parse_solution(blank.level().solution.as_ref().unwrap(), InkAllowance::Unlimited).unwrap();
    let mut frame = TestFrame::new(USUAL);

    let mut allocations_of_a_try = || {
        let mut roll = Roll::new(start.level().clone());
        let mut line_ball = LineBall::released_on(blank.level().clone(), lines.strokes());
        roll_view.restart(&roll);
        line_ball_view.restart(&line_ball);
        frame.draw_line_ball(&mut line_ball_view, &line_ball);
        let counted = allocation_counter::measure(|| {
            for tick in 0..1000 {
                roll.step(keys.controls(roll.clock()));
                line_ball.step(Controls::default());
                roll_view.tick(&roll);
                line_ball_view.tick(&line_ball);
                if tick % 10 == 0 {
                    frame.draw_roll(&mut roll_view, &roll);
                    frame.draw_line_ball(&mut line_ball_view, &line_ball);
                }
            }
        });
        assert!(roll.finished() && line_ball.finished());
        counted.count_total
    };
    allocations_of_a_try();
    assert_eq!(allocations_of_a_try(), 0);
}

#[test]
fn a_level_with_no_ink_has_the_notch_for_its_par_where_one_with_too_little_does() {
    const NOTCH: u32 = 0xFF_E040;
    let notch_with = |ink: Fixed| -> Vec<usize> {
        let level = LineBallLevel { ink: Some(ink), par: Some(100), ..Library::default().line_ball("draw-1").unwrap() };
        let line_ball = LineBall::new(Arc::new(level));
        let mut view = LineBallView::new(&line_ball, &TONES);
        let pixels = TestFrame::new(USUAL).draw_line_ball(&mut view, &line_ball).pixels();
        (0..pixels.len()).filter(|&index| pixels[index] == NOTCH).collect()
    };
    assert_eq!(notch_with(Fixed::ZERO), notch_with(Fixed::int(50)));
    assert_ne!(notch_with(Fixed::ZERO), notch_with(Fixed::int(200)));
}
