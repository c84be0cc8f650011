//! Makes cargo embed `assets/` again when a file is added there. By itself it notices only the files that it knows.

fn main() {
    let entries = std::fs::read_dir("assets").expect("assets/ is part of the package").flatten();
    for entry in entries.filter(|entry| entry.file_name() != "generator") {
        println!("cargo::rerun-if-changed={}", entry.path().display());
    }
}
