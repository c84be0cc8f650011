//! What a model becomes, however its file is written.

use std::f64::consts::{PI, TAU};
use std::fmt::Write;

use super::xyz::{Cuboid, Xyz, area_of};
use super::*;
use crate::math::Fixed;
use crate::world::body::Material;
use crate::world::{self, Colour, Document, Kind};

/// It is 4 m long, 1.8 m wide and 1.3 m high, and its nose is toward −z.
const WEDGE: &str = include_str!("../../../tests/formats/models-1/wedge.obj");
const MATERIALS: &str = include_str!("../../../tests/formats/models-1/wedge.mtl");

fn try_with(obj: &str, options: Options, files: &[(&str, &[u8])]) -> Result<Body, Problem> {
    let read = |wanted: &str| match files.iter().find(|(name, _)| *name == wanted) {
        Some((_, bytes)) => Ok(bytes.to_vec()),
        None => Err(Problem::in_file(wanted, "it is missing")),
    };
    Body::make(&Source::new("car.obj", obj.as_bytes()).unwrap(), &options, &read)
}

fn made(obj: &str) -> Body {
    try_with(obj, Options::default(), &[("wedge.mtl", MATERIALS.as_bytes())]).unwrap()
}

fn loaded(body: &Body) -> world::Body {
    let source = Source::new("body.toml", body.text.as_bytes()).unwrap();
    Document::parse(&source).unwrap().read(Kind::Body).unwrap()
}

/// The corners of each face of one material.
fn faces_of(body: &Body, material: Material) -> Vec<Vec<Xyz>> {
    let real = |number: Fixed| f64::from((number * 1000).round()) / 1000.0;
    let corners = |face: &world::body::Face| {
        face.corners().iter().map(|at| Xyz::new(real(at.x), real(at.y), real(at.z))).collect()
    };
    loaded(body).faces().iter().filter(|face| face.material() == material).map(corners).collect()
}

fn bounds_of(body: &Body, material: Material) -> Cuboid {
    faces_of(body, material).into_iter().flatten().fold(Cuboid::EMPTY, Cuboid::including)
}

fn area(body: &Body, material: Material) -> f64 {
    faces_of(body, material).iter().map(|corners| area_of(corners).length()).sum()
}

#[track_caller]
fn assert_near(value: f64, expected: f64, tolerance: f64) {
    assert!((value - expected).abs() <= tolerance, "{value} is not within {tolerance} of {expected}");
}

/// The file with what follows each `keyword` rewritten.
fn rewritten(obj: &str, keyword: &str, rewrite: impl Fn(Vec<&str>) -> String) -> String {
    let line = |line: &str| match line.split_once(' ') {
        Some((first, rest)) if first == keyword => format!("{keyword} {}\n", rewrite(rest.split(' ').collect())),
        _ => format!("{line}\n"),
    };
    obj.lines().map(line).collect()
}

fn moved(obj: &str, to: impl Fn([f64; 3]) -> [f64; 3]) -> String {
    rewritten(obj, "v", |words| {
        to([0, 1, 2].map(|axis| words[axis].parse().unwrap())).map(|number| number.to_string()).join(" ")
    })
}

/// The wedge is scaled by 4.3 / 4.
#[track_caller]
fn assert_is_the_wedge(body: &Body) {
    let paint = bounds_of(body, Material::Paint);
    assert_near(paint.low.z, -2.15, 0.002);
    assert_near(paint.high.x, 0.86, 0.002);
    assert_near(paint.high.y, 1.3975, 0.002);
    assert_near(bounds_of(body, Material::Dark).low.y, 0.0, 0.0);
    // The lamps are lifted off the tail.
    assert_near(bounds_of(body, Material::Lamp).high.z, -2.158, 0.002);
    // Its two screens are 1.6 m wide, and 0.64 m and 0.781 m long.
    assert_near(area(body, Material::Glass), 1.6 * 1.421 * 1.075 * 1.075, 0.02);
    assert!(!loaded(body).is_inside_out());
    assert!(body.changes.iter().any(|change| change.contains("4 wheels that turn")), "{:?}", body.changes);
}

#[test]
fn a_model_is_sized_stood_on_the_road_and_painted() {
    let body = made(WEDGE);
    assert_is_the_wedge(&body);
    assert_eq!(body.warnings, []);
    assert_near(area(&body, Material::Filament) / area(&body, Material::Lamp), 0.3, 0.01);
    // Blender's 0.216 of light is half way in sRGB.
    assert_eq!(loaded(&body).colour, Some(Colour(0x00_80FF)));
}

