//! The car bodies. Each is a lofted hull and cabin, with details projected onto them and fittings set round them.
//!
//! Lengths are metres: x right, y up and z forward, from the ground under the car's middle. Only the right half is
//! modelled. In the chase view a pixel is 12.5 mm, so no line is thinner than that.

mod badger;
mod bison;
mod cabin;
mod classic;
mod comet;
mod fittings;
mod hull;
mod mesh;
mod outline;
mod petrel;
mod shell;
mod traffic;
mod wasp;
mod wheel;

use std::error::Error;
use std::fs;
use std::path::Path;

/// Writes each body to `ID.toml` in `folder`.
pub fn write_all(folder: &Path) -> Result<(), Box<dyn Error>> {
    fs::create_dir_all(folder)?;
    let racers = [
        ("comet", comet::body()),
        ("bison", bison::body()),
        ("wasp", wasp::body()),
        ("classic", classic::body()),
        ("badger", badger::body()),
        ("petrel", petrel::body()),
    ];
    for (id, mesh) in racers.into_iter().chain(traffic::bodies()) {
        fs::write(folder.join(format!("{id}.toml")), mesh.to_string())?;
    }
    Ok(())
}
