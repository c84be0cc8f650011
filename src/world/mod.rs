//! What a track, car, theme or level is.

pub mod body;

use serde::de::{Deserialize, Deserializer};

use crate::math::Fixed;

impl<'de> Deserialize<'de> for Fixed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        f64::deserialize(deserializer).map(|number| Self::from_bits((number * 2f64.powi(32)).round() as i64))
    }
}
