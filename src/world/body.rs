//! A car's body: the mesh that its sprites are baked from.
//!
//! A body that has been read is within the limits below, so baking it can neither overflow nor take long.

use serde::Deserialize;

use super::Colour;
use super::values::Choice;
use crate::math::{Fixed, Vec3};

/// How far a point may lie from the origin, in metres: to the side or up, and lengthways.
const REACH: Fixed = Fixed::int(4);
const REACH_LENGTHWAYS: Fixed = Fixed::int(6);
const MAX_FACES: usize = 5000;
const MIN_POINTS: usize = 3;
const MAX_POINTS: usize = 32;
/// The time of a bake grows with the area to fill. In square metres.
const MAX_AREA: Fixed = Fixed::int(500);
/// Less volume than this, in cubic metres, is that of a flat body, which has no inside.
const LEAST_VOLUME: Fixed = Fixed::ratio(1, 1000);

/// The shape of a car. x is right, y up and z forward, in metres, from the ground under the car's middle.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Body {
    /// The paint that it was modelled in. A car has paints of its own, so only a body with no car takes this one.
    pub colour: Option<Colour>,
    faces: Faces,
}

impl Body {
    /// The faces as the file gives them, before mirroring. There is at least one.
    pub fn faces(&self) -> &[Face] {
        &self.faces.0
    }

    /// Whether its faces show from within. The pyramids from its middle to each face then have a negative volume in all.
    pub fn is_inside_out(&self) -> bool {
        let middle = self.middle();
        let mut volume = Fixed::ZERO;
        for face in self.faces() {
            volume += face.volume_from(middle);
            if face.mirror {
                volume += face.volume_from(middle.mirrored());
            }
        }
        volume < -LEAST_VOLUME
    }

    /// The middle of its right tail lamp. A body that shows none shines from where they usually are.
    pub fn tail_lamp(&self) -> Vec3 {
        let is_a_lamp = |face: &Face| matches!(face.material(), Material::Lamp | Material::Filament);
        if self.faces().iter().any(is_a_lamp) {
            return self.middle_of(is_a_lamp);
        }
        let tail = self.faces().iter().flat_map(Face::corners).map(|corner| corner.z).min();
        Vec3 { z: tail.unwrap_or_default(), ..self.middle_of(|_| true) }
    }

    /// The mean of the corners of some of its faces, with the left folded onto the right.
    pub fn middle_of(&self, is_chosen: impl Fn(&Face) -> bool) -> Vec3 {
        mean_on_the_right(self.faces().iter().filter(|face| is_chosen(face)).flat_map(Face::corners))
    }

    /// The mean of the corners, with those of the twins.
    fn middle(&self) -> Vec3 {
        let mut sum = Vec3::default();
        let mut count = 0;
        for face in self.faces() {
            for &corner in face.corners() {
                sum = sum + corner;
                count += 1;
                if face.mirror {
                    sum = sum + corner.mirrored();
                    count += 1;
                }
            }
        }
        Vec3::new(sum.x / count, sum.y / count, sum.z / count)
    }
}

/// The mean of some corners, with the left folded onto the right.
pub fn mean_on_the_right<'a>(corners: impl Iterator<Item = &'a Vec3> + Clone) -> Vec3 {
    let count = (corners.clone().count() as i32).max(1);
    let mut mean = Vec3::default();
    for corner in corners {
        mean = mean + Vec3::new(corner.x.abs() / count, corner.y / count, corner.z / count);
    }
    mean
}

/// A convex, nearly flat polygon. It shows only from the side where its points run anticlockwise.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Face {
    material: Choice<Material>,
    points: Points,
    /// Whether it has a twin on the car's other side.
    #[serde(default = "mirrored_by_default")]
    pub mirror: bool,
}

fn mirrored_by_default() -> bool {
    true
}

impl Face {
    /// What colours it.
    pub fn material(&self) -> Material {
        self.material.0
    }

    pub fn corners(&self) -> &[Vec3] {
        &self.points.0
    }

    /// In square metres. A face that is not convex may be filled across its hollows, so it counts as no less than a
    /// wide triangle among its corners; and one that overlaps itself counts as no more than its box.
    fn area(&self) -> Fixed {
        let fan = self.fan().fold(Fixed::ZERO, |sum, triangle| sum + triangle.length());
        fan.max(self.wide_triangle()).min(self.box_area())
    }

    /// The triangles that fan out from the first corner. Each is a vector as long as its area, toward the side that
    /// shows.
    fn fan(&self) -> impl Iterator<Item = Vec3> {
        self.corners()[1..].windows(2).map(|pair| self.triangle(pair[0], pair[1]))
    }

    fn triangle(&self, second: Vec3, third: Vec3) -> Vec3 {
        let first = self.corners()[0];
        (third - first).cross(second - first) * Fixed::HALF
    }

    /// The area of the largest triangle that has the first corner and the one furthest from it.
    fn wide_triangle(&self) -> Fixed {
        let first = self.corners()[0];
        let corners = self.corners().iter().copied();
        let furthest = corners.clone().max_by_key(|&corner| (corner - first).dot(corner - first)).unwrap_or(first);
        corners.map(|corner| self.triangle(furthest, corner).length()).max().unwrap_or_default()
    }

    /// Of the pyramid from `apex` to this face, in cubic metres. It is negative if the face shows from there.
    fn volume_from(&self, apex: Vec3) -> Fixed {
        let to_face = self.corners()[0] - apex;
        self.fan().fold(Fixed::ZERO, |sum, triangle| sum + triangle.dot(to_face)) / 3
    }

