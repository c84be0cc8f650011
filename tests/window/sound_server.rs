//! The game's sound on a real PulseAudio server, which has a socket of its own and a sink that leads nowhere.
//!
//! Installing that server can displace a desktop's PipeWire, so this runs only when it is asked for:
//! `.ci/packages sound && cargo test --test window sound_server -- --ignored`.

use std::fs::{self, File};
use std::process::{Child, Command, Stdio};

use crate::desktop::{Desktop, wait_until};
use crate::sandbox::Sandbox;

/// The plugin's passing errors come in only some launches.
const LAUNCHES: usize = 3;
/// Half a second of them, at the sink's 48 kHz.
const ENOUGH_SAMPLES: usize = 24_000;

/// One of PulseAudio's programs, which does not outlive its test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

fn command(sandbox: &Sandbox, program: &str) -> Command {
    let mut command = Command::new(program);
    for name in ["HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"] {
        command.env(name, sandbox.path(""));
    }
    for name in ["DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"] {
        command.env(name, format!("unix:path={}", sandbox.path("no-bus").display()));
    }
    command.env("PULSE_SERVER", sandbox.path("socket")).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

/// It becomes the sandbox's default device.
fn start_server(sandbox: &Sandbox) -> Running {
    let socket = sandbox.path("socket");
    sandbox.write("alsa.conf", format!("pcm.!default {{ type pulse server {socket:?} }}\n"));
    let mut server = command(sandbox, "pulseaudio");
    server.args(["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"]);
    server.args(["-L", "module-null-sink sink_name=nowhere rate=48000"]);
    server.args(["-L", &format!("module-native-protocol-unix socket={socket:?} auth-anonymous=1")]);
    let server = Running(server.spawn().expect("PulseAudio is installed; run `.ci/packages sound`"));
    wait_until("the server", || command(sandbox, "pactl").arg("info").status().unwrap().success());
    server
}

fn start_recording(sandbox: &Sandbox) -> Running {
    let mut recorder = command(sandbox, "parec");
    recorder.args(["--device=nowhere.monitor", "--format=s16le", "--rate=48000", "--channels=1", "--latency-msec=50"]);
    recorder.stdout(File::create(sandbox.path("heard.raw")).unwrap());
    Running(recorder.spawn().unwrap())
}

#[test]
#[ignore = "needs PulseAudio, from `.ci/packages sound`"]
fn every_launch_is_heard_on_pulseaudio_and_keeps_its_device() {
    let sandbox = Sandbox::new();
    let desktop = Desktop::new();
    let _server = start_server(&sandbox);
    for _ in 0..LAUNCHES {
        let _recorder = start_recording(&sandbox);
        let game = desktop.open(&sandbox, "play ring.toml --rivals 0 --autopilot --seconds 2");
        assert_eq!(game.play_out(|| {}).exits(0).stderr, "");

        let heard = fs::read(sandbox.path("heard.raw")).unwrap();
        let sounding = heard.chunks_exact(2).filter(|&sample| sample != [0, 0]).count();
        assert!(sounding > ENOUGH_SAMPLES, "only {sounding} samples were heard");
    }
}
