//! The pictures that every theme must have, under the names that its `[furniture]` table gives them.

use super::gantry;
use super::livery::Livery;
use super::sign::{self, Bend};
use crate::themes::studio::{Album, Camera, Model, Ramp, Vec3};

const SIGN_PIXELS_PER_METRE: f32 = 48.0;
const SPAN_PIXELS_PER_METRE: f32 = 28.0;

const RED_LAMP: Ramp = Ramp(&[0xd82830, 0xff4030]);
const AMBER_LAMP: Ramp = Ramp(&[0xf08810, 0xffc828]);
const GREEN_LAMP: Ramp = Ramp(&[0x10b048, 0x48ff70]);

impl Album {
    /// The signs, the start gantry and the checkpoint, in their usual shapes and these liveries.
    pub fn race_furniture(&mut self, sun: Vec3, [chevrons, hairpin, start, checkpoint]: [Livery; 4]) {
        self.signs(sun, chevrons, hairpin);
        self.gantries(sun, |lamps| gantry::start_gantry(start, lamps));
        self.checkpoint(sun, gantry::checkpoint_arch(checkpoint));
    }

    /// `sign-left`, `sign-right`, `sign-sharp-left` and `sign-sharp-right`.
    pub fn signs(&mut self, sun: Vec3, chevrons: Livery, hairpin: Livery) {
        let camera = Camera { sun, pixels_per_metre: SIGN_PIXELS_PER_METRE, tilt: 0.0 };
        for (side, bend) in [("left", Bend::Left), ("right", Bend::Right)] {
            self.one(&format!("sign-{side}"), camera, sign::chevrons(bend, chevrons));
            self.one(&format!("sign-sharp-{side}"), camera, sign::hairpin(bend, hairpin));
        }
    }

    /// `gantry-1` to `gantry-4`: what `gantry` builds round the lamps of each step of the countdown. The lamps add
    /// up to four colours to a picture.
    pub fn gantries(&mut self, sun: Vec3, gantry: impl Fn([Option<Ramp>; 3]) -> Model) {
        let (red, amber, green) = (Some(RED_LAMP), Some(AMBER_LAMP), Some(GREEN_LAMP));
        let countdown = [[None; 3], [red, None, None], [red, amber, None], [green; 3]];
        self.series("gantry", span_camera(sun), countdown.map(gantry));
    }

    /// The gantries and the checkpoint, from a `gate` that can bear any name. The start's lights hang from it.
    pub fn named_gates(&mut self, sun: Vec3, gate: fn(&str, Livery) -> Model, [start, checkpoint]: [Livery; 2]) {
        self.gantries(sun, |lamps| {
            let mut gantry = gate("RASTERWAY", start);
            gantry.join(gantry::start_lights(start, lamps));
            gantry
        });
        self.checkpoint(sun, gate("CHECKPOINT", checkpoint));
    }

    /// `arch`.
    pub fn checkpoint(&mut self, sun: Vec3, arch: Model) {
        self.one("arch", span_camera(sun), arch);
    }
}

fn span_camera(sun: Vec3) -> Camera {
    Camera { sun, pixels_per_metre: SPAN_PIXELS_PER_METRE, tilt: 0.0 }
}
