//! A fixed number of a slice's items, for the inner loops.
//!
//! Indexing by a range checks both of its ends. These compare the start with a limit that does not change in a loop.

#[inline(always)]
pub fn window<T, const COUNT: usize>(items: &[T], start: usize) -> &[T; COUNT] {
    assert!(items.len() >= COUNT && start <= items.len() - COUNT);
    items[start..].first_chunk().expect("it was checked")
}

#[inline(always)]
pub fn window_mut<T, const COUNT: usize>(items: &mut [T], start: usize) -> &mut [T; COUNT] {
    assert!(items.len() >= COUNT && start <= items.len() - COUNT);
    items[start..].first_chunk_mut().expect("it was checked")
}
