//! Pictures, zones, the name and the tracing.

use std::path::PathBuf;
use std::time::Duration;

use super::{Editor, EditorEvent, Harness, MouseButton, SQUARE, source};
use crate::math::{Vec2, fx};
use crate::platform::files;
use crate::tools::editor::command::EditorCommand;
use crate::world::Library;
use crate::world::track::{EditableFile, Footing, PictureName, ZoneChoice};

/// It runs east along y = 0, with 6 m of tarmac and then 3.5 m of verge to each side.
const STRAIGHT: &str = "\
format = 1
kind = \"track\"
open = true
points = [{ x = 0, y = 0 }, { x = 150, y = 0 }, { x = 300, y = 0 }]
";

/// In the mode with this key, and with `logo.png`, which is twice as wide as it is tall, among the user's own.
fn open_in(mode: &str, text: &str) -> Harness {
    let pictures = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/formats/dressed-1/pictures");
    let mut library = Library::default();
    let list = |folder: &str| if folder == "pictures" { files::list(&pictures) } else { Vec::new() };
    library.install(list, |path, _| Ok(std::fs::read(path).unwrap()));
    let mut harness = Harness::open(text);
    harness.editor = Editor::new("loop", Some(&source(text)), &library).unwrap();
    harness.keys(mode);
    harness.draw();
    harness
}

fn click(harness: &mut Harness, command: EditorCommand) {
    harness.draw();
    let rect = harness.editor.hotspots.iter().find(|hotspot| hotspot.command == command).unwrap().rect;
    harness.stroke(MouseButton::Left, &[[rect.left + 3, rect.top + 3]]);
    harness.draw();
}

fn assert_near(position: Vec2, [x, y]: [i32; 2]) {
    assert!((position - Vec2::int(x, y)).length() < fx!(2), "{position:?}");
}

#[test]
fn a_picture_is_chosen_placed_moved_and_deleted_with_the_mouse_and_each_can_be_undone() {
    let mut harness = open_in("Key2", STRAIGHT);
    let shape = harness.track().shape();
    click(&mut harness, EditorCommand::OpenGallery);
    click(&mut harness, EditorCommand::Choose(0));
    harness.stroke(MouseButton::Left, &[harness.pixel(100, 40)]);
    assert_eq!(harness.editor.draft.pictures[0].name.as_str(), "logo.png");
    assert_near(harness.editor.draft.pictures[0].position, [100, 40]);

    harness.stroke(MouseButton::Left, &[harness.pixel(100, 42), harness.pixel(200, -28)]);
    assert_near(harness.editor.draft.pictures[0].position, [200, -30]);
    assert_eq!(harness.track().shape(), shape);
    assert!(harness.save().contains("]\npictures = [\n  { picture = \"logo.png\", x = "));

    harness.stroke(MouseButton::Right, &[harness.pixel(200, -28)]);
    assert!(harness.editor.draft.pictures.is_empty());
    harness.keys("Z Z");
    assert_near(harness.editor.draft.pictures[0].position, [100, 40]);
    harness.keys("Z");
    assert_eq!(harness.save(), STRAIGHT);
}

#[test]
fn the_gallery_opens_without_waiting_for_a_picture_and_asks_for_a_frame_when_that_has_come() {
    let logo = PictureName::of_own("logo");
    let mut harness = open_in("Key2", STRAIGHT);
    harness.keys("G");
    let waiting = harness.frame();
    assert!(harness.editor.catalogue.thumbnail(&logo).is_none());

    let has_come = (0..60_000).any(|_| {
        std::thread::sleep(Duration::from_millis(1));
        harness.editor.advance()
    });
    assert!(has_come);
    assert_eq!(harness.editor.catalogue.thumbnail(&logo).unwrap().size_at(fx!(1)), Vec2::int(2, 1));
    assert!(harness.frame().pixels() != waiting.pixels());
    assert!(!harness.editor.advance(), "nothing more is to come");
}

#[test]
fn a_picture_that_is_dragged_onto_the_road_stays_behind_the_wall_and_a_drag_on_open_ground_places_none() {
    let mut harness = open_in("Key2", STRAIGHT);
    harness.stroke(MouseButton::Left, &[harness.pixel(50, 60), harness.pixel(60, 60)]);
    assert!(harness.editor.draft.pictures.is_empty());

    harness.stroke(MouseButton::Left, &[harness.pixel(100, 40)]);
    harness.stroke(MouseButton::Left, &[harness.pixel(100, 41), harness.pixel(100, 3)]);
    let track = harness.track();
    assert_eq!(track.landmarks()[0].footing, Footing::BeyondTheWall);
    assert!(track.landmarks()[0].across.abs() < fx!(30));
}

