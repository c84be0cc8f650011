//! What an enthusiast works with: the lab, the x-ray and the track editor. Like the game, they only turn input into
//! draw lists and requests, and touch no file.

pub mod editor;
pub mod lab;

use crate::scene::ui::{Align, Ink, Style, TextSize};

/// The tools are crowded, so nearly all of their text is small.
fn small(ink: Ink, align: Align) -> Style {
    Style(TextSize::Small, ink, align)
}
