//! The small map of a trip. Each dot is the end of a leg, and the car moves along the line that leads to it.

use super::Travelling;
use crate::math::{Fixed, Vec2};
use crate::raster::{Paint, Rect, Rgb};
use crate::scene::chart::{Chart, draw_way, square_round};
use crate::scene::race::hud::FOLLOWED_DOT;
use crate::scene::race::hud::plates::Plates;
use crate::scene::ui::Align::Left;
use crate::scene::ui::NIGHT;
use crate::world::trip::Onward;

/// In points.
struct Measures {
    width: i32,
    height: i32,
    line: i32,
    dot: i32,
}

const FULL: Measures = Measures { width: 64, height: 52, line: 2, dot: 4 };
const COMPACT: Measures = Measures { width: 30, height: 26, line: 1, dot: 2 };
const UNDRIVEN: Paint = Paint::Solid(Rgb::new(0x80_88B8));
const DRIVEN: Paint = Paint::Solid(Rgb::new(0xFF_D040));

pub fn draw(plates: &mut Plates<'_, '_>, chart: &Chart, travelling: Travelling<'_>) {
    let Measures { width, height, line, dot } = if plates.is_compact { COMPACT } else { FULL };
    let room = Rect::new(dot + 1, plates.foot() - height - dot, width, height);
    plates.lay(room, Left);
    let ui = &mut *plates.ui;
    // The first leg needs room below its dot.
    let area = Rect { top: room.top - dot / 2, bottom: room.bottom - height / 8, ..room };
    let trip = travelling.journey.trip();
    chart.draw_ways(ui, trip, area, 1, UNDRIVEN);

    let start = Vec2::new(chart.middle(0, area).x, Fixed::int(room.bottom));
    draw_way(ui, start, chart.middle(0, area), 1, UNDRIVEN);
    let route = travelling.journey.route();
    let car = chart.follow(route, area, start, travelling.along, |from, to| draw_way(ui, from, to, line, DRIVEN));

    for (index, leg) in trip.legs.iter().enumerate() {
        let paint = if leg.onward == Onward::End { Paint::Solid(Rgb::WHITE) } else { UNDRIVEN };
        ui.fill(square_round(chart.middle(index, area), dot), paint);
    }
    ui.fill(square_round(car, dot + 4), Paint::Solid(NIGHT));
    ui.fill(square_round(car, dot + 2), Paint::Solid(Rgb::WHITE));
    ui.fill(square_round(car, dot), Paint::Solid(FOLLOWED_DOT));
}
