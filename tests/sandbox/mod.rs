//! A folder of its own for each test that starts the real program. It is the program's home and its working folder,
//! and the program is given no display and no sound device unless the test lends it one.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

/// A ring of 30 m radius, which takes a few seconds to lap.
pub const RING: &str = "\
format = 1
kind = \"track\"
width = 14
points = [
  { x = 0, y = 0 }, { x = 21, y = 9 }, { x = 30, y = 30 }, { x = 21, y = 51 },
  { x = 0, y = 60 }, { x = -21, y = 51 }, { x = -30, y = 30 }, { x = -21, y = 9 },
]
";

/// The speed of the car `classic`, in m/s, after so many ticks of throttle from rest.
pub fn classic_speed(ticks: usize) -> f64 {
    60.0 * (1.0 - 0.96f64.powf(ticks as f64 / 5.0))
}

pub struct Sandbox(TempDir);

impl Sandbox {
    /// It holds [`RING`], as `ring.toml`.
    pub fn new() -> Self {
        let sandbox = Self(TempDir::new().unwrap());
        sandbox.write("ring.toml", RING);
        sandbox.write("alsa.conf", "");
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `words` is what a user would type after `rasterway`.
    pub fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_rasterway"));
        command.args(words.split_whitespace()).current_dir(self.0.path());
        command.env("RASTERWAY_HOME", self.path("home")).env("ALSA_CONFIG_PATH", self.path("alsa.conf"));
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        command
    }

    pub fn run(&self, words: &str) -> Ended {
        Ended::new(words, self.command(words).output().unwrap())
    }

    /// One column of a trace.
    pub fn column(&self, trace: &str, name: &str) -> Vec<f64> {
        let mut reader = csv::Reader::from_path(self.path(trace)).unwrap();
        let column = reader.headers().unwrap().iter().position(|header| header == name).expect(name);
        reader.records().map(|row| row.unwrap()[column].parse().unwrap()).collect()
    }
}

/// What a command left behind.
#[derive(Debug)]
pub struct Ended {
    words: String,
    status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ended {
    pub fn new(words: &str, output: Output) -> Self {
        Self {
            words: words.to_owned(),
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "rasterway {}\n{}{}", self.words, self.stdout, self.stderr);
        self
    }

    /// Asserts that standard error has this in it.
    #[track_caller]
    pub fn says(self, part: &str) -> Self {
        assert!(self.stderr.contains(part), "rasterway {} does not say {part:?}, but:\n{}", self.words, self.stderr);
        self
    }

    /// The whole of standard output, from a command that succeeded.
    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.exits(0).stdout).unwrap()
    }
}
