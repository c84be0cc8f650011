//! The names of the files in a zip: which lead out of it, which are clutter, and which not every system can have.

use std::fmt;
use std::path::Path;

use crate::world::{Kind, is_palette_file};

/// What systems leave in folders, besides hidden files.
const CLUTTER: [&str; 4] = ["__MACOSX", "Thumbs.db", "desktop.ini", "Icon\r"];
/// Windows opens a device for these, whatever the extension. So it does for `COM` or `LPT` with a digit.
const DEVICES: [&str; 6] = ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"];
const NOT_ON_WINDOWS: &str = "<>:\"|?*";
/// In bytes.
const LONGEST_NAME: usize = 255;

/// A path that stays within its zip.
pub struct EntryName {
    /// The outermost first.
    pub folders: Vec<String>,
    pub file: String,
}

impl EntryName {
    /// A backslash parts folders too, as some of Windows' own tools write it.
    pub fn parse(written: &str) -> Result<Self, String> {
        let path = written.replace('\\', "/");
        let has_drive = matches!(path.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic());
        let parts = path.split('/').filter(|part| !part.is_empty() && *part != ".");
        let mut folders: Vec<String> = parts.map(str::to_owned).collect();
        if has_drive || path.starts_with('/') || folders.iter().any(|part| part == "..") {
            return Err(format!("\"{written}\" leads out of the pack, so none of it is trusted"));
        }
        let file = folders.pop().unwrap_or_default();
        Ok(Self { folders, file })
    }

    pub fn is_clutter(&self) -> bool {
        let is_clutter = |part: &String| part.starts_with('.') || is_among(part, &CLUTTER);
        self.file.is_empty() || is_clutter(&self.file) || self.folders.iter().any(is_clutter)
    }

    /// The name of the folder that it lies in, or nothing at the top of the zip.
    pub fn folder(&self) -> &str {
        self.folders.last().map_or("", String::as_str)
    }

    pub fn stem(&self) -> &str {
        self.file.rsplit_once('.').map_or(&self.file, |(stem, _)| stem)
    }
}

impl fmt::Display for EntryName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for folder in &self.folders {
            write!(f, "{folder}/")?;
        }
        f.write_str(&self.file)
    }
}

pub fn is_toml(file: &str) -> bool {
    Kind::Track.has_extension_of(Path::new(file))
}

/// Whether content may read it from beside itself, as a theme does a picture and a preset a palette.
pub fn is_companion(file: &str) -> bool {
    Kind::Picture.has_extension_of(Path::new(file)) || is_palette_file(Path::new(file))
}

fn is_among(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// Refuses the name of one file or folder unless it means the same on every system.
pub fn check_portable(name: &str) -> Result<(), String> {
    let is_unfit = |&character: &char| character.is_control() || turns_text(character);
    if let Some(character) = name.chars().find(is_unfit) {
        return Err(format!("has the control character {}", character.escape_unicode()));
    }
    if let Some(character) = name.chars().find(|&character| NOT_ON_WINDOWS.contains(character)) {
        return Err(format!("has a {character}, which Windows does not allow"));
    }
    if name.is_empty() || name.ends_with([' ', '.']) {
        return Err("ends with a space or a dot, which Windows drops".to_owned());
    }
    if is_device(name) {
        return Err("is that of a device on Windows".to_owned());
    }
    if name.len() > LONGEST_NAME {
        return Err(format!("is longer than the limit of {LONGEST_NAME} bytes"));
    }
    Ok(())
}

/// Unicode's embeddings, overrides and isolates, which can make one name look like another.
fn turns_text(character: char) -> bool {
    matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn is_device(name: &str) -> bool {
    let word = name.split('.').next().unwrap_or_default().trim_end();
    let port = word.strip_suffix(|digit: char| digit.is_ascii_digit() || "¹²³".contains(digit));
    is_among(word, &DEVICES) || port.is_some_and(|port| is_among(port, &["COM", "LPT"]))
}
