//! Every number that shapes the picture, in one table with its range, default and meaning.
//!
//! The simulation cannot import this module, so no constant can change a race. Values can only be set through
//! the table, so they are always in range.

use std::fmt;

use crate::math::{Fixed, fx};
use crate::raster::{Filter, Tube};

/// What a constant may be.
#[derive(Clone, Copy, Debug)]
pub enum Values {
    /// Any number from the first to the second.
    Number(Fixed, Fixed),
    /// A whole number from the first to the second.
    Whole(Fixed, Fixed),
    /// One of these words. It is stored as its place among them.
    Choice(&'static [&'static str]),
}

/// A row of the table.
#[derive(Debug)]
pub struct Constant {
    pub name: &'static str,
    pub group: &'static str,
    pub default: Fixed,
    pub values: Values,
    pub about: &'static str,
    field: fn(&mut Constants) -> &mut Fixed,
}

macro_rules! constants {
    (@values Choice $($word:literal),+) => { Values::Choice(&[$($word),+]) };
    (@values $kind:ident $min:literal, $max:literal) => { Values::$kind(fx!($min), fx!($max)) };
    ($($group:literal { $($name:ident = $default:literal in $kind:ident($($value:literal),+), $about:literal;)+ })+) => {
        /// A value for each renderer constant.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Constants {
            $($(#[doc = $about] pub(crate) $name: Fixed,)+)+
        }

        impl Default for Constants {
            fn default() -> Self {
                Self { $($($name: fx!($default),)+)+ }
            }
        }

        pub const CONSTANTS: &[Constant] = &[$($(Constant {
            name: stringify!($name),
            group: $group,
            default: fx!($default),
            values: constants!(@values $kind $($value),+),
            about: $about,
            field: |constants| &mut constants.$name,
        },)+)+];
    };
}

constants! {
    "camera" {
        field_of_view = 48.5 in Number(25, 100), "The view from top to bottom, in degrees, at rest";
        speed_zoom = 9 in Number(0, 30), "Degrees that the view widens by at top speed";
        camera_height = 2.8 in Number(0.8, 20), "Metres from the road up to the eye";
        camera_distance = 5.5 in Number(3, 30), "Metres from the eye to the car's tail, at rest";
        horizon = 0.46 in Number(0.1, 0.8), "How far down the picture the horizon lies, as a share";
        camera_lean = 0.45 in Number(0, 1), "The share of the car's angle to the road that the view turns by";
        lean_limit = 25 in Number(0, 40), "The most that the view turns, in degrees";
        camera_pitch = 0.55 in Number(0, 1), "The share of the road's slope that the view tilts by";
        camera_ease = 0.08 in Number(0, 0.5), "Seconds that the camera takes to catch up with the car";
        shake = 1 in Number(0, 4), "How much the verge, the walls and crests move the car on screen";
    }
    "above" {
        above_zoom = 1 in Number(0.25, 4), "Multiplies the scale of the isometric and overhead views";
        above_lead = 0.5 in Number(0, 1.5), "Seconds of driving that those views look ahead of the car";
        isometric_tilt = 35 in Number(20, 70), "Degrees that the isometric view looks down by";
        above_shadow_x = -1 in Number(-4, 4), "Metres to the right that a car's shadow lies, seen from above";
        above_shadow_y = 0.5 in Number(-4, 4), "Metres down the picture that it lies";
    }
    "road" {
        bend_law = 0 in Choice("perspective", "classic"), "How the track ahead becomes road lines: a pinhole, or a sum per line";
        road_look = 0 in Choice("theme", "classic"), "The colours of the road, the ground and the sky";
        draw_distance = 640 in Number(40, 1500), "Metres of road that are drawn";
        bend_strength = 1.15 in Number(0, 4), "Multiplies the curvature of bends";
        hill_strength = 1.25 in Number(0, 4), "Multiplies the height of hills";
        stripe_length = 6 in Number(0.5, 40), "Metres of each stripe of the tarmac and the ground";
        stripe_contrast = 1 in Number(0, 1), "How far apart the two looks of a stripe are";
        tarmac_gradient = 0.1 in Number(0, 0.6), "How much darker the tarmac is at its edges";
        tyre_wear = 0.05 in Number(0, 0.4), "How much darker the wheel tracks in each lane are";
        rubber = 0.2 in Number(0, 1), "How dark the tyre marks along the racing line are in bends";
        kerb_width = 0.65 in Number(0, 3), "Metres of kerb on each side";
        kerb_length = 3 in Number(0.5, 20), "Metres of each block of the kerb";
        lanes = 3 in Whole(1, 8), "Lanes marked on the tarmac";
        line_width = 0.17 in Number(0, 0.6), "Metres across a lane mark";
    }
    "classic" {
        road_lines = 150 in Whole(40, 240), "Lines from the bottom of the picture to the horizon, in the classic law";
        player_line = 8 in Whole(0, 30), "The line that lies 10 metres ahead, under the car, in the classic law";
        width_step = 1 in Number(0.2, 1.1), "How fast the road narrows from line to line, in the classic law";
    }
    "fog" {
        fog_start = 25 in Number(0, 500), "Metres of clear air before the fog";
        fog_depth = 330 in Number(10, 3000), "Metres over which the fog reaches about two thirds of its density";
        fog_density = 0.85 in Number(0, 1), "How much of a distant thing's colour the fog replaces";
    }
    "sprites" {
        sprite_scale = 1 in Number(0.25, 3), "Multiplies the size of the scenery";
        sprite_detail = 3 in Number(0.5, 30), "Scenery lower than this many 360ths of the picture is left out";
        car_scale = 1.1 in Number(0.4, 2), "Multiplies the size of cars";
        car_turn = 16 in Number(0, 30), "Degrees that a car's sprite turns at full lock";
        car_tilt = 1.6 in Number(0, 8), "Degrees that a car's body rolls at the limit of its grip";
        particle_scale = 1 in Number(0, 3), "Multiplies the size of smoke, dust and sparks";
    }
    "shadows" {
        shadow_darkness = 1 in Number(0, 2), "Multiplies the darkness of the theme's shadows";
        shadow_length = 1 in Number(0.1, 3), "Multiplies how far shadows reach up the road";
        shadow_offset = 0 in Number(-4, 4), "Metres that shadows are moved to the right";
    }
    "backdrop" {
        parallax_far = 0.55 in Number(0, 3), "How fast the clouds scroll as the car turns; 1 is true";
        parallax_middle = 0.75 in Number(0, 3), "How fast the mountains scroll";
        parallax_near = 1 in Number(0, 3), "How fast the nearest hills scroll";
        cloud_drift = 1.5 in Number(0, 60), "How far the clouds move by themselves each second, in their own pixels";
        sky_height = 0.46 in Number(0.1, 1.5), "The height of the sky's gradient, as a share of the picture";
        floor_height = 0.21 in Number(0.05, 1), "The height of the sea's gradient, as a share of the picture";
        glints = 7 in Whole(0, 30), "Sparkles on each row of the sea";
    }
    "screen" {
        resolution = 0 in Choice("full", "half", "quarter", "eighth"), "How fine the pixels of the race are";
        colour_depth = 8 in Whole(1, 8), "Bits for each of red, green and blue";
        dithering = 0 in Number(0, 1), "How strong the ordered pattern is that hides the steps between colours";
        crt_lines = 0 in Number(0, 1), "How dark the gaps between a picture tube's lines are";
        saturation = 1 in Number(0, 2), "Multiplies how far colours are from grey";
        tint_red = 1 in Number(0, 2), "Multiplies the red of every colour";
        tint_green = 1 in Number(0, 2), "Multiplies the green of every colour";
        tint_blue = 1 in Number(0, 2), "Multiplies the blue of every colour";
    }
}

impl Constant {
    pub fn get(&self, constants: &Constants) -> Fixed {
        *(self.field)(&mut constants.clone())
    }

    /// The least and the most value. A choice's are places among its words.
    pub fn range(&self) -> [Fixed; 2] {
        match self.values {
            Values::Number(min, max) | Values::Whole(min, max) => [min, max],
            Values::Choice(words) => [Fixed::ZERO, Fixed::int(words.len() as i32 - 1)],
        }
    }

    /// Sets it to the allowed value that is nearest to `value`.
    pub fn set(&self, constants: &mut Constants, value: Fixed) {
        let ([min, max], is_whole) = (self.range(), !matches!(self.values, Values::Number(..)));
        *(self.field)(constants) = if is_whole { Fixed::int(value.round()) } else { value }.clamp(min, max);
    }

    /// A value as it is typed.
    pub fn show(&self, value: Fixed) -> impl fmt::Display {
        Shown(self.values, value)
    }
}

struct Shown(Values, Fixed);

impl fmt::Display for Shown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Values::Choice(words) => f.write_str(words[self.1.floor() as usize]),
            Values::Number(..) | Values::Whole(..) => self.1.fmt(f),
        }
    }
}

