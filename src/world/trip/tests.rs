use std::collections::BTreeSet;

use super::samples::{ONE_FORK, parse};
use super::*;
use crate::math::{Vec2, fx};

fn refusal(legs: &str) -> String {
    parse(&format!("legs = [\n{legs}]")).unwrap_err().to_string()
}

#[test]
fn a_route_is_its_legs_and_the_links_between_them_with_a_checkpoint_at_each_gate() {
    let route = Route::new(&parse(ONE_FORK).unwrap(), &[Side::Right]);
    let ids: Vec<&str> = route.legs.iter().map(|leg| leg.track.id.as_str()).collect();
    assert_eq!(ids, ["coast", "city"]);
    assert_eq!(route.track.checkpoints(), [fx!(1620), fx!(2700)]);
    assert_eq!([1619, 1620].map(|along| route.leg_at(Fixed::int(along))), [0, 1]);
}

#[test]
fn a_route_has_no_gap_step_or_kink() {
    for side in Side::BOTH {
        let route = Route::new(&parse(ONE_FORK).unwrap(), &[side]);
        for pair in route.track.sections().windows(2) {
            let chord = pair[1].centre - pair[0].centre;
            assert!((chord - pair[0].forward * fx!(2)).length() < fx!(0.01), "{pair:?}");
            assert!((pair[1].height - pair[0].height).abs() < fx!(0.12), "{pair:?}");
            assert!((pair[1].wall[side as usize] - pair[0].wall[side as usize]).abs() < fx!(0.1), "{pair:?}");
        }
    }
}

#[test]
fn the_two_arms_are_mirror_images_that_keep_to_their_own_sides_of_the_axis() {
    let trip = parse(ONE_FORK).unwrap();
    let [left, right] = Side::BOTH.map(|side| Route::new(&trip, &[side]).track);
    for along in (1200..1620).step_by(20).map(Fixed::int) {
        let left_arm = left.road_at(along);
        let right_arm = right.road_at(along);
        assert!((left_arm.centre - Vec2::new(right_arm.centre.x, -right_arm.centre.y)).length() < fx!(0.01));
        let inner_wall = left.position(left.place(along, left_arm.wall[Side::Right as usize]));
        assert!(inner_wall.y >= fx!(-0.01), "{along}: {inner_wall:?}");
    }
    // An arc of 420 m with a radius of 600 m ends 141 m to one side.
    assert_eq!(left.road_at(fx!(1620)).centre.y.round(), 141);
}

#[test]
fn routes_that_part_may_meet_again_and_a_leg_may_lead_to_just_one() {
    let trip = parse(
        "legs = [{ track = 'Coast', left = 'ALPINE', right = 'city' }, { track = 'alpine', next = 'city' },
         { track = 'city', left = 'desert', right = 'desert' }, { track = 'desert' }]",
    );
    let routes: Vec<String> = trip.unwrap().routes().map(|arms| letters_of(&arms)).collect();
    assert_eq!(routes, ["LL", "LR", "RL", "RR"]);
}

#[test]
fn a_trip_that_cannot_be_driven_is_refused_with_the_line_and_the_cause() {
    let cases = [
        ("{ track = 'oval' }", "4:11: \"oval\" is a ring"),
        ("{ track = 'coast', next = 'citty' },\n{ track = 'city' }", "4:27: the trip has no leg \"citty\""),
        ("{ track = 'coast', left = 'city' },\n{ track = 'city' }", "4:27: a fork needs both"),
        ("{ track = 'coast', next = 'city', left = 'city' },\n{ track = 'city' }", "4:27: a leg has either"),
        ("{ track = 'coast' },\n{ track = 'city' }", "5:11: no way leads to \"city\""),
        ("{ track = 'coast' },\n{ track = 'coast' }", "5:11: the leg \"coast\" is given twice"),
        ("{ track = 'coast', next = 'city' },\n{ track = 'city', next = 'coast' }", "4:11: the way on from \"coast\""),
        (&"{ track = 'coast' },".repeat(65), "3:8: the trip has 65 legs; the limit is 64"),
    ];
    for (legs, cause) in cases {
        assert!(refusal(legs).starts_with(&format!("trip.toml:{cause}")), "{}", refusal(legs));
    }
}

