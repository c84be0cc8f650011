//! Draw levels in the window: the mouse, and a record that outlasts the program.

use crate::desktop::{Desktop, wait_until, within_a_moment};
use crate::microphone::Microphone;
use crate::{ALL_OF_IT, onsets, without_music};

const BALL_START: [f64; 2] = [27.0, 47.0];

/// A window, with the stage of 640×360 as wide as fits in it, and in its middle.
struct StageWindow<'a> {
    desktop: &'a Desktop,
    size: [f64; 2],
}

impl StageWindow<'_> {
    /// Where a point of the stage is on the screen.
    fn pixel_of(&self, [x, y]: [f64; 2]) -> [usize; 2] {
        let [width, height] = self.size;
        let scale = width / 640.0;
        [width / 2.0 + (x - 320.0) * scale, height / 2.0 + (y - 180.0) * scale].map(|pixel| pixel as usize)
    }

    fn colour(&self, point: [f64; 2]) -> [u8; 3] {
        let [x, y] = self.pixel_of(point);
        self.desktop.screen().pixel(x, y)
    }

    /// A line is DD00DD, with lighter and darker shades.
    fn has_ink_at(&self, point: [f64; 2]) -> bool {
        matches!(self.colour(point), [140..=255, 0..140, 140..=255])
    }

    fn wait_until_drawn(&self) {
        wait_until("the stage", || self.colour([320.0, 320.0]) != [0; 3]);
    }

    fn point_at(&self, point: [f64; 2]) {
        let [x, y] = self.pixel_of(point);
        self.desktop.xdotool(&format!("mousemove {x} {y}"));
    }

    /// Whether the ball was seen to go.
    fn release_the_ball_with(&self, keys: &str) -> bool {
        let ball = self.colour(BALL_START);
        self.desktop.xdotool(&format!("key {keys}"));
        within_a_moment(|| self.colour(BALL_START) != ball)
    }

    /// Draws a line down and to the right, and releases the ball. Returns whether all of that was seen to happen,
    /// since a stall pauses the game and spoils the try.
    fn try_a_line(&self, from: [f64; 2], to: [f64; 2]) -> bool {
        let middle = [from[0].midpoint(to[0]), from[1].midpoint(to[1])];
        // R twice leaves any pause, and clears the stage.
        self.desktop.xdotool("mouseup 1 key r r");
        self.point_at(from);
        self.desktop.xdotool("mousedown 1");
        if !within_a_moment(|| self.has_ink_at([from[0] + 2.0, from[1] + 2.0])) {
            return false;
        }
        self.point_at(to);
        if !within_a_moment(|| self.has_ink_at(middle)) {
            return false;
        }
        self.desktop.xdotool("mouseup 1");
        self.release_the_ball_with("g") && within_a_moment(|| self.has_ink_at(middle))
    }
}

#[test]
fn a_line_drawn_with_the_mouse_in_a_resized_window_lies_where_it_was_drawn() {
    let sandbox = without_music();
    let desktop = Desktop::new();
    let game = desktop.open(&sandbox, "play draw-1 --seconds 4 --save-replay saved --json");
    game.resize(1100, 1083);
    let window = StageWindow { desktop: &desktop, size: [1100.0, 1083.0] };
    window.wait_until_drawn();

    let from = [10.0, 66.0];
    let to = [600.0, 312.0];
    wait_until("a try that is not interrupted", || window.try_a_line(from, to));
    assert_eq!(game.play_out(|| {}).json()["finished"], true);

    let replay: toml::Table = sandbox.read("saved").parse().unwrap();
    let lines: Vec<Vec<[f64; 2]>> = replay["play"]["lines"].clone().try_into().unwrap();
    let is_near = |[x, y]: [f64; 2], wanted: [f64; 2]| (x - wanted[0]).hypot(y - wanted[1]) < 3.0;
    let [line] = &lines[..] else { panic!("not one line, but {lines:?}") };
    assert!(is_near(line[0], from) && is_near(line[line.len() - 1], to), "{line:?}");
}

#[test]
fn a_record_outlasts_the_program_so_that_matching_it_is_no_record() {
    let sandbox = without_music();
    let desktop = Desktop::new();
    sandbox.write("drop.toml", "format = 1\nkind = \"draw\"\nexit = { x = 27, y = 200, radius = 14 }\n");
    let record_fanfares = || {
        let microphone = Microphone::plug_into(&sandbox, ALL_OF_IT);
        let game = desktop.open(&sandbox, "play drop.toml --seconds 3.5 --json");
        let window = StageWindow { desktop: &desktop, size: [1280.0, 720.0] };
        window.wait_until_drawn();
        wait_until("the ball to go", || window.release_the_ball_with("r r g"));
        assert_eq!(game.play_out(|| {}).json()["finished"], true);
        // Only that fanfare has a loud A6.
        onsets(&microphone.frames(), 1760).len()
    };
    assert_eq!(record_fanfares(), 1);
    assert_eq!(record_fanfares(), 0);
}
