//! Each format, as different programs write it.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::super::lines::Units;
use super::*;
use crate::math::Random;

/// Longitude, latitude and height. Every file of the first tests holds this line.
const LINE: [[f64; 3]; 3] = [[7.5, 43.25, 10.0], [7.501, 43.25, 12.5], [7.502, 43.251, 15.0]];

/// The line's points, each written by a `pattern` with X, Y and Z in it.
fn each(pattern: &str, between: &str) -> String {
    let point = |[x, y, z]: [f64; 3]| {
        pattern.replace('X', &x.to_string()).replace('Y', &y.to_string()).replace('Z', &z.to_string())
    };
    LINE.map(point).join(between)
}

fn corners(lines: &Lines) -> Vec<[f64; 2]> {
    lines.all[0].fixes.iter().map(|fix| [fix.at.x, fix.at.y]).collect()
}

#[track_caller]
fn assert_holds_the_line(file: impl AsRef<[u8]>) {
    let shown = String::from_utf8_lossy(file.as_ref());
    let lines = read(&file).unwrap_or_else(|problem| panic!("{problem}: {shown}"));
    let points = lines.all[0].fixes.iter().map(|fix| [fix.at.x, fix.at.y, fix.height.unwrap_or_default()]);
    assert_eq!((lines.units, points.collect::<Vec<_>>()), (Units::Degrees, LINE.to_vec()), "{shown}");
}

#[track_caller]
fn assert_refused(file: impl AsRef<[u8]>, part: &str) {
    let message = road_of(file, &Options::default()).err().expect("a refusal").to_string();
    assert!(message.contains(part), "{message}");
}

#[test]
fn gpx_is_read_from_tracks_segments_and_routes() {
    let point =
        "<trkpt lon='X' lat=' Y '><ele>Z</ele><extensions><undeclared:hr>90</undeclared:hr></extensions></trkpt>";
    let elsewhere = "<trkseg><trkpt lat='50' lon='9'/></trkseg>";
    for file in [
        format!("<gpx xmlns='http://www.topografix.com/GPX/1/0'><trk><trkseg>{}</trkseg></trk></gpx>", each(point, "")),
        format!("\n <?xml version='1.0'?><gpx><trk><trkseg>{}</trkseg></trk></gpx>", each(point, "</trkseg><trkseg>")),
        format!("<gpx><trk>{elsewhere}<trkseg/><trkseg>{}</trkseg></trk></gpx>", each(point, "")),
        format!(
            "<g:gpx xmlns:g='g'><g:rte>{}</g:rte></g:gpx>",
            each("<g:rtept lat='Y' lon='X'><g:ele>Z</g:ele></g:rtept>", "")
        ),
    ] {
        assert_holds_the_line(file);
    }
}

#[test]
fn tcx_is_read_through_its_laps_and_past_points_with_no_position() {
    let position = "<Position><LatitudeDegrees>Y</LatitudeDegrees><LongitudeDegrees>X</LongitudeDegrees></Position>";
    let point = format!("<Track><Trackpoint>{position}<AltitudeMeters>Z</AltitudeMeters></Trackpoint></Track>");
    let indoors = "<Track><Trackpoint><Cadence>80</Cadence></Trackpoint><Trackpoint><Position/></Trackpoint></Track>";
    let tcx = |body: String| format!("<TrainingCenterDatabase>{body}</TrainingCenterDatabase>");
    let laps = each(&point, &format!("</Lap><Lap>{indoors}"));
    assert_holds_the_line(tcx(format!("<Activities><Activity><Lap>{laps}</Lap></Activity></Activities>")));

    let course = tcx(format!("<Courses><Course><Name>The pass</Name>{}</Course></Courses>", each(&point, "")));
    assert_holds_the_line(&course);
    assert_eq!(read(&course).unwrap().title(0), Some("The pass"));
    assert_refused(course.replace("43.251", "north"), "f:1: LatitudeDegrees \"north\" is not a number");
    assert_refused(tcx(format!("<Activities><Activity>{indoors}</Activity></Activities>")), "no road");
}

