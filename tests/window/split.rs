//! Two players at one keyboard.

use toml::Table;

use crate::desktop::Desktop;
use crate::sandbox::Sandbox;

#[test]
fn both_halves_of_the_keyboard_held_at_once_drive_two_cars() {
    let sandbox = Sandbox::new();
    let desktop = Desktop::new();
    let game = desktop.open(&sandbox, "play riviera --players 2 --rivals 0 --seconds 2 --save-replay saved --json");
    desktop.xdotool("keydown w keydown Up keydown a keydown Right");
    let result = game.play_out(|| {}).json();
    assert_eq!(sandbox.run("replay saved --verify --json").json(), result);

    let replay: Table = sandbox.read("saved").parse().unwrap();
    let [first, second] = [&replay["play"], &replay["players"][0]].map(|seat| seat["inputs"].as_str().unwrap());
    assert!(first.contains(" -127 255 0 0") && !first.contains(" 127 "), "{first}");
    assert!(second.contains(" 127 255 0 0") && !second.contains(" -127 "), "{second}");
}
