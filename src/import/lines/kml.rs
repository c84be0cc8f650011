//! KML: the lines, rings, recorded tracks and points of its placemarks, in folders of any depth.

use roxmltree::Node;

use super::number::decimal;
use super::xml::{Fault, children, tag, text_of_child};
use super::{Fix, Found, Line, Units};
use crate::import::median;

/// A placemark is no further than this above its geometry.
const DEEPEST_GEOMETRY: usize = 8;

pub fn read(root: Node<'_, '_>) -> Result<Found, Fault> {
    let mut found = Found::new(Units::Degrees);
    for element in root.descendants() {
        match tag(element) {
            "LineString" => found.lines.push(Line::new(name_of(element), coordinates(element)?)),
            "LinearRing" => found.lines.push(Line::ring(name_of(element), coordinates(element)?)),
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
        for point in numbers.chunks(numbers_in_a_point(&numbers)) {
            fixes.push(fix(point).map_err(|cause| Fault::at(list, cause))?);
        }
    }
    Ok(fixes)
}

/// Some lists have commas between the points as well, and so do not show whether those have heights. But each number is
/// near to the one that stands a point later.
fn numbers_in_a_point(words: &[&str]) -> usize {
    const FEWEST_IN_DOUBT: usize = 6;
    if words.len() < FEWEST_IN_DOUBT || !words.len().is_multiple_of(2) {
        return 3;
    }
    let numbers: Vec<f64> = words.iter().map(|word| decimal(word).unwrap_or_default()).collect();
    let usual_change = |stride: usize| median(numbers.windows(stride + 1).map(|run| (run[stride] - run[0]).abs()));
    if usual_change(2) < usual_change(3) { 2 } else { 3 }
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
