//! The sprites of a vehicle of the traffic on the scanline road. They serve only in the distance.
//!
//! No sprite can show a bus that is being passed, with its tail beside the eye and its nose eleven metres on. So
//! a near vehicle is drawn afresh in each frame, in true perspective. The sprites have the perspective of the depth
//! at which that takes over, which hides the change.

use std::sync::OnceLock;

use super::bake::{Baker, Model, Perspective, Subject};
use super::car_art::reference_palette;
use crate::math::{Fixed, Vec2, Vec3, fx};
use crate::raster::Sprite;
use crate::world::Body;
use crate::world::body::{Face, Material};

/// Sprites serve from this many metres between the eye and the near end.
pub const SPRITES_FROM: Fixed = fx!(22);
/// At the near end. With the default constants, a texel is then about a pixel at 640×360.
pub const TEXELS_PER_METRE: i32 = 22;
/// The slants that are baked, to each side: the centimetres that it goes across the line of sight for each metre.
const SLANTS: [i32; 15] = [0, 2, 4, 6, 9, 12, 15, 18, 22, 26, 31, 37, 45, 57, 75];

/// An end of a vehicle, and the metres from the road under it up to the eye.
struct Aspect {
    shows_its_tail: bool,
    eye_height: Fixed,
}

/// An oncoming vehicle is past too soon for the height to matter.
const ASPECTS: [Aspect; 4] = [
    Aspect { shows_its_tail: true, eye_height: fx!(1) },
    Aspect { shows_its_tail: true, eye_height: fx!(2.6) },
    Aspect { shows_its_tail: true, eye_height: fx!(4.2) },
    Aspect { shows_its_tail: false, eye_height: fx!(2) },
];

pub struct DistantPose {
    pub sprite: Sprite,
    /// Where the ground under the middle of the near end lies, in texels.
    pub foot: Vec2,
}

pub struct TrafficArt {
    /// The middles of those on the right: metres to the right, up and forward.
    pub tail_lamp: Vec3,
    pub headlamp: Vec3,
    /// For each aspect, for each slant, to the left and to the right.
    poses: [[[OnceLock<DistantPose>; 2]; SLANTS.len()]; ASPECTS.len()],
}

impl TrafficArt {
    pub fn new(body: &Body) -> Self {
        let tail_lamp = body.tail_lamp();
        let is_a_headlamp = |face: &Face| {
            let is_in_place = |corner: &Vec3| corner.z > -tail_lamp.z * 3 / 4 && corner.y < tail_lamp.y + fx!(0.1);
            face.material() == Material::White && face.corners().iter().all(is_in_place)
        };
        Self { tail_lamp, headlamp: body.middle_of(is_a_headlamp), poses: Default::default() }
    }

    /// The nearest pose to a vehicle whose far end lies `slant` metres to the right for each metre of its length.
    pub fn pose(&self, model: &Model, shows_its_tail: bool, eye_height: Fixed, slant: Fixed) -> &DistantPose {
        let error = |aspect: &Aspect| (aspect.shows_its_tail != shows_its_tail, (aspect.eye_height - eye_height).abs());
        let aspect = (0..ASPECTS.len()).min_by_key(|&index| error(&ASPECTS[index])).unwrap_or(0);
        let is_past_midway = |pair: &&[i32]| slant.abs() * 200 > Fixed::int(pair[0] + pair[1]);
        let slant_index = SLANTS.windows(2).take_while(is_past_midway).count();
        self.pose_at(model, aspect, slant_index, slant > Fixed::ZERO)
    }

    fn pose_at(&self, model: &Model, aspect: usize, slant_index: usize, rightward: bool) -> &DistantPose {
        let centimetres = if rightward { SLANTS[slant_index] } else { -SLANTS[slant_index] };
        self.poses[aspect][slant_index][usize::from(centimetres > 0)].get_or_init(|| {
            let Aspect { shows_its_tail, .. } = ASPECTS[aspect];
            let view = view_of(model, &ASPECTS[aspect], Fixed::int(centimetres) / 100);
            let cutout = Baker::default().bake_in_perspective(Subject { model, view, shows_its_tail });
            DistantPose { sprite: Sprite::new(cutout.width, &cutout.texels, &reference_palette()), foot: cutout.foot }
        })
    }

    /// Bakes every pose that is not baked yet, the likeliest first.
    pub fn bake_all(&self, model: &Model) {
        for slant_index in 0..SLANTS.len() {
            for aspect in 0..ASPECTS.len() {
                self.pose_at(model, aspect, slant_index, false);
                self.pose_at(model, aspect, slant_index, true);
            }
        }
    }
}

fn view_of(model: &Model, aspect: &Aspect, slant: Fixed) -> Perspective {
    let way = Fixed::int(if aspect.shows_its_tail { 1 } else { -1 });
    let texel = Fixed::ONE / TEXELS_PER_METRE;
    let near_end = Vec3::new(Fixed::ZERO, Fixed::ZERO, texel);
    let away = Vec3::new(slant, -aspect.eye_height / SPRITES_FROM, texel / SPRITES_FROM);
    Perspective {
        origin: near_end + away * model.reach().z,
        right: Vec3::new(way, Fixed::ZERO, Fixed::ZERO),
        up: Vec3::new(Fixed::ZERO, -Fixed::ONE, Fixed::ZERO),
        forward: away * way,
        nearest: texel / 2,
    }
}
