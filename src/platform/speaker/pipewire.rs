//! The one device that rodio is not given: ALSA's default, where that is PipeWire's plugin.
//!
//! The plugin of Debian 12 stops signalling only when it is asked for its poll descriptors. rodio asks once, so its thread
//! would spin on a whole core. ALSA's own wait asks every time.

use std::thread;
use std::time::{Duration, Instant};

use alsa::pcm::{Access, Format, HwParams, IO, PCM};
use alsa::{Direction, Output, ValueOr};

use super::PERIOD_FRAMES;
use super::health::{StreamHealth, Trouble};
use super::source::{MixerSource, Updates};
use super::supervisor::{Ending, Endings};
use crate::audio::SAMPLE_RATE;

/// The plugin calls itself "ALSA <-> PipeWire PCM I/O Plugin".
const PLUGIN_NAME: &str = "PipeWire";
const CHANNELS: u32 = 2;
/// One is played while the other is made.
const PERIODS: usize = 2;
/// The longest wait for room, and so between two looks at whether the game is ending.
const WAIT_MILLIS: u32 = 100;
/// A sleeping device, or a wireless one, may take seconds to ask for its first sound.
const LONGEST_STALL: Duration = Duration::from_secs(5);
const REST_AFTER_FAILURE: Duration = Duration::from_millis(10);

/// The default device, if it is PipeWire's.
pub fn open() -> Option<PCM> {
    let pcm = PCM::new("default", Direction::Playback, false).ok()?;
    // The device's name is only "default", but its description names the plugins behind it.
    let mut description = Output::buffer_open().ok()?;
    pcm.dump(&mut description).ok()?;
    description.to_string().contains(PLUGIN_NAME).then_some(pcm)
}

/// Plays on the calling thread, for as long as the device and the game last.
pub fn play(pcm: &PCM, updates: Updates, endings: &Endings) -> Ending {
    let Ok(writer) = prepare(pcm) else { return Ending::NotOpened };
    let mut source = MixerSource::new(updates);
    let mut health = StreamHealth::new(Instant::now());
    let mut written_at = Instant::now();
    while written_at.elapsed() < LONGEST_STALL {
        if let Ok(ending) = endings.receiver.try_recv() {
            return ending;
        }
        match write_period(pcm, &writer, &mut source) {
            Ok(0) => {}
            Ok(_) => written_at = Instant::now(),
            Err(error) if health.is_lost_after(recover(pcm, error), Instant::now()) => break,
            Err(_) => {}
        }
    }
    Ending::Lost
}

fn prepare(pcm: &PCM) -> alsa::Result<IO<'_, f32>> {
    set_format(pcm)?;
    start_when_full(pcm)?;
    pcm.io_f32()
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

/// Returns how many frames it wrote. They are made only once there is room, so that they are as fresh as can be.
fn write_period(pcm: &PCM, writer: &IO<'_, f32>, source: &mut MixerSource) -> alsa::Result<usize> {
    if !pcm.wait(Some(WAIT_MILLIS))? {
        return Ok(0);
    }
    let mut frames = [[0.0; 2]; PERIOD_FRAMES];
    source.render(&mut frames);
    writer.writei(frames.as_flattened())
}

fn recover(pcm: &PCM, error: alsa::Error) -> Trouble {
    if pcm.try_recover(error, true).is_ok() {
        return Trouble::Underrun;
    }
    thread::sleep(REST_AFTER_FAILURE);
    Trouble::Error
}