#[test]
fn a_side_with_a_hollow_is_not_filled_across_it() {
    let body = made(WEDGE);
    let sides =
        faces_of(&body, Material::Paint).into_iter().filter(|corners| corners.iter().all(|corner| corner.x > 0.85));
    // The hull is 2.28 m², and the cabin 0.75 m².
    assert_near(sides.map(|corners| area_of(&corners).x).sum(), 3.03 * 1.075 * 1.075, 0.02);
}

#[test]
fn its_scale_its_place_and_the_way_it_points_make_no_difference() {
    let moves: [fn([f64; 3]) -> [f64; 3]; 5] = [
        |[x, y, z]| [x * 1000.0 + 7000.0, y * 1000.0 - 500.0, z * 1000.0],
        |[x, y, z]| [x / 64.0, y / 64.0, z / 64.0],
        |[x, y, z]| [-x, y, -z],
        |[x, y, z]| [z, y, -x],
        |[x, y, z]| [x, -z, y],
    ];
    for to in moves {
        assert_is_the_wedge(&made(&moved(WEDGE, to)));
    }
}

#[test]
fn the_option_overrules_the_lamps_and_nothing_is_mirrored() {
    let with_an_aerial = format!("{WEDGE}usemtl Chrome\nv 0.5 1.3 0\nv 0.6 1.3 0\nv 0.55 1.8 0\nf -3 -2 -1\n");
    assert!(bounds_of(&made(&with_an_aerial), Material::Chrome).high.y > 1.9);
    let aerial =
        |body: &Body| faces_of(body, Material::Chrome).into_iter().flatten().find(|corner| corner.y > 1.9).unwrap();
    // To one who looks along −z with y up, x is to the right.
    assert!(aerial(&made(&with_an_aerial)).x > 0.5);
    let backward = try_with(&with_an_aerial, Options { forward: "+Z".parse().ok(), up: None }, &[]).unwrap();
    assert!(aerial(&backward).x < -0.5);
}

#[test]
fn an_untidy_file_gives_the_same_body() {
    let tidy = made(WEDGE).text;
    for untidy in [
        WEDGE.replace('\n', "\r\n"),
        WEDGE.replace(' ', "\t").replace('\n', " \n  "),
        WEDGE.replace("/1/1", "//1"),
        WEDGE.replace("/1/1\n", "/1/1 # a face\n").replace("/1/1 ", " \\\n "),
        WEDGE.replace("\nusemtl Red", "\ng part\ns off\nl 1 2\nusemtl Red"),
        rewritten(WEDGE, "v", |words| words.join(" ") + " 1 1 1"),
    ] {
        assert!(made(&untidy).text == tidy, "{untidy}");
    }
}

#[test]
fn faces_that_look_inward_are_turned_and_a_floor_and_what_is_hidden_are_left_out() {
    let inward = |words: Vec<&str>| words.into_iter().rev().collect::<Vec<_>>().join(" ");
    assert_is_the_wedge(&made(&rewritten(WEDGE, "f", inward)));
    assert_is_the_wedge(&made(&rewritten(
        WEDGE,
        "f",
        |words| if words.len() == 8 { inward(words) } else { words.join(" ") },
    )));

    let floor = "usemtl Black\nv -9 0 -9\nv 9 0 -9\nv 9 0 9\nv -9 0 9\nf -1 -2 -3 -4\n";
    let within = "usemtl Glass\nv 0 0.3 0\nv 0.5 0.3 0\nv 0 0.7 0\nf -1 -2 -3\n";
    assert_is_the_wedge(&made(&format!("{WEDGE}{floor}{within}")));
}

#[test]
fn a_sheet_that_is_seen_from_both_sides_has_both() {
    let body = made(&format!("{WEDGE}o Fin\nusemtl Silver\nv 0 0.8 1.3\nv 0 0.8 1.9\nv 0 1.3 1.9\nf -1 -2 -3\n"));
    let facings: Vec<f64> = faces_of(&body, Material::Metal).iter().map(|corners| area_of(corners).unit().x).collect();
    assert!(facings == [1.0, -1.0] || facings == [-1.0, 1.0], "{facings:?}");
}

#[test]
fn with_its_materials_missing_or_broken_their_names_still_count() {
    let body = try_with(WEDGE, Options::default(), &[]).unwrap();
    assert_is_the_wedge(&body);
    assert!(body.warnings[0].to_string().starts_with("wedge.mtl: it is missing, so"), "{:?}", body.warnings);

    let broken = MATERIALS.replace("0.01 0.01 0.01", "0.01 0.01");
    let body = try_with(WEDGE, Options::default(), &[("car.mtl", broken.as_bytes())]).unwrap();
    assert_is_the_wedge(&body);
    assert!(body.warnings[0].to_string().starts_with("wedge.mtl:5:1: a colour is three"), "{:?}", body.warnings);
}

