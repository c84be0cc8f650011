//! Puts a model on the road: the right way up, facing forward, and of a car's size.

use std::fmt;
use std::str::FromStr;

use super::Options;
use super::mesh::Mesh;
use super::names::{End, Role};
use super::obj::Model;
use super::xyz::{Cuboid, Xyz};

/// The model is made as large as fits in this, in metres. Every car collides as 2 m by 4.2 m.
const ROOM: Xyz = Xyz::new(2.2, 2.4, 4.3);
/// A shell is flat if it is thinner than this share of its length.
const FLAT: f64 = 0.05;
/// A flat shell is a floor or a backdrop if it is so many times as large as all the rest, both ways.
const BACKDROP: f64 = 1.15;
const MOST_BACKDROPS: usize = 4;
/// A model stands on end if it is so many times as tall as it is long or wide.
const ON_END: f64 = 1.3;
/// It lies across the usual axis if it is so many times as long that way.
const CROSSWISE: f64 = 1.1;
/// A clue to the front counts if it lies this share of the length from the middle.
const CLEAR_CLUE: f64 = 0.12;
/// Red that covers less than this share of a model is likely its tail lamps.
const LAMPS_SHARE: f64 = 0.03;

/// A direction along one of a file's axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axis(Xyz);

impl Axis {
    const NAMED: [(&str, Xyz); 3] = [("x", Xyz::X), ("y", Xyz::Y), ("z", Xyz::Z)];

    pub fn is_square_to(self, other: Self) -> bool {
        self.0.dot(other.0) == 0.0
    }

    fn opposite(self) -> Self {
        Self(-self.0)
    }

    fn extent_of(self, bounds: Cuboid) -> f64 {
        self.0.dot(bounds.size()).abs()
    }
}

impl FromStr for Axis {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let letter = text.strip_prefix(['+', '-']).unwrap_or(text);
        let named = Self::NAMED.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(letter));
        let (_, axis) = named.ok_or("write x, y or z, or -x, -y or -z")?;
        Ok(Self(if text.starts_with('-') { -axis } else { axis }))
    }
}

impl fmt::Display for Axis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, axis) in Self::NAMED {
            match axis.dot(self.0) {
                1.0 => f.write_str(name)?,
                -1.0 => write!(f, "-{name}")?,
                _ => {}
            }
        }
        Ok(())
    }
}

/// Takes the model into a body's space, and adds what it did to `changes`.
pub fn place(model: &mut Model, options: &Options, changes: &mut Vec<String>) -> Result<(), &'static str> {
    let mut backdrops = 0;
    while backdrops < MOST_BACKDROPS && remove_backdrop(&mut model.mesh) {
        backdrops += 1;
    }
    if backdrops > 0 {
        changes.push("left out a flat floor or backdrop that is larger than the car".to_owned());
    }
    let bounds = model.mesh.bounds();
    let up = options.up.unwrap_or_else(|| likely_up(bounds, options.forward));
    if options.up.is_none() && up != Axis(Xyz::Y) {
        changes.push(format!("took {up} as up, as it would stand on end otherwise; --up y keeps it so"));
    }
    let forward = options.forward.unwrap_or_else(|| {
        let (forward, reason) = likely_forward(model, up);
        let other = forward.opposite();
        changes.push(format!("took {forward} as forward, {reason}; if it drives backward, add --forward {other}"));
        forward
    });

    // The file's axes are right-handed and a body's are not, so this keeps the car from being mirrored.
    let right = Axis(forward.0.cross(up.0));
    let size = Xyz::new(right.extent_of(bounds), up.extent_of(bounds), forward.extent_of(bounds));
    let scale = (ROOM.x / size.x).min(ROOM.y / size.y).min(ROOM.z / size.z);
    if !scale.is_finite() {
        return Err("all of this model lies at one point");
    }
    for point in &mut model.mesh.points {
        let offset = *point - bounds.middle();
        *point = Xyz::new(offset.dot(right.0), offset.dot(up.0) + size.y / 2.0, offset.dot(forward.0)) * scale;
    }
    let factor = if scale < 0.1 { format!("1/{:.0}", 1.0 / scale) } else { format!("{scale:.2}") };
    changes.push(format!("scaled it by {factor}, and stood it on the road"));
    Ok(())
}

