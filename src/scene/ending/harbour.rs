//! The city's ending: under searchlights and rockets, a ship comes in and a crane lowers the cup onto the quay.

use super::diorama::{Diorama, HORIZON, Hedge, Piece};
use super::effects::{draw_reflection, draw_rockets, draw_shining_cup};
use super::show::{Beat, Happening, Show, no_tremor};
use crate::math::{Angle, Fixed, Vec2, fx};
use crate::raster::{Paint, Rgb};
use crate::scene::showroom::FESTIVE;

/// In seconds.
const LOWERING: Fixed = fx!(3);
const LANDED: Fixed = fx!(6.3);
const FIRST_BURST: Fixed = fx!(4);

pub const SHOW: Show = Show {
    title: "THE TOAST OF THE TOWN",
    caption: "Your cup was so big that it came by ship.",
    prize_at: LANDED,
    beats: &[
        Beat(FIRST_BURST, Happening::Bang),
        Beat(fx!(4.5), Happening::Bang),
        Beat(fx!(5), Happening::Bang),
        Beat(fx!(5.5), Happening::Bang),
        Beat(fx!(6), Happening::Bang),
        Beat(fx!(9.5), Happening::Bang),
        Beat(fx!(10.5), Happening::Bang),
    ],
    tremor: no_tremor,
    in_the_sky: |_| {},
    on_the_water,
    by_the_road,
    in_front,
};

const CUP_HEIGHT: i32 = 104;
/// Where the cup is set down, and how far above that the cable hangs from.
const QUAY: [i32; 2] = [110, 304];
const CABLE_LENGTH: i32 = 900;
const STEEL: Paint = Paint::Solid(Rgb::new(0x98_90C0));
const PALLET: Paint = Paint::Gradient(Rgb::new(0xF0_8040), Rgb::new(0xA0_4030));

fn on_the_water(diorama: &mut Diorama<'_>) {
    for (beam, colour) in (0..4).zip(FESTIVE) {
        let lamp = diorama.at(140 * beam - 210, HORIZON);
        let sweep = diorama.wave(Fixed::int(5 + beam), fx!(0.3) * beam) * 28;
        let edge = |spread: i32| Angle::from_degrees(sweep + Fixed::int(spread - 90)).direction() * fx!(700);
        diorama.polygon([lamp, lamp + edge(-3), lamp + edge(3)], Paint::glass(colour, fx!(0.1)));
    }
    draw_rockets(diorama, FIRST_BURST);
    let towers = &["tower-1", "tower-4", "tower-3", "tower-2", "tower-5"];
    diorama.hedge(&Hedge { pictures: towers, row: 204, height: 92, every: 56, gap: -230..260 });
    diorama.pieces(&[
        Piece("needle", [-75, 202], 130),
        Piece("wheel", [-170, 206], 100),
        Piece("crane", [215, 212], 92),
    ]);
    for (x, colour) in [(-170, FESTIVE[0]), (-75, FESTIVE[1])] {
        draw_reflection(diorama, diorama.at(x, 208), fx!(40), Paint::glass(colour, fx!(0.3)));
    }
    let to_sail = Fixed::ONE - diorama.between(Fixed::ZERO, fx!(14));
    diorama.stand("ship", diorama.at(-45, 232) + Vec2::new(to_sail * to_sail * 190, Fixed::ZERO), 56);
    diorama.stand("buoy", diorama.at(-160, 241) + Vec2::new(Fixed::ZERO, diorama.wave(fx!(2), Fixed::ZERO)), 16);
}

fn by_the_road(diorama: &mut Diorama<'_>) {
    diorama.hedge(&Hedge { pictures: &["post-1", "post-2"], row: 256, height: 14, every: 30, gap: 0..0 });
    diorama.hedge(&Hedge {
        pictures: &["palm-1", "neon-3", "palm-2"],
        row: 260,
        height: 100,
        every: 130,
        gap: -380..380,
    });
    diorama.hedge(&Hedge { pictures: &["globes"], row: 266, height: 76, every: 225, gap: -10..10 });
    diorama.pieces(&[Piece("stand", [-300, 266], 64), Piece("stand", [300, 266], 64)]);
}

fn in_front(diorama: &mut Diorama<'_>) {
    let [x, y] = QUAY;
    let to_lower = Fixed::ONE - diorama.between(LOWERING, LANDED);
    let swing = diorama.wave(fx!(2), Fixed::ZERO) * to_lower * 34;
    let quay = diorama.at(x, y);
    let pallet = quay + Vec2::new(swing, -to_lower * to_lower * CABLE_LENGTH / 2);
    diorama.oval(quay, Vec2::int(52, 7) * (Fixed::ONE - to_lower), Paint::glass(Rgb::BLACK, fx!(0.4)));

    // The slings let go once it is down, and are wound back up.
    let wound_up = diorama.between(LANDED, LANDED + fx!(3));
    let slings = pallet - Vec2::new(Fixed::ZERO, wound_up * wound_up * CABLE_LENGTH);
    let hook = slings - Vec2::int(0, CUP_HEIGHT + 60);
    diorama.line(hook, hook + Vec2::new(-swing, Fixed::int(-CABLE_LENGTH)), fx!(2), STEEL);
    for side in [-1, 1] {
        let slack = Fixed::ONE - diorama.between(LANDED, LANDED + Fixed::ONE) * fx!(0.85);
        diorama.line(hook, slings + Vec2::new(slack * (44 * side), fx!(-6)), Fixed::ONE, STEEL);
    }
    diorama.speck(hook, Vec2::int(8, 10), PALLET);
    draw_shining_cup(diorama, pallet - Vec2::int(0, 7), Fixed::int(CUP_HEIGHT), LANDED);
    diorama.speck(pallet - Vec2::int(0, 4), Vec2::int(92, 7), PALLET);
    diorama.hedge(&Hedge { pictures: &["bush"], row: 366, height: 34, every: 96, gap: 0..0 });
}
