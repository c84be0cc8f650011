//! TCX, which sports watches and cycle computers write: each activity or course is a line, through all its laps.

use roxmltree::Node;

use super::number::decimal;
use super::xml::{Fault, children, tag, text_of_child};
use super::{Fix, Found, Line, Units};

pub fn read(root: Node<'_, '_>) -> Result<Found, Fault> {
    let mut found = Found::new(Units::Degrees);
    let lists = root.children().filter(|&list| matches!(tag(list), "Activities" | "Courses"));
    for outing in lists.flat_map(|list| list.children()) {
        let mut fixes = Vec::new();
        for point in outing.descendants().filter(|&element| tag(element) == "Trackpoint") {
            fixes.extend(fix(point)?);
        }
        found.lines.push(Line::new(text_of_child(outing, "Name"), fixes));
    }
    Ok(found)
}

/// Indoors, or until the satellites are found, a point has a pulse but no position.
fn fix(point: Node<'_, '_>) -> Result<Option<Fix>, Fault> {
    let Some(position) = children(point, "Position").find(|position| position.first_element_child().is_some()) else {
        return Ok(None);
    };
    let degrees = |key: &'static str| {
        let text = text_of_child(position, key).unwrap_or_default();
        decimal(text).ok_or_else(|| Fault::at(position, format_args!("{key} \"{text}\" is not a number")))
    };
    let height = text_of_child(point, "AltitudeMeters").and_then(decimal);
    let fix = Fix::on_globe(degrees("LongitudeDegrees")?, degrees("LatitudeDegrees")?, height);
    fix.map(Some).map_err(|cause| Fault::at(position, cause))
}
