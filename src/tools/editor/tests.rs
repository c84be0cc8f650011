use std::f64::consts::TAU;

use super::*;
use crate::math::{Random, Ticks, fx};
use crate::raster::{Framebuffer, Rasterizer, Size};
use crate::sim::race::{Race, Setup};
use crate::world::Kind;
use crate::world::track::{Surface, Weather, samples};

const SQUARE: &str = "\
# Four corners.
format = 1
kind = \"track\"
points = [
  { x = 0, y = 0 },     # the line
  { x = 600, y = 0 },
  { x = 600, y = 400 }, # the far corner
  { x = 0, y = 400 },
]
";

/// An editor with a screen, worked as a user would.
struct Desk {
    editor: Editor,
    list: DrawList,
    fonts: Fonts,
    art: Art,
}

impl Desk {
    fn open(text: &str) -> Self {
        let source = Source::new("loop.toml", text.as_bytes()).unwrap();
        let editor = Editor::new("loop", Some(&source), &Library::default()).unwrap();
        let list = DrawList::new(Size { width: 640, height: 360 });
        Self { editor, list, fonts: Fonts::default(), art: Art::default() }
    }

    fn draw(&mut self) {
        self.list.clear();
        self.editor.draw(&mut self.list, &self.fonts, &Constants::default(), &mut self.art);
    }

    fn frame(&mut self) -> Framebuffer {
        self.draw();
        let mut frame = Framebuffer::new(self.list.size());
        Rasterizer::default().draw(&self.list, frame.pixels_mut());
        frame
    }

    fn pixels_in(&mut self, rect: Rect) -> Vec<u32> {
        let frame = self.frame();
        let rows = frame.pixels().chunks(frame.size().width.into()).take(rect.bottom as usize).skip(rect.top as usize);
        rows.flat_map(|row| &row[rect.left as usize..rect.right as usize]).copied().collect()
    }

    /// Presses keys such as `H` or `Shift+H`, and returns what the last one asked for.
    fn keys(&mut self, keys: &'static str) -> Option<Request> {
        let event = |key: &'static str| Event::Key {
            name: key.rsplit('+').next().unwrap(),
            ctrl: key.starts_with("Ctrl+"),
            shift: key.contains("Shift+"),
        };
        keys.split(' ').fold(None, |_, key| self.editor.input(event(key)))
    }

    fn pixel(&self, x: i32, y: i32) -> [i32; 2] {
        let pixel = self.editor.lens.pixel(Vec2::int(x, y));
        [pixel.x.round(), pixel.y.round()]
    }

    fn stroke(&mut self, button: Button, pixels: &[[i32; 2]]) -> Option<Request> {
        self.editor.input(Event::Pointer(pixels[0]));
        let request = self.editor.input(Event::Press { button, shift: false });
        pixels.iter().for_each(|&pixel| drop(self.editor.input(Event::Pointer(pixel))));
        self.editor.input(Event::Release(button));
        request
    }

    /// Draws a curve round the middle of the plan, going `turns` of the way round, with a hand that shakes.
    fn sketch(&mut self, curve: impl Fn(f64) -> (f64, f64), turns: f64, shake: usize, random: &mut Random) {
        let pixel = |step: i32| {
            let (x, y) = curve(TAU * turns * f64::from(step) / 200.0);
            [206.0 + x, 150.0 + y].map(|middle| middle as i32 + random.below(2 * shake + 1) as i32 - shake as i32)
        };
        self.stroke(Button::Left, &(0..=200).map(pixel).collect::<Vec<_>>());
    }

    fn track(&mut self) -> Arc<Track> {
        match self.keys("Enter") {
            Some(Request::Race(track)) => track,
            _ => panic!("no race: {:?}", self.editor.notice),
        }
    }

    fn save(&mut self) -> String {
        let Some(Request::Save(text)) = self.keys("Ctrl+S") else { panic!("no save") };
        assert!(self.editor.saved(Ok(())).is_none());
        text
    }
}

fn is_lapped(track: Arc<Track>) -> bool {
    let mut race = Race::new(Setup { laps: 1, ..Setup::usual(track, &Library::default()).unwrap() });
    while !race.player().finished() && race.clock() < Ticks::from_seconds(fx!(300)) {
        let controls = race.autopilot(crate::sim::Seat::FIRST);
        race.step(&[controls]);
    }
    race.player().finished()
}

/// A curve of a few waves each way. Most cross themselves, and many have cusps and curls.
fn scribble(random: &mut Random) -> impl Fn(f64) -> (f64, f64) + use<> {
    let mut waves = || [1.0, 2.0, 3.0, 5.0].map(|rate| (rate, random.below(130) as f64 / rate, random.below(7) as f64));
    let (across, down) = (waves(), waves());
    move |angle| {
        let sum = |waves: [(f64, f64, f64); 4]| waves.iter().map(|w| w.1 * (w.0 * angle + w.2).sin()).sum();
        (sum(across), sum(down))
    }
}

