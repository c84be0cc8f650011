//! Makes a car's body of a model in a Wavefront OBJ file.
//!
//! ```text
//! obj ─► placing ─► wheels ─► sides ────────────► colours ─► thinning ─► faces ─► a body's text
//!        on the     taken     turned outward,     into the   to the
//!        road       off       the hidden left out palette    limit
//! ```

mod colours;
mod ears;
mod faces;
mod finish;
mod materials;
mod mesh;
mod names;
mod obj;
mod placing;
mod sides;
mod sight;
mod statements;
#[cfg(test)]
mod tests;
mod thinning;
mod wheels;
mod xyz;

use std::fmt::Write;

use self::faces::Face;
use self::finish::Srgb;
use self::obj::Model;
pub use self::placing::Axis;
use self::wheels::Wheel;
use super::counted;
use crate::world::{Problem, Source};

/// A body may have 5,000. This leaves room for its wheels, and is finer than a sprite can show.
const MOST_FACES: usize = 4000;
/// A denser mesh is thinned to this before it is looked at, so that most of its triangles are larger than a pixel.
const MOST_TO_LOOK_AT: usize = 20_000;
/// In square metres, at a car's size. A car with every bolt modelled has a tenth of this.
const MOST_AREA: f64 = 5000.0;

/// Gives the bytes of a file that the model names: its materials, or a texture.
pub type ReadBeside<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, Problem>;

/// What is not given is worked out from the model. The two must be square to each other.
#[derive(Clone, Copy, Default)]
pub struct Options {
    pub forward: Option<Axis>,
    pub up: Option<Axis>,
}

pub struct Body {
    /// That of its file.
    pub text: String,
    pub faces: usize,
    /// In metres.
    pub length: f64,
    pub width: f64,
    pub height: f64,
    pub changes: Vec<String>,
    pub warnings: Vec<Problem>,
}

impl Body {
    pub fn make(source: &Source, options: &Options, read_beside: ReadBeside<'_>) -> Result<Self, Problem> {
        let refusal = |cause: &str| Problem::in_file(source.name(), cause);
        let mut changes = Vec::new();
        let mut model = Model::read(source, read_beside)?;
        placing::place(&mut model, options, &mut changes).map_err(refusal)?;
        let Model { mut mesh, finishes, faces: faces_read, is_textured, warnings } = model;
        let size = mesh.bounds().size();
        mesh.weld();
        if mesh.area() > MOST_AREA {
            let cause = format!(
                "at a car's size its faces cover more than the limit of {MOST_AREA} m²; remove the hidden ones"
            );
            return Err(refusal(&cause));
        }

        let wheels = wheels::take_off(&mut mesh, &finishes);
        changes.push(match wheels.len() {
            0 => "found no wheels to turn; a wheel is a round, separate mesh on the ground, with a twin".to_owned(),
            axles => format!("put on {} that turn, in place of its own", counted(2 * axles, "wheel")),
        });
        thinning::thin(&mut mesh, MOST_TO_LOOK_AT);
        let seen = sides::mend(&mut mesh, &mut changes);
        if is_textured {
            changes.push("gave each face the colour that most of its texture has".to_owned());
        }
        let colouring = colours::colour(&mut mesh, &finishes, &seen, &mut changes);
        thinning::thin(&mut mesh, MOST_FACES);
        mesh.weld();

        let mut faces = faces::of(&mesh, &colouring.materials);
        faces.extend(faces::lamp_cores(&faces));
        faces.extend(wheels.iter().flat_map(Wheel::faces));
        if faces.is_empty() {
            return Err(refusal("none of its faces has any area to see"));
        }
        changes.push(format!("made {} of {faces_read}", counted(faces.len(), "face")));
        let text = text_of(&faces, colouring.paint);
        Ok(Self { text, faces: faces.len(), length: size.z, width: size.x, height: size.y, changes, warnings })
    }
}

fn text_of(faces: &[Face], paint: Option<Srgb>) -> String {
    let mut text = "format = 1\nkind = \"body\"\n".to_owned();
    if let Some(paint) = paint {
        writeln!(text, "colour = \"{paint}\"").ok();
    }
    text += "faces = [\n";
    for face in faces {
        writeln!(text, "  {face},").ok();
    }
    text + "]\n"
}
