//! Asks the processor for memory before it is needed.
//!
//! A frame touches more memory than the nearer caches hold, so each starts cold. A load that misses holds up all that
//! follows from it, but many that are asked for ahead arrive together, and meanwhile the work goes on.

use super::CACHE_LINE;

/// Asks for the cache line at `address`. It is only a hint, so any address will do.
#[inline(always)]
#[cfg_attr(target_arch = "x86_64", expect(unsafe_code, reason = "the instruction has no safe name"))]
pub fn prefetch_line(address: usize) {
    // SAFETY: every x86-64 processor has SSE, and a prefetch neither reads nor faults.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T1>(std::ptr::without_provenance(address));
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}

/// Asks for the entry that lies so many `places` after `entry` in its list, or before it. There need not be one.
#[inline(always)]
pub fn prefetch_beside<T>(entry: &T, places: isize) {
    let address = std::ptr::from_ref(entry).wrapping_offset(places).addr();
    for line in 0..size_of::<T>().div_ceil(CACHE_LINE) {
        prefetch_line(address.wrapping_add(line * CACHE_LINE));
    }
}
