//! A virtual screen with the game on it, and a keyboard and a mouse that go through the X server.
//!
//! Nothing here waits for a fixed time, only for things to happen, so a busy machine is slow but does not fail.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::randr::{ConnectionExt as _, ModeInfo, Rotation, SetConfig};
use x11rb::protocol::xproto::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;

use crate::sandbox::{Ended, Sandbox};

const SCREEN: &str = "1280x1100x24";
const POLL: Duration = Duration::from_millis(50);
/// Only a test that has failed waits this long.
const PATIENCE: Duration = Duration::from_secs(120);
/// A running race changes the screen at least this often, since a longer stall pauses it.
const MOMENT: Duration = Duration::from_secs(1);

/// Games take turns, or they would stall one another.
static TURN: Mutex<()> = Mutex::new(());

#[track_caller]
fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        thread::sleep(POLL);
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut is_true: impl FnMut() -> bool) {
    wait_for(what, || is_true().then_some(()));
}

/// Whether it comes true before a game that is running would surely have shown it.
pub fn within_a_moment(mut is_true: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    wait_for("a moment", || {
        let is_late = start.elapsed() > MOMENT;
        if is_true() { Some(true) } else { is_late.then_some(false) }
    })
}

/// A process that does not outlive its test.
struct Process(Option<Child>);

impl Process {
    fn start(command: &mut Command) -> Self {
        let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        Self(Some(child.unwrap_or_else(|error| panic!("{command:?}: {error}; run `.ci/packages tests`"))))
    }

    fn child(&mut self) -> &mut Child {
        self.0.as_mut().expect("it has not been waited for")
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Some(child) = &mut self.0 {
            child.kill().ok();
            child.wait().ok();
        }
    }
}

pub struct Desktop {
    server: Process,
    display: String,
    /// The server keeps the screen's pixels in a file here.
    folder: TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    pub fn new() -> Self {
        Self::with_options("")
    }

    /// `words` are more options for Xvfb.
    pub fn with_options(words: &str) -> Self {
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let folder = TempDir::new().unwrap();
        let options = ["-displayfd", "1", "-screen", "0", SCREEN, "-nolisten", "tcp", "-noreset", "-nocursor"];
        let mut command = Command::new("Xvfb");
        command.args(options).args(words.split_whitespace()).arg("-fbdir").arg(folder.path());
        let mut server = Process::start(&mut command);
        // It picks a free display, and prints the number when it is ready.
        let printed = BufReader::new(server.child().stdout.as_mut().unwrap());
        let number = printed.lines().next().expect("Xvfb starts").unwrap();
        Self { display: format!(":{number}"), server, folder, _turn: turn }
    }

