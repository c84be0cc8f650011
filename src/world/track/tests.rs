use super::samples::{circle, figure_eight, hill_climb, parse, stadium, through};
use super::*;
use crate::math::fx;

const SQUARE: &str = "points = [{x=0,y=0}, {x=500,y=0}, {x=500,y=500}, {x=0,y=500}]";

fn refusal(keys: &str) -> String {
    parse(keys).unwrap_err().to_string()
}

#[test]
fn a_circle_has_its_length_and_curvature() {
    let track = circle(100.0, 12.0);
    assert!((track.length() - fx!(628.32)).abs() < fx!(0.1), "{}", track.length());
    assert!(track.sections().iter().all(|section| (section.curvature + fx!(0.01)).abs() < fx!(0.0003)));
    assert_eq!(track.outside(), Side::Right);
}

#[test]
fn the_road_runs_through_uneven_points_at_their_height_and_width() {
    let track =
        parse("points = [{x=0,y=0}, {x=8,y=0}, {x=3000,y=0,height=12}, {x=3100,y=300,width=18.5}, {x=0,y=400}]")
            .unwrap();
    let nearest =
        |x, y| track.sections().iter().min_by_key(|section| (section.centre - Vec2::int(x, y)).length()).unwrap();
    assert_eq!(track.section(0).centre, Vec2::ZERO);
    assert!((nearest(3000, 0).centre - Vec2::int(3000, 0)).length() <= fx!(1));
    assert!((nearest(3000, 0).height - fx!(12)).abs() < fx!(0.01));
    assert!((nearest(3100, 300).edge[0] - fx!(9.25)).abs() < fx!(0.01));
    assert!(track.sections().iter().all(|section| (fx!(-0.001)..=fx!(12.001)).contains(&section.height)));
}

#[test]
fn locating_undoes_placing_over_laps_and_before_the_line() {
    let track = figure_eight();
    for metres in (-400..4000).step_by(37) {
        let place = track.place(Fixed::int(metres), Fixed::int(metres % 7));
        let found = track.locate(track.position(place), place.index + 3);
        assert!(
            (found.along - place.along).abs() < fx!(0.01) && (found.across - place.across).abs() < fx!(0.01),
            "{found:?}"
        );
    }
}

#[test]
fn an_open_road_runs_from_its_first_point_to_its_last_with_straight_room_at_each_end() {
    let track = hill_climb();
    let finish = track.road_at(track.length());
    assert_eq!(track.section(0).centre, Vec2::ZERO);
    // It is a whole number of sections long, so it ends within half of one of its last point.
    assert!((finish.centre - Vec2::int(1050, 220)).length() <= track.step() / 2, "{finish:?}");
    assert_eq!((finish.height.round(), track.laps), (40, 1));
    assert!((track.road_at(fx!(-300)).centre - Vec2::int(-300, 0)).length() < fx!(1));

    let run_off = track.road_at(track.length() + fx!(300));
    assert!(((run_off.centre - finish.centre).length() - fx!(300)).abs() < fx!(0.1), "{run_off:?}");
    assert!(track.bends().iter().all(|bend| Fixed::ZERO < bend.start && bend.end < track.length()));
}

#[test]
fn distances_go_round_a_ring_and_not_round_an_open_road() {
    let near_the_end = |track: &Track| track.length() - fx!(10);
    let ring = circle(100.0, 12.0);
    assert_eq!(ring.distance_ahead(near_the_end(&ring), fx!(5)), fx!(15));
    assert_eq!(ring.distance_between(fx!(5), near_the_end(&ring)), fx!(-15));
    assert_eq!(ring.count_on(2, 1, 3).map(|next| (next.index, next.shift)), Some((0, ring.length())));

    let open = hill_climb();
    assert_eq!(open.distance_ahead(near_the_end(&open), fx!(5)), fx!(15) - open.length());
    assert_eq!(open.distance_between(fx!(5), near_the_end(&open)), open.length() - fx!(15));
    assert!(open.count_on(2, 1, 3).is_none());
}

