//! The track editor.
