//! The ways in which a frame reaches the window.

use crate::desktop::{Desktop, RunningGame, Screenshot, wait_until};
use crate::sandbox::Sandbox;

/// The editor, which stays still. The game's first picture of it is the same at every launch.
const STILL_PICTURE: &str = "edit ring.toml --size 400x300";
/// Zooms of 2 and 3, each without margins and with uneven ones; a picture that is shrunk; and back again.
const WINDOWS: [[usize; 2]; 6] = [[800, 600], [1200, 900], [1271, 1003], [1001, 777], [300, 300], [700, 500]];

/// What a window of this size should show at `[x, y]`, of a picture that was taken at a zoom of 2.
fn enlarged(picture: &Screenshot, [width, height]: [usize; 2], [x, y]: [usize; 2]) -> [u8; 3] {
    let zoom = (width / 400).min(height / 300);
    let column = x.checked_sub((width - 400 * zoom) / 2).map(|x| x / zoom);
    let row = y.checked_sub((height - 300 * zoom) / 2).map(|y| y / zoom);
    match (column, row) {
        (Some(column @ 0..400), Some(row @ 0..300)) => picture.pixel(column * 2, row * 2),
        _ => [0; 3],
    }
}

fn shows(screen: &Screenshot, picture: &Screenshot, size: [usize; 2]) -> bool {
    let [width, height] = size;
    if width < 400 {
        // It is three quarters of its size, between margins of 37 rows.
        return (0..225)
            .all(|y| (0..width).all(|x| screen.pixel(x, y + 37) == picture.pixel(x * 4 / 3 * 2, y * 4 / 3 * 2)));
    }
    (0..height).all(|y| (0..width).all(|x| screen.pixel(x, y) == enlarged(picture, size, [x, y])))
}

/// Opens the still picture with minifb, and takes it as the one to compare with. The mouse is kept off it.
fn open_with_minifb<'a>(desktop: &'a Desktop, sandbox: &Sandbox) -> (RunningGame<'a>, Screenshot) {
    desktop.xdotool("mousemove 1279 1099");
    let game = desktop.open(sandbox, &format!("{STILL_PICTURE} --present minifb"));
    let mut picture = desktop.screen();
    wait_until("a still picture", || {
        let before = std::mem::replace(&mut picture, desktop.screen());
        before == picture && picture.pixel(0, 0) != [0; 3] && picture.pixel(799, 599) != [0; 3]
    });
    (game, picture)
}

fn expect_in_every_window(desktop: &Desktop, game: &RunningGame, picture: &Screenshot) {
    for size in WINDOWS {
        game.resize(size[0], size[1]);
        wait_until(&format!("the picture in {size:?}"), || shows(&desktop.screen(), picture, size));
    }
}

#[test]
fn the_server_and_minifb_show_the_same_pixels_with_and_without_a_refresh() {
    let sandbox = Sandbox::new();
    let desktop = Desktop::new();
    let (game, picture) = open_with_minifb(&desktop, &sandbox);
    expect_in_every_window(&desktop, &game, &picture);
    assert!(!desktop.shares_a_picture());
    drop(game);
    wait_until("the window to go", || desktop.screen().pixel(350, 250) == [0; 3]);

    let game = desktop.open(&sandbox, STILL_PICTURE);
    expect_in_every_window(&desktop, &game, &picture);
    desktop.give_timings();
    expect_in_every_window(&desktop, &game, &picture);
    assert!(desktop.shares_a_picture());
}

#[test]
fn a_server_without_shared_memory_is_left_to_minifb_which_repaints_a_window_that_comes_back() {
    let sandbox = Sandbox::new();
    let desktop = Desktop::with_options("-extension MIT-SHM");
    let game = desktop.open(&sandbox, STILL_PICTURE);
    let is_painted = || desktop.screen().pixel(799, 599) != [0; 3] && desktop.screen().pixel(0, 0) != [0; 3];
    wait_until("the picture", is_painted);
    assert!(!desktop.shares_a_picture());
    game.xdotool("windowunmap --sync");
    assert!(!is_painted());
    game.xdotool("windowmap --sync");
    wait_until("the picture again", is_painted);
}
