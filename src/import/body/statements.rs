//! Readies an OBJ file's statements for `tobj`, which wants them tidy and gives no line for a mistake.
//!
//! It also loses the names of materials whose file is missing, the name of an object that has groups, and its place
//! among the colours when only some vertices have one. So those are seen to here.

use std::collections::BTreeSet;
use std::fmt::Write;

use crate::world::{Problem, Source};

/// Of one face. Cutting it up takes time as the square of this.
const MOST_CORNERS: usize = 1000;
/// What a vertex with no colour is given.
const NO_COLOUR: &str = "-1 -1 -1";

#[derive(Default)]
pub struct Statements {
    /// It names one file of materials, which stands for all of `libraries`.
    pub text: String,
    /// What follows each `mtllib`.
    pub libraries: Vec<String>,
    /// Those that are used.
    pub materials: BTreeSet<String>,
    object: String,
    vertices: usize,
    texture_points: usize,
}

impl Statements {
    pub fn of(source: &Source) -> Result<Self, Problem> {
        let mut statements = Self { text: "mtllib all\n".to_owned(), ..Self::default() };
        // Two spaces keep every offset as it is.
        let joined = source.text().replace("\\\n", "  ");
        let mut offset = 0;
        for line in joined.split_inclusive('\n') {
            statements.add(line).map_err(|cause| source.problem_at(offset, cause))?;
            offset += line.len();
        }
        Ok(statements)
    }

    fn add(&mut self, line: &str) -> Result<(), String> {
        let (keyword, rest) = keyword_and_rest(line);
        let words = words_before_comment(rest);
        match keyword.as_str() {
            "v" => self.add_vertex(&words)?,
            "vt" => self.add_texture_point(&words),
            "f" => self.add_face(&words)?,
            "o" => {
                rest.clone_into(&mut self.object);
                writeln!(self.text, "o {rest}").ok();
            }
            "g" => _ = writeln!(self.text, "g {:.64} {rest}", self.object),
            "mtllib" => self.libraries.push(rest.to_owned()),
            "usemtl" => {
                let name = if rest.is_empty() { "None" } else { rest };
                self.materials.insert(name.to_owned());
                writeln!(self.text, "usemtl {name}").ok();
            }
            // Normals, lines and curves are of no use.
            _ => {}
        }
        Ok(())
    }

    fn add_vertex(&mut self, words: &[&str]) -> Result<(), String> {
        check_numbers(words)?;
        match words {
            [x, y, z, red, green, blue, ..] => writeln!(self.text, "v {x} {y} {z} {red} {green} {blue}").ok(),
            [x, y, z, ..] => writeln!(self.text, "v {x} {y} {z} {NO_COLOUR}").ok(),
            _ => return Err(format!("a vertex needs three numbers, but this has {}", words.len())),
        };
        self.vertices += 1;
        Ok(())
    }

    fn add_texture_point(&mut self, words: &[&str]) {
        // One that cannot be read costs only a colour.
        match words {
            [across, up, ..] if check_numbers(&words[..2]).is_ok() => writeln!(self.text, "vt {across} {up}").ok(),
            _ => writeln!(self.text, "vt 0 0").ok(),
        };
        self.texture_points += 1;
    }

    fn add_face(&mut self, corners: &[&str]) -> Result<(), String> {
        if !(3..=MOST_CORNERS).contains(&corners.len()) {
            return Err(format!("a face needs 3 to {MOST_CORNERS} corners, but this has {}", corners.len()));
        }
        self.text.push('f');
        for corner in corners {
            let mut indices = corner.split('/');
            let vertex = indices.next().and_then(|index| index_among(index, self.vertices)).ok_or_else(|| {
                format!("\"{corner:.32}\" is not the number of one of the {} vertices above this line", self.vertices)
            })?;
            match indices.next().and_then(|index| index_among(index, self.texture_points)) {
                Some(texture_point) => write!(self.text, " {vertex}/{texture_point}").ok(),
                None => write!(self.text, " {vertex}").ok(),
            };
        }
        self.text.push('\n');
        Ok(())
    }
}

/// The keyword is in lower case.
pub fn keyword_and_rest(line: &str) -> (String, &str) {
    let line = line.trim();
    let (keyword, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (keyword.to_ascii_lowercase(), rest.trim_start())
}

pub fn words_before_comment(text: &str) -> Vec<&str> {
    text.split_whitespace().take_while(|word| !word.starts_with('#')).collect()
}

pub fn check_numbers(words: &[&str]) -> Result<(), String> {
    match words.iter().find(|word| !word.parse().is_ok_and(f32::is_finite)) {
        Some(word) => Err(format!("\"{word:.32}\" is not a number; write one like -1.25")),
        None => Ok(()),
    }
}

/// It counts from 1, or back from −1.
fn index_among(word: &str, count: usize) -> Option<isize> {
    word.parse().ok().filter(|index: &isize| (1..=count).contains(&index.unsigned_abs()))
}
