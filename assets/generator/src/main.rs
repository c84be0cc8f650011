//! Writes the generated art under `assets/`: `cargo run -p rasterway-art --example draw`. To write only some
//! of it, name themes or `bodies` after `--`.
//!
//! Every picture and mesh comes from a seed, so a run that follows no change of code changes no file.

mod bodies;
mod themes;

use std::error::Error;
use std::path::Path;

fn main() -> Result<(), Box<dyn Error>> {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let named: Vec<String> = std::env::args().skip(1).collect();
    let wanted = |name: &str| named.is_empty() || named.iter().any(|word| word == name);
    if wanted("bodies") {
        bodies::write_all(&assets.join("bodies"))?;
    }
    themes::write_all(&assets.join("themes"), wanted)
}
