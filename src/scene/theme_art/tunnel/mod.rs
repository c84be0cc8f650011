//! The pictures of a tunnel's ribs and fittings. They are made from its shape and its colours, so any theme has them.

mod concrete;
mod fittings;
mod profile;
mod rock;

use std::sync::Arc;

pub use fittings::{FittingArt, LAMP_HEIGHT};

use self::profile::Profile;
use super::{Opening, ThemeArt};
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{Palette, Rgb, Sprite};
use crate::scene::ramp::{ramp, screened};
use crate::world::theme::Lining;

/// About as fine as the scenery.
pub const TEXELS_PER_METRE: i32 = 20;
/// Ribs of rock take turns, so that no two neighbours are alike.
const ROCK_VARIANTS: u64 = 3;
/// How much of the lamps' colour a rib's lightest tone has.
const HIGHLIGHT: Fixed = fx!(0.5);

/// A rib's texels from 1 up to this are its tones, from dark to light. The rest follow.
const TONES: u8 = 10;
const EMBER: u8 = 11;
const FIRE: u8 = 12;
const WARNING: u8 = 13;

/// A picture with a hole, which is stretched to fit the tunnel.
pub struct Rib {
    pub sprite: Sprite,
    pub palette: Palette,
    /// In texels: the hole's width at the ground, and its height.
    pub hole: Vec2,
}

/// What the pictures are made from.
#[derive(Clone, Copy)]
pub struct TunnelLook {
    pub opening: Opening,
    pub lining: Lining,
    pub walls: [Rgb; 2],
    pub roof: [Rgb; 2],
    pub lamps: Rgb,
    /// The darkest colour in it.
    pub murk: Rgb,
}

pub struct TunnelArt {
    /// None, if the theme's own rib is the lining.
    pub ribs: Vec<Rib>,
    pub fittings: FittingArt,
}

impl ThemeArt {
    /// `look` is that of this theme's tunnels. The pictures are made only once, since the editor sets up a scene for
    /// each move of a point.
    pub fn tunnel_art(&self, look: &TunnelLook) -> Arc<TunnelArt> {
        self.tunnel.get_or_init(|| Arc::new(TunnelArt::new(look))).clone()
    }
}

impl TunnelArt {
    fn new(look: &TunnelLook) -> Self {
        let profile = Profile::of(&look.opening);
        let palette = rib_palette(look);
        let rock = |variant: u64| rock::rib(&profile, &palette, variant, look.lining == Lining::Lava);
        let ribs = match look.lining {
            Lining::Ribs => Vec::new(),
            Lining::Concrete => vec![concrete::rib(&profile, &palette)],
            Lining::Rock | Lining::Lava => (0..ROCK_VARIANTS).map(rock).collect(),
        };
        Self { ribs, fittings: FittingArt::new(look.lamps) }
    }
}

/// As it is right under a lamp.
fn rib_palette(look: &TunnelLook) -> Palette {
    let TunnelLook { walls, roof, lamps, murk, .. } = *look;
    // A wall gives back only its own share of the light, which keeps it from turning grey. A highlight has it all.
    let brightened = |colour: Rgb| screened(colour, colour.multiply(lamps));
    let lit = brightened(walls[0]);
    let highlight = brightened(lit).mix(lamps, HIGHLIGHT);
    let stops = [murk, roof[0], walls[1], lit, highlight];
    let tones = (0..TONES).map(|tone| ramp(&stops, Fixed::ratio(tone.into(), (TONES - 1).into())));
    let fire = lamps.mix(Rgb::new(0xFF_F080), Fixed::HALF);
    Palette::new(tones.chain([lamps, fire, Rgb::new(0xF8_C830)]))
}

/// The texel of the tone that is nearest to `lightness`, from 0 to 1.
fn tone(lightness: Fixed) -> u8 {
    1 + (lightness.clamp(Fixed::ZERO, Fixed::ONE) * i32::from(TONES - 1)).round() as u8
}

/// A sprite whose texels are given by their column from the middle, and their row from the bottom.
fn picture(half_width: i32, height: i32, palette: &Palette, mut texel: impl FnMut(i32, i32) -> u8) -> Sprite {
    let mut texels = Vec::with_capacity((2 * half_width * height) as usize);
    for up in (0..height).rev() {
        texels.extend((-half_width..half_width).map(|right| texel(right, up)));
    }
    Sprite::new(2 * half_width as usize, &texels, palette)
}

/// How many columns lie between this one and the middle. It is the same for a column and its mirror image.
fn from_the_middle(right: i32) -> i32 {
    if right < 0 { -1 - right } else { right }
}