/// Returns whether there was one.
fn remove_backdrop(mesh: &mut Mesh) -> bool {
    let mut shells = mesh.shells();
    let diagonal = |index: &usize| shells[*index].bounds.size().length();
    let Some(index) = (0..shells.len()).max_by(|one, other| diagonal(one).total_cmp(&diagonal(other))) else {
        return false;
    };
    let largest = shells.swap_remove(index);
    let rest =
        shells.iter().flat_map(|shell| [shell.bounds.low, shell.bounds.high]).fold(Cuboid::EMPTY, Cuboid::including);

    let length = largest.bounds.size().length();
    let axes = [Xyz::X, Xyz::Y, Xyz::Z].map(Axis);
    let is_thin = |axis: &&Axis| axis.extent_of(largest.bounds) < FLAT * length;
    let is_wide = |axis: &&Axis| axis.extent_of(largest.bounds) > BACKDROP * axis.extent_of(rest);
    let is_backdrop = !shells.is_empty()
        && axes.iter().filter(is_thin).count() == 1
        && axes.iter().all(|axis| is_thin(&axis) || is_wide(&axis));
    if is_backdrop {
        mesh.remove(&largest.triangles);
    }
    is_backdrop
}

/// It is y, unless the car is longest that way. Then the file has z up, as Blender itself has.
fn likely_up(bounds: Cuboid, forward: Option<Axis>) -> Axis {
    let size = bounds.size();
    let is_along_y = match forward {
        Some(forward) => !forward.is_square_to(Axis(Xyz::Y)),
        None => size.y > ON_END * size.x.max(size.z),
    };
    Axis(if is_along_y { Xyz::Z } else { Xyz::Y })
}

/// A car is longer than it is wide, which leaves two ways. Returns the likelier, and why.
fn likely_forward(model: &Model, up: Axis) -> (Axis, &'static str) {
    let bounds = model.mesh.bounds();
    let mut level = [-Xyz::Z, Xyz::Y, Xyz::X].map(Axis).into_iter().filter(|axis| axis.is_square_to(up));
    let (first, second) = level.next().zip(level.next()).expect("two axes are square to a third");
    let usual = if second.extent_of(bounds) > CROSSWISE * first.extent_of(bounds) { second } else { first };

    let mut named = Clue::default();
    let mut red = Clue::default();
    for triangle in &model.mesh.triangles {
        let finish = &model.finishes[triangle.group];
        let area = model.mesh.area_of(triangle).length();
        let ahead = (model.mesh.middle_of(triangle) - bounds.middle()).dot(usual.0) / usual.extent_of(bounds);
        match finish.end {
            Some(End::Front) => named.add(ahead, area),
            Some(End::Rear) => named.add(-ahead, area),
            None => {}
        }
        if finish.colour.is_some_and(|colour| colour.is_red()) && finish.role.is_none_or(|role| role == Role::Lamp) {
            red.add(-ahead, area);
        }
    }
    let are_lamps = red.area < LAMPS_SHARE * model.mesh.area();
    match (named.verdict(usual), red.verdict(usual).filter(|_| are_lamps)) {
        (Some(forward), _) => (forward, "by the names of its parts"),
        (None, Some(forward)) => (forward, "by its red lamps"),
        (None, None) => (usual, "as nothing says otherwise"),
    }
}

/// Surfaces that should lie ahead of the middle, and how far they do.
#[derive(Default)]
struct Clue {
    moment: f64,
    area: f64,
}

impl Clue {
    fn add(&mut self, ahead: f64, area: f64) {
        self.moment += ahead * area;
        self.area += area;
    }

    fn verdict(&self, usual: Axis) -> Option<Axis> {
        let is_clear = self.moment.abs() > CLEAR_CLUE * self.area;
        is_clear.then(|| if self.moment > 0.0 { usual } else { usual.opposite() })
    }
}
