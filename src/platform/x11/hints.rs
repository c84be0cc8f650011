//! What is said to the window manager and heard from it, by the Extended Window Manager Hints.

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{Atom, AtomEnum, ClientMessageEvent, ConnectionExt as _, EventMask, PropMode, Window};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::Fallible;

/// The names of the instance and of its class. `StartupWMClass` in the `.desktop` file is the second.
const CLASS: &[u8] = b"rasterway\0Rasterway\0";
const ICON: &[u8] = include_bytes!("../../../desktop/rasterway.png");
/// Says that a request comes from an ordinary program, and not from a pager.
const FROM_AN_APPLICATION: u32 = 1;
/// More than any list that is read here.
const MOST_ATOMS: u32 = 4096;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        _NET_SUPPORTED,
        _NET_WM_ICON,
        _NET_WM_STATE,
        _NET_WM_STATE_FULLSCREEN,
        _NET_WM_STATE_HIDDEN,
    }
}

pub struct Hints {
    atoms: Atoms,
    root: Window,
    pub manages_full_screen: bool,
}

impl Hints {
    pub fn new(connection: &RustConnection, root: Window) -> Fallible<Self> {
        let atoms = Atoms::new(connection)?.reply()?;
        let supported = read_atoms(connection, root, atoms._NET_SUPPORTED)?;
        Ok(Self { atoms, root, manages_full_screen: supported.contains(&atoms._NET_WM_STATE_FULLSCREEN) })
    }

    /// Gives the window its class and its icon.
    pub fn identify(&self, connection: &RustConnection, window: Window) -> Fallible<()> {
        connection.change_property8(PropMode::REPLACE, window, AtomEnum::WM_CLASS, AtomEnum::STRING, CLASS)?;
        let icon = image::load_from_memory(ICON)?.into_rgba8();
        let mut words = vec![icon.width(), icon.height()];
        for &image::Rgba([red, green, blue, alpha]) in icon.pixels() {
            words.push(u32::from_be_bytes([alpha, red, green, blue]));
        }
        connection.change_property32(PropMode::REPLACE, window, self.atoms._NET_WM_ICON, AtomEnum::CARDINAL, &words)?;
        Ok(())
    }

    pub fn ask_for_full_screen(&self, connection: &RustConnection, window: Window, is_wanted: bool) -> Fallible<()> {
        let request = [is_wanted.into(), self.atoms._NET_WM_STATE_FULLSCREEN, 0, FROM_AN_APPLICATION, 0];
        let message = ClientMessageEvent::new(32, window, self.atoms._NET_WM_STATE, request);
        let to_the_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        connection.send_event(false, self.root, to_the_manager, message)?;
        Ok(connection.flush()?)
    }

    /// Whether this is the property that says, among other things, that a window is hidden.
    pub fn is_state(&self, property: Atom) -> bool {
        property == self.atoms._NET_WM_STATE
    }

    pub fn is_hidden(&self, connection: &RustConnection, window: Window) -> Fallible<bool> {
        let state = read_atoms(connection, window, self.atoms._NET_WM_STATE)?;
        Ok(state.contains(&self.atoms._NET_WM_STATE_HIDDEN))
    }
}

fn read_atoms(connection: &RustConnection, window: Window, property: Atom) -> Fallible<Vec<Atom>> {
    let reply = connection.get_property(false, window, property, AtomEnum::ATOM, 0, MOST_ATOMS)?.reply()?;
    Ok(reply.value32().into_iter().flatten().collect())
}
