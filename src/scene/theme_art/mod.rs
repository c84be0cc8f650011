//! A theme's pictures as sprites, with their shadows, their lamps and the openings that the road runs through.

mod lamp;
mod opening;
mod weather;

use std::ops::Range;

pub use lamp::Lamp;
pub use opening::Opening;

use crate::math::{Fixed, fx};
use crate::raster::{Palette, Rgb, Silhouette, Sprite};
use crate::road::{Constants, Look, Prop};
use crate::world::track::Weather;
use crate::world::{Colour, Picture, Theme, theme};

/// Frames a second, unless the theme says otherwise.
const USUAL_RATE: Fixed = fx!(6);
/// The share of the fog on a glowing picture that takes its colour, and how many times further it can be seen.
const GLOW_KEPT: Fixed = fx!(0.45);
const GLOW_REACH: i32 = 3;

/// A picture of the backdrop: one of its three strips, or the sun.
#[derive(Clone)]
pub struct Layer {
    pub sprite: Sprite,
    pub palette: Palette,
    /// How many of its rows lie below the horizon.
    pub sink: Fixed,
}

/// What there is to know of a picture besides its sprite.
#[derive(Clone)]
pub struct Traits {
    /// The places among the props of its frames after the first.
    later_frames: Range<usize>,
    /// Frames a second.
    rate: Fixed,
    /// The mean colour of its light, if it gives any.
    glow: Option<Rgb>,
    pub lamp: Option<Lamp>,
    pub opening: Opening,
}

#[derive(Clone)]
pub struct ThemeArt {
    pub theme: Theme,
    /// The first frame of each of the theme's pictures, in their order, and then all later frames.
    pub props: Vec<Prop>,
    /// For each of the theme's pictures.
    pub traits: Vec<Traits>,
    /// Far to near.
    pub layers: Vec<Layer>,
    pub sun: Option<Layer>,
    pub look: Look,
    /// The filter through which cars and their smoke are seen.
    pub light: Rgb,
    /// The weather that all these colours are for.
    pub weather: Weather,
}

impl ThemeArt {
    /// The art in clear weather.
    pub fn new(mut theme: Theme) -> Self {
        let mut pictures = std::mem::take(&mut theme.decoded).into_iter();
        let (mut props, mut later, mut traits) = (Vec::new(), Vec::new(), Vec::new());
        for (entry, picture) in theme.pictures.values().zip(pictures.by_ref()) {
            let frames = picture.frames(entry.frame_count());
            let first_later = theme.pictures.len() + later.len();
            props.push(prop_of(&frames[0], entry, &theme));
            later.extend(frames[1..].iter().map(|frame| prop_of(frame, entry, &theme)));
            traits.push(Traits {
                later_frames: first_later..first_later + frames.len() - 1,
                rate: entry.rate.map_or(USUAL_RATE, |rate| rate.0),
                glow: entry.glow.then(|| lamp::mean_light(&frames[0])),
                lamp: entry.pool.map(|colour| Lamp::of(&frames[0], entry.height.0, colour.into())),
                opening: Opening::of(&frames[0], entry.height.0),
            });
        }
        props.append(&mut later);
        let mut layer = |sink: Fixed| {
            let (sprite, palette) = sprite_of(&pictures.next()?);
            Some(Layer { sprite, palette, sink })
        };
        let layers = theme.layers.iter().filter_map(|entry| layer(entry.sink.map_or(Fixed::ZERO, |sink| sink.0)));
        Self {
            layers: layers.collect(),
            sun: layer(Fixed::ZERO),
            props,
            traits,
            look: look_of(&theme),
            light: theme.light.map_or(Rgb::WHITE, Rgb::from),
            weather: Weather::Clear,
            theme,
        }
    }

    /// What a picture fades to at `depth`. One that glows keeps some of its own light, for a few times as far as
    /// the eye otherwise sees.
    pub fn fog_on(&self, picture: usize, depth: Fixed, constants: &Constants) -> Rgb {
        let kept = || GLOW_KEPT * (Fixed::ONE - constants.fog(depth / GLOW_REACH));
        self.traits[picture].glow.map_or(self.look.fog, |glow| self.look.fog.mix(glow, kept()))
    }

    /// The frame that a picture shows at `time`, in seconds.
    pub fn frame(&self, picture: usize, time: Fixed) -> &Prop {
        let Traits { later_frames, rate, .. } = &self.traits[picture];
        if later_frames.is_empty() {
            return &self.props[picture];
        }
        let frame = (time * *rate).floor() as usize % (later_frames.len() + 1);
        &self.props[later_frames.clone().nth(frame.wrapping_sub(1)).unwrap_or(picture)]
    }
}

fn look_of(Theme { road, fog, .. }: &Theme) -> Look {
    Look {
        tarmac: road.tarmac.map(Rgb::from),
        kerb: road.kerb.map(Rgb::from),
        line: road.line.into(),
        fog: Rgb::from(*fog),
    }
}

fn prop_of(picture: &Picture, entry: &theme::Prop, theme: &Theme) -> Prop {
    let (sprite, palette) = sprite_of(picture);
    let mut prop = Prop::new(sprite, palette, entry.height.0);
    let (slant, reach) = (theme.shadow.0.0, theme.shadow.1.0);
    prop.shadow =
        (entry.shadow != Some(false)).then(|| (Silhouette::new(picture.width, &picture.texels, slant), reach));
    prop
}

fn sprite_of(picture: &Picture) -> (Sprite, Palette) {
    let palette = Palette::new(picture.colours.iter().map(|&colour| colour.into()));
    (Sprite::new(picture.width, &picture.texels, &palette), palette)
}

/// How bright a colour looks, from 0 to 255.
fn brightness(colour: Rgb) -> u8 {
    let [red, green, blue] = colour.channels().map(u16::from);
    ((5 * red + 9 * green + 2 * blue) / 16) as u8
}

/// `palette` with each colour changed by `change`, which is also told its texel.
pub fn recoloured(palette: &Palette, change: impl Fn(u8, Rgb) -> Rgb) -> Palette {
    Palette::new((1..=Palette::COLOURS as u8).map(|texel| change(texel, palette.colour(texel))))
}

impl From<Rgb> for Colour {
    fn from(colour: Rgb) -> Self {
        Self(colour.packed())
    }
}
