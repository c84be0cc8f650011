//! The sprites of one car body, by heading, slope and size, for the chase view and for the views from above.
//!
//! Baking them all takes as long as the rest of the launch, so each is baked when it is first wanted, and a spare
//! thread can get there first. Who bakes a sprite, or when, makes no difference to it.

use std::ops::RangeInclusive;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use super::bake::{self, Model, Projection, Viewpoint, Wheel};
use super::car_fittings::Fittings;
use super::pose::{Pose, ScaledPose};
use super::traffic_art::TrafficArt;
use crate::math::{Angle, Fixed, fx};
use crate::raster::{Palette, Rgb};
use crate::world::Colour;
use crate::world::body::Body;

/// The scale of the chase view's sprites at the tail. With the default constants, a texel is a pixel at 640×360.
pub const TEXELS_PER_METRE: i32 = 80;
/// The headings that are baked, in degrees to each side: finer near straight ahead, where the player looks.
const YAWS: [i32; 21] = [0, 2, 4, 6, 8, 11, 14, 17, 21, 25, 30, 36, 44, 54, 66, 80, 96, 114, 134, 156, 180];
/// From this many degrees round, the pitch hardly shows and a sprite is large, so only the level one is kept.
const SIDE_ON: i32 = 30;
/// From this many, a car has spun or faces the eye. A near one seldom has, so only the far sprites are baked ahead.
const SPUN: i32 = 60;
/// A car counts as level within this slope.
const LEVEL: Fixed = fx!(0.03);
/// The headings at which a car is seen as it is passed, in degrees to each side.
const PASSING_YAWS: RangeInclusive<i32> = 17..=30;
/// How many headings a car has when it is seen from above.
const HEADINGS: usize = 64;
/// The tilts that are baked for the views from above. At 640×360 four texels make a pixel.
const TILTS: [Tilt; 5] = [
    Tilt { degrees: 35, texels_per_metre: 32, is_default: true },
    Tilt { degrees: 90, texels_per_metre: 20, is_default: true },
    Tilt { degrees: 23, texels_per_metre: 32, is_default: false },
    Tilt { degrees: 48, texels_per_metre: 32, is_default: false },
    Tilt { degrees: 63, texels_per_metre: 32, is_default: false },
];
/// The paint by which reduced copies are averaged, since one sprite serves every paint.
const REFERENCE_PAINT: [Colour; 6] =
    [Colour(0x40_1020), Colour(0x70_2030), Colour(0xA0_3040), Colour(0xD0_5050), Colour(0xF0_8070), Colour(0xFF_D0C0)];

/// How far a view from above looks down on a car.
struct Tilt {
    degrees: i32,
    texels_per_metre: i32,
    /// Whether a view has this tilt unless the constants are changed. Only those are baked ahead.
    is_default: bool,
}

/// How a car lies against the line of sight, in the chase view.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Incline {
    Downhill,
    Level,
    Uphill,
    /// The eye is as low as its roof.
    EyeLevel,
}

impl Incline {
    const COUNT: usize = 4;
    /// Those that the usual camera sees.
    const USUAL: [Self; 3] = [Self::Downhill, Self::Level, Self::Uphill];

    /// Of a car that the eye is above, on a road that climbs `slope`.
    pub fn of(slope: Fixed) -> Self {
        if slope > LEVEL {
            Self::Uphill
        } else if slope > -LEVEL {
            Self::Level
        } else {
            Self::Downhill
        }
    }

    /// How far the viewer looks down on the car.
    pub fn pitch(self) -> Angle {
        Angle::from_degrees(match self {
            Self::Downhill => fx!(8.5),
            Self::Level => fx!(11.5),
            Self::Uphill => fx!(15),
            Self::EyeLevel => fx!(4),
        })
    }
}

/// How finely a car is baked for the chase view.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fineness {
    /// In one piece, as its wheels are too small to be seen turning.
    Far,
    Usual,
    /// For a car that is being passed. It is large, so it is kept only level, and at the headings of a pass.
    Close,
}

impl Fineness {
    const ALL: [Self; 3] = [Self::Far, Self::Usual, Self::Close];

    /// The pixels to a metre from which it is used.
    pub fn used_from(self) -> Fixed {
        match self {
            Self::Far => Fixed::ZERO,
            Self::Usual => fx!(27),
            Self::Close => fx!(92),
        }
    }

