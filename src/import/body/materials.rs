//! Reads the materials of an OBJ file from the files beside it. What is missing or broken costs only its colours.

use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;

use image::{ImageFormat, RgbaImage};

use super::ReadBeside;
use super::finish::Srgb;
use super::names::{Role, Words};
use super::statements::{Statements, check_numbers, keyword_and_rest, words_before_comment};
use crate::import::file::decoded;
use crate::world::{Problem, Source};

/// A material that is less opaque than this is glass.
const SEE_THROUGH: f32 = 0.9;
/// One that gives off more light than this is a lamp.
const GLOWING: f32 = 0.2;
/// No more files of materials are read than this, nor pictures.
const MOST_FILES: usize = 16;
/// What Blender calls the material of a face that has none.
pub const NO_MATERIAL: [&str; 2] = ["None", "(null)"];

pub struct Material {
    pub name: String,
    pub colour: Option<Srgb>,
    pub texture: Option<Rc<RgbaImage>>,
    /// What its numbers say that it is, if its name does not.
    pub role: Option<Role>,
}

/// Reads one model's files, and notes what it has to do without.
pub struct Reader<'a> {
    read_beside: ReadBeside<'a>,
    /// By their names.
    described: BTreeMap<String, Described>,
    textures: BTreeMap<String, Option<Rc<RgbaImage>>>,
    pub warnings: Vec<Problem>,
}

struct Described {
    material: tobj::Material,
    /// Blender writes amounts of light, where other programs write what the screen shows.
    is_linear: bool,
}

impl<'a> Reader<'a> {
    pub fn new(read_beside: ReadBeside<'a>) -> Self {
        Self { read_beside, described: BTreeMap::new(), textures: BTreeMap::new(), warnings: Vec::new() }
    }

    /// In the order of the `statements`' materials. `model` is their file.
    pub fn materials(&mut self, statements: &Statements, model: &Source) -> Vec<Material> {
        // A model that has been renamed most often has its materials renamed with it.
        let namesake = Path::new(model.name()).with_extension("mtl");
        for name in statements.libraries.iter().take(MOST_FILES) {
            let read = |name: &str| (self.read_beside)(name);
            let bytes = read(name).or_else(|problem| read(&namesake.to_string_lossy()).map_err(|_| problem));
            if let Err(problem) = bytes.and_then(|bytes| self.describe(name, &bytes)) {
                self.warnings.push(problem.with_outcome("the colours go by the names of the materials alone"));
            }
        }
        let is_undescribed =
            |name: &&String| !self.described.contains_key(*name) && !NO_MATERIAL.contains(&name.as_str());
        if let Some(name) = statements.materials.iter().find(is_undescribed).filter(|_| !self.described.is_empty()) {
            let cause = format!("its .mtl file has no material \"{name:.32}\", so that goes by its name alone");
            self.warnings.push(Problem::in_file(model.name(), cause));
        }
        statements.materials.iter().map(|name| self.material(name)).collect()
    }

    fn describe(&mut self, name: &str, bytes: &[u8]) -> Result<(), Problem> {
        let source = Source::new(name, decoded(bytes).as_bytes())?;
        let is_linear = source.text().lines().take(2).any(|line| line.contains("Blender"));
        let text = self.tidied(&source);
        let (materials, _) = tobj::load_mtl_buf(&mut text.as_bytes()).map_err(|error| Problem::in_file(name, error))?;
        for material in materials {
            self.described.insert(material.name.clone(), Described { material, is_linear });
        }
        Ok(())
    }

    /// Only the statements that are of use, as `tobj` stops at any other that it cannot read.
    fn tidied(&mut self, source: &Source) -> String {
        let mut text = String::new();
        let mut first_fault = None;
        let mut offset = 0;
        for line in source.text().split_inclusive('\n') {
            match tidied_statement(line) {
                Ok(statement) => text += &statement,
                Err(cause) => _ = first_fault.get_or_insert_with(|| source.problem_at(offset, cause)),
            }
            offset += line.len();
        }
        self.warnings.extend(first_fault.map(|fault| fault.with_outcome("such lines are passed over")));
        text
    }

    fn material(&mut self, name: &str) -> Material {
        let Some(Described { material, is_linear }) = self.described.remove(name) else {
            return Material {
                name: name.to_owned(),
                colour: Words::of(name).colour().map(Srgb),
                texture: None,
                role: None,
            };
        };
        let glow = material.emissive.filter(|glow| glow.iter().any(|&channel| channel > GLOWING));
        let is_see_through = material.dissolve.is_some_and(|opacity| opacity < SEE_THROUGH);
        Material {
            name: name.to_owned(),
            colour: glow.or(material.diffuse).map(if is_linear { Srgb::of_linear } else { Srgb::of }),
            texture: material.diffuse_texture.and_then(|name| self.texture(&name)),
            role: glow.map(|_| Role::Lamp).or(is_see_through.then_some(Role::Glass)),
        }
    }

    fn texture(&mut self, name: &str) -> Option<Rc<RgbaImage>> {
        if !self.textures.contains_key(name) && self.textures.len() < MOST_FILES {
            let image = (self.read_beside)(name).and_then(|bytes| {
                let image = image::load_from_memory_with_format(&bytes, ImageFormat::Png);
                image.map_err(|_| Problem::in_file(name, "this texture is not a PNG that can be read"))
            });
            let warn = |problem: Problem| self.warnings.push(problem.with_outcome("its material has one plain colour"));
            let texture = image.map_err(warn).ok().map(|image| Rc::new(image.into_rgba8()));
            self.textures.insert(name.to_owned(), texture);
        }
        self.textures.get(name)?.clone()
    }
}

/// It is empty if the line is of no use.
fn tidied_statement(line: &str) -> Result<String, String> {
    let (keyword, rest) = keyword_and_rest(line);
    let words = words_before_comment(rest);
    let colour = |keyword: &str| match words[..] {
        [grey] => check_numbers(&words).map(|()| format!("{keyword} {grey} {grey} {grey}\n")),
        [red, green, blue] => check_numbers(&words).map(|()| format!("{keyword} {red} {green} {blue}\n")),
        _ => Err(format!("a colour is three numbers from 0 to 1, like {keyword} 0.8 0.1 0.1")),
    };
    match (keyword.as_str(), &words[..]) {
        ("kd", _) => colour("Kd"),
        ("ke", _) => colour("Ke"),
        ("d", [.., opacity]) => check_numbers(&[opacity]).map(|()| format!("d {opacity}\n")),
        ("newmtl", _) if !rest.is_empty() => Ok(format!("newmtl {rest}\n")),
        // Options, which start with a dash, come before the name.
        ("map_kd", [first, .., name]) if first.starts_with('-') => Ok(format!("map_Kd {name}\n")),
        ("map_kd", [_, ..]) => Ok(format!("map_Kd {rest}\n")),
        _ => Ok(String::new()),
    }
}
