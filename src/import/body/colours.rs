//! Brings a model's colours into a car's palette: the paint, its tones, five greys, glass and tail lamps.

use std::collections::BTreeSet;

use super::finish::{Finish, Hues, Srgb};
use super::mesh::Mesh;
use super::names::Role;
use super::xyz::Xyz;
use crate::world::body::Material;

/// Colours as near as this to the main one are the paint too.
const SAME_COLOUR: f64 = 0.16;
/// In degrees.
const SAME_HUE: f64 = 18.0;
/// How much more a bright colour counts for being the paint than a grey, and a material that is called paint.
const COLOURFUL_WEIGHT: f64 = 2.5;
const NAMED_WEIGHT: f64 = 5.0;
/// Only so many of the groups that are seen the most can give the paint.
const MOST_CANDIDATES: usize = 200;
/// A lamp or a window that is more than this share of what is seen is the car itself, with a misleading name.
const LARGEST_FITTING: f64 = 0.6;
/// The share of the half length past which a surface is at an end of the car.
const END: f64 = 0.7;
/// The share of the height over which a surface may be a window.
const WAIST: f64 = 0.5;
/// In luma: how light a head lamp is at least, and a stripe.
const DIMMEST_HEAD_LAMP: f64 = 0.8;
const DIMMEST_STRIPE: f64 = 0.25;
/// The report gives this many names for one material.
const MOST_NAMES: usize = 4;

pub struct Colouring {
    /// For each of the mesh's new groups.
    pub materials: Vec<Material>,
    /// The colour that has become the paint.
    pub paint: Option<Srgb>,
}

/// Regroups the mesh by materials. `seen` is how many pixels there are of each triangle.
pub fn colour(mesh: &mut Mesh, finishes: &[Finish], seen: &[u32], changes: &mut Vec<String>) -> Colouring {
    let mut pixels = vec![0.0; finishes.len()];
    for (triangle, &seen) in mesh.triangles.iter().zip(seen) {
        pixels[triangle.group] += f64::from(seen);
    }
    let painter = Painter { main: &finishes[main_group(finishes, &pixels)], reach: mesh.bounds().high };

    let mut materials = Vec::new();
    let mut names: Vec<BTreeSet<String>> = Vec::new();
    for index in 0..mesh.triangles.len() {
        let triangle = &mesh.triangles[index];
        let finish = &finishes[triangle.group];
        let material = painter.material(finish, mesh.middle_of(triangle));
        let group = materials.iter().position(|&known| known == material).unwrap_or_else(|| {
            materials.push(material);
            names.push(BTreeSet::new());
            materials.len() - 1
        });
        if !finish.name.is_empty() {
            names[group].insert(format!("\"{}\"", finish.name));
        }
        mesh.triangles[index].group = group;
    }

    changes.extend(materials.iter().zip(&names).map(|(&material, names)| described(material, names)));
    for (material, parts) in [(Material::Glass, "windows"), (Material::Lamp, "tail lamps")] {
        if !materials.contains(&material) {
            changes.push(format!("found no {parts}; to have them, call their material \"{}\"", material.name()));
        }
    }
    Colouring { materials, paint: painter.main.colour }
}

/// The one with the most of its colour in sight.
fn main_group(finishes: &[Finish], pixels: &[f64]) -> usize {
    let total: f64 = pixels.iter().sum();
    let mut groups: Vec<usize> = (0..finishes.len()).collect();
    groups.sort_by_key(|&group| std::cmp::Reverse(pixels[group] as u64));
    groups.truncate(MOST_CANDIDATES);

    let score = |candidate: usize| {
        let finish = &finishes[candidate];
        let is_alike = |other: &Finish| other.role == finish.role && is_same_colour(finish, other);
        let alike: f64 = groups.iter().filter(|&&group| is_alike(&finishes[group])).map(|&group| pixels[group]).sum();
        let for_its_name = match finish.role {
            Some(Role::Paint) => NAMED_WEIGHT,
            Some(_) if alike < LARGEST_FITTING * total => 0.0,
            _ => 1.0,
        };
        let for_its_colour = if finish.colour.and_then(Srgb::hue).is_some() { COLOURFUL_WEIGHT } else { 1.0 };
        // Its own pixels settle which of several shades stands for them all.
        (alike + pixels[candidate]) * for_its_name * for_its_colour
    };
    groups.iter().copied().min_by_key(|&group| std::cmp::Reverse(score(group) as u64)).unwrap_or(0)
}

