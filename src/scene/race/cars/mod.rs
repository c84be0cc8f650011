//! Cars, and their pictures on the scanline road.
//!
//! | what | where |
//! |---|---|
//! | how each is painted, and where it is between ticks | `livery`, `motion` |
//! | how its wheels turn, and its body moves on its springs | `chassis`, `wheels`, `suspension` |
//! | where it stands in the picture, how far it is turned, and so which pose it has | `footing`, `turn`, `placed` |
//! | the light on it | `shade`, `lighting` |
//! | painting it: from sprites, or baked for one frame | `sprite`, `live`, `flames` |
//! | painting the traffic | `motorist`, `traffic_paints` |

mod chassis;
mod flames;
mod footing;
mod lighting;
mod live;
mod livery;
mod motion;
mod motorist;
mod placed;
mod shade;
mod sprite;
mod suspension;
mod traffic_paints;
mod turn;
mod wheels;

pub use chassis::Chassis;
#[cfg(test)]
pub use flames::{BOOST_FLAME, NITRO_FLAME};
pub use flames::{Exhausts, Flames};
pub use live::LiveCar;
pub use livery::{GHOST_PAINT, Livery};
pub use motion::Motion;
pub use motorist::MotoristPainter;
pub use placed::PIVOT_HEIGHT;
pub use sprite::{CarAhead, CarPainter, DrawnCar, draw_see_through};
pub use suspension::{height_scale, slope_at, slope_of};
