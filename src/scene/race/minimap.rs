//! The plan of a track, north up, with a dot for each car. The plan is drawn once, into a sprite.

use crate::math::{Fixed, Vec2, fx};
use crate::raster::{Palette, Rgb, Sprite};
use crate::scene::ui::{NIGHT, Ui};
use crate::world::Track;

/// The room that the plan has, in points.
pub const SIZE: (i32, i32) = (84, 66);
const MARGIN: i32 = 5;
const OUTLINE: u8 = 1;
const FILL: u8 = 2;
const START: u8 = 3;

pub struct Minimap {
    plan: Sprite,
    /// The south-west corner of the track, and the points that a metre takes.
    origin: Vec2,
    scale: Fixed,
    /// For rivals, and for the player.
    dots: [Sprite; 2],
}

fn palette(fill: Rgb) -> Palette {
    Palette::new([NIGHT, fill, Rgb::new(0xFF_C838)])
}

/// Sets the texels within `radius` of `centre`, in a picture of `width`.
fn stamp(texels: &mut [u8], width: i32, centre: Vec2, radius: Fixed, texel: u8) {
    for y in (centre.y - radius).floor()..(centre.y + radius).ceil() {
        for x in (centre.x - radius).floor()..(centre.x + radius).ceil() {
            let offset = Vec2::int(x, y) + Vec2::new(Fixed::HALF, Fixed::HALF) - centre;
            if offset.dot(offset) <= radius * radius {
                texels[(y * width + x) as usize] = texel;
            }
        }
    }
}

fn dot(side: i32) -> Sprite {
    let (mut texels, radius) = (vec![0; (side * side) as usize], Fixed::int(side) / 2);
    stamp(&mut texels, side, Vec2::new(radius, radius), radius, OUTLINE);
    stamp(&mut texels, side, Vec2::new(radius, radius), radius - Fixed::ONE, FILL);
    Sprite::new(side as usize, &texels, &palette(Rgb::WHITE))
}

impl Minimap {
    pub fn new(track: &Track) -> Self {
        let [origin, far] = track.bounds();
        let fit = |points: i32, metres: Fixed| Fixed::int(points - 2 * MARGIN) / metres;
        let scale = fit(SIZE.0, far.x - origin.x).min(fit(SIZE.1, far.y - origin.y));
        let mut map = Self { plan: dot(1), origin, scale, dots: [dot(6), dot(9)] };

        // Stamps half a point apart make a smooth line, however long or short the lap.
        let stamps = (track.length() * scale * 2).ceil();
        let mut texels = vec![0; (SIZE.0 * SIZE.1) as usize];
        for (radius, texel) in [(fx!(2.9), OUTLINE), (fx!(1.4), FILL)] {
            for count in 0..stamps {
                let centre = track.position(track.place(track.length() * count / stamps, Fixed::ZERO));
                stamp(&mut texels, SIZE.0, map.point(centre), radius, texel);
            }
        }
        for (radius, texel) in [(fx!(3.6), OUTLINE), (fx!(2.3), START)] {
            stamp(&mut texels, SIZE.0, map.point(track.section(0).centre), radius, texel);
        }
        map.plan = Sprite::new(SIZE.0 as usize, &texels, &palette(Rgb::WHITE));
        map
    }

    fn point(&self, position: Vec2) -> Vec2 {
        let offset = (position - self.origin) * self.scale;
        Vec2::new(Fixed::int(MARGIN) + offset.x, Fixed::int(SIZE.1 - MARGIN) - offset.y)
    }

    /// Records the plan with its top left corner at `x, y`.
    pub fn draw(&self, ui: &mut Ui<'_>, x: i32, y: i32) {
        ui.sprite(x, y, &self.plan, &palette(Rgb::WHITE));
    }

    /// Records a dot on a plan that was drawn at `x, y`. The player's is the larger.
    pub fn draw_car(&self, ui: &mut Ui<'_>, [x, y]: [i32; 2], position: Vec2, colour: Rgb, is_player: bool) {
        let dot = &self.dots[usize::from(is_player)];
        let corner = self.point(position) - Vec2::int(dot.width(), dot.height()) * Fixed::HALF;
        ui.sprite(x + corner.x.round(), y + corner.y.round(), dot, &palette(colour));
    }
}
