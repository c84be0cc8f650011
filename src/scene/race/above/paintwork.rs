//! What is painted or laid on the tarmac: the chequered line, the grid, checkpoints, boost pads and ice.

use super::brush::Brush;
use super::survey::chance;
use super::tarmac::{INK, Run};
use crate::math::{Fixed, fx};
use crate::raster::{Paint, Rgb};
use crate::scene::race::patches::{BOOST, ICE};
use crate::scene::race::{Moment, World};
use crate::sim::race::{HALF_LENGTH, HALF_WIDTH};
use crate::world::Track;
use crate::world::track::{Patch, Surface};

/// The side of a square of the start line, in metres, and how many rows of them there are.
const CHEQUER: (Fixed, i32) = (fx!(0.9), 4);
const CHECKPOINT: Rgb = Rgb::new(0x58_B8F8);
/// How many arrows a pad has, and how many times a second the light runs on by one.
const ARROWS: (i32, i32) = (4, 10);

pub fn draw(brush: &mut Brush<'_>, run: &Run, world: &World, moment: Moment<'_>) {
    let (track, line) = (brush.track, world.art.look.line);
    // A mark is drawn whole, by each run that has any of it: it may reach over the start line, or onto a bridge.
    let touches = |start: Fixed, length: Fixed| {
        (run.along[1] - start).rem_euclid(track.length()) <= run.along[1] - run.along[0] + length
    };
    if touches(Fixed::ZERO, CHEQUER.0 * CHEQUER.1) {
        chequers(brush, Fixed::ZERO, CHEQUER.1, [line, INK]);
    }
    for along in
        (1..Track::CHECKPOINTS).map(|count| track.checkpoint(count)).filter(|&along| touches(along, CHEQUER.0 * 2))
    {
        chequers(brush, along, 2, [line, CHECKPOINT]);
    }
    for slot in moment.race.slots().filter(|slot| touches(slot.along, HALF_LENGTH * 2)) {
        let (front, side, width) = (slot.along + HALF_LENGTH * 4 / 3, HALF_WIDTH * 3 / 2, brush.window.line(fx!(0.25)));
        brush.ribbon([front, front + width], Paint::Solid(line), |_| [slot.across - side, slot.across + side]);
        for across in [slot.across - side, slot.across + side - width] {
            brush.ribbon([front - HALF_LENGTH * 2 / 3, front], Paint::Solid(line), |_| [across, across + width]);
        }
    }
    for patch in track.patches().iter().filter(|patch| touches(patch.start, patch.surface.length())) {
        match patch.surface {
            Surface::Boost => boost(brush, patch, moment.time()),
            Surface::Ice => ice(brush, patch),
        }
    }
}

fn chequers(brush: &mut Brush<'_>, start: Fixed, rows: i32, colours: [Rgb; 2]) {
    let [left, right] = brush.track.at(brush.track.place(start, Fixed::ZERO)).edge;
    let squares = ((left + right) / CHEQUER.0).round().clamp(2, 64);
    for (row, square) in (0..rows).flat_map(|row| (0..squares).map(move |square| (row, square))) {
        let ([near, far], across) =
            ([row, row + 1].map(|row| start + CHEQUER.0 * row), |square: i32| (left + right) * square / squares - left);
        let corners =
            [(near, across(square)), (far, across(square)), (far, across(square + 1)), (near, across(square + 1))];
        brush.on_road(corners, Paint::Solid(colours[(row + square) as usize % 2]));
    }
}

fn boost(brush: &mut Brush<'_>, &Patch { surface, start, across }: &Patch, time: Fixed) {
    let (length, half, rim) = (surface.length(), surface.half_width(), brush.window.line(fx!(0.25)));
    for (inset, colour) in [(Fixed::ZERO, BOOST[1]), (rim, BOOST[0])] {
        brush.ribbon([start + inset, start + length - inset], Paint::Solid(colour), |_| {
            [across - half + inset, across + half - inset]
        });
    }
    let (pitch, wing) = (length / (ARROWS.0 + 1), half * 3 / 4);
    for arrow in 0..ARROWS.0 {
        let tail = start + pitch * arrow + pitch / 3;
        let (notch, tip) = (tail + pitch * 3 / 4, tail + pitch * 4 / 3);
        let shoulder = tail + tip - notch;
        let corners = [
            (tail, -wing),
            (shoulder, -wing),
            (tip, Fixed::ZERO),
            (shoulder, wing),
            (tail, wing),
            (notch, Fixed::ZERO),
        ];
        let glow = (arrow - (time * ARROWS.1).floor()).rem_euclid(ARROWS.0) as usize / 2 + 1;
        brush.on_road(corners.map(|(along, aside)| (along, across + aside)), Paint::Solid(BOOST[glow]));
    }
}

/// A sheet with ragged sides and rounded ends, and streaks of light across it.
fn ice(brush: &mut Brush<'_>, &Patch { surface, start, across }: &Patch) {
    const PIECES: i32 = 15;
    let (piece, half) = (surface.length() / PIECES, surface.half_width());
    let rung = |number: i32, inset: Fixed| {
        let mut random = chance(start.floor(), number, 3);
        let reach = if number % PIECES == 0 { half * 2 / 3 } else { half };
        [-1, 1].map(|sign| {
            (start + piece * number, across + (reach * random.between(fx!(0.88), fx!(1.08)) - inset) * sign)
        })
    };
    for number in 0..PIECES {
        for (inset, paint) in
            [(Fixed::ZERO, Paint::glass(ICE[1], fx!(0.7))), (fx!(0.4), Paint::glass(ICE[0], fx!(0.85)))]
        {
            let ([a, b], [d, c]) = (rung(number, inset), rung(number + 1, inset));
            brush.on_road([a, b, c, d], paint);
        }
    }
    for number in 1..PIECES - 1 {
        let mut random = chance(start.floor(), number, 4);
        let (along, aside) = (start + piece * number, across + half * random.between(-fx!(0.7), fx!(0.2)));
        let (reach, width) = (random.between(fx!(0.6), fx!(1.5)), brush.window.line(fx!(0.3)));
        let (far, over) = (along + reach, aside + reach);
        brush.on_road(
            [(along, aside), (along + width * 2, aside), (far + width * 2, over), (far, over)],
            Paint::Solid(ICE[1]),
        );
    }
}
