//! The bodies.

pub fn write_all(folder: &std::path::Path) -> Result<(), Box<dyn std::error::Error>> {
    Ok(std::fs::create_dir_all(folder)?)
}
