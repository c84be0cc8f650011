//! A level sheet of cloud, seen from below. Its noise repeats with its width, so its ends join,
//! and its billows flatten into streaks toward the horizon.

use crate::themes::studio::{Picture, Ramp, lerp, noise};

const OCTAVES: i32 = 5;
/// The sheet curves down with the earth, as if the horizon lay this many rows below the picture.
const DIP_ROWS: f32 = 42.0;
/// The share of the picture's height over which the sheet breaks up, so that it has no straight top edge.
const FRAYED: f32 = 0.18;

pub struct Ceiling {
    pub seed: u64,
    pub size: (i32, i32),
    /// How many of the largest billows lie side by side.
    pub billows: i32,
    /// How many lie one above another, as the distance from the horizon about trebles.
    pub bands: f32,
    /// About the share of the sky that is hidden, at the horizon and at the top.
    pub cover: (f32, f32),
    /// The tone of flat cloud, likewise.
    pub tone: (f32, f32),
}

impl Ceiling {
    /// The light comes from the horizon, so the lower edges of the billows are bright.
    pub fn picture(&self, Ramp(colours): Ramp) -> Picture {
        let (width, height) = self.size;
        let sheet = Picture::from_fn(width, height, |x, y| {
            let (turn, row, up) = (x as f32 / width as f32, y as f32, y as f32 / height as f32);
            let fray = ((up - 1.0) / FRAYED + 1.0).max(0.0);
            let density = self.density(turn, row);
            let thickness = density - lerp(0.75, 0.25, lerp(self.cover.0, self.cover.1, up)) - 0.6 * fray * fray;
            let facing = density - self.density(turn + 0.001, row - lerp(1.5, 6.0, up));
            let tone = lerp(self.tone.0, self.tone.1, up) + 3.2 * facing - 0.7 * thickness;
            (thickness > 0.0).then(|| colours[((tone * colours.len() as f32) as usize).min(colours.len() - 1)])
        });
        sheet.without_lone_pixels()
    }

    fn density(&self, turn: f32, row: f32) -> f32 {
        let depth = self.bands * (row + DIP_ROWS).ln() + 40.0 * self.seed as f32;
        let octave = |octave: i32| {
            let (count, depth) = (self.billows << octave, depth * 1.8_f32.powi(octave));
            // Each band is shifted, to hide the grid that the noise is built on.
            let across = turn * count as f32 + noise(depth, 0.0);
            let column = |step: i32| noise((across as i32 + step).rem_euclid(count) as f32, depth);
            let share = across.fract();
            lerp(column(0), column(1), share * share * (3.0 - 2.0 * share)) * 0.5_f32.powi(octave + 1)
        };
        (0..OCTAVES).map(octave).sum()
    }
}
