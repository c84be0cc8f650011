//! A theme's pictures as sprites, with their shadows, their lamps and the openings that the road runs through.

mod between;
mod far_look;
mod lamp;
mod opening;
mod own_pictures;
mod tunnel;
mod weather;

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

pub use lamp::Lamp;
pub use opening::Opening;
pub use tunnel::{FittingArt, LAMP_HEIGHT, TEXELS_PER_METRE, TunnelArt, TunnelLook};

use self::far_look::Role;
use self::weather::Air;
use crate::constants::Constants;
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{Outline, Palette, Rgb, Silhouette, Sprite};
use crate::road::{Look, Prop};
use crate::world::theme::PropSpec;
use crate::world::track::Weather;
use crate::world::{Colour, Picture, Theme};

/// Frames a second, unless the theme says otherwise.
const USUAL_RATE: Fixed = fx!(6);
/// The share of the fog on a glowing picture that takes its colour.
const GLOW_KEPT: Fixed = fx!(0.45);
/// How many times further than other things a glowing picture can be seen.
const GLOW_REACH: i32 = 3;

/// A picture of the backdrop: one of its three layers, or the sun.
#[derive(Clone)]
pub struct Layer {
    pub sprite: Sprite,
    pub palette: Palette,
    /// How many of its rows lie below the horizon.
    pub sink: Fixed,
}

impl Layer {
    fn new(picture: &Picture, sink: Fixed) -> Self {
        let palette = palette_of(picture);
        Self { sprite: Sprite::new(picture.width, &picture.texels, &palette), palette, sink }
    }
}

/// What there is to know of a picture besides its sprite.
#[derive(Clone)]
pub struct PictureTraits {
    /// Its frames after the first.
    later_frames: Vec<Prop>,
    /// Frames a second.
    rate: Fixed,
    /// The mean colour of its light, if it gives any.
    glow: Option<Rgb>,
    pub lamp: Option<Lamp>,
    pub opening: Opening,
}

impl PictureTraits {
    fn new(first_frame: &Picture, spec: &PropSpec, later_frames: Vec<Prop>) -> Self {
        let metres = spec.height.0;
        Self {
            later_frames,
            rate: spec.rate.map_or(USUAL_RATE, |rate| rate.0),
            glow: spec.glow.then(|| lamp::mean_light(first_frame)),
            lamp: spec.pool.map(|colour| Lamp::of(first_frame, metres, colour.into())),
            opening: Opening::of(first_frame, metres),
        }
    }
}

#[derive(Clone)]
pub struct ThemeArt {
    pub theme: Theme,
    /// The first frame of each of the theme's pictures, in their order, and then of any that have been added.
    pub props: Vec<Prop>,
    /// For each of those.
    pub traits: Vec<PictureTraits>,
    /// The index among those of each of a track's own pictures, by its id, unless it is left out.
    own_pictures: BTreeMap<String, Option<usize>>,
    /// Far to near.
    pub layers: Vec<Layer>,
    pub sun: Option<Layer>,
    pub look: Look,
    /// The filter through which cars and their smoke are seen.
    pub light: Rgb,
    /// The weather that all these colours are for.
    pub weather: Weather,
    air: Air,
    /// Made for the first track that has a tunnel. It is the same in any weather.
    tunnel: Arc<OnceLock<Arc<TunnelArt>>>,
}

impl ThemeArt {
    /// The art in clear weather.
    pub fn new(mut theme: Theme) -> Self {
        // The decoded pictures are those of the props, then those of the layers, and then the sun's.
        let mut pictures = std::mem::take(&mut theme.decoded).into_iter();

        let mut props = Vec::new();
        let mut traits = Vec::new();
        for (index, (spec, picture)) in theme.pictures.values().zip(pictures.by_ref()).enumerate() {
            let role = Role::of(index, spec, &theme);
            let frames = picture.frames(spec.frame_count());
            props.push(prop_of(&frames[0], spec, role, &theme));
            let later_frames = frames[1..].iter().map(|frame| prop_of(frame, spec, role, &theme)).collect();
            traits.push(PictureTraits::new(&frames[0], spec, later_frames));
        }

        let mut layers = Vec::new();
        for (spec, picture) in theme.layers.iter().zip(pictures.by_ref()) {
            let sink = spec.sink.map_or(Fixed::ZERO, |sink| sink.0);
            layers.push(Layer::new(&picture, sink));
        }
        let sun = pictures.next().map(|picture| Layer::new(&picture, Fixed::ZERO));

        Self {
            layers,
            sun,
            props,
            traits,
            own_pictures: BTreeMap::new(),
            look: look_of(&theme),
            light: theme.light.map_or(Rgb::WHITE, Rgb::from),
            weather: Weather::Clear,
            air: Air::of(&theme, Weather::Clear),
            tunnel: Arc::default(),
            theme,
        }
    }

    /// Adds a picture that is `metres` tall, and lit so that it reads by night. Returns its index.
    pub fn add_sign(&mut self, picture: &Picture, metres: Fixed) -> usize {
        let spec = PropSpec::glowing(metres);
        self.props.push(prop_of(picture, &spec, Role::Light, &self.theme));
        self.traits.push(PictureTraits::new(picture, &spec, Vec::new()));
        self.props.len() - 1
    }

    /// What a picture fades to at `depth`. One that glows keeps some of its own light, for a few times as far as
    /// the eye otherwise sees.
    #[inline]
    pub fn fog_on(&self, picture: usize, depth: Fixed, constants: &Constants) -> Rgb {
        self.traits[picture].glow.map_or(self.look.fog, |glow| self.glowing_fog(glow, depth, constants))
    }

    #[inline(never)]
    fn glowing_fog(&self, glow: Rgb, depth: Fixed, constants: &Constants) -> Rgb {
        let kept = GLOW_KEPT * (Fixed::ONE - constants.fog(depth / GLOW_REACH));
        self.look.fog.mix(glow, kept)
    }

    /// Whether a picture gives light of its own.
    pub fn glows(&self, picture: usize) -> bool {
        self.traits[picture].glow.is_some()
    }

    /// The frame that a picture shows at `time`, in seconds.
    #[inline]
    pub fn frame(&self, picture: usize, time: Fixed) -> &Prop {
        let PictureTraits { later_frames, rate, .. } = &self.traits[picture];
        if later_frames.is_empty() {
            return &self.props[picture];
        }
        let frame = (time * *rate).floor() as usize % (later_frames.len() + 1);
        if frame == 0 { &self.props[picture] } else { &later_frames[frame - 1] }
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

fn prop_of(picture: &Picture, spec: &PropSpec, role: Role, theme: &Theme) -> Prop {
    let palette = palette_of(picture);
    let sprite = Sprite::new(picture.width, &picture.texels, &palette);
    let mut prop = Prop::new(sprite, palette, spec.height.0);
    let casts_shadow = spec.shadow.unwrap_or(true);
    if casts_shadow {
        let Vec2 { x: slant, y: reach } = theme.shadow_fall();
        prop.shadow = Some((Silhouette::new(picture.width, &picture.texels, slant), reach));
        prop.near_shadow = Some(Arc::new(Outline::new(&prop.sprite, slant)));
    }
    far_look::add_to(&mut prop, picture, role);
    prop
}

pub fn palette_of(picture: &Picture) -> Palette {
    Palette::new(picture.colours.iter().map(|&colour| colour.into()))
}

/// How bright a colour looks, from 0 to 255: its luma, with the weights rounded to sixteenths.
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