impl Constants {
    pub(crate) fn has_classic_law(&self) -> bool {
        self.bend_law == Fixed::ONE
    }

    pub(crate) fn has_classic_look(&self) -> bool {
        self.road_look == Fixed::ONE
    }

    /// Coarsens the race, and not the text over it.
    pub(crate) fn mosaic(&self) -> Filter {
        Filter::Mosaic(self.resolution.floor() as u32)
    }

    /// Colours the whole picture.
    pub(crate) fn tube(&self) -> Filter {
        Filter::Tube(Tube {
            bits: self.colour_depth.floor() as u32,
            dithering: self.dithering,
            lines: self.crt_lines,
            saturation: self.saturation,
            tint: [self.tint_red, self.tint_green, self.tint_blue],
        })
    }

    /// Sets a constant, named in any letter case, from its value as text.
    ///
    /// # Errors
    ///
    /// A message that names the nearest constant, or the values that this one may have.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let (name, value) = (name.trim().to_lowercase().replace('-', "_"), value.trim());
        let nearest = CONSTANTS.iter().min_by_key(|constant| strsim::osa_distance(&name, constant.name));
        let constant = nearest.expect("the table has rows");
        if constant.name != name {
            return Err(format!("there is no constant {name:?}; did you mean \"{}\"?", constant.name));
        }
        let number = |min: Fixed, max: Fixed| Fixed::from_decimal(value).filter(|number| (min..=max).contains(number));
        *(constant.field)(self) = match constant.values {
            Values::Number(min, max) => number(min, max).ok_or(format!("a number from {min} to {max}")),
            Values::Whole(min, max) => number(min, max)
                .filter(|number| number.fract() == Fixed::ZERO)
                .ok_or(format!("a whole number from {min} to {max}")),
            Values::Choice(words) => (words.iter().position(|word| word.eq_ignore_ascii_case(value)))
                .map(|place| Fixed::int(place as i32))
                .ok_or(format!("one of: {}", words.join(", "))),
        }
        .map_err(|allowed| format!("{name} cannot be {value:?}; it is {allowed}"))?;
        Ok(())
    }

    /// How much of a colour the fog replaces at `depth`, from 0 to 1.
    pub fn fog(&self, depth: Fixed) -> Fixed {
        if depth <= self.fog_start {
            return Fixed::ZERO;
        }
        // 1 − e⁻ˣ, with the exponential's first four terms.
        let x = ((depth - self.fog_start) / self.fog_depth).min(fx!(20));
        let growth = Fixed::ONE + x * (Fixed::ONE + x * (Fixed::HALF + x / 6));
        self.fog_density - self.fog_density / growth
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
    fn a_refusal_names_the_range_or_the_nearest_constant() {
        let refusal = |name, value| Constants::default().set(name, value).unwrap_err();
        assert_eq!(refusal("horizon", "2"), "horizon cannot be \"2\"; it is a number from 0.1 to 0.8");
        assert_eq!(refusal("lanes", "2.5"), "lanes cannot be \"2.5\"; it is a whole number from 1 to 8");
        assert_eq!(refusal("lans", "2"), "there is no constant \"lans\"; did you mean \"lanes\"?");
    }
}
