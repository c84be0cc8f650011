//! The volcano's ending: the ground shakes, the mountain erupts, and it throws the cup down beside the car.

use super::diorama::{Diorama, Hedge, Piece};
use super::effects::{Spray, draw_shining_cup, thrown};
use super::show::{Beat, Happening, Show};
use crate::math::{Angle, Fixed, Random, Vec2, fx};
use crate::raster::{Paint, Rgb};
use crate::scene::ramp::{colours, ramp};

/// In seconds.
const STIRRING: Fixed = fx!(3.1);
const BLAST: Fixed = fx!(4.5);
const THROWN: Fixed = fx!(5.2);
const LANDED: Fixed = fx!(7.2);

pub const SHOW: Show = Show {
    title: "FORGED IN FIRE",
    caption: "The mountain has cast you a cup. Let it cool.",
    prize_at: LANDED,
    beats: &[
        Beat(STIRRING, Happening::Rumble),
        Beat(BLAST, Happening::Bang),
        Beat(fx!(4.55), Happening::Rumble),
        Beat(fx!(7.18), Happening::Bang),
    ],
    tremor,
    in_the_sky: |_| {},
    on_the_water,
    by_the_road,
    in_front,
};

const CONE_FOOT: [i32; 2] = [40, 204];
const CONE_HEIGHT: i32 = 108;
const CUP_FOOT: [i32; 2] = [115, 304];
const CUP_HEIGHT: Fixed = fx!(72);
const FIRE: [Rgb; 4] = colours([0xFF_F8C0, 0xFF_D040, 0xFF_8018, 0xE0_3C0C]);
const SMOKE: [Rgb; 3] = colours([0xFF_8020, 0x80_2830, 0x30_1834]);
const JET: Spray =
    Spray { colours: &FIRE, drops: 260, height: 84, reach: 34, size: 5, flight: fx!(1.3), goes_on: true };
const BOMBS: Spray = Spray { drops: 70, height: 120, reach: 190, size: 4, flight: fx!(2.6), ..JET };
const SPARKS: Spray = Spray { drops: 80, height: 60, reach: 110, size: 3, flight: fx!(0.9), goes_on: false, ..JET };

/// It builds up to the blast and dies away, and comes again when the cup lands.
fn tremor(seconds: Fixed) -> Fixed {
    let of_the_blast = seconds.progress(STIRRING, BLAST) - seconds.progress(BLAST, BLAST + fx!(1.5));
    let of_the_cup = seconds.progress(LANDED - fx!(0.02), LANDED) - seconds.progress(LANDED, LANDED + fx!(0.4));
    Angle::from_turns(seconds * 9).sin().abs() * (of_the_blast + of_the_cup) * 4
}

fn crater(diorama: &Diorama<'_>) -> Vec2 {
    let [x, y] = CONE_FOOT;
    diorama.at(x, y) - Vec2::int(0, CONE_HEIGHT - 8)
}

fn on_the_water(diorama: &mut Diorama<'_>) {
    let crater = crater(diorama);
    let heat = diorama.between(STIRRING, BLAST) + diorama.wave(fx!(0.9), Fixed::ZERO) / 16;
    for radius in [50, 85, 130] {
        diorama.oval(crater, Vec2::int(radius * 3 / 2, radius) * heat, Paint::glass(FIRE[2], fx!(0.09)));
    }
    draw_plume(diorama, crater);
    JET.draw(diorama, crater, BLAST);
    diorama.pieces(&[Piece("cone", CONE_FOOT, CONE_HEIGHT)]);
    BOMBS.draw(diorama, crater + Vec2::int(0, -4), BLAST);
    diorama.pieces(&[
        Piece("falls", [-230, 212], 58),
        Piece("cliff-2", [300, 218], 84),
        Piece("raft-1", [-60, 226], 12),
        Piece("fountain", [-130, 236], 44),
        Piece("fountain", [205, 232], 36),
        Piece("raft-2", [90, 242], 14),
    ]);
}

/// Billows that swell, darken and lean with the wind as they climb.
fn draw_plume(diorama: &mut Diorama<'_>, crater: Vec2) {
    const BILLOWS: i32 = 36;
    const CLIMB_SECONDS: i32 = 4;
    for billow in 0..BILLOWS {
        let mut random = Random::new(billow as u64);
        let climbs = (diorama.seconds - STIRRING) / CLIMB_SECONDS - Fixed::int(billow) / BILLOWS;
        let climbed = climbs.max(Fixed::ZERO).fract();
        let middle = crater + Vec2::new(random.between(fx!(-110), fx!(150)) * climbed, fx!(-120) * climbed.sqrt());
        let radius = random.between(fx!(26), fx!(44)) * climbed.sqrt();
        let paint = Paint::glass(ramp(&SMOKE, climbed * 2), (Fixed::ONE - climbed) * fx!(0.8));
        diorama.oval(middle, Vec2::new(radius, radius * fx!(0.75)), paint);
    }
}

fn by_the_road(diorama: &mut Diorama<'_>) {
    let tall = &["snag-1", "columns-2", "snag-3", "columns-3"];
    diorama.hedge(&Hedge { pictures: tall, row: 256, height: 92, every: 125, gap: -240..240 });
    let low = &["clinker-1", "sword-plant", "clinker-2", "tuft-2"];
    diorama.hedge(&Hedge { pictures: low, row: 262, height: 15, every: 58, gap: 0..0 });
}

fn in_front(diorama: &mut Diorama<'_>) {
    let [x, y] = CUP_FOOT;
    let target = diorama.at(x, y);
    let flown = diorama.between(THROWN, LANDED);
    if flown > Fixed::ZERO {
        let glow = flown * flown * (fx!(0.25) + diorama.wave(fx!(1.4), Fixed::ZERO) / 16);
        for radius in [30, 46, 64] {
            diorama.oval(target, Vec2::int(radius, radius / 6), Paint::glass(FIRE[2], glow));
        }
        // It grows as it comes nearer, and has a tail of fire.
        let crater = crater(diorama);
        let foot_at = |share: Fixed| thrown(crater, target, fx!(135), share.max(Fixed::ZERO));
        let height = CUP_HEIGHT * (flown * flown * fx!(0.8) + fx!(0.2));
        let burning = Fixed::ONE - diorama.between(LANDED, LANDED + fx!(0.3));
        for flame in (0..14).rev() {
            let middle = foot_at(flown - fx!(0.012) * flame) - Vec2::new(Fixed::ZERO, height / 2);
            let radius = height * (14 - flame) / 26;
            let paint = Paint::glass(ramp(&FIRE, Fixed::int(flame) / 10), burning / 3);
            diorama.oval(middle, Vec2::new(radius, radius), paint);
        }
        draw_shining_cup(diorama, foot_at(flown), height, LANDED);
        SPARKS.draw(diorama, target, LANDED);
    }
    let rocks = &["clinker-2", "crystals-1", "clinker-1", "crystals-2"];
    diorama.hedge(&Hedge { pictures: rocks, row: 366, height: 36, every: 120, gap: 0..0 });
}
