//! Parses XML, forgiving the slips that real programs make, and hands it to the reader that its root calls for.

use std::borrow::Cow;
use std::fmt::Display;

use roxmltree::{Document, Error, Node, ParsingOptions};

use super::{Found, gpx, kml, no_road, problem_on, svg, tcx};
use crate::world::{Problem, Source};

/// Of the prefixes that a file uses without declaring them.
const MOST_UNDECLARED: usize = 8;

/// What is wrong with an element.
pub struct Fault {
    /// The byte at which it starts.
    offset: usize,
    cause: String,
}

impl Fault {
    pub fn at(element: Node<'_, '_>, cause: impl Display) -> Self {
        Self { offset: element.range().start, cause: cause.to_string() }
    }
}

pub fn read(source: &Source) -> Result<Found, Problem> {
    let mut text = without_late_declaration(source.text());
    let mut declared = 0;
    loop {
        // Illustrator writes a DOCTYPE, with entities. The parser limits their growth, and fetches nothing.
        let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
        let prefix = match Document::parse_with_options(&text, options) {
            Ok(document) => return read_root(&document, source),
            Err(Error::UnknownNamespace(prefix, _)) if declared < MOST_UNDECLARED => prefix,
            Err(Error::UnclosedRootNode | Error::UnexpectedEndOfStream) => {
                return Err(problem_on(source, text.lines().count(), "the file is cut short here; export it again"));
            }
            Err(error) => {
                return Err(problem_on(source, error.pos().row as usize, format_args!("this is not XML: {error}")));
            }
        };
        declare(&prefix, text.to_mut());
        declared += 1;
    }
}

/// The declaration says nothing that is needed, and is an error after a space or an empty line. Its line ends
/// stay, so that the lines keep their numbers.
fn without_late_declaration(text: &str) -> Cow<'_, str> {
    let is_late = !text.starts_with('<') && text.trim_start().starts_with("<?xml ");
    match (text.find('<'), text.find("?>")) {
        (Some(start), Some(end)) if is_late => {
            let line_ends = "\n".repeat(text[start..end].matches('\n').count());
            [&text[..start], line_ends.as_str(), &text[end + "?>".len()..]].concat().into()
        }
        _ => text.into(),
    }
}

/// Adds a namespace to the root.
fn declare(prefix: &str, text: &mut String) {
    let mut tags = text.match_indices('<').map(|(start, _)| start + 1);
    let root = tags.find(|&name| text[name..].starts_with(char::is_alphabetic)).unwrap_or_default();
    let name_length = text[root..].find(|letter: char| letter.is_whitespace() || letter == '>').unwrap_or_default();
    text.insert_str(root + name_length, &format!(" xmlns:{prefix}=\"{prefix}\""));
}

fn read_root(document: &Document<'_>, source: &Source) -> Result<Found, Problem> {
    let root = document.root_element();
    let found = match tag(root) {
        "gpx" => gpx::read(root),
        "TrainingCenterDatabase" => tcx::read(root),
        "kml" | "Document" | "Folder" | "Placemark" => kml::read(root),
        // A database writes a geometry as KML with nothing round it.
        "MultiGeometry" | "Polygon" | "LineString" | "LinearRing" => kml::read(root),
        "svg" => svg::read(root),
        other => {
            return Err(no_road(source, &format!("it is XML of the kind <{other}>, and not GPX, TCX, KML or SVG")));
        }
    };
    found.map_err(|fault| problem_on(source, document.text_pos_at(fault.offset).row as usize, fault.cause))
}

/// An element's name, in whichever namespace.
pub fn tag<'a>(element: Node<'a, '_>) -> &'a str {
    element.tag_name().name()
}

pub fn children<'a, 'input>(parent: Node<'a, 'input>, name: &'static str) -> impl Iterator<Item = Node<'a, 'input>> {
    parent.children().filter(move |&child| tag(child) == name)
}

pub fn text_of_child<'a>(parent: Node<'a, '_>, name: &'static str) -> Option<&'a str> {
    children(parent, name).next()?.text()
}
