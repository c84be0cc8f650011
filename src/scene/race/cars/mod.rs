//! Cars: how each is painted (`livery`), where it is between ticks (`motion`), how its body moves on its springs
//! (`suspension`), and its sprite on the scanline road (`sprite`).

mod livery;
mod motion;
mod sprite;
mod suspension;

pub use livery::{GHOST_PAINT, Livery};
pub use motion::Motion;
pub use sprite::{CarAhead, DrawnCar, draw, draw_see_through};
pub use suspension::slope_at;
