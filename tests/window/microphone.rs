//! A sound device for the game that is really a pipe, which is read at the pace of a real device.

use std::fs::File;
use std::io::Read;
use std::process::Command;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::SAMPLE_RATE;
use crate::sandbox::Sandbox;

/// Left and right, as 32-bit floats.
const FRAME_BYTES: usize = 8;
const BYTES_AT_A_TIME: u64 = 4096;

pub struct Microphone {
    /// Keeps the pipe from ending before the game has opened it.
    spare_writer: File,
    reader: JoinHandle<Vec<u8>>,
}

impl Microphone {
    /// Becomes the sandbox's default device. It goes dead, as if unplugged, when it has heard `most_seconds`.
    pub fn plug_into(sandbox: &Sandbox, most_seconds: usize) -> Self {
        let path = sandbox.path("sound.fifo");
        if !path.exists() {
            assert!(Command::new("mkfifo").arg(&path).status().unwrap().success());
        }
        let device = format!("pcm.!default {{ type file slave.pcm {{ type null }} file {path:?} format \"raw\" }}\n");
        sandbox.write("alsa.conf", device);
        // A pipe opens without waiting only if it is opened both ways, or has both ends already.
        let both_ways = File::options().read(true).write(true).open(&path).unwrap();
        let pipe = File::open(&path).unwrap();
        let spare_writer = File::options().write(true).open(&path).unwrap();
        drop(both_ways);
        Self { spare_writer, reader: thread::spawn(move || listen(&pipe, most_seconds)) }
    }

    /// All that was heard. The game must have ended.
    pub fn frames(self) -> Vec<[f32; 2]> {
        drop(self.spare_writer);
        let bytes = self.reader.join().unwrap();
        let (frames, _) = bytes.as_chunks::<FRAME_BYTES>();
        frames.iter().map(|&frame| bytemuck::cast(frame)).collect()
    }
}

fn listen(pipe: &File, most_seconds: usize) -> Vec<u8> {
    let bytes_a_second = SAMPLE_RATE as usize * FRAME_BYTES;
    let mut bytes = Vec::new();
    let mut first_heard = None;
    while bytes.len() < most_seconds * bytes_a_second {
        let count = pipe.take(BYTES_AT_A_TIME).read_to_end(&mut bytes).unwrap();
        if count == 0 {
            break;
        }
        let heard = Duration::from_secs_f64(bytes.len() as f64 / bytes_a_second as f64);
        let elapsed = first_heard.get_or_insert_with(Instant::now).elapsed();
        thread::sleep(heard.saturating_sub(elapsed));
    }
    bytes
}
