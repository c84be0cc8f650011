//! The commands on an open road, and on a track that is driven the other way.

use crate::sandbox::Sandbox;
use crate::{items, number, text, with_id};

fn with_quarry() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("home/tracks/quarry.toml", include_str!("../formats/open-1/tracks/quarry.toml"));
    sandbox
}

#[test]
fn the_sample_open_road_is_listed_and_checked_as_one() {
    let sandbox = with_quarry();
    let list = sandbox.run("list --json").json();
    let quarry = with_id(&list["stages"], "quarry");
    assert_eq!(quarry["open"], true);
    // Straight lines between its points come to 1535 m.
    assert!((1535.0..1600.0).contains(&number(&quarry["length"])), "{quarry}");

    let findings = sandbox.run("check home/tracks/quarry.toml --json").json();
    assert!(text(&findings["files"][0]["summary"]).starts_with("an open track of"), "{findings}");
    assert!(items(&findings["warnings"]).is_empty(), "{findings}");
}

#[test]
fn a_race_on_an_open_road_has_one_lap_and_its_replay_verifies_either_way() {
    let sandbox = with_quarry();
    let ticks = ["", " --reverse"].map(|way| {
        let result =
            sandbox.run(&format!("run quarry{way} --laps 3 --rivals 3 --traffic 0 --save-replay r.toml --json")).json();
        assert!(result["finished"] == true && items(&result["laps"]).len() == 1, "{result}");
        assert!(items(&result["rivals"]).iter().all(|rival| rival["finished"] == true), "{result}");
        assert_eq!(sandbox.run("replay r.toml --verify --json").json(), result);
        number(&result["ticks"])
    });
    let [uphill, downhill] = ticks;
    assert!(downhill < uphill, "{ticks:?}");
}

#[test]
fn only_a_track_can_be_reversed() {
    Sandbox::new().run("run roll-1 --reverse").exits(2).says("not a track");
}
