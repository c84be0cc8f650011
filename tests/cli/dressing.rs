//! Pictures that a track places, and the zones that it asks for.

use image::RgbImage;

use crate::picture;
use crate::sandbox::{RING, Sandbox};

/// It runs east along y = 0, with 6 m of tarmac and then 3.5 m of verge to each side.
const PROMENADE: &str = include_str!("../formats/dressed-1/tracks/promenade.toml");
/// It is nearly all magenta.
const LOGO: &[u8] = include_bytes!("../formats/dressed-1/pictures/logo.png");

const TRIP: &str = "format = 1\nkind = 'trip'\nlegs = [{ track = 'one', next = 'two' }, { track = 'two' }]\n";

fn with_track(text: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("home/pictures/Logo.PNG", LOGO);
    sandbox.write("t.toml", text);
    sandbox
}

fn logo_pixels(frame: &RgbImage) -> usize {
    frame.pixels().filter(|pixel| pixel.0[0] > 200 && pixel.0[1] < 60 && pixel.0[2] > 200).count()
}

fn shot(sandbox: &Sandbox, options: &str) -> RgbImage {
    sandbox.run(&format!("shot t.toml --rivals 0 --out frame.png {options}")).exits(0);
    picture(sandbox, "frame.png")
}

#[test]
fn the_sample_passes_without_its_tracing_and_races_as_it_does_undressed() {
    let sandbox = with_track(PROMENADE);
    assert_eq!(sandbox.run("check t.toml").exits(0).stderr, "");
    sandbox.write("bare.toml", PROMENADE[..PROMENADE.find("pictures").unwrap()].replace(", zone = 2", ""));
    let run = |file: &str| sandbox.run(&format!("run {file} --autopilot --rivals 2 --seed 1 --json")).json();
    assert_eq!(run("t.toml"), run("bare.toml"));
}

#[test]
fn every_camera_sees_a_placed_picture_and_so_does_the_mirror_of_a_reversed_road() {
    let sandbox = with_track(PROMENADE);
    for camera in ["chase", "bumper", "isometric", "overhead"] {
        assert!(logo_pixels(&shot(&sandbox, &format!("--at 0 --camera {camera}"))) > 100, "{camera}");
    }
    // This is behind the grid of the reversed road.
    sandbox.write("t.toml", PROMENADE.replace("x = 12,", "x = 660,"));
    assert!(logo_pixels(&shot(&sandbox, "--at 0 --reverse --camera bumper")) > 20);
    assert_eq!(logo_pixels(&shot(&sandbox, "--at 0 --reverse")), 0);
}

#[test]
fn the_themes_own_scenery_hides_none_of_a_picture_in_a_forest() {
    let text = PROMENADE.replace("x = 12, y = -16", "x = 60, y = -30").replace("\"lighthouse\"", "\"logo.png\"");
    let in_theme = |theme: &str| {
        let sandbox = with_track(&text.replace("coast", theme).replace("y = 0 }", "y = 0, zone = 1 }"));
        logo_pixels(&shot(&sandbox, "--at 0 --set fog_density=0 --set camera_height=5"))
    };
    let in_the_open = in_theme("desert");
    assert!(in_the_open > 200 && in_theme("forest") > in_the_open * 9 / 10);
}

#[test]
fn check_names_each_picture_that_is_missing_or_on_the_road_at_its_line() {
    let text = PROMENADE.replace("y = -16", "y = -2").replace("lighthouse", "lighthuose");
    with_track(&text)
        .run("check t.toml")
        .exits(1)
        .says("t.toml:14:3: \"logo.png\" stands on the road; x = 12, y = -1")
        .says("t.toml:15:3: the theme \"coast\" has no picture \"lighthuose\"; did you mean \"lighthouse\"?");
    let sandbox = with_track(&PROMENADE.replace("logo.png", "logo").replace("lighthouse", "sign.png"));
    sandbox.run("check t.toml").exits(1).says("write \"logo.png\"").says("there is no picture \"sign.png\"");
}

#[test]
fn check_warns_of_a_picture_inside_the_wall_or_too_wide_and_of_a_zone_that_the_theme_lacks() {
    let text = PROMENADE.replace("4.5", "14").replace("y = 40", "y = 8").replace("zone = 2", "zone = 99");
    with_track(&text)
        .run("check t.toml")
        .exits(0)
        .says("t.toml:14:3: \"logo.png\" is so wide that it stands 4 m onto the road")
        .says("t.toml:15:3: \"lighthouse\" stands inside the wall")
        .says("t.toml:9:28: the theme \"coast\" has zones 0 to");
}

#[test]
fn check_warns_of_a_zone_that_the_start_zone_covers() {
    let sandbox = with_track(&RING.replace("x = -21, y = 9", "x = -21, y = 9, zone = 1"));
    sandbox.run("check t.toml").exits(0).says("this zone does not show");
}

#[test]
fn own_pictures_count_toward_the_limit_of_a_track_and_of_a_trips_route() {
    let sandbox = with_track(PROMENADE);
    image::GrayImage::new(4096, 4096).save(sandbox.path("large.png")).unwrap();
    for number in 0..30 {
        std::fs::hard_link(sandbox.path("large.png"), sandbox.path(&format!("home/pictures/{number}.png"))).unwrap();
    }
    let with_large = |count: u32| {
        let entries: String = (0..count).map(|name| format!("{{ picture = '{name}.png', x = 9, y = 90 }},")).collect();
        PROMENADE.replace("pictures = [", &format!("pictures = [{entries}"))
    };
    sandbox.write("t.toml", with_large(30));
    sandbox.run("check t.toml").exits(1).says("limit of 800 MB");

    // Each of the two legs is within the limit.
    sandbox.write("home/legs/one.toml", with_large(15));
    sandbox.write("home/legs/two.toml", with_large(15));
    sandbox.write("trip.toml", TRIP);
    sandbox.run("check trip.toml").exits(1).says("along one route need more memory");
}

#[test]
fn in_another_theme_a_picture_that_it_lacks_is_left_out_with_one_warning() {
    let sandbox = with_track(PROMENADE);
    let ended = sandbox.run("shot t.toml --theme desert --rivals 0 --at 0 --out frame.png").exits(0);
    assert_eq!(ended.stderr.matches("left out: \"lighthouse\"").count(), 1, "{}", ended.stderr);
    assert!(logo_pixels(&picture(&sandbox, "frame.png")) > 100);
}
