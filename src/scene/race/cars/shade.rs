//! How much of the scenery's shadow falls on a car.
//!
//! The ground round the car is sampled on a grid that is fixed to the track, each point against the pictures whose
//! shadows could reach it. Each end of the car takes a weighted mean of the rows near it. The faster it goes the more
//! rows count, so a pole's shadow is a ripple and not a flash.

use super::Motion;
use crate::math::{Fixed, Vec2, fx};
use crate::road::Prop;
use crate::scene::race::chase::ChaseFrame;
use crate::scene::race::scenery::Presence;

/// The rows of the grid, which are a metre apart, and its columns in metres right of the car's middle.
const ROWS: usize = 16;
const COLUMNS: [Fixed; 3] = [fx!(-0.75), fx!(0), fx!(0.75)];
/// A shadow is looked for from this many metres before the grid.
const LONGEST_SHADOW: Fixed = fx!(36);
/// Metres from the car's middle to where each end is lit.
const TO_AN_END: Fixed = fx!(1.5);
/// Rows count from within this many metres of an end, and as many more as the car covers in this many seconds.
const LEAST_BLUR: Fixed = fx!(1.5);
const BLUR_TIME: Fixed = fx!(0.05);
/// Beyond that the grid ends.
const MOST_BLUR: Fixed = fx!(5.5);

pub struct ShadeGrid {
    /// The `along` of the first row.
    start: Fixed,
    /// For each row, whether each column is in shadow.
    shaded: [[bool; COLUMNS.len()]; ROWS],
}

/// A picture's shadow: the picture itself, slanted and laid on the ground. Lengths are in metres.
struct Shadow<'a> {
    prop: &'a Prop,
    /// The left end of the picture's foot: across the road, and past the grid's first row.
    corner: Vec2,
    width: Fixed,
    length: Fixed,
    /// How far right of its near end its far end lies.
    lean: Fixed,
}

impl ShadeGrid {
    pub fn round(car: &Motion, frame: &ChaseFrame<'_>) -> Self {
        let ChaseFrame { world, moment, .. } = *frame;
        let constants = moment.constants;
        let start = Fixed::int(car.along.floor() + 1 - ROWS as i32 / 2);
        let mut grid = Self { start, shaded: Default::default() };
        let slant = world.art.theme.shadow_fall().x;
        let scenery = world.scenery.all_ahead(start - LONGEST_SHADOW, LONGEST_SHADOW + Fixed::int(ROWS as i32));
        let longest_per_height =
            world.art.theme.shadow_fall().y * constants.shadow_length * constants.sprite_scale.max(Fixed::ONE);
        let is_shown = Presence::look_up(constants);
        for (distance, item) in scenery {
            // Most pictures are too low, and this finds them without reaching for their art.
            if !is_shown(item.presence) | (distance + item.height * longest_per_height < LONGEST_SHADOW) {
                continue;
            }
            let prop = &world.art.props[item.prop];
            let Some((_, reach)) = prop.shadow else { continue };
            let stretch = if item.furniture { item.stretch } else { item.stretch * constants.sprite_scale };
            let size = prop.size();
            let width = size.x * stretch.x;
            let shadow = Shadow {
                prop,
                corner: Vec2::new(item.across - width / 2 + constants.shadow_offset, distance - LONGEST_SHADOW),
                width,
                length: size.y * stretch.y * reach * constants.shadow_length,
                lean: size.y * stretch.x * slant,
            };
            grid.add(&shadow, car.across);
        }
        grid
    }

    fn add(&mut self, shadow: &Shadow<'_>, across: Fixed) {
        let Shadow { prop, corner, width, length, lean } = *shadow;
        let [leftmost, .., rightmost] = COLUMNS.map(|column| across + column - corner.x);
        let rows = corner.y.ceil().max(0)..(corner.y + length).ceil().min(ROWS as i32);
        if rows.is_empty() || rightmost < lean.min(Fixed::ZERO) || leftmost > width + lean.max(Fixed::ZERO) {
            return;
        }
        let sprite = &prop.sprite;
        let texels_per_metre = Fixed::int(sprite.width()) / width;
        for row in rows {
            let share_up = (Fixed::int(row) - corner.y) / length;
            let y = (sprite.height() - 1 - (share_up * sprite.height()).floor()).max(0);
            let texels = &sprite.texels()[(y * sprite.width()) as usize..][..sprite.width() as usize];
            for (is_shaded, column) in self.shaded[row as usize].iter_mut().zip(COLUMNS) {
                let x = ((across + column - corner.x - lean * share_up) * texels_per_metre).floor();
                *is_shaded |= usize::try_from(x).ok().and_then(|x| texels.get(x)).is_some_and(|&texel| texel != 0);
            }
        }
    }

    /// The share of shade on the end of a car that is nearer the eye, and on the other.
    pub fn on_the_ends(&self, car: &Motion) -> [Fixed; 2] {
        let blur = (LEAST_BLUR + car.speed.abs() * BLUR_TIME).min(MOST_BLUR);
        ends_of(car).map(|along| self.mean_round(along, blur))
    }

    /// A row's weight falls evenly to nothing at `blur` metres.
    fn mean_round(&self, along: Fixed, blur: Fixed) -> Fixed {
        let mut shaded = Fixed::ZERO;
        let mut all = Fixed::ZERO;
        for (row, columns) in (0..).zip(&self.shaded) {
            let weight = (blur - (self.start + Fixed::int(row) - along).abs()).max(Fixed::ZERO);
            shaded += weight * columns.iter().filter(|&&is_shaded| is_shaded).count() as i32;
            all += weight * COLUMNS.len() as i32;
        }
        shaded / all
    }
}

/// The `along` at which the end of a car that is nearer the eye is lit, and that of the other.
pub fn ends_of(car: &Motion) -> [Fixed; 2] {
    [car.along - TO_AN_END, car.along + TO_AN_END]
}
