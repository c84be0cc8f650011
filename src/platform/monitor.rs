//! Where the main monitor is and how large. minifb cannot say, and a borderless window has to know.

use super::viewport::WindowSize;

/// A part of the desktop, in its pixels.
#[derive(Clone, Copy, Debug)]
pub struct Monitor {
    pub left: isize,
    pub top: isize,
    pub size: WindowSize,
}

impl Monitor {
    /// The primary monitor, or else the first.
    #[cfg(target_os = "linux")]
    pub fn main() -> Option<Self> {
        use x11rb::connection::Connection;
        use x11rb::protocol::randr;

        let (connection, screen) = x11rb::connect(None).ok()?;
        let root = connection.setup().roots[screen].root;
        let request = randr::get_monitors(&connection, root, true).ok()?;
        let monitors = request.reply().ok()?.monitors;
        let main = monitors.iter().find(|monitor| monitor.primary).or(monitors.first())?;
        let size = WindowSize { width: main.width.into(), height: main.height.into() };
        Some(Self { left: main.x.into(), top: main.y.into(), size })
    }

    /// The primary monitor, or else the first.
    #[cfg(not(target_os = "linux"))]
    pub fn main() -> Option<Self> {
        let monitors = display_info::DisplayInfo::all().ok()?;
        let main = monitors.iter().find(|monitor| monitor.is_primary).or(monitors.first())?;
        let size = WindowSize { width: main.width as usize, height: main.height as usize };
        Some(Self { left: main.x as isize, top: main.y as isize, size })
    }
}
