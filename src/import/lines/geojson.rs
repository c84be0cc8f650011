//! GeoJSON: features and geometries in any nesting, as one value or as one on each line.

use serde_json::{Deserializer, Value};

use super::number::{LARGEST, decimal};
use super::{Fix, Found, Line, Units, problem_on};
use crate::import::xy::Xy;
use crate::world::{Problem, Source};

/// Of the sphere that the maps of the web are projected from, in metres.
const MERCATOR_RADIUS: f64 = 6_378_137.0;
const MERCATOR_CODES: [&str; 2] = ["3857", "900913"];
/// One point in this many may be off the globe by mistake. If more are, they are not in degrees.
const POINTS_FOR_A_SLIP: usize = 10;

pub fn read(source: &Source) -> Result<Found, Problem> {
    let mut found = Found::new(Units::Degrees);
    let mut is_mercator = false;
    for value in Deserializer::from_str(source.text()).into_iter::<Value>() {
        let value =
            value.map_err(|error| problem_on(source, error.line(), format_args!("this is not JSON: {error}")))?;
        let system = value["crs"]["properties"]["name"].as_str().unwrap_or_default();
        is_mercator |= MERCATOR_CODES.iter().any(|code| system.ends_with(code));
        gather(&value, None, &mut found).map_err(|cause| Problem::in_file(source.name(), cause))?;
    }
    settle_units(&mut found, is_mercator).map_err(|cause| Problem::in_file(source.name(), cause))?;
    found.join_pieces();
    Ok(found)
}

fn gather(value: &Value, outer_name: Option<&str>, found: &mut Found) -> Result<(), String> {
    let name = name_of(value).or(outer_name);
    let coordinates = &value["coordinates"];
    match value["type"].as_str().unwrap_or_default().to_ascii_lowercase().as_str() {
        "point" if !items(coordinates).is_empty() => found.loose.push(fix(coordinates)?),
        "multipoint" => found.loose.extend(fixes(coordinates)?),
        "linestring" => found.lines.push(Line::new(name, fixes(coordinates)?)),
        "multilinestring" => {
            for (index, part) in items(coordinates).iter().enumerate() {
                found.lines.push(Line { follows: index > 0, ..Line::new(name, fixes(part)?) });
            }
        }
        "polygon" => add_rings(coordinates, name, found)?,
        "multipolygon" => items(coordinates).iter().try_for_each(|polygon| add_rings(polygon, name, found))?,
        // A bare list of positions.
        _ if value[0][0].is_number() => found.lines.push(Line::new(name, fixes(value)?)),
        // Collections and features, and whatever a web service has wrapped them in.
        _ => {
            let members = value.as_object().into_iter().flatten().filter(|(key, _)| *key != "properties");
            for inner in members.map(|(_, member)| member).chain(items(value)) {
                gather(inner, name, found)?;
            }
        }
    }
    Ok(())
}

fn name_of(value: &Value) -> Option<&str> {
    let property = ["name", "Name", "NAME", "title"].iter().find_map(|key| value["properties"][key].as_str());
    property.or(value["name"].as_str())
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn add_rings(polygon: &Value, name: Option<&str>, found: &mut Found) -> Result<(), String> {
    for ring in items(polygon) {
        found.lines.push(Line::ring(name, fixes(ring)?));
    }
    Ok(())
}

fn fixes(positions: &Value) -> Result<Vec<Fix>, String> {
    items(positions).iter().map(fix).collect()
}

fn fix(position: &Value) -> Result<Fix, String> {
    let number = |index: usize| {
        let number = position[index].as_f64().or_else(|| decimal(position[index].as_str()?));
        number.filter(|number| number.abs() <= LARGEST)
    };
    match (number(0), number(1)) {
        (Some(x), Some(y)) => Ok(Fix { at: Xy::new(x, y), height: number(2), width: None }),
        _ => Err(format!("{:.60} is not a position, like [7.42, 43.73]", position.to_string())),
    }
}

/// The standard allows only degrees, but map programs save a layer in whichever projection it has.
fn settle_units(found: &mut Found, is_mercator: bool) -> Result<(), String> {
    let of_lines = found.lines.iter_mut().flat_map(|line| &mut line.fixes);
    let fixes: Vec<&mut Fix> = of_lines.chain(&mut found.loose).collect();
    let is_off_the_globe = |at: Xy| at.x.abs().max(at.y.abs()) > 180.0 && at.y.abs() > 90.0;
    let off_the_globe = fixes.iter().filter(|fix| is_off_the_globe(fix.at)).count();
    if !is_mercator && off_the_globe * POINTS_FOR_A_SLIP > fixes.len() {
        found.units = Units::Metres;
        found.notes.push("the coordinates are too large for degrees, and are read as metres".to_owned());
        return Ok(());
    }
    for fix in fixes {
        let Xy { x: longitude, y: latitude } = if is_mercator { from_mercator(fix.at) } else { fix.at };
        *fix = Fix::on_globe(longitude, latitude, fix.height)
            .map_err(|cause| format!("{cause}; GeoJSON has the longitude first"))?;
    }
    Ok(())
}

fn from_mercator(metres: Xy) -> Xy {
    let Xy { x, y } = metres * (1.0 / MERCATOR_RADIUS);
    Xy::new(x.to_degrees(), y.sinh().atan().to_degrees())
}