    fn texels_per_metre(self) -> i32 {
        match self {
            Self::Far => TEXELS_PER_METRE / 4,
            Self::Usual => TEXELS_PER_METRE,
            Self::Close => TEXELS_PER_METRE * 7 / 5,
        }
    }
}

/// A pose that is baked when it is first wanted.
type LazyPose = OnceLock<Box<Pose>>;

pub struct CarArt {
    model: Model,
    underside: Model,
    wheels: Vec<Wheel>,
    pub(super) fittings: Fittings,
    /// For each yaw, to the left and to the right, for each incline and each fineness.
    chase: [[[[LazyPose; Fineness::ALL.len()]; Incline::COUNT]; 2]; YAWS.len()],
    /// For each tilt, for each heading.
    above: [[LazyPose; HEADINGS]; TILTS.len()],
    is_wanted_from_behind: AtomicBool,
    is_wanted_from_above: AtomicBool,
    /// Whether it is new, or newly wanted for a view, and nobody has been told.
    has_news: AtomicBool,
    /// For a body of the traffic, it takes the place of `chase`.
    in_traffic: Option<Box<TrafficArt>>,
}

impl CarArt {
    pub(super) fn new(body: &Body) -> Self {
        let above = [const { [const { LazyPose::new() }; HEADINGS] }; TILTS.len()];
        let model = Model::new(body);
        Self {
            underside: model.underside(),
            wheels: model.wheels(),
            fittings: Fittings::of(body),
            model,
            chase: Default::default(),
            above,
            is_wanted_from_behind: AtomicBool::new(false),
            is_wanted_from_above: AtomicBool::new(false),
            has_news: AtomicBool::new(true),
            in_traffic: None,
        }
    }

    pub(super) fn for_traffic(body: &Body) -> Self {
        let art = TrafficArt::new(body);
        let fittings = Fittings { tail_lamp: art.tail_lamp, exhausts: Vec::new() };
        Self { in_traffic: Some(Box::new(art)), fittings, ..Self::new(body) }
    }

    pub(super) fn in_traffic(&self) -> Option<&TrafficArt> {
        self.in_traffic.as_deref()
    }

    /// The traffic has half as many, or a bus alone would take as much memory as the rest of a race.
    fn texels_per_metre_from_above(&self, tilt: &Tilt) -> i32 {
        if self.in_traffic.is_some() { tilt.texels_per_metre / 2 } else { tilt.texels_per_metre }
    }

    pub(super) fn model(&self) -> &Model {
        &self.model
    }

    /// Those on its right.
    pub(super) fn wheels(&self) -> &[Wheel] {
        &self.wheels
    }

    /// What it shows only when it is off its wheels.
    pub(super) fn underside(&self) -> &Model {
        &self.underside
    }

