//! What the weather does to a theme. Themes are painted for a clear day or night; every other weather is worked
//! out from their own colours, once, so that any weather suits any theme and costs a frame nothing.

use super::{ThemeArt, brightness, look_of, recoloured};
use crate::constants::Constants;
use crate::math::{Fixed, fx};
use crate::raster::{Palette, Rgb};
use crate::world::track::Weather;
use crate::world::{Colour, Theme};

/// The share of the weather's effect that is left at night. There is little daylight to lose then, and cloud takes
/// the colour of the lights below it.
const NIGHT_DAYLIGHT: Fixed = fx!(0.35);
/// The share of the weather's veil on the distance that even a wholly weatherproof theme has.
const LEAST_VEIL: Fixed = fx!(0.5);
/// The share of its colour that the fog loses under cloud.
const FOG_GREYING: Fixed = fx!(0.72);
/// The share of their colour that the sky and the backdrop's layers lose.
const SKY_GREYING: Fixed = fx!(0.7);
/// The filter on the fog under cloud.
const CLOUD: Rgb = Rgb::new(0xEC_F4FF);
/// How far shadows fade under cloud, as a share.
const SHADOW_FADE: Fixed = fx!(0.6);
/// Multiplies the fog's density in any weather but clear.
const FOG_DENSITY_GAIN: Fixed = fx!(1.15);
/// Night and thick weather set the distance back by themselves, so only this share of the scenery's haze is added.
const DIM_HAZE: Fixed = fx!(0.35);
/// The filter on a wet road.
const WET: Rgb = Rgb::new(0x9C_A4B8);

/// Snow's two looks, which alternate along the road.
const SNOW: [Rgb; 2] = [Rgb::new(0xF0_F4FF), Rgb::new(0xE0_E8F8)];
/// The filter on snow at night.
const MOONLIGHT: Rgb = Rgb::new(0xC8_D8E8);
/// Snow starts to lie on a colour at this share of the brightness of its picture's lightest.
const FROST_STARTS: Fixed = fx!(0.55);
/// It covers the colour from this share on.
const FROST_COVERS: Fixed = fx!(0.9);
/// How much snow lies on each part of the road, against the open ground.
const SNOW_ON_VERGE: Fixed = fx!(0.9);
const SNOW_ON_TARMAC: Fixed = fx!(0.22);
const SNOW_ON_MARKINGS: Fixed = fx!(0.25);

/// What one weather does.
struct Effect {
    /// The share of its colour that the land loses.
    greying: Fixed,
    /// The share of the sky that the fog hides, overhead.
    sky_hidden: Fixed,
    /// The share that it hides of each layer, from far to near.
    layers_hidden: [Fixed; 3],
    /// The share of the ground that is under snow.
    snow: Fixed,
    /// The filter on everything that gives no light of its own.
    gloom: Rgb,
    /// Multiplies the thickness of the fog.
    haze: Fixed,
}

impl Effect {
    fn of(weather: Weather) -> Option<Self> {
        match weather {
            Weather::Clear => None,
            Weather::Fog => Some(Self {
                greying: fx!(0.25),
                sky_hidden: fx!(0.88),
                layers_hidden: [fx!(0.95), fx!(0.96), fx!(0.92)],
                snow: Fixed::ZERO,
                gloom: Rgb::new(0xF0_F0F4),
                haze: fx!(4.5),
            }),
            Weather::Rain => Some(Self {
                greying: fx!(0.3),
                sky_hidden: fx!(0.6),
                layers_hidden: [fx!(0.7), fx!(0.68), fx!(0.5)],
                snow: Fixed::ZERO,
                gloom: Rgb::new(0xC0_C8D8),
                haze: fx!(1.7),
            }),
            Weather::Snow => Some(Self {
                greying: fx!(0.3),
                sky_hidden: fx!(0.65),
                layers_hidden: [fx!(0.75), fx!(0.65), fx!(0.5)],
                snow: fx!(0.85),
                gloom: Rgb::new(0xF8_FAFF),
                haze: fx!(2.1),
            }),
        }
    }

