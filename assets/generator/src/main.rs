//! Writes the generated art under `assets/`: `cargo run -p rasterway-art`.
//!
//! Every picture and mesh comes from a seed, so a run that follows no change of code changes no file.

mod bodies;
mod themes;

use std::error::Error;
use std::path::Path;

fn main() -> Result<(), Box<dyn Error>> {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    bodies::write_all(&assets.join("bodies"))?;
    themes::write_all(&assets.join("themes"))
}
