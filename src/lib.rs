//! Rasterway: an arcade racing game drawn entirely in software.
//!
//! ```text
//! keys, autopilot, script ─► Controls ─► sim ─► state ─► scene ─► draw list ─► raster ─► [u32] ─► window, PNG
//!                                         └───► events ─► audio ─► samples ───────────────────► speaker, WAV
//! ```
//!
//! The public API is small, because what is public is promised to keep working: [`math`], [`raster`], [`road`],
//! and a few types to load a stage, step it, look at its cars and its road, and draw it.
//!
//! ```
//! use rasterway::raster::{DrawList, Framebuffer, Rasterizer, Size};
//! use rasterway::{Simulation, Stage, Viewer};
//!
//! let mut simulation = Simulation::new(&Stage::load("riviera")?)?;
//! let mut viewer = Viewer::new(&simulation)?;
//! for _ in 0..600 {
//!     let controls = simulation.autopilot();
//!     simulation.step(controls);
//!     viewer.follow(&simulation);
//! }
//!
//! let size = Size { width: 640, height: 360 };
//! let mut list = DrawList::new(size);
//! let mut frame = Framebuffer::new(size);
//! viewer.draw(&simulation, &mut list);
//! Rasterizer::default().draw(&list, frame.pixels_mut());
//! # Ok::<(), rasterway::Problem>(())
//! ```

// Without a pad, nothing moves an axis.
#![cfg_attr(not(feature = "gamepad"), allow(dead_code, unused_imports))]

mod api;
mod audio;
mod cli;
mod constants;
mod game;
mod import;
mod keys;
pub mod math;
mod platform;
#[cfg_attr(
    not(any(target_arch = "x86_64", target_arch = "aarch64")),
    allow(dead_code, reason = "some tables serve only the compositor")
)]
pub mod raster;
pub mod road;
mod scene;
mod sim;
mod tools;
mod world;

pub use api::{CarState, RaceOptions, RoadPoint, Simulation, Stage, Viewer};
#[doc(hidden)]
pub use cli::main;
pub use scene::race::View;
pub use sim::Controls;
pub use world::Problem;
