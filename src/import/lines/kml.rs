//! KML: the lines, rings, recorded tracks and points of its placemarks, in folders of any depth.

use roxmltree::Node;

use super::number::decimal;
use super::xml::{Fault, children, tag, text_of_child};
use super::{Fix, Found, Line, Units};

/// A placemark is no further than this above its geometry.
const DEEPEST_GEOMETRY: usize = 8;

pub fn read(root: Node<'_, '_>) -> Result<Found, Fault> {
    let mut found = Found::new(Units::Degrees);
    for element in root.descendants() {
        match tag(element) {
            "LineString" => found.lines.push(Line::new(name_of(element), coordinates(element)?)),
            "LinearRing" => {
                let mut fixes = coordinates(element)?;
                fixes.extend(fixes.first().copied());
                found.lines.push(Line::new(name_of(element), fixes));
            }
            "Track" => {
                let follows = element.prev_sibling_element().is_some_and(|before| tag(before) == "Track");
                found.lines.push(Line { follows, ..Line::new(name_of(element), recording(element)?) });
            }
            "Point" => found.loose.extend(coordinates(element)?),
            _ => {}
        }
    }
    found.join_pieces();
    Ok(found)
}

fn name_of<'a>(geometry: Node<'a, '_>) -> Option<&'a str> {
    let placemark = geometry.ancestors().take(DEEPEST_GEOMETRY).find(|&ancestor| tag(ancestor) == "Placemark")?;
    text_of_child(placemark, "name")
}

/// Spaces part the points and commas their numbers, but people and programs put spaces round the commas too.
fn coordinates(geometry: Node<'_, '_>) -> Result<Vec<Fix>, Fault> {
    let Some(list) = children(geometry, "coordinates").next() else { return Ok(Vec::new()) };
    let texts: Vec<&str> = list.children().filter(Node::is_text).filter_map(|text| text.text()).collect();
    let tight = texts.join(" ").split(',').map(str::trim).collect::<Vec<&str>>().join(",");
    let mut fixes = Vec::new();
    for tuple in tight.split_whitespace() {
        let numbers: Vec<&str> = tuple.split_terminator(',').collect();
        // Some lists have commas between the points as well.
        for point in numbers.chunks(3) {
            fixes.push(fix(point).map_err(|cause| Fault::at(list, cause))?);
        }
    }
    Ok(fixes)
}

/// An empty `gx:coord` is a time at which there was no position.
fn recording(track: Node<'_, '_>) -> Result<Vec<Fix>, Fault> {
    let mut fixes = Vec::new();
    for coord in children(track, "coord") {
        let text = coord.text().unwrap_or_default().replace(',', " ");
        let numbers: Vec<&str> = text.split_whitespace().collect();
        if !numbers.is_empty() {
            fixes.push(fix(&numbers).map_err(|cause| Fault::at(coord, cause))?);
        }
    }
    Ok(fixes)
}

fn fix(numbers: &[&str]) -> Result<Fix, String> {
    let number = |index: usize| numbers.get(index).copied().and_then(decimal);
    match (number(0), number(1)) {
        (Some(longitude), Some(latitude)) => Fix::on_globe(longitude, latitude, number(2)),
        _ => Err(format!("\"{}\" is not a longitude and a latitude", numbers.join(","))),
    }
}
