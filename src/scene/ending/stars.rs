//! The far north's ending: the whales come up to watch, and the stars draw a cup in the sky.

use super::diorama::{Diorama, Hedge, Piece};
use super::effects::{GOLD, Spray, draw_reflection, draw_shining_cup, draw_star};
use super::show::{Beat, Happening, Show, no_tremor};
use crate::math::{Fixed, Random, Vec2, fx};
use crate::raster::{Paint, Rgb};
use crate::scene::ramp::{colours, ramp};

/// In seconds.
const DIVE: Fixed = fx!(2.9);
const FIRST_STAR: Fixed = fx!(4);
const JOINED: Fixed = fx!(7);

pub const SHOW: Show = Show {
    title: "WRITTEN IN THE STARS",
    caption: "The road ends here. The sky will remember.",
    prize_at: JOINED,
    beats: &[
        Beat(DIVE, Happening::Splash),
        Beat(FIRST_STAR, Happening::Twinkle),
        Beat(fx!(4.75), Happening::Twinkle),
        Beat(fx!(5.5), Happening::Twinkle),
        Beat(fx!(6.25), Happening::Twinkle),
    ],
    tremor: no_tremor,
    in_the_sky,
    on_the_water,
    by_the_road,
    in_front,
};

/// The stars of the cup's right side, from its foot: across, and up the picture.
const CONSTELLATION: [[i32; 2]; 9] =
    [[0, 0], [22, 0], [18, -16], [5, -29], [17, -48], [43, -62], [43, -80], [31, -94], [0, -94]];
const CUP_FOOT: [i32; 2] = [60, 152];
const CUP_HEIGHT: Fixed = fx!(94);
const CURTAIN: [Rgb; 3] = colours([0x48_FFA0, 0x40_E0E0, 0xB0_70FF]);
const SPLASH: Spray = Spray {
    colours: &colours([0xD0_FFF0, 0x70_E0D8]),
    drops: 60,
    height: 46,
    reach: 44,
    size: 2,
    flight: fx!(1.3),
    goes_on: false,
};

/// Upright rays that ripple along a curve, and shooting stars.
fn in_the_sky(diorama: &mut Diorama<'_>) {
    const RAY_WIDTH: i32 = 7;
    let strength = diorama.between(fx!(2), JOINED) * fx!(0.1);
    let rays = (diorama.half_width() / RAY_WIDTH).ceil();
    for ray in -rays..=rays {
        let foot = fx!(118) + diorama.wave(fx!(9), fx!(0.013) * ray) * 20 + diorama.wave(fx!(-4), fx!(0.05) * ray) * 6;
        let height = fx!(84) + diorama.wave(fx!(2.3), fx!(0.17) * ray) * 18;
        let colour = ramp(&CURTAIN, (diorama.wave(fx!(12), fx!(0.008) * ray) + Fixed::ONE) / 2);
        for share in [Fixed::ONE, fx!(0.5), fx!(0.2)] {
            let middle = Vec2::new(Fixed::int(ray * RAY_WIDTH), foot - height * share / 2);
            diorama.speck(middle, Vec2::new(Fixed::int(RAY_WIDTH), height * share), Paint::glass(colour, strength));
        }
    }

    let mut random = Random::new(diorama.seconds.floor() as u64);
    let flown = diorama.seconds.fract();
    let head = Vec2::new(random.between(fx!(-160), fx!(330)), random.share() * 50) + Vec2::int(-170, 60) * flown;
    let brightness = flown * (Fixed::ONE - flown) * 3;
    diorama.line(head, head + Vec2::int(28, -10), Fixed::ONE, Paint::glass(Rgb::WHITE, brightness));
}

