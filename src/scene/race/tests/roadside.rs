//! What the chase view shows of walls, and where close runs stand.

use std::io::Cursor;

use super::{SIZE, TestDrive};
use crate::math::{Fixed, fx};
use crate::raster::Rgb;
use crate::scene::Art;
use crate::scene::race::scenery::{Presence, SceneryItem};
use crate::world::track::{Grade, Side, Track, samples};
use crate::world::{Kind, Library, Source, Theme};

/// A theme with no keys for walls, whose barrier is magenta, trees yellow and tarmac blue. All else is clear or grey.
const GARISH: &str = r#"
format = 1
kind = "theme"
sky = ["000000"]
floor = ["000000"]
fog = "000000"
shade = "ffffff"
shadow = [0.7, 0.8]
layers = [{ picture = "clear" }, { picture = "clear" }, { picture = "clear" }]
start = { outside = "side", inside = "side", length = 200 }
zones = [{ outside = "side", inside = "side", length = 400 }]
road = { tarmac = ["0000ff", "0000ff"], kerb = ["808080", "808080"], line = "0000ff" }
pictures = { barrier = { height = 1.2 }, clear = { height = 8 }, tree = { height = 3 } }

[furniture]
bend_signs = ["clear", "clear"]
hairpin_signs = ["clear", "clear"]
crash_barrier = ["barrier"]
gantry = ["clear", "clear", "clear", "clear"]
checkpoint = "clear"

[roadsides.side]
verge = ["404040", "404040"]
ground = ["404040", "404040"]
barrier = ["barrier"]
barrier_every = 9
rows = []
"#;
/// The width of the barrier's picture, which is 20 pixels tall.
const BLOCK: u32 = 20;
const POST: u32 = 3;

fn garish_drive(mut track: Track, barrier_width: u32, rows: &str) -> TestDrive {
    let text = GARISH.replace("rows = []", &format!("rows = [{rows}]"));
    let read = |file: &str| {
        let (width, colour) = match file {
            "barrier.png" => (barrier_width, [255, 0, 255, 255]),
            "tree.png" => (20, [255, 255, 0, 255]),
            _ => (20, [0; 4]),
        };
        let mut png = Cursor::new(Vec::new());
        image::RgbaImage::from_pixel(width, 20, image::Rgba(colour))
            .write_to(&mut png, image::ImageFormat::Png)
            .unwrap();
        Ok(png.into_inner().into())
    };
    let theme = Theme::parse(&Source::new("theme.toml", text.as_bytes()).unwrap(), read).unwrap();
    track.theme = "garish".to_owned();
    let mut drive = TestDrive::on(track, &mut Art::with_theme("garish", theme));
    drive.constants.set("fog_density", "0").unwrap();
    drive.constants.set("speed_streaks", "0").unwrap();
    drive.constants.set("particle_scale", "0").unwrap();
    drive
}

fn is_barrier(pixel: u32) -> bool {
    pixel == 0xFF_00FF
}

fn columns_without_a_barrier(frame: &[u32]) -> usize {
    let width = usize::from(SIZE.width);
    (0..width).filter(|&x| !frame[x..].iter().step_by(width).any(|&pixel| is_barrier(pixel))).count()
}

#[test]
fn a_theme_with_no_walls_gets_a_wall_for_its_blocks_and_a_rail_for_its_posts_and_neither_has_a_gap() {
    for barrier_width in [BLOCK, POST] {
        // The outside of a long bend crosses the whole picture.
        let mut drive = garish_drive(samples::circle(60.0, 12.0), barrier_width, "");
        for metres in (20..420).step_by(13) {
            assert_eq!(columns_without_a_barrier(&drive.to(metres).frame()), 0, "at {metres} m");
        }
    }
}

#[test]
fn the_constant_goes_back_to_separate_pictures() {
    let mut drive = garish_drive(samples::stadium(900.0, 100.0, 12.0), BLOCK, "");
    assert!(columns_without_a_barrier(&drive.to(60).frame()) < 40);
    drive.constants.set("barriers", "cards").unwrap();
    assert!(columns_without_a_barrier(&drive.frame()) > 100);
}

#[test]
fn no_wall_shows_through_a_crest() {
    let straight = (0..30).map(|index| format!("{{ x = 0, y = {}, height = {} }},", 40 * index, 4 * (index % 3 / 2)));
    let way_back = (0..=8).rev().map(|index| format!("{{ x = 200, y = {} }},", 145 * index));
    let [straight, way_back]: [String; 2] = [straight.collect(), way_back.collect()];
    let points = format!("points = [{straight} {{ x = 100, y = 1280 }}, {way_back} {{ x = 100, y = -120 }}]");
    let track = samples::parse(&points).unwrap();
    let mut drive = garish_drive(track, BLOCK, "");
    let is_tarmac = |pixel: u32| matches!(Rgb::new(pixel).channels(), [0..16, 0..16, 150..=255]);
    for metres in (120..400).step_by(7) {
        drive.to(metres).constants.set("barriers", "cards").unwrap();
        let with_cards = drive.frame();
        drive.constants.set("barriers", "walls").unwrap();
        let covered =
            with_cards.iter().zip(drive.frame()).filter(|&(&under, over)| is_tarmac(under) && is_barrier(over));
        assert_eq!(covered.count(), 0, "at {metres} m");
    }
}

