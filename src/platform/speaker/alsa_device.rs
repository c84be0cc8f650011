//! Linux's default device, through ALSA, and so through PulseAudio or PipeWire where one of them runs.
//!
//! rodio is not used here. Its loop keeps its first poll descriptors, which spins on PipeWire's plugin, and asks for the
//! stream's delay at every period, which PulseAudio's plugin often cannot yet tell.

use std::thread;
use std::time::{Duration, Instant};

use alsa::pcm::{Access, Format, HwParams, IO, PCM};
use alsa::{Direction, ValueOr};

use super::PERIOD_FRAMES;
use super::health::{Attempt, StreamHealth};
use super::source::{MixerSource, Updates};
use super::supervisor::{Ending, Endings};
use crate::audio::SAMPLE_RATE;

/// The second converts the sound, for a default device that is bare hardware and cannot take it as it is.
const DEVICE_NAMES: [&str; 2] = ["default", "plug:default"];
const CHANNELS: u32 = 2;
/// One is played while the other is made.
const PERIODS: usize = 2;
/// The longest wait for room, and so between two looks at whether the game is ending.
const WAIT_MILLIS: u32 = 100;
const REST_AFTER_FAILURE: Duration = Duration::from_millis(10);

/// Plays on the calling thread, for as long as the device and the game last.
pub fn play(updates: Updates, endings: &Endings) -> Ending {
    // This takes ALSA's own complaints off the terminal, and forgets those so far.
    alsa::Output::local_error_handler().ok();
    let Some(pcm) = DEVICE_NAMES.into_iter().find_map(|name| open(name).ok()) else { return Ending::NotOpened };
    let Ok(writer) = pcm.io_f32() else { return Ending::NotOpened };
    let mut source = MixerSource::new(updates);
    let mut health = StreamHealth::new(Instant::now());
    loop {
        if let Ok(ending) = endings.receiver.try_recv() {
            return ending;
        }
        let attempt = write_period(&pcm, &writer, &mut source).unwrap_or_else(|error| recover(&pcm, error));
        if health.is_lost_after(attempt, Instant::now()) {
            return Ending::Lost;
        }
    }
}

fn open(name: &str) -> alsa::Result<PCM> {
    let pcm = PCM::new(name, Direction::Playback, false)?;
    set_format(&pcm)?;
    start_when_full(&pcm)?;
    Ok(pcm)
}

fn set_format(pcm: &PCM) -> alsa::Result<()> {
    let format = HwParams::any(pcm)?;
    format.set_access(Access::RWInterleaved)?;
    format.set_format(Format::float())?;
    format.set_channels(CHANNELS)?;
    format.set_rate(SAMPLE_RATE, ValueOr::Nearest)?;
    let period = format.set_period_size_near(PERIOD_FRAMES as _, ValueOr::Nearest)?;
    format.set_buffer_size_near(period * PERIODS as alsa::pcm::Frames)?;
    pcm.hw_params(&format)
}

/// A device that started on its first period would run dry at once.
fn start_when_full(pcm: &PCM) -> alsa::Result<()> {
    let buffer_frames = pcm.hw_params_current()?.get_buffer_size()?;
    let period_frames = pcm.hw_params_current()?.get_period_size()?;
    let timing = pcm.sw_params_current()?;
    // Full is when there is no room for another period.
    timing.set_start_threshold(buffer_frames - period_frames + 1)?;
    pcm.sw_params(&timing)
}

/// The sound is made only once there is room for it, so that it is as fresh as can be.
fn write_period(pcm: &PCM, writer: &IO<'_, f32>, source: &mut MixerSource) -> alsa::Result<Attempt> {
    if !pcm.wait(Some(WAIT_MILLIS))? {
        return Ok(Attempt::Stalled);
    }
    let mut frames = [[0.0; 2]; PERIOD_FRAMES];
    source.render(&mut frames);
    writer.writei(frames.as_flattened())?;
    Ok(Attempt::Written)
}

fn recover(pcm: &PCM, error: alsa::Error) -> Attempt {
    if pcm.try_recover(error, true).is_ok() {
        return Attempt::Underrun;
    }
    thread::sleep(REST_AFTER_FAILURE);
    Attempt::Failed
}