fn on_the_water(diorama: &mut Diorama<'_>) {
    draw_constellation(diorama);
    diorama.pieces(&[
        Piece("berg-3", [300, 214], 62),
        Piece("berg-1", [-215, 216], 52),
        Piece("berg-2", [205, 220], 26),
        Piece("floes", [-30, 226], 9),
        Piece("boat", [-330, 232], 46),
        Piece("whale", [-120, 228], 40),
    ]);

    // The tail comes up and goes down again, every so many seconds.
    const DIVE_INTERVAL: Fixed = fx!(6);
    let dives = ((diorama.seconds - DIVE) / DIVE_INTERVAL).max(Fixed::ZERO);
    let start = DIVE + DIVE_INTERVAL * dives.floor();
    let through = diorama.between(start, start + fx!(3.4));
    let tail = diorama.at(150, 242);
    diorama.surface("flukes", tail, 66, (through * (Fixed::ONE - through) * 5).min(Fixed::ONE));
    SPLASH.draw(diorama, tail, start);
}

/// The stars light up both sides at once. When they meet at the brim, the cup itself fills them.
fn draw_constellation(diorama: &mut Diorama<'_>) {
    let [x, y] = CUP_FOOT;
    let foot = diorama.at(x, y);
    let filled = diorama.between(JOINED, JOINED + fx!(0.5)).smoothstep();
    if filled > Fixed::ZERO {
        let shrunk_foot = foot - Vec2::new(Fixed::ZERO, CUP_HEIGHT * (Fixed::ONE - filled) / 2);
        draw_shining_cup(diorama, shrunk_foot, CUP_HEIGHT * filled + Fixed::ONE, JOINED);
        draw_reflection(diorama, diorama.at(x, 210), filled * 60, Paint::glass(GOLD, fx!(0.55)));
    }
    let lines_drawn = diorama.between(FIRST_STAR, JOINED) * (CONSTELLATION.len() as i32 - 1);
    let thread = Paint::glass(Rgb::WHITE, fx!(0.8) * (Fixed::ONE - filled));
    for side in [-1, 1] {
        let stars = CONSTELLATION.map(|[across, up]| foot + Vec2::int(across * side, up));
        for (count, pair) in (0..).zip(stars.windows(2)) {
            let drawn = lines_drawn.progress(Fixed::int(count), Fixed::int(count + 1));
            diorama.line(pair[0], pair[0].lerp(pair[1], drawn), Fixed::ONE, thread);
            let twinkle = fx!(5) + diorama.wave(fx!(1.1), fx!(0.3) * (count * side)) * 2;
            draw_star(diorama, pair[1], drawn * drawn * twinkle, Rgb::WHITE);
        }
    }
}

fn by_the_road(diorama: &mut Diorama<'_>) {
    let trees = &["spruce-1", "fir", "spruce-2", "house-1"];
    diorama.hedge(&Hedge { pictures: trees, row: 256, height: 96, every: 96, gap: -300..380 });
    diorama.hedge(&Hedge { pictures: &["drift-1", "drift-2"], row: 258, height: 10, every: 70, gap: 0..0 });
    diorama.pieces(&[
        Piece("tent", [-205, 264], 72),
        Piece("igloo", [275, 266], 42),
        Piece("snow-lantern", [40, 267], 20),
    ]);
}

fn in_front(diorama: &mut Diorama<'_>) {
    // They lift their heads from the moss, one after the other.
    for (x, y, looks_up) in [(110, 312, FIRST_STAR), (195, 326, FIRST_STAR + Fixed::ONE)] {
        let (picture, height) = if diorama.seconds < looks_up { ("reindeer-2", 45) } else { ("reindeer-1", 70) };
        diorama.oval(diorama.at(x + 8, y - 1), Vec2::int(28, 3), Paint::glass(Rgb::BLACK, fx!(0.3)));
        diorama.stand(picture, diorama.at(x, y), height);
    }
    let ice = &["crystal-1", "drift-1", "crystal-3", "drift-1", "crystal-2"];
    diorama.hedge(&Hedge { pictures: ice, row: 366, height: 36, every: 110, gap: 0..0 });
}
