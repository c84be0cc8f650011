//! Where a track asks for one of its theme's zones.

use std::fmt;

use serde::de::{Error, IntoDeserializer, Visitor};
use serde::{Deserialize, Deserializer};

use super::Draft;
use crate::math::Fixed;
use crate::world::values::{Count, Word};

/// What a point's `zone` says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ZoneChoice {
    /// The theme's zones take turns, as they do before any point has asked for one.
    Auto,
    /// 0 is the start zone, and the others count from 1.
    Number(u32),
}

impl ZoneChoice {
    pub const AUTO: &str = "auto";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ZoneMark {
    /// In the first lap.
    pub along: Fixed,
    pub choice: ZoneChoice,
}

impl Draft {
    /// For each point, the zone from there to the next. None holds on over the start line, which has its own.
    pub fn zone_after_each_point(&self) -> impl Iterator<Item = ZoneChoice> {
        let mut choice = ZoneChoice::Auto;
        self.points.iter().map(move |point| {
            choice = point.zone.unwrap_or(choice);
            choice
        })
    }
}

impl<'de> Deserialize<'de> for ZoneChoice {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ChoiceVisitor)
    }
}

struct ChoiceVisitor;

impl Visitor<'_> for ChoiceVisitor {
    type Value = ZoneChoice;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the number of a zone, or \"auto\"")
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<ZoneChoice, E> {
        self.visit_f64(number as f64)
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<ZoneChoice, E> {
        Count::<0, 1000>::deserialize(number.into_deserializer()).map(|count| ZoneChoice::Number(count.0))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<ZoneChoice, E> {
        if Word::from(text.to_owned()).0 == ZoneChoice::AUTO {
            return Ok(ZoneChoice::Auto);
        }
        Err(E::custom(format_args!(
            "\"{text}\" is not a zone; write its number, as docs/tracks.md lists it, without quotes, or \"auto\""
        )))
    }
}
