//! The options of `import`.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::Format;
use crate::import::body::Axis;
use crate::import::{Column, LENGTHS};
use crate::world::track::Draft;

#[derive(clap::Args)]
pub struct ImportArgs {
    /// A road in GPX, TCX, GeoJSON, KML, KMZ, CSV or SVG, or a model of a car in OBJ
    pub file: PathBuf,
    /// Where to save it
    #[arg(long, value_name = "F.toml", required_unless_present = "list")]
    pub out: Option<PathBuf>,
    /// What the menus call it [default: its name in the file]
    #[arg(long)]
    pub name: Option<String>,
    #[command(flatten)]
    pub format: Format,
    #[command(flatten)]
    pub road: RoadArgs,
    #[command(flatten)]
    pub body: BodyArgs,
}

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Roads")]
pub struct RoadArgs {
    /// List the lines in the file, and make nothing
    #[arg(long, conflicts_with = "out")]
    pub list: bool,
    /// The line to take, by its number or its name in --list [default: the longest]
    #[arg(long, value_name = "LINE")]
    pub line: Option<String>,
    /// Make an open road, even if the line's ends are near each other
    #[arg(long, conflicts_with = "is_loop")]
    pub open: bool,
    /// Make a loop, even if they are not
    #[arg(long = "loop")]
    pub is_loop: bool,
    /// Scale the road to this length [default: its own, or 3000 for a drawing]
    #[arg(long, value_name = "METRES", value_parser = parse_length)]
    pub length: Option<f64>,
    /// Leave out what comes before this distance along the line
    #[arg(long, value_name = "METRES", value_parser = parse_distance)]
    pub from: Option<f64>,
    /// Leave out what comes after this one
    #[arg(long, value_name = "METRES", value_parser = parse_distance)]
    pub to: Option<f64>,
    /// Run the road the other way
    #[arg(long)]
    pub reverse: bool,
    /// Leave out the heights
    #[arg(long)]
    pub flat: bool,
    /// The width of the tarmac [default: the file's, or 8 to 12]
    #[arg(long, value_name = "METRES", value_parser = parse_width)]
    pub width: Option<f64>,
    /// The theme to race it in
    #[arg(long, value_name = "ID")]
    pub theme: Option<String>,
    /// What a CSV file's columns are, in order: lat, lon, x, y, height, width or skip [default: by its header]
    #[arg(long, value_name = "lon,lat", value_delimiter = ',')]
    pub columns: Vec<Column>,
}

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Cars")]
pub struct BodyArgs {
    /// The way that the model's nose points: x, y, z, -x, -y or -z [default: by its lamps and names, or -z]
    #[arg(long, value_name = "AXIS", allow_hyphen_values = true)]
    pub forward: Option<Axis>,
    /// The way that its roof points [default: y]
    #[arg(long, value_name = "AXIS", allow_hyphen_values = true)]
    pub up: Option<Axis>,
    /// Also save a car that has this body, to tune and to put in the garage
    #[arg(long, value_name = "F.toml")]
    pub save_car: Option<PathBuf>,
}

fn parse_length(text: &str) -> Result<f64, String> {
    metres_within(text, LENGTHS)
}

fn parse_distance(text: &str) -> Result<f64, String> {
    const ROUND_THE_WORLD: f64 = 40_000_000.0;
    metres_within(text, 0.0..=ROUND_THE_WORLD)
}

fn parse_width(text: &str) -> Result<f64, String> {
    metres_within(text, *Draft::WIDTHS.start() as f64..=*Draft::WIDTHS.end() as f64)
}

fn metres_within(text: &str, limits: RangeInclusive<f64>) -> Result<f64, String> {
    let metres = text.trim().parse().ok().filter(|metres| limits.contains(metres));
    metres.ok_or_else(|| format!("write a number of metres, from {} to the limit of {}", limits.start(), limits.end()))
}
