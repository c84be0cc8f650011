//! The highland's ending: a rainbow comes out, and the serpent rises from the loch with the cup on its head.

use super::diorama::{Diorama, HORIZON, Hedge, Piece};
use super::effects::{Spray, draw_shining_cup};
use super::show::{Beat, Happening, Show, no_tremor};
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{Paint, Rgb};
use crate::scene::oval::ring_above;
use crate::scene::ramp::colours;

/// In seconds.
const BUBBLES: Fixed = fx!(3.2);
const RISING: Fixed = fx!(4.4);
const RISEN: Fixed = fx!(6.2);

pub const SHOW: Show = Show {
    title: "A FRIEND IN THE LOCH",
    caption: "Nobody will believe who brought you the cup.",
    prize_at: RISEN,
    beats: &[Beat(BUBBLES, Happening::Rumble), Beat(RISING, Happening::Splash)],
    tremor: no_tremor,
    in_the_sky: |_| {},
    on_the_water,
    by_the_road,
    in_front,
};

const RAINBOW: [Rgb; 6] = colours([0xFF_4848, 0xFF_A030, 0xFF_F050, 0x50_E060, 0x48_A0FF, 0xA0_60F0]);
const SERPENT_HEIGHT: i32 = 88;
/// From the middle of the serpent's picture to its neck, and to the top of its head.
const NECK: Vec2 = Vec2::int(-90, 0);
const CROWN: Vec2 = Vec2::int(-110, 2 - SERPENT_HEIGHT);
const CUP_HEIGHT: Fixed = fx!(42);
const SPLASH: Spray = Spray {
    colours: &colours([0xFF_FFFF, 0xD8_ECFF]),
    drops: 90,
    height: 80,
    reach: 60,
    size: 3,
    flight: fx!(1.5),
    goes_on: false,
};

fn on_the_water(diorama: &mut Diorama<'_>) {
    draw_rainbow(diorama);
    diorama.pieces(&[
        Piece("brae-2", [-380, 190], 56),
        Piece("brae-1", [330, 188], 62),
        Piece("castle", [-165, 208], 122),
        Piece("rock-2", [-250, 216], 12),
    ]);

    let swum = diorama.between(RISING, RISEN + fx!(1.5)).smoothstep();
    let serpent = diorama.at(190, 238) - Vec2::new(swum * 45, Fixed::ZERO);
    let bobbing = (diorama.wave(fx!(2.2), Fixed::ZERO) + Fixed::ONE) * fx!(0.025);
    let risen = diorama.between(RISING, RISEN).smoothstep() * (Fixed::ONE - bobbing);
    draw_ripples(diorama, serpent + NECK);
    if risen > Fixed::ZERO {
        // The cup grows as it comes up, so that it never stands on bare water.
        let crown = serpent + Vec2::new(CROWN.x, CROWN.y * risen);
        draw_shining_cup(diorama, crown, CUP_HEIGHT * (risen * 4).min(Fixed::ONE) + Fixed::ONE, RISEN);
        diorama.surface("serpent", serpent, SERPENT_HEIGHT, risen);
    }
    SPLASH.draw(diorama, serpent + NECK, RISING);
}

fn draw_rainbow(diorama: &mut Diorama<'_>) {
    const BAND: i32 = 4;
    let strength = diorama.between(fx!(2), RISEN) * fx!(0.36);
    let middle = diorama.pixel(diorama.at(70, HORIZON) + Vec2::int(0, 70));
    let horizon = diorama.pixel(Vec2::int(0, HORIZON)).y.round();
    let scale = diorama.scale;
    for (band, colour) in (0..).zip(RAINBOW) {
        let radius = scale * (200 - BAND * band);
        ring_above(diorama.spans(), horizon, middle, radius, scale * BAND, Paint::glass(colour, strength));
    }
}

fn draw_ripples(diorama: &mut Diorama<'_>, middle: Vec2) {
    let strength = diorama.between(BUBBLES, RISING);
    for ripple in 0..3 {
        let spread = (diorama.seconds / 2 + Fixed::int(ripple) / 3).fract();
        let paint = Paint::glass(Rgb::WHITE, strength * (Fixed::ONE - spread) * fx!(0.35));
        diorama.oval(middle, Vec2::int(64, 8) * spread, paint);
    }
}

fn by_the_road(diorama: &mut Diorama<'_>) {
    diorama.hedge(&Hedge {
        pictures: &["pine-1", "birch", "pine-2"],
        row: 256,
        height: 130,
        every: 150,
        gap: -290..400,
    });
    let shrubs = &["heather-1", "gorse-1", "heather-2", "rushes", "rock-1"];
    diorama.hedge(&Hedge { pictures: shrubs, row: 258, height: 16, every: 52, gap: 0..200 });
    diorama.pieces(&[Piece("croft-1", [-640, 264], 70), Piece("call-box", [-222, 267], 50)]);

    // The sheep graze until they see it, and then jump for joy.
    let has_seen = diorama.seconds >= RISING;
    let flock = [(-285, ["sheep-4", "sheep-3"]), (-180, ["sheep-4", "sheep-3"]), (190, ["sheep-2", "sheep-1"])];
    for (sheep, (x, [grazing, looking])) in (0..).zip(flock) {
        let joy = diorama.between(RISEN, RISEN + Fixed::HALF);
        let hop = diorama.wave(fx!(0.8), fx!(0.3) * sheep).max(Fixed::ZERO) * joy * 11;
        let foot = diorama.at(x, 268) - Vec2::new(Fixed::ZERO, hop);
        diorama.stand(if has_seen { looking } else { grazing }, foot, if has_seen { 27 } else { 24 });
    }
}

fn in_front(diorama: &mut Diorama<'_>) {
    diorama.pieces(&[Piece("cow", [190, 330], 58)]);
    let shrubs = &["heather-1", "gorse-2", "heather-2", "bracken", "thistle"];
    diorama.hedge(&Hedge { pictures: shrubs, row: 364, height: 34, every: 84, gap: 0..0 });
}
