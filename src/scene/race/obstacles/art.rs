//! The sprites of obstacles and of a jump's marker, standing and tumbling, for each view.
//!
//! They are small, and those that a track needs are baked with its scene, so that no frame waits for one.

use super::shapes::{self, MARKER_HEIGHT};
use crate::math::{Angle, Fixed, fx};
use crate::raster::{Palette, Rgb};
use crate::scene::bake::{Attitude, Mesh, Model, Projection, Viewpoint};
use crate::scene::pose::{Pose, ScaledPose};
use crate::scene::ramp::colours;
use crate::scene::theme_art::recoloured;
use crate::world::Track;
use crate::world::track::ObstacleKind;

/// The frames of one whole tumble. The first is upright.
pub const FRAMES: usize = 16;
/// As it goes round, it nods by this many degrees to each side.
const NOD: Fixed = fx!(50);
/// The share of the darkness that is taken off it: its paint shines back at the headlamps.
const REFLECTIVENESS: Fixed = fx!(0.7);

/// How far a view looks down, and the scale that is baked for it.
struct Elevation {
    degrees: i32,
    texels_per_metre: i32,
}

/// For the chase view, and for both views from above: from straight overhead, an obstacle would be a dark speck.
const ELEVATIONS: [Elevation; 2] =
    [Elevation { degrees: 12, texels_per_metre: 64 }, Elevation { degrees: 35, texels_per_metre: 24 }];

/// Six tones of paint, from dark to light.
const ORANGE: [Rgb; 6] = colours([0x78_2010, 0xB8_3810, 0xE8_5410, 0xFF_7418, 0xFF_9838, 0xFF_C880]);
const YELLOW: [Rgb; 6] = colours([0x70_4810, 0xB0_7810, 0xE0_A818, 0xF8_C820, 0xFF_E030, 0xFF_F8B0]);
const STRAW: [Rgb; 6] = colours([0x58_3414, 0x9C_6820, 0xCC_9830, 0xE8_BC48, 0xF8_D868, 0xFF_F0A8]);
const RED: [Rgb; 6] = colours([0x50_0C20, 0x90_1424, 0xC4_2028, 0xE8_3430, 0xFF_6048, 0xFF_A888]);
/// The rest of a baked palette: black, dark, three tones of white, two of glass, and two of lamp.
const FITTINGS: [Rgb; 9] =
    colours([0x10_0C1C, 0x30_2C40, 0xA8_B0CC, 0xE0_E4F0, 0xFF_FCF4, 0x16_284A, 0x4F_8FC4, 0xE0_2820, 0xFF_9830]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Obstacle(ObstacleKind),
    /// The post at each side of a jump. It has only the upright frame.
    Marker,
}

impl Shape {
    /// In metres.
    pub fn height(self) -> Fixed {
        match self {
            Self::Obstacle(kind) => kind.height(),
            Self::Marker => MARKER_HEIGHT,
        }
    }

    fn mesh(self) -> Mesh {
        match self {
            Self::Obstacle(kind) => shapes::obstacle(kind),
            Self::Marker => shapes::marker(),
        }
    }

    fn tones(self) -> [Rgb; 6] {
        match self {
            Self::Obstacle(ObstacleKind::Cone) => ORANGE,
            Self::Obstacle(ObstacleKind::Sign) | Self::Marker => YELLOW,
            Self::Obstacle(ObstacleKind::Bale) => STRAW,
            Self::Obstacle(ObstacleKind::Tyres) => RED,
        }
    }

    /// What is square is turned a little, to show a second face. What is to be read faces the driver.
    fn yaw(self) -> Angle {
        let is_square = matches!(self, Self::Obstacle(ObstacleKind::Cone | ObstacleKind::Bale));
        if is_square { Angle::from_degrees(fx!(14)) } else { Angle::ZERO }
    }
}

/// All the pictures of one shape.
struct ShapeArt {
    shape: Shape,
    palette: Palette,
    /// For each frame, for each elevation.
    frames: Vec<[Pose; ELEVATIONS.len()]>,
}

impl ShapeArt {
    fn new(shape: Shape) -> Self {
        let palette = Palette::new(shape.tones().into_iter().chain(FITTINGS));
        let upright = Model::of_mesh(&shape.mesh());
        let bake_frame = |frame: usize| {
            let roll = Angle::from_turns(Fixed::ratio(frame as i64, FRAMES as i64));
            let pitch = Angle::from_degrees(roll.sin() * NOD);
            let mut model = Model::default();
            model.add_turned(&upright, Attitude { roll, pitch, pivot_height: shape.height() / 2 });
            ELEVATIONS.each_ref().map(|elevation| {
                let view = Viewpoint {
                    yaw: shape.yaw(),
                    pitch: Angle::from_degrees(Fixed::int(elevation.degrees)),
                    pixels_per_metre: Fixed::int(elevation.texels_per_metre),
                    projection: Projection::Parallel,
                };
                Pose::bake(&model, &view, &palette)
            })
        };
        let count = if shape == Shape::Marker { 1 } else { FRAMES };
        Self { shape, palette, frames: (0..count).map(bake_frame).collect() }
    }
}

/// The pictures of the shapes that some tracks have. To ask for any other is a mistake, and panics.
pub struct ObstacleArt(Vec<ShapeArt>);

impl ObstacleArt {
    pub fn new(tracks: &[&Track]) -> Self {
        let all = || tracks.iter().flat_map(|track| track.obstacles());
        let is_on_track = |kind: &ObstacleKind| all().any(|obstacle| obstacle.kind == *kind);
        let obstacles = ObstacleKind::ALL.into_iter().filter(is_on_track).map(Shape::Obstacle);
        let marker = tracks.iter().any(|track| !track.jumps().is_empty()).then_some(Shape::Marker);
        Self(obstacles.chain(marker).map(ShapeArt::new).collect())
    }

    /// The nearest pose to a view that looks down by `tilt`.
    pub fn pose(&self, shape: Shape, frame: usize, tilt: Angle) -> ScaledPose<'_> {
        let degrees = tilt.degrees().round();
        let miss = |&index: &usize| (ELEVATIONS[index].degrees - degrees).abs();
        let nearest = (0..ELEVATIONS.len()).min_by_key(miss).unwrap_or(0);
        let pose = &self.of(shape).frames[frame][nearest];
        ScaledPose { pose, texels_per_metre: ELEVATIONS[nearest].texels_per_metre }
    }

    /// Its colours where the light is the filter `light`.
    pub fn palette(&self, shape: Shape, light: Rgb) -> Palette {
        let light = light.mix(Rgb::WHITE, REFLECTIVENESS);
        recoloured(&self.of(shape).palette, |_, colour| colour.multiply(light))
    }

    fn of(&self, shape: Shape) -> &ShapeArt {
        self.0.iter().find(|art| art.shape == shape).expect("every shape on the track is baked")
    }
}
