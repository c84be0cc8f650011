//! The alpine theme.

use super::studio::Picture;

/// Every picture of the theme, with the name of its file.
pub fn pictures() -> Vec<(String, Picture)> {
    Vec::new()
}
