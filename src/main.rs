//! The `rasterway` program. All of it is in the library.

fn main() -> std::process::ExitCode {
    rasterway::main()
}
