//! Reads a Wavefront OBJ file as triangles, each group of which has a finish.

use std::collections::HashMap;

use image::RgbaImage;

use super::finish::{Finish, Srgb};
use super::materials::{self, Material, NO_MATERIAL};
use super::mesh::{Mesh, Triangle};
use super::names::{Role, Words};
use super::statements::Statements;
use super::xyz::Xyz;
use super::{ReadBeside, ears};
use crate::world::{Problem, Source};

/// Colours that vary from face to face are cut to these bits, so that there are few groups.
const COLOUR_MASK: u8 = 0xF0;
/// Stands for the cut colour of a face that has none of its own.
const NO_OWN_COLOUR: [i32; 3] = [-1; 3];
/// A texture is sampled toward this many corners of a face, at these shares of the way from its middle.
const MOST_SAMPLED_CORNERS: usize = 6;
const SAMPLED_SHARES: [f32; 3] = [0.15, 0.4, 0.65];
/// In characters.
const LONGEST_NAME: usize = 32;
/// What `tobj` calls an object that has no name.
const UNNAMED: &str = "unnamed_object";

/// In the file's own axes and units.
#[derive(Default)]
pub struct Model {
    pub mesh: Mesh,
    /// For each group.
    pub finishes: Vec<Finish>,
    /// How many the file has.
    pub faces: usize,
    pub is_textured: bool,
    pub warnings: Vec<Problem>,
}

impl Model {
    pub fn read(source: &Source, read_beside: ReadBeside<'_>) -> Result<Self, Problem> {
        let statements = Statements::of(source)?;
        let mut reader = materials::Reader::new(read_beside);
        let materials = reader.materials(&statements, source);

        let indices = statements.materials.iter().cloned().zip(0..);
        let library = |_: &_| Ok((vec![tobj::Material::default(); materials.len()], indices.clone().collect()));
        let loaded = tobj::load_obj_buf(&mut statements.text.as_bytes(), &tobj::LoadOptions::default(), library);
        let (objects, _) = loaded.map_err(|error| Problem::in_file(source.name(), error))?;

        let mut model = Self { warnings: reader.warnings, ..Self::default() };
        for object in &objects {
            model.add(object, object.mesh.material_id.map(|index| &materials[index]));
        }
        if model.faces == 0 {
            let cause = "there are no faces in this file; export a mesh, as points, lines and curves cannot be drawn";
            return Err(Problem::in_file(source.name(), cause));
        }
        Ok(model)
    }

    fn add(&mut self, tobj::Model { name, mesh }: &tobj::Model, material: Option<&Material>) {
        let finish = finish_of(name, material);
        let texture = material.and_then(|material| material.texture.as_deref());
        let texture = texture.filter(|_| mesh.texcoord_indices.len() == mesh.indices.len());
        self.is_textured |= texture.is_some();
        // A layer of colours that has not been painted is white all over.
        let is_painted = mesh.vertex_color.iter().any(|channel| (0.0..1.0).contains(channel) || *channel > 1.0);

        let first_point = self.mesh.points.len();
        let positions = mesh.positions.as_chunks().0.iter();
        self.mesh.points.extend(positions.map(|&[x, y, z]| Xyz::new(x.into(), y.into(), z.into())));

        let mut groups = HashMap::new();
        for corners in corners_of_faces(mesh) {
            let own_colour = match texture {
                Some(texture) => {
                    Some(texture_colour(texture, &mesh.texcoords, &mesh.texcoord_indices[corners.clone()]))
                }
                None if is_painted => vertex_colour(mean(&mesh.vertex_color, &mesh.indices[corners.clone()])),
                None => None,
            };
            let coarse = own_colour
                .map_or(NO_OWN_COLOUR, |Srgb(channels)| channels.map(|channel| (channel & COLOUR_MASK).into()));
            let group = *groups.entry(coarse).or_insert(self.finishes.len());
            if group == self.finishes.len() {
                self.finishes.push(Finish { colour: own_colour.or(finish.colour), ..finish.clone() });
            }
            let points: Vec<usize> = mesh.indices[corners].iter().map(|&index| first_point + index as usize).collect();
            self.add_face(&points, group);
        }
    }

