//! What the weather does to a theme. Themes are painted for a clear day or night; every other weather is worked
//! out from their own colours, once, so that any weather suits any theme and costs a frame nothing.

use super::{ThemeArt, brightness, look_of, recoloured};
use crate::math::{Fixed, fx};
use crate::raster::{Palette, Rgb};
use crate::road::Constants;
use crate::world::Colour;
use crate::world::track::Weather;

const SNOW: [Rgb; 2] = [Rgb::new(0xF0_F4FF), Rgb::new(0xE0_E8F8)];
/// The filter on snow at night.
const MOONLIGHT: Rgb = Rgb::new(0xC8_D8E8);
/// Snow starts to lie on a colour at the first share of its picture's lightest, and covers it at the second.
const FROSTED: [Fixed; 2] = [fx!(0.55), fx!(0.9)];
/// A wet road, against a dry one.
const WET: Rgb = Rgb::new(0x9C_A4B8);
/// The fog under cloud, against the grey of the theme's own.
const CLOUD: Rgb = Rgb::new(0xEC_F4FF);

/// One weather's effect. All but the last two are shares.
struct Grade {
    /// How much of its colour the land loses.
    greying: Fixed,
    /// How much of the sky the fog hides, overhead, and of each layer from far to near.
    overcast: [Fixed; 4],
    /// How much of the ground is under snow.
    snow: Fixed,
    /// The filter on everything that gives no light of its own.
    gloom: Rgb,
    /// Multiplies the thickness of the fog.
    haze: Fixed,
}

impl Grade {
    fn of(weather: Weather) -> Option<Self> {
        let grade =
            |greying, overcast, snow, gloom, haze| Self { greying, overcast, snow, gloom: Rgb::new(gloom), haze };
        match weather {
            Weather::Clear => None,
            Weather::Fog => {
                Some(grade(fx!(0.25), [fx!(0.88), fx!(0.95), fx!(0.96), fx!(0.92)], fx!(0), 0xF0_F0F4, fx!(4.5)))
            }
            Weather::Rain => {
                Some(grade(fx!(0.3), [fx!(0.6), fx!(0.7), fx!(0.68), fx!(0.5)], fx!(0), 0xC0_C8D8, fx!(1.7)))
            }
            Weather::Snow => {
                Some(grade(fx!(0.3), [fx!(0.65), fx!(0.75), fx!(0.65), fx!(0.5)], fx!(0.85), 0xF8_FAFF, fx!(2.1)))
            }
        }
    }
}

fn greyed(colour: Rgb, share: Fixed) -> Rgb {
    colour.mix(Rgb::from_channels([brightness(colour); 3]), share)
}

fn change<'a>(colours: impl IntoIterator<Item = &'a mut Colour>, to: impl Fn(usize, Rgb) -> Rgb) {
    colours.into_iter().enumerate().for_each(|(place, colour)| *colour = to(place, Rgb::from(*colour)).into());
}

impl ThemeArt {
    /// This art, which is for clear weather, in any other. The two share their texels.
    pub fn in_weather(&self, weather: Weather) -> Option<Self> {
        let mut grade = Grade::of(weather)?;
        // At night there is little daylight to lose, and cloud takes the colour of the lights below it.
        let daylight = if self.theme.night { fx!(0.35) } else { Fixed::ONE };
        grade.gloom = Rgb::WHITE.mix(grade.gloom, daylight);
        grade.greying *= daylight;
        let fog = greyed(self.look.fog, fx!(0.72) * daylight).multiply(CLOUD).multiply(grade.gloom);

        let mut art = Self { weather, light: self.light.multiply(grade.gloom), ..self.clone() };
        art.cloud_over(&grade, fog, daylight);
        art.dull_the_land(&grade);
        art.theme.fog = fog.into();
        art.look = look_of(&art.theme);
        Some(art)
    }

    fn cloud_over(&mut self, grade: &Grade, fog: Rgb, daylight: Fixed) {
        let dull = |colour: Rgb| greyed(colour, fx!(0.7) * daylight).multiply(grade.gloom);
        let theme = &mut self.theme;
        let last = theme.sky.0.len() as i64 - 1;
        change(&mut theme.sky.0, |place, colour| {
            dull(colour).mix(fog, Fixed::ONE.lerp(grade.overcast[0], Fixed::ratio(last - place as i64, last.max(1))))
        });
        for (layer, &hidden) in self.layers.iter_mut().zip(&grade.overcast[1..]) {
            let hidden = hidden.lerp(hidden * hidden, Fixed::ONE - daylight);
            layer.palette = recoloured(&layer.palette, |_, colour| dull(colour).mix(fog, hidden));
        }
        (self.sun, theme.stars, theme.motes) = (None, None, None);
        change([&mut theme.shade], |_, shade| shade.mix(Rgb::WHITE, fx!(0.6)));
    }

    fn dull_the_land(&mut self, grade: &Grade) {
        let dull = |colour: Rgb| greyed(colour, grade.greying).multiply(grade.gloom);
        let snow =
            SNOW.map(|snow| snow.multiply(self.light).multiply(if self.theme.night { MOONLIGHT } else { Rgb::WHITE }));
        for (picture, traits) in self.traits.iter().enumerate().filter(|(_, traits)| traits.glow.is_none()) {
            for frame in traits.later_frames.clone().chain([picture]) {
                // Pictures are lit from above, so their lightest colours lie where snow would.
                let palette = &mut self.props[frame].palette;
                let lightest = (1..=Palette::COLOURS as u8)
                    .map(|texel| brightness(palette.colour(texel)))
                    .max()
                    .unwrap_or_default();
                *palette = recoloured(palette, |_, colour| {
                    let lightness = Fixed::ratio(brightness(colour).into(), i64::from(lightest) + 1);
                    let frost = lightness.progress(FROSTED[0], FROSTED[1]) * grade.snow;
                    dull(colour).mix(snow[0], frost)
                });
            }
        }
        let theme = &mut self.theme;
        let snowed = |look: usize, colour: Rgb, depth: Fixed| dull(colour).mix(snow[look], grade.snow * depth);
        change(theme.floor.0.iter_mut().chain(&mut theme.glint), |_, colour| dull(colour));
        for side in theme.roadsides.values_mut() {
            change(side.shore.iter_mut().flat_map(|shore| &mut shore.colours), |_, colour| dull(colour));
            change(&mut side.verge, |look, colour| snowed(look, colour, fx!(0.9)));
            change(&mut side.ground, |look, colour| snowed(look, colour, Fixed::ONE));
        }
        let wet = if self.weather == Weather::Rain { WET } else { Rgb::WHITE };
        change(&mut theme.road.tarmac, |look, colour| snowed(look, colour.multiply(wet), fx!(0.22)));
        change(theme.road.kerb.iter_mut().chain([&mut theme.road.line]), |_, colour| snowed(0, colour, fx!(0.25)));
    }

    /// `constants`, with their fog made as thick as this theme and its weather have it.
    pub fn hazed(&self, constants: &Constants) -> Constants {
        let (mut hazed, grade) = (constants.clone(), Grade::of(self.weather));
        let own = self.theme.haze.map_or(Fixed::ONE, |haze| haze.0);
        // A misty theme in thick weather must still show the next bend, so the two do not multiply.
        let haze = grade.as_ref().map_or(own, |grade| grade.haze.max(own + Fixed::HALF));
        (hazed.fog_start, hazed.fog_depth) = (hazed.fog_start / haze, hazed.fog_depth / haze);
        if grade.is_some() {
            hazed.fog_density = (hazed.fog_density * fx!(1.15)).min(Fixed::ONE);
        }
        hazed
    }
}
