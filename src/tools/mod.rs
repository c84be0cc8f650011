//! What an enthusiast works with: the lab, the x-ray and the track editor. Like the game, they only turn input into
//! draw lists and requests, and touch no file.

pub mod editor;
pub mod lab;
