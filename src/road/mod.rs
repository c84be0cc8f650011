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
//!
//! ```
//! use rasterway::math::Fixed;
//! use rasterway::raster::Size;
//! use rasterway::road::{Camera, Constants, Road, Station};
//!
//! // A level road that bends right with a radius of 200 m, sampled every 2 m.
//! let stations = (0..).map(|step| Station {
//!     depth: Fixed::int(2 * step),
//!     curvature: Fixed::ratio(1, 200),
//!     height: Fixed::ZERO,
//! });
//! let (constants, mut road) = (Constants::default(), Road::default());
//! road.project(&Camera::new(Size { width: 640, height: 360 }, &constants), &constants, stations);
//!
//! let [near, far] = [10, 100].map(|metres| road.spot(Fixed::int(metres)).unwrap());
//! assert!(far.centre.x > near.centre.x && far.centre.y < near.centre.y && far.scale < near.scale);
//! ```
//!
//! `examples/road.rs` goes on to paint such a road, stand trees beside it and save the picture.

mod classic;
mod lines;
mod painter;
mod props;
mod rows;

pub use crate::constants::Constants;
pub(crate) use classic::{PLAYER_DEPTH, SKY};
// FORWARDER: use crate::constants::{CONSTANTS, Constant, Values}
#[allow(unused_imports)]
pub(crate) use crate::constants::{CONSTANTS, Constant, Values};
pub use lines::{Camera, Road, Spot, Station};
pub use painter::{Look, Roadside, Shore};
pub use props::Prop;
pub use rows::Row;