    /// Of three sides of its bounding box. It covers no more than this as seen from anywhere.
    fn box_area(&self) -> Fixed {
        let width = self.extent(|corner| corner.x);
        let height = self.extent(|corner| corner.y);
        let length = self.extent(|corner| corner.z);
        width * height + height * length + length * width
    }

    /// Its size along one axis.
    fn extent(&self, coordinate: fn(&Vec3) -> Fixed) -> Fixed {
        let coordinates = self.corners().iter().map(coordinate);
        coordinates.clone().max().unwrap_or_default() - coordinates.min().unwrap_or_default()
    }
}

fn total_area(faces: &[Face]) -> Fixed {
    faces.iter().fold(Fixed::ZERO, |sum, face| sum + face.area())
}

/// What colours a face. `Paint` and `Metal` are shaded by the light; each of the others is one flat colour.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub enum Material {
    /// The car's paint, in whichever of its six tones the light gives.
    Paint,
    /// Bright metal, from grey to white: bumpers and stripes.
    Metal,
    /// The paint's darkest tone: shut lines and recesses.
    Tone1,
    /// The paint in shadow.
    Tone2,
    /// The paint in half shadow.
    Tone3,
    /// The paint's own colour.
    Tone4,
    /// The paint in full light.
    Tone5,
    /// The paint's highlight.
    Tone6,
    /// Grilles and the underside.
    Black,
    /// Tyres and slats.
    Dark,
    /// Dull metal.
    Grey,
    /// Rims and trim.
    Chrome,
    /// Head lights and plates.
    White,
    /// Windows.
    Glass,
    /// The sky's reflection in a window.
    Glint,
    /// A tail lamp, which brightens under braking.
    Lamp,
    /// The bright core of a tail lamp.
    Filament,
}

impl Material {
    /// As a file has it.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Vec<Face>")]
struct Faces(Vec<Face>);

impl TryFrom<Vec<Face>> for Faces {
    type Error = String;

    fn try_from(faces: Vec<Face>) -> Result<Self, String> {
        if !(1..=MAX_FACES).contains(&faces.len()) {
            return Err(format!("a body needs 1 to {MAX_FACES} faces, but this has {}", faces.len()));
        }
        let area = total_area(&faces);
        if area > MAX_AREA {
            return Err(format!(
                "the faces cover {area:.0} m²; remove hidden ones to get under the limit of {MAX_AREA}"
            ));
        }
        Ok(Self(faces))
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Vec<Vec<Fixed>>")]
struct Points(Vec<Vec3>);

impl TryFrom<Vec<Vec<Fixed>>> for Points {
    type Error = String;

    fn try_from(points: Vec<Vec<Fixed>>) -> Result<Self, String> {
        if !(MIN_POINTS..=MAX_POINTS).contains(&points.len()) {
            return Err(format!("a face needs {MIN_POINTS} to {MAX_POINTS} points, but this has {}", points.len()));
        }
        let mut corners = Vec::new();
        for point in points {
            let [x, y, z] = point[..] else { return Err(format!("{point:?} is not a point [x, y, z]")) };
            for (coordinate, reach) in [(x, REACH), (y, REACH), (z, REACH_LENGTHWAYS)] {
                if !(-reach..=reach).contains(&coordinate) {
                    return Err(format!(
                        "{coordinate} is out of range; coordinates are metres, from -{reach} to {reach}"
                    ));
                }
            }
            corners.push(Vec3::new(x, y, z));
        }
        Ok(Self(corners))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TRIANGLE: &str = r#"{ material = "paint", points = [[0, 0, 0], [0.1, 0, 0], [0, 0.1, 0]] },"#;

    fn parse(faces: &str) -> Result<Body, toml::de::Error> {
        toml::from_str(&format!("faces = [{faces}]"))
    }

    #[test]
    fn a_face_is_mirrored_unless_it_says_otherwise() {
        let body = parse(&format!("{TRIANGLE}{}", TRIANGLE.replace(" }", ", mirror = false }"))).unwrap();
        assert_eq!(body.faces().iter().map(|face| face.mirror).collect::<Vec<_>>(), [true, false]);
    }

    #[test]
    fn a_thin_slanting_face_counts_for_its_own_area_and_not_its_box() {
        // It is 10 m long and 2 cm wide, in a box of 6 m by 8 m.
        let sliver = r#"{ material = "paint", points = [[-3, 0, -4], [3, 0, 4], [3, 0.02, 4], [-3, 0.02, -4]] },"#;
        assert_eq!(total_area(parse(&sliver.repeat(100)).unwrap().faces()).round(), 20);
    }

    #[test]
    fn a_bad_body_is_refused_with_the_reason() {
        for (faces, reason) in [
            (String::new(), "needs 1 to 5000 faces"),
            (TRIANGLE.repeat(5001), "this has 5001"),
            (TRIANGLE.replace("0.1", "4").repeat(80), "cover 640 m²"),
            (TRIANGLE.replace("[0, 0, 0], ", ""), "this has 2"),
            (TRIANGLE.replace("[0, 0, 0], ", &"[0, 0, 0], ".repeat(31)), "this has 33"),
            (TRIANGLE.replace("0.1", "-4.001"), "-4.001 is out of range"),
            (TRIANGLE.replace("[0, 0, 0]", "[0, 0, 6.001]"), "from -6 to 6"),
            (TRIANGLE.replace("[0, 0, 0]", "[0, 0, 0, 1]"), "is not a point"),
            (TRIANGLE.replace("paint", "wood"), "unknown variant"),
            (TRIANGLE.replace(" }", ", mirrored = true }"), "unknown field"),
        ] {
            let error = parse(&faces).unwrap_err();
            assert!(error.message().contains(reason), "{}", error.message());
        }
    }
}
