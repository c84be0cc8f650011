//! One entry of the table: the values that it allows, and how a value is read from text, set and shown.

use std::fmt;

use super::{CONSTANTS, Constants};
use crate::math::Fixed;

/// A name is offered for a word if it takes no more than one slip of the finger for so many characters.
const CHARACTERS_A_SLIP: usize = 3;

/// What a constant may be.
#[derive(Clone, Copy, Debug)]
pub enum Values {
    /// Any number from the first to the second.
    Number(Fixed, Fixed),
    /// A whole number from the first to the second.
    Whole(Fixed, Fixed),
    /// One of these words. It is stored as its index among them.
    Choice(&'static [&'static str]),
}

impl Values {
    /// The value that `text` stands for, if it is one of these.
    fn parse(self, text: &str) -> Option<Fixed> {
        match self {
            Self::Number(min, max) => Fixed::from_decimal(text).filter(|number| (min..=max).contains(number)),
            Self::Whole(min, max) => Self::Number(min, max).parse(text).filter(|number| number.fract() == Fixed::ZERO),
            Self::Choice(words) => {
                let index = words.iter().position(|word| word.eq_ignore_ascii_case(text))?;
                Some(Fixed::int(index as i32))
            }
        }
    }

    /// These values in words, for someone who has typed another.
    fn describe(self) -> String {
        match self {
            Self::Number(min, max) => format!("a number from {min} to {max}"),
            Self::Whole(min, max) => format!("a whole number from {min} to {max}"),
            Self::Choice(words) => format!("one of: {}", words.join(", ")),
        }
    }
}

/// An entry of the table.
#[derive(Debug)]
pub struct Constant {
    pub name: &'static str,
    pub group: &'static str,
    pub default: Fixed,
    pub values: Values,
    pub about: &'static str,
    pub(super) field: fn(&Constants) -> Fixed,
    pub(super) field_mut: fn(&mut Constants) -> &mut Fixed,
}

impl Constant {
    /// The constant of this name, or a message that names the nearest.
    fn named(name: &str) -> Result<&'static Self, String> {
        let name = name.trim().to_lowercase().replace('-', "_");
        let nearest = CONSTANTS.iter().min_by_key(|constant| strsim::osa_distance(&name, constant.name));
        let nearest = nearest.expect("the table has entries");
        let is_near = strsim::osa_distance(&name, nearest.name) <= name.len().div_ceil(CHARACTERS_A_SLIP);
        if !is_near {
            return Err(format!("there is no constant {name:?}; rasterway constants lists them"));
        }
        if nearest.name != name {
            return Err(format!("there is no constant {name:?}; did you mean \"{}\"?", nearest.name));
        }
        Ok(nearest)
    }

    pub fn get(&self, constants: &Constants) -> Fixed {
        (self.field)(constants)
    }

    /// The least and the most value. A choice's are indices among its words.
    pub fn range(&self) -> [Fixed; 2] {
        match self.values {
            Values::Number(min, max) | Values::Whole(min, max) => [min, max],
            Values::Choice(words) => [Fixed::ZERO, Fixed::int(words.len() as i32 - 1)],
        }
    }

    /// Sets it to the allowed value that is nearest to `value`.
    pub fn set(&self, constants: &mut Constants, value: Fixed) {
        let [min, max] = self.range();
        let rounded = match self.values {
            Values::Number(..) => value,
            Values::Whole(..) | Values::Choice(_) => Fixed::int(value.round()),
        };
        *(self.field_mut)(constants) = rounded.clamp(min, max);
    }

    /// A value as it is typed.
    pub fn show(&self, value: Fixed) -> ConstantValue {
        match self.values {
            Values::Choice(words) => ConstantValue::Word(words[value.floor() as usize]),
            Values::Number(..) | Values::Whole(..) => ConstantValue::Number(value),
        }
    }
}

/// The value of a renderer constant. It is displayed as [`Constants::set`] reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConstantValue {
    /// Of a constant such as `camera_height` or `lanes`.
    Number(Fixed),
    /// Of one that is a choice, such as `bend_law`.
    Word(&'static str),
}

impl fmt::Display for ConstantValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Word(word) => f.write_str(word),
        }
    }
}

impl Constants {
    /// The name of each constant, in the order of the lab.
    pub fn names() -> impl Iterator<Item = &'static str> {
        CONSTANTS.iter().map(|constant| constant.name)
    }

    /// The value of a constant, named in any letter case.
    ///
    /// # Errors
    ///
    /// A message that names the nearest constant.
    pub fn get(&self, name: &str) -> Result<ConstantValue, String> {
        let constant = Constant::named(name)?;
        Ok(constant.show(constant.get(self)))
    }

    /// Sets a constant, named in any letter case, from its value as text.
    ///
    /// # Errors
    ///
    /// A message that names the nearest constant, or the values that this one may have.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let text = value.trim();
        let constant = Constant::named(name)?;
        let Some(value) = constant.values.parse(text) else {
            return Err(format!("{} cannot be {text:?}; it is {}", constant.name, constant.values.describe()));
        };
        constant.set(self, value);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::fx;

    #[test]
    fn every_default_is_in_its_range() {
        for constant in CONSTANTS {
            let [min, max] = constant.range();
            assert!((min..=max).contains(&constant.default), "{}", constant.name);
        }
    }

    #[test]
    fn a_constant_is_set_by_name_in_any_case() {
        let mut constants = Constants::default();
        constants.set("Camera-Height", " 4.25").unwrap();
        assert_eq!(constants, Constants { camera_height: fx!(4.25), ..Constants::default() });
    }

    #[test]
    fn a_constant_is_read_by_name_as_a_number_or_a_word() {
        let mut constants = Constants::default();
        constants.set("bend_law", "Classic").unwrap();
        assert_eq!(constants.get("Bend-Law"), Ok(ConstantValue::Word("classic")));
        assert_eq!(constants.get("lanes"), Ok(ConstantValue::Number(fx!(3))));
        assert!(constants.get("lans").unwrap_err().contains("did you mean \"lanes\"?"));
    }

    #[test]
    fn every_value_that_is_read_can_be_set_again() {
        let mut copy = Constants::default();
        for name in Constants::names() {
            copy.set(name, &Constants::default().get(name).unwrap().to_string()).unwrap();
        }
        assert_eq!(copy, Constants::default());
    }

    #[test]
    fn a_refusal_names_the_range_or_the_nearest_constant() {
        let refusal = |name, value| Constants::default().set(name, value).unwrap_err();
        assert_eq!(refusal("horizon", "2"), "horizon cannot be \"2\"; it is a number from 0.1 to 0.8");
        assert_eq!(refusal("lanes", "2.5"), "lanes cannot be \"2.5\"; it is a whole number from 1 to 8");
        assert_eq!(refusal("bend_law", "1"), "bend_law cannot be \"1\"; it is one of: perspective, classic");
        assert_eq!(refusal("lans", "2"), "there is no constant \"lans\"; did you mean \"lanes\"?");
        assert!(refusal("submarine", "2").ends_with("rasterway constants lists them"));
    }
}
