//! The colours of a turning wheel. Moving them from slot to slot is what turns it.

use super::chassis::Stance;
use crate::math::{Angle, Fixed, fx};
use crate::raster::{Palette, Rgb};
use crate::scene::bake::{SPOKE_STEPS, TREAD_STEPS, WheelPart};

const GROOVE: Rgb = Rgb::new(0x0D_0B1A);
const RUBBER: Rgb = Rgb::new(0x28_263A);
const BLOCK: Rgb = Rgb::new(0x5A_5C76);
/// A wheel blurs between these speeds, in m/s.
const BLURS_FROM: Fixed = fx!(4);
const BLURS_UNTIL: Fixed = fx!(22);
/// The share of their contrast that the tread and the spokes keep in a full blur.
const BLURRED_TREAD: Fixed = fx!(0.85);
const BLURRED_SPOKES: Fixed = fx!(0.3);

/// For a car at this `speed`, whose rims have this colour.
pub fn palette(stance: Stance, speed: Fixed, rim: Rgb) -> Palette {
    let blur = speed.abs().progress(BLURS_FROM, BLURS_UNTIL);
    let tread_contrast = Fixed::ONE.lerp(BLURRED_TREAD, blur);
    let spoke_contrast = Fixed::ONE.lerp(BLURRED_SPOKES, blur);
    Palette::new(WheelPart::all().map(|part| match part {
        WheelPart::Tread { step } => {
            // Squared, it is dark for most of its length, as a tyre must be to stand out from the road.
            let lightness = wave(step, TREAD_STEPS, stance.blocks, tread_contrast);
            GROOVE.mix(BLOCK, lightness * lightness)
        }
        WheelPart::Spokes { step } => RUBBER.mix(rim, wave(step, SPOKE_STEPS, stance.spokes, spoke_contrast)),
        WheelPart::Wall => GROOVE,
        WheelPart::Shoulder => RUBBER,
        WheelPart::Lip | WheelPart::Hub => rim,
    }))
}

/// How light one of so many `steps` is, from 0 to 1, when `passed` crests of the wave have gone by.
fn wave(step: u8, steps: u8, passed: Fixed, contrast: Fixed) -> Fixed {
    let phase = Angle::from_turns(Fixed::ratio(step.into(), steps.into()) - passed);
    (Fixed::ONE + phase.cos() * contrast) / 2
}