    /// The same weather, where there is only this share of `daylight` to lose.
    fn in_daylight(self, daylight: Fixed) -> Self {
        Self { gloom: Rgb::WHITE.mix(self.gloom, daylight), greying: self.greying * daylight, ..self }
    }

    /// The same weather, where it hides only this `share` as much of the sky and the backdrop.
    fn thinned(self, share: Fixed) -> Self {
        let layers_hidden = self.layers_hidden.map(|hidden| hidden * share);
        Self { sky_hidden: self.sky_hidden * share, layers_hidden, ..self }
    }

    /// A colour of the land.
    fn dull(&self, colour: Rgb) -> Rgb {
        greyed(colour, self.greying).multiply(self.gloom)
    }

    /// A colour of the land, on which lies this `share` of the weather's snow.
    fn cover(&self, colour: Rgb, snow: Rgb, share: Fixed) -> Rgb {
        self.dull(colour).mix(snow, self.snow * share)
    }

    /// Pictures are lit from above, so their lightest colours lie where snow would.
    fn on_picture(&self, palette: &Palette, snow: Rgb) -> Palette {
        let levels = (1..=Palette::COLOURS as u8).map(|texel| brightness(palette.colour(texel)));
        let lightest = levels.max().unwrap_or_default();
        recoloured(palette, |_, colour| {
            let lightness = Fixed::ratio(brightness(colour).into(), i64::from(lightest) + 1);
            self.cover(colour, snow, lightness.progress(FROST_STARTS, FROST_COVERS))
        })
    }
}

/// The share of the weather that a theme is not proof against.
fn exposure_of(theme: &Theme) -> Fixed {
    Fixed::ONE - theme.weatherproof.map_or(Fixed::ZERO, |share| share.0)
}

fn greyed(colour: Rgb, share: Fixed) -> Rgb {
    colour.mix(Rgb::from_channels([brightness(colour); 3]), share)
}

/// Replaces one of a theme's colours with what `to` makes of it.
fn change(colour: &mut Colour, to: impl FnOnce(Rgb) -> Rgb) {
    *colour = to(Rgb::from(*colour)).into();
}

impl ThemeArt {
    /// This art, which is for clear weather, in any other. The two share their texels.
    pub fn in_weather(&self, weather: Weather) -> Option<Self> {
        let exposure = exposure_of(&self.theme);
        let daylight = if self.theme.night { NIGHT_DAYLIGHT * exposure } else { exposure };
        let effect = Effect::of(weather)?.in_daylight(daylight).thinned(LEAST_VEIL.lerp(Fixed::ONE, exposure));
        let fog = greyed(self.look.fog, FOG_GREYING * daylight).multiply(CLOUD).multiply(effect.gloom);

        let mut art = Self { weather, light: self.light.multiply(effect.gloom), ..self.clone() };
        art.cloud_over(&effect, fog, daylight);
        art.weather_the_props(&effect);
        art.weather_the_water(&effect);
        art.weather_the_ground(&effect);
        art.theme.fog = fog.into();
        art.look = look_of(&art.theme);
        art.air = Air::of(&art.theme, weather);
        Some(art)
    }

    fn cloud_over(&mut self, effect: &Effect, fog: Rgb, daylight: Fixed) {
        let dull = |colour: Rgb| greyed(colour, SKY_GREYING * daylight).multiply(effect.gloom);

        // The sky's colours run from overhead down to the horizon, which is all fog.
        let sky = &mut self.theme.sky.0;
        let last = sky.len() as i64 - 1;
        for (index, colour) in (0..).zip(sky) {
            let height = Fixed::ratio(last - index, last.max(1));
            let hidden = Fixed::ONE.lerp(effect.sky_hidden, height);
            change(colour, |colour| dull(colour).mix(fog, hidden));
        }
        for (layer, by_day) in self.layers.iter_mut().zip(effect.layers_hidden) {
            let hidden = by_day.lerp(by_day * by_day, Fixed::ONE - daylight);
            layer.palette = recoloured(&layer.palette, |_, colour| dull(colour).mix(fog, hidden));
        }
        self.sun = None;
        self.theme.stars = None;
        self.theme.motes = None;
        change(&mut self.theme.shade, |shade| shade.mix(Rgb::WHITE, SHADOW_FADE));
    }

