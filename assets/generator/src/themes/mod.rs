//! The scenery and backdrops of every theme.
//!
//! `models` builds things in three dimensions, `studio` lights them and turns them into pictures, and each theme's
//! module chooses the colours, seeds and scales.

mod alpine;
mod aurora;
mod blossom;
mod city;
mod coast;
mod desert;
mod forest;
mod highland;
mod models;
mod savanna;
mod studio;
mod volcano;

use std::error::Error;
use std::path::Path;

type Pictures = fn() -> Vec<(String, studio::Picture)>;

const THEMES: [(&str, Pictures); 10] = [
    ("alpine", alpine::pictures),
    ("aurora", aurora::pictures),
    ("blossom", blossom::pictures),
    ("city", city::pictures),
    ("coast", coast::pictures),
    ("desert", desert::pictures),
    ("forest", forest::pictures),
    ("highland", highland::pictures),
    ("savanna", savanna::pictures),
    ("volcano", volcano::pictures),
];

/// Writes the pictures of each theme that is `wanted` to a folder of its own inside `folder`, and prints the
/// height of each sprite as the theme's `[pictures]` table gives it.
pub fn write_all(folder: &Path, wanted: impl Fn(&str) -> bool) -> Result<(), Box<dyn Error>> {
    for (theme, pictures) in THEMES.into_iter().filter(|(theme, _)| wanted(theme)) {
        for (name, picture) in pictures() {
            std::fs::create_dir_all(folder.join(theme))?;
            picture.save(&folder.join(theme).join(&name).with_extension("png"))?;
            if let Some(metres) = picture.metres {
                println!("{name} = {{ height = {metres:.2} }}");
            }
        }
    }
    Ok(())
}
