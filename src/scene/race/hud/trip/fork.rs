//! The sign that names both ways as a fork nears. A bar lies behind the way that the car is lined up for.
//! Once another player has chosen, the other way is marked as closed.

use super::Travelling;
use crate::math::{Fixed, fx};
use crate::raster::{Paint, Rect, Rgb};
use crate::scene::race::hud::plates::{Plates, SPACE};
use crate::scene::race::hud::reveal::Reveal;
use crate::scene::ui::Align::{Centre, Left, Right};
use crate::scene::ui::TextSize::{Medium, Small};
use crate::scene::ui::{HIGHLIGHT, Ink, Style};
use crate::world::track::Side;
use crate::world::trip::Onward;

/// A fork is announced this many metres before its divider.
pub const FORK_NOTICE: Fixed = fx!(420);
/// A car within this many metres of the middle of the road is lined up for the divider.
const UNDECIDED: Fixed = fx!(2);
/// A picture that is this many points wide has room for larger names.
const ROOM_FOR_MEDIUM: i32 = 480;
/// In points: what the sign leaves free at each side of the picture, and the height of the bar that runs down.
const MARGIN: i32 = 4;
const BAR_HEIGHT: i32 = 2;
const DIVIDER: Rgb = Rgb::new(0xFF_D040);

/// The index of the leg whose fork is near.
pub fn ahead(travelling: Travelling<'_>) -> Option<usize> {
    let fork = travelling.fork?;
    (fork.nose - travelling.along <= FORK_NOTICE).then_some(fork.leg)
}

/// Returns whether it shows.
pub fn draw(plates: &mut Plates<'_, '_>, travelling: Travelling<'_>, sign: &Reveal<usize>) -> bool {
    let legs = &travelling.journey.trip().legs;
    let Some(Onward::Fork(arms)) = sign.content().map(|leg| legs[leg].onward) else { return false };
    let is_closed = |side: Side| travelling.fork.is_some_and(|fork| fork.chosen == Some(side.opposite()));
    let names = Side::BOTH.map(|side| if is_closed(side) { "CLOSED" } else { &legs[arms[side as usize]].track.name });
    let size = if plates.ui.width >= ROOM_FOR_MEDIUM { plates.sized(Medium) } else { Small };
    let arrow_width = plates.ui.text_width(size, "<") + SPACE;
    let longest = plates.ui.text_width(size, names[0]).max(plates.ui.text_width(size, names[1]));
    let half_width = (longest + arrow_width + 3 * SPACE).min(plates.ui.width / 2 - MARGIN);

    // It opens from the middle, and has its words once it is open.
    let open_half = (sign.openness() * half_width).ceil();
    let room = plates.hang(Centre, 2 * open_half, size.height() + 2 + SPACE + BAR_HEIGHT);
    if open_half < half_width {
        return true;
    }
    let middle = room.left + half_width;
    for side in Side::BOTH {
        let is_lined_up = travelling.across * side.sign() > UNDECIDED;
        let (left, outward) = if side == Side::Left { (room.left, Left) } else { (middle + 2, Right) };
        if is_lined_up {
            plates.ui.fill(Rect::new(left, room.top - 1, half_width - 2, size.height() + 4), Paint::Solid(HIGHLIGHT));
        }
        let top = room.top + 1;
        let arrow_x = middle + (half_width - 2) * side.sign();
        let arrow = if is_closed(side) { "X" } else { ["<", ">"][side as usize] };
        plates.ui.text(arrow_x, top, Style(size, Ink::Yellow, outward), arrow);
        let name_x = arrow_x - arrow_width * side.sign();
        let name_room = half_width - arrow_width - SPACE - 1;
        let ink = if is_closed(side) && !is_lined_up { Ink::Red } else { Ink::White };
        plates.ui.fitted_text(name_x, top, name_room, Style(size, ink, outward), names[side as usize]);
    }
    plates.ui.fill(Rect::new(middle - 1, room.top - 1, 2, room.height()), Paint::Solid(DIVIDER));
    let bar = Rect::new(room.left, room.bottom - BAR_HEIGHT, room.width() - 2, BAR_HEIGHT);
    plates.ui.gauge(bar, metres_to_go(travelling) / FORK_NOTICE);
    true
}

fn metres_to_go(travelling: Travelling<'_>) -> Fixed {
    travelling.fork.map_or(Fixed::ZERO, |fork| fork.nose - travelling.along)
}
