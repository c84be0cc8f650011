//! The scenery and backdrops of every theme.
//!
//! `models` builds things in three dimensions, `studio` lights them and turns them into pictures, and each theme's
//! module chooses the colours, seeds and scales.

mod coast;
mod models;
mod studio;

use std::error::Error;
use std::path::Path;

/// Writes each theme's pictures to a folder of its own inside `folder`.
pub fn write_all(folder: &Path) -> Result<(), Box<dyn Error>> {
    let folder = folder.join("coast");
    std::fs::create_dir_all(&folder)?;
    for (name, picture) in coast::pictures() {
        picture.save(&folder.join(name).with_extension("png"))?;
    }
    Ok(())
}
