//! A tape of the last seconds of the mix, which a rewind plays backward.

use std::collections::VecDeque;

use super::SAMPLE_RATE;
use super::signal::{BLOCK_FRAMES, Mono, Stereo, lerp, ramp};

/// A second more than can be rewound.
const MOST_BLOCKS: usize = 11 * SAMPLE_RATE as usize / BLOCK_FRAMES;
/// The tape takes over from the live mix, and gives way to it, in this many blocks.
const FADE_BLOCKS: usize = 16;
const FULL_SCALE: f32 = i16::MAX as f32;

/// What the tape is to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TapeMotion {
    #[default]
    Stopped,
    Recording,
    /// What it plays is wiped.
    Rewinding,
}

/// In 16 bits, which halves its memory.
type TapedBlock = [[i16; 2]; BLOCK_FRAMES];

pub struct Tape {
    /// The oldest first.
    blocks: VecDeque<TapedBlock>,
    /// How much of the sound is the tape's, from 0 to [`FADE_BLOCKS`].
    presence: usize,
    was_recording: bool,
}

impl Tape {
    pub fn new() -> Self {
        Self { blocks: VecDeque::with_capacity(MOST_BLOCKS), presence: 0, was_recording: false }
    }

    /// Keeps only what it needs to fade out.
    pub fn wipe(&mut self) {
        self.blocks.drain(..self.blocks.len() - self.presence);
    }

    /// What is heard in place of a `live` block.
    pub fn pass(&mut self, live: Stereo, motion: TapeMotion) -> Stereo {
        let before = self.presence;
        let wanted = if motion == TapeMotion::Rewinding { before + 1 } else { before.saturating_sub(1) };
        // Enough must be left to fade out with.
        self.presence = wanted.min(FADE_BLOCKS).min(self.blocks.len().saturating_sub(1));

        let is_playing = before > 0 || self.presence > 0;
        let is_recording = motion == TapeMotion::Recording && !is_playing;
        if is_recording {
            self.record(&live);
        }
        self.was_recording = is_recording;
        if is_playing { self.play_over(live, before) } else { live }
    }

    /// Both sides of a splice fade, so that it does not click.
    fn record(&mut self, live: &Stereo) {
        let mut taped = live.map(|frame| frame.map(|sample| (sample * FULL_SCALE) as i16));
        if !self.was_recording {
            fade(&mut taped, ramp(0.0, 1.0));
            if let Some(last) = self.blocks.back_mut() {
                fade(last, ramp(1.0, 0.0));
            }
        }
        if self.blocks.len() == MOST_BLOCKS {
            self.blocks.pop_front();
        }
        self.blocks.push_back(taped);
    }

    fn play_over(&mut self, mut live: Stereo, presence_before: usize) -> Stereo {
        let Some(taped) = self.blocks.pop_back() else { return live };
        let [from, to] = [presence_before, self.presence].map(|presence| presence as f32 / FADE_BLOCKS as f32);
        for ((frame, taped), share) in live.iter_mut().zip(taped.iter().rev()).zip(ramp(from, to)) {
            *frame = [0, 1].map(|side| lerp(frame[side], f32::from(taped[side]) / FULL_SCALE, share));
        }
        live
    }
}

fn fade(block: &mut TapedBlock, gains: Mono) {
    for (frame, gain) in block.iter_mut().zip(gains) {
        *frame = frame.map(|sample| (f32::from(sample) * gain) as i16);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::measure::Recording;
    use crate::audio::signal::{SILENCE, sine};

    /// Of a tone whose pitch rises, so that no two stretches of it are alike.
    fn chirp(block: usize) -> Stereo {
        std::array::from_fn(|frame| {
            let seconds = (block * BLOCK_FRAMES + frame) as f32 / SAMPLE_RATE as f32;
            [sine(seconds * (100.0 + 300.0 * seconds)) / 2.0; 2]
        })
    }

    #[test]
    fn what_was_recorded_is_heard_backward_and_a_pause_is_left_out() {
        let mut tape = Tape::new();
        for block in 0..200 {
            assert_eq!(tape.pass(chirp(block), TapeMotion::Recording), chirp(block));
        }
        for block in 200..300 {
            tape.pass(chirp(block), TapeMotion::Stopped);
        }
        let heard: Vec<_> = (0..100).flat_map(|_| tape.pass(SILENCE, TapeMotion::Rewinding)).collect();
        let backward = (100..200).flat_map(chirp).rev();
        for (heard, wanted) in heard.iter().zip(backward).skip(FADE_BLOCKS * BLOCK_FRAMES) {
            assert!((heard[0] - wanted[0]).abs() < 1e-4, "{heard:?} is not {wanted:?}");
        }
    }

    #[test]
    fn neither_a_change_of_direction_nor_a_splice_nor_the_end_of_the_tape_clicks() {
        use TapeMotion::{Recording as Record, Rewinding};
        let motions = [(Record, 150), (Rewinding, 40), (Record, 60), (Rewinding, 5), (Record, 30), (Rewinding, 300)];
        let motions = motions.into_iter().flat_map(|(motion, blocks)| std::iter::repeat_n(motion, blocks));
        let mut tape = Tape::new();
        let heard = motions.enumerate().flat_map(|(block, motion)| tape.pass(chirp(block), motion));
        assert!(Recording(heard.collect()).sharpest_corner() < 0.03);
    }
}
