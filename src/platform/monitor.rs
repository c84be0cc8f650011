//! Where the main monitor is and how large. minifb cannot say, and a borderless window has to know.

/// The top left corner, and the width and height.
pub type Area = ((isize, isize), (usize, usize));

#[cfg(target_os = "linux")]
pub fn main_monitor() -> Option<Area> {
    use x11rb::connection::Connection;
    use x11rb::protocol::randr;

    let (connection, screen) = x11rb::connect(None).ok()?;
    let root = connection.setup().roots[screen].root;
    let monitors = randr::get_monitors(&connection, root, true).ok()?.reply().ok()?.monitors;
    let main = monitors.iter().min_by_key(|monitor| !monitor.primary)?;
    Some(((main.x.into(), main.y.into()), (main.width.into(), main.height.into())))
}

#[cfg(not(target_os = "linux"))]
pub fn main_monitor() -> Option<Area> {
    let main = display_info::DisplayInfo::all().ok()?.into_iter().min_by_key(|monitor| !monitor.is_primary)?;
    Some(((main.x as isize, main.y as isize), (main.width as usize, main.height as usize)))
}