#[test]
fn a_zone_begins_at_the_point_that_is_clicked_and_a_right_click_takes_it_away() {
    let mut harness = open_in("Key2", STRAIGHT);
    harness.stroke(MouseButton::Left, &[harness.pixel(170, 0)]);
    harness.keys("O O O");
    assert_eq!(harness.save(), STRAIGHT.replace("150, y = 0", "150, y = 0, zone = 2"));
    harness.keys("Right Shift+O Shift+O Shift+O");
    assert_eq!(harness.editor.draft.points[2].zone, Some(ZoneChoice::Auto));

    harness.keys("Z Z Z");
    harness.stroke(MouseButton::Right, &[harness.pixel(150, 0)]);
    assert_eq!(harness.save(), STRAIGHT);
}

#[test]
fn the_name_the_verge_and_the_seed_are_saved_and_typing_works_no_key() {
    let mut harness = open_in("Key2", SQUARE);
    harness.keys("V S S F2 N Z Delete");
    "Col \"é\"x".chars().for_each(|character| _ = harness.editor.handle(EditorEvent::Typed(character)));
    harness.keys("Backspace Enter");
    let keys = "name = 'Col \"é\"'\nverge = 4\nscenery = 2\npoints";
    assert_eq!(harness.save(), SQUARE.replace("points", keys));
}

#[test]
fn a_tracing_is_moved_by_a_drag_and_scaled_by_a_corner_about_the_opposite_one() {
    let tracing = "tracing = { picture = \"logo.png\", x = 150, y = 0, width = 200 } # the map\npoints";
    let mut harness = open_in("Key3", &STRAIGHT.replace("points", tracing));
    harness.stroke(MouseButton::Left, &[harness.pixel(150, 20), harness.pixel(130, 30)]);
    assert_near(harness.editor.draft.tracing.as_ref().unwrap().middle, [130, 10]);

    harness.stroke(MouseButton::Left, &[harness.pixel(230, 60), harness.pixel(130, 10)]);
    let tracing = harness.editor.draft.tracing.clone().unwrap();
    assert_near(tracing.middle, [80, -15]);
    assert!((tracing.width - fx!(100)).abs() <= fx!(2));
    assert!(harness.save().contains(" } # the map\n"));
}

#[test]
fn reversing_twice_gives_the_same_road_and_keeps_the_comments() {
    let mut harness = Harness::open(SQUARE);
    harness.keys("D");
    assert_near(harness.editor.draft.points[1].position, [0, 400]);
    assert!(harness.save().contains("{ x = 600, y = 400 }, # the far corner\n  { x = 600, y = 0 },"));
    harness.keys("D");
    assert_eq!(harness.save(), SQUARE);
}

#[test]
fn smoothing_takes_out_a_ripple_but_keeps_the_ends_and_a_wide_bend() {
    let ripple: String = (0..=40).map(|index| format!("{{ x = {}, y = {} }},", 20 * index, index % 2 * 4)).collect();
    let mut harness = Harness::open(&format!("open = true\npoints = [{ripple}]"));
    harness.keys("Q Q");
    let points = &harness.editor.draft.points;
    assert_eq!([points[0].position, points[40].position], [Vec2::int(0, 0), Vec2::int(800, 0)]);
    assert!(points[5..35].iter().all(|point| (point.position.y - fx!(2)).abs() < fx!(0.2)));

    let mut harness = Harness::open(&crate::world::track::samples::circle(100.0, 14.0).text);
    harness.keys("Q Q Q Q Q");
    assert!(harness.editor.draft.points.iter().all(|point| (point.position.length() - fx!(100)).abs() < fx!(0.5)));
}

#[test]
fn any_work_in_any_mode_leaves_a_file_that_reads_back_as_the_draft() {
    let keys: Vec<&str> =
        "Key1 Key2 Key2 Key3 Z Y D Q G Enter Enter Escape P H O W Delete Right N C T F Tab".split(' ').collect();
    let mut random = crate::math::Random::new(1);
    let mut harness = open_in("Key2", SQUARE);
    for turn in 0..250 {
        let pixels = [(); 2].map(|()| [random.below(420) as i32, 16 + random.below(300) as i32]);
        match random.below(5) {
            0 => harness.stroke(MouseButton::Left, &pixels),
            1 => harness.stroke(MouseButton::Left, &pixels[..1]),
            2 if turn % 3 == 0 => harness.stroke(MouseButton::Right, &pixels[..1]),
            _ => harness.keys(keys[random.below(keys.len())]),
        };
        if turn % 80 == 0 {
            harness.draw();
        }
        let draft = harness.editor.draft.clone();
        let text = harness.editor.file.begin_save(&draft).text;
        harness.editor.file.end_save(false);
        let read_back = EditableFile::read(&source(&text), &harness.editor.library).unwrap();
        assert_eq!(read_back.draft().text(), draft.text(), "at turn {turn}");
    }
}
