//! The quarter that three players leave: the map, with each of them marked by number, and the order.

use super::status::draw_swatch;
use crate::math::{Fixed, Ticks, Vec2};
use crate::raster::{DrawList, Paint, Rect, Rgb};
use crate::scene::chart::{Chart, draw_way, square_round};
use crate::scene::race::hud::{DOT_TONE, MapSize, Minimap};
use crate::scene::ui::Align::{Centre, Left, Right};
use crate::scene::ui::TextSize::Small;
use crate::scene::ui::{HIGHLIGHT, Ink, KEY_HINTS_HEIGHT, LINE_HEIGHT, NIGHT, Style, Ui};
use crate::sim::Seat;
use crate::sim::race::{Entrant, Journey, Race};

const GROUND_AT_THE_FOOT: Rgb = Rgb::new(0x2C_2454);
const UNDRIVEN: Paint = Paint::Solid(Rgb::new(0x68_70A0));
const DRIVEN: Paint = Paint::Solid(Rgb::new(0xFF_D040));
/// In points.
const MARGIN: i32 = 5;
const MARKER: i32 = 11;
/// Each marker stands at its own side of its car, so that those of close players do not hide each other.
const MARKER_OFFSETS: [Vec2; 3] = [Vec2::int(-8, -7), Vec2::int(8, -7), Vec2::int(0, 9)];
/// The order's width, with and without a figure for each driver, and the quarter's width from which it has them.
const WIDE_ORDER: i32 = 136;
const NARROW_ORDER: i32 = 72;
const ROOM_FOR_FIGURES: i32 = 230;
/// Gaps mean nothing until the cars are under way.
const GAPS_FROM: Ticks = Ticks(240);

pub enum Overview {
    /// Two sizes of its plan.
    Track {
        large: Box<Minimap>,
        small: Box<Minimap>,
    },
    Trip(Chart),
}

impl Overview {
    pub fn new(race: &Race) -> Self {
        let plan = |size| Box::new(Minimap::new(race.track(), size));
        match race.journey() {
            Some(journey) => Self::Trip(Chart::of(journey.trip())),
            None => Self::Track { large: plan(MapSize::LARGE), small: plan(MapSize::FULL) },
        }
    }

    pub fn draw(&self, ui: &mut Ui<'_>, race: &Race) {
        let order_width = if ui.width >= ROOM_FOR_FIGURES { WIDE_ORDER } else { NARROW_ORDER };
        let bottom = ui.height - KEY_HINTS_HEIGHT;
        let order = Rect { left: ui.width - order_width - MARGIN, top: MARGIN, right: ui.width - MARGIN, bottom };
        let map = Rect { left: 0, right: order.left, ..order };
        draw_order(ui, order, race);
        match (self, race.journey()) {
            (Self::Track { large, .. }, _) if large.fits_in(map) => draw_plan(ui, map, large, race),
            (Self::Track { small, .. }, _) => draw_plan(ui, map, small, race),
            (Self::Trip(chart), Some(journey)) => draw_chart(ui, map, chart, journey, race),
            (Self::Trip(_), None) => {}
        }
    }
}

/// It belongs to the world and not the HUD, so that no menu leaves the quarter unpainted.
pub fn draw_ground(list: &mut DrawList, quarter: Rect) {
    for y in quarter.top..quarter.bottom {
        let share = Fixed::ratio((y - quarter.top).into(), quarter.height().into());
        list.span(y, quarter.left, quarter.right, Paint::Solid(NIGHT.mix(GROUND_AT_THE_FOOT, share)));
    }
}

fn draw_plan(ui: &mut Ui<'_>, area: Rect, plan: &Minimap, race: &Race) {
    let corner = plan.corner_to_centre_in(area);
    plan.draw(ui, corner);
    for rival in race.rivals() {
        plan.draw_small_dot(ui, corner, rival.vehicle.car.position, rival.profile.tones[DOT_TONE].into());
    }
    for seat in race.setup().seats() {
        let car = race.entrant(seat);
        plan.draw_small_dot(ui, corner, car.vehicle.car.position, car.profile.tones[DOT_TONE].into());
    }
    for seat in race.setup().seats() {
        let point = plan.point_of(corner, race.entrant(seat).vehicle.car.position);
        draw_marker(ui, point + MARKER_OFFSETS[seat.0], race, seat);
    }
}

