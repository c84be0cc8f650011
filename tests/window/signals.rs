//! Ctrl-C, SIGTERM and SIGHUP lose no work.

use std::fs;

use crate::desktop::{Desktop, wait_until};
use crate::sandbox::{RING, Sandbox};

#[test]
fn a_race_that_a_signal_ends_still_saves_its_replay() {
    let sandbox = Sandbox::new();
    let desktop = Desktop::new();
    for signal in ["INT", "TERM", "HUP"] {
        let game = desktop.open(&sandbox, &format!("play ring.toml --rivals 0 --size 64x48 --save-replay {signal}"));
        let result = game.end_by(signal).stdout;
        assert_eq!(sandbox.run(&format!("replay {signal} --verify")).exits(0).stdout, result);
    }
}

#[test]
fn the_next_editor_restores_the_work_of_one_that_a_signal_ended() {
    let sandbox = Sandbox::new();
    let desktop = Desktop::new();
    let copies = || fs::read_dir(sandbox.path("home/recovery")).map_or(0, Iterator::count);
    let editor = desktop.open(&sandbox, "edit ring.toml --size 320x240");
    desktop.xdotool("key h");
    wait_until("a recovery copy", || copies() > 0);
    editor.end_by("TERM").says("the unsaved work is kept");
    assert_eq!(sandbox.read("ring.toml"), RING);

    let editor = desktop.open(&sandbox, "edit ./ring.toml --size 320x240");
    // Restore it, leave, and save on the way out.
    desktop.xdotool("key Return Escape s");
    editor.play_out(|| {}).exits(0);
    assert_eq!(sandbox.read("ring.toml"), RING.replace("x = 0, y = 0", "x = 0, y = 0, height = 1"));
    assert_eq!(copies(), 0);
}
