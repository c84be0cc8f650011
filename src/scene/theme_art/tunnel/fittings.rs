//! The pictures of what hangs from a tunnel's roof: lamps, fans and signs. Their sizes are in texels.

use super::{from_the_middle, picture};
use crate::math::{Angle, Fixed, Vec2};
use crate::raster::{Palette, Rgb, Sprite};
use crate::scene::ramp::colours;
use crate::world::track::Side;

/// The texels that `COLOURS` are for, in order, and then that of the theme's lamps.
const BLACK: u8 = 1;
const IRON: u8 = 2;
const STEEL: u8 = 3;
const SHINE: u8 = 4;
const WHITE: u8 = 5;
const GREEN: u8 = 6;
const AMBER: u8 = 7;
const LAMPLIGHT: u8 = 8;
const COLOURS: [Rgb; 7] = colours([0x14_1020, 0x40_3C58, 0x84_84A0, 0xD0_D4E4, 0xFF_FFF0, 0x48_F890, 0xFF_C028]);

/// What hangs does so on rods that are this long.
const RODS: i32 = 12;
const LAMP_HALF_WIDTH: i32 = 15;
pub const LAMP_HEIGHT: i32 = 9;
const FAN_RADIUS: i32 = 17;
const FAN_CASING: i32 = 4;
const FAN_HUB: i32 = 4;
const FAN_BLADES: i32 = 5;
/// A fan turns by one blade in this many pictures.
const FAN_FRAMES: usize = 4;
const SIGN_HALF_WIDTH: i32 = 54;
const SIGN_HEIGHT: i32 = 26;
/// A sign has a row of chevrons. These are their spacing, how far their arms reach, and how thick those are.
const CHEVRON_SPACING: i32 = 27;
const CHEVRON_ARM: i32 = 8;
const CHEVRON_STROKE: i32 = 7;

pub struct FittingArt {
    pub palette: Palette,
    pub lamp: Sprite,
    pub fan: [Sprite; FAN_FRAMES],
    pub straight_sign: Sprite,
    /// Indexed by the [`Side`] that the road turns to.
    pub bend_signs: [Sprite; 2],
}

impl FittingArt {
    pub fn new(lamps: Rgb) -> Self {
        let palette = Palette::new(COLOURS.into_iter().chain([lamps]));
        let fan = |frame: usize| {
            let turned = Fixed::ratio(frame as i64, FAN_FRAMES as i64);
            picture(FAN_RADIUS, 2 * FAN_RADIUS + RODS, &palette, |right, up| fan_texel(right, up, turned))
        };
        let sign = |bend: Option<Side>| {
            picture(SIGN_HALF_WIDTH, SIGN_HEIGHT + RODS, &palette, |right, up| sign_texel(right, up, bend))
        };
        Self {
            palette,
            lamp: picture(LAMP_HALF_WIDTH, LAMP_HEIGHT + RODS, &palette, lamp_texel),
            fan: std::array::from_fn(fan),
            straight_sign: sign(None),
            bend_signs: Side::BOTH.map(Some).map(sign),
        }
    }
}

/// A white tube in a coloured glass, under a hood.
fn lamp_texel(right: i32, up: i32) -> u8 {
    let from_the_end = LAMP_HALF_WIDTH - 1 - from_the_middle(right);
    match (from_the_end, up) {
        (0..=1, 0) | (0, 1) => 0,
        (6 | 7, LAMP_HEIGHT..) => BLACK,
        (_, LAMP_HEIGHT..) => 0,
        (_, 7..) => IRON,
        (3.., 2..=5) => WHITE,
        _ => LAMPLIGHT,
    }
}

/// `turned` is the share of the way from one blade to the next.
fn fan_texel(right: i32, up: i32, turned: Fixed) -> u8 {
    let offset = Vec2::int(right, up - FAN_RADIUS) + Vec2::new(Fixed::HALF, Fixed::HALF);
    let radius = offset.length().floor();
    let is_underside = offset.y < Fixed::ZERO;
    if radius >= FAN_RADIUS {
        let is_on_a_rod = !is_underside && from_the_middle(right) / 2 == FAN_RADIUS / 4;
        return if is_on_a_rod { IRON } else { 0 };
    }
    if radius == FAN_RADIUS - 1 {
        return BLACK;
    }
    let is_among_blades = (FAN_HUB..FAN_RADIUS - FAN_CASING).contains(&radius);
    if !is_among_blades {
        return if is_underside { SHINE } else { STEEL };
    }
    let past_a_blade = (Angle::of(offset).turns() * FAN_BLADES + turned).fract();
    [STEEL, IRON, BLACK, BLACK][(past_a_blade * 4).floor() as usize]
}

/// Green chevrons point down at the lanes of a straight, and amber ones into a bend.
fn sign_texel(right: i32, up: i32, bend: Option<Side>) -> u8 {
    let out = from_the_middle(right);
    if up >= SIGN_HEIGHT {
        return if out / 2 == SIGN_HALF_WIDTH / 3 { IRON } else { 0 };
    }
    let from_the_edge = (SIGN_HALF_WIDTH - 1 - out).min(up).min(SIGN_HEIGHT - 1 - up);
    if from_the_edge < 2 {
        return if from_the_edge == 0 { IRON } else { STEEL };
    }
    // From the middle of the nearest chevron.
    let x = right.rem_euclid(CHEVRON_SPACING) - CHEVRON_SPACING / 2;
    let y = up - SIGN_HEIGHT / 2;
    match bend {
        None if is_on_chevron(-y, x) => GREEN,
        Some(side) if is_on_chevron(x * side.sign(), y) => AMBER,
        _ => BLACK,
    }
}

/// `ahead` is the way that it points.
fn is_on_chevron(ahead: i32, aside: i32) -> bool {
    let behind_its_edge = CHEVRON_ARM - 1 - aside.abs() - ahead;
    aside.abs() <= CHEVRON_ARM && (0..CHEVRON_STROKE).contains(&behind_its_edge)
}
