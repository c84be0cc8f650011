//! Makes the copy of `assets/` that is embedded in the program. Its text files are deflated, to about a sixth.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use miniz_oxide::deflate::compress_to_vec;

const BEST_COMPRESSION: u8 = 9;

fn main() -> io::Result<()> {
    let embedded = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it")).join("assets");
    if embedded.exists() {
        fs::remove_dir_all(&embedded)?;
    }
    fs::create_dir(&embedded)?;
    for entry in fs::read_dir("assets")? {
        let entry = entry?;
        if entry.file_name() != "generator" {
            println!("cargo::rerun-if-changed={}", entry.path().display());
            copy(&entry.path(), &embedded.join(entry.file_name()))?;
        }
    }
    Ok(())
}

fn copy(from: &Path, to: &Path) -> io::Result<()> {
    if from.is_dir() {
        fs::create_dir(to)?;
        for entry in fs::read_dir(from)? {
            let entry = entry?;
            copy(&entry.path(), &to.join(entry.file_name()))?;
        }
        return Ok(());
    }
    let bytes = fs::read(from)?;
    let is_text = from.extension().is_some_and(|extension| extension == "toml");
    fs::write(to, if is_text { compress_to_vec(&bytes, BEST_COMPRESSION) } else { bytes })
}
