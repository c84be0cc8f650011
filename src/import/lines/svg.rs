//! SVG: the outlines of the shapes that show, through their transforms, and with y turned to point up.

use std::collections::HashMap;

use roxmltree::Node;
use svgtypes::{
    Length, LengthUnit, PathParser, PathSegment, PointsParser, SimplePathSegment, SimplifyingPathParser, Transform,
};

use super::number::LARGEST;
use super::xml::{Fault, tag, text_of_child};
use super::{Fix, Found, Line, Units};
use crate::import::xy::Xy;

/// A curve becomes this many straight sides, or the fewer in a file of more bytes than `LARGE_FILE`.
const SIDES_OF_A_CURVE: u32 = 24;
const FEWER_SIDES: u32 = 3;
const LARGE_FILE: usize = 1 << 20;
/// Of elements and points. `use` can multiply both without end.
const MOST_WORK: usize = 5_000_000;
/// Reading this many bytes of a path is as much work as a point.
const BYTES_FOR_A_POINT: usize = 16;
const TOO_LARGE: &str = "a number in this shape is too large";

/// An element that is still to be read, and the transform from its parent to the page.
struct Pending<'a, 'input> {
    element: Node<'a, 'input>,
    to_page: Transform,
    /// A `use` refers to it.
    is_used: bool,
}

pub fn read(root: Node<'_, '_>) -> Result<Found, Fault> {
    let by_id: HashMap<&str, Node<'_, '_>> =
        root.descendants().filter_map(|element| Some((element.attribute("id")?, element))).collect();
    let sides = if root.range().len() > LARGE_FILE { FEWER_SIDES } else { SIDES_OF_A_CURVE };
    let y_up = Transform::new(1.0, 0.0, 0.0, -1.0, 0.0, 0.0);
    let mut found = Found::new(Units::Drawing);
    let mut stack = vec![Pending { element: root, to_page: y_up, is_used: false }];
    let mut work = 0;
    while let Some(Pending { element, to_page, is_used }) = stack.pop() {
        work += 1;
        if work + stack.len() > MOST_WORK {
            return Err(Fault::at(element, "the drawing has more than the limit of 5,000,000 shapes and points"));
        }
        if is_hidden(element) {
            continue;
        }
        let own = element.attribute("transform").and_then(|text| text.parse().ok()).unwrap_or_default();
        let to_page = combined(to_page, own);
        let is_group = matches!(tag(element), "svg" | "g" | "a" | "switch") || (is_used && tag(element) == "symbol");
        if is_group {
            stack.extend(element.children().rev().map(|element| Pending { element, to_page, is_used: false }));
        } else if tag(element) == "use" {
            let Xy { x, y } = pair(element, "x", "y");
            let to_page = combined(to_page, Transform::new(1.0, 0.0, 0.0, 1.0, x, y));
            let link = element.attributes().find(|attribute| attribute.name() == "href");
            let target = link.and_then(|link| by_id.get(link.value().strip_prefix('#')?));
            stack.extend(target.map(|&element| Pending { element, to_page, is_used: true }));
        } else if let Some(data) = path_data(element) {
            let is_plain_shape = matches!(tag(element), "rect" | "circle" | "ellipse");
            work += data.len() / BYTES_FOR_A_POINT;
            for outline in outlines(&data, sides).map_err(|cause| Fault::at(element, cause))? {
                let fixes: Vec<Fix> = outline.iter().map(|&point| Fix::plain(applied(to_page, point))).collect();
                if !fixes.iter().all(|fix| fix.at.length() <= LARGEST) {
                    return Err(Fault::at(element, TOO_LARGE));
                }
                work += fixes.len();
                found.lines.push(Line { is_plain_shape, ..Line::new(name_of(element), fixes) });
            }
        }
    }
    found.join_pieces();
    Ok(found)
}

fn is_hidden(element: Node<'_, '_>) -> bool {
    let style = element.attribute("style").unwrap_or_default().replace(' ', "");
    let is_hidden_by_style = style.contains("display:none") || style.contains("visibility:hidden");
    is_hidden_by_style
        || element.attribute("display") == Some("none")
        || element.attribute("visibility") == Some("hidden")
}

fn name_of<'a>(element: Node<'a, '_>) -> Option<&'a str> {
    let label = element.attributes().find(|attribute| attribute.name() == "label").map(|label| label.value());
    label.or(text_of_child(element, "title")).or(element.attribute("id"))
}

/// `inner`, and then `outer`.
fn combined(outer: Transform, inner: Transform) -> Transform {
    let turned = |x: f64, y: f64| applied(Transform { e: 0.0, f: 0.0, ..outer }, Xy::new(x, y));
    let x_axis = turned(inner.a, inner.b);
    let y_axis = turned(inner.c, inner.d);
    let origin = applied(outer, Xy::new(inner.e, inner.f));
    Transform::new(x_axis.x, x_axis.y, y_axis.x, y_axis.y, origin.x, origin.y)
}

