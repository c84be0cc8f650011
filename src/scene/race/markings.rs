//! What is painted or left on the tarmac, over the plain road: the chequered line, and rubber through the bends.

use super::Moment;
use crate::math::{Fixed, fx};
use crate::raster::{DrawList, Paint, Rgb, first_pixel_from};
use crate::road::{Look, Road, Row};
use crate::world::track::Section;

/// The side of a square of the start line, in metres, and how many rows of them there are.
const CHEQUER: (Fixed, i32) = (fx!(0.9), 4);
const CHEQUER_DARK: Rgb = Rgb::new(0x28_2438);
/// Rubber is laid from the first curvature, in 1/m, and is thickest from the second.
const RUBBER_BENDS: [Fixed; 2] = [Fixed::ratio(1, 400), Fixed::ratio(1, 90)];
/// Metres from the racing line to each track of rubber, and across one.
const RUBBER_TRACK: [Fixed; 2] = [fx!(0.85), fx!(0.34)];
/// Rubber is left out under this many pixels a metre.
const RUBBER_SCALE: Fixed = fx!(3);

pub fn draw(list: &mut DrawList, road: &Road, look: &Look, moment: Moment<'_>) {
    let track = moment.race.track();
    for row in road.rows().iter().filter(|row| row.scale > Fixed::ONE) {
        let along = road.camera().along + row.depth;
        let (section, fog) = (track.section(track.place(along, Fixed::ZERO).index), || moment.constants.fog(row.depth));
        let column = |across: Fixed| first_pixel_from(row.centre + across * row.scale);

        if section.curvature.abs() > RUBBER_BENDS[0] && row.scale > RUBBER_SCALE {
            let rubber = section.curvature.abs().progress(RUBBER_BENDS[0], RUBBER_BENDS[1]) * moment.constants.rubber;
            let (line, paint) =
                (moment.race.line().at(along).across, Paint::glass(CHEQUER_DARK, rubber * (Fixed::ONE - fog())));
            for middle in [line - RUBBER_TRACK[0], line + RUBBER_TRACK[0]] {
                list.span(row.y, column(middle - RUBBER_TRACK[1] / 2), column(middle + RUBBER_TRACK[1] / 2), paint);
            }
        }

        let past_line = (along + row.thickness / 2).rem_euclid(track.length()) - row.thickness / 2;
        if past_line < CHEQUER.0 * CHEQUER.1 {
            chequers(
                list,
                row,
                past_line,
                section,
                [look.line, CHEQUER_DARK].map(|colour| colour.mix(look.fog, fog())),
            );
        }
    }
}

fn chequers(list: &mut DrawList, row: &Row, past_line: Fixed, section: &Section, colours: [Rgb; 2]) {
    let width = section.edge[0] + section.edge[1];
    let squares = (width / CHEQUER.0).round().clamp(2, 64);
    let column = |square: i32| first_pixel_from(row.centre + (width * square / squares - section.edge[0]) * row.scale);
    for square in 0..squares {
        let colour = colours[((past_line.max(Fixed::ZERO) / CHEQUER.0).floor() + square) as usize % 2];
        list.span(row.y, column(square), column(square + 1), Paint::Solid(colour));
    }
}