    fn add_face(&mut self, points: &[usize], group: usize) {
        let corners: Vec<Xyz> = points.iter().map(|&point| self.mesh.points[point]).collect();
        for ear in ears::triangles(&corners) {
            self.mesh.triangles.push(Triangle {
                corners: ear.map(|corner| points[corner]),
                group,
                is_two_sided: false,
            });
        }
        self.faces += 1;
    }
}

/// A material's name says more than its object's, as an object called `Body` has windows too.
fn finish_of(object: &str, material: Option<&Material>) -> Finish {
    let material = material.filter(|material| !NO_MATERIAL.contains(&material.name.as_str()));
    let of_object = Words::of(object);
    let of_material = Words::of(material.map_or("", |material| &material.name));
    let own_role = of_material.role().or(material.and_then(|material| material.role));
    let objects_role = of_object.role().filter(|&role| own_role.is_none() && role != Role::Paint);
    let name = match material {
        Some(material) if objects_role.is_none() => &material.name,
        _ if object == UNNAMED => "",
        _ => object,
    };
    Finish {
        name: name.chars().take(LONGEST_NAME).collect(),
        has_material: material.is_some(),
        role: own_role.or(objects_role),
        end: of_material.end().or(of_object.end()),
        colour: material.and_then(|material| material.colour),
    }
}

/// For each face, where its corners are among the mesh's indices.
fn corners_of_faces(mesh: &tobj::Mesh) -> impl Iterator<Item = std::ops::Range<usize>> {
    // A mesh of nothing but triangles lists no counts.
    let mut counts = mesh.face_arities.iter();
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end;
        end += counts.next().map_or(3, |&count| count as usize);
        (end <= mesh.indices.len()).then_some(start..end)
    })
}

/// Of the vectors that `indices` pick from a flat list of `numbers`.
fn mean<const SIZE: usize>(numbers: &[f32], indices: &[u32]) -> [f32; SIZE] {
    let sum = |part: usize| indices.iter().map(|&index| numbers[index as usize * SIZE + part]).sum::<f32>();
    std::array::from_fn(|part| sum(part) / indices.len() as f32)
}

/// Of a few texels between a face's middle and its corners, the one that is most like the others. So a badge or a
/// shut line that happens to lie in the middle does not colour the whole face.
fn texture_colour(texture: &RgbaImage, points: &[f32], corners: &[u32]) -> Srgb {
    let middle: [f32; 2] = mean(points, corners);
    let mut texels = Vec::new();
    for &corner in corners.iter().take(MOST_SAMPLED_CORNERS) {
        let corner: [f32; 2] = mean(points, &[corner]);
        for share in SAMPLED_SHARES {
            texels.push(texel(texture, [0, 1].map(|axis| middle[axis] + (corner[axis] - middle[axis]) * share)));
        }
    }
    let unlikeness = |one: &Srgb| texels.iter().map(|&other| one.distance(other)).sum::<f64>().to_bits();
    texels.iter().copied().min_by_key(unlikeness).expect("a face has corners")
}

/// The picture repeats, and `up` counts from its bottom.
fn texel(texture: &RgbaImage, [across, up]: [f32; 2]) -> Srgb {
    let index = |share: f32, count: u32| ((share.rem_euclid(1.0) * count as f32) as u32).min(count - 1);
    let [red, green, blue, _] = texture.get_pixel(index(across, texture.width()), index(-up, texture.height())).0;
    Srgb([red, green, blue])
}

/// Most programs write 0 to 1, and some 0 to 255.
fn vertex_colour(channels: [f32; 3]) -> Option<Srgb> {
    let full = if channels.iter().any(|&channel| channel > 1.5) { 255.0 } else { 1.0 };
    channels.iter().all(|&channel| channel >= 0.0).then(|| Srgb::of(channels.map(|channel| channel / full)))
}
