//! Cars on turntables, each in a part of the frame of its own, for players who are choosing side by side.

use std::sync::Arc;

use super::exhibit::Exhibit;
use super::hall::{DARK, ProjectedPoint};
use super::turntable;
use crate::math::{Angle, Fixed, Vec2, fx};
use crate::raster::{DrawList, Paint, Rect, Rgb};
use crate::scene::bake::Baker;
use crate::scene::{Art, CarArt};
use crate::world::{CarSpec, Colour, Library, Problem};

/// The metres that a car and its turntable take, across and down the picture.
const WIDTH: Fixed = fx!(6.9);
const HEIGHT: Fixed = fx!(2.6);
/// Metres from the foot of that up to the middle of the turntable.
const MIDDLE_HEIGHT: Fixed = fx!(0.95);
const SQUASH: Fixed = fx!(0.25);
const SECONDS_PER_TURN: i32 = 11;
/// In degrees.
const STARTING_YAW: Fixed = fx!(140);
/// A booth is lit from its foot, by this much of its car's paint.
const BOOTH_GLOW: Fixed = fx!(0.4);
const EMPTY_BOOTH: Rgb = Rgb::new(0x2C_2454);

/// One car on show. Its rectangles are in pixels.
pub struct Stand<'a> {
    /// The index of the car.
    pub car: usize,
    pub tones: &'a [Colour; 6],
    pub booth: Rect,
    /// The part of the booth that the car may take.
    pub room: Rect,
    /// How long it has turned for.
    pub seconds: Fixed,
}

pub struct Stands {
    cars: Vec<Arc<CarArt>>,
    baker: Baker,
}

impl Stands {
    pub fn new(specs: &[Arc<CarSpec>], art: &mut Art, library: &Library) -> Result<Self, Problem> {
        let cars = specs.iter().map(|spec| art.body(&spec.body, library)).collect::<Result<_, _>>()?;
        Ok(Self { cars, baker: Baker::default() })
    }

    /// Records what lies behind and between the booths.
    pub fn draw_hall(list: &mut DrawList) {
        list.rect(Rect::EVERYTHING, Paint::Solid(DARK));
    }

    pub fn draw_empty_booth(list: &mut DrawList, booth: Rect) {
        draw_booth(list, booth, EMPTY_BOOTH);
    }

    pub fn draw(&mut self, list: &mut DrawList, stand: &Stand<'_>) {
        let Stand { car, tones, booth, room, seconds } = *stand;
        draw_booth(list, booth, EMPTY_BOOTH.mix(tones[1].into(), BOOTH_GLOW));
        let scale = (Fixed::int(room.width()) / WIDTH).min(Fixed::int(room.height()) / HEIGHT);
        if scale < Fixed::ONE {
            return;
        }
        let pixel = Vec2::new(Fixed::int(room.left + room.right) / 2, Fixed::int(room.bottom) - MIDDLE_HEIGHT * scale);
        let foot = ProjectedPoint { pixel, scale, squash: SQUASH };
        let yaw = Angle::from_degrees(STARTING_YAW) + Angle::from_turns(seconds / SECONDS_PER_TURN);
        let exhibit = Exhibit { art: &self.cars[car], tones, foot, yaw, light: Fixed::ONE };
        turntable::draw(list, &exhibit);
        exhibit.draw(list, &mut self.baker);
    }
}

fn draw_booth(list: &mut DrawList, booth: Rect, glow: Rgb) {
    for y in booth.top..booth.bottom {
        let share = Fixed::ratio((y - booth.top).into(), booth.height().into());
        list.span(y, booth.left, booth.right, Paint::Solid(DARK.mix(glow, (Fixed::HALF + share).min(Fixed::ONE))));
    }
}
