//! The sprites of one car body, by heading and slope, for the chase view and for the views from above.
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
/// From this many degrees round, the pitch hardly shows and a sprite is large, so only the level one is kept.
const SIDE_ON: i32 = 30;
/// A car counts as level within this slope.
const LEVEL: Fixed = fx!(0.03);
/// How many headings a car has when it is seen from above.
const HEADINGS: usize = 64;
/// How far the views from above may look down on a car, in degrees, each with its texels a metre. At 640×360 four
/// texels make a pixel. The first two are the views as they come, and are baked ahead.
const TILTS: [(i32, i32); 5] = [(35, 32), (90, 20), (23, 32), (48, 32), (63, 32)];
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
    chase: [[[OnceLock<Box<Pose>>; PITCHES.len()]; 2]; YAWS.len()],
    /// For each tilt, for each heading.
    above: [[OnceLock<Box<Pose>>; HEADINGS]; TILTS.len()],
}

impl CarArt {
    pub(super) fn new(body: &Body) -> Self {
        let above = std::array::from_fn(|_| std::array::from_fn(|_| OnceLock::new()));
        Self { model: Model::new(body), chase: Default::default(), above }
    }

    pub(super) fn model(&self) -> &Model {
        &self.model
    }

    /// The nearest pose, and its texels a metre, to a car whose nose is turned `yaw` to the right of straight up the
    /// picture, seen from `tilt` above the level.
    pub(super) fn above(&self, yaw: Angle, tilt: Angle) -> (&Pose, i32) {
        let heading = (yaw.turns() * HEADINGS as i32).round().rem_euclid(HEADINGS as i32) as usize;
        let nearest =
            (0..TILTS.len()).min_by_key(|&place| (TILTS[place].0 - tilt.degrees().round()).abs()).unwrap_or(0);
        (self.above_pose(nearest, heading), TILTS[nearest].1)
    }

    fn above_pose(&self, tilt: usize, heading: usize) -> &Pose {
        self.above[tilt][heading].get_or_init(|| {
            self.bake(&View {
                yaw: Angle::from_turns(Fixed::ratio(heading as i64, HEADINGS as i64)),
                pitch: Angle::from_degrees(Fixed::int(TILTS[tilt].0)),
                pixels_per_metre: Fixed::int(TILTS[tilt].1),
                lens: Lens::Parallel,
            })
        })
    }

    /// The nearest pose to a car whose nose is turned `yaw` to the viewer's right, on a road that climbs `slope`.
    pub(super) fn chase(&self, yaw: Angle, slope: Fixed) -> &Pose {
        let degrees = yaw.degrees();
        let step = YAWS.windows(2).take_while(|pair| degrees.abs() * 2 > Fixed::int(pair[0] + pair[1])).count();
        let pitch = usize::from(slope > -LEVEL) + usize::from(slope > LEVEL);
        self.chase_pose(step, step > 0 && degrees > Fixed::ZERO, pitch)
    }

    fn chase_pose(&self, step: usize, rightward: bool, pitch: usize) -> &Pose {
        let pitch = if YAWS[step] < SIDE_ON { pitch } else { 1 };
        self.chase[step][usize::from(rightward)][pitch].get_or_init(|| {
            self.bake(&View {
                yaw: Angle::from_degrees(Fixed::int(if rightward { YAWS[step] } else { -YAWS[step] })),
                pitch: Angle::from_degrees(PITCHES[pitch]),
                pixels_per_metre: Fixed::int(TEXELS_PER_METRE),
                lens: Lens::Chase,
            })
        })
    }

    fn bake(&self, view: &View) -> Box<Pose> {
        let bake::Baked { car, shadow: Cutout { width, texels, foot, .. } } = Baker::default().bake(&self.model, view);
        Box::new(Pose {
            sprite: Sprite::new(car.width, &car.texels, &palette(&REFERENCE_PAINT, false)),
            foot: car.foot,
            shadow: Silhouette::new(width, &texels, Fixed::ZERO),
            shadow_foot: foot,
        })
    }

    /// Bakes every pose that is not baked yet, the likeliest first.
    pub fn bake_all(&self) {
        for step in 0..YAWS.len() {
            for pitch in 0..PITCHES.len() {
                self.chase_pose(step, false, pitch);
                self.chase_pose(step, step > 0, pitch);
            }
        }
        for heading in 0..HEADINGS {
            self.above_pose(0, heading);
            self.above_pose(1, heading);
        }
    }
}

/// The colours of a car in a paint of six tones.
pub fn palette(tones: &[Colour; 6], braking: bool) -> Palette {
    Palette::new(bake::palette(tones.map(|tone| tone.0), braking).map(Rgb::new))
}