#[test]
fn a_crossing_keeps_each_stretch_to_itself() {
    let track = figure_eight();
    let quarter = track.sections().len() as i32 / 4;
    let first = track.locate(Vec2::ZERO, quarter);
    let second = track.locate(Vec2::ZERO, 3 * quarter);
    assert!((second.along - first.along - track.length() / 2).abs() < fx!(0.1));
}

#[test]
fn a_bend_tighter_than_the_half_width_pulls_in_its_inner_wall_and_edge() {
    let track = stadium(300.0, 6.0, 14.0);
    let apex = track.sections().iter().max_by_key(|section| section.centre.x).unwrap();
    assert!((apex.wall[0] - fx!(3.6)).abs() < fx!(0.3) && apex.edge[0] < apex.wall[0], "{apex:?}");
    assert_eq!((apex.edge[1], apex.wall[1]), (fx!(7), fx!(10.5)));
}

#[test]
fn bends_are_found_once_and_graded() {
    for (radius, grade) in
        [(20.0, Some(Grade::Hairpin)), (70.0, Some(Grade::Sharp)), (150.0, Some(Grade::Easy)), (400.0, None)]
    {
        let found: Vec<_> = stadium(1200.0, radius, 12.0).bends().iter().map(|bend| (bend.side, bend.grade)).collect();
        assert_eq!(found, grade.map_or(vec![], |grade| vec![(Side::Left, grade); 2]), "radius {radius}");
    }
}

#[test]
fn a_file_as_people_type_it_gives_the_same_track() {
    let typed = "Theme = \" COAST \"\r\n\r\nPOINTS = [\r\n{X=0.0,Y=0}, {x=500,y=0}, {x=500,y=0},\r\n\t{x=5e2,y=500}, {x=0,y=500}, {x=0,y=0},\r\n]";
    assert_eq!(parse(typed).unwrap().shape(), parse(SQUARE).unwrap().shape());
}

#[test]
fn mistakes_are_named_with_their_line() {
    for (keys, message) in [
        ("widht = 3", "t.toml:3:1: unknown key \"widht\"; did you mean \"width\"?"),
        ("theme = \"cost\"", "t.toml:3:9: there is no theme \"cost\"; did you mean \"coast\"?"),
        ("width = nan", "t.toml:3:9: width: NaN is not a finite number"),
        ("width = \"wide\"", "t.toml:3:9: width: invalid type: string \"wide\", expected a number"),
        ("laps = 100", "t.toml:3:8: laps: this is past the limit; it must be from 1 to 99"),
        ("laps = 2.5", "t.toml:3:8: laps: 2.5 is not a whole number"),
        ("laps = 2\nLaps = 3", "t.toml:4:1: the key \"laps\" is given twice; remove one"),
    ] {
        assert_eq!(refusal(&format!("{keys}\n{SQUARE}")), message);
    }
    assert_eq!(refusal("points = [\n{x=0}]"), "t.toml:4:1: the key \"y\" is missing");
    assert_eq!(
        refusal("points = [{x=0,y=0}, {x=9,y=0}]"),
        "t.toml:3:10: a track needs at least 3 different points; this has 2"
    );
}

#[test]
fn each_limit_is_named() {
    let refusal = |points: Vec<(f64, f64)>| through(12.0, points).unwrap_err().to_string();
    assert!(
        refusal(vec![(0.0, 0.0), (30_001.0, 0.0), (0.0, 9.0)])
            .contains(":6:7: x: this is past the limit; it must be from -30000 to 30000")
    );
    assert!(refusal(vec![(-3e4, -3e4), (3e4, -3e4), (0.0, 3e4)]).contains("100 km"));
    assert!(refusal((0..20_001).map(|x| (f64::from(x), 0.0)).collect()).contains("20,000"));
    assert!(
        refusal(vec![(100.0, 0.0), (200.0, 0.0), (0.0, 0.0)])
            .contains(":6:1: the bend at this point is tighter than the limit")
    );
}

/// The square, with these keys at its second point, which is on the fifth line of the file.
fn square_with(keys: &str) -> String {
    format!("points = [\n{{x=0,y=0}},\n{{x=500,y=0,{keys}}},\n{{x=500,y=500}}, {{x=0,y=500}}]")
}

