//! A mesh as seen from one direction, baked into sprites.

use super::bake::{Baked, Baker, Cutout, Model, Projector, Viewpoint, Wheel, WheelPart};
use crate::math::{Fixed, Vec2};
use crate::raster::{Palette, Rgb, Silhouette, Sprite};

/// Feet are where the ground under the mesh's middle lies, in texels.
pub struct Pose {
    /// It has a hole for each of the `wheels`.
    pub sprite: Sprite,
    pub foot: Vec2,
    /// Those that are drawn apart, under the sprite.
    pub wheels: Vec<WheelSprite>,
    pub shadow: Silhouette,
    pub shadow_foot: Vec2,
    pub(super) view: Viewpoint,
    pub(super) projector: Projector,
}

/// One wheel of a pose, or several that overlap in it.
pub struct WheelSprite {
    /// Its palette has a colour for each [`WheelPart`].
    pub sprite: Sprite,
    pub foot: Vec2,
}

/// A pose, with the scale that it was baked at.
pub struct ScaledPose<'a> {
    pub pose: &'a Pose,
    pub texels_per_metre: i32,
}

impl Pose {
    /// In one piece. `palette` guides the averaging of the sprite's reduced copies.
    pub(super) fn bake(model: &Model, view: &Viewpoint, palette: &Palette) -> Self {
        Self::bake_apart(model, &[], view, palette)
    }

    /// The same, but these of the model's wheels get sprites of their own.
    pub(super) fn bake_apart(model: &Model, wheels: &[Wheel], view: &Viewpoint, palette: &Palette) -> Self {
        let mut baker = Baker::default();
        let Baked { mut car, shadow } = baker.bake(model, view);
        let wheels = baker.take_wheels_off(&mut car, model, wheels, view);
        let stand_ins = Palette::new(WheelPart::all().map(stand_in_colour));
        let wheel_sprite = |wheel: &Cutout| WheelSprite { sprite: sprite_of(wheel, &stand_ins), foot: wheel.foot };
        Self {
            sprite: sprite_of(&car, palette),
            foot: car.foot,
            wheels: wheels.iter().map(wheel_sprite).collect(),
            shadow: Silhouette::new(shadow.width, &shadow.texels, Fixed::ZERO),
            shadow_foot: shadow.foot,
            view: *view,
            projector: model.projector(view),
        }
    }

    /// Frees the reduced copies that it needs only below `least_scale`, in pixels a texel.
    pub(super) fn never_below(&mut self, least_scale: Fixed) {
        self.sprite.never_below(least_scale);
        for wheel in &mut self.wheels {
            wheel.sprite.never_below(least_scale);
        }
    }
}

fn sprite_of(cutout: &Cutout, palette: &Palette) -> Sprite {
    Sprite::new(cutout.width, &cutout.texels, palette)
}

/// The colour by which a part is averaged into reduced copies. Each part has a hue of its own and its steps are shades
/// of that, so a small wheel still turns.
fn stand_in_colour(part: WheelPart) -> Rgb {
    const SHADE_A_STEP: u8 = 12;
    match part {
        WheelPart::Tread { step } => Rgb::from_channels([0, 96 + step * SHADE_A_STEP, 0]),
        WheelPart::Spokes { step } => Rgb::from_channels([160 + step * SHADE_A_STEP, 0, 160]),
        WheelPart::Wall => Rgb::BLACK,
        WheelPart::Shoulder => Rgb::new(0x00_3030),
        WheelPart::Lip => Rgb::new(0xFF_8080),
        WheelPart::Hub => Rgb::new(0x80_60FF),
    }
}