fn is_same_colour(one: &Finish, other: &Finish) -> bool {
    match (one.colour, other.colour) {
        (Some(one), Some(other)) => one.distance(other) <= SAME_COLOUR,
        (None, None) => one.name == other.name || (!one.has_material && !other.has_material),
        _ => false,
    }
}

struct Painter<'a> {
    main: &'a Finish,
    /// The body's greatest x, y and z.
    reach: Xyz,
}

impl Painter<'_> {
    fn material(&self, finish: &Finish, position: Xyz) -> Material {
        let is_main = is_same_colour(finish, self.main);
        match (finish.role, finish.colour) {
            (role, _) if is_main && role == self.main.role => Material::Paint,
            (Some(Role::Lamp), _) if position.z > 0.0 => Material::White,
            (Some(Role::Lamp), Some(colour)) if colour.is_among(Hues::AMBER) => Material::Filament,
            (Some(Role::Lamp), _) => Material::Lamp,
            (Some(Role::Glass), _) => Material::Glass,
            (Some(Role::Chrome), _) => Material::Chrome,
            (Some(Role::Wheel), Some(colour)) if !is_main => grey_like(colour),
            (Some(Role::Tyre | Role::Wheel), _) => Material::Dark,
            _ if is_main => Material::Paint,
            (_, Some(colour)) => self.nearest_to(colour, position),
            (None, None) if finish.has_material => Material::Dark,
            (_, None) => Material::Paint,
        }
    }

    /// For a colour that is not the paint's, and has no name to go by.
    fn nearest_to(&self, colour: Srgb, position: Xyz) -> Material {
        let paint = self.main.colour;
        let paints_hues = paint.and_then(Srgb::hue).map(|middle| Hues { middle, either_way: SAME_HUE });
        let is_of_paints_hue = paints_hues.is_some_and(|hues| colour.is_among(hues));
        let is_bluish = colour.is_among(Hues::BLUISH);
        let is_high = position.y > WAIST * self.reach.y;
        let is_at_the_tail = position.z < -END * self.reach.z;
        let is_at_the_nose = position.z > END * self.reach.z;
        match paint {
            _ if colour.is_red() && is_at_the_tail && !is_of_paints_hue => Material::Lamp,
            _ if colour.luma() > DIMMEST_HEAD_LAMP && is_at_the_nose => Material::White,
            Some(paint) if is_of_paints_hue && colour.chroma() > paint.chroma() / 2.0 => {
                tone(colour.luma() / paint.luma())
            }
            _ if is_bluish && is_high => Material::Glass,
            Some(paint) if is_of_paints_hue && colour.luma() < paint.luma() => tone(colour.luma() / paint.luma()),
            // A second colour is a stripe, which must stand out from the paint.
            _ if colour.hue().is_some() && colour.luma() > DIMMEST_STRIPE => Material::Metal,
            _ => grey_like(colour),
        }
    }
}

/// For a colour that is so many times as light as the paint.
fn tone(lightness: f64) -> Material {
    match lightness {
        ..0.35 => Material::Tone1,
        ..0.65 => Material::Tone2,
        ..1.5 => Material::Paint,
        _ => Material::Tone6,
    }
}

fn grey_like(colour: Srgb) -> Material {
    match colour.luma() {
        ..0.1 => Material::Black,
        ..0.3 => Material::Dark,
        ..0.58 => Material::Grey,
        _ => Material::Metal,
    }
}

/// `glass: "Windows", "Visor"`
fn described(material: Material, names: &BTreeSet<String>) -> String {
    let mut shown: Vec<&str> = names.iter().take(MOST_NAMES).map(String::as_str).collect();
    if names.len() > MOST_NAMES {
        shown.push("and others");
    }
    let source = if shown.is_empty() { "faces with no name".to_owned() } else { shown.join(", ") };
    format!("made {} of {source}", material.name())
}
