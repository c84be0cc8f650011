//! Cars: how each is painted (`livery`), where it is between ticks (`motion`), how its body moves on its springs
//! (`suspension`), and its picture on the scanline road (`sprite`), which may be baked for one frame (`live`) and
//! have `flames`.

mod flames;
mod live;
mod livery;
mod motion;
mod sprite;
mod suspension;

#[cfg(test)]
pub use flames::NITRO_FLAME;
pub use flames::{Exhausts, Flames};
pub use live::LiveCar;
pub use livery::{GHOST_PAINT, Livery};
pub use motion::Motion;
pub use sprite::{CarAhead, CarPainter, DrawnCar, PIVOT_HEIGHT, draw_see_through};
pub use suspension::{height_scale, slope_at, slope_of};
