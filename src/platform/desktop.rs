//! What must be settled with the desktop and the allocator, most of it before the first window opens.

/// To be called before the sound, the pads or any other thread that runs C code has started.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "minifb and Xlib take these choices from the environment alone")]
pub fn prepare() {
    use std::env;

    // SAFETY, of both blocks: Rust's own readers of the environment take a lock, and no other thread runs C code yet.
    // minifb crashes if the input method that is named is not running, and one that is would swallow keys.
    unsafe { env::set_var("XMODIFIERS", "@im=none") };
    // minifb prefers Wayland, where its window has no title bar, no true full screen and no quick way to present.
    if is_wayland() && x11rb::connect(None).is_ok() {
        unsafe {
            env::remove_var("WAYLAND_DISPLAY");
            env::remove_var("WAYLAND_SOCKET");
        }
    }
}

#[cfg(windows)]
#[expect(unsafe_code, reason = "minifb has no way to ask for these")]
pub fn prepare() {
    #[link(name = "user32")]
    unsafe extern "system" {
        safe fn SetProcessDPIAware() -> i32;
    }
    // Or Windows would stretch the window, and a full screen would be larger than the monitor.
    SetProcessDPIAware();
}

/// Other desktops need nothing.
#[cfg(not(any(target_os = "linux", windows)))]
pub fn prepare() {}

/// Left to itself, glibc keeps all the memory that has ever been needed at once, such as that of a theme while its
/// postcard is taken. It also gives each thread a heap of its own, where what another has freed is of no use.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "Rust has no way to ask for this")]
pub fn give_back_freed_memory() {
    const M_TRIM_THRESHOLD: i32 = -1;
    const M_ARENA_MAX: i32 = -8;
    const KEPT_BYTES: i32 = 128 << 10;
    unsafe extern "C" {
        safe fn mallopt(parameter: i32, value: i32) -> i32;
    }
    mallopt(M_TRIM_THRESHOLD, KEPT_BYTES);
    mallopt(M_ARENA_MAX, 1);
}

/// Other allocators do so unasked.
#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn give_back_freed_memory() {}

/// glibc only gives back the end of its heap unasked, and a few small things that outlive a large one keep it from that.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "Rust has no way to ask for this")]
pub fn give_back_holes_in_the_heap() {
    unsafe extern "C" {
        safe fn malloc_trim(kept_bytes: usize) -> i32;
    }
    malloc_trim(0);
}

/// Other allocators do so unasked.
#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn give_back_holes_in_the_heap() {}

/// Whether minifb will open its window on Wayland.
pub fn is_wayland() -> bool {
    cfg!(target_os = "linux") && std::env::var_os("WAYLAND_DISPLAY").is_some()
}

/// Runs `work` with the standard output sent to the standard error. On Wayland minifb prints a complaint as it opens a
/// window, which would spoil `--json`.
#[cfg(target_os = "linux")]
pub fn with_output_as_errors<T>(work: impl FnOnce() -> T) -> T {
    use rustix::stdio::{dup2_stdout, stderr, stdout};

    let Ok(output) = stdout().try_clone_to_owned() else { return work() };
    dup2_stdout(stderr()).ok();
    let result = work();
    dup2_stdout(output).ok();
    result
}

/// Elsewhere minifb prints nothing.
#[cfg(not(target_os = "linux"))]
pub fn with_output_as_errors<T>(work: impl FnOnce() -> T) -> T {
    work()
}
