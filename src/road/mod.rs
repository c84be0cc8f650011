//! The scanline road of the arcade cabinets. It is given curvature, height and width, and knows no game.
//!
//! There are no polygons. [`Road::project`] turns the track ahead into road lines, near to far, and gives each
//! screen row the depth that it sees. [`Road::paint`] fills each row with spans. [`Road::stand`] puts a sprite on
//! the line at its depth, where a nearer crest may cut it off.
//!
//! ```text
//!   eye ●─ ─ ─ ─ ─ ─ ─ ─ ─ ─ ─ ─ ─ ─ ─ ─ ─ ─ ─ ─ ─ ─ ─ ─ horizon
//!       │ ╲ ‾ ‾ ─ ─ _ _ _  crest                    ___
//!       │   ╲           _.-‾‾-._‾ ‾ ─ ─ _ _ _ _.-‾‾       scale = focal length / depth
//!       │     ╲    _.-‾          ‾-.__hidden_.-‾           y = horizon + (eye − height) × scale
//!   ────┴──────┴─‾─┴───┴───┴───┴───┴───┴───┴── depth       x = middle + (offset − eye's) × scale
//! ```
//!
//! The camera always looks along the road. The road's offset is its curvature integrated twice, so a bend sweeps
//! off the side of the screen and can never fold back.

mod constants;
mod lines;
mod painter;
mod props;
mod rows;

pub use constants::Constants;
pub(crate) use constants::{CONSTANTS, Values};
pub use lines::{Camera, Road, Spot, Station};
pub use painter::{Look, Roadside, Shore};
pub use props::Prop;
pub use rows::Row;