#[test]
fn colours_come_from_vertices_or_a_texture_where_there_are_any() {
    let (hull, rest) = WEDGE.split_once("o Lamps").unwrap();
    let painted = rewritten(hull, "v", |words| words.join(" ") + " 0 0.6 0.2");
    assert_eq!(loaded(&made(&format!("{painted}o Lamps{rest}"))).colour, Some(Colour(0x00_9933)));

    let mut png = std::io::Cursor::new(Vec::new());
    let picture = image::RgbImage::from_fn(1, 2, |_, row| image::Rgb(if row == 0 { [200, 0, 200] } else { [0; 3] }));
    picture.write_to(&mut png, image::ImageFormat::Png).unwrap();
    let materials = MATERIALS.replace("newmtl Blue", "newmtl Blue\nmap_Kd atlas.png");
    let files = [("wedge.mtl", materials.as_bytes()), ("atlas.png", png.get_ref())];
    let textured = try_with(&WEDGE.replace("vt 0.5 0.5", "vt 0.5 0.9"), Options::default(), &files).unwrap();
    assert_eq!(loaded(&textured).colour, Some(Colour(0xC8_00C8)));
}

#[test]
fn a_dense_model_is_thinned_and_keeps_its_shape_and_its_borders() {
    // Of an egg, 4.3 m long and 2 m across, whose rings are glass from a quarter of the way to a third.
    const RINGS: usize = 96;
    let mut obj = String::new();
    for ring in 0..=RINGS {
        let (radius, along) = (PI * ring as f64 / RINGS as f64).sin_cos();
        for (x, y) in (0..RINGS).map(|spoke| (TAU * spoke as f64 / RINGS as f64).sin_cos()) {
            writeln!(obj, "v {} {} {}", x * radius, y * radius, -2.15 * along).unwrap();
        }
    }
    for ring in 0..RINGS {
        obj += if (RINGS / 4..RINGS / 3).contains(&ring) { "usemtl window\n" } else { "usemtl shell\n" };
        for spoke in 0..RINGS {
            let [one, next] = [spoke, (spoke + 1) % RINGS].map(|spoke| 1 + ring * RINGS + spoke);
            writeln!(obj, "f {one} {next} {} {}", next + RINGS, one + RINGS).unwrap();
        }
    }
    let body = made(&obj);
    assert!((1000..=4000).contains(&body.faces), "{}", body.faces);
    for corner in faces_of(&body, Material::Paint).into_iter().flatten() {
        assert_near(Xyz::new(corner.x, corner.y - 1.0, corner.z / 2.15).length(), 1.0, 0.01);
    }
    let glass = bounds_of(&body, Material::Glass);
    assert_near(glass.low.z, 2.15 / 2.0, 0.01);
    assert_near(glass.high.z, 2.15 / 2f64.sqrt(), 0.01);
    // That of the whole spheroid.
    assert_near(area(&body, Material::Paint) + area(&body, Material::Glass), 22.88, 0.15);
}

#[test]
fn what_cannot_be_read_is_refused_with_its_line() {
    let triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
    for (more, message) in [
        ("v 1,5 0 0", "car.obj:4:1: \"1,5\" is not a number"),
        ("v 1 nan 0", "car.obj:4:1: \"nan\" is not a number"),
        ("v 1 2", "car.obj:4:1: a vertex needs three numbers"),
        ("f 1 2 4", "car.obj:4:1: \"4\" is not the number of one of the 3 vertices"),
        ("f 0 1 2", "car.obj:4:1: \"0\" is not the number"),
        ("f 1 2", "car.obj:4:1: a face needs 3 to 1000 corners"),
        ("l 1 2", "car.obj: there are no faces"),
        ("f 1 1 1", "car.obj: all of this model lies at one point"),
        ("f 1 2 2", "car.obj: none of its faces has any area"),
    ] {
        let problem = try_with(&format!("{triangle}{more}"), Options::default(), &[]).err().expect(more).to_string();
        assert!(problem.starts_with(message), "{problem}");
    }
}

#[test]
fn a_name_is_read_word_by_word() {
    use names::Role::*;
    for (name, role) in [
        ("Wheel.FL", Some(Wheel)),
        ("headlight_glass", Some(Lamp)),
        ("TailLights.001", Some(Lamp)),
        ("DarkGlass", Some(Glass)),
        ("light_blue_body", Some(Paint)),
        ("Trim", None),
        ("Highlight", None),
    ] {
        assert_eq!(names::Words::of(name).role(), role, "{name}");
    }
}
