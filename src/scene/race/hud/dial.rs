//! The plate at the bottom right, with the nitro meter over the speed. It is as large as leaves the car clear.
//!
//! ```text
//!   ▟  ▟██▛ ▟██▛ ▟██▛     cells
//!  ▟       253 KM/H       speed
//! ▟    ////////////       bars
//! ```

use super::plates::Plates;
use crate::math::{Fixed, fx};
use crate::raster::Rect;
use crate::scene::ui::Align::Right;
use crate::scene::ui::TextSize;
use crate::scene::ui::TextSize::{Large, Medium, Small};

/// The width of the followed car as it sways and drifts, as a share of the picture's height.
const CAR_WIDTH: Fixed = fx!(0.95);
/// The points that the plate takes beside what is on it.
const SURROUND: i32 = 12;

/// In points.
#[derive(Clone, Copy)]
struct DialSize {
    width: i32,
    speed: TextSize,
    cell_height: i32,
    /// Between its rows.
    gap: i32,
    /// With the unit and the bars.
    is_detailed: bool,
}

const WIDE: DialSize = DialSize { width: 94, speed: Large, cell_height: 10, gap: 3, is_detailed: true };
const NARROW: DialSize = DialSize { width: 73, speed: Medium, ..WIDE };
const COMPACT: DialSize = DialSize { width: 46, speed: Medium, cell_height: 5, gap: 3, is_detailed: false };
const TINY: DialSize = DialSize { width: 28, speed: Small, ..COMPACT };
const BARS_HEIGHT: i32 = 4;

/// Where each row lies, in points.
pub struct Dial {
    pub room: Rect,
    /// Only if the car has nitro.
    pub cells: Option<Rect>,
    pub speed: Rect,
    pub speed_size: TextSize,
    pub bars: Option<Rect>,
}

impl Dial {
    /// Records its plate.
    pub fn lay(plates: &mut Plates<'_, '_>, has_nitro: bool) -> Self {
        let size = fitting_size(plates);
        let foot = plates.room_above(plates.foot(), size.width, 0);
        let mut top = foot.bottom + size.gap;
        let mut next_row_up = |height: i32| {
            top -= height + size.gap;
            Rect::new(foot.left, top, size.width, height)
        };
        let bars = size.is_detailed.then(|| next_row_up(BARS_HEIGHT));
        let speed = next_row_up(size.speed.height());
        let cells = has_nitro.then(|| next_row_up(size.cell_height));

        let room = Rect { top, ..foot };
        plates.lay(room, Right);
        plates.underline(room, Right);
        Self { room, cells, speed, speed_size: size.speed, bars }
    }
}

fn fitting_size(plates: &Plates<'_, '_>) -> DialSize {
    let beside_the_car = (plates.ui.width - (CAR_WIDTH * plates.ui.height).round()) / 2;
    let fits = |size: &DialSize| size.width + SURROUND <= beside_the_car && !(size.is_detailed && plates.is_compact);
    [WIDE, NARROW, COMPACT].into_iter().find(fits).unwrap_or(TINY)
}