#[test]
fn a_shaky_circle_that_overshoots_becomes_a_round_track_one_key_from_racing() {
    let mut desk = Desk::open("");
    desk.sketch(|angle| (100.0 * angle.cos(), 100.0 * angle.sin()), 1.08, 2, &mut Random::new(1));
    let (track, radius) = (desk.track(), desk.editor.lens.metres(100));
    assert!((track.length() / radius - fx!(6.283)).abs() < fx!(0.15), "{}", track.length());
    assert!(track.sections().iter().all(|section| section.curvature.abs() < fx!(0.02)));
    assert!(desk.editor.draft.points.len() < 40 && is_lapped(track));
}

#[test]
fn any_scribble_becomes_a_track_that_can_be_lapped() {
    let (mut desk, mut random) = (Desk::open(SQUARE), Random::new(2));
    for round in 0..40 {
        let before = desk.editor.draft.clone();
        desk.keys("N");
        desk.sketch(scribble(&mut random), [0.8, 1.0, 1.1][round % 3], round % 4, &mut random);
        assert!(desk.editor.draft != before && is_lapped(desk.track()), "scribble {round}");
    }
}

#[test]
fn a_straight_stroke_opens_into_a_loop_and_a_click_draws_nothing() {
    let mut desk = Desk::open("");
    desk.stroke(Button::Left, &[[100, 100]]);
    assert!(!desk.editor.has_changed() && desk.keys("Enter").is_none());
    desk.stroke(Button::Left, &[[100, 100], [300, 100]]);
    assert!(is_lapped(desk.track()));
}

#[test]
fn points_are_dragged_added_and_deleted_and_each_is_one_step_to_undo() {
    let mut desk = Desk::open(SQUARE);
    let near = |desk: &Desk, place: usize, x, y| {
        (desk.editor.draft.points[place].position - Vec2::int(x, y)).length() < fx!(5)
    };
    desk.stroke(Button::Left, &[desk.pixel(600, 400), desk.pixel(580, 380), desk.pixel(500, 350)]);
    assert!(near(&desk, 2, 500, 350) && near(&desk, 1, 600, 0));

    let road = desk.track().section(150).centre;
    desk.stroke(Button::Left, &[desk.pixel(road.x.round(), road.y.round()), desk.pixel(300, 100)]);
    assert!(near(&desk, 1, 300, 100) && near(&desk, 2, 600, 0));
    desk.stroke(Button::Right, &[desk.pixel(600, 0)]);
    assert!(near(&desk, 2, 500, 350));

    let edited = desk.save();
    desk.keys("Ctrl+Z Ctrl+Z Ctrl+Z");
    assert_eq!(desk.save(), SQUARE);
    desk.keys("Ctrl+Y Ctrl+Shift+Z Y");
    assert_eq!(desk.save(), edited);
    desk.keys("Delete Delete Delete");
    assert_eq!(desk.editor.draft.points.len(), 3);
}

#[test]
fn looking_round_and_a_drag_that_is_given_up_change_nothing() {
    let mut desk = Desk::open(SQUARE);
    let [x, y] = desk.pixel(600, 400);
    desk.stroke(Button::Left, &[[x, y], [x + 1, y]]);
    desk.stroke(Button::Left, &[[200, 150], [180, 160]]);
    assert_eq!(desk.pixel(600, 400), [x - 20, y + 10]);
    for event in [Event::Pointer([x - 20, y + 10]), Event::Wheel(1), Event::Press { button: Button::Left, shift: true }]
    {
        desk.editor.input(event);
    }
    desk.editor.input(Event::Pointer([50, 50]));
    assert!(desk.editor.has_changed() && desk.keys("Escape").is_none() && !desk.editor.has_changed());
}

#[test]
fn the_settings_reach_the_race() {
    let mut desk = Desk::open(SQUARE);
    desk.keys("Shift+T E E Shift+L R R Right H H Up W W W W B B U Right I");
    let track = desk.track();
    assert_eq!(Some(&track.theme.as_str()), Library::default().ids(Kind::Theme).last());
    assert_eq!((track.weather, track.laps, track.section(0).edge[0]), (Weather::Rain, 2, fx!(7)));
    let patches: Vec<_> = track.patches().iter().map(|patch| (patch.surface, patch.across)).collect();
    assert_eq!(patches, [(Surface::Boost, fx!(-2.5)), (Surface::Ice, fx!(0))]);

    desk.keys("Left S");
    let start = *desk.track().section(0);
    assert_eq!((start.centre, start.height, start.edge[0], start.covered), (Vec2::int(600, 0), fx!(3), fx!(9), true));
}

#[test]
fn hidden_points_follow_the_handle_that_is_dragged() {
    let angles = (0..500).map(|point| TAU * f64::from(point) / 500.0);
    let circle = samples::through(12.0, angles.map(|angle| (400.0 * angle.sin(), -400.0 * angle.cos())));
    let mut desk = Desk::open(&circle.unwrap().text);
    desk.stroke(Button::Left, &[desk.pixel(0, -400), desk.pixel(0, -420)]);
    let track = desk.track();
    assert!((track.section(0).centre.y + fx!(420)).abs() < fx!(4));
    assert!(track.sections().iter().all(|section| section.curvature.abs() < fx!(0.1)));
}