/// Each dot is the end of a leg, and a car moves along the line that leads to it.
fn draw_chart(ui: &mut Ui<'_>, room: Rect, chart: &Chart, journey: &Journey, race: &Race) {
    let area = Rect { bottom: room.bottom - room.height() / 6, ..room };
    let start = Vec2::new(chart.middle(0, area).x, Fixed::int(room.bottom));
    chart.draw_ways(ui, journey.trip(), area, 2, UNDRIVEN);
    draw_way(ui, start, chart.middle(0, area), 2, UNDRIVEN);
    for leg in 0..journey.trip().legs.len() {
        ui.fill(square_round(chart.middle(leg, area), 5), UNDRIVEN);
    }
    let along_of = |seat: Seat| race.entrant(seat).vehicle.car.place.along;
    let furthest = race.setup().seats().map(along_of).max().unwrap_or_default();
    chart.follow(journey.route(), area, start, furthest, |from, to| draw_way(ui, from, to, 3, DRIVEN));
    for rival in race.rivals() {
        let point = chart.follow(journey.route(), area, start, rival.vehicle.car.place.along, |_, _| {});
        ui.fill(square_round(point, 3), Paint::Solid(rival.profile.tones[DOT_TONE].into()));
    }
    for seat in race.setup().seats() {
        let point = chart.follow(journey.route(), area, start, along_of(seat), |_, _| {});
        draw_marker(ui, point + MARKER_OFFSETS[seat.0], race, seat);
    }
}

/// A player's number, on a square of their paint.
fn draw_marker(ui: &mut Ui<'_>, middle: Vec2, race: &Race, seat: Seat) {
    let square = square_round(middle, MARKER);
    ui.next_plane();
    ui.fill(square_round(middle, MARKER + 2), Paint::Solid(Rgb::WHITE));
    ui.fill(square, Paint::Solid(race.entrant(seat).profile.tones[DOT_TONE].into()));
    ui.text(square.left + MARKER / 2 + 1, square.top + 2, Style(Small, Ink::White, Centre), seat.0 + 1);
}

/// Every player, and as many of the leaders as there is room for.
fn draw_order(ui: &mut Ui<'_>, area: Rect, race: &Race) {
    let rows = (area.height() / LINE_HEIGHT).max(0) as usize;
    let shown = rows.min(race.entrants().len()) as i32;
    let mut row = Rect::new(area.left, area.top + (area.height() - shown * LINE_HEIGHT) / 2, area.width(), LINE_HEIGHT);
    for entrant in race.standings() {
        let is_player = race.setup().seat_of(entrant.id).is_some();
        let players_below = race.setup().seats().filter(|&seat| race.entrant(seat).rank > entrant.rank).count();
        if is_player || entrant.rank + players_below <= rows {
            draw_driver(ui, row, race, entrant);
            row = Rect::new(row.left, row.bottom, row.width(), LINE_HEIGHT);
        }
    }
}

fn draw_driver(ui: &mut Ui<'_>, row: Rect, race: &Race, entrant: &Entrant) {
    const RANK_WIDTH: i32 = 14;
    const FIGURE_WIDTH: i32 = 42;
    let seat = race.setup().seat_of(entrant.id);
    if seat.is_some() {
        ui.slab(
            Rect { bottom: row.bottom - 1, right: row.right - 2, ..row },
            2,
            Paint::Solid(HIGHLIGHT.mix(NIGHT, Fixed::HALF)),
        );
    }
    let top = row.top + 2;
    ui.text(row.left + RANK_WIDTH, top, Style(Small, Ink::Yellow, Right), entrant.rank);
    let swatch_left = row.left + RANK_WIDTH + 2;
    let name_left = swatch_left + draw_swatch(ui, swatch_left, top, entrant);
    let has_figure = row.width() >= WIDE_ORDER;
    let room = row.right - name_left - if has_figure { FIGURE_WIDTH } else { 0 };
    let ink = if seat.is_some() { Ink::White } else { Ink::Grey };
    ui.fitted_text(name_left, top, room, Style(Small, ink, Left), entrant.profile.name);
    if !has_figure {
        return;
    }

    let style = Style(Small, ink, Right);
    let leader = race.standings().next().unwrap_or(entrant);
    if let Some(journey) = race.journey() {
        ui.text(row.right - 4, top, style, journey.traveller(entrant.id).score.total());
    } else if entrant.rank > 1 && race.clock() > GAPS_FROM {
        ui.text(row.right - 4, top, style, format_args!("+{:.1}", race.gap(leader, entrant).max(Fixed::ZERO)));
    }
}
