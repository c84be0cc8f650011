//! The kinds of value that content files hold. Each checks itself as it is read, so its error has a line.

use std::fmt;

use serde::de::value::StringDeserializer;
use serde::de::{DeserializeOwned, Error, Visitor};
use serde::{Deserialize, Deserializer};

use super::names::folded;
use crate::math::Fixed;

/// A larger number is read as this. It is far beyond every limit, so whoever checks the range refuses it and names the
/// limit.
const LARGEST_NUMBER: f64 = 1e9;

/// Whole numbers and decimals alike. This is the one place where a float is seen: TOML hands one over, and
/// scaling it by a power of two is exact on every machine.
impl<'de> Deserialize<'de> for Fixed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_f64(NumberVisitor)
    }
}

struct NumberVisitor;

impl Visitor<'_> for NumberVisitor {
    type Value = Fixed;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number")
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Fixed, E> {
        self.visit_f64(number as f64)
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Fixed, E> {
        if !number.is_finite() {
            return Err(E::custom(format_args!("{number} is not a finite number")));
        }
        let bits = number.clamp(-LARGEST_NUMBER, LARGEST_NUMBER) * Fixed::ONE.to_bits() as f64;
        Ok(Fixed::from_bits(bits.round() as i64))
    }
}

/// A measure from `MIN / UNIT` to `MAX / UNIT`.
#[derive(Clone, Copy, Debug)]
pub struct Within<const MIN: i64, const MAX: i64, const UNIT: i64 = 1>(pub Fixed);

impl<'de, const MIN: i64, const MAX: i64, const UNIT: i64> Deserialize<'de> for Within<MIN, MAX, UNIT> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = Fixed::deserialize(deserializer)?;
        within(number, Fixed::ratio(MIN, UNIT), Fixed::ratio(MAX, UNIT)).map(Self).map_err(D::Error::custom)
    }
}

/// One copy of this serves all the ranges.
#[inline(never)]
fn within(number: Fixed, min: Fixed, max: Fixed) -> Result<Fixed, String> {
    // A decimal is rounded to the nearest step and a ratio toward zero, so they may differ by one.
    let step = Fixed::from_bits(1);
    if (min - step..=max + step).contains(&number) {
        Ok(number)
    } else {
        Err(format!("this is past the limit; it must be from {min} to {max}"))
    }
}

/// A whole number from `MIN` to `MAX`.
#[derive(Clone, Copy, Debug)]
pub struct Count<const MIN: i64, const MAX: i64>(pub u32);

impl<'de, const MIN: i64, const MAX: i64> Deserialize<'de> for Count<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Within(number) = Within::<MIN, MAX>::deserialize(deserializer)?;
        if number.fract() != Fixed::ZERO {
            return Err(D::Error::custom(format_args!("{number} is not a whole number")));
        }
        Ok(Self(number.floor() as u32))
    }
}

/// Reads a [`Count`] into a plain field, for a type that is also written.
pub fn in_range<'de, const MIN: i64, const MAX: i64, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    Count::<MIN, MAX>::deserialize(deserializer).map(|count| count.0)
}

/// Reads a [`Choice`] into a plain field, likewise.
pub fn any_case<'de, D: Deserializer<'de>, T: DeserializeOwned>(deserializer: D) -> Result<T, D::Error> {
    Choice::deserialize(deserializer).map(|choice| choice.0)
}

/// A word that names something. It is kept trimmed, in lower case, and with its accents composed.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "String")]
pub struct Word(pub String);

impl From<String> for Word {
    fn from(text: String) -> Self {
        Self(folded(text.trim()))
    }
}

/// One of an enum's variants, named in any letter case.
#[derive(Clone, Copy, Debug)]
pub struct Choice<T>(pub T);

impl<'de, T: DeserializeOwned> Deserialize<'de> for Choice<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Word(word) = Word::deserialize(deserializer)?;
        T::deserialize(StringDeserializer::new(word)).map(Self)
    }
}

/// A list with at least one item.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Vec<T>")]
pub struct Several<T>(pub Vec<T>);

impl<T> TryFrom<Vec<T>> for Several<T> {
    type Error = &'static str;

    fn try_from(items: Vec<T>) -> Result<Self, Self::Error> {
        if items.is_empty() { Err("this list is empty; it needs at least one item") } else { Ok(Self(items)) }
    }
}

/// `0xRRGGBB`, written as `"rrggbb"` or `"#rrggbb"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "Word")]
pub struct Colour(pub u32);

impl std::str::FromStr for Colour {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Word::from(text.to_owned()).try_into()
    }
}

impl TryFrom<Word> for Colour {
    type Error = String;

    fn try_from(Word(text): Word) -> Result<Self, String> {
        let digits = text.strip_prefix('#').unwrap_or(&text);
        match u32::from_str_radix(digits, 16) {
            Ok(packed) if digits.len() == 6 && !digits.starts_with('+') => Ok(Self(packed)),
            _ => Err(format!("\"{text}\" is not a colour; write six hex digits, like \"#e8282c\"")),
        }
    }
}
