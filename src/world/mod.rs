//! What a track, a car, a theme, a tune and a level are, and how they are read from text and checked.
//!
//! Nothing here touches the disk: content arrives as a [`Source`]. Whatever loads is safe to race and to draw.

pub mod body;
mod car;
mod cup;
mod diagnosis;
mod document;
mod kind;
mod library;
pub mod line_ball;
mod names;
mod pack;
mod palette;
mod passage;
mod picture;
mod piece;
mod problem;
pub mod roll;
mod source;
mod stage;
pub mod theme;
pub mod track;
pub mod trip;
pub mod tune;
mod values;
mod wording;

pub use body::Body;
pub use car::{CarSpec, Handling};
pub use cup::Cup;
pub use diagnosis::Diagnosis;
pub use document::{Document, SerdeMessage};
pub use kind::Kind;
pub use library::Library;
pub use line_ball::LineBallLevel;
pub use names::{did_you_mean, file_stem, folded, is_same_name, spelling_among};
pub use pack::Pack;
pub use palette::{PaletteKey, is_palette_file, parse_palette};
pub use passage::Passage;
pub use picture::Picture;
pub use piece::{Files, Piece};
pub use problem::{Problem, printable};
pub use roll::RollLevel;
pub use source::Source;
pub use stage::Stage;
pub use theme::Theme;
pub use track::Track;
pub use trip::Trip;
pub use tune::Tune;
pub use values::{Colour, any_case, in_range};
pub use wording::{Counted, counted};
