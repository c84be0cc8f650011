//! The renderer's constants: the numbers of the picture that a player may change, in the lab, in a preset or with `--set`.
//!
//! The simulation does not use this module, so no constant can change a race. A value from outside is only ever set
//! through the table, so it is always in range.

mod constant;
mod filters;
mod fog;
mod table;
mod video_mode;

pub use constant::{Constant, ConstantValue, Values};
pub use filters::Machine;
pub use table::{CONSTANTS, Constants};
pub use video_mode::{PixelShape, VideoMode, parse_size};
