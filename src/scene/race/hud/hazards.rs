//! The warning of a jump, or of a row of obstacles. It shows which part of the road a row blocks.

use super::notice_metres;
use super::plates::Plates;
use super::reveal::Reveal;
use crate::math::{Fixed, fx};
use crate::raster::{Paint, Rect, Rgb};
use crate::scene::ui::Align::Centre;
use crate::scene::ui::TextSize::Small;
use crate::scene::ui::{Ink, Style, Ui};
use crate::sim::race::{Car, Knock};
use crate::world::Track;
use crate::world::track::{Jump, Obstacle, ObstacleKind};

/// The road is shown as this many strips side by side.
const STRIPS: i32 = 11;
/// In points.
const STRIP_WIDTH: i32 = 4;
const COMPACT_STRIP_WIDTH: i32 = 3;
const PICTURE_HEIGHT: i32 = 7;
/// The line of its name, which the compact form leaves out.
const NAME_HEIGHT: i32 = 10;
/// Obstacles within this many metres of the first are in its row.
const ROW_DEPTH: Fixed = fx!(4);
const ORANGE: Paint = Paint::Solid(Rgb::new(0xFF_7020));
const ROAD: Paint = Paint::Solid(Rgb::new(0xD0_D8EC));

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hazard {
    Jump,
    /// `blocked` tells of each strip of the road, from the left.
    Row {
        kind: ObstacleKind,
        blocked: [bool; STRIPS as usize],
    },
}

/// The nearest hazard, if it is near enough to announce. A car that cannot fly need not hear of a jump.
pub fn ahead(car: &Car, can_fly: bool, track: &Track, knocks: &[Option<Knock>]) -> Option<Hazard> {
    let along = car.place.along;
    let notice = notice_metres(car);
    let to_lips =
        track.jumps().iter().map(|jump| track.distance_looking_back(along, jump.start + Jump::RAMP, Fixed::ZERO));
    let to_jump = to_lips.filter(|distance| can_fly && (Fixed::ZERO..notice).contains(distance)).min();

    let standing = track.obstacles_from(along).take_while(|&(_, distance)| distance < notice + ROW_DEPTH);
    let mut standing = standing.filter(|&(index, _)| knocks[index].is_none()).peekable();
    let first = standing.peek().filter(|&&(_, distance)| distance < to_jump.unwrap_or(notice));
    let Some(&(first_index, to_row)) = first else { return to_jump.map(|_| Hazard::Jump) };

    let mut blocked = [false; STRIPS as usize];
    for (index, _) in standing.take_while(|&(_, distance)| distance < to_row + ROW_DEPTH) {
        blocked[strip_of(&track.obstacles()[index], track)] = true;
    }
    Some(Hazard::Row { kind: track.obstacles()[first_index].kind, blocked })
}

fn strip_of(obstacle: &Obstacle, track: &Track) -> usize {
    let [left, right] = track.road_at(obstacle.along).edge;
    (obstacle.across.progress(-left, right) * STRIPS).floor().min(STRIPS - 1) as usize
}

pub fn draw(plates: &mut Plates<'_, '_>, warning: &Reveal<Hazard>) {
    let Some(hazard) = warning.content() else { return };
    let strip_width = if plates.is_compact { COMPACT_STRIP_WIDTH } else { STRIP_WIDTH };
    let name_height = if plates.is_compact { 0 } else { NAME_HEIGHT };
    let height = (warning.openness() * (name_height + PICTURE_HEIGHT + 1)).round();
    let room = plates.hang(Centre, STRIPS * strip_width, height);
    if warning.openness() < Fixed::ONE {
        return;
    }

    let ui = &mut *plates.ui;
    if !plates.is_compact {
        ui.text(room.left.midpoint(room.right), room.top, Style(Small, Ink::Yellow, Centre), hazard.name());
    }
    let picture = Rect::new(room.left, room.top + name_height, room.width(), PICTURE_HEIGHT);
    ui.fill(Rect::new(picture.left, picture.bottom, picture.width(), 1), ROAD);
    match hazard {
        Hazard::Jump => draw_ramp(ui, picture),
        Hazard::Row { blocked, .. } => draw_row(ui, picture, &blocked),
    }
}

impl Hazard {
    fn name(self) -> &'static str {
        match self {
            Self::Jump => "JUMP",
            Self::Row { kind: ObstacleKind::Cone, .. } => "CONES",
            Self::Row { kind: ObstacleKind::Sign, .. } => "SIGNS",
            Self::Row { kind: ObstacleKind::Bale, .. } => "BALES",
            Self::Row { kind: ObstacleKind::Tyres, .. } => "TYRES",
        }
    }
}

/// A wedge, seen from the side.
fn draw_ramp(ui: &mut Ui<'_>, picture: Rect) {
    const POINTS_A_STEP: i32 = 4;
    let lip = picture.left + (picture.width() + PICTURE_HEIGHT * POINTS_A_STEP) / 2;
    for (steps, y) in (1..).zip(picture.top..picture.bottom) {
        ui.fill(Rect::new(lip - steps * POINTS_A_STEP, y, steps * POINTS_A_STEP, 1), ORANGE);
    }
}

/// The road from edge to edge, with a block on each strip that is blocked.
fn draw_row(ui: &mut Ui<'_>, picture: Rect, blocked: &[bool]) {
    for x in [picture.left - 1, picture.right] {
        ui.fill(Rect::new(x, picture.bottom - 3, 1, 4), ROAD);
    }
    let width = picture.width() / STRIPS;
    for (strip, _) in (0..).zip(blocked).filter(|&(_, &is_blocked)| is_blocked) {
        ui.fill(Rect::new(picture.left + strip * width, picture.top + 1, width, PICTURE_HEIGHT - 1), ORANGE);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Ticks;
    use crate::world::track::samples;

    /// A straight with a jump 200 m along it, and cones on its right at 500 m.
    fn course() -> Track {
        let straight = "{ x = 0, y = 0 }, { x = 200, y = 0, jump = 1 }, { x = 500, y = 0, cones = 4, span = 3 }";
        let way_back = "{ x = 700, y = 0 }, { x = 800, y = 200 }, { x = -300, y = 200 }, { x = -200, y = 0 }";
        samples::parse(&format!("width = 14\npoints = [{straight}, {way_back}]")).unwrap()
    }

    fn at_speed(track: &Track, along: i32) -> Car {
        Car { speed: fx!(40), ..Car::parked(track, track.place(Fixed::int(along), Fixed::ZERO)) }
    }

    #[test]
    fn a_jump_is_announced_as_it_nears_to_a_car_that_can_fly() {
        let track = course();
        let standing = vec![None; track.obstacles().len()];
        let warning = |along, can_fly| ahead(&at_speed(&track, along), can_fly, &track, &standing);
        assert_eq!([20, 150, 260].map(|along| warning(along, true)), [None, Some(Hazard::Jump), None]);
        assert_eq!(warning(150, false), None);
    }

    #[test]
    fn a_row_is_shown_on_its_side_of_the_road_until_it_is_knocked_away() {
        let track = course();
        let warning = |knock| ahead(&at_speed(&track, 420), true, &track, &vec![knock; track.obstacles().len()]);
        let Some(Hazard::Row { kind: ObstacleKind::Cone, blocked }) = warning(None) else { panic!("no cones") };
        let (left, right) = blocked.split_at(blocked.len() / 2);
        assert!(!left.contains(&true) && right.contains(&true));
        assert_eq!(warning(Some(Knock { at: Ticks(0), forward: fx!(9), sideways: fx!(1) })), None);
    }
}
