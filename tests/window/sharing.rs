//! Content that has not been installed, in a window: files that lie around a track, and a pack.

use std::fs;
use std::path::Path;

use crate::desktop::{Desktop, wait_until};
use crate::sandbox::{RING, Sandbox};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats");

fn shows(desktop: &Desktop, colour: [u8; 3]) -> bool {
    let screen = desktop.screen();
    (0..400).step_by(4).any(|y| (0..600).step_by(4).any(|x| screen.pixel(x, y) == colour))
}

#[test]
fn a_theme_that_lies_near_the_track_reloads_when_it_is_saved() {
    for (track, theme) in [("kit/tracks/mine.toml", "kit/themes/meadow"), ("mine.toml", "meadow")] {
        let sandbox = Sandbox::new();
        sandbox.write(track, format!("{RING}theme = \"meadow\"\n"));
        for file in fs::read_dir(Path::new(SAMPLES).join("1/themes/meadow")).unwrap().map(Result::unwrap) {
            sandbox.write(&format!("{theme}/{}", file.file_name().display()), fs::read(file.path()).unwrap());
        }
        let desktop = Desktop::new();
        let _game = desktop.open(&sandbox, &format!("play {track} --rivals 0"));
        let file = format!("{theme}/theme.toml");
        let repainted = sandbox.read(&file).replace("1450d0", "ff00ff").replace("c8f0fc", "ff00ff");
        assert!(!shows(&desktop, [0xFF, 0, 0xFF]));
        sandbox.write(&file, repainted);
        wait_until("the new sky", || shows(&desktop, [0xFF, 0, 0xFF]));
    }
}

#[test]
fn a_pack_is_played_in_its_own_palette_and_leaves_no_content_behind() {
    let sandbox = Sandbox::new();
    fs::copy(Path::new(SAMPLES).join("packs-1/hill.zip"), sandbox.path("hill.zip")).unwrap();
    let desktop = Desktop::new();
    let game = desktop.open(&sandbox, "play hill.zip --rivals 0 --autopilot --seconds 1");
    wait_until("the palette's blue", || shows(&desktop, [0x30, 0x90, 0xA0]));
    game.play_out(|| {}).exits(0).says("its preset \"four\" is used");
    assert!(!sandbox.run("list").exits(0).stdout.contains("The hill"));
}