    /// Starts the game, and gives it the focus, with its window at the top left.
    pub fn open(&self, sandbox: &Sandbox, words: &str) -> RunningGame<'_> {
        self.start(&mut sandbox.command(words))
    }

    /// Runs a command that ends by itself.
    pub fn run(&self, command: &mut Command) -> Ended {
        let output = command.env("DISPLAY", &self.display).output().unwrap();
        Ended::new(&format!("{command:?}"), output)
    }

    /// As `open`, for a command that the test has changed.
    pub fn start(&self, command: &mut Command) -> RunningGame<'_> {
        let process = Process::start(command.env("DISPLAY", &self.display));
        let mut game = RunningGame { desktop: self, process, words: format!("{command:?}"), window: String::new() };
        game.window = wait_for("a window whose title starts with Rasterway", || {
            if game.has_ended() {
                panic!("no window was seen: {:?}", game.ended());
            }
            self.xdotool("search --onlyvisible --name ^Rasterway").filter(|id| !id.is_empty())
        });
        self.xdotool(&format!("windowmove {0} 0 0 windowfocus {0}", game.window));
        game
    }

    /// What it prints, if it succeeds.
    pub fn xdotool(&self, words: &str) -> Option<String> {
        let output = Command::new("xdotool").args(words.split_whitespace()).env("DISPLAY", &self.display).output();
        let output = output.expect("xdotool is installed; run `.ci/packages tests`");
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    fn connect(&self) -> RustConnection {
        x11rb::connect(Some(&self.display)).unwrap().0
    }

    /// Whether the server has mapped the memory through which the game hands it frames.
    pub fn shares_a_picture(&self) -> bool {
        let server = self.server.0.as_ref().expect("it has not been waited for");
        fs::read_to_string(format!("/proc/{}/maps", server.id())).unwrap().contains("rasterway-picture")
    }

    /// Gives the screen a mode with the timings of a monitor at 60 Hz. It lasts as long as the server.
    pub fn give_timings(&self) {
        let connection = self.connect();
        let screen = &connection.setup().roots[0];
        let name = b"timed";
        let timings = ModeInfo {
            width: screen.width_in_pixels,
            height: screen.height_in_pixels,
            htotal: 1400,
            vtotal: 1200,
            dot_clock: 1400 * 1200 * 60,
            name_len: name.len() as u16,
            ..ModeInfo::default()
        };
        let mode = connection.randr_create_mode(screen.root, timings, name).unwrap().reply().unwrap().mode;
        let resources = connection.randr_get_screen_resources(screen.root).unwrap().reply().unwrap();
        connection.randr_add_output_mode(resources.outputs[0], mode).unwrap();
        let crtc = resources.crtcs[0];
        let request = connection.randr_set_crtc_config(crtc, 0, 0, 0, 0, mode, Rotation::ROTATE0, &resources.outputs);
        assert_eq!(request.unwrap().reply().unwrap().status, SetConfig::SUCCESS);
    }

    /// Gives a key another symbol, as a layout does.
    pub fn relabel_key(&self, code: u8, symbol: u32) {
        self.connect().change_keyboard_mapping(1, code, 1, &[symbol]).unwrap().check().unwrap();
    }

    pub fn screen(&self) -> Screenshot {
        Screenshot(fs::read(self.folder.path().join("Xvfb_screen0")).unwrap())
    }
}

/// A copy of the screen, in the X window dump format.
#[derive(PartialEq)]
pub struct Screenshot(Vec<u8>);

impl Screenshot {
    pub fn pixel(&self, x: usize, y: usize) -> [u8; 3] {
        let header_bytes = self.header_field(0);
        let row_bytes = self.header_field(12);
        let colour_map_bytes = self.header_field(19) * 12;
        let start = header_bytes + colour_map_bytes + y * row_bytes + x * 4;
        let (pixel, _) = self.0[start..].split_first_chunk().unwrap();
        let [blue, green, red] = *pixel;
        [red, green, blue]
    }

    fn header_field(&self, index: usize) -> usize {
        let (words, _) = self.0.as_chunks();
        u32::from_be_bytes(words[index]) as usize
    }
}

pub struct RunningGame<'a> {
    desktop: &'a Desktop,
    process: Process,
    words: String,
    window: String,
}

impl RunningGame<'_> {
    /// Gives xdotool a command whose last word is the window.
    pub fn xdotool(&self, words: &str) {
        self.desktop.xdotool(&format!("{words} {}", self.window)).expect("the window is there");
    }

    pub fn resize(&self, width: usize, height: usize) {
        self.desktop.xdotool(&format!("windowsize {} {width} {height}", self.window)).expect("the window is there");
    }

    /// Sends the signal with this name, such as `TERM`, and waits for the game to end.
    pub fn end_by(mut self, signal: &str) -> Ended {
        let kill = format!("kill -{signal} {}", self.process.child().id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        wait_until("the game to end", || self.has_ended());
        self.ended()
    }

    /// Waits for the game to end by itself, doing `meanwhile` over and over. A race that a stall pauses is resumed.
    pub fn play_out(mut self, mut meanwhile: impl FnMut()) -> Ended {
        let mut watched = Instant::now();
        wait_until("the game to end", || {
            if watched.elapsed() > MOMENT {
                self.resume_if_still();
                watched = Instant::now();
            }
            meanwhile();
            self.has_ended()
        });
        self.ended()
    }

    /// No key is pressed while the screen is watched, as one might move the cursor of the pause menu.
    fn resume_if_still(&mut self) {
        let seen = self.desktop.screen();
        if !within_a_moment(|| self.desktop.screen() != seen) {
            self.desktop.xdotool("key p");
        }
    }

    fn has_ended(&mut self) -> bool {
        self.process.child().try_wait().unwrap().is_some()
    }

    fn ended(&mut self) -> Ended {
        let child = self.process.0.take().expect("it has not been waited for");
        Ended::new(&self.words, child.wait_with_output().unwrap())
    }
}
