//! The large map of a trip: a sign for each leg, and the way that was driven lit up, with its times.

use std::sync::Arc;

use crate::math::{Fixed, Vec2};
use crate::raster::{Paint, Rect, Rgb};
use crate::scene::chart::{Chart, draw_way, square_round};
use crate::scene::ui::Align::Centre;
use crate::scene::ui::TextSize::Small;
use crate::scene::ui::{Clock, HIGHLIGHT, Ink, LINE_HEIGHT, Style, Ui};
use crate::sim::race::LegResult;
use crate::world::Trip;
use crate::world::trip::Onward;

/// In points: the widest sign, and the least cell that has room for one. A larger trip has dots.
const WIDEST_SIGN: i32 = 104;
const LEAST_CELL: Vec2 = Vec2::int(44, 17);
/// A cell that is this high has room for a time under the name.
const ROOM_FOR_TIME: i32 = 29;
const DOT: i32 = 4;
const CHEQUER: i32 = 2;

const WAY: Paint = Paint::Solid(Rgb::new(0x68_70A0));
const DRIVEN_WAY: Rgb = Rgb::new(0xFF_D040);
const SIGN: Paint = Paint::Solid(Rgb::new(0x30_3060));
const DRIVEN_SIGN: Paint = Paint::Gradient(HIGHLIGHT, Rgb::new(0xE0_6028));

/// How much of a run is shown.
#[derive(Clone, Copy, Default)]
pub struct Trail<'a> {
    /// Each leg's index among the trip's, and how it went.
    pub legs: &'a [(usize, LegResult)],
    /// The first leg is lit at 0, the second at 1, and between them the line grows.
    pub reach: Fixed,
    /// Whether the last of the legs was driven to its end.
    pub finished: bool,
}

pub struct RouteMap {
    pub trip: Arc<Trip>,
    chart: Chart,
}

impl RouteMap {
    pub fn of(trip: &Arc<Trip>) -> Self {
        Self { trip: trip.clone(), chart: Chart::of(trip) }
    }

    pub fn draw(&self, ui: &mut Ui<'_>, area: Rect, trail: Trail<'_>) {
        self.chart.draw_ways(ui, &self.trip, area, 2, WAY);
        for (count, pair) in (0..).zip(trail.legs.windows(2)) {
            let [from, to] = [pair[0].0, pair[1].0].map(|leg| self.chart.middle(leg, area));
            let grown = trail.reach.progress(Fixed::int(count), Fixed::int(count + 1));
            draw_way(ui, from, from.lerp(to, grown), 4, Paint::Solid(DRIVEN_WAY));
        }

        let cell = self.chart.cell(area);
        let lit = &trail.legs[..trail.legs.len().min((trail.reach.floor() + 1).max(0) as usize)];
        for leg in 0..self.trip.legs.len() {
            let number = lit.iter().position(|(index, _)| *index == leg);
            let middle = self.chart.middle(leg, area);
            if cell.x >= LEAST_CELL.x && cell.y >= LEAST_CELL.y {
                self.draw_sign(ui, leg, middle, cell, number.map(|number| (number, trail)));
            } else if number.is_some() {
                ui.fill(square_round(middle, DOT + 2), DRIVEN_SIGN);
            } else {
                ui.fill(square_round(middle, DOT), Paint::Solid(Rgb::WHITE));
            }
        }
    }

    /// `driven` is its number along a trail, if it is lit. It then has a frame, and its time.
    fn draw_sign(&self, ui: &mut Ui<'_>, leg: usize, middle: Vec2, cell: Vec2, driven: Option<(usize, Trail<'_>)>) {
        let has_time = driven.is_some() && cell.y.floor() >= ROOM_FOR_TIME;
        let width = WIDEST_SIGN.min(cell.x.floor() - 4);
        let height = if has_time { 2 * LINE_HEIGHT + 1 } else { LINE_HEIGHT + 2 };
        let (x, y) = (middle.x.round(), middle.y.round());
        let sign = Rect::new(x - width / 2, y - height / 2, width, height);
        if driven.is_some() {
            ui.fill(Rect::new(sign.left - 1, sign.top - 1, width + 2, height + 2), Paint::Solid(DRIVEN_WAY));
        }
        ui.fill(sign, if driven.is_some() { DRIVEN_SIGN } else { SIGN });
        let leg = &self.trip.legs[leg];
        if leg.onward == Onward::End {
            ui.chequers(Rect::new(sign.left, sign.top - 2 * CHEQUER - 1, width, 2 * CHEQUER), CHEQUER);
        }

        let ink = if driven.is_some() { Ink::White } else { Ink::Grey };
        ui.fitted_text(x, sign.top + 3, width - 2, Style(Small, ink, Centre), &leg.track.name);
        if let Some((number, trail)) = driven.filter(|_| has_time) {
            let y = sign.top + 2 + LINE_HEIGHT;
            let style = Style(Small, Ink::Yellow, Centre);
            if trail.finished || number + 1 < trail.legs.len() {
                ui.text(x, y, style, Clock(trail.legs[number].1.ticks.into()));
            } else {
                ui.text(x, y, style, "TIME UP");
            }
        }
    }
}
