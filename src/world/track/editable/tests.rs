//! Tests that writing a track back keeps what its author typed.

use std::collections::BTreeSet;

use super::*;
use crate::math::{Fixed, Vec2, fx};
use crate::world::track::Weather;

const INLINE: &str = "\
# Round the harbour.
format = 1
Kind = 'TRACK'

WIDTH   = 1_4.0   # wide enough for three
# Anticlockwise.
points = [ # from the quay
    { x = 0, y = 0 },      # the line
    # Up the hill.
    { X = 5e2, y = 0.50, height = 12 },  # the crest
    {x=600,y=300},
    { x = 0, y = 400, tunnel = true } # under the town
]
# The end.
";

const TABLES: &str = "\
format = 1
kind = \"track\"

# The quay.
[[points]]
x = 0   # the line
y = 0

# The hill.
[[points]]
x = 500
y = 0
# Very steep.
height = 12

[[points]] # the lighthouse
x = 600
y = 300 # north

[[points]]
x = 0
y = 400
";

fn read(text: &str) -> Result<EditableFile, Problem> {
    EditableFile::read(&Source::new("t.toml", text.as_bytes())?, &Library::default())
}

fn changed(text: &str, change: impl FnOnce(&mut Draft)) -> String {
    let file = read(text).unwrap();
    let mut draft = file.draft().clone();
    change(&mut draft);
    file.write(&draft)
}

#[test]
fn a_file_that_is_not_changed_is_written_as_it_was() {
    for text in [INLINE, TABLES] {
        assert_eq!(changed(text, |_| {}), text);
    }
}

#[test]
fn a_change_touches_only_its_own_value() {
    let written = changed(INLINE, |draft| {
        draft.width = fx!(9.5);
        draft.weather = Weather::Rain;
        draft.points[0].height = fx!(-2);
        draft.points[1].position.x = fx!(480.25);
        draft.points[3].tunnel = false;
    });
    let expected = (INLINE.replace("1_4.0", "9.5").replace("# Anticlockwise", "weather = \"rain\"\n# Anticlockwise"))
        .replace("y = 0 }", "y = 0, height = -2 }")
        .replace("5e2", "480.25")
        .replace(", tunnel = true", "");
    assert_eq!(written, expected);
}

#[test]
fn comments_stay_beside_their_points_when_others_are_added() {
    let written = changed(INLINE, |draft| {
        draft.points.insert(1, Point::at(Vec2::int(250, -20)));
        draft.points.push(Point::at(Vec2::int(-90, 200)));
    });
    let expected = (INLINE.replace("# the line\n", "# the line\n    { x = 250, y = -20 },\n"))
        .replace(" # under the town\n", ", # under the town\n    { x = -90, y = 200 }\n");
    assert_eq!(written, expected);

    let written = changed(TABLES, |draft| draft.points.insert(1, Point::at(Vec2::int(250, -20))));
    assert_eq!(written, TABLES.replace("# The hill.", "[[points]]\nx = 250\ny = -20\n\n# The hill."));
}

#[test]
fn no_change_to_the_list_loses_a_comment_or_a_point() {
    let one_line = "format = 1\nkind = 'track'\npoints = [{x=0,y=0}, {x=9,y=0}, # two\n {x=9,y=9}, {x=0,y=9}] # four\n";
    let changes: [fn(&mut Vec<Point>); 7] = [
        |points| points.retain(|point| point.origin != Some(0)),
        |points| points.retain(|point| point.origin != Some(1)),
        |points| points.truncate(2),
        |points| points.rotate_left(2),
        |points| points.reverse(),
        |points| {
            for point in points {
                point.height = Fixed::ZERO;
                point.ice = Some(fx!(1.5));
            }
        },
        |points| *points = vec![Point::at(Vec2::int(1, 2)); 3],
    ];
    let sorted_comments = |text: &str| keys::comments(text).into_iter().collect::<BTreeSet<_>>();
    let plain = |points: &[Point]| points.iter().map(|&point| Point { origin: None, ..point }).collect::<Vec<_>>();
    for text in [INLINE, TABLES, one_line] {
        for change in changes {
            let mut points = read(text).unwrap().draft.points;
            change(&mut points);
            let written = changed(text, |draft| draft.points.clone_from(&points));
            assert_eq!(sorted_comments(&written), sorted_comments(text), "{written}");
            assert_eq!(plain(&read(&written).unwrap().draft.points), plain(&points), "{written}");
        }
    }
}

#[test]
fn pictures_that_are_typed_as_tables_keep_their_comments_and_their_place_before_the_points() {
    let pictures = "# The mill.\n[[pictures]]\npicture = 'Tower'\nx = 9\ny = 40 # north\n\n# The quay.";
    let text = TABLES.replace("# The quay.", pictures);
    let written = changed(&text, |draft| {
        draft.points[3].position.y = fx!(410);
        draft.pictures[0].position.y = fx!(45);
        draft.pictures.push(PlacedPicture { origin: None, ..draft.pictures[0].clone() });
    });
    let expected = "45 # north\n\n[[pictures]]\npicture = \"tower\"\nx = 9\ny = 45";
    assert_eq!(written, text.replace("40 # north", expected).replace("y = 400", "y = 410"));
}

#[test]
fn a_bad_value_counts_as_left_out_and_stays_until_it_is_set() {
    let text = "widht = 3\nlaps = 0\ntheme = \"moon\"\npoints = [{ x = 1, y = 2, width = \"wide\" }]\n";
    let point = Point { origin: Some(0), ..Point::at(Vec2::int(1, 2)) };
    assert_eq!(read(text).unwrap().draft, Draft { points: vec![point], ..Draft::default() });
    assert_eq!(
        changed(text, |draft| draft.laps = 5),
        text.replace("laps = 0", "laps = 5").replace("points", "format = 1\nkind = \"track\"\npoints")
    );
}

#[test]
fn what_is_not_a_track_of_this_format_is_refused() {
    for (text, message) in [
        ("format = 1\nkind = \"car\"", "t.toml:2:8: this is a car, but a track is needed here"),
        ("format = 2\nkind = \"track\"", "t.toml:1:10: format 2 is not known"),
        ("format = 1\npoints = [", "t.toml:2:"),
    ] {
        let problem = read(text).err().unwrap().to_string();
        assert!(problem.starts_with(message), "{problem}");
    }
}