    /// The nearest pose to a car whose nose is turned `yaw` to the right of straight up the picture, seen from `tilt`
    /// above the level.
    pub(super) fn seen_from_above(&self, yaw: Angle, tilt: Angle) -> ScaledPose<'_> {
        self.note(&self.is_wanted_from_above);
        let heading = (yaw.turns() * HEADINGS as i32).round().rem_euclid(HEADINGS as i32) as usize;
        let degrees = tilt.degrees().round();
        let nearest = (0..TILTS.len()).min_by_key(|&index| (TILTS[index].degrees - degrees).abs()).unwrap_or(0);
        let texels_per_metre = self.texels_per_metre_from_above(&TILTS[nearest]);
        ScaledPose { pose: self.above_pose(nearest, heading), texels_per_metre }
    }

    /// Has the poses of the chase view baked ahead. A low eye, or a view from above, needs none of them.
    pub(super) fn want_from_behind(&self) {
        self.note(&self.is_wanted_from_behind);
    }

    fn note(&self, is_wanted: &AtomicBool) {
        if !is_wanted.load(Ordering::Relaxed) {
            is_wanted.store(true, Ordering::Relaxed);
            self.has_news.store(true, Ordering::Relaxed);
        }
    }

    pub(super) fn take_news(&self) -> bool {
        self.has_news.swap(false, Ordering::Relaxed)
    }

    fn above_pose(&self, tilt_index: usize, heading: usize) -> &Pose {
        let tilt = &TILTS[tilt_index];
        self.above[tilt_index][heading].get_or_init(|| {
            self.bake(
                &[],
                &Viewpoint {
                    yaw: Angle::from_turns(Fixed::ratio(heading as i64, HEADINGS as i64)),
                    pitch: Angle::from_degrees(Fixed::int(tilt.degrees)),
                    pixels_per_metre: Fixed::int(self.texels_per_metre_from_above(tilt)),
                    projection: Projection::Parallel,
                },
            )
        })
    }

    /// The nearest pose to a car whose nose is turned `yaw` to the viewer's right.
    pub(super) fn chase(&self, yaw: Angle, incline: Incline, fineness: Fineness) -> &Pose {
        let degrees = yaw.degrees();
        let is_past_midway = |pair: &&[i32]| degrees.abs() * 2 > Fixed::int(pair[0] + pair[1]);
        let yaw_index = YAWS.windows(2).take_while(is_past_midway).count();
        self.chase_pose(yaw_index, degrees > Fixed::ZERO, incline, fineness)
    }

    fn chase_pose(&self, yaw_index: usize, rightward: bool, incline: Incline, fineness: Fineness) -> &Pose {
        let degrees = if rightward { YAWS[yaw_index] } else { -YAWS[yaw_index] };
        // Straight ahead is kept once, on the left.
        let side = usize::from(degrees > 0);
        let incline = if degrees.abs() < SIDE_ON || incline == Incline::EyeLevel { incline } else { Incline::Level };
        let has_close = incline == Incline::Level && PASSING_YAWS.contains(&degrees.abs());
        let fineness = if fineness == Fineness::Close && !has_close { Fineness::Usual } else { fineness };
        let loose_wheels = if fineness == Fineness::Far { &[] } else { self.wheels() };
        self.chase[yaw_index][side][incline as usize][fineness as usize].get_or_init(|| {
            let view = Viewpoint {
                yaw: Angle::from_degrees(Fixed::int(degrees)),
                pitch: incline.pitch(),
                pixels_per_metre: Fixed::int(fineness.texels_per_metre()),
                projection: Projection::Chase,
            };
            let mut pose = self.bake(loose_wheels, &view);
            if fineness != Fineness::Far {
                pose.never_below(fineness.used_from() / view.pixels_per_metre);
            }
            pose
        })
    }

    fn bake(&self, loose_wheels: &[Wheel], view: &Viewpoint) -> Box<Pose> {
        Box::new(Pose::bake_apart(&self.model, loose_wheels, view, &reference_palette()))
    }

    /// Bakes every pose that the usual cameras need and that is not baked yet.
    pub fn bake_all(&self) {
        self.bake_for_the_chase_view();
        self.bake_for_the_views_from_above();
    }

    /// The same, but only for the views that it has been wanted for, since each takes megabytes.
    pub fn bake_those_in_use(&self) {
        if self.is_wanted_from_above.load(Ordering::Relaxed) {
            self.bake_for_the_views_from_above();
        }
        if self.is_wanted_from_behind.load(Ordering::Relaxed) || self.in_traffic.is_some() {
            self.bake_for_the_chase_view();
        }
    }

    /// The largest come first, so that the scratch memory of each bake fits where that of the last was.
    fn bake_for_the_chase_view(&self) {
        if let Some(art) = &self.in_traffic {
            return art.bake_all(&self.model);
        }
        for fineness in Fineness::ALL.into_iter().rev() {
            let is_likely = |&index: &usize| fineness == Fineness::Far || YAWS[index] < SPUN;
            for yaw_index in (0..YAWS.len()).rev().filter(is_likely) {
                for incline in Incline::USUAL {
                    self.chase_pose(yaw_index, false, incline, fineness);
                    self.chase_pose(yaw_index, true, incline, fineness);
                }
            }
        }
    }

    fn bake_for_the_views_from_above(&self) {
        for heading in 0..HEADINGS {
            for (tilt_index, tilt) in TILTS.iter().enumerate() {
                if tilt.is_default {
                    self.above_pose(tilt_index, heading);
                }
            }
        }
    }
}

/// The colours by which reduced copies are averaged.
pub(super) fn reference_palette() -> Palette {
    palette(&REFERENCE_PAINT, false)
}

/// The colours of a car in a paint of six tones.
pub fn palette(tones: &[Colour; 6], braking: bool) -> Palette {
    let colours = bake::palette(tones.map(|tone| tone.0), braking);
    Palette::new(colours.map(Rgb::new))
}
