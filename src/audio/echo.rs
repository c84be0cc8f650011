//! A stereo echo, for tunnels and for the music. Each repeat comes from the other side, duller and fainter.
//!
//! Its lines are made once. When the repeats have died away it is exactly silent, and costs nothing.

use super::SAMPLE_RATE;
use super::signal::{BLOCK_FRAMES, FRAME_SECONDS, Glide, Stereo, lerp};

/// The longest delay, and a power of two: 0.68 s.
const LINE_FRAMES: usize = 1 << 15;
pub const LONGEST_DELAY_SECONDS: f32 = LINE_FRAMES as f32 * FRAME_SECONDS;
/// A repeat fainter than this (−120 dB) is dropped, which keeps clear of denormal numbers.
const FAINTEST: f32 = 1e-6;

#[derive(Clone, Copy)]
pub struct Room {
    /// The delay on the left and on the right.
    pub seconds: [f32; 2],
    /// The level of a repeat, beside the one before.
    pub feedback: f32,
    /// Each repeat loses what is above this.
    pub dull_hertz: f32,
}

pub struct Echo {
    pub room: Room,
    /// A delay line: a ring that is written at `head`, and read further back.
    line: Vec<[f32; 2]>,
    head: usize,
    /// What last came out of the line, through a one-pole low-pass filter.
    dulled: [f32; 2],
    /// The level at which sound goes into the line.
    send: Glide,
    /// How long the line has taken in nothing but silence.
    silent_frames: usize,
}

impl Echo {
    pub fn new(room: Room) -> Self {
        let line = vec![[0.0; 2]; LINE_FRAMES];
        Self { room, line, head: 0, dulled: [0.0; 2], send: Glide::default(), silent_frames: LINE_FRAMES }
    }

    /// Forgets all that it has heard.
    pub fn clear(&mut self) {
        self.line.fill([0.0; 2]);
        self.dulled = [0.0; 2];
        self.send = Glide::default();
        self.silent_frames = LINE_FRAMES;
    }

    /// Takes in a block of `dry` at `level`, and adds the repeats of earlier blocks to `mix`.
    pub fn add(&mut self, mix: &mut Stereo, dry: &Stereo, level: f32) {
        if level == 0.0 && self.send.0 == 0.0 && self.silent_frames >= LINE_FRAMES {
            return;
        }
        let delays = self.room.seconds.map(|seconds| ((seconds * SAMPLE_RATE as f32) as usize).min(LINE_FRAMES));
        let dulling = std::f32::consts::TAU * self.room.dull_hertz * FRAME_SECONDS;
        self.silent_frames += BLOCK_FRAMES;
        for ((frame, dry), send) in mix.iter_mut().zip(dry).zip(self.send.fade(level)) {
            self.read_line(delays, dulling);
            let [left, right] = self.dulled;
            frame[0] += left;
            frame[1] += right;
            // The sides cross over.
            let feedback = self.room.feedback;
            self.write_line([dry[0] * send + right * feedback, dry[1] * send + left * feedback]);
        }
    }

    fn read_line(&mut self, delays: [usize; 2], dulling: f32) {
        for (side, delay) in delays.into_iter().enumerate() {
            let delayed = self.line[(self.head + LINE_FRAMES - delay) % LINE_FRAMES][side];
            let dulled = lerp(self.dulled[side], delayed, dulling);
            self.dulled[side] = if dulled.abs() < FAINTEST { 0.0 } else { dulled };
        }
    }

    fn write_line(&mut self, frame: [f32; 2]) {
        if frame != [0.0; 2] {
            self.silent_frames = 0;
        }
        self.line[self.head] = frame;
        self.head = (self.head + 1) % LINE_FRAMES;
    }
}
