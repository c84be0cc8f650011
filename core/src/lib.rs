//! The renderer of Rasterway, without the game. It needs two small crates, and no system library.
//!
//! | module | |
//! |---|---|
//! | [`math`] | fixed point, angles, vectors, time and seeded random numbers |
//! | [`raster`] | a draw list of spans and scaled sprites, and the loops that turn it into `0x00RRGGBB` pixels |
//! | [`road`] | the scanline road of the arcade cabinets, and the constants that shape its picture |
//!
//! This is `cargo run -p rasterway-core --example posts`:
//!
#![doc = concat!("```\n", include_str!("../examples/posts.rs"), "```")]
//!
//! These modules are the very files of the game's package, so their own examples say `use rasterway::…`. Write
//! `rasterway_core` there, or give the dependency that name:
//!
//! ```toml
//! rasterway = { package = "rasterway-core", path = "../rasterway/core" }
//! ```

#![allow(dead_code, unused_imports, reason = "what is not public here may be there for the game, which checks these")]

#[path = "../../src/constants/mod.rs"]
mod constants;
#[path = "../../src/math/mod.rs"]
pub mod math;
#[path = "../../src/raster/mod.rs"]
pub mod raster;
#[path = "../../src/road/mod.rs"]
pub mod road;