    /// Snow's two looks, in this art's light.
    fn snow(&self) -> [Rgb; 2] {
        let filter = if self.theme.night { MOONLIGHT } else { Rgb::WHITE };
        SNOW.map(|snow| snow.multiply(self.light).multiply(filter))
    }

    /// Those that glow stay as they are.
    fn weather_the_props(&mut self, effect: &Effect) {
        let [snow, _] = self.snow();
        for (first_frame, traits) in self.props.iter_mut().zip(&mut self.traits) {
            if traits.glow.is_some() {
                continue;
            }
            for prop in traits.later_frames.iter_mut().chain([first_frame]) {
                prop.palette = effect.on_picture(&prop.palette, snow);
            }
        }
    }

    /// No snow lies on the sea or its shores.
    fn weather_the_water(&mut self, effect: &Effect) {
        let theme = &mut self.theme;
        let shores = theme.roadsides.values_mut().filter_map(|side| side.shore.as_mut());
        let shore_colours = shores.flat_map(|shore| &mut shore.colours);
        for colour in theme.floor.0.iter_mut().chain(&mut theme.glint).chain(shore_colours) {
            change(colour, |colour| effect.dull(colour));
        }
    }

    fn weather_the_ground(&mut self, effect: &Effect) {
        let snows = self.snow();
        let wet = if self.weather == Weather::Rain { WET } else { Rgb::WHITE };
        let road = &mut self.theme.road;
        for (look, snow) in snows.into_iter().enumerate() {
            for side in self.theme.roadsides.values_mut() {
                change(&mut side.verge[look], |verge| effect.cover(verge, snow, SNOW_ON_VERGE));
                change(&mut side.ground[look], |ground| effect.cover(ground, snow, Fixed::ONE));
            }
            change(&mut road.tarmac[look], |tarmac| effect.cover(tarmac.multiply(wet), snow, SNOW_ON_TARMAC));
        }
        for marking in road.kerb.iter_mut().chain([&mut road.line]) {
            change(marking, |marking| effect.cover(marking, snows[0], SNOW_ON_MARKINGS));
        }
    }

    /// `constants`, with their fog made as thick as this theme and its weather have it.
    pub fn hazed(&self, constants: &Constants) -> Constants {
        let Air { thickness, density_gain, haze_share } = self.air;
        Constants {
            fog_density: (constants.fog_density * density_gain).min(Fixed::ONE),
            haze: constants.haze * haze_share,
            sprite_calm: constants.sprite_calm * haze_share,
            fog_start: constants.fog_start / thickness,
            fog_depth: constants.fog_depth / thickness,
            ..constants.clone()
        }
    }
}

/// What a theme and its weather do to the constants of the fog. Each is 1 if it changes nothing.
#[derive(Clone, Copy)]
pub(super) struct Air {
    thickness: Fixed,
    density_gain: Fixed,
    haze_share: Fixed,
}

impl Air {
    pub fn of(theme: &Theme, weather: Weather) -> Self {
        let own = theme.haze.map_or(Fixed::ONE, |haze| haze.0);
        let Some(effect) = Effect::of(weather) else {
            let haze_share = if theme.night { DIM_HAZE } else { Fixed::ONE };
            return Self { thickness: own, density_gain: Fixed::ONE, haze_share };
        };
        let veil = LEAST_VEIL.lerp(Fixed::ONE, exposure_of(theme));
        // A misty theme in thick weather must still show the next bend, so the two do not multiply.
        let thickness = (effect.haze * veil).max(own + Fixed::HALF);
        Self { thickness, density_gain: FOG_DENSITY_GAIN, haze_share: DIM_HAZE }
    }

    pub fn lerp(self, other: Self, share: Fixed) -> Self {
        Self {
            thickness: self.thickness.lerp(other.thickness, share),
            density_gain: self.density_gain.lerp(other.density_gain, share),
            haze_share: self.haze_share.lerp(other.haze_share, share),
        }
    }
}
