//! Adding to a list that nearly always has room.
//!
//! The compiler is not told that a `Vec` seldom grows, so a loop that pushes keeps its values out of the registers that
//! growing would use.

#[inline(always)]
pub fn push<T>(items: &mut Vec<T>, item: T) {
    // After a `while` the compiler knows that there is room, and after an `if` it would look again.
    while items.len() == items.capacity() {
        make_room(items);
    }
    items.push(item);
}

#[cold]
#[inline(never)]
fn make_room<T>(items: &mut Vec<T>) {
    items.reserve(1);
}
