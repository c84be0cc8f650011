//! A car's body: the mesh that its sprites are baked from.
//!
//! A body that has been read is within the limits below, so baking it can neither overflow nor take long.

use serde::Deserialize;

use super::values::Choice;
use crate::math::{Fixed, Vec3};

/// How far a point may lie from the origin along each axis, in metres.
const REACH: Fixed = Fixed::int(4);
const MAX_FACES: usize = 5000;
const MIN_POINTS: usize = 3;
const MAX_POINTS: usize = 32;
/// The time of a bake grows with the surface to fill. In square metres; a built-in body has about 40.
const MAX_SURFACE: Fixed = Fixed::int(500);

/// The shape of a car. x is right, y up and z forward, in metres, from the ground under the car's middle.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Body {
    faces: Faces,
}

impl Body {
    /// The faces as the file gives them, before mirroring. There is at least one.
    pub fn faces(&self) -> &[Face] {
        &self.faces.0
    }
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

    /// No less than the area of the face as seen from any side, in square metres.
    fn surface(&self) -> Fixed {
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

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Vec<Face>")]
struct Faces(Vec<Face>);

impl TryFrom<Vec<Face>> for Faces {
    type Error = String;

    fn try_from(faces: Vec<Face>) -> Result<Self, String> {
        if !(1..=MAX_FACES).contains(&faces.len()) {
            return Err(format!("a body needs 1 to {MAX_FACES} faces, but this has {}", faces.len()));
        }
        let surface = faces.iter().fold(Fixed::ZERO, |sum, face| sum + face.surface());
        if surface > MAX_SURFACE {
            return Err(format!(
                "the faces cover about {surface:.0} m²; remove hidden ones to get under {MAX_SURFACE}"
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
        if let Some(stray) = points.iter().flatten().find(|coordinate| !(-REACH..=REACH).contains(coordinate)) {
            return Err(format!("{stray} is out of range; coordinates are metres, from -{REACH} to {REACH}"));
        }
        let mut corners = Vec::new();
        for point in points {
            let [x, y, z] = point[..] else { return Err(format!("{point:?} is not a point [x, y, z]")) };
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
    fn a_bad_body_is_refused_with_the_reason() {
        for (faces, reason) in [
            (String::new(), "needs 1 to 5000 faces"),
            (TRIANGLE.repeat(5001), "this has 5001"),
            (TRIANGLE.replace("0.1", "4").repeat(40), "cover about 640"),
            (TRIANGLE.replace("[0, 0, 0], ", ""), "this has 2"),
            (TRIANGLE.replace("[0, 0, 0], ", &"[0, 0, 0], ".repeat(31)), "this has 33"),
            (TRIANGLE.replace("0.1", "-4.001"), "-4.001 is out of range"),
            (TRIANGLE.replace("[0, 0, 0]", "[0, 0, 0, 1]"), "is not a point"),
            (TRIANGLE.replace("paint", "wood"), "unknown variant"),
            (TRIANGLE.replace(" }", ", mirrored = true }"), "unknown field"),
        ] {
            let error = parse(&faces).unwrap_err();
            assert!(error.message().contains(reason), "{}", error.message());
        }
    }
}
