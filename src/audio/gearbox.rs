//! The gearbox that is heard but not driven: it turns a car's speed into revs.
//!
//! Gear g of n reaches the red line at (g + 1) / (n + 1) of top speed, so the gears close up toward the top as real
//! ones do. At a steady throttle, revs rise with speed in every gear.

use super::Engine;
use super::signal::real;

const MOST_GEARS: u8 = 8;
/// As a share of top speed.
const HIGHEST_SPEED: f32 = 1.25;
/// The box changes down at this share of the speed where it changed up, so a steady speed cannot make it flutter.
const CHANGE_DOWN_SHARE: f32 = 0.9;
/// The revs of a standing car at full throttle.
const LAUNCH_REVS: f32 = 0.45;

pub struct Gearbox {
    gear: u8,
}

impl Gearbox {
    pub const fn new() -> Self {
        Self { gear: 1 }
    }

    pub fn gear(&self) -> u8 {
        self.gear
    }

    /// Changes gear if it is time to, and gives the revs: 0 at idle and 1 at the red line. `pedal` is the
    /// throttle as the flywheel feels it, from 0 to 1.
    pub fn drive(&mut self, engine: &Engine, pedal: f32) -> f32 {
        let gears = engine.gears.clamp(1, MOST_GEARS);
        let speed = real(engine.speed).abs().min(HIGHEST_SPEED);
        let red_line_speed = |gear: u8| f32::from(gear + 1) / f32::from(gears + 1);

        self.gear = self.gear.min(gears);
        while self.gear < gears && speed > red_line_speed(self.gear) {
            self.gear += 1;
        }
        while self.gear > 1 && speed < red_line_speed(self.gear - 1) * CHANGE_DOWN_SHARE {
            self.gear -= 1;
        }

        let revs = speed / red_line_speed(self.gear);
        // The clutch slips through first gear, less and less. So the throttle blips the revs on the grid, and they
        // climb on from there at the start instead of sagging.
        let slip = if self.gear == 1 && gears > 1 { LAUNCH_REVS * pedal } else { 0.0 };
        revs + slip * (1.0 - revs)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::tests::flat_out;

    #[test]
    fn a_speed_that_wavers_round_a_change_makes_one_change() {
        let mut gearbox = Gearbox::new();
        let gears = [49, 51, 49, 51, 46, 44, 49].map(|percent| {
            gearbox.drive(&flat_out(percent, 5), 1.0);
            gearbox.gear()
        });
        assert_eq!(gears, [2, 3, 3, 3, 3, 2, 2]);
    }
}