#[test]
fn kml_is_read_however_it_is_nested_spaced_or_packed() {
    let kml =
        |geometry: String| format!("<kml><Folder><Folder><Placemark>{geometry}</Placemark></Folder></Folder></kml>");
    let line_string = |list: String| format!("<LineString><coordinates>\n\t{list}\n</coordinates></LineString>");
    for list in [each("X,Y,Z", " "), each("X, Y ,\tZ", "\r\n  "), each("X,Y,Z", ",")] {
        assert_holds_the_line(kml(format!("<MultiGeometry>{}</MultiGeometry>", line_string(list))));
    }
    assert_holds_the_line(line_string(each("X,Y,Z", " ")));
    let recorded = kml(format!("<gx:Track>{}</gx:Track>", each("<gx:coord>X Y Z</gx:coord>", "<gx:coord/>")));
    assert_holds_the_line(&recorded);

    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in [("files/icon.png", ""), ("Doc.KML", &recorded)] {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    assert_holds_the_line(zip.finish().unwrap().into_inner());
}

#[test]
fn geojson_is_read_in_any_wrapping_and_in_pieces() {
    let line = format!(r#"{{"type": "LineString", "coordinates": [{}]}}"#, each("[X, Y, Z]", ","));
    let feature = format!(r#"{{"type": "Feature", "properties": null, "geometry": {line}}}"#);
    for file in [
        format!(r#"{{"type": "FeatureCollection", "features": [{{"type": "Feature", "geometry": null}}, {feature}]}}"#),
        format!(
            r#"{{"type": "GeometryCollection", "geometries": [{line}, {{"type": "Point", "coordinates": [1, 2]}}]}}"#
        ),
        format!(r#"{{"routes": [{{"geometry": {line}}}]}}"#),
        format!("{feature}\n{feature}\n"),
        format!("[{}]", each("[X, Y, Z]", ",")),
    ] {
        assert_holds_the_line(file);
    }
}

#[test]
fn pieces_are_joined_in_any_order_and_direction_past_a_side_road() {
    let [a, b, c, d, aside] = ["[7, 43]", "[7.01, 43]", "[7.012, 43]", "[7.03, 43.001]", "[7.011, 43.003]"];
    let file = format!(
        r#"{{"type": "MultiLineString", "coordinates": [[{c}, {d}], [{b}, {aside}], [{c}, {b}], [{a}, {b}]]}}"#
    );
    let lines = read(file).unwrap();
    let mut joined = corners(&lines);
    joined.dedup();
    assert_eq!(joined, [[7.0, 43.0], [7.01, 43.0], [7.012, 43.0], [7.03, 43.001]]);
    assert_eq!(lines.all.len(), 2);
}

#[test]
fn a_table_is_read_however_it_was_saved() {
    let plain = format!("lon,lat,ele\n{}\n", each("X,Y,Z", "\n"));
    let with_commas = each("Y;X;Z", "\r\n").replace('.', ",");
    for file in [
        format!("\u{feff}{plain}"),
        format!("Lap 3, dry\n\nBreite;Länge;Höhe (m)\r\n{with_commas}\r\n;;\r\n"),
        format!("# gpsLat   gpsLon   alt\n{}", each("  Y   X   Z", "\n")),
        format!("time,Lat. accel,LATITUDE,LONGITUDE,Altitude\n{}", each("10:00,0.1,\"Y\",\"X\",Z", "\n")),
        format!("X,Y,Z\n{}", each("X,Y,Z", "\n")),
        format!("lat|lon|elevation\n{}", each("Y°N|E X|Z m", "\n")),
        format!("Long name,lap,lat,long,ele\n{}", each("Ann,1,Y,X,Z", "\n")),
        format!("note,lat,lon,ele\n{}", each("lap 2 of 3 begun,Y,X,Z", "\n")),
        each("Y\tX\tZ", "\n"),
        each("Y, X, Z", "\r"),
        with_commas,
    ] {
        assert_holds_the_line(file);
    }
    let units = format!("\u{feff}{plain}").encode_utf16().collect::<Vec<u16>>();
    assert_holds_the_line(units.iter().flat_map(|unit| unit.to_le_bytes()).collect::<Vec<u8>>());
    assert_holds_the_line(units.iter().flat_map(|unit| unit.to_be_bytes()).collect::<Vec<u8>>());
}

#[test]
fn a_table_has_its_units_and_widths_and_says_what_it_assumed() {
    let lines = read("# x_km,y_km,z_ft,w_tr_right_m,w_tr_left_m\n0,0,100,4,5\n?,?\n0.5,0.25,0,4,5").unwrap();
    let first = lines.all[0].fixes[0];
    assert_eq!((lines.units, corners(&lines)), (Units::Metres, vec![[0.0, 0.0], [500.0, 250.0]]));
    assert_eq!((first.height, first.width), (Some(30.48), Some(9.0)));
    assert_says(&lines.notes, "1 row with no position, from line 3");

    let numbered = read("1,144.96,-37.84\n2,144.961,-37.84\n3,144.962,-37.841").unwrap();
    assert_eq!(corners(&numbered)[0], [144.96, -37.84]);
    assert_says(&numbered.notes, "2 and 3 are read as longitude and latitude");
    assert_eq!(read("x,y\n0,0\n1,0\n1,0.5").unwrap().units, Units::Drawing);
}

#[test]
fn a_table_with_no_header_is_not_put_at_a_pole_or_taken_for_a_drawing() {
    for (file, first) in [
        ("-80.1,25.8\n-80.101,25.8\n-80.102,25.801", [-80.1, 25.8]),
        ("77.5,28.3\n77.501,28.3\n77.502,28.301", [77.5, 28.3]),
        ("69.6,18.9\n69.601,18.9\n69.602,18.901", [18.9, 69.6]),
        ("45.1,9.2\n45.2,9.25\n45.25,9.35", [9.2, 45.1]),
    ] {
        let lines = read(file).unwrap();
        assert_eq!((lines.units, corners(&lines)[0]), (Units::Degrees, first), "{file}");
    }
}

#[test]
fn a_list_of_places_is_no_road() {
    let mut random = Random::new(1);
    let mut shop = |_| format!("{},{}\n", 43.0 + float(random.share()) / 20.0, 7.0 + float(random.share()) / 20.0);
    let shops: String = (0..200).map(&mut shop).collect();
    assert_refused(format!("lat,lon\n{shops}"), "its 200 points lie here and there");

    let ports: String = (0..40).map(|east| format!("43,{east}\n")).collect();
    assert_refused(format!("lat,lon\n{ports}"), "its 40 points lie here and there");

    let towns: String = (0..8).map(|east| format!("<wpt lat='43' lon='{east}'/>")).collect();
    assert_refused(format!("<gpx>{towns}</gpx>"), "only 8 points here and there");
}

#[test]
fn an_svg_shape_goes_through_its_transforms_and_y_is_turned_up() {
    let shape = "<defs><polyline id='p' points='0,0 10,0 10,20'/><path d='M0 0H900'/></defs>";
    let hidden = "<path style='display: none' d='M0 0V900'/>";
    let used = "<g transform='translate(5 0)'><g transform='scale(2)'><use xlink:href='#p' x='1'/></g></g>";
    let lines =
        read(format!("<!DOCTYPE svg [<!ENTITY n 'x'>]><svg id='&n;'>{shape}{hidden}{used}{used}</svg>")).unwrap();
    assert_eq!(corners(&lines), [[7.0, 0.0], [27.0, 0.0], [27.0, -40.0]]);
    assert_eq!(lines.all.len(), 1);
}

#[test]
fn svg_curves_have_their_lengths_and_a_background_is_passed_over() {
    let circle = std::f64::consts::TAU * 10.0;
    for (shape, length) in [
        ("<circle cx='50' cy='50' r='10'/>", circle),
        ("<path d='M40 50a10 10 0 1 0 20 0A10 10 0 0 0 40 50z'/>", circle),
        ("<rect x='10' y='10' width='50' height='20' rx='10'/>", circle + 60.0),
        ("<polygon points='10,10 40,10 40,50'/>", 120.0),
        ("<path d='M10 10Q30 10 50 10T90 10'/>", 80.0),
    ] {
        let lines = read(format!("<svg><rect width='100' height='100'/>{shape}</svg>")).unwrap();
        assert_near(lines.all[0].length(Units::Drawing), length, 0.05);
    }
}

#[test]
fn waypoints_are_a_road_only_if_they_mark_one_out() {
    let gpx = |longitudes: &[u32]| {
        let points = longitudes.iter().map(|east| format!("<wpt lat='43' lon='7.00{east}'/>"));
        format!("<gpx>{}</gpx>", points.collect::<String>())
    };
    assert_eq!(corners(&read(gpx(&[0, 1, 2, 3, 4, 5, 6, 7])).unwrap()).len(), 8);
    assert_refused(gpx(&[0, 7, 2, 9, 4, 8, 1, 6]), "only 8 points here and there");
}

#[test]
fn a_file_with_no_road_says_so() {
    for file in [
        "",
        "Dear diary,\nnothing today.",
        "month,sales\n1,500\n2,700\n3,650\n4,900",
        "<gpx/>",
        "<svg><text>Monza</text></svg>",
        "<html/>",
        r#"{"type": "Point", "coordinates": [7, 43]}"#,
        "lat,lon\n43,7\n43.00001,7\n43,7.00001",
        "\u{89}PNG\0\0",
    ] {
        assert_refused(file, "f: there is no road in this file");
    }
}

#[test]
fn a_fault_is_told_with_its_line() {
    assert_refused("<gpx>\n<trk>\n<trkpt lat='91' lon='7'/></trk></gpx>", "f:3: 91 is not a latitude");
    assert_refused("<gpx>\n<trk><trkpt lat='43' lon='7'/>", "f:2: the file is cut short");
    assert_refused("lat,lon\n43,7\n\n430,7", "f:4: 430 is not a latitude");
    assert_refused("x,y\n0,0\n900,0\n900,(50)\n0,(50)", "f:4: the position is not two plain numbers");
    assert_refused("{\n\"type\": ,", "f:2: this is not JSON");
}

#[test]
fn a_drawing_cannot_take_all_the_time_or_the_stack() {
    assert_refused("<svg><g id='a'><use href='#a'/><use href='#a'/></g></svg>", "limit of 5,000,000");
    assert_refused("<svg><path d='M0 0A1e300 1e300 0 1 1 9 9'/></svg>", "too large");
    assert_refused(format!("<svg>{}{}</svg>", "<g>".repeat(100_000), "</g>".repeat(100_000)), "no road");
}

#[test]
fn kml_with_only_commas_is_read_with_heights_or_without() {
    let kml = |list: &str| format!("<LineString><coordinates>{list}</coordinates></LineString>");
    let expected = LINE.map(|[x, y, _]| [x, y]);
    assert_eq!(corners(&read(kml(&each("X,Y", ","))).unwrap()), expected);
    assert_eq!(corners(&read(kml("7.5,43.25,10,7.501,43.25,12.5")).unwrap()), expected[..2]);
}

#[test]
fn spaces_between_thousands_do_not_part_the_columns() {
    let expected = [[5900.0, 7000.0], [5950.0, 7020.0], [6010.0, 7100.0]];
    for rows in ["5 900,0;7 000,0\n5 950,0;7 020,0\n6 010,0;7 100,0\n", "5 900;7 000\n5 950;7 020\n6 010;7 100\n"] {
        assert_eq!(corners(&read(rows).unwrap()), expected, "{rows}");
        assert_eq!(corners(&read(format!("x;y\n{rows}")).unwrap()), expected, "{rows}");
    }
}

#[test]
fn a_late_declaration_of_two_lines_does_not_move_a_fault() {
    assert_refused(" <?xml version='1.0'\n encoding='UTF-8'?>\n<gpx><wpt lat='x' lon='1'/></gpx>", "f:3");
}