#[test]
fn an_ending_is_refused_on_a_leg_that_leads_on_or_if_there_is_no_such_scene() {
    let early = refusal("{ track = 'coast', next = 'city', ending = 'loch' }, { track = 'city' }");
    assert!(early.contains("trip.toml:4") && early.contains("only a last leg"), "{early}");
    let unknown = refusal("{ track = 'coast', ending = 'lock' }");
    assert!(unknown.contains("trip.toml:4") && unknown.contains("loch"), "{unknown}");
}

#[test]
fn a_few_routes_take_in_every_leg_of_a_trip_that_has_very_many() {
    let pyramid = Library::default().trip("road-trip").unwrap();
    let fork = |leg: usize| format!("{{ track = 'a{leg}', left = 'a{0}', right = 'a{0}' }},", leg + 1);
    let track = |leg: usize| format!("a{leg}.points = [{{ x = 0, y = 0 }}, {{ x = 50, y = 0 }}]\n");
    let legs: String = (0..63).map(fork).collect();
    let ladder =
        parse(&format!("legs = [{legs} {{ track = 'a63' }}]\n[tracks]\n{}", String::from_iter((0..64).map(track))));
    for (trip, most) in [(pyramid, 10), (ladder.unwrap(), 1)] {
        let routes = trip.routes_by_every_leg();
        let legs: BTreeSet<usize> =
            routes.iter().flat_map(|arms| Route::new(&trip, arms).legs).map(|leg| leg.index).collect();
        assert_eq!(legs.len(), trip.legs.len());
        assert!(routes.len() <= most, "{routes:?}");
    }
}

const OWN_TRACK: &str =
    "legs = [{ track = 'Coast' }]\n[tracks.COAST]\npoints = [{ x = 0, y = 0 }, { x = 0, y = 300 }]\n";

#[test]
fn a_track_within_the_file_is_open_and_comes_before_one_of_the_same_id() {
    let track = &parse(OWN_TRACK).unwrap().legs[0].track;
    assert_eq!((track.length(), track.is_open()), (fx!(300), true));
}

#[test]
fn a_fault_in_a_track_within_the_file_has_its_own_line() {
    let too_long = OWN_TRACK.replace("x = 0, y = 0", "x = -30000, y = -30000").replace("x = 0,", "x = 30000,");
    for (keys, cause) in [
        (format!("{OWN_TRACK}widht = 3"), "6:1: unknown key \"widht\""),
        (format!("{OWN_TRACK}theme = 'moon'"), "6:9: there is no theme \"moon\""),
        (format!("{OWN_TRACK}[tracks.spare]\npoints = []"), "6:9: the track \"spare\" is in no leg"),
        (format!("{OWN_TRACK}open = false"), "5:10: a track needs at least 3 different points"),
        (too_long, "3:19: a way from here to an end is longer than the limit of 60 km"),
    ] {
        let refusal = parse(&keys).unwrap_err().to_string();
        assert!(refusal.starts_with(&format!("trip.toml:{cause}")), "{refusal}");
    }
}

#[test]
fn a_word_gives_a_pyramid_of_ten_worlds_and_stays_text() {
    for word in ["teapot", "a\"\nlegs = 9 # \\", "'''", "a\r\u{0}\u{1b}b", "東京"] {
        let trip = Trip::of_word(word, &Library::default()).unwrap();
        let themes: BTreeSet<&str> = trip.legs.iter().map(|leg| leg.track.theme.as_str()).collect();
        assert_eq!((trip.name.as_str(), themes.len(), trip.routes().count()), (word, 10, 8));
    }
}

/// If this fails, every word that people have shared now gives another trip.
#[test]
fn words_give_the_trips_that_they_always_have_however_they_are_typed() {
    let digest_of = |word: &str| {
        let mut digest = Digest::default();
        generate_trip(word).bytes().for_each(|byte| digest.add(byte.into()));
        digest.to_string()
    };
    assert_eq!(["", "Zürich"].map(digest_of), ["8cde36d553bfc1f1", "4817950a3d68ff6d"]);
    let shape_of = |word: &str| Trip::of_word(word, &Library::default()).unwrap().shape().to_string();
    assert_eq!(shape_of("Zürich"), shape_of(" ZU\u{308}RICH"));
}
