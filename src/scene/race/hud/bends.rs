//! The warning of the next bend: one chevron for an easy one, two for a sharp one and three for a hairpin.

use super::notice_metres;
use super::plates::Plates;
use super::reveal::Reveal;
use crate::math::Fixed;
use crate::scene::ui::Align::{Centre, Left};
use crate::scene::ui::TextSize::{Large, Medium, Small};
use crate::scene::ui::{Ink, Style};
use crate::sim::race::Car;
use crate::world::Track;
use crate::world::track::{Grade, Side};

/// The least heights of a picture for each size of chevron, in points.
const ROOM_FOR_LARGE: i32 = 300;
const ROOM_FOR_MEDIUM: i32 = 170;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrow {
    pub side: Side,
    grade: Grade,
}

/// Of the next bend, if it is near enough to announce. It counts until the car is a third of the way round it.
///
/// It waits until the boards of a bend that turns the other way are behind the car.
pub fn ahead(car: &Car, track: &Track) -> Option<Arrow> {
    let mut next = None;
    let mut nearest = notice_metres(car);
    for bend in track.bends() {
        let lingering = (bend.end - bend.start) / 3;
        let distance = track.distance_looking_back(car.place.along, bend.start, lingering);
        if (-lingering..nearest).contains(&distance) {
            next = Some(bend);
            nearest = distance;
        }
    }
    let bend = next.filter(|bend| bend.signed().contains(&-nearest))?;
    Some(Arrow { side: bend.side, grade: bend.grade })
}

pub fn draw(plates: &mut Plates<'_, '_>, warning: &Reveal<Arrow>) {
    let Some(Arrow { side, grade }) = warning.content() else { return };
    let all = if side == Side::Left { "<<<" } else { ">>>" };
    let (chevrons, ink) = match grade {
        Grade::Easy => (&all[..1], Ink::Green),
        Grade::Sharp => (&all[..2], Ink::Gold),
        Grade::Hairpin => (all, Ink::Red),
    };
    let size = match plates.ui.height {
        ROOM_FOR_LARGE.. if !plates.is_compact => Large,
        ROOM_FOR_MEDIUM.. => Medium,
        _ => Small,
    };
    let height = (warning.openness() * size.height()).round();
    let room = plates.hang(Centre, plates.ui.text_width(size, chevrons), height);
    if warning.openness() == Fixed::ONE {
        plates.ui.text(room.left, room.top, Style(size, ink, Left), chevrons);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::track::samples;

    #[test]
    fn an_open_road_announces_each_bend_before_it_and_none_after_the_last() {
        let track = samples::hill_climb();
        let announced_at = |along: Fixed| ahead(&Car::parked(&track, track.place(along, Fixed::ZERO)), &track);
        assert!(!track.bends().is_empty());
        for bend in track.bends() {
            assert_eq!(announced_at(bend.start), Some(Arrow { side: bend.side, grade: bend.grade }));
        }
        assert_eq!(announced_at(track.extent().end), None);
    }
}
