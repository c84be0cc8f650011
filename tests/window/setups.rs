//! The ways in which desktops differ: input methods, depths and keyboard layouts, and how they know a program.

use crate::desktop::{Desktop, wait_until};
use crate::sandbox::Sandbox;

#[test]
fn the_window_opens_although_the_input_method_that_is_named_is_not_running() {
    let sandbox = Sandbox::new();
    let desktop = Desktop::new();
    let mut command = sandbox.command("play ring.toml --rivals 0 --autopilot --seconds 0.1");
    desktop.start(command.env("XMODIFIERS", "@im=ibus")).play_out(|| {}).exits(0);
}

#[test]
fn a_screen_with_16_bit_colour_is_refused_in_words() {
    let sandbox = Sandbox::new();
    let desktop = Desktop::with_options("-screen 0 640x480x16");
    desktop.run(&mut sandbox.command("")).exits(1).says("16-bit");
}

#[test]
fn the_window_has_the_class_that_the_desktop_file_names() {
    let desktop_file = include_str!("../../desktop/rasterway.desktop");
    let class = desktop_file.lines().find_map(|line| line.strip_prefix("StartupWMClass=")).unwrap();
    let sandbox = Sandbox::new();
    let desktop = Desktop::new();
    let _game = desktop.open(&sandbox, "edit ring.toml");
    wait_until("the class", || desktop.xdotool(&format!("search --class ^{class}$")).is_some());
}

#[test]
fn ctrl_s_saves_with_a_russian_layout() {
    const KEY_CODE_OF_S: u8 = 39;
    const CYRILLIC_YERU: u32 = 0x06d9;
    let sandbox = Sandbox::new();
    let desktop = Desktop::new();
    // The server takes the layout of xdotool's keyboard at its first key.
    desktop.xdotool("key shift");
    desktop.relabel_key(KEY_CODE_OF_S, CYRILLIC_YERU);
    let _game = desktop.open(&sandbox, "edit new.toml");
    wait_until("the file", || {
        desktop.xdotool(&format!("key --delay 0 ctrl+{KEY_CODE_OF_S}"));
        sandbox.path("new.toml").exists()
    });
}
