//! GPX: tracks, routes and waypoints.

use roxmltree::Node;

use super::number::decimal;
use super::xml::{Fault, children, tag, text_of_child};
use super::{Fix, Found, Line, Units};

/// A segment carries on from the one before across a gap of this many metres, or this share of the track's length.
/// Past both, the unit was switched on again somewhere else.
const SHORT_GAP: f64 = 500.0;
const SHORT_GAP_SHARE: f64 = 0.2;

pub fn read(root: Node<'_, '_>) -> Result<Found, Fault> {
    let mut found = Found::new(Units::Degrees);
    let title = children(root, "metadata").next().and_then(|metadata| text_of_child(metadata, "name"));
    for element in root.children() {
        let name = text_of_child(element, "name").or(title);
        match tag(element) {
            "trk" => found.lines.extend(track(element, name)?),
            "rte" => found.lines.push(Line::new(name, fixes_within(element)?)),
            "wpt" => found.loose.push(fix(element)?),
            _ => {}
        }
    }
    Ok(found)
}

fn track(track: Node<'_, '_>, name: Option<&str>) -> Result<Vec<Line>, Fault> {
    let whole = Line::new(name, fixes_within(track)?);
    if children(track, "trkseg").count() <= 1 {
        return Ok(vec![whole]);
    }
    let longest_gap = SHORT_GAP.max(whole.length(Units::Degrees) * SHORT_GAP_SHARE);
    let mut lines: Vec<Line> = Vec::new();
    for segment in children(track, "trkseg") {
        let fixes = fixes_within(segment)?;
        let Some(first) = fixes.first() else { continue };
        let is_near = |last: &Fix| Units::Degrees.distance(last.at, first.at) <= longest_gap;
        match lines.last_mut() {
            Some(line) if line.fixes.last().is_some_and(is_near) => line.fixes.extend(fixes),
            _ => lines.push(Line::new(name, fixes)),
        }
    }
    Ok(lines)
}

/// Garmin puts the road between the points of a route in an extension, as `rpt`.
fn fixes_within(parent: Node<'_, '_>) -> Result<Vec<Fix>, Fault> {
    parent.descendants().filter(|&element| matches!(tag(element), "trkpt" | "rtept" | "rpt")).map(fix).collect()
}

fn fix(point: Node<'_, '_>) -> Result<Fix, Fault> {
    let degrees = |key: &str| {
        let text = point.attribute(key).ok_or_else(|| Fault::at(point, format_args!("this point has no {key}")))?;
        decimal(text).ok_or_else(|| Fault::at(point, format_args!("{key}=\"{text}\" is not a number of degrees")))
    };
    let height = text_of_child(point, "ele").and_then(decimal);
    Fix::on_globe(degrees("lon")?, degrees("lat")?, height).map_err(|cause| Fault::at(point, cause))
}
