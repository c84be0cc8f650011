//! The sprites of one car body, by heading and slope.
//!
//! Baking them all takes as long as the rest of the launch, so each is baked when it is first wanted, and a spare
//! thread can get there first. Who bakes a sprite, or when, makes no difference to it.

use std::sync::OnceLock;

use super::bake::{self, Baker, Cutout, Lens, Model, View};
use crate::math::{Angle, Fixed, Vec2, fx};
use crate::raster::{Palette, Rgb, Silhouette, Sprite};
use crate::world::Colour;
use crate::world::body::Body;

/// The scale of the chase view's sprites at the tail. With the default constants, a texel is a pixel at 640×360.
pub const TEXELS_PER_METRE: i32 = 80;
/// The headings that are baked, in degrees to each side: finer near straight ahead, where the player looks.
const YAWS: [i32; 21] = [0, 2, 4, 6, 8, 11, 14, 17, 21, 25, 30, 36, 44, 54, 66, 80, 96, 114, 134, 156, 180];
/// How far the viewer looks down on a car that is going downhill, on the level and uphill, in degrees.
const PITCHES: [Fixed; 3] = [fx!(8.5), fx!(11.5), fx!(15)];
/// A car counts as level within this slope.
const LEVEL: Fixed = fx!(0.03);
/// The paint by which reduced copies are averaged, since one sprite serves every paint.
const REFERENCE_PAINT: [Colour; 6] =
    [Colour(0x40_1020), Colour(0x70_2030), Colour(0xA0_3040), Colour(0xD0_5050), Colour(0xF0_8070), Colour(0xFF_D0C0)];

/// A car as seen from one direction. Feet are where the ground under its middle lies, in texels.
pub struct Pose {
    pub sprite: Sprite,
    pub foot: Vec2,
    pub shadow: Silhouette,
    pub shadow_foot: Vec2,
}

pub struct CarArt {
    model: Model,
    /// For each yaw, to the left and to the right, for each pitch.
    chase: [[[OnceLock<Pose>; PITCHES.len()]; 2]; YAWS.len()],
}

impl CarArt {
    pub(super) fn new(body: &Body) -> Self {
        Self { model: Model::new(body), chase: Default::default() }
    }

    /// The nearest pose to a car whose nose is turned `yaw` to the viewer's right, on a road that climbs `slope`.
    pub(super) fn chase(&self, yaw: Angle, slope: Fixed) -> &Pose {
        let degrees = yaw.degrees();
        let step = YAWS.windows(2).take_while(|pair| degrees.abs() * 2 > Fixed::int(pair[0] + pair[1])).count();
        let pitch = usize::from(slope > -LEVEL) + usize::from(slope > LEVEL);
        self.chase_pose(step, step > 0 && degrees > Fixed::ZERO, pitch)
    }

    fn chase_pose(&self, step: usize, rightward: bool, pitch: usize) -> &Pose {
        self.chase[step][usize::from(rightward)][pitch].get_or_init(|| {
            self.bake(&View {
                yaw: Angle::from_degrees(Fixed::int(if rightward { YAWS[step] } else { -YAWS[step] })),
                pitch: Angle::from_degrees(PITCHES[pitch]),
                pixels_per_metre: Fixed::int(TEXELS_PER_METRE),
                lens: Lens::Chase,
            })
        })
    }

    fn bake(&self, view: &View) -> Pose {
        let bake::Baked { car, shadow: Cutout { width, texels, foot, .. } } = Baker::default().bake(&self.model, view);
        Pose {
            sprite: Sprite::new(car.width, &car.texels, &palette(&REFERENCE_PAINT, false)),
            foot: car.foot,
            shadow: Silhouette::new(width, &texels, Fixed::ZERO),
            shadow_foot: foot,
        }
    }

    /// Bakes every pose that is not baked yet, the likeliest first.
    pub fn bake_all(&self) {
        for step in 0..YAWS.len() {
            for pitch in 0..PITCHES.len() {
                self.chase_pose(step, false, pitch);
                self.chase_pose(step, step > 0, pitch);
            }
        }
    }
}

/// The colours of a car in a paint of six tones.
pub fn palette(tones: &[Colour; 6], braking: bool) -> Palette {
    Palette::new(bake::palette(tones.map(|tone| tone.0), braking).map(Rgb::new))
}
