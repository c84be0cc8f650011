//! How often the monitor under a window refreshes, by the timings of its RandR mode.

use std::ops::RangeInclusive;
use std::time::Duration;

use x11rb::protocol::randr::{ConnectionExt as _, ModeInfo};
use x11rb::protocol::xproto::{ConnectionExt as _, Window};
use x11rb::rust_connection::RustConnection;

use super::Fallible;

/// From 1,000 Hz down to 20. Timings that give anything else are made up.
const REAL_PERIODS: RangeInclusive<Duration> = Duration::from_millis(1)..=Duration::from_millis(50);

/// Gives nothing for a virtual screen, whose mode has no timings.
pub fn period_at(connection: &RustConnection, root: Window, window: Window) -> Option<Duration> {
    let mode = mode_at(connection, root, window).ok()??;
    let dots_a_frame = u32::from(mode.htotal) * u32::from(mode.vtotal);
    let period = (Duration::from_secs(1) * dots_a_frame).checked_div(mode.dot_clock)?;
    REAL_PERIODS.contains(&period).then_some(period)
}

/// The mode of the monitor that has the middle of the window.
fn mode_at(connection: &RustConnection, root: Window, window: Window) -> Fallible<Option<ModeInfo>> {
    let size = connection.get_geometry(window)?.reply()?;
    let half_width = (size.width / 2) as i16;
    let half_height = (size.height / 2) as i16;
    let middle = connection.translate_coordinates(window, root, half_width, half_height)?.reply()?;
    let resources = connection.randr_get_screen_resources_current(root)?.reply()?;
    for &crtc in &resources.crtcs {
        let monitor = connection.randr_get_crtc_info(crtc, resources.config_timestamp)?.reply()?;
        if spans(monitor.x, monitor.width, middle.dst_x) && spans(monitor.y, monitor.height, middle.dst_y) {
            return Ok(resources.modes.iter().find(|mode| mode.id == monitor.mode).copied());
        }
    }
    Ok(None)
}

fn spans(start: i16, length: u16, at: i16) -> bool {
    (0..i32::from(length)).contains(&(i32::from(at) - i32::from(start)))
}