fn applied(Transform { a, b, c, d, e, f }: Transform, Xy { x, y }: Xy) -> Xy {
    Xy::new(a * x + c * y + e, b * x + d * y + f)
}

/// A share of the page counts as none: only a background is measured so.
fn length(element: Node<'_, '_>, key: &str) -> Option<f64> {
    let length: Length = element.attribute(key)?.trim().parse().ok()?;
    (length.unit != LengthUnit::Percent).then_some(length.number)
}

fn pair(element: Node<'_, '_>, x: &str, y: &str) -> Xy {
    Xy::new(length(element, x).unwrap_or_default(), length(element, y).unwrap_or_default())
}

/// Any shape as the `d` of a path, which is how the standard defines them.
fn path_data(shape: Node<'_, '_>) -> Option<String> {
    let corners = || {
        let points = PointsParser::from(shape.attribute("points").unwrap_or_default());
        points.map(|(x, y)| format!(" {x} {y}")).collect::<String>()
    };
    let ellipse = |radii: Xy| rounded_box(pair(shape, "cx", "cy") - radii, radii * 2.0, radii);
    match tag(shape) {
        "path" => shape.attribute("d").map(str::to_owned),
        "polyline" => Some(format!("M{}", corners())),
        "polygon" => Some(format!("M{}Z", corners())),
        "line" => {
            let from = pair(shape, "x1", "y1");
            let to = pair(shape, "x2", "y2");
            Some(format!("M{} {} {} {}", from.x, from.y, to.x, to.y))
        }
        "circle" => Some(ellipse(pair(shape, "r", "r"))),
        "ellipse" => Some(ellipse(pair(shape, "rx", "ry"))),
        "rect" => {
            let size = Xy::new(length(shape, "width")?, length(shape, "height")?);
            let rx = length(shape, "rx").or(length(shape, "ry")).unwrap_or_default();
            let ry = length(shape, "ry").unwrap_or(rx);
            Some(rounded_box(pair(shape, "x", "y"), size, Xy::new(rx.min(size.x / 2.0), ry.min(size.y / 2.0))))
        }
        _ => None,
    }
}

/// Clockwise on the page, from its top side.
fn rounded_box(corner: Xy, size: Xy, radii: Xy) -> String {
    let Xy { x: rx, y: ry } = radii;
    let Xy { x: across, y: down } = size - radii * 2.0;
    let arc = |x: f64, y: f64| format!("a{rx} {ry} 0 0 1 {x} {y}");
    let right = format!("h{across}{}v{down}{}", arc(rx, ry), arc(-rx, ry));
    let left = format!("h{}{}v{}{}", -across, arc(-rx, -ry), -down, arc(rx, -ry));
    format!("M{} {}{right}{left}Z", corner.x + rx, corner.y)
}

/// The corners of each subpath. Like a browser, it keeps what comes before a mistake.
fn outlines(data: &str, sides: u32) -> Result<Vec<Vec<Xy>>, &'static str> {
    // The larger an arc is, the more curves the parser makes of it.
    let is_huge_arc = |segment: PathSegment| match segment {
        PathSegment::EllipticalArc { rx, ry, x, y, .. } => [rx, ry, x, y].iter().any(|number| number.abs() > LARGEST),
        _ => false,
    };
    if PathParser::from(data).map_while(Result::ok).any(is_huge_arc) {
        return Err(TOO_LARGE);
    }

    let mut outlines = Vec::new();
    let mut outline: Vec<Xy> = Vec::new();
    let mut pen = Xy::default();
    let curve =
        |controls: [Xy; 4]| (1..=sides).map(move |side| Xy::on_bezier(controls, f64::from(side) / f64::from(sides)));
    for segment in SimplifyingPathParser::from(data).map_while(Result::ok).take(MOST_WORK) {
        match segment {
            SimplePathSegment::MoveTo { x, y } => outlines.push(std::mem::replace(&mut outline, vec![Xy::new(x, y)])),
            SimplePathSegment::LineTo { x, y } => outline.push(Xy::new(x, y)),
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                outline.extend(curve([pen, Xy::new(x1, y1), Xy::new(x2, y2), Xy::new(x, y)]));
            }
            SimplePathSegment::Quadratic { x1, y1, x, y } => {
                // The cubic of the same shape has its controls two thirds of the way to this one.
                let control = Xy::new(x1, y1);
                let end = Xy::new(x, y);
                outline.extend(curve([pen, pen.lerp(control, 2.0 / 3.0), end.lerp(control, 2.0 / 3.0), end]));
            }
            SimplePathSegment::ClosePath => outline.extend(outline.first().copied()),
        }
        pen = outline.last().copied().unwrap_or_default();
        if pen.length() > LARGEST {
            return Err(TOO_LARGE);
        }
    }
    outlines.push(outline);
    outlines.retain(|outline| outline.len() > 1);
    Ok(outlines)
}
