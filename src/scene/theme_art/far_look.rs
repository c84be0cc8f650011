//! How each of a theme's pictures looks from far off.
//!
//! Most are only made calmer. But the chevrons of a bend's sign would blur into one pale patch, just where they are
//! needed, so from far off its board has a single bold one.

use super::brightness;
use crate::math::{Fixed, fx};
use crate::raster::{Palette, Rgb, Sprite};
use crate::road::{FarLook, Prop};
use crate::world::theme::{Furniture, Name, PropSpec};
use crate::world::track::Side;
use crate::world::{Picture, Theme};

/// A sign has its bold chevron from the first copy that is no wider than this many texels.
const WIDEST_BOLD_COPY: usize = 12;
/// A row is part of the board if this share of it is opaque. The board has at least this share of the picture's rows.
const BOARD_COVER: Fixed = fx!(0.7);
const LEAST_BOARD: Fixed = fx!(0.3);
/// The board's ground and its ink together take at least this share of it, and differ by this much in brightness.
const LEAST_PLAINNESS: Fixed = fx!(0.5);
const LEAST_CONTRAST: u8 = 60;
/// The chevron, in shares of the board: where its point is, how thick it is, and how far its arms go back and out.
const POINT: Fixed = fx!(0.86);
const THICKNESS: Fixed = fx!(0.34);
const SWEEP: Fixed = fx!(0.38);
const HALF_SPAN: Fixed = fx!(0.4);

/// What a picture is for, as far as that decides its far look.
#[derive(Clone, Copy)]
pub enum Role {
    Scenery,
    Light,
    /// It points to this side.
    BendSign(Side),
    HairpinSign,
}

impl Role {
    /// Of the theme's picture with this `index`.
    pub fn of(index: usize, spec: &PropSpec, theme: &Theme) -> Self {
        let Furniture { bend_signs, hairpin_signs, .. } = &theme.furniture;
        let is_named = |name: &Name| theme.picture_index(name) == index;
        if let Some(side) = Side::BOTH.into_iter().find(|&side| is_named(&bend_signs[side as usize])) {
            Self::BendSign(side)
        } else if hairpin_signs.iter().any(is_named) {
            Self::HairpinSign
        } else if spec.glow || spec.pool.is_some() {
            Self::Light
        } else {
            Self::Scenery
        }
    }
}

/// Gives `prop`, which was made from `picture`, its far look. Its palette may gain colours.
pub fn add_to(prop: &mut Prop, picture: &Picture, role: Role) {
    let mut colours: Vec<Rgb> = picture.colours.iter().map(|&colour| colour.into()).collect();
    let sprite = match role {
        Role::Scenery | Role::Light => prop.sprite.calmed(&mut colours),
        Role::BendSign(side) => far_sign(prop, picture, side),
        Role::HairpinSign => prop.sprite.clone(),
    };
    let key_texel = matches!(role, Role::Scenery).then(|| prop.sprite.key_texel(&colours));
    prop.far_look = Some(FarLook { sprite, key_texel });
    prop.palette = Palette::new(colours);
}

fn far_sign(prop: &Prop, picture: &Picture, side: Side) -> Sprite {
    let Some(bold) = with_a_bold_chevron(picture, side) else { return prop.sprite.clone() };
    let halvings = picture.width.div_ceil(WIDEST_BOLD_COPY).next_power_of_two().ilog2() as usize;
    prop.sprite.turning_into(&Sprite::new(picture.width, &bold, &prop.palette), halvings.max(1))
}

/// The texels of the sign with its board painted afresh, unless it is not a plain board on posts.
fn with_a_bold_chevron(picture: &Picture, side: Side) -> Option<Vec<u8>> {
    let width = picture.width;
    let is_of_the_board = |row: &&[u8]| {
        let opaque = row.iter().filter(|&&texel| texel != 0).count();
        Fixed::ratio(opaque as i64, width as i64) >= BOARD_COVER
    };
    let rows = picture.texels.chunks(width).take_while(is_of_the_board).count();
    if Fixed::ratio(rows as i64, picture.height() as i64) < LEAST_BOARD {
        return None;
    }
    let paints = BoardPaints::of(&picture.texels[..rows * width], picture)?;

    let mut texels = picture.texels.clone();
    for (index, texel) in texels[..rows * width].iter_mut().enumerate() {
        let rightward = centre_share(index % width, width);
        let forward = if side == Side::Right { rightward } else { Fixed::ONE - rightward };
        let outward = (centre_share(index / width, rows) - Fixed::HALF).abs() / HALF_SPAN;
        let behind_the_edge = POINT - SWEEP * outward - forward;
        let is_inked = outward < Fixed::ONE && (Fixed::ZERO..THICKNESS).contains(&behind_the_edge);
        *texel = if is_inked { paints.ink } else { paints.ground };
    }
    Some(texels)
}

/// How far along `count` texels the centre of one lies.
fn centre_share(index: usize, count: usize) -> Fixed {
    Fixed::ratio(2 * index as i64 + 1, 2 * count as i64)
}

/// The two texels that a board is mostly made of.
struct BoardPaints {
    ground: u8,
    ink: u8,
}

impl BoardPaints {
    /// The ground is what is commonest just inside the rim, at the top and the bottom. The ink is the commonest of what
    /// stands out from that.
    fn of(board: &[u8], picture: &Picture) -> Option<Self> {
        let rows = board.len() / picture.width;
        let row = |y: usize| &board[y * picture.width..][..picture.width];
        let brightness_of = |texel: u8| brightness(picture.colours[usize::from(texel) - 1].into());
        let all = 1..=picture.colours.len() as u8;

        let margins = [row(rows / 8), row(rows - 1 - rows / 8)].concat();
        let ground = all.clone().max_by_key(|&texel| count_of(texel, &margins))?;
        let stands_out = |&texel: &u8| brightness_of(texel).abs_diff(brightness_of(ground)) >= LEAST_CONTRAST;
        let ink = all.filter(stands_out).max_by_key(|&texel| count_of(texel, board))?;

        let plainness = Fixed::ratio((count_of(ground, board) + count_of(ink, board)) as i64, board.len() as i64);
        (plainness >= LEAST_PLAINNESS).then_some(Self { ground, ink })
    }
}

fn count_of(wanted: u8, texels: &[u8]) -> usize {
    texels.iter().filter(|&&texel| texel == wanted).count()
}
