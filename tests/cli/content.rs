//! The commands that list and check things, and the user's own content.

use std::fs;

use serde_json::Value;

use crate::sandbox::{Ended, RING, Sandbox};
use crate::{items, number, picture, text, with_id};

#[test]
fn the_list_has_the_built_in_content_and_the_users_own() {
    let sandbox = Sandbox::new();
    sandbox.write("home/tracks/mine.toml", RING);
    let list = sandbox.run("list --json").json();
    let riviera = with_id(&list["stages"], "riviera");
    assert_eq!([&riviera["kind"], &riviera["theme"]], ["track", "coast"]);
    assert_eq!(with_id(&list["stages"], "mine")["kind"], "track");
    assert_eq!(with_id(&list["cars"], "classic")["paints"], 5);
    assert!(items(&list["themes"]).contains(&"coast".into()));
    assert!(items(&list["presets"]).iter().all(Value::is_string));

    let printed = sandbox.run("list").exits(0).stdout;
    assert!(items(&list["stages"]).iter().all(|stage| printed.contains(text(&stage["id"]))), "{printed}");
    assert_eq!(sandbox.run("run MINE --autopilot --rivals 0 --laps 1 --json").json()["finished"], true);
}

#[test]
fn every_constant_has_a_meaning_and_a_default_within_its_range() {
    let sandbox = Sandbox::new();
    let constants = sandbox.run("constants --json").json();
    let printed = sandbox.run("constants").exits(0).stdout;
    assert!(items(&constants).iter().any(|constant| constant["name"] == "bend_law"));
    for constant in items(&constants) {
        assert!(printed.contains(text(&constant["name"])), "{constant}");
        assert!(!text(&constant["about"]).is_empty(), "{constant}");
        let in_range = match constant.get("values") {
            Some(values) => items(values).contains(&constant["default"]),
            None => ["min", "default", "max"].map(|key| number(&constant[key])).is_sorted(),
        };
        assert!(in_range, "{constant}");
    }
}

#[test]
fn a_check_goes_through_every_file_and_fails_if_one_is_bad() {
    let sandbox = Sandbox::new();
    sandbox.write("car.toml", include_str!("../../assets/cars/classic.toml"));
    sandbox.write("bad.toml", RING.replace("width", "widht"));
    assert_eq!(sandbox.run("check ring.toml car.toml --json").json()["ok"], true);

    let ended = sandbox.run("check bad.toml ring.toml").exits(1).says("bad.toml:3:1");
    assert!(ended.stdout.contains("ring.toml") && !ended.stdout.contains("bad.toml"), "{}", ended.stdout);
    let printed = sandbox.run("check bad.toml --json").exits(1).stdout;
    assert_eq!(serde_json::from_str::<Value>(&printed).unwrap()["ok"], false);
}

#[test]
fn a_check_warns_of_what_loads_but_will_not_work_and_still_passes() {
    let sandbox = Sandbox::new();
    let car = include_str!("../../assets/cars/comet.toml");
    let body = include_str!("../../assets/bodies/comet.toml");
    sandbox.write("car.toml", car);
    sandbox.write("body.toml", body);
    assert!(items(&sandbox.run("check ring.toml car.toml body.toml --json").json()["warnings"]).is_empty());

    sandbox.write("car.toml", car.replace("acceleration = 13.2", "acceleration = 2").replace("0.994", "0.8"));
    // A roof over a floor, each of which shows from between them.
    let roof = "{ material = 'paint', points = [[0, 1, -2], [0, 1, 2], [1, 1, 2], [1, 1, -2]] }";
    let floor = "{ material = 'paint', points = [[1, 0, -2], [1, 0, 2], [0, 0, 2], [0, 0, -2]] }";
    sandbox.write("body.toml", format!("format = 1\nkind = 'body'\nfaces = [{roof}, {floor}]"));
    let findings = sandbox.run("check car.toml body.toml --json").says("warning: car.toml").json();
    assert_eq!(findings["ok"], true);
    assert!(text(&findings["files"][0]["warnings"][0]).contains("cannot finish a lap"));
    assert!(text(&findings["files"][1]["warnings"][0]).contains("inside out"));
}

#[test]
fn a_word_always_gives_the_same_track_which_passes_the_check_and_has_a_plan() {
    let sandbox = Sandbox::new();
    let generated = |word: &str| {
        sandbox.run(&format!("generate {word} --out made.toml")).exits(0);
        sandbox.read("made.toml")
    };
    let first = generated("harbour");
    assert_eq!(generated("harbour"), first);
    assert_ne!(generated("harbours"), first);

    sandbox.run("check made.toml --map plan.png").exits(0);
    let plan = picture(&sandbox, "plan.png");
    assert!(plan.pixels().any(|pixel| pixel != plan.get_pixel(0, 0)));
}

#[test]
fn exported_content_plays_as_the_built_in_does_and_overwrites_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("out/cars/classic.toml", "mine");
    sandbox.run("export out").exits(0).says("classic.toml");
    assert_eq!(sandbox.read("out/cars/classic.toml"), "mine");
    let result = |stage| sandbox.run(&format!("run {stage} --autopilot --rivals 0 --seconds 20 --json")).json();
    assert_eq!(result("out/tracks/riviera.toml"), result("riviera"));
}

#[test]
fn files_as_people_save_them_give_the_same_race() {
    let sandbox = Sandbox::new();
    sandbox.write("keys.txt", "240 up\n30 up left\n120\n");
    let result = || sandbox.run("run ring.toml --rivals 0 --inputs keys.txt --json").json();
    let clean = result();

    let closed = RING.replace("},\n]", "},\n\n\t{x=0.0,y=0}\n]").replace("track", "Track").replace("14", "14.0");
    sandbox.write("ring.toml", format!("\u{feff}# Mine\n\n{closed}").replace('\n', "\r\n"));
    sandbox.write("keys.txt", "\u{feff}240\tUP  # go\r\n\r\n 30 Left up\r\n120");
    assert_eq!(result(), clean);
}

#[test]
fn a_file_may_have_spaces_and_accents_in_its_name() {
    let sandbox = Sandbox::new();
    fs::rename(sandbox.path("ring.toml"), sandbox.path("Côte d'Azur.TOML")).unwrap();
    let output = sandbox.command("run --autopilot --rivals 0 --laps 1").arg("Côte d'Azur.TOML").output().unwrap();
    assert!(Ended::new("run", output).exits(0).stdout.contains("Côte d'Azur"));
}

#[test]
fn the_reference_page_has_the_table_of_constants() {
    let table = Sandbox::new().run("constants").exits(0).stdout;
    assert!(include_str!("../../docs/constants.md").ends_with(&table), "docs/constants.md should end with:\n{table}");
}
