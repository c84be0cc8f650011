//! A user's cars: imported from a model, and driven by their paths.

use crate::sandbox::Sandbox;
use crate::{assert_refused, items, picture};

const COMET: &str = include_str!("../../assets/cars/comet.toml");
const PLANK: &str = include_str!("../formats/models-1/bodies/plank.toml");

fn with_the_wedge() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("models/wedge.obj", include_str!("../formats/models-1/wedge.obj"));
    sandbox.write("models/Wedge.MTL", include_str!("../formats/models-1/wedge.mtl"));
    sandbox
}

/// How many pixels have this colour, from behind the car.
fn pixels_of(sandbox: &Sandbox, car: &str, colour: u32) -> usize {
    sandbox.run(&format!("shot riviera --car {car} --at 0 --rivals 0 --size 320x240 --out frame.png")).exits(0);
    picture(sandbox, "frame.png").pixels().filter(|pixel| pixel.0 == colour.to_be_bytes()[1..]).count()
}

#[test]
fn an_imported_body_passes_the_check_and_is_driven_in_its_own_colour() {
    let sandbox = with_the_wedge();
    let said = sandbox.run("import models/wedge.obj --out wedge.toml --save-car mine.toml --name Wedge").exits(0);
    assert!(said.stdout.contains("rasterway play riviera --car mine.toml"), "{}", said.stdout);
    assert_eq!(items(&sandbox.run("check wedge.toml mine.toml --json").json()["warnings"]).len(), 0);
    for car in ["wedge.toml", "mine.toml"] {
        assert!(pixels_of(&sandbox, car, 0x00_80FF) > 50, "{car}");
    }
    assert_eq!(pixels_of(&sandbox, "comet", 0x00_80FF), 0);
}

#[test]
fn the_sample_body_keeps_its_colour() {
    let sandbox = Sandbox::new();
    sandbox.write("home/bodies/plank.toml", PLANK);
    assert!(pixels_of(&sandbox, "plank", 0x20_C0A0) > 50);
}

#[test]
fn a_car_from_a_file_hides_no_other_and_its_replay_verifies_without_the_file() {
    let sandbox = Sandbox::new();
    sandbox.write("comet.toml", COMET.replace("acceleration = 13.2", "acceleration = 30"));
    sandbox.write("dart.toml", COMET.replace("acceleration = 13.2", "acceleration = 20"));
    sandbox.write("wasp.toml", PLANK);
    let run = |car: &str| {
        sandbox.run(&format!("run riviera --car {car} --rivals 3 --seconds 3 --json --save-replay out/r.toml")).json()
    };
    sandbox.write("out/r.toml", "");
    let built_in = run("comet");
    for (file, id) in [("comet.toml", "comet:own"), ("dart.toml", "dart"), ("wasp.toml", "wasp:own")] {
        let result = run(file);
        assert_eq!(result["checksum"] == built_in["checksum"], file == "wasp.toml", "{file}");
        assert!(sandbox.read("out/r.toml").contains(&format!("id = \"{id}\"")), "{file}");
        assert_eq!(sandbox.run("replay out/r.toml --verify --json").json(), result, "{file}");
    }
}

#[test]
fn what_is_no_car_is_refused_with_what_it_is() {
    let sandbox = with_the_wedge();
    sandbox.write("slip.toml", COMET.replace("gears = 6", "gears = 60"));
    sandbox.write("cup.toml", "format = 1\nkind = \"cup\"\ntracks = [\"riviera\"]\n");
    for (words, status, part) in [
        ("run riviera --car models/wedge.obj", 1, "rasterway import"),
        ("run riviera --car cup.toml", 1, "this is a cup, but a car or a body"),
        ("run riviera --car slip.toml", 1, "slip.toml:6:9:"),
        ("run riviera --car gone.toml", 1, "gone.toml: cannot be read"),
        ("run riviera --car comit", 2, "did you mean \"comet\"?"),
        ("import models/wedge.obj --out a.toml --forward -y --up y", 2, "one axis"),
        ("import models/wedge.obj --out a.toml --length 400", 2, "options for roads"),
        ("import models/wedge.obj --out cup.toml", 1, "is not a body"),
    ] {
        assert_refused(&sandbox, words, status, &[part]);
    }
}
