//! One player's quarter of the screen where players join: what they have chosen, and the rows that change it.

use std::sync::Arc;

use super::hints::Hint;
use super::menu::{plain_row, rows_height, step_through};
use crate::audio::Cue;
use crate::game::input::{Action, Device, Nav};
use crate::game::outbox::Outbox;
use crate::math::Ticks;
use crate::raster::{Paint, Rect, Rgb, Size};
use crate::scene::race::Panes;
use crate::scene::ui::Align::{Centre, Left, Right};
use crate::scene::ui::TextSize::{Medium, Small};
use crate::scene::ui::{Ink, KEY_HINTS_HEIGHT, LINE_HEIGHT, MenuRow, Style, Ui, cycle, pixels_per_point};
use crate::sim::Seat;
use crate::sim::race::{Player, Setup};
use crate::world::CarSpec;

/// In points.
const GAP: i32 = 1;
const MARGIN: i32 = 4;
const WIDEST_ROWS: i32 = 190;
/// A booth that is this large has room for a line about the car.
const ROOM_FOR_ABOUT: [i32; 2] = [290, 150];
const READY: Paint = Paint::Solid(Rgb::new(0x18_8450));

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BoothRow {
    Car,
    Paint,
    Assist,
    Ready,
}

const ROWS: [BoothRow; 4] = [BoothRow::Car, BoothRow::Paint, BoothRow::Assist, BoothRow::Ready];

/// The parts of a booth, in points.
pub struct BoothLayout {
    pub whole: Rect,
    pub car: Rect,
    pub hints: Rect,
    about: Option<Rect>,
    rows: Rect,
    /// Pixels a point.
    scale: i32,
}

impl BoothLayout {
    /// Of the booth at `index`, in a frame of `size`.
    pub fn of(index: usize, size: Size) -> Self {
        let scale = pixels_per_point(size);
        let height = (size.height / scale as u16).saturating_sub(KEY_HINTS_HEIGHT as u16);
        let quarter = Panes::of(Size { width: size.width / scale as u16, height }, Setup::MOST_PLAYERS).pane(index);
        let whole =
            Rect::new(quarter.left + GAP, quarter.top + GAP, quarter.width() - 2 * GAP, quarter.height() - 2 * GAP);
        let hints = Rect { top: whole.bottom - KEY_HINTS_HEIGHT, ..whole };
        let width = whole.width().min(WIDEST_ROWS);
        let height = rows_height(ROWS.len(), Small);
        let rows = Rect::new(whole.left + (whole.width() - width) / 2, hints.top - height - 1, width, height);
        let has_about = whole.width() >= ROOM_FOR_ABOUT[0] && whole.height() >= ROOM_FOR_ABOUT[1];
        let about = has_about.then_some(Rect { top: rows.top - LINE_HEIGHT, bottom: rows.top, ..whole });
        let car = Rect { top: whole.top + 2 * MARGIN, bottom: about.unwrap_or(rows).top, ..whole };
        Self { whole, car, hints, about, rows, scale }
    }

    pub fn in_pixels(&self, points: Rect) -> Rect {
        let Rect { left, top, right, bottom } = points;
        Rect { left: left * self.scale, top: top * self.scale, right: right * self.scale, bottom: bottom * self.scale }
    }

    pub fn row_at(&self, point: [i32; 2]) -> Option<BoothRow> {
        ROWS.into_iter().find(|&row| plain_row(self.rows, row as usize).rect.holds(point))
    }
}

/// Its methods are given the `cars` on offer.
pub struct Booth {
    pub device: Device,
    /// Indices.
    pub car: usize,
    pub paint: usize,
    assist: bool,
    pub row: BoothRow,
    pub is_ready: bool,
    pub age: Ticks,
}

impl Booth {
    pub fn new(device: Device, car: usize, paint: usize, assist: bool) -> Self {
        Self { device, car, paint, assist, row: BoothRow::Car, is_ready: false, age: Ticks(0) }
    }

    /// As near to what a player chose before as the cars allow.
    pub fn with(device: Device, player: &Player, cars: &[Arc<CarSpec>]) -> Self {
        let car = cars.iter().position(|car| car.id == player.car.id).unwrap_or(0);
        Self::new(device, car, player.paint % cars[car].paints.len(), player.assist)
    }

    pub fn player(&self, cars: &[Arc<CarSpec>]) -> Player {
        Player { car: cars[self.car].clone(), paint: self.paint, assist: self.assist }
    }

    pub fn tick(&mut self) {
        self.age = self.age + Ticks(1);
    }

    pub fn act(&mut self, nav: Nav, cars: &[Arc<CarSpec>], outbox: &mut Outbox) {
        match nav {
            Nav::Confirm | Nav::Back => {
                self.is_ready ^= true;
                return outbox.play(if self.is_ready { Cue::MenuChoose } else { Cue::MenuBack });
            }
            _ if self.is_ready => return,
            Nav::Up => self.row = step_through(&ROWS, self.row, -1),
            Nav::Down => self.row = step_through(&ROWS, self.row, 1),
            Nav::Left => self.change(-1, cars),
            Nav::Right => self.change(1, cars),
        }
        outbox.play(Cue::MenuMove);
    }

    fn change(&mut self, step: i32, cars: &[Arc<CarSpec>]) {
        match self.row {
            BoothRow::Car => {
                self.car = cycle(self.car, step, cars.len());
                self.paint %= cars[self.car].paints.len();
            }
            BoothRow::Paint => self.paint = cycle(self.paint, step, cars[self.car].paints.len()),
            BoothRow::Assist => self.assist ^= true,
            BoothRow::Ready => {}
        }
    }

    pub fn hints(&self) -> [Hint; 3] {
        let on_confirm = if self.is_ready { "Wait" } else { "Ready" };
        let on_back = if self.is_ready { "Change" } else { "Leave" };
        let choose = Hint::driving("Choose");
        match self.device {
            Device::Keys(_) => {
                [Hint::action(Action::Nitro, on_confirm), Hint::action(Action::Recover, on_back), choose]
            }
            Device::Pad(..) => [Hint::confirm(on_confirm), Hint::back(on_back), choose],
        }
    }

    pub fn draw(&self, ui: &mut Ui<'_>, layout: &BoothLayout, seat: Seat, cars: &[Arc<CarSpec>]) {
        let car = &cars[self.car];
        let whole = layout.whole;
        let middle = whole.left.midpoint(whole.right);
        ui.text(whole.left + MARGIN, whole.top + MARGIN, Style(Medium, Ink::Gold, Left), seat.name());
        ui.text(whole.right - MARGIN, whole.top + MARGIN, Style(Small, Ink::Grey, Right), self.device.name());
        if let Some(about) = layout.about {
            ui.fitted_text(middle, about.top + 1, about.width() - MARGIN, Style(Small, Ink::White, Centre), &car.about);
        }
        for item in ROWS {
            let row = MenuRow { chosen: item == self.row && !self.is_ready, ..plain_row(layout.rows, item as usize) };
            match item {
                BoothRow::Car => ui.menu_choice(row, "CAR", &car.name),
                BoothRow::Paint => ui.menu_choice(row, "PAINT", &car.paints[self.paint].name),
                BoothRow::Assist => ui.menu_choice(row, "ASSIST", if self.assist { "ON" } else { "OFF" }),
                BoothRow::Ready if self.is_ready => {
                    ui.slab(Rect { right: row.rect.right - 3, ..row.rect }, 3, READY);
                    ui.text(middle, row.text_top(), Style(Small, Ink::White, Centre), "READY!");
                }
                BoothRow::Ready => ui.menu_button(row, "READY?"),
            }
        }
    }
}