#[test]
fn a_wall_hides_the_feet_of_the_trees_behind_it() {
    let straight = || samples::stadium(900.0, 100.0, 12.0);
    let bare = garish_drive(straight(), BLOCK, "").to(60).frame();
    let wooded =
        garish_drive(straight(), BLOCK, r#"{ pictures = ["tree"], every = 5, beyond = [3, 4] }"#).to(60).frame();
    assert!(wooded.iter().filter(|&&pixel| pixel == 0xFF_FF00).count() > 1000);
    let hidden = bare.iter().zip(&wooded).filter(|&(&bare, &wooded)| is_barrier(bare) && !is_barrier(wooded));
    assert_eq!(hidden.count(), 0);
}

fn items(drive: &TestDrive) -> Vec<SceneryItem> {
    let scenery = &drive.view.scene.world.scenery;
    scenery.all_ahead(Fixed::ZERO, drive.race.track().length()).map(|(_, item)| *item).collect()
}

#[test]
fn the_tiers_find_just_the_scenery_that_a_search_of_all_of_it_does() {
    let drive = TestDrive::on(Library::default().track("riviera").unwrap(), &mut Art::default());
    let scenery = &drive.view.scene.world.scenery;
    let depths = fx!(-20)..fx!(640);
    let near_the_line = drive.race.track().length() - fx!(250);
    let described = |(depth, item): (Fixed, &SceneryItem)| (depth, item.across, item.prop);
    for eye in [fx!(5), fx!(777.7), near_the_line] {
        for sight in [fx!(13), fx!(133), fx!(2000)] {
            let all = scenery.all_ahead(eye + depths.start, depths.end - depths.start);
            let all = all.map(|(distance, item)| (depths.start + distance, item));
            let large: Vec<_> = all.filter(|(depth, item)| *depth < item.height * sight).map(described).collect();
            let found: Vec<_> = scenery.in_sight(eye, depths.clone(), sight).map(described).collect();
            assert!(!large.is_empty() && found == large, "from {eye} m, with a sight of {sight} m");
        }
    }
}

#[test]
fn every_track_has_close_runs_between_open_views_and_they_leave_hairpins_and_boards_in_sight() {
    let library = Library::default();
    let mut art = Art::default();
    let mut percents = Vec::new();
    for id in library.ids(Kind::Track) {
        let drive = TestDrive::on(library.track(id).unwrap(), &mut art);
        let track = drive.race.track();
        let theme = &drive.view.scene.world.art.theme;
        let all = items(&drive);
        let close: Vec<_> = all.iter().filter(|item| item.presence == Presence::WithCloseRuns).collect();

        let gaps = close.windows(2).map(|pair| (pair[0].along - pair[1].along).round());
        let percent = 100 * gaps.filter(|&metres| metres <= 20).sum::<i32>() / track.length().round();
        percents.push((id, percent));

        for hairpin in track.bends().iter().filter(|bend| bend.grade == Grade::Hairpin) {
            let way_in = hairpin.start..hairpin.start.lerp(hairpin.end, Fixed::HALF);
            assert!(!close.iter().any(|item| way_in.contains(&item.along)), "{id} at {}", hairpin.start);
        }
        let chevrons = theme.furniture.bend_signs.each_ref().map(|name| theme.picture_index(name));
        for board in all.iter().filter(|item| chevrons.contains(&item.prop)) {
            let just_before = board.along - fx!(10)..board.along;
            let beside = close.iter().filter(|item| !item.spans_the_road() && just_before.contains(&item.along));
            for item in beside.filter(|item| Side::of(item.across) == Side::of(board.across)) {
                assert!(item.across.abs() > board.across.abs() + fx!(1.2), "{id} at {}", board.along);
            }
        }
    }
    println!("{percents:?}");
    assert!(percents.iter().all(|(_, percent)| (12..=65).contains(percent)), "{percents:?}");
}

#[test]
fn close_runs_put_three_gates_in_the_space_of_one() {
    let drive = TestDrive::on(Library::default().track("thousand-gates").unwrap(), &mut Art::default());
    let theme = &drive.view.scene.world.art.theme;
    let gate = theme.pictures.keys().position(|name| name.get_ref() == "gate").unwrap();
    let mut gates = items(&drive);
    gates.retain(|item| item.prop == gate);
    let least_gap = |gates: &[SceneryItem]| gates.windows(2).map(|pair| pair[0].along - pair[1].along).min().unwrap();
    assert_eq!((least_gap(&gates) * 3).round(), 13);
    gates.retain(|item| item.presence == Presence::Always);
    assert_eq!(least_gap(&gates).round(), 13);
}
