//! A stage's state as a draw list: cameras, scenery, cars, the HUD, text and widgets.
//!
//! It only reads the simulation, and works in integers, so a frame is the same on every machine.

mod art;
mod bake;
mod bonus;
mod car_art;
mod car_fittings;
pub mod chart;
pub mod ending;
pub mod frame;
pub mod line_ball;
pub mod oval;
mod passes;
mod pose;
pub mod postcard;
mod preset;
pub mod race;
pub mod ramp;
pub mod roll;
pub mod showroom;
mod stage;
mod theme_art;
mod traffic_art;
pub mod ui;

pub use art::Art;
pub use bonus::GhostBall;
pub use car_art::CarArt;
pub use passes::PASSES;
pub use preset::Preset;
pub use stage::StageView;
pub use theme_art::palette_of;

use crate::raster::Rgb;
use crate::world::Colour;

impl From<Colour> for Rgb {
    fn from(colour: Colour) -> Self {
        Self::new(colour.0)
    }
}
