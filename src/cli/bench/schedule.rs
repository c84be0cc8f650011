//! Which frames are timed, and when.
//!
//! The frames are spread evenly over a lap, and dealt out to the repeats in turn. Each repeat plays the lap again. So
//! all see nearly the same pictures, at different times, and what they disagree on is the machine's doing.
//!
//! ```text
//!   frame        0  1  2  3  4  5  6  7  8 …
//!   repeat 0     ●        ●        ●
//!   repeat 1        ●        ●        ●
//!   repeat 2           ●        ●        ●
//! ```

use crate::math::Ticks;

/// Unless told, there are this many repeats, or as many as can have this many frames each.
const USUAL_REPEATS: u32 = 5;
const FEWEST_IN_A_REPEAT: u32 = 20;
/// At most this many frames are examined.
const EXAMINED: u32 = 60;

#[derive(Clone, Copy)]
pub struct Schedule {
    pub frames: u32,
    pub repeats: u32,
}

impl Schedule {
    pub fn new(frames: u32, repeats: Option<u32>) -> Result<Self, String> {
        let repeats = repeats.unwrap_or((frames / FEWEST_IN_A_REPEAT).clamp(1, USUAL_REPEATS));
        if repeats > frames {
            return Err(format!("--repeats: they share out --frames, so there can be at most {frames}"));
        }
        Ok(Self { frames, repeats })
    }

    /// The numbers of the frames that one repeat times.
    pub fn frames_of(self, repeat: u32) -> impl Iterator<Item = u32> + Clone {
        (repeat..self.frames).step_by(self.repeats as usize)
    }

    /// The numbers of those whose passes and overdraw are measured, in a lap of their own.
    pub fn examined(self) -> impl Iterator<Item = u32> {
        (0..self.frames).step_by(self.frames.div_ceil(EXAMINED) as usize)
    }

    /// When a frame is drawn, in a lap of this length.
    pub fn moment(self, frame: u32, length: Ticks) -> Ticks {
        Ticks((u64::from(length.0) * u64::from(frame) / u64::from(self.frames)) as u32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_repeats_time_every_frame_once_between_them() {
        for (frames, repeats) in [(1, None), (7, Some(3)), (7, Some(7)), (601, None)] {
            let schedule = Schedule::new(frames, repeats).unwrap();
            let mut timed: Vec<u32> = (0..schedule.repeats).flat_map(|repeat| schedule.frames_of(repeat)).collect();
            timed.sort_unstable();
            assert!(timed.into_iter().eq(0..frames), "{frames} frames");
        }
    }

    #[test]
    fn few_frames_make_few_repeats() {
        let repeats = [4, 45, 600].map(|frames| Schedule::new(frames, None).unwrap().repeats);
        assert_eq!(repeats, [1, 2, 5]);
    }
}