#[test]
fn a_file_with_a_tight_bend_opens_with_it_marked_and_races_once_it_is_mended() {
    let mut desk = Desk::open(
        &SQUARE.replace("  { x = 600, y = 400 }", "{ x = 900, y = 1 }, { x = 700, y = 1 },\n{ x = 600, y = 400 }"),
    );
    assert!(desk.editor.notice.as_ref().unwrap().1.starts_with("loop.toml:7:1: the bend"));
    let [x, y] = desk.pixel(900, 1);
    assert!(desk.pixels_in(Rect::new(x - 1, y - 13, 3, 4)).contains(&plan::ALARM.packed()));
    assert!(desk.keys("Enter").is_none());
    desk.keys("Delete");
    assert!(is_lapped(desk.track()));
}

#[test]
fn saving_keeps_comments_and_line_ends() {
    let typed = format!("\u{feff}{}", SQUARE.replace('\n', "\r\n"));
    let mut desk = Desk::open(&typed);
    desk.keys("Right Right H");
    assert_eq!(desk.save(), typed.replace("y = 400 }, #", "y = 400, height = 1 }, #"));
    assert!(!desk.editor.has_changed());
}

#[test]
fn unsaved_work_is_lost_only_on_purpose() {
    let mut desk = Desk::open(SQUARE);
    assert!(matches!(desk.editor.input(Event::Close), Some(Request::Quit)));
    desk.keys("H");
    assert!(desk.editor.input(Event::Close).is_none() && desk.editor.input(Event::Close).is_none());
    assert!(matches!(desk.keys("Enter"), Some(Request::Save(_))));
    assert!(desk.editor.saved(Err(Problem::new("the disk is full"))).is_none() && desk.editor.has_changed());
    assert!(desk.keys("D").is_none() && desk.keys("Escape").is_none() && desk.keys("Escape").is_none());
    assert!(matches!(desk.keys("Escape D"), Some(Request::Quit)));
    assert!(matches!(desk.keys("Enter"), Some(Request::Save(_))));
    assert!(matches!(desk.editor.saved(Ok(())), Some(Request::Quit)));
}

#[test]
fn the_road_view_follows_the_pointer_and_the_keys_on_screen_can_be_clicked() {
    let mut desk = Desk::open(SQUARE);
    let view = desk.editor.layout.view;
    let at_the_line = desk.pixels_in(view);
    desk.editor.input(Event::Pointer(desk.pixel(600, 400)));
    assert_ne!(desk.pixels_in(view), at_the_line);
    let race = desk.editor.buttons.iter().find(|button| button.1 == Command::Race).unwrap().0;
    assert!(matches!(desk.stroke(Button::Left, &[[race.left + 5, race.top + 5]]), Some(Request::Race(_))));
}

#[test]
fn a_frame_in_which_nothing_has_changed_allocates_nothing() {
    let mut desk = Desk::open(SQUARE);
    desk.draw();
    assert_eq!(allocation_counter::measure(|| desk.draw()).count_total, 0);
}

#[test]
fn no_run_of_events_at_any_size_panics_or_saves_what_cannot_be_opened_again() {
    const KEYS: &str = "Z Y N Delete F Tab Escape Up Left Right Equal Minus E R H W B I U S Enter";
    let (keys, mut random): (Vec<&str>, _) = (KEYS.split(' ').collect(), Random::new(3));
    let far = "points = [{x=-30000,y=30000,height=30000}, {x=30000,y=0}, {x=0,y=-30000}]";
    let files = ["", SQUARE, "points = [{x=1}, 7]", "points = [{x=0,y=0}, {x=1,y=0}, {x=0,y=1}]", far];
    for (file, (width, height)) in files.into_iter().zip([(320, 240), (840, 360), (64, 48), (480, 320), (1920, 1080)]) {
        let mut desk = Desk { list: DrawList::new(Size { width, height }), ..Desk::open(file) };
        for step in 0..400 {
            let (button, shift) = ([Button::Left, Button::Right][random.below(5) / 4], random.below(4) == 0);
            desk.editor.input(match random.below(10) {
                0..4 => Event::Pointer([width, height].map(|side| random.below(usize::from(side) + 40) as i32 - 20)),
                4 => Event::Press { button, shift },
                5 => Event::Wheel(random.below(3) as i32 - 1),
                6 => Event::Release(button),
                _ => Event::Key { name: keys[random.below(keys.len())], ctrl: false, shift },
            });
            if step % 25 == 0 {
                desk.draw();
            }
        }
        desk.editor.leaving = None;
        let saved = desk.save();
        assert_eq!(Desk::open(&saved).editor.draft.text(), desk.editor.draft.text(), "{saved}");
    }
}
