//! The scanline road of the arcade cabinets. It is given curvature, height and width, and knows no game.
//!
//! It uses no polygons. [`Road::project`] turns the track ahead into road lines, near to far, and gives each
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
//! off the side of the screen and can never fold back. `src/road/lines.rs` derives it, with a worked example.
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
//! let constants = Constants::default();
//! let camera = Camera::new(Size { width: 640, height: 360 }, &constants);
//! let mut road = Road::default();
//! road.project(&camera, &constants, stations);
//!
//! // Further off, it lies further right, higher up and smaller.
//! let near = road.spot(Fixed::int(10)).unwrap();
//! let far = road.spot(Fixed::int(100)).unwrap();
//! assert!(far.centre.x > near.centre.x);
//! assert!(far.centre.y < near.centre.y);
//! assert!(far.scale < near.scale);
//! ```
//!
//! `examples/road.rs` goes on to paint such a road, stand trees beside it and save the picture.

mod bands;
mod camera;
mod classic;
mod classic_painter;
mod distance;
mod fog_table;
mod inks;
mod layout;
mod lines;
mod lookup;
mod painter;
mod props;
mod rows;
mod shadows;
mod spot;
mod stripes;
#[cfg(test)]
mod tests;

pub use crate::constants::{ConstantValue, Constants};
pub use camera::Camera;
pub(crate) use classic::PLAYER_DEPTH;
pub(crate) use classic_painter::SKY;
pub(crate) use distance::{Air, FarLook};
pub(crate) use layout::{MarkedLanes, RowLayout};
pub use painter::{Look, Roadside, Shore};
pub use props::Prop;
pub use rows::Row;
pub use spot::Spot;

use crate::math::Fixed;
use crate::raster::Size;
use classic::ClassicLaw;
use distance::Distance;
use fog_table::FogTable;
use lines::PerspectiveLaw;

/// The track at one distance from the eye.
#[derive(Clone, Copy, Debug)]
pub struct Station {
    /// Metres ahead of the eye, along the road.
    pub depth: Fixed,
    /// In 1/m; positive turns right.
    pub curvature: Fixed,
    /// In metres, from any datum.
    pub height: Fixed,
}

/// The road ahead of a camera. It keeps its memory from frame to frame.
#[derive(Debug)]
pub struct Road {
    camera: Camera,
    constants: Constants,
    /// The lines of each law. Only those of the law that the constants choose are up to date.
    perspective: PerspectiveLaw,
    classic: ClassicLaw,
    /// From the bottom of the screen up, with none missing.
    rows: Vec<Row>,
    fog_table: FogTable,
    distance: Distance,
}

impl Default for Road {
    fn default() -> Self {
        let constants = Constants::default();
        let camera = Camera::new(Size { width: 0, height: 0 }, &constants);
        Self {
            distance: Distance::new(&camera, &constants),
            camera,
            constants,
            perspective: PerspectiveLaw::default(),
            classic: ClassicLaw::default(),
            rows: Vec::new(),
            fog_table: FogTable::default(),
        }
    }
}

impl Road {
    /// Looks along `stations`, which run from near to far, a few metres apart, starting at or behind the eye.
    /// They are read up to the draw distance, so they may be endless.
    pub fn project(&mut self, camera: &Camera, constants: &Constants, stations: impl IntoIterator<Item = Station>) {
        self.camera = *camera;
        self.constants = constants.clone();
        self.rows.clear();
        if constants.has_classic_law() {
            self.classic.project(camera, constants, stations.into_iter());
            self.classic.fit_view(&mut self.camera, &mut self.constants);
            self.fill_classic_rows();
        } else {
            self.perspective.project(camera, constants, stations.into_iter());
            self.fill_perspective_rows();
        }
        self.fog_table.follow(&self.constants);
        self.distance = Distance::new(&self.camera, &self.constants);
    }

    /// The camera of the last projection.
    pub fn camera(&self) -> &Camera {
        &self.camera
    }
}