#[test]
fn a_row_covers_its_span_with_no_gap_that_a_car_fits_through() {
    const CAR_WIDTH: Fixed = fx!(2);
    for kind in ObstacleKind::ALL {
        for span in [fx!(1.5), fx!(3), fx!(7.5), fx!(20)] {
            let keys = format!("{}=-2,span={span}", kind.key());
            let track = parse(&format!("width = 30\n{}", square_with(&keys))).unwrap();
            let row = track.obstacles();
            let left = row[0].across - kind.half_width();
            let right = row[row.len() - 1].across + kind.half_width();
            assert!((left + fx!(2) + span / 2).abs() < fx!(0.01), "{keys}: from {left}");
            assert!((right + fx!(2) - span / 2).abs() < fx!(0.01), "{keys}: to {right}");
            assert!(row.windows(2).all(|pair| pair[1].across - pair[0].across < CAR_WIDTH), "{keys}");
            assert!(row.iter().all(|one| one.kind == kind && (one.position - Vec2::int(500, 0)).length() < fx!(13)));
        }
    }
}

#[test]
fn obstacles_beyond_a_wall_are_left_out() {
    // The walls are 9.5 m from the centre, and the row would run from 4 m to 14 m.
    let track = parse(&square_with("cones=9,span=10")).unwrap();
    let outermost = track.obstacles().last().unwrap().across;
    assert!((fx!(8)..=fx!(9.5)).contains(&outermost), "{outermost}");
    assert!(parse(&square_with("tyres=-40")).unwrap().obstacles().is_empty());
}

#[test]
fn a_jump_rises_to_its_height_in_20_metres_and_is_gone_8_metres_later() {
    let track = parse(&square_with("jump=1.5")).unwrap();
    let foot = track.jumps()[0].start;
    let height = |past: i32| track.road_at(foot + Fixed::int(past)).height;
    let lip = track.sections().iter().map(|section| section.height).max().unwrap();
    assert!((track.road_at(foot).centre - Vec2::int(500, 0)).length() <= track.step());
    assert!((lip - fx!(1.5)).abs() < fx!(0.001), "{lip}");
    assert!((height(20) - lip).abs() < fx!(0.05), "{}", height(20));
    assert_eq!([height(-1), height(30)], [Fixed::ZERO; 2]);
}

#[test]
fn the_limits_of_jumps_and_rows_are_named_with_their_line() {
    for (keys, message) in [
        ("jump=4.1", "t.toml:5:17: jump: this is past the limit; it must be from 0.2 to 4"),
        ("jump=0", "t.toml:5:17: jump: this is past the limit; it must be from 0.2 to 4"),
        ("span=21", "t.toml:5:17: span: this is past the limit; it must be from 1 to 20"),
        ("bales=251", "t.toml:5:18: bales: this is past the limit; it must be from -250 to 250"),
        ("tires=0", "t.toml:5:12: unknown key \"tires\"; did you mean \"tyres\"?"),
    ] {
        assert_eq!(refusal(&square_with(keys)), message);
    }
}

#[test]
fn a_hill_a_jump_or_an_obstacle_changes_the_shape_but_not_the_plan() {
    let plain = parse(SQUARE).unwrap();
    let mut shapes = vec![plain.shape()];
    for keys in ["height=5", "jump=1", "jump=2", "cones=0", "cones=1", "bales=1", "bales=1,span=6"] {
        let track = parse(&square_with(keys)).unwrap();
        assert_eq!(track.plan(), plain.plan(), "{keys}");
        assert!(!shapes.contains(&track.shape()), "{keys}");
        shapes.push(track.shape());
    }
}

#[test]
fn a_track_with_too_many_obstacles_is_refused() {
    // Each row is 15 pieces, so a point has 60.
    let crowded = "{x=500,y=0,cones=0,signs=0,bales=0,tyres=0,span=20},";
    let with_points = |count: usize| SQUARE.replace("{x=500,y=0},", &crowded.repeat(count));
    assert!(parse(&with_points(83)).is_ok());
    assert!(refusal(&with_points(84)).contains("the limit is 5,000"));
}
